//! The engine and each watchable search, held to brute force over the plain check.

use std::ops::ControlFlow;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::{Action, Search, Strategy};
use crate::budget::Budget;
use crate::engine;
use crate::puzzle::testing::*;
use crate::puzzle::{Puzzle, RuleKind, Solution};

fn all_agree(puzzle: &Puzzle, expected: &[Solution], strategies: &[Strategy]) {
    let mut found = Vec::new();
    let listed = engine::for_each(puzzle, &Budget::unlimited(), |solution| {
        found.push(solution.clone());
        ControlFlow::Continue(())
    });
    found.sort();
    assert_eq!((listed, &found[..]), (Ok(()), expected), "{}", crate::format::line(puzzle));
    assert_eq!(engine::count(puzzle, None, &Budget::unlimited()).found, expected.len() as u64);
    for &strategy in strategies {
        let search = Search::new(puzzle, strategy).unwrap();
        let solutions = search.filter(|step| step.action == Action::Solution).count();
        assert_eq!(solutions, expected.len(), "{strategy} on {}", crate::format::line(puzzle));
    }
}

#[test]
fn each_kind_of_rule_keeps_just_the_solutions_that_the_plain_check_does() {
    for &kind in RuleKind::ALL {
        let check = |puzzle: Puzzle| {
            let mut strategies = Strategy::of(&puzzle).to_vec();
            strategies.retain(|&strategy| strategy != Strategy::Repair);
            assert!(strategies.contains(&Strategy::Fewest));
            all_agree(&puzzle, &brute_force(&puzzle, usize::MAX), &strategies);
            Ok(())
        };
        TestRunner::new(seeded(16))
            .run(&any_variant_of(vec![kind]), check)
            .unwrap_or_else(|error| panic!("{kind:?}: {error}"));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn star_battle_has_just_the_solutions_that_the_plain_check_finds(puzzle in any_stars()) {
        // Without inference a board of 9 takes millions of steps, unless its stars are fixed early.
        let is_quick = puzzle.givens().filter(|it| it.cell.row() < 3).count() == 2;
        let strategies = if is_quick { Strategy::of(&puzzle) } else { vec![Strategy::Arc] };
        all_agree(&puzzle, &brute_force_stars(&puzzle), &strategies);
    }
}
