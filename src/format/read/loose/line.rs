//! Every reading of one row as a whole board.

use super::choice::{Reading, choose};
use super::looks::{self, is_date, is_wordlike, rule_mark};
use super::row::{BARS, Cut, FIELD, Row, characters, is_separator, words};
use crate::format::read::cells::sudoku::{self, BLANKS, is_blank, is_plain_cell, whole};
use crate::format::read::cells::{is_number, queens};
use crate::format::read::entry::{Entry, Found, Parsed, Wanted, at};

use crate::format::read::heading;
use crate::format::read::sequel::{self, Form};

use crate::format::text::counted;
use crate::puzzle::{Puzzle, Queens};

/// A run of this many cells is too long for a row, even with labels and spacers.
const LONGER_THAN_A_ROW: usize = 32;

/// The board in a row that could not be just one row of a grid.
pub fn read(row: &Row, wanted: Wanted) -> Option<Found> {
    let is_short = match wanted.is_sudoku() {
        true => {
            row.text.len() < 16
                || row.text.len() < LONGER_THAN_A_ROW
                    && words(&row.text).map(str::len).sum::<usize>() < 16
        }
        false => {
            row.text.len() < 3
                || row.text.len() <= Queens::MAX_SIZE && !row.text.contains(is_separator)
        }
    };
    if is_short || rule_mark(&row.text).is_some() {
        return None;
    }
    let readings =
        if wanted.is_sudoku() { sudokus(row, wanted) } else { queens_boards(row, wanted) };
    let reading = |(name, parsed)| Reading::of(name, vec![at(row.line, parsed)]);
    let found =
        choose(readings.into_iter().map(reading).collect(), row.line, wanted)?.items.pop()?;
    // A line that was cut short may happen to have the length of a smaller grid.
    Some(found.map(|entry| {
        let size = entry.puzzle.size();
        let last = wanted.last_size.filter(|&last| last > size && wanted.is_sudoku());
        entry.noting(last.map(|last| {
            format!("read as {size}x{size}, though the puzzle before it is {last}x{last}")
        }))
    }))
}

fn sudokus(row: &Row, wanted: Wanted) -> Vec<(&'static str, Parsed)> {
    let text = if row.text.contains("://") {
        percent_encoding::percent_decode_str(&row.text).decode_utf8_lossy()
    } else {
        (&row.text).into()
    };
    let has_other_blanks = text.contains(['.', '0']) || text.contains("://");
    let is_break =
        |c: char| is_separator(c) || "=#[]{}()<>".contains(c) || c == '?' && has_other_blanks;
    let parts: Vec<_> = text.split(is_break).filter(|part| !part.is_empty()).collect();
    let is_spaced = text.len() == 81
        && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && text.trim().contains("  ")
        && parts.len() > 9;
    let long_fields = text.split(FIELD).filter(|field| {
        field.len() > 60 && field.len() < text.len() && field.contains(is_separator)
    });
    let mut readings = vec![
        ("cells by position", is_spaced.then(|| packed(&text.replace(' ', "."), wanted))),
        ("one long field", in_one_field(text.trim(), &parts, wanted)),
        ("a 4x4 grid", four_by_four(row, &parts, wanted)),
    ];
    for text in long_fields
        .take(1)
        .chain([&*text])
        .filter(|_| parts.len() > 5 || text.len() > 2 * parts.concat().len())
        .take(if is_spaced { 0 } else { 1 })
    {
        readings.extend([
            ("groups of cells", in_groups(text, wanted)),
            ("a list of cells", as_list(text, wanted)),
        ]);
    }
    readings.into_iter().filter_map(|(name, parsed)| Some((name, parsed?))).collect()
}

fn packed(text: &str, wanted: Wanted) -> Parsed {
    match text.len() {
        // Nine places for each cell's candidates.
        729 if text.is_ascii() => {
            whole(&(0..81).map(|cell| &text[9 * cell..][..9]).collect::<Vec<_>>(), false, wanted)
        }
        _ => whole(&characters(text).collect::<Vec<_>>(), false, wanted),
    }
}

