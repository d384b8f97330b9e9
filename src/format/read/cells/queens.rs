//! From the text of the squares to a board: marks, regions, or both.

use super::{Fault, is_number};
use crate::format::read::entry::{Entry, Parsed, Wanted};
use crate::format::text::{counted, quoted};
use crate::puzzle::{BoxShape, Cell, Mark, Puzzle, Queens, Region};

/// What an asterisk stands for, on a board that has it and blanks and nothing else.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Star {
    Unused,
    Queen,
    Block,
}

impl Star {
    pub fn meanings<'a>(
        squares: impl Iterator<Item = &'a str> + Clone,
        wanted: Wanted,
    ) -> Vec<Self> {
        let is_blank = |square| mark(square) == Some(Mark::Empty);
        let is_starred = !wanted.is_sudoku()
            && squares.clone().all(|it| it == "*" || is_blank(it))
            && squares.clone().any(|it| it == "*")
            && squares.clone().any(is_blank);
        match (is_starred, wanted.answer) {
            (false, _) => vec![Self::Unused],
            (true, true) => vec![Self::Queen],
            (true, false) => vec![Self::Queen, Self::Block],
        }
    }

    pub fn name(self) -> Option<&'static str> {
        [None, Some("* is a queen"), Some("* is a blocked square")][self as usize]
    }
}

fn mark(square: &str) -> Option<Mark> {
    match square {
        "" | "null" | "." | "_" | "-" | "⬜" | "⬛" => Some(Mark::Empty),
        "Q" | "q" | "♛" => Some(Mark::Queen),
        "x" | "X" | "#" | "×" => Some(Mark::Blocked),
        _ => None,
    }
}

/// A region's label and the mark after it, as in `A♛`, `Ax` or `.Q`.
fn label_and_mark(square: &str) -> Option<(&str, Mark)> {
    let (label, rest) = square.split_at_checked(square.len().min(1))?;
    let is_label = label.chars().all(|c| c.is_ascii_alphanumeric() || c == '.');
    matches!(rest, "" | "." | "Q" | "♛" | "x" | "×")
        .then_some(label)
        .filter(|_| is_label)
        .zip(mark(rest))
}

fn is_colour(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|it| {
        matches!(it.len(), 3 | 6 | 8) && it.bytes().all(|it| it.is_ascii_hexdigit())
    })
}

/// Whether it could be one square.
pub fn is_square(text: &str) -> bool {
    let is_name =
        text.chars().all(char::is_alphabetic) && text.chars().skip(1).all(char::is_lowercase);
    text.chars().count() <= 1
        || is_name
        || is_colour(text)
        || is_number(text) && text.len() <= 2
        || label_and_mark(text).is_some()
}

/// The fast path, for bytes that are all of `.Qx`, or all capitals with a region for each row.
pub fn plain(squares: impl Iterator<Item = u8> + Clone, size: usize) -> Option<Puzzle> {
    let is_marks = squares.clone().all(|square| b".Qx".contains(&square));
    let add = |letters: u32, square: u8| {
        square.is_ascii_uppercase().then(|| letters | 1 << (square - b'A'))
    };
    let is_regions =
        || size > 2 && squares.clone().try_fold(0, add).map(u32::count_ones) == Some(size as u32);
    let mut board = (is_marks || is_regions()).then(|| Queens::empty(size).ok())??;
    for (cell, square) in Cell::all(size).zip(squares) {
        match square {
            _ if !is_marks => board.set_region(cell, Region::new(square.into())),
            b'Q' => board.set_mark(cell, Mark::Queen),
            b'x' => board.set_mark(cell, Mark::Blocked),
            _ => {}
        }
    }
    Some(board.into())
}

/// Reads a square of marks, or of regions that may show marks.
pub fn read(squares: &[&str], star: Star) -> Result<Entry, Fault> {
    let size = squares.len().isqrt();
    let Ok(mut board) = Queens::empty(size) else {
        return sized(size).map_err(|problem| (0, problem));
    };
    if let Some(marks) = only_marks(squares, size, star) {
        Cell::all(size).zip(marks).for_each(|(cell, mark)| board.set_mark(cell, mark));
        return Ok(Entry::new(board));
    }
    if !squares.iter().all(|it| label_and_mark(it).is_some())
        || squares.iter().all(|it| it.len() < 2)
    {
        refuse_mixture(squares, size)?;
    }
    regions(squares)
}

