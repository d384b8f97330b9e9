//! Numbers, bars and labels that must fit a given width.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::{Canvas, row, skip_columns, skip_rows, sprite};
use crate::format::grouped;
use crate::tui::theme::{self, Tone};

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

/// Fills `share` of a track, in eighths of a column. Anything above nothing shows.
pub fn meter(canvas: &mut Canvas, track: Rect, share: f64, tone: Tone) {
    if canvas.theme.has_tints() {
        canvas.fill(track, ' ', Tone::OtherSquare.ground());
    }
    let colour = tone.colour();
    let eighths = (share.clamp(0.0, 1.0) * 8.0 * f64::from(track.width)).ceil() as u16;
    canvas.fill(Rect { width: eighths / 8, ..track }, '█', Style::new().fg(colour));
    if let Some(part) =
        (eighths % 8).checked_sub(1).and_then(|part| "▏▎▍▌▋▊▉".chars().nth(part.into()))
    {
        canvas.fill(
            Rect { x: track.x + eighths / 8, width: 1, ..track },
            part,
            Style::new().fg(colour),
        );
    }
}

pub struct Bar {
    pub label: String,
    pub value: u64,
    pub colour: Color,
}

/// A bar on each row, after its label and its figure. The scale goes at least to `top`.
pub fn chart(canvas: &mut Canvas, area: Rect, bars: &[Bar], top: u64) {
    let top = bars.iter().map(|bar| bar.value).fold(top.max(1), u64::max);
    let labels = bars.iter().map(|bar| bar.label.chars().count()).max().unwrap_or(0);
    let digits = fitted(top, 11).len().max(5);
    for (line, bar) in bars.iter().enumerate() {
        let text = format!("{:>labels$} {:>digits$} ", bar.label, fitted(bar.value, digits));
        canvas.text(area, line, &text, theme::MUTED);
        let track = skip_columns(row(area, line), labels + digits + 2);
        let width = (bar.value as f64 / top as f64 * f64::from(track.width)).ceil() as u16;
        canvas.fill(Rect { width, ..track }, '▆', Style::new().fg(bar.colour));
    }
}

/// Upright bars under a heading, if they have room, each with its figure above and its label below.
/// The scale goes at least to `top`.
pub fn columns(canvas: &mut Canvas, area: Rect, [title, note]: [&str; 2], bars: &[Bar], top: u64) {
    if area.height < 4 || 3 * bars.len() > area.width.into() {
        return;
    }
    canvas.heading(area, Span::styled(title, theme::STRONG), Line::styled(note, theme::FAINT));
    let area = skip_rows(area, 1);
    let top = bars.iter().map(|bar| bar.value).fold(top.max(1), u64::max);
    let (pitch, rows) =
        ((area.width + 1) / bars.len().max(1) as u16, area.height.saturating_sub(2).min(18));
    for (bar, x) in bars.iter().zip((area.x..).step_by(pitch.max(1).into())) {
        let column = Rect { x, width: pitch.saturating_sub(1 + pitch / 4), ..area };
        let eighths = (bar.value * 8 * u64::from(rows)).div_ceil(top) as u16;
        let centred = |text: &str| format!("{text:^0$}", usize::from(column.width));
        canvas.text(
            column,
            usize::from(rows - eighths.div_ceil(8)),
            &centred(&bar.value.to_string()),
            theme::FAINT,
        );
        for level in 0..eighths.div_ceil(8) {
            let part = "▁▂▃▄▅▆▇█"
                .chars()
                .nth(usize::from((eighths - 8 * level).min(8) - 1))
                .unwrap_or('█');
            canvas.fill(row(column, usize::from(rows - level)), part, Style::new().fg(bar.colour));
        }
        canvas.text(column, usize::from(rows) + 1, &centred(&bar.label), theme::PLAIN);
    }
}

/// A number in figures as tall as `area`, if it is known and fits.
pub fn numeral(canvas: &mut Canvas, area: Rect, number: Option<u64>, style: Style) {
    let (digits, width) = (number.map_or(String::new(), |it| it.to_string()), area.height + 1);
    if digits.len() * usize::from(width) <= area.width.into() {
        for (digit, x) in digits.chars().zip((area.x..).step_by(width.into())) {
            sprite::draw(canvas, Rect { x, width, ..area }, digit, style);
        }
    }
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

/// `text` in exactly `width` columns.
pub fn padded(text: &str, width: usize) -> String {
    let text = shortened(text, width);
    let padding = width.saturating_sub(textwrap::core::display_width(&text));
    text + &" ".repeat(padding)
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

/// `4:07`, or `1:04:07`.
pub fn clock(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
