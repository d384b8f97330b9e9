//! Judging a list of solutions.

use std::collections::{HashMap, HashSet};

use super::bug::{self, Untested};
use super::verdict::{expected, others};
use super::{Fault, FaultKind, Verdict};
use crate::budget::Budget;
use crate::engine::{self, Count};
use crate::format::{Printed, counted};
use crate::puzzle::{Cell, Kind, Placement, Puzzle, Solution};

/// Of what is wrong with the boards, and again of what is missing.
const MOST_FAULTS: usize = 1000;

pub fn judge_list(puzzle: &Puzzle, boards: &[Printed], one_is_enough: bool) -> Verdict {
    let (mut numbers, mut faults, mut untested) = (HashMap::new(), Vec::new(), Untested::default());
    let mut wrong = Vec::new();
    for (board, number) in boards.iter().zip(1..) {
        let (kind, why, cells) = match solution_of(puzzle, board) {
            Some(solution) => match *numbers.entry(solution).or_insert(number) {
                first if first == number => continue,
                first => (
                    FaultKind::Duplicate,
                    format!("It is the same as solution {first}."),
                    Vec::new(),
                ),
            },
            None if is_empty(puzzle, board) => {
                (FaultKind::Empty, "It is empty: nothing is placed on it.".into(), Vec::new())
            }
            // A thousand boards are evidence enough, and a wrong one is slow to explain.
            None if faults.len() == MOST_FAULTS => continue,
            None => {
                wrong.push(board);
                let (why, cells) = flaw(puzzle, board, &mut untested);
                (FaultKind::Invalid, why, cells)
            }
        };
        if faults.len() < MOST_FAULTS {
            faults.push(Fault {
                board: board.placements.clone(),
                cells,
                ..Fault::new(kind, Some(number), why)
            });
        }
    }
    let found: HashSet<_> = numbers.into_keys().collect();
    let expected = expected(puzzle, found.len(), one_is_enough);
    let lacking = (expected.found as usize).saturating_sub(found.len()).min(MOST_FAULTS);
    let mut missing =
        (lacking > 0).then(|| others(puzzle, &found, lacking).ok()).flatten().unwrap_or_default();
    missing.sort();

    let are_alike =
        boards.len() > 1 && boards.iter().all(|board| board.placements == boards[0].placements);
    let likely =
        if !boards.is_empty() && boards.iter().all(|board| is_empty(puzzle, board)) || are_alike {
            Some(bug::SHALLOW_COPY.into())
        } else if !wrong.is_empty() {
            why_wrong(puzzle, &wrong, found.len(), &untested)
        } else {
            (faults.is_empty() && !missing.is_empty())
                .then(|| why_missing(puzzle, &found, expected))
                .flatten()
        };
    faults.extend(missing.into_iter().map(|solution| {
        let why = format!(
            "This solution is not given: {}.",
            crate::format::solution_line(puzzle, &solution).trim_end()
        );
        Fault { missed: Some(solution), ..Fault::new(FaultKind::Missing, None, why) }
    }));
    Verdict { given: boards.len(), valid: found.len(), expected, faults, likely, is_cut_off: false }
}

fn is_empty(puzzle: &Puzzle, board: &Printed) -> bool {
    board.placements.iter().all(|it| puzzle.given(it.cell) == Some(it.value))
        && (board.misfit.is_none()
            || board.placements.is_empty()
                && !board.misfit.iter().any(|it| it.ends_with("off the board")))
}

fn solution_of(puzzle: &Puzzle, board: &Printed) -> Option<Solution> {
    let is_whole = board.misfit.is_none() && board.placements.len() == puzzle.full_count();
    is_whole.then(|| puzzle.solution_from(&board.placements))?
}

