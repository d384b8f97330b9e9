//! The state of the screen that checks an answer, apart from the answers, which are saved.

use super::Caret;
use super::history::History;
use crate::advice::doctor::Judgement;
use crate::puzzle::Placement;

#[derive(Debug, Default)]
pub struct Answering {
    /// Which of the two answers is on show.
    pub at: usize,
    pub caret: Caret,
    pub history: History<([Vec<Placement>; 2], usize, Caret)>,
    /// `None` for an answer that is still blank.
    pub judgements: [Option<Judgement>; 2],
}

impl Answering {
    pub const NAMES: [&str; 2] = ["Your answer", "The book's answer"];
}
