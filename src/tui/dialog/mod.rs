//! What can be open over a screen: help, menus, prompts and questions.

mod chooser;
mod frame;
mod help;
pub mod menus;
mod palette;
mod state;
pub mod view;

pub use chooser::{Chooser, Entry};
pub use help::PAGES;
pub use palette::CommandPalette;
pub use state::{Ask, Dialog, Done, Menu, MenuItem, OutputFile, Pick, Picked, Prompt};
