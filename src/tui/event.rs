//! What goes into `update`, and what comes out.

use ratatui::layout::{Position, Rect};

use super::keymap::Command;
use super::state::{Choice, Panel};
use super::workers::{Completion, JobId, Message, Order, Task};
use crate::puzzle::Cell;
use crate::store::Saved;

#[derive(Clone, Debug)]
pub enum Event {
    Started,
    Input(crossterm::event::Event),
    Worker(Message),
    Completed(Completion),
    Warning(String),
}

/// Something that `update` wants done to the world.
#[derive(Clone, Debug)]
pub enum Effect {
    Start(JobId, Task),
    Steer(JobId, Order),
    Cancel(JobId),
    Save(Box<Saved>),
    Copy(String),
    /// Look up what a partly typed path may go on to.
    Complete(String),
    Suspend,
    Quit,
}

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
