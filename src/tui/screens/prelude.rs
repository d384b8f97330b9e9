//! What every screen is built with.

pub(super) use ratatui::layout::Rect;
pub(super) use ratatui::style::{Style, Styled};
pub(super) use ratatui::text::{Line, Span};

pub(super) use super::screen::{Handover, Screen};
pub(super) use crate::draw::{Page, Palette};
pub(super) use crate::tui::document::Document;
pub(super) use crate::tui::job::{Job, Worker};
pub(super) use crate::tui::keymap::{Command, Context, Offer, Way};
pub(super) use crate::tui::registry::ScreenId;
pub(super) use crate::tui::shared::Shared;
pub(super) use crate::tui::theme::{self, Tone};
pub(super) use crate::tui::widgets::board::{self, Role, Scene, Sign};
pub(super) use crate::tui::widgets::*;
