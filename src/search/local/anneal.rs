//! `anneal`: random moves, of which a worse one is taken by chance, and less often as it cools.

use std::sync::Arc;

use super::rows::Rows;
use super::swaps::Swaps;
use super::{NO_MOVE, Walker, at_random, clashing, start};
use crate::puzzle::{Cell, Placement, Puzzle, words};
use crate::random::Random;
use crate::search::definition::{Definition, Manner};
use crate::search::{Action, Tally, Workings};

pub const ANNEAL: Definition = Definition {
    name: "anneal",
    textbook: "simulated annealing",
    motto: ["worse moves, while hot"; 2],
    summary: [
        "Swaps values within a box, and risks worse swaps while it is hot.",
        "Tries random moves, and risks worse ones while it is hot.",
    ],
    manner: Manner::Moving,
    mix: None,
    start: [
        Some(|puzzle, settings| {
            let swaps = Swaps::new(puzzle);
            let movable = (0..swaps.count()).filter(|&it| !swaps.mates(it).1.is_empty()).collect();
            let most_tries = 10_000 * puzzle.size().pow(2);
            start(puzzle, settings, Anneal::new(Board::Sudoku(swaps), movable, most_tries, 3.0))
        }),
        Some(|puzzle, settings| {
            let rows = Rows::new(puzzle);
            let movable = (0..rows.count()).filter(|&it| rows.free(it).len() > 1).collect();
            let most_tries = 200 * puzzle.size().pow(2);
            start(puzzle, settings, Anneal::new(Board::Queens(rows), movable, most_tries, 10.0))
        }),
    ],
};

#[derive(Clone, Debug)]
enum Board {
    Sudoku(Swaps),
    Queens(Rows),
}

#[derive(Clone, Debug)]
struct Anneal {
    board: Board,
    /// The indexes of the cells or rows that can change.
    movable: Arc<[usize]>,
    tries: usize,
    most_tries: usize,
    /// The temperature falls from 1 to `1 / cooling`.
    cooling: f64,
    /// What the latest try did, or would have done, to the conflicts.
    change: i32,
}

impl Anneal {
    fn new(board: Board, movable: Arc<[usize]>, most_tries: usize, cooling: f64) -> Self {
        Self { board, movable, tries: 0, most_tries, cooling, change: 0 }
    }

    /// The temperature at the latest try. It falls fastest at first.
    fn temperature(&self) -> f64 {
        1.0 / (1.0 + (self.cooling - 1.0) * (self.tries as f64 / self.most_tries as f64).sqrt())
    }

    /// The probability of accepting the latest try, if it adds conflicts.
    fn chance(&self) -> f64 {
        (-f64::from(self.change) / self.temperature()).exp()
    }

    /// Makes a random move, and returns its index, the piece as placed, and where it came from.
    fn make_move(&mut self, random: &mut Random) -> Option<(usize, Placement, Cell)> {
        let index = random.choice(&self.movable)?;
        match &mut self.board {
            Board::Sudoku(swaps) => {
                let (from, mates) = swaps.mates(index);
                let to = random.choice(mates)?;
                swaps.swap(from, to);
                Some((index, Placement::new(to, swaps.value(to)), from))
            }
            Board::Queens(rows) => {
                let from = rows.cell(index, rows.columns[index]);
                let col = rows.others(index).nth(random.below(rows.free(index).len() - 1))?;
                Some((index, rows.shift(index, col).placement()?, from))
            }
        }
    }
}

impl Walker for Anneal {
    fn act(&mut self, random: &mut Random, tally: &mut Tally) -> Option<Action> {
        let before = self.conflicts();
        match &mut self.board {
            Board::Sudoku(swaps) if !swaps.is_full() => return swaps.place_at_random(random),
            Board::Queens(rows) if !rows.is_full() => return rows.place_at_random(random),
            _ if before == 0 => return Some(Action::Solution),
            _ if self.tries == self.most_tries => return None,
            _ => {}
        }
        let (index, to, from) = self.make_move(random)?;
        (self.tries, self.change) = (self.tries + 1, self.conflicts() as i32 - before as i32);
        tally.probes += 2;
        if self.change <= 0 || random.fraction() < self.chance() {
            return Some(Action::Move(to, from));
        }
        match &mut self.board {
            Board::Sudoku(swaps) => swaps.swap(from, to.cell),
            Board::Queens(rows) => _ = rows.shift(index, from.col()),
        }
        Some(Action::Reject(to, from))
    }

    fn placements(&self) -> Vec<Placement> {
        match &self.board {
            Board::Sudoku(swaps) => swaps.placements(),
            Board::Queens(rows) => rows.placements(),
        }
    }

    fn conflicts(&self) -> u32 {
        match &self.board {
            Board::Sudoku(swaps) => swaps.conflicts,
            Board::Queens(rows) => rows.conflicts,
        }
    }

    fn sentences(&self, puzzle: &Puzzle, action: Action) -> [String; 2] {
        let (Action::Move(to, from) | Action::Reject(to, from)) = action else {
            return [at_random(puzzle, action), clashing(self.conflicts())];
        };
        let deed = match self.board {
            Board::Sudoku(_) => format!("Swapping {from} and {}", to.cell),
            Board::Queens(_) => format!("Moving the queen from {from} to {}", to.cell),
        };
        let odds = match 100.0 * self.chance() {
            ..1.0 => "under 1%".into(),
            percent => format!("{percent:.0}%"),
        };
        let chance = format!("At temperature {:.2}, its chance was {odds}. ", self.temperature());
        let (outcome, chance) = match (self.change, action) {
            (..0, _) => (format!("is better by {}, so it is done", -self.change), String::new()),
            (0, _) => ("is no worse, so it is done".into(), String::new()),
            (_, Action::Move(..)) => {
                (format!("is worse by {}, and is done anyway", self.change), chance)
            }
            _ => (format!("would be worse by {}, and is refused", self.change), chance),
        };
        [format!("{deed} {outcome}."), chance + &clashing(self.conflicts())]
    }

    fn workings(&self) -> Workings {
        Workings { temperature: Some(self.temperature()), ..Workings::default() }
    }

    fn why_it_gave_up(&self, _: Tally) -> String {
        match self.tries == self.most_tries {
            true => format!(
                "It has cooled, and gives up after {} tries.",
                words::grouped(self.tries as u64)
            ),
            false => NO_MOVE.into(),
        }
    }
}
