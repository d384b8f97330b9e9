//! Small helpers for text that is read, or quoted in a message.

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// Each character, as a string.
pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split_inclusive(|_| true)
}

/// The two parts of a name such as `r1c2` or `R1C2`, whatever they are.
pub(super) fn row_and_column(name: &str) -> Option<(&str, &str)> {
    name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])
}

/// Whether `word` is in a list that has spaces between its words, in either letter case.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&it| it == b' ').any(|it| it.eq_ignore_ascii_case(word.as_bytes()))
}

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

/// The usual complaint about a piece of input.
pub(super) fn expected(what: &str, found: &str) -> String {
    format!("expected {what}, found {}", quoted(found))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::words::grouped;

    #[test]
    fn control_characters_are_escaped_and_others_kept() {
        assert_eq!(printable("é\x1b[2J\u{9b}\u{202e}\n"), "é\\u{1b}[2J\\u{9b}\\u{202e}\\n");
    }

    #[test]
    fn thousands_are_grouped() {
        assert_eq!([0, 999, 1000, 12_034_005].map(grouped), ["0", "999", "1,000", "12,034,005"]);
    }
}
