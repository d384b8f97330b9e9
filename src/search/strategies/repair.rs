//! `repair`: a queen in every row, and then moves to the least attacked square.

use std::sync::Arc;

use super::{Definition, Manner};
use crate::puzzle::{Cell, Placement, Puzzle, Unit};
use crate::random::Random;
use crate::search::stepper::{Counters, Stepper};
use crate::search::{Action, Call, Ending, Focus, Reason, Settings, Standing, Step, Workings};

pub const REPAIR: Definition = Definition {
    name: "repair",
    textbook: "min-conflicts",
    motto: ["moves attacked queens"; 2],
    summary: ["Fills every row, then moves attacked queens. Finds one solution."; 2],
    manner: Manner::Repairing,
    start: [None, Some(start)],
};

/// It gives up after so many moves.
pub const MOST_MOVES: u64 = 1000;

#[derive(Clone, Debug)]
struct Repair {
    size: usize,
    /// Each row without a fixed queen, with the columns that are not blocked.
    open: Arc<[(usize, Vec<usize>)]>,
    /// The column of each queen that it has placed, in the order of `open`.
    columns: Vec<usize>,
    /// How many queens stand on each column, each rising diagonal and each falling one.
    lines: Vec<u8>,
    random: Random,
    has_ended: bool,
    counters: Counters,
}

fn start(puzzle: &Puzzle, settings: Settings) -> Box<dyn Stepper> {
    let size = puzzle.size();
    let rows = (0..size).filter(|&row| puzzle.givens().all(|queen| queen.cell.row() != row));
    let free = |row| (0..size).filter(|&col| !puzzle.is_blocked(Cell::new(row, col))).collect();
    let open: Arc<[_]> = rows.map(|row| (row, free(row))).collect();
    let mut repair = Repair {
        counters: Counters {
            heat: vec![0; size * size],
            profile: vec![0; open.len()],
            ..Counters::default()
        },
        size,
        open,
        columns: Vec::new(),
        lines: vec![0; 5 * size],
        random: Random::new(settings.seed),
        has_ended: puzzle.first_clash().is_some(),
    };
    puzzle.givens().for_each(|queen| repair.add(queen.cell.row(), queen.cell.col(), 1));
    Box::new(repair)
}

impl Repair {
    fn lines_of(&self, row: usize, col: usize) -> [usize; 3] {
        [col, self.size + row + col, 4 * self.size + row - col]
    }

    fn add(&mut self, row: usize, col: usize, queens: i8) {
        for line in self.lines_of(row, col) {
            self.lines[line] = self.lines[line].wrapping_add_signed(queens);
        }
    }

    /// The queens of other rows that attack a square of the open row at `index`.
    fn attacks(&self, index: usize, col: usize) -> u8 {
        let own = if self.columns.get(index) == Some(&col) { 3 } else { 0 };
        self.lines_of(self.open[index].0, col).iter().map(|&line| self.lines[line]).sum::<u8>()
            - own
    }

    /// The least attacked squares of a row, besides the one that its queen is on.
    fn best(&mut self, index: usize) -> Vec<usize> {
        let mut others = self.open[index].1.clone();
        others.retain(|col| self.columns.get(index) != Some(col));
        self.counters.tally.probes += others.len() as u64;
        let least = others.iter().map(|&col| self.attacks(index, col)).min();
        others.retain(|&col| Some(self.attacks(index, col)) == least);
        others
    }

    fn queen(&self, index: usize) -> Placement {
        Placement::queen(Cell::new(self.open[index].0, self.columns[index]))
    }

    fn place(&mut self) -> Option<(Action, Reason)> {
        let (index, best) = (self.columns.len(), self.best(self.columns.len()));
        let col = *best.get(self.random.below(best.len()))?;
        self.columns.push(col);
        self.add(self.open[index].0, col, 1);
        self.counters.tally.placements += 1;
        self.counters.profile[index] += 1;
        Some((
            Action::Place(self.queen(index)),
            Reason::Attacked { now: self.attacks(index, col), before: None },
        ))
    }

