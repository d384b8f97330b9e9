//! What follows from a choice: the inferences, and the clauses.

use std::sync::Arc;

use super::Inferring;
use super::record::{DeadEnd, Note, Record};
use crate::model::{
    Agenda, Cause, Count, Failure, Layout, Model, Observer, Propagator, State, Trail, Variable,
};
use crate::puzzle::ones;
use crate::search::{Focus, Inference};

/// A trail that counts a probe for each cell or row that a rule looks at.
struct Probing<'a> {
    trail: &'a mut Trail,
    model: &'a Model,
    peers: u64,
    probes: &'a mut u64,
}

impl Observer for Probing<'_> {
    #[inline]
    fn begin(&mut self, cause: Cause) {
        *self.probes += match cause {
            Cause::Decision => 0,
            Cause::Fixed(_) => self.peers,
            Cause::Propagator(it)
                if matches!(self.model.propagators[it], Propagator::Partners(_)) =>
            {
                self.peers
            }
            Cause::Propagator(propagator) => self.model.scopes[propagator].len() as u64,
        };
        self.trail.begin(cause);
    }

    #[inline]
    fn strike(&mut self, variable: Variable, gone: u64, left: u64) {
        self.trail.strike(variable, gone, left);
    }
}

/// An agenda for just the propagators that an inference uses.
pub fn agenda(model: &Model, inference: Inference) -> Agenda {
    let weakest = |at: usize| match (&model.propagators[at], model.layout) {
        _ if model.implied.contains(&at) => Inference::Rules,
        (Propagator::Count(_), Layout::Rows(_)) => Inference::Rules,
        (Propagator::Permutation(_) | Propagator::LastPlace(_), _) => Inference::Singles,
        (Propagator::Partners(_), _) => Inference::Arc,
        _ => Inference::Forward,
    };
    Agenda::without(model, (0..model.propagators.len()).filter(|&at| weakest(at) > inference))
}

impl Inferring {
    /// What propagation works on.
    fn parts(&mut self) -> (&Model, &mut State, &mut Agenda, Probing<'_>) {
        let Record { model, state, trail, .. } = &mut self.record;
        (
            model,
            state,
            &mut self.agenda,
            Probing { trail, model, peers: self.peers, probes: &mut self.owed },
        )
    }

    /// Draws the first consequences of the clues.
    pub(super) fn propagate_clues(&mut self) -> Result<(), DeadEnd> {
        self.record.emptied().map_or(Ok(()), Err)?;
        let is_forward = self.mix.inference == Inference::Forward;
        let (model, state, agenda, mut probing) = self.parts();
        // The engine starts its search with the credits of its propagators untouched.
        let outcome = match is_forward {
            true => model.check_forward(state, None, agenda, &mut probing),
            false => model.propagate(state, None, &mut agenda.clone(), &mut probing),
        };
        outcome.map_err(|failure| self.dead_end(failure))
    }

    /// Keeps only `options` of a variable, and draws the consequences. Forward checking draws only
    /// those of a variable that `is_placed`.
    pub(super) fn impose(
        &mut self,
        variable: usize,
        options: u64,
        note: Note,
        is_placed: bool,
    ) -> Result<(), DeadEnd> {
        let (record, is_forward) = (&mut self.record, self.mix.inference == Inference::Forward);
        let is_change = record.state[variable] & !options != 0;
        record.notes.extend(is_change.then_some((record.len(), note)));
        if is_forward {
            record.narrow(variable, options, Cause::Decision);
        }
        let (model, state, agenda, mut probing) = self.parts();
        let outcome = match is_forward {
            _ if state[variable] == 0 => return Err(DeadEnd::Empty(self.record.focus(variable))),
            true if is_placed => model.check_forward(state, Some(variable), agenda, &mut probing),
            false if is_change => model.decide(state, (variable, options), agenda, &mut probing),
            _ => Ok(()),
        };
        outcome.map_err(|failure| {
            self.weights.note(
                &self.record.model,
                failure,
                variable,
                &self.record.state,
                &self.agenda,
            );
            self.dead_end(failure)
        })
    }

    /// Applies the clauses to the strikes from the place `from` on, and to all that follow.
    pub(super) fn apply_clauses(&mut self, mut from: usize) -> Result<(), DeadEnd> {
        self.clauses.iter_mut().for_each(|clauses| clauses.clear_pending());
        while let Some(clauses) = &mut self.clauses
            && let Some((clause, open)) =
                clauses.next_to_apply(&self.record.trail.strikes[from..], &self.record.state)
        {
            from = self.record.len();
            self.owed += clause.facts.len() as u64;
            clauses.count_use(&clause);
            let fact = open.ok_or_else(|| DeadEnd::Clause(Arc::clone(&clause)))?;
            self.impose(fact.choice.variable(), !fact.options(), Note::Clause(clause), false)?;
        }
        Ok(())
    }

    /// Names a failure, and cuts the trail back to the last strike that is worth showing.
    fn dead_end(&mut self, Failure(cause): Failure) -> DeadEnd {
        let record = &mut self.record;
        let since = record.trail.since();
        let last = (since..record.len()).find(|&at| record.trail.strikes[at].left == 0);
        let emptied = last.map(|at| record.trail.strikes[at].variable);
        let propagator = match cause {
            // A rule is broken only if its own variables show that. It may also empty another.
            Cause::Propagator(it)
                if emptied.is_none_or(|own| record.model.scopes[it].contains(&own)) =>
            {
                it
            }
            _ => {
                let (last, variable) =
                    last.zip(emptied).expect("only a propagator fails without emptying a variable");
                record.undo(last + 1);
                record.state[usize::from(variable)] = 0;
                return DeadEnd::Empty(record.focus(variable.into()));
            }
        };
        // What a rule strikes out as it fails is arbitrary.
        record.trail.undo(since, &mut record.state);
        let (model, state) = (&record.model, &record.state);
        let offered =
            model.scopes[propagator].iter().fold(0, |all, &it| all | state[usize::from(it)]);
        let missing = ones(model.layout.options() & !offered).next().unwrap_or(0);
        let emptied = match (&model.propagators[propagator], &model.sources[propagator].units[..]) {
            (Propagator::Count(count @ Count { count: 1, .. }), &[unit])
                if count.made(state) == 0 =>
            {
                Some(Focus::Unit(model.rules.unit(unit), 1))
            }
            _ => record.unit_focus(propagator, missing),
        };
        emptied.map_or(DeadEnd::Broken(propagator), DeadEnd::Empty)
    }
}
