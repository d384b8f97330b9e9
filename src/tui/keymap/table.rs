//! The words that tables of keys are written in.

pub use crossterm::event::KeyCode::{
    BackTab, Backspace, Delete, Down, End, Enter, Esc, Home, Insert, Left, PageDown, PageUp, Right,
    Tab, Up,
};

pub use super::command::Command as Do;
pub use super::command::Way::{Back, On};
use super::context::Binding;
pub use super::context::Context;
use super::key::Key;
pub use super::key::Key::{Char, Code, Ctrl, Range, Shift, Text};
pub use crate::puzzle::Kind;
pub use crate::tui::registry::ScreenId;

pub const fn bind(keys: &'static [(Key, Do)], help: &'static str) -> Binding {
    Binding { keys, help }
}

pub const MOVES: &[(Key, Do)] = &[
    (Code(Left), Do::Column(Back)),
    (Code(Down), Do::Row(On)),
    (Code(Up), Do::Row(Back)),
    (Code(Right), Do::Column(On)),
    (Char('h'), Do::Column(Back)),
    (Char('j'), Do::Row(On)),
    (Char('k'), Do::Row(Back)),
    (Char('l'), Do::Column(On)),
];
pub const UP_DOWN: &[(Key, Do)] = &[
    (Code(Up), Do::Row(Back)),
    (Code(Down), Do::Row(On)),
    (Char('k'), Do::Row(Back)),
    (Char('j'), Do::Row(On)),
];
pub const STEPS: &[(Key, Do)] = &[
    (Code(Left), Do::Step(Back)),
    (Code(Right), Do::Step(On)),
    (Char('h'), Do::Step(Back)),
    (Char('l'), Do::Step(On)),
];
pub const PAGES: &[(Key, Do)] = &[(Code(PageUp), Do::Page(Back)), (Code(PageDown), Do::Page(On))];
pub const ENDS: &[(Key, Do)] = &[(Code(Home), Do::Extreme(Back)), (Code(End), Do::Extreme(On))];
pub const UNDO: &[(Key, Do)] = &[(Char('u'), Do::History(Back)), (Ctrl('r'), Do::History(On))];
pub const SIZES: &[(Key, Do)] = &[(Char('+'), Do::Size(On)), (Char('-'), Do::Size(Back))];
pub const SPEEDS: &[(Key, Do)] = &[(Char('+'), Do::Speed(On)), (Char('-'), Do::Speed(Back))];
pub const VALUES: &[(Key, Do)] =
    &[(Range('1', '9'), Do::Type('1')), (Range('A', 'Z'), Do::Type('A'))];
pub const BACKSPACE: &[(Key, Do)] = &[(Code(Backspace), Do::Backspace)];
pub const DELETE: &[(Key, Do)] = &[(Code(Delete), Do::Clear)];
pub const LINKS: &[(Key, Do)] = &[(Char(']'), Do::Link(On)), (Char('['), Do::Link(Back))];
pub const ENTER: &[(Key, Do)] = &[(Code(Enter), Do::Accept)];
pub const ESCAPE: &[(Key, Do)] = &[(Code(Esc), Do::Escape)];
