use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::advice::logic::{Hint, Technique, Tutor, assess, rate};
use crate::budget::Stopped;
use crate::engine;
use crate::puzzle::testing::seeded;
use crate::puzzle::{BoxShape, Cell, RuleKind};

/// One solution, the right rating, and hints that get there without a search.
fn assert_fair(puzzle: &Puzzle, difficulty: Difficulty) {
    let budget = &Budget::unlimited();
    assert_eq!(engine::count(puzzle, None, budget).found, 1);
    assert_eq!(rate(puzzle, budget), Ok(Some(difficulty)));
    assert!(difficulty.ratings().contains(&assess(puzzle, budget).unwrap().unwrap().rating));
    let mut tutor = Tutor::new(puzzle, &[], budget).unwrap();
    while let Hint::Step(step) = tutor.step(budget).unwrap() {
        assert_ne!(step.technique, Technique::Search);
    }
    assert!(tutor.is_solved());
}

fn one_of_each(kind: Kind) -> impl Iterator<Item = Puzzle> {
    sizes(kind).into_iter().flat_map(move |size| {
        difficulties(kind, size).into_iter().map(move |difficulty| {
            let puzzle = generate(kind, size, difficulty, 1, &Budget::unlimited()).unwrap();
            assert_eq!((puzzle.kind(), puzzle.size()), (kind, size));
            assert_fair(&puzzle, difficulty);
            puzzle
        })
    })
}

#[test]
fn every_sudoku_on_offer_is_fair_and_symmetric() {
    for puzzle in one_of_each(Kind::Sudoku) {
        let clues: Vec<_> = puzzle.cells().map(|cell| puzzle.given(cell).is_some()).collect();
        assert!(clues.iter().eq(clues.iter().rev()));
    }
}

#[test]
fn every_region_board_on_offer_is_fair_with_connected_regions_and_no_giveaway() {
    for puzzle in one_of_each(Kind::Queens) {
        let (size, rules) = (puzzle.size(), puzzle.rules());
        let regions: Vec<_> = rules.units().skip(2 * size).map(|unit| rules.cells(unit)).collect();
        assert_eq!((regions.len(), regions.concat().len()), (size, size * size));
        assert!(regions.iter().all(|region| region.len() > 1 && is_connected(region)));
        assert!(puzzle.cells().all(|cell| puzzle.is_open(cell)));
    }
}

fn is_connected(region: &[Cell]) -> bool {
    let adjoin = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()) == 1;
    let mut reached = HashSet::from([region[0]]);
    for _ in region {
        let next = region.iter().filter(|&&cell| reached.iter().any(|&at| adjoin(at, cell)));
        reached.extend(next.collect::<Vec<_>>());
    }
    reached.len() == region.len()
}

#[test]
fn unusual_boxes_work_too() {
    for (rows, cols) in [(3, 2), (2, 5), (7, 2), (3, 5), (2, 8)] {
        let outline = Outline::sudoku(BoxShape::new(rows, cols).unwrap()).unwrap();
        let order = Order { difficulty: Some(Difficulty::Hard), ..Order::new(outline) };
        assert_fair(&made(&order, 1), Difficulty::Hard);
    }
}

fn made(order: &Order, seed: u64) -> Puzzle {
    match order.make(seed, &Budget::unlimited()).unwrap() {
        Made::AsOrdered(puzzle) => puzzle,
        miss => panic!("{miss:?}"),
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_puzzle_is_rated_as_it_was_ordered(
        (kind, size, rules) in prop::sample::select(vec![
            (Kind::Sudoku, 6, vec![]),
            (Kind::Sudoku, 9, vec![]),
            (Kind::Sudoku, 9, vec![RuleKind::Windoku]),
            (Kind::Sudoku, 8, vec![RuleKind::RisingDiagonal, RuleKind::FallingDiagonal]),
            (Kind::Sudoku, 6, vec![RuleKind::Region]),
            (Kind::Sudoku, 6, vec![RuleKind::Cage]),
            (Kind::Queens, 7, vec![]),
        ]),
        difficulty in prop::sample::select(&Difficulty::ALL[..]),
        seed: u64,
    ) {
        let plain = Order::new(Outline::new(kind, size).unwrap());
        let order = Order { rules, difficulty: Some(difficulty), tries: Some(10_000), ..plain };
        assert_fair(&made(&order, seed), difficulty);
    }
}

#[test]
fn what_cannot_be_had_is_refused_by_name() {
    let said = |kind, size, level| {
        generate(kind, size, level, 1, &Budget::unlimited()).unwrap_err().to_string()
    };
    let sudoku = "cannot generate sudoku of size 25: the sizes are 4, 6, 8, 9, 12, 16";
    assert_eq!(said(Kind::Sudoku, 25, Difficulty::Easy), sudoku);
    assert!(said(Kind::Queens, 4, Difficulty::Easy).ends_with("5, 6, 7, 8, 9, 10, 11, 12"));
    assert!(said(Kind::Sudoku, 4, Difficulty::Hard).starts_with("no 4x4 sudoku is hard"));
    assert_eq!(difficulties(Kind::Sudoku, 4), [Difficulty::Easy]);
    assert_eq!(difficulties(Kind::Sudoku, 7), []);
}

/// Every 4×4 grid is one of these two with its values, lines and bands rearranged.
#[test]
fn no_four_by_four_needs_more_than_singles() {
    let budget = &Budget::unlimited();
    for grid in ["1234341221434321", "1234341223414123"].map(crate::puzzle::testing::sudoku) {
        for blanks in 0..1 << 16 {
            let mut puzzle = grid.clone();
            crate::puzzle::ones(blanks).for_each(|at| puzzle.set_given(Cell::at(at, 4), None));
            assert!(rate(&puzzle, budget).unwrap() <= Some(Difficulty::Easy));
        }
    }
}

#[test]
fn a_spent_budget_stops_it() {
    let budget = Budget::unlimited();
    budget.cancel();
    let result = generate(Kind::Queens, 12, Difficulty::Expert, 1, &budget);
    assert_eq!(result, Err(GenerateError::Stopped(Stopped)));
}

#[test]
fn the_random_numbers_are_those_of_splitmix64() {
    let published = [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4, 0x06c4_5d18_8009_454f];
    assert_eq!(seeds(0).skip(1).take(3).collect::<Vec<_>>(), published);
}
