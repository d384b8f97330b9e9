//! The one propagation loop.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use super::choice::{Choice, Layout, Variable, is_single};
use super::compiled::{Block, Model};
use super::propagators::{Propagator, Store};
use super::state::State;
use super::sweep::{SWEPT, Sweep, unswept};
use crate::puzzle::{Cell, Puzzle, low_bits, ones};

/// An implied propagator pays 1 for each run, and earns this for striking something out. With no
/// credit left it sleeps.
const FOR_STRIKING: u8 = 8;
const MOST_CREDIT: u8 = 32;
/// Every `WAKING` failures, the next implied propagator is woken with `ON_WAKING` credit.
const WAKING: usize = 3;
const ON_WAKING: u8 = 4;

/// What strikes options out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A given, or a choice of the search.
    Decision,
    /// This variable is fixed, and excludes them.
    Fixed(Variable),
    Propagator(usize),
}

/// Hears each option that goes. `()` hears nothing, and costs nothing.
pub trait Observer {
    /// What follows, up to the next call, has this cause.
    #[inline(always)]
    fn begin(&mut self, _cause: Cause) {}

    /// A strike with none `left` is a failure.
    #[inline(always)]
    fn strike(&mut self, _variable: Variable, _gone: u64, _left: u64) {}
}

impl Observer for () {}

/// A dead end, and what met it. The state is then fit only to be undone or dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Failure(pub Cause);

/// What propagation has still to do, and which propagators it leaves out. A search keeps one.
#[derive(Clone, Debug)]
pub struct Agenda {
    /// Room for the variables that one cause can change.
    changed: Vec<Variable>,
    /// The variables that the latest propagation fixed, up to the one that met a failure.
    pub fixed: Vec<Variable>,
    pending: SmallVec<[Block; 1]>,
    asleep: SmallVec<[u64; 4]>,
    /// The propagators that run only while they earn their time, and the credit of each.
    on_credit: Range<usize>,
    credits: Vec<u8>,
    failures: usize,
    sweep: Option<Sweep>,
}

impl Agenda {
    /// An agenda with all propagators. Implied ones sleep while they strike out too little.
    pub fn new(model: &Model) -> Self {
        // Without relations, most searches end before the implied ones would have paid.
        let (credit, awake) = match model.rules.relations() {
            [] => (0, model.implied.start),
            _ => (MOST_CREDIT, model.implied.end),
        };
        let credits = vec![credit; model.implied.len()];
        Self { on_credit: model.implied.clone(), credits, ..Self::of(model, 0..awake) }
    }

    /// The same, with `sweep` if the model has its units. No observer hears what that strikes out.
    pub fn sweeping(model: &Model, sweep: Sweep) -> Self {
        Self { sweep: model.can_be_swept().then_some(sweep), ..Self::new(model) }
    }

    /// For these propagators alone.
    pub fn of(model: &Model, awake: Range<usize>) -> Self {
        Self::without(model, (0..awake.start).chain(awake.end..model.scopes.len()))
    }

    /// For all but these.
    pub fn without(model: &Model, sleepers: impl Iterator<Item = usize>) -> Self {
        let mut asleep: SmallVec<_> = smallvec![0; 4 * model.blocks];
        sleepers.for_each(|sleeper| asleep[sleeper / 64] |= 1 << (sleeper % 64));
        Self {
            changed: vec![0; model.layout.variables() + 2 * model.longest_scope + 1],
            fixed: Vec::with_capacity(model.layout.variables()),
            pending: smallvec![Block::default(); model.blocks],
            asleep,
            on_credit: 0..0,
            credits: Vec::new(),
            failures: 0,
            sweep: None,
        }
    }

    #[inline]
    fn note_failure(&mut self) {
        self.failures += 1;
        if self.failures.is_multiple_of(WAKING) && !self.credits.is_empty() {
            let turn = self.failures / WAKING % self.credits.len();
            self.credits[turn] = self.credits[turn].max(ON_WAKING);
            let woken = self.on_credit.start + turn;
            self.asleep[woken / 64] &= !(1 << (woken % 64));
        }
    }
}

