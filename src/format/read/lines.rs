//! Bytes to lines, in any common encoding and with any line ending.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};

use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::entry::ReadError;
use super::workbook;

pub const LONGEST_LINE: usize = 1 << 20;
pub const LINE_TOO_LONG: &str = "this line is longer than the limit of 1 MiB";
pub const LARGEST_DOCUMENT: usize = 16 << 20;
pub const DOCUMENT_TOO_LARGE: &str = "this JSON or XML document is larger than the limit of 16 MiB (a puzzle on each line has no limit)";

const BINARY: &str = "expected text, found binary data";
/// The size of the first read. It is small because most inputs are one puzzle.
const FIRST_CHUNK: usize = 2 << 10;
const CHUNK: usize = 64 << 10;

#[derive(Default)]
pub struct Lines {
    chunk: Vec<u8>,
    /// What has been read, as UTF-8 unless it came in a legacy encoding.
    text: Vec<u8>,
    /// Where in `text` the next line starts, and how far beyond that no line ends.
    start: usize,
    searched: usize,
    number: usize,
    after_cr: bool,
    /// The bytes of an overlong line that have been passed over.
    skipped: Option<usize>,
    utf16: Option<Decoder>,
    bytes_read: u64,
    ended: bool,
    /// Whether the source last gave less than there was room for.
    is_drained: bool,
}

pub enum Next<'a> {
    /// Its number from 1, and its bytes without the ending.
    Line(usize, &'a [u8]),
    TooLong(ReadError),
    /// No whole line is left until the next [`Lines::fill`].
    Pending,
    End,
}

impl Lines {
    /// The next line that has already arrived. Within a document, the document's limit holds.
    #[inline]
    pub fn next(&mut self, in_document: bool) -> Next<'_> {
        if self.after_cr && self.start < self.text.len() {
            self.start += usize::from(self.text[self.start] == b'\n');
            self.after_cr = false;
        }
        let rest = &self.text[self.start..];
        let ending = memchr::memchr2(b'\n', b'\r', &rest[self.searched..]);
        let length = ending.map_or(rest.len(), |offset| self.searched + offset);
        if let Some(skipped) = self.skipped {
            self.skipped = ending.is_none().then_some(skipped + length);
            self.pass(length);
            return match self.skipped {
                None => self.next(in_document),
                // The overlong line may never end, so skipping it has a limit.
                Some(skipped) if self.ended || skipped > LARGEST_DOCUMENT => Next::End,
                Some(_) => Next::Pending,
            };
        }
        if let Some(problem) = excess(&rest[..length], in_document) {
            self.number += 1;
            self.skipped = Some(0);
            return Next::TooLong(ReadError::at(self.number, problem));
        }
        if ending.is_none() && (!self.ended || length == 0) {
            self.searched = length;
            return if self.ended { Next::End } else { Next::Pending };
        }
        let start = self.start;
        self.number += 1;
        self.pass(length);
        Next::Line(self.number, &self.text[start..start + length])
    }

    /// Whether the source has stopped for now, at the end of a line.
    pub fn has_paused(&self) -> bool {
        self.is_drained && self.start == self.text.len()
    }

    /// Moves past `length` bytes and any line ending after them.
    fn pass(&mut self, length: usize) {
        self.after_cr = self.text.get(self.start + length) == Some(&b'\r');
        self.start = self.text.len().min(self.start + length + 1);
        self.searched = 0;
    }

    /// Waits for more of the source.
    pub fn fill(&mut self, source: &mut dyn Read) -> Result<(), ReadError> {
        self.text.drain(..self.start);
        self.start = 0;
        self.chunk
            .resize(if self.bytes_read < FIRST_CHUNK as u64 { FIRST_CHUNK } else { CHUNK }, 0);
        let mut length = read_some(source, &mut self.chunk)?;
        if self.bytes_read == 0 {
            if length == 1 {
                length += read_some(source, &mut self.chunk[1..])?;
            }
            if self.chunk[..length].starts_with(b"PK\x03\x04") {
                self.text = workbook::as_text(self.chunk[..length].chain(source))
                    .map_err(ReadError::whole)?
                    .into();
                (self.bytes_read, self.ended) = (self.text.len() as u64, true);
                return Ok(());
            } else if self.chunk[..length].starts_with(b"PAR1\x15") {
                return Err(ReadError::whole("a Parquet file is not read: save its table as CSV"));
            } else if self.chunk[..length].starts_with(b"\xd0\xcf\x11\xe0") {
                return Err(ReadError::whole(
                    "an old or locked Office file is not read: save it as .xlsx or CSV",
                ));
            }
            self.utf16 = utf16(&self.chunk[..length]).map(Encoding::new_decoder);
            if self.utf16.is_none() && is_binary(&self.chunk[..length]) {
                return Err(ReadError::whole(BINARY));
            }
        }
        self.bytes_read += length as u64;
        (self.ended, self.is_drained) = (length == 0, length < self.chunk.len());
        let bytes = &self.chunk[..length];
        match &mut self.utf16 {
            None => self.text.extend_from_slice(bytes),
            Some(decoder) => {
                let mut text = String::with_capacity(2 * length + 16);
                let _ = decoder.decode_to_string(bytes, &mut text, self.ended);
                self.text.extend_from_slice(text.as_bytes());
            }
        }
        Ok(())
    }

    /// About how many bytes of the source the lines so far took.
    pub fn position(&self) -> u64 {
        let unit = if self.utf16.is_some() { 2 } else { 1 };
        self.bytes_read.saturating_sub(unit * (self.text.len() - self.start) as u64)
    }
}

