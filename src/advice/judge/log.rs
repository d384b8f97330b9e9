//! Judging a log, in whatever order it searches.

use std::collections::HashSet;
use std::sync::Arc;

use super::bug::{self, Untested};
use super::list::lack;
use super::position::Position;
use super::verdict::{expected, others};
use super::{Fault, FaultKind, Verdict};
use crate::puzzle::{Cell, Deed, Kind, Log, LogStep, Placement, Puzzle, Solution};

/// Later ones mostly follow from the first.
const MOST_FAULTS: usize = 20;

pub struct JudgedLog {
    pub log: Arc<Log>,
    pub verdict: Verdict,
}

/// With `one_is_enough`, it may end at its first solution.
pub fn judge_log(log: &Log, one_is_enough: bool) -> Verdict {
    let (puzzle, reached) = (log.puzzle(), reached(log));
    let (valid, expected) = (reached.len(), expected(puzzle, reached.len(), one_is_enough));
    let position = Position::new(log);
    let mut judge = Judge {
        puzzle,
        tried_under: vec![u64::MAX; position.options()],
        position,
        nodes: vec![0],
        reached,
        clashing: Vec::new(),
        seeks_skips: expected.found > valid as u64 || one_is_enough,
        untested: Untested::default(),
        faults: Vec::new(),
    };
    let mut given = 0;
    for (&step, number) in log.steps().iter().zip(1..) {
        judge.take(step, number, log.steps().get(number as usize));
        given += usize::from(step.deed == Deed::Solution);
        judge.seeks_skips &= !(one_is_enough && given > 0);
    }
    let last = log.steps().last().map(|step| step.deed);
    let ends_at_first = given == 1
        && log
            .steps()
            .iter()
            .rfind(|step| step.deed != Deed::Remove)
            .is_some_and(|step| step.deed == Deed::Solution);
    let is_done = expected.found <= valid as u64;
    let is_at_rest = judge.position.placed.is_empty()
        || ends_at_first
        || is_done && last == Some(Deed::Solution);
    let is_cut_off = !is_at_rest || log.is_torn && !is_done;
    if !is_done {
        judge.finish(log, is_cut_off);
    }
    let likely = judge.faults.first().and_then(|first| match first.kind {
        FaultKind::NotUndone => Some(bug::MISSING_UNDO.into()),
        FaultKind::Clash => judge.untested.likely(puzzle),
        FaultKind::FalseSolution => {
            bug::unfilled(puzzle, |cell| first.board.iter().any(|it| it.cell == cell))
        }
        _ if ends_at_first
            && !log.steps()[first.step as usize..]
                .iter()
                .any(|step| step.deed == Deed::Solution) =>
        {
            Some(bug::EARLY_RETURN.into())
        }
        _ if is_cut_off && first.at == Some(log.last_line as usize) => None,
        _ => why_skipped(log),
    });
    Verdict { given, valid, expected, faults: judge.faults, likely, is_cut_off }
}

/// The true solutions that the log reports anywhere.
fn reached(log: &Log) -> HashSet<Solution> {
    let (puzzle, mut reached) = (log.puzzle(), HashSet::new());
    let mut board: Vec<_> = puzzle.givens().collect();
    for &LogStep { deed, placement, .. } in log.steps() {
        match deed {
            Deed::Place => board.push(placement),
            Deed::Solution => reached.extend(puzzle.solution_from(&board)),
            _ => _ = board.iter().rposition(|&it| it == placement).map(|at| board.swap_remove(at)),
        }
    }
    reached
}

struct Judge<'a> {
    puzzle: &'a Puzzle,
    position: Position<'a>,
    /// For the empty board and each placement on it, the step that made it.
    nodes: Vec<u64>,
    /// For each option, the node under which it was last placed and taken back.
    tried_under: Vec<u64>,
    reached: HashSet<Solution>,
    /// The placements on the board that broke a rule.
    clashing: Vec<Placement>,
    /// A log that reaches every solution has skipped none.
    seeks_skips: bool,
    untested: Untested,
    faults: Vec<Fault>,
}

