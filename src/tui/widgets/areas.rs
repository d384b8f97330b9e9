//! Where the board, its side column and the strip below them go. Every screen has the board in the
//! same place.

use ratatui::layout::{Margin, Rect};

use super::board::CellSize;
use super::canvas::{row, skip_columns, skip_rows};
use crate::puzzle::Puzzle;

pub const MIN_WIDTH: u16 = 40;
pub const MIN_HEIGHT: u16 = 16;
const SIDE_MIN: u16 = 35;
/// A board that would otherwise scroll may squeeze the side column to this.
const SIDE_SQUEEZED: u16 = 22;
const SIDE_MAX: u16 = 110;
const GAP: u16 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Areas {
    pub header: Rect,
    /// The board and the side column together.
    pub body: Rect,
    pub board: Rect,
    pub cell_size: CellSize,
    /// Beside the board; or, in a narrow window, a few rows below it.
    pub side: Rect,
    /// For a sentence, and in Search the timeline.
    pub strip: Rect,
    pub footer: Rect,
    pub is_narrow: bool,
}

impl Areas {
    pub fn new(window: Rect, puzzle: &Puzzle) -> Self {
        let frame = window.inner(Margin::new(1, 0));
        let (air, strip_height) = match (frame.height, frame.width) {
            (48.., _) => (1, 6),
            (30.., _) => (1, 3),
            (_, 78..) => (0, 2),
            _ => (0, 3),
        };
        let top = skip_rows(frame, 1 + usize::from(air));
        let room = Rect { height: top.height.saturating_sub(strip_height + 1 + air), ..top };

        let ladder = CellSize::ladder(puzzle);
        let fitting = |width: u16, height: u16| {
            let fits = |cell_size: &CellSize| {
                let size = cell_size.size(puzzle);
                size.width <= width && size.height <= height
            };
            ladder.iter().copied().find(fits)
        };
        let smallest = ladder.last().copied().unwrap_or(CellSize::BARE);
        let beside = |side: u16| room.width.saturating_sub(side + GAP);
        let is_narrow = room.width < 28 + GAP + SIDE_SQUEEZED;

        let (cell_size, body, board, side);
        if is_narrow {
            let height = room.height.saturating_sub(1);
            cell_size = fitting(room.width, height.saturating_sub(3)).unwrap_or(smallest);
            body = room;
            board = Rect { height: cell_size.size(puzzle).height.min(height), ..room };
            side = skip_rows(room, board.height.into());
        } else {
            cell_size = fitting(beside(SIDE_MIN), room.height).unwrap_or(smallest);
            let whole = cell_size.size(puzzle).width;
            let width =
                if whole <= beside(SIDE_SQUEEZED) { whole } else { beside(SIDE_MIN).max(28) };
            let spare = room.width.saturating_sub(width + GAP + SIDE_MAX);
            body = room.inner(Margin::new(spare / 2, 0));
            board = Rect { width, ..body };
            // The side column starts level with the board's top line, below its labels.
            side = skip_rows(skip_columns(body, (width + GAP).into()), 1);
        }
        Self {
            header: row(frame, 0),
            body,
            board,
            cell_size,
            side,
            strip: Rect { y: room.bottom() + air, height: strip_height, ..body },
            footer: row(frame, usize::from(frame.height).saturating_sub(1)),
            is_narrow,
        }
    }

    /// The part of the strip that Search leaves for its sentence.
    pub fn sentence(&self) -> Rect {
        Rect { height: if self.strip.width >= 78 { 1 } else { 2 }, ..self.strip }
    }
}