/// Waits for some bytes, and says how many came. There are none only at the end.
pub fn read_some(source: &mut dyn Read, buffer: &mut [u8]) -> Result<usize, ReadError> {
    loop {
        match source.read(buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            read => return read.map_err(|error| ReadError::whole(format!("cannot read: {error}"))),
        }
    }
}

/// A line as text. One that is not UTF-8 is taken as Windows-1252, which matters only in comments.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, &'static str> {
    match std::str::from_utf8(bytes) {
        _ if bytes.contains(&0) => Err(BINARY),
        Ok(text) => Ok(text.trim_start_matches('\u{feff}').into()),
        Err(_) => Ok(WINDOWS_1252.decode_with_bom_removal(bytes).0),
    }
}

fn excess(line: &[u8], in_document: bool) -> Option<&'static str> {
    if line.len() <= LONGEST_LINE {
        return None;
    }
    let first = line[..64].iter().find(|byte| byte.is_ascii_graphic());
    if in_document || first.is_some_and(|byte| b"[{<".contains(byte)) {
        return (line.len() > LARGEST_DOCUMENT).then_some(DOCUMENT_TOO_LARGE);
    }
    Some(LINE_TOO_LONG)
}

/// UTF-16 shows itself by its mark, or else by a zero in nearly every other byte.
fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    let pairs = || start.chunks_exact(2).take(256);
    let is_high = |side: usize| {
        let is_text = |pair: &&[u8]| matches!(pair[side], 0 | 0x25) && pair != &[0, 0];
        pairs().any(|pair| pair[side] == 0)
            && 10 * pairs().filter(is_text).count() > 9 * pairs().len()
    };
    match start {
        [0xff, 0xfe, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] => Some(UTF_16BE),
        _ if is_high(1) => Some(UTF_16LE),
        _ if is_high(0) => Some(UTF_16BE),
        _ => None,
    }
}

/// Whether a file starts as no text does. A title may hold a few escape sequences.
fn is_binary(start: &[u8]) -> bool {
    let start = &start[..start.len().min(1024)];
    let controls = start.iter().filter(|byte| matches!(byte, 0..=6 | 14..=25 | 28..=31)).count();
    [&b"%PDF-"[..], b"\x89PNG"].iter().any(|magic| start.starts_with(magic))
        || 25 * controls > start.len()
}
