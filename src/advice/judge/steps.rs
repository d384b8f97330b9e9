//! Judging each step of a log, in whatever order it searches.

use std::collections::{HashMap, HashSet};

use super::bug::Tests;
use super::list::lack;
use super::position::Position;
use super::verdict::{Fault, FaultKind, fingerprint, unknown_solutions};
use crate::format::printable;
use crate::puzzle::words::grouped;
use crate::puzzle::{Cell, Deed, Kind, Log, LogStep, Placement, Puzzle, Rule, Solution, Unit};

/// The most faults to report. Later faults mostly follow from the first.
const MOST_FAULTS: usize = 20;
/// Clashes in this many initial steps are examined even after `MOST_FAULTS` is reached.
const TELLING: usize = 100_000;

/// How messages name a cell.
#[derive(Clone, Copy)]
pub enum Numbering {
    /// `row 0, column 1`, as the log counts.
    Log,
    /// `r1c2`, as the app's board is labelled.
    App,
}

impl Numbering {
    pub(super) fn name(self, log: &Log, cell: Cell) -> String {
        match self {
            Self::Log => log.name(cell),
            Self::App if log.is_traced => format!("{cell} (your {})", log.name(cell)),
            Self::App => cell.to_string(),
        }
    }
}

pub struct Steps<'a> {
    log: &'a Log,
    puzzle: &'a Puzzle,
    numbering: Numbering,
    position: Position<'a>,
    /// For the empty board and each placement on it, the step that made it.
    nodes: Vec<usize>,
    /// For each option, the node under which it was last placed and taken back.
    tried_under: Vec<usize>,
    /// By fingerprint, each true solution and the line that first reports it.
    reached: HashMap<u64, u32>,
    /// The fingerprints of boards under which every solution is reached.
    searched: HashSet<u64>,
    /// The placements on the board that broke a rule.
    clashing: Vec<Placement>,
    seeks_skips: bool,
    /// The solutions that the log reports, and how many different true ones are among them.
    pub given: usize,
    pub valid: usize,
    /// The tests that would have caught the clashes.
    pub clashes: Tests,
    pub faults: Vec<Fault>,
}

impl<'a> Steps<'a> {
    pub fn new(log: &'a Log, numbering: Numbering) -> Self {
        let (position, reached) = (Position::new(log.puzzle()), reached(log));
        Self {
            log,
            puzzle: log.puzzle(),
            numbering,
            nodes: vec![usize::MAX - 1],
            tried_under: vec![usize::MAX; position.options()],
            position,
            searched: HashSet::new(),
            clashing: Vec::new(),
            seeks_skips: false,
            given: log.steps().iter().filter(|step| step.deed == Deed::Solution).count(),
            valid: reached.len(),
            reached,
            clashes: Tests::NONE,
            faults: Vec::new(),
        }
    }

    /// Judges every step. `seeks_skips` looks for solutions that the search passes over, which takes
    /// the engine and is needless if the log reaches them all.
    pub fn judge(&mut self, seeks_skips: bool, one_is_enough: bool) {
        self.seeks_skips = seeks_skips;
        for (index, &LogStep { deed, placement, .. }) in self.log.steps().iter().enumerate() {
            match deed {
                Deed::Place => self.place(index, placement),
                Deed::Remove | Deed::Overwrite => self.remove(index, placement),
                Deed::Reject => self.reject(index, placement),
                Deed::Solution => {
                    self.seeks_skips &= !one_is_enough;
                    self.report(index);
                }
            }
        }
    }

    /// Whether the board is left as in the middle of a search that backtracks.
    pub fn is_under_way(&self) -> bool {
        let has_removed = self.position.placed.len() < self.log.moves().count();
        let is_stuck = !has_removed && self.position.is_exhausted(|_| false);
        !self.position.placed.is_empty() && !self.log.is_full() && !is_stuck
    }

    /// The log ends, and some solutions have not been reached.
    pub fn finish(&mut self, why: &str) {
        let is_reached = |key| self.reached.contains_key(&key);
        if let Some(missed) =
            unknown_solutions(self.puzzle, is_reached, 1).pop().filter(|_| self.wants_more())
        {
            self.faults.push(Fault {
                step: self.log.steps().len() as u64,
                board: self.position.placed.clone(),
                missed: Some(missed),
                ..Fault::new(FaultKind::Skipped, Some(self.log.last_line as usize), why.into())
            });
        }
    }

    fn wants_more(&self) -> bool {
        self.faults.len() < MOST_FAULTS
    }

