//! Text that is too long for its place.

use ratatui::text::{Line, Span};

use crate::tui::theme;

/// `text` in at most `width` columns, with an ellipsis where it is cut. That is after a word, unless
/// the last is so long, as a path may be, that little would be left.
pub fn shortened(text: &str, width: usize) -> String {
    if textwrap::core::display_width(text) <= width {
        return text.into();
    }
    let word = textwrap::core::Word::from(text);
    let start = word.break_apart(width.saturating_sub(1).max(1)).next();
    let start = start.map_or("", |part| part.word);
    let is_in_word = text[start.len()..].starts_with(char::is_alphanumeric);
    let words = start.trim_end_matches(|it: char| is_in_word && it.is_alphanumeric());
    let kept =
        if words.trim().is_empty() || start.len() - words.len() > 20 { start } else { words };
    format!("{}…", kept.trim_end())
}

/// The same for a line, which keeps its styles.
pub fn fit(mut line: Line, width: usize) -> Line {
    if line.width() <= width {
        return line;
    }
    let whole = line.to_string();
    let short = shortened(whole.trim_end(), width);
    let is_cut = short != whole.trim_end();
    let mut left = if is_cut { short.len() - '…'.len_utf8() } else { whole.len() };
    line.spans.retain_mut(|span| {
        let kept = left.min(span.content.len());
        span.content.to_mut().truncate(kept);
        left -= kept;
        kept > 0
    });
    let style = line.spans.last().map_or(theme::FAINT, |span| span.style);
    line.spans.extend(is_cut.then(|| Span::styled("…", style)));
    line
}
