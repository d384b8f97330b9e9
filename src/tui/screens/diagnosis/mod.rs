//! Why the puzzle has no solution or several, and what would mend it.

mod state;
mod view;

pub use state::DiagnosisScreen;

use self::state::{Report, Topic};
use super::{Handover, Screen};
use crate::advice::doctor::{self, Diagnosis, Limits};
use crate::puzzle::{Kind, Puzzle, Solution};
use crate::tui::document::Document;
use crate::tui::job::Link;
use crate::tui::keymap::{Command, Context, Offer, ScreenId};
use crate::tui::shared::Shared;
use crate::tui::widgets::{Areas, Canvas};

impl Screen for DiagnosisScreen {
    fn contexts(&self, _: Kind) -> Vec<Context> {
        vec![Context::Diagnosis]
    }

    fn handle(&mut self, shared: &mut Shared, command: Command) {
        match (command, self.topic()) {
            (Command::Accept, Some(Topic::Suggestion(suggestion))) => {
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
        let case = (document.puzzle().clone(), document.answers(), handover.solution);
        *self = Self { job: document.workers.start(case, diagnose), ..Self::default() };
    }

    fn receive(&mut self, _: &mut Shared) {
        for (report, _) in self.job.reports() {
            match report {
                Report::Diagnosis(diagnosis) => self.diagnosis = Some(diagnosis),
                Report::Favourite(fix) => self.favourite = Some(fix),
            }
        }
    }

    fn close(&mut self) {
        self.reset();
    }

    fn adjust_footer(&self, offers: &mut Vec<Offer>) {
        let needs_a_topic = |offer: &Offer| matches!(offer.0[0], Command::Accept | Command::Row(_));
        offers.retain(|offer| !needs_a_topic(offer) || self.topic().is_some());
    }
}

/// The solution is one that the user would like to be the only one.
fn diagnose(
    (puzzle, answers, favourite): (Puzzle, [Puzzle; 2], Option<Solution>),
    link: &mut Link<Report>,
) {
    let tell = |diagnosis: &Diagnosis| {
        let mut diagnosis = Box::new(diagnosis.clone());
        diagnosis.weigh_answers(&answers);
        link.report(Report::Diagnosis(diagnosis));
    };
    let fix = favourite.and_then(|it| doctor::fix(&puzzle, &it, Limits::TIME, &link.budget));
    fix.into_iter().for_each(|fix| link.report(Report::Favourite(Box::new(fix))));
    tell(&doctor::diagnose(&puzzle, &link.budget, tell));
}
