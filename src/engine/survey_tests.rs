//! Narrowed counts, shares and estimates.

use std::time::Duration;

use proptest::prelude::{any, prop, prop_assert_eq, prop_oneof, proptest};
use proptest::sample::Index;

use super::magnitude::Magnitude;
use super::survey::open_options;
use super::*;
use crate::puzzle::testing::*;
use crate::puzzle::{BoxShape, Sudoku};

fn by_hand(puzzle: &Puzzle, solutions: &[Solution]) -> Survey {
    let count = |at| (at, solutions.iter().filter(|it| it.contains(at)).count() as u64);
    Survey::exact(solutions.len() as u64, open_options(puzzle).map(count))
}

fn sampled(puzzle: &Puzzle, seed: u64, runs: usize) -> Sampler {
    let mut sampler = Sampler::new(puzzle, seed);
    sampler.work_for(runs, &Budget::unlimited());
    sampler
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn narrowed_counts_and_shares_equal_brute_force(
        puzzle in prop_oneof![any_small_puzzle(), any_variant()],
        moves in prop::collection::vec((any::<Index>(), prop::bool::weighted(0.3)), 0..7),
    ) {
        let (budget, all) = (&Budget::unlimited(), Vec::from_iter(open_options(&puzzle)));
        let mut solutions = brute_force(&puzzle, usize::MAX);
        let surveying = Surveying { time: Duration::from_secs(600), seed: 0, has_shares: true, threads: 1 };
        prop_assert_eq!(surveying.survey(&puzzle, budget), by_hand(&puzzle, &solutions));

        let mut narrowing = Narrowing::default();
        let whole = Census::of(&puzzle, &narrowing, budget).unwrap();
        for (index, is_pin) in moves.into_iter().filter(|_| !all.is_empty()) {
            narrowing.toggle(*index.get(&all), is_pin);
        }
        let Narrowing { pins, bans } = &narrowing;
        solutions.retain(|it| pins.iter().all(|&at| it.contains(at)) && !bans.iter().any(|&at| it.contains(at)));
        for census in [whole, Census::of(&puzzle, &narrowing, budget).unwrap()] {
            prop_assert_eq!(census.survey(&narrowing), by_hand(&puzzle, &solutions));
            let picked = census.pick(&puzzle, &narrowing, 7);
            prop_assert_eq!(picked.map(|it| solutions.contains(&it)), solutions.first().map(|_| true));
        }
        prop_assert_eq!(count(&narrowing.apply(&puzzle), None, budget), Count::exactly(solutions.len() as u64));
    }
}

#[test]
fn forbidding_every_value_of_a_cell_leaves_nothing() {
    let (puzzle, mut narrowing) =
        (Puzzle::from(Sudoku::empty(BoxShape::USUAL[0])), Narrowing::default());
    open_options(&puzzle).take(4).for_each(|it| narrowing.toggle(it, false));
    assert_eq!(count(&narrowing.apply(&puzzle), None, &Budget::unlimited()), Count::exactly(0));
}

#[test]
fn the_interval_holds_the_truth_nine_times_in_ten() {
    let grid = Puzzle::from(Sudoku::empty(BoxShape::USUAL[1]));
    for (puzzle, truth) in [(plain_queens(12), 14_200.0), (grid, 28_200_960.0)] {
        let holds = |&seed: &u64| {
            let Estimate { low, high, .. } = sampled(&puzzle, seed, 10).estimate().unwrap();
            (low..=high).contains(&Magnitude::of(truth))
        };
        assert!((0..50).filter(holds).count() >= 45, "{truth}");
    }
}

#[test]
fn sampled_shares_are_near_the_exact_ones_and_a_sample_is_a_solution() {
    let puzzle = plain_queens(11);
    let (sampler, exact) = (
        sampled(&puzzle, 1, 1500),
        by_hand(&puzzle, &first_solutions(&puzzle, usize::MAX, &Budget::unlimited()).0),
    );
    for (near, exact) in sampler.shares(&puzzle).into_iter().zip(exact.shares) {
        assert!(near.0 == exact.0 && (near.1 - exact.1).abs() < 0.02, "{near:?} for {exact:?}");
    }
    assert!(puzzle.is_solved_by(sampler.solution().unwrap()));
}

#[test]
fn where_no_sample_is_a_solution_there_is_no_number() {
    let puzzle = plain_queens(3);
    assert_eq!(sampled(&puzzle, 0, 50).survey(&puzzle, 0).amount, Amount::Unknown(0));
}
