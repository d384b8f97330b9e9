//! What a diagnosis holds.

use crate::advice::logic::Difficulty;
use crate::engine::Count;
use crate::puzzle::{Cell, Clash, Placement, Puzzle, Region, Solution};

/// All that is known of a puzzle's health.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    pub(crate) puzzle: Puzzle,
    pub(crate) finding: Finding,
    /// False in a report made while the work goes on.
    pub finished: bool,
}

/// How many solutions there are, and what follows from that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The work stopped before the verdict.
    Unknown {
        solvable: bool,
    },
    Unsolvable(Unsolvable),
    Unique(Unique),
    Several(Several),
}

/// How far one part of a diagnosis got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Coverage {
    #[default]
    NotReached,
    /// What is given is true, but may not be all.
    Partial,
    /// Nothing is missing.
    Exact,
}

/// A part of a diagnosis that has a [`Coverage`] of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Solutions,
    /// The cells that differ, and their possible values.
    Values,
    /// The single clues that leave one solution.
    SingleClues,
    /// A proven fewest clues for every solution.
    Fixes,
    /// A conflict from which nothing can be dropped.
    Conflict,
    /// The single edits that mend it.
    Repairs,
    /// The clues that it can do without.
    Redundant,
    Difficulty,
}

/// A list, and whether it is whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found<T> {
    pub items: Vec<T>,
    pub coverage: Coverage,
}

/// A change to the puzzle, ready to preview and apply.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// What to do: `move r1c5 to r1c6`.
    pub label: String,
    /// The cells that it touches.
    pub cells: Vec<Cell>,
    /// The puzzle that it leads to.
    pub puzzle: Puzzle,
    /// The solutions of that puzzle.
    pub solutions: Count,
    /// What else speaks for it or against it: `closest to symmetry`.
    pub(crate) remark: Option<&'static str>,
}

/// Why there is no solution, and the likely typos.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Unsolvable {
    /// Every pair of clues that breaks a rule.
    pub clashes: Vec<Clash>,
    /// One reason why nothing fits.
    pub conflict: Option<Conflict>,
    /// The single edits that make it solvable, the likeliest first.
    pub repairs: Found<Suggestion>,
    /// Where no single edit is enough, the fewest clues to remove.
    pub removal: Option<Suggestion>,
}

/// Parts of a puzzle that cannot all hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub cause: Cause,
    /// Its cells, in reading order. Empty where the board as a whole is to blame.
    pub cells: Vec<Cell>,
    /// False if the work stopped while it might still have been narrowed.
    pub narrowest: bool,
}

/// What a [`Conflict`] is made of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The two clues of the first clash.
    Clash,
    /// Clues that break no rule between them.
    Clues,
    /// These regions, whatever the clues.
    Regions(Vec<Region>),
    /// The board has this many regions, which is not one for each row.
    RegionCount(usize),
    /// No board of this size has a solution.
    Size,
    /// One rule, which the clues break or which nothing could keep, for this reason.
    Broken(String),
    /// The constraints at these indices, whatever the clues.
    Rules(Vec<usize>),
}

/// The one solution, and the clues that it does not need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unique {
    pub solution: Solution,
    /// How hard it is to solve by hand, once that is known.
    pub difficulty: Option<Difficulty>,
    /// Clues of which any one can go, in reading order.
    pub redundant: Found<Suggestion>,
}

/// How the solutions differ, and the clues that would leave one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Several {
    pub count: Count,
    /// Each value that a cell has in some solutions but not in all, by cell and then by value.
    pub choices: Found<Choice>,
    /// The single clues that leave one solution, in reading order.
    pub single_clues: Found<Fix>,
    /// Those and the other single edits that leave one solution, the likeliest first.
    pub repairs: Found<Suggestion>,
    /// A fix for each solution, ascending, or for a few of very many. See [`super::fix`].
    pub fixes: Found<Fix>,
}

/// A value that a cell can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub placement: Placement,
    /// The solutions that have it.
    pub solutions: Count,
}

/// Clues that make one solution the only one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub solution: Solution,
    /// The clues, in reading order.
    pub add: Vec<Placement>,
    /// Whether fewer cannot do it. Otherwise these are the fewest found.
    pub proven: bool,
    /// The same, ready to apply.
    pub suggestion: Suggestion,
}

impl Diagnosis {
    /// The number of solutions.
    pub fn count(&self) -> Count {
        match &self.finding {
            Finding::Unknown { solvable } => Count::at_least((*solvable).into()),
            Finding::Unsolvable(_) => Count::exactly(0),
            Finding::Unique(_) => Count::exactly(1),
            Finding::Several(several) => several.count,
        }
    }

