//! Judging a list of solutions, as it streams.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::io::Read;
use std::slice::from_ref;

use super::backtracker::Digest;
use super::bug::{self, Tests};
use super::evidence;
use super::verdict::{Checked, Fault, FaultKind, Ruling, expected, fingerprint, unknown_solutions};
use crate::engine::Count;
use crate::format::{self, Printed, Quote, Remarks};
use crate::puzzle::words::{counted, grouped};
use crate::puzzle::{Cell, Kind, Placement, Puzzle};
use crate::random::scramble;

/// The most faulty boards to report, and separately the most missing solutions.
const MOST_FAULTS: usize = 1000;

/// Judges the list of solutions in `source`. The error says why there can be no verdict.
pub fn judge_list(
    source: impl Read,
    puzzle: &Puzzle,
    base: Option<u8>,
    one_is_enough: bool,
) -> Result<Ruling, String> {
    let mut list = List::new(puzzle);
    let remarks = format::read_list(source, puzzle, base, |board| list.take(board));
    list.verdict(&remarks.map_err(|error| error.to_string())?, one_is_enough)
}

/// Where a true solution was first printed.
struct Sighting {
    number: u32,
    heading: u16,
    style: u8,
}

pub(super) struct List<'a> {
    puzzle: &'a Puzzle,
    given: Digest,
    valid: usize,
    /// By a solution's fingerprint, which is hashed with the style if it comes again in another.
    /// A hash map would briefly need twice the memory as it grows.
    seen: BTreeMap<u64, Sighting>,
    faults: Vec<Fault>,
    /// The tests that would have caught the clashes.
    clashes: Tests,
    /// The first board printed, as long as every later board equals it.
    only: Option<Printed>,
    /// A solution that comes again under another heading, perhaps as an example.
    again: Option<Quote>,
    /// The solutions that come again at another depth of brackets: the first, and how many.
    renested: Option<(Quote, usize)>,
    /// The first wrong board, as long as all wrong boards are unfinished and outside any list. They
    /// may then be steps of the search.
    step: Option<Quote>,
}

