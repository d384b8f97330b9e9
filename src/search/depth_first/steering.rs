//! The user's choice of the next slot and option.

use std::sync::Arc;

use super::{DepthFirst, Event, Phase};
use crate::puzzle::{Placement, ones};
use crate::search::Unavailable;
use crate::search::board::{Board, Move};
use crate::search::method::{Branch, Method};

impl<B: Board, M: Method<B>> DepthFirst<B, M> {
    /// Tries `option`, and leaves the rest of its call waiting. A refusal may leave it in any state.
    pub(super) fn take_chosen(&mut self, option: Placement) -> Result<Event, Unavailable> {
        if self.top.phase == Phase::Entered {
            let probes = &mut self.counters.tally.probes;
            if self.method.prune(&self.board, &self.open, probes).is_some() || self.enter() {
                return Err(Unavailable::Busy);
            }
        }
        if self.top.waiting == 0 {
            return Err(Unavailable::Busy);
        }
        if self.waiting_bit(option).is_none() {
            self.turn_to(option)?;
        }
        let bit = self.waiting_bit(option).ok_or(Unavailable::Gone)?;
        let rest = std::mem::replace(&mut self.top.waiting, 1 << bit) ^ 1 << bit;
        let event = self.try_options(1);
        match (event, self.stack.last_mut()) {
            (Event::Place(_), Some(frame)) => {
                frame.waiting = rest;
                self.counters.tally.steps += 1;
            }
            _ => self.top.waiting = rest,
        }
        Ok(event)
    }

    fn waiting_bit(&self, option: Placement) -> Option<usize> {
        let (depth, demand) = (self.stack.len(), self.top.branch.demand);
        ones(self.top.waiting).find(|&bit| {
            self.board.placement(self.option(&self.board, depth, demand, bit)) == option
        })
    }

    /// Makes the call at work one for the slot of `option`.
    fn turn_to(&mut self, option: Placement) -> Result<(), Unavailable> {
        let board = &self.board;
        let has_it = |slot: usize| {
            board.held(slot).is_none()
                && ones(board.offered(slot))
                    .any(|it| board.placement(Move::new(slot, it)) == option)
        };
        let index =
            self.open.iter().position(|&slot| has_it(slot.into())).ok_or(Unavailable::Filled)?;
        let (slot, depth) = (usize::from(self.open[index]), self.stack.len());
        if slot == self.top.branch.demand {
            return Err(Unavailable::Gone);
        } else if self.top.placed.is_some() {
            return Err(Unavailable::Begun(board.focus(self.top.branch.demand)));
        }
        if M::IS_ORDERED {
            self.turns.push((depth, index));
            self.move_slot(index, depth);
            self.enter();
        } else {
            let options = board.fitting(slot, &mut self.counters.tally.probes);
            self.begin(Branch { demand: slot, options });
        }
        Ok(())
    }

    /// Puts back in their places the slots of the calls that have returned.
    #[cold]
    pub(super) fn turn_back(&mut self) {
        let depth = self.stack.len();
        while let Some((from, to)) = self.turns.pop_if(|turn| turn.0 > depth) {
            self.move_slot(from, to);
        }
    }

    /// Moves one of the `open` slots, and shifts those in between.
    fn move_slot(&mut self, from: usize, to: usize) {
        let mut open = self.open.to_vec();
        let slot = open.remove(from);
        open.insert(to, slot);
        self.open = Arc::from(open);
        self.method.on_reorder(&|index| match index {
            _ if index == from => to,
            _ if (to..from).contains(&index) => index + 1,
            _ if (from..=to).contains(&index) => index - 1,
            _ => index,
        });
        self.board.expect_any_order(!self.turns.is_empty());
    }
}
