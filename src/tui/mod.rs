//! The terminal app.
//!
//! The `runtime` turns input into events for the `app`, which has a `workspace` for each board.
//! Each of the `screens` keeps its own state and starts its own `job`s; they share a `document`.

mod app;
mod builtin;
mod caret;
mod dialog;
mod document;
mod files;
mod headless;
mod history;
mod job;
mod keymap;
mod lesson;
mod memory;
mod pace;
mod paste;
mod registry;
mod runtime;
mod screens;
mod shared;
mod still;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod workspace;

pub use app::{App, SearchOpening};
pub use files::{gather, scanned};
pub use headless::Headless;
pub use keymap::{Command, KeyPattern, Panel};
pub use lesson::Lesson;
pub use runtime::{Graphics, Look, is_console, run};
pub use screens::has_panel;
pub use still::{Still, draw_shot};
pub use theme::{DARK, Depth, LIGHT};
pub use widgets::{MIN_HEIGHT, MIN_WIDTH};
