//! Running text for a column of known width.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, row};
use super::theme;
use crate::format::grouped;
use crate::tui::hits::Target;

pub struct Sheet {
    width: usize,
    lines: Vec<(Line<'static>, Option<Target>)>,
}

impl Sheet {
    pub fn new(area: Rect) -> Self {
        Self { width: usize::from(area.width).max(1), lines: Vec::new() }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn truncate(&mut self, height: usize) {
        self.lines.truncate(height);
    }

    /// Makes the lines from `first` on answer to a click.
    pub fn aim_from(&mut self, first: usize, target: Target) {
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
        for part in textwrap::wrap(text, self.width.saturating_sub(indent).max(1)) {
            let lead = lead.take().unwrap_or_else(|| " ".repeat(indent).into());
            self.line(vec![lead, Span::styled(part.into_owned(), style)]);
        }
    }

    pub fn heading(&mut self, title: &str) {
        self.gap();
        let title = Span::styled(format!("{title} "), theme::STRONG);
        let rule = "─".repeat(self.width.saturating_sub(title.width()));
        self.line(vec![title, Span::styled(rule, theme::FAINT)]);
    }

    /// Draws the lines from `first` on, as far as they fit.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, first: usize) {
        let shown = self.lines.into_iter().skip(first).take(area.height.into());
        for (index, (line, target)) in shown.enumerate() {
            canvas.write(area, index, line);
            if let Some(target) = target {
                canvas.hits.add(row(area, index), target);
            }
        }
    }
}

/// A number in at most `width` columns, of at least five: whole if it fits, else as `12.3M`.
pub fn fitted(number: u64, width: usize) -> String {
    let whole = grouped(number);
    if whole.len() <= width {
        return whole;
    }
    let power = number.ilog10() / 3;
    let scaled = number as f64 / 1000f64.powi(power as i32);
    let decimals = usize::from(scaled < 99.95);
    format!("{scaled:.decimals$}{}", char::from(b" kMGTPE"[power as usize]))
}

/// A bar of up to `width` columns, in eighths. Anything above nothing shows.
pub fn bar(value: u64, most: u64, width: usize) -> String {
    let eighths = (value as f64 / most.max(1) as f64 * (8 * width) as f64).ceil() as usize;
    let mut bar = "█".repeat(eighths / 8);
    bar.extend((eighths % 8).checked_sub(1).and_then(|part| "▏▎▍▌▋▊▉".chars().nth(part)));
    bar
}

/// `text` in at most `width` columns, with an ellipsis where it is cut.
pub fn shortened(text: &str, width: usize) -> String {
    if textwrap::core::display_width(text) <= width {
        return text.into();
    }
    let word = textwrap::core::Word::from(text);
    format!(
        "{}…",
        word.break_apart(width.saturating_sub(1).max(1)).next().map_or("", |part| part.word)
    )
}

/// A share from 0 to 1, with enough figures to be seen moving.
pub fn percent(share: f64) -> String {
    match share * 100.0 {
        0.0 => "0%".into(),
        ..0.001 => "<0.001%".into(),
        small @ ..1.0 => format!("{small:.3}%"),
        large => format!("{:.0}%", large.floor()),
    }
}
