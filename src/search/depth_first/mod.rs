//! Depth-first search on an explicit stack, compiled afresh for each board and method.

mod steering;

use std::sync::Arc;

use super::board::{Board, Move};
use super::inference::Record;
use super::method::{Branch, Method, Pruned};
use super::stepper::{Counters, Stepper};
use super::{
    Action, Call, Inquiry, Reason, Settings, Standing, Step, Unavailable, Values, Why, Workings,
};
use crate::model::is_single;
use crate::puzzle::{Placement, Puzzle, low_bits, ones};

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
    /// The place of that option's bit in `branch.options`.
    bit: u8,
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
        Self { phase: Phase::Branching, branch, waiting: branch.options, ..Self::default() }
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
    Prune(Pruned),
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
    method: M,
    /// With the least constraining values first, the choices of each open call in that order.
    ranks: Option<Vec<Vec<u8>>>,
    /// While placements are being jumped over, the demand whose failure is the cause.
    jumping_from: Option<usize>,
    /// If it prunes, the step of each placement on the board, by depth. Deeper entries are stale.
    placed_at: Vec<u64>,
    /// For each open call whose slot the user chose: its depth, and where in `open` that slot was.
    turns: Vec<(usize, usize)>,
}

/// Starts a method that remembers nothing.
pub fn start<B: Board, M: Method<B> + Default>(
    puzzle: &Puzzle,
    settings: Settings,
) -> Box<dyn Stepper> {
    start_with(puzzle, settings, |_: &B, _| M::default())
}

pub fn start_with<B: Board, M: Method<B>>(
    puzzle: &Puzzle,
    settings: Settings,
    method: impl FnOnce(&B, &[u16]) -> M,
) -> Box<dyn Stepper> {
    let (board, size) = (B::new(puzzle), puzzle.size());
    let empty = (0..board.slots()).filter(|&slot| board.held(slot).is_none());
    let open: Arc<[u16]> = empty.map(|slot| slot as u16).collect();
    let counters = Counters::new(size, open.len());
    // Givens that clash end the search before its first step.
    let phase = if puzzle.is_broken() { Phase::Full } else { Phase::Entered };
    let (stack, top) = (Vec::new(), Frame { phase, ..Frame::default() });
    let (method, ranks) =
        (method(&board, &open), (settings.values == Values::LeastConstraining).then(Vec::new));
    Box::new(DepthFirst {
        placed_at: vec![0; if M::PRUNES { open.len() } else { 0 }],
        board,
        open,
        size,
        stack,
        top,
        counters,
        method,
        ranks,
        jumping_from: None,
        turns: Vec::new(),
    })
}

