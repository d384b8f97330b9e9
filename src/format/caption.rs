//! The words that belong to a puzzle.

use super::text::{excerpt, printable};

const LONGEST_NAME: usize = 200;
const LONGEST_PROSE: usize = 20_000;

/// Each part is safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    pub title: Option<String>,
    pub author: Option<String>,
    /// The rules in the setter's words, on one line or several.
    pub prose: Option<String>,
}

impl Caption {
    /// Takes `text` if `label`, in small letters, names a part that is still lacking.
    pub(super) fn offer(&mut self, label: &str, text: &str) {
        let plain = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let name = || excerpt(text.replace(['\t', '\n', '\r'], " ").trim(), LONGEST_NAME);
        let (part, text) = match label {
            "title" | "name" => (&mut self.title, name()),
            "author" | "setter" => (&mut self.author, name()),
            "prose" | "rules" | "ruleset" => {
                let text: String = text.trim().chars().take(LONGEST_PROSE).collect();
                let lines: Vec<_> = text.lines().map(|line| printable(&plain(line))).collect();
                (&mut self.prose, lines.join("\n"))
            }
            _ => return,
        };
        *part = part.take().or(Some(text).filter(|text| !text.is_empty()));
    }
}