/// Rows or thirds of rows, with something between them: `53..7..../6..195.../…`.
fn in_groups(text: &str, wanted: Wanted) -> Option<Parsed> {
    let groups = words(text).skip_while(|word| !is_run(word)).take_while(|word| is_run(word));
    let groups: Vec<_> = groups.collect();
    let (length, joined) = (groups.get(groups.len() / 2)?.len(), groups.concat());
    let odd: Vec<_> = groups.iter().filter(|group| group.len() != length).collect();
    let is_grid =
        groups.len() >= 6 && (3..=25).contains(&length) && joined.len() >= LONGER_THAN_A_ROW;
    // A row of candidates has groups too.
    let is_row = groups.len() <= 9
        && joined.matches(|c| !".0".contains(c)).count() > 9
        && groups.iter().all(|group| sudoku::candidates(group).is_some())
        || groups.iter().all(|it| is_plain_cell(it));
    (is_grid && !is_row && odd.len() <= 2 * usize::from(joined.contains(['.', '0']))).then(|| {
        match odd.first() {
            Some(group) => {
                Err(format!("expected {length} cells in each group, found one of {}", group.len()))
            }
            None => packed(&joined, wanted),
        }
    })
}

/// One long field, beside which there may be a name, a rating, a hash or the solution.
fn in_one_field(text: &str, parts: &[&str], wanted: Wanted) -> Option<Parsed> {
    let long =
        parts.iter().copied().filter(|part| part.len() > 25 && is_run(part) && !is_hash(part));
    let longest = long.clone().map(str::len).max()?;
    // What parts two fields elsewhere is a mistyped cell in a line of the right length.
    if (81..=82).contains(&text.len())
        && longest < 80
        && parts.len() == 2
        && parts.iter().all(|part| is_run(part))
    {
        return Some(if text.len() == 81 {
            packed(&text.replace(FIELD, ","), wanted)
        } else {
            Err("expected 81 cells, found them with a gap".into())
        });
    }
    one_of(&long.filter(|part| 2 * part.len() > longest).collect::<Vec<_>>(), wanted)
}

/// The puzzle among grids that share a line: the first with blanks, or for an answer the last.
fn one_of(fields: &[&str], wanted: Wanted) -> Option<Parsed> {
    let mut all: Vec<_> = fields.iter().take(4).map(|field| packed(field, wanted)).collect();
    let values = |parsed: &Parsed| match parsed {
        Ok(Entry { puzzle: Puzzle::Sudoku(grid), .. }) => grid.values().to_vec(),
        _ => vec![0],
    };
    let grids: Vec<_> = all.iter().map(values).collect();
    if let Some(map) =
        grids.iter().skip(1).find(|it| sequel::is_region_map(it) && it.len() == grids[0].len())
    {
        let ruled = |entry: Entry| Entry {
            puzzle: entry.puzzle.with_constraints(sequel::jigsaw(map)),
            ..entry
        };
        return Some(all.swap_remove(0).map(ruled));
    }
    if grids.len() > 1 && grids.iter().any(|it| sequel::is_region_map(it)) {
        return Some(Err("expected the clues of this jigsaw, and then its regions".into()));
    }
    let index = grids.iter().position(|grid| grid.contains(&0) != wanted.answer).unwrap_or(0);
    let clues = grids.get(index)?;
    let is_another = |other: &Vec<u8>| other.len() > 1 && other != clues && other.contains(&0);
    let note = (!wanted.answer && grids.iter().any(is_another))
        .then_some("this line holds several puzzles, and only the first was read");
    Some(all.swap_remove(index).map(|entry| entry.noting(note)))
}

/// Every cell by itself: `5 3 0 0 7 …` or `5,3,,,7,…`.
fn as_list(text: &str, wanted: Wanted) -> Option<Parsed> {
    let mut cells: Vec<_> = words(text).collect();
    // An empty field is a blank unless blanks have a mark. But an array with holes must fill its last place.
    let is_marked = cells
        .iter()
        .rev()
        .skip(usize::from(!text.trim_end().ends_with(FIELD)))
        .any(|cell| is_blank(cell));
    if text.matches(FIELD).count() >= LONGER_THAN_A_ROW && !is_marked {
        cells = text.split(FIELD).collect();
        let is_one_over = cells.len() == cells.len().isqrt().pow(2) + 1;
        cells.pop_if(|last| last.is_empty() && is_one_over);
    }
    let is_cell = |cell: &&str| is_plain_cell(cell) || is_number(cell);
    let mut cells = &cells[cells.iter().position(is_cell)?..=cells.iter().rposition(is_cell)?];
    let odd = cells.iter().filter(|cell| !is_cell(cell)).count();
    // A sheet may have many empty columns.
    let is_sheet_row = cells.len() < 80
        && cells.iter().rposition(|cell| !cell.is_empty()).is_none_or(|last| last < 26)
        && cells.len() != 36;
    if cells.len() < LONGER_THAN_A_ROW || 10 * odd > cells.len() || is_sheet_row {
        return None;
    }
    let (puzzle, solution) = cells.split_at(cells.len() / 2);
    let is_solution = puzzle
        .iter()
        .zip(solution)
        .all(|(clue, value)| !is_blank(value) && (is_blank(clue) || clue == value));
    if is_solution && 2 * puzzle.len().isqrt().pow(2) == cells.len() {
        cells = if wanted.answer { solution } else { puzzle };
    }
    Some(whole(cells, true, wanted))
}

