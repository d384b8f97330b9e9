//! What one printed word stands for.

use crate::format::text::{is_number, row_and_column};
use crate::puzzle::{Kind, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// `None` and the like are −1.
    Number(i16),
    Mark(char),
}

pub const QUEEN: Symbol = Symbol::Mark('Q');
pub const BLANK: Symbol = Symbol::Mark('.');
/// A count or a time, which is no row, column or value.
const FIGURE: Symbol = Symbol::Number(i16::MAX);

impl Symbol {
    pub fn number(self) -> Option<i16> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    /// Whether it can only stand for an empty cell.
    pub fn is_blank(self) -> bool {
        matches!(self, Self::Number(..=0) | Self::Mark('.' | '_' | '-'))
    }

    /// Whether lines are ruled with it.
    pub fn is_ornament(self) -> bool {
        matches!(self, Self::Mark('-' | '+' | '*' | '_' | '~' | '#' | '^'))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sense {
    /// One symbol for each cell.
    Cells,
    /// A row and a column, as in `r1c2`.
    Square,
    /// A rank and a file from 1, as in `b4`.
    ChessSquare,
    Prose,
}

/// Adds the symbols of `word`. Prose has none.
pub fn read(word: &str, puzzle: &Puzzle, is_in_list: bool, symbols: &mut Vec<Symbol>) -> Sense {
    let (size, is_queens) = (puzzle.size(), puzzle.kind() == Kind::Queens);
    let whole = match word {
        "True" | "true" | "TRUE" | "np.True_" if is_queens => Some(QUEEN),
        "False" | "false" | "FALSE" | "np.False_" => Some(BLANK),
        "None" | "null" | "undefined" | "nil" | "nan" | "-1" | "-1." => Some(Symbol::Number(-1)),
        _ => number(word, puzzle, is_in_list),
    };
    if let Some(symbol) = whole {
        symbols.push(symbol);
        return Sense::Cells;
    }
    if let Some((sense, square)) = square(word, size).filter(|_| is_queens) {
        symbols.extend(square.map(Symbol::Number));
        return sense;
    }
    let (start, length) = (symbols.len(), word.chars().count());
    let is_digits = is_number(word);
    let of_char = |c: char| match (c, puzzle) {
        (_, Puzzle::Sudoku(grid)) if grid.alphabet().value(c, size).is_some() => {
            let value = grid.alphabet().value(c, size).map(|it| Symbol::Number(it.into()));
            value.filter(|_| c.is_ascii_digit() || length <= 1 || length.pow(2) >= size)
        }
        ('2'..='9', _) if is_queens && !is_digits => None,
        ('0'..='9', _) => Some(Symbol::Number(c as i16 - '0' as i16)),
        ('Q' | 'q' | '♛' | '👸' | '★' | '⭐', _) if is_queens => Some(QUEEN),
        _ => (length == 1 || !c.is_alphabetic() || "XxOo".contains(c)).then_some(Symbol::Mark(c)),
    };
    symbols.extend(word.chars().map_while(of_char));
    let is_capitalised =
        || word.contains(|c: char| c.is_ascii_lowercase()) && word.starts_with(char::is_uppercase);
    let is_label = word.strip_prefix(['#', 'Q']).is_some_and(|it| it.parse::<u32>().is_ok());
    let is_word = length < size && (is_label || !is_queens && is_capitalised());
    if symbols.len() < start + length || is_word {
        symbols.truncate(start);
        return Sense::Prose;
    }
    // A blank square may be drawn as wide as a queen: `--`.
    let read = &symbols[start..];
    if is_queens && length < size && !is_digits && read.iter().all(|&it| it == read[0]) {
        symbols.truncate(start + 1);
    }
    Sense::Cells
}

/// A word that is one number, and not a digit for each of several cells.
fn number(word: &str, puzzle: &Puzzle, is_in_list: bool) -> Option<Symbol> {
    let (size, is_queens) = (puzzle.size(), puzzle.kind() == Kind::Queens);
    if word.len() < 2 || !word.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    // numpy writes 1.0 as `1.`, and a solution's number may end so too.
    let bare = word.strip_suffix(['.', '-']).filter(|_| is_in_list || is_queens);
    let digits = word.strip_suffix(".0").or(bare).unwrap_or(word);
    let value = digits.parse::<f64>().ok()?;
    let has_cells = [size, size * size].contains(&word.len());
    if !is_number(digits) {
        let is_sudoku_row = word.len() <= size && !word.starts_with("0.") || word.len() > 24;
        let is_bits = has_cells && word.starts_with("1.") && word.ends_with('.');
        return (!is_bits && (is_queens || !is_sudoku_row)).then_some(FIGURE);
    }
    let is_glued = match is_queens {
        _ if digits.len() == 1 => false,
        true => {
            let fits = digits.bytes().all(|byte| usize::from(byte - b'0') <= size);
            size > 2 && fits && (has_cells || word.starts_with('0') && word.len() > 2)
        }
        false => size <= 9 || digits.len() > 2,
    };
    (!is_glued).then_some(Symbol::Number(value as i16))
}

fn square(word: &str, size: usize) -> Option<(Sense, [i16; 2])> {
    if !word.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let number = |digits: &str| digits.parse().ok().filter(|&it| (0..=size as i16).contains(&it));
    if let Some((row, col)) = row_and_column(word) {
        return Some((Sense::Square, [number(row)?, number(col)?]));
    }
    let word = word.strip_prefix(['Q', '♛']).unwrap_or(word);
    let letter = word.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let file = i16::from(letter.to_ascii_lowercase() - b'a') + 1;
    (file <= size as i16).then_some((Sense::ChessSquare, [number(&word[1..])?, file]))
}