impl<'a> List<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let (given, seen, faults, clashes, only, again, renested, step) = Default::default();
        Self { puzzle, given, valid: 0, seen, faults, clashes, only, again, renested, step }
    }

    pub fn take(&mut self, board: Printed) {
        let (puzzle, number) = (self.puzzle, self.given.boards + 1);
        let mut twin = None;
        if board.solution.is_some() {
            let mut key = fingerprint(board.placements.iter().copied());
            let other_style =
                self.seen.get(&key).map(|it| it.style).filter(|&it| it != board.style);
            if other_style.is_some() {
                key = scramble(key ^ u64::from(board.style));
            }
            let Printed { heading, style, .. } = board;
            match self.seen.entry(key) {
                Entry::Vacant(entry) => {
                    entry.insert(Sighting { number: number as u32, heading, style });
                    if let Some(other) = other_style {
                        if board.differs_in_depth_alone(other) {
                            self.renested.get_or_insert((board.source, 0)).1 += 1;
                        }
                        return;
                    }
                    self.valid += 1;
                }
                Entry::Occupied(first) if first.get().heading == heading => {
                    twin = Some(first.get().number)
                }
                Entry::Occupied(_) => {
                    self.again.get_or_insert(board.source);
                    return;
                }
            }
        }
        self.given.add(&board.placements);
        if number == 1 {
            self.only = Some(board.clone());
        }
        self.only.take_if(|first| first.placements != board.placements);
        if board.solution.is_some() && twin.is_none() {
            return;
        }
        if self.faults.is_empty() {
            self.step = Some(board.source.clone());
        }
        self.step.take_if(|_| board.is_listed || board.placements.len() >= puzzle.full_count());
        // A thousand boards are evidence enough, and a wrong one is slow to explain.
        if self.faults.len() == MOST_FAULTS {
            return;
        }
        let (kind, (why, cells)) = match twin {
            Some(first) => {
                let why = format!("It is the same as solution {}.", grouped(first.into()));
                (FaultKind::Duplicate, (why, Vec::new()))
            }
            None if board.placements.is_empty() && board.misfit.is_none() => {
                (FaultKind::Empty, ("It is empty: nothing is placed on it.".into(), Vec::new()))
            }
            None if board.is_unchanged(puzzle) && puzzle.givens().count() < puzzle.full_count() => {
                let why = "The puzzle came back unchanged: nothing is placed on it.";
                (FaultKind::Empty, (why.into(), Vec::new()))
            }
            None => (FaultKind::Invalid, flaw(puzzle, &board, &mut self.clashes)),
        };
        let (line, fault) = (Some(board.source.line), Fault::new(kind, Some(number), why));
        self.faults.push(Fault { line, board: board.placements, cells, ..fault });
    }

    pub fn verdict(mut self, remarks: &Remarks, one_is_enough: bool) -> Result<Ruling, String> {
        let (puzzle, valid) = (self.puzzle, self.valid);
        let expected = expected(puzzle, valid, one_is_enough);
        let lacking = (expected.found as usize).saturating_sub(valid).min(MOST_FAULTS);
        // A puzzle that has no solution may be shown as it is.
        let is_shown = |it: &Printed| !it.is_listed && it.is_unchanged(puzzle);
        if expected.found == 0 && self.given.boards <= 2 && self.only.as_ref().is_some_and(is_shown)
        {
            (self.given, self.faults) = Default::default();
        }
        let mut likely = None;
        if let Some(error) = &remarks.crash.error {
            self.faults = vec![Fault::crash(error)];
        } else {
            self.refuse_if_unsure(remarks, expected, lacking)?;
            likely = self.likely(expected, lacking);
            let is_seen = |key| self.seen.contains_key(&key);
            let mut missing =
                if lacking > 0 { unknown_solutions(puzzle, is_seen, lacking) } else { Vec::new() };
            missing.sort();
            self.faults.extend(missing.into_iter().map(|solution| {
                let line = format::solution_line(puzzle, &solution);
                let why = format!("This solution is not given: {}.", line.trim_end());
                Fault { missed: Some(solution), ..Fault::new(FaultKind::Missing, None, why) }
            }));
        }
        let (given, faults, checked) = (self.given.boards, self.faults, Checked::Boards);
        Ok(Ruling { given, valid, expected, faults, likely, is_cut_off: false, checked })
    }

    fn refuse_if_unsure(
        &self,
        remarks: &Remarks,
        expected: Count,
        lacking: usize,
    ) -> Result<(), String> {
        const PLAINLY: &str = "Print each solution as a list of its rows, or as a grid.";
        let refuse = |why: &str, quotes: &[Quote], cure: &str| {
            let lines: String = quotes.iter().map(|quote| format!("\n  {quote}")).collect();
            Err(format!("no verdict, as {why}:{lines}\n{cure}"))
        };
        let is_silent = remarks.says_none() || expected.found == 0 && remarks.is_brief();
        let is_sample = lacking >= self.valid.max(1) && self.faults.is_empty();
        // A program may print all its solutions twice: as it finds them, and as a list.
        let renested = self.renested.as_ref().filter(|it| it.1 % self.valid != 0);
        let again = self.again.as_ref().or(renested.map(|it| &it.0));
        let is_right = self.faults.is_empty() && lacking == 0;
        let step = self.step.as_ref().filter(|_| self.valid > 0 && lacking == 0);
        let step = step.or(remarks.blank.as_ref().filter(|_| is_right));
        if !remarks.unread.is_empty() {
            let why = "these lines may hold boards that could not be read, or are cut off";
            let cure = remarks.cure.map_or(PLAINLY.into(), |cure| format!("Print {cure}."));
            refuse(why, &remarks.unread, &cure)
        } else if remarks.boards == 0 && !is_silent {
            refuse("no board was found in these lines", &remarks.opening, PLAINLY)
        } else if let Some(claim) = remarks.claim_of(expected.found).filter(|_| is_sample) {
            let read = counted(self.valid, "board");
            let why = format!("only {read} could be read, and this line gives the right total");
            refuse(&why, from_ref(claim), "Print them all, or give --first if one is enough.")
        } else if let Some(again) = again.filter(|_| is_right) {
            let why = "a solution comes again in another place, which may or may not be meant";
            refuse(why, from_ref(again), "Print each solution once.")
        } else if let Some(step) = step {
            let why = "every solution is given, and this unfinished board may be a step";
            refuse(why, from_ref(step), "Print only the solutions.")
        } else {
            Ok(())
        }
    }

    fn likely(&self, expected: Count, lacking: usize) -> Option<String> {
        let (puzzle, given) = (self.puzzle, self.given.boards);
        if let Some(only) = self.only.as_ref().filter(|_| given > 1) {
            // Two sudoku grids may be the puzzle before and after a search that failed.
            let is_cleared = puzzle.kind() == Kind::Queens && only.placements.is_empty();
            let is_one_each = given as u64 == expected.found && (given > 2 || only.is_listed);
            return (is_cleared || is_one_each).then(|| evidence::SHALLOW_COPY.into());
        }
        let Some(first) = self.faults.first() else {
            // Many bugs lose one solution of two.
            let is_short = lacking > 0 && given > 0 && expected.found > 2;
            return is_short.then(|| evidence::of_list(puzzle, Tests::NONE, self.given))?;
        };
        let wrong =
            || self.faults.iter().filter(|it| it.kind == FaultKind::Invalid).map(|it| &it.board);
        if self.faults.iter().all(|it| it.kind == FaultKind::Duplicate) {
            return evidence::every_order(puzzle, given, self.valid);
        }
        // If all rows are the same list, each placement fills a whole column.
        let in_column = |col| first.board.iter().filter(|it| it.cell.col() == col).count();
        let has_shared_rows =
            first.board.iter().all(|it| in_column(it.cell.col()) == puzzle.size());
        if wrong().count() < self.faults.len() {
            return None;
        } else if !has_shared_rows && wrong().all(|board| board.len() > puzzle.full_count()) {
            return Some(bug::MISSING_UNDO.into());
        }
        let gap = evidence::unfilled(puzzle, &first.board).filter(|gap| {
            self.valid == 0
                && wrong().all(|board| evidence::unfilled(puzzle, board).as_ref() == Some(gap))
        });
        // One slip among many right boards points to no bug. A faulty test lets many through.
        let is_systematic = wrong().count() > self.valid.min(2);
        gap.or_else(|| {
            is_systematic.then(|| evidence::of_list(puzzle, self.clashes, self.given))?
        })
    }
}

