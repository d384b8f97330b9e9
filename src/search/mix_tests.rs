//! The mixes, the engine and the local searches.

use std::time::Duration;

use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};

use super::tests::{finished, sentences, solutions, start};
use super::*;
use crate::budget::Budget;
use crate::puzzle::testing::*;
use crate::puzzle::{BoxShape, Cell, Placement, Puzzle, RuleKind, Sudoku};

/// By Arto Inkala.
const INKALAS: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const NORVIGS_HARD: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";

/// Every mix that has an inference.
fn mixes() -> Vec<Strategy> {
    let mut all = Vec::new();
    for (order, inference) in
        Order::SETTINGS.iter().flat_map(|a| Inference::SETTINGS[1..].iter().map(|b| (a.0, b.0)))
    {
        all.extend(
            Retreat::SETTINGS.iter().map(|it| Strategy::Mix(Mix::new(order, inference, it.0))),
        );
    }
    all
}

/// One mix for each retreat, which the seed chooses.
pub fn some_mixes(seed: usize) -> [Strategy; 3] {
    [0, 1, 2].map(|retreat| mixes()[(seed % 20 + 7 * retreat) % 20 * 3 + retreat])
}

fn named(text: &str) -> Strategy {
    Strategy::parse(text).unwrap()
}

fn totals(puzzle: &Puzzle, strategy: Strategy) -> Tally {
    finished(puzzle, strategy).tally()
}

#[test]
fn known_placements_and_guesses() {
    let known = [
        (plain_queens(8), "reading", [(1_724, 1_108), (768, 426), (744, 392)]),
        (plain_queens(8), "fewest", [(1_360, 662), (738, 408), (716, 376)]),
        (sudoku(THREE_ANSWERS), "reading", [(985, 516), (143, 20), (130, 4)]),
        (sudoku(THREE_ANSWERS), "fewest", [(179, 18), (95, 18), (76, 4)]),
    ];
    for (puzzle, order, expected) in known {
        let found = ["forward", "arc", "singles"]
            .map(|it| totals(&puzzle, named(&format!("scan+{order}+{it}"))));
        assert_eq!(found.map(|it| (it.placements, it.guesses)), expected, "{order}");
    }
}

#[test]
fn names_are_shorthands_and_a_mix_with_no_meaning_is_refused() {
    for (text, name) in [
        ("fewest+singles+back", "norvig"),
        ("reading+jump", "jump"),
        ("sets+reading", "sets"),
        ("norvig+jump", "fewest+singles+jump"),
        ("Fewest+forward", "fewest+forward+back"),
        ("weighted+singles+learn", "sat"),
    ] {
        assert_eq!(named(text).to_string(), name);
    }
    for (text, why) in [
        ("degree+none", "needs an inference"),
        ("scan+learn", "needs an inference"),
        ("engine+jump", "no order, inference or retreat"),
        ("reading+arc+forward", "expected"),
        ("degree", "expected"),
        ("", "expected"),
    ] {
        assert!(Strategy::parse(text).unwrap_err().contains(why), "{text}");
    }
}

#[test]
fn every_mix_finds_each_solution_once_where_it_must_jump_restart_and_forget() {
    let regions = queens("AAABBBB/CAADEEE/CAADDEE/CAFFFEG/CCFFFGG/CCCFFGG/CCCFFFF");
    for puzzle in [plain_queens(8), sudoku(THREE_ANSWERS), regions] {
        let expected = brute_force(&puzzle, usize::MAX);
        for strategy in mixes() {
            let mut found: Vec<_> =
                solutions(&puzzle, strategy).into_iter().map(|it| it.1).collect();
            found.sort();
            assert_eq!(found, expected, "{strategy}");
        }
    }
    let sat = totals(&plain_queens(10), Strategy::Sat);
    assert!(sat.solutions == 724 && sat.clauses > 1000 && sat.restarts > 3, "{sat:?}");
}

#[test]
fn a_cage_that_empties_a_cell_outside_it_is_not_blamed_alone() {
    let text = ".Cage~26~R6C4~R6C3~R5C4~R6C2.Cage~26~R6C5~R5C5~R5C4~R6C4.Cage~26~R8C8~R8C9~R7C8~R9C9.Cage~18~R4C6~R3C6~R5C6~R4C5.Cage~11~R4C8~R5C8~R6C8~R3C8.Cage~24~R5C2~R5C1~R6C1~R4C2.Cage~15~R1C3~R2C3~R1C2~R2C2.~R6C8_3.~R7C5_5.~R5C3_1.~R3C7_3.~R1C7_6.~R7C3_7.~R8C3_6.~R9C9_3.~R1C4_3.~R6C6_1.~R8C1_1.~R7C1_3.~R7C7_4.~R8C6_3.~R2C8_9.~R4C6_6.~R2C7_7.~R5C2_3.~R2C9_8.~R5C1_9.~R2C1_5";
    let mut entries =
        crate::format::read(text.as_bytes(), crate::puzzle::Kind::Sudoku, Default::default());
    let puzzle = entries.next().unwrap().unwrap().puzzle;
    for name in ["fewest+arc+learn", "fewest+arc+jump", "sat", "engine"] {
        assert_eq!(totals(&puzzle, named(name)).solutions, 2, "{name}");
    }
}

#[test]
fn inference_in_a_good_order_wins_and_jumps_never_lose() {
    let placements = |name| totals(&sudoku(NORVIGS_HARD), named(name)).placements;
    let costs = ["fewest", "fewest+arc", "norvig"].map(placements);
    assert!(costs[0] > costs[1] && costs[1] > costs[2], "{costs:?}");
    assert!(placements("fewest+forward+jump") < costs[0]);
    assert_eq!(totals(&sudoku(HIDDEN_DEAD_END), Strategy::Sat).solutions, 0);
}

