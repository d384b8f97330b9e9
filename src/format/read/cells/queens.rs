//! From the text of the squares to a board: marks, regions, or both.

use super::RowError;
use crate::format::read::entry::{Entry, Parsed, Wanted};
use crate::format::text::{expected, is_number, quoted};
use crate::puzzle::words::counted;
use crate::puzzle::{BoxShape, Cell, Mark, Puzzle, Queens, Region};

pub const TOO_MANY_REGIONS: &str = "a board has at most 62 regions";

/// One meaning of the asterisks on a board: its name in a list of readings, and their mark.
pub type Asterisk = Option<(&'static str, Mark)>;

/// On a board of asterisks and blanks, they may be queens or blocked squares.
pub fn asterisks<'a>(
    all: impl Iterator<Item = &'a str> + Clone,
    wanted: Wanted,
) -> &'static [Asterisk] {
    const QUEEN: Asterisk = Some(("* is a queen", Mark::Queen));

    let is_blank = |square| mark(square) == Some(Mark::Empty);
    let is_starred = !wanted.is_sudoku()
        && all.clone().all(|it| it == "*" || is_blank(it))
        && all.clone().any(|it| it == "*")
        && all.clone().any(is_blank);
    match (is_starred, wanted.answer) {
        (false, _) => &[None],
        (true, true) => &[QUEEN],
        (true, false) => &[QUEEN, Some(("* is a blocked square", Mark::Blocked))],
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
    let is_mark = matches!(rest, "" | "." | "Q" | "♛" | "x" | "×");
    (is_label && is_mark).then_some(label).zip(mark(rest))
}

