//! From the text of the cells to a grid: its blanks, its alphabet and the shape of its boxes.

use super::{RowError, groups};
use crate::format::read::entry::{Entry, Parsed, ReadOptions, Stated, Wanted};
use crate::format::text::{is_number, quoted};
use crate::puzzle::{Alphabet, BoxShape, Cell, Constraint, Puzzle, RuleKind, Sudoku, ValueSet};

const BLANKS: &[u8] = b"._*-+";
/// With fewer cells of candidates than this, they are taken for values that are too large.
const FEWEST_PENCILLED: usize = 3;
const MARKED_DIAGONALS: &str = "the blanks on its diagonals are marked as in a diagonal sudoku, but it was read with the plain rules (--rule diagonal adds them)";
const CANDIDATES_LEFT_OUT: &str =
    "left out the removed candidates: only the clues were read (--candidates keeps them)";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Blank,
    /// A blank if there is no other, and otherwise a cell that could not be made out.
    Query,
    Number(usize),
    /// A capital.
    Letter(char),
    Other,
}

const X: Token = Token::Letter('X');

fn token(cell: &str) -> Token {
    match *cell.as_bytes() {
        [digit @ b'0'..=b'9'] => Token::Number(usize::from(digit - b'0')),
        [letter] if letter.is_ascii_alphabetic() => {
            Token::Letter(letter.to_ascii_uppercase().into())
        }
        [b'?'] => Token::Query,
        [] => Token::Blank,
        [mark] | [mark, _] if BLANKS.contains(&mark) && cell.ends_with(char::from(mark)) => {
            Token::Blank
        }
        _ => long_token(cell),
    }
}

/// Spreadsheets and array libraries write 5 as 5.0 or 5.0e+00, and a blank by name.
fn long_token(cell: &str) -> Token {
    const NAMES: [&str; 8] = ["-1", "-1.0", "none", "null", "nan", "na", "nil", "undefined"];

    let whole = cell.split_once(['.', ',']).filter(|it| it.1.bytes().all(|digit| digit == b'0'));
    let digits = whole.map_or(cell, |(digits, _)| digits);
    if is_number(digits) && digits.len() <= 2 {
        return digits.parse().map_or(Token::Other, Token::Number);
    }
    match cell.contains(['e', 'E']).then(|| cell.parse::<f64>()) {
        Some(Ok(number @ 0.0..100.0)) if number.fract() == 0.0 => Token::Number(number as usize),
        _ if NAMES.iter().any(|name| cell.eq_ignore_ascii_case(name)) => Token::Blank,
        _ => Token::Other,
    }
}

/// Whether it is a digit or a blank, which a word seldom has.
pub fn is_digit_or_blank(c: char) -> bool {
    matches!(c, '0'..='9' | 'x' | 'X' | '?') || c.is_ascii() && BLANKS.contains(&(c as u8))
}

/// Whether it is a value or a blank.
pub fn is_plain_cell(cell: &str) -> bool {
    token(cell) != Token::Other
}

pub fn is_blank(cell: &str) -> bool {
    matches!(token(cell), Token::Blank | Token::Query | Token::Number(0) | X)
}

/// Whether it is a value, a blank or some candidates.
pub fn is_cell(cell: &str) -> bool {
    is_plain_cell(cell) || candidates(cell).is_some()
}

/// The candidates in a cell such as `2349` or `.234....9`, to which a forum post may have added `*`,
/// `-` or `a`.
pub fn candidates(cell: &str) -> Option<ValueSet> {
    let digits = || cell.bytes().filter(|it| matches!(it, b'1'..=b'9')).map(|it| it - b'0');
    let (set, others) = (digits().collect::<ValueSet>(), cell.len() - digits().count());
    let is_own = |(byte, own): (u8, u8)| byte == own || b".0".contains(&byte);
    let is_in_place = || cell.len() == 9 && cell.bytes().zip(b'1'..).all(is_own);
    let is_listed = (1..=3).contains(&others) && cell != "-1" && !cell.contains(['.', ' ', '0'])
        || others == 0 && digits().is_sorted();
    (!set.is_empty() && set.len() + others == cell.len() && (is_listed || is_in_place()))
        .then_some(set)
}

