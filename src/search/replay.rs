//! A log of someone's own program, as a search.

use std::sync::Arc;

use super::definition::Definition;
use super::stepper::{Counters, Stepper};
use super::{Action, Call, Ending, Focus, Manner, Reason, Standing, Step};
use crate::puzzle::{Deed, Kind, Log, LogStep, Placement, Unit};

pub const LOG: Definition = Definition {
    name: "your log",
    textbook: "",
    motto: ["your own program"; 2],
    summary: ["The steps that your own program printed."; 2],
    manner: Manner::Replaying,
    mix: None,
    start: [None, None],
};

/// A log has no calls, so each placement is taken to make one.
#[derive(Clone, Debug)]
struct Replay {
    log: Arc<Log>,
    /// Whether its queens go a column at a time.
    is_by_columns: bool,
    /// What the open calls have tried, the outermost's first.
    tried: Vec<(Placement, Standing)>,
    /// For each placement on the board, where its call starts in `tried` and where it is itself.
    path: Vec<(usize, usize)>,
    /// The placements on the board, from the first, that a solution has been found under.
    solved_depth: usize,
    counters: Counters,
}

pub fn start(log: Arc<Log>) -> Box<dyn Stepper> {
    let puzzle = log.puzzle();
    let depth = puzzle.full_count().saturating_sub(puzzle.givens().count()).max(log.deepest);
    let counters = Counters::new(puzzle.size(), depth);
    let siblings = log
        .steps()
        .windows(2)
        .filter(|pair| (pair[0].deed, pair[1].deed) == (Deed::Remove, Deed::Place));
    let shared = |pair: &[LogStep]| {
        let [a, b] = [pair[0].placement.cell, pair[1].placement.cell];
        i32::from(a.col() == b.col()) - i32::from(a.row() == b.row())
    };
    let is_by_columns = siblings.take(100).map(shared).sum::<i32>() > 0;
    Box::new(Replay {
        log,
        is_by_columns,
        tried: Vec::new(),
        path: Vec::new(),
        solved_depth: 0,
        counters,
    })
}

impl Replay {
    fn focus(&self, Placement { cell, .. }: Placement) -> Focus {
        match self.log.puzzle().kind() {
            Kind::Sudoku => Focus::Cell(cell),
            Kind::Queens if self.is_by_columns => Focus::Unit(Unit::Column(cell.col()), 1),
            Kind::Queens => Focus::Unit(Unit::Row(cell.row()), 1),
        }
    }

    /// Where the innermost call starts in `tried`.
    fn innermost(&self) -> usize {
        self.path.last().map_or(0, |frame| frame.1 + 1)
    }

    fn place(&mut self, placement: Placement) {
        let start = self.innermost();
        let is_sibling =
            |it: &(Placement, _)| it.0 != placement && self.focus(it.0) == self.focus(placement);
        if !self.tried[start..].iter().all(is_sibling) {
            self.tried.truncate(start);
        }
        self.counters.tally.placements += 1;
        self.counters.profile[self.path.len()] += 1;
        self.path.push((start, self.tried.len()));
        self.tried.push((placement, Standing::Current));
    }

    fn remove(&mut self, placement: Placement) {
        let depth = self.path.iter().rposition(|frame| self.tried[frame.1].0 == placement);
        let depth = depth.expect("a log removes only what is on the board");
        let (start, at) = self.path.remove(depth);
        if depth == self.path.len() {
            self.tried.truncate(at + 1);
            self.tried[at].1 =
                if depth < self.solved_depth { Standing::Solved } else { Standing::Failed };
        } else {
            // Those that came after it are still there, so its call goes from between them.
            let length = self.tried.drain(start..=at).count();
            self.path[depth..]
                .iter_mut()
                .for_each(|frame| *frame = (frame.0 - length, frame.1 - length));
        }
        self.solved_depth = self.solved_depth.min(depth);
        self.counters.tally.backtracks += 1;
        self.counters.heat[placement.cell.index(self.log.puzzle().size())] += 1;
    }
}

impl Stepper for Replay {
    fn step(&mut self) -> Option<Step> {
        let LogStep { deed, placement, line } =
            *self.log.steps().get(self.counters.tally.steps as usize)?;
        self.counters.tally.steps += 1;
        let number = self.counters.tally.steps;
        let action = match deed {
            Deed::Place => {
                self.place(placement);
                Action::Place(placement)
            }
            Deed::Remove | Deed::Overwrite => {
                self.remove(placement);
                Action::Backtrack(placement)
            }
            Deed::Solution => {
                self.counters.tally.solutions += 1;
                (self.counters.solved_at, self.solved_depth) = (Some(number), self.path.len());
                Action::Solution
            }
        };
        let reason =
            if deed == Deed::Overwrite { Reason::Overwritten(line) } else { Reason::Logged(line) };
        Some(Step { number, action, reason, probes: 0 })
    }

    fn counters(&self) -> &Counters {
        &self.counters
    }

    fn placements(&self) -> Vec<Placement> {
        self.path.iter().map(|frame| self.tried[frame.1].0).collect()
    }

    fn calls(&self) -> Vec<Call> {
        let outer = self.path.iter().map(|frame| &self.tried[frame.0..=frame.1]);
        let call = |options: &[(Placement, Standing)]| {
            Some(Call { focus: self.focus(options.last()?.0), options: options.into() })
        };
        outer.chain([&self.tried[self.innermost()..]]).filter_map(call).collect()
    }

    fn ending(&self) -> Option<Ending> {
        Some(Ending { headline: None, remark: "That is the end of the log." })
    }

    fn share_done(&self) -> f64 {
        self.counters.tally.steps as f64 / self.log.steps().len().max(1) as f64
    }

    fn footprint(&self) -> usize {
        size_of::<Self>() + 8 * self.counters.heat.len() + 48 * self.counters.profile.len()
    }

    fn boxed_clone(&self) -> Box<dyn Stepper> {
        Box::new(self.clone())
    }
}
