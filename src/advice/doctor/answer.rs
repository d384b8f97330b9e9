//! Whether an answer is right, and how two answers differ.

use std::time::Duration;

use super::effort::{Clock, Limits};
use super::fewest::minimal;
use crate::advice::without;
use crate::budget::{Budget, Stopped};
use crate::engine;
use crate::puzzle::{Cell, Clash, Kind, Placement, Puzzle, Solution, Violation};

/// Whether an answer is right, and where it is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    pub(crate) standing: Standing,
    /// The answer, with the puzzle's clues wherever it left them out.
    pub(crate) board: Puzzle,
    /// The cells still to fill, or the queens still to place.
    pub missing: usize,
    pub(crate) faults: Vec<Fault>,
    /// The cells at fault, in reading order.
    pub wrong: Vec<Cell>,
    /// Whether it adds nothing to the puzzle.
    pub(crate) is_empty: bool,
}

/// The verdict on an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It is full, and is this solution.
    Solved(Solution),
    /// It is partly filled, and some solution has all that it says.
    Completable,
    /// No solution has all that it says.
    Wrong,
    /// It breaks no rule, but the work stopped before it was known whether it can be completed.
    Unknown,
}

/// One thing that is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It has `found` where the puzzle has another clue.
    ChangedClue { clue: Placement, found: u8 },
    /// It has a queen on this blocked square.
    Blocked(Cell),
    /// Two of its cells break a rule.
    Clash(Clash),
    /// It breaks a rule of a variant.
    Broken(Violation),
    /// This breaks no rule yet, but no solution has it.
    DeadEnd(Placement),
    /// No solution has all of these.
    Incompatible(Vec<Placement>),
    /// The puzzle has no solution, whatever is filled in.
    Unsolvable,
    /// It is for a board of another kind or size.
    OtherBoard,
}

/// Two answers side by side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The cells where they say different things, in reading order. A blank says nothing.
    pub differ: Vec<Cell>,
    /// Whether the first and the second are valid, where that is known.
    pub valid: [Option<bool>; 2],
}

/// Judges a full or partial `answer` to `puzzle`. It may leave the clues out.
///
/// A full answer takes no search. For a partial one it returns within five seconds, or sooner
/// if `budget` is spent.
pub fn judge(puzzle: &Puzzle, answer: &Puzzle, budget: &Budget) -> Judgement {
    judge_within(puzzle, answer, Limits::TIME, budget)
}

/// [`judge`], with a time limit of its own.
pub fn judge_within(
    puzzle: &Puzzle,
    answer: &Puzzle,
    time: Duration,
    budget: &Budget,
) -> Judgement {
    if (answer.kind(), answer.size()) != (puzzle.kind(), puzzle.size()) {
        return Judgement::new(puzzle, puzzle.clone(), Standing::Wrong, vec![Fault::OtherBoard]);
    }
    let board = puzzle.with(answer.givens());
    let mut faults = visible_faults(puzzle, &board);
    let standing = if !faults.is_empty() {
        Standing::Wrong
    } else if let Some(solution) = board.as_solution() {
        Standing::Solved(solution)
    } else {
        let clock = Clock::start(puzzle, time, budget);
        match engine::is_solvable(&board, clock.budget()) {
            Ok(true) => Standing::Completable,
            Ok(false) => {
                let entries = board.givens().filter(|it| puzzle.given(it.cell).is_none());
                faults = hidden_faults(puzzle, entries.collect(), &clock);
                Standing::Wrong
            }
            Err(_) => Standing::Unknown,
        }
    };
    Judgement::new(puzzle, board, standing, faults)
}

/// Where two answers to one puzzle differ.
pub fn compare(first: &Judgement, second: &Judgement) -> Comparison {
    let (a, b) = (&first.board, &second.board);
    // An empty square says "no queen" only once its row has one.
    let speaks_of = |board: &Puzzle, cell: Cell| match board.kind() {
        _ if !cell.is_within(board.size()) => false,
        Kind::Sudoku => board.given(cell).is_some(),
        Kind::Queens => {
            (0..board.size()).filter_map(|col| board.given(Cell::new(cell.row(), col))).count()
                >= board.stars()
        }
    };
    let differs =
        |&cell: &Cell| speaks_of(a, cell) && speaks_of(b, cell) && a.given(cell) != b.given(cell);
    Comparison {
        differ: a.cells().filter(differs).collect(),
        valid: [first.valid(), second.valid()],
    }
}

