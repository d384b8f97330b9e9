//! What can be open over a screen: help, menus, prompts and questions.

pub mod menus;
mod state;
pub mod view;

pub use state::{Ask, Dialog, Item, Menu, Pick, Prompt};
