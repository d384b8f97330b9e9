//! The candidates that are still open, as a player pencils them in: by cell and by unit.

use std::sync::Arc;

use crate::model::{Layout, Model, State};
use crate::puzzle::{Cell, Kind, Placement, Puzzle, Rules, UnitId, ValueSet};

/// What a solution must provide, with one placement or in a Star Battle with several. It is the reason
/// for a single when it has no option to spare, and for a dead end when it has too few.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// A sudoku cell needs a value.
    Cell(Cell),
    /// A unit needs this value, or its queen.
    Unit(UnitId, u8),
}

/// A partly solved puzzle and its candidates. Changes are not propagated automatically.
#[derive(Clone, Debug)]
pub struct PencilMarks {
    pub puzzle: Arc<Puzzle>,
    pub rules: Arc<Rules>,
    values: usize,
    /// By cell. A filled cell has none.
    candidates: Vec<ValueSet>,
    /// By cell: whether it must still get a value.
    is_needy: Vec<bool>,
    /// The givens and the moves so far.
    filled: Vec<Placement>,
    /// By unit and then value: how many more it must hold.
    lacking: Vec<u8>,
    /// By unit and then value: how many cells have that candidate.
    places: Vec<u16>,
}

impl PencilMarks {
    /// The puzzle as given, or `None` if its givens clash.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let (rules, values) = (puzzle.rules(), usize::from(puzzle.max_value()));
        let mut new = Self {
            puzzle: Arc::new(puzzle.clone()),
            rules: Arc::clone(rules),
            values,
            candidates: puzzle.candidates(),
            is_needy: vec![puzzle.kind() == Kind::Sudoku; puzzle.size().pow(2)],
            filled: Vec::new(),
            lacking: vec![rules.quota() as u8; rules.units().len() * values],
            places: vec![0; rules.units().len() * values],
        };
        for given @ Placement { cell, value } in puzzle.givens() {
            if rules.units_of(cell).any(|unit| new.is_met(Need::Unit(unit, value)))
                || rules.moves_from(cell).any(|peer| puzzle.given(peer) == Some(value))
            {
                return None;
            }
            new.fill(given);
        }
        for (cell, candidates) in puzzle.cells().zip(&new.candidates) {
            for unit in rules.units_of(cell) {
                candidates.iter().for_each(|value| new.places[slot(values, unit, value)] += 1);
            }
        }
        Some(new)
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> ValueSet {
        self.candidates[cell.index(self.rules.size())]
    }

    /// The same position, for the model to propagate.
    pub fn state(&self, layout: Layout) -> State {
        let without_star = u64::from(matches!(layout, Layout::Squares(_)));
        let mut state = State::new(vec![without_star; layout.variables()]);
        for choice in self.open().map(|it| layout.choice(it)) {
            state[choice.variable()] |= choice.bit();
        }
        for choice in self.filled.iter().map(|&it| layout.choice(it)) {
            state[choice.variable()] = choice.bit();
            state.close(choice.variable());
        }
        state
    }

    /// The puzzle's model, or `None` if it has no relation, which saves compiling one.
    pub fn model_of_relations(&self) -> Option<Arc<Model>> {
        (!self.rules.relations().is_empty()).then(|| Model::of(&self.puzzle))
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

    /// How many more placements it takes.
    #[inline]
    pub fn lacking(&self, need: Need) -> usize {
        match need {
            Need::Cell(cell) => self.is_needy[cell.index(self.rules.size())].into(),
            Need::Unit(unit, value) => self.lacking[slot(self.values, unit, value)].into(),
        }
    }

    #[inline]
    pub fn is_met(&self, need: Need) -> bool {
        self.lacking(need) == 0
    }

    pub fn is_solved(&self) -> bool {
        self.lacking.iter().all(|&count| count == 0)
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
            Need::Unit(unit, value) => self.places[slot(self.values, unit, value)].into(),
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
        let rules = Arc::clone(&self.rules);
        for &placement @ Placement { cell, value } in place {
            self.fill(placement);
            self.placements(cell).for_each(|other| self.remove(other));
            rules.moves_from(cell).for_each(|peer| self.remove(Placement::new(peer, value)));
            for unit in rules.units_of(cell) {
                if self.is_met(Need::Unit(unit, value)) {
                    rules.cells(unit).iter().for_each(|&it| self.remove(Placement::new(it, value)));
                }
            }
        }
        remove.iter().for_each(|&candidate| self.remove(candidate));
    }

    fn fill(&mut self, placement @ Placement { cell, value }: Placement) {
        self.is_needy[cell.index(self.rules.size())] = false;
        self.filled.push(placement);
        for unit in self.rules.units_of(cell) {
            let lacking = &mut self.lacking[slot(self.values, unit, value)];
            *lacking = lacking.saturating_sub(1);
        }
    }

    #[inline]
    fn remove(&mut self, Placement { cell, value }: Placement) {
        if self.candidates(cell).contains(value) {
            self.candidates[cell.index(self.rules.size())].remove(value);
            self.rules
                .units_of(cell)
                .for_each(|unit| self.places[slot(self.values, unit, value)] -= 1);
        }
    }
}

#[inline]
fn slot(values: usize, unit: UnitId, value: u8) -> usize {
    unit * values + usize::from(value) - 1
}