impl Judgement {
    fn new(puzzle: &Puzzle, board: Puzzle, standing: Standing, faults: Vec<Fault>) -> Self {
        let missing = board.missing_count();
        let mut wrong: Vec<_> = faults.iter().flat_map(|fault| fault.blames(puzzle)).collect();
        wrong.sort();
        wrong.dedup();
        Self { is_empty: board == *puzzle, standing, board, missing, faults, wrong }
    }

    /// Whether it is a solution or can become one, if that is known.
    pub fn valid(&self) -> Option<bool> {
        (self.standing != Standing::Unknown).then_some(self.standing != Standing::Wrong)
    }
}

impl Fault {
    /// The cells that it is about, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::ChangedClue { clue: entry, .. } | Self::DeadEnd(entry) => vec![entry.cell],
            Self::Blocked(cell) => vec![*cell],
            Self::Clash(clash) => clash.cells.into(),
            Self::Broken(violation) => violation.cells.clone(),
            Self::Incompatible(entries) => entries.iter().map(|entry| entry.cell).collect(),
            Self::Unsolvable | Self::OtherBoard => Vec::new(),
        }
    }

    /// The cells to mark as wrong. Where an entry clashes with a clue, that is only the entry.
    fn blames(&self, puzzle: &Puzzle) -> Vec<Cell> {
        let mut entries = self.cells();
        entries.retain(|&cell| puzzle.given(cell).is_none());
        if entries.is_empty() { self.cells() } else { entries }
    }
}

fn visible_faults(puzzle: &Puzzle, board: &Puzzle) -> Vec<Fault> {
    let overwrites = |Placement { cell, value: found }| match puzzle.given(cell) {
        Some(value) if value != found => {
            Some(Fault::ChangedClue { clue: Placement::new(cell, value), found })
        }
        _ => puzzle.is_blocked(cell).then_some(Fault::Blocked(cell)),
    };
    let mut faults: Vec<_> = board.givens().filter_map(overwrites).collect();
    // Those cells are known to be wrong, so what clashes with them may well be right.
    let overwritten: Vec<_> = faults.iter().flat_map(Fault::cells).collect();
    let rest = without(board, &overwritten);
    faults.extend(
        rest.clashes()
            .into_iter()
            .map(Fault::Clash)
            .chain(rest.breaches().into_iter().map(Fault::Broken)),
    );
    faults
}

/// Why no solution has all of `entries`, or nothing if one has. Only `budget` limits the time.
pub fn review(
    puzzle: &Puzzle,
    entries: &[Placement],
    budget: &Budget,
) -> Result<Vec<Fault>, Stopped> {
    if engine::is_solvable(&puzzle.with(entries.iter().copied()), budget)? {
        return Ok(Vec::new());
    }
    let latest_first = entries.iter().rev().copied().collect();
    let faults = hidden_faults(puzzle, latest_first, &Clock::start(puzzle, Duration::MAX, budget));
    budget.check().map(|()| faults)
}

/// Why `entries` cannot be completed. If they fail only together, the earlier ones are the first
/// to be cleared of blame.
fn hidden_faults(puzzle: &Puzzle, entries: Vec<Placement>, clock: &Clock) -> Vec<Fault> {
    let mut witnesses = match engine::solve(puzzle, clock.share(2).budget()) {
        Ok(None) => return vec![Fault::Unsolvable],
        witness => Vec::from_iter(witness.ok().flatten()),
    };

    let mut dead_ends = Vec::new();
    clock.share(2).try_each(entries.iter().copied(), |entry, budget| {
        if !witnesses.iter().any(|solution| solution.contains(entry)) {
            match engine::solve(&puzzle.with([entry]), budget)? {
                Some(solution) => witnesses.push(solution),
                None => dead_ends.push(entry),
            }
        }
        Ok(())
    });
    if !dead_ends.is_empty() {
        dead_ends.sort();
        return dead_ends.into_iter().map(Fault::DeadEnd).collect();
    }
    let together = minimal(entries, clock, |entries, budget| {
        Ok(!engine::is_solvable(&puzzle.with(entries.iter().copied()), budget)?)
    });
    vec![if together.items.is_empty() {
        Fault::Unsolvable
    } else {
        Fault::Incompatible(together.items)
    }]
}