/// Reads squares as regions, whatever they are called.
pub fn regions(squares: &[&str]) -> Result<Entry, Fault> {
    let size = squares.len().isqrt();
    let Ok(mut board) = Queens::empty(size) else {
        return sized(size).map_err(|problem| (0, problem));
    };
    let cells = || Cell::all(size);
    let both: Option<Vec<_>> = squares.iter().map(|square| label_and_mark(square)).collect();
    let both =
        both.unwrap_or_else(|| squares.iter().map(|&square| (square, Mark::Empty)).collect());
    let (labels, marks): (Vec<_>, Vec<_>) = both.into_iter().unzip();
    for ((cell, region), mark) in cells().zip(named_regions(&labels, size)?).zip(marks) {
        board.set_region(cell, region);
        board.set_mark(cell, mark);
    }
    let count = board.regions().len();
    let is_digit_or_blank =
        |cell| board.region(cell).is_none_or(|region| region.label().is_ascii_digit());
    let is_like_sudoku = BoxShape::usual(size).is_some()
        && cells().all(is_digit_or_blank)
        && cells().filter(|&cell| board.region(cell).is_none()).count() > size;
    let note = match count == size {
        _ if is_like_sudoku => Some("this looks like a sudoku, but was read as regions".into()),
        true => None,
        false => Some(format!(
            "this board has {} but {}",
            counted(size, "row"),
            counted(count, "region")
        )),
    };
    Ok(Entry::new(board).noting(note))
}

/// The marks, if that is all there is, or a program's own two symbols for a queen and for none.
fn only_marks(squares: &[&str], size: usize, star: Star) -> Option<Vec<Mark>> {
    const QUEENS: [&str; 8] = ["Q", "q", "♛", "1", "X", "x", "True", "true"];
    const GROUNDS: [&str; 10] = ["0", "o", "O", ".", "_", "-", "*", "+", "False", "false"];

    let count = |text| squares.iter().filter(|&&square| square == text).count();
    let has_queens = count("Q") + count("♛") > 0;
    let mark = |square: &&str| match *square {
        "*" if star != Star::Unused => {
            Some(if star == Star::Queen { Mark::Queen } else { Mark::Blocked })
        }
        "*" | "+" if has_queens => Some(Mark::Empty),
        _ => mark(square),
    };
    squares.iter().map(mark).collect::<Option<_>>().or_else(|| {
        let ground = GROUNDS.into_iter().find(|ground| count(ground) + size >= squares.len())?;
        let rest = squares.len() - count(ground);
        let is_queens = size > 2 && QUEENS.into_iter().any(|queen| count(queen) == rest);
        let mark = |&square: &&str| if square == ground { Mark::Empty } else { Mark::Queen };
        is_queens.then(|| squares.iter().map(mark).collect())
    })
}

/// Marks among regions hide the region of their square, and a stray letter among marks is a typo.
fn refuse_mixture(labels: &[&str], size: usize) -> Result<(), Fault> {
    let has = |any: &[&str]| labels.iter().any(|label| any.contains(label));
    let is_mixed = has(&["♛", "×"]) || has(&["."]) && has(&["Q", "x"]);
    match labels.iter().position(|label| mark(label).is_none()).filter(|_| is_mixed) {
        None => Ok(()),
        Some(index) => Err((
            index / size,
            format!(
                "expected only marks (. Q x) or only regions, found {} at {} among marks; \
                 for both, give the regions and then the marks",
                quoted(labels[index]),
                Cell::at(index, size)
            ),
        )),
    }
}

/// Letters and digits keep their names. Numbers, colours and emoji get letters as they appear.
fn named_regions(labels: &[&str], size: usize) -> Result<Vec<Option<Region>>, Fault> {
    let own = |label: &str| label.parse().ok().and_then(Region::new);
    let is_none = |label: &str| matches!(label, "" | "null" | "." | "_" | "-");
    let keep_names = labels.iter().all(|label| is_none(label) || own(label).is_some());
    let mut seen = Vec::new();
    let mut region = |label| {
        let index = seen.iter().position(|&other| other == label).unwrap_or_else(|| {
            seen.push(label);
            seen.len() - 1
        });
        Region::nth(index).ok_or_else(|| "a board has at most 62 regions".to_owned())
    };
    let read = |(index, &label): (usize, &'_ _)| {
        let label: &str = label;
        let read = match label {
            _ if is_none(label) => Ok(None),
            _ if keep_names => Ok(own(label)),
            _ if !is_colour(label)
                && label.contains(|c: char| c.is_control() || c.is_ascii_punctuation()) =>
            {
                Err(format!(
                    "expected a region or a mark (. Q x) at {}, found {}",
                    Cell::at(index, size),
                    quoted(label)
                ))
            }
            _ => region(label).map(Some),
        };
        read.map_err(|problem| (index / size, problem))
    };
    labels.iter().enumerate().map(read).collect()
}

