//! Small pieces of messages.

/// `text` with its control characters escaped, so that it cannot steer a terminal.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || reorders(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// At most `limit` characters of `text`, safe to print.
pub(super) fn excerpt(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

/// The start of a piece of input, in quotes.
pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text.trim(), 40))
}

/// `1 row`, `2 rows`.
pub fn counted(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", super::grouped(number as u64), if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::grouped;

    #[test]
    fn control_characters_are_escaped_and_others_kept() {
        assert_eq!(printable("é\x1b[2J\u{9b}\u{202e}\n"), "é\\u{1b}[2J\\u{9b}\\u{202e}\\n");
    }

    #[test]
    fn thousands_are_grouped() {
        assert_eq!([0, 999, 1000, 12_034_005].map(grouped), ["0", "999", "1,000", "12,034,005"]);
    }
}
