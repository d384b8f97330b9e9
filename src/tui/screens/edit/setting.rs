//! The setter's aids, each off until it is asked for.

use crate::advice::doctor::redundant_clues;
use crate::advice::generate::finish;
use crate::budget::Stopped;
use crate::engine::{self, Count};
use crate::puzzle::{Cell, Kind, Mark, Puzzle, Symmetry, ValueSet};
use crate::tui::caret::Caret;
use crate::tui::dialog::{Dialog, Done};
use crate::tui::screens::prelude::*;

/// What the solutions say of a puzzle.
#[derive(Clone)]
pub struct Analysis {
    /// By cell, the values that some solution has.
    pub possible: Vec<ValueSet>,
    /// The clues of which any one can go without letting in another solution, once that is known.
    pub spare: Option<Vec<Cell>>,
}

#[derive(Default)]
pub struct SetterAids {
    pub symmetry: Symmetry,
    pub shows_analysis: bool,
    pub analysis: Option<Analysis>,
    /// `None` until it is started for this puzzle.
    job: Option<Job<Analysis>>,
}

impl SetterAids {
    pub fn forget(&mut self) {
        (self.analysis, self.job) = (None, None);
    }

    pub fn update(&mut self, document: &Document) {
        if !self.shows_analysis {
            return self.forget();
        }
        let job = self.job.get_or_insert_with(|| {
            let puzzle = document.puzzle().clone();
            document.workers.start(move |worker| _ = analyse(&puzzle, worker))
        });
        self.analysis = job.latest().or(self.analysis.take());
    }

    pub fn next_symmetry(&mut self, shared: &mut Shared) {
        let later = Symmetry::OFFERED.into_iter().skip_while(|&it| it != self.symmetry).nth(1);
        self.symmetry = later.unwrap_or_default();
        shared.say(match self.symmetry {
            Symmetry::None => "The cursor is no longer mirrored.".into(),
            symmetry => format!(
                "Symmetry: {}. A clue calls for its opposite, and goes with it. m tries another.",
                symmetry.name()
            ),
        });
    }

    /// After `before` was edited into `after`: takes out the opposite of a clue that went, and moves to
    /// the opposite of one that came. A block needs no value, so its opposite is simply put in.
    pub fn mirror(&self, before: &Puzzle, after: &mut Puzzle, caret: &mut Caret) {
        let changed = before.cells().find(|&cell| before.is_open(cell) != after.is_open(cell));
        let Some(cell) = changed.filter(|_| self.symmetry != Symmetry::None) else { return };
        let opposite = self.symmetry.opposite(cell, before.size());
        let (has_gone, is_wanting) = (after.is_open(cell), after.is_open(opposite));
        match after {
            Puzzle::Sudoku(grid) if has_gone => grid.set(opposite, None),
            Puzzle::Sudoku(_) if is_wanting => *caret = opposite.into(),
            // With the pair complete, typing goes on from its first cell.
            Puzzle::Sudoku(grid) if opposite < cell => {
                *caret = Cell::at(opposite.index(grid.size()) + 1, grid.size()).into()
            }
            Puzzle::Queens(board)
                if board.mark(cell) == Mark::Blocked && is_wanting
                    || before.is_blocked(cell) && before.is_blocked(opposite) =>
            {
                board.set_mark(opposite, board.mark(cell))
            }
            _ => {}
        }
    }

    /// Keeps the symmetry that was chosen, or else the one that the clues have.
    pub fn finish(&self, shared: &mut Shared) {
        let Document { board, verdict, workers, .. } = &shared.document;
        let symmetry = match (self.symmetry, Symmetry::closest(&board.puzzle)) {
            _ if board.puzzle.kind() == Kind::Queens => Symmetry::None,
            (Symmetry::None, (own, 0)) => own,
            (chosen, _) => chosen,
        };
        if verdict.count == Count::ONE && symmetry.gaps(&board.puzzle).next().is_none() {
            return shared.say("It has one solution already.");
        }
        let (puzzle, seed) = (board.puzzle.clone(), crate::random::fresh_seed());
        let job = workers.compute(move |budget| {
            let why = "No way was found to finish it. If it has no solution, d says why.";
            let finished = finish(&puzzle, symmetry, seed, budget).ok()?;
            Some(finished.map_or(Done::Failed(why.into()), Done::Finished))
        });
        shared.dialog = Some(Dialog::Waiting("Finishing the puzzle…".into(), job));
    }
}

fn analyse(puzzle: &Puzzle, worker: &Worker<Analysis>) -> Result<(), Stopped> {
    let possible = engine::possible_values(puzzle, &worker.budget)?;
    worker.report(Analysis { possible: possible.clone(), spare: None });
    let is_solvable = possible.iter().any(|values| !values.is_empty());
    let spare = if is_solvable { redundant_clues(puzzle, &worker.budget)? } else { Vec::new() };
    worker.report(Analysis { possible, spare: Some(spare) });
    Ok(())
}
