//! Why the puzzle has no solution or several, and what would mend it.

mod keys;
mod state;
mod view;

pub use state::DiagnosisScreen;

use self::state::{DoctorReport, Topic};
use crate::advice::doctor::{self, Diagnosis, Limits};
use crate::puzzle::{Puzzle, Solution};
use crate::tui::screens::prelude::*;

impl Screen for DiagnosisScreen {
    fn keys(&self) -> Vec<&'static Context> {
        vec![&keys::DIAGNOSIS]
    }

    fn handle(&mut self, shared: &mut Shared, command: Command) {
        match (command, self.topic()) {
            (Command::Accept, Some(_)) if self.is_sound() => {
                shared.say("The puzzle is sound as it is. Delete removes that clue all the same.")
            }
            (Command::Clear, _) if !self.is_sound() => {}
            (Command::Accept | Command::Clear, Some(Topic::Suggestion(suggestion))) => {
                shared.document.amend(suggestion.puzzle.clone(), shared.document.caret);
                shared.say(format!("Applied: {}. u undoes it.", suggestion.label));
                shared.go(ScreenId::Edit);
            }
            (Command::History(way), _) => {
                shared.undo_or_redo(way);
                shared.go(ScreenId::Diagnosis);
            }
            _ => self.chosen = command.moved(self.chosen, self.topics().len()),
        }
    }

    fn draw(&self, canvas: &mut Canvas, document: &Document, areas: &Areas) {
        view::draw(canvas, self, document, areas);
    }

    fn reset(&mut self) {
        *self = Self::default();
    }

    fn open(&mut self, Shared { document, .. }: &mut Shared, handover: Handover) {
        let (puzzle, answers) = (document.puzzle().clone(), document.answers());
        let job =
            document.workers.start(|worker| diagnose(puzzle, answers, handover.solution, worker));
        *self = Self { job, ..Self::default() };
    }

    fn receive(&mut self, _: &mut Shared) {
        for (report, _) in self.job.reports() {
            match report {
                DoctorReport::Diagnosis(diagnosis) => self.diagnosis = Some(diagnosis),
                DoctorReport::Favourite(fix) => self.favourite = Some(fix),
            }
        }
    }

    fn close(&mut self) {
        self.reset();
    }

    fn adjust_footer(&self, offers: &mut Vec<Offer>) {
        let needs_a_topic = |offer: &Offer| matches!(offer.0[0], Command::Accept | Command::Row(_));
        offers.retain(|offer| !needs_a_topic(offer) || self.topic().is_some());
        offers.retain(|offer| offer.0 != [Command::Accept] || !self.is_sound());
    }
}

/// `favourite` is a solution that the user would like to be the only one.
fn diagnose(
    puzzle: Puzzle,
    answers: [Puzzle; 2],
    favourite: Option<Solution>,
    worker: &mut Worker<DoctorReport>,
) {
    let tell = |diagnosis: &Diagnosis| {
        let mut diagnosis = Box::new(diagnosis.clone());
        diagnosis.weigh_answers(&answers);
        worker.report(DoctorReport::Diagnosis(diagnosis));
    };
    let fix = favourite.and_then(|it| doctor::fix(&puzzle, &it, Limits::TIME, &worker.budget));
    fix.into_iter().for_each(|fix| worker.report(DoctorReport::Favourite(Box::new(fix))));
    tell(&doctor::diagnose(&puzzle, &worker.budget, tell));
}
