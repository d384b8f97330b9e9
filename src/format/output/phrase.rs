//! The words between two brackets, or on a line outside any, and the rows that they make.

use std::ops::Range;

use super::symbols::{self, QUEEN, Sense, Symbol};
use crate::format::text::has_digit;
use crate::puzzle::{Kind, Puzzle};
use crate::random::scramble;

/// A number beside a word that starts with one of these is a measure, whatever its digits.
const MEASURES: &str = "time took elaps sec ms ns step call node count total iter tri";
/// A square beside such a word, or one that ends in "ing", is a step of the search.
const STEPS: [&str; 7] = ["try", "placed", "remove", "removed", "backtrack", "conflict", "undo"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    /// A word for each cell.
    Cells,
    /// One word for all the cells.
    Word,
    /// One or two numbers, which may be a queen's square.
    Numbers,
    ChessSquare,
    /// As many unknown words or letters as a row has cells.
    Words,
    /// It may hold a board, in a notation that is not known.
    Unread,
}

/// What the prose says about the numbers beside it.
#[derive(Clone, Copy, Default)]
pub struct ProseCues {
    /// A hash of the words that have no digits, or 0.
    pub heading: u64,
    pub is_step: bool,
    is_measure: bool,
    names_column: bool,
}

struct Word {
    symbols: Range<usize>,
    sense: Sense,
    /// Whether prose or a colon parts it from the word before.
    starts_run: bool,
}

#[derive(Default)]
pub struct Phrase {
    pub symbols: Vec<Symbol>,
    words: Vec<Word>,
    /// How many words it has, prose included, and how many bytes the last has.
    length: usize,
    letters: usize,
    pub has_prose: bool,
    pub topic: ProseCues,
    /// Whether the next word starts a run.
    pub is_parted: bool,
}

/// Rows of one kind and width, one after the other.
pub struct RowBatch {
    pub kind: RowKind,
    pub symbols: Vec<Symbol>,
    pub width: usize,
    pub is_guess: bool,
}

impl RowBatch {
    fn row(kind: RowKind, symbols: &[Symbol]) -> Self {
        Self { kind, symbols: symbols.into(), width: symbols.len(), is_guess: false }
    }

    pub fn unread() -> Self {
        Self::row(RowKind::Unread, &[])
    }
}

impl Phrase {
    pub fn add(&mut self, text: &str, puzzle: &Puzzle, is_in_list: bool) {
        let start = self.symbols.len();
        (self.length, self.letters) = (self.length + 1, text.len());
        match symbols::read(text, puzzle, is_in_list, &mut self.symbols) {
            Sense::Prose => self.add_prose(text),
            sense => self.end_word(start, sense),
        }
    }

    pub fn add_cell(&mut self, symbol: Symbol) {
        self.symbols.push(symbol);
        self.end_word(self.symbols.len() - 1, Sense::Cells);
    }

    fn end_word(&mut self, start: usize, sense: Sense) {
        let starts_run = std::mem::take(&mut self.is_parted);
        self.words.push(Word { symbols: start..self.symbols.len(), sense, starts_run });
    }

    fn add_prose(&mut self, text: &str) {
        (self.has_prose, self.is_parted) = (true, true);
        let (word, topic) = (text.trim_end_matches('.').to_ascii_lowercase(), &mut self.topic);
        if !has_digit(&word) {
            let mix = |hash: u64, byte| hash.rotate_left(7) ^ u64::from(byte);
            topic.heading = scramble(word.bytes().fold(topic.heading, mix));
        }
        topic.is_step |= word.ends_with("ing") || STEPS.contains(&word.as_str());
        topic.is_measure |=
            MEASURES.split(' ').any(|it| word.starts_with(it)) || word == "backtracks";
        topic.names_column |= word.starts_with("col") || word == "queen";
    }

    /// A cell may have a name before its bracket, as in `np.int64(3)`.
    pub fn forget_name(&mut self) {
        self.is_parted = false;
        (self.has_prose, self.topic) = Default::default();
    }

