//! Other programs' spellings of a position on one line.

use super::builder::DIAGONALS;
use crate::format::read::cells::sudoku::{of_values, usual_shape, with_candidates};
use crate::format::read::entry::{Parsed, Wanted};
use crate::format::text::quoted;
use crate::puzzle::{BoxShape, Constraint, ValueSet};

const ALL: ValueSet = ValueSet::up_to(9);

/// HoDoKu's `:technique:digits:cells:removed:…`, or just `cells:removed`. In the cells, `+5` is a
/// value that was entered later. A removed candidate is three digits: value, row and column.
pub fn hodoku(line: &str, wanted: Wanted) -> Option<Parsed> {
    let is_library = line.starts_with(':') && line.matches(':').count() >= 4;
    let mut fields = line.split(':').skip(if is_library { 3 } else { 0 });
    let (cells, removed) = (fields.next()?, fields.next().unwrap_or_default());
    let is_triple =
        |word: &str| word.len() == 3 && word.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
    let has_removals = removed.contains(' ') && removed.split(' ').all(is_triple);
    let has_entries =
        cells.len() > 81 && cells.contains('+') && cells.len() - cells.matches('+').count() <= 82;
    let is_cells = cells.bytes().all(|byte| byte.is_ascii_digit() || b".+".contains(&byte));
    let is_own = is_library || has_entries && cells.contains(['.', '0']) || has_removals;
    if cells.len() < 64 || !is_cells || !is_own {
        return None;
    }
    let before = [b'.'].into_iter().chain(cells.bytes());
    let value = |(byte, before): (u8, u8)| {
        if before == b'+' { 0 } else { byte.saturating_sub(b'0') }
    };
    let values = cells.bytes().zip(before).filter(|pair| pair.0 != b'+').map(value).collect();
    let mut candidates = vec![ALL; 81];
    for triple in removed.split(' ').filter(|word| is_triple(word)).map(str::as_bytes) {
        let [row, col] = [1, 2].map(|at| usize::from(triple[at] - b'1'));
        candidates[9 * row + col].remove(triple[0] - b'0');
    }
    let all = cells.bytes().filter(|&it| it != b'+').map(|it| it.saturating_sub(b'0'));
    let entry = of_values(values, BoxShape::CLASSIC, wanted).map(|entry| entry.played_to(all));
    Some(entry.map(|entry| with_candidates(entry, &candidates, removed.len() > 2, wanted.options)))
}

/// SudokuWiki's two spellings, each of two characters a cell. After `S9B` they are in base 36: 1 to
/// 9 for a clue, 10 to 18 for an entry, and beyond that 18 more than a set of candidates. Without it
/// they are in base 32: bit 0 for a clue, and bits 1 to 9 for its candidates.
pub fn sudokuwiki(field: &str, wanted: Wanted) -> Option<Parsed> {
    let is_base_32 = || field.len() == 162 && field.contains(|c: char| c.is_ascii_lowercase());
    let (rules, cells, base) = match field.split_once("9B") {
        Some(("S", cells)) if cells.len() > 100 => (&[][..], cells, 36),
        Some(("X", cells)) if cells.len() > 100 => (DIAGONALS, cells, 36),
        _ if is_base_32() => (&[][..], field, 32),
        _ => return None,
    };
    let code = |pair: &[u8]| u32::from_str_radix(str::from_utf8(pair).ok()?, base).ok();
    // A clue, the candidates, and an entry.
    let cell = |code: u32| match (base, code) {
        (36, ..=9) => (code as u8, ALL, 0),
        (36, ..=18) => (0, ALL, code as u8 - 9),
        (36, _) => (0, ValueSet(code - 18), 0),
        (_, ..2) => (0, ALL, 0),
        _ if (code >> 1).count_ones() > 1 => (0, ValueSet(code >> 1), 0),
        _ => (if code & 1 == 1 { code.ilog2() as u8 } else { 0 }, ALL, code.ilog2() as u8),
    };
    let is_in_range = |&code: &u32| base == 32 || code <= 18 + ALL.0;
    let cells = cells.as_bytes().chunks(2).map(|pair| code(pair).filter(is_in_range).map(cell));
    let (clues, candidates, entries): (_, Vec<_>, Vec<_>) = cells.collect::<Option<_>>()?;
    Some(of_values(clues, BoxShape::CLASSIC, wanted).map(|entry| {
        let entry = entry.with_rules(rules.iter().copied().map(Constraint::whole));
        with_candidates(entry.played_to(entries), &candidates, false, wanted.options)
    }))
}

/// The digits are 0 to 9, A to Z, and a to z.
pub fn base_62(digit: u8) -> Option<usize> {
    Some(char::from(digit).to_digit(36)? as usize + if digit.is_ascii_lowercase() { 26 } else { 0 })
}

/// Sudoku Exchange's short form: each character, in base 62, is a digit and then some blanks.
pub fn exchange(field: &str, wanted: Wanted) -> Parsed {
    let mut values = Vec::new();
    for number in field.bytes().map(base_62) {
        let number =
            number.ok_or("expected only letters and digits in this Sudoku Exchange link")?;
        values.push((number % 10) as u8);
        values.resize(values.len() + number / 10, 0);
    }
    of_values(values, BoxShape::CLASSIC, wanted)
        .map_err(|problem| format!("in this Sudoku Exchange link, {problem}"))
}

/// The end of a puzz.link address. In the data a hex digit is a clue, `-` starts one of two digits,
/// and `g` to `z` are 1 to 20 blanks.
pub fn puzzlink([width, height, data]: [&str; 3], wanted: Wanted) -> Parsed {
    let Some(size @ 4..=25) = width.parse().ok().filter(|_| width == height) else {
        return Err("expected a square grid from 4x4 to 25x25 in this puzz.link address".into());
    };
    let (mut values, mut symbols) = (Vec::new(), data.chars());
    while let Some(symbol) = symbols.next().filter(|_| values.len() <= size * size) {
        let mut two_digits =
            || u8::from_str_radix(&String::from_iter(symbols.by_ref().take(2)), 16).ok();
        let stray =
            || format!("this puzz.link address has a stray {}", quoted(&symbol.to_string()));
        match symbol.to_digit(36) {
            Some(value @ ..16) => values.push(value as u8),
            Some(run) => values.resize(values.len() + run as usize - 15, 0),
            // A clue that is not known, or else the end of a sentence.
            None if symbol == '.' => values.extend((values.len() < size * size).then_some(0)),
            None => values.push(two_digits().filter(|_| symbol == '-').ok_or_else(stray)?),
        }
    }
    of_values(values, usual_shape(size)?, wanted)
        .map_err(|it| format!("in this puzz.link address, {it}"))
}
