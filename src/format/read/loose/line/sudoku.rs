//! A sudoku on one line.

use percent_encoding::percent_decode_str;

use crate::format::read::cells::sudoku::{self, is_blank, is_plain_cell, is_region_map, whole};
use crate::format::read::entry::{Entry, Parsed, SEVERAL_ON_A_LINE, Wanted, at};
use crate::format::read::heading::is_hash;
use crate::format::read::loose::choice::Reading;
use crate::format::read::loose::looks::{are_values, is_wordlike};
use crate::format::read::loose::row::{Cut, FIELD, Row, is_separator, words};
use crate::format::read::sequel::Syntax;
use crate::format::text::{characters, is_number};
use crate::puzzle::Puzzle;

/// A run of this many cells is too long for a row, even with labels and spacers.
const LONGER_THAN_A_ROW: usize = 32;

/// Each way to read the row as a whole grid, with the name of that way.
pub fn readings(row: &Row, wanted: Wanted) -> Vec<(&'static str, Parsed)> {
    if row.text.len() < LONGER_THAN_A_ROW && words(&row.text).map(str::len).sum::<usize>() < 16 {
        return Vec::new();
    }
    let is_link = row.text.contains("://");
    let text = if is_link {
        percent_decode_str(&row.text).decode_utf8_lossy()
    } else {
        (&row.text).into()
    };
    let has_other_blanks = is_link || text.contains(['.', '0']);
    let is_break = |c| is_separator(c) || "=#[]{}()<>".contains(c) || c == '?' && has_other_blanks;
    let parts: Vec<_> = text.split(is_break).filter(|part| !part.is_empty()).collect();
    let is_spaced = text.len() == 81
        && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && text.trim().contains("  ")
        && parts.len() > 9;
    // Cells that stand apart may fill one field of a record, or else the whole line.
    let is_list = |field: &&str| field.len() > 60 && field.contains(is_separator);
    let are_apart = !is_spaced && (parts.len() > 5 || text.len() > 2 * parts.concat().len());
    let apart = are_apart.then(|| text.split(FIELD).find(is_list).unwrap_or(&text));
    let readings = [
        ("cells by position", is_spaced.then(|| packed(&text.replace(' ', "."), wanted))),
        ("one long field", in_one_field(text.trim(), &parts, wanted)),
        ("a 4x4 grid", four_by_four(row, &parts, wanted)),
        ("groups of cells", apart.and_then(|text| in_groups(text, wanted))),
        ("a list of cells", apart.and_then(|text| as_list(text, wanted))),
    ];
    readings.into_iter().filter_map(|(name, parsed)| Some((name, parsed?))).collect()
}

fn packed(text: &str, wanted: Wanted) -> Parsed {
    let cells: Vec<_> = match text.len() {
        // Nine places for each cell's candidates.
        729 if text.is_ascii() => (0..81).map(|cell| &text[9 * cell..][..9]).collect(),
        _ => characters(text).collect(),
    };
    whole(&cells, false, wanted)
}

/// Rows or thirds of rows, with something between them: `53..7..../6..195.../…`.
fn in_groups(text: &str, wanted: Wanted) -> Option<Parsed> {
    let groups = words(text).skip_while(|word| !is_run(word)).take_while(|word| is_run(word));
    let groups: Vec<_> = groups.collect();
    let (length, joined) = (groups.get(groups.len() / 2)?.len(), groups.concat());
    let odd: Vec<_> = groups.iter().map(|group| group.len()).filter(|&it| it != length).collect();
    let is_grid =
        groups.len() >= 6 && (3..=25).contains(&length) && joined.len() >= LONGER_THAN_A_ROW;
    // A row of candidates has groups too.
    let is_row = groups.len() <= 9
        && joined.matches(|c| !".0".contains(c)).count() > 9
        && groups.iter().all(|group| sudoku::candidates(group).is_some())
        || groups.iter().all(|it| is_plain_cell(it));
    match odd[..] {
        _ if !is_grid || is_row => None,
        [] => Some(packed(&joined, wanted)),
        [found] | [found, _] if joined.contains(['.', '0']) => {
            Some(Err(format!("expected {length} cells in each group, found one of {found}")))
        }
        _ => None,
    }
}

