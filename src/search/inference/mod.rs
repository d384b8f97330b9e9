//! Depth-first search on the model, with any order, inference and retreat, and the engine's own.
//!
//! A placement is propagated at once. Its part of the trail is then shown, an option a step.

mod analysis;
mod choosing;
mod clauses;
mod proof;
mod propagation;
mod record;
mod retreat;
mod showing;
mod strikes;
mod sums;
mod why;
mod wording;

use fixedbitset::FixedBitSet;
use smallvec::SmallVec;

use self::choosing::Options;
use self::clauses::Clauses;
pub use self::record::Record;
use self::record::{DeadEnd, Note};
use self::retreat::{FIRST_RESTART, Landing};
use super::stepper::Counters;
use super::{Action, Focus, Inference, Mix, Order, Reason, Retreat, Values};
use crate::model::{Agenda, Choice, FailureWeights, Layout, Model};
use crate::puzzle::{Puzzle, low_bits};

/// One call.
#[derive(Clone, Debug)]
struct Frame {
    focus: Focus,
    options: Options,
    /// How many options it had at first, and how many have been placed.
    offered: usize,
    tried: usize,
    /// The set of those that have led to a solution, by their places.
    solved: u64,
    /// The length of the trail before its placement.
    mark: usize,
    /// With jumps, the depths that are to blame for the failures of its options.
    blame: FixedBitSet,
    /// The share of the whole search that lies before it, and its own share.
    span: [f64; 2],
}

impl Frame {
    fn is_guess(&self) -> bool {
        self.offered > 1
    }

    /// The option that was placed last.
    fn placed(&self) -> Choice {
        self.options[self.tried - 1]
    }
}

/// What happens once the trail has been shown.
#[derive(Clone, Debug)]
enum Next {
    /// The call places its next option.
    Call,
    Solution,
    DeadEnd(DeadEnd),
    /// With the reason for the first of its steps.
    Backtrack(Landing, Reason),
    /// The guess that was just taken back is struck out, or else what a clause rules out.
    Strike(Note),
    /// A call is chosen afresh.
    Choose,
}

#[derive(Clone, Debug)]
pub struct Inferring {
    mix: Mix,
    /// The engine strikes out a guess that it has explored, and chooses afresh. It also has its own
    /// order of options, and lets propagators sleep.
    is_engine: bool,
    values: Values,
    record: Record,
    agenda: Agenda,
    weights: FailureWeights,
    /// The number of a variable's peers, which is what fixing it costs in probes.
    peers: u64,
    /// The set of the variables that have nothing on the board.
    unplaced: SmallVec<[u64; 2]>,
    /// The calls that have a placement on the board.
    stack: Vec<Frame>,
    /// The call that has none: about to begin, or just returned to.
    call: Option<Frame>,
    next: Next,
    /// The latest dead end, until the next placement or strike.
    dead_end: Option<DeadEnd>,
    /// The first strike that is not wholly shown, and those of its options that are.
    cursor: usize,
    shown: u64,
    /// Where the strikes since the latest placement or retreat begin.
    run: usize,
    clauses: Option<Clauses>,
    /// The calls shallower than this hold the record of explored guesses, so no jump or restart may undo them.
    floor: usize,
    /// The number of clauses at which the next restart is due, and the wait before it.
    restart: [u64; 2],
    /// The share of the whole search that lies before the next call, and that call's own.
    span: [f64; 2],
    counters: Counters,
    /// Probes that have been made, and will be counted with the next step.
    owed: u64,
}

impl Inferring {
    /// With no `mix` it is the engine.
    pub fn new(puzzle: &Puzzle, mix: Option<Mix>, values: Values) -> Self {
        let record =
            if mix.is_some() { Record::new(puzzle) } else { Record::of(Model::of(puzzle), puzzle) };
        let (model, size) = (&*record.model, puzzle.size());
        let mut peers = Vec::new();
        model.rules.each_peer(Default::default(), |peer| peers.push(peer));
        peers.sort_unstable();
        peers.dedup();
        let mut search = Self {
            mix: mix.unwrap_or(Mix::new(Order::Weighted, Inference::Rules, Retreat::Back)),
            is_engine: mix.is_none(),
            values: if mix.is_some() { values } else { Values::Ascending },
            agenda: mix.map_or_else(
                || Agenda::new(model),
                |mix| propagation::agenda(model, mix.inference),
            ),
            weights: FailureWeights::new(model),
            peers: if let Layout::Rows(_) = model.layout {
                size - 1
            } else {
                peers.len().saturating_sub(1)
            } as u64,
            unplaced: record.state.open_set().into(),
            stack: Vec::new(),
            call: None,
            next: Next::Backtrack(Landing::Waiting, Reason::Own),
            dead_end: None,
            cursor: 0,
            shown: 0,
            run: 0,
            clauses: mix
                .filter(|mix| mix.retreat == Retreat::Learn)
                .map(|_| Clauses::new(record.state.len())),
            floor: 0,
            restart: [FIRST_RESTART; 2],
            span: [0.0, 1.0],
            counters: Counters::new(size, puzzle.missing_count()),
            owed: 0,
            record,
        };
        // Givens that clash end the search before its first step.
        if !puzzle.is_broken() {
            let outcome = search.propagate_clues();
            search.look_ahead(outcome);
        }
        search
    }

