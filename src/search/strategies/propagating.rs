//! `arc` for rules that are more than pairs: relations, and several stars. The model propagates each
//! placement at once, and its trail is then shown an option at a time.

use std::sync::Arc;

use crate::model::{Agenda, Cause, Choice, Layout, Model, Observer, State, Trail, Variable};
use crate::puzzle::{Cell, Placement, Puzzle, ones};
use crate::search::board::{Board, Move};
use crate::search::method::{Branch, Method, Pruned};
use crate::search::stepper::{Grounds, Workings};

#[derive(Clone, Debug)]
pub struct Propagating {
    model: Arc<Model>,
    agenda: Agenda,
    state: State,
    trail: Trail,
    has_failed: bool,
    /// For each placement, the length of the trail before it.
    marks: Vec<usize>,
    /// A placement that is not propagated yet.
    placed: Option<Move>,
    /// The domains as far as the steps have shown them, and the first strike that is not wholly shown.
    shown: Vec<u64>,
    next: usize,
    /// What has been shown to go since the latest placement.
    struck: Vec<Placement>,
    /// The slot that has no option left.
    emptied: Option<usize>,
    /// The probes of the first propagation, which the first step pays.
    owed: u64,
}

/// A trail that counts a probe for each variable of a propagator that runs, and for each strike.
struct Probing<'a>(&'a mut Trail, &'a Model, &'a mut u64);

impl Observer for Probing<'_> {
    fn begin(&mut self, cause: Cause) {
        if let Cause::Propagator(propagator) = cause {
            *self.2 += self.1.scopes[propagator].len() as u64;
        }
        self.0.begin(cause);
    }

    fn strike(&mut self, variable: Variable, gone: u64, left: u64) {
        *self.2 += 1;
        self.0.strike(variable, gone, left);
    }
}

impl Propagating {
    pub fn new(puzzle: &Puzzle, board: &impl Board, open: &[u16]) -> Self {
        let model = Model::of(puzzle);
        // A sudoku's units would add hidden singles, which are more than arc consistency.
        let first = if let Layout::Cells(_) = model.layout { model.units.end } else { 0 };
        let (mut agenda, mut state) =
            (Agenda::of(&model, first..model.implied.start), model.layout.start(puzzle));
        let (mut shown, mut trail, mut owed) =
            (state.to_vec(), Trail::up_to(&state, model.layout), 0);
        let probing = &mut Probing(&mut trail, &model, &mut owed);
        let has_failed = model.propagate(&mut state, None, &mut agenda, probing).is_err();
        // What the givens exclude was never an option.
        let start = shown.clone();
        let is_given = |cause| match cause {
            Cause::Fixed(variable) => start[usize::from(variable)].is_power_of_two(),
            _ => cause == Cause::Decision,
        };
        let next = trail.strikes.iter().take_while(|it| is_given(it.cause)).count();
        trail.strikes[..next].iter().for_each(|it| shown[usize::from(it.variable)] = it.left);
        let (marks, placed, struck, emptied) = Default::default();
        let new = Self {
            model,
            agenda,
            state,
            trail,
            has_failed,
            marks,
            placed,
            shown,
            next,
            struck,
            emptied,
            owed,
        };
        Self { emptied: board.empty(open).find(|&slot| new.options(board, slot) == 0), ..new }
    }

    fn choice(&self, board: &impl Board, candidate: Move) -> Choice {
        self.model.layout.choice(board.placement(candidate))
    }

    fn options(&self, board: &impl Board, slot: usize) -> u64 {
        let is_held = |&bit: &usize| self.choice(board, Move::new(slot, bit)).is_in(&self.shown);
        ones(board.offered(slot)).filter(is_held).map(|bit| 1 << bit).sum()
    }

    /// The next option on the trail that an empty slot still shows.
    fn next_struck(&mut self, board: &impl Board, open: &[u16]) -> Option<Move> {
        while let Some(&strike) = self.trail.strikes.get(self.next) {
            let variable = strike.variable.into();
            for choice in Choice::each(variable, strike.gone & self.shown[variable]) {
                match board.move_for(self.model.layout.placement(choice)) {
                    Some(option) if strike.cause != Cause::Decision => return Some(option),
                    _ => self.shown[variable] ^= choice.bit(),
                }
            }
            self.next += 1;
        }
        // A rule that cannot be kept takes every option of a slot, and of one of its own if it can.
        let cells = match self.trail.cause() {
            _ if !self.has_failed => return None,
            Cause::Propagator(propagator) => self.model.cells(propagator),
            _ => Vec::new(),
        };
        let own = cells.into_iter().find_map(|cell| board.move_for(Placement::new(cell, 1)));
        let slot = own.map(Move::slot).or_else(|| board.empty(open).next())?;
        self.emptied = Some(slot).filter(|&slot| self.options(board, slot) == 0);
        ones(self.options(board, slot)).next().map(|bit| Move::new(slot, bit))
    }

