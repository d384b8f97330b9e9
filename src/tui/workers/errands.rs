//! Jobs that take no orders: they work something out, report and end.

use std::hash::{BuildHasher, RandomState};

use super::{Link, Report};
use crate::advice::logic::{self, Difficulty};
use crate::advice::{doctor, generate};
use crate::engine::{self, Count};
use crate::puzzle::{Kind, Puzzle, Solution};

/// Rising limits, so that a board with very many solutions says so long before the time is up.
const VERDICT_LIMITS: [Option<u64>; 3] = [Some(2), Some(1000), None];

/// How many solutions the board has, as far as is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub count: Count,
    pub difficulty: Option<Difficulty>,
    pub is_final: bool,
}

impl Verdict {
    pub const PENDING: Self = Self::so_far(Count { found: 0, exact: false });

    const fn so_far(count: Count) -> Self {
        Self { count, difficulty: None, is_final: false }
    }

    pub fn is_unsolvable(self) -> bool {
        self.count == Count::exactly(0)
    }
}

/// A puzzle to be generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Commission {
    pub kind: Kind,
    pub size: usize,
    pub difficulty: Difficulty,
}

pub fn verdict(puzzle: &Puzzle, link: &Link) {
    let budget = link.budget.within(link.quick_look);
    let mut count = Count::at_least(0);
    for limit in VERDICT_LIMITS {
        if !count.exact {
            count = better(count, engine::count(puzzle, limit, &budget));
            link.report(Report::Verdict(Verdict::so_far(count)));
        }
    }
    let is_unique = count == Count::exactly(1);
    let difficulty = is_unique.then(|| logic::rate(puzzle, &budget).ok().flatten()).flatten();
    link.report(Report::Verdict(Verdict { count, difficulty, is_final: true }));
}

pub fn possibilities(puzzle: &Puzzle, link: &Link) {
    if let Ok(values) = engine::possible_values(puzzle, &link.budget.within(link.quick_look)) {
        link.report(Report::Possibilities(values));
    }
}

pub fn generate(Commission { kind, size, difficulty }: Commission, link: &Link) {
    let seed = RandomState::new().hash_one(());
    let made = generate::generate(kind, size, difficulty, seed, &link.budget);
    link.report(Report::Generated(made.map_err(|error| error.to_string())));
}

/// `favourite` is a solution that the user would like to be the only one.
pub fn diagnose(puzzle: &Puzzle, answers: &[Puzzle; 2], favourite: Option<&Solution>, link: &Link) {
    let tell = |diagnosis: &doctor::Diagnosis| {
        let mut diagnosis = Box::new(diagnosis.clone());
        diagnosis.weigh_answers(answers);
        link.report(Report::Diagnosis(diagnosis));
    };
    if let Some(fix) = favourite
        .and_then(|solution| doctor::fix(puzzle, solution, doctor::Limits::TIME, &link.budget))
    {
        link.report(Report::Fix(Box::new(fix)));
    }
    tell(&doctor::diagnose(puzzle, &link.budget, tell));
}

pub fn judge(puzzle: &Puzzle, answers: &[Puzzle; 2], link: &Link) {
    let judge = |answer: &Puzzle| {
        answer.givens().next().map(|_| doctor::judge(puzzle, answer, &link.budget))
    };
    link.report(Report::Judgements(Box::new(answers.each_ref().map(judge))));
}

/// Whichever of two counts of the same thing says more.
pub fn better(a: Count, b: Count) -> Count {
    std::cmp::max_by_key(a, b, |count| (count.exact, count.found))
}
