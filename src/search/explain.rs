//! A plain sentence for each step, and a second that says what follows from it.

use super::{Action, Call, Focus, Moment, Reason, Standing};

use crate::puzzle::{Cell, Kind, Placement, Puzzle, Rule, Unit, words};

impl Moment {
    pub fn explain(&self) -> [String; 2] {
        let puzzle = self.search.puzzle();
        let Some(step) = self.step else {
            return ["The puzzle as given.".into(), self.onward()];
        };
        match (step.action, step.reason) {
            (Action::Reject(tried, by), _) => [rejection(puzzle, tried, by), self.remaining()],
            (Action::Place(placed), Reason::Option { focus, nth, of })
                if !self.search.strategy().rejects() =>
            {
                [choice(puzzle, placed, focus, nth, of), self.onward()]
            }
            (Action::Place(placed), _) => [fit(puzzle, placed), self.onward()],
            (Action::Backtrack(placed), reason) => {
                let (cause, sequel) = match reason {
                    Reason::DeadEnd(focus) => {
                        (format!("Dead end: {}", dead_end(puzzle, focus)), evidence(puzzle, focus))
                    }
                    Reason::Explored(focus) => {
                        let solved = self
                            .returned
                            .iter()
                            .any(|call| call.count(|it| it == Standing::Solved) > 0);
                        let outcome =
                            if solved { "It led to a solution." } else { "It led nowhere." };
                        let cause = format!("Every option for {} is tried", focus.label(puzzle));
                        (cause, format!("{outcome} {}", self.remaining()))
                    }
                    _ => ("That solution is noted".into(), self.remaining()),
                };
                let piece = puzzle.piece(placed.value);
                [format!("{cause}, so the {piece} in {} is taken back.", placed.cell), sequel]
            }
            (Action::Solution, _) => {
                let number = words::grouped(self.search.tally().solutions);
                let sequel = format!(
                    "That is solution number {number}. The search goes on, to look for more."
                );
                ["The board is full and nothing clashes: a solution.".into(), sequel]
            }
        }
    }

    /// Where the search goes after a placement.
    fn onward(&self) -> String {
        let Some(call) = &self.next else { return String::new() };
        let label = call.focus.label(self.search.puzzle());
        match self.step {
            None => format!("The search starts with {label}."),
            Some(_) => format!("Next is {label}, one call deeper."),
        }
    }

    /// What the innermost call has still to try.
    fn remaining(&self) -> String {
        let (puzzle, Some(call)) = (self.search.puzzle(), self.calls.last()) else {
            return String::new();
        };
        let (label, waiting) = (call.focus.label(puzzle), call.waiting().collect::<Vec<_>>());
        let caller = self.search.placements().pop().map_or("The search is over.".into(), |last| {
            format!("The {} in {} must go.", puzzle.piece(last.value), last.cell)
        });
        match waiting[..] {
            [] if self.dead_end().is_some() => {
                format!("That was the last option for {label}: a dead end. {caller}")
            }
            [] => format!("No option is left for {label}. {caller}"),
            [last] => {
                format!("Only {} is left to try for {label}.", call.name_in_full(puzzle, last))
            }
            [next, ..] => {
                format!("Next to try for {label} is {}.", call.name_in_full(puzzle, next))
            }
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

impl Call {
    /// What tells an option from the others: a value, a column's number or a cell.
    pub fn name(&self, puzzle: &Puzzle, option: Placement) -> String {
        match (self.focus, puzzle.kind()) {
            (Focus::Cell(_), _) => puzzle.symbol(option.value).into(),
            (Focus::Unit(Unit::Row(_), _), Kind::Queens) => (option.cell.col() + 1).to_string(),
            _ => option.cell.to_string(),
        }
    }

    fn name_in_full(&self, puzzle: &Puzzle, option: Placement) -> String {
        let is_column =
            puzzle.kind() == Kind::Queens && matches!(self.focus, Focus::Unit(Unit::Row(_), _));
        format!("{}{}", if is_column { "column " } else { "" }, self.name(puzzle, option))
    }
}

/// How the board shows why each option of a dead end fails.
fn evidence(puzzle: &Puzzle, focus: Focus) -> String {
    match focus {
        Focus::Cell(cell) => {
            let units = words::one_of(puzzle.rules().nouns_at(cell));
            format!("Every value is already in its {units}: they are marked.")
        }
        Focus::Unit(_, value) => {
            format!("Each arrow points to {} that rules its square out.", puzzle.noun(value))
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
    let trying = if nth == 1 { "trying" } else { "now trying" };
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