impl<B: Board, M: Method<B>> DepthFirst<B, M> {
    /// Takes a step; or, through a run of rejections, up to `most`. Returns the last.
    #[inline(always)]
    fn take(&mut self, most: u64) -> Option<Event> {
        let (is_new, probes) = (self.top.phase == Phase::Entered, &mut self.counters.tally.probes);
        let event =
            if is_new && let Some(pruned) = self.method.prune(&self.board, &self.open, probes) {
                self.counters.tally.prunes += 1;
                Event::Prune(pruned)
            } else if is_new && self.enter() {
                self.counters.tally.solutions += 1;
                self.counters.solved_at = Some(self.counters.tally.steps + 1);
                for frame in &mut self.stack {
                    frame.solved |= 1 << frame.bit;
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
            self.method.on_full();
            return self.board.unmet().is_none();
        }
        let probes = &mut self.counters.tally.probes;
        let branch = self.method.choose(&self.board, &self.open, self.stack.len(), probes);
        self.begin(branch);
        false
    }

    #[inline(always)]
    fn begin(&mut self, mut branch: Branch) {
        let probes = &mut self.counters.tally.probes;
        if M::RANKS
            && let Some(ranks) = &mut self.ranks
        {
            ranks.truncate(self.stack.len());
            ranks.push(ranked(&self.method, &self.board, &self.open, &mut branch, probes));
        }
        self.top = Frame::on(branch);
    }

    /// The move for an option of the open call at `depth`.
    #[inline(always)]
    fn option(&self, board: &B, depth: usize, demand: usize, bit: usize) -> Move {
        match &self.ranks {
            Some(ranks) if M::RANKS => Move::new(demand, ranks[depth][bit].into()),
            _ => M::option(board, demand, bit),
        }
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
        let fit = self.method.first_fit(&self.board, demand, allowed, &mut probes);
        let rejected = allowed & fit.wrapping_sub(1);
        let rejections = u64::from(rejected.count_ones());
        self.top.waiting ^= rejected | fit;
        self.counters.tally.probes += probes;
        self.counters.tally.rejections += rejections;
        self.counters.tally.steps += rejections;
        let bit = (rejected | fit).ilog2() as u8;
        let candidate = self.option(&self.board, self.stack.len(), demand, bit.into());
        if fit == 0 {
            return Event::Reject(candidate);
        }
        self.board.toggle(candidate);
        self.method.on_place(candidate);
        self.counters.tally.placements += 1;
        self.counters.tally.guesses += u64::from(!is_single(self.top.branch.options));
        self.counters.profile[self.stack.len()] += 1;
        if M::PRUNES {
            self.placed_at[self.stack.len()] = self.counters.tally.steps + 1;
        }
        self.stack.push(Frame { placed: Some(candidate), bit, ..std::mem::take(&mut self.top) });
        Event::Place(candidate)
    }

    #[inline(always)]
    fn backtrack(&mut self) -> Option<Event> {
        let left = std::mem::replace(&mut self.top, self.stack.pop()?);
        let placed = self.top.placed?;
        if !self.turns.is_empty() {
            self.turn_back();
        }
        self.board.toggle(placed);
        if self.method.on_backtrack() {
            self.top.branch.options &= !std::mem::take(&mut self.top.waiting);
            self.jumping_from.get_or_insert(left.branch.demand);
        } else if self.jumping_from.is_some() {
            self.jumping_from = None;
        }
        self.counters.tally.backtracks += 1;
        self.counters.heat[self.board.placement(placed).cell.index(self.size)] += 1;
        Some(Event::Backtrack(placed, left))
    }

    /// `probes_before` and `was_jumping` are as they were before the event.
    fn describe(
        &self,
        event: Event,
        probes_before: u64,
        was_jumping: Option<usize>,
    ) -> Option<Step> {
        let board = &self.board;
        let (action, reason) = match event {
            Event::Place(placed) => {
                (Action::Place(board.placement(placed)), self.last_option(self.stack.last()?))
            }
            Event::Reject(tried) => {
                let by = self.method.clash(board, tried, &mut 0).expect("a rejected move clashes");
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
                let jump = self.jumping_from.map(|from| Reason::JumpedOver(board.focus(from)));
                let landing = was_jumping.map(|from| Reason::Blamed(board.focus(from)));
                (Action::Backtrack(board.placement(placed)), jump.or(landing).unwrap_or(reason))
            }
            Event::Prune(Pruned { option, by, lacks, left }) => {
                let (focus, lacks) =
                    (board.focus(option.slot()), lacks.map(|slot| board.focus(slot)));
                (
                    Action::Prune(board.placement(option), by),
                    Reason::Pruned { focus, left: left.count_ones(), lacks },
                )
            }
            Event::Solution => (Action::Solution, Reason::Solved),
        };
        Some(self.counters.latest_step(action, reason, probes_before))
    }

    fn last_option(&self, frame: &Frame) -> Reason {
        let (focus, of) =
            (self.board.focus(frame.branch.demand), frame.branch.options.count_ones());
        Reason::Option { focus, nth: of - frame.waiting.count_ones(), of }
    }
}

impl<B: Board, M: Method<B>> Stepper for DepthFirst<B, M> {
    fn step(&mut self) -> Option<Step> {
        let (probes_before, was_jumping) = (self.counters.tally.probes, self.jumping_from);
        let event = self.take(1)?;
        self.describe(event, probes_before, was_jumping)
    }

