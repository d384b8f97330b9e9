//! Holds a whole puzzle to what the user's flags, and the words round it, say that it is.

use std::fmt::Display;

use super::ReadError;
use super::entry::{Entry, Found, Parsed, RULE_FLAGS, Stated, Wanted, at};
use super::naming::Naming;
use crate::format::counted;
use crate::puzzle::{Constraint, Puzzle, Queens, ones};

/// Whether there is anything to apply, which in a large file there seldom is.
#[inline]
pub fn apply_to(entry: &Entry, asked: Wanted) -> bool {
    entry.stated != Stated::default() || asked.options.rules != 0 || asked.options.stars.is_some()
}

pub fn apply(entry: Entry, asked: Wanted) -> Found {
    match asked.is_sudoku() {
        _ if asked.answer => Ok(entry),
        true => at(entry.line, with_rules(entry, asked)),
        false => with_stars(entry, asked),
    }
}

fn agreed<T: PartialEq + Display>(
    flag: &str,
    given: Option<T>,
    stated: Option<T>,
) -> Result<Option<T>, String> {
    match (given, stated) {
        (Some(given), Some(stated)) if given != stated => {
            Err(format!("--{flag} {given} disagrees with the input, which says {stated}"))
        }
        (given, stated) => Ok(given.or(stated)),
    }
}

fn with_rules(mut entry: Entry, Wanted { options, .. }: Wanted) -> Parsed {
    let stated = entry.stated;
    agreed("box", options.shape, stated.shape)?;
    let [given, alphabet] = [options.alphabet, stated.alphabet].map(|it| it.map(|it| it.name()));
    agreed("alphabet", given, alphabet)?;
    // Above a notation that has rules, a name is only a title, unless it is a single word such as
    // `AntiKnight`, which may be a rule that has lost its dot.
    let is_strict =
        !entry.puzzle.is_variant() || entry.title.as_ref().is_some_and(|it| !it.contains(' '));
    if let (Puzzle::Sudoku(grid), 1..) = (&entry.puzzle, options.rules) {
        let flagged = ones(options.rules.into()).flat_map(|flag| RULE_FLAGS[flag].1);
        let rules =
            grid.constraints().iter().cloned().chain(flagged.map(|&kind| Constraint::whole(kind)));
        entry.puzzle = grid.clone().with_constraints(rules.collect())?.into();
    }
    let note = stated.naming.verdict(&entry.puzzle, is_strict)?;
    Ok(entry.noting(note))
}

fn with_stars(entry: Entry, Wanted { options, .. }: Wanted) -> Found {
    let starred = |stars: u8| {
        let mut entry = entry.clone();
        match &mut entry.puzzle {
            _ if !(1..=Queens::MOST_STARS).contains(&stars) => {
                return Err(format!("expected 1 to 16 stars, found {stars}"));
            }
            Puzzle::Queens(board) if board.has_regions() => board.set_stars(stars),
            _ if stars > 1 => return Err("several stars need a board with regions".into()),
            _ => {}
        }
        Ok(entry)
    };
    let chosen = options.reading.and_then(|number| number.try_into().ok());
    let is_battle = entry.stated.naming == Naming::STAR_BATTLE;
    match agreed("stars", options.stars, entry.stated.stars) {
        Ok(stars) => match stars.or(chosen.filter(|_| is_battle)) {
            Some(stars) => at(entry.line, starred(stars)),
            None if is_battle => {
                let reading =
                    |stars: u8| Some((counted(stars.into(), "star"), starred(stars).ok()?));
                let readings = (1..=(entry.puzzle.size() as u8 / 4).max(1)).filter_map(reading);
                let problem = "this Star Battle does not say how many stars each row has: give their number with --stars";
                Err(ReadError::at(entry.line, problem).with_readings(readings.collect()))
            }
            None => Ok(entry),
        },
        Err(problem) => at(entry.line, Err(problem)),
    }
}
