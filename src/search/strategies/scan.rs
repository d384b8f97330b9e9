//! `scan`: reading order, with a test that looks along the lines through the cell.

use super::{Definition, Manner, PLAIN};
use crate::puzzle::{Cell, ones};
use crate::search::board::{Board, ExactCover, Move, QueensBoard, StarsBoard, SudokuBoard};
use crate::search::depth_first::start;
use crate::search::method::Method;

pub const SCAN: Definition = Definition {
    name: "scan",
    textbook: "chronological backtracking",
    motto: ["cells in reading order", "rows downwards"],
    summary: [
        "Cells in reading order; walks the row, column and box.",
        "Rows downwards; walks the column and both diagonals.",
    ],
    manner: Manner::InOrder,
    mix: Some(PLAIN),
    start: [
        Some(start::<SudokuBoard, Scan>),
        Some(|puzzle, settings| match puzzle.stars() {
            1 => start::<QueensBoard, Scan>(puzzle, settings),
            _ => start::<StarsBoard, Scan>(puzzle, settings),
        }),
    ],
};

#[derive(Clone, Debug, Default)]
pub struct Scan;

impl Method<SudokuBoard> for Scan {
    #[inline(always)]
    fn clash(&self, board: &SudokuBoard, candidate: Move, probes: &mut u64) -> Option<Cell> {
        let (value, peers) = (candidate.choice() as u8 + 1, &board.ties[candidate.slot()].peers);
        let found = peers.iter().position(|&peer| board.values[usize::from(peer)] == value);
        *probes += found.map_or(peers.len(), |place| place + 1) as u64;
        found
            .map(|place| board.ties[usize::from(peers[place])].cell)
            .or_else(|| board.breach(candidate, probes))
    }
}

impl Method<QueensBoard> for Scan {
    #[inline(always)]
    fn clash(&self, board: &QueensBoard, queen: Move, probes: &mut u64) -> Option<Cell> {
        let (row, col) = (queen.slot(), queen.choice());
        let in_column = first_queen(board, (0..board.size).map(|row| (row, col)), probes);
        if board.has_regions {
            return in_column.or_else(|| scan_regions(board, queen, probes));
        }
        // Below this row there can only be queens that are fixed or chosen.
        let (up, down) = ((0..row).rev(), row + 1..board.reach);
        let (right, left) = (col + 1..board.size, (0..col).rev());
        in_column
            .or_else(|| first_queen(board, up.clone().zip(right.clone()), probes))
            .or_else(|| first_queen(board, up.zip(left.clone()), probes))
            .or_else(|| first_queen(board, down.clone().zip(right), probes))
            .or_else(|| first_queen(board, down.zip(left), probes))
    }
}

impl Method<StarsBoard> for Scan {
    fn clash(&self, board: &StarsBoard, queen: Move, probes: &mut u64) -> Option<Cell> {
        board.culprit(board.placement(queen).cell, probes)
    }
}

/// Looks at one square after another, up to the first queen.
#[inline(always)]
fn first_queen(
    board: &QueensBoard,
    mut squares: impl Iterator<Item = (usize, usize)>,
    probes: &mut u64,
) -> Option<Cell> {
    let found = squares.find(|&(row, col)| {
        *probes += 1;
        board.rows[row] >> col & 1 == 1
    });
    found.map(|(row, col)| Cell::new(row, col))
}

/// After the column: the region in reading order, then the four corners.
fn scan_regions(board: &QueensBoard, queen: Move, probes: &mut u64) -> Option<Cell> {
    let region = ones(board.region_bit(queen))
        .flat_map(|index| board.suppliers(2 * board.size + index))
        .map(|square| (square.slot(), square.choice()));
    let cell = board.placement(queen).cell;
    let corners = [(-1, 1), (-1, -1), (1, 1), (1, -1)]
        .into_iter()
        .filter_map(|(down, right)| cell.offset(down, right, board.size))
        .map(|corner| (corner.row(), corner.col()));
    first_queen(board, region.chain(corners), probes)
}
