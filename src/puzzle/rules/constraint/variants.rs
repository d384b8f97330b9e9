//! What the rules of a variant sudoku demand.

use crate::puzzle::rules::demand::{Demand, Moves, Relation, Rule, Unit};
use crate::puzzle::{BoxShape, Cell, Region, Sort, Variant};

const KNIGHT: Moves = Moves {
    rule: Rule::Knight,
    steps: &[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)],
    reach: 1,
    links: |down, across| down * across == 2,
    verb: "are a knight's move apart",
    refusal: |other| format!("{other} is a knight's move away"),
};

/// The regions come first, so that without boxes they are the areas that have walls.
pub fn demands(variants: &[Variant], shape: BoxShape) -> Vec<Demand> {
    let size = shape.size();
    let mut demands = regions(variants);
    for variant in variants {
        let over = |cells: Vec<Cell>| {
            Demand::Holds(Relation { rule: Variant { cells, ..variant.clone() } })
        };
        let cell = variant.cells.first().copied().unwrap_or_default();
        let pairs = |exempt: &[Sort]| {
            let is_marked = |pair: &[Cell; 2]| {
                variants.iter().any(|it| {
                    exempt.contains(&it.sort) && pair.iter().all(|cell| it.cells.contains(cell))
                })
            };
            let later = |cell: Cell| {
                [(0, 1), (1, 0)]
                    .into_iter()
                    .filter_map(move |(down, right)| Some([cell, cell.offset(down, right, size)?]))
            };
            Cell::all(size)
                .flat_map(later)
                .filter(|pair| !is_marked(pair))
                .map(|pair| over(pair.into()))
                .collect::<Vec<_>>()
        };
        let diagonal = |name, col: &dyn Fn(usize) -> usize| {
            let cells = (0..size).map(|row| Cell::new(row, col(row))).collect();
            vec![Demand::Units("diagonal", vec![(Unit::Other(name), cells)])]
        };
        demands.extend(match variant.sort {
            Sort::Region | Sort::NoBoxes => Vec::new(),
            Sort::RisingDiagonal => diagonal("the rising diagonal", &|row| size - 1 - row),
            Sort::FallingDiagonal => diagonal("the falling diagonal", &|row| row),
            Sort::AntiKnight => vec![Demand::Apart(&KNIGHT)],
            Sort::AntiKing => vec![Demand::Apart(&super::queens::TOUCHING)],
            Sort::Disjoint => {
                let group =
                    |at| (Unit::Group(at), (0..size).map(|unit| shape.cell_in(unit, at)).collect());
                vec![Demand::Units("group", (0..size).map(group).collect())]
            }
            Sort::Windoku => vec![Demand::Units(
                "window",
                windows(shape)
                    .into_iter()
                    .enumerate()
                    .map(|(at, cells)| (Unit::Window(at), cells))
                    .collect(),
            )],
            Sort::NonConsecutive => pairs(&[]),
            Sort::AllWhiteDots | Sort::AllBlackDots => pairs(&[Sort::WhiteDot, Sort::BlackDot]),
            Sort::AllXv => pairs(&[Sort::Xv]),
            Sort::Minimum | Sort::Maximum => {
                let beside = [(-1, 0), (0, -1), (0, 1), (1, 0)]
                    .into_iter()
                    .filter_map(|(down, right)| cell.offset(down, right, size));
                let is_alike = |other: &Cell| {
                    variants.iter().any(|it| it.sort == variant.sort && it.cells[0] == *other)
                };
                beside
                    .filter(|other| !is_alike(other))
                    .map(|other| over(vec![cell, other]))
                    .collect()
            }
            Sort::ColumnIndexer => vec![over(
                [cell].into_iter().chain((0..size).map(|col| Cell::new(cell.row(), col))).collect(),
            )],
            Sort::RowIndexer => vec![over(
                [cell].into_iter().chain((0..size).map(|row| Cell::new(row, cell.col()))).collect(),
            )],
            _ => vec![over(variant.cells.clone())],
        });
    }
    demands
}

/// Boxes that stand one cell in from the edges and from each other.
pub fn windows(shape: BoxShape) -> Vec<Vec<Cell>> {
    let starts = |side: usize| (1..shape.size().saturating_sub(side)).step_by(side + 1);
    let window = |(top, left): (usize, usize)| {
        (0..shape.size())
            .map(|at| Cell::new(top + at / shape.cols(), left + at % shape.cols()))
            .collect()
    };
    starts(shape.rows())
        .flat_map(|top| starts(shape.cols()).map(move |left| (top, left)))
        .map(window)
        .collect()
}

/// Each region joins the first family that it does not overlap.
fn regions(variants: &[Variant]) -> Vec<Demand> {
    let mut families: Vec<Vec<(Unit, Vec<Cell>)>> = Vec::new();
    for (variant, name) in
        variants.iter().filter(|it| it.sort == Sort::Region).zip((0..).map_while(Region::nth))
    {
        let is_apart = |family: &Vec<(Unit, Vec<Cell>)>| {
            family.iter().flat_map(|unit| &unit.1).all(|cell| !variant.cells.contains(cell))
        };
        let place = families.iter().position(is_apart).unwrap_or(families.len());
        families.resize(families.len().max(place + 1), Vec::new());
        families[place].push((Unit::Region(name), variant.cells.clone()));
    }
    families.into_iter().map(|units| Demand::Units("region", units)).collect()
}