    /// Works out what comes after the strikes that a propagation has added.
    fn look_ahead(&mut self, outcome: Result<(), DeadEnd>) {
        let mut probes = 0;
        (self.call, self.dead_end) = (None, None);
        self.next = match outcome.map(|()| self.choose(&mut probes)) {
            Ok(None) => Next::Solution,
            Ok(Some((focus, options))) if options.is_empty() => {
                Next::DeadEnd(DeadEnd::Empty(focus))
            }
            Ok(Some((focus, options))) => {
                let (offered, blame, span) = (options.len(), FixedBitSet::new(), self.span);
                self.call = Some(Frame {
                    focus,
                    options,
                    offered,
                    tried: 0,
                    solved: 0,
                    mark: 0,
                    blame,
                    span,
                });
                Next::Call
            }
            Err(dead_end) => Next::DeadEnd(dead_end),
        };
        self.owed += probes;
        self.skip_shown();
    }

    /// The options of the strike at the cursor that are still to be shown.
    #[inline]
    fn unshown(&self) -> u64 {
        self.record
            .trail
            .strikes
            .get(self.cursor)
            .map_or(0, |it| it.gone & self.record.visible() & !self.shown)
    }

    #[inline]
    fn skip_shown(&mut self) {
        while self.cursor < self.record.len() && self.unshown() == 0 {
            (self.cursor, self.shown) = (self.cursor + 1, 0);
        }
    }

    /// Shows up to `most` options going, and returns how many.
    #[inline]
    fn prune(&mut self, most: u64) -> u64 {
        let mut left = most;
        while left > 0 && self.cursor < self.record.len() {
            let unshown = self.unshown();
            let all = u64::from(unshown.count_ones());
            self.shown |=
                if all <= left { unshown } else { low_bits(unshown.trailing_zeros() as usize + 1) };
            left -= if all <= left { all } else { 1 };
            self.skip_shown();
        }
        self.counters.tally.prunes += most - left;
        self.count(most - left);
        most - left
    }

    #[inline]
    fn count(&mut self, steps: u64) {
        if steps > 0 {
            self.counters.tally.steps += steps;
            self.counters.tally.probes += std::mem::take(&mut self.owed);
        }
    }

    /// Does what takes no step, so that the trail has something to show or another step is next.
    fn prepare(&mut self) {
        while self.cursor == self.record.len()
            && matches!(self.next, Next::Strike(_) | Next::Choose)
        {
            let (Some(frame), mark) = (self.call.take(), self.record.len()) else { return };
            let share = frame.span[1] / frame.offered as f64;
            let outcome = match std::mem::replace(&mut self.next, Next::Choose) {
                Next::Strike(note) => {
                    let (variable, options) = match &note {
                        Note::Clause(clause) => {
                            (clause.facts[0].choice.variable(), !clause.facts[0].options())
                        }
                        _ => (frame.placed().variable(), !frame.placed().bit()),
                    };
                    let is_explored = matches!(note, Note::Explored);
                    self.span = if is_explored {
                        [frame.span[0] + share, frame.span[1] - share]
                    } else {
                        frame.span
                    };
                    self.record.begin_run(mark, self.counters.tally.steps);
                    self.impose(variable, options, note, false)
                        .and_then(|()| self.apply_clauses(mark))
                }
                _ => {
                    self.span = frame.span;
                    Ok(())
                }
            };
            self.look_ahead(outcome);
        }
    }

