//! Applies the user's flags to a whole puzzle, and checks it against what its heading says.

use std::fmt::Display;

use super::entry::{Entry, Found, Parsed, ReadError, ReadOptions, Stated, Wanted, at};
use super::naming::{Naming, RULE_FLAGS};
use crate::puzzle::words::counted;
use crate::puzzle::{Constraint, Puzzle, Queens, ones};

/// Whether there is anything to apply, which in a large file there seldom is.
#[inline]
pub fn are_needed(entry: &Entry, options: ReadOptions) -> bool {
    entry.stated != Stated::default() || options.rules != 0 || options.stars.is_some()
}

pub fn apply(entry: Entry, asked: Wanted) -> Found {
    match asked.is_sudoku() {
        _ if asked.answer => Ok(entry),
        true => at(entry.line, with_rules(entry, asked.options)),
        false => with_stars(entry, asked.options),
    }
}

/// The value of a flag, or else what the input states.
fn agreed<T: Eq + Display>(
    flag: &str,
    [given, stated]: [Option<T>; 2],
) -> Result<Option<T>, String> {
    match (given, stated) {
        (Some(given), Some(stated)) if given != stated => {
            Err(format!("--{flag} {given} disagrees with the input, which says {stated}"))
        }
        (given, stated) => Ok(given.or(stated)),
    }
}

fn with_rules(mut entry: Entry, options: ReadOptions) -> Parsed {
    let stated = entry.stated;
    agreed("box", [options.shape, stated.shape])?;
    agreed("alphabet", [options.alphabet, stated.alphabet].map(|it| it.map(|it| it.name())))?;
    // Above a notation that has rules, a name is only a title, unless it is a single word such as
    // `AntiKnight`, which may be a rule that has lost its dot.
    let is_strict =
        !entry.puzzle.is_variant() || entry.title.as_ref().is_some_and(|it| !it.contains(' '));
    if let (Puzzle::Sudoku(grid), 1..) = (&entry.puzzle, options.rules) {
        let flagged = ones(options.rules.into()).flat_map(|flag| RULE_FLAGS[flag].1);
        let rules =
            grid.constraints().iter().cloned().chain(flagged.copied().map(Constraint::whole));
        entry.puzzle = grid.clone().with_constraints(rules.collect())?.into();
    }
    let note = stated.naming.check(&entry.puzzle, is_strict)?;
    Ok(entry.noting(note))
}

fn with_stars(entry: Entry, options: ReadOptions) -> Found {
    const NO_NUMBER: &str =
        "this Star Battle does not say how many stars each row has: give their number with --stars";

    let (line, is_battle) = (entry.line, entry.stated.naming == Naming::STAR_BATTLE);
    let stars = agreed("stars", [options.stars, entry.stated.stars]);
    let chosen = options.reading.filter(|_| is_battle).and_then(|number| number.try_into().ok());
    match stars.map_err(|problem| ReadError::at(line, problem))?.or(chosen) {
        Some(stars) => at(line, starred(entry, stars)),
        None if is_battle => {
            let reading = |n| Some((counted(n, "star"), starred(entry.clone(), n as u8).ok()?));
            let readings = (1..=(entry.puzzle.size() / 4).max(1)).filter_map(reading);
            Err(ReadError::among(readings.collect(), line, NO_NUMBER.into()))
        }
        None => Ok(entry),
    }
}

fn starred(mut entry: Entry, stars: u8) -> Parsed {
    match (&mut entry.puzzle, stars) {
        (Puzzle::Queens(board), 1..=Queens::MOST_STARS) if board.has_regions() => {
            board.set_stars(stars)
        }
        (_, 1) => {}
        (_, 2..=Queens::MOST_STARS) => return Err("several stars need a board with regions".into()),
        _ => return Err(format!("expected 1 to 16 stars, found {stars}")),
    }
    Ok(entry)
}
