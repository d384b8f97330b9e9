//! The sentences for the steps of a search on the model.

use super::clauses::MOST_CLAUSES;
use super::record::{DeadEnd, Note};
use super::retreat::Landing;
use super::{Frame, Inferring, Next};
use crate::model::Cause;
use crate::puzzle::{Cell, Kind, Placement, Puzzle, words};
use crate::search::phrases::{MOST_LISTED, options_left, subject};
use crate::search::{Action, Clause, Focus, Order, Reason, Step};

impl Inferring {
    /// The place of the strike that the latest step showed, if it was a prune.
    fn latest_place(&self) -> Option<usize> {
        let is_prune = !matches!(self.next, Next::Backtrack(..));
        self.struck().next_back().map(|it| it.1).filter(|_| is_prune)
    }

    /// The clause that has just been learnt, is being jumped for, or is being used.
    pub(super) fn clause_at_work(&self) -> Option<&Clause> {
        let note = self.latest_place().and_then(|place| self.record.note(place));
        match (&self.next, self.current_dead_end(), note) {
            (
                Next::Backtrack(Landing::Depth(_, Some(clause)), _)
                | Next::Strike(Note::Clause(clause)),
                ..,
            )
            | (_, Some(DeadEnd::Clause(clause)), _)
            | (.., Some(Note::Clause(clause))) => Some(clause),
            _ => None,
        }
    }

    /// The dead end on show, or the one that is being backed out of.
    fn current_dead_end(&self) -> Option<&DeadEnd> {
        self.dead_end_on_show().or(self.dead_end.as_ref())
    }

    /// The cells that the sentences name, besides those of the step.
    pub(super) fn evidence(&self) -> Vec<Cell> {
        let of_clause =
            |clause: &Clause| clause.placements().map(|it| it.0.cell).collect::<Vec<_>>();
        let of_strike = self.latest_place().map(|place| {
            match (self.record.trail.strikes[place].cause, self.record.note(place)) {
                (Cause::Propagator(propagator), _) => self.record.cells_named(propagator),
                (_, Some(Note::Clause(clause))) => of_clause(clause),
                _ => Vec::new(),
            }
        });
        let of_dead_end = match self.current_dead_end() {
            Some(DeadEnd::Broken(propagator)) => self.record.cells_named(*propagator),
            Some(DeadEnd::Clause(clause)) => of_clause(clause),
            _ => Vec::new(),
        };
        [
            of_strike.unwrap_or_default(),
            of_dead_end,
            self.clause_at_work().map(of_clause).unwrap_or_default(),
        ]
        .concat()
    }

    pub(super) fn words(&self, puzzle: &Puzzle, step: Option<Step>) -> Option<[String; 2]> {
        let Some(Step { action, reason, .. }) = step else {
            return Some([
                "The puzzle as given.".into(),
                self.outlook(puzzle, "First, what the clues lead to is struck out."),
            ]);
        };
        Some(match (action, reason) {
            (Action::Place(placed), _) => [
                self.placing(puzzle, placed, self.stack.last()?),
                self.outlook(puzzle, "Now what follows from it is struck out."),
            ],
            (Action::Prune(option, _), Reason::Pruned { focus, left, .. }) => {
                let (choice, place) = self.struck().next_back()?;
                let struck = match puzzle.kind() {
                    Kind::Sudoku => {
                        format!("{} is struck out of {}", puzzle.symbol(option.value), option.cell)
                    }
                    Kind::Queens => format!("{} is struck out", option.cell),
                };
                let because = self.record.because(puzzle, choice, place, &|it| self.is_placed(it));
                let joint = if because.starts_with("by ") { "," } else { ":" };
                [format!("{struck}{joint} {because}."), self.after_prune(puzzle, focus, left)]
            }
            (Action::Learn, _) => {
                let clause = self.clause_at_work()?;
                let lesson = format!(
                    "This dead end teaches clause {}: {}.",
                    clause.number,
                    clause.in_words(puzzle, 2 * MOST_LISTED)
                );
                [lesson, self.way_back(puzzle)]
            }
            (Action::Restart, _) => {
                let kept = self.counters.tally.clauses.min(MOST_CLAUSES as u64);
                [
                    "The search restarts, in case its first guesses were poor.".into(),
                    format!("It keeps {kept} clauses."),
                ]
            }
            (Action::Backtrack(placed), _) => {
                [self.taking_back(puzzle, placed, reason)?, self.way_back(puzzle)]
            }
            _ => return None,
        })
    }

