//! The options that a search has struck out, with all that is needed to say why and when.

use std::sync::Arc;

use crate::model::{Cause, Choice, Layout, Model, Observer, Propagator, State, Trail, Variable};
use crate::puzzle::{Cell, Placement, Puzzle, Unit};
use crate::search::{Clause, Focus};

/// Why the search itself narrowed a variable.
#[derive(Clone, Debug)]
pub enum Note {
    Guess,
    /// It is the one option of this call.
    Only(Focus),
    /// The square was tried before the guess at this place on the trail, in the same call.
    Passed(usize),
    /// All that follows from the option has been searched.
    Explored,
    Clause(Arc<Clause>),
}

#[derive(Clone, Debug)]
pub enum DeadEnd {
    /// This has no option left.
    Empty(Focus),
    /// This propagator's rule cannot be kept.
    Broken(usize),
    Clause(Arc<Clause>),
}

impl DeadEnd {
    pub fn focus(&self) -> Option<Focus> {
        if let Self::Empty(focus) = *self { Some(focus) } else { None }
    }
}

/// Strikes that are shown one after another.
#[derive(Clone, Copy, Debug)]
struct Run {
    /// Where it starts on the trail, and where its first strike is that is not the placement itself.
    mark: usize,
    first: usize,
    /// The step before that of its first prune.
    step: u64,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub model: Arc<Model>,
    pub state: State,
    /// It starts from what the clues leave.
    pub trail: Trail,
    /// By place on the trail, ascending.
    pub notes: Vec<(usize, Note)>,
    runs: Vec<Run>,
}

