//! A plain backtracker with one bug. A bug is named only if this would print what the program did.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use super::bug::{Bug, Reach, Tests};
use super::verdict::fingerprint;
use crate::puzzle::{Cell, Deed, Kind, Log, Placement, Puzzle, Rules};
use crate::random::scramble;

/// How many options it tests before it gives up.
const MOST_TESTS: u32 = 4_000_000;
/// How much of a log it follows.
const MOST_STEPS: usize = 50_000;

/// How many boards a list has, and a hash of them that ignores their order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Digest {
    pub boards: usize,
    hash: u64,
}

impl Digest {
    pub fn add(&mut self, board: &[Placement]) {
        self.boards += 1;
        self.hash = self.hash.wrapping_add(scramble(fingerprint(board.iter().copied())));
    }
}

#[derive(PartialEq, Eq)]
pub enum Fit {
    Same,
    /// The log goes in reading order, and passes over an option while it takes others.
    PassesOver,
    /// The log differs otherwise, or is too short to tell.
    Not,
}

pub struct Backtracker<'a> {
    puzzle: &'a Puzzle,
    rules: Arc<Rules>,
    bug: Bug,
    is_by_columns: bool,
    /// The options of each open cell of a sudoku, or each open row of queens, in order.
    slots: Vec<Vec<Placement>>,
    /// The clues, and then the placements.
    board: Vec<Placement>,
    clues: usize,
    /// By value, the cells that hold it, and those that it has been taken back from.
    holders: Vec<Vec<Cell>>,
    left: Vec<Vec<Cell>>,
    tests: u32,
}

impl<'a> Backtracker<'a> {
    pub fn new(puzzle: &'a Puzzle, bug: Bug, is_by_columns: bool) -> Self {
        let size = puzzle.size();
        let cell = |line, at| if is_by_columns { Cell::new(at, line) } else { Cell::new(line, at) };
        let lines = (0..size).map(|line| (0..size).map(move |at| cell(line, at)));
        let mut slots: Vec<Vec<_>> = match puzzle.kind() {
            Kind::Queens => lines.map(|line| line.map(Placement::queen).collect()).collect(),
            Kind::Sudoku => {
                let values = |cell| (1..=size as u8).map(|it| Placement::new(cell, it)).collect();
                lines.flatten().map(values).collect()
            }
        };
        slots.retain(|slot| slot.iter().all(|it| puzzle.given(it.cell).is_none()));
        let (rules, left) = (Arc::clone(puzzle.rules()), vec![Vec::new(); size + 1]);
        let (board, mut holders): (Vec<_>, _) = (puzzle.givens().collect(), left.clone());
        board.iter().for_each(|clue| holders[usize::from(clue.value)].push(clue.cell));
        let clues = board.len();
        Self { puzzle, rules, bug, is_by_columns, slots, board, clues, holders, left, tests: 0 }
    }

    fn place(&mut self, placement: Placement) {
        self.board.push(placement);
        self.holders[usize::from(placement.value)].push(placement.cell);
    }

    fn undo(&mut self) {
        let Some(Placement { cell, value }) = self.board.pop() else { return };
        self.holders[usize::from(value)].pop();
        let left = &mut self.left[usize::from(value)];
        if matches!(self.bug, Bug::NotUndone(_)) && !left.contains(&cell) {
            left.push(cell);
        }
    }

    fn depth(&self) -> usize {
        self.board.len() - self.clues
    }

    /// A cell's line, and its place in that line.
    fn split(&self, cell: Cell) -> (usize, usize) {
        if self.is_by_columns { (cell.col(), cell.row()) } else { (cell.row(), cell.col()) }
    }

    fn allows(&mut self, Placement { cell, value }: Placement) -> bool {
        self.tests += 1;
        let ((line, at), value) = (self.split(cell), usize::from(value));
        let choice = if self.puzzle.kind() == Kind::Queens { at } else { value - 1 };
        let broken = |other: Cell| Tests::between(&self.rules, cell, other);
        let is_seen = |&other: &Cell| match (self.bug, self.split(other).0) {
            (Bug::Untested(tests, reach), other_line) => {
                let is_missed = match reach {
                    Reach::Nowhere => true,
                    Reach::NotPrevious => other_line + 1 == line,
                    Reach::OnlyPrevious => other_line + 1 != line,
                    Reach::NotFirst => other_line == 0,
                };
                !broken(other).is_within(if is_missed { tests } else { Tests::NONE })
            }
            _ => broken(other) != Tests::NONE,
        };
        let is_skipped = match self.bug {
            Bug::ShortLoop { is_at_start, is_only_first } => {
                choice == if is_at_start { 0 } else { self.puzzle.size() - 1 }
                    && (!is_only_first || self.depth() == 0)
            }
            Bug::NotUndone(tests) => {
                self.left[value].iter().any(|&other| other == cell || broken(other).meets(tests))
            }
            _ => false,
        };
        !is_skipped && !self.puzzle.is_blocked(cell) && !self.holders[value].iter().any(is_seen)
    }

