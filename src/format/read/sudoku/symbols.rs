//! From the text of the cells to a grid: its blanks, its alphabet and the shape of its boxes.

use super::super::cells::is_number;
use super::super::{Entry, ReadOptions};
use super::shapes;
use crate::format::text::quoted;
use crate::puzzle::{Alphabet, BoxShape, Cell, Puzzle, Sudoku};

pub const BLANKS: [char; 5] = ['.', '_', '*', '-', '+'];
/// With fewer cells of candidates than this, they are taken for values that are too large.
const FEWEST_PENCILLED: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Blank,
    Number(usize),
    /// A capital.
    Letter(char),
    Other,
}

const X: Token = Token::Letter('X');

fn token(cell: &str) -> Token {
    match cell.as_bytes() {
        [digit @ b'0'..=b'9'] => return Token::Number(usize::from(digit - b'0')),
        [letter] if letter.is_ascii_alphabetic() => {
            return Token::Letter(letter.to_ascii_uppercase().into());
        }
        [] | b"-1" | b"-1.0" => return Token::Blank,
        [first] | [first, _]
            if BLANKS.contains(&char::from(*first)) && cell.ends_with(char::from(*first)) =>
        {
            return Token::Blank;
        }
        _ => {}
    }
    // Spreadsheets and array libraries write 5 as 5.0 or 5.0e+00, and a blank by name.
    let whole =
        cell.split_once(['.', ',']).filter(|(_, part)| part.bytes().all(|digit| digit == b'0'));
    let digits = whole.map_or(cell, |(digits, _)| digits);
    if is_number(digits) && digits.len() <= 2 {
        return digits.parse().map_or(Token::Other, Token::Number);
    }
    let scientific = cell.contains(['e', 'E']).then(|| cell.parse::<f64>().ok()).flatten();
    if let Some(number) = scientific.filter(|&it| it.fract() == 0.0 && (0.0..100.0).contains(&it)) {
        return Token::Number(number as usize);
    }
    let is_name =
        ["none", "null", "nan", "na", "nil"].iter().any(|name| cell.eq_ignore_ascii_case(name));
    if is_name { Token::Blank } else { Token::Other }
}

/// Whether it is a value or a blank.
pub fn is_plain_cell(cell: &str) -> bool {
    token(cell) != Token::Other
}

pub fn is_blank(cell: &str) -> bool {
    matches!(token(cell), Token::Blank | Token::Number(0) | X)
}

/// The candidates in a cell such as `2349`, to which a forum post may have added `*`, `-` or `a`.
pub fn candidates(cell: &str) -> Option<Vec<u8>> {
    let mut digits: Vec<_> =
        cell.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
    let is_marked = digits.len() < cell.len();
    if is_marked {
        digits.sort_unstable();
    }
    let is_set =
        digits.first().is_some_and(|&least| least > 0) && digits.is_sorted_by(|a, b| a < b);
    let is_other = cell == "-1" || cell.contains(['.', ' ']);
    (is_set && cell.len() - digits.len() <= 3 && !is_other).then_some(digits)
}

/// A problem, and the row of the grid that has it.
pub type Fault = (usize, String);

