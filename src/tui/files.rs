//! Opening and writing files, and completing their names.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf, is_separator};
use std::sync::Arc;

use crate::advice::scan::{Scan, scan};
use crate::budget::Budget;
use crate::draw::Raster;
use crate::file::{open_ordinary, plainly};
use crate::format::{self, Entry, ReadError, ReadOptions};
use crate::puzzle::Kind;
use crate::store::{Origin, fingerprint};
use crate::vision::{self, Picture, PictureError, Rgb};

/// A longer list would be too long to choose from, and would hold a large file in memory.
const MAX_ENTRIES: usize = 10_000;
/// A file up to this size is read whole, so that a puzzle of the other kind is recognised.
const SMALL_FILE: u64 = 1 << 20;

/// The puzzles of a file or a paste.
#[derive(Clone, Debug, Default)]
pub struct Opened {
    pub name: String,
    pub entries: Vec<Entry>,
    /// The first thing that could not be read.
    pub fault: Option<String>,
    /// Whether the source holds more than was read.
    pub is_cut: bool,
    /// The ways to read what was refused for having several, each with its name.
    pub readings: Vec<(String, Entry)>,
    /// Of a picture: how it was read, and its regions' colours.
    pub origin: Option<Origin>,
    pub colours: Vec<Rgb>,
    pub photo: Option<Arc<Raster>>,
}

/// What a partly typed path may go on to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Completion {
    /// The path, extended as far as all the matches agree.
    pub extended: String,
    pub matches: Vec<String>,
}

pub fn gather(name: &str, results: impl IntoIterator<Item = Result<Entry, ReadError>>) -> Opened {
    let mut opened = Opened { name: format::printable(name), ..Opened::default() };
    let mut results = results.into_iter();
    for result in results.by_ref().take(MAX_ENTRIES) {
        match result {
            Ok(entry) => opened.entries.push(entry),
            Err(error) if opened.fault.is_none() => {
                (opened.fault, opened.readings) = (Some(error.to_string()), error.readings.clone())
            }
            Err(_) => {}
        }
    }
    opened.is_cut = results.next().is_some();
    opened
}

pub fn refused(name: &str, why: impl Into<String>) -> Opened {
    Opened { fault: Some(why.into()), ..gather(name, []) }
}

pub fn scanned(name: &str, scans: Vec<Result<Scan, PictureError>>) -> Opened {
    match <[_; 1]>::try_from(scans) {
        Ok([Ok(Scan { entry, doubts, colours, photo, .. })]) => {
            let origin = Some(Origin { reading: fingerprint(&entry.puzzle), doubts });
            let photo = Some(Raster::square(vision::PHOTO_SIDE, &photo).into());
            Opened { origin, colours, photo, ..gather(name, [Ok(entry)]) }
        }
        Ok([Err(error)]) => refused(name, error.to_string()),
        // A list keeps no pictures, so doubts are told in words.
        Err(scans) => {
            let noted = |scan: Scan| {
                let (warning, mut entry) = (scan.warning(), scan.entry);
                entry.note =
                    entry.note.take().into_iter().chain(warning).reduce(|a, b| a + "; " + &b);
                entry
            };
            let refusal = |error: PictureError| ReadError::whole(error.to_string());
            gather(name, scans.into_iter().map(|it| it.map(noted).map_err(refusal)))
        }
    }
}

/// Reads a picture as `kind` if it can, and otherwise as the other kind.
pub fn open_picture(
    name: &str,
    picture: Picture,
    kind: Kind,
    options: ReadOptions,
    budget: &Budget,
) -> Opened {
    scanned(name, scan(picture, &[kind, Kind::Sudoku, Kind::Queens], options, budget))
}