/// The first thing that is wrong with a board, and its cells. Adds to `tests` those that it fails.
fn flaw(puzzle: &Puzzle, board: &Printed, tests: &mut Tests) -> (String, Vec<Cell>) {
    let shown = puzzle.without_givens().with(board.placements.iter().copied());
    let (clashes, count) = (shown.clashes(), board.placements.len());
    let broken = clashes.iter().map(|it| Tests::between(puzzle.rules(), it.cells[0], it.cells[1]));
    *tests = broken.fold(*tests, Tests::and);
    let changed = puzzle.givens().find(|clue| shown.given(clue.cell) != Some(clue.value));
    let blocked = board.placements.iter().find(|it| puzzle.is_blocked(it.cell));
    if board.misfit.is_some()
        || changed.is_some()
        || blocked.is_some()
        || count != puzzle.full_count()
        || clashes.is_empty()
    {
        *tests = tests.and(Tests::OTHER);
    }
    match (&board.misfit, changed, blocked, clashes.first()) {
        (Some(misfit), ..) => (format!("It does not fit the board: {misfit}."), Vec::new()),
        (_, Some(Placement { cell, value }), ..) => {
            let clue = puzzle.noun(value);
            (format!("It changes a clue: {cell} is {clue} in the puzzle."), vec![cell])
        }
        (_, _, Some(queen), _) => {
            (format!("It has a queen on {}, which is blocked.", queen.cell), vec![queen.cell])
        }
        (.., Some(clash)) => {
            (format!("It breaks a rule: {}.", shown.describe(clash)), clash.cells.into())
        }
        _ if count < puzzle.full_count() => {
            (format!("It is not full: it lacks {}.", lack(puzzle, count)), Vec::new())
        }
        _ => match shown.breaches().pop() {
            Some(breach) => (format!("It breaks a rule: {}.", breach.why), breach.cells),
            None => ("It leaves a region without a queen.".into(), Vec::new()),
        },
    }
}

/// What a board of `count` placements lacks: `2 queens`.
pub(super) fn lack(puzzle: &Puzzle, count: usize) -> String {
    let noun = if puzzle.kind() == Kind::Queens { "queen" } else { "value" };
    counted(puzzle.full_count() - count, noun)
}
