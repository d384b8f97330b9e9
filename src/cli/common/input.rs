//! Opening an INPUT argument.

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read};
use std::path::Path;

use crate::advice::scan::{Scan, scan};
use crate::budget::Budget;
use crate::cli::outcome::{Failure, tell, usage};
use crate::format::{self, ReadOptions, printable};
use crate::puzzle::Kind;
use crate::vision::{self, Picture, PictureError};

/// A file, standard input, or the text of an argument.
pub struct Input {
    /// What messages call it, safe to print.
    pub name: String,
    /// Its size in bytes. A pipe has none, and reading from one may wait.
    pub length: Option<u64>,
    /// Whether it is a picture in which a player's entries could not be told from the clues.
    pub is_split_unsure: bool,
    bytes: BufReader<Box<dyn Read + Send>>,
}

impl Input {
    /// Opens a file, the puzzle's text or a queens size. `-` is standard input, and so is no
    /// argument, unless that would leave the user waiting at a terminal.
    pub fn open(argument: Option<&OsStr>, kind: Kind) -> Result<Self, Failure> {
        let argument = match argument {
            None if io::stdin().is_terminal() => return Err(nothing_given(kind)),
            Some(argument) if argument != "-" => argument,
            _ => return Self::of_file("-".as_ref()),
        };
        let text = argument.to_string_lossy();
        let is_size = kind == Kind::Queens && text.bytes().all(|byte| byte.is_ascii_digit());
        // Windows takes any row of dots for the current folder.
        let is_blank = text.len() > 2 && text.bytes().all(|byte| byte == b'.');
        if is_size || (is_blank || !Path::new(argument).exists()) && is_puzzle_text(&text, kind) {
            let bytes = text.into_owned().into_bytes();
            return Ok(Self::new("the argument", Some(bytes.len() as u64), Cursor::new(bytes)));
        }
        Self::of_file(argument)
    }

    /// A file, or standard input for `-`.
    pub fn of_file(argument: &OsStr) -> Result<Self, Failure> {
        if argument == "-" {
            return Ok(Self::new("standard input", None, io::stdin()));
        }
        let path = Path::new(argument);
        let name = printable(&path.to_string_lossy());
        if path.is_dir() {
            return Err(usage!("{name}: expected a file, found a folder (a directory)"));
        }
        let file = File::open(path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => usage!("{name}: no such file"),
            _ => usage!("{name}: cannot open the file: {error}"),
        })?;
        let length = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        Ok(Self::new(&name, length, file))
    }

    fn new(name: &str, length: Option<u64>, bytes: impl Read + Send + 'static) -> Self {
        Self {
            name: name.into(),
            length,
            is_split_unsure: false,
            bytes: BufReader::new(Box::new(bytes)),
        }
    }

    /// Its grids, if it is a picture. Text is left unread.
    pub fn scan(
        &mut self,
        kind: Kind,
        options: ReadOptions,
    ) -> Result<Option<Vec<Result<Scan, PictureError>>>, Failure> {
        let Some(sort) = self.bytes.fill_buf().ok().and_then(vision::sort_of) else {
            return Ok(None);
        };
        let is_too_long = self.length > Some(vision::MOST_BYTES);
        sort.and(if is_too_long { Err(PictureError::TooLarge) } else { Ok(()) })
            .map_err(|error| self.blame(error))?;
        let mut bytes = Vec::new();
        (&mut self.bytes)
            .take(vision::MOST_BYTES + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| self.blame(error))?;
        match &scan(Picture::File(&bytes), &[kind], options, &Budget::unlimited())[..] {
            [Err(error)] => Err(self.blame(error)),
            scans => Ok(Some(scans.into())),
        }
    }

    /// A picture becomes a line of JSON for each of its grids.
    pub fn into_text(mut self, kind: Kind, options: ReadOptions) -> Result<Self, Failure> {
        let Some(scans) = self.scan(kind, options)? else { return Ok(self) };
        let (mut text, mut is_split_unsure) = (String::new(), false);
        for (number, scan) in (1..).zip(&scans) {
            let name = if scans.len() > 1 {
                format!("{}: grid {number}", self.name)
            } else {
                self.name.clone()
            };
            match scan.as_ref().and_then(|it| it.refusal.as_ref().map_or(Ok(it), Err)) {
                Ok(scan @ Scan { entry, .. }) => {
                    entry
                        .note
                        .iter()
                        .chain(&scan.warning())
                        .for_each(|note| tell(format_args!("{name}: {note}")));
                    text += &format::write_game(
                        &entry.puzzle,
                        &entry.caption(),
                        &entry.progress.clone().unwrap_or_default(),
                    );
                    is_split_unsure |= scan.is_split_unsure;
                }
                Err(error) if scans.len() == 1 => return Err(self.blame(error)),
                // It keeps its row, as a puzzle that cannot be read.
                Err(error) => {
                    tell(format_args!("{name}: {error}"));
                    text += "{\"grid\":null}\n";
                }
            }
        }
        Ok(Self {
            is_split_unsure,
            ..Self::new(&self.name, Some(text.len() as u64), Cursor::new(text))
        })
    }

    /// A mistake in this input, as a failure that names it.
    pub fn blame(&self, problem: impl Display) -> Failure {
        usage!("{}: {problem}", self.name)
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.bytes.read(buffer)?;
        // The reader takes a short read for a pause, and a file never pauses.
        Ok(length
            + if self.length.is_some() { self.bytes.read(&mut buffer[length..])? } else { 0 })
    }
}

