//! One plain sentence for each step.

use super::{Action, Focus, Reason, Step, Strategy};
use crate::puzzle::{Cell, Kind, Placement, Puzzle, Rule, words};

impl Step {
    /// Why this step happened.
    pub(crate) fn explain(&self, puzzle: &Puzzle, strategy: Strategy) -> String {
        match (self.action, self.reason) {
            (Action::Reject(tried, by), _) => rejection(puzzle, tried, by),
            (Action::Place(placed), Reason::Option { focus, nth, of }) if !strategy.rejects() => {
                choice(puzzle, placed, focus, nth, of)
            }
            (Action::Place(placed), _) => fit(puzzle, placed),
            (Action::Backtrack(placed), reason) => {
                let cause = match reason {
                    Reason::DeadEnd(focus) => format!("Dead end: {}", dead_end(puzzle, focus)),
                    Reason::Explored(focus) => {
                        format!("Every option for {} is explored", focus.label(puzzle))
                    }
                    _ => "That solution is noted".into(),
                };
                let piece = puzzle.piece(placed.value);
                format!("{cause}, so the {piece} in {} is taken back.", placed.cell)
            }
            (Action::Solution, _) => "The board is full and nothing clashes: a solution.".into(),
        }
    }
}

impl Focus {
    /// `r4c7`, `5 in box 3`, or for queens `row 2`.
    pub(crate) fn label(self, puzzle: &Puzzle) -> String {
        match (self, puzzle.kind()) {
            (Self::Cell(cell), _) => cell.to_string(),
            (Self::Unit(unit, _), Kind::Queens) => unit.to_string(),
            (Self::Unit(unit, value), Kind::Sudoku) => {
                format!("{} in {unit}", puzzle.symbol(value))
            }
        }
    }
}

/// A value at the start of a sentence.
fn subject(puzzle: &Puzzle, value: u8) -> String {
    match puzzle.kind() {
        Kind::Sudoku => puzzle.symbol(value).into(),
        Kind::Queens => "A queen".into(),
    }
}

fn rejection(puzzle: &Puzzle, tried: Placement, by: Cell) -> String {
    let rules = puzzle.rules();
    let cause = match rules.between(tried.cell, by).expect("a rule rejected it") {
        Rule::Unit(unit) => format!("{unit} already has {}, at {by}", puzzle.noun(tried.value)),
        rule => {
            (rules.moves_of(rule).refusal)(&format!("the {} at {by}", puzzle.piece(tried.value)))
        }
    };
    format!("{} can't go in {}: {cause}.", subject(puzzle, tried.value), tried.cell)
}

fn fit(puzzle: &Puzzle, placed: Placement) -> String {
    let cause = match puzzle {
        Puzzle::Sudoku(_) => {
            let units = words::all_of(puzzle.rules().nouns_at(placed.cell));
            format!("its {units} have no {} yet", puzzle.symbol(placed.value))
        }
        Puzzle::Queens(queens) if queens.has_regions() => {
            "its column and region are free, and it touches no queen".into()
        }
        Puzzle::Queens(_) => "its column and both diagonals are free".into(),
    };
    format!("{} fits in {}: {cause}.", subject(puzzle, placed.value), placed.cell)
}

fn choice(puzzle: &Puzzle, placed: Placement, focus: Focus, nth: u32, of: u32) -> String {
    let (cell, symbol) = (placed.cell, puzzle.symbol(placed.value));
    let trying = if nth == 1 { "trying" } else { "next is" };
    match (focus, puzzle.kind(), of) {
        (Focus::Cell(_), _, 1) => format!("{cell} has only 1 option: {symbol}."),
        (Focus::Cell(_), ..) => {
            format!("{cell} has only {of} options, the fewest: {trying} {symbol}.")
        }
        (Focus::Unit(unit, value), _, 1) => {
            format!("{} fits only here in {unit}, at {cell}.", subject(puzzle, value))
        }
        (Focus::Unit(unit, _), Kind::Sudoku, _) => {
            format!("{symbol} has only {of} places in {unit}, the fewest: {trying} {cell}.")
        }
        (Focus::Unit(unit, _), Kind::Queens, _) => {
            format!("In {unit} a queen has only {of} options, the fewest: {trying} {cell}.")
        }
    }
}

fn dead_end(puzzle: &Puzzle, focus: Focus) -> String {
    match (focus, puzzle.kind()) {
        (Focus::Cell(cell), _) => format!("nothing fits in {cell}"),
        (Focus::Unit(unit, _), Kind::Queens) => format!("no queen fits in {unit}"),
        (Focus::Unit(unit, value), Kind::Sudoku) => {
            format!("{} fits nowhere in {unit}", puzzle.symbol(value))
        }
    }
}
