//! From the text of the cells to a grid: its blanks, its alphabet and the shape of its boxes.

use super::{Fault, is_number};
use crate::format::read::entry::{Entry, Parsed, ReadOptions, Stated, Wanted};
use crate::format::text::quoted;
use crate::puzzle::{Alphabet, BoxShape, Cell, Constraint, Puzzle, RuleKind, Sudoku, ValueSet};

pub const BLANKS: [char; 5] = ['.', '_', '*', '-', '+'];
/// With fewer cells of candidates than this, they are taken for values that are too large.
const FEWEST_PENCILLED: usize = 3;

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
    match cell.as_bytes() {
        [digit @ b'0'..=b'9'] => return Token::Number(usize::from(digit - b'0')),
        [letter] if letter.is_ascii_alphabetic() => {
            return Token::Letter(letter.to_ascii_uppercase().into());
        }
        [] | b"-1" | b"-1.0" => return Token::Blank,
        b"?" => return Token::Query,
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
    let is_name = ["none", "null", "nan", "na", "nil", "undefined"]
        .iter()
        .any(|name| cell.eq_ignore_ascii_case(name));
    if is_name { Token::Blank } else { Token::Other }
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
    let digits =
        || cell.bytes().filter(|byte| matches!(byte, b'1'..=b'9')).map(|digit| digit - b'0');
    let (set, others) = (digits().collect::<ValueSet>(), cell.len() - digits().count());
    let is_in_place = || {
        cell.len() == 9
            && cell.bytes().zip(b'1'..).all(|(byte, own)| byte == own || b".0".contains(&byte))
    };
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
) -> Result<Entry, Fault> {
    let size = cells.len().isqrt();
    let shape =
        options.shape.or(drawn).map_or_else(|| usual_shape(size), Ok).map_err(|it| (0, it))?;
    let pencil_marks = pencilled(cells, size);
    let only = |set: &ValueSet| {
        set.iter()
            .next()
            .filter(|_| set.len() == 1)
            .map_or(Token::Blank, |it| Token::Number(it.into()))
    };
    let tokens: Vec<_> = match &pencil_marks {
        Some(sets) => sets.iter().map(only).collect(),
        None => cells.iter().map(|cell| token(cell)).collect(),
    };
    let has_blanks = tokens.iter().any(|token| matches!(token, Token::Blank | Token::Number(0)));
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
        Token::Query => (!has_blanks).then_some(0),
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
    // Solo prints the blanks of an X puzzle's diagonals so.
    let is_as_solo = |(cell, text): (Cell, &&str)| {
        !is_blank(text)
            || (*text == "_") == (cell.row() == cell.col() || cell.row() + cell.col() + 1 == size)
    };
    let is_diagonal =
        cells.contains(&"_") && cells.contains(&".") && Cell::all(size).zip(cells).all(is_as_solo);
    let diagonal = (is_diagonal && options.rules == 0).then_some("the blanks on its diagonals are marked as in a diagonal sudoku, but it was read with the plain rules (--rule diagonal adds them)");
    let entry = Entry { is_pencilled: pencil_marks.is_some(), ..Entry::new(grid) }
        .noting(note)
        .noting(diagonal);
    Ok(match pencil_marks {
        Some(sets) => with_candidates(entry, &sets, false, options),
        None => entry,
    })
}

/// Makes the candidates rules, if that is asked for. Otherwise it says so if dropping them loses
/// anything, as it is known to if they were `removed`.
pub fn with_candidates(
    entry: Entry,
    candidates: &[ValueSet],
    removed: bool,
    options: ReadOptions,
) -> Entry {
    if options.candidates {
        let puzzle = &entry.puzzle;
        let narrower = puzzle
            .cells()
            .zip(puzzle.candidates())
            .zip(candidates)
            .filter(|((_, open), given)| open.0 & !given.0 != 0);
        let rules = narrower.map(|((cell, _), given)| Constraint {
            kind: RuleKind::Candidates,
            cells: vec![cell],
            numbers: given.iter().map(u16::from).collect(),
        });
        return Entry {
            puzzle: puzzle
                .with_constraints(puzzle.constraints().iter().cloned().chain(rules).collect()),
            ..entry
        };
    }
    let is_narrower = || {
        entry.puzzle.candidates().iter().zip(candidates).any(|(open, given)| open.0 & !given.0 != 0)
    };
    let note = (removed || is_narrower()).then_some(
        "left out the removed candidates: only the clues were read (--candidates keeps them)",
    );
    entry.noting(note)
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
    // Short of a near miss, a short line is most likely what is left of a 9×9 grid.
    let miss = |size: &usize| (size * size).abs_diff(found);
    let nearest = BoxShape::USUAL.map(BoxShape::size).into_iter().min_by_key(miss);
    let nearest = nearest.map(|size| if found < 81 && miss(&size) > 2 { 9 } else { size });
    match wanted.size().or(nearest.filter(|_| side * side != found)) {
        Some(size) if size * size != found => {
            let cause = match wanted.options.shape {
                Some(shape) if !wanted.answer => format!(" (the boxes are given as {shape})"),
                None if found > 650 || (26..32).contains(&found) => {
                    " (the limit for a sudoku is 25x25)".to_owned()
                }
                _ => String::new(),
            };
            Err(format!("expected {} cells, found {found}{cause}", size * size))
        }
        _ => read(cells, listed, None, wanted.options).map_err(|(_, problem)| problem),
    }
}

/// A grid of candidates has no blanks. Its cells with one candidate are the clues.
fn pencilled(cells: &[&str], size: usize) -> Option<Vec<ValueSet>> {
    if size > 9 || cells.iter().filter(|cell| cell.len() > 1).count() < FEWEST_PENCILLED {
        return None;
    }
    cells.iter().map(|cell| candidates(cell).filter(|set| set.0 >> size == 0)).collect()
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

pub fn has_boxes(size: usize) -> bool {
    !shapes(size).is_empty()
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
fn shapes(size: usize) -> Vec<BoxShape> {
    let heights = (2..size.min(13)).filter(|rows| size.is_multiple_of(*rows));
    let mut shapes: Vec<_> =
        heights.filter_map(|rows| BoxShape::new(rows, size / rows).ok()).collect();
    shapes.sort_by_key(|shape| shape.rows().abs_diff(shape.cols()));
    shapes
}
