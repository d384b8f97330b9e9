//! A search just after one of its steps, with all that is needed to show that step.

use super::{Action, Call, Focus, Reason, Search, Standing, Step, Workings};
use crate::puzzle::{Cell, Placement, Puzzle};

#[derive(Clone, Debug)]
pub struct Moment {
    pub search: Search,
    /// `None` at step 0.
    pub step: Option<Step>,
    /// The calls that have begun, outermost first.
    pub calls: Vec<Call>,
    /// After a placement, the call that is about to begin.
    pub next: Option<Call>,
    /// After a backtrack, the call that has just returned.
    pub returned: Option<Call>,
    pub workings: Workings,
}

impl Moment {
    pub fn start(search: Search) -> Self {
        Self {
            next: search.calls().pop().filter(|_| search.due_choice().is_none()),
            workings: search.workings(),
            search,
            step: None,
            calls: Vec::new(),
            returned: None,
        }
    }

    /// One step on from `search`.
    pub fn after(mut search: Search) -> Self {
        let (depth, mut before) = (search.depth(), search.calls());
        let step = search.next();
        let mut calls = search.calls();
        let (next, returned) = match step.map(|step| step.action) {
            Some(Action::Place(_) | Action::Prune(..)) => {
                (calls.split_off(search.depth().min(calls.len())).pop(), None)
            }
            Some(Action::Learn) => (None, calls.drain(depth..).next()),
            Some(Action::Restart) => {
                calls.truncate(depth);
                (None, None)
            }
            Some(Action::Backtrack(_)) => (None, before.drain(depth..).next()),
            _ => (None, None),
        };
        let next = next.filter(|_| search.due_choice().is_none());
        Self { workings: search.workings(), search, step, calls, next, returned }
    }

    pub fn action(&self) -> Option<Action> {
        self.step.map(|step| step.action)
    }

    pub fn is_dead_end(&self) -> bool {
        self.workings.is_dead_end
            || self.dead_end().is_some()
            || self.step.is_some_and(|it| it.reason == Reason::Broken)
    }

    /// What this step shows to have no option, if it reaches a dead end or backs out of one.
    pub fn dead_end(&self) -> Option<Focus> {
        if self.workings.is_dead_end {
            return self.workings.emptied;
        }
        match (self.step?.action, self.step?.reason) {
            (_, Reason::DeadEnd(focus) | Reason::Pruned { focus, left: 0, .. }) => Some(focus),
            // What a program has still to try is not known.
            (_, Reason::Logged) => None,
            (Action::Reject(..), _) => {
                let call = self.calls.last()?;
                (call.count(|it| it != Standing::Rejected) == 0).then_some(call.focus)
            }
            _ => None,
        }
    }

    /// The board on show: what a backtrack has just taken off is still there, fading.
    fn shown(&self) -> Puzzle {
        let taken_back = self.action().and_then(|action| match action {
            Action::Backtrack(placed) => Some(placed),
            _ => None,
        });
        self.search.position().with(taken_back)
    }

    /// Each placement that would have answered the dead end, with a cell that rules it out. One that
    /// went for want of a partner has none.
    pub fn refutation(&self) -> Vec<(Placement, Option<Cause>)> {
        let Some(focus) = self.dead_end() else { return Vec::new() };
        let position = self.shown();
        let blamed = |option| (option, culprit(&position, option));
        let options = focus.placements(&position).into_iter();
        options.filter(|option| position.is_open(option.cell)).map(blamed).collect()
    }
}

/// A cell that rules an option out.
#[derive(Clone, Copy, Debug)]
pub struct Cause {
    pub cell: Cell,
    /// Whether an arrow from the option would lead to it: it lies in one of the eight directions,
    /// and no piece like it lies between.
    pub is_in_sight: bool,
}

impl Cause {
    pub fn new(position: &Puzzle, option: Placement, cell: Cell) -> Self {
        let mut ray = Cell::ray(option.cell, cell, position.size()).into_iter().skip(1);
        let first = ray.find(|&it| position.given(it) == Some(option.value));
        Self { cell, is_in_sight: first == Some(cell) }
    }
}

/// The first peer in sight that holds the value, or else the first that holds it.
fn culprit(position: &Puzzle, option: Placement) -> Option<Cause> {
    let mut causes = Vec::new();
    position.rules().each_peer(option.cell, |peer| {
        if position.given(peer) == Some(option.value) {
            causes.push(Cause::new(position, option, peer));
        }
    });
    causes.into_iter().min_by_key(|cause| !cause.is_in_sight)
}
