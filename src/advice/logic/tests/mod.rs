//! Hints, ratings and reviews, held to the engine's solutions.

mod patterns;

use proptest::prelude::*;

use super::*;
use crate::budget::{Budget, Stopped};
use crate::engine;
use crate::puzzle::Puzzle;
use crate::puzzle::testing::*;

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
fn walk(puzzle: &Puzzle) -> (Vec<Deduction>, Hint) {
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

fn reviewed(puzzle: &Puzzle, entries: &str) -> Review {
    review(puzzle, &placements(entries), &Budget::unlimited()).unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_step_holds_in_every_solution(puzzle in any_small_puzzle()) {
        let total = solutions_with(&puzzle, &[]);
        let (steps, end) = walk(&puzzle);
        for step in &steps {
            prop_assert!(step.place.is_empty() != step.remove.is_empty());
            prop_assert!(!step.area.is_empty() && !step.pattern.is_empty());
            prop_assert_eq!(solutions_with(&puzzle, &step.place), total);
            prop_assert!(step.remove.iter().all(|&gone| solutions_with(&puzzle, &[gone]) == 0));
        }
        let hardest = steps.iter().map(|step| step.technique.difficulty()).max();
        let expected = match total {
            0 => (Hint::NoSolution, None),
            1 => (Hint::Solved, hardest.or(Some(Difficulty::Easy))),
            _ => (Hint::Several, None),
        };
        prop_assert_eq!((end, rate(&puzzle, &Budget::unlimited()).unwrap()), expected);
    }

    #[test]
    fn a_review_agrees_with_counting(
        puzzle in any_small_puzzle(),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 0..5),
    ) {
        let open: Vec<_> = Position::new(&puzzle).iter().flat_map(Position::open).collect();
        let picks = picks.iter().filter(|_| !open.is_empty());
        let mut entries: Vec<_> = picks.map(|pick| *pick.get(&open)).collect();
        entries.sort();
        entries.dedup_by_key(|entry| entry.cell);
        let fit = |entries: &[Placement]| solutions_with(&puzzle, entries) > 0;
        let wrong: Vec<_> = entries.iter().copied().filter(|&entry| !fit(&[entry])).collect();
        match review(&puzzle, &entries, &Budget::unlimited()).unwrap() {
            Review::AllRight => prop_assert!(fit(&entries)),
            Review::NoSolution => prop_assert!(!fit(&[])),
            Review::Wrong(found) => prop_assert!(fit(&[]) && !wrong.is_empty() && found == wrong),
            Review::Incompatible(set) => {
                prop_assert!(wrong.is_empty() && !fit(&set));
                prop_assert!((0..set.len()).all(|at| fit(&[&set[..at], &set[at + 1..]].concat())));
            }
        }
    }
}

#[test]
fn hints_fill_just_the_cells_that_all_three_answers_share() {
    let (steps, end) = walk(&sudoku(THREE_ANSWERS));
    assert_eq!(end, Hint::Several);
    assert_eq!(steps.iter().flat_map(|step| &step.place).count(), 53 - 13);
}

#[test]
fn a_puzzle_without_a_solution_gets_no_steps() {
    for line in [HIDDEN_DEAD_END, &format!("11{}", ".".repeat(79))] {
        assert_eq!(walk(&sudoku(line)), (vec![], Hint::NoSolution));
    }
}

#[test]
fn a_search_is_owned_up_to() {
    let (steps, end) = walk(&sudoku(INKALA));
    assert_eq!(end, Hint::Solved);
    let searched = steps.iter().find(|step| step.technique == Technique::Search).unwrap();
    assert!(searched.why.contains("only a search rules out"));
}

#[test]
fn each_contradiction_can_be_followed_move_by_move() {
    let puzzle = sudoku(INKALA);
    let mut position = Position::new(&puzzle).unwrap();
    let mut followed = 0;
    for step in walk(&puzzle).0 {
        if step.technique == Technique::Contradiction {
            let mut trial = position.clone();
            for (index, &next) in step.pattern.iter().enumerate() {
                let is_forced = trial.needs().any(|need| trial.options(need).eq([next]));
                assert!(is_forced || index == 0, "{}", step.why);
                trial.apply(&Deduction { place: vec![next], remove: vec![], ..step.clone() });
            }
            assert!(trial.needs().any(|need| trial.option_count(need) == 0), "{}", step.why);
            followed += 1;
        }
        position.apply(&step);
    }
    assert!(followed > 0);
}

#[test]
fn asking_afresh_each_time_gives_the_same_steps() {
    for mut position in [sudoku(INKALA), plain_queens(6).with(placements("r1c2"))] {
        let mut removed = Vec::new();
        let (steps, end) = walk(&position);
        for step in steps {
            let hint = next_hint(&position, &removed, &Budget::unlimited());
            position = position.with(step.place.iter().copied());
            removed.extend(&step.remove);
            assert_eq!(hint, Ok(Hint::Step(step)));
        }
        assert_eq!(next_hint(&position, &removed, &Budget::unlimited()), Ok(end));
    }
}

#[test]
fn a_wrong_cross_leads_to_no_wrong_step() {
    let puzzle = queens("..x./..../..../....");
    let hint = |crosses| next_hint(&puzzle, &placements(crosses), &Budget::unlimited());
    assert_eq!(hint("r1c2 r9c9"), hint(""));
}

#[test]
fn a_review_allows_any_solution_and_blames_no_more_than_it_must() {
    let puzzle = sudoku(THREE_ANSWERS);
    assert_eq!(reviewed(&puzzle, "r1c1=5 r7c9=7"), Review::AllRight);
    assert_eq!(reviewed(&puzzle, "r1c1=1 r7c9=7"), Review::Wrong(placements("r1c1=1")));
    let from_two_answers = Review::Incompatible(placements("r2c8=9 r7c9=7"));
    assert_eq!(reviewed(&puzzle, "r1c1=5 r2c8=9 r1c3=2 r7c9=7"), from_two_answers);
    assert_eq!(reviewed(&sudoku(HIDDEN_DEAD_END), "r1c1=1"), Review::NoSolution);
}

#[test]
fn an_entry_on_a_block_or_off_the_board_is_wrong() {
    let review = reviewed(&queens("..x./..../..../...."), "r1c3 r2c4 r9c9");
    assert_eq!(review, Review::Wrong(placements("r1c3 r9c9")));
}

#[test]
fn a_spent_budget_stops_the_work() {
    let (puzzle, budget) = (sudoku(INKALA), Budget::unlimited());
    budget.cancel();
    assert_eq!(next_hint(&puzzle, &[], &budget), Err(Stopped));
    assert_eq!(rate(&puzzle, &budget), Err(Stopped));
}
