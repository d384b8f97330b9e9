//! A puzzle with more than one solution.

use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;

use super::effort::{Clock, Reporter};
use super::fix::{self, KEPT_SOLUTIONS};
use super::{Choice, Coverage, Finding, Fix, Found, Several, trial};
use crate::engine::{self, Count};
use crate::puzzle::{Cell, Kind, Placement, Puzzle, Solution, ValueSet};

/// `first` are the solutions that gave the verdict.
pub fn examine(
    puzzle: &Puzzle,
    first: Vec<Solution>,
    limit: u64,
    clock: &Clock,
    reporter: &mut Reporter,
) -> Several {
    let mut census = Census::new(puzzle);
    first.iter().for_each(|solution| census.add(solution));
    reporter.now(Finding::Several(census.summary()));
    let longer = Census::take(puzzle, limit, &clock.share(3), reporter);
    if longer.count.found >= census.count.found {
        census = longer;
    }
    let mut several = census.summary();
    reporter.now(Finding::Several(several.clone()));

    if !several.count.exact {
        complete_choices(puzzle, &mut several, &clock.share(2));
        reporter.now(Finding::Several(several.clone()));
    }
    find_single_clues(puzzle, &mut several, &clock.share(2), reporter);
    reporter.now(Finding::Several(several.clone()));
    find_fixes(puzzle, census.kept, &mut several, clock, reporter);
    several
}

/// What going through the solutions has shown.
struct Census<'a> {
    puzzle: &'a Puzzle,
    count: Count,
    /// For each entry of [`Solution::choices`], how often it had each number.
    tallies: Vec<u64>,
    kept: Vec<Solution>,
}

impl<'a> Census<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let count = Count { found: 0, exact: false };
        let tallies =
            vec![0; puzzle.size() * usize::from(puzzle.max_value()) * (puzzle.size() + 1)];
        Self { puzzle, count, tallies, kept: Vec::new() }
    }

    fn take(puzzle: &'a Puzzle, limit: u64, clock: &Clock, reporter: &mut Reporter) -> Self {
        let (mut census, mut more) = (Self::new(puzzle), false);
        let ended = engine::for_each(puzzle, clock.budget(), |solution| {
            more = census.count.found == limit;
            if more {
                return ControlFlow::Break(());
            }
            census.add(solution);
            if census.count.found.is_multiple_of(256) {
                reporter.if_due(|| Finding::Several(census.summary()));
            }
            ControlFlow::Continue(())
        });
        census.count.exact = ended.is_ok() && !more;
        census
    }

    fn add(&mut self, solution: &Solution) {
        self.count.found += 1;
        let slots = self.tallies.chunks_exact_mut(self.puzzle.size() + 1);
        slots.zip(solution.choices()).for_each(|(slot, &choice)| slot[usize::from(choice)] += 1);
        if self.kept.len() < KEPT_SOLUTIONS {
            self.kept.push(solution.clone());
        }
    }

    fn summary(&self) -> Several {
        let (size, Count { found: all, exact }) = (self.puzzle.size(), self.count);
        let choice = |(index, &found): (usize, &u64)| {
            let (slot, choice) = (index / (size + 1), index % (size + 1));
            let placement = match self.puzzle.kind() {
                Kind::Sudoku => Placement::new(Cell::at(slot, size), choice as u8),
                Kind::Queens => Placement::queen(Cell::new(slot, choice)),
            };
            Choice { placement, solutions: Count { found, exact } }
        };
        let varying = self.tallies.iter().enumerate().filter(|(_, found)| (1..all).contains(found));
        let choices = Found { items: varying.map(choice).collect(), coverage: Coverage::of(exact) };
        Several {
            count: self.count,
            choices,
            single_clues: Found::default(),
            fixes: Found::default(),
        }
    }
}

/// Adds the values that only solutions beyond the census have.
fn complete_choices(puzzle: &Puzzle, several: &mut Several, clock: &Clock) {
    let Ok(possible) = engine::possible_values(puzzle, clock.budget()) else { return };
    let seen: BTreeMap<_, _> =
        several.choices.items.iter().map(|choice| (choice.placement, choice.solutions)).collect();
    let placements: Vec<_> = (puzzle.cells().zip(possible))
        .flat_map(|(cell, values)| values.iter().map(move |value| Placement::new(cell, value)))
        .collect();
    let are_alternatives = |a: &Placement, b: &Placement| match puzzle.kind() {
        Kind::Sudoku => a.cell == b.cell,
        Kind::Queens => a.cell.row() == b.cell.row(),
    };
    let varying = placements.chunk_by(are_alternatives).filter(|group| group.len() > 1).flatten();
    let choice = |&placement| {
        let solutions = seen.get(&placement).copied().unwrap_or(Count { found: 1, exact: false });
        Choice { placement, solutions }
    };
    several.choices = Found { items: varying.map(choice).collect(), coverage: Coverage::Exact };
}

fn find_single_clues(
    puzzle: &Puzzle,
    several: &mut Several,
    clock: &Clock,
    reporter: &mut Reporter,
) {
    if has_three_unused_values(puzzle) {
        several.single_clues.coverage = Coverage::Exact;
        return;
    }
    several.single_clues.coverage = Coverage::Partial;
    let choices = several.choices.items.iter();
    let rare: Vec<_> = choices.filter(|c| c.solutions.found == 1).map(|c| c.placement).collect();
    let mut shared = HashSet::new();
    let tried = clock.try_each(rare, |clue, budget| {
        if shared.contains(&clue) {
            return Ok(());
        }
        let (solutions, ended) = trial::first_solutions(&puzzle.with([clue]), 2, budget);
        ended?;
        if let [a, b] = solutions.as_slice() {
            shared.extend(a.placements().filter(|&placement| b.contains(placement)));
        } else if let [only] = solutions.as_slice() {
            let clues = &mut several.single_clues.items;
            let place = clues.partition_point(|fix| fix.add[0] < clue);
            clues.insert(place, Fix::new(puzzle, only.clone(), vec![clue], true));
            reporter.if_due(|| Finding::Several(several.clone()));
        }
        Ok(())
    });
    several.single_clues.coverage = tried.min(several.choices.coverage);
}

/// One more clue then leaves two values unused, and those can change places in any solution.
fn has_three_unused_values(puzzle: &Puzzle) -> bool {
    let used: ValueSet = puzzle.givens().map(|given| given.value).collect();
    usize::from(puzzle.max_value()) - used.len() >= 3
}

fn find_fixes(
    puzzle: &Puzzle,
    mut solutions: Vec<Solution>,
    several: &mut Several,
    clock: &Clock,
    reporter: &mut Reporter,
) {
    // The more solutions there are, the more a fix costs and the less any one of them matters.
    let wanted = match several.count {
        Count { found: ..=100, exact: true } => solutions.len(),
        Count { found, exact: true } if found == solutions.len() as u64 => 10,
        _ => 1,
    };
    solutions.sort();
    for solution in solutions.iter().take(wanted).take_while(|_| !clock.budget().is_spent()) {
        several.fixes.items.push(fix::against(puzzle, solution, &solutions, clock));
        several.fixes.coverage = Coverage::Partial;
        reporter.if_due(|| Finding::Several(several.clone()));
    }
    let proven = several.fixes.items.iter().filter(|fix| fix.proven).count();
    if several.count == (Count { found: proven as u64, exact: true }) {
        several.fixes.coverage = Coverage::Exact;
    }
}