/// The regions of one board with the marks of another, if that is what they hold.
pub fn overlay(regions: &Puzzle, marks: &Puzzle) -> Option<Puzzle> {
    let (Puzzle::Queens(regions), Puzzle::Queens(marks)) = (regions, marks) else { return None };
    let cells = Cell::all(regions.size());
    let is_unmarked = cells.clone().all(|cell| regions.mark(cell) == Mark::Empty);
    if !regions.has_regions()
        || !is_unmarked
        || marks.has_regions()
        || marks.size() != regions.size()
    {
        return None;
    }
    let mut both = regions.clone();
    cells.for_each(|cell| both.set_mark(cell, marks.mark(cell)));
    Some(both.into())
}

/// Whether there is a region for each row, and neighbours often share one, as no sudoku's do.
pub fn looks_painted(board: &Queens) -> bool {
    let size = board.size();
    let joins = |cell: Cell| {
        let neighbours =
            [(0, 1), (1, 0)].into_iter().filter_map(|(down, right)| cell.offset(down, right, size));
        neighbours.filter(|&other| board.region(other) == board.region(cell)).count()
    };
    board.regions().len() == size
        && Cell::all(size).all(|cell| board.region(cell).is_some())
        && 2 * Cell::all(size).map(joins).sum::<usize>() >= size * size
}

pub fn sized(size: usize) -> Parsed {
    Queens::empty(size).map(Entry::new).map_err(|error| match size {
        0 => error.to_string(),
        usize::MAX => "this queens board is over the limit of 64".to_owned(),
        _ => format!("a queens board of {size} is over the limit of 64 (solve alone gives one solution up to 1,000,000)"),
    })
}

/// `8`, `8x8` or `8 queens`.
pub fn size_in(text: &str) -> Option<usize> {
    let text =
        text.trim().strip_suffix("queens").unwrap_or(text.trim()).trim_end_matches([' ', '-']);
    let number =
        text.split_once('x').filter(|(rows, cols)| rows == cols).map_or(text, |(rows, _)| rows);
    is_number(number).then(|| number.parse().unwrap_or(usize::MAX))
}

/// The board that has these squares in reading order, if they plainly make one.
pub fn flat(cells: &[&str]) -> Option<Parsed> {
    let is_square = cells.len() >= 16 && cells.len().isqrt().pow(2) == cells.len();
    let entry = is_square.then(|| read(cells, Star::Unused).ok())??;
    let Puzzle::Queens(board) = &entry.puzzle else { return None };
    (looks_painted(board) || !board.has_regions() && !board.is_plain()).then_some(Ok(entry))
}

/// Whether the cells are each row's column in a solution, under either rules.
pub fn is_solution<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let (mut used, mut last, mut count) = (0_u128, None, 0);
    for cell in cells {
        match cell.parse::<u8>() {
            Ok(column @ ..128) if last.is_none_or(|last| column.abs_diff(last) > 1) => {
                (used, last, count) = (used | 1 << column, Some(column), count + 1)
            }
            _ => return false,
        }
    }
    (2..127).contains(&count) && [0, 1].iter().any(|base| used == ((1 << count) - 1) << base)
}

/// `2 4 1 3`, with a dot or 0 for a row without a queen. A full list may count from 0.
pub fn columns(cells: &[&str]) -> Option<Parsed> {
    let number =
        |cell: &&str| if matches!(*cell, "." | "-" | "_") { Some(0) } else { cell.parse().ok() };
    let numbers: Vec<usize> = cells.iter().map(number).collect::<Option<_>>()?;
    let size = numbers.len();
    let is_from_zero =
        size > 1 && cells.contains(&"0") && (0..size).all(|column| numbers.contains(&column));
    let Ok(mut board) = Queens::empty(size) else { return (size > 0).then(|| sized(size)) };
    for (row, &number) in numbers.iter().enumerate() {
        match number.saturating_add(is_from_zero.into()) {
            0 => {}
            column if column <= size => board.set_mark(Cell::new(row, column - 1), Mark::Queen),
            _ => {
                return Some(Err(format!(
                    "expected a column from 1 to {size} for row {}, found {}",
                    row + 1,
                    quoted(cells[row])
                )));
            }
        }
    }
    let note = is_from_zero.then(|| "read the columns as counted from 0".to_owned());
    cells.iter().any(|cell| is_number(cell)).then(|| Ok(Entry::new(board).noting(note)))
}