pub fn open(path: &Path, kind: Kind, options: ReadOptions, budget: &Budget) -> Opened {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    let read = || -> io::Result<Opened> {
        let (mut file, mut head) = (Cancellable(open_ordinary(path)?, budget), Vec::new());
        Read::by_ref(&mut file).take(SMALL_FILE).read_to_end(&mut head)?;
        if let Some(sort) = vision::sort_of(&head) {
            file.take(if sort.is_ok() { vision::MOST_BYTES } else { 0 }).read_to_end(&mut head)?;
            return Ok(open_picture(&name, Picture::File(&head), kind, options, budget));
        }
        Ok(match str::from_utf8(&head) {
            Ok(text) if (head.len() as u64) < SMALL_FILE && options == ReadOptions::default() => {
                gather(&name, format::read_any(text, kind))
            }
            _ => gather(&name, format::read(head.chain(file), kind, options)),
        })
    };
    read().unwrap_or_else(|error| refused(&name, plainly(&error)))
}

/// A file that reads as ended once the budget is spent.
struct Cancellable<'a>(File, &'a Budget);

impl Read for Cancellable<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.is_spent() { Ok(0) } else { self.0.read(buffer) }
    }
}

/// The path that `typed` means, with a leading `~/` for the home folder. A terminal writes the path
/// of a file that is dropped on it as a shell's word, or as an address.
pub fn path_typed(typed: &str) -> PathBuf {
    let typed = typed.trim();
    let is_word = typed.starts_with(['\'', '"']) || cfg!(unix) && typed.contains('\\');
    let path = match (typed.strip_prefix("file://"), shlex::split(typed).as_deref()) {
        (Some(path), _) => percent_encoding::percent_decode_str(path).decode_utf8_lossy().into(),
        (_, Some([word])) if is_word => word.clone(),
        _ => typed.to_owned(),
    };
    match (path.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

pub fn complete(typed: &str) -> Completion {
    let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
    let listing = fs::read_dir(path_typed(if folder.is_empty() { "." } else { folder }));
    let name_of = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let is_hidden = name.starts_with('.') && !start.starts_with('.');
        let fits = name.starts_with(start) && !is_hidden;
        fits.then(|| if entry.path().is_dir() { name + "/" } else { name })
    };
    let entries = listing.into_iter().flatten().flatten();
    let mut matches: Vec<_> = entries.filter_map(name_of).collect();
    matches.sort();
    let agreed = match (matches.first(), matches.last()) {
        (Some(first), Some(last)) => {
            first.chars().zip(last.chars()).take_while(|(a, b)| a == b).map(|pair| pair.0).collect()
        }
        _ => start.to_owned(),
    };
    Completion { extended: format!("{folder}{agreed}"), matches }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_file_loses_its_quotes_and_escapes() {
        for typed in
            ["'my puzzle.sdk'", "\"my puzzle.sdk\" ", "my puzzle.sdk", "file://my%20puzzle.sdk"]
        {
            assert_eq!(path_typed(typed), Path::new("my puzzle.sdk"));
        }
        #[cfg(unix)]
        for typed in [r"Sam\'s\ \(1\).sdk ", r"'Sam'\''s (1).sdk'"] {
            assert_eq!(path_typed(typed), Path::new("Sam's (1).sdk"));
        }
        assert_eq!(path_typed("'tis.sdk"), Path::new("'tis.sdk"));
    }

    #[test]
    fn completion_goes_as_far_as_the_matches_agree() {
        let home = tempfile::tempdir().unwrap();
        let at = |name: &str| format!("{}/{name}", home.path().display());
        for name in ["daily-1.txt", "daily-2.txt", ".daily"] {
            fs::write(at(name), "").unwrap();
        }
        fs::create_dir(at("books")).unwrap();
        assert_eq!(complete(&at("d")).extended, at("daily-"));
        assert_eq!(complete(&at("b")).extended, at("books/"));
        assert_eq!(complete(&at("")).matches, ["books/", "daily-1.txt", "daily-2.txt"]);
        assert_eq!(complete(&at("z")), Completion { extended: at("z"), matches: Vec::new() });
    }
}
