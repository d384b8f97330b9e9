//! The search on the model, as a stepper.

use super::record::{DeadEnd, Note};
use super::retreat::Landing;
use super::{Frame, Inferring, Next};
use crate::model::{Cause, Choice, Propagator, Strike};
use crate::puzzle::{Placement, Puzzle, Solution};
use crate::search::stepper::{Counters, Stepper};
use crate::search::{
    Action, Call, Clause, Inquiry, Reason, Retreat, Standing, Step, Unavailable, Why, Workings,
};

impl Inferring {
    /// The option that goes at the next step, described.
    fn pruning(&self) -> (Action, Reason) {
        let (record, strike) = (&self.record, self.record.trail.strikes[self.cursor]);
        let (model, variable) = (&record.model, usize::from(strike.variable));
        let choice = Choice::new(variable, self.unshown().trailing_zeros() as usize);
        let first_of = |variable: usize| {
            let options = record.before(self.cursor)[variable];
            record.placement(Choice::new(variable, options.trailing_zeros() as usize)).cell
        };
        let (by, lacks) = match strike.cause {
            Cause::Fixed(by) => (
                first_of(by.into()),
                Some(record.focus(by.into())).filter(|_| !self.is_placed(by.into())),
            ),
            Cause::Propagator(it) => match (
                &model.propagators[it],
                record.unit_focus(it, strike.left.trailing_zeros() as usize),
            ) {
                (_, Some(focus)) => (
                    record.placement(Choice::new(variable, strike.left.ilog2() as usize)).cell,
                    Some(focus),
                ),
                (Propagator::Partners(it), _) => {
                    (first_of(it.row.into()), Some(record.focus(it.row.into())))
                }
                _ => (model.cells(it).first().copied().unwrap_or_default(), None),
            },
            Cause::Decision => (record.placement(choice).cell, None),
        };
        let left = (strike.left | self.unshown() ^ choice.bit()).count_ones();
        (
            Action::Prune(record.placement(choice), by),
            Reason::Pruned { focus: record.focus(variable), left, lacks },
        )
    }

    /// The domains as far as the steps have shown them.
    fn shown_domains(&self) -> Vec<u64> {
        let mut domains = self.record.before(self.cursor);
        if let Some(strike) = self.record.trail.strikes.get(self.cursor) {
            domains[usize::from(strike.variable)] &= !(strike.gone & self.shown);
        }
        domains
    }

    /// What has been shown to go since the latest placement or retreat, each with its place.
    pub(super) fn struck(&self) -> impl DoubleEndedIterator<Item = (Choice, usize)> + use<> {
        let shown = |(place, strike): (usize, &Strike)| {
            let options = strike.gone
                & self.record.visible()
                & if place == self.cursor { self.shown } else { u64::MAX };
            Choice::each(strike.variable.into(), options).map(move |choice| (choice, place))
        };
        let strikes =
            self.record.trail.strikes.iter().enumerate().take(self.cursor + 1).skip(self.run);
        strikes.flat_map(shown).collect::<Vec<_>>().into_iter()
    }

    /// The dead end that the steps have come to, and not yet backed out of.
    pub(super) fn dead_end_on_show(&self) -> Option<&DeadEnd> {
        match &self.next {
            Next::DeadEnd(dead_end) if self.cursor == self.record.len() => Some(dead_end),
            Next::Backtrack(Landing::Depth(_, Some(_)), _) if self.call.is_none() => {
                self.dead_end.as_ref()
            }
            _ => None,
        }
    }

    fn call_of(&self, frame: &Frame, is_open: bool) -> Call {
        // A search that chooses afresh has no options waiting in a call that it has returned to.
        let is_over = !is_open && !matches!(self.next, Next::Call);
        let option = |(at, &choice): (usize, &Choice)| {
            let standing = match at + 1 {
                nth if nth > frame.tried => Standing::Waiting { fits: true },
                nth if nth == frame.tried && is_open => Standing::Current,
                _ if frame.solved.unbounded_shr(at as u32) & 1 == 1 => Standing::Solved,
                _ => Standing::Failed,
            };
            (self.record.placement(choice), standing)
        };
        let count = if is_over { frame.tried } else { frame.options.len() };
        Call {
            focus: frame.focus,
            options: frame.options[..count].iter().enumerate().map(option).collect(),
        }
    }
}

impl Stepper for Inferring {
    fn step(&mut self) -> Option<Step> {
        let probes = self.counters.tally.probes;
        self.prepare();
        let (action, reason) = if self.cursor < self.record.len() {
            let pruning = self.pruning();
            self.prune(1);
            pruning
        } else {
            self.act()?
        };
        Some(self.counters.latest_step(action, reason, probes))
    }

