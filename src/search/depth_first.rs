//! Depth-first search on an explicit stack, compiled afresh for each board and method.

use std::fmt::Debug;
use std::marker::PhantomData;
use std::sync::Arc;

use super::board::{Board, Move};
use super::stepper::{Counters, Stepper};
use super::{Action, Call, Reason, Standing, Step};
use crate::puzzle::{Cell, Placement, Puzzle, ones};

/// How a depth-first strategy chooses and tests. By default it goes in reading order, and all that
/// it offers fits.
pub trait Method<B: Board>: Clone + Debug + 'static {
    /// The question to ask with `depth` of the `open` slots filled.
    #[inline(always)]
    fn choose(board: &B, open: &[u16], depth: usize, _probes: &mut u64) -> Branch {
        let slot = open[depth].into();
        Branch { demand: slot, options: board.offered(slot) }
    }

    /// The move for one of a branch's options, on the board as it was when that was chosen.
    #[inline(always)]
    fn option(_board: &B, demand: usize, bit: usize) -> Move {
        Move::new(demand, bit)
    }

    /// The first clashing cell that the test meets.
    #[inline(always)]
    fn clash(_board: &B, _candidate: Move, _probes: &mut u64) -> Option<Cell> {
        None
    }

    /// Tests `options` in turn, and returns the bit of the first that fits, or 0.
    #[inline(always)]
    fn first_fit(board: &B, demand: usize, options: u64, probes: &mut u64) -> u64 {
        let fits = |&bit: &usize| Self::clash(board, Move::new(demand, bit), probes).is_none();
        ones(options).find(fits).map_or(0, |bit| 1 << bit)
    }
}

/// A demand, and a bit for each of its options.
#[derive(Clone, Copy, Debug, Default)]
pub struct Branch {
    pub demand: usize,
    pub options: u64,
}

/// One call.
#[derive(Clone, Copy, Debug, Default)]
struct Frame {
    phase: Phase,
    branch: Branch,
    /// The options not yet tried.
    waiting: u64,
    /// The options that have led to a solution.
    solved: u64,
    /// The option last placed. It is on the board while a deeper frame exists.
    placed: Option<Move>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Phase {
    /// The call has not chosen its branch. It does so, and pays the probes, with its first step.
    #[default]
    Entered,
    Branching,
    /// The board is full, and was reported if it is a solution.
    Full,
}

impl Frame {
    #[inline(always)]
    fn on(branch: Branch) -> Self {
        Self { phase: Phase::Branching, branch, waiting: branch.options, solved: 0, placed: None }
    }
}

/// A step, before any work goes into describing it.
#[derive(Clone, Copy)]
enum Event {
    Place(Move),
    Reject(Move),
    /// With the frame that it left.
    Backtrack(Move, Frame),
    Solution,
}

#[derive(Clone, Debug)]
struct DepthFirst<B, M> {
    board: B,
    /// The slots that the puzzle leaves empty, in reading order.
    open: Arc<[u16]>,
    size: usize,
    /// The calls that have a move on the board.
    stack: Vec<Frame>,
    /// The call being worked on.
    top: Frame,
    counters: Counters,
    method: PhantomData<fn() -> M>,
}

pub fn start<B: Board, M: Method<B>>(puzzle: &Puzzle) -> Box<dyn Stepper> {
    let (board, size) = (B::new(puzzle), puzzle.size());
    let empty = (0..board.slots()).filter(|&slot| board.held(slot).is_none());
    let open: Arc<[u16]> = empty.map(|slot| slot as u16).collect();
    let (heat, profile) = (vec![0; size * size], vec![0; open.len()]);
    let counters = Counters { heat, profile, ..Counters::default() };
    // Givens that clash end the search before its first step.
    let phase = if puzzle.first_clash().is_some() { Phase::Full } else { Phase::Entered };
    let (stack, top) = (Vec::new(), Frame { phase, ..Frame::default() });
    Box::new(DepthFirst::<B, M> { board, open, size, stack, top, counters, method: PhantomData })
}

impl<B: Board, M: Method<B>> DepthFirst<B, M> {
    /// Takes a step; or, through a run of rejections, up to `most`. Returns the last.
    #[inline(always)]
    fn take(&mut self, most: u64) -> Option<Event> {
        let event = if self.top.phase == Phase::Entered && self.enter() {
            self.counters.tally.solutions += 1;
            self.counters.solved_at = Some(self.counters.tally.steps + 1);
            for frame in &mut self.stack {
                frame.solved |= 1 << (frame.branch.options ^ frame.waiting).ilog2();
            }
            Event::Solution
        } else if self.top.waiting != 0 {
            self.try_options(most)
        } else {
            self.backtrack()?
        };
        if !matches!(event, Event::Reject(_)) {
            self.counters.tally.steps += 1;
        }
        Some(event)
    }

    /// Chooses the new call's branch. Returns whether the board is a solution instead.
    #[inline(always)]
    fn enter(&mut self) -> bool {
        if self.stack.len() >= self.open.len() {
            self.top.phase = Phase::Full;
            return self.board.unmet().is_none();
        }
        let probes = &mut self.counters.tally.probes;
        let branch = M::choose(&self.board, &self.open, self.stack.len(), probes);
        self.top = Frame::on(branch);
        false
    }

