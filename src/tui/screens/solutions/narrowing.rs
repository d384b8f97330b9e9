//! Pins and bans, and the jobs that count what they leave.

use std::sync::Arc;
use std::time::Duration;

use super::SolutionsScreen;
use crate::budget::Budget;
use crate::engine::{self, Census, Narrowing, Sampler, Survey};
use crate::puzzle::words::counted;
use crate::puzzle::{Placement, Puzzle, Solution};
use crate::tui::caret::value_typed;
use crate::tui::screens::prelude::*;

/// The time allowed for a first answer, for an exact count, and for a good estimate.
const AT_ONCE: Duration = Duration::from_millis(40);
const COUNTING: Duration = Duration::from_secs(6);
const SAMPLING: Duration = Duration::from_millis(1500);
/// Enough that the solutions of a large board are about equally likely.
const RUNS_FOR_A_PICK: usize = 8;

pub type Report = (Survey, Option<Arc<Census>>);

impl SolutionsScreen {
    /// Returns whether the command was one of narrowing.
    pub(super) fn narrow(&mut self, shared: &mut Shared, command: Command) -> bool {
        let (puzzle, before) = (shared.document.puzzle().clone(), self.narrowing.clone());
        let is_negated = std::mem::take(&mut self.is_negated);
        let command = match command {
            Command::RightClick(cell) | Command::Cell(cell) => {
                let is_again = self.has_cursor && shared.document.caret.cell == cell;
                (shared.document.caret, self.has_cursor) = (cell.into(), true);
                match command {
                    Command::Cell(_) if !is_again => return true,
                    _ => Command::Narrow(command == Command::Cell(cell)),
                }
            }
            command => command,
        };
        let cell = shared.document.caret.cell;
        let (value, is_pin) = match (command, &puzzle) {
            (Command::Type(symbol), Puzzle::Sudoku(grid)) => match value_typed(grid, symbol) {
                Ok(value) => (value, !is_negated),
                Err(why) => {
                    shared.complain(why);
                    return true;
                }
            },
            (Command::Narrow(is_pin), Puzzle::Queens(_)) => (Some(1), is_pin),
            (Command::Narrow(is_pin), _) => {
                let pinned = before.pins.iter().find(|it| it.cell == cell).map(|it| it.value);
                (pinned.or_else(|| self.shown()?.value(cell)), is_pin)
            }
            (Command::Negate, _) => {
                (self.is_negated, self.has_cursor) = (true, true);
                shared.say(format!("Type the value that {cell} must not have."));
                return true;
            }
            (Command::Clear, _) => {
                self.narrowing.release(cell);
                (None, true)
            }
            (Command::History(way), _) => {
                match self.history.travel(way, before) {
                    Ok(narrowing) => self.follow(&shared.document, narrowing),
                    Err(refusal) => shared.say(refusal),
                }
                return true;
            }
            (Command::Finish, _) => {
                self.make_clues(shared);
                return true;
            }
            _ => return false,
        };
        self.has_cursor = true;
        match value.map(|value| Placement::new(cell, value)) {
            Some(_) if !puzzle.is_open(cell) => {
                shared.complain(format!("{cell} is part of the puzzle."))
            }
            option => option.into_iter().for_each(|it| self.narrowing.toggle(it, is_pin)),
        }
        if self.narrowing != before {
            self.history.record(before);
            self.follow(&shared.document, self.narrowing.clone());
        }
        true
    }

    fn make_clues(&mut self, shared: &mut Shared) {
        let Narrowing { pins, bans } = &self.narrowing;
        if pins.is_empty() {
            return shared.say("Nothing is pinned. Space pins what is at the cursor.");
        }
        let document = &mut shared.document;
        document.amend(document.puzzle().with(pins.iter().copied()), document.caret);
        let rest = if bans.is_empty() { "" } else { " What was forbidden is not kept." };
        shared.say(format!("{} added, which u takes back.{rest}", counted(pins.len(), "clue")));
        shared.go(ScreenId::Edit);
    }

    /// Shows and counts the solutions that `narrowing` leaves.
    pub(super) fn follow(&mut self, document: &Document, narrowing: Narrowing) {
        let (puzzle, narrowed) = (document.puzzle().clone(), narrowing.apply(document.puzzle()));
        self.narrowing = narrowing.clone();
        (self.survey, self.possibilities, self.random, self.picking) = Default::default();
        self.browse(document, self.is_distinct);
        // Drop a census that does not cover the new narrowing, so that two are never held at once.
        self.census.take_if(|it| !it.covers(&narrowing));
        let census = self.census.clone();
        self.surveying =
            document.workers.start(move |worker| survey(&puzzle, &narrowing, census, worker));
        self.possibilities_job = document.workers.start(move |worker| {
            let values = engine::possible_values(&narrowed, &worker.quick_look());
            values.into_iter().for_each(|values| worker.report(values));
        });
    }

    pub(super) fn pick_at_random(&mut self, document: &Document) {
        let (puzzle, narrowing, census) =
            (document.puzzle().clone(), self.narrowing.clone(), self.census.clone());
        let seed = crate::random::fresh_seed();
        self.picking = document.workers.compute(move |budget| {
            Some(match census {
                Some(census) => census.pick(&puzzle, &narrowing, seed),
                None => sample(&narrowing.apply(&puzzle), seed, &budget.within(SAMPLING)),
            })
        });
    }
}

fn sample(puzzle: &Puzzle, seed: u64, budget: &Budget) -> Option<Solution> {
    let mut sampler = Sampler::new(puzzle, seed);
    sampler.work_for(RUNS_FOR_A_PICK, budget);
    if sampler.solution().is_none() {
        sampler.work(budget);
    }
    sampler.solution().cloned()
}

/// Reports a quick count or estimate, and then an exact count or a better estimate.
fn survey(
    puzzle: &Puzzle,
    narrowing: &Narrowing,
    census: Option<Arc<Census>>,
    worker: &mut Worker<Report>,
) {
    let budget = &worker.budget.clone();
    let count = |time| Census::of(puzzle, narrowing, &budget.within(time)).map(Arc::new);
    let report = |census: Arc<Census>| worker.report((census.survey(narrowing), Some(census)));
    if let Some(census) = census.or_else(|| count(AT_ONCE)) {
        return report(census);
    }
    let narrowed = narrowing.apply(puzzle);
    let mut sampler = Sampler::new(&narrowed, 0);
    sampler.work(&budget.within(AT_ONCE));
    if sampler.estimate().is_some() {
        worker.report((sampler.survey(&narrowed, 0), None));
    }
    let is_countless = sampler.exceeds(Census::MOST, &budget.within(AT_ONCE));
    if let Some(census) = (!is_countless).then(|| count(COUNTING)).flatten() {
        return report(census);
    }
    sampler.work(&budget.within(SAMPLING));
    worker.report((sampler.survey(&narrowed, 0), None));
}