    /// Whether it prints just these boards. One board may also be the first of several.
    pub fn prints(mut self, given: Digest) -> bool {
        let mut found = Digest::default();
        let is_one_enough = given.boards == 1 && matches!(self.bug, Bug::Untested(..));
        let ended = self.search(&mut found, given.boards + usize::from(!is_one_enough));
        found == given && (ended.is_continue() || is_one_enough)
    }

    /// Says whether it found a solution. It breaks off at the `most`th.
    fn search(&mut self, found: &mut Digest, most: usize) -> ControlFlow<(), bool> {
        let (depth, mut has_found) = (self.depth(), false);
        if depth == self.slots.len() {
            found.add(&self.board);
            return if found.boards < most { Continue(true) } else { Break(()) };
        }
        for at in 0..self.slots[depth].len() {
            let option = self.slots[depth][at];
            if self.tests > MOST_TESTS {
                return Break(());
            } else if !self.allows(option) {
                continue;
            }
            self.place(option);
            has_found |= self.search(found, most)?;
            self.undo();
            match self.bug {
                Bug::ReturnsFrom(least) if has_found && depth >= least => break,
                Bug::OneOption => break,
                _ => {}
            }
        }
        Continue(has_found)
    }

    /// Whether it tries the same options as `steps` of a log, given the order that those take.
    pub fn follows(mut self, log: &Log, steps: usize) -> Fit {
        // For the empty board and each placement on it, what has been tried from there.
        let (mut calls, mut ended, mut differs) = (vec![Vec::new()], 0, false);
        let steps = &log.steps()[..steps.min(MOST_STEPS)];
        for step in steps {
            let depth = self.depth();
            match step.deed {
                Deed::Solution | Deed::Reject => {}
                Deed::Place if self.allows(step.placement) => {
                    if self.bug == Bug::OneOption && !calls[depth].is_empty() {
                        return Fit::Not;
                    }
                    calls[depth].push(step.placement);
                    calls.push(Vec::new());
                    self.place(step.placement);
                }
                Deed::Remove if self.board.last() == Some(&step.placement) => {
                    match self.ends_call(&calls.pop().unwrap_or_default()) {
                        Fit::Same => ended += 1,
                        Fit::PassesOver => return Fit::PassesOver,
                        Fit::Not => differs = true,
                    }
                    self.undo();
                }
                _ => return Fit::Not,
            }
            if self.tests > MOST_TESTS || differs && !matches!(self.bug, Bug::Untested(..)) {
                break;
            }
        }
        // A cell has few options, so a few calls of a sudoku's search fit many bugs.
        let fewest = if self.puzzle.kind() == Kind::Sudoku { 8 } else { 1 };
        match ended >= fewest && !differs {
            true if self.depth() == 0 && steps.len() == log.steps().len() => {
                self.ends_call(&calls[0])
            }
            true => Fit::Same,
            false => Fit::Not,
        }
    }

    /// Whether a call would end after it has `tried` these: some slot has no other option.
    fn ends_call(&mut self, tried: &[Placement]) -> Fit {
        let depth = self.depth();
        if depth >= self.slots.len() || self.bug == Bug::OneOption && !tried.is_empty() {
            return Fit::Same;
        }
        let (slots, mut fit) = (std::mem::take(&mut self.slots), Fit::Not);
        for (index, slot) in slots.iter().enumerate().cycle().skip(depth).take(slots.len()) {
            let is_filled = self.board.iter().any(|it| slot.contains(it));
            if is_filled || !tried.iter().all(|it| slot.contains(it)) {
                continue;
            }
            let mut passed = slot.iter().filter(|it| !tried.contains(it) && self.allows(**it));
            let Some(passed) = passed.next() else {
                fit = Fit::Same;
                break;
            };
            // A short loop would pass over an end.
            if index == depth
                && !tried.is_empty()
                && slot[1..slot.len().max(2) - 1].contains(passed)
            {
                fit = Fit::PassesOver;
            }
        }
        self.slots = slots;
        fit
    }
}
