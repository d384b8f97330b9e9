//! The words that tables of keys are written in.

pub use crossterm::event::KeyCode::{
    BackTab, Backspace, Delete, Down, End, Enter, Esc, Home, Insert, Left, PageDown, PageUp, Right,
    Tab, Up,
};

pub use super::command::Command as Do;
pub use super::command::Way::{Back, Forward};
use super::context::Binding;
pub use super::context::Context;
use super::key::KeyPattern;
pub use super::key::KeyPattern::{Char, Code, Ctrl, Range, Shift, Text, Unbound};
pub use crate::puzzle::Kind;
pub use crate::tui::registry::ScreenId;

pub const fn bind(keys: &'static [(KeyPattern, Do)], help: &'static str) -> Binding {
    Binding { keys, help }
}

pub const MOVES: &[(KeyPattern, Do)] = &[
    (Code(Left), Do::Column(Back)),
    (Code(Down), Do::Row(Forward)),
    (Code(Up), Do::Row(Back)),
    (Code(Right), Do::Column(Forward)),
    (Char('h'), Do::Column(Back)),
    (Char('j'), Do::Row(Forward)),
    (Char('k'), Do::Row(Back)),
    (Char('l'), Do::Column(Forward)),
];
pub const UP_DOWN: &[(KeyPattern, Do)] = &[
    (Code(Up), Do::Row(Back)),
    (Code(Down), Do::Row(Forward)),
    (Char('k'), Do::Row(Back)),
    (Char('j'), Do::Row(Forward)),
];
pub const STEPS: &[(KeyPattern, Do)] = &[
    (Code(Left), Do::Step(Back)),
    (Code(Right), Do::Step(Forward)),
    (Char('h'), Do::Step(Back)),
    (Char('l'), Do::Step(Forward)),
];
pub const PAGES: &[(KeyPattern, Do)] =
    &[(Code(PageUp), Do::Page(Back)), (Code(PageDown), Do::Page(Forward))];
pub const ENDS: &[(KeyPattern, Do)] =
    &[(Code(Home), Do::Extreme(Back)), (Code(End), Do::Extreme(Forward))];
pub const UNDO: &[(KeyPattern, Do)] =
    &[(Char('u'), Do::History(Back)), (Ctrl('r'), Do::History(Forward))];
pub const SIZES: &[(KeyPattern, Do)] =
    &[(Char('+'), Do::Size(Forward)), (Char('-'), Do::Size(Back))];
pub const SPEEDS: &[(KeyPattern, Do)] =
    &[(Char('+'), Do::Speed(Forward)), (Char('-'), Do::Speed(Back))];
pub const VALUES: &[(KeyPattern, Do)] =
    &[(Range('1', '9'), Do::Type('1')), (Range('A', 'P'), Do::Type('A'))];
pub const BACKSPACE: &[(KeyPattern, Do)] = &[(Code(Backspace), Do::Backspace)];
pub const DELETE: &[(KeyPattern, Do)] = &[(Code(Delete), Do::Clear)];
pub const LINKS: &[(KeyPattern, Do)] =
    &[(Char(']'), Do::Link(Forward)), (Char('['), Do::Link(Back))];
pub const ENTER: &[(KeyPattern, Do)] = &[(Code(Enter), Do::Accept)];
pub const ESCAPE: &[(KeyPattern, Do)] = &[(Code(Esc), Do::Escape)];
