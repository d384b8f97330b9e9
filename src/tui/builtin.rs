//! The puzzles that come with the app.

use std::sync::LazyLock;

use crate::format::{self, ReadOptions};
use crate::puzzle::{Kind, Puzzle};

pub struct Builtin {
    pub name: &'static str,
    pub puzzle: Puzzle,
}

static ALL: LazyLock<Vec<Builtin>> = LazyLock::new(|| {
    let lines = include_str!("../../assets/puzzles.txt").lines();
    let listed = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    listed.map(|line| parse(line).expect("the built-in puzzles are readable")).collect()
});

fn parse(line: &'static str) -> Option<Builtin> {
    let [kind, name, text] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
    let kind = Kind::ALL.into_iter().find(|known| known.to_string() == kind)?;
    let entry = format::read(text.as_bytes(), kind, ReadOptions::default()).next()?.ok()?;
    Some(Builtin { name, puzzle: entry.puzzle })
}

pub fn of(kind: Kind) -> impl Iterator<Item = &'static Builtin> {
    ALL.iter().filter(move |builtin| builtin.puzzle.kind() == kind)
}

/// What a first start shows.
pub fn opening(kind: Kind) -> Puzzle {
    of(kind).next().expect("each kind has a built-in puzzle").puzzle.clone()
}

pub fn name_of(puzzle: &Puzzle) -> Option<&'static str> {
    ALL.iter().find(|builtin| builtin.puzzle == *puzzle).map(|builtin| builtin.name)
}