impl Judge<'_> {
    fn take(
        &mut self,
        LogStep { deed, placement, line }: LogStep,
        number: u64,
        next: Option<&LogStep>,
    ) {
        let (puzzle, cell, is_wanted) =
            (self.puzzle, placement.cell, self.faults.len() < MOST_FAULTS);
        let fault = |judge: &Self, kind, why, cells| Fault {
            step: number,
            board: judge.position.placed.clone(),
            cells,
            ..Fault::new(kind, Some(line as usize), why)
        };
        match deed {
            Deed::Place => {
                let culprits = (!self.position.fits(placement))
                    .then(|| self.position.culprits(placement).collect::<Vec<_>>());
                self.position.place(placement);
                self.nodes.push(number);
                let Some(culprits) = culprits else {
                    let breach = (is_wanted && self.clashing.is_empty() && puzzle.is_variant())
                        .then(|| self.position.puzzle().breaches().pop())
                        .flatten();
                    if let Some(breach) = breach {
                        let why = format!(
                            "It places {} in {cell}, but then {}.",
                            puzzle.noun(placement.value),
                            breach.why
                        );
                        self.faults.push(fault(self, FaultKind::Clash, why, breach.cells));
                        self.clashing.push(placement);
                        self.untested.add_other();
                    }
                    return;
                };
                self.clashing.push(placement);
                // After a missing undo, the board is no longer what the program thinks.
                if is_wanted && self.faults.last().is_none_or(|last| last.at != Some(line as usize))
                {
                    let why = self.why_clashing(placement, &culprits);
                    self.faults.push(fault(
                        self,
                        FaultKind::Clash,
                        why,
                        [&[cell], &culprits[..]].concat(),
                    ));
                }
                if number < 100_000 {
                    culprits.iter().for_each(|&other| self.untested.add(puzzle, [cell, other]));
                }
            }
            Deed::Solution if is_wanted => {
                let count = puzzle.givens().count() + self.position.placed.len();
                if count < puzzle.full_count() {
                    let why = format!(
                        "It reports a solution, but the board lacks {}.",
                        lack(puzzle, count)
                    );
                    self.faults.push(fault(self, FaultKind::FalseSolution, why, Vec::new()));
                }
            }
            Deed::Solution => {}
            Deed::Remove | Deed::Overwrite => {
                let (piece, new) = (
                    || puzzle.piece(placement.value),
                    next.map_or(placement, |next| next.placement),
                );
                if deed == Deed::Overwrite && is_wanted {
                    let why = format!(
                        "It places {} in {}, but the {} in {cell} was never taken back.",
                        puzzle.noun(new.value),
                        new.cell,
                        piece()
                    );
                    let mut fault = fault(self, FaultKind::NotUndone, why, vec![cell, new.cell]);
                    fault.board.push(new);
                    self.faults.push(fault);
                } else if let Some(missed) =
                    is_wanted.then(|| self.left_behind(placement)).flatten()
                {
                    let untried = missed.placements().find(|it| self.position.fits(*it));
                    let sequel = match untried {
                        Some(_) => "a solution lies under it that the log never reaches",
                        None => "the board was a solution, and no solution line says so",
                    };
                    let why = format!("It takes back the {} in {cell}, but {sequel}.", piece());
                    self.faults.push(Fault {
                        missed: Some(missed),
                        ..fault(self, FaultKind::Skipped, why, vec![cell])
                    });
                }
                let depth = self.position.remove(placement);
                self.nodes.remove(depth + 1);
                self.clashing.retain(|&it| it != placement);
                if depth + 1 == self.nodes.len() {
                    self.tried_under[self.position.option(placement)] = self.nodes[depth];
                }
            }
        }
    }

    fn why_clashing(&mut self, placement: Placement, culprits: &[Cell]) -> String {
        let (puzzle, cell) = (self.puzzle, placement.cell);
        let shown = puzzle.without_givens().with(
            culprits
                .iter()
                .take(1)
                .chain([&cell])
                .map(|&cell| Placement::new(cell, placement.value)),
        );
        let cause = match shown.first_clash().filter(|_| puzzle.is_open(cell)) {
            Some(clash) => format!("then {}", shown.describe(&clash)),
            None => {
                self.untested.add_other();
                if puzzle.is_blocked(cell) {
                    "that square is blocked"
                } else {
                    "that cell holds a clue"
                }
                .into()
            }
        };
        format!("It places {} in {cell}, but {cause}.", puzzle.noun(placement.value))
    }

    /// A solution with the whole board in it that the log never reaches, as `placement` is about to
    /// go. Those under what has been tried from here were looked for as that was taken back.
    fn left_behind(&mut self, placement: Placement) -> Option<Solution> {
        let is_sound = self.clashing.is_empty() && self.position.placed.last() == Some(&placement);
        let node = self.nodes[self.nodes.len() - 1];
        if !self.seeks_skips
            || !is_sound
            || self.position.is_exhausted(|option| self.tried_under[option] == node)
        {
            return None;
        }
        let missed = others(&self.position.puzzle(), &self.reached, 1).ok()?.pop()?;
        self.reached.insert(missed.clone());
        Some(missed)
    }

    /// The log ends, and some solutions have not been reached.
    fn finish(&mut self, log: &Log, is_cut_off: bool) {
        let is_wanted = self.faults.len() < MOST_FAULTS;
        let Some(missed) = others(self.puzzle, &self.reached, 1)
            .ok()
            .and_then(|mut all| all.pop())
            .filter(|_| is_wanted)
        else {
            return;
        };
        let why = match is_cut_off {
            true => {
                "The log is cut off in the middle of its search, before it reaches this solution."
            }
            false => "The log ends, and it has never reached this solution.",
        };
        let fault = Fault::new(FaultKind::Skipped, Some(log.last_line as usize), why.into());
        self.faults.push(Fault {
            step: log.steps().len() as u64,
            board: self.position.placed.clone(),
            missed: Some(missed),
            ..fault
        });
    }
}

