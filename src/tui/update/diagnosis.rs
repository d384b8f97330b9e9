//! The Diagnosis screen.

use crate::tui::keymap::{Command, Way};
use crate::tui::state::{Consultation, Desk, Lane, Screen, Topic};
use crate::tui::workers::Task;

impl Desk {
    pub(super) fn open_diagnosis(&mut self) {
        let task = Task::Diagnose {
            puzzle: self.puzzle().clone(),
            answers: Box::new(self.answers()),
            favourite: self.solution_shown(),
        };
        self.go_to(Screen::Diagnosis);
        self.consultation = Consultation::default();
        self.jobs.start(Lane::Diagnosis, task);
    }

    pub(super) fn obey_in_diagnosis(&mut self, command: Command) {
        match command {
            Command::Accept => {
                if let Some(Topic::Suggestion(suggestion)) = self.consultation.topic() {
                    let (puzzle, label) = (suggestion.puzzle.clone(), suggestion.label.clone());
                    self.go_to(Screen::Edit);
                    self.amend(puzzle, self.caret);
                    self.say(format!("Applied: {label}. u undoes it."));
                }
            }
            Command::Undo | Command::Redo => {
                self.undo_or_redo(if command == Command::Undo { Way::Back } else { Way::On });
                self.open_diagnosis();
            }
            Command::Answer => self.open_answer(),
            _ => {
                let count = self.consultation.topics().len();
                self.consultation.chosen = command.moved(self.consultation.chosen, count);
            }
        }
    }
}
