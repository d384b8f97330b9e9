//! What a key can ask for. Each screen gives the general commands its own meaning.

use crate::puzzle::Kind;

/// Forwards or backwards: later or earlier, more or less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    On,
    Back,
}

impl Way {
    /// The index one along among `count`, stopping at either end.
    pub fn clamp(self, index: usize, count: usize) -> usize {
        match self {
            Self::On => (index + 1).min(count.saturating_sub(1)),
            Self::Back => index.saturating_sub(1),
        }
    }

    /// The index one along among `count`, going round at either end.
    pub fn wrap(self, index: usize, count: usize) -> usize {
        let count = count.max(1);
        match self {
            Self::On => (index + 1) % count,
            Self::Back => (index + count - 1) % count,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Quit,
    Suspend,
    Help,
    /// Stop what is running, close what is open, or go back to Edit.
    Escape,
    OtherBoard,
    Board(Kind),
    Edit,
    Search,
    Solutions,
    Play,
    Open,
    Write,
    Copy,

    /// Down or up: the cursor, or the choice in a list.
    Row(Way),
    /// Right or left.
    Column(Way),
    Page(Way),
    /// To the end or the start.
    Extreme(Way),
    Accept,
    /// A value, a region or a racer, by its character.
    Type(char),
    Blank,
    Backspace,
    Clear,
    Queen,
    Block,
    Undo,
    Redo,
    Size(Way),
    BoxShape,
    New,
    Diagnose,
    Answer,

    RunOrPause,
    RunBackwards,
    Step(Way),
    Speed(Way),
    Solution(Way),
    Backtrack(Way),
    Subtree(Way),
    Change(Way),
    GoTo,
    Rejections,
    Strategy,
    Panel,
    Watch,
    Race,
    Distinct,

    Pencil,
    FillMarks,
    Check,
    Rewind,
    Hint,
    Complete,
}

impl Command {
    const PAGE: usize = 10;

    /// Where this takes the choice in a list of `count`.
    pub fn moved(self, index: usize, count: usize) -> usize {
        match self {
            Self::Row(way) => way.clamp(index, count),
            Self::Page(way) => (0..Self::PAGE).fold(index, |index, _| way.clamp(index, count)),
            Self::Extreme(Way::Back) => 0,
            Self::Extreme(Way::On) => count.saturating_sub(1),
            _ => index,
        }
    }
}
