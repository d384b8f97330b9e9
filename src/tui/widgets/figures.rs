//! Numbers, bars and labels that must fit a given width.

use crate::format::grouped;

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