/// The first thing that is wrong with a board, and its cells.
fn flaw(puzzle: &Puzzle, board: &Printed, untested: &mut Untested) -> (String, Vec<Cell>) {
    let shown = puzzle.without_givens().with(board.placements.iter().copied());
    let (clashes, count) = (shown.clashes(), board.placements.len());
    clashes.iter().for_each(|clash| untested.add(puzzle, clash.cells));
    let changed = puzzle.givens().find(|clue| shown.given(clue.cell) != Some(clue.value));
    let blocked = board.placements.iter().find(|it| puzzle.is_blocked(it.cell));
    if board.misfit.is_some()
        || changed.is_some()
        || blocked.is_some()
        || count != puzzle.full_count()
    {
        untested.add_other();
    }
    match (&board.misfit, changed, blocked, clashes.first()) {
        (Some(misfit), ..) => (format!("It does not fit the board: {misfit}."), Vec::new()),
        (_, Some(clue), ..) => (
            format!(
                "It changes a clue: {} is {} in the puzzle.",
                clue.cell,
                puzzle.noun(clue.value)
            ),
            vec![clue.cell],
        ),
        (_, _, Some(queen), _) => {
            (format!("It has a queen on {}, which is blocked.", queen.cell), vec![queen.cell])
        }
        (.., Some(clash)) => {
            (format!("It breaks a rule: {}.", shown.describe(clash)), clash.cells.into())
        }
        _ if count < puzzle.full_count() => {
            (format!("It is not full: it lacks {}.", lack(puzzle, count)), Vec::new())
        }
        _ => match shown.breaches().pop() {
            Some(breach) => (format!("It breaks a rule: {}.", breach.why), breach.cells),
            None => ("It leaves a region without a queen.".into(), Vec::new()),
        },
    }
}

pub(super) fn lack(puzzle: &Puzzle, count: usize) -> String {
    counted(
        puzzle.full_count() - count,
        if puzzle.kind() == Kind::Queens { "queen" } else { "value" },
    )
}

fn why_wrong(
    puzzle: &Puzzle,
    wrong: &[&Printed],
    valid: usize,
    untested: &Untested,
) -> Option<String> {
    // One slip among many right boards points to no bug. A missing test lets many through.
    let is_systematic = wrong.len() > valid || wrong.len() > 2 || puzzle.kind() == Kind::Sudoku;
    let unfilled = |board: &&Printed| {
        bug::unfilled(puzzle, |cell| board.placements.iter().any(|it| it.cell == cell))
    };
    if wrong.iter().all(|board| board.placements.len() > puzzle.full_count()) {
        return Some(bug::MISSING_UNDO.into());
    }
    let gap = unfilled(&wrong[0]).filter(|gap| {
        valid == 0 && wrong.iter().all(|board| unfilled(board).as_ref() == Some(gap))
    });
    gap.or_else(|| untested.likely(puzzle).filter(|_| is_systematic))
}

fn why_missing(puzzle: &Puzzle, found: &HashSet<Solution>, expected: Count) -> Option<String> {
    let (size, lacking) = (puzzle.size(), expected.found - found.len() as u64);
    // Whether the solutions that are missing are just those with this in the first open cell or row.
    let is_skipped = |option: &Placement| {
        let count =
            || engine::count(&puzzle.with([*option]), Some(lacking + 1), &Budget::unlimited());
        puzzle.is_open(option.cell)
            && !found.iter().any(|it| it.contains(*option))
            && count() == Count::exactly(lacking)
    };
    let first = puzzle.cells().zip(puzzle.candidates()).find(|it| !it.1.is_empty())?.0;
    let (over, ends) = match puzzle.kind() {
        Kind::Queens => {
            ("the columns", [0, size - 1].map(|col| Placement::queen(Cell::new(first.row(), col))))
        }
        Kind::Sudoku => ("the values", [1, size as u8].map(|value| Placement::new(first, value))),
    };
    match (found.len(), ends.iter().position(is_skipped)) {
        (0, _) => None,
        (1, _) => Some(bug::EARLY_RETURN.into()),
        (_, end) => end.map(|end| {
            bug::short_loop(
                end == 0,
                over,
                &format!(
                    "the missing solutions are just those with {} in {}",
                    puzzle.noun(ends[end].value),
                    ends[end].cell
                ),
            )
        }),
    }
}
