//! Checks and hints, revealed in stages.

use super::state::{Advice, PlayScreen, Stage};
use crate::advice::coach::{self, Guidance, Mistakes};
use crate::budget::{Budget, Stopped};
use crate::puzzle::{Placement, Progress, Puzzle};
use crate::tui::screens::prelude::*;

type Question = fn(&Puzzle, &Progress, &Budget) -> Result<Guidance, Stopped>;

impl PlayScreen {
    pub(super) fn dismiss_advice(&mut self) {
        self.job = Job::default();
        (self.advice, self.link) = (Advice::None, None);
        self.queued.clear();
        self.offers.clear();
    }

    pub(super) fn ask(&mut self, shared: &Shared, question: Question, stage: Stage) {
        let Document { board, workers, .. } = &shared.document;
        let (puzzle, progress) = (board.puzzle.clone(), board.work.progress.clone());
        self.advice = Advice::Awaited(stage);
        self.job = workers.compute(move |budget| question(&puzzle, &progress, budget).ok());
    }

    /// Which of the steps on offer is the hint.
    pub(super) fn offer(&self) -> Option<usize> {
        self.offers.iter().position(|it| Some(it) == self.hint())
    }

    pub(super) fn next_offer(&mut self, shared: &mut Shared) {
        match self.offer() {
            Some(at) => self.show_offer((at + 1) % self.offers.len()),
            None if self.solution(&shared.document).is_some() => {}
            None => {
                let hints = &mut shared.document.board.work.hints;
                let is_counted =
                    self.hint().is_some() || matches!(self.advice, Advice::Awaited(Stage::Shown));
                *hints = hints.saturating_add((!is_counted).into());
                self.ask(shared, coach::hints, Stage::Shown)
            }
        }
    }

    pub(super) fn show_offer(&mut self, at: usize) {
        if let Some(step) = self.offers.get(at) {
            (self.advice, self.link) =
                (Advice::Given(Guidance::Step(step.clone()), Stage::Clue), None);
        }
    }

    /// Reveals one stage more, or asks for something to reveal.
    pub(super) fn advise(&mut self, shared: &mut Shared, command: Command) {
        let is_hint = command == Command::Hint;
        match self.advice.clone() {
            Advice::Awaited(_) => self.queued.push(command),
            Advice::Given(guidance @ Guidance::Mistakes(_), Stage::Clue) => {
                self.advice = Advice::Given(guidance, Stage::Shown);
            }
            Advice::Given(guidance @ Guidance::Step(_), Stage::Clue) if is_hint => {
                self.advice = Advice::Given(guidance, Stage::Shown);
            }
            Advice::Given(Guidance::Mistakes(_), _) if !is_hint => {}
            Advice::Given(guidance, _)
                if is_hint && !matches!(guidance, Guidance::AllRight | Guidance::Hopeless) =>
            {
                self.follow(shared, guidance)
            }
            _ if self.solution(&shared.document).is_some() => {}
            _ => {
                let hints = &mut shared.document.board.work.hints;
                *hints = hints.saturating_add(is_hint.into());
                match is_hint {
                    true => self.ask(shared, coach::hint, Stage::Shown),
                    false => self.ask(shared, coach::check, Stage::Clue),
                }
            }
        }
    }

    /// The last stage of a hint: makes the move.
    fn follow(&mut self, shared: &mut Shared, guidance: Guidance) {
        let (place, remove) = match guidance {
            Guidance::Step(deduction) => (deduction.place, deduction.remove),
            Guidance::Choice(placement) => (vec![placement], Vec::new()),
            Guidance::Mistakes(Mistakes { entries, rejected, .. }) => {
                self.make_move(shared, |puzzle, progress| {
                    entries.iter().for_each(|entry| progress.clear(entry.cell));
                    rejected.iter().for_each(|&candidate| progress.allow(puzzle, candidate));
                });
                return shared.say("Took back what was wrong. u undoes this.");
            }
            Guidance::AllRight | Guidance::Hopeless | Guidance::Steps(_) => return,
        };
        self.make_move(shared, |puzzle, progress| {
            place.iter().for_each(|&placement| progress.enter(puzzle, placement));
            progress.rule_out(puzzle, &remove);
        });
        self.dismiss_advice();
        let names = |list: &[Placement]| {
            list.iter().map(|&p| shared.document.puzzle().name(p)).collect::<Vec<_>>().join(", ")
        };
        let (verb, moved) =
            if place.is_empty() { ("Ruled out", &remove) } else { ("Placed", &place) };
        let text = format!("{verb} {}.", names(moved));
        shared.document.caret =
            moved.first().map_or(shared.document.caret, |first| first.cell.into());
        if self.solution(&shared.document).is_none() {
            shared.say(text);
        }
    }

    pub(super) fn rewind(&mut self, shared: &mut Shared, mistakes: &Mistakes) {
        self.make_move(shared, |puzzle, progress| {
            for entry in progress.entries.clone().into_iter().skip(mistakes.sound_entries) {
                progress.take_back(entry.cell);
            }
            mistakes.rejected.iter().for_each(|&candidate| progress.allow(puzzle, candidate));
        });
        shared.say("Rewound to the last position that can be solved. u undoes this.");
    }
}
