//! Sudoku, under any list of rules.

use std::sync::Arc;

use super::{Board, ExactCover, Move};
use crate::puzzle::{Cell, Placement, Puzzle, Relation, Rules, UnitId, low_bits};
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
    fn breaks(&self, relation: &Relation, candidate: Move) -> bool {
        let tried = self.placement(candidate);
        relation
            .breach(&self.rules, |cell| {
                if cell == tried.cell { tried.value } else { self.values[cell.index(self.size)] }
            })
            .is_some()
    }

    /// A filled cell of the first relation that a move would break, or else its own.
    #[inline]
    pub fn breach(&self, candidate: Move, probes: &mut u64) -> Option<Cell> {
        let cell = self.ties[candidate.slot()].cell;
        let mut relations = (!self.is_classic)
            .then(|| self.rules.relations_at(cell))?
            .inspect(|it| *probes += it.rule.cells.len() as u64);
        let broken = relations.find(|relation| self.breaks(relation, candidate))?;
        Some(
            broken
                .rule
                .cells
                .iter()
                .copied()
                .rfind(|other| self.values[other.index(self.size)] != 0)
                .unwrap_or(cell),
        )
    }

    /// The unit and choice of a demand that is not a cell.
    fn unit_demand(&self, demand: usize) -> Option<(UnitId, usize)> {
        demand.checked_sub(self.slots()).map(|index| (index / self.size, index % self.size))
    }
}

impl Board for SudokuBoard {
    fn new(puzzle: &Puzzle) -> Self {
        let (size, rules) = (puzzle.size(), Arc::clone(puzzle.rules()));
        let ties = |cell| {
            let mut peers = Vec::new();
            rules.each_peer(cell, |peer| peers.push(peer.index(size) as u16));
            let others = rules.moves_from(cell).map(|other| other.index(size)).collect();
            let mut units = rules.units_of(cell);
            // A cell with no box has a copy of its row instead.
            let first = [(); 3].map(|()| units.next().unwrap_or(rules.units().len() + cell.row()));
            let mut is_peer = vec![false; size * size];
            peers.iter().for_each(|&peer| is_peer[usize::from(peer)] = true);
            Ties { cell, units: (first, units.collect()), peers, others, is_peer }
        };
        let (values, sets) = (vec![0; size * size], vec![0; rules.units().len() + size]);
        let is_classic = !puzzle.is_variant();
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

    /// A set for each unit, one for each other peer, and one for each relation.
    #[inline(always)]
    fn each_set(&self, slot: usize, mut visit: impl FnMut(u64)) {
        let Ties { units: (first, more), others, .. } = &self.ties[slot];
        first.iter().for_each(|&unit| visit(self.sets[unit].into()));
        if !self.is_classic {
            more.iter().for_each(|&unit| visit(self.sets[unit].into()));
            others.iter().for_each(|&other| visit(1 << self.values[other] >> 1));
            for relation in self.rules.relations_at(self.ties[slot].cell) {
                visit(
                    (0..self.size)
                        .filter(|&choice| self.breaks(relation, Move::new(slot, choice)))
                        .map(|choice| 1 << choice)
                        .sum(),
                );
            }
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

    fn focus(&self, demand: usize) -> Focus {
        match self.unit_demand(demand) {
            Some((unit, choice)) => Focus::Unit(self.rules.unit(unit), choice as u8 + 1),
            None => Focus::Cell(self.ties[demand].cell),
        }
    }
}

impl ExactCover for SudokuBoard {
    fn demands(&self) -> usize {
        self.slots() + self.rules.units().len() * self.size
    }

    #[inline(always)]
    fn each_supplied(&self, candidate: Move, mut visit: impl FnMut(usize)) {
        let (first, more) = &self.ties[candidate.slot()].units;
        let mut supply = |unit| visit(self.slots() + unit * self.size + candidate.choice());
        first.iter().filter(|&&unit| unit < self.rules.units().len()).for_each(&mut supply);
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
}
