//! A puzzle of one long line, such as a link, that a mail program or a terminal has broken up.

use crate::format::read::entry::{Found, Wanted, at};
use crate::format::read::lines::LONGEST_LINE;
use crate::format::read::named::{self, iss};
use crate::format::read::{heading, loose};

/// No program wraps at fewer columns, and a shorter line may be a row of a grid.
const NARROWEST: usize = 30;

pub struct Wrapped {
    line: usize,
    first: String,
    /// What the first line gives by itself.
    alone: Found,
    rest: Vec<String>,
    joined: String,
}

/// What a line gives by itself.
fn read_alone(number: usize, line: &str, wanted: Wanted) -> Found {
    let parsed = iss::is_own(line, wanted).then(|| iss::read(&iss::bare(line)));
    let parsed = parsed.or_else(|| named::one_line(line, wanted));
    parsed.map_or_else(|| loose::read_line(number, line, wanted), |parsed| at(number, parsed))
}

/// Whether a line is a puzzle by itself, and so no piece of a longer one.
pub fn is_puzzle(line: &str, wanted: Wanted) -> bool {
    let is_sound = || read_alone(0, line, wanted).is_ok_and(|it| it.puzzle.first_clash().is_none());
    line.len() >= 16 && (named::one_line(line, wanted).is_some() || is_sound())
}

impl Wrapped {
    /// A line that can be read may go on too, if it is an ISS link or has the length of an 8×8 grid.
    pub fn may_start(line: &str, alone: &Found) -> bool {
        line.len() >= NARROWEST && (alone.is_err() || iss::is_link(line) || line.len() == 64)
    }

    pub fn new(number: usize, line: &str, alone: Found) -> Self {
        let first = line.trim().to_owned();
        Self { joined: first.clone(), line: number, first, alone, rest: Vec::new() }
    }

    /// Whether its first line is a link that can be read, though more of it may follow.
    pub fn is_open_link(&self) -> bool {
        self.alone.is_ok() && iss::is_link(&self.first)
    }

    /// Takes the line if it could be the next piece, and says whether it could.
    pub fn take(&mut self, line: &str, wanted: Wanted) -> bool {
        let (line, width) = (line.trim(), self.first.len());
        // A Star Battle has a space before its marks, which is lost at the end of a line.
        let is_piece = (1..=width + 1).contains(&line.len())
            && self.rest.last().is_none_or(|last| last.len() + 1 >= width)
            && width * self.rest.len() < LONGEST_LINE
            && !line.contains('#')
            && line.split_once(' ').is_none_or(|it| it.1.bytes().all(|it| b"./Qx".contains(&it)))
            && !line.starts_with("```")
            && named::one_line(line, wanted).is_none()
            && self.goes_on_with(line, wanted);
        if is_piece {
            self.rest.push(line.into());
            self.joined += line;
        }
        is_piece
    }

    fn goes_on_with(&self, line: &str, wanted: Wanted) -> bool {
        if iss::is_link(&self.first) {
            return iss::goes_on(line, || iss::is_whole(&self.first, &self.joined))
                && (line.contains('~') || !is_puzzle(line, wanted));
        }
        let reads = |text: &str| read_alone(0, text, wanted).is_ok();
        let may_be_whole = line.len() >= self.first.len() && (1..4).contains(&self.rest.len());
        !(may_be_whole && reads(&self.joined) || line.len() >= 16 && reads(line))
    }

    /// The puzzle, and the lines that turned out to be no part of it.
    pub fn finish(self, wanted: Wanted) -> (Found, Vec<(usize, String)>) {
        let (line, Some(last)) = (self.line, self.rest.last()) else {
            return (self.alone, Vec::new());
        };
        let is_named = named::one_line(&self.first, wanted).is_some();
        let lines = format!("lines {line} to {}", line + self.rest.len());
        let may_be_number = !is_named && last.len() < 4 && last.parse::<u16>().is_ok();
        let doubt = "are one puzzle, or a damaged one and a number: if one, join them";
        let found = match read_alone(line, &self.joined, wanted) {
            Ok(_) if may_be_number => at(line, Err(format!("{lines} {doubt}"))),
            Ok(entry) => Ok(entry.noting([format!("read {lines} as one")])),
            // Only bare cells could be a list of damaged puzzles, each of which keeps its row.
            error if is_named && (self.rest.len() > 1 || heading::may_be_puzzle(last)) => error,
            Err(_) => return (self.alone, (line + 1..).zip(self.rest).collect()),
        };
        (found, Vec::new())
    }
}
