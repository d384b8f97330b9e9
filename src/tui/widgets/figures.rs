//! Numbers, bars and labels that must fit a given width.

use ratatui::layout::Rect;

pub use super::cut::shortened;
use super::{Canvas, row, skip_columns};
use crate::puzzle::words::grouped;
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
    let eighths = (share.clamp(0.0, 1.0) * 8.0 * f64::from(track.width)).ceil() as u16;
    canvas.fill(Rect { width: eighths / 8, ..track }, '█', tone.ink());
    if let Some(part) = " ▏▎▍▌▋▊▉".chars().nth((eighths % 8).into()).filter(|&it| it != ' ')
    {
        canvas.fill(Rect { x: track.x + eighths / 8, width: 1, ..track }, part, tone.ink());
    }
}

/// Fills `share` of a track, leaving a gap to the row above.
pub fn bar(canvas: &mut Canvas, track: Rect, share: f64, tone: Tone) {
    let width = (share * f64::from(track.width)).ceil() as u16;
    canvas.fill(Rect { width, ..track }, '▆', tone.ink());
}

pub struct Bar {
    pub label: String,
    pub value: u64,
    pub tone: Tone,
}

/// A bar on each row, after its label and its figure.
pub fn chart(canvas: &mut Canvas, area: Rect, bars: &[Bar]) {
    let top = bars.iter().map(|bar| bar.value).fold(1, u64::max);
    let labels = bars.iter().map(|bar| bar.label.chars().count()).max().unwrap_or(0);
    let digits = fitted(top, 11).len().max(5);
    for (line, Bar { label, value, tone }) in bars.iter().enumerate() {
        let text = format!("{label:>labels$} {:>digits$} ", fitted(*value, digits));
        canvas.text(area, line, &text, theme::MUTED);
        let track = skip_columns(row(area, line), labels + digits + 2);
        bar(canvas, track, *value as f64 / top as f64, *tone);
    }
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
