//! What `check` finds out.

use std::time::Instant;

use crate::advice::coach::{self, Guidance, Mistakes};
use crate::advice::doctor::{
    self, Comparison, Diagnosis, Finding, Fix, Judgement, Limits, Standing,
};
use crate::cli::common::Task;
use crate::puzzle::{Progress, Puzzle};

/// All that there is to say of one puzzle.
pub struct Report {
    pub diagnosis: Diagnosis,
    pub answers: Vec<Answer>,
    /// The position of a game that the input holds, and what is wrong with its entries.
    pub game: Option<(Puzzle, Mistakes)>,
    pub is_split_unsure: bool,
}

pub struct Answer {
    pub judgement: Judgement,
    /// If it is one solution of several, the clues that single it out.
    pub fix: Option<Fix>,
}

impl Report {
    pub fn new(puzzle: &Puzzle, answers: &[Puzzle], limits: Limits, task: &Task) -> Self {
        let (started, progress) = (Instant::now(), task.progress());
        let mut diagnosis = doctor::diagnose_within(puzzle, limits, task.budget(), |_| {
            progress(started.elapsed().div_duration_f64(limits.time).min(1.0));
        });
        diagnosis.weigh_answers(answers);
        let judge = |answer| {
            let budget = task.budget().within(limits.time);
            let judgement = doctor::judge_within(puzzle, answer, limits.time, &budget);
            let fix = match (&judgement.standing, &diagnosis.finding) {
                (Standing::Solved(it), Finding::Several(_)) => {
                    doctor::fix(puzzle, it, limits.time, &budget)
                }
                _ => None,
            };
            Answer { judgement, fix }
        };
        let review =
            |game: &Progress| match coach::check(puzzle, game, &task.budget().within(limits.time))
                .ok()?
            {
                Guidance::Mistakes(mistakes) => Some((game.position(puzzle), mistakes)),
                Guidance::AllRight => Some((game.position(puzzle), Mistakes::default())),
                _ => None,
            };
        let (game, is_split_unsure) = (task.game.as_deref().and_then(review), task.is_split_unsure);
        Self { answers: answers.iter().map(judge).collect(), diagnosis, game, is_split_unsure }
    }

    pub fn comparison(&self) -> Option<Comparison> {
        let [first, second] = self.answers.as_slice() else { return None };
        Some(doctor::compare(&first.judgement, &second.judgement))
    }

    pub fn passes(&self) -> bool {
        if self.answers.is_empty() {
            let is_sound = self.game.as_ref().is_none_or(|it| it.1.cells().is_empty());
            return is_sound && matches!(self.diagnosis.finding, Finding::Unique(_));
        }
        self.answers.iter().all(|answer| answer.judgement.valid() == Some(true))
    }
}
