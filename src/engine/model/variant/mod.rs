//! Sudoku with the rules of a variant. The slots are the cells, and value `v` is bit `v`.
//!
//! Clause learning is slow on sums, so this search learns in a cheaper way: see [`Lessons`].

mod branch;
mod lessons;
mod settle;

use std::cell::RefCell;
use std::sync::Arc;

pub use self::lessons::Lessons;
use super::state::{Bundle, Choice, Model, Quota, State, Turns};
use crate::propagate::{Crossing, Filter, filters_of, implied_sums};
use crate::puzzle::{Cell, Kind, Rules, low_bits};

/// Part of a set of units and filters. The units are numbered first.
type Block = [u64; 4];

pub struct Grid {
    rules: Arc<Rules>,
    size: usize,
    /// By cell.
    peers: Vec<Vec<u16>>,
    /// The cells of each unit, and then of each filter.
    scopes: Vec<Vec<u16>>,
    units: usize,
    /// First the `required` ones, and then those that they imply, each the cheapest first.
    filters: Vec<Filter>,
    required: usize,
    /// For each cell, the units and filters that it is in, as so many `blocks`.
    watchers: Vec<Block>,
    blocks: usize,
    first_lessons: Lessons,
}

impl Grid {
    /// Each thread keeps the last that it made: the doctor solves hundreds of grids in a row.
    pub fn of(rules: Arc<Rules>) -> Arc<Self> {
        thread_local!(static LAST: RefCell<Option<Arc<Grid>>> = RefCell::default());
        LAST.with_borrow_mut(|last| {
            last.take_if(|grid| !Arc::ptr_eq(&grid.rules, &rules));
            Arc::clone(last.get_or_insert_with(|| Arc::new(Self::new(rules))))
        })
    }

    fn new(rules: Arc<Rules>) -> Self {
        let size = rules.size();
        let index = |cell: &Cell| cell.index(size) as u16;
        let peers_of = |cell: Cell| {
            let mut peers = Vec::new();
            rules.each_peer(cell, |peer| peers.extend((peer != cell).then(|| index(&peer))));
            peers.sort_unstable();
            peers.dedup();
            peers
        };
        let mut filters: Vec<_> =
            rules.relations().iter().flat_map(|relation| filters_of(relation, &rules)).collect();
        let (units, required) = (rules.units().len(), filters.len());
        filters.extend(implied_sums(&rules));
        for part in [0..required, required..filters.len()] {
            filters[part].sort_by_cached_key(|filter| filter.cells().len());
        }
        let tying = units + filters.len();
        filters.extend(Crossing::all(&rules).map(Filter::Crossing));
        let of_units = rules.units().map(|unit| rules.cells(unit).iter().map(index).collect());
        let scopes: Vec<Vec<_>> = of_units.chain(filters.iter().map(Filter::cells)).collect();
        let blocks = scopes.len().div_ceil(256);
        let mut watchers = vec![Block::default(); size * size * blocks];
        for (number, cells) in scopes.iter().enumerate() {
            for &cell in cells {
                watchers[usize::from(cell) * blocks + number / 256][number / 64 % 4] |=
                    1 << (number % 64);
            }
        }
        let first_lessons = Lessons::new(size, &scopes[..tying], units + required..scopes.len());
        Self {
            size,
            peers: Cell::all(size).map(peers_of).collect(),
            scopes,
            units,
            filters,
            required,
            watchers,
            blocks,
            first_lessons,
            rules,
        }
    }

    /// The unsettled state of a grid with these clues.
    pub fn start(&self, values: &[u8]) -> State {
        values
            .iter()
            .map(|&value| if value == 0 { low_bits(self.size) << 1 } else { 1 << value })
            .collect()
    }
}

impl Model for Grid {
    fn kind(&self) -> Kind {
        Kind::Sudoku
    }

    fn slots(&self) -> usize {
        self.peers.len()
    }

    fn turns(&self) -> Turns {
        Turns { patience: u64::MAX, dead_ends: 1, conflicts: 0, tightens: false }
    }

    fn settle(&self, state: &mut [u64], narrowed: Option<usize>) -> bool {
        // A sum of no cells hears of no change.
        let is_void = |filter: &Filter| matches!(filter, Filter::Sum(sum) if sum.slack().0 < 0);
        let is_sound = narrowed.is_some() || !self.filters.iter().any(is_void);
        is_sound
            && self.propagate(
                state,
                narrowed.map_or(0..self.slots(), |cell| cell..cell + 1),
                &mut self.first_lessons(),
            )
    }

    fn tighten(&self, _: &mut [u64]) -> bool {
        true
    }

    fn tightest(&self, state: &[u64], ways: &mut Vec<Choice>) {
        self.branch(state, &self.first_lessons, ways);
    }

    fn first_lessons(&self) -> Lessons {
        self.first_lessons.clone()
    }

    fn likeliest_to_fail(&self, state: &[u64], lessons: &Lessons, ways: &mut Vec<Choice>) {
        self.branch(state, lessons, ways);
    }

    fn attempt(
        &self,
        state: &mut [u64],
        choice: Choice,
        is_made: bool,
        lessons: &mut Lessons,
    ) -> bool {
        state[choice.slot()] &= if is_made { choice.bit() } else { !choice.bit() };
        self.propagate(state, choice.slot()..choice.slot() + 1, lessons)
    }

    fn groups(&self, _: &[u64], _: &mut dyn FnMut(Quota, &[Bundle])) {
        unreachable!("its patience has no end, so it never calls on clause learning")
    }
}