/// Reads a square of `cells`. The borders of a drawing give its `drawn` shape. Cells that were
/// `listed` on one line may be numbers, whatever the alphabet.
pub fn read(
    cells: &[&str],
    listed: bool,
    drawn: Option<BoxShape>,
    options: ReadOptions,
) -> Result<Entry, Fault> {
    let size = cells.len().isqrt();
    let shape =
        options.shape.or(drawn).or(BoxShape::usual(size)).ok_or_else(|| (0, no_shape(size)))?;
    let tokens =
        pencilled(cells, size).unwrap_or_else(|| cells.iter().map(|cell| token(cell)).collect());
    let (alphabet, mut note) = match options.alphabet {
        Some(alphabet) => (alphabet, None),
        None => infer_alphabet(&tokens, size).map_err(|problem| (0, problem))?,
    };
    // Numbers run from 1 with 0 for a blank, unless something shows that these run from 0.
    let has_letters = tokens.iter().any(|&token| matches!(token, Token::Letter(_)) && token != X);
    let has_numbers = listed || tokens.iter().any(|token| matches!(token, Token::Number(10..)));
    let is_from_zero = alphabet == Alphabet::FromZero
        && !tokens.contains(&Token::Number(size))
        && (tokens.contains(&Token::Blank) || tokens.contains(&X));
    let is_numeric = has_numbers && !has_letters && !is_from_zero;
    let value = |token| match token {
        Token::Blank => Some(0),
        Token::Number(number) if is_numeric || alphabet == Alphabet::FromOne => {
            (number <= size).then_some(number as u8)
        }
        Token::Number(number) if alphabet == Alphabet::FromZero => {
            (number < size).then_some(number as u8 + 1)
        }
        Token::Number(number) => (number == 0).then_some(0),
        Token::Letter(letter) => alphabet.value(letter, size).or((token == X).then_some(0)),
        Token::Other => None,
    };
    let values = tokens.iter().enumerate().map(|(index, &token)| {
        value(token).ok_or_else(|| {
            (index / size, bad_cell(cells[index], Cell::at(index, size), size, alphabet))
        })
    });
    let grid = Sudoku::from_values(shape, values.collect::<Result<_, _>>()?);
    let grid = grid.map_err(|error| (0, error.to_string()))?.with_alphabet(alphabet);
    if options.shape.is_none() {
        note = better_shape(&grid).or(note);
    }
    Ok(Entry::new(grid, note))
}

/// A grid of candidates has no blanks. Its cells with one candidate are the clues.
fn pencilled(cells: &[&str], size: usize) -> Option<Vec<Token>> {
    if size > 9 || cells.iter().filter(|cell| cell.len() > 1).count() < FEWEST_PENCILLED {
        return None;
    }
    let token = |cell: &&str| match candidates(cell)?[..] {
        [only] => Some(Token::Number(only.into())),
        [.., greatest] => (usize::from(greatest) <= size).then_some(Token::Blank),
        [] => None,
    };
    cells.iter().map(token).collect()
}

fn zeros_are_apart(tokens: &[Token], size: usize) -> bool {
    let (mut rows, mut cols) = (0_u32, 0_u32);
    tokens.iter().enumerate().filter(|&(_, &token)| token == Token::Number(0)).all(|(index, _)| {
        let (row, col) = (1 << (index / size), 1 << (index % size));
        let is_new = rows & row == 0 && cols & col == 0;
        (rows, cols) = (rows | row, cols | col);
        is_new
    })
}

