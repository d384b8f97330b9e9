//! One board, with its screens and whatever is open over them.

mod dialogs;
mod jobs;
mod state;
mod writing;

pub use state::Workspace;
