//! The candidates that are still open, and the singles that follow from them.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Candidates;
use crate::puzzle::{Cell, Kind, Placement, Puzzle, Rules, UnitId, ValueSet};

/// Something that exactly one placement of a solution provides. It is the reason for a single,
/// when it has one option left, and for a dead end, when it has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// A sudoku cell needs a value.
    Cell(Cell),
    /// A unit needs this value, or its queen.
    Unit(UnitId, u8),
}

/// A placement that was the last option of a need.
pub type Forced = (Placement, Need);

/// A puzzle part of the way through.
#[derive(Clone, Debug)]
pub struct Domains {
    pub puzzle: Arc<Puzzle>,
    pub rules: Arc<Rules>,
    state: State,
}

#[derive(Clone, Debug)]
struct State {
    values: usize,
    /// By cell. A filled cell has none.
    candidates: Vec<ValueSet>,
    /// By cell: whether it must still get a value.
    is_needy: Vec<bool>,
    /// By cell: its value, as a set, once it is filled.
    filled: Vec<ValueSet>,
    /// By unit: the values that it holds.
    held: Vec<ValueSet>,
    /// By unit and then value: how many cells have that candidate.
    places: Vec<u16>,
}

impl Domains {
    /// The puzzle as given, or `None` if its givens clash.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let (rules, values) = (puzzle.rules(), usize::from(puzzle.max_value()));
        let mut state = State {
            values,
            candidates: puzzle.candidates(),
            is_needy: vec![puzzle.kind() == Kind::Sudoku; puzzle.size().pow(2)],
            filled: vec![ValueSet::EMPTY; puzzle.size().pow(2)],
            held: vec![ValueSet::EMPTY; rules.units().len()],
            places: vec![0; rules.units().len() * values],
        };
        for given @ Placement { cell, value } in puzzle.givens() {
            if rules.units_of(cell).any(|unit| state.held[unit].contains(value))
                || rules.moves_from(cell).any(|peer| puzzle.given(peer) == Some(value))
            {
                return None;
            }
            state.fill(&rules, given);
        }
        for (cell, candidates) in puzzle.cells().zip(state.candidates.clone()) {
            for unit in rules.units_of(cell) {
                candidates.iter().for_each(|value| *state.places(unit, value) += 1);
            }
        }
        Some(Self { puzzle: Arc::new(puzzle.clone()), rules, state })
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> ValueSet {
        self.state.candidates[cell.index(self.rules.size())]
    }

    /// What each cell holds or may hold.
    pub fn sets(&self) -> Candidates {
        Candidates(
            self.state
                .candidates
                .iter()
                .zip(&self.state.filled)
                .map(|(open, filled)| ValueSet(open.0 | filled.0))
                .collect(),
        )
    }

    /// The candidates of `cell` as placements, ascending.
    pub fn placements(&self, cell: Cell) -> impl Iterator<Item = Placement> + Clone + use<> {
        self.candidates(cell).iter().map(move |value| Placement::new(cell, value))
    }

    /// Every open candidate, in reading order.
    pub fn open(&self) -> impl Iterator<Item = Placement> {
        self.puzzle.cells().flat_map(|cell| self.placements(cell))
    }

    /// The cells with two candidates, and those.
    pub fn pairs(&self) -> impl Iterator<Item = (Cell, ValueSet)> {
        self.puzzle.cells().map(|cell| (cell, self.candidates(cell))).filter(|it| it.1.len() == 2)
    }

    /// The cells that may still take `value`, in reading order.
    pub fn cells_with(&self, value: u8) -> impl Iterator<Item = Cell> {
        self.puzzle.cells().filter(move |&cell| self.candidates(cell).contains(value))
    }

    /// The cells of `unit` that may still take `value`, in reading order.
    pub fn places(&self, unit: UnitId, value: u8) -> impl Iterator<Item = Cell> + Clone {
        let cells = self.rules.cells(unit).iter().copied();
        cells.filter(move |&cell| self.candidates(cell).contains(value))
    }

    /// Every unit. Areas come first because the eye takes them in most easily.
    pub fn units(&self) -> impl Iterator<Item = UnitId> + use<> {
        let lines = 2 * self.rules.size();
        (lines..self.rules.units().end).chain(0..lines)
    }

    /// The needs not yet met: those of cells, then those of units.
    pub fn needs(&self) -> impl Iterator<Item = Need> {
        let values = ValueSet::up_to(self.puzzle.max_value());
        let of_unit = move |unit| values.iter().map(move |value| Need::Unit(unit, value));
        let all = self.puzzle.cells().map(Need::Cell).chain(self.units().flat_map(of_unit));
        all.filter(|&need| !self.is_met(need))
    }

    pub fn is_met(&self, need: Need) -> bool {
        match need {
            Need::Cell(cell) => !self.state.is_needy[cell.index(self.rules.size())],
            Need::Unit(unit, value) => self.state.held[unit].contains(value),
        }
    }

