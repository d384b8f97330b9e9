//! Gathers the lines of a JSON or XML document, within the limits.

mod json;
mod xml;

use super::entry::{Found, ReadError, Wanted};
use super::lines::{DOCUMENT_TOO_LARGE, LARGEST_DOCUMENT};

const DEEPEST: usize = 32;
const TOO_DEEP: &str = "this JSON or XML document is nested deeper than the limit of 32 levels";

#[derive(Default)]
pub struct DataDocument {
    is_xml: bool,
    first_line: usize,
    text: String,
    /// The JSON brackets that are open. XML lasts to the end of the input.
    depth: usize,
    is_in_string: bool,
}

impl DataDocument {
    pub fn opened_by(first_line: usize, line: &str) -> Option<Self> {
        let line = line.trim_start();
        let is_xml = line.strip_prefix('<').is_some_and(|tag| {
            tag.starts_with(|c: char| c.is_ascii_alphabetic() || "?!".contains(c))
                && !tag.starts_with("http:")
                && !tag.starts_with("https:")
        });
        let inside = line.trim_start_matches(['[', '{', ' ', '\t']);
        // `[Puzzle]` is the name of a section.
        let is_json = line.starts_with(['[', '{'])
            && (["null", "true", "false"].iter().any(|word| inside.starts_with(word))
                || !inside.starts_with(char::is_alphabetic));
        (is_xml || is_json).then(|| Self { is_xml, first_line, ..Self::default() })
    }

    /// Whether `line` starts the next of some JSON lines, after one that was never closed.
    pub fn is_cut_short_by(&self, line: &str) -> bool {
        !self.is_xml
            && line.trim_start().starts_with("{\"")
            && !self.text.trim_end().ends_with(['[', ',', ':'])
    }

    /// Says whether the document is now whole.
    pub fn add(&mut self, line: &str) -> Result<bool, ReadError> {
        if self.text.len() + line.len() > LARGEST_DOCUMENT {
            return Err(ReadError::at(self.first_line, DOCUMENT_TOO_LARGE));
        }
        if !self.is_xml && self.follow_brackets(line) > DEEPEST {
            return Err(ReadError::at(self.first_line, TOO_DEEP));
        }
        self.text.extend([line, "\n"]);
        Ok(!self.is_xml && self.depth == 0)
    }

    /// Returns the greatest depth on the way.
    fn follow_brackets(&mut self, line: &str) -> usize {
        // An object that was wrapped within a string is broken, but still ends where it did.
        let mut in_string = self.is_in_string && self.text.trim_start().starts_with('{');
        let mut deepest = self.depth;
        let mut bytes = line.bytes();
        while let Some(byte) = bytes.next() {
            match byte {
                b'"' => in_string = !in_string,
                b'\\' if in_string => drop(bytes.next()),
                b'[' | b'{' if !in_string => {
                    self.depth += 1;
                    deepest = deepest.max(self.depth);
                }
                b']' | b'}' if !in_string => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
        }
        self.is_in_string = in_string;
        deepest
    }

    /// Whether it is what it looked like, and not a row or an array of some other language.
    pub fn is_own(&self, wanted: Wanted) -> bool {
        let is_open_object = self.depth > 0 && self.text.trim_start().starts_with("{\"");
        self.is_xml || is_open_object || json::is_own(&self.text, wanted)
    }

    pub fn read(&self, wanted: Wanted) -> Vec<Found> {
        match self.is_xml {
            false => json::read(&self.text, self.first_line, wanted),
            true if xml::depth(&self.text) <= DEEPEST => {
                xml::read(&self.text, self.first_line, wanted)
            }
            true => vec![Err(ReadError::at(self.first_line, TOO_DEEP))],
        }
    }

    /// Its lines, with their numbers.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (self.first_line..).zip(self.text.lines())
    }
}
