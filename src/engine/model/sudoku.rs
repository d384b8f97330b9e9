//! Sudoku of any box shape. The slots are the cells, and value `v` is bit `v`. After the cells, a
//! state holds for each unit the positions in it that are still open.

use std::sync::OnceLock;

use super::{
    Bundle, Choice, Model, Pace, Quota, Seen, State, below, is_single, lowest, matching, singly,
};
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

/// What is left to do in settling a state.
struct Agenda {
    /// Open cells with one value left. Each comes here once.
    singles: [u16; Sudoku::MAX_SIZE.pow(2) + 1],
    waiting: usize,
    /// The units that may have a hidden single.
    units: u128,
}

impl Agenda {
    #[inline]
    fn push_if(&mut self, is_single: bool, cell: usize) {
        self.singles[self.waiting] = cell as u16;
        self.waiting += usize::from(is_single);
    }

    #[inline]
    fn pop(&mut self) -> Option<usize> {
        self.waiting = self.waiting.checked_sub(1)?;
        Some(self.singles[self.waiting].into())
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

    /// Places the naked singles that are waiting, and those that follow from them.
    #[inline]
    fn place_singles(&self, state: &mut [u64], agenda: &mut Agenda) -> bool {
        while let Some(cell) = agenda.pop() {
            let (home, value) = (&self.layout.homes[cell], state[cell]);
            if value == 0 {
                return false;
            }
            agenda.units |= home.unit_set;
            self.close(state, cell);
            // Gathering the cells that lose the value first keeps both loops free of branches.
            let (mut losers, mut count) = ([0; 128], 0);
            for unit in home.units {
                for peer in self.open_cells(state, unit.into()) {
                    losers[count % 128] = peer as u16;
                    count += usize::from(state[peer] & value != 0);
                    state[peer] &= !value;
                }
            }
            for peer in losers[..count].iter().map(|&peer| usize::from(peer)) {
                if state[peer] == 0 {
                    return false;
                }
                agenda.units |= self.layout.homes[peer].unit_set;
                agenda.push_if(is_single(state[peer]), peer);
            }
        }
        true
    }

    /// Turns the hidden singles of `unit` into naked ones. No naked single may be waiting.
    #[inline]
    fn reveal_singles(&self, state: &mut [u64], unit: usize, agenda: &mut Agenda) -> bool {
        let Seen { once, twice, .. } = self.seen(state, unit);
        if once.count_ones() < state[self.cells + unit].count_ones() {
            return false;
        }
        if once != twice {
            for cell in self.open_cells(state, unit) {
                let forced = state[cell] & !twice;
                if !is_single(forced) {
                    return false;
                }
                state[cell] = if forced == 0 { state[cell] } else { forced };
                agenda.push_if(forced != 0, cell);
            }
        }
        true
    }

    /// Filters the cells of `unit` against its values.
    fn match_unit(&self, state: &mut [u64], unit: usize) -> bool {
        let cells = self.open_cells(state, unit);
        let mut sets: Vec<_> = cells.clone().map(|cell| state[cell]).collect();
        let matched = matching::filter(&mut sets);
        cells.zip(sets).for_each(|(cell, values)| state[cell] = values);
        matched
    }

    /// Filters the places of `value`, as a pairing of any two of rows, columns and boxes.
    fn match_value(&self, state: &mut [u64], value: usize) -> bool {
        let mut places = Vec::new();
        (0..self.size).for_each(|row| self.places(state, row, value, &mut places));
        [[0, 1], [0, 2], [1, 2]].into_iter().all(|sides: [usize; 2]| {
            let ends = |place: &Choice| {
                let units = self.layout.homes[place.slot()].units;
                sides.map(|side| usize::from(units[side]) - side * self.size)
            };
            let mut links = [0; Sudoku::MAX_SIZE];
            places.iter().map(ends).for_each(|[from, to]| links[from] |= 1 << to);
            let is_matched = matching::filter(&mut links);
            for (place, [from, to]) in places.iter().zip(places.iter().map(ends)) {
                state[place.slot()] &= !((!links[from] >> to & 1) << value);
            }
            is_matched
        })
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
        Pace { patience: 50, dead_ends: 1, conflicts: 16, tightens: false }
    }

    fn settle(&self, state: &mut [u64], narrowed: Option<usize>) -> bool {
        let mut agenda = Agenda { singles: [0; _], waiting: 0, units: 0 };
        if let Some(cell) = narrowed {
            agenda.units = self.layout.homes[cell].unit_set;
            agenda.push_if(is_single(state[cell]), cell);
        } else {
            agenda.units = (1 << self.units()) - 1;
            for cell in (0..self.size).flat_map(|row| self.open_cells(state, row)) {
                agenda.push_if(is_single(state[cell]), cell);
            }
        }
        // Going round the units, not back to the first, lets changes gather before each look.
        let mut round = 0_u128;
        while self.place_singles(state, &mut agenda) {
            if round == 0 {
                round = agenda.units;
            }
            if round == 0 {
                return true;
            }
            let unit = round.trailing_zeros() as usize;
            round &= round - 1;
            agenda.units &= !(1 << unit);
            if !self.reveal_singles(state, unit, &mut agenda) {
                break;
            }
        }
        false
    }

    fn tighten(&self, state: &mut [u64]) -> bool {
        (0..self.units()).all(|unit| self.match_unit(state, unit))
            && self.settle(state, None)
            && (1..=self.size).all(|value| self.match_value(state, value))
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

    fn groups(&self, state: &[u64], visit: &mut dyn FnMut(Quota, &[Bundle])) {
        let mut group = Vec::new();
        for cell in (0..self.size).flat_map(|row| self.open_cells(state, row)) {
            group.clear();
            group.extend(Choice::each(cell, state[cell]));
            visit(Quota::ExactlyOne, &singly(&group));
        }
        for unit in 0..self.units() {
            for value in ones(self.seen(state, unit).once) {
                group.clear();
                self.places(state, unit, value, &mut group);
                // A line is cut by the boxes, and a box once by the rows and once by the columns.
                let sides: &[usize] = if unit < 2 * self.size { &[2] } else { &[0, 1] };
                for &side in sides {
                    let crossing = |choice: &Choice| self.layout.homes[choice.slot()].units[side];
                    group.sort_by_key(crossing);
                    let bundles: Vec<_> =
                        group.chunk_by(|a, b| crossing(a) == crossing(b)).collect();
                    visit(
                        Quota::ExactlyOne,
                        &if bundles.len() > 1 { bundles } else { singly(&group) },
                    );
                }
            }
        }
    }
}