impl Record {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::of(Model::with_arcs(puzzle), puzzle)
    }

    pub fn of(model: Arc<Model>, puzzle: &Puzzle) -> Self {
        let mut state = model.layout.start(puzzle);
        for given in puzzle.givens().map(|it| model.layout.choice(it)) {
            state.close(given.variable());
            let open = state.open_set().to_vec();
            model.exclusions(given, &open, |other, gone| state[usize::from(other)] &= !gone);
        }
        Self { trail: Trail::new(&state), model, state, notes: Vec::new(), runs: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.trail.strikes.len()
    }

    pub fn note(&self, place: usize) -> Option<&Note> {
        Some(&self.notes[self.notes.binary_search_by_key(&place, |it| it.0).ok()?].1)
    }

    /// The length of the part of the trail that follows from the clues.
    pub fn settled(&self) -> usize {
        let is_assumed = |note: &&(usize, Note)| matches!(note.1, Note::Guess | Note::Explored);
        self.notes.iter().find(is_assumed).map_or(self.len(), |note| note.0)
    }

    /// The mask of options whose removal is shown as a step. In a Star Battle, removing "no star"
    /// from a square is not shown.
    #[inline]
    pub fn visible(&self) -> u64 {
        if let Layout::Squares(_) = self.model.layout { 0b10 } else { u64::MAX }
    }

    /// What is struck out from `first` on is shown after `step`.
    pub fn begin_run(&mut self, first: usize, step: u64) {
        self.runs.push(Run { mark: self.len(), first, step });
    }

    /// The step at which the strike at `place` has shown `options` to go.
    pub fn step_of(&self, place: usize, options: u64) -> u64 {
        let run = self.runs.iter().rfind(|run| run.mark <= place);
        let Run { first, step, .. } = run.copied().unwrap_or(Run { mark: 0, first: 0, step: 0 });
        let Some(earlier) = self.trail.strikes.get(first..place) else { return step };
        let own = self.trail.strikes[place].gone & u64::MAX >> options.leading_zeros();
        let gone = earlier.iter().map(|it| it.gone).chain([own]);
        step + gone.map(|it| u64::from((it & self.visible()).count_ones())).sum::<u64>()
    }

    pub fn undo(&mut self, mark: usize) {
        self.trail.undo(mark, &mut self.state);
        while self.notes.pop_if(|note| note.0 >= mark).is_some() {}
        while self.runs.pop_if(|run| run.mark >= mark).is_some() {}
    }

    /// The domains before the strike at `place`.
    pub fn before(&self, place: usize) -> Vec<u64> {
        let mut domains = self.state.to_vec();
        self.trail.strikes[place..]
            .iter()
            .for_each(|it| domains[usize::from(it.variable)] |= it.gone);
        domains
    }

    #[inline]
    pub fn placement(&self, choice: Choice) -> Placement {
        self.model.layout.placement(choice)
    }

    #[inline]
    pub fn focus(&self, variable: usize) -> Focus {
        match self.model.layout {
            Layout::Rows(_) => Focus::Unit(Unit::Row(variable), 1),
            Layout::Cells(size) | Layout::Squares(size) => Focus::Cell(Cell::at(variable, size)),
        }
    }

    /// Every choice that would answer `focus`.
    pub fn choices(&self, focus: Focus) -> impl Iterator<Item = Choice> {
        let (layout, rules) = (self.model.layout, &self.model.rules);
        let (cells, value, own) = match focus {
            Focus::Cell(cell) => (&[][..], 0, Some(cell.index(rules.size()))),
            Focus::Unit(unit, value) => (rules.cells_of(unit), value, None),
        };
        let in_unit = cells.iter().map(move |&cell| layout.choice(Placement::new(cell, value)));
        in_unit.chain(own.into_iter().flat_map(move |it| Choice::each(it, layout.options())))
    }

    /// "This value in this unit", if a propagator is about the last places of values.
    pub fn unit_focus(&self, propagator: usize, option: usize) -> Option<Focus> {
        let unit = || self.model.rules.unit(self.model.sources[propagator].units[0]);
        match (&self.model.propagators[propagator], self.model.layout) {
            (Propagator::Permutation(_), Layout::Rows(_)) => {
                Some(Focus::Unit(Unit::Column(option), 1))
            }
            (Propagator::Permutation(_), _) => Some(Focus::Unit(unit(), option as u8)),
            (Propagator::LastPlace(_), _) => Some(Focus::Unit(unit(), 1)),
            _ => None,
        }
    }

    /// A variable that has no option.
    pub fn emptied(&self) -> Option<DeadEnd> {
        let latest =
            self.trail.strikes.last().filter(|it| it.left == 0).map(|it| it.variable.into());
        let variable = latest.or_else(|| self.state.iter().position(|&options| options == 0))?;
        Some(DeadEnd::Empty(self.focus(variable)))
    }

    /// Keeps only `options`, and propagates nothing.
    pub fn narrow(&mut self, variable: usize, options: u64, cause: Cause) {
        let held = self.state[variable];
        self.state[variable] &= options;
        self.trail.begin(cause);
        self.trail.strike(variable as Variable, held & !options, held & options);
    }

    /// Adds a placement that a strategy with a loop of its own has made.
    pub fn retell_placement(&mut self, placed: Placement, step: u64) {
        let choice = self.model.layout.choice(placed);
        let is_guess = self.state[choice.variable()] != choice.bit();
        self.begin_run(self.len() + usize::from(is_guess), step);
        self.notes.extend(is_guess.then_some((self.len(), Note::Guess)));
        self.narrow(choice.variable(), choice.bit(), Cause::Decision);
    }

    /// Adds an option that such a strategy has struck out, for want of a partner in variable `by`.
    pub fn retell_strike(&mut self, option: Placement, by: usize) {
        let choice = self.model.layout.choice(option);
        let is_its =
            |it: &Propagator| matches!(it, Propagator::Partners(it) if usize::from(it.row) == by);
        let partners = self
            .model
            .propagators
            .iter()
            .position(is_its)
            .filter(|_| self.state[by].count_ones() > 1);
        let cause = partners.map_or(Cause::Fixed(by as Variable), Cause::Propagator);
        self.narrow(choice.variable(), !choice.bit(), cause);
    }
}