    /// Whether its symbols make a ruled line, and no row of empty squares.
    pub fn is_ruling(&self, size: usize) -> bool {
        let is_drawn = |it: &Symbol| it.is_ornament() || *it == Symbol::Mark('.');
        let has_corners = self.symbols.starts_with(&[Symbol::Mark('+'), Symbol::Mark('-')]);
        let is_even = self.symbols.iter().all(|it| *it == self.symbols[0]);
        let could_be_cells =
            self.symbols.len() == size || self.symbols.len() == size * size && !is_even;
        self.symbols.iter().all(is_drawn)
            && self.symbols.iter().any(|it| it.is_ornament())
            && (has_corners || !could_be_cells)
    }

    /// `depth` counts the brackets around it. It `is_whole` if no list stands beside it.
    pub fn rows(&self, puzzle: &Puzzle, depth: usize, is_whole: bool) -> Vec<RowBatch> {
        let squares = self.words.iter().filter(|word| word.sense != Sense::Cells);
        if let Some(first) = squares.clone().next() {
            let is_chess = first.sense == Sense::ChessSquare;
            let kind = if is_chess { RowKind::ChessSquare } else { RowKind::Numbers };
            let symbols = squares.flat_map(|word| self.of(word)).copied().collect();
            return vec![RowBatch { kind, symbols, width: 2, is_guess: false }];
        }
        let mut found = Vec::new();
        for run in self.words.chunk_by(|_, next| !next.starts_run) {
            let is_alone = is_whole && !self.has_prose && run.len() == self.words.len();
            found.extend(self.read_run(run, puzzle, is_alone.then_some(depth)));
        }
        if found.is_empty() {
            found.extend(self.numbers(puzzle, is_whole));
        }
        found
    }

    fn of(&self, word: &Word) -> &[Symbol] {
        &self.symbols[word.symbols.clone()]
    }

    /// `alone` is the run's depth, if nothing stands beside it.
    fn read_run(&self, run: &[Word], puzzle: &Puzzle, alone: Option<usize>) -> Vec<RowBatch> {
        let (size, is_queens) = (puzzle.size(), puzzle.kind() == Kind::Queens);
        let all = &self.symbols[run[0].symbols.start..run[run.len() - 1].symbols.end];
        let (length, are_numbers) = (all.len(), all.iter().all(|it| it.number().is_some()));
        let is_figure = run.len() == 1 && are_numbers && (1 < length && length < 25);
        if is_figure && (self.topic.is_measure || length != size && length != size * size) {
            return Vec::new();
        }
        let is_row = |word: &&Word| match self.of(word) {
            [_] => false,
            cells if cells.contains(&QUEEN) => cells.len() + 1 >= size && cells.len() > size / 2,
            cells if cells.iter().all(|it| it.is_ornament()) => cells.len() == size,
            cells => cells.len() >= size && (alone.is_some() || cells.len() % size == 0),
        };
        let rows = run.iter().filter(is_row);
        let count = rows.clone().count();
        if count > 0 && run.len() <= 2 * count + 1 {
            // The other words are labels.
            return rows.map(|word| cut(RowKind::Word, self.of(word), puzzle)).collect();
        }
        let is_ornate = run.iter().any(|it| it.symbols.len() > 1 && self.of(it)[0].is_ornament());
        let counts_rows = || {
            let rows = all.iter().step_by(2).map(|it| it.number());
            rows.zip(i16::from(all[0].number() == Some(1))..).all(|(row, count)| row == Some(count))
        };
        let is_several = length > size && length % size == 0 && size > 2;
        let is_listed_vector = is_queens && are_numbers && alone > Some(1) && length != size * size;
        if is_queens && is_several && length == 2 * size && counts_rows() {
            // These are pairs, which `numbers` reads.
            Vec::new()
        } else if is_several && !is_listed_vector && (alone.is_some() || !is_ornate) {
            vec![cut(RowKind::Cells, all, puzzle)]
        } else {
            Vec::from_iter(
                is_one_row(all, puzzle, alone, is_ornate)
                    .then(|| RowBatch::row(RowKind::Cells, all)),
            )
        }
    }