/// A state that is being propagated.
struct Work<'a, O> {
    state: &'a mut [u64],
    /// The first `count` have lost options since the last look.
    changed: &'a mut [Variable],
    count: usize,
    has_failed: bool,
    observer: &'a mut O,
}

impl<O: Observer> Store for Work<'_, O> {
    #[inline(always)]
    fn domain(&self, variable: Variable) -> u64 {
        self.state[usize::from(variable)]
    }

    /// Keeps only `options` of a variable. Without an observer it compiles to branchless code, as
    /// the branches would be unpredictable.
    #[inline(always)]
    fn narrow(&mut self, variable: Variable, options: u64) {
        let held = &mut self.state[usize::from(variable)];
        let left = *held & options;
        if left != *held {
            self.observer.strike(variable, *held ^ left, left);
        }
        self.has_failed |= left == 0;
        self.changed[self.count] = variable;
        let left = std::hint::select_unpredictable(left == 0, *held, left);
        self.count += usize::from(left != *held);
        *held = left;
    }
}

impl<O: Observer> Work<'_, O> {
    /// Strikes out what `choice` excludes. This is the hottest loop, so the caller does the test
    /// for an empty domain.
    #[inline(always)]
    fn exclude(&mut self, model: &Model, choice: Choice, open: &[u64]) {
        let (state, changed, mut count) = (&mut *self.state, &mut *self.changed, 0);
        model.exclusions(choice, open, |other, excluded| {
            let held = &mut state[usize::from(other)];
            let gone = *held & excluded;
            *held ^= gone;
            if gone != 0 {
                self.observer.strike(other, gone, *held);
            }
            changed[count] = other;
            count += usize::from(gone != 0);
        });
        self.count = count;
    }
}

