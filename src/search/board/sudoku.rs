//! Sudoku, under any list of rules.

use std::sync::Arc;

use super::{Board, Move};
use crate::puzzle::{Cell, Placement, Puzzle, Rules, UnitId, low_bits};
use crate::search::Focus;

#[derive(Clone, Debug)]
pub struct SudokuBoard {
    rules: Arc<Rules>,
    pub ties: Arc<[Ties]>,
    size: usize,
    /// Whether rows, columns and boxes are all its rules, which spares the tests a look at the rest.
    is_classic: bool,
    /// Each cell's value, or 0.
    pub values: Vec<u8>,
    /// The choices made in each unit.
    sets: Vec<u32>,
}

/// What the rules tie a slot to.
#[derive(Debug)]
pub struct Ties {
    pub cell: Cell,
    /// Its row, column and box, kept apart for speed, and then any further units.
    units: ([UnitId; 3], Vec<UnitId>),
    /// The slots of each unit in turn, and then the `others`.
    pub peers: Vec<u16>,
    /// The slots that are a forbidden move away.
    others: Vec<usize>,
    /// For each slot, whether it is one of the `peers`.
    is_peer: Vec<bool>,
}

impl SudokuBoard {
    /// The unit and choice of a demand that is not a cell.
    fn unit_demand(&self, demand: usize) -> Option<(UnitId, usize)> {
        demand.checked_sub(self.slots()).map(|index| (index / self.size, index % self.size))
    }
}

impl Board for SudokuBoard {
    fn new(puzzle: &Puzzle) -> Self {
        let (size, rules) = (puzzle.size(), puzzle.rules());
        let ties = |cell| {
            let mut peers = Vec::new();
            rules.each_peer(cell, |peer| peers.push(peer.index(size) as u16));
            let others = rules.moves_from(cell).map(|other| other.index(size)).collect();
            let mut units = rules.units_of(cell);
            let first = [(); 3].map(|()| units.next().expect("a row, a column and a box"));
            let mut is_peer = vec![false; size * size];
            peers.iter().for_each(|&peer| is_peer[usize::from(peer)] = true);
            Ties { cell, units: (first, units.collect()), peers, others, is_peer }
        };
        let (values, sets) = (vec![0; size * size], vec![0; rules.units().len()]);
        let is_classic = puzzle.constraints().count() == 2;
        let mut board = Self {
            is_classic,
            ties: puzzle.cells().map(ties).collect(),
            rules,
            size,
            values,
            sets,
        };
        for Placement { cell, value } in puzzle.givens() {
            board.toggle(Move::new(cell.index(size), usize::from(value) - 1));
        }
        board
    }

    #[inline(always)]
    fn slots(&self) -> usize {
        self.values.len()
    }

    #[inline(always)]
    fn held(&self, slot: usize) -> Option<usize> {
        usize::from(self.values[slot]).checked_sub(1)
    }

    #[inline(always)]
    fn toggle(&mut self, candidate: Move) {
        self.values[candidate.slot()] ^= candidate.choice() as u8 + 1;
        let (first, more) = &self.ties[candidate.slot()].units;
        let mut toggle = |&unit: &UnitId| self.sets[unit] ^= 1 << candidate.choice();
        first.iter().for_each(&mut toggle);
        more.iter().for_each(toggle);
    }

    #[inline(always)]
    fn placement(&self, candidate: Move) -> Placement {
        Placement::new(self.ties[candidate.slot()].cell, candidate.choice() as u8 + 1)
    }

    #[inline(always)]
    fn offered(&self, _slot: usize) -> u64 {
        low_bits(self.size)
    }

    /// A set for each unit, and one for each other peer.
    #[inline(always)]
    fn each_set(&self, slot: usize, mut visit: impl FnMut(u64)) {
        let Ties { units: (first, more), others, .. } = &self.ties[slot];
        first.iter().for_each(|&unit| visit(self.sets[unit].into()));
        if !self.is_classic {
            more.iter().for_each(|&unit| visit(self.sets[unit].into()));
            others.iter().for_each(|&other| visit(1 << self.values[other] >> 1));
        }
    }

    #[inline(always)]
    fn ruled_out(&self, placed: Move, slot: usize) -> u64 {
        u64::from(self.are_linked(placed.slot(), slot)) << placed.choice()
    }

    #[inline(always)]
    fn are_linked(&self, slot: usize, other: usize) -> bool {
        self.ties[slot].is_peer[other]
    }

    fn demands(&self) -> usize {
        self.slots() + self.sets.len() * self.size
    }

    #[inline(always)]
    fn each_supplied(&self, candidate: Move, mut visit: impl FnMut(usize)) {
        let (first, more) = &self.ties[candidate.slot()].units;
        let mut supply = |unit| visit(self.slots() + unit * self.size + candidate.choice());
        first.iter().for_each(&mut supply);
        more.iter().for_each(supply);
    }

    fn suppliers(&self, demand: usize) -> impl Iterator<Item = Move> {
        let in_unit = self.unit_demand(demand);
        (0..self.size).map(move |position| match in_unit {
            Some((unit, choice)) => {
                Move::new(self.rules.cells(unit)[position].index(self.size), choice)
            }
            None => Move::new(demand, position),
        })
    }

    fn focus(&self, demand: usize) -> Focus {
        match self.unit_demand(demand) {
            Some((unit, choice)) => Focus::Unit(self.rules.unit(unit), choice as u8 + 1),
            None => Focus::Cell(self.ties[demand].cell),
        }
    }
}