/// The alphabet, with a note if another would do as well.
fn infer_alphabet(tokens: &[Token], size: usize) -> Result<(Alphabet, Option<String>), String> {
    let count = |is: fn(Token) -> bool| tokens.iter().filter(|&&token| is(token)).count();
    let has_blanks = tokens.contains(&Token::Blank);
    let zeros = if has_blanks { count(|token| token == Token::Number(0)) } else { 0 };
    let digits = zeros + count(|token| matches!(token, Token::Number(1..)));
    let letters = count(|token| matches!(token, Token::Letter(_)) && token != X);
    // A stray digit among letters, or the reverse, is reported against the alphabet of the rest.
    if letters > 0 && (digits == 0 || digits * size < letters)
        || size >= 24 && digits == 0 && has_blanks && tokens.contains(&X)
    {
        return Ok((Alphabet::Letters, None));
    }
    let top = Alphabet::FromOne.symbol(size as u8);
    let has_top = tokens.contains(&Token::Number(size)) || tokens.contains(&Token::Letter(top));
    let has_zero = tokens.contains(&Token::Number(0));
    let has_other_blanks = has_blanks || tokens.contains(&X);
    let is_large = size > 9 && count(|token| matches!(token, Token::Number(10..))) == 0;
    let from_zero = format!("0 to {}", Alphabet::FromZero.symbol(size as u8));
    Ok(match (has_zero, has_top) {
        (true, true) if is_large && has_other_blanks => {
            return Err(format!(
                "found both 0 and {top} beside the blanks, but values are either {from_zero} \
                 (--alphabet 0-F) or 1 to {top} (--alphabet 1-G, where 0 is a blank too)"
            ));
        }
        (true, false) if size > 9 && has_other_blanks => (Alphabet::FromZero, None),
        (true, false) if is_large && zeros_are_apart(tokens, size) => (Alphabet::FromZero, None),
        (true, false) if has_other_blanks && zeros_are_apart(tokens, size) => {
            let note =
                format!("read the values as {from_zero}; if 0 is a blank, give --alphabet 1-G");
            (Alphabet::FromZero, Some(note))
        }
        (false, false) if is_large && letters > 0 => {
            let note = format!(
                "with neither 0 nor {top} among the clues, read the values as 1 to {top}; \
                 if they are {from_zero}, give --alphabet 0-F"
            );
            (Alphabet::FromOne, Some(note))
        }
        _ => (Alphabet::FromOne, None),
    })
}

fn bad_cell(text: &str, cell: Cell, size: usize, alphabet: Alphabet) -> String {
    let (first, last) = (alphabet.symbol(1), alphabet.symbol(size as u8));
    if is_number(text) && alphabet != Alphabet::Letters {
        let is_beyond = text.parse().is_ok_and(|value: usize| (26..=64).contains(&value));
        let limit = if is_beyond { ", and the limit for a sudoku is 25x25" } else { "" };
        let greatest = size - usize::from(alphabet == Alphabet::FromZero);
        return format!(
            "the value {} at {cell} is too large: this grid goes up to {greatest}{limit}",
            quoted(text).replace('"', "")
        );
    }
    let is_symbol = matches!(token(text), Token::Letter(_)) && size > 9;
    let cause =
        if is_symbol { ", which is too large (--alphabet chooses other symbols)" } else { "" };
    format!("expected {first} to {last} or a blank at {cell}, found {}{cause}", quoted(text))
}

pub fn no_shape(size: usize) -> String {
    match shapes(size).first() {
        _ if size > Sudoku::MAX_SIZE => {
            format!("a sudoku of {size}x{size} is over the limit of 25x25")
        }
        Some(shape) => format!(
            "a grid of {size}x{size} has no usual boxes: give their shape, such as --box {shape}"
        ),
        None => format!("a grid of {size}x{size} cannot be divided into boxes"),
    }
}

/// A suggestion, if the clues clash in these boxes and in no others.
fn better_shape(grid: &Sudoku) -> Option<String> {
    let others = shapes(grid.size());
    if others.len() < 2 || !clashes_in_boxes(grid, grid.shape()) {
        return None;
    }
    let fits = |&shape: &BoxShape| {
        Sudoku::from_values(shape, grid.values().to_vec())
            .is_ok_and(|grid| Puzzle::from(grid).first_clash().is_none())
    };
    let better = others.into_iter().find(fits)?;
    Some(format!(
        "the clues clash in boxes of {} but fit boxes of {better}: try --box {better}",
        grid.shape()
    ))
}

/// Far quicker than the rules' own search for clashes, which matters in a large file.
fn clashes_in_boxes(grid: &Sudoku, shape: BoxShape) -> bool {
    let mut seen = [0_u32; Sudoku::MAX_SIZE];
    Cell::all(grid.size()).zip(grid.values()).filter(|&(_, &value)| value != 0).any(
        |(cell, value)| {
            let values = &mut seen[shape.box_of(cell)];
            std::mem::replace(values, *values | 1 << value) & 1 << value != 0
        },
    )
}
