//! Running text for a column of known width.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, row, skip_rows};
use crate::puzzle::Cell;
use crate::tui::keymap::Command;
use crate::tui::theme;

pub struct TextBlock {
    area: Rect,
    lines: Vec<(Line<'static>, Option<Command>)>,
}

impl TextBlock {
    pub fn new(area: Rect) -> Self {
        Self { area, lines: Vec::new() }
    }

    pub fn width(&self) -> usize {
        usize::from(self.area.width).max(1)
    }

    pub fn truncate(&mut self, height: usize) {
        self.lines.truncate(height);
    }

    /// The same, with a sign if there was more.
    pub fn cut_short(&mut self, height: usize) {
        if self.lines.len() > height {
            self.truncate(height);
            self.lines
                .last_mut()
                .into_iter()
                .for_each(|it| it.0.push_span(Span::styled(" …", theme::ACCENT)));
        }
    }

    /// Makes the lines from `first` on answer to a click.
    pub fn aim_from(&mut self, first: usize, target: Command) {
        self.lines.iter_mut().skip(first).for_each(|line| line.1 = Some(target));
    }

    pub fn height(&self) -> usize {
        self.lines.len()
    }

    pub fn line(&mut self, line: impl Into<Line<'static>>) {
        self.lines.push((line.into(), None));
    }

    /// One empty line, unless there is one already.
    pub fn gap(&mut self) {
        if self.lines.last().is_some_and(|(line, _)| line.width() > 0) {
            self.line("");
        }
    }

    pub fn text(&mut self, text: &str, style: Style) {
        self.hanging(Span::raw(""), text, style);
    }

    /// Wrapped text with `lead` hanging to the left of it.
    pub fn hanging(&mut self, lead: Span<'static>, text: &str, style: Style) {
        let indent = lead.width();
        let mut lead = Some(lead);
        for part in textwrap::wrap(text, self.width().saturating_sub(indent).max(1)) {
            let lead = lead.take().unwrap_or_else(|| " ".repeat(indent).into());
            self.line(vec![lead, Span::styled(part.into_owned(), style)]);
        }
    }

    /// A word in a style of its own, and text that follows it and wraps to a small indent.
    pub fn led(&mut self, word: &str, word_style: Style, text: &str, style: Style) {
        let (whole, options) = (
            format!("{word} {text}"),
            textwrap::Options::new(self.width()).subsequent_indent("  "),
        );
        for (index, part) in textwrap::wrap(&whole, options).into_iter().enumerate() {
            let (lead, rest) =
                part.split_at(if index == 0 { word.len().min(part.len()) } else { 0 });
            self.line(vec![
                Span::styled(lead.to_owned(), word_style),
                Span::styled(rest.to_owned(), style),
            ]);
        }
    }

    /// Wrapped text in which each cell's name has the ink that `ink` gives it.
    pub fn text_naming_cells(
        &mut self,
        text: &str,
        style: Style,
        ink: impl Fn(Cell) -> Option<Style>,
    ) {
        for part in textwrap::wrap(text, self.width()) {
            let span = |word: &str| {
                let ink = Cell::named(word).and_then(&ink).map(theme::bold);
                Span::styled(word.to_owned(), ink.unwrap_or(style))
            };
            let is_alike = |a: &u8, b: &u8| a.is_ascii_alphanumeric() == b.is_ascii_alphanumeric();
            let words =
                part.as_bytes().chunk_by(is_alike).filter_map(|word| str::from_utf8(word).ok());
            self.line(words.map(span).collect::<Vec<_>>());
        }
    }

    pub fn heading(&mut self, title: &str) {
        self.gap();
        if title.len() >= self.width() {
            return self.text(title, theme::STRONG);
        }
        let title = Span::styled(format!("{title} "), theme::STRONG);
        let rule = "─".repeat(self.width().saturating_sub(title.width()));
        self.line(vec![title, Span::styled(rule, theme::LINE)]);
    }

    /// Draws it in the area that it was made for, and returns the room below.
    pub fn draw(self, canvas: &mut Canvas) -> Rect {
        let (area, height) = (self.area, self.height());
        self.draw_in(canvas, area, 0);
        skip_rows(area, height)
    }

    /// Draws the lines from `first` on, as far as they fit, with a sign if there are more.
    pub fn draw_in(mut self, canvas: &mut Canvas, area: Rect, first: usize) {
        self.cut_short(first + usize::from(area.height));
        for (index, (line, target)) in self.lines.into_iter().skip(first).enumerate() {
            canvas.write(area, index, line);
            if let Some(target) = target {
                canvas.on_click(row(area, index), target);
            }
        }
    }
}
