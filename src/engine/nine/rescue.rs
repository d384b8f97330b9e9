//! Getting a search out of a hopeless branch.
//!
//! A sparse grid can hold a contradiction that propagation misses, while the guesses go on and on
//! somewhere else. Two remedies, too slow for ordinary puzzles, set in after a run of dead ends.

use super::grid::Grid;
use super::guess::Guess;
use super::vector::Vector;
use crate::model::can_match;

/// The suspicion at which grids are tested for crowding.
const TEST_AT: u64 = 192;

/// Dead ends in a row before guesses go back to the cells that failed.
const BLAME_AFTER: u64 = 512;

/// What has gone wrong since the last solution.
#[derive(Default)]
pub struct Rescue {
    dead_ends: u64,
    /// Rises with each dead end, leaps when a test finds crowding and falls when it finds none. So
    /// a puzzle that is merely hard is seldom tested, and a crowded one at every step back.
    suspicion: u64,
    /// The cells whose guesses led straight to a dead end, the latest last.
    suspects: Vec<Guess>,
}

impl Rescue {
    #[inline(always)]
    pub fn note_solution(&mut self) {
        (self.dead_ends, self.suspicion) = (0, 0);
        self.suspects.clear();
    }

    #[inline(always)]
    pub fn note_dead_end(&mut self, cause: Guess) {
        self.dead_ends += 1;
        self.suspicion += 1;
        if self.dead_ends > BLAME_AFTER {
            self.suspects.retain(|&suspect| suspect != cause);
            self.suspects.push(cause);
        }
    }

    /// Whether an open grid is shown to have no solution.
    #[inline(always)]
    pub fn refutes<V: Vector>(&mut self, grid: &Grid<V>) -> bool {
        if self.suspicion < TEST_AT {
            return false;
        }
        let crowded = is_crowded(&grid.candidates());
        self.suspicion = if crowded { 4 * TEST_AT } else { self.suspicion - TEST_AT / 2 };
        crowded
    }

    /// The open cell that failed most recently, if the search is stuck.
    #[inline(always)]
    pub fn suspect<V: Vector>(&self, grid: &Grid<V>) -> Option<Guess> {
        if self.suspects.is_empty() {
            return None;
        }
        let candidates = grid.candidates();
        self.suspects.iter().copied().rfind(|suspect| candidates[suspect.index()].count_ones() > 1)
    }
}

/// Whether some row, column or box cannot give each of its cells a value of its own.
#[cold]
pub fn is_crowded(candidates: &[u16; 81]) -> bool {
    let units: [fn(usize, usize) -> usize; 3] = [
        |row, place| 9 * row + place,
        |col, place| 9 * place + col,
        |block, place| 9 * (block / 3 * 3 + place / 3) + block % 3 * 3 + place % 3,
    ];
    let sets =
        |cell: fn(_, _) -> usize, unit| std::array::from_fn(|at| candidates[cell(unit, at)].into());
    units.into_iter().any(|cell| (0..9).any(|unit| !can_match(&(sets(cell, unit) as [_; 9]))))
}
