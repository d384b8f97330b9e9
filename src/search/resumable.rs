//! A search of any strategy.

use std::sync::Arc;

use super::definition::Definition;
use super::stepper::{Ending, Stepper};
use super::{
    Call, Chosen, Clause, Inquiry, Manner, Settings, Step, Strategy, StrategyError, Tally,
    Unavailable, Why, Workings, replay,
};
use crate::puzzle::{Cell, Log, Placement, Puzzle, Violation};

/// A backtracking search that can be stopped after any step, cloned and resumed.
/// As an iterator it yields each [`Step`].
#[derive(Debug)]
pub struct Search {
    puzzle: Arc<Puzzle>,
    /// `None` for a log.
    strategy: Option<Strategy>,
    settings: Settings,
    stepper: Box<dyn Stepper>,
    /// The user's choices, by ascending step. `chosen_at` is the step of the latest one taken.
    choices: Arc<[Chosen]>,
    chosen_at: Option<u64>,
}

impl Search {
    /// A search at step 0. A puzzle whose givens clash has no steps.
    pub fn new(puzzle: &Puzzle, strategy: Strategy) -> Result<Self, StrategyError> {
        Self::with(puzzle, strategy, Settings::default())
    }

    pub(crate) fn with(
        puzzle: &Puzzle,
        strategy: Strategy,
        settings: Settings,
    ) -> Result<Self, StrategyError> {
        let strategy =
            if let Strategy::Mix(mix) = strategy { Strategy::mixing(mix) } else { strategy };
        strategy.check(puzzle)?;
        let stepper = strategy.start(puzzle, settings);
        let (puzzle, choices) = (Arc::new(puzzle.clone()), Arc::default());
        Ok(Self { puzzle, strategy: Some(strategy), settings, stepper, choices, chosen_at: None })
    }

    /// The search that a program has logged.
    pub(crate) fn replaying(log: Arc<Log>) -> Self {
        let puzzle = Arc::new(log.puzzle().clone());
        let (settings, choices) = Default::default();
        Self {
            puzzle,
            strategy: None,
            settings,
            stepper: replay::start(log),
            choices,
            chosen_at: None,
        }
    }

    /// The counters, up to and including the last step taken.
    pub fn tally(&self) -> Tally {
        self.stepper.counters().tally
    }

    /// Takes up to `steps` steps without reporting them, which is much quicker than iterating.
    /// Returns how many it took: fewer only if the search ended.
    pub fn advance(&mut self, steps: u64) -> u64 {
        let before = self.steps();
        let last = before.saturating_add(steps);
        while let Some(Chosen { step, .. }) = self.next_choice().filter(|it| it.step <= last) {
            self.stepper.advance(step - 1 - self.steps());
            if self.next().is_none() {
                break;
            }
        }
        self.stepper.advance(last - self.steps());
        self.steps() - before
    }

    fn next_choice(&self) -> Option<Chosen> {
        self.choices.iter().copied().find(|it| it.step > self.steps())
    }

    pub(crate) fn choices(&self) -> &[Chosen] {
        &self.choices
    }

    /// Replaces the user's choices, which must agree with the steps already taken. A choice that
    /// cannot be made at its step is skipped.
    pub(crate) fn set_choices(&mut self, choices: Vec<Chosen>) {
        self.choices = choices.into();
    }

    /// Whether the user chose the last step.
    pub(super) fn was_chosen(&self) -> bool {
        self.chosen_at == Some(self.steps())
    }

    /// The user's choice for the next step, if there is one.
    pub(super) fn due_choice(&self) -> Option<Chosen> {
        self.next_choice().filter(|it| it.step == self.steps() + 1)
    }

    /// Whether the next step could try `option`.
    pub(crate) fn try_out(&self, option: Placement) -> Result<(), Unavailable> {
        let is_open = self.position().is_open(option.cell);
        self.stepper.boxed_clone().step_to(option).map(drop).map_err(|why| match why {
            Unavailable::Gone | Unavailable::Begun(_) if !is_open => Unavailable::Filled,
            why => why,
        })
    }

    /// What the search has on the board now, in the order that it was placed.
    pub fn placements(&self) -> Vec<Placement> {
        self.stepper.placements()
    }

    /// Every rule that `tried` would break on the board as it is now. A rejection names only the
    /// first cell that its test met.
    pub fn violations(&self, tried: Placement) -> impl Iterator<Item = Violation> + use<> {
        let mut all: Vec<_> = self.position().with([tried]).violations().collect();
        all.retain(|violation| violation.cells.contains(&tried.cell));
        all.into_iter()
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle with the placements as further givens.
    pub(crate) fn position(&self) -> Puzzle {
        self.puzzle.with(self.placements())
    }

    pub(crate) fn strategy(&self) -> Option<Strategy> {
        self.strategy
    }

    pub(crate) fn settings(&self) -> Settings {
        self.settings
    }

    pub(crate) fn definition(&self) -> &'static Definition {
        self.strategy.map_or(&replay::LOG, Strategy::definition)
    }

    pub(crate) fn manner(&self) -> Manner {
        self.definition().manner
    }

    pub(crate) fn workings(&self) -> Workings {
        self.stepper.workings()
    }

    pub(crate) fn name(&self) -> String {
        let steerer = if self.choices.is_empty() { "" } else { "you+" };
        self.strategy.map_or_else(|| replay::LOG.name.into(), |it| format!("{steerer}{it}"))
    }

    pub(crate) fn why(&self, inquiry: Inquiry) -> Option<Why> {
        self.stepper.why(&self.puzzle, inquiry)
    }

    /// The clause that was learnt last.
    pub(crate) fn clause(&self) -> Option<&Clause> {
        self.stepper.clause()
    }

    pub(super) fn stepper(&self) -> &dyn Stepper {
        &*self.stepper
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.stepper.ending()
    }

    /// From 0 to 1. For a strategy it is an estimate.
    pub(crate) fn share_done(&self) -> f64 {
        self.stepper.share_done()
    }

    pub(crate) fn steps(&self) -> u64 {
        self.tally().steps
    }

    pub(crate) fn depth(&self) -> usize {
        let tally = self.tally();
        (tally.placements - tally.backtracks) as usize
    }

    /// The depth of a full board.
    pub(crate) fn full_depth(&self) -> usize {
        self.profile().len()
    }

    /// Whether the last step was a solution.
    pub(crate) fn is_at_solution(&self) -> bool {
        self.stepper.counters().solved_at == Some(self.steps())
    }

    /// How many placements were made at each depth, from the first.
    pub(crate) fn profile(&self) -> &[u64] {
        &self.stepper.counters().profile
    }

    /// How often a placement in `cell` was taken back.
    pub(crate) fn heat(&self, cell: Cell) -> u64 {
        self.stepper.counters().heat[cell.index(self.puzzle.size())]
    }

    pub(crate) fn calls(&self) -> Vec<Call> {
        self.stepper.calls()
    }

    pub(super) fn footprint(&self) -> usize {
        self.stepper.footprint()
    }
}

impl Clone for Search {
    fn clone(&self) -> Self {
        let (puzzle, choices) = (Arc::clone(&self.puzzle), Arc::clone(&self.choices));
        Self { puzzle, stepper: self.stepper.boxed_clone(), choices, ..*self }
    }
}

impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let chosen = self.due_choice().and_then(|it| self.stepper.step_to(it.option).ok());
        self.chosen_at = chosen.map(|step| step.number).or(self.chosen_at);
        chosen.or_else(|| self.stepper.step())
    }
}
