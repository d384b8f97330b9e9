//! A puzzle with more than one solution.

use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;

use super::edit::{Clue, Edit};
use super::effort::{Clock, Reporter};
use super::fix::{self, KEPT_SOLUTIONS};
use super::repairs::Repairs;
use super::{Choice, Coverage, Finding, Fix, Found, Several};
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
    let mut sample = Sample::new(puzzle);
    first.iter().for_each(|solution| sample.add(solution));
    reporter.now(Finding::Several(sample.summary()));
    let longer = Sample::take(puzzle, limit, &clock.share(3), reporter);
    if longer.count.found >= sample.count.found {
        sample = longer;
    }
    let mut several = sample.summary();
    reporter.now(Finding::Several(several.clone()));

    if !several.count.exact {
        complete_choices(puzzle, &sample, &mut several, &clock.share(2));
        reporter.now(Finding::Several(several.clone()));
    }
    find_single_clues(puzzle, &mut several, &clock.share(2), reporter);
    reporter.now(Finding::Several(several.clone()));
    find_repairs(puzzle, &mut several, &clock.share(2));
    reporter.now(Finding::Several(several.clone()));
    find_fixes(puzzle, sample.kept, &mut several, clock, reporter);
    several
}

/// What going through the solutions has shown.
struct Sample<'a> {
    puzzle: &'a Puzzle,
    count: Count,
    /// For each entry of [`Solution::choices`], how often it had each number.
    tallies: Vec<u64>,
    kept: Vec<Solution>,
}

impl<'a> Sample<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let count = Count::at_least(0);
        let tallies = vec![0; puzzle.full_count() * (puzzle.size() + 1)];
        Self { puzzle, count, tallies, kept: Vec::new() }
    }

    fn take(puzzle: &'a Puzzle, limit: u64, clock: &Clock, reporter: &mut Reporter) -> Self {
        let (mut sample, mut more) = (Self::new(puzzle), false);
        let ended = engine::for_each(puzzle, clock.budget(), |solution| {
            more = sample.count.found == limit;
            if more {
                return ControlFlow::Break(());
            }
            sample.add(solution);
            if sample.count.found.is_multiple_of(256) {
                reporter.if_due(|| Finding::Several(sample.summary()));
            }
            ControlFlow::Continue(())
        });
        sample.count.exact = ended.is_ok() && !more;
        sample
    }

    fn add(&mut self, solution: &Solution) {
        self.count.found += 1;
        let slots = self.tallies.chunks_exact_mut(self.puzzle.size() + 1);
        for (slot, choices) in slots.zip(solution.choices().chunks(self.puzzle.stars())) {
            choices.iter().for_each(|&choice| slot[usize::from(choice)] += 1);
        }
        if self.kept.len() < KEPT_SOLUTIONS {
            self.kept.push(solution.clone());
        }
    }

    /// Each placement that was seen, by cell and then by value, and how often.
    fn seen(&self) -> impl Iterator<Item = (Placement, u64)> {
        let size = self.puzzle.size();
        self.tallies.iter().enumerate().filter(|&(_, &found)| found > 0).map(move |(at, &found)| {
            let (slot, choice) = (at / (size + 1), at % (size + 1));
            match self.puzzle.kind() {
                Kind::Sudoku => (Placement::new(Cell::at(slot, size), choice as u8), found),
                Kind::Queens => (Placement::queen(Cell::new(slot, choice)), found),
            }
        })
    }

    /// The values that each cell is known to take.
    fn witnessed(&self) -> Vec<ValueSet> {
        let (size, unused) = (self.puzzle.size(), unused_values(self.puzzle));
        let mut values = vec![ValueSet::EMPTY; size * size];
        for (Placement { cell, value }, _) in self.seen() {
            let alike = if unused.contains(value) { unused } else { ValueSet::only(value) };
            values[cell.index(size)].0 |= alike.0;
        }
        values
    }

    fn summary(&self) -> Several {
        let Count { found: all, exact } = self.count;
        let choice = |(placement, found)| Choice { placement, solutions: Count { found, exact } };
        let items = self.seen().filter(|&(_, found)| found < all).map(choice).collect();
        Several {
            count: self.count,
            choices: Found { items, coverage: Coverage::of(exact) },
            single_clues: Found::default(),
            repairs: Found::default(),
            fixes: Found::default(),
        }
    }
}

