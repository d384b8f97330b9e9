//! What the comments and titles above a puzzle say about it.

use super::cells::sudoku;
use super::entry::ReadOptions;
use super::variant::{self, Naming};
use crate::format::text::excerpt;
use crate::puzzle::Kind;

#[derive(Default)]
pub struct Heading {
    pub title: Option<String>,
    /// From `# box 3x2, alphabet 0-F`, which is written above a grid that needs it.
    pub stated: ReadOptions,
    /// It holds for all the puzzles up to the next heading that is more than a number.
    pub variant: Option<Naming>,
    is_spent: bool,
}

impl Heading {
    pub fn add(&mut self, text: &str, kind: Kind) {
        let is_numbering = text.contains(|c: char| c.is_ascii_digit())
            && matches!(self.variant, Some(Naming::Outright(_)));
        if self.is_spent && !is_numbering {
            self.variant = None;
        }
        self.is_spent = false;
        self.variant = self
            .variant
            .filter(|it| matches!(it, Naming::Outright(_)))
            .or(variant::named_in(text, kind))
            .or(self.variant);
        let after = |name: &str| {
            let mut words = text.split([' ', ',', ':', '=']).filter(|word| !word.is_empty());
            words.find(|word| word.eq_ignore_ascii_case(name)).and(words.next())
        };
        let shape = after("box").and_then(|word| sudoku::box_shape(word).ok());
        let alphabet = after("alphabet").and_then(sudoku::alphabet);
        self.stated = ReadOptions {
            shape: shape.or(self.stated.shape),
            alphabet: alphabet.or(self.stated.alphabet),
            stars: (kind == Kind::Queens)
                .then(|| variant::stars_in(text))
                .flatten()
                .or(self.stated.stars),
            ..self.stated
        };
        let title = text.trim_matches(|c: char| c.is_whitespace() || ",;:\"=".contains(c));
        let is_label =
            shape.is_some() || is_report(title) || title.matches([',', ';', '\t']).count() > 1;
        if !is_label && title.contains(char::is_alphanumeric) {
            self.title = Some(excerpt(title, 80));
        }
    }

    /// The title, for the one puzzle that it stands above.
    #[inline]
    pub fn spend(&mut self) -> Option<String> {
        // Like a variant, the number of stars holds for all the puzzles under its heading.
        self.stated = ReadOptions { stars: self.stated.stars, ..ReadOptions::default() };
        self.is_spent = true;
        self.title.take()
    }
}

/// The text of a comment line.
pub fn comment(line: &str) -> Option<&str> {
    let line = line.trim();
    let mark =
        ["#", "//", "/*", "%", "$", "; ", ";;"].into_iter().find(|mark| line.starts_with(mark))?;
    // Cells may be kept apart by semicolons, and a blocked square may be a hash.
    let is_row = match mark {
        "#" if line.split(['\t', ',', ';']).nth(1).is_some_and(|it| it.len() > 80)
            && line[1..].starts_with(|c: char| c.is_ascii_digit()) =>
        {
            true
        }
        "#" => line.contains('.') && line.chars().all(|c| "#.Q/|, \t".contains(c)),
        "; " | ";;" => !line.contains(|c: char| c.is_alphabetic()) || line.matches(';').count() > 2,
        _ => false,
    };
    (!is_row).then(|| line.trim_start_matches(|c| mark.contains(c)))
}

/// The name in a line such as `[Puzzle]`, in small letters.
pub fn section(line: &str) -> Option<String> {
    let name = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    let is_name =
        name.len() > 3 && name.chars().all(|c| c.is_ascii_alphabetic() || "/ ".contains(c));
    let is_row = name.split(' ').all(|word| word.len() < 2);
    (is_name && !is_row).then(|| name.to_ascii_lowercase())
}

/// Whether it is what a solver says of a puzzle, such as `Number of Givens: 25` or `3. Round: 1`.
pub fn is_report(line: &str) -> bool {
    let line = line.trim_start_matches(|c: char| c.is_ascii_digit() || ". ".contains(c));
    let is_verdict =
        ["Puzzle is ", "Puzzle has ", "There are "].iter().any(|it| line.starts_with(it));
    (is_verdict || line.ends_with(" seconds.")) && line.ends_with('.')
        || line
            .split_once(": ")
            .is_some_and(|(name, _)| name.chars().all(|c| c.is_alphabetic() || " /".contains(c)))
}
