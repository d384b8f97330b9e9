//! Links that carry their puzzle. Nothing is ever fetched.

use percent_encoding::percent_decode_str;

use super::lz::DAMAGED;
use super::{fpuzzles, iss, packed, solo, stars};

use crate::format::read::entry::{Parsed, SEVERAL_ON_A_LINE, Stated, Wanted};
use crate::format::read::heading;
use crate::format::text::quoted;

const DRAWING: &str = "this SudokuPad link holds a drawing, with no rules in it: ask its setter for the f-puzzles link";
const SHORT: &str = "this is a short link, and nothing is ever fetched: open it, and copy or export the long link, which has N4Ig in it";
/// What mail, Markdown and forums set a link off with.
const AROUND: [char; 12] = [' ', '\t', '"', '\'', '`', '<', '>', '(', ')', '[', ']', '|'];

/// Whether it is what a link of f-puzzles carries.
pub fn is_payload(text: &str) -> bool {
    ["N4Ig", "fpuzN4Ig", "fpuzzlesN4Ig"].iter().any(|start| text.starts_with(start))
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
    let is_another = |link| link != first && (heading::may_be_puzzle(link) || read(link).is_some());
    let has_more = links().any(is_another) || first.matches("://").count() > 1;
    // A packed link states its own rules, and its base 64 could spell a variant's name by chance.
    let words = if first.contains("N4Ig") { String::new() } else { words.join(" ") };
    let stated = heading::stated_by(&words, wanted.kind);
    Some(parsed.map(|entry| entry.stating(stated).noting(has_more.then_some(SEVERAL_ON_A_LINE))))
}

fn of_others(link: &str, wanted: Wanted) -> Option<Parsed> {
    let link = percent_decode_str(link.trim_end_matches([',', ';', '!', '*'])).decode_utf8_lossy();
    let (address, query) = link.split_once(['?', '#'])?;
    if ["puzz.link", "pzv.jp", "pzprxs", "pzplus"].iter().any(|host| address.contains(host)) {
        return Some(puzzlink(query, wanted));
    }
    if !wanted.is_sudoku() {
        return None;
    }
    let is_short = |it: &str| it.len() < 81 && it.contains(char::is_alphabetic);
    let in_value = |pair: &str| match pair.split_once('=').unwrap_or(("", pair)) {
        ("s", value) if address.contains("sudokuexchange") && is_short(value) => {
            Some(packed::exchange(value, wanted))
        }
        (_, value) if iss::is_start(value) => Some(iss::read(value)),
        (_, value) => packed::sudokuwiki(value, wanted),
    };
    let parsed = solo::read(query, wanted).or_else(|| query.split(['&', '#']).find_map(in_value));
    let page = heading::stated_by(address.splitn(4, '/').nth(3).unwrap_or_default(), wanted.kind);
    let stated = Stated { naming: page.naming.firmly(), ..page };
    Some(parsed?.map(|entry| entry.stating(stated)))
}

/// A link of f-puzzles or of SudokuPad, with the `rest` of the line from its start.
fn of_setters(link: &str, rest: &str, wanted: Wanted) -> Option<Parsed> {
    let hosts = ["f-puzzles.com/", "sudokupad.app/", "crackingthecryptic.com/"];
    let start = hosts.iter().find_map(|host| Some(link.find(host)? + host.len()));
    let start = start.or(is_payload(link).then_some(0))?;
    let path = percent_decode_str(&rest[start..]).decode_utf8_lossy();
    let prefixes = ["sudoku/", "?load=", "?puzzleid=", "fpuzzles", "fpuz"];
    let id = prefixes.iter().fold(&*path, |id, start| id.strip_prefix(start).unwrap_or(id));
    let is_drawing = id.len() > 40 && ["scl", "ctc", "scf"].iter().any(|it| id.starts_with(it));
    Some(match id {
        _ if !wanted.is_sudoku() => {
            Err("expected a queens puzzle, found a link to a sudoku".into())
        }
        _ if id.starts_with("N4") => fpuzzles::read_packed(id),
        _ if is_drawing => Err(DRAWING.into()),
        _ if link.len() > 100 => Err(DAMAGED.into()),
        _ => Err(SHORT.into()),
    })
}

/// The kind of puzzle, any flags, the width, the height and the data, with slashes between them.
fn puzzlink(query: &str, wanted: Wanted) -> Parsed {
    let query = query.split('&').find(|part| part.contains('/')).unwrap_or(query);
    let parts: Vec<_> = query.trim_end_matches('/').split('/').collect();
    if parts.iter().any(|part| part.starts_with("v:")) {
        return Err("this puzz.link address says, with v:, that the puzzle has other rules, which it does not hold".into());
    }
    let genre = parts[0].trim_end_matches("_edit").trim_end_matches("_play");
    match (genre, &parts[1..]) {
        _ if genre != if wanted.is_sudoku() { "sudoku" } else { "starbattle" } => {
            let (kind, genre) = (wanted.kind, quoted(genre));
            Err(format!("expected a {kind} puzzle, found a puzz.link puzzle of the kind {genre}"))
        }
        ("starbattle", &[width, height, stars, data]) => {
            stars::puzzlink([width, height, stars, data.trim_end_matches('.')])
        }
        ("sudoku", &[width, height, data] | &[_, width, height, data]) => {
            packed::puzzlink([width, height, data], wanted)
        }
        _ => Err(DAMAGED.into()),
    }
}
