//! Diagnosis, hints, rating, generation, and the judge of a learner's program.

pub mod coach;
pub mod disguise;
pub mod doctor;
pub mod generate;
pub mod judge;
pub mod logic;
pub mod scan;

use crate::puzzle::{Cell, Puzzle};

/// `puzzle` with no clue, fixed queen or block in `cells`.
fn without(puzzle: &Puzzle, cells: &[Cell]) -> Puzzle {
    let mut less = puzzle.clone();
    cells.iter().for_each(|&cell| less.set_given(cell, None));
    less
}
