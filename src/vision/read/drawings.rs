//! Noticing what a variant sudoku draws on its grid. None of it is read.
//!
//! Each test looks where a classic sudoku has nothing of the sort, whatever its digits, pencil
//! marks and highlights: on the lines between cells, or just beside them.

use super::colour::{Colour, brightness, distance, median_colour};
use super::grid::Grid;
use crate::puzzle::{Cell, Puzzle};
use crate::vision::Drawing;

/// The grid is straightened to so many pixels a cell, and lengths here are in those.
const PITCH: isize = 40;
const HALF: isize = PITCH / 2;
const SIDE: isize = 9 * PITCH;
/// Colours that differ by less are the same paper.
const FAINT: f32 = 14.0;

/// A direction, as an offset in rows and columns.
type Way = (isize, isize);
const WAYS: [Way; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

struct Flat<'a> {
    pixels: Vec<Colour>,
    /// By cell.
    grounds: Vec<Colour>,
    /// A clue may have a tile or a tint of its own, so some tests trust only the empty cells.
    digits: &'a Puzzle,
}

/// `digits` are those that were read in the grid.
pub fn find(grid: &Grid, digits: &Puzzle) -> Vec<Drawing> {
    let flat = Flat::of(grid, digits);
    let (rising, falling, others) = flat.crossed_corners();
    let has_diagonal = rising.max(falling) >= 6;
    let slanted = others + if has_diagonal { 0 } else { rising + falling };
    let marked = inner_sides().filter(|&(cell, way)| flat.is_marked(cell, way)).count();
    let has_cages = flat.outlined_sides() >= 9;
    let found = [
        (Drawing::Cages, has_cages),
        // A cage's outline makes the line beside it look thick.
        (Drawing::Regions, !has_cages && flat.wall_ends() >= 6),
        (Drawing::Tints, flat.tint_edges() >= 4),
        (Drawing::Lines, marked + slanted >= 2),
        (Drawing::Diagonals, has_diagonal),
    ];
    found.into_iter().filter(|it| it.1).map(|it| it.0).collect()
}

/// Each side between two cells, as the first cell and the way to the second.
fn inner_sides() -> impl Iterator<Item = (Cell, Way)> {
    Cell::sides(9).map(|[a, b]| (a, if a.row() == b.row() { (0, 1) } else { (1, 0) }))
}

fn beyond(cell: Cell, (down, right): Way) -> Cell {
    cell.offset(down, right, 9).unwrap_or(cell)
}

impl<'a> Flat<'a> {
    fn of(grid: &Grid, digits: &'a Puzzle) -> Self {
        let pixels = grid.patch((4.5, 4.5), 4.5, SIDE as usize, 2);
        let mut flat = Self { pixels, grounds: Vec::new(), digits };
        let ground = |cell| {
            let ring =
                |depth| WAYS.map(|way| (-14..14).step_by(2).map(move |along| (way, depth, along)));
            let places = [5, 7].into_iter().flat_map(ring).flatten();
            median_colour(places.map(|(way, depth, along)| flat.at(cell, way, depth, along)))
        };
        flat.grounds = Cell::all(9).map(ground).collect();
        flat
    }

    /// The pixel at a `depth` inside one side of a cell, so far `along` from the side's middle.
    /// Depths below 0 are in the next cell.
    fn at(&self, cell: Cell, (down, right): Way, depth: isize, along: isize) -> Colour {
        let place = |line: usize, way: isize| {
            let within = [depth, HALF + along, PITCH - 1 - depth][(way + 1) as usize];
            (line as isize * PITCH + within).clamp(0, SIDE - 1)
        };
        self.pixels[(place(cell.row(), down) * SIDE + place(cell.col(), right)) as usize]
    }

    fn ink(&self, cell: Cell, way: Way, depth: isize, along: isize) -> f32 {
        distance(self.at(cell, way, depth, along), self.grounds[cell.index(9)])
    }

    fn is_between_blanks(&self, cell: Cell, way: Way) -> bool {
        self.digits.is_open(cell) && self.digits.is_open(beyond(cell, way))
    }

    /// The usual colour at one depth.
    fn row(&self, cell: Cell, way: Way, depth: isize) -> Colour {
        median_colour((-13..13).map(|along| self.at(cell, way, depth, along)))
    }

    /// How many sides have a thin line, dashed or not, just inside them and clear of the grid's own.
    fn outlined_sides(&self) -> usize {
        let strength = |cell: Cell, way| {
            // Sharpening leaves a halo beside a line, but on the other side of the paper's grey.
            let paper = brightness(self.grounds[cell.index(9)]);
            let stretch = |depth, from: isize| {
                let greys =
                    (from..from + 6).map(|along| brightness(self.at(cell, way, depth, along)));
                ((greys.sum::<f32>() / 6.0 - paper) * (100.0 - paper).signum()).max(0.0)
            };
            let ridge = |depth: isize, from| {
                let gap = (0..depth).map(|it| stretch(it, from)).fold(f32::MAX, f32::min);
                let line = stretch(depth, from).max(stretch(depth + 1, from));
                line - gap.max(1.5 * stretch(depth + 3, from))
            };
            let weakest = |depth| {
                [-12, -6, 0, 6].map(|from| ridge(depth, from)).into_iter().fold(f32::MAX, f32::min)
            };
            (1..6).map(weakest).fold(0.0, f32::max)
        };
        // A bevel or a cursor is on every side of its cell, and a cage is open on some.
        let sides = |cell| {
            let strengths = WAYS.map(|way| strength(cell, way));
            let least = strengths.into_iter().fold(f32::MAX, f32::min);
            strengths.map(|it| it > FAINT / 2.0 && it > 4.0 * least)
        };
        let all: Vec<_> = Cell::all(9).filter(|&it| self.digits.is_open(it)).map(sides).collect();
        let counts = [0, 1, 2, 3].map(|way| all.iter().filter(|it| it[way]).count());
        // A shadow falls only some ways.
        counts.iter().sum::<usize>().min(8 * counts.into_iter().min().unwrap_or(0))
    }

