//! The one backtracker: an explicit stack, moved a step at a time.

use std::sync::Arc;

use super::board::{Board, Move};
use super::order::{self, Branch};
use super::{Action, Reason, Step, Strategy, Tally};

/// One level of the search.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frame {
    pub phase: Phase,
    pub branch: Branch,
    /// The options not yet tried.
    pub waiting: u64,
    /// The option last placed. It is on the board while a deeper frame exists.
    pub placed: Option<Move>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    /// The level has not chosen its branch. It does so, and pays the probes, with its first step.
    #[default]
    Entered,
    Branching,
    /// The board is full, and was reported if it is a solution.
    Full,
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
pub struct Trail {
    /// The slots that the puzzle leaves empty, in reading order.
    open: Arc<[u16]>,
    size: usize,
    /// The levels that have a move on the board.
    pub stack: Vec<Frame>,
    /// The level being worked on.
    pub top: Frame,
    pub tally: Tally,
    /// Backtracks by cell.
    pub heat: Vec<u64>,
    /// Placements by depth.
    pub profile: Vec<u64>,
}

impl Trail {
    pub fn new(board: &impl Board, size: usize) -> Self {
        let empty = (0..board.slots()).filter(|&slot| board.held(slot).is_none());
        let open: Arc<[u16]> = empty.map(|slot| slot as u16).collect();
        Self {
            profile: vec![0; open.len()],
            open,
            size,
            stack: Vec::new(),
            top: Frame::default(),
            tally: Tally::default(),
            heat: vec![0; size * size],
        }
    }

    /// Ends the search before its first step.
    pub fn give_up(&mut self) {
        self.top.phase = Phase::Full;
    }

    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> {
        self.stack.iter().filter_map(|frame| frame.placed)
    }

    pub fn footprint(&self) -> usize {
        size_of_val(&*self.heat) + self.open.len() * (size_of::<Frame>() + size_of::<u64>())
    }

    /// Takes up to `steps` steps, and returns how many.
    pub fn advance(&mut self, board: &mut impl Board, strategy: Strategy, steps: u64) -> u64 {
        // A loop for each strategy, so that none asks at every step which one it is.
        match strategy {
            Strategy::Scan => self.run(board, Strategy::Scan, steps),
            Strategy::Sweep => self.run(board, Strategy::Sweep, steps),
            Strategy::Sets => self.run(board, Strategy::Sets, steps),
            Strategy::Fewest | Strategy::Cover => self.run(board, strategy, steps),
        }
    }

    #[inline(always)]
    fn run(&mut self, board: &mut impl Board, strategy: Strategy, steps: u64) -> u64 {
        let first = self.tally.steps;
        let last = first.saturating_add(steps);
        while self.tally.steps < last
            && self.step(board, strategy, last - self.tally.steps).is_some()
        {}
        self.tally.steps - first
    }

    /// Takes a step; or, through a run of rejections, up to `most`. Returns the last.
    #[inline(always)]
    fn step(&mut self, board: &mut impl Board, strategy: Strategy, most: u64) -> Option<Event> {
        let event = if self.top.phase == Phase::Entered && self.enter(board, strategy) {
            self.tally.solutions += 1;
            Event::Solution
        } else if self.top.waiting != 0 {
            self.try_options(board, strategy, most)
        } else {
            self.backtrack(board)?
        };
        if !matches!(event, Event::Reject(_)) {
            self.count_steps(1);
        }
        Some(event)
    }

    #[inline(always)]
    fn count_steps(&mut self, steps: u64) {
        self.tally.steps += steps;
        self.tally.depth_sum += steps * self.depth() as u64;
    }

    /// Chooses the new level's branch. Returns whether the board is a solution instead.
    #[inline(always)]
    fn enter(&mut self, board: &impl Board, strategy: Strategy) -> bool {
        let Some(slot) = self.open.get(self.depth()).map(|&slot| usize::from(slot)) else {
            self.top.phase = Phase::Full;
            return board.unmet().is_none();
        };
        let branch = match strategy {
            Strategy::Fewest => order::fewest(board, &self.open, &mut self.tally.probes),
            Strategy::Cover => order::tightest(board, &self.open, &mut self.tally.probes),
            _ => Branch { demand: slot, options: board.offered(slot) },
        };
        self.top = Frame { phase: Phase::Branching, branch, waiting: branch.options, placed: None };
        false
    }

