//! Counting: a quick first try, and then tasks that threads share.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::Backend;
use super::batches::clues;
use super::blocking;
use super::depth_first::DepthFirst;
use super::halves::{self, Halves, Joiner};
use super::plan::{Question, Solver, plan};
use super::queens_counter::Counter;
use super::split::{self, Part, Task};
use super::symmetry::{MIDDLE_OUT, Piece, Pieces, Symmetries};
use crate::budget::{Budget, Stopped};
use crate::model::Model;
use crate::puzzle::Puzzle;

/// A number of solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    /// How many were found.
    pub found: u64,
    /// Whether it is known that there are no more. Otherwise `found` means "at least".
    pub exact: bool,
}

impl Count {
    pub(crate) const ONE: Self = Self { found: 1, exact: true };

    /// Whichever of two counts of the same thing says more.
    pub(crate) fn or(self, other: Self) -> Self {
        std::cmp::max_by_key(self, other, |count| (count.exact, count.found))
    }

    pub(crate) fn exactly(found: u64) -> Self {
        Self { found, exact: true }
    }

    pub(crate) fn at_least(found: u64) -> Self {
        Self { found, exact: false }
    }
}

/// A count first runs on one thread, up to so many solutions. Most end there, and need no tasks.
const FEW_QUEENS: u64 = 50;
const FEW_GRIDS: u64 = 20_000;

/// A first try at queens that takes longer than this is given up for tasks. One at a sudoku is
/// not, as cutting it up would throw away the clauses learnt.
const SHARED_AFTER: Duration = Duration::from_millis(100);

/// A task of the queens counter with more open rows than this is cut again. That keeps
/// progress fine, and lets the tightest choices come first on a large board.
const LONGEST_TASK: usize = 16;

/// About how many tasks a count is cut into when it is shared, and when it is only cut smaller.
const MANY_TASKS: u64 = 512;
const SOME_TASKS: u64 = 32;

/// What to count, and how.
#[derive(Clone, Copy)]
pub struct Counting<'a> {
    /// Stop at this many.
    pub limit: Option<u64>,
    /// Count one solution of each class under the symmetries of a queens board.
    pub distinct: bool,
    /// Count only this share.
    pub part: Part,
    /// How many threads a large count may use.
    pub threads: usize,
    /// Is told the share done, from 0 to 1, on any of the threads.
    pub progress: Option<&'a (dyn Fn(f64) + Sync)>,
    /// The instructions to count with.
    pub backend: Backend,
}

impl Default for Counting<'_> {
    /// Every solution, on one thread.
    fn default() -> Self {
        Self {
            limit: None,
            distinct: false,
            part: Part::WHOLE,
            threads: 1,
            progress: None,
            backend: Backend::default(),
        }
    }
}

impl Counting<'_> {
    /// Counts the solutions of `puzzle`. On reaching the limit, or when the budget is spent, it
    /// returns what it has found as an "at least".
    pub fn count(&self, puzzle: &Puzzle, budget: &Budget) -> Count {
        let limit = self.limit.unwrap_or(u64::MAX);
        if limit == 0 || budget.is_spent() {
            return Count::at_least(0);
        }
        let first = self.count_first_few(puzzle, limit, budget);
        if first.exact || first.found == limit || budget.is_spent() {
            return first;
        }
        let Count { found, exact } = self.count_in_tasks(puzzle, budget);
        Count { found: found.max(first.found).min(limit), exact: exact && found < limit }
    }

    /// Whether threads, parts or reports of progress call for many tasks.
    fn is_shared(&self) -> bool {
        self.threads > 1 || self.part != Part::WHOLE || self.progress.is_some()
    }

    fn count_first_few(&self, puzzle: &Puzzle, limit: u64, budget: &Budget) -> Count {
        let brief;
        let (few, budget) = match puzzle {
            _ if self.distinct || self.part != Part::WHOLE => return Count::at_least(0),
            Puzzle::Sudoku(_) if self.is_shared() => (FEW_GRIDS.min(limit), budget),
            Puzzle::Sudoku(_) => (limit, budget),
            Puzzle::Queens(_) if self.is_shared() && puzzle.stars() == 1 => {
                brief = budget.within(SHARED_AFTER);
                (FEW_QUEENS.min(limit), &brief)
            }
            Puzzle::Queens(_) => (FEW_QUEENS.min(limit), budget),
        };
        let (found, exact) = match plan(puzzle, Question::Few) {
            Solver::Nine(values) => self.backend.count(values, few, budget),
            Solver::Blocking => {
                let mut found = 0;
                let ended = blocking::for_each(puzzle, budget, Duration::MAX, &mut |_| {
                    found += 1;
                    if found < few { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                });
                (found, ended.is_ok() && found < few)
            }
            _ => DepthFirst::of(puzzle).map_or((0, true), |search| search.count(few, budget)),
        };
        Count { found, exact }
    }

    pub(super) fn count_by_halves(&self, size: usize, budget: &Budget) -> Count {
        let (halves, splits) = (Halves::new(size), halves::splits(size));
        let (taken, found, done) = (AtomicUsize::new(0), AtomicU64::new(0), Mutex::new(0));
        on_threads(self.threads, || {
            let mut joiner = Joiner::default();
            while !budget.is_spent()
                && let Some(&(split, class)) = splits.get(taken.fetch_add(1, Relaxed))
            {
                found.fetch_add(class * joiner.count(&halves, split, self.backend), Relaxed);
                let mut done = done.lock().unwrap_or_else(PoisonError::into_inner);
                *done += 1;
                self.progress
                    .iter()
                    .for_each(|progress| progress(*done as f64 / splits.len() as f64));
            }
        });
        Count { found: found.into_inner(), exact: taken.into_inner() >= splits.len() }
    }

    fn count_in_tasks(&self, puzzle: &Puzzle, budget: &Budget) -> Count {
        let is_total = self.part == Part::WHOLE && !self.distinct && self.limit.is_none();
        let solver = plan(puzzle, if is_total { Question::Total } else { Question::Count });
        if solver == Solver::Halves {
            return self.count_by_halves(puzzle.size(), budget);
        }
        let model = Model::of(puzzle);
        let Some(state) = model.fixpoint(puzzle) else { return Count::exactly(0) };
        // On a copy, as `clues` needs the tasks of a 9×9 grid to be reached by placing alone.
        if !model.tighten_fully(&mut state.clone()) {
            return Count::exactly(0);
        }
        let is_brief = self.part == Part::WHOLE && state.open().count() < LONGEST_TASK;
        let wanted = match solver {
            Solver::QueensCounter if is_brief => SOME_TASKS,
            _ if self.is_shared() => MANY_TASKS,
            Solver::QueensCounter => SOME_TASKS,
            _ => 1,
        };
        let symmetries = Symmetries::of(puzzle);
        let whole = Piece::whole(state, symmetries);
        let Ok(tasks) = split::tasks(&model, whole, self.part, wanted, budget) else {
            return Count::at_least(0);
        };
        let (found, done) = Default::default();
        Job { counting: self, solver, model, symmetries, budget, found, done }.run(&tasks)
    }
}

