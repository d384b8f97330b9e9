//! One board, with its screens and whatever is open over them.

mod dialogs;
mod jobs;
mod state;

pub use state::Workspace;
