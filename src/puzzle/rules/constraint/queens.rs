//! Regions, and the two ways that queens attack beyond their rows and columns.

use std::collections::BTreeMap;

use crate::puzzle::rules::demand::{Demand, Moves, Rule, Unit};
use crate::puzzle::{Cell, Region};

const CORNERS: &[(isize, isize)] = &[(-1, -1), (-1, 1), (1, -1), (1, 1)];

pub const DIAGONALS: Moves = Moves {
    rule: Rule::Diagonal,
    steps: CORNERS,
    reach: isize::MAX,
    links: |down, across| down == across,
    verb: "share a diagonal",
    refusal: |other| format!("{other} is on the same diagonal"),
};

pub const TOUCHING: Moves = Moves {
    rule: Rule::Touch,
    steps: CORNERS,
    reach: 1,
    links: |down, across| (down, across) == (1, 1),
    verb: "touch",
    refusal: |other| format!("it would touch {other}"),
};

pub const ALL_ROUND: Moves = Moves {
    steps: &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)],
    links: |down, across| down.max(across) == 1,
    ..TOUCHING
};

pub fn regions(regions: &[Option<Region>], size: usize) -> Vec<Demand> {
    let mut units = BTreeMap::<_, Vec<_>>::new();
    for (cell, region) in Cell::all(size).zip(regions) {
        region.iter().for_each(|&region| units.entry(Unit::Region(region)).or_default().push(cell));
    }
    vec![Demand::Units("region", units.into_iter().collect())]
}