/// One long field, beside which there may be a name, a rating, a hash or the solution.
fn in_one_field(text: &str, parts: &[&str], wanted: Wanted) -> Option<Parsed> {
    let long = parts.iter().copied().filter(|it| it.len() > 25 && is_run(it) && !is_hash(it));
    let longest = long.clone().map(str::len).max()?;
    // In a line of the right length, a separator between two runs of cells is a typo.
    let is_broken = longest < 80 && parts.len() == 2 && parts.iter().all(|part| is_run(part));
    match text.len() {
        81 if is_broken => Some(packed(&text.replace(FIELD, ","), wanted)),
        82 if is_broken => Some(Err("expected 81 cells, found them with a gap".into())),
        _ => one_of(long.filter(|part| 2 * part.len() > longest), wanted),
    }
}

/// The puzzle among grids that share a line: the first with blanks, or for an answer the last.
fn one_of<'a>(fields: impl Iterator<Item = &'a str>, wanted: Wanted) -> Option<Parsed> {
    let mut all: Vec<_> = fields.take(4).map(|field| packed(field, wanted)).collect();
    let values = |parsed: &Parsed| match parsed {
        Ok(Entry { puzzle: Puzzle::Sudoku(grid), .. }) => grid.values().to_vec(),
        _ => vec![0],
    };
    let grids: Vec<_> = all.iter().map(values).collect();
    if let Some(map) =
        grids.iter().skip(1).find(|it| is_region_map(it) && it.len() == grids[0].len())
    {
        return Some(all.swap_remove(0).map(|entry| entry.with_rules(sudoku::jigsaw(map))));
    }
    if grids.len() > 1 && grids.iter().any(|it| is_region_map(it)) {
        return Some(Err("expected the clues of this jigsaw, and then its regions".into()));
    }
    let index = grids.iter().position(|grid| grid.contains(&0) != wanted.answer).unwrap_or(0);
    let clues = grids.get(index)?;
    let is_another = |other: &Vec<u8>| other.len() > 1 && other != clues && other.contains(&0);
    let note = (!wanted.answer && grids.iter().any(is_another)).then_some(SEVERAL_ON_A_LINE);
    Some(all.swap_remove(index).map(|entry| entry.noting(note)))
}

/// Every cell by itself: `5 3 0 0 7 …` or `5,3,,,7,…`.
fn as_list(text: &str, wanted: Wanted) -> Option<Parsed> {
    let mut cells: Vec<_> = words(text).collect();
    // An empty field is a blank unless blanks have a mark. The last place does not count, as an array
    // with holes must fill it.
    let last_place = usize::from(!text.trim_end().ends_with(FIELD));
    let is_marked = cells.iter().rev().skip(last_place).any(|cell| is_blank(cell));
    if text.matches(FIELD).count() >= LONGER_THAN_A_ROW && !is_marked {
        cells = text.split(FIELD).collect();
        let is_one_over = cells.len() == cells.len().isqrt().pow(2) + 1;
        cells.pop_if(|last| last.is_empty() && is_one_over);
    }
    let is_cell = |cell: &&str| is_plain_cell(cell) || is_number(cell);
    let mut cells = &cells[cells.iter().position(is_cell)?..=cells.iter().rposition(is_cell)?];
    let odd = cells.iter().filter(|cell| !is_cell(cell)).count();
    // A sheet may have many empty columns.
    let is_sheet_row =
        cells.len() < 80 && cells.len() != 36 && cells.iter().skip(26).all(|it| it.is_empty());
    if cells.len() < LONGER_THAN_A_ROW || 10 * odd > cells.len() || is_sheet_row {
        return None;
    }
    let (puzzle, solution) = cells.split_at(cells.len() / 2);
    let solves =
        |(clue, value): (&&str, &&str)| !is_blank(value) && (is_blank(clue) || clue == value);
    if puzzle.iter().zip(solution).all(solves) && 2 * puzzle.len().isqrt().pow(2) == cells.len() {
        cells = if wanted.answer { solution } else { puzzle };
    }
    Some(whole(cells, true, wanted))
}

