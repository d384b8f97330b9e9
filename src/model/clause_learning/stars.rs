//! The counts of a Star Battle: those of its units, and some that follow from them.

use crate::model::choice::Choice;
use crate::puzzle::{Cell, Rules, UnitId};

const STAR: u64 = 0b10;
const OPEN: u64 = 0b11;

/// An implied count is kept only if it is at most this many times a unit's stars.
const SPARE: usize = 1;

/// Visits each count, with the blocks of squares that must hold so many stars.
pub fn each_count(rules: &Rules, state: &[u64], visit: &mut dyn FnMut(usize, &[&[Choice]])) {
    let size = rules.size();
    // `units` is `None` for a count that no squares can meet.
    let mut count = |cells: &[Cell], units: Option<usize>| {
        let placed = cells.iter().filter(|cell| state[cell.index(size)] == STAR).count();
        let left = units.and_then(|units| (units * rules.quota()).checked_sub(placed));
        let blocks = blocks(state, cells, size);
        visit(left.unwrap_or(usize::MAX), &blocks.iter().map(|it| &it[..]).collect::<Vec<_>>());
    };
    rules.units().for_each(|unit| count(rules.cells(unit), Some(1)));
    // Two neighbouring lines split into few 2×2 blocks, each of which holds at most one star.
    for first in (0..2 * size).filter(|line| (line + 1) % size != 0) {
        let pairs = rules.cells(first).iter().zip(rules.cells(first + 1));
        let mut cells: Vec<_> = pairs.flat_map(|(&a, &b)| [a, b]).collect();
        cells.sort_by_key(|cell| if first < size { cell.col() } else { cell.row() });
        count(&cells, Some(2));
    }
    for line_of in [Cell::row, Cell::col] {
        implied(rules, line_of, &mut count);
    }
}

/// The open ones of `cells`, in as few blocks of 2×2 as it finds. Each holds at most one star.
fn blocks(state: &[u64], cells: &[Cell], size: usize) -> Vec<Vec<Choice>> {
    let mut is_left = vec![false; state.len()];
    cells
        .iter()
        .map(|it| it.index(size))
        .for_each(|square| is_left[square] = state[square] == OPEN);
    let mut blocks = Vec::new();
    for cell in cells {
        let block = |side: isize| {
            let corners = [(0, 0), (0, side), (1, 0), (1, side)].into_iter();
            let squares = corners
                .filter_map(|(down, right)| Some(cell.offset(down, right, size)?.index(size)));
            squares.filter(|&square| is_left[square]).collect::<Vec<_>>()
        };
        if is_left[cell.index(size)] {
            let mut block = std::cmp::max_by_key(block(-1), block(1), Vec::len);
            block.sort_unstable();
            block.iter().for_each(|&square| is_left[square] = false);
            blocks.push(block.into_iter().map(|square| Choice::new(square, 1)).collect());
        }
    }
    blocks
}

/// The counts that follow from a run of lines holding whole regions, or lying in them.
fn implied(
    rules: &Rules,
    line_of: fn(Cell) -> usize,
    count: &mut dyn FnMut(&[Cell], Option<usize>),
) {
    let (size, regions) = (rules.size(), rules.families()[2].units.clone());
    let lines_of =
        |region: UnitId| rules.cells(region).iter().fold(0_u64, |all, &it| all | 1 << line_of(it));
    let spans: Vec<_> = regions.clone().map(lines_of).collect();
    let runs = (0..size).flat_map(|first| (first..size).map(move |last| (first, last + 1 - first)));
    for (first, length) in runs.filter(|run| run.1 < size) {
        let run = crate::puzzle::low_bits(length) << first;
        let is_within = |cell: Cell| run >> line_of(cell) & 1 == 1;
        let span = |cell| Some(spans[rules.area_of(cell)? - regions.start]);
        let held = spans.iter().filter(|&span| span & !run == 0).count();
        if held > 0 && length <= held + SPARE {
            let is_rest =
                |&cell: &Cell| is_within(cell) && span(cell).is_none_or(|it| it & !run != 0);
            count(&Cell::all(size).filter(is_rest).collect::<Vec<_>>(), length.checked_sub(held));
        }
        let met = spans.iter().filter(|&span| span & run != 0).count();
        if met <= length + SPARE && Cell::all(size).all(|it| !is_within(it) || span(it).is_some()) {
            let is_beyond =
                |&cell: &Cell| !is_within(cell) && span(cell).is_some_and(|it| it & run != 0);
            count(&Cell::all(size).filter(is_beyond).collect::<Vec<_>>(), met.checked_sub(length));
        }
    }
}