    fn step_to(&mut self, option: Placement) -> Result<Step, Unavailable> {
        let mut steered = self.clone();
        let event = steered.take_chosen(option)?;
        let step =
            steered.describe(event, self.counters.tally.probes, None).ok_or(Unavailable::Busy)?;
        *self = steered;
        Ok(step)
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
        let is_about_to_choose =
            self.top.phase == Phase::Entered && self.stack.len() < self.open.len();
        if is_about_to_choose
            && self.method.clone().prune(&self.board, &self.open, &mut 0).is_none()
        {
            let mut entered = self.clone();
            entered.enter();
            return entered.calls();
        }
        let mut board = self.board.clone();
        self.stack.iter().filter_map(|frame| frame.placed).for_each(|placed| board.toggle(placed));
        let top = (self.top.phase == Phase::Branching).then_some((&self.top, None));
        let call = |(depth, (frame, current)): (usize, (&Frame, Option<Move>))| {
            let option = |bit| {
                let candidate = self.option(&board, depth, frame.branch.demand, bit);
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
        self.stack
            .iter()
            .map(|frame| (frame, frame.placed))
            .chain(top)
            .enumerate()
            .map(call)
            .collect()
    }

    fn workings(&self) -> Workings {
        self.method.workings(&self.board, &self.open)
    }

    fn why(&self, puzzle: &Puzzle, inquiry: Inquiry) -> Option<Why> {
        let (mut record, board) = (M::PRUNES.then(|| Record::new(puzzle))?, &self.board);
        let mut strikes = self.method.strikes(&self.open).into_iter().peekable();
        for depth in 0..=self.stack.len() {
            while let Some(struck) = strikes.next_if(|it| it.depth == depth) {
                record.retell_strike(board.placement(struck.option), struck.by);
            }
            if let Some(Frame { placed: Some(placed), .. }) = self.stack.get(depth) {
                record.retell_placement(board.placement(*placed), self.placed_at[depth]);
            }
        }
        let dead_end = record.emptied();
        Some(Why::new(puzzle, &record, dead_end.as_ref(), self.counters.tally.steps, inquiry))
    }

    fn footprint(&self) -> usize {
        size_of::<Self>()
            + self.method.footprint()
            + 9 * self.size.pow(2)
            + self.open.len() * (size_of::<Frame>() + 8)
            + size_of_val(&self.placed_at[..])
    }

    fn boxed_clone(&self) -> Box<dyn Stepper> {
        Box::new(self.clone())
    }
}

/// Sorts the branch's choices by how few options of other slots they rule out. Each option that is
/// compared costs a probe. Afterwards a bit of `branch.options` is an index into the result.
fn ranked<B: Board>(
    method: &impl Method<B>,
    board: &B,
    open: &[u16],
    branch: &mut Branch,
    probes: &mut u64,
) -> Vec<u8> {
    let is_other = |&index: &usize| {
        usize::from(open[index]) != branch.demand && board.held(open[index].into()).is_none()
    };
    let others: Vec<_> = (0..open.len())
        .filter(is_other)
        .map(|index| (open[index], method.options_at(board, open, index)))
        .collect();
    let mut choices: Vec<_> = ones(branch.options).map(|choice| choice as u8).collect();
    *probes += choices.len() as u64
        * others.iter().map(|other| u64::from(other.1.count_ones())).sum::<u64>();
    choices.sort_by_cached_key(|&choice| {
        let candidate = Move::new(branch.demand, choice.into());
        let lost = |&(slot, options): &(u16, u64)| {
            (options & board.ruled_out(candidate, slot.into())).count_ones()
        };
        others.iter().map(lost).sum::<u32>()
    });
    branch.options = low_bits(choices.len());
    choices
}
