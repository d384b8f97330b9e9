//! A board, drawn in units of one cell.

use super::page::{Align, BLACK, Ink, Pen, SHADE};
use super::rules;
use crate::puzzle::{Cell, Kind, Placement, Puzzle, RuleKind, Solution, connected_pieces};

pub fn draw(pen: &mut Pen, puzzle: &Puzzle, solution: Option<&Solution>) {
    let (size, side) = (puzzle.size(), puzzle.size() as f32);
    let areas = areas(puzzle);
    let area = |cell: Cell| areas[cell.index(size)];
    if let Puzzle::Queens(board) = puzzle {
        let is_dark = |cell: &Cell| {
            if board.has_regions() {
                area(*cell).is_none()
            } else {
                (cell.row() + cell.col()) % 2 == 1
            }
        };
        pen.shade(puzzle.cells().filter(is_dark), SHADE);
        // Walls alone cannot show that two pieces are one region.
        if connected_pieces(size, area) > board.regions().len().max(1) {
            for (cell, region) in
                puzzle.cells().filter_map(|cell| Some((cell, board.region(cell)?)))
            {
                pen.text(
                    region.label(),
                    (cell.centre().0 - 0.4, cell.centre().1 - 0.3),
                    Align::Left,
                    0.24,
                    0.3,
                );
            }
        }
    }
    rules::draw_under(pen, puzzle, &areas);

    let inner = (1..size).map(|line| line as f32);
    let thin = inner.flat_map(|at| [[(at, 0.0), (at, side)], [(0.0, at), (side, at)]]);
    pen.lines(thin, Ink::line(0.45, 0.016));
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
    pen.lines(walls, Ink::line(BLACK, if puzzle.kind() == Kind::Queens { 0.08 } else { 0.06 }));
    rules::draw_over(pen, puzzle);

    for (x, y) in puzzle.cells().filter(|&cell| puzzle.is_blocked(cell)).map(Cell::centre) {
        pen.lines(
            [-0.22, 0.22].map(|slope| [(x - 0.22, y - slope), (x + 0.22, y + slope)]),
            Ink::line(0.3, 0.06),
        );
    }
    let found = solution
        .into_iter()
        .flat_map(Solution::placements)
        .filter(|it| puzzle.given(it.cell).is_none());
    for (Placement { cell, value }, grey) in
        puzzle.givens().map(|it| (it, BLACK)).chain(found.map(|it| (it, 0.42)))
    {
        match puzzle.kind() {
            Kind::Sudoku => pen.centred(puzzle.symbol(value), cell.centre(), 0.62, grey),
            Kind::Queens => pen.centred(
                if puzzle.stars() > 1 { '★' } else { '♛' },
                cell.centre(),
                0.8,
                grey / 2.0,
            ),
        }
    }
}

/// By cell, a number for the box or region that walls enclose. Of a sudoku's regions that is the
/// place among its rules, and only those that overlap no earlier one have walls.
fn areas(puzzle: &Puzzle) -> Vec<Option<usize>> {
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
