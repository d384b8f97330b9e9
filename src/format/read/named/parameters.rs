//! Blocked queens as constraint solvers take them, with rows and columns from 1:
//!
//! - Essence: `letting n = 8`, `letting blocks = [[1, 5], …]`
//! - MiniZinc: `n = 8; blocks = [| 1, 5 | … |];`
//! - ASP: `#const n = 8.` or `num(1). … num(8).`, and `block(1, 5).`
//!
//! The queens of a board to be completed are listed as `init`, with rows and columns from 0.

use crate::format::read::cells::queens;
use crate::format::read::entry::{Entry, Found, Parsed, Wanted, at};
use crate::format::read::heading;
use crate::format::text::{expected, is_among, is_number};
use crate::puzzle::{Cell, Mark, Puzzle, Queens};

const NAMES: &str = "the parameters n, blocks and init";
/// Enough for a row and a column of every square, twice over. A longer list is refused.
const MOST_NUMBERS: usize = 4 * Queens::MAX_SIZE * Queens::MAX_SIZE;

#[derive(Default)]
pub struct Parameters {
    line: usize,
    size: Option<usize>,
    /// Rows and columns in turn, of the blocks and of the queens.
    squares: [Vec<usize>; 2],
    /// What the numbers that come next are.
    subject: Subject,
    /// How many brackets are open.
    depth: usize,
    awaits_value: bool,
    problem: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Subject {
    Blocks,
    Queens,
    Size,
    #[default]
    Nothing,
}

fn subject(word: &str) -> Option<Subject> {
    // Words of the languages, and counts that say nothing new.
    const IGNORED: &str = "letting const int language essence given_queens m nblocks num_blocks";

    match &*word.to_ascii_lowercase() {
        "n" | "size" | "num" | "row" | "col" | "dim" | "board_size" => Some(Subject::Size),
        "block" | "blocks" | "blocked" => Some(Subject::Blocks),
        "init" => Some(Subject::Queens),
        _ => is_among(word, IGNORED).then_some(Subject::Nothing),
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c)).filter(|word| !word.is_empty())
}

/// Whether `line` starts a statement. Once a board `has_begun`, a list of pairs of any name does.
fn is_statement(line: &str, has_begun: bool) -> bool {
    let (line, first) = (line.trim(), words(line).next().unwrap_or_default());
    let is_given =
        line.strip_prefix(first).is_some_and(|rest| rest.trim_start().starts_with(['=', '(']));
    let has_value =
        || line.contains(|c: char| c.is_ascii_digit() || c == '[') || line.ends_with('=');
    let is_pair = |pair: &str| words(pair).take_while(|it| is_number(it)).count() == 2;
    line.starts_with("letting ")
        || line.starts_with("#const ")
        || is_given && subject(first).is_some() && has_value()
        || is_given && has_begun && line.split('[').nth(2).is_some_and(is_pair)
}

impl Parameters {
    /// A sudoku may be given with `n = 9` too, but never with a list of blocks.
    pub fn start_on(line: &str, has_begun: bool, wanted: Wanted) -> bool {
        (!wanted.is_sudoku() || line.contains("blocks")) && is_statement(line, has_begun)
    }

    pub fn new(number: usize, line: &str) -> Self {
        let mut parameters = Self { line: number, ..Self::default() };
        parameters.add(line);
        parameters
    }

    /// Whether the last statement goes on.
    fn is_open(&self) -> bool {
        self.depth > 0 || self.awaits_value
    }

    pub fn is_only_size(&self) -> bool {
        self.squares.iter().all(Vec::is_empty) && self.problem.is_none() && !self.is_open()
    }

    pub fn has_size(&self) -> bool {
        self.size.is_some()
    }

    /// Takes the line if it is about this board, and says whether it is.
    pub fn take(&mut self, line: &str) -> bool {
        let sets_size =
            || !line.contains('(') && words(line).any(|it| subject(it) == Some(Subject::Size));
        let is_own =
            self.is_open() || is_statement(line, true) && !(self.has_size() && sets_size());
        if is_own {
            self.add(line);
        }
        is_own || line.trim().is_empty() || !self.has_size() && heading::comment(line).is_some()
    }

    fn add(&mut self, line: &str) {
        let line = line.split(['$', '%']).next().unwrap_or_default();
        // The bounds of a matrix are no part of its values.
        let calls = [("int(", ')'), ("array2d(", '[')].into_iter().filter(|_| line.contains('('));
        let line =
            calls.fold(line.to_owned(), |line, (start, end)| without_call(&line, start, end));
        let (opened, closed) = (line.matches(['[', '{']).count(), line.matches([']', '}']).count());
        self.depth = (self.depth + opened).saturating_sub(closed);
        self.awaits_value = line.trim_end().ends_with('=') || line.trim_end().ends_with(" be");
        for word in words(&line).filter(|&word| word != "be") {
            match (is_number(word).then(|| word.parse().unwrap_or(usize::MAX)), self.subject) {
                (None, _) => match subject(word) {
                    Some(subject) => self.subject = subject,
                    None if self.problem.is_some() => {}
                    None => self.problem = Some(expected(NAMES, word)),
                },
                (number, Subject::Size) => self.size = self.size.max(number),
                (_, Subject::Nothing) => {}
                (number, list) if self.squares[list as usize].len() < MOST_NUMBERS => {
                    self.squares[list as usize].extend(number)
                }
                _ => self.problem = Some("there are more blocks than squares".into()),
            }
        }
    }

    /// The board, or with no size of its own, `above` with these marks too.
    pub fn read(self, above: Option<Entry>, wanted: Wanted) -> Found {
        at(above.as_ref().map_or(self.line, |entry| entry.line), self.board(above, wanted))
    }

    fn board(self, above: Option<Entry>, wanted: Wanted) -> Parsed {
        if wanted.is_sudoku() {
            return Err(
                "expected a sudoku puzzle, found the blocked squares of a queens board".into()
            );
        }
        if self.is_open() {
            return Err("expected the list of blocks to close, but it is cut short".into());
        }
        self.problem.map_or(Ok(()), Err)?;
        let entry = self.size.map(queens::sized).or(above.map(Ok));
        let mut entry = entry.ok_or("expected the size, as in letting n = 8")??;
        if let Puzzle::Queens(board) = &mut entry.puzzle {
            set_marks(board, &self.squares[0], Mark::Blocked)?;
            set_marks(board, &self.squares[1], Mark::Queen)?;
        }
        Ok(entry)
    }
}

fn set_marks(board: &mut Queens, numbers: &[usize], mark: Mark) -> Result<(), String> {
    let (noun, first) = if mark == Mark::Queen { ("queen", 0) } else { ("block", 1) };
    let last = first + board.size() - 1;
    for pair in numbers.chunks(2) {
        let &[row, col] = pair else {
            return Err(format!(
                "expected a row and a column for each {noun}, found an odd number"
            ));
        };
        if !pair.iter().all(|number| (first..=last).contains(number)) {
            let found = format!("a {noun} at [{row}, {col}]");
            return Err(format!("expected rows and columns from {first} to {last}, found {found}"));
        }
        board.set_mark(Cell::new(row - first, col - first), mark);
    }
    Ok(())
}

/// `line` without what lies between each `start` and the `end` after it.
fn without_call(line: &str, start: &str, end: char) -> String {
    let mut pieces = line.split(start);
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |kept, piece| kept + piece.find(end).map_or("", |at| &piece[at..]))
}
