//! The file that `-o` names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::cli::outcome::{Failure, usage};
use crate::draw::Medium;
use crate::file::{plainly, write_whole};
use crate::format::printable;

/// A type of file: its name in a sentence, and the four bytes that it may start with.
pub type FileType = (&'static str, &'static [&'static [u8]]);

pub struct Destination<'a> {
    path: &'a Path,
    /// What messages call it, safe to print.
    pub name: String,
}

impl<'a> Destination<'a> {
    pub const GIF: FileType = ("a GIF", &[b"GIF8"]);
    const PDF: FileType = ("a PDF", &[b"%PDF"]);
    const PNG: FileType = ("a PNG", &[b"\x89PNG"]);
    const SVG: FileType = ("an SVG", &[b"<svg", b"<?xm"]);

    pub fn type_of(medium: Medium) -> FileType {
        match medium {
            Medium::Pdf => Self::PDF,
            Medium::Png => Self::PNG,
            Medium::Svg => Self::SVG,
        }
    }

    /// Refuses to replace a file of another type, so that a mistyped name destroys nothing.
    pub fn new(path: &'a Path, (noun, starts): FileType) -> Result<Self, Failure> {
        let (name, mut start) = (printable(&path.to_string_lossy()), Vec::new());
        let is_read = path.is_file()
            && File::open(path).and_then(|file| file.take(4).read_to_end(&mut start)).is_ok();
        if is_read && !start.is_empty() && !starts.contains(&&*start) {
            return Err(usage!("{name}: it exists and is not {noun}, so it was left alone"));
        }
        Ok(Self { path, name })
    }

    pub fn write(&self, bytes: io::Result<Vec<u8>>) -> Result<(), Failure> {
        let written = bytes.and_then(|bytes| write_whole(self.path, &bytes, true));
        written.map_err(|error| usage!("{}: cannot write the file: {}", self.name, plainly(&error)))
    }
}