/// Sixteen cells might be a row of a 16×16 grid, so they are a puzzle only on some evidence.
fn four_by_four(row: &Row, parts: &[&str], wanted: Wanted) -> Option<Parsed> {
    if wanted.size().is_some_and(|size| size != 4) {
        return None;
    }
    let is_expected = wanted.size().or(wanted.last_size) == Some(4);
    if parts.len() * parts.first()?.len() == 16
        && parts.iter().all(|part| part.len() == parts[0].len())
    {
        let cells = Cut::Characters.split(&row.text);
        let repeats = "1234ABCDabcd".chars().filter(|&it| row.text.matches(it).count() > 1).count();
        let is_sure = is_small(&cells) && (is_expected && !row.has_bars() || repeats > 1)
            || wanted.size().is_some();
        return is_sure.then(|| whole(&cells, parts.len() == 16, wanted));
    }
    let is_grid = |part: &&str| part.len() == 16 && is_small(&characters(part).collect::<Vec<_>>());
    let is_labelled_row = parts.len() == 2 && parts[0].len() <= 2 && !row.text.contains(FIELD);
    let is_one = parts.iter().filter(|part| part.len() == 16).count() <= 3;
    (is_one && (is_expected || !is_labelled_row))
        .then(|| one_of(&parts.iter().copied().filter(is_grid).collect::<Vec<_>>(), wanted))?
}

/// Whether the cells use no more than the symbols of a 4×4 grid.
fn is_small(cells: &[&str]) -> bool {
    let all_in = |symbols: &str| {
        cells.iter().all(|cell| is_blank(cell) || cell.len() == 1 && symbols.contains(cell))
    };
    all_in("1234") || all_in("ABCD") || all_in("abcd")
}

/// Whether it looks like packed cells rather than like a word.
fn is_run(text: &str) -> bool {
    let plain = text
        .chars()
        .filter(|c| c.is_ascii_digit() || BLANKS.contains(c) || "xX?".contains(*c))
        .count();
    let side = if text.len() > 25 { text.len().isqrt() } else { text.len() };
    // Below 24 values, an x can only be a blank.
    let letters = || {
        text.bytes().filter(|c| {
            c.is_ascii_alphabetic() && !(b"xX".contains(c) && side < 24 && text.len() > 25)
        })
    };
    let is_one_case =
        || letters().all(|c| c.is_ascii_lowercase()) || letters().all(|c| c.is_ascii_uppercase());
    let is_lettered = || {
        is_one_case()
            && letters()
                .map(|it| it.to_ascii_uppercase() - b'A')
                .max()
                .is_some_and(|it| usize::from(it) <= side)
    };
    3 * plain >= 2 * text.len()
        || is_lettered()
        || text.len() > 100 && 4 * plain >= text.len() && text.contains('.')
}

pub fn is_hash(field: &str) -> bool {
    let digits = || field.bytes().filter(|&byte| byte != b'-');
    matches!(digits().count(), 32 | 40 | 56 | 64 | 128)
        && digits().all(|byte| byte.is_ascii_hexdigit())
        && digits().filter(u8::is_ascii_alphabetic).count() > 2
        && digits().any(|byte| matches!(byte, b'1'..=b'9'))
}