fn nothing_given(kind: Kind) -> Failure {
    let size = if kind == Kind::Queens { "a size, " } else { "" };
    usage!("no input: give {size}a file or the puzzle's text, or pipe it in (- reads the keyboard)")
}

/// Whether an argument that names no file was meant as a puzzle, however mistyped.
fn is_puzzle_text(text: &str, kind: Kind) -> bool {
    let reads = || {
        format::read(text.as_bytes(), kind, ReadOptions::default())
            .all(|read| read.is_ok_and(|entry| entry.note.is_none()))
    };
    text.contains(['\n', '[', '{'])
        || text.contains("://")
        || text.starts_with('.') && text.contains('~') && !text.contains('/')
        || text.len() > 255
        || !is_like_a_path(text, kind)
        || reads()
}

fn is_like_a_path(text: &str, kind: Kind) -> bool {
    let is_word = |part: &str| {
        part.len() >= 2
            && part.starts_with(|c: char| c.is_ascii_alphabetic())
            && !part.chars().all(|c| "Qx".contains(c))
    };
    let has_extension = text.rsplit_once('.').is_some_and(|(stem, extension)| {
        is_word(extension)
            && extension.chars().all(|c| c.is_ascii_alphanumeric())
            && stem.ends_with(char::is_alphanumeric)
            && stem.matches('.').count() < 4
    });
    let letters = text.chars().filter(|c| c.is_alphabetic() && !"QxX".contains(*c)).count();
    match kind {
        _ if has_extension => true,
        _ if letters == 0 => false,
        Kind::Sudoku if text.contains(['/', '\\']) => letters * 8 > text.len(),
        Kind::Sudoku => !text.contains(':') && letters * 4 > text.len() && text.len() < 60,
        Kind::Queens => {
            let rows = text.split(['/', '|', ' ']).map(str::len);
            let (shortest, longest) = (rows.clone().min(), rows.clone().max());
            let is_even = shortest.zip(longest).is_some_and(|(min, max)| min > 0 && max - min <= 2);
            let has_runs = text.as_bytes().windows(2).any(|pair| pair[0] == pair[1]);
            !(rows.count() > 1 && is_even && has_runs || text.contains('='))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mistyped_paths_are_told_from_mistyped_puzzles() {
        let paths =
            ["puzzles.txt", "top95", "/no/such/file", "./x.sdk", "2024/0001.txt", "a/b", "in/q1"];
        for path in paths {
            assert!(!is_puzzle_text(path, Kind::Sudoku), "{path}");
            assert!(!is_puzzle_text(path, Kind::Queens), "{path}");
        }
        for text in ["123", "1.D....4.A58.....E.........C...G.2.76.GB", "3x3:a7b4e", ""] {
            assert!(is_puzzle_text(text, Kind::Sudoku), "{text}");
        }
        for text in ["AAB/AB/CCC", "Q../.x", "aabb/aabb/ccdd", "2 4 1 9", "..../.xx"] {
            assert!(is_puzzle_text(text, Kind::Queens), "{text}");
        }
    }
}
