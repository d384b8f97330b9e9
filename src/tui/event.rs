//! What goes into `update`.

use super::workers::{Completion, Message};

#[derive(Clone, Debug)]
pub enum Event {
    Started,
    Input(crossterm::event::Event),
    Worker(Message),
    Completed(Completion),
    Warning(String),
}
