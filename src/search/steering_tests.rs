//! Whatever a user chooses, the search that is handed back is still whole.

use proptest::prelude::{any, prop_assert_eq, prop_oneof, proptest};

use super::tests::{solutions_of, start, strategies};
use super::*;
use crate::budget::Budget;
use crate::puzzle::testing::*;
use crate::puzzle::{Cell, Placement, Puzzle, Solution};
use crate::random::Random;

/// The search at step 0, with choices made at random steps, and how many of them were taken.
fn steered(mut start: Search, seed: usize) -> (Search, usize) {
    let (mut random, mut here) = (Random::new(seed as u64), start.clone());
    let (size, most) = (start.puzzle().size(), start.puzzle().max_value());
    for _ in 0..60 {
        let cell = Cell::at(random.below(size * size), size);
        let option = Placement::new(cell, 1 + random.below(most.into()) as u8);
        let chosen = if random.below(2) == 0 {
            here.about_to_try(option).ok()
        } else {
            here.about_to_fill(cell).ok()
        };
        if let Some(chosen) = chosen {
            let moment = Moment::after(chosen);
            assert_eq!(moment.action().and_then(Action::placement).map(|it| it.cell), Some(cell));
            assert!(moment.explain()[0].starts_with("You"));
            here = moment.search;
        }
        here.advance(random.below(3) as u64);
    }
    start.set_choices(here.choices().into());
    (start, here.choices().len())
}

fn found(search: Search) -> Vec<Solution> {
    let mut all: Vec<_> = solutions_of(search).into_iter().map(|it| it.1).collect();
    all.sort();
    all
}

fn complete(puzzle: &Puzzle, seed: usize) -> impl Iterator<Item = Strategy> {
    strategies(puzzle, seed).filter(|it| it.properties().is_complete)
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_solution_is_still_found_once(puzzle in prop_oneof![any_small_puzzle(), any_variant()], seed in any::<usize>()) {
        let expected = brute_force(&puzzle, usize::MAX);
        let values = Values::ALL[seed % 2];
        for strategy in complete(&puzzle, seed) {
            let start = Search::with(&puzzle, strategy, Settings { values, ..Settings::default() }).unwrap();
            let (search, _) = steered(start, seed);
            let mut quick = search.clone();
            quick.advance(u64::MAX);
            prop_assert_eq!(quick.steps(), search.clone().count() as u64, "{}", strategy);
            prop_assert_eq!(&found(search), &expected, "{}", strategy);
        }
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn the_same_on_star_battle(puzzle in any_stars(), seed in any::<usize>()) {
        for strategy in [Strategy::Engine, Strategy::Sat, Strategy::Norvig, Strategy::Scan] {
            let (search, _) = steered(start(&puzzle, strategy), seed);
            prop_assert_eq!(found(search), found(start(&puzzle, Strategy::Engine)), "{}", strategy);
        }
    }
}

#[test]
fn every_strategy_takes_choices_and_the_timeline_keeps_them() {
    let puzzle = plain_queens(7);
    for strategy in complete(&puzzle, 1) {
        let (search, taken) = steered(start(&puzzle, strategy), 3);
        assert!(taken >= 3, "{strategy}");
        let mut timeline = Timeline::with_capacity(search.clone(), 8);
        timeline.explore(&Budget::unlimited());
        for Chosen { step, option } in search.choices().iter().copied().rev() {
            let state = timeline.seek(&Goal::step(step), &Budget::unlimited()).1;
            assert_eq!(timeline.moment(&state).action().and_then(Action::placement), Some(option));
        }
    }
}

#[test]
fn the_strategy_tests_a_choice_and_goes_on_in_its_own_order() {
    let queen = |row, col| Placement::queen(Cell::new(row, col));
    let mut search = start(&plain_queens(4), Strategy::Scan).about_to_try(queen(3, 0)).unwrap();
    assert_eq!(search.next().unwrap().action, Action::Place(queen(3, 0)));
    assert_eq!(search.next().unwrap().action, Action::Reject(queen(0, 0), Cell::new(3, 0)));
    assert_eq!(search.about_to_try(queen(3, 2)).err(), Some(Unavailable::Filled));
    assert_eq!(search.about_to_try(queen(0, 0)).err(), Some(Unavailable::Gone));
}

#[test]
fn an_outlook_counts_the_steps_to_the_next_solution_and_the_end() {
    let mut search = start(&plain_queens(8), Strategy::Scan);
    search.advance(2);
    let Outlook { solution, end, .. } = search.outlook(&Budget::unlimited());
    assert_eq!((solution, end), (Some(980), Some(17_866)));
}

#[test]
fn the_quiz_asks_where_whether_and_back_to_where() {
    let first = Question::first_from(&start(&plain_queens(4), Strategy::Scan));
    let all: Vec<_> = std::iter::successors(first, |it| Question::first_from(&it.sequel)).collect();
    let cell = |row, col| Answer::Cell(Cell::new(row, col));
    let answers: Vec<_> = all.iter().map(|it| it.answer).collect();
    assert_eq!(
        answers[..5],
        [cell(0, 0), cell(1, 0), Answer::Fits(false), Answer::Fits(true), cell(2, 0)]
    );
    assert_eq!((all[8].asks, answers[8]), (Asks::BackTo, cell(1, 2)));
    assert_eq!(all.last().unwrap().sequel.steps(), 78);
}
