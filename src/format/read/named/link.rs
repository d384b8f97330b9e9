//! Links that carry their puzzle. Nothing is ever fetched.

use percent_encoding::percent_decode_str;

use super::lz::DAMAGED;
use super::{fpuzzles, iss, packed, solo, stars};
use crate::format::read::cells::sudoku;
use crate::format::read::entry::{Parsed, Stated, Wanted};
use crate::format::read::heading;

use crate::format::text::quoted;

const DRAWING: &str = "this SudokuPad link holds a drawing, with no rules in it: ask its setter for the f-puzzles link";
const SHORT: &str = "this is a short link, and nothing is ever fetched: open it, and copy or export the long link, which has N4Ig in it";
/// What mail, Markdown and forums set a link off with.
const AROUND: [char; 12] = [' ', '\t', '"', '\'', '`', '<', '>', '(', ')', '[', ']', '|'];

/// Whether it is what a link of f-puzzles carries.
pub fn is_payload(text: &str) -> bool {
    ["N4Ig", "fpuzN4Ig", "fpuzzlesN4Ig"].iter().any(|start| text.trim_start().starts_with(start))
}

/// The puzzle of the first link that holds one in a spelling of its own.
pub fn read(line: &str, wanted: Wanted) -> Option<Parsed> {
    let is_link = |word: &&str| word.contains('?') || word.contains("://") || is_payload(word);
    let (links, words): (Vec<_>, Vec<_>) = line.split(|c| AROUND.contains(&c)).partition(is_link);
    let links = || links.iter().copied().take(20);
    let read = |link: &str| {
        // The plus signs of a payload may have become spaces.
        let rest = &line[link.as_ptr().addr() - line.as_ptr().addr()..];
        of_setters(link, rest, wanted).or_else(|| of_others(link, wanted))
    };
    let (first, parsed) = links().find_map(|link| Some((link, read(link)?)))?;
    let is_another =
        |link: &str| link != first && (heading::may_be_puzzle(link) || read(link).is_some());
    let has_more = links().any(is_another) || first.matches("://").count() > 1;

    Some(parsed.map(|entry| {
        // A packed link states its own rules, and its base 64 could spell a variant's name by chance.
        let stated =
            (!first.contains("N4Ig")).then(|| heading::stated_by(&words.join(" "), wanted.kind));
        let more =
            has_more.then_some("this line holds several puzzles, and only the first was read");
        entry.stating(stated.unwrap_or_default()).noting(more)
    }))
}

fn of_others(link: &str, wanted: Wanted) -> Option<Parsed> {
    let link = percent_decode_str(link.trim_end_matches([',', ';', '!', '*'])).decode_utf8_lossy();
    let (address, query) = link.split_once(['?', '#'])?;
    if ["puzz.link", "pzv.jp", "pzprxs", "pzplus"].iter().any(|host| address.contains(host)) {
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
    let page = heading::stated_by(address.splitn(4, '/').nth(3).unwrap_or_default(), wanted.kind);
    let stated = Stated { naming: page.naming.firmly(), ..page };
    Some(parsed?.map(|entry| entry.stating(stated)))
}

/// A link of f-puzzles or of SudokuPad, with the `rest` of the line from its start.
fn of_setters(link: &str, rest: &str, wanted: Wanted) -> Option<Parsed> {
    let hosts = ["f-puzzles.com/", "sudokupad.app/", "crackingthecryptic.com/"];
    let start = hosts.iter().find_map(|host| Some(link.find(host)? + host.len()));
    let path =
        percent_decode_str(&rest[start.or(is_payload(link).then_some(0))?..]).decode_utf8_lossy();
    let id = ["sudoku/", "?load=", "?puzzleid=", "fpuzzles", "fpuz"]
        .iter()
        .fold(&*path, |id, start| id.strip_prefix(start).unwrap_or(id));
    let is_drawing = id.len() > 40 && ["scl", "ctc", "scf"].iter().any(|it| id.starts_with(it));
    Some(match id {
        _ if !wanted.is_sudoku() => {
            Err(format!("expected a {} puzzle, found a link to a sudoku", wanted.kind))
        }
        _ if id.starts_with("N4") => fpuzzles::read_packed(id),
        _ if is_drawing => Err(DRAWING.into()),
        _ if link.len() > 100 => Err(DAMAGED.into()),
        _ => Err(SHORT.into()),
    })
}

/// `sudoku/9/9/DATA`, where a hex digit is a clue, `-` starts one of two digits, and `g` to `z` are
/// 1 to 20 blanks.
fn puzzlink(query: &str, wanted: Wanted) -> Parsed {
    let query = query.split('&').find(|part| part.contains('/')).unwrap_or(query);
    let parts: Vec<_> = query.trim_end_matches('/').split('/').collect();
    if parts.iter().any(|part| part.starts_with("v:")) {
        return Err("this puzz.link address says, with v:, that the puzzle has other rules, which it does not hold".into());
    }
    let genre = parts[0].trim_end_matches("_edit").trim_end_matches("_play");
    let (width, height, data) = match (genre, &parts[1..]) {
        ("starbattle", &[width, height, stars, data]) if !wanted.is_sudoku() => {
            return stars::puzzlink([width, height, stars, data.trim_end_matches('.')]);
        }
        ("sudoku", &[width, height, data] | &[_, width, height, data]) if wanted.is_sudoku() => {
            (width, height, data)
        }
        _ if genre == if wanted.is_sudoku() { "sudoku" } else { "starbattle" } => {
            return Err(DAMAGED.into());
        }
        _ => {
            let (kind, genre) = (wanted.kind, quoted(genre));
            return Err(format!(
                "expected a {kind} puzzle, found a puzz.link puzzle of the kind {genre}"
            ));
        }
    };
    let size = width.parse().ok().filter(|size| (4..=25).contains(size) && width == height);
    let size: usize =
        size.ok_or("expected a square grid from 4x4 to 25x25 in this puzz.link address")?;
    let (mut values, mut symbols) = (Vec::new(), data.chars());
    while let Some(symbol) = symbols.next().filter(|_| values.len() <= size * size) {
        match symbol.to_digit(36) {
            Some(value @ ..16) => values.push(value as u8),
            Some(run) => values.resize(values.len() + run as usize - 15, 0),
            // A clue that is not known, or else the end of a sentence.
            None if symbol == '.' => values.extend((values.len() < size * size).then_some(0)),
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
