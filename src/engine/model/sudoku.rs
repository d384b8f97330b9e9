//! Sudoku of any box shape. The slots are the cells, and value `v` is bit `v`. After the cells, a
//! state holds for each unit the positions in it that are still open.

use std::sync::OnceLock;

use super::{Choice, Model, Pace, Quota, Seen, State, below, is_single, lowest, matching};
use crate::puzzle::{BoxShape, Cell, Kind, Sudoku, ones};

const MAX_BOX_SIDE: usize = Sudoku::MAX_SIZE / 2;

/// Where a cell stands in its row, column and box.
struct Home {
    units: [u8; 3],
    positions: [u8; 3],
    /// `units` as a set.
    unit_set: u128,
}

/// Units are numbered rows first, then columns, then boxes.
struct Layout {
    homes: Vec<Home>,
    members: Vec<[u16; 32]>,
}

impl Layout {
    fn new(shape: BoxShape) -> Self {
        let size = shape.size();
        let mut members = vec![[0; 32]; 3 * size];
        let home = |cell: Cell| {
            let units = [cell.row(), size + cell.col(), 2 * size + shape.box_of(cell)];
            let in_box = cell.row() % shape.rows() * shape.cols() + cell.col() % shape.cols();
            let positions = [cell.col(), cell.row(), in_box];
            for (unit, position) in units.into_iter().zip(positions) {
                members[unit][position] = cell.index(size) as u16;
            }
            Home {
                units: units.map(|unit| unit as u8),
                positions: positions.map(|position| position as u8),
                unit_set: units.iter().map(|unit| 1 << unit).sum(),
            }
        };
        Self { homes: Cell::all(size).map(home).collect(), members }
    }
}

pub struct Grid {
    size: usize,
    cells: usize,
    layout: &'static Layout,
}

impl Grid {
    pub fn new(shape: BoxShape) -> Self {
        // Built once for each shape: the generator solves thousands of grids in a row.
        static LAYOUTS: [[OnceLock<Layout>; MAX_BOX_SIDE]; MAX_BOX_SIDE] =
            [const { [const { OnceLock::new() }; MAX_BOX_SIDE] }; MAX_BOX_SIDE];
        let layout = LAYOUTS[shape.rows() - 1][shape.cols() - 1].get_or_init(|| Layout::new(shape));
        Self { size: shape.size(), cells: layout.homes.len(), layout }
    }

    /// The unsettled state of a grid with these clues, unless they clash.
    pub fn start(&self, values: &[u8]) -> Option<State> {
        let mut state = vec![below(self.size); self.cells + self.units()];
        let mut used = [0; 3 * Sudoku::MAX_SIZE];
        for (cell, &value) in values.iter().enumerate().filter(|(_, value)| **value != 0) {
            state[cell] = 1 << value;
            self.close(&mut state, cell);
            for unit in self.layout.homes[cell].units.map(usize::from) {
                if used[unit] & state[cell] != 0 {
                    return None;
                }
                used[unit] |= state[cell];
            }
        }
        for (cell, _) in values.iter().enumerate().filter(|(_, value)| **value == 0) {
            let [row, col, area] =
                self.layout.homes[cell].units.map(|unit| used[usize::from(unit)]);
            state[cell] = below(self.size) << 1 & !(row | col | area);
        }
        Some(state)
    }

    fn units(&self) -> usize {
        3 * self.size
    }

    #[inline]
    fn open_cells(
        &self,
        state: &[u64],
        unit: usize,
    ) -> impl Iterator<Item = usize> + Clone + use<> {
        let members = &self.layout.members[unit];
        ones(state[self.cells + unit]).map(|position| members[position % 32].into())
    }

    #[inline]
    fn seen(&self, state: &[u64], unit: usize) -> Seen {
        let mut seen = Seen::default();
        self.open_cells(state, unit).for_each(|cell| seen.add(state[cell]));
        seen
    }

    /// The cells of `unit` that can take `value`.
    fn places(&self, state: &[u64], unit: usize, value: usize, places: &mut Vec<Choice>) {
        let choices = self.open_cells(state, unit).map(|cell| Choice::new(cell, value));
        places.extend(choices.filter(|choice| choice.is_in(state)));
    }

    #[inline]
    fn close(&self, state: &mut [u64], cell: usize) {
        let Home { units, positions, .. } = self.layout.homes[cell];
        for (unit, position) in units.into_iter().zip(positions) {
            state[self.cells + usize::from(unit)] &= !(1 << position);
        }
    }

    /// Gives `cell` the one value in `value`, and returns the units that this changes.
    #[inline]
    fn fix(&self, state: &mut [u64], cell: usize, value: u64) -> u128 {
        let home = &self.layout.homes[cell];
        let mut changed = home.unit_set;
        state[cell] = value;
        self.close(state, cell);
        for unit in home.units {
            for peer in self.open_cells(state, unit.into()) {
                let loses = state[peer] & value != 0;
                changed |= self.layout.homes[peer].unit_set & u128::from(loses).wrapping_neg();
                state[peer] &= !value;
            }
        }
        changed
    }

