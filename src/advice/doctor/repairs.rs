//! The single edits that make an unsolvable puzzle solvable, and which is the likeliest.

use std::collections::BTreeMap;

use super::edit::{Clue, Edit, clue_cells, neighbours};
use super::effort::{Clock, affordable_solutions};
use super::symmetry::Symmetry;
use super::{Coverage, Suggestion};
use crate::budget::Stopped;
use crate::engine::{self, Count};
use crate::puzzle::{Cell, Clash, Kind, Numbers, Puzzle, Queens, Region, Sort};

pub struct Repairs<'a> {
    puzzle: &'a Puzzle,
    symmetry: Option<Symmetry>,
    found: BTreeMap<Edit, Repair>,
}

struct Repair {
    solutions: Count,
    /// What it leaves of the flaws in a nearly symmetric pattern.
    flaws: usize,
}

impl<'a> Repairs<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, symmetry: Symmetry::near(puzzle), found: BTreeMap::new() }
    }

    /// Tries every edit that could help, counting only far enough to tell one solution from more.
    pub fn search(
        &mut self,
        clashes: &[Clash],
        clock: &Clock,
        mut on_find: impl FnMut(&Self),
    ) -> Coverage {
        let puzzle = self.puzzle;
        let ends_every_clash = |edit: &Edit| {
            let cells = edit.cells(puzzle);
            // Rubbing out the last region changes the rules for the whole board.
            matches!(edit, Edit::Paint(_, None) | Edit::Drop(_))
                || clashes.iter().all(|clash| clash.cells.iter().any(|cell| cells.contains(cell)))
        };
        let mut try_all = |repairs: &mut Self, edits: Vec<Edit>, clock: &Clock| {
            clock.try_each(edits.into_iter().filter(ends_every_clash), |edit, budget| {
                let solutions = engine::count(&edit.apply(puzzle), Some(2), budget);
                if solutions.found > 0 {
                    repairs.record(edit, solutions);
                    on_find(repairs);
                }
                settled(solutions, 2).map(drop)
            })
        };
        let clues = clue_cells(puzzle);
        let drops = (0..puzzle.variants().len())
            .filter(|&at| !matches!(puzzle.variants()[at].sort, Sort::NoBoxes | Sort::Region))
            .map(Edit::Drop);
        let removals = clues.iter().map(|&cell| Edit::Remove(cell)).chain(drops).collect();
        let removed = try_all(self, removals, &clock.share(2));
        // A clue changed or moved is that clue removed and another added, which cannot help unless
        // the removal does.
        let mut edits: Vec<_> =
            self.culprits().into_iter().flat_map(|cell| rewrites(puzzle, cell)).collect();
        edits.extend(clues.iter().flat_map(|&cell| swaps(puzzle, cell)));
        edits.extend(self.found.keys().flat_map(|&edit| renumberings(puzzle, edit)));
        if let Puzzle::Queens(queens) = puzzle {
            edits.extend(repaints(queens));
        }
        removed.min(try_all(self, edits, clock))
    }

    fn record(&mut self, edit: Edit, solutions: Count) {
        let flaws = self.symmetry.map_or(0, |symmetry| symmetry.flaws(&edit.apply(self.puzzle)));
        self.found.insert(edit, Repair { solutions, flaws });
    }

    /// The clues whose removal alone is a repair, in reading order.
    pub fn culprits(&self) -> Vec<Cell> {
        let removed = |edit: &Edit| if let Edit::Remove(cell) = *edit { Some(cell) } else { None };
        self.found.keys().filter_map(removed).collect()
    }

    /// Counts the solutions of each repair to a limit that rises tenfold while few enough reach it.
    pub fn count_further(&mut self, clock: &Clock) {
        let allowance = 2 * affordable_solutions(self.puzzle);
        for limit in [10, 100, 1_000, 10_000, 100_000] {
            let open = self.found.iter().filter(|(_, repair)| !repair.solutions.exact);
            let open: Vec<_> = open.map(|(&edit, _)| edit).collect();
            if open.len() as u64 * limit > allowance {
                break;
            }
            clock.try_each(open, |edit, budget| {
                let count = engine::count(&edit.apply(self.puzzle), Some(limit), budget);
                let solutions = settled(count, limit)?;
                self.found.entry(edit).and_modify(|repair| repair.solutions = solutions);
                Ok(())
            });
        }
    }

    /// Those with the fewest solutions first. The one that does most for the symmetry yields only
    /// to the best of those that leave one solution.
    pub fn ranked(&self) -> Vec<Suggestion> {
        let mut ranked: Vec<_> = self.found.iter().collect();
        ranked.sort_by_cached_key(|&(&edit, Repair { solutions, flaws })| {
            (!solutions.exact, solutions.found, *flaws, unlikelihood(self.puzzle, edit))
        });
        let suggest =
            |(edit, repair): &(&Edit, &Repair)| edit.suggest(self.puzzle, repair.solutions);
        let mut suggestions: Vec<_> = ranked.iter().map(suggest).collect();

        let flaws_now = self.symmetry.map_or(0, |symmetry| symmetry.flaws(self.puzzle));
        let flaws = ranked.iter().map(|(_, repair)| repair.flaws).zip(0..);
        if let Some((_, neatest)) = flaws.filter(|&(flaws, _)| flaws < flaws_now).min() {
            let mut neatest = suggestions.remove(neatest);
            neatest.remark = Some("closest to symmetry");
            let yields = neatest.solutions != Count::ONE
                && suggestions.first().is_some_and(|best| best.solutions == Count::ONE);
            suggestions.insert(yields.into(), neatest);
        }
        suggestions
    }
}

