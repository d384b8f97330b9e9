//! What goes into `update`.

use super::workers::{Completion, Message, Written};

#[derive(Clone, Debug)]
pub enum Event {
    Started,
    Input(crossterm::event::Event),
    Worker(Message),
    Completed(Completion),
    Written(Written),
    Warning(String),
}