/// What the threads of one count share.
struct Job<'a> {
    counting: &'a Counting<'a>,
    solver: Solver<'a>,
    model: Arc<Model>,
    symmetries: Symmetries,
    budget: &'a Budget,
    found: AtomicU64,
    /// The share of the tasks that is finished.
    done: Mutex<f64>,
}

impl Job<'_> {
    fn run(&self, tasks: &[Task]) -> Count {
        let (taken, cut_short) = (AtomicUsize::new(0), AtomicBool::new(false));
        let work = || {
            let mut counter = Counter::new(self.counting.backend);
            let mut own = std::iter::from_fn(|| tasks.get(taken.fetch_add(1, Relaxed)));
            let outcome =
                own.try_for_each(|task| self.count_task(&task.piece, task.share, &mut counter));
            cut_short.fetch_or(outcome.is_err(), Relaxed);
        };
        on_threads(self.counting.threads.min(tasks.len()), work);
        Count { found: self.found.load(Relaxed), exact: !cut_short.into_inner() }
    }

    /// Fails if the budget or the limit ends the count.
    fn count_task(&self, task: &Piece, share: f64, counter: &mut Counter) -> Result<(), Stopped> {
        if self.solver == Solver::QueensCounter && task.state.open().count() > LONGEST_TASK {
            let smaller = split::tasks(&self.model, task.clone(), Part::WHOLE, 2, self.budget)?;
            if smaller.is_empty() {
                self.report(share);
            }
            let count = |task: &Task| self.count_task(&task.piece, share * task.share, counter);
            return smaller.iter().try_for_each(count);
        }
        let mut pieces = Pieces::new(Arc::clone(&self.model), task.clone(), MIDDLE_OUT);
        while let Some(piece) = pieces.next(self.budget)? {
            self.budget.check()?;
            self.count_piece(piece, counter)?;
        }
        self.report(share);
        Ok(())
    }

    fn count_piece(&self, piece: Piece, counter: &mut Counter) -> Result<(), Stopped> {
        let Self { counting, model, budget, .. } = self;
        let class =
            if counting.distinct { 1 } else { self.symmetries.order() / piece.tied.order() };
        let limit = counting.limit.unwrap_or(u64::MAX);
        let enough = limit.saturating_sub(self.found.load(Relaxed)).div_ceil(class);
        let (found, ended) = match self.solver {
            _ if enough == 0 => (0, false),
            Solver::Nine(_) => counting.backend.count(&clues(&piece.state), enough, budget),
            Solver::QueensCounter => {
                counter.count(piece.state.open().map(|row| (row, piece.state[row])), enough, budget)
            }
            _ => DepthFirst::new(Arc::clone(model), piece.state).count(enough, budget),
        };
        self.found.fetch_add(found * class, Relaxed);
        if ended { Ok(()) } else { Err(Stopped) }
    }

    fn report(&self, share: f64) {
        let Some(progress) = self.counting.progress else { return };
        let mut done = self.done.lock().unwrap_or_else(PoisonError::into_inner);
        *done += share;
        let found = self.found.load(Relaxed) as f64;
        progress(
            self.counting.limit.map_or(*done, |limit| done.max(found / limit as f64)).min(1.0),
        );
    }
}

/// If the system refuses more threads, this one does it all.
fn on_threads(threads: usize, work: impl Fn() + Sync) {
    match (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads - 1).build()) {
        Some(Ok(pool)) => pool.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, _| work());
            work();
        }),
        _ => work(),
    }
}
