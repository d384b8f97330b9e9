//! A board at its smallest, for a gallery.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use super::cells::ground;
use crate::draw::{Role, Scene};
use crate::puzzle::Puzzle;
use crate::tui::theme::{self, Theme, Tone};
use crate::tui::widgets::Canvas;

#[derive(Clone, Copy)]
pub struct Thumbnail {
    pub size: Size,
    /// The columns that a cell takes.
    pitch: usize,
    /// Whether a cell is half a character tall, with a dot of colour for a queen.
    is_dotted: bool,
}

impl Thumbnail {
    /// Its sizes, the largest first.
    pub fn all(puzzle: &Puzzle, theme: &Theme) -> impl Iterator<Item = Self> {
        let size = puzzle.size();
        let has_dots = matches!(puzzle, Puzzle::Queens(_)) && theme.has_blocks();
        let gaps = size / box_of(puzzle).1 - 1;
        [2, 1].into_iter().map(move |pitch| {
            let is_dotted = has_dots && pitch == 1;
            let height = if is_dotted { size.div_ceil(2) } else { size };
            let width = size * pitch + gaps * (2 - pitch);
            Self { size: Size::new(width as u16, height as u16), pitch, is_dotted }
        })
    }

    pub fn draw(self, canvas: &mut Canvas, scene: &Scene, area: Rect) -> Size {
        let (puzzle, (rows, cols)) = (scene.puzzle, box_of(scene.puzzle));
        // At this size only what differs can stand out.
        let ink = |cell| {
            scene.view(cell).piece.map(|(_, role)| match role {
                _ if matches!(puzzle, Puzzle::Queens(_)) => role.look().0,
                Role::Varies => Tone::Differs.chip(),
                Role::Given | Role::Solved => theme::FAINT,
                _ => role.look().0,
            })
        };
        for cell in puzzle.cells() {
            let x = cell.col() * self.pitch + cell.col() / cols * (2 - self.pitch);
            if self.is_dotted {
                let dot = |cell| ink(cell).and_then(|ink| ink.fg).unwrap_or(ground(puzzle, cell));
                let below = cell.offset(1, 0, puzzle.size()).map_or(Color::Reset, dot);
                if cell.row() % 2 == 0 {
                    let style = Style::new().fg(dot(cell)).bg(below);
                    canvas.put_in(area, x, cell.row() / 2, '▀', style);
                }
                continue;
            }
            let (symbol, tile) = match (puzzle, scene.view(cell).piece) {
                (Puzzle::Queens(_), piece) => (piece.map(|_| '♛'), ground(puzzle, cell)),
                (_, piece) => {
                    let tile = [Tone::OtherSquare, Tone::Square]
                        [(cell.row() / rows + cell.col() / cols) % 2];
                    (piece.map(|piece| puzzle.symbol(piece.0)), tile.colour())
                }
            };
            let blank = if canvas.theme.has_tints() { ' ' } else { '·' };
            (x..x + self.pitch)
                .for_each(|x| canvas.put_in(area, x, cell.row(), ' ', Style::new().bg(tile)));
            let style = ink(cell).unwrap_or(theme::FAINT);
            canvas.put_in(area, x, cell.row(), symbol.unwrap_or(blank), style);
        }
        self.size
    }
}

/// The rows and columns of a box. A queens board is all one.
fn box_of(puzzle: &Puzzle) -> (usize, usize) {
    match puzzle {
        Puzzle::Sudoku(grid) => (grid.shape().rows(), grid.shape().cols()),
        Puzzle::Queens(_) => (puzzle.size(), puzzle.size()),
    }
}