fn is_colour(text: &str) -> bool {
    let is_hex = |digits: &str| digits.bytes().all(|it| it.is_ascii_hexdigit());
    matches!(text.len(), 4 | 7 | 9) && text.strip_prefix('#').is_some_and(is_hex)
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
pub fn read(squares: &[&str], asterisk: Asterisk) -> Result<Entry, RowError> {
    let size = squares.len().isqrt();
    let mut board = empty(size)?;
    if let Some(marks) = only_marks(squares, size, asterisk) {
        Cell::all(size).zip(marks).for_each(|(cell, mark)| board.set_mark(cell, mark));
        return Ok(Entry::new(board));
    }
    // Marks among regions hide the region of their square, and a stray letter among marks is a typo.
    let has = |any: &[&str]| squares.iter().any(|square| any.contains(square));
    let shows_both = squares.iter().all(|it| label_and_mark(it).is_some())
        && squares.iter().any(|it| it.len() > 1);
    let is_mixed = !shows_both && (has(&["♛", "×"]) || has(&["."]) && has(&["Q", "x"]));
    let Some(at) = squares.iter().position(|it| is_mixed && mark(it).is_none()) else {
        return regions(squares);
    };
    let (found, cell) = (quoted(squares[at]), Cell::at(at, size));
    let problem = format!(
        "expected only marks (. Q x) or only regions, found {found} at {cell} among marks; \
         for both, give the regions and then the marks"
    );
    Err(RowError(cell.row(), problem))
}

/// Reads squares as regions, whatever they are called.
fn regions(squares: &[&str]) -> Result<Entry, RowError> {
    let size = squares.len().isqrt();
    let (mut board, cells) = (empty(size)?, || Cell::all(size));
    let both: Option<(Vec<_>, Vec<_>)> = squares.iter().map(|it| label_and_mark(it)).collect();
    let (labels, marks) = both.unwrap_or_else(|| (squares.to_vec(), Vec::new()));
    cells().zip(named_regions(&labels, size)?).for_each(|(cell, it)| board.set_region(cell, it));
    cells().zip(marks).for_each(|(cell, mark)| board.set_mark(cell, mark));
    let regions = board.regions();
    let is_like_sudoku = BoxShape::usual(size).is_some()
        && regions.iter().all(|region| region.label().is_ascii_digit())
        && cells().filter(|&cell| board.region(cell).is_none()).count() > size;
    let note = match regions.len() {
        _ if is_like_sudoku => "this looks like a sudoku, but was read as regions".into(),
        count if count == size => return Ok(Entry::new(board)),
        count => {
            format!("this board has {} but {}", counted(size, "row"), counted(count, "region"))
        }
    };
    Ok(Entry::new(board).noting([note]))
}

/// The marks, if every square is one, or if two other symbols stand for a queen and an empty square.
fn only_marks(squares: &[&str], size: usize, asterisk: Asterisk) -> Option<Vec<Mark>> {
    const QUEENS: [&str; 8] = ["Q", "q", "♛", "1", "X", "x", "True", "true"];
    const GROUNDS: [&str; 10] = ["0", "o", "O", ".", "_", "-", "*", "+", "False", "false"];

    let count = |text| squares.iter().filter(|&&square| square == text).count();
    let has_queens = count("Q") + count("♛") > 0;
    let mark = |square: &&str| match *square {
        "*" if asterisk.is_some() => asterisk.map(|it| it.1),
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

/// Letters and digits keep their names. Numbers, colours and emoji get letters as they appear.
fn named_regions(labels: &[&str], size: usize) -> Result<Vec<Option<Region>>, RowError> {
    let own = |label: &str| label.parse().ok().and_then(Region::new);
    let is_none = |label: &str| matches!(label, "" | "null" | "." | "_" | "-");
    if labels.iter().all(|label| is_none(label) || own(label).is_some()) {
        return Ok(labels.iter().map(|label| own(label)).collect());
    }
    let mut seen = Vec::new();
    let read = |(cell, &label): (Cell, &&'_ str)| {
        if is_none(label) {
            return Ok(None);
        }
        if !is_colour(label) && label.contains(|c: char| c.is_control() || c.is_ascii_punctuation())
        {
            let problem = expected(&format!("a region or a mark (. Q x) at {cell}"), label);
            return Err(RowError(cell.row(), problem));
        }
        let index = seen.iter().position(|other| other == label).unwrap_or(seen.len());
        seen.extend((index == seen.len()).then(|| label.to_owned()));
        Region::nth(index).map(Some).ok_or_else(|| RowError(cell.row(), TOO_MANY_REGIONS.into()))
    };
    Cell::all(size).zip(labels).map(read).collect()
}

/// The squares of a board's regions, and then of its marks, if there are any.
pub fn layered(labels: &[&str], marks: &[&str]) -> Parsed {
    let mut entry = regions(labels)?;
    match marks.is_empty() || overlay(&mut entry, &read(marks, None)?) {
        true => Ok(entry),
        false => Err("expected the regions, then marks (. Q x) of the same size".into()),
    }
}

/// Adds the marks of one board to the regions of another, and says whether the two fit.
pub fn overlay(regions: &mut Entry, marks: &Entry) -> bool {
    let (Puzzle::Queens(board), Puzzle::Queens(marks)) = (&mut regions.puzzle, &marks.puzzle)
    else {
        return false;
    };
    let cells = Cell::all(board.size());
    let is_bare = board.has_regions() && cells.clone().all(|cell| board.mark(cell) == Mark::Empty);
    let fits = is_bare && !marks.has_regions() && marks.size() == board.size();
    if fits {
        cells.for_each(|cell| board.set_mark(cell, marks.mark(cell)));
    }
    fits
}

/// Whether it cannot be a misread sudoku: it has only marks, or as many regions as rows with many
/// neighbours in the same one.
pub fn is_unmistakable(board: &Queens) -> bool {
    if !board.has_regions() {
        return !board.is_plain();
    }
    let size = board.size();
    let joins = Cell::sides(size).filter(|&[a, b]| board.region(a) == board.region(b));
    board.regions().len() == size
        && Cell::all(size).all(|cell| board.region(cell).is_some())
        && 2 * joins.count() >= size * size
}

pub fn empty(size: usize) -> Result<Queens, String> {
    Queens::empty(size).map_err(|error| match size {
        0 => error.to_string(),
        usize::MAX => "this queens board is over the limit of 64".to_owned(),
        _ => format!("a queens board of {size} is over the limit of 64 (solve alone gives one solution up to 1,000,000)"),
    })
}

pub fn sized(size: usize) -> Parsed {
    empty(size).map(Entry::new)
}

/// `8`, `8x8` or `8 queens`.
pub fn size_in(text: &str) -> Option<usize> {
    let text = text.trim();
    let text = text.strip_suffix("queens").unwrap_or(text).trim_end_matches([' ', '-']);
    let number = text.split_once('x').filter(|(rows, cols)| rows == cols).map_or(text, |it| it.0);
    is_number(number).then(|| number.parse().unwrap_or(usize::MAX))
}

/// The board that has these squares in reading order, if they plainly make one.
pub fn flat(cells: &[&str]) -> Option<Parsed> {
    let is_square = cells.len() >= 16 && cells.len().isqrt().pow(2) == cells.len();
    let entry = is_square.then(|| read(cells, None).ok())??;
    matches!(&entry.puzzle, Puzzle::Queens(board) if is_unmistakable(board)).then_some(Ok(entry))
}

/// Whether the cells could be each row's column in a solution: each column once, and no two touching.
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
    let number = |&it: &&str| if matches!(it, "." | "-" | "_") { Some(0) } else { it.parse().ok() };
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
                let what = format!("a column from 1 to {size} for row {}", row + 1);
                return Some(Err(expected(&what, cells[row])));
            }
        }
    }
    let note = is_from_zero.then_some("read the columns as counted from 0");
    cells.iter().any(|cell| is_number(cell)).then(|| Ok(Entry::new(board).noting(note)))
}