/// A board's rows joined by `/` or `|`, or listed, and then any marks; or all its squares in a list.
fn queens_boards(row: &Row, wanted: Wanted) -> Vec<(&'static str, Parsed)> {
    let mut text = row.text.replace(" / ", "/");
    if !text.trim_start().starts_with(BARS) && words(&text).all(|word| word.len() > 3) {
        text = text.replace("| ", "|").replace(" |", "|");
    }
    let fields = text.split([' ', FIELD, ';', ':', '=', '?']).filter(|field| !field.is_empty());
    let (mut layers, all) =
        (fields.clone().filter_map(joined_rows), words(&text).collect::<Vec<_>>());
    let Some(rows) = layers.next().or_else(|| are_listed_rows(&all).then(|| all.clone())) else {
        let cells = if let [word] = all[..] { characters(word).collect() } else { all.clone() };
        let is_too_wide = cells.len() > Queens::MAX_SIZE + 8 * usize::from(all.len() > 1)
            && !text.contains("://")
            && looks::are_cells(&text, wanted.kind) | (all.len() == 1);
        return is_too_wide
            .then(|| ("a list", queens::flat(&cells).unwrap_or_else(|| queens::sized(cells.len()))))
            .into_iter()
            .collect();
    };
    if let Some(odd) = fields
        .clone()
        .find(|it| heading::may_be_puzzle(it) && joined_rows(it).is_none() && !rows.contains(it))
    {
        return vec![("rows", Err(wanted.but_found(odd)))];
    }
    let read =
        |rows: &[&str], star| queens::read(&square_of(rows)?, star).map_err(|(_, problem)| problem);
    let Some(marks) = layers.next() else {
        let meanings = queens::Star::meanings(rows.iter().flat_map(|row| characters(row)), wanted);
        return meanings
            .into_iter()
            .map(|star| (star.name().unwrap_or("rows"), read(&rows, star)))
            .collect();
    };
    let regions = square_of(&rows)
        .and_then(|squares| queens::regions(&squares).map_err(|(_, problem)| problem));
    let both = regions.and_then(|regions| {
        let both = queens::overlay(&regions.puzzle, &read(&marks, queens::Star::Unused)?.puzzle);
        let more =
            layers.next().map(|_| "this line holds several boards, and only the first was read");
        Ok(Entry {
            puzzle: both.ok_or("expected the regions, then marks (. Q x) of the same size")?,
            ..regions
        }
        .noting(more))
    });
    vec![("rows", both)]
}

fn joined_rows(field: &str) -> Option<Vec<&str>> {
    let rows: Vec<_> = field.trim_matches(['/', '|']).split(['/', '|']).collect();
    let width = rows[rows.len() / 2].chars().count();
    let even = rows.iter().filter(|row| row.chars().count() == width).count();
    let is_marks = field.contains('/') && field.chars().all(|c| "./Qx".contains(c));
    // Bars may also stand between the squares of a single row.
    let is_square = if field.contains('/') {
        2 * even > rows.len()
    } else {
        even + 1 >= rows.len() && rows.len().abs_diff(width) <= usize::from(width > 3)
    };
    (rows.len() > 1
        && (is_marks || is_square && width > 1 && !is_date(field) && !field.starts_with('/')))
    .then_some(rows)
}

/// `.Q.., ...Q, Q..., ..Q.`, with at most a slip. The names of colours would repeat.
fn are_listed_rows(rows: &[&str]) -> bool {
    let width = rows.get(rows.len() / 2).map_or(0, |row| row.len());
    let has_runs =
        rows.iter().filter(|row| row.as_bytes().windows(2).any(|pair| pair[0] == pair[1])).count();
    let is_regions = || {
        square_of(rows).is_ok_and(|it| {
            queens::read(&it, queens::Star::Unused).is_ok_and(|it| it.note.is_none())
        })
    };
    let is_near = rows.len().abs_diff(width) <= 1
        && rows.iter().filter(|row| row.len() != width).count() <= 1;
    rows.len() > 2
        && width > 2
        && is_near
        && (has_runs == rows.len() && width > 5
            || rows[0].contains('.') && !is_number(&rows[0].replace('.', ""))
            || is_regions())
}

fn square_of<'a>(rows: &[&'a str]) -> Result<Vec<&'a str>, String> {
    let width = |row: &str| row.chars().count();
    match rows.iter().position(|row| width(row) != rows.len()) {
        None => Ok(rows.iter().flat_map(|row| characters(row)).collect()),
        Some(at) => Err(format!(
            "expected a square board, found {} with {} in row {}",
            counted(rows.len(), "row"),
            counted(width(rows[at]), "square"),
            at + 1
        )),
    }
}

