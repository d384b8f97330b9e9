//! The puzzles that come with the app.

use std::sync::LazyLock;

use crate::format::{self, ReadOptions};
use crate::puzzle::{Kind, Puzzle};

pub struct Builtin {
    pub name: &'static str,
    pub puzzle: Puzzle,
}

static ALL: LazyLock<Vec<Builtin>> = LazyLock::new(|| {
    let parse = |line: &'static str| {
        let [kind, name, text] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
        let mut entries = format::read(text.as_bytes(), Kind::named(kind)?, ReadOptions::default());
        Some(Builtin { name, puzzle: entries.next()?.expect("it is readable").puzzle })
    };
    include_str!("../../assets/puzzles.txt").lines().filter_map(parse).collect()
});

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
