//! What a key can ask for. Each screen gives the general commands its own meaning.

use crate::puzzle::{Cell, Kind, RuleKind};
use crate::search::{Settings, Strategy};
use crate::tui::registry::ScreenId;

/// A panel of the Search screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Log,
    Tree,
    Matrix,
    Masks,
    Clauses,
    Breeding,
    Conflicts,
    Why,
    Calls,
    Code,
    Stack,
    Heat,
    Profile,
}

impl Panel {
    pub const ALL: [Self; 13] = {
        use Panel::*;
        [
            Log, Tree, Matrix, Masks, Clauses, Breeding, Conflicts, Why, Calls, Code, Stack, Heat,
            Profile,
        ]
    };

    pub fn name(self) -> &'static str {
        [
            "log",
            "tree",
            "matrix",
            "masks",
            "clauses",
            "breeding",
            "conflicts",
            "why",
            "calls",
            "code",
            "stack",
            "heat",
            "profile",
        ][self as usize]
    }
}

/// Forwards or backwards: later or earlier, more or less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Forward,
    Back,
}

impl Way {
    /// The index one along among `count`, going round from one end to the other.
    pub fn wrap(self, index: usize, count: usize) -> usize {
        (index + if self == Self::Forward { 1 } else { count - 1 }) % count
    }

    /// The index one along among `count`, stopping at either end.
    pub fn clamp(self, index: usize, count: usize) -> usize {
        match self {
            Self::Forward => (index + 1).min(count.saturating_sub(1)),
            Self::Back => index.saturating_sub(1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Quit,
    Suspend,
    Help,
    Find,
    /// Stop what is running, close what is open, or go back to Edit.
    Escape,
    OtherBoard,
    Board(Kind),
    Go(ScreenId),
    Open,
    Write,
    WriteFigure,
    /// Between pixels and characters.
    Graphics,
    Copy,
    Paste,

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
    /// Back is undo, and forward is redo.
    History(Way),
    Size(Way),
    BoxShape,
    /// Paint regions, or set a sudoku's further rules.
    Rules,
    Stars,
    New,
    OtherAnswer,
    Title,
    /// Insert a cell, or delete one.
    Shift(Way),
    Symmetry,
    Finish,

    RunOrPause,
    RunBackwards,
    Step(Way),
    Speed(Way),
    Solution(Way),
    Backtrack(Way),
    Guess(Way),
    Subtree(Way),
    Change(Way),
    GoTo,
    Rejections,
    Strategy,
    /// Sets the order (0), the inference (1) or the retreat (2), by index or else to its next setting.
    Switch(usize, Option<usize>),
    Stronger,
    Why,
    /// To where two runners part.
    Part,
    /// Draw the chosen strategy's curve, or stop.
    Curve,
    Panel,
    Zoom,
    /// Into the subtree on the path, or out of it.
    Descend(Way),
    Language,
    /// Through the user's own program: a line, or a line of the same call.
    Line(Way),
    LineOver(Way),
    /// To the next time that this line of it runs.
    RunToLine(u32),
    Bookmark,
    ToBookmark(Way),
    Note,
    TakeOver,
    Quiz,
    /// Whether the option that the quiz asks about fits.
    Reply(bool),
    /// Pin what is at the cursor, or forbid it.
    Narrow(bool),
    /// The next value typed is forbidden.
    Negate,
    Shares,
    Random,
    Watch,
    Distinct,
    Tour,
    /// To another scene of the tour.
    Scene(Way),
    FirstOrAll,
    Quantity,

    Pencil,
    FillMarks,
    Check,
    Rewind,
    Hint,
    /// List the steps on offer, or go to the next of them.
    OtherHints,
    ShowHint(usize),
    NameMistakes,
    /// Turn a clue into an entry, or an entry into a clue.
    Recast,
    Complete,
    /// To another link of a chain.
    Link(Way),
    /// Another value to light.
    Value(Way),
    /// Add the cursor's cell to the chosen ones, or take it out.
    Select,
    /// Move the cursor, and add the cell that it comes to.
    SelectRow(Way),
    SelectColumn(Way),
    Colour,
    Timer,
    Hardest,
    Filter,

    // No key gives the rest: they come from the mouse, or from a dialog.
    Wheel(Way),
    Cell(Cell),
    RightClick(Cell),
    /// With whether the mouse is in the middle of the cell.
    Drag(Cell, bool),
    /// An item of the list on show.
    Item(usize),
    ShowPanel(Panel),
    ShowLink(usize),
    /// Go to a screen that shows the answer, once the user has confirmed it.
    Reveal(ScreenId),
    /// Delete from the shelf, likewise.
    Discard,
    /// Whether the terminal's window is in front.
    Focus(bool),
    /// To a step of the search.
    Seek(u64),
    /// To an option of an open call: the call's depth, and the option's place in it.
    SeekOption(usize, usize),
    Number(u64),
    UseStrategy(Strategy),
    UseLog,
    /// Drop the user's choices.
    Afresh,
    AddRule(RuleKind),
    Tune(Settings),
    /// The strategy and the panel to start with, where they fit.
    Prefer(Option<Strategy>, Option<Panel>),
    /// A click on something that only covers what is under it.
    Nothing,
}

impl Command {
    const PAGE: usize = 10;

    /// Where this takes the choice in a list of `count`.
    pub fn moved(self, index: usize, count: usize) -> usize {
        match self {
            Self::Row(way) | Self::Wheel(way) => way.clamp(index, count),
            Self::Page(way) => (0..Self::PAGE).fold(index, |index, _| way.clamp(index, count)),
            Self::Item(item) if item < count => item,
            Self::Extreme(Way::Back) => 0,
            Self::Extreme(Way::Forward) => count.saturating_sub(1),
            _ => index,
        }
    }
}