    pub fn is_solved(&self) -> bool {
        self.state.held.iter().all(|&held| held == ValueSet::up_to(self.puzzle.max_value()))
    }

    /// The open candidates that would meet `need`.
    pub fn options(&self, need: Need) -> impl Iterator<Item = Placement> {
        let (of_cell, of_unit) = match need {
            Need::Cell(cell) => (Some(self.placements(cell)), None),
            Need::Unit(unit, value) => {
                (None, Some(self.places(unit, value).map(move |cell| Placement::new(cell, value))))
            }
        };
        of_cell.into_iter().flatten().chain(of_unit.into_iter().flatten())
    }

    pub fn option_count(&self, need: Need) -> usize {
        match need {
            Need::Cell(cell) => self.candidates(cell).len(),
            Need::Unit(unit, value) => self.state.places[self.state.slot(unit, value)].into(),
        }
    }

    /// Whether two candidates cannot both be true.
    pub fn excludes(&self, a: Placement, b: Placement) -> bool {
        match a.cell == b.cell {
            true => a.value != b.value,
            false => a.value == b.value && self.rules.are_peers(a.cell, b.cell),
        }
    }

    /// Makes these placements and rules out those candidates, without following them up.
    pub fn apply(&mut self, place: &[Placement], remove: &[Placement]) {
        let ignored = &mut VecDeque::new();
        place.iter().for_each(|&placement| self.state.place(&self.rules, placement, ignored));
        remove.iter().for_each(|&candidate| self.state.remove(&self.rules, candidate, ignored));
    }

    /// Places an open candidate and every single that follows, nearest consequences first, adding
    /// those to `forced`. Fails with the first need that is left without an option.
    pub fn suppose(&mut self, placement: Placement, forced: &mut Vec<Forced>) -> Result<(), Need> {
        let mut urgent = VecDeque::with_capacity(8 * self.rules.size());
        self.state.place(&self.rules, placement, &mut urgent);
        self.cascade(urgent, forced)
    }

    /// Places singles until there are no more. Fails as [`Self::suppose`] does.
    pub fn place_singles(&mut self) -> Result<(), Need> {
        let urgent = self.needs().filter(|&need| self.option_count(need) <= 1).collect();
        self.cascade(urgent, &mut Vec::new())
    }

    fn cascade(&mut self, mut urgent: VecDeque<Need>, log: &mut Vec<Forced>) -> Result<(), Need> {
        while let Some(need) = urgent.pop_front() {
            if !self.is_met(need) {
                let single = self.options(need).next().ok_or(need)?;
                self.state.place(&self.rules, single, &mut urgent);
                log.push((single, need));
            }
        }
        Ok(())
    }
}

impl State {
    #[inline]
    fn slot(&self, unit: UnitId, value: u8) -> usize {
        unit * self.values + usize::from(value) - 1
    }

    #[inline]
    fn places(&mut self, unit: UnitId, value: u8) -> &mut u16 {
        let slot = self.slot(unit, value);
        &mut self.places[slot]
    }

    fn fill(&mut self, rules: &Rules, Placement { cell, value }: Placement) {
        self.is_needy[cell.index(rules.size())] = false;
        self.filled[cell.index(rules.size())] = ValueSet::only(value);
        rules.units_of(cell).for_each(|unit| self.held[unit].insert(value));
    }

    fn place(&mut self, rules: &Rules, placement: Placement, urgent: &mut VecDeque<Need>) {
        let Placement { cell, value } = placement;
        self.fill(rules, placement);
        for other in self.candidates[cell.index(rules.size())].iter() {
            self.remove(rules, Placement::new(cell, other), urgent);
        }
        rules.each_peer(cell, |peer| self.remove(rules, Placement::new(peer, value), urgent));
    }

    /// Most calls find the candidate gone already, so only that test is inlined.
    #[inline]
    fn remove(&mut self, rules: &Rules, candidate: Placement, urgent: &mut VecDeque<Need>) {
        if self.candidates[candidate.cell.index(rules.size())].contains(candidate.value) {
            self.remove_open(rules, candidate, urgent);
        }
    }

    /// Needs left with one option join the back of `urgent`, and those left with none its front.
    #[inline(never)]
    fn remove_open(&mut self, rules: &Rules, candidate: Placement, urgent: &mut VecDeque<Need>) {
        let Placement { cell, value } = candidate;
        let index = cell.index(rules.size());
        let mut report = |need, left| match left {
            0 => urgent.push_front(need),
            1 => urgent.push_back(need),
            _ => {}
        };
        self.candidates[index].remove(value);
        if self.is_needy[index] {
            report(Need::Cell(cell), self.candidates[index].len());
        }
        for unit in rules.units_of(cell) {
            *self.places(unit, value) -= 1;
            if !self.held[unit].contains(value) {
                report(Need::Unit(unit, value), usize::from(*self.places(unit, value)));
            }
        }
    }
}