/// Reads a square of `cells`. The borders of a drawing give its `drawn` shape. Cells that were
/// `listed` on one line may be numbers, whatever the alphabet.
pub fn read(
    cells: &[&str],
    listed: bool,
    drawn: Option<BoxShape>,
    options: ReadOptions,
) -> Result<Entry, RowError> {
    let size = cells.len().isqrt();
    let shape = options.shape.or(drawn).map_or_else(|| usual_shape(size), Ok)?;
    let pencil_marks = pencilled(cells, size);
    let clue = |set: &ValueSet| match set.iter().next() {
        Some(value) if set.len() == 1 => Token::Number(value.into()),
        _ => Token::Blank,
    };
    let tokens: Vec<_> = match &pencil_marks {
        Some(sets) => sets.iter().map(clue).collect(),
        None => cells.iter().map(|cell| token(cell)).collect(),
    };
    let (alphabet, doubt) =
        options.alphabet.map_or_else(|| infer_alphabet(&tokens, size), |it| Ok((it, None)))?;
    let values = values(&tokens, alphabet, listed).map_err(|at| bad_cell(cells, at, alphabet))?;
    let grid = Sudoku::from_values(shape, values).map_err(|error| error.to_string())?;
    let notes = [
        options.shape.is_none().then(|| better_shape(&grid)).flatten().or(doubt),
        (options.rules == 0 && marks_diagonals(cells, size)).then(|| MARKED_DIAGONALS.into()),
    ];
    let entry = Entry::new(grid.with_alphabet(alphabet)).noting(notes.iter().flatten());
    Ok(match pencil_marks {
        Some(sets) => with_candidates(Entry { is_pencilled: true, ..entry }, &sets, false, options),
        None => entry,
    })
}

/// Each token's value, or else the place of the first that has none.
fn values(tokens: &[Token], alphabet: Alphabet, listed: bool) -> Result<Vec<u8>, usize> {
    let (size, has) = (tokens.len().isqrt(), |token| tokens.contains(&token));
    let has_blanks = has(Token::Blank) || has(Token::Number(0));
    // Numbers run from 1 with 0 for a blank, unless something shows that these run from 0.
    let has_letters = tokens.iter().any(|&token| matches!(token, Token::Letter(_)) && token != X);
    let has_numbers = listed || tokens.iter().any(|token| matches!(token, Token::Number(10..)));
    let is_from_zero = alphabet == Alphabet::FromZero
        && !has(Token::Number(size))
        && (has(Token::Blank) || has(X));
    let digits =
        if has_numbers && !has_letters && !is_from_zero { Alphabet::FromOne } else { alphabet };
    let value = |token| match (token, digits) {
        (Token::Blank, _) | (Token::Number(0), Alphabet::Letters) => Some(0),
        (Token::Number(number), Alphabet::FromOne) if number <= size => Some(number as u8),
        (Token::Number(number), Alphabet::FromZero) if number < size => Some(number as u8 + 1),
        (Token::Letter(letter), _) => alphabet.value(letter, size).or((token == X).then_some(0)),
        (Token::Query, _) if !has_blanks => Some(0),
        _ => None,
    };
    tokens.iter().enumerate().map(|(at, &token)| value(token).ok_or(at)).collect()
}

/// Solo prints the blanks of an X puzzle as `_` on the diagonals, and as `.` elsewhere.
fn marks_diagonals(cells: &[&str], size: usize) -> bool {
    let is_diagonal = |cell: Cell| cell.row() == cell.col() || cell.row() + cell.col() + 1 == size;
    let fits = |(cell, &text): (Cell, &&str)| !is_blank(text) || (text == "_") == is_diagonal(cell);
    cells.contains(&"_") && cells.contains(&".") && Cell::all(size).zip(cells).all(fits)
}

