//! The part of an unsolvable puzzle that is to blame.

use super::edit::{Clue, clue_cells, with_clues};
use super::effort::Clock;
use super::fewest::minimal;
use super::{Cause, Conflict};
use crate::advice::without;
use crate::engine;
use crate::model::{Model, State};
use crate::puzzle::{Cell, Clash, Puzzle, Queens, Region, Violation};

/// A conflict that takes no search to see.
pub fn evident(puzzle: &Puzzle, clashes: &[Clash]) -> Option<Conflict> {
    let (cause, cells) = match clashes.first() {
        Some(clash) => (Cause::Clash, clash.cells.into()),
        None => match hopeless_rule(puzzle) {
            Some(Violation { cells, why }) => (Cause::Broken(why), cells),
            None => (Cause::RegionCount(puzzle.wrong_region_count()?), Vec::new()),
        },
    };
    Some(Conflict { cause, cells, narrowest: true })
}

/// A rule of a variant that the clues break, or that no values could keep.
pub fn hopeless_rule(puzzle: &Puzzle) -> Option<Violation> {
    let relations = puzzle.rules().relations();
    let unfillable = || {
        let model = (!relations.is_empty()).then(|| Model::of(puzzle))?;
        let empty = State::new(vec![model.layout.options(); model.layout.variables()]);
        let place =
            model.by_relation().iter().position(|own| model.fixpoint_of(own, &empty).is_none())?;
        let rule = &relations[place].rule;
        Some(Violation {
            cells: rule.cells.clone(),
            why: format!("no values can fill {rule} so that {}", rule.meaning()),
        })
    };
    unfillable().or_else(|| puzzle.breaches().into_iter().next())
}

/// A conflict from which nothing can be dropped, or `None` if time runs out before its kind is
/// known. `culprits` are clues that every conflict is known to have.
pub fn hidden(puzzle: &Puzzle, culprits: &[Cell], clock: &Clock) -> Option<Conflict> {
    let bare = without(puzzle, &clue_cells(puzzle));
    if let Puzzle::Queens(board) = &bare
        && culprits.is_empty()
        && !engine::is_solvable(&bare, clock.budget()).ok()?
    {
        return Some(among_regions(board, clock));
    }
    if !puzzle.constraints().is_empty()
        && culprits.is_empty()
        && engine::is_solvable(&bare, clock.share(4).budget()) == Ok(false)
    {
        return Some(among_rules(&bare, clock));
    }
    Some(among_clues(puzzle, &bare, culprits, clock))
}

fn among_clues(puzzle: &Puzzle, bare: &Puzzle, culprits: &[Cell], clock: &Clock) -> Conflict {
    let mut suspects = clue_cells(puzzle);
    suspects.retain(|cell| !culprits.contains(cell));
    // Dropping first the clues that have least to do with the culprits tends to leave few.
    let ties = |a: Cell, b: Cell| {
        usize::from(Clue::at(puzzle, a) == Clue::at(puzzle, b))
            + usize::from(puzzle.rules().are_peers(a, b))
    };
    suspects.sort_by_cached_key(|&a| culprits.iter().map(|&b| ties(a, b)).sum::<usize>());
    let certain = with_clues(bare, puzzle, culprits);
    let kept = minimal(suspects, clock, |cells, budget| {
        Ok(!engine::is_solvable(&with_clues(&certain, puzzle, cells), budget)?)
    });
    let mut cells = [culprits, &kept.items].concat();
    cells.sort();
    Conflict { cause: Cause::Clues, cells, narrowest: kept.proven }
}

fn among_rules(bare: &Puzzle, clock: &Clock) -> Conflict {
    let all = bare.constraints();
    // The rules of the whole grid come first in the list, and are never dropped.
    let whole = all.iter().filter(|it| it.cells.is_empty()).count();
    let with = |kept: &[usize]| {
        bare.with_constraints(
            (0..whole).chain(kept.iter().copied()).map(|at| all[at].clone()).collect(),
        )
    };
    let mut kept = minimal((whole..all.len()).collect(), clock, |kept, budget| {
        Ok(!engine::is_solvable(&with(kept), budget)?)
    });
    kept.items.sort_unstable();
    let mut cells: Vec<_> = kept.items.iter().flat_map(|&at| all[at].cells.clone()).collect();
    cells.sort_unstable();
    cells.dedup();
    Conflict {
        cause: Cause::Rules((0..whole).chain(kept.items).collect()),
        cells,
        narrowest: kept.proven && whole == 0,
    }
}

fn among_regions(board: &Queens, clock: &Clock) -> Conflict {
    let squares = |regions: &[Region]| -> Vec<_> {
        let inside = |&cell: &Cell| board.region(cell).is_some_and(|r| regions.contains(&r));
        Cell::all(board.size()).filter(inside).collect()
    };
    // Small regions bind the most, so the large ones are dropped first.
    let mut regions = board.regions();
    regions.sort_by_cached_key(|&region| std::cmp::Reverse(squares(&[region]).len()));
    let mut kept = minimal(regions, clock, |regions, budget| {
        Ok(!engine::is_solvable(&with_only(board, regions), budget)?)
    });
    kept.items.sort();
    let cells = squares(&kept.items);
    let cause = if cells.is_empty() { Cause::Size } else { Cause::Regions(kept.items) };
    Conflict { cause, cells, narrowest: kept.proven }
}

/// The board with its other regions rubbed out, and the rules for regions still in force.
pub fn with_only(board: &Queens, regions: &[Region]) -> Puzzle {
    let mut less = board.clone();
    for cell in Cell::all(board.size()) {
        // The rules for regions need one region. A whole row serves, as it adds no constraint.
        let harmless = Region::nth(0).filter(|_| regions.is_empty() && cell.row() == 0);
        less.set_region(cell, board.region(cell).filter(|r| regions.contains(r)).or(harmless));
    }
    less.into()
}
