//! Questions about what a search does next.

use super::{Action, Moment, Reason, Retreat, Search, Switch};
use crate::puzzle::{Cell, Kind, Placement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asks {
    Where,
    Fits(Placement),
    BackTo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Cell(Cell),
    Fits(bool),
}

#[derive(Clone, Debug)]
pub struct Question {
    /// The state that it is asked in.
    pub here: Search,
    pub asks: Asks,
    pub answer: Answer,
    /// The step that it is about, and the state once that and any further backtracks are taken.
    step: Moment,
    pub sequel: Search,
}

impl Question {
    /// About the first step from here that tries an option or goes back. `None` if there is none.
    pub fn first_from(search: &Search) -> Option<Self> {
        let is_asked =
            |action| matches!(action, Action::Place(_) | Action::Reject(..) | Action::Backtrack(_));
        let mut here = search.clone();
        here.advance(
            search.clone().find(|step| is_asked(step.action))?.number - 1 - search.steps(),
        );
        let step = Moment::after(here.clone());
        let (mut sequel, taken) = (step.search.clone(), step.step?);
        let option = taken.action.placement()?;
        let (asks, answer) = match (taken.action, taken.reason) {
            (Action::Backtrack(_), _) => {
                let further =
                    sequel.clone().take_while(|it| matches!(it.action, Action::Backtrack(_)));
                let further: Vec<_> = further.filter_map(|it| it.action.placement()).collect();
                sequel.advance(further.len() as u64);
                (Asks::BackTo, Answer::Cell(further.last().unwrap_or(&option).cell))
            }
            (action, Reason::Option { nth: 2.., .. }) if here.properties().rejects => {
                (Asks::Fits(option), Answer::Fits(matches!(action, Action::Place(_))))
            }
            _ => (Asks::Where, Answer::Cell(option.cell)),
        };
        Some(Self { here, asks, answer, step, sequel })
    }

    pub fn text(&self) -> String {
        let puzzle = self.here.puzzle();
        let place = if puzzle.kind() == Kind::Sudoku { "cell" } else { "square" };
        match self.asks {
            Asks::Where => format!("Which {place} does the search try next?"),
            Asks::Fits(Placement { cell, value }) => {
                format!("Does {} fit in {cell}?", puzzle.noun(value))
            }
            Asks::BackTo => {
                format!("The search must go back. Which {place} is the last that it clears?")
            }
        }
    }

    /// What happened, and why.
    pub fn explanation(&self) -> String {
        let ([what, _], puzzle) = (self.step.explain(), self.here.puzzle());
        let mix = self.here.strategy().and_then(|it| it.mix());
        let cleared = self.here.depth() - self.sequel.depth().min(self.here.depth());
        match (self.asks, self.answer) {
            (Asks::Where, Answer::Cell(cell)) => {
                let order = mix.map(|it| it.order.meaning());
                let order = order.unwrap_or(self.here.definition().motto[puzzle.kind() as usize]);
                format!("It is {cell} ({order}). {what}")
            }
            (Asks::BackTo, Answer::Cell(cell)) if cleared > 1 => {
                let why = match self.sequel.clone().next() {
                    None => "and the search is over",
                    Some(_) if mix.is_some_and(|it| it.retreat != Retreat::Back) => {
                        "as the calls between are spent or not to blame"
                    }
                    Some(_) => "the latest call with an option left",
                };
                format!("{what} It goes on back to {cell}, {why}.")
            }
            _ => what,
        }
    }
}
