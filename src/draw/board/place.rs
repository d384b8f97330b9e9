//! Where a board lies in the room that it has.

use super::rules::margin;
use crate::draw::page::Point;
use crate::puzzle::{Cell, Puzzle};

/// Room for the half of the frame that lies outside the cells.
const EDGE: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// The top left corner of the first cell.
    pub origin: Point,
    /// The side of a cell.
    pub pitch: f32,
    /// The size of the numbers of rows and columns, or 0 for none.
    pub label: f32,
}

impl Place {
    /// As large as it goes in `room`, from the top left. Cells are whole units, so all are alike.
    pub fn within(puzzle: &Puzzle, room: Point, label: f32) -> Self {
        let digits = if puzzle.size() > 9 { 2.0 } else { 1.3 };
        let (left, top) = ((digits * label).max(EDGE).round(), (1.35 * label).max(EDGE).round());
        let side = f32::min(room.0 - left, room.1 - top) - EDGE;
        let pitch = (side / (puzzle.size() as f32 + 2.0 * margin(puzzle))).floor().max(1.0);
        let out = (margin(puzzle) * pitch).round();
        Self { origin: (left + out, top + out), pitch, label }
    }

    /// Its bottom right corner.
    pub fn end(self, puzzle: &Puzzle) -> Point {
        let side = (puzzle.size() as f32 + margin(puzzle)) * self.pitch + EDGE;
        (self.origin.0 + side, self.origin.1 + side)
    }

    pub fn cell_at(self, puzzle: &Puzzle, (x, y): Point) -> Option<Cell> {
        let index = |along: f32| {
            Some((along / self.pitch) as usize).filter(|&it| along >= 0.0 && it < puzzle.size())
        };
        Some(Cell::new(index(y - self.origin.1)?, index(x - self.origin.0)?))
    }
}