    fn blame(
        &mut self,
        index: usize,
        kind: FaultKind,
        why: String,
        cells: Vec<Cell>,
    ) -> &mut Fault {
        self.faults.push(Fault {
            step: index as u64 + 1,
            text: self.log.text(index).map(printable),
            source_line: self.log.source_line(index),
            board: self.position.placed.clone(),
            cells,
            ..Fault::new(kind, Some(self.log.steps()[index].line as usize), why)
        });
        let last = self.faults.len() - 1;
        &mut self.faults[last]
    }

    fn name(&self, cell: Cell) -> String {
        self.numbering.name(self.log, cell)
    }

    fn placing(&self, placement: Placement) -> String {
        format!("It places {} in {}", self.puzzle.noun(placement.value), self.name(placement.cell))
    }

    fn piece(&self, placement: Placement) -> String {
        format!("the {} in {}", self.puzzle.piece(placement.value), self.name(placement.cell))
    }

    fn place(&mut self, index: usize, placement: Placement) {
        let (puzzle, cell, fits) = (self.puzzle, placement.cell, self.position.fits(placement));
        let is_telling = !fits && (self.wants_more() || index < TELLING);
        let culprits: Vec<_> =
            if is_telling { self.position.culprits(placement).collect() } else { Vec::new() };
        self.position.place(placement);
        self.nodes.push(index);
        let may_breach = puzzle.is_variant() && self.clashing.is_empty() && self.wants_more();
        let cause = match culprits.first() {
            _ if fits => {
                let breach = may_breach.then(|| self.position.puzzle().breaches().pop());
                let Some(breach) = breach.flatten() else { return };
                Some((format!("then {}", breach.why), breach.cells))
            }
            _ if !is_telling => None,
            _ if puzzle.is_blocked(cell) => Some(("that square is blocked".into(), vec![cell])),
            Some(&other) if puzzle.is_open(cell) => {
                Some((self.clash(placement, other), [&[cell], &culprits[..]].concat()))
            }
            _ => Some(("that cell holds a clue".into(), vec![cell])),
        };
        self.clashing.push(placement);
        let Some((cause, cells)) = cause else { return };
        let broken = culprits.iter().map(|&other| Tests::between(puzzle.rules(), cell, other));
        let other = if fits || !puzzle.is_open(cell) { Tests::OTHER } else { Tests::NONE };
        self.clashes = broken.fold(self.clashes.and(other), Tests::and);
        // After a missing undo, the board is no longer what the program thinks.
        let line = self.log.steps()[index].line as usize;
        if self.wants_more() && self.faults.last().is_none_or(|last| last.at != Some(line)) {
            let why = format!("{}, but {cause}.", self.placing(placement));
            self.blame(index, FaultKind::Clash, why, cells);
        }
    }

    fn clash(&self, placement: Placement, other: Cell) -> String {
        let link = match self.puzzle.rules().between(placement.cell, other) {
            Some(Rule::Unit(Unit::Row(_))) => "is in the same row".into(),
            Some(Rule::Unit(Unit::Column(_))) => "is in the same column".into(),
            Some(Rule::Unit(Unit::Box(_))) => "is in the same box".into(),
            Some(Rule::Unit(unit)) => format!("is in {unit} too"),
            Some(Rule::Diagonal) => "is on the same diagonal".into(),
            Some(Rule::Touch) => "touches it".into(),
            Some(Rule::Knight) | None => "is a knight's move away".into(),
        };
        format!("{} {link}", self.piece(Placement::new(other, placement.value)))
    }

    fn report(&mut self, index: usize) {
        if !self.wants_more() {
            return;
        }
        let (kind, why) = match self.reached.get(&self.position.fingerprint) {
            Some(&first) if first == self.log.steps()[index].line => return,
            Some(&first) => {
                let why = match self.log.is_traced {
                    true => "It reaches a solution that the search has reached before.".into(),
                    false => {
                        format!("It reports the same solution as line {}.", grouped(first.into()))
                    }
                };
                (FaultKind::Duplicate, why)
            }
            None if self.position.is_full() && !self.clashing.is_empty() => return,
            None => {
                let placed = self.position.clues + self.position.placed.len();
                let flaw = match self.position.is_full() {
                    true => "breaks a rule".into(),
                    false => format!("lacks {}", lack(self.puzzle, placed)),
                };
                (FaultKind::FalseSolution, format!("It reports a solution, but the board {flaw}."))
            }
        };
        self.blame(index, kind, why, Vec::new());
    }

