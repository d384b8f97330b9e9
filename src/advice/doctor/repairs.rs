//! The single edits that mend a puzzle, and which is the likeliest.

use std::collections::{BTreeMap, HashSet};

use super::edit::{Edit, clue_cells};
use super::effort::{Clock, affordable_solutions};
use super::slips::{
    empty_edge_row, flaws, refills, renumberings, repaints, rewrites, shifts, swaps, unlikelihood,
};
use super::{Coverage, Suggestion};
use crate::budget::Stopped;
use crate::engine::{self, Count};
use crate::puzzle::{Cell, Clash, Placement, Puzzle, RuleKind};

pub struct Repairs<'a> {
    puzzle: &'a Puzzle,
    found: BTreeMap<Edit, Repair>,
}

struct Repair {
    solutions: Count,
    /// The [`flaws`] that it leaves.
    flaws: usize,
}

impl<'a> Repairs<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, found: BTreeMap::new() }
    }

    /// For a puzzle with no solution, tries every edit that could give it some.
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
        let clues = clue_cells(puzzle);
        let drops = (0..puzzle.constraints().len())
            .filter(|&at| {
                !matches!(puzzle.constraints()[at].kind, RuleKind::NoBoxes | RuleKind::Region)
            })
            .map(Edit::Drop);
        let first = clues.iter().map(|&cell| Edit::Remove(cell)).chain(drops).chain(shifts(puzzle));
        let tried = self.try_all(first.filter(ends_every_clash), &clock.share(2), &mut on_find);
        let later = self.further_edits(&self.culprits());
        let coverage = tried.min(self.try_all(
            later.into_iter().filter(ends_every_clash),
            clock,
            &mut on_find,
        ));
        self.found
            .retain(|edit, repair| repair.solutions == Count::ONE || !edit.is_far_fetched(puzzle));
        coverage
    }

    /// For a puzzle with several solutions, finds the edits that leave one, and adds `single_clues`.
    /// The clues of a skipped row cannot be guessed, so an empty row is offered: where it improves
    /// the symmetry, or else wherever it leaves a solution.
    pub fn search_among_several(
        &mut self,
        single_clues: impl Iterator<Item = Placement>,
        clock: &Clock,
    ) -> Coverage {
        let puzzle = self.puzzle;
        let tried = self.try_all(shifts(puzzle), &clock.share(2), |_| {});
        let coverage =
            tried.min(self.try_all(self.further_edits(&clue_cells(puzzle)), clock, |_| {}));
        let flaws_now = flaws(puzzle).unwrap_or(usize::MAX);
        let explains = |edit: &Edit, repair: &Repair| edit.moves_rows() && repair.flaws < flaws_now;
        let is_open =
            empty_edge_row(puzzle).is_some() && !self.found.iter().any(|it| explains(it.0, it.1));
        self.found.retain(|edit, repair| {
            repair.solutions == Count::ONE || explains(edit, repair) || is_open && edit.moves_rows()
        });
        single_clues.for_each(|clue| self.record(Edit::Add(clue), Count::ONE));
        coverage
    }

    /// The edits to try second. Changing or moving a clue can help only if removing it leaves a
    /// solution, so only the `suspects` are rewritten. Likewise, only the rules and shifts that are
    /// repairs already are renumbered and refilled.
    fn further_edits(&self, suspects: &[Cell]) -> Vec<Edit> {
        let puzzle = self.puzzle;
        let mut edits: Vec<_> = suspects.iter().flat_map(|&cell| rewrites(puzzle, cell)).collect();
        edits.extend(clue_cells(puzzle).into_iter().flat_map(|cell| swaps(puzzle, cell)));
        edits.extend(
            self.found
                .keys()
                .flat_map(|&edit| [renumberings(puzzle, edit), refills(puzzle, edit)].concat()),
        );
        if let Puzzle::Queens(queens) = puzzle {
            edits.extend(repaints(queens));
        }
        edits
    }

    /// Counts only far enough to tell one solution from more.
    fn try_all(
        &mut self,
        edits: impl IntoIterator<Item = Edit>,
        clock: &Clock,
        mut on_find: impl FnMut(&Self),
    ) -> Coverage {
        clock.try_each(edits, |edit, budget| {
            let solutions = engine::count(&edit.apply(self.puzzle), Some(2), budget);
            if solutions.found > 0 {
                self.record(edit, solutions);
                on_find(self);
            }
            settled(solutions, 2).map(drop)
        })
    }

    fn record(&mut self, edit: Edit, solutions: Count) {
        let flaws = flaws(&edit.apply(self.puzzle)).unwrap_or(usize::MAX);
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

    /// The repairs, ordered by fewest solutions and then by likelihood. The one that leaves the
    /// fewest [`flaws`], if it removes any, moves to the front. It comes second if the best other
    /// repair leaves one solution and it does not, unless it moves rows.
    pub fn ranked(&self) -> Vec<Suggestion> {
        let mut ranked: Vec<_> = self.found.iter().collect();
        ranked.sort_by_cached_key(|&(&edit, Repair { solutions, flaws })| {
            let is_shift = matches!(edit, Edit::Shift(_));
            (!solutions.exact, solutions.found, *flaws, unlikelihood(self.puzzle, edit), is_shift)
        });
        let suggest = |(edit, repair): (&Edit, &Repair)| {
            (edit.suggest(self.puzzle, repair.solutions), (repair.flaws, edit.moves_rows()))
        };
        let mut seen = HashSet::new();
        let distinct =
            ranked.into_iter().map(suggest).filter(|it| seen.insert(it.0.puzzle.clone()));
        let (mut suggestions, flaws_left): (Vec<_>, Vec<_>) = distinct.unzip();

        let flaws_now = flaws(self.puzzle).unwrap_or(usize::MAX);
        if let Some(((_, moves_rows), neatest)) =
            flaws_left.into_iter().zip(0..).filter(|it| it.0.0 < flaws_now).min()
        {
            let mut neatest = suggestions.remove(neatest);
            let has_regions = matches!(self.puzzle, Puzzle::Queens(board) if board.has_regions());
            neatest.remark =
                Some(if has_regions { "joins up a region" } else { "closest to symmetry" });
            // With a row of clues still to type, nothing could leave one solution.
            let yields = !moves_rows
                && neatest.solutions != Count::ONE
                && suggestions.first().is_some_and(|best| best.solutions == Count::ONE);
            suggestions.insert(yields.into(), neatest);
        }
        suggestions
    }
}

/// Whether a count reached the end or its limit.
fn settled(count: Count, limit: u64) -> Result<Count, Stopped> {
    if count.exact || count.found >= limit { Ok(count) } else { Err(Stopped) }
}
