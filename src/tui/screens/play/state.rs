//! The state of the Play screen, apart from the progress that is saved.

use crate::advice::coach::Guidance;
use crate::puzzle::Progress;
use crate::tui::caret::Caret;
use crate::tui::history::History;
use crate::tui::job::Job;
use crate::tui::keymap::Command;

/// How much of some guidance has been revealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Where to look, or how many mistakes.
    Clue,
    /// The technique, or the mistakes themselves.
    Shown,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Advice {
    #[default]
    None,
    /// Asked for, and to be revealed this far when it comes.
    Awaited(Stage),
    Given(Guidance, Stage),
}

#[derive(Default)]
pub struct PlayScreen {
    pub history: History<(Progress, Caret)>,
    /// Whether the puzzle was opened on this screen, which undo may then take back too.
    pub is_newly_opened: bool,
    pub is_pencil: bool,
    pub advice: Advice,
    /// Presses of the hint and check keys that came while guidance was awaited.
    pub queued: Vec<Command>,
    pub job: Job<Guidance>,
}
