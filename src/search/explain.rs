//! A plain sentence for each step, and a second that says what follows from it.

use super::phrases::{dead_end, options_left, subject};
use super::{Action, Call, Cause, Focus, Manner, Moment, Reason, Standing};
use crate::puzzle::{Cell, Form, Kind, Placement, Puzzle, Relation, Rule, Unit, words};

impl Moment {
    pub fn explain(&self) -> [String; 2] {
        let ([first, second], puzzle) = (self.as_the_strategy_sees_it(), self.search.puzzle());
        let is_choice_next = self.search.due_choice().is_some();
        let [first, second] = match self.action().filter(|_| self.search.was_chosen()) {
            Some(Action::Place(Placement { cell, value })) => {
                let sequel = if self.is_dead_end() { second } else { self.onward() };
                [format!("You put {} in {cell}.", puzzle.noun(value)), sequel]
            }
            Some(_) => [format!("Your choice is rejected. {first}"), second],
            None => [first, second],
        };
        [first, if is_choice_next { "The next step is your choice.".into() } else { second }]
    }

    fn as_the_strategy_sees_it(&self) -> [String; 2] {
        let (puzzle, manner) = (self.search.puzzle(), self.search.manner());
        if let Some(own) = self.search.stepper().sentences(puzzle, self.step) {
            return own;
        }
        let Some(step) = self.step else {
            return ["The puzzle as given.".into(), self.onward()];
        };
        match (step.action, step.reason) {
            (Action::Reject(tried, by), _) => {
                [rejection(&self.search.position(), tried, by), self.remaining()]
            }
            (Action::Prune(option, by), Reason::Pruned { focus, left, lacks }) => {
                [pruning(puzzle, option, by, lacks), self.left(focus, left)]
            }
            (Action::Backtrack(placed), Reason::JumpedOver(focus)) => {
                let (piece, label) = (puzzle.piece(placed.value), focus.label(puzzle));
                let sequel = match self.workings.blame.iter().flatten().last() {
                    Some(latest) => {
                        format!("The search jumps back to {latest}, the latest to blame.")
                    }
                    None => "Only the clues are to blame, so the search is over.".into(),
                };
                [
                    format!(
                        "The {piece} in {} is not to blame for {label}, so it is jumped over.",
                        placed.cell
                    ),
                    sequel,
                ]
            }
            (Action::Place(placed), Reason::Option { focus, of, .. })
                if manner == Manner::Pruning =>
            {
                let label = focus.label(puzzle);
                let among = if of == 1 {
                    format!("the only option that {label} holds")
                } else {
                    format!("one of the {of} options that {label} holds")
                };
                [
                    format!("{} goes in {}, {among}.", subject(puzzle, placed.value), placed.cell),
                    self.onward(),
                ]
            }
            (Action::Place(placed), Reason::Option { focus, nth, of })
                if manner == Manner::Choosing =>
            {
                [choice(puzzle, placed, focus, nth, of), self.onward()]
            }
            (Action::Place(placed), _) => [fit(puzzle, placed), self.onward()],
            (Action::Backtrack(placed), reason) => {
                let (cause, sequel) = match reason {
                    Reason::DeadEnd(focus) => {
                        let causes: Option<Vec<_>> =
                            self.refutation().into_iter().map(|option| option.1).collect();
                        let evidence = match (causes.filter(|_| !puzzle.is_variant()), manner) {
                            (Some(causes), _) => evidence(puzzle, focus, &causes),
                            (None, Manner::Pruning) => "All that it struck out comes back.".into(),
                            (None, _) => self.remaining(),
                        };
                        (format!("Dead end: {}", dead_end(puzzle, focus)), evidence)
                    }
                    Reason::Blamed(focus) => (
                        format!(
                            "This is the latest placement to blame for {}",
                            focus.label(puzzle)
                        ),
                        format!("It inherits the rest of the blame. {}", self.remaining()),
                    ),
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
            _ => {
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
        let Some(call) = &self.next else {
            let is_pruning = self.search.manner() == Manner::Pruning
                && self.search.depth() < self.search.full_depth();
            return match (is_pruning, self.step) {
                (false, _) => "",
                (true, None) => "First, each option without a partner is struck out.",
                (true, Some(_)) => "Now the later options that it rules out are struck out.",
            }
            .into();
        };
        let label = call.focus.label(self.search.puzzle());
        match self.step {
            None => format!("The search starts with {label}."),
            Some(_) => format!("Next is {label}, one call deeper."),
        }
    }

    /// What follows from a prune.
    fn left(&self, focus: Focus, left: u32) -> String {
        let label = focus.label(self.search.puzzle());
        let waiting = match self.workings.queue.as_ref().map_or(0, Vec::len) {
            0 => String::new(),
            1 => " 1 arc waits in the queue.".into(),
            arcs => format!(" {} arcs wait in the queue.", words::grouped(arcs as u64)),
        };
        match left {
            0 => format!("No option is left for {label}: a dead end. {}", self.caller()),
            _ => options_left(left, &label) + &waiting,
        }
    }

    /// What happens when the innermost call fails.
    fn caller(&self) -> String {
        let (puzzle, placed) = (self.search.puzzle(), self.search.placements());
        let is_blamed = |it: &&Placement| {
            self.workings.blame.as_ref().is_none_or(|blame| blame.contains(&it.cell))
        };
        placed.iter().rfind(is_blamed).map_or("The search is over.".into(), |last| {
            format!("The {} in {} must go.", puzzle.piece(last.value), last.cell)
        })
    }

    /// What the innermost call has still to try.
    fn remaining(&self) -> String {
        let (puzzle, Some(call)) = (self.search.puzzle(), self.calls.last()) else {
            return String::new();
        };
        let (label, waiting) = (call.focus.label(puzzle), call.waiting().collect::<Vec<_>>());
        let caller = self.caller();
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
fn evidence(puzzle: &Puzzle, focus: Focus, causes: &[Cause]) -> String {
    match focus {
        _ if causes.is_empty() => "All its squares are blocked or taken.".into(),
        Focus::Cell(cell) => {
            let units = words::one_of(puzzle.rules().nouns_at(cell));
            format!("Every value is already in its {units}: they are marked.")
        }
        Focus::Unit(_, value) if causes.iter().all(|cause| cause.is_in_sight) => {
            format!(
                "From each square, a pointer leads to {} that rules it out.",
                puzzle.noun(value)
            )
        }
        Focus::Unit(_, value) => {
            let area = if puzzle.kind() == Kind::Sudoku { "box" } else { "region" };
            let piece = puzzle.noun(value);
            format!("Each square has {piece} in its {area}, or else one that it points to.")
        }
    }
}

/// `puzzle` has what is on the board as its givens.
fn rejection(puzzle: &Puzzle, tried: Placement, by: Cell) -> String {
    let rules = puzzle.rules();
    let after = puzzle.with([tried]);
    let of_relation = |relation: &Relation| {
        let breach = relation.breach(rules, |cell| after.given(cell).unwrap_or(0))?;
        let about = relation.rule.kind.definition();
        let subject = if about.form == Form::Whole {
            relation.rule.to_string()
        } else {
            format!("this {}", about.name)
        };
        Some(format!("{subject} {}", relation.describe(breach, |verb| format!("would {verb}"))))
    };
    let of_unit = || {
        rules
            .units_of(tried.cell)
            .find(|&unit| after.count_in(rules.cells(unit)) > rules.quota())
            .map(|unit| format!("{} already has {} queens", rules.unit(unit), rules.quota()))
    };
    let cause =
        match rules.between(tried.cell, by).filter(|_| puzzle.given(by) == Some(tried.value)) {
            None => rules
                .relations_at(tried.cell)
                .find_map(of_relation)
                .or_else(of_unit)
                .expect("a rule rejected it"),
            Some(Rule::Unit(unit)) => {
                format!("{unit} already has {}, at {by}", puzzle.noun(tried.value))
            }
            Some(rule) => (rules.moves_of(rule).refusal)(&format!(
                "the {} at {by}",
                puzzle.piece(tried.value)
            )),
        };
    format!("{} can't go in {}: {cause}.", subject(puzzle, tried.value), tried.cell)
}

fn fit(puzzle: &Puzzle, placed: Placement) -> String {
    let cause = match puzzle {
        _ if puzzle.is_variant() => "it breaks no rule".into(),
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

fn pruning(puzzle: &Puzzle, option: Placement, by: Cell, lacks: Option<Focus>) -> String {
    let (cell, symbol) = (option.cell, puzzle.symbol(option.value));
    match (puzzle.kind(), lacks) {
        (Kind::Sudoku, None) => {
            format!("{symbol} is struck out of {cell}, by the {symbol} at {by}.")
        }
        (Kind::Queens, None) => format!("{cell} is struck out, by the queen at {by}."),
        (Kind::Sudoku, Some(_)) => format!(
            "{symbol} is struck out of {cell}: it has no partner in {by}, which holds only {symbol}."
        ),
        (Kind::Queens, Some(row)) => format!(
            "{cell} is struck out: it rules out every option of {}, so has no partner.",
            row.label(puzzle)
        ),
    }
}