/// Sixteen cells might be a row of a 16×16 grid, so they are a puzzle only on some evidence.
fn four_by_four(row: &Row, parts: &[&str], wanted: Wanted) -> Option<Parsed> {
    let length = parts.first().filter(|_| wanted.size().is_none_or(|size| size == 4))?.len();
    let is_expected = wanted.size().or(wanted.last_size) == Some(4);
    if parts.len() * length == 16 && parts.iter().all(|part| part.len() == length) {
        let cells = Cut::Characters.split(&row.text);
        let repeats = "1234ABCDabcd".chars().filter(|&it| row.text.matches(it).count() > 1).count();
        let is_likely = is_small(&cells) && (is_expected && !row.has_bars() || repeats > 1);
        return (is_likely || wanted.size().is_some()).then(|| whole(&cells, length == 1, wanted));
    }
    let fields = parts.iter().copied().filter(|part| part.len() == 16);
    let is_labelled_row = parts.len() == 2 && length <= 2 && !row.text.contains(FIELD);
    if fields.clone().count() > 3 || is_labelled_row && !is_expected {
        return None;
    }
    one_of(fields.filter(|field| is_small(&Vec::from_iter(characters(field)))), wanted)
}

/// Whether the cells use no more than the symbols of a 4×4 grid.
fn is_small(cells: &[&str]) -> bool {
    let all_in =
        |own: &str| cells.iter().all(|it| is_blank(it) || it.len() == 1 && own.contains(it));
    all_in("1234") || all_in("ABCD") || all_in("abcd")
}

/// Whether it looks like packed cells rather than like a word.
fn is_run(text: &str) -> bool {
    let (length, plain) = (text.len(), text.matches(sudoku::is_digit_or_blank).count());
    let size = if length > 25 { length.isqrt() } else { length };
    // Below 24 values, an x can only be a blank.
    let is_blank = |c: char| "xX".contains(c) && size < 24 && length > 25;
    let letters = text.chars().filter(|&c| c.is_ascii_alphabetic() && !is_blank(c));
    3 * plain >= 2 * length
        || letters.clone().next().is_some() && are_values(letters, size)
        || length > 100 && 4 * plain >= length && text.contains('.')
}

/// Rows of about sixteen cells may each be a 4×4 puzzle.
pub fn each_a_board(rows: &[&Row], is_last: bool, wanted: Wanted, grids: &mut Vec<Reading>) {
    let height = rows.len();
    let rows = rows.iter().filter(|row| !is_wordlike(&row.text, wanted.kind));
    let rows: Vec<_> = rows.map(|row| (row, Cut::Characters.split(&row.text))).collect();
    let is_line = |row: &Row, cells: usize| {
        let fits = matches!((height, cells), (1, 13..LONGER_THAN_A_ROW))
            || (13..=19).contains(&cells) && !row.has_bars();
        fits && !row.text.contains(&String::from_iter([FIELD; 2]))
    };
    let small = rows.iter().filter(|it| is_small(&it.1)).count();
    let are_lines = match grids.is_empty() {
        true => is_last && (height <= 2 || 4 * small > 3 * height && wanted.size() != Some(16)),
        false => small == height && height.is_multiple_of(16) && wanted.size().is_none(),
    };
    if are_lines && !rows.is_empty() && rows.iter().all(|it| is_line(it.0, it.1.len())) {
        grids.iter_mut().for_each(|it| it.name = "16x16 (--box 4x4)".into());
        let items = rows.iter().map(|(row, cells)| at(row.line, whole(cells, false, wanted)));
        let name = "a 4x4 puzzle on each line (--box 2x2)";
        grids.push(Reading::of(Syntax::Other, items.collect()).named(name));
    }
}