    fn remove(&mut self, index: usize, placement: Placement) {
        if self.log.steps()[index].deed == Deed::Overwrite {
            self.clashes = self.clashes.and(Tests::OTHER);
            if self.wants_more() {
                self.blame_overwrite(index, placement);
            }
        } else if let Some(missed) = self.left_behind(placement) {
            let sequel = match self.position.is_full() {
                false => "a solution lies under it that the search never reaches",
                true => "the board was a solution, and no solution line says so",
            };
            let why = format!("It takes back {}, but {sequel}.", self.piece(placement));
            self.blame(index, FaultKind::Skipped, why, vec![placement.cell]).missed = Some(missed);
        }
        let depth = self.position.remove(placement);
        self.nodes.remove(depth + 1);
        self.clashing.retain(|&it| it != placement);
        if depth + 1 == self.nodes.len() {
            self.tried_under[self.position.option(placement)] = self.nodes[depth];
        }
    }

    /// To refuse an option that fits is a fault only if a solution is lost by it.
    fn reject(&mut self, index: usize, option: Placement) {
        let is_suspect = self.seeks_skips && self.clashing.is_empty() && self.position.fits(option);
        if !(is_suspect && self.wants_more()) {
            return;
        }
        self.position.place(option);
        let missed = self.unreached();
        self.position.remove(option);
        if missed.is_some() {
            let (noun, cell) = (self.puzzle.noun(option.value), self.name(option.cell));
            let why =
                format!("It rejects {noun} in {cell}, but that fits, and leads to a solution.");
            self.blame(index, FaultKind::Skipped, why, vec![option.cell]).missed = missed;
        }
    }

    fn blame_overwrite(&mut self, index: usize, old: Placement) {
        let new = self.log.steps()[index + 1].placement;
        // A search that fills one column after another has not meant to move the queen.
        let columns = self.position.placed.iter().map(|it| it.cell.col()).chain([new.cell.col()]);
        let is_by_columns =
            self.puzzle.kind() == Kind::Queens && columns.eq(0..=self.position.placed.len());
        let (kind, cause) = match is_by_columns {
            true => (FaultKind::Clash, self.clash(new, old.cell)),
            false => (FaultKind::NotUndone, format!("{} was never taken back", self.piece(old))),
        };
        let why = format!("{}, but {cause}.", self.placing(new));
        self.blame(index, kind, why, vec![old.cell, new.cell]).board.push(new);
    }

    /// A solution that is lost by taking back `placement`. The options already tried from here were
    /// checked as each was taken back, so the engine is asked only if others remain.
    fn left_behind(&mut self, placement: Placement) -> Option<Solution> {
        let is_sound = self.clashing.is_empty() && self.position.placed.last() == Some(&placement);
        let node = self.nodes[self.nodes.len() - 1];
        if !(self.seeks_skips && is_sound && self.wants_more())
            || self.position.is_exhausted(|option| self.tried_under[option] == node)
        {
            return None;
        }
        self.unreached()
    }

    /// A solution that completes the board, that the log never reaches and that no fault names yet.
    fn unreached(&mut self) -> Option<Solution> {
        if self.searched.contains(&self.position.fingerprint) {
            return None;
        }
        let missed =
            unknown_solutions(&self.position.puzzle(), |key| self.reached.contains_key(&key), 1)
                .pop();
        match &missed {
            Some(missed) => _ = self.reached.insert(fingerprint(missed.placements()), 0),
            None => _ = self.searched.insert(self.position.fingerprint),
        }
        missed
    }
}

/// The true solutions that the log reports anywhere.
fn reached(log: &Log) -> HashMap<u64, u32> {
    let (puzzle, mut reached, mut wrong) = (log.puzzle(), HashMap::new(), HashSet::new());
    let mut board: Vec<_> = puzzle.givens().collect();
    let mut key = fingerprint(board.iter().copied());
    for &LogStep { deed, placement, line } in log.steps() {
        match deed {
            Deed::Reject => continue,
            Deed::Place => board.push(placement),
            Deed::Remove | Deed::Overwrite => {
                board.iter().rposition(|&it| it == placement).map(|at| board.swap_remove(at));
            }
            Deed::Solution => {
                let is_new = board.len() == puzzle.full_count()
                    && !reached.contains_key(&key)
                    && !wrong.contains(&key);
                if is_new && puzzle.solution_from(&board).is_some() {
                    reached.insert(key, line);
                } else if is_new {
                    wrong.insert(key);
                }
                continue;
            }
        }
        key ^= fingerprint([placement]);
    }
    reached
}