/// What the whole log shows about why it passes solutions by.
fn why_skipped(log: &Log) -> Option<String> {
    let (puzzle, size) = (log.puzzle(), log.puzzle().size());
    let placed =
        || log.steps().iter().filter(|step| step.deed == Deed::Place).map(|step| step.placement);
    let is_queens = puzzle.kind() == Kind::Queens;
    let choice = |it: Placement| if is_queens { it.cell.col() } else { usize::from(it.value) - 1 };
    // A set that is never cleared keeps each column, or each value in a row, from a second use.
    let mut used = HashSet::new();
    let is_each_once =
        placed().all(|it| used.insert((choice(it), (!is_queens).then_some(it.cell.row()))));
    let is_open = |wanted: usize| {
        puzzle.givens().filter(|&clue| choice(clue) == wanted).count()
            < if is_queens { 1 } else { size }
    };
    let is_unused = |wanted: usize, among: &dyn Fn(&Placement) -> bool| {
        is_open(wanted) && placed().filter(among).all(|it| choice(it) != wanted)
    };
    let slot = log.slot(placed().next()?.cell);
    let in_first_slot = |it: &Placement| log.slot(it.cell) == slot;
    let (over, noun) = if is_queens { ("the columns", "column") } else { ("the values", "value") };
    let short = |wanted: usize, scope: &str| {
        bug::short_loop(
            wanted == 0,
            over,
            &format!(
                "the {} {noun} is never tried{scope}",
                if wanted == 0 { "first" } else { "last" }
            ),
        )
    };
    let ends = [0, size - 1].into_iter();
    if is_each_once && used.len() > 1 {
        return Some(bug::MISSING_UNDO.into());
    }
    let anywhere = ends.clone().find(|&end| is_unused(end, &|_| true)).map(|end| short(end, ""));
    let is_rest_tried = is_queens && placed().filter(in_first_slot).count() == size - 1;
    anywhere.or_else(|| {
        ends.filter(|_| is_rest_tried)
            .find(|&end| is_unused(end, &in_first_slot))
            .map(|end| short(end, " in the first row"))
    })
}
