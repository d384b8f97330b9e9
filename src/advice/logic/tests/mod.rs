//! Hints and ratings, held to the engine's solutions.

mod library;
mod patterns;

use proptest::prelude::*;

use super::*;
use crate::advice::logic::pencil_marks::PencilMarks;
use crate::budget::{Budget, Stopped};
use crate::engine;
use crate::puzzle::testing::*;
use crate::puzzle::{Cell, Placement, Puzzle};

/// Set by Arto Inkala to defeat every technique.
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// `r4c7=5`, or `r4c7` for a queen.
fn placement(name: &str) -> Placement {
    let digit = |at: usize| name.as_bytes().get(at).map_or(1, |digit| digit - b'0');
    Placement::new(Cell::new(usize::from(digit(1)) - 1, usize::from(digit(3)) - 1), digit(5))
}

fn placements(names: &str) -> Vec<Placement> {
    names.split_whitespace().map(placement).collect()
}

/// Every step, and how they ended.
fn all_hints(puzzle: &Puzzle) -> (Vec<Deduction>, Hint) {
    let budget = &Budget::unlimited();
    let mut tutor = Tutor::new(puzzle, &[], budget).unwrap();
    let mut steps = Vec::new();
    loop {
        match tutor.step(budget).unwrap() {
            Hint::Step(deduction) => steps.push(deduction),
            end => return (steps, end),
        }
    }
}

fn solutions_with(puzzle: &Puzzle, more: &[Placement]) -> u64 {
    engine::count(&puzzle.with(more.iter().copied()), None, &Budget::unlimited()).found
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_step_holds_in_every_solution(
        puzzle in prop_oneof![15 => any_small_puzzle(), 1 => any_stars()],
    ) {
        let total = solutions_with(&puzzle, &[]);
        let (steps, end) = all_hints(&puzzle);
        for step in &steps {
            prop_assert!(step.place.is_empty() != step.remove.is_empty());
            prop_assert!(!step.area.is_empty() && !step.pattern.is_empty());
            prop_assert_eq!(solutions_with(&puzzle, &step.place), total);
            prop_assert!(step.remove.iter().all(|&gone| solutions_with(&puzzle, &[gone]) == 0));
        }
        prop_assert_eq!(&end, &[Hint::NoSolution, Hint::Solved, Hint::Several][total.min(2) as usize]);
        let budget = &Budget::unlimited();
        let assessed = assess(&puzzle, budget).unwrap().map(|it| it.difficulty);
        prop_assert_eq!(assessed.is_some(), total == 1);
        prop_assert_eq!(rate(&puzzle, budget), Ok(assessed));
    }
}

#[test]
fn hints_fill_just_the_cells_that_all_three_answers_share() {
    let (steps, end) = all_hints(&sudoku(THREE_ANSWERS));
    assert_eq!(end, Hint::Several);
    assert_eq!(steps.iter().flat_map(|step| &step.place).count(), 53 - 13);
}

#[test]
fn a_puzzle_without_a_solution_gets_no_steps() {
    for line in [HIDDEN_DEAD_END, &format!("11{}", ".".repeat(79))] {
        assert_eq!(all_hints(&sudoku(line)), (vec![], Hint::NoSolution));
    }
}

#[test]
fn a_search_is_owned_up_to() {
    let (steps, end) = all_hints(&sudoku(INKALA));
    assert_eq!(end, Hint::Solved);
    let searched = steps.iter().find(|step| step.technique == Technique::Search).unwrap();
    assert!(searched.why.contains("only a search rules out"));
}

#[test]
fn each_contradiction_can_be_followed_move_by_move() {
    let puzzle = sudoku(INKALA);
    let mut marks = PencilMarks::new(&puzzle).unwrap();
    let mut followed = 0;
    for step in all_hints(&puzzle).0 {
        if step.technique == Technique::Contradiction {
            let mut trial = marks.clone();
            for (index, &next) in step.pattern.iter().enumerate() {
                let is_forced = trial.needs().any(|need| trial.options(need).eq([next]));
                assert!(is_forced || index == 0, "{}", step.why);
                trial.apply(&[next], &[]);
            }
            assert!(trial.needs().any(|need| trial.option_count(need) == 0), "{}", step.why);
            followed += 1;
        }
        marks.apply(&step.place, &step.remove);
    }
    assert!(followed > 0);
}

