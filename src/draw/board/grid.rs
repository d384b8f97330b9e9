//! The squares of a board and the lines between them.

use crate::draw::page::{Ink, Pen};
use crate::draw::palette::{Paint, Palette};
use crate::draw::scene::{Role, Scene, Sign};
use crate::draw::swatches::{Rgb, mix};
use crate::draw::tone::{self, Tone};
use crate::puzzle::{Cell, Kind, Puzzle, RuleKind};

/// The colour of `cell` under its rules and pieces.
pub fn ground(scene: &Scene, cell: Cell, palette: &Palette) -> Rgb {
    let (puzzle, view) = (scene.puzzle, scene.view(cell));
    let own = match (puzzle.kind(), puzzle.region(cell)) {
        (Kind::Sudoku, _) => Tone::Paper.colour(),
        (_, Some(region)) => tone::tint(region),
        _ if puzzle.has_regions() || (cell.row() + cell.col()) % 2 == 1 => Tone::Square.colour(),
        _ => Tone::OtherSquare.colour(),
    };
    // Where a line is drawn to the cause, the wash that says the same is left out.
    let is_traced = matches!(view.sign, Some(Sign::Between(_)))
        || matches!(view.piece, Some((_, Role::Suspect)))
            && scene.causes.iter().any(|it| it.1 == cell);
    match scene.wash_of(cell).filter(|_| !is_traced || scene.causes.is_empty()) {
        // A region keeps enough of its tint to be known.
        Some(wash) if puzzle.has_regions() && !palette.is_print() => {
            mix(palette.of(own), palette.of(wash), 60)
        }
        wash => palette.of(wash.unwrap_or(own)),
    }
}

pub fn lines(pen: &mut Pen, puzzle: &Puzzle, areas: &[Option<usize>]) {
    let (size, side) = (puzzle.size(), puzzle.size() as f32);
    let is_chessboard = puzzle.kind() == Kind::Queens && !puzzle.has_regions();
    let is_print = pen.page.palette.is_print();
    let thin = match puzzle.kind() {
        _ if is_print => Some(Tone::Line.into()),
        _ if is_chessboard => None,
        Kind::Sudoku => Some(Paint::Grey(0.78)),
        Kind::Queens => Some(Paint::Grey(1.0)),
    };
    let inner = (1..size).map(|line| line as f32);
    let inner = inner.flat_map(|at| [[(at, 0.0), (at, side)], [(0.0, at), (side, at)]]);
    thin.into_iter().for_each(|paint| pen.lines(inner.clone(), Ink::line(paint, 0.016)));

    let area = |cell: Cell| areas[cell.index(size)];
    let mut walls = vec![vec![(0.0, 0.0), (side, 0.0), (side, side), (0.0, side), (0.0, 0.0)]];
    for cell in puzzle.cells() {
        let (x, y) = (cell.col() as f32 + 1.0, cell.row() as f32 + 1.0);
        let ends =
            [(cell.offset(0, 1, size), (x, y - 1.0)), (cell.offset(1, 0, size), (x - 1.0, y))];
        walls.extend(
            ends.into_iter()
                .filter(|it| it.0.is_some_and(|next| area(next) != area(cell)))
                .map(|it| vec![it.1, (x, y)]),
        );
    }
    let width = match puzzle.kind() {
        Kind::Queens if is_print => 0.08,
        _ if is_print => 0.06,
        _ => f32::min(0.05, 4.0 / pen.unit),
    };
    let tone = if puzzle.has_regions() && !is_print { Tone::Muted } else { Tone::Wall };
    pen.lines(walls, Ink::line(tone.into(), width));
}

/// By cell, a number for the box or region that walls enclose. For a sudoku's region it is the
/// index among the constraints. A region that overlaps an earlier one has no walls.
pub fn areas(puzzle: &Puzzle) -> Vec<Option<usize>> {
    let size = puzzle.size();
    match puzzle {
        Puzzle::Queens(board) => {
            puzzle.cells().map(|cell| board.region(cell).map(|it| it.index())).collect()
        }
        Puzzle::Sudoku(grid)
            if puzzle.constraints().iter().all(|rule| rule.kind != RuleKind::NoBoxes) =>
        {
            puzzle.cells().map(|cell| Some(usize::MAX - grid.shape().box_of(cell))).collect()
        }
        Puzzle::Sudoku(_) => {
            let mut areas = vec![None; size * size];
            for (place, rule) in puzzle.constraints().iter().enumerate() {
                if rule.kind == RuleKind::Region
                    && rule.cells.iter().all(|cell| areas[cell.index(size)].is_none())
                {
                    rule.cells.iter().for_each(|cell| areas[cell.index(size)] = Some(place));
                }
            }
            areas
        }
    }
}