#[test]
fn sentences_give_a_cages_sums_and_a_clause_and_its_later_use() {
    let mut grid = Sudoku::empty(BoxShape::CLASSIC);
    grid.add_constraint(RuleKind::Cage, &[0, 1, 2].map(|col| Cell::new(0, col)), &[8]).unwrap();
    let mut said = sentences(&grid.into(), Strategy::Engine).take(40);
    assert!(
        said.any(
            |it| it.starts_with("6 is struck out of r1c1: 8 in three cells is 1+2+5 or 1+3+4.")
        )
    );

    let said: Vec<_> = sentences(&sudoku(INKALAS), Strategy::Sat).collect();
    for part in ["cannot both hold", "The search jumps back to before", "The search restarts"] {
        assert!(said.iter().any(|it| it.contains(part)), "{part}");
    }
    let uses =
        |number| said.iter().filter(|it| it.contains(&format!("by clause {number},"))).count();
    assert!((1..50).any(|number| uses(number) > 1));
}

#[test]
fn the_local_searches_solve_their_share_of_eight_queens() {
    let rate = |strategy, sideways, runs| {
        let mut study =
            Study::new(true, Settings { sideways, ..Settings::default() }, Duration::MAX);
        study.series = Some((runs, Duration::MAX));
        100 * study
            .measure(&plain_queens(8), strategy, &Budget::unlimited())
            .unwrap()
            .runs
            .unwrap()
            .solved
            / runs
    };
    // Russell and Norvig give 14% and 94%.
    assert!((12..=16).contains(&rate(Strategy::Climb, 0, 2000)));
    assert!((92..=96).contains(&rate(Strategy::Climb, 100, 1000)));
    assert!(rate(Strategy::Anneal, 0, 200) >= 90 && rate(Strategy::Genetic, 0, 40) >= 70);
    let (puzzle, solved) =
        (sudoku(THREE_ANSWERS), solutions(&sudoku(THREE_ANSWERS), Strategy::Anneal));
    assert!(solved.len() == 1 && puzzle.is_solved_by(&solved[0].1));
}

#[test]
fn two_searches_part_at_their_first_different_change_to_the_board() {
    let part = |a, b| {
        let searches = [a, b].map(|it| start(&plain_queens(8), it));
        Parting::of(searches, Duration::MAX, &Budget::unlimited())
    };
    assert!(
        part(Strategy::Scan, Strategy::Bits)
            .headline()
            .contains("never part: they make the same 4,112 changes")
    );
    let parting = part(Strategy::Scan, Strategy::Fewest);
    let [scan, fewest] = parting.sides.each_ref().map(|side| side.story().join(" "));
    assert_eq!(parting.shared, 3);
    assert!(
        scan.starts_with(
            "Step 11 places r4c2. Until it is taken back, that costs 2 more placements"
        ),
        "{scan}"
    );
    assert!(fewest.starts_with("Step 4 places r6c4."), "{fewest}");
}

fn changes(puzzle: &Puzzle, strategy: Strategy) -> impl Iterator<Item = Action> {
    start(puzzle, strategy).map(|step| step.action).filter(|it| !it.is_refusal()).take(2000)
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn fewest_cover_and_bits_are_other_searches_less_some_steps(puzzle in any_small_puzzle()) {
        for (name, whole) in [("fewest", "fewest+forward"), ("cover", "cover+forward"), ("bits", "sets")] {
            if !puzzle.is_variant() && named(name).check(&puzzle).is_ok() {
                prop_assert!(changes(&puzzle, named(name)).eq(changes(&puzzle, named(whole))), "{}", name);
            }
        }
    }

    #[test]
    fn on_small_grids_the_watched_engine_finds_the_solutions_in_the_engines_order(puzzle in any_variant()) {
        let unwatched = crate::engine::first_solutions(&puzzle, usize::MAX, &Budget::unlimited()).0;
        prop_assert!(solutions(&puzzle, Strategy::Engine).into_iter().map(|it| it.1).eq(unwatched));
    }

    #[test]
    fn no_solution_has_a_clause_or_what_why_blames(puzzle in any_small_puzzle(), seed in any::<usize>()) {
        let all = brute_force(&puzzle, usize::MAX);
        let is_impossible = |facts: Vec<(Placement, bool)>| !all.iter().any(|it| facts.iter().all(|&(at, is)| it.contains(at) == is));
        for strategy in some_mixes(seed).into_iter().chain([Strategy::Engine, Strategy::Arc]) {
            let mut search = start(&puzzle, strategy);
            while let Some(step) = search.next().filter(|step| step.number < 300) {
                if step.action == Action::Learn {
                    prop_assert!(is_impossible(search.clause().unwrap().placements().collect()), "{}", strategy);
                }
                let Action::Prune(option, _) = step.action else { continue };
                let why = search.why(Inquiry::default()).unwrap();
                let struck = (why.links[0].fact != "dead end").then_some(option);
                prop_assert_eq!(why.links[0].step, step.number);
                prop_assert!(why.links.is_sorted_by(|a, b| a.step >= b.step), "{:?}", why);
                prop_assert!(why.guesses.iter().all(|it| search.placements().contains(it)));
                let blamed = why.guesses.iter().copied().chain(struck).map(|it| (it, true));
                prop_assert!(why.rests_on_search || is_impossible(blamed.collect()), "{} {:?}", strategy, why);
            }
        }
    }
}