    /// Takes a step that is no prune. The trail must be shown to its end.
    fn act(&mut self) -> Option<(Action, Reason)> {
        let acted =
            match std::mem::replace(&mut self.next, Next::Backtrack(Landing::Waiting, Reason::Own))
            {
                Next::Call => self.restart().or_else(|| self.place()),
                Next::Solution => {
                    self.counters.tally.solutions += 1;
                    self.counters.solved_at = Some(self.counters.tally.steps + 1);
                    self.stack.iter_mut().for_each(|frame| {
                        frame.solved |= 1_u64.unbounded_shl(frame.tried as u32 - 1)
                    });
                    self.next = Next::Backtrack(self.landing_after_solution(), Reason::Solved);
                    Some((Action::Solution, Reason::Solved))
                }
                Next::DeadEnd(dead_end) if self.stack.is_empty() => {
                    self.next = Next::DeadEnd(dead_end);
                    None
                }
                Next::DeadEnd(dead_end) => {
                    let landing = self.landing_after(&dead_end);
                    let reason = dead_end.focus().map_or(Reason::Broken, Reason::DeadEnd);
                    self.dead_end = Some(dead_end);
                    if let Landing::Depth(..) = landing {
                        self.counters.tally.clauses += 1;
                        self.next = Next::Backtrack(landing, Reason::Jumped);
                        Some((Action::Learn, reason))
                    } else {
                        self.backtrack(landing, reason)
                    }
                }
                Next::Backtrack(landing, reason) if self.stack.is_empty() => {
                    self.next = Next::Backtrack(landing, reason);
                    None
                }
                Next::Backtrack(landing, reason) => self.backtrack(landing, reason),
                Next::Strike(_) | Next::Choose => unreachable!("these take no step"),
            };
        self.count(acted.is_some().into());
        acted
    }

    /// Restarts, if that is due and a guess is about to be made.
    fn restart(&mut self) -> Option<(Action, Reason)> {
        let [due, wait] = self.restart;
        let is_due = self.counters.tally.clauses >= due && self.call.as_ref()?.is_guess();
        let depth = is_due.then(|| self.guess_from(self.floor))??;
        self.restart = [self.counters.tally.clauses + wait * 3 / 2, wait * 3 / 2];
        self.counters.tally.restarts += 1;
        (self.next, self.call) = (Next::Backtrack(Landing::Depth(depth, None), Reason::Own), None);
        Some((Action::Restart, Reason::Own))
    }

    fn place(&mut self) -> Option<(Action, Reason)> {
        let (mut frame, mark) = (self.call.take()?, self.record.len());
        let share = frame.span[1] / frame.offered as f64;
        self.span = [frame.span[0] + frame.tried as f64 * share, share];
        (frame.tried, frame.mark) = (frame.tried + 1, mark);
        let (choice, focus) = (frame.placed(), frame.focus);
        self.unplaced[choice.variable() / 64] ^= 1 << (choice.variable() % 64);
        self.counters.tally.placements += 1;
        self.counters.tally.guesses += u64::from(frame.is_guess());
        self.counters.profile[self.stack.len()] += 1;

        // The loss of its variable's other options is the placement itself.
        self.run = mark + usize::from(self.record.state[choice.variable()] != choice.bit());
        self.cursor = self.run;
        self.record.begin_run(self.run, self.counters.tally.steps + 1);
        let note = if frame.is_guess() { Note::Guess } else { Note::Only(focus) };
        let mut outcome = self.impose(choice.variable(), choice.bit(), note, true);
        // A unit has several stars, so one does not rule out the squares that were tried before it.
        if let Layout::Squares(_) = self.record.model.layout {
            for passed in &frame.options[..frame.tried - 1] {
                outcome = outcome.and_then(|()| {
                    self.impose(passed.variable(), !passed.bit(), Note::Passed(mark), false)
                });
            }
        }
        let outcome = outcome.and_then(|()| self.apply_clauses(mark));
        let reason = Reason::Option { focus, nth: frame.tried as u32, of: frame.offered as u32 };
        self.stack.push(frame);
        self.look_ahead(outcome);
        Some((Action::Place(self.record.placement(choice)), reason))
    }

    fn backtrack(&mut self, landing: Landing, reason: Reason) -> Option<(Action, Reason)> {
        let frame = self.stack.pop()?;
        let (variable, placed) = (frame.placed().variable(), self.record.placement(frame.placed()));
        self.record.undo(frame.mark);
        if self.mix.inference == Inference::Forward {
            self.record.state.give_back(variable, 0);
        }
        self.unplaced[variable / 64] ^= 1 << (variable % 64);
        (self.cursor, self.shown, self.run) = (frame.mark, 0, frame.mark);
        self.counters.tally.backtracks += 1;
        self.counters.heat[placed.cell.index(self.record.model.rules.size())] += 1;
        Some((Action::Backtrack(placed), self.land(frame, landing, reason)))
    }
}
