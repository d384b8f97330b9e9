//! Output as lines. A language may print a whole list on one, so a long line comes in fragments.

use std::fmt;
use std::io::Read;
use std::sync::Arc;

use crate::format::read::{ReadError, read_some};
use crate::format::text::printable;
use crate::format::tidy::tidy;
use crate::puzzle::words::grouped;

/// The judge remembers each different solution, so the length of a list bounds its memory.
pub const MOST_BYTES: usize = 64 << 20;
const CHUNK: usize = 64 << 10;
/// The characters of a line that a message shows.
const QUOTED: usize = 160;

#[derive(Clone, Copy)]
pub struct Fragment<'a> {
    pub line: usize,
    /// In plain characters, without colours.
    pub text: &'a str,
    raw: &'a str,
    pub end: End,
    /// The bytes of text up to its end.
    pub offset: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    /// The line goes on in the next fragment.
    Not,
    Line,
    /// The output stops with no line break.
    Output,
}

/// The start of a line, for a message.
#[derive(Clone, Debug, Default)]
pub struct Quote {
    pub line: usize,
    pub text: Arc<str>,
}

impl Fragment<'_> {
    pub fn quote(&self) -> Quote {
        let text = if self.raw.contains('\u{1b}') { self.text } else { self.raw }.trim();
        let text = match text.char_indices().nth(QUOTED) {
            Some((end, _)) => format!("{}…", &text[..end]).into(),
            None => text.into(),
        };
        Quote { line: self.line, text }
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", grouped(self.line as u64), printable(&self.text))
    }
}

pub fn each_fragment(
    mut source: impl Read,
    mut visit: impl FnMut(Fragment) -> Result<(), String>,
) -> Result<(), ReadError> {
    let (mut decoder, mut chunk) = (encoding_rs::UTF_8.new_decoder(), vec![0; CHUNK]);
    let (mut line, mut line_offset, mut offset) = (1, 0, 0);
    let (mut text, mut is_after_cr) = (String::new(), false);
    loop {
        let length = read_some(&mut source, &mut chunk)?;
        text.reserve(3 * length + 16);
        let _ = decoder.decode_to_string(&chunk[..length], &mut text, length == 0);
        let mut rest = text.as_str();
        while !rest.is_empty() {
            if std::mem::take(&mut is_after_cr) && rest.starts_with('\n') {
                (rest, offset) = (&rest[1..], offset + 1);
                continue;
            }
            let (at, end) = match memchr::memchr2(b'\n', b'\r', rest.as_bytes()) {
                Some(at) => (at, End::Line),
                None if length == 0 => (rest.len(), End::Output),
                None if rest.len() > CHUNK => (cut(rest), End::Not),
                None => break,
            };
            let (raw, taken) = (&rest[..at], at + usize::from(end == End::Line));
            is_after_cr = rest[at..].starts_with('\r');
            (rest, offset) = (&rest[taken..], offset + taken);
            visit(Fragment { line, text: &tidy(raw), raw, end, offset })
                .map_err(|problem| ReadError::at(line, problem))?;
            if offset - line_offset > MOST_BYTES {
                return Err(ReadError::at(line, "this line is longer than the limit of 64 MiB"));
            }
            if end == End::Line {
                (line, line_offset) = (line + 1, offset);
            }
        }
        if length == 0 {
            return Ok(());
        }
        text.drain(..text.len() - rest.len());
    }
}

/// Where a long line can be cut without parting a word.
fn cut(text: &str) -> usize {
    let last = text.rfind([']', ')', '}']).or_else(|| text.rfind([',', ' ']));
    last.map_or(text.len(), |at| at + 1)
}