/// The changes and moves of the clue in `cell`.
fn rewrites(puzzle: &Puzzle, cell: Cell) -> impl Iterator<Item = Edit> {
    let others = Clue::all(puzzle).filter(move |&clue| Some(clue) != Clue::at(puzzle, cell));
    let blanks = neighbours(cell, puzzle.size()).filter(|&to| Clue::at(puzzle, to).is_none());
    others
        .map(move |clue| Edit::Change(cell, clue))
        .chain(blanks.map(move |to| Edit::Move(cell, to)))
}

/// If `edit` drops a rule whose number is a clue, each other number for it, the nearest first.
fn renumberings(puzzle: &Puzzle, edit: Edit) -> Vec<Edit> {
    let Edit::Drop(at) = edit else { return Vec::new() };
    let (rule, size) = (&puzzle.variants()[at], puzzle.size());
    let mut numbers: Vec<_> = match rule.sort.about().numbers {
        _ if rule.sort == Sort::Xv => vec![5, 10],
        Numbers::One | Numbers::Optional if !rule.numbers.is_empty() => {
            (0..=(size * rule.cells.len()).min(400)).collect()
        }
        _ => Vec::new(),
    };
    numbers.retain(|&number| number != rule.number());
    numbers.sort_by_key(|number| number.abs_diff(rule.number()));
    numbers.into_iter().map(|number| Edit::Renumber(at, number as u16)).collect()
}

/// The swaps of the clue in `cell` with a later one.
fn swaps(puzzle: &Puzzle, cell: Cell) -> impl Iterator<Item = Edit> {
    let differs =
        move |other| Clue::at(puzzle, other).is_some_and(|c| Some(c) != Clue::at(puzzle, cell));
    let others =
        neighbours(cell, puzzle.size()).filter(move |&other| other > cell && differs(other));
    others.map(move |other| Edit::Swap(cell, other))
}

/// Every way to give one square another region, the likeliest first.
fn repaints(board: &Queens) -> Vec<Edit> {
    if !board.has_regions() {
        return Vec::new();
    }
    let used = board.regions();
    let mut paints: Vec<_> = used.iter().copied().map(Some).collect();
    if used.len() < board.size() {
        paints.extend((0..).map_while(Region::nth).find(|new| !used.contains(new)).map(Some));
    }
    if Cell::all(board.size()).any(|cell| board.region(cell).is_none()) {
        paints.push(None);
    }
    let pairs = Cell::all(board.size()).flat_map(|cell| paints.iter().map(move |&to| (cell, to)));
    let (near, far): (Vec<_>, Vec<_>) = pairs
        .filter(|&(cell, to)| board.region(cell) != to)
        .partition(|&(cell, to)| neighbours_in(board, cell, to) > 0);
    near.into_iter().chain(far).map(|(cell, to)| Edit::Paint(cell, to)).collect()
}

fn neighbours_in(board: &Queens, cell: Cell, region: Option<Region>) -> usize {
    neighbours(cell, board.size()).filter(|&other| board.region(other) == region).count()
}

/// How unlikely the slip is that `edit` undoes, other things being equal.
fn unlikelihood(puzzle: &Puzzle, edit: Edit) -> usize {
    match (edit, puzzle) {
        (Edit::Renumber(..), _) => 0,
        (Edit::Change(..), _) if puzzle.kind() == Kind::Sudoku => 0,
        (Edit::Move(a, b) | Edit::Swap(a, b), _) if a.row() == b.row() => 1,
        (Edit::Move(a, b) | Edit::Swap(a, b), _) if a.col() == b.col() => 2,
        (Edit::Remove(_), _) if puzzle.kind() == Kind::Queens => 0,
        (Edit::Remove(_), _) => 3,
        // A square is likeliest to belong with those around it.
        (Edit::Paint(cell, to), Puzzle::Queens(board)) => {
            8 + neighbours_in(board, cell, board.region(cell)) - neighbours_in(board, cell, to)
        }
        _ => 4,
    }
}

/// Whether a count reached the end or its limit.
fn settled(count: Count, limit: u64) -> Result<Count, Stopped> {
    if count.exact || count.found >= limit { Ok(count) } else { Err(Stopped) }
}
