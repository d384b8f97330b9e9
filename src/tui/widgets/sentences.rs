//! The words under the board.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::board::Scene;
use super::canvas::Canvas;
use super::text::TextBlock;
use crate::puzzle::Cell;
use crate::tui::theme;

/// A sentence, and a quieter one that follows it if there is room.
pub struct Sentences {
    first: String,
    second: String,
    style: Style,
}

impl Sentences {
    pub fn new(first: impl Into<String>) -> Self {
        Self { first: first.into(), second: String::new(), style: theme::PLAIN }
    }

    pub fn then(self, second: impl Into<String>) -> Self {
        Self { second: second.into(), ..self }
    }

    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        self.draw_inked(canvas, area, |_| None);
    }

    /// Each cell that they name has the colour that it has in `scene`.
    pub fn draw_about(self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        self.draw_inked(canvas, area, |cell| scene.ink_of(cell));
    }

    fn draw_inked(self, canvas: &mut Canvas, area: Rect, ink: impl Fn(Cell) -> Option<Style>) {
        let mut block = TextBlock::new(area);
        if !self.first.is_empty() {
            block.text_naming_cells(&self.first, self.style, &ink);
        }
        if block.height() < area.height.into() {
            block.text_naming_cells(&self.second, theme::MUTED, &ink);
        }
        block.draw(canvas);
    }
}