    /// Places the singles of one unit, and returns the units that this changes.
    #[inline]
    fn settle_unit(&self, state: &mut [u64], unit: usize) -> Option<u128> {
        let (mut seen, mut open, mut has_naked) = (Seen::default(), 0, false);
        for cell in self.open_cells(state, unit) {
            seen.add(state[cell]);
            has_naked |= is_single(state[cell]);
            open += 1;
        }
        if seen.once.count_ones() < open {
            return None;
        }
        let hidden = seen.once & !seen.twice;
        let mut changed = 0;
        if has_naked || hidden != 0 {
            for cell in self.open_cells(state, unit) {
                let value = match state[cell] & hidden {
                    0 if is_single(state[cell]) => state[cell],
                    0 => continue,
                    forced => forced,
                };
                if !value.is_power_of_two() {
                    return None;
                }
                changed |= self.fix(state, cell, value);
            }
        }
        Some(changed)
    }

    /// Filters the cells of `unit` against its values.
    fn match_unit(&self, state: &mut [u64], unit: usize) -> bool {
        let cells = self.open_cells(state, unit);
        let mut sets: Vec<_> = cells.clone().map(|cell| state[cell]).collect();
        let matched = matching::filter(&mut sets);
        cells.zip(sets).for_each(|(cell, values)| state[cell] = values);
        matched
    }

    /// Filters the places of `value`, as a pairing of the rows, columns or boxes (`sides`).
    fn match_value(&self, state: &mut [u64], value: usize, sides: [usize; 2]) -> bool {
        let ends = |cell: usize| {
            sides.map(|side| usize::from(self.layout.homes[cell].units[side]) - side * self.size)
        };
        let mut sets = vec![0; self.size];
        for [from, to] in (0..self.cells).filter(|&cell| state[cell] >> value & 1 != 0).map(ends) {
            sets[from] |= 1 << to;
        }
        let matched = matching::filter(&mut sets);
        for (cell, values) in state[..self.cells].iter_mut().enumerate() {
            let [from, to] = ends(cell);
            *values &= !((!sets[from] >> to & 1) << value);
        }
        matched
    }
}

impl Model for Grid {
    fn kind(&self) -> Kind {
        Kind::Sudoku
    }

    fn slots(&self) -> usize {
        self.cells
    }

    fn pace(&self) -> Pace {
        Pace { patience: 60, conflicts: 16 }
    }

    fn settle(&self, state: &mut [u64], narrowed: Option<usize>) -> bool {
        let mut changed = match narrowed {
            Some(cell) => self.layout.homes[cell].unit_set,
            None => (1 << self.units()) - 1,
        };
        while changed != 0 {
            let unit = changed.trailing_zeros() as usize;
            let Some(more) = self.settle_unit(state, unit) else { return false };
            changed = changed & (changed - 1) | more;
        }
        true
    }

    fn tighten(&self, state: &mut [u64]) -> bool {
        let pairings = [[0, 1], [0, 2], [1, 2]];
        (0..self.units()).all(|unit| self.match_unit(state, unit))
            && (1..=self.size)
                .all(|value| pairings.iter().all(|&sides| self.match_value(state, value, sides)))
            && self.settle(state, None)
    }

    fn tightest(&self, state: &[u64], ways: &mut Vec<Choice>) {
        let mut fewest = (u32::MAX, 0);
        for cell in (0..self.size).flat_map(|row| self.open_cells(state, row)) {
            if is_single(state[cell] & (state[cell] - 1)) {
                return ways.extend(Choice::each(cell, state[cell]));
            }
            fewest = fewest.min((state[cell].count_ones(), cell));
        }
        let (options, cell) = fewest;
        if options == u32::MAX {
            return;
        }
        for unit in 0..self.units() {
            let Seen { twice, thrice, .. } = self.seen(state, unit);
            if twice != thrice {
                return self.places(state, unit, lowest(twice & !thrice), ways);
            }
        }
        ways.extend(Choice::each(cell, state[cell]));
    }

    fn groups(&self, state: &[u64], visit: &mut dyn FnMut(Quota, &[Choice])) {
        let mut group = Vec::new();
        for cell in (0..self.size).flat_map(|row| self.open_cells(state, row)) {
            group.clear();
            group.extend(Choice::each(cell, state[cell]));
            visit(Quota::ExactlyOne, &group);
        }
        for unit in 0..self.units() {
            for value in ones(self.seen(state, unit).once) {
                group.clear();
                self.places(state, unit, value, &mut group);
                visit(Quota::ExactlyOne, &group);
            }
        }
    }
}