/// Adds the candidates in `sets` as rules if `flags` asks for that. Otherwise drops them, with a
/// note if they ruled anything out or the input listed `removed` candidates.
pub fn with_candidates(
    entry: Entry,
    sets: &[ValueSet],
    removed: bool,
    flags: ReadOptions,
) -> Entry {
    let cells = entry.puzzle.cells().zip(entry.puzzle.candidates()).zip(sets);
    let mut narrower = cells.filter(|((_, open), given)| open.0 & !given.0 != 0);
    if !flags.candidates {
        return entry.noting((removed || narrower.next().is_some()).then_some(CANDIDATES_LEFT_OUT));
    }
    entry.with_rules(narrower.map(|((cell, _), given)| {
        let numbers = given.iter().map(u16::from).collect();
        Constraint { kind: RuleKind::Candidates, cells: vec![cell], numbers }
    }))
}

/// Whether a grid is a map of regions: each value as often as in a solution, but side by side.
pub fn is_region_map(values: &[u8]) -> bool {
    let size = values.len().isqrt();
    let count = |value| values.iter().filter(|&&other| other == value).count();
    values.windows(2).filter(|pair| pair[0] == pair[1]).count() > 2 * size - 2
        && values.iter().all(|&value| count(value) == size)
}

/// The rules of a jigsaw with this map of regions.
pub fn jigsaw(map: &[u8]) -> Vec<Constraint> {
    let region = |cells| Constraint { kind: RuleKind::Region, cells, numbers: Vec::new() };
    groups(map).into_iter().map(region).chain([Constraint::whole(RuleKind::NoBoxes)]).collect()
}

/// A grid from a format that gives its values as numbers.
pub fn of_values(values: Vec<u8>, shape: BoxShape, wanted: Wanted) -> Parsed {
    let grid = Sudoku::from_values(wanted.options.shape.unwrap_or(shape), values)
        .map_err(|error| error.to_string())?;
    let entry = Entry::new(grid.with_alphabet(wanted.options.alphabet.unwrap_or_default()));
    Ok(entry.stating(Stated { shape: Some(shape), ..Stated::default() }))
}

/// Reads cells that should be a whole grid.
pub fn whole(cells: &[&str], listed: bool, wanted: Wanted) -> Parsed {
    let (found, side) = (cells.len(), cells.len().isqrt());
    // Under 81 cells, assume a truncated 9×9 grid unless a usual size is within two cells.
    let miss = |size: &usize| (size * size).abs_diff(found);
    let nearest = BoxShape::USUAL.map(BoxShape::size).into_iter().min_by_key(miss);
    let nearest = nearest.map(|size| if found < 81 && miss(&size) > 2 { 9 } else { size });
    match wanted.size().or(nearest.filter(|_| side * side != found)) {
        Some(size) if size * size != found => {
            let cause = match wanted.options.shape {
                Some(shape) if !wanted.answer => format!(" (the boxes are given as {shape})"),
                None if matches!(found, 26..32 | 651..) => {
                    " (the limit for a sudoku is 25x25)".into()
                }
                _ => String::new(),
            };
            Err(format!("expected {} cells, found {found}{cause}", size * size))
        }
        _ => Ok(read(cells, listed, None, wanted.options)?),
    }
}

/// A grid of candidates has no blanks. Its cells with one candidate are the clues.
fn pencilled(cells: &[&str], size: usize) -> Option<Vec<ValueSet>> {
    if size > 9 || cells.iter().filter(|cell| cell.len() > 1).count() < FEWEST_PENCILLED {
        return None;
    }
    cells.iter().map(|cell| candidates(cell).filter(|set| set.0 >> size == 0)).collect()
}