    /// The one placement of a variable that is fixed.
    fn fixed(&self, variable: Variable) -> Placement {
        let domain = self.state[usize::from(variable)];
        self.model.layout.placement(Choice::new(variable.into(), domain.trailing_zeros() as usize))
    }

    fn cause(&self) -> Cause {
        self.trail.strikes.get(self.next).map_or(self.trail.cause(), |strike| strike.cause)
    }

    /// Why `option`, the latest to be shown, went. There are none where a pair of cells says it all.
    fn grounds(&self, board: &impl Board, option: Placement) -> Option<Grounds> {
        let (model, is_failure) = (&self.model, self.next == self.trail.strikes.len());
        let (rule, area) = match self.cause() {
            Cause::Propagator(propagator) => {
                let source = &model.sources[propagator];
                let area = source
                    .relation()
                    .map(|place| model.rules.relations()[place].rule.cells.clone());
                (source.name(&model.rules), area.unwrap_or_default())
            }
            Cause::Fixed(variable) if !is_failure => {
                let cause = self.fixed(variable);
                let is_unplaced_star = model.rules.quota() > 1 && !board.holds(cause);
                let (rule, area) =
                    (format!("the queen that must go in {}", cause.cell), vec![cause.cell]);
                return is_unplaced_star.then_some(Grounds { rule, area, ..Grounds::default() });
            }
            _ => ("the rule that no two queens touch".into(), Vec::new()),
        };
        let reason = match is_failure {
            true => model.reason_for_failure(&self.trail),
            false => model.reason(&self.trail, self.next, model.layout.choice(option).option()),
        };
        let cell = |&(place, _): &(usize, u64)| {
            Cell::at(self.trail.strikes[place].variable.into(), model.rules.size())
        };
        let mut cells: Vec<_> =
            reason.premises.iter().map(cell).filter(|&it| it != option.cell).collect();
        cells.sort_unstable();
        cells.dedup();
        Some(Grounds { rule, area, cells, is_broken: is_failure })
    }
}

impl<B: Board> Method<B> for Propagating {
    const RANKS: bool = true;

    fn choose(&self, board: &B, open: &[u16], depth: usize, _: &mut u64) -> Branch {
        let slot = self.emptied.unwrap_or(open[depth].into());
        Branch { demand: slot, options: self.options(board, slot) }
    }

    fn options_at(&self, board: &B, open: &[u16], index: usize) -> u64 {
        self.options(board, open[index].into())
    }

    fn prune(&mut self, board: &B, open: &[u16], probes: &mut u64) -> Option<Pruned> {
        *probes += std::mem::take(&mut self.owed);
        if let Some(choice) = self.placed.take().map(|it| self.choice(board, it)) {
            let (decision, probing) = (
                (choice.variable(), choice.bit()),
                &mut Probing(&mut self.trail, &self.model, probes),
            );
            self.has_failed =
                self.model.decide(&mut self.state, decision, &mut self.agenda, probing).is_err();
        }
        let option = self.emptied.is_none().then(|| self.next_struck(board, open))??;
        let (choice, own) = (self.choice(board, option), board.placement(option));
        self.shown[choice.variable()] ^= choice.bit();
        self.struck.push(own);
        let left = self.options(board, option.slot());
        self.emptied = (left == 0).then_some(option.slot());
        let (by, lacks) = match self.cause() {
            Cause::Fixed(variable) => (
                self.fixed(variable).cell,
                board.move_for(self.fixed(variable)).filter(|_| !board.holds(self.fixed(variable))),
            ),
            Cause::Propagator(propagator) => (self.model.cells(propagator)[0], None),
            Cause::Decision => (own.cell, None),
        };
        Some(Pruned { option, by, lacks: lacks.map(Move::slot), left })
    }

    fn on_place(&mut self, placed: Move) {
        self.marks.push(self.trail.strikes.len());
        self.placed = Some(placed);
        self.struck.clear();
    }

    fn on_backtrack(&mut self) -> bool {
        self.next = self.marks.pop().unwrap_or(0);
        self.trail.undo(self.next, &mut self.state);
        self.shown.copy_from_slice(&self.state);
        self.struck.clear();
        (self.has_failed, self.emptied) = (false, None);
        false
    }

    fn workings(&self, board: &B, open: &[u16]) -> Workings {
        let held = |slot| {
            ones(self.options(board, slot)).map(move |bit| board.placement(Move::new(slot, bit)))
        };
        let mut options: Vec<_> = board.empty(open).flat_map(held).collect();
        options.sort_unstable();
        options.dedup();
        let grounds = self.struck.last().and_then(|&latest| self.grounds(board, latest));
        Workings {
            options: Some(options),
            struck: self.struck.clone(),
            grounds,
            ..Workings::default()
        }
    }

    fn footprint(&self) -> usize {
        self.state.len() * (24 + self.model.layout.options().count_ones() as usize * 40)
    }
}
