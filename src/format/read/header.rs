//! The names above the columns of a table with a puzzle in each row.

use super::cells::{DELIMITERS, Row};

/// Parts of the names under which a puzzle is kept, and under which its solution is.
pub const PUZZLE_NAMES: [&str; 9] =
    ["puzzle", "board", "grid", "quiz", "mission", "given", "clues", "region", "marks"];
pub const SOLUTION_NAMES: [&str; 3] = ["solution", "answer", "solved"];

pub struct Header {
    delimiter: char,
    /// For each column, whether it holds something that could be taken for the puzzle or a part.
    is_misleading: Vec<bool>,
}

impl Header {
    /// The header that `text` is, if it names a column that is best left out.
    pub fn of(text: &str, wants_answer: bool) -> Option<Self> {
        let delimiter = DELIMITERS.into_iter().find(|&delimiter| text.contains(delimiter))?;
        let names: Vec<_> = fields(text, delimiter)
            .map(|name| name.trim_matches([' ', '"']).to_ascii_lowercase())
            .collect();
        let is_among = |name: &str, parts: &[&str]| parts.iter().any(|part| name.contains(part));
        let is_id = |name: &str| {
            ["id", "index", "idx", "unnamed: 0"].contains(&name) || name.ends_with("_id")
        };
        let has_puzzle = names.iter().any(|name| {
            is_among(name, &PUZZLE_NAMES) && !is_among(name, &SOLUTION_NAMES) && !is_id(name)
        });
        let is_misleading = |name: &String| {
            is_id(name)
                || name.contains("symmetr")
                // A data frame's index has no name.
                || name.is_empty() && !names[1..].contains(name)
                || has_puzzle && !wants_answer && is_among(name, &SOLUTION_NAMES)
        };
        let is_misleading: Vec<_> = names.iter().map(is_misleading).collect();
        is_misleading.contains(&true).then_some(Self { delimiter, is_misleading })
    }

    /// `row` without the misleading fields, if it has about as many as there are columns.
    pub fn trim(&self, row: &Row) -> Option<Row> {
        let fields: Vec<_> = fields(&row.text, self.delimiter).collect();
        let is_kept = |&(column, _): &(usize, _)| self.is_misleading.get(column) != Some(&true);
        (fields.len() > 1 && fields.len().abs_diff(self.is_misleading.len()) <= 1).then(|| {
            let kept = fields.into_iter().enumerate().filter(is_kept).map(|(_, field)| field);
            Row::new(row.line, &kept.collect::<Vec<_>>().join(&self.delimiter.to_string()))
        })
    }
}

/// Splits at the delimiters that are outside quotes.
fn fields(text: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    text.split(move |c| {
        is_quoted ^= c == '"';
        c == delimiter && !is_quoted
    })
}