    /// Tests up to `most` options, and places the first that fits.
    #[inline(always)]
    fn try_options(&mut self, most: u64) -> Event {
        let (demand, waiting) = (self.top.branch.demand, self.top.waiting);
        let allowed = match most {
            64.. => waiting,
            _ => ones(waiting).take(most as usize).map(|bit| 1 << bit).sum(),
        };
        let mut probes = 0;
        let fit = M::first_fit(&self.board, demand, allowed, &mut probes);
        let rejected = allowed & fit.wrapping_sub(1);
        let rejections = u64::from(rejected.count_ones());
        self.top.waiting ^= rejected | fit;
        self.counters.tally.probes += probes;
        self.counters.tally.rejections += rejections;
        self.counters.tally.steps += rejections;
        let candidate = M::option(&self.board, demand, (rejected | fit).ilog2() as usize);
        if fit == 0 {
            return Event::Reject(candidate);
        }
        self.board.toggle(candidate);
        self.counters.tally.placements += 1;
        self.counters.profile[self.stack.len()] += 1;
        self.stack.push(Frame { placed: Some(candidate), ..std::mem::take(&mut self.top) });
        Event::Place(candidate)
    }

    #[inline(always)]
    fn backtrack(&mut self) -> Option<Event> {
        let left = std::mem::replace(&mut self.top, self.stack.pop()?);
        let placed = self.top.placed?;
        self.board.toggle(placed);
        self.counters.tally.backtracks += 1;
        self.counters.heat[self.board.placement(placed).cell.index(self.size)] += 1;
        Some(Event::Backtrack(placed, left))
    }

    fn last_option(&self, frame: &Frame) -> Reason {
        let (focus, of) =
            (self.board.focus(frame.branch.demand), frame.branch.options.count_ones());
        Reason::Option { focus, nth: of - frame.waiting.count_ones(), of }
    }
}

impl<B: Board, M: Method<B>> Stepper for DepthFirst<B, M> {
    fn step(&mut self) -> Option<Step> {
        let probes_before = self.counters.tally.probes;
        let event = self.take(1)?;
        let (board, tally) = (&self.board, self.counters.tally);
        let (action, reason) = match event {
            Event::Place(placed) => {
                (Action::Place(board.placement(placed)), self.last_option(self.stack.last()?))
            }
            Event::Reject(tried) => {
                let by = M::clash(board, tried, &mut 0).expect("a rejected move clashes");
                (Action::Reject(board.placement(tried), by), self.last_option(&self.top))
            }
            Event::Backtrack(placed, left) => {
                let reason = match (left.phase, left.placed) {
                    (Phase::Full, _) => {
                        let mut full = board.clone();
                        full.toggle(placed);
                        full.unmet().map_or(Reason::Solved, Reason::DeadEnd)
                    }
                    (_, None) => Reason::DeadEnd(board.focus(left.branch.demand)),
                    (_, Some(_)) => Reason::Explored(board.focus(left.branch.demand)),
                };
                (Action::Backtrack(board.placement(placed)), reason)
            }
            Event::Solution => (Action::Solution, Reason::Solved),
        };
        Some(Step { number: tally.steps, action, reason, probes: tally.probes - probes_before })
    }

    fn advance(&mut self, steps: u64) {
        let last = self.counters.tally.steps.saturating_add(steps);
        while self.counters.tally.steps < last
            && self.take(last - self.counters.tally.steps).is_some()
        {}
    }

    fn counters(&self) -> &Counters {
        &self.counters
    }

    fn placements(&self) -> Vec<Placement> {
        self.stack.iter().filter_map(|frame| Some(self.board.placement(frame.placed?))).collect()
    }

    fn calls(&self) -> Vec<Call> {
        let mut board = self.board.clone();
        self.stack.iter().filter_map(|frame| frame.placed).for_each(|placed| board.toggle(placed));
        let depth = self.stack.len();
        let top = match self.top.phase {
            Phase::Entered if depth < self.open.len() => {
                Some(Frame::on(M::choose(&self.board, &self.open, depth, &mut 0)))
            }
            Phase::Branching => Some(self.top),
            _ => None,
        };
        let top = top.iter().map(|frame| (frame, None));
        let call = |(frame, current): (&Frame, Option<Move>)| {
            let option = |bit| {
                let candidate = M::option(&board, frame.branch.demand, bit);
                let standing = match board.allows(candidate) {
                    fits if frame.waiting >> bit & 1 == 1 => Standing::Waiting { fits },
                    _ if current == Some(candidate) => Standing::Current,
                    true if frame.solved >> bit & 1 == 1 => Standing::Solved,
                    true => Standing::Failed,
                    false => Standing::Rejected,
                };
                (board.placement(candidate), standing)
            };
            let options = ones(frame.branch.options).map(option).collect();
            current.into_iter().for_each(|placed| board.toggle(placed));
            Call { focus: board.focus(frame.branch.demand), options }
        };
        self.stack.iter().map(|frame| (frame, frame.placed)).chain(top).map(call).collect()
    }

    fn footprint(&self) -> usize {
        size_of::<Self>() + 9 * self.size.pow(2) + self.open.len() * (size_of::<Frame>() + 8)
    }

    fn boxed_clone(&self) -> Box<dyn Stepper> {
        Box::new(self.clone())
    }
}
