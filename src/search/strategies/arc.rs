//! `arc`: `forward`, and then AC-3 until every option has a partner in every other open slot.

use std::collections::VecDeque;

use super::forward::Forward;
use super::{Definition, Manner, PLAIN};
use crate::puzzle::ones;
use crate::search::Workings;
use crate::search::board::{Board, Move, QueensBoard, SudokuBoard};
use crate::search::depth_first::start_with;
use crate::search::method::{Branch, Method, Pruned, Struck};
use crate::search::{Inference, Mix};

pub const ARC: Definition = Definition {
    name: "arc",
    textbook: "arc consistency, AC-3",
    motto: ["every option needs a partner"; 2],
    summary: [
        "Also strikes out an option that another cell has no partner for.",
        "Also strikes out a square that another row has no partner for.",
    ],
    manner: Manner::Pruning,
    mix: Some(Mix { inference: Inference::Arc, ..PLAIN }),
    start: [
        Some(|puzzle, settings| start_with::<SudokuBoard, _>(puzzle, settings, Arcs::new)),
        Some(|puzzle, settings| start_with::<QueensBoard, _>(puzzle, settings, Arcs::new)),
    ],
};

/// The queue holds slots that have lost options. Each stands for all the arcs that lead to it.
#[derive(Clone, Debug)]
struct Arcs {
    forward: Forward,
    /// The slot whose arcs are being revised, once the forward check is done.
    partner: Option<usize>,
    queue: VecDeque<u16>,
}

impl Arcs {
    fn new<B: Board>(board: &B, open: &[u16]) -> Self {
        let mut forward = Forward::new(board, open);
        forward.emptied = forward.options.iter().position(|&options| options == 0);
        Self { forward, partner: None, queue: (0..open.len() as u16).collect() }
    }

    /// Revises arcs until one finds an option without a partner.
    fn revise(&mut self, board: &impl Board, open: &[u16], probes: &mut u64) -> Option<Pruned> {
        let state = &mut self.forward;
        while state.doomed == 0 {
            if state.emptied.is_some() {
                return None;
            }
            if state.next == open.len() {
                (self.partner, state.next) = (Some(self.queue.pop_front()?.into()), state.depth());
            }
            let (index, partner) = (state.next, self.partner?);
            let (slot, other) = (open[index].into(), open[partner].into());
            state.next += 1;
            if index != partner && board.are_linked(other, slot) {
                *probes += u64::from(state.options[index].count_ones());
                let clashing = |choice| board.ruled_out(Move::new(other, choice), slot);
                state.doomed = ones(state.options[partner])
                    .fold(state.options[index], |doomed, choice| doomed & clashing(choice));
            }
        }
        let partner = self.partner?;
        let first =
            Move::new(open[partner].into(), state.options[partner].trailing_zeros() as usize);
        Some(state.strike(open, board.placement(first).cell, first.slot(), true))
    }
}

impl<B: Board> Method<B> for Arcs {
    const RANKS: bool = true;
    const PRUNES: bool = true;

    fn choose(&self, board: &B, open: &[u16], depth: usize, probes: &mut u64) -> Branch {
        self.forward.choose(board, open, depth, probes)
    }

    fn options_at(&self, _: &B, _: &[u16], index: usize) -> u64 {
        self.forward.options[index]
    }

    fn prune(&mut self, board: &B, open: &[u16], probes: &mut u64) -> Option<Pruned> {
        let checked = self.partner.is_none().then(|| self.forward.prune(board, open, probes));
        let pruned = checked.flatten().or_else(|| self.revise(board, open, probes))?;
        let changed = self.forward.next as u16 - 1;
        if !self.queue.contains(&changed) {
            self.queue.push_back(changed);
        }
        Some(pruned)
    }

    fn on_place(&mut self, placed: Move) {
        self.partner = None;
        Method::<B>::on_place(&mut self.forward, placed);
    }

    fn on_backtrack(&mut self) -> bool {
        self.queue.clear();
        Method::<B>::on_backtrack(&mut self.forward)
    }

    fn on_reorder(&mut self, moved: &dyn Fn(usize) -> usize) {
        Method::<B>::on_reorder(&mut self.forward, moved);
    }

    fn workings(&self, board: &B, open: &[u16]) -> Workings {
        let (state, focus) = (&self.forward, |index: usize| board.focus(open[index].into()));
        let arcs = |(partner, from): (usize, usize)| {
            let is_arc = move |&index: &usize| {
                index != partner && board.are_linked(open[partner].into(), open[index].into())
            };
            (from..open.len()).filter(is_arc).map(move |index| [focus(index), focus(partner)])
        };
        let waiting = self.queue.iter().map(|&partner| (partner.into(), state.depth()));
        let all = self.partner.map(|partner| (partner, state.next)).into_iter().chain(waiting);
        let queue = all.filter(|_| state.emptied.is_none()).flat_map(arcs).collect();
        Workings { queue: Some(queue), ..state.workings(board, open) }
    }

    fn strikes(&self, open: &[u16]) -> Vec<Struck> {
        Method::<B>::strikes(&self.forward, open)
    }

    fn footprint(&self) -> usize {
        Method::<B>::footprint(&self.forward)
    }
}
