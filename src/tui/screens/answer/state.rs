//! The state of the screen that checks an answer, apart from the answers, which are saved.

use crate::advice::doctor::Judgement;
use crate::puzzle::Placement;
use crate::tui::caret::Caret;
use crate::tui::history::History;
use crate::tui::job::Job;

#[derive(Default)]
pub struct AnswerScreen {
    /// Which of the two answers is on show.
    pub at: usize,
    pub caret: Caret,
    pub history: History<([Vec<Placement>; 2], usize, Caret)>,
    /// `None` for an answer that is still blank.
    pub judgements: [Option<Judgement>; 2],
    pub job: Job<[Option<Judgement>; 2]>,
}
