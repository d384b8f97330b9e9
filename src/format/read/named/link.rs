//! Links that carry their puzzle. Nothing is ever fetched.

use percent_encoding::percent_decode_str;

use serde_json::Value;

use super::lz::{self, DAMAGED};
use super::{coach, fpuzzles, iss, packed, solo, stars, sudokumaker, sudokupad};
use crate::format::read::entry::{Parsed, SEVERAL_ON_A_LINE, Stated, Wanted};
use crate::format::read::heading;
use crate::format::text::quoted;

const COMPACT: &str = "this link is in SudokuPad's compact notation, scf, which is not read: ask its setter for the f-puzzles link";
/// The names of notations, which may stand before a payload.
const NOTATIONS: [&str; 4] = ["fpuzzles", "fpuz", "scl", "ctc"];
const SHORT: &str = "this is a short link, and nothing is ever fetched: open it, and copy or export the long link, which has N4Ig in it";
/// What mail, Markdown and forums set a link off with.
const AROUND: [char; 12] = [' ', '\t', '"', '\'', '`', '<', '>', '(', ')', '[', ']', '|'];

/// Whether it starts as packed JSON does, or as a code of sudoku.coach.
pub fn is_payload(text: &str) -> bool {
    let named = NOTATIONS.iter().find_map(|name| text.strip_prefix(name));
    let version = text.strip_prefix("SCv").and_then(|it| it.split_once('_'));
    text.starts_with("N4Ig")
        || named.is_some_and(|it| it.starts_with("N4"))
        || version.is_some_and(|it| it.0.parse::<u8>().is_ok())
}

/// The puzzle of the first link on the line that holds one in a named notation.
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
    let words = if payload_start(first).is_some() { String::new() } else { words.join(" ") };
    let stated = heading::stated_by(&words, wanted.kind);
    Some(parsed.map(|entry| entry.stating(stated).noting(has_more.then_some(SEVERAL_ON_A_LINE))))
}

/// A link with its puzzle in the query: puzz.link, Solo, Sudoku Exchange, ISS or SudokuWiki.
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

/// Where a link's payload starts, whatever its host.
fn payload_start(link: &str) -> Option<usize> {
    let starts = link.match_indices(['/', '=', '#', '?']).take(20).map(|it| it.0 + 1);
    [0].into_iter().chain(starts).find(|&at| is_payload(&link[at..]))
}

/// A link of the sites that setters use, with the `rest` of the line from its start.
fn of_setters(link: &str, rest: &str, wanted: Wanted) -> Option<Parsed> {
    let hosts = ["f-puzzles.com/", "sudokupad.app/", "crackingthecryptic.com/", "sudokumaker.app/"];
    let start = payload_start(link);
    if start.is_none() && !hosts.iter().any(|host| link.contains(host)) {
        return None;
    }
    Some(match start.map(|at| percent_decode_str(&rest[at..]).decode_utf8_lossy()) {
        _ if !wanted.is_sudoku() => {
            Err("expected a queens puzzle, found a link to a sudoku".into())
        }
        Some(code) if code.starts_with("SCv") => coach::read_code(&code),
        Some(payload) => read_packed(
            NOTATIONS.iter().find_map(|it| payload.strip_prefix(it)).unwrap_or(&payload),
        ),
        None if link.len() > 60 && link.contains("/scf") => Err(COMPACT.into()),
        None if link.len() > 100 => Err(DAMAGED.into()),
        None => Err(SHORT.into()),
    })
}

/// Three sites pack their JSON in the same way, and its members tell whose it is.
fn read_packed(payload: &str) -> Parsed {
    let json = |payload: &str| {
        let text = lz::unpack(payload)?;
        let document = serde_json::from_str::<Value>(&text);
        document
            .or_else(|_| serde_json::from_str(&sudokupad::spelt_out(&text)))
            .map_err(|_| DAMAGED)
    };
    // A server may have made one slash of two.
    let doubled = |(at, _)| json(&[&payload[..=at], &payload[at..]].concat()).ok();
    let document = match json(payload) {
        Err(DAMAGED) => payload.match_indices('/').take(40).find_map(doubled).ok_or(DAMAGED)?,
        document => document?,
    };
    match ["grid", "formatVersion", "cells"].map(|key| document.get(key).is_some()) {
        [true, ..] => fpuzzles::read(&document),
        [_, true, _] => sudokumaker::read(&document),
        [.., true] => sudokupad::read(&document),
        _ => Err("this link holds no puzzle of f-puzzles, SudokuMaker or SudokuPad".into()),
    }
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
