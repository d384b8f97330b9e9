//! The engine and each watchable search, held to brute force over the plain check.

use std::ops::ControlFlow;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::Strategy;
use super::mix_tests::some_mixes;
use super::tests::solutions;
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
        let mut found: Vec<_> = solutions(puzzle, strategy).into_iter().map(|it| it.1).collect();
        found.sort();
        assert_eq!(found, expected, "{strategy} on {}", crate::format::line(puzzle));
    }
}

#[test]
fn each_kind_of_rule_keeps_just_the_solutions_that_the_plain_check_does() {
    for &kind in RuleKind::ALL {
        let check = |(puzzle, seed): (Puzzle, usize)| {
            let strategies = [&Strategy::of(&puzzle)[..], &some_mixes(seed)].concat();
            assert!(strategies.contains(&Strategy::Fewest));
            all_agree(&puzzle, &brute_force(&puzzle, usize::MAX), &strategies);
            Ok(())
        };
        TestRunner::new(seeded(16))
            .run(&(any_variant_of(vec![kind]), any::<usize>()), check)
            .unwrap_or_else(|error| panic!("{kind:?}: {error}"));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn star_battle_has_just_the_solutions_that_the_plain_check_finds(puzzle in any_stars(), seed in any::<usize>()) {
        // Without inference a board of 9 takes millions of steps, unless its stars are fixed early.
        let is_quick = puzzle.givens().filter(|it| it.cell.row() < 3).count() == 2;
        let strategies = match is_quick {
            true => [&Strategy::of(&puzzle)[..], &some_mixes(seed)].concat(),
            false => vec![[Strategy::Engine, Strategy::Norvig, Strategy::Sat][seed % 3]],
        };
        all_agree(&puzzle, &brute_force_stars(&puzzle), &strategies);
    }
}