#[test]
fn asking_afresh_each_time_gives_the_same_steps() {
    for mut marks in [sudoku(INKALA), plain_queens(6).with(placements("r1c2"))] {
        let mut removed = Vec::new();
        let (steps, end) = all_hints(&marks);
        for step in steps {
            let hint = next_hint(&marks, &removed, &Budget::unlimited());
            marks = marks.with(step.place.iter().copied());
            removed.extend(&step.remove);
            assert_eq!(hint, Ok(Hint::Step(step)));
        }
        assert_eq!(next_hint(&marks, &removed, &Budget::unlimited()), Ok(end));
    }
}

#[test]
fn a_wrong_cross_leads_to_no_wrong_step() {
    let puzzle = queens("..x./..../..../....");
    let hint = |crosses| next_hint(&puzzle, &placements(crosses), &Budget::unlimited());
    assert_eq!(hint("r1c2 r9c9"), hint(""));
}

#[test]
fn a_spent_budget_stops_the_work() {
    let (puzzle, budget) = (sudoku(INKALA), Budget::unlimited());
    budget.cancel();
    assert_eq!(next_hint(&puzzle, &[], &budget), Err(Stopped));
    assert_eq!(rate(&puzzle, &budget), Err(Stopped));
}

/// The recipe for a new rule, end to end. Under the classic rules this grid has several solutions.
#[test]
fn the_diagonal_rule_is_counted_searched_clashed_and_hinted() {
    let diagonal = |line: &str| {
        with_rules(
            sudoku(line),
            &[crate::puzzle::RuleKind::RisingDiagonal, crate::puzzle::RuleKind::FallingDiagonal],
        )
    };
    // Of the 288 grids of 4×4, 48 keep both diagonals.
    assert_eq!(solutions_with(&diagonal(&".".repeat(16)), &[]), 48);
    let clashing = diagonal("1..............1");
    assert_eq!(clashing.violations().next().unwrap().why, "the falling diagonal has two 1s");

    // At 9×9 the plan must pass over the vector solver, which knows nothing of diagonals.
    let full = engine::solve(&diagonal(&".".repeat(81)), &Budget::unlimited()).unwrap().unwrap();
    let mut puzzle = diagonal(&".".repeat(81)).with(full.placements());
    assert_eq!(puzzle.as_solution(), Some(full.clone()));
    for cell in puzzle.cells() {
        puzzle.set_given(cell, None);
        if solutions_with(&puzzle, &[]) > 1 {
            puzzle.set_given(cell, full.value(cell));
        }
    }
    assert_eq!(brute_force(&puzzle.with_constraints(Vec::new()), 2).len(), 2);
    let mut search = crate::Search::new(&puzzle, crate::Strategy::Cover).unwrap();
    search.advance(u64::MAX);
    assert_eq!(search.tally().solutions, 1);
    let (steps, end) = all_hints(&puzzle);
    assert!(
        end == Hint::Solved
            && steps.iter().flat_map(|step| &step.place).all(|&at| full.contains(at))
    );
    assert!(steps.iter().any(|step| step.why.contains("diagonal")));
}

#[test]
fn a_chain_alternates_and_each_link_follows_from_the_one_before() {
    let puzzle = sudoku(INKALA);
    let (mut marks, mut chains) = (PencilMarks::new(&puzzle).unwrap(), 0);
    for step in all_hints(&puzzle).0 {
        if let Some((_, links)) = step.links.split_last().filter(|_| !step.links[0].is_true) {
            assert!(links.iter().map(|it| it.is_true).eq((0..links.len()).map(|at| at % 2 == 1)));
            for pair in links.windows(2).filter(|pair| pair[0].is_true) {
                let excludes = |&a| pair[1].candidates.iter().all(|&b| marks.excludes(a, b));
                assert!(pair[0].candidates.iter().all(excludes), "{}", pair[1].why);
            }
            chains += 1;
        }
        marks.apply(&step.place, &step.remove);
    }
    assert!(chains > 5);
}
