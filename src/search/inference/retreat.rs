//! The way back from a dead end or a solution: the retreats.

use std::sync::Arc;

use fixedbitset::FixedBitSet;

use super::proof::Proof;
use super::record::{DeadEnd, Note};
use super::{Frame, Inferring, Next};
use crate::search::clause::Clause;
use crate::search::{Focus, Reason, Retreat};

/// Conflicts before the first restart. Each later wait is half as long again, so that a search which
/// forgets clauses still ends.
pub const FIRST_RESTART: u64 = 32;

/// Where a retreat stops.
#[derive(Clone, Debug)]
pub enum Landing {
    /// At the first call with an option left.
    Waiting,
    /// At the deepest of these depths that has an option left. With the focus that failed.
    Blamed(FixedBitSet, Option<Focus>),
    /// At the latest guess that is shallower than this depth, which is then struck out.
    Guess(usize),
    /// At the call of this depth, where the clause applies, or which is chosen afresh.
    Depth(usize, Option<Arc<Clause>>),
}

impl Inferring {
    fn all_depths(&self) -> FixedBitSet {
        let mut all = FixedBitSet::with_capacity(self.stack.len());
        all.insert_range(..);
        all
    }

    pub(super) fn landing_after_solution(&self) -> Landing {
        match self.mix.retreat {
            Retreat::Back if !self.is_engine => Landing::Waiting,
            Retreat::Jump => Landing::Blamed(self.all_depths(), None),
            _ => Landing::Guess(usize::MAX),
        }
    }

    pub(super) fn landing_after(&mut self, dead_end: &DeadEnd) -> Landing {
        if self.mix.retreat == Retreat::Back {
            return self.landing_after_solution();
        }
        let mut proof = Proof::new(&self.record);
        proof.add_dead_end(dead_end);
        if self.mix.retreat == Retreat::Jump {
            return Landing::Blamed(self.guesses_behind(proof), dead_end.focus());
        }
        let Some((facts, depth)) = self.analyse(proof) else { return Landing::Guess(self.floor) };
        let layout = self.record.model.layout;
        Landing::Depth(depth, self.clauses.as_mut().map(|clauses| clauses.add(facts, layout)))
    }

    /// Decides what comes after the placement of `frame` is taken back, and gives the step's reason.
    pub(super) fn land(&mut self, mut frame: Frame, landing: Landing, reason: Reason) -> Reason {
        let (depth, has_more) = (self.stack.len(), frame.tried < frame.options.len());
        let explored = Reason::Explored(frame.focus);
        let (next, reason) = match landing {
            Landing::Waiting if has_more => (Next::Call, reason),
            Landing::Waiting => (Next::Backtrack(landing, explored), reason),
            Landing::Blamed(blame, focus) if !blame.contains(depth) => {
                frame.options.truncate(frame.tried);
                let own = if frame.is_guess() {
                    focus.map_or(Reason::Jumped, Reason::JumpedOver)
                } else {
                    reason
                };
                let has_jumped = frame.is_guess() || matches!(reason, Reason::Blamed(_));
                let later = focus.filter(|_| has_jumped).map_or(explored, Reason::Blamed);
                (Next::Backtrack(Landing::Blamed(blame, focus), later), own)
            }
            Landing::Blamed(mut blame, ..) => {
                blame.remove(depth);
                frame.blame.union_with(&blame);
                if has_more {
                    (Next::Call, reason)
                } else {
                    let mut proof = Proof::new(&self.record);
                    proof.add_missing(frame.focus, frame.mark);
                    frame.blame.union_with(&self.guesses_behind(proof));
                    (
                        Next::Backtrack(
                            Landing::Blamed(frame.blame.clone(), Some(frame.focus)),
                            explored,
                        ),
                        reason,
                    )
                }
            }
            Landing::Guess(limit) if frame.is_guess() && depth < limit => {
                self.floor = depth;
                (Next::Strike(Note::Explored), reason)
            }
            Landing::Guess(_) => {
                let own = if frame.is_guess() { Reason::Jumped } else { reason };
                (Next::Backtrack(landing, explored), own)
            }
            Landing::Depth(target, Some(clause)) if depth == target => {
                (Next::Strike(Note::Clause(clause)), reason)
            }
            Landing::Depth(target, None) if depth == target => (Next::Choose, reason),
            Landing::Depth(..) => (Next::Backtrack(landing, reason), reason),
        };
        (self.next, self.call) = (next, Some(frame));
        reason
    }
}