    /// Moves one of the `attacked` queens that has a square as good as its own. If none has, any
    /// moves. So does any now and then, since moves that are no worse can go round in a circle.
    fn mend(&mut self, attacked: Vec<usize>) -> Option<(Action, Reason)> {
        let (mut chosen, is_forced) =
            (None, (self.counters.tally.moves + 1).is_multiple_of(6 * self.size as u64));
        for index in self.random.shuffled(attacked) {
            let best = self.best(index);
            let Some(&first) = best.first() else { continue };
            let is_as_good = self.attacks(index, first) <= self.attacks(index, self.columns[index]);
            chosen = Some((index, best));
            if is_as_good || is_forced {
                break;
            }
        }
        let (index, best) = chosen?;
        let (from, col) = (self.queen(index).cell, best[self.random.below(best.len())]);
        let before = Some(self.attacks(index, from.col()));
        self.add(from.row(), from.col(), -1);
        self.add(from.row(), col, 1);
        self.columns[index] = col;
        self.counters.tally.moves += 1;
        self.counters.heat[from.index(self.size)] += 1;
        Some((
            Action::Move(self.queen(index), from),
            Reason::Attacked { now: self.attacks(index, col), before },
        ))
    }

    fn act(&mut self) -> Option<(Action, Reason)> {
        if self.columns.len() < self.open.len() {
            return self.place();
        }
        let is_attacked = |&index: &usize| self.attacks(index, self.columns[index]) > 0;
        let attacked: Vec<_> = (0..self.columns.len()).filter(is_attacked).collect();
        self.counters.tally.probes += self.columns.len() as u64;
        if attacked.is_empty() {
            self.counters.tally.solutions += 1;
            self.counters.solved_at = Some(self.counters.tally.steps + 1);
            return Some((Action::Solution, Reason::Solved));
        }
        (self.counters.tally.moves < MOST_MOVES).then(|| self.mend(attacked))?
    }
}

impl Stepper for Repair {
    fn step(&mut self) -> Option<Step> {
        let probes = self.counters.tally.probes;
        let acted = (!self.has_ended).then(|| self.act()).flatten();
        self.has_ended = acted.is_none_or(|acted| acted.0 == Action::Solution);
        let tally = &mut self.counters.tally;
        let Some((action, reason)) = acted else {
            tally.probes = probes;
            return None;
        };
        tally.steps += 1;
        Some(Step { number: tally.steps, action, reason, probes: tally.probes - probes })
    }

    fn counters(&self) -> &Counters {
        &self.counters
    }

    fn placements(&self) -> Vec<Placement> {
        (0..self.columns.len()).map(|index| self.queen(index)).collect()
    }

    /// It never goes back, so each row is a call with a single option.
    fn calls(&self) -> Vec<Call> {
        let call = |queen: Placement| Call {
            focus: Focus::Unit(Unit::Row(queen.cell.row()), 1),
            options: vec![(queen, Standing::Current)],
        };
        self.placements().into_iter().map(call).collect()
    }

    fn workings(&self) -> Workings {
        let mut attacks = vec![0; self.size * self.size];
        for (index, (row, columns)) in self.open.iter().enumerate() {
            columns
                .iter()
                .for_each(|&col| attacks[row * self.size + col] = self.attacks(index, col));
        }
        Workings { attacks, ..Workings::default() }
    }

    fn ending(&self) -> Option<Ending> {
        let headline = match self.counters.tally.moves {
            MOST_MOVES => {
                format!("It gives up, after {} moves.", crate::puzzle::words::grouped(MOST_MOVES))
            }
            _ => "It gives up, with no move to make.".into(),
        };
        let remark = "That proves nothing: another strategy may find a solution.";
        Some(Ending { headline: Some(headline), remark })
    }

    fn footprint(&self) -> usize {
        size_of::<Self>() + 9 * self.size.pow(2)
    }

    fn boxed_clone(&self) -> Box<dyn Stepper> {
        Box::new(self.clone())
    }
}
