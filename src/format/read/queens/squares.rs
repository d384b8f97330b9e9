//! From the text of the squares to a board: marks, regions, or both.

use super::super::Entry;
use super::super::cells::is_number;
use crate::format::text::{counted, quoted};
use crate::puzzle::{BoxShape, Cell, Mark, Puzzle, Queens, Region};

/// A problem, and the row of the board that has it.
type Fault = (usize, String);

fn mark(square: &str) -> Option<Mark> {
    match square {
        "" | "." | "_" | "-" | "⬜" | "⬛" => Some(Mark::Empty),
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

/// Whether it could be one square.
pub fn is_square(text: &str) -> bool {
    let is_name =
        text.chars().all(char::is_alphabetic) && text.chars().skip(1).all(char::is_lowercase);
    text.chars().count() <= 1
        || is_name
        || is_number(text) && text.len() <= 2
        || label_and_mark(text).is_some()
}

/// Reads a square of `squares`. If `marks_follow`, they are regions whatever they are called.
pub fn read(squares: &[&str], marks_follow: bool) -> Result<Entry, Fault> {
    let size = squares.len().isqrt();
    let Ok(mut board) = Queens::empty(size) else {
        return super::sized(size).map_err(|problem| (0, problem));
    };
    let cells = || Cell::all(size);
    if let Some(marks) = only_marks(squares, size).filter(|_| !marks_follow) {
        cells().zip(marks).for_each(|(cell, mark)| board.set_mark(cell, mark));
        return Ok(Entry::new(board, None));
    }
    let both: Option<Vec<_>> = squares.iter().map(|square| label_and_mark(square)).collect();
    let shows_marks = both.is_some() && squares.iter().any(|square| square.len() > 1);
    let (labels, marks): (Vec<_>, Vec<_>) = both
        .unwrap_or_else(|| squares.iter().map(|&square| (square, Mark::Empty)).collect())
        .into_iter()
        .unzip();
    if !marks_follow && !shows_marks {
        refuse_mixture(&labels, size)?;
    }
    for ((cell, region), mark) in cells().zip(regions(&labels, size)?).zip(marks) {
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
    Ok(Entry::new(board, note))
}

/// The marks, if that is all there is, or a program's own two symbols for a queen and for none.
fn only_marks(squares: &[&str], size: usize) -> Option<Vec<Mark>> {
    const QUEENS: [&str; 8] = ["Q", "q", "♛", "1", "X", "x", "True", "true"];
    const GROUNDS: [&str; 10] = ["0", "o", "O", ".", "_", "-", "*", "+", "False", "false"];

    let count = |text| squares.iter().filter(|&&square| square == text).count();
    let has_queens = count("Q") + count("♛") > 0;
    let mark = |square: &&str| match *square {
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
fn regions(labels: &[&str], size: usize) -> Result<Vec<Option<Region>>, Fault> {
    let own = |label: &str| label.parse().ok().and_then(Region::new);
    let is_none = |label: &str| matches!(label, "" | "." | "_" | "-");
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
            _ if label.contains(|c: char| c.is_control() || c.is_ascii_punctuation()) => {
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
