//! Links that carry their puzzle. Nothing is ever fetched.

use percent_encoding::percent_decode_str;

use super::{fpuzzles, iss, packed, solo, stars};
use crate::format::read::cells::sudoku;
use crate::format::read::entry::{Parsed, Wanted};
use crate::format::read::variant::{self, Naming};
use crate::format::text::quoted;

/// `None` if the link holds no puzzle in a spelling of its own.
pub fn read(line: &str, wanted: Wanted) -> Option<Parsed> {
    if let Some(parsed) = of_setters(line, wanted) {
        return Some(parsed);
    }
    let link = line
        .split([' ', '\t', '"', '<', '>', '(', ')'])
        .find(|word| word.contains("://") || word.contains('?'))?;
    let link = percent_decode_str(link).decode_utf8_lossy();
    let (address, query) = link.split_once(['?', '#'])?;
    if address.contains("puzz.link") || address.contains("pzv.jp") || address.contains("pzprxs") {
        return Some(puzzlink(query, wanted));
    }
    let in_value = |pair: &str| {
        let (name, value) = pair.split_once('=').unwrap_or(("", pair));
        let is_short = name == "s"
            && address.contains("sudokuexchange")
            && value.len() < 81
            && value.contains(char::is_alphabetic);
        (is_short.then(|| packed::exchange(value, wanted)))
            .or_else(|| packed::sudokuwiki(value, wanted))
            .or_else(|| iss::is_start(value).then(|| iss::read(value)))
    };
    let parsed = wanted.is_sudoku().then(|| {
        solo::read(query, wanted).or_else(|| query.split(['&', '#']).find_map(in_value))
    })?;
    let is_long = || query.split(['&', '#', '=']).any(|value| value.len() >= 81);
    let page = address.splitn(4, '/').nth(3).unwrap_or_default();
    match variant::named_in(page, wanted.kind).map(Naming::name) {
        Some(name)
            if wanted.options.rules == 0
                && parsed.as_ref().map_or(is_long(), |it| {
                    it.as_ref().is_ok_and(|it| !it.puzzle.is_variant())
                }) =>
        {
            Some(Err(variant::refusal(name)))
        }
        _ => parsed,
    }
}

/// A link of f-puzzles or of SudokuPad. Its plus signs may have become spaces.
fn of_setters(line: &str, wanted: Wanted) -> Option<Parsed> {
    let after = |host: &str| {
        line.split_once(host).map(|it| {
            percent_decode_str(it.1.trim_end_matches([' ', '"', '>', ')'])).decode_utf8_lossy()
        })
    };
    let path = after("f-puzzles.com/")
        .or_else(|| after("sudokupad.app/"))
        .or_else(|| after("crackingthecryptic.com/"))?;
    let id = ["sudoku/", "?load=", "?puzzleid=", "fpuzzles", "fpuz"]
        .iter()
        .fold(&*path, |id, start| id.strip_prefix(start).unwrap_or(id));
    Some(match id {
_ if !wanted.is_sudoku() => Err(format!("expected a {} puzzle, found a link to a sudoku", wanted.kind)),
_ if id.starts_with("N4") => fpuzzles::read_packed(id),
_ if id.len() > 40 && ["scl", "ctc", "scf"].iter().any(|it| id.starts_with(it)) => Err("this SudokuPad link holds a drawing, with no rules in it: ask its setter for the f-puzzles link".into()),
_ => Err("this is a short link, and nothing is ever fetched: open it, and copy or export the long link, which has N4Ig in it".into()),
})
}

/// `sudoku/9/9/DATA`, where a hex digit is a clue, `-` starts one of two digits, and `g` to `z` are
/// 1 to 20 blanks.
fn puzzlink(query: &str, wanted: Wanted) -> Parsed {
    let parts: Vec<_> = query.trim_end_matches('/').split('/').collect();
    let (genre, width, height, data) = match parts[..] {
        ["starbattle" | "starbattle_edit", width, height, count, data] if !wanted.is_sudoku() => {
            return stars::puzzlink([width, height, count, data]);
        }
        ["starbattle", ..] if !wanted.is_sudoku() => return Err(super::lz::DAMAGED.into()),
        [genre, width, height, data] | [genre, _, width, height, data] => {
            (genre, width, height, data)
        }
        _ => {
            return Err(
                "expected a puzz.link address such as p?sudoku/9/9/…, which is cut short".into()
            );
        }
    };
    if !wanted.is_sudoku() || genre.trim_end_matches("_edit") != "sudoku" {
        return Err(format!(
            "expected a {} puzzle, found a puzz.link puzzle of the kind {}",
            wanted.kind,
            quoted(genre)
        ));
    }
    let size = width.parse().ok().filter(|size| (4..=25).contains(size) && width == height);
    let size: usize =
        size.ok_or("expected a square grid from 4x4 to 25x25 in this puzz.link address")?;
    let (mut values, mut symbols) = (Vec::new(), data.chars());
    while let Some(symbol) = symbols.next().filter(|_| values.len() <= size * size) {
        match symbol.to_digit(36) {
            Some(value @ ..16) => values.push(value as u8),
            Some(run) => values.resize(values.len() + run as usize - 15, 0),
            None if symbol == '.' => values.push(0),
            None => {
                let value = u8::from_str_radix(&symbols.by_ref().take(2).collect::<String>(), 16)
                    .ok()
                    .filter(|_| symbol == '-');
                values.push(value.ok_or_else(|| {
                    format!("this puzz.link address has a stray {}", quoted(&symbol.to_string()))
                })?);
            }
        }
    }
    sudoku::of_values(values, sudoku::usual_shape(size)?, wanted)
        .map_err(|problem| format!("in this puzz.link address, {problem}"))
}
