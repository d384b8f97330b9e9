//! A puzzle of one long line, such as a link, that a mail program or a terminal has broken up.

use super::entry::{Found, Wanted};
use super::lines::LONGEST_LINE;
use super::named::{self, iss};
use super::{ReadError, heading, read_text};

/// Nothing wraps at less, and the rows of a grid may be nearly as long.
const NARROWEST: usize = 30;

pub struct Wrapped {
    /// The first line, and what it is alone.
    first: (usize, String),
    alone: Found,
    rest: Vec<String>,
    joined: String,
}

/// Whether a line is a puzzle by itself, and so no piece of a longer one.
pub fn is_puzzle(line: &str, wanted: Wanted) -> bool {
    let is_sound = |found: &Found| found.as_ref().is_ok_and(|it| it.puzzle.first_clash().is_none());
    line.len() >= 16
        && (named::one_line(line, wanted).is_some() || is_sound(&read_text(line, 0, wanted)[0]))
}

impl Wrapped {
    /// ISS notation can be read wherever it is cut, and so can cells that are cut at a square number.
    pub fn may_start(line: &str, alone: &Found) -> bool {
        line.len() >= NARROWEST && (alone.is_err() || iss::is_link(line) || line.len() == 64)
    }

    pub fn new(number: usize, line: &str, alone: Found) -> Self {
        let first = line.trim().to_owned();
        Self { joined: first.clone(), first: (number, first), alone, rest: Vec::new() }
    }

    /// Whether its first line is a link that can be read, though more of it may follow.
    pub fn is_open_link(&self) -> bool {
        self.alone.is_ok() && iss::is_link(&self.first.1)
    }

    /// Takes the line if it could be the next piece, and says whether it could.
    pub fn take(&mut self, line: &str, wanted: Wanted) -> bool {
        let (line, width) = (line.trim(), self.first.1.len());
        // A Star Battle has a space before its marks, which is lost at the end of a line.
        let is_piece = (1..=width + 1).contains(&line.len())
            && self.rest.last().is_none_or(|last| last.len() + 1 >= width)
            && width * self.rest.len() < LONGEST_LINE
            && !line.contains('#')
            && line.split_once(' ').is_none_or(|it| it.1.bytes().all(|it| b"./Qx".contains(&it)))
            && !line.starts_with("```")
            && named::one_line(line, wanted).is_none()
            && match iss::is_link(&self.first.1) {
                true => {
                    iss::goes_on(line, || iss::is_whole(&self.first.1, &self.joined))
                        && (line.contains('~') || !is_puzzle(line, wanted))
                }
                false => {
                    let reads = |text: &str| read_text(text, 0, wanted)[0].is_ok();
                    let is_whole = line.len() >= width
                        && (1..4).contains(&self.rest.len())
                        && reads(&self.joined);
                    !is_whole && (line.len() < 16 || !reads(line))
                }
            };
        if is_piece {
            self.rest.push(line.into());
            self.joined += line;
        }
        is_piece
    }

    /// The puzzle, and the lines that turned out to be no part of it.
    pub fn finish(self, wanted: Wanted) -> (Found, Vec<(usize, String)>) {
        let (line, Some(last)) = (self.first.0, self.rest.last()) else {
            return (self.alone, Vec::new());
        };
        let is_named = named::one_line(&self.first.1, wanted).is_some();
        let lines = format!("lines {line} to {}", line + self.rest.len());
        let found = match read_text(&self.joined, line, wanted).swap_remove(0) {
            Ok(_) if !is_named && last.len() < 4 && last.parse::<u16>().is_ok() => {
                Err(ReadError::at(
                    line,
                    format!(
                        "{lines} are one puzzle, or a damaged one and a number: if one, join them"
                    ),
                ))
            }
            Ok(entry) => Ok(entry.noting([format!("read {lines} as one")])),
            // Only bare cells could be a list of damaged puzzles, each of which keeps its row.
            Err(error) if is_named && (self.rest.len() > 1 || heading::may_be_puzzle(last)) => {
                Err(error)
            }
            Err(_) => return (self.alone, (line + 1..).zip(self.rest).collect()),
        };
        (found, Vec::new())
    }
}