    fn step_to(&mut self, option: Placement) -> Result<Step, Unavailable> {
        let probes = self.counters.tally.probes;
        self.prepare();
        if self.cursor < self.record.len() || !matches!(self.next, Next::Call) {
            return Err(Unavailable::Busy);
        }
        self.prefer(self.record.model.layout.choice(option))?;
        let (action, reason) = self.place().ok_or(Unavailable::Busy)?;
        self.count(1);
        Ok(self.counters.latest_step(action, reason, probes))
    }

    fn advance(&mut self, mut steps: u64) {
        while steps > 0 {
            self.prepare();
            steps -= match self.prune(steps) {
                0 if self.act().is_none() => return,
                taken => taken.max(1),
            };
        }
    }

    fn counters(&self) -> &Counters {
        &self.counters
    }

    fn placements(&self) -> Vec<Placement> {
        self.stack.iter().map(|frame| self.record.placement(frame.placed())).collect()
    }

    fn calls(&self) -> Vec<Call> {
        let open = self.stack.iter().map(|frame| self.call_of(frame, true));
        let call = self.call.as_ref().filter(|_| self.cursor == self.record.len());
        let emptied = self
            .dead_end_on_show()
            .and_then(DeadEnd::focus)
            .map(|focus| Call { focus, options: Vec::new() });
        open.chain(call.map(|frame| self.call_of(frame, false)).or(emptied)).collect()
    }

    fn workings(&self) -> Workings {
        let (record, domains) = (&self.record, self.shown_domains());
        let held = self.unplaced().flat_map(|it| Choice::each(it, domains[it] & record.visible()));
        let blame = match (&self.next, &self.call) {
            _ if self.mix.retreat != Retreat::Jump => None,
            (Next::Backtrack(Landing::Blamed(blame, _), _), _) => Some(blame.ones().collect()),
            (_, Some(frame)) => Some(frame.blame.ones().collect()),
            _ => Some(Vec::new()),
        };
        let cells = |depths: Vec<usize>| {
            depths
                .into_iter()
                .filter_map(|depth| Some(record.placement(self.stack.get(depth)?.placed()).cell))
                .collect()
        };
        Workings {
            options: Some(held.map(|it| record.placement(it)).collect()),
            struck: self.struck().map(|it| record.placement(it.0)).collect(),
            evidence: self.evidence(),
            is_dead_end: self.dead_end_on_show().is_some(),
            emptied: self.dead_end_on_show().and_then(DeadEnd::focus),
            clauses: self.clauses.as_ref().map(|clauses| clauses.list()),
            clause_at_work: self.clause_at_work().map(|clause| clause.number),
            blame: blame.map(cells),
            ..Workings::default()
        }
    }

    fn sentences(&self, puzzle: &Puzzle, step: Option<Step>) -> Option<[String; 2]> {
        self.words(puzzle, step)
    }

    fn why(&self, puzzle: &Puzzle, inquiry: Inquiry) -> Option<Why> {
        Some(Why::new(
            puzzle,
            &self.record,
            self.dead_end_on_show(),
            self.counters.tally.steps,
            inquiry,
        ))
    }

    fn clause(&self) -> Option<&Clause> {
        self.clauses.as_ref()?.latest()
    }

    /// A solution has been reported if it follows the standing guesses up to an option already explored.
    fn has_reported(&self, solution: &Solution) -> Option<bool> {
        if !self.is_engine && self.clauses.is_none() {
            return None;
        }
        let has = |choice| solution.contains(self.record.placement(choice));
        for (place, note) in &self.record.notes {
            let strike = self.record.trail.strikes[*place];
            let first = |options: u64| {
                Choice::new(strike.variable.into(), options.trailing_zeros() as usize)
            };
            match note {
                Note::Guess if !has(first(strike.left)) => return Some(false),
                Note::Explored if has(first(strike.gone)) => return Some(true),
                _ => {}
            }
        }
        Some(match (&self.next, &self.call) {
            (Next::Strike(Note::Explored), Some(frame)) => has(frame.placed()),
            (Next::Backtrack(Landing::Guess(_), _), _) => true,
            _ => false,
        })
    }

    fn share_done(&self) -> f64 {
        self.span[0]
    }

    fn footprint(&self) -> usize {
        let (start, depth) = (&self.record.trail.start, self.counters.profile.len());
        let options: usize = start.iter().map(|it| it.count_ones() as usize).sum();
        let clauses = self.clauses.as_ref().map_or(0, |clauses| clauses.footprint(depth.min(24)));
        size_of::<Self>()
            + 32 * start.len()
            + 8 * self.counters.heat.len()
            + options * size_of::<Strike>()
            + depth * (size_of::<Frame>() + 72)
            + clauses
    }

    fn boxed_clone(&self) -> Box<dyn Stepper> {
        Box::new(self.clone())
    }
}