    /// Tests up to `most` options, and places the first that fits. Most steps are rejections, so
    /// this loop keeps its counts to itself until it is done.
    #[inline(always)]
    fn try_options(&mut self, board: &mut impl Board, strategy: Strategy, most: u64) -> Event {
        let (branch, mut waiting) = (self.top.branch, self.top.waiting);
        let (mut rejections, mut probes) = (0, 0);
        let (candidate, fits) = loop {
            let bit = waiting.trailing_zeros() as usize;
            let candidate = if strategy.rejects() {
                Move::new(branch.demand, bit)
            } else {
                branch.option(board, bit)
            };
            waiting &= waiting - 1;
            let fits = match strategy {
                Strategy::Scan => board.scan(candidate, &mut probes).is_none(),
                Strategy::Sweep => board.sweep(candidate, &mut probes).is_none(),
                Strategy::Sets => board.sets_allow(candidate, &mut probes),
                Strategy::Fewest | Strategy::Cover => true,
            };
            rejections += u64::from(!fits);
            if fits || waiting == 0 || rejections == most {
                break (candidate, fits);
            }
        };
        self.top.waiting = waiting;
        self.tally.probes += probes;
        self.tally.rejections += rejections;
        self.count_steps(rejections);
        if !fits {
            return Event::Reject(candidate);
        }
        board.put(candidate);
        self.tally.placements += 1;
        self.profile[self.stack.len()] += 1;
        self.stack.push(Frame { placed: Some(candidate), ..std::mem::take(&mut self.top) });
        Event::Place(candidate)
    }

    #[inline(always)]
    fn backtrack(&mut self, board: &mut impl Board) -> Option<Event> {
        let left = std::mem::replace(&mut self.top, self.stack.pop()?);
        let placed = self.top.placed?;
        board.take(placed);
        self.tally.backtracks += 1;
        self.heat[board.placement(placed).cell.index(self.size)] += 1;
        Some(Event::Backtrack(placed, left))
    }

    /// Takes a step and describes it.
    pub fn watched_step<B: Board>(&mut self, board: &mut B, strategy: Strategy) -> Option<Step> {
        let probes_before = self.tally.probes;
        let (action, reason) = match self.step(board, strategy, 1)? {
            Event::Place(placed) => {
                (Action::Place(board.placement(placed)), self.stack.last()?.last_option(board))
            }
            Event::Reject(tried) => {
                let by = match strategy {
                    Strategy::Scan => board.scan(tried, &mut 0),
                    Strategy::Sweep => board.sweep(tried, &mut 0),
                    _ => board.set_holder(tried),
                };
                let by = by.expect("a rejected move clashes with something");
                (Action::Reject(board.placement(tried), by), self.top.last_option(board))
            }
            Event::Backtrack(placed, left) => {
                let reason = match (left.phase, left.placed) {
                    (Phase::Full, _) => {
                        let mut full = board.clone();
                        full.put(placed);
                        full.unmet().map_or(Reason::Solved, Reason::DeadEnd)
                    }
                    (_, None) => Reason::DeadEnd(board.focus(left.branch.demand)),
                    (_, Some(_)) => Reason::Explored(board.focus(left.branch.demand)),
                };
                (Action::Backtrack(board.placement(placed)), reason)
            }
            Event::Solution => (Action::Solution, Reason::Solved),
        };
        let probes = self.tally.probes - probes_before;
        Some(Step { number: self.tally.steps, action, reason, probes })
    }
}

impl Frame {
    fn last_option(&self, board: &impl Board) -> Reason {
        let of = self.branch.options.count_ones();
        let focus = board.focus(self.branch.demand);
        Reason::Option { focus, nth: of - self.waiting.count_ones(), of }
    }
}
