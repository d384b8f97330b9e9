//! What the last frame drew where, so that a click can be understood.

use ratatui::layout::{Position, Rect};

use super::keymap::Command;
use super::state::{Choice, Panel};
use crate::puzzle::Cell;

/// What a click on part of the screen means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Command(Command),
    Cell(Cell),
    Panel(Panel),
    Choice(Choice),
    /// A step, on the timeline.
    Moment(u64),
    /// An item of the list on show.
    Item(usize),
    /// Something that only covers what is under it.
    Nothing,
}

/// What the last frame put where.
#[derive(Clone, Debug, Default)]
pub struct Hits {
    areas: Vec<(Rect, Target)>,
    /// How far the text on show can be scrolled.
    pub scroll_limit: usize,
}

impl Hits {
    pub fn add(&mut self, area: Rect, target: Target) {
        self.areas.push((area, target));
    }

    /// What was drawn last is on top.
    pub fn at(&self, position: Position) -> Option<Target> {
        self.areas.iter().rfind(|(area, _)| area.contains(position)).map(|&(_, target)| target)
    }
}
