//! Other programs' spellings of a position on one line.

use crate::format::read::cells::sudoku::{of_values, with_candidates};
use crate::format::read::entry::{Parsed, Wanted};

use crate::puzzle::{BoxShape, Constraint, RuleKind, ValueSet};

const ENTRIES: &str = "left out the values that were entered after the clues";
const ALL: ValueSet = ValueSet::up_to(9);

/// HoDoKu's `:technique:digits:cells:removed:…`, or just `cells:removed`. In the cells, `+5` is a
/// value that was entered later. A removed candidate is three digits: value, row and column.
pub fn hodoku(line: &str, wanted: Wanted) -> Option<Parsed> {
    let line = line.trim();
    let is_library = line.starts_with(':') && line.matches(':').count() >= 4;
    let mut fields = line.split(':').skip(if is_library { 3 } else { 0 });
    let (cells, removed) = (fields.next()?, fields.next().unwrap_or_default());
    let is_triple =
        |word: &str| word.len() == 3 && word.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
    let has_removals = removed.contains(' ') && removed.split(' ').all(is_triple);
    let has_entries =
        cells.len() > 81 && cells.contains('+') && cells.len() - cells.matches('+').count() <= 82;
    let is_cells = cells.bytes().all(|byte| byte.is_ascii_digit() || b".+".contains(&byte));
    if cells.len() < 64
        || !is_cells
        || !(is_library || has_entries && cells.contains(['.', '0']) || has_removals)
    {
        return None;
    }
    let before = [b'.'].into_iter().chain(cells.bytes());
    let value = |(byte, before): (u8, u8)| {
        if before == b'+' && !wanted.answer { 0 } else { byte.saturating_sub(b'0') }
    };
    let values = cells.bytes().zip(before).filter(|pair| pair.0 != b'+').map(value).collect();
    let mut candidates = vec![ALL; 81];
    for triple in removed.split(' ').filter(|word| is_triple(word)).map(str::as_bytes) {
        candidates[usize::from(triple[1] - b'1') * 9 + usize::from(triple[2] - b'1')]
            .remove(triple[0] - b'0');
    }
    let entry = of_values(values, BoxShape::CLASSIC, wanted)
        .map(|it| it.noting((has_entries && !wanted.answer).then_some(ENTRIES)));
    Some(entry.map(|entry| with_candidates(entry, &candidates, removed.len() > 2, wanted.options)))
}

/// SudokuWiki's two spellings, each of two characters a cell. After `S9B` they are in base 36: 1 to
/// 9 for a clue, 10 to 18 for an entry, and beyond that 18 more than a set of candidates. Without it
/// they are in base 32: bit 0 for a clue, and bits 1 to 9 for its candidates.
pub fn sudokuwiki(field: &str, wanted: Wanted) -> Option<Parsed> {
    let (kind, cells, base) = match field.split_once("9B") {
        Some((kind @ ("S" | "X"), cells)) if cells.len() > 100 => (kind, cells, 36),
        _ if field.len() == 162 && field.contains(|c: char| c.is_ascii_lowercase()) => {
            ("S", field, 32)
        }
        _ => return None,
    };
    let code = |pair: &[u8]| u32::from_str_radix(str::from_utf8(pair).ok()?, base).ok();
    let cell = |code: u32| match (base, code) {
        (36, ..=9) => (code as u8, ALL, false),
        (36, ..=18) => (0, ALL, true),
        (36, _) => (0, ValueSet(code - 18), false),
        _ if (code >> 1).count_ones() != 1 => {
            (0, if code < 2 { ALL } else { ValueSet(code >> 1) }, false)
        }
        _ => (if code & 1 == 1 { code.ilog2() as u8 } else { 0 }, ALL, code & 1 == 0),
    };
    let cells: Vec<_> =
        cells.as_bytes().chunks(2).map(|pair| code(pair).map(cell)).collect::<Option<_>>()?;

    let entry = of_values(cells.iter().map(|it| it.0).collect(), BoxShape::CLASSIC, wanted);
    let candidates: Vec<_> = cells.iter().map(|it| it.1).collect();
    Some(entry.map(|mut entry| {
        let diagonals = [RuleKind::RisingDiagonal, RuleKind::FallingDiagonal]
            .into_iter()
            .filter(|_| kind == "X");
        entry.puzzle = entry.puzzle.with_constraints(diagonals.map(Constraint::whole).collect());
        with_candidates(
            entry.noting(cells.iter().any(|it| it.2).then_some(ENTRIES)),
            &candidates,
            false,
            wanted.options,
        )
    }))
}

/// Sudoku Exchange's short form: each character, in base 62, is a digit and then some blanks.
pub fn exchange(field: &str, wanted: Wanted) -> Parsed {
    let mut values = Vec::new();
    for symbol in field.chars() {
        let number = symbol
            .to_digit(36)
            .ok_or("expected only letters and digits in this Sudoku Exchange link")?;
        let number = number as usize + if symbol.is_ascii_lowercase() { 26 } else { 0 };
        values.push((number % 10) as u8);
        values.resize(values.len() + number / 10, 0);
    }
    of_values(values, BoxShape::CLASSIC, wanted)
        .map_err(|problem| format!("in this Sudoku Exchange link, {problem}"))
}
