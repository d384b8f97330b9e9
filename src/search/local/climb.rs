//! `climb`: a random queen in each row, and then the best of all single moves.

use super::rows::Rows;
use super::{NO_MOVE, Walker, at_random, clashing, start};
use crate::puzzle::{Placement, Puzzle, words};
use crate::random::Random;
use crate::search::definition::{Definition, Manner};
use crate::search::{Action, Tally, Workings};

pub const CLIMB: Definition = Definition {
    name: "climb",
    textbook: "hill climbing",
    motto: ["always the best move"; 2],
    summary: ["From random queens, makes the best move until none is better."; 2],
    manner: Manner::Moving,
    mix: None,
    start: [
        None,
        Some(|puzzle, settings| {
            let climb = Climb {
                rows: Rows::new(puzzle),
                most_sideways: settings.sideways,
                sideways: 0,
                change: 0,
            };
            start(puzzle, settings, climb)
        }),
    ],
};

#[derive(Clone, Debug)]
struct Climb {
    rows: Rows,
    /// How many equal moves it may make in a row, and has made.
    most_sideways: u32,
    sideways: u32,
    /// What the latest move did to the conflicts.
    change: i32,
}

impl Climb {
    fn moves(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        (0..self.rows.count())
            .flat_map(|index| self.rows.others(index).map(move |col| (index, col)))
    }

    /// The least change that a move makes, and the moves that make it.
    fn best(&self) -> Option<(i32, Vec<(usize, usize)>)> {
        let least = self.moves().map(|(index, col)| self.rows.change(index, col)).min()?;
        Some((
            least,
            self.moves().filter(|&(index, col)| self.rows.change(index, col) == least).collect(),
        ))
    }

    /// Those of the best moves that it may make.
    fn allowed(&self) -> Vec<(usize, usize)> {
        let is_on_the_way = self.rows.is_full() && self.rows.conflicts > 0;
        let best = is_on_the_way.then(|| self.best()).flatten();
        best.filter(|best| best.0 < i32::from(self.sideways < self.most_sideways))
            .map_or(Vec::new(), |best| best.1)
    }
}

impl Walker for Climb {
    fn act(&mut self, random: &mut Random, tally: &mut Tally) -> Option<Action> {
        if !self.rows.is_full() {
            return self.rows.place_at_random(random);
        } else if self.rows.conflicts == 0 {
            return Some(Action::Solution);
        }
        tally.probes += self.moves().count() as u64;
        let (index, col) = random.choice(&self.allowed())?;
        self.change = self.rows.change(index, col);
        self.sideways = if self.change == 0 { self.sideways + 1 } else { 0 };
        Some(self.rows.shift(index, col))
    }

    fn placements(&self) -> Vec<Placement> {
        self.rows.placements()
    }

    fn conflicts(&self) -> u32 {
        self.rows.conflicts
    }

    fn sentences(&self, puzzle: &Puzzle, action: Action) -> [String; 2] {
        let now = self.rows.conflicts;
        let first = match action {
            Action::Move(to, from) if self.change == 0 => format!(
                "No move is better, so the queen in {from} goes sideways to {}: {} of {} in a row.",
                to.cell, self.sideways, self.most_sideways
            ),
            Action::Move(to, from) => format!(
                "The queen in {from} moves to {}, the best of all moves: {} fewer.",
                to.cell,
                words::counted(self.change.unsigned_abs() as usize, "clashing pair")
            ),
            _ => at_random(puzzle, action),
        };
        let marked = if self.allowed().is_empty() { "" } else { " The best moves are marked." };
        [first, format!("{} Each figure counts a square's attackers.{marked}", clashing(now))]
    }

    fn workings(&self) -> Workings {
        let evidence =
            self.allowed().into_iter().map(|(index, col)| self.rows.cell(index, col)).collect();
        Workings { evidence, ..self.rows.workings() }
    }

    fn why_it_gave_up(&self, _: Tally) -> String {
        let left = clashing(self.rows.conflicts);
        match self.rows.is_full().then(|| self.best()).flatten() {
            Some((0, _)) if self.most_sideways > 0 => format!(
                "A plateau: {} led to no better move. {left}",
                words::counted(self.sideways as usize, "sideways move")
            ),
            Some(_) => format!(
                "A local minimum: no queen has a square with fewer attackers than her own. {left}"
            ),
            None => NO_MOVE.into(),
        }
    }
}
