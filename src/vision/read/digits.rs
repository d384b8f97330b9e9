//! Reading the digits of a 9×9 grid.

use super::colour::brightness;
use super::grid::Grid;
use super::network::{CLASSES, SIDE, TURNED, classify, ground_and_ink, normalised};
use crate::puzzle::{BoxShape, Cell, Puzzle, Sudoku, ValueSet};
use crate::vision::Reading;

/// A cell is doubtful if its chance of being misread is above `DOUBTFUL`. Below `CLEAR`, no other
/// value is tried for it.
const DOUBTFUL: f32 = 0.1;
const CLEAR: f32 = 0.005;
const MOST_READINGS: usize = 300;

pub struct Digits<'a> {
    pub grid: Grid<'a>,
    /// How many quarter turns the grid was given.
    pub turns: usize,
    /// By cell.
    chances: Vec<[f32; CLASSES]>,
}

impl<'a> Digits<'a> {
    /// Classifies the grid's cells, turning the grid if its digits are not upright.
    pub fn of(grid: Grid<'a>) -> Self {
        let mut best = Self::turned(grid.clone(), 0);
        for turns in 1..4 {
            if best.total_of(TURNED) > 1.5 {
                let other = Self::turned(grid.clone(), turns);
                best = if other.total_of(TURNED) < best.total_of(TURNED) { other } else { best };
            }
        }
        best
    }

    pub fn turned(grid: Grid<'a>, turns: usize) -> Self {
        let grid = (0..turns).fold(grid, |grid, _| grid.turned());
        let patch = |cell: Cell| {
            grid.patch(cell.centre(), 0.5, SIDE, 3).into_iter().map(brightness).collect::<Vec<_>>()
        };
        let cells: Vec<_> = Cell::all(9).map(patch).collect();
        let mut inks: Vec<_> = cells.iter().map(|cell| ground_and_ink(cell).1.abs()).collect();
        inks.sort_by(|a, b| b.total_cmp(a));
        // A proper puzzle has 17 clues or more, so the 13th strongest ink is safely that of a digit.
        let least_ink = (0.35 * inks[12]).max(4.0);
        Self {
            chances: cells.iter().map(|cell| classify(&normalised(cell, least_ink))).collect(),
            grid,
            turns,
        }
    }

    fn total_of(&self, class: usize) -> f32 {
        self.chances.iter().map(|chances| chances[class]).sum()
    }

    /// Crowns and crosses may pass for a digit, but not for many different ones.
    pub fn are_legible(&self) -> bool {
        let values: Vec<_> = self.likeliest().givens().map(|it| it.value).collect();
        values.iter().copied().collect::<ValueSet>().len() >= 5
            && self.faults() < values.len() as f32 / 2.0
    }

    /// About how many cells are unreadable or clash, as many do where a grid is misplaced.
    pub fn faults(&self) -> f32 {
        Cell::all(9).map(|cell| self.doubt(cell)).sum::<f32>()
            + self.likeliest().clashes().len() as f32 / 2.0
    }

    /// The values that a cell may have, 0 for none, with their chances. The likeliest is first.
    fn options(&self, cell: Cell) -> Vec<(u8, f32)> {
        let chances = &self.chances[cell.index(9)][..TURNED];
        let mut options: Vec<_> = (0..)
            .zip(chances.iter().map(|it| it / chances.iter().sum::<f32>().max(1e-9)))
            .collect();
        options.sort_by(|a, b| b.1.total_cmp(&a.1));
        options
    }

    fn doubt(&self, cell: Cell) -> f32 {
        1.0 - self.chances[cell.index(9)][..TURNED].iter().copied().fold(0.0, f32::max)
    }

    pub fn likeliest(&self) -> Puzzle {
        let (shape, values) = (BoxShape::CLASSIC, Cell::all(9).map(|cell| self.options(cell)[0].0));
        Sudoku::from_values(shape, values.collect()).expect("81 digits").into()
    }

    pub fn least_clear(&self) -> Vec<Cell> {
        Cell::all(9).filter(|&cell| self.doubt(cell) > CLEAR).collect()
    }

    /// The likeliest first.
    pub fn readings(&self) -> Vec<Reading> {
        let likeliest = self.likeliest();
        let mut readings = vec![(1.0, likeliest.clone())];
        for cell in self.least_clear() {
            let options = self.options(cell);
            let mut others = Vec::new();
            for ((odds, puzzle), &(value, chance)) in
                readings.iter().flat_map(|it| options[1..].iter().map(move |option| (it, option)))
            {
                if chance > CLEAR / 2.0 && odds * chance > CLEAR.powi(2) {
                    let mut other: Puzzle = Clone::clone(puzzle);
                    other.set_given(cell, Some(value).filter(|&value| value > 0));
                    others.push((odds * chance / options[0].1, other));
                }
            }
            readings.extend(others);
            readings.sort_by(|a: &(f32, _), b| b.0.total_cmp(&a.0));
            readings.truncate(MOST_READINGS);
        }
        let reading = |(_, puzzle): (f32, Puzzle)| {
            let is_doubtful = |&cell: &Cell| {
                self.doubt(cell) > DOUBTFUL || puzzle.given(cell) != likeliest.given(cell)
            };
            Reading {
                doubtful: Cell::all(9).filter(is_doubtful).collect(),
                puzzle,
                colours: Vec::new(),
            }
        };
        readings.into_iter().map(reading).collect()
    }
}