    /// The numbers of a phrase that has no row: the squares of one queen or of all, or a remark.
    fn numbers(&self, puzzle: &Puzzle, is_whole: bool) -> Option<RowBatch> {
        let (size, is_queens) = (puzzle.size(), puzzle.kind() == Kind::Queens);
        let is_wanted =
            |it: &Symbol| it.number().is_some_and(|it| !self.has_prose || it <= size as i16);
        let singles = self.words.iter().filter(|word| word.symbols.len() == 1);
        let numbers: Vec<_> = singles.map(|word| self.of(word)[0]).filter(is_wanted).collect();
        let is_guess = self.has_prose && !self.topic.names_column;
        let is_wordy =
            self.has_prose && (self.length == size || self.length == 1 && self.letters == size);
        let has_keys = self.words.iter().any(|word| word.starts_run);
        let is_long =
            |it: &[Symbol]| it.len() > size.max(24) && it.iter().any(|it| it.number().is_some());
        let may_be_columns =
            is_queens && (size > 4 || size == 4 && !self.topic.is_measure && has_keys);
        let (kind, numbers, width, is_guess) = match numbers.len() {
            _ if self.words.iter().any(|word| is_long(self.of(word))) => {
                return Some(RowBatch::unread());
            }
            count if is_queens && count == 2 * puzzle.full_count() && count > 4 => {
                (RowKind::Numbers, &numbers[..], 2, is_guess || !has_keys)
            }
            count if count == size && may_be_columns => (RowKind::Cells, &numbers[..], size, true),
            count if count >= size.max(5) => return Some(RowBatch::unread()),
            // `Queen 1: row 0, column 1`.
            3 if is_whole && is_queens && (self.topic.names_column || !self.has_prose) => {
                (RowKind::Numbers, &numbers[1..], 2, true)
            }
            count @ 1.. if is_whole => (RowKind::Numbers, &numbers[..], count, is_guess),
            _ if is_whole && is_wordy => (RowKind::Words, &[][..], 0, true),
            _ => return None,
        };
        Some(RowBatch { kind, symbols: numbers.into(), width, is_guess })
    }
}

/// As many symbols as several rows have are taken for those rows.
fn cut(kind: RowKind, symbols: &[Symbol], puzzle: &Puzzle) -> RowBatch {
    let (size, row) = (puzzle.size(), RowBatch::row(kind, symbols));
    if symbols.len() <= size || !symbols.len().is_multiple_of(size) {
        return row;
    }
    let has_columns =
        puzzle.kind() == Kind::Queens && symbols.iter().any(|it| it.number() > Some(1));
    RowBatch { width: size, is_guess: has_columns || symbols.len() != size * size, ..row }
}

/// Symbols that stand `alone`, at some depth, are a row even if their number is wrong. Among other
/// words they must fit the board.
fn is_one_row(all: &[Symbol], puzzle: &Puzzle, alone: Option<usize>, is_ornate: bool) -> bool {
    let (size, is_queens) = (puzzle.size(), puzzle.kind() == Kind::Queens);
    let (length, has_queen) = (all.len(), all.contains(&QUEEN));
    let are_numbers = all.iter().all(|it| it.number().is_some());
    match alone {
        _ if has_queen && length >= size => true,
        Some(..2) if length == 1 => size == 1,
        Some(2..) if is_queens => length != 2 || !are_numbers || size == 2,
        // `--- 1 ---` is a heading.
        Some(_) if is_queens && length < size && !has_queen && all[0].is_ornament() => false,
        Some(_) => has_queen || length == size || length > (size / 2).max(2),
        None => {
            let shortest = size - usize::from(is_queens && are_numbers);
            let is_near = all[1..].iter().all(|it| it.number() <= Some(size as i16 + 1));
            !is_ornate && is_near && (shortest.max(4)..=size + 2).contains(&length)
        }
    }
}