    /// The cells that the explanation is about, in reading order: those that clash, conflict or
    /// differ, or the redundant clues.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells: Vec<_> = match &self.finding {
            Finding::Unknown { .. } => Vec::new(),
            Finding::Unsolvable(Unsolvable { clashes, conflict, .. }) => {
                let conflicting = conflict.iter().flat_map(|conflict| conflict.cells.clone());
                clashes.iter().flat_map(|clash| clash.cells).chain(conflicting).collect()
            }
            Finding::Unique(unique) => {
                unique.redundant.items.iter().flat_map(|removal| removal.cells.clone()).collect()
            }
            Finding::Several(several) => several.by_cell().map(|(cell, _)| cell).collect(),
        };
        cells.sort();
        cells.dedup();
        cells
    }

    /// Puts first the repairs under which `answers`, the user's and then the book's, are right. They
    /// are the best evidence of what the puzzle was meant to be.
    pub(crate) fn weigh_answers(&mut self, answers: &[Puzzle]) {
        let (Finding::Unsolvable(Unsolvable { repairs, .. })
        | Finding::Several(Several { repairs, .. })) = &mut self.finding
        else {
            return;
        };
        // The book's answer weighs more: the user's was worked out from the misprint.
        let fitted = |repair: &Suggestion| {
            let is_right = |answer: &Puzzle| {
                let solution = repair.puzzle.with(answer.givens()).as_solution();
                solution.is_some_and(|it| repair.puzzle.is_solved_by(&it))
            };
            [1, 0].map(|at| answers.get(at).is_some_and(is_right))
        };
        repairs.items.sort_by_cached_key(|repair| std::cmp::Reverse(fitted(repair)));
        for repair in &mut repairs.items {
            repair.remark = match fitted(repair) {
                [false, false] => break,
                [false, true] => Some("fits your answer"),
                [true, false] => Some("fits the book's answer"),
                [true, true] => Some("fits both answers"),
            };
        }
    }

    /// Whether every part of the diagnosis is whole and proven.
    pub fn is_exact(&self) -> bool {
        self.coverage().iter().all(|&(_, coverage)| coverage == Coverage::Exact)
    }

    /// How far each part got.
    pub(crate) fn coverage(&self) -> Vec<(Part, Coverage)> {
        let mut parts = vec![(Part::Solutions, Coverage::of(self.count().exact))];
        match &self.finding {
            Finding::Unknown { .. } => {}
            Finding::Unsolvable(Unsolvable { conflict, repairs, .. }) => {
                let narrowed = conflict.as_ref().map(|conflict| Coverage::of(conflict.narrowest));
                parts.push((Part::Conflict, narrowed.unwrap_or_default()));
                parts.push((Part::Repairs, repairs.coverage));
            }
            Finding::Unique(Unique { difficulty, redundant, .. }) => {
                let rated = difficulty.map(|_| Coverage::Exact);
                parts.push((Part::Difficulty, rated.unwrap_or_default()));
                parts.push((Part::Redundant, redundant.coverage));
            }
            Finding::Several(Several { choices, single_clues, repairs, fixes, .. }) => {
                parts.push((Part::Values, choices.coverage));
                parts.push((Part::SingleClues, single_clues.coverage));
                parts.push((Part::Repairs, repairs.coverage));
                parts.push((Part::Fixes, fixes.coverage));
            }
        }
        parts
    }
}

impl Several {
    /// The cells that differ, in reading order, each with the values that it can take.
    pub fn by_cell(&self) -> impl Iterator<Item = (Cell, &[Choice])> {
        let groups = self.choices.items.chunk_by(|a, b| a.placement.cell == b.placement.cell);
        groups.map(|choices| (choices[0].placement.cell, choices))
    }

    /// The number of `solution` in `solve --all`. It is known only if every solution has a fix.
    pub fn number_of(&self, solution: &Solution) -> Option<usize> {
        let fixes = &self.fixes.items;
        let place = fixes.iter().position(|fix| &fix.solution == solution)?;
        (self.count == Count::exactly(fixes.len() as u64)).then_some(place + 1)
    }
}

impl Coverage {
    /// The coverage of a part that was started: `Exact` or `Partial`.
    pub(super) fn of(exact: bool) -> Self {
        if exact { Self::Exact } else { Self::Partial }
    }
}

impl<T> Default for Found<T> {
    fn default() -> Self {
        Self { items: Vec::new(), coverage: Coverage::NotReached }
    }
}

impl<T> Found<T> {
    /// The list as it stands, with more perhaps to come.
    pub(super) fn so_far(items: Vec<T>) -> Self {
        Self { items, coverage: Coverage::Partial }
    }
}