    /// How often a line of the grid turns from thick to thin, which a box's never does.
    fn wall_ends(&self) -> usize {
        let weight = |cell: Cell, way| {
            let grounds = [cell, beyond(cell, way)].map(|it| self.grounds[it.index(9)]);
            let ink = |depth| {
                let row = self.row(cell, way, depth);
                (distance(row, grounds[0]) + distance(row, grounds[1])
                    - distance(grounds[0], grounds[1]))
                    / 2.0
            };
            (-3..3).map(ink).sum::<f32>()
        };
        let ends = |(cell, way): (Cell, Way)| {
            let next = beyond(cell, (way.1, way.0));
            let [a, b] = [cell, next].map(|it| weight(it, way));
            a.max(b) > 1.5 * a.min(b) + 4.0 * FAINT
                && [cell, next].into_iter().all(|it| self.is_between_blanks(it, way))
        };
        inner_sides().filter(|&it| ends(it)).count()
    }

    /// How often the tint changes between two empty cells of a box, outside the one row and the one
    /// column that may be lit.
    fn tint_edges(&self) -> usize {
        let is_edge = |&(cell, way): &(Cell, Way)| {
            let next = beyond(cell, way);
            let [a, b] = [cell, next].map(|it| self.grounds[it.index(9)]);
            (cell.row() / 3, cell.col() / 3) == (next.row() / 3, next.col() / 3)
                && self.is_between_blanks(cell, way)
                && distance(a, b) > FAINT
                // A shadow changes more slowly.
                && distance(self.row(cell, way, 5), self.row(cell, way, -6)) > 0.75 * distance(a, b)
        };
        let edges: Vec<_> =
            inner_sides().filter(is_edge).map(|(cell, way)| [cell, beyond(cell, way)]).collect();
        let unexplained = |lit: Cell| {
            let is_lit = |cell: &Cell| cell.row() == lit.row() || cell.col() == lit.col();
            edges.iter().filter(|pair| !pair.iter().any(is_lit)).count()
        };
        Cell::all(9).map(unexplained).min().unwrap_or(0)
    }

    /// Whether something touches the middle of a side from both cells: a line across it, or a dot.
    fn is_marked(&self, cell: Cell, way: Way) -> bool {
        let touches = |cell: Cell, way: Way| {
            let flank = |depth, from: isize| {
                median_colour((from..from + 4).map(|along| self.at(cell, way, depth, along)))
            };
            let is_clear = |&depth: &isize| {
                [-14, 10].into_iter().all(|from| {
                    distance(flank(depth, from), self.grounds[cell.index(9)]) < 2.0 * FAINT
                })
            };
            let stands_out = |depth| {
                let flanks = [-14, 10].map(|from| flank(depth, from));
                (-6..6)
                    .map(|along| self.at(cell, way, depth, along))
                    .any(|pixel| flanks.iter().all(|&it| distance(pixel, it) > 1.5 * FAINT))
            };
            (0..5).find(is_clear).is_some_and(|depth| stands_out(depth) && stands_out(depth + 1))
        };
        touches(cell, way) && touches(beyond(cell, way), (-way.0, -way.1))
    }

    /// How many corners a line passes through: on the two long diagonals, and elsewhere.
    fn crossed_corners(&self) -> (usize, usize, usize) {
        // From a cell's bottom or top side, towards its right or left end.
        let reach = |cell: Cell, down: isize, right: isize| {
            let ink = |depth: isize| {
                let along = if right > 0 { HALF - 1 - depth } else { depth - HALF };
                (-1..=1)
                    .map(|off| self.ink(cell, (down, 0), depth, along + off))
                    .fold(0.0, f32::max)
            };
            let beside = self.ink(cell, (down, 0), 3, 4 * right).max(self.ink(
                cell,
                (0, right),
                3,
                4 * down,
            ));
            (3..11).map(ink).fold(f32::MAX, f32::min) - beside
        };
        let (mut rising, mut falling, mut others) = (0, 0, 0);
        for cell in Cell::all(8) {
            let [right, below] = [(0, 1), (1, 0)].map(|way| beyond(cell, way));
            let falls = reach(cell, 1, 1).min(reach(beyond(below, (0, 1)), -1, -1));
            let rises = reach(right, 1, -1).min(reach(below, -1, 1));
            // Rounded tiles leave a gap both ways.
            match [(falls, rises), (rises, falls)].map(|(a, b)| a > 2.0 * b.max(0.0) + 1.5 * FAINT)
            {
                [true, _] if cell.row() == cell.col() => falling += 1,
                [_, true] if cell.row() + cell.col() == 7 => rising += 1,
                [false, false] => {}
                _ => others += 1,
            }
        }
        (rising, falling, others)
    }
}
