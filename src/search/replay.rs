//! A log of someone's own program, as a search.

use std::sync::Arc;

use super::definition::Definition;
use super::stepper::{Counters, Stepper};
use super::{Action, Call, Ending, Focus, Manner, Reason, Standing, Step, Workings};
use crate::puzzle::{Cell, Deed, Kind, Log, LogStep, Placement, Puzzle, Unit, words};

pub const LOG: Definition = Definition {
    name: "yours",
    textbook: "",
    motto: ["your own program"; 2],
    summary: ["The steps that your own program took."; 2],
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
    let depth = puzzle.missing_count().max(log.deepest);
    let counters = Counters::new(puzzle.size(), depth);
    let is_by_columns = log.is_by_columns();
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

    /// Where the call that tries `placement` starts in `tried`: the innermost, or a new one.
    fn call_of(&mut self, placement: Placement) -> usize {
        let start = self.innermost();
        let is_sibling =
            |it: &(Placement, _)| it.0 != placement && self.focus(it.0) == self.focus(placement);
        if !self.tried[start..].iter().all(is_sibling) {
            self.tried.truncate(start);
        }
        start
    }

    /// Gives a cell that rules it out, or its own if none does.
    fn reject(&mut self, option: Placement) -> Cell {
        self.call_of(option);
        self.tried.push((option, Standing::Rejected));
        self.counters.tally.rejections += 1;
        let puzzle = self.log.puzzle();
        let clashes = |it: &Placement| {
            it.value == option.value && puzzle.rules().are_peers(it.cell, option.cell)
        };
        let placed = self.path.iter().map(|frame| self.tried[frame.1].0);
        placed.chain(puzzle.givens()).find(clashes).unwrap_or(option).cell
    }

    fn place(&mut self, placement: Placement) {
        let start = self.call_of(placement);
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
        let LogStep { deed, placement, .. } =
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
            Deed::Reject => Action::Reject(placement, self.reject(placement)),
            Deed::Solution => {
                self.counters.tally.solutions += 1;
                (self.counters.solved_at, self.solved_depth) = (Some(number), self.path.len());
                Action::Solution
            }
        };
        Some(Step { number, action, reason: Reason::Logged, probes: 0 })
    }

    fn sentences(&self, puzzle: &Puzzle, step: Option<Step>) -> Option<[String; 2]> {
        let (index, action) = (step?.number as usize - 1, step?.action);
        let LogStep { deed, placement: Placement { cell, value }, line } = self.log.steps()[index];
        let (noun, piece) = (puzzle.noun(value), puzzle.piece(value));
        let mut same_line = self.log.steps()[index..].iter().take_while(|it| it.line == line);
        let is_implied = self.log.is_traced && same_line.any(|it| it.deed != Deed::Remove);
        let did = match deed {
            Deed::Place => format!("places {noun} in {cell}"),
            Deed::Remove if is_implied => format!("has moved on from the {piece} in {cell}"),
            Deed::Remove => format!("takes back the {piece} in {cell}"),
            Deed::Overwrite => {
                format!("places another where the {piece} in {cell} was never taken back")
            }
            Deed::Reject => format!("rejects {noun} in {cell}"),
            Deed::Solution if self.log.is_traced => "has reached a solution".into(),
            Deed::Solution => "reports a solution".into(),
        };
        let logged = format!("Line {} of the log", words::grouped(line.into()));
        let subject = match self.log.source_line(index) {
            Some(source) if self.log.is_traced => format!("Line {source}"),
            Some(source) => format!("{logged}, from line {source},"),
            None => logged,
        };
        let counted = format!("To the program that is {}.", self.log.name(cell));
        let sequel = match action {
            Action::Solution => String::new(),
            Action::Reject(_, by) if by != cell => format!("{counted} It clashes with {by}."),
            _ => counted,
        };
        Some([format!("{subject} {did}."), sequel])
    }

    fn workings(&self) -> Workings {
        Workings { is_traced: self.log.is_traced, ..Workings::default() }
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
        let remark = ["That is the end of the log.", "That is its last step."];
        Some(Ending { headline: None, remark: remark[usize::from(self.log.is_traced)] })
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