/// Whether no two of the cells that hold 0 share a row or a column, so that it may be a value.
fn zeros_are_apart(tokens: &[Token], size: usize) -> bool {
    let zeros =
        || Cell::all(size).zip(tokens).filter(|it| *it.1 == Token::Number(0)).map(|it| it.0);
    let are_apart = |a: Cell, b: Cell| a == b || a.row() != b.row() && a.col() != b.col();
    zeros().all(|a| zeros().all(|b| are_apart(a, b)))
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

fn bad_cell(cells: &[&str], at: usize, alphabet: Alphabet) -> RowError {
    let (size, text, found) = (cells.len().isqrt(), cells[at], quoted(cells[at]));
    let (cell, first, last) = (Cell::at(at, size), alphabet.symbol(1), alphabet.symbol(size as u8));
    let problem = if is_number(text) && alphabet != Alphabet::Letters {
        let is_beyond = matches!(text.parse(), Ok(26..=64));
        let limit = if is_beyond { ", and the limit for a sudoku is 25x25" } else { "" };
        let (found, most) = (found.trim_matches('"'), size - usize::from(first == '0'));
        format!("the value {found} at {cell} is too large: this grid goes up to {most}{limit}")
    } else {
        let is_symbol = matches!(token(text), Token::Letter(_)) && size > 9;
        let cause =
            if is_symbol { ", which is too large (--alphabet chooses other symbols)" } else { "" };
        format!("expected {first} to {last} or a blank at {cell}, found {found}{cause}")
    };
    RowError(cell.row(), problem)
}

pub fn usual_shape(size: usize) -> Result<BoxShape, String> {
    BoxShape::usual(size).ok_or_else(|| match shapes(size).first() {
        _ if size > Sudoku::MAX_SIZE => {
            format!("a sudoku of {size}x{size} is over the limit of 25x25")
        }
        Some(shape) => format!(
            "a grid of {size}x{size} has no usual boxes: give their shape, such as --box {shape}"
        ),
        None => format!("a grid of {size}x{size} cannot be divided into boxes"),
    })
}

/// A suggestion, if the clues clash in these boxes and in no others.
fn better_shape(grid: &Sudoku) -> Option<String> {
    let (own, others) = (grid.shape(), shapes(grid.size()));
    if others.len() < 2 || !clashes_in_boxes(grid) {
        return None;
    }
    let fits = |other: Sudoku| Puzzle::from(other).first_clash().is_none();
    let reshaped = |shape| Sudoku::from_values(shape, grid.values().to_vec());
    let better = others.into_iter().find(|&shape| reshaped(shape).is_ok_and(fits))?;
    Some(format!("the clues clash in boxes of {own} but fit boxes of {better}: try --box {better}"))
}

/// Far quicker than the rules' own search for clashes, which matters in a large file.
fn clashes_in_boxes(grid: &Sudoku) -> bool {
    let mut seen = [0_u32; Sudoku::MAX_SIZE];
    Cell::all(grid.size()).zip(grid.values()).filter(|it| *it.1 != 0).any(|(cell, value)| {
        let values = &mut seen[grid.shape().box_of(cell)];
        std::mem::replace(values, *values | 1 << value) & 1 << value != 0
    })
}

/// Reads a box shape such as `2x3`.
pub fn box_shape(text: &str) -> Result<BoxShape, String> {
    let sides = text.split_once(['x', 'X', '×']);
    let sides = sides.and_then(|(rows, cols)| Some((rows.parse().ok()?, cols.parse().ok()?)));
    let (rows, cols) = sides.ok_or("expected rows and columns, such as 2x3")?;
    BoxShape::new(rows, cols).map_err(|error| error.to_string())
}

/// The alphabet with a name such as `0-F`.
pub fn alphabet(name: &str) -> Option<Alphabet> {
    Alphabet::ALL.into_iter().find(|alphabet| alphabet.name().eq_ignore_ascii_case(name))
}

/// Every shape of box for a grid of `size`, the squarest first.
pub fn shapes(size: usize) -> Vec<BoxShape> {
    let heights = (2..size.min(13)).filter(|rows| size.is_multiple_of(*rows));
    let mut shapes: Vec<_> =
        heights.filter_map(|rows| BoxShape::new(rows, size / rows).ok()).collect();
    shapes.sort_by_key(|shape| shape.rows().abs_diff(shape.cols()));
    shapes
}