impl Model {
    /// Propagates to a fixpoint. `changed` is the only variable narrowed since the last one, and `None`
    /// runs everything. No domain may be empty.
    pub fn propagate<O: Observer>(
        &self,
        state: &mut State,
        changed: Option<usize>,
        agenda: &mut Agenda,
        observer: &mut O,
    ) -> Result<(), Failure> {
        let Agenda { changed: room, fixed, pending, asleep, on_credit, credits, sweep, .. } =
            agenda;
        let (pending, asleep) = (&mut pending[..], &mut asleep[..]);
        pending.fill(Block::default());
        fixed.clear();
        if changed.is_none() {
            let firsts = (0..self.scopes.len()).step_by(64);
            for (word, first) in pending.as_flattened_mut().iter_mut().zip(firsts) {
                *word = low_bits((self.scopes.len() - first).min(64));
            }
            fixed.extend(state.open().filter(|&it| is_single(state[it])).map(|it| it as Variable));
        }
        room[0] = changed.unwrap_or(0) as Variable;
        let (open, count) = (&mut state.open[..], changed.is_some().into());
        let mut work =
            Work { state: &mut state.domains, changed: room, count, has_failed: false, observer };
        // The latest propagator, and how many of the fixed variables have had their turn.
        let (mut cause, mut latest, mut excluding) = (Cause::Decision, 256 * self.blocks - 1, 0);
        let (swept, mut has_swept) = (if sweep.is_some() { low_bits(SWEPT) } else { 0 }, false);
        'round: while !work.has_failed {
            for &variable in &work.changed[..std::mem::take(&mut work.count)] {
                let watchers = &self.watchers[usize::from(variable) * self.blocks..];
                for (pending, watchers) in pending.iter_mut().zip(watchers) {
                    *pending = std::array::from_fn(|word| pending[word] | watchers[word]);
                }
                let domain = work.state[usize::from(variable)];
                work.has_failed |= domain == 0;
                // A branch here could not be predicted.
                fixed.push(variable);
                fixed.truncate(fixed.len() - usize::from(!is_single(domain)));
            }
            if work.has_failed {
                break;
            }

            let pending = pending.as_flattened_mut();
            if std::mem::take(&mut has_swept) {
                pending[0] &= !swept;
            }
            // The sweep comes before the exclusions, most of which it does.
            while pending[0] & swept == 0
                && let Some(&variable) = fixed.get(excluding)
            {
                (cause, excluding) = (Cause::Fixed(variable), excluding + 1);
                work.observer.begin(cause);
                let choice =
                    Choice::new(variable.into(), work.domain(variable).trailing_zeros() as usize);
                open[choice.variable() / 64] &= !(1 << (variable % 64));
                match sweep {
                    Some(_) => work.exclude(self, choice, &unswept(variable, open)),
                    None => work.exclude(self, choice, open),
                }
                if work.count > 0 {
                    continue 'round;
                }
            }
            // A propagator need not see its own changes, unless they fixed some variable.
            let is_excluding = excluding < fixed.len();
            pending[latest / 64] &=
                !(u64::from(cause == Cause::Propagator(latest) && !is_excluding) << (latest % 64));
            // Exclusions are left only when a sweep is due, which any of its units stands for.
            let next = if is_excluding { Some(0) } else { next_pending(pending, asleep, latest) };
            let Some(next) = next else { return Ok(()) };
            if let Some(sweep) = sweep.filter(|_| next < SWEPT)
                && let Some(domains) = work.state.first_chunk_mut()
            {
                let count = sweep(domains, work.changed);
                (work.count, work.has_failed) = (count.unwrap_or(0), count.is_none());
                (cause, has_swept) = (Cause::Propagator(next), true);
                // The variable that set off a failed sweep shares the blame.
                excluding += usize::from(work.has_failed);
                continue;
            }
            pending[next / 64] ^= 1 << (next % 64);
            (cause, latest) = (Cause::Propagator(next), next);
            work.observer.begin(cause);
            work.has_failed |= self.propagators[next].run(open, &mut work).is_none();
            if let Some(credit) = credits.get_mut(next.wrapping_sub(on_credit.start)) {
                let earned = u8::from(work.count > 0) * FOR_STRIKING
                    + u8::from(work.has_failed) * MOST_CREDIT;
                *credit = (*credit + earned).saturating_sub(1).min(MOST_CREDIT);
                asleep[next / 64] |= u64::from(*credit == 0) << (next % 64);
            }
        }
        fixed.truncate(excluding);
        agenda.note_failure();
        Err(Failure(cause))
    }

    /// Forward checking, which goes no further than what one fixed variable does: its exclusions, and
    /// one run of each propagator that it is in. With none, each propagator runs once.
    pub fn check_forward(
        &self,
        state: &mut State,
        fixed: Option<usize>,
        agenda: &mut Agenda,
        observer: &mut impl Observer,
    ) -> Result<(), Failure> {
        agenda.fixed.clear();
        agenda.fixed.extend(fixed.map(|it| it as Variable));
        fixed.into_iter().for_each(|it| state.close(it));
        let (changed, open, state) = (&mut agenda.changed, &state.open, &mut state.domains);
        let mut work = Work { state, changed, count: 0, has_failed: false, observer };
        if let Some(variable) = fixed {
            let cause = Cause::Fixed(variable as Variable);
            work.observer.begin(cause);
            work.exclude(self, Choice::new(variable, work.state[variable].ilog2() as usize), open);
            if work.changed[..work.count].iter().any(|&it| work.domain(it) == 0) {
                return Err(Failure(cause));
            }
        }
        for (word, asleep) in agenda.asleep.iter().enumerate() {
            let watching = |it: usize| self.watchers[it * self.blocks..].as_flattened()[word];
            let due = ones(fixed.map_or(u64::MAX, watching) & !asleep).map(|at| 64 * word + at);
            for next in due.take_while(|&it| it < self.propagators.len()) {
                work.count = 0;
                work.observer.begin(Cause::Propagator(next));
                if self.propagators[next].run(open, &mut work).is_none() || work.has_failed {
                    return Err(Failure(Cause::Propagator(next)));
                }
            }
        }
        Ok(())
    }

    /// Visits other variables of the set `open`, each with the options that `choice` excludes.
    #[inline(always)]
    pub fn exclusions(&self, choice: Choice, open: &[u64], mut visit: impl FnMut(Variable, u64)) {
        let (own, bit) = (choice.variable(), choice.bit());
        let Layout::Rows(size) = self.layout else {
            // A square without a star excludes nothing.
            let peers =
                if choice.option() == 0 { &[][..] } else { &self.peers[own * open.len()..] };
            for (word, (open, peers)) in open.iter().zip(peers).enumerate() {
                for peer in ones(open & peers) {
                    visit((64 * word + peer) as Variable, bit);
                }
            }
            return;
        };
        let reach = self.rules.moves()[0].reach as usize;
        for row in ones(open[0] & !(1 << own)) {
            let far = row.abs_diff(own);
            visit(row as Variable, if far <= reach { bit | bit << far | bit >> far } else { bit });
        }
        // The propagators of the regions come after that of the columns.
        let region = self.rules.units_of(Cell::new(own, choice.option())).nth(2);
        if let Some(Propagator::Count(count)) =
            region.map(|it| &self.propagators[it + 1 - 2 * size])
        {
            for &(row, squares) in &count.terms {
                visit(row, if usize::from(row) == own { 0 } else { squares });
            }
        }
    }

    /// Runs one propagator once, and says whether its rule can still be kept.
    pub(super) fn run(&self, propagator: usize, state: &mut State, agenda: &mut Agenda) -> bool {
        let changed = &mut agenda.changed;
        let (open, state) = (&state.open, &mut state.domains);
        let mut work = Work { state, changed, count: 0, has_failed: false, observer: &mut () };
        self.propagators[propagator].run(open, &mut work).is_some() && !work.has_failed
    }

    /// What these propagators alone leave of `state`, unless one of them fails.
    pub fn fixpoint_of(&self, propagators: &[usize], state: &State) -> Option<State> {
        let (mut state, mut agenda) = (state.clone(), Agenda::of(self, 0..self.scopes.len()));
        loop {
            let before = state.clone();
            propagators.iter().all(|&it| self.run(it, &mut state, &mut agenda)).then_some(())?;
            if state == before {
                return Some(state);
            }
        }
    }

    /// Keeps only `options` of a variable, and propagates.
    #[inline]
    pub fn decide(
        &self,
        state: &mut State,
        (variable, options): (usize, u64),
        agenda: &mut Agenda,
        observer: &mut impl Observer,
    ) -> Result<(), Failure> {
        let (gone, left) = (state[variable] & !options, state[variable] & options);
        observer.begin(Cause::Decision);
        observer.strike(variable as Variable, gone, left);
        if left == 0 {
            agenda.fixed.clear();
            return Err(Failure(Cause::Decision));
        }
        state[variable] = left;
        self.propagate(state, Some(variable), agenda, observer)
    }

    /// Propagates all of a state, and says whether that reached a fixpoint.
    pub fn propagate_all(&self, state: &mut State) -> bool {
        !state.contains(&0) && self.propagate(state, None, &mut Agenda::new(self), &mut ()).is_ok()
    }

    /// The fixpoint of a puzzle with these rules, unless its givens fail.
    pub fn fixpoint(&self, puzzle: &Puzzle) -> Option<State> {
        let mut state = self.layout.start(puzzle);
        self.propagate_all(&mut state).then_some(state)
    }

    /// The fixpoint after `choice` is made or ruled out, unless that fails.
    pub fn after(&self, fixpoint: &State, choice: Choice, is_made: bool) -> Option<State> {
        let (mut state, options) =
            (fixpoint.clone(), if is_made { choice.bit() } else { !choice.bit() });
        self.decide(&mut state, (choice.variable(), options), &mut Agenda::new(self), &mut ())
            .ok()?;
        Some(state)
    }
}

/// The next of `pending` that is awake. Going round, not back to the first, lets changes gather
/// before each run.
#[inline]
fn next_pending(pending: &[u64], asleep: &[u64], after: usize) -> Option<usize> {
    let (mut word, mut round) = (after / 64, u64::MAX << (after % 64) << 1);
    for _ in 0..=pending.len() {
        let ready = pending[word] & !asleep[word] & round;
        if ready != 0 {
            return Some(64 * word + ready.trailing_zeros() as usize);
        }
        (word, round) = (if word + 1 == pending.len() { 0 } else { word + 1 }, u64::MAX);
    }
    None
}
