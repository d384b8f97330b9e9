//! Hints for Star Battle. With several queens to a unit, the other techniques do not hold.

use super::{Deduction, Focus, Hint, Technique};
use crate::budget::{Budget, Stopped};
use crate::engine;
use crate::puzzle::{Cell, Mark, Placement, Puzzle, Queens, UnitId, ValueSet};

/// A solvable board, with what is ruled out as blocks.
#[derive(Clone, Debug)]
pub struct Stars {
    board: Queens,
    /// By square, whether some solution has a queen there. It is found when it is needed.
    possible: Option<Vec<ValueSet>>,
}

/// Whether so many queens can stand on `squares`, which are in reading order, without touching.
fn can_hold(squares: &[Cell], count: usize, effort: &mut u32) -> bool {
    let Some((first, rest)) = squares.split_first().filter(|_| count > 0 && squares.len() >= count)
    else {
        return count == 0;
    };
    // Past its allowance it says yes, which only loses a hint.
    *effort = effort.saturating_sub(1);
    let apart: Vec<_> = rest
        .iter()
        .copied()
        .filter(|it| it.row().abs_diff(first.row()).max(it.col().abs_diff(first.col())) > 1)
        .collect();
    *effort == 0 || can_hold(&apart, count - 1, effort) || can_hold(rest, count, effort)
}

impl Stars {
    pub fn new(board: &Queens) -> Self {
        Self { board: board.clone(), possible: None }
    }

    pub fn share_done(&self) -> f64 {
        let puzzle = Puzzle::from(self.board.clone());
        puzzle.givens().count() as f64 / puzzle.full_count() as f64
    }

    pub fn step(&mut self, budget: &Budget) -> Result<Hint, Stopped> {
        let puzzle = Puzzle::from(self.board.clone());
        if puzzle.givens().count() == puzzle.full_count() {
            return Ok(Hint::Solved);
        }
        let deduction = match by_counting(&puzzle, budget)? {
            Some(deduction) => deduction,
            None => {
                let possible = match &mut self.possible {
                    Some(possible) => possible,
                    unknown => unknown.insert(engine::possible_values(&puzzle, budget)?),
                };
                let mut open =
                    puzzle.cells().zip(puzzle.candidates()).filter(|it| !it.1.is_empty());
                let Some((cell, _)) =
                    open.find(|it| possible[it.0.index(puzzle.size())].is_empty())
                else {
                    return Ok(Hint::Several);
                };
                let why =
                    format!("No technique applies: only a search rules out a queen in {cell}.");
                Deduction::removing(
                    Technique::Search,
                    vec![Placement::queen(cell)],
                    Focus::around(puzzle.rules(), cell),
                    Vec::new(),
                    why,
                )
            }
        };
        deduction.place.iter().for_each(|it| self.board.set_mark(it.cell, Mark::Queen));
        deduction.remove.iter().for_each(|it| self.board.set_mark(it.cell, Mark::Blocked));
        Ok(Hint::Step(deduction))
    }
}

/// A square that a unit cannot do without, or one that would leave a unit too little room.
fn by_counting(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Deduction>, Stopped> {
    let (rules, size, candidates) = (puzzle.rules(), puzzle.size(), puzzle.candidates());
    let free = |unit: UnitId| {
        rules
            .cells(unit)
            .iter()
            .copied()
            .filter(|cell| !candidates[cell.index(size)].is_empty())
            .collect::<Vec<_>>()
    };
    let lacking = |unit: UnitId| rules.quota() - puzzle.count_in(rules.cells(unit));
    let mut units: Vec<_> = rules.units().filter(|&unit| lacking(unit) > 0).collect();
    units.sort_by_cached_key(|&unit| free(unit).len());
    let queens = |count: usize| {
        if count == 1 { "its last queen".into() } else { format!("{count} more queens") }
    };
    for &unit in &units {
        let (squares, count) = (free(unit), lacking(unit));
        let without =
            |cell: &Cell| squares.iter().copied().filter(|it| it != cell).collect::<Vec<_>>();
        if let Some(&cell) = squares.iter().find(|cell| !can_hold(&without(cell), count, &mut 500))
        {
            let why =
                format!("Without {cell}, {} has no room for {}.", rules.unit(unit), queens(count));
            return Ok(Some(Deduction::placing(
                Technique::LastSquare,
                Placement::queen(cell),
                Focus::on(rules, &[unit]),
                why,
            )));
        }
    }
    for &unit in &units {
        budget.check()?;
        let (squares, count) = (free(unit), lacking(unit));
        let crowds = |cell: &Cell| {
            let fills = |other: Cell| {
                rules.units_of(*cell).any(|it| {
                    lacking(it) == 1 && it != unit && rules.units_of(other).any(|own| own == it)
                })
            };
            let left: Vec<_> = squares
                .iter()
                .copied()
                .filter(|&it| it != *cell && !rules.are_peers(it, *cell) && !fills(it))
                .collect();
            left.len() < squares.len()
                && !can_hold(&left, count - usize::from(squares.contains(cell)), &mut 500)
        };
        let open = puzzle.cells().filter(|cell| !candidates[cell.index(size)].is_empty());
        let remove: Vec<_> = open.filter(crowds).map(Placement::queen).collect();
        if !remove.is_empty() {
            let places = crate::puzzle::words::one_of(remove.iter().map(|it| it.cell));
            let why = format!(
                "A queen on {places} would leave {} no room for {}.",
                rules.unit(unit),
                queens(count)
            );
            let pattern = squares
                .into_iter()
                .map(Placement::queen)
                .filter(|it| !remove.contains(it))
                .collect();
            return Ok(Some(Deduction::removing(
                Technique::Crowding,
                remove,
                Focus::on(rules, &[unit]),
                pattern,
                why,
            )));
        }
    }
    Ok(None)
}
