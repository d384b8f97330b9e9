//! Sudoku under any rules. The slots are the cells, and value `v` is bit `v`. After the cells, a
//! state holds for each unit the positions in it that are still open.

use std::cell::RefCell;
use std::sync::Arc;

use super::state::{Bundle, Choice, Model, Quota, Seen, State, Turns, is_single, singly};
use crate::propagate::filter_all_different;
use crate::puzzle::{Cell, Family, Kind, Rules, Sudoku, low_bits, ones};

/// A set of units is a `u128`.
const MAX_UNITS: usize = 128;

/// What the rules tie a cell to.
struct Ties {
    /// Its units, and its position in each.
    units: Vec<(u8, u8)>,
    /// `units` as a set.
    unit_set: u128,
    /// The cells that are a forbidden move away.
    others: Vec<usize>,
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
    rules: Arc<Rules>,
    size: usize,
    cells: usize,
    ties: Vec<Ties>,
    /// By unit, its cells.
    members: Vec<[u16; 32]>,
}

impl Grid {
    /// Each thread keeps the last that it made: the generator solves thousands of grids in a row.
    pub fn of(rules: Arc<Rules>) -> Arc<Self> {
        thread_local!(static LAST: RefCell<Option<Arc<Grid>>> = RefCell::default());
        LAST.with_borrow_mut(|last| {
            last.take_if(|grid| !Arc::ptr_eq(&grid.rules, &rules));
            Arc::clone(last.get_or_insert_with(|| Arc::new(Self::new(rules))))
        })
    }

    fn new(rules: Arc<Rules>) -> Self {
        assert!(rules.units().len() <= MAX_UNITS);
        let (size, mut members) = (rules.size(), vec![[0; 32]; rules.units().len()]);
        let ties = |cell: Cell| {
            let join = |unit: usize| {
                let position = rules.cells(unit).partition_point(|&other| other < cell);
                members[unit][position] = cell.index(size) as u16;
                (unit as u8, position as u8)
            };
            Ties {
                units: rules.units_of(cell).map(join).collect(),
                unit_set: rules.units_of(cell).map(|unit| 1 << unit).sum(),
                others: rules.moves_from(cell).map(|other| other.index(size)).collect(),
            }
        };
        Self { size, cells: size * size, ties: Cell::all(size).map(ties).collect(), members, rules }
    }

    /// The unsettled state of a grid with these clues, unless they clash.
    pub fn start(&self, values: &[u8]) -> Option<State> {
        let mut state = vec![low_bits(self.size); self.cells + self.units()];
        let mut used = [0; MAX_UNITS];
        let fitting = |cell: usize, used: &[u64; MAX_UNITS]| {
            let Ties { units, others, .. } = &self.ties[cell];
            let in_units = units.iter().map(|&(unit, _)| used[usize::from(unit) % MAX_UNITS]);
            let taken = in_units.chain(others.iter().map(|&other| 1 << values[other]));
            taken.fold(low_bits(self.size) << 1, |fitting, taken| fitting & !taken)
        };
        for (cell, &value) in values.iter().enumerate().filter(|(_, value)| **value != 0) {
            state[cell] = Some(1 << value & fitting(cell, &used)).filter(|&clue| clue != 0)?;
            self.close(&mut state, cell);
            self.ties[cell]
                .units
                .iter()
                .for_each(|&(unit, _)| used[usize::from(unit)] |= 1 << value);
        }
        for (cell, _) in values.iter().enumerate().filter(|(_, value)| **value == 0) {
            state[cell] = fitting(cell, &used);
        }
        Some(state)
    }

    /// The unit of `family` that a choice lies in, counted within the family.
    fn crossing(&self, choice: &Choice, family: &Family) -> Option<usize> {
        let mut units = self.ties[choice.slot()].units.iter().map(|&(unit, _)| usize::from(unit));
        Some(units.find(|unit| family.units.contains(unit))? - family.units.start)
    }

    fn units(&self) -> usize {
        self.members.len()
    }