/// The values that no clue has. Unless a rule tells them apart, they can change places in any
/// solution.
fn unused_values(puzzle: &Puzzle) -> ValueSet {
    let mut values =
        ValueSet::up_to(if puzzle.rules().relations().is_empty() { puzzle.max_value() } else { 0 });
    puzzle.givens().for_each(|given| values.remove(given.value));
    values
}

/// Adds the values that only solutions beyond the sample have.
fn complete_choices(puzzle: &Puzzle, sample: &Sample, several: &mut Several, clock: &Clock) {
    let witnessed = sample.witnessed();
    let is_whole = |(known, fitting): (&ValueSet, ValueSet)| fitting.0 & !known.0 == 0;
    let (possible, exact) = if witnessed.iter().zip(puzzle.candidates()).all(is_whole) {
        (witnessed, true)
    } else {
        engine::possible_values(puzzle, clock.budget())
            .map_or((witnessed, false), |all| (all, true))
    };
    let seen: BTreeMap<_, _> =
        several.choices.items.iter().map(|choice| (choice.placement, choice.solutions)).collect();
    let placements: Vec<_> = (puzzle.cells().zip(possible))
        .flat_map(|(cell, values)| values.iter().map(move |value| Placement::new(cell, value)))
        .collect();
    let are_alternatives = |a: &Placement, b: &Placement| match puzzle.kind() {
        Kind::Sudoku => a.cell == b.cell,
        Kind::Queens => a.cell.row() == b.cell.row(),
    };
    let groups = placements.chunk_by(are_alternatives).filter(|group| group.len() > puzzle.stars());
    let mut varying: Vec<_> = groups.flatten().copied().collect();
    let mut coverage = Coverage::of(exact);
    // A row of several stars may have one that is fixed and another that varies.
    if puzzle.stars() > 1 {
        let in_all = sample.seen().filter(|&(_, found)| found == sample.count.found);
        for (star, _) in in_all {
            let blocked = Edit::Change(star.cell, Clue::Block).apply(puzzle);
            let can_move = match puzzle.given(star.cell) {
                Some(_) => Ok(false),
                None => engine::is_solvable(&blocked, clock.budget()),
            };
            coverage = coverage.min(Coverage::of(can_move.is_ok()));
            varying.retain(|&it| it != star || can_move == Ok(true));
        }
    }
    let choice = |placement| {
        let solutions = seen.get(&placement).copied().unwrap_or(Count::at_least(1));
        Choice { placement, solutions }
    };
    several.choices = Found { items: varying.into_iter().map(choice).collect(), coverage };
}

fn find_single_clues(
    puzzle: &Puzzle,
    several: &mut Several,
    clock: &Clock,
    reporter: &mut Reporter,
) {
    // With three values unused, one more clue still leaves two that can be swapped.
    if unused_values(puzzle).len() >= 3 {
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
        let (solutions, ended) = engine::first_solutions(&puzzle.with([clue]), 2, budget);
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

fn find_repairs(puzzle: &Puzzle, several: &mut Several, clock: &Clock) {
    // With three values unused, any single edit still leaves two that can be swapped.
    if unused_values(puzzle).len() >= 3 {
        several.repairs.coverage = Coverage::Exact;
        return;
    }
    let (mut repairs, clues) = (Repairs::new(puzzle), &several.single_clues);
    let coverage = repairs.search_among_several(clues.items.iter().map(|fix| fix.add[0]), clock);
    several.repairs = Found { items: repairs.ranked(), coverage: coverage.min(clues.coverage) };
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
    if several.count == Count::exactly(proven as u64) {
        several.fixes.coverage = Coverage::Exact;
    }
}
