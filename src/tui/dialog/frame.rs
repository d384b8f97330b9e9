//! The box that a dialog stands in.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Widget};

use crate::tui::keymap::Command;
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::figures::shortened;
use crate::tui::widgets::{Canvas, skip_columns};

pub const WIDTH: u16 = 74;

/// Clears a titled box in the middle of `room` for so many rows of text, and returns its inside.
pub fn frame(canvas: &mut Canvas, room: Rect, title: &str, rows: usize) -> Rect {
    let height = (rows + 2).min(room.height.into()) as u16;
    let area = room.centered(Constraint::Length(WIDTH), Constraint::Length(height));
    canvas.clear(area);
    canvas.on_click(area, Command::Nothing);
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(Tone::Accent.ink())
        .render(area, canvas.buffer);
    if !title.is_empty() {
        let title = format!(" {} ", shortened(title, usize::from(area.width) - 6));
        canvas.write(skip_columns(area, 2), 0, Span::styled(title, theme::ACCENT));
    }
    area.inner(Margin::new(2, 1))
}
