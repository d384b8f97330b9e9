//! Gathers the lines of a JSON or XML document, within the limits.

use super::lines::{DOCUMENT_TOO_LARGE, LARGEST_DOCUMENT};
use super::scanner::Scanner;
use super::{ReadError, json, xml};

pub const DEEPEST: usize = 32;
pub const TOO_DEEP: &str = "this JSON or XML document is nested deeper than the limit of 32 levels";

pub struct Document {
    is_xml: bool,
    first_line: usize,
    text: String,
    /// The JSON brackets that are open. XML lasts to the end of the input.
    depth: usize,
}

/// Gives a line to the open document, to a new one, or else to the scanner.
pub fn take(
    open: &mut Option<Document>,
    scanner: &mut Scanner,
    number: usize,
    line: &str,
) -> Result<(), ReadError> {
    if let Some(broken) = open.take_if(|document| document.is_cut_short_by(line)) {
        broken.close(scanner);
    }
    if open.is_none() && !scanner.is_in_parameters() {
        *open = Document::opened_by(number, line);
    }
    let Some(document) = open else {
        scanner.take(number, line);
        return Ok(());
    };
    let added = document.add(line);
    let whole = open.take_if(|document| !document.is_xml && document.depth == 0);
    if let Some(document) = whole.filter(|_| added.is_ok()) {
        document.close(scanner);
    }
    added
}

impl Document {
    fn opened_by(first_line: usize, line: &str) -> Option<Self> {
        let line = line.trim_start();
        let is_xml = line.strip_prefix('<').is_some_and(|tag| {
            tag.starts_with(|c: char| c.is_ascii_alphabetic() || "?!".contains(c))
        });
        let inside = line.trim_start_matches(['[', '{', ' ', '\t']);
        // `[Puzzle]` is the name of a section.
        let is_json = line.starts_with(['[', '{'])
            && (["null", "true", "false"].iter().any(|word| inside.starts_with(word))
                || !inside.starts_with(char::is_alphabetic));
        (is_xml || is_json).then(|| Self { is_xml, first_line, text: String::new(), depth: 0 })
    }

    /// Whether `line` starts the next of some JSON lines, after one that was never closed.
    fn is_cut_short_by(&self, line: &str) -> bool {
        !self.is_xml && line.starts_with("{\"") && !self.text.trim_end().ends_with(['[', ',', ':'])
    }

    fn add(&mut self, line: &str) -> Result<(), ReadError> {
        if self.text.len() + line.len() > LARGEST_DOCUMENT {
            return Err(ReadError::at(self.first_line, DOCUMENT_TOO_LARGE));
        }
        if !self.is_xml && self.follow_brackets(line) > DEEPEST {
            return Err(ReadError::at(self.first_line, TOO_DEEP));
        }
        self.text.extend([line, "\n"]);
        Ok(())
    }

    /// Returns the greatest depth on the way.
    fn follow_brackets(&mut self, line: &str) -> usize {
        let (mut deepest, mut in_string) = (self.depth, false);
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
        deepest
    }

    /// Reads it. What only looked like a document, such as an array in source code, is text.
    pub fn close(self, scanner: &mut Scanner) {
        let read = if self.is_xml { xml::read } else { json::read };
        match read(&self.text, self.first_line, scanner.wanted()) {
            Some(items) => scanner.add(items),
            None if self.is_xml => self.scan(scanner, xml::without_tags),
            None => self.scan(scanner, str::to_owned),
        }
    }

    fn scan(&self, scanner: &mut Scanner, text_of: fn(&str) -> String) {
        for (number, line) in (self.first_line..).zip(self.text.lines()) {
            scanner.take(number, &text_of(line));
        }
    }
}
