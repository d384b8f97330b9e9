//! The board of a log, with what is needed to judge each step at once.

use super::verdict::fingerprint;
use crate::puzzle::{Cell, Kind, Placement, Puzzle};

/// An *option* is a number for a value in a cell. The options of a slot are consecutive.
pub struct Position<'a> {
    puzzle: &'a Puzzle,
    size: usize,
    values: usize,
    /// For each cell, the others that cannot hold the same value.
    peers: Vec<Vec<u16>>,
    /// For each option, how many things rule it out.
    bars: Vec<u16>,
    /// Sets of options, of which a solution takes one each: the slots, and then the other units.
    demands: Vec<Vec<u16>>,
    /// For each option, whether it is a clue or on the board.
    is_taken: Vec<bool>,
    pub clues: usize,
    pub placed: Vec<Placement>,
    /// The fingerprint of the clues and the placements together.
    pub fingerprint: u64,
}

impl<'a> Position<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let (rules, size, values) =
            (puzzle.rules(), puzzle.size(), usize::from(puzzle.max_value()));
        let peers_of = |cell| {
            let mut peers = Vec::new();
            rules.each_peer(cell, |peer| peers.push(peer.index(size) as u16));
            peers.sort_unstable();
            peers.dedup();
            peers
        };
        let option = |cell: &Cell, value: usize| (cell.index(size) * values + value) as u16;
        let of_cell = |cell| (0..values).map(|value| option(&cell, value)).collect();
        let of_unit =
            |(unit, value)| rules.cells(unit).iter().map(|cell| option(cell, value)).collect();
        let cells = puzzle.cells().filter(|_| puzzle.kind() == Kind::Sudoku).map(of_cell);
        let units =
            rules.units().flat_map(|unit| (0..values).map(move |value| (unit, value))).map(of_unit);
        let mut position = Self {
            puzzle,
            size,
            values,
            peers: puzzle.cells().map(peers_of).collect(),
            bars: puzzle
                .cells()
                .flat_map(|cell| vec![u16::from(!puzzle.is_open(cell)); values])
                .collect(),
            demands: cells.chain(units).collect(),
            is_taken: vec![false; size * size * values],
            clues: puzzle.givens().count(),
            placed: Vec::new(),
            fingerprint: 0,
        };
        puzzle.givens().for_each(|clue| position.count(clue, 1));
        position
    }

    pub fn option(&self, placement: Placement) -> usize {
        placement.cell.index(self.size) * self.values + usize::from(placement.value) - 1
    }

    pub fn options(&self) -> usize {
        self.bars.len()
    }

    fn count(&mut self, placement: Placement, change: i16) {
        let (option, cell) = (self.option(placement), placement.cell.index(self.size));
        let (values, value) = (self.values, usize::from(placement.value) - 1);
        let mut bar =
            |option: usize| self.bars[option] = self.bars[option].wrapping_add_signed(change);
        self.peers[cell].iter().for_each(|&peer| bar(usize::from(peer) * values + value));
        (cell * values..(cell + 1) * values).for_each(bar);
        self.is_taken[option] = change > 0;
        self.fingerprint ^= fingerprint([placement]);
    }

    pub fn is_full(&self) -> bool {
        self.clues + self.placed.len() >= self.puzzle.full_count()
    }

    pub fn fits(&self, placement: Placement) -> bool {
        self.bars[self.option(placement)] == 0
    }

    pub fn place(&mut self, placement: Placement) {
        self.count(placement, 1);
        self.placed.push(placement);
    }

    /// Takes `placement` off the board, and returns the depth that it had.
    pub fn remove(&mut self, placement: Placement) -> usize {
        let depth = self
            .placed
            .iter()
            .rposition(|&it| it == placement)
            .expect("a log removes only what is on the board");
        self.count(placement, -1);
        self.placed.remove(depth);
        depth
    }

    /// The cells that hold the same value and rule it out.
    pub fn culprits(&self, placement: Placement) -> impl Iterator<Item = Cell> {
        let peers = self.peers[placement.cell.index(self.size)]
            .iter()
            .map(|&peer| Cell::at(peer.into(), self.size));
        peers.filter(move |&peer| self.is_taken[self.option(Placement::new(peer, placement.value))])
    }

    /// Whether some demand is unmet, and each of its options is ruled out or `is_tried`.
    pub fn is_exhausted(&self, is_tried: impl Fn(usize) -> bool) -> bool {
        let is_gone = |&option: &u16| {
            let option = usize::from(option);
            !self.is_taken[option] && (self.bars[option] > 0 || is_tried(option))
        };
        // Most searches go on in reading order, so the demand is likely the next one.
        let next = self.placed.last().map_or(0, |last| {
            if self.values > 1 { last.cell.index(self.size) } else { last.cell.row() }
        });
        let (earlier, later) = self.demands.split_at(next);
        later.iter().chain(earlier).any(|demand| demand.iter().all(is_gone))
    }

    /// The puzzle with the placements as further clues.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle.with(self.placed.iter().copied())
    }
}