/// Adds the reading in which each row is a board, to those in which they make `grids`.
pub fn each_a_board(rows: &[Row], is_last: bool, wanted: Wanted, grids: &mut Vec<Reading>) {
    let rows = || {
        rows.iter()
            .filter(|row| rule_mark(&row.text).is_none() && words(&row.text).next().is_some())
    };
    let reading = |name, items| Reading { form: Form::Line, ..Reading::of(name, items) };
    let height = rows().count();
    if wanted.is_sudoku() {
        let cells = |row| Cut::Characters.split(row);
        let rows: Vec<_> = rows()
            .filter(|row| !is_wordlike(&row.text, wanted.kind))
            .map(|row| (row, cells(&row.text)))
            .collect();
        let is_near = |it: &(&Row, Vec<&str>)| {
            (13..=19).contains(&it.1.len()) && (!it.0.has_bars() || height == 1)
                || height == 1 && (20..LONGER_THAN_A_ROW).contains(&it.1.len())
        };
        let small = rows.iter().filter(|it| is_small(&it.1)).count();
        let are_lines = if grids.is_empty() {
            is_last && (height <= 2 || 4 * small > 3 * height)
        } else {
            small == height && height % 16 == 0 && wanted.size().is_none()
        };
        let is_drawn = rows.iter().any(|it| {
            it.0.has_bars() && height > 1
                || it.0.text.contains([FIELD; 2].map(String::from).concat().as_str())
        });
        if are_lines
            && !is_drawn
            && !rows.is_empty()
            && rows.iter().all(is_near)
            && wanted.size().is_none_or(|size| size != 16 || height < 3)
        {
            grids.iter_mut().for_each(|it| it.name = "16x16 (--box 4x4)".into());
            let read = |(row, cells): &(&Row, Vec<&str>)| {
                at(row.line, whole(cells, false, wanted))
                    .map(|entry| Entry { line: row.line, ..entry })
            };
            grids.push(Reading {
                form: Form::Other,
                ..reading("a 4x4 puzzle on each line (--box 2x2)", rows.iter().map(read).collect())
            });
        }
        return;
    }

    let is_solution = |row: &Row| !row.has_bars() && queens::is_solution(words(&row.text));
    let is_flat = |row: &Row| queens::flat(&words(&row.text).collect::<Vec<_>>()).is_some();
    let are_sizes =
        rows().all(|row| queens::size_in(&row.text).is_some_and(|size| size < 100 || height == 1));
    let are_boards = !are_sizes
        && rows().all(|row| is_solution(row) || grids.is_empty() && is_last && is_flat(row));
    // A size may yet turn out to be the title of a grid.
    if height > 0 && (are_boards || is_last && (are_sizes || grids.is_empty() && height == 1)) {
        let items =
            rows().map(|row| Some(at(row.line, one_row(row, wanted)?))).collect::<Option<_>>();
        let form = if are_boards { Form::Other } else { Form::Line };
        *grids = Vec::from_iter(items.map(|items| Reading { form, ..reading("", items) }));
    }
}

/// A line that is no row after all: a size, each row's column, or a board of one square.
fn one_row(row: &Row, wanted: Wanted) -> Option<Parsed> {
    let (cells, is_text) =
        (words(&row.text).collect::<Vec<_>>(), !row.text.contains([BARS[0], FIELD]));
    let plain =
        |parsed: Result<Entry, (usize, String)>| Some(parsed.map_err(|(_, problem)| problem));
    match (queens::size_in(&row.text), &cells[..]) {
        (Some(size), _) if !wanted.answer => Some(queens::sized(size)),
        (Some(_), [digits]) => queens::columns(&characters(digits).collect::<Vec<_>>()),
        (_, [square]) if square.chars().count() <= 1 + usize::from(!is_text) => {
            plain(queens::read(&cells, queens::Star::Unused))
        }
        (_, [label, mark @ ("." | "Q" | "x")]) if label.len() == 1 => {
            plain(queens::regions(&[&format!("{label}{mark}")]))
        }
        (_, [text]) => queens::flat(&characters(text).collect::<Vec<_>>())
            .filter(|_| text.contains(|c| c != '.')),
        _ => queens::flat(&cells).or_else(|| queens::columns(&cells)),
    }
}
