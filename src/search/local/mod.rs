//! Local search: fill the board, and then change it until nothing clashes. It finds one solution, or
//! gives up.

pub mod anneal;
pub mod climb;
pub mod genetic;
pub mod repair;
mod rows;
mod swaps;

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::phrases::subject;
use super::stepper::{Counters, Stepper};
use super::workings::Curve;
use super::{Action, Call, Ending, Reason, Settings, Step, Tally, Workings};
use crate::puzzle::{Cell, Kind, Placement, Puzzle};
use crate::random::Random;

/// A curve has at most so many points.
const MOST_POINTS: usize = 256;

/// What tells one local search from another.
trait Walker: Clone + Debug + Send + Sync + UnwindSafe + RefUnwindSafe + 'static {
    /// The next step, or `None` if it gives up. It counts its probes in the `tally`.
    fn act(&mut self, random: &mut Random, tally: &mut Tally) -> Option<Action>;

    fn placements(&self) -> Vec<Placement>;

    /// The pairs that clash.
    fn conflicts(&self) -> u32;

    /// For its latest step, unless that is the solution.
    fn sentences(&self, puzzle: &Puzzle, action: Action) -> [String; 2];

    fn workings(&self) -> Workings;

    fn why_it_gave_up(&self, tally: Tally) -> String;
}

#[derive(Clone, Debug)]
struct LocalSearch<W> {
    walker: W,
    kind: Kind,
    size: usize,
    random: Random,
    has_ended: bool,
    /// Why the board cannot be filled at all.
    obstacle: Option<&'static str>,
    curve: Curve,
    counters: Counters,
}

fn start(puzzle: &Puzzle, settings: Settings, walker: impl Walker) -> Box<dyn Stepper> {
    let is_blocked = |row| (0..puzzle.size()).all(|col| puzzle.is_blocked(Cell::new(row, col)));
    let obstacle = match puzzle.first_clash() {
        Some(_) => Some("What is given clashes already."),
        None => {
            (0..puzzle.size()).any(is_blocked).then_some("A row has no square that is not blocked.")
        }
    };
    Box::new(LocalSearch {
        obstacle,
        walker,
        kind: puzzle.kind(),
        size: puzzle.size(),
        random: Random::new(settings.seed),
        has_ended: puzzle.first_clash().is_some(),
        curve: Curve { points: Vec::new(), stride: 1, now: 0, least: u32::MAX },
        counters: Counters::new(puzzle.size(), puzzle.missing_count()),
    })
}

impl<W: Walker> LocalSearch<W> {
    fn count(&mut self, action: Action) {
        let Counters { tally, heat, profile, solved_at } = &mut self.counters;
        tally.steps += 1;
        match action {
            Action::Place(_) => {
                profile[tally.placements as usize] += 1;
                tally.placements += 1;
            }
            Action::Move(to, from) => {
                tally.moves += 1;
                heat[from.index(self.size)] += 1;
                heat[to.cell.index(self.size)] += u64::from(self.kind == Kind::Sudoku);
            }
            Action::Solution => (tally.solutions, *solved_at) = (1, Some(tally.steps)),
            _ => tally.rejections += 1,
        }
        let (curve, since_full) = (&mut self.curve, tally.steps - tally.placements);
        if tally.placements == profile.len() as u64 {
            curve.now = self.walker.conflicts();
            curve.least = curve.least.min(curve.now);
            if curve.points.len() == MOST_POINTS && since_full.is_multiple_of(curve.stride) {
                (curve.points, curve.stride) =
                    (curve.points.iter().copied().step_by(2).collect(), 2 * curve.stride);
            }
            curve.points.extend(since_full.is_multiple_of(curve.stride).then_some(curve.now));
        }
    }
}

impl<W: Walker> Stepper for LocalSearch<W> {
    fn step(&mut self) -> Option<Step> {
        let (before, mut tally) = (self.counters.tally.probes, self.counters.tally);
        let action =
            (!self.has_ended).then(|| self.walker.act(&mut self.random, &mut tally)).flatten();
        self.has_ended = action.is_none_or(|it| it == Action::Solution);
        let action = action?;
        self.counters.tally = tally;
        self.count(action);
        Some(self.counters.latest_step(action, Reason::Own, before))
    }

    fn counters(&self) -> &Counters {
        &self.counters
    }

    fn placements(&self) -> Vec<Placement> {
        self.walker.placements()
    }

    fn calls(&self) -> Vec<Call> {
        Vec::new()
    }

    fn workings(&self) -> Workings {
        Workings { curve: Some(self.curve.clone()), ..self.walker.workings() }
    }

    fn sentences(&self, puzzle: &Puzzle, step: Option<Step>) -> Option<[String; 2]> {
        Some(match step.map(|step| step.action) {
            None => ["The puzzle as given.", "First the board is filled, whatever clashes."]
                .map(String::from),
            Some(Action::Solution) => [
                "Nothing clashes: a solution.",
                "The search ends here. It cannot tell whether there are others.",
            ]
            .map(String::from),
            Some(action) => self.walker.sentences(puzzle, action),
        })
    }

    /// A swap in a sudoku is one change to a cell. A queen that leaves a square has made two there.
    fn changes(&self, cell: Cell, size: usize) -> u64 {
        let is_filled = self.placements().iter().any(|placed| placed.cell == cell);
        let each = if self.kind == Kind::Sudoku { 1 } else { 2 };
        each * self.counters.heat[cell.index(size)] + u64::from(is_filled)
    }

    fn ending(&self) -> Option<Ending> {
        let remark = "That proves nothing: a local search cannot tell whether there is a solution.";
        let headline = || self.walker.why_it_gave_up(self.counters.tally);
        Some(Ending {
            headline: Some(self.obstacle.map_or_else(headline, String::from)),
            remark: if self.obstacle.is_some() { "There is no solution." } else { remark },
        })
    }

    fn footprint(&self) -> usize {
        size_of::<Self>()
            + 4 * MOST_POINTS
            + 12 * self.size.pow(2)
            + 2 * genetic::POPULATION * (self.size + 8)
    }

    fn boxed_clone(&self) -> Box<dyn Stepper> {
        Box::new(self.clone())
    }
}

/// `1 pair clashes`, as a sentence.
fn clashing(pairs: u32) -> String {
    match pairs {
        0 => "No pair clashes.".into(),
        1 => "1 pair clashes.".into(),
        _ => format!("{pairs} pairs clash."),
    }
}

/// For a search that fills the board at random.
fn at_random(puzzle: &Puzzle, action: Action) -> String {
    let said =
        |it: Placement| format!("{} goes in {}, at random.", subject(puzzle, it.value), it.cell);
    action.placement().map(said).unwrap_or_default()
}

const NO_MOVE: &str = "It gives up, with no move to make.";
