//! Which cells of a variant share a ground, and its colour.

use std::iter::repeat;

use ratatui::style::Color;

use crate::puzzle::{Cell, Constraint, Figure, Hue, Puzzle, Region, windows};
use crate::tui::theme::{self, Tone};

const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// The cages and other areas that have an outline or a ground.
pub struct Patches {
    size: usize,
    cells: Vec<Option<Patch>>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Patch {
    number: usize,
    pub colour: Color,
    is_cage: bool,
}

fn tint(index: usize) -> Color {
    Region::nth(index).map_or(Tone::Square.colour(), theme::tint)
}

/// The ground for a rule of this colour. One with none is grey.
pub fn tint_of(hue: Option<Hue>) -> Color {
    tint(hue.map_or(6, |hue| match hue {
        Hue::Violet => 0,
        Hue::Orange => 1,
        Hue::Blue => 2,
        Hue::Green => 3,
        Hue::Red => 4,
        Hue::Olive => 5,
        Hue::Teal => 7,
        Hue::Pink => 15,
    }))
}

impl Patches {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (size, rules) = (puzzle.size(), puzzle.constraints());
        let mut cells = vec![None::<Patch>; if rules.is_empty() { 0 } else { size * size }];
        let is_cage = |rule: &Constraint| rule.figure() == Figure::Cage;
        let has_cages = rules.iter().any(is_cage);
        let areas = |rule: &Constraint| match (rule.figure(), puzzle) {
            (Figure::Windows, Puzzle::Sudoku(grid)) => windows(grid.shape()),
            (Figure::Region, _) if has_cages => Vec::new(),
            (Figure::Region | Figure::Cage, _) => vec![rule.cells.clone()],
            _ => Vec::new(),
        };
        let all = rules.iter().flat_map(|rule| areas(rule).into_iter().zip(repeat(is_cage(rule))));
        for (number, (area, is_cage)) in all.enumerate() {
            let around = |cell: &Cell| SIDES.map(|(down, right)| cell.offset(down, right, size));
            let neighbours = area.iter().flat_map(around).filter_map(|it| cells[it?.index(size)]);
            let taken: Vec<_> = neighbours.map(|patch| patch.colour).collect();
            let free = [2, 3, 1, 0, 7, 5].map(tint).into_iter().find(|it| !taken.contains(it));
            let patch = Patch { number, colour: free.unwrap_or(tint(6)), is_cage };
            area.iter().for_each(|cell| cells[cell.index(size)] = Some(patch));
        }
        Self { size, cells }
    }

    pub fn at(&self, cell: Option<Cell>) -> Option<Patch> {
        *self.cells.get(cell?.index(self.size))?
    }

    pub fn ground(&self, cell: Cell) -> Option<Color> {
        self.at(Some(cell)).map(|patch| patch.colour)
    }

    /// Whether cages show better with no line between two cells. With tints the gap between two cages
    /// parts them, and without, the lines that are left do.
    pub fn hides_line(&self, a: Cell, b: Cell, has_tints: bool) -> bool {
        let [a, b] = [a, b].map(|cell| self.at(Some(cell)).filter(|patch| patch.is_cage));
        a.is_some() && b.is_some() && (a == b) != has_tints
    }
}
