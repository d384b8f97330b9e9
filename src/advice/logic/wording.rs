//! Candidates, as a sentence gives them.

use crate::puzzle::{Placement, Puzzle, words};

/// A sentence names no more cells than this.
const MOST_NAMED: usize = 4;

/// `5 in r1c2 and r1c3`, or `1 and 2 in r1c2; 3 in r4c4`. They must be in reading order.
pub fn candidates(puzzle: &Puzzle, all: &[Placement]) -> String {
    if let [first, ..] = all
        && all.iter().all(|it| it.value == first.value)
    {
        return format!(
            "{} in {}",
            puzzle.symbol(first.value),
            words::all_of(all.iter().map(|it| it.cell))
        );
    }
    let in_cell = |part: &[Placement]| {
        format!(
            "{} in {}",
            words::all_of(part.iter().map(|it| puzzle.symbol(it.value))),
            part[0].cell
        )
    };
    let mut parts: Vec<_> = all.chunk_by(|a, b| a.cell == b.cell).map(in_cell).collect();
    if parts.len() > MOST_NAMED {
        parts.splice(MOST_NAMED - 1.., ["and more".into()]);
    }
    parts.join("; ")
}

/// `3 or 4 in r1c2`, or `queen in r1c2 or r1c3`. They must share a cell or a value.
pub fn any_of(puzzle: &Puzzle, all: &[Placement]) -> String {
    let mut pieces: Vec<_> = all.iter().map(|it| puzzle.piece(it.value)).collect();
    let mut cells: Vec<_> = all.iter().map(|it| it.cell).collect();
    pieces.dedup();
    cells.dedup();
    format!("{} in {}", words::one_of(pieces), words::one_of(cells))
}
