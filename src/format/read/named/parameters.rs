//! Blocked queens as constraint solvers take them, with rows and columns from 1:
//!
//! - Essence: `letting n = 8`, `letting blocks = [[1, 5], …]`
//! - MiniZinc: `n = 8; blocks = [| 1, 5 | … |];`
//! - ASP: `#const n = 8.` or `num(1). … num(8).`, and `block(1, 5).`
//!
//! The queens of a board to be completed are listed as `init`, with rows and columns from 0.

use crate::format::read::cells::{is_number, queens};
use crate::format::read::entry::{Entry, Found, Parsed, Wanted, at};
use crate::format::read::heading;
use crate::format::read::sequel::Form;
use crate::format::text::quoted;
use crate::puzzle::{Cell, Mark, Puzzle, Queens};

const SIZE_NAMES: &[&str] = &["n", "size", "num", "row", "col", "dim", "board_size"];
/// Words of the languages, and counts that say nothing new.
const IGNORED: &[&str] = &[
    "given_queens",
    "letting",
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

#[derive(Default)]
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

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Name {
    Blocks,
    Queens,
    Size,
    #[default]
    Nothing,
}

fn name(word: &str) -> Option<Name> {
    let lists = [
        (SIZE_NAMES, Name::Size),
        (&["block", "blocks", "blocked"], Name::Blocks),
        (&["init"], Name::Queens),
        (IGNORED, Name::Nothing),
    ];
    let has_word = |list: &[&str]| list.iter().any(|it| it.eq_ignore_ascii_case(word));
    lists.into_iter().find(|it| has_word(it.0)).map(|it| it.1)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c)).filter(|word| !word.is_empty())
}

/// Whether `line` starts a statement. Once there `has_begun` to be a board, any list of pairs does.
fn is_statement(line: &str, has_begun: bool) -> bool {
    let (line, first) = (line.trim(), words(line).next().unwrap_or_default());
    let is_given =
        line.strip_prefix(first).is_some_and(|rest| rest.trim_start().starts_with(['=', '(']));
    let has_value =
        || line.contains(|c: char| c.is_ascii_digit() || c == '[') || line.ends_with('=');
    let is_pair = |pair: &str| words(pair).take_while(|it| is_number(it)).count() == 2;
    line.starts_with("letting ")
        || line.starts_with("#const ")
        || is_given && name(first).is_some() && has_value()
        || is_given && has_begun && line.split('[').nth(2).is_some_and(is_pair)
}

impl Parameters {
    pub fn opened_by(number: usize, line: &str, has_begun: bool, wanted: Wanted) -> Option<Self> {
        // A sudoku may be given with `n = 9` too, but never with a list of blocks.
        ((!wanted.is_sudoku() || line.contains("blocks")) && is_statement(line, has_begun)).then(
            || {
                let mut parameters = Self { line: number, ..Self::default() };
                parameters.add(line);
                parameters
            },
        )
    }

    /// Whether the last statement goes on.
    fn is_open(&self) -> bool {
        self.depth > 0 || self.awaits_value
    }

    pub fn form(&self) -> Form {
        let is_size = self.squares.iter().all(Vec::is_empty) && self.problem.is_none();
        if is_size && !self.is_open() { Form::Size } else { Form::Parameters }
    }

    pub fn has_size(&self) -> bool {
        self.size.is_some()
    }

    /// Takes the line if it is about this board, and says whether it is.
    pub fn take(&mut self, line: &str) -> bool {
        let sets_size =
            || !line.contains('(') && words(line).any(|it| name(it) == Some(Name::Size));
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
            let number = is_number(word).then(|| word.parse().unwrap_or(usize::MAX));
            match (number, self.naming, number.map_or_else(|| name(word), |_| None)) {
                (Some(number), Name::Size, _) => self.size = self.size.max(Some(number)),
                (Some(_), Name::Nothing, _) => {}
                (Some(number), list, _) if self.squares[list as usize].len() < MOST_NUMBERS => {
                    self.squares[list as usize].push(number)
                }
                (Some(_), ..) => self.problem = Some("there are more blocks than squares".into()),
                (None, _, Some(name)) => self.naming = name,
                (None, _, None) => {
                    let problem = format!(
                        "expected the parameters n, blocks and init, found {}",
                        quoted(word)
                    );
                    self.problem.get_or_insert(problem);
                }
            }
        }
    }

    /// The board, or with no size of its own, `above` with these marks too.
    pub fn read(self, above: Option<Entry>, wanted: Wanted) -> Found {
        let line = above.as_ref().map_or(self.line, |entry| entry.line);
        at(
            line,
            match wanted.is_sudoku() {
                true => {
                    Err("expected a sudoku puzzle, found the blocked squares of a queens board"
                        .into())
                }
                false => self.board(above),
            },
        )
    }

    fn board(self, above: Option<Entry>) -> Parsed {
        if self.is_open() {
            return Err("expected the list of blocks to close, but it is cut short".into());
        }
        self.problem.map_or(Ok(()), Err)?;
        let mut entry = self
            .size
            .map(queens::sized)
            .or(above.map(Ok))
            .ok_or("expected the size, as in letting n = 8")??;
        let size = entry.puzzle.size();
        let lists =
            self.squares.iter().zip([(Mark::Blocked, "block", 1), (Mark::Queen, "queen", 0)]);
        for (pair, (mark, noun, base)) in
            lists.flat_map(|(list, kind)| list.chunks(2).map(move |pair| (pair, kind)))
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