    #[inline]
    fn open_cells(
        &self,
        state: &[u64],
        unit: usize,
    ) -> impl Iterator<Item = usize> + Clone + use<'_> {
        let members = &self.members[unit];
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
        for &(unit, position) in &self.ties[cell].units {
            state[self.cells + usize::from(unit)] &= !(1 << position);
        }
    }

    /// Places the naked singles that are waiting, and those that follow from them.
    #[inline]
    fn place_singles(&self, state: &mut [u64], agenda: &mut Agenda) -> bool {
        while let Some(cell) = agenda.pop() {
            let (ties, value) = (&self.ties[cell], state[cell]);
            if value == 0 {
                return false;
            }
            agenda.units |= ties.unit_set;
            self.close(state, cell);
            // Gathering the cells that lose the value first keeps both loops free of branches.
            let (mut losers, mut count) = ([0; 128], 0);
            let mut strike = |state: &mut [u64], peer: usize| {
                losers[count % 128] = peer as u16;
                count += usize::from(state[peer] & value != 0);
                state[peer] &= !value;
            };
            for &(unit, _) in &ties.units {
                self.open_cells(state, unit.into()).for_each(|peer| strike(state, peer));
            }
            ties.others.iter().for_each(|&peer| strike(state, peer));
            for peer in losers[..count].iter().map(|&peer| usize::from(peer)) {
                if state[peer] == 0 {
                    return false;
                }
                agenda.units |= self.ties[peer].unit_set;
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
        let matched = filter_all_different(&mut sets);
        cells.zip(sets).for_each(|(cell, values)| state[cell] = values);
        matched
    }

    /// Filters the places of `value`, as a pairing of any two families that cover the grid.
    fn match_value(&self, state: &mut [u64], value: usize) -> bool {
        let mut places = Vec::new();
        (0..self.size).for_each(|row| self.places(state, row, value, &mut places));
        let covering =
            self.rules.families().iter().filter(|family| family.units.len() == self.size);
        let mut pairs = (covering.clone().enumerate())
            .flat_map(|(index, a)| covering.clone().skip(index + 1).map(move |b| [a, b]));
        pairs.all(|sides| {
            let ends = |place: &Choice| sides.map(|side| self.crossing(place, side).unwrap_or(0));
            let mut links = [0; Sudoku::MAX_SIZE];
            places.iter().map(ends).for_each(|[from, to]| links[from] |= 1 << to);
            let is_matched = filter_all_different(&mut links);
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

    fn turns(&self) -> Turns {
        Turns { patience: 50, dead_ends: 1, conflicts: 16, tightens: false }
    }

    fn settle(&self, state: &mut [u64], narrowed: Option<usize>) -> bool {
        let mut agenda = Agenda { singles: [0; _], waiting: 0, units: 0 };
        if let Some(cell) = narrowed {
            agenda.units = self.ties[cell].unit_set;
            agenda.push_if(is_single(state[cell]), cell);
        } else {
            agenda.units = u128::MAX >> (MAX_UNITS - self.units());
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
                return self.places(state, unit, (twice & !thrice).trailing_zeros() as usize, ways);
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
            for &other in self.ties[cell].others.iter().filter(|&&other| other > cell) {
                for value in ones(state[cell] & state[other]) {
                    visit(
                        Quota::AtMostOne,
                        &singly(&[cell, other].map(|at| Choice::new(at, value))),
                    );
                }
            }
        }
        for unit in 0..self.units() {
            for value in ones(self.seen(state, unit).once) {
                group.clear();
                self.places(state, unit, value, &mut group);
                // A line is cut by the boxes, and a box once by the rows and once by the columns.
                let sides: &[usize] = match unit / self.size {
                    0 | 1 => &[2],
                    2 => &[0, 1],
                    _ => &[],
                };
                if sides.is_empty() {
                    visit(Quota::ExactlyOne, &singly(&group));
                }
                for side in sides.iter().map(|&side| &self.rules.families()[side]) {
                    let crossing = |choice: &Choice| self.crossing(choice, side);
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