    fn placing(&self, puzzle: &Puzzle, placed: Placement, frame: &Frame) -> String {
        let (cell, piece, label) =
            (placed.cell, subject(puzzle, placed.value), frame.focus.label(puzzle));
        let why = match self.mix.order {
            Order::Reading => "",
            Order::Fewest | Order::Degree | Order::Cover => ", the fewest",
            Order::Weighted if self.counters.tally.backtracks == 0 => "",
            Order::Weighted => ", chosen by where past failures came from",
        };
        let guess = if frame.tried == 1 { "A guess" } else { "The next guess" };
        match (frame.offered, frame.focus) {
            (1, _) if puzzle.stars() > 1 => format!("{piece} must go in {cell}, for {label}."),
            (1, Focus::Cell(_)) => format!("{piece} goes in {cell}, its only option."),
            (1, Focus::Unit(unit, _)) => {
                format!("{piece} goes in {cell}, the only place for it in {unit}.")
            }
            (count, _) => format!(
                "{guess}: {} in {cell}. There are {count} options for {label}{why}.",
                puzzle.noun(placed.value)
            ),
        }
    }

    /// What comes next; `striking` if that is a prune.
    fn outlook(&self, puzzle: &Puzzle, striking: &str) -> String {
        match (self.dead_end_on_show(), &self.call) {
            _ if self.cursor < self.record.len() => striking.into(),
            (Some(dead_end), _) => {
                format!("This is a dead end: {}.", self.record.dead_end_in_words(puzzle, dead_end))
            }
            (None, Some(call)) => format!("Next is {}.", call.focus.label(puzzle)),
            (None, None) => String::new(),
        }
    }

    fn after_prune(&self, puzzle: &Puzzle, focus: Focus, left: u32) -> String {
        match self.dead_end_on_show() {
            Some(_) => self.outlook(puzzle, ""),
            None if puzzle.stars() > 1 => String::new(),
            None => options_left(left, &focus.label(puzzle)),
        }
    }

    fn taking_back(&self, puzzle: &Puzzle, placed: Placement, reason: Reason) -> Option<String> {
        let piece = format!("the {} in {}", puzzle.piece(placed.value), placed.cell);
        let is_learnt = self.clause_at_work().is_some()
            && matches!(self.next, Next::Strike(_) | Next::Backtrack(Landing::Depth(..), _));
        Some(words::sentence(&match reason {
            Reason::DeadEnd(_) | Reason::Broken => {
                format!(
                    "dead end: {}, so {piece} is taken back",
                    self.record.dead_end_in_words(puzzle, self.dead_end.as_ref()?)
                )
            }
            Reason::Solved => format!("that solution is noted, so {piece} is taken back"),
            Reason::Jumped if is_learnt => format!("the jump takes back {piece}"),
            Reason::Jumped | Reason::JumpedOver(_) => {
                format!("{piece} is not to blame, so it is jumped over")
            }
            Reason::Blamed(_) if self.call.as_ref()?.is_guess() => {
                format!("{piece} is the latest guess to blame, and is taken back")
            }
            Reason::Own => format!("the restart takes back {piece}"),
            _ => format!("nothing is left to try after {piece}, so it is taken back"),
        }))
    }

    /// What follows a backtrack, or a clause that is learnt.
    fn way_back(&self, puzzle: &Puzzle) -> String {
        let guess = |depth: usize| {
            Some(puzzle.name(self.record.placement(self.stack.get(depth)?.placed())))
        };
        match (&self.next, &self.call) {
            (Next::Call, Some(call)) => {
                format!(
                    "The next guess for {} is {}.",
                    call.focus.label(puzzle),
                    self.option_name(puzzle, call)
                )
            }
            (Next::Strike(Note::Explored), _) => {
                "That guess is struck out next, and the search chooses afresh.".into()
            }
            (Next::Strike(Note::Clause(clause)), _) => {
                format!("Here clause {} strikes out an option.", clause.number)
            }
            (Next::Choose, _) => "The search chooses afresh.".into(),
            (Next::Backtrack(Landing::Depth(depth, Some(_)), _), _) => {
                format!(
                    "The search jumps back to before {}, where the clause applies.",
                    guess(*depth).unwrap_or_default()
                )
            }
            _ if self.stack.is_empty() => "The search is over.".into(),
            (Next::Backtrack(Landing::Blamed(blame, _), _), _) => {
                match blame.ones().rev().find_map(guess) {
                    Some(latest) => {
                        format!("The search goes back to {latest}, the latest to blame.")
                    }
                    None => "Only the clues are to blame, so the search is over.".into(),
                }
            }
            (_, Some(call)) if !call.is_guess() => {
                "It was no guess, so the search goes further back.".into()
            }
            _ => "The search goes further back.".into(),
        }
    }

    /// The next option of a call: a value, or a square.
    fn option_name(&self, puzzle: &Puzzle, call: &Frame) -> String {
        let next = self.record.placement(call.options[call.tried]);
        if let Focus::Cell(_) = call.focus {
            puzzle.symbol(next.value).into()
        } else {
            next.cell.to_string()
        }
    }
}
