//! `repair`: a queen in every row, and then moves to the least attacked square.

use super::rows::Rows;
use super::{NO_MOVE, Walker, start};
use crate::puzzle::{Placement, Puzzle, words};
use crate::random::Random;
use crate::search::definition::{Definition, Manner};
use crate::search::{Action, Tally, Workings};

pub const REPAIR: Definition = Definition {
    name: "repair",
    textbook: "min-conflicts",
    motto: ["moves attacked queens"; 2],
    summary: ["Fills every row, then moves attacked queens. Finds one solution."; 2],
    manner: Manner::Moving,
    mix: None,
    start: [
        None,
        Some(|puzzle, settings| {
            start(puzzle, settings, Repair { rows: Rows::new(puzzle), latest: (0, 0) })
        }),
    ],
};

/// It gives up after so many moves.
const MOST_MOVES: u64 = 1000;

#[derive(Clone, Debug)]
struct Repair {
    rows: Rows,
    /// The index of the row that changed last, and how many clashing pairs that added.
    latest: (usize, i32),
}

impl Repair {
    /// The least attacked squares of a row, besides the one that its queen is on.
    fn best(&self, index: usize, tally: &mut Tally) -> Vec<usize> {
        let others = self.rows.others(index);
        tally.probes += others.clone().count() as u64;
        let least = others.clone().map(|col| self.rows.attacks(index, col)).min();
        others.filter(|&col| Some(self.rows.attacks(index, col)) == least).collect()
    }

    /// Moves one of the `attacked` queens that has a square as good as its own. If none has, one
    /// moves anyway. That is also forced now and then, since equal moves can go round in a circle.
    fn mend(
        &mut self,
        attacked: Vec<usize>,
        random: &mut Random,
        tally: &mut Tally,
    ) -> Option<Action> {
        let (mut chosen, is_forced) =
            (None, (tally.moves + 1).is_multiple_of(6 * self.rows.size as u64));
        for index in random.shuffled(attacked) {
            let best = self.best(index, tally);
            let Some(&first) = best.first() else { continue };
            chosen = Some((index, best));
            if self.rows.change(index, first) <= 0 || is_forced {
                break;
            }
        }
        let (index, best) = chosen?;
        let col = random.choice(&best)?;
        self.latest = (index, self.rows.change(index, col));
        Some(self.rows.shift(index, col))
    }
}

impl Walker for Repair {
    fn act(&mut self, random: &mut Random, tally: &mut Tally) -> Option<Action> {
        let placed = self.rows.columns.len();
        if !self.rows.is_full() {
            self.latest = (placed, 0);
            return random.choice(&self.best(placed, tally)).map(|col| self.rows.place(col));
        }
        let is_attacked = |&index: &usize| self.rows.attacks(index, self.rows.columns[index]) > 0;
        let attacked: Vec<_> = (0..placed).filter(is_attacked).collect();
        tally.probes += placed as u64;
        if attacked.is_empty() {
            return Some(Action::Solution);
        }
        (tally.moves < MOST_MOVES).then(|| self.mend(attacked, random, tally))?
    }

    fn placements(&self) -> Vec<Placement> {
        self.rows.placements()
    }

    fn conflicts(&self) -> u32 {
        self.rows.conflicts
    }

    fn sentences(&self, _: &Puzzle, action: Action) -> [String; 2] {
        let (index, change) = self.latest;
        let col = self.rows.columns[index];
        let to = self.rows.cell(index, col);
        let attackers = words::counted(self.rows.attacks(index, col).into(), "attacker");
        let first = match action {
            Action::Move(_, from) if change > 0 => format!(
                "To get unstuck, the queen in {from} moves to {to}, the next best in its row: {attackers}."
            ),
            Action::Move(_, from) => format!(
                "The queen in {from} moves to {to}, the least attacked in its row: {attackers}."
            ),
            _ => format!("A queen goes in {to}, the least attacked in its row: {attackers}."),
        };
        [first, super::clashing(self.rows.conflicts) + " Each figure counts a square's attackers."]
    }

    fn workings(&self) -> Workings {
        self.rows.workings()
    }

    fn why_it_gave_up(&self, tally: Tally) -> String {
        match tally.moves {
            MOST_MOVES => format!("It gives up, after {} moves.", words::grouped(MOST_MOVES)),
            _ => NO_MOVE.into(),
        }
    }
}
