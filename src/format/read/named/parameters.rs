//! Blocked queens as constraint solvers take them, with rows and columns from 1:
//!
//! - Essence: `letting n = 8`, `letting blocks = [[1, 5], …]`
//! - MiniZinc: `n = 8; blocks = [| 1, 5 | … |];`
//! - ASP: `#const n = 8.` or `num(1). … num(8).`, and `block(1, 5).`
//!
//! The queens of a board to be completed are listed as `init`, with rows and columns from 0.

use crate::format::read::ReadError;
use crate::format::read::cells::{is_number, queens};
use crate::format::read::entry::{Entry, Item};
use crate::format::text::quoted;
use crate::puzzle::{Cell, Mark, Puzzle, Queens};

const SIZE_NAMES: [&str; 7] = ["n", "size", "num", "row", "col", "dim", "board_size"];
/// Words of the languages, and counts that say nothing new.
const IGNORED: [&str; 10] = [
    "given_queens",
    "letting",
    "be",
    "const",
    "int",
    "language",
    "essence",
    "m",
    "nblocks",
    "num_blocks",
];
/// Every square twice over. The rest of a longer list could add nothing.
const MOST_NUMBERS: usize = 4 * Queens::MAX_SIZE * Queens::MAX_SIZE;

pub struct Parameters {
    line: usize,
    size: Option<usize>,
    /// Rows and columns in turn, of the blocks and of the queens.
    squares: [Vec<usize>; 2],
    naming: Name,
    /// How many brackets are open.
    depth: usize,
    awaits_value: bool,
    problem: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Name {
    Blocks,
    Queens,
    Size,
    Nothing,
}

fn name(word: &str) -> Option<Name> {
    let word = word.to_ascii_lowercase();
    match word.as_str() {
        "block" | "blocks" | "blocked" => Some(Name::Blocks),
        "init" => Some(Name::Queens),
        word if SIZE_NAMES.contains(&word) => Some(Name::Size),
        word => IGNORED.contains(&word).then_some(Name::Nothing),
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c)).filter(|word| !word.is_empty())
}

impl Parameters {
    /// Whether `line` starts a statement. Once there `has_begun` to be a board, any list of pairs does.
    pub fn start(line: &str, has_begun: bool) -> bool {
        let line = line.trim_start();
        let Some(first) = words(line).next() else { return false };
        let is_given =
            line.strip_prefix(first).is_some_and(|rest| rest.trim_start().starts_with(['=', '(']));
        line.starts_with("letting ")
            || line.starts_with("#const ")
            || is_given
                && name(first).is_some()
                && line.contains(|c: char| c.is_ascii_digit() || c == '[')
                    | line.trim_end().ends_with('=')
            || is_given
                && has_begun
                && line
                    .split('[')
                    .nth(2)
                    .is_some_and(|pair| words(pair).take_while(|it| is_number(it)).count() == 2)
    }

    pub fn new(line: usize) -> Self {
        Self {
            line,
            size: None,
            squares: Default::default(),
            naming: Name::Nothing,
            depth: 0,
            awaits_value: false,
            problem: None,
        }
    }

    /// Whether the last statement goes on.
    pub fn is_open(&self) -> bool {
        self.depth > 0 || self.awaits_value
    }

    pub fn size(&self) -> Option<usize> {
        self.size
    }

    pub fn is_only_a_size(&self) -> bool {
        self.squares.iter().all(Vec::is_empty)
    }

    /// Whether `line` starts another board, by setting the size again.
    pub fn is_followed_by(&self, line: &str) -> bool {
        self.size.is_some()
            && !line.contains('(')
            && words(line).any(|word| name(word) == Some(Name::Size))
    }

    pub fn add(&mut self, line: &str) {
        let line = line.split(['$', '%']).next().unwrap_or_default();
        // The bounds of a matrix are no part of its values.
        let line = without_call(&without_call(line, "int(", ')'), "array2d(", '[');
        let (opened, closed) = (line.matches(['[', '{']).count(), line.matches([']', '}']).count());
        self.depth = (self.depth + opened).saturating_sub(closed);
        self.awaits_value = line.trim_end().ends_with('=') || line.trim_end().ends_with(" be");
        for word in words(&line) {
            match (is_number(word).then(|| word.parse().unwrap_or(usize::MAX)), self.naming) {
                (Some(number), Name::Size) => self.size = self.size.max(Some(number)),
                (Some(number), list @ (Name::Blocks | Name::Queens))
                    if self.squares[list as usize].len() < MOST_NUMBERS =>
                {
                    self.squares[list as usize].push(number)
                }
                (Some(_), Name::Blocks | Name::Queens) => {
                    self.problem = Some("there are more blocks than squares".into())
                }
                (Some(_), Name::Nothing) => {}
                (None, _) => match name(word) {
                    Some(_) if word == "be" => {}
                    Some(name) => self.naming = name,
                    None => {
                        let problem = format!(
                            "expected the parameters n, blocks and init, found {}",
                            quoted(word)
                        );
                        self.problem.get_or_insert(problem);
                    }
                },
            }
        }
    }

    pub fn finish(self) -> Item {
        let line = self.line;
        self.board()
            .map(|entry| Entry { line, ..entry })
            .map_err(|problem| ReadError::at(line, problem))
    }

    fn board(self) -> Result<Entry, String> {
        if self.is_open() {
            return Err("expected the list of blocks to close, but it is cut short".into());
        }
        self.problem.map_or(Ok(()), Err)?;
        let size = self.size.ok_or("expected the size, as in letting n = 8")?;
        let mut entry = queens::sized(size)?;
        let lists =
            self.squares.iter().zip([(Mark::Blocked, "block", 1), (Mark::Queen, "queen", 0)]);
        for (pair, (mark, noun, base)) in
            lists.flat_map(|(list, sort)| list.chunks(2).map(move |pair| (pair, sort)))
        {
            let (&[row, col], Puzzle::Queens(board)) = (pair, &mut entry.puzzle) else {
                return Err(format!(
                    "expected a row and a column for each {noun}, found an odd number"
                ));
            };
            if !pair.iter().all(|number| (base..size + base).contains(number)) {
                return Err(format!(
                    "expected rows and columns from {base} to {}, found a {noun} at [{row}, {col}]",
                    size + base - 1
                ));
            }
            board.set_mark(Cell::new(row - base, col - base), mark);
        }
        Ok(entry)
    }
}

/// `line` without what lies between each `start` and the `end` after it.
fn without_call(line: &str, start: &str, end: char) -> String {
    let mut pieces = line.split(start);
    let first = pieces.next().unwrap_or_default();
    std::iter::once(first)
        .chain(pieces.map(|piece| piece.find(end).map_or("", |at| &piece[at..])))
        .collect()
}
