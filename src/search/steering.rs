//! Steps that the user chooses in the strategy's place.

use super::{Action, Chosen, Search, Standing, Unavailable};
use crate::budget::Budget;
use crate::puzzle::{Cell, Placement, Puzzle};

impl Unavailable {
    pub fn explain(self, puzzle: &Puzzle, option: Placement) -> String {
        match self {
            Self::NoCalls => "this search makes no choices that you could take over".into(),
            Self::Busy => {
                "the search has no choice to make here: it must go back, or it is over".into()
            }
            Self::Filled => format!("nothing more can go in {}", option.cell),
            Self::Gone => format!("{} is ruled out, or has been tried", puzzle.name(option)),
            Self::Begun(focus) => {
                format!(
                    "the search is part way through {}, so choose one of its options",
                    focus.label(puzzle)
                )
            }
        }
    }
}

/// The steps from some point to the next solution and to the end, as far as they were run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outlook {
    pub solution: Option<u64>,
    pub end: Option<u64>,
    pub seen: u64,
}

impl Search {
    /// This search, past any options that are still to be struck out, and about to try `option`.
    /// Later choices are dropped.
    pub(crate) fn about_to_try(&self, option: Placement) -> Result<Self, Unavailable> {
        let mut here = self.past_prunes();
        here.try_out(option)?;
        let earlier = here.choices().to_vec();
        here.set_choices([earlier, vec![Chosen { step: here.steps() + 1, option }]].concat());
        Ok(here)
    }

    /// [`Self::about_to_try`] for the first option of `cell` that the strategy would try.
    pub(crate) fn about_to_fill(&self, cell: Cell) -> Result<Self, (Unavailable, Placement)> {
        let here = self.past_prunes();
        let waiting = here.calls().pop().into_iter().flat_map(|call| call.options);
        let waiting =
            waiting.filter(|it| it.0.cell == cell && matches!(it.1, Standing::Waiting { .. }));
        let all = (1..=self.puzzle().max_value()).map(|value| Placement::new(cell, value));
        let mut refusal = (Unavailable::Filled, Placement::new(cell, 1));
        for option in waiting.map(|it| it.0).chain(all) {
            match here.about_to_try(option) {
                Ok(search) => return Ok(search),
                Err(why) => refusal = (why, option),
            }
        }
        Err(refusal)
    }

    /// A copy of this search, advanced past any pending prunes, without the user's later choices.
    fn past_prunes(&self) -> Self {
        let mut here = self.clone();
        here.set_choices(
            self.choices().iter().copied().filter(|it| it.step <= self.steps()).collect(),
        );
        let prunes = here.clone().take_while(|it| matches!(it.action, Action::Prune(..))).count();
        here.advance(prunes as u64);
        here
    }

    pub(crate) fn outlook(&self, budget: &Budget) -> Outlook {
        const STRIDE: u64 = 1 << 12;
        let (mut here, mut outlook) = (self.clone(), Outlook::default());
        while outlook.end.is_none() && !budget.is_spent() {
            let mut before = here.clone();
            let has_ended = here.advance(STRIDE) < STRIDE;
            if outlook.solution.is_none() && here.tally().solutions > before.tally().solutions {
                let found = before.find(|step| step.action == Action::Solution);
                outlook.solution = found.map(|step| step.number - self.steps());
            }
            outlook.seen = here.steps() - self.steps();
            outlook.end = has_ended.then_some(outlook.seen);
        }
        outlook
    }
}
