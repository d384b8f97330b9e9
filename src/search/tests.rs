//! The steps and the costs of each strategy.

use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};

use super::mix_tests::some_mixes;
use super::*;
use crate::budget::Budget;
use crate::puzzle::testing::*;
use crate::puzzle::{Cell, Placement, Puzzle, Solution};

pub fn start(puzzle: &Puzzle, strategy: Strategy) -> Search {
    Search::new(puzzle, strategy).unwrap()
}

pub fn finished(puzzle: &Puzzle, strategy: Strategy) -> Search {
    let mut search = start(puzzle, strategy);
    search.advance(u64::MAX);
    search
}

/// Each solution with the step that reports it.
pub fn solutions(puzzle: &Puzzle, strategy: Strategy) -> Vec<(u64, Solution)> {
    solutions_of(start(puzzle, strategy))
}

pub fn solutions_of(mut search: Search) -> Vec<(u64, Solution)> {
    let mut found = Vec::new();
    while let Some(step) = search.find(|step| step.action == Action::Solution) {
        let board = search.position();
        found.push((step.number, board.as_solution().expect("a true solution")));
    }
    found
}

pub fn sentences(puzzle: &Puzzle, strategy: Strategy) -> impl Iterator<Item = String> + use<> {
    let next = |it: &Moment| Some(Moment::after(it.search.clone())).filter(|it| it.step.is_some());
    std::iter::successors(Some(Moment::start(start(puzzle, strategy))), next)
        .map(|it| it.explain().join(" "))
}

/// The named strategies that apply, and some mixes.
pub fn strategies(puzzle: &Puzzle, seed: usize) -> impl Iterator<Item = Strategy> + use<> {
    Strategy::of(puzzle).into_iter().chain(some_mixes(seed))
}

/// The same, but for those that take long to give up.
pub fn quick_strategies(puzzle: &Puzzle, seed: usize) -> impl Iterator<Item = Strategy> + use<> {
    strategies(puzzle, seed).filter(|it| !matches!(it, Strategy::Anneal | Strategy::Genetic))
}

#[test]
fn known_totals() {
    let cases = [
        (plain_queens(4), Strategy::Scan, [78, 16, 44, 2]),
        (plain_queens(8), Strategy::Scan, [17_868, 2_056, 13_664, 92]),
        (plain_queens(12), Strategy::Scan, [10_974_256, 856_188, 9_247_680, 14_200]),
        (plain_queens(14), Strategy::Sets, [405_625_546, 27_358_552, 350_542_846, 365_596]),
        (sudoku(THREE_ANSWERS), Strategy::Scan, [37_475, 3_749, 29_974, 3]),
    ];
    for (puzzle, strategy, expected) in cases {
        let tally = finished(&puzzle, strategy).tally();
        assert_eq!([tally.steps, tally.placements, tally.rejections, tally.solutions], expected);
        assert_eq!(tally.backtracks, tally.placements);
    }
}

#[test]
fn known_probes() {
    let probes = |puzzle: Puzzle| -> Vec<u64> {
        let in_order = Strategy::of(&puzzle).into_iter().filter(|s| s.manner() == Manner::InOrder);
        in_order.map(|strategy| finished(&puzzle, strategy).tally().probes).collect()
    };
    assert_eq!(probes(plain_queens(4)), [221, 270, 115]);
    assert_eq!(probes(plain_queens(8)), [99_914, 326_192, 24_648]);
    assert_eq!(probes(sudoku(THREE_ANSWERS)), [297_648, 49_007]);
}

#[test]
fn probes_of_the_choosing_strategies_follow_their_definition() {
    // The first choice on 4 queens reads three sets for each of four rows. `cover` then counts 16
    // squares towards their columns, and compares the four columns.
    let after_one_step = |strategy| {
        let mut search = start(&plain_queens(4), strategy);
        search.advance(1);
        search.tally().probes
    };
    assert_eq!(after_one_step(Strategy::Fewest), 12);
    assert_eq!(after_one_step(Strategy::Cover), 12 + 16 + 4);
}

#[test]
fn known_costs_of_the_textbook_strategies() {
    let placements = |puzzle: Puzzle| {
        [Strategy::Jump, Strategy::Forward, Strategy::Arc]
            .map(|it| finished(&puzzle, it).tally().placements)
    };
    assert_eq!(placements(plain_queens(4)), [16, 16, 10]);
    assert_eq!(placements(plain_queens(8)), [1_947, 1_724, 768]);
    assert_eq!(placements(sudoku(THREE_ANSWERS)), [1_480, 985, 143]);
    let probes =
        [Strategy::Forward, Strategy::Jump].map(|it| finished(&plain_queens(8), it).tally().probes);
    assert_eq!(probes, [13_024, 41_128]);
}

#[test]
fn the_least_constraining_option_goes_first() {
    let settings = Settings { values: Values::LeastConstraining, ..Settings::default() };
    let mut search = Search::with(&plain_queens(6), Strategy::Forward, settings).unwrap();
    while let Some(step) = search.next() {
        let (Action::Place(_), calls) = (step.action, search.calls()) else { continue };
        let before = plain_queens(6).with(search.placements().into_iter().rev().skip(1));
        let left = |option: &(Placement, _)| {
            before.with([option.0]).candidates().iter().filter(|it| !it.is_empty()).count()
        };
        assert!(
            calls[search.depth() - 1]
                .options
                .is_sorted_by_key(|it| (std::cmp::Reverse(left(it)), it.0))
        );
    }
    assert_eq!(search.tally().solutions, 4);
}

#[test]
fn repair_follows_its_seed_and_gives_up_where_there_is_no_solution() {
    let steps = |size, seed| {
        Search::with(
            &plain_queens(size),
            Strategy::Repair,
            Settings { seed, ..Settings::default() },
        )
        .unwrap()
        .collect::<Vec<_>>()
    };
    assert!(steps(64, 1) == steps(64, 1) && steps(64, 1) != steps(64, 2));
    for size in [8, 64] {
        assert!((0..20).all(|seed| steps(size, seed).last().unwrap().action == Action::Solution));
    }
    assert_eq!(steps(3, 0).len() as u64, 3 + 1000);
    assert!(Search::new(&queens("AABB/AABB/CCDD/CCDD"), Strategy::Repair).is_err());
}

#[test]
fn known_solution_steps() {
    let steps = |puzzle| solutions(&puzzle, Strategy::Scan).into_iter().map(|found| found.0);
    assert!(steps(plain_queens(4)).eq([31, 48]));
    assert!(steps(plain_queens(8)).take(2).eq([982, 1_281]));
    assert!(steps(sudoku(THREE_ANSWERS)).eq([25_588, 25_970, 29_432]));

    let found = solutions(&sudoku(THREE_ANSWERS), Strategy::Scan).into_iter().map(|found| found.1);
    assert!(found.eq(THREE_SOLUTIONS.map(|line| sudoku(line).as_solution().unwrap())));
}

#[test]
fn the_profile_of_eight_queens() {
    let search = finished(&plain_queens(8), Strategy::Scan);
    assert_eq!(search.profile(), [8, 42, 140, 344, 568, 550, 312, 92]);
    assert_eq!((0..8).map(|col| search.heat(Cell::new(4, col))).sum::<u64>(), 568);
}

#[test]
fn step_one_billion_of_sixteen_queens() {
    let mut search = start(&plain_queens(16), Strategy::Sets);
    search.advance(999_999_999);
    let action = search.next().unwrap().action;
    assert!(matches!(action, Action::Reject(tried, _) if tried.cell.to_string() == "r14c4"));
}

#[test]
fn reading_order_is_slow_on_the_puzzle_set_against_it() {
    let mut search = start(&sudoku(AGAINST_SCAN), Strategy::Sets);
    search.advance(691_752_849);
    assert_eq!(search.tally().solutions, 0);
    assert_eq!(search.next().unwrap().action, Action::Solution);
}

#[test]
fn ordering_shrinks_the_tree() {
    assert_eq!(finished(&sudoku(THREE_ANSWERS), Strategy::Fewest).tally().placements, 179);
    let solved = finished(&sudoku(AGAINST_SCAN), Strategy::Cover).tally();
    assert!(solved.solutions == 1 && solved.steps < 100_000);
    let refuted = finished(&sudoku(HIDDEN_DEAD_END), Strategy::Cover).tally();
    assert_eq!((refuted.solutions, refuted.steps), (0, 16_682));
}

#[test]
fn clashing_clues_take_no_steps_and_a_full_board_takes_one() {
    let clashing = sudoku(&format!("11{}", ".".repeat(79)));
    for strategy in Strategy::of(&clashing) {
        assert_eq!(finished(&clashing, strategy).tally(), Tally::default());
        let actions: Vec<_> =
            start(&sudoku(THREE_SOLUTIONS[0]), strategy).map(|s| s.action).collect();
        assert_eq!(actions, [Action::Solution]);
    }
}

#[test]
fn sweep_is_for_queens_alone() {
    assert!(Search::new(&sudoku(THREE_ANSWERS), Strategy::Sweep).is_err());
}

#[test]
fn each_test_blames_the_first_queen_that_it_meets() {
    // With queens on r1c1 and r2c3, both attack r3c3: one by a diagonal, one by the column.
    let blamed = |strategy| {
        start(&plain_queens(4), strategy).find_map(|step| match step.action {
            Action::Reject(tried, by) if tried.cell == Cell::new(2, 2) => Some(by.to_string()),
            _ => None,
        })
    };
    let blames = [Strategy::Scan, Strategy::Sweep, Strategy::Sets].map(|s| blamed(s).unwrap());
    assert_eq!(blames, ["r2c3", "r1c1", "r2c3"]);
}

#[test]
fn sentences_give_the_reason() {
    let said = |puzzle: Puzzle, strategy, part: &str| {
        assert!(
            sentences(&puzzle, strategy).any(|it| it.contains(part)),
            "{strategy} never says {part}"
        );
    };
    let three = || sudoku(THREE_ANSWERS);
    said(three(), Strategy::Scan, "6 can't go in r1c5: row 1 already has a 6, at r1c6.");
    said(three(), Strategy::Fewest, "has only 2 options");
    said(three(), Strategy::Fewest, "Dead end: nothing fits in r");
    said(three(), Strategy::Cover, "fits only here in ");
    said(sudoku(HIDDEN_DEAD_END), Strategy::Cover, "fits nowhere in ");
    said(plain_queens(4), Strategy::Scan, "Dead end: no queen fits in row 3, so the queen in r2c3");
    said(queens("AABB/AABB/CCDD/CCDD"), Strategy::Sets, "it would touch the queen at");
}

#[test]
fn cover_can_branch_on_a_large_region() {
    // Blocks leave the region two squares, and each row and column more.
    let regions = vec!["A".repeat(12); 6].join("/") + &"/............".repeat(6);
    let marks = "xxxxxxxxxxxx/".repeat(5) + "xxxxxxxxxx.." + &"/............".repeat(6);
    let Puzzle::Queens(mut board) = queens(&format!("{regions} {marks}")) else { panic!() };
    for cell in (0..5).flat_map(|row| (0..12).step_by(3).map(move |col| Cell::new(row, col))) {
        board.set_mark(cell, crate::puzzle::Mark::Empty);
        board.set_region(cell, None);
    }
    board.set_mark(Cell::new(5, 0), crate::puzzle::Mark::Empty);
    board.set_region(Cell::new(5, 0), None);
    let step = start(&board.into(), Strategy::Cover).next().unwrap();
    assert_eq!(step.action, Action::Place(Placement::queen(Cell::new(5, 10))));
}

#[test]
fn a_call_remembers_what_became_of_each_option() {
    use Standing::*;
    let mut search = start(&plain_queens(8), Strategy::Scan);
    search.advance(1372);
    let standings: Vec<_> = search.calls()[1].options.iter().map(|option| option.1).collect();
    assert_eq!(
        standings,
        [Rejected, Rejected, Failed, Failed, Solved, Solved, Current, Waiting { fits: true }]
    );
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn every_strategy_finds_what_the_engine_finds(puzzle in any_small_puzzle(), seed in any::<usize>()) {
        let expected = brute_force(&puzzle, usize::MAX);
        let count = crate::engine::count(&puzzle, None, &Budget::unlimited());
        prop_assert_eq!(count.found, expected.len() as u64);
        for strategy in quick_strategies(&puzzle, seed) {
            let values = Values::ALL[usize::from(strategy.ranks() && seed % 3 == 0)];
            let search = Search::with(&puzzle, strategy, Settings { values, ..Settings::default() }).unwrap();
            let mut found: Vec<_> = solutions_of(search).into_iter().map(|f| f.1).collect();
            if matches!(strategy.manner(), Manner::Choosing | Manner::Inferring) || values != Values::Ascending {
                found.sort();
            }
            match strategy.manner().is_complete() {
                true => prop_assert_eq!(&found, &expected, "{}", strategy),
                false => prop_assert!(found.iter().all(|it| expected.contains(it))),
            }
        }
    }

    #[test]
    fn the_tests_differ_only_in_probes_and_blame_a_real_clash(puzzle in any_small_puzzle()) {
        let outline = |step: Step| (step.action.name(), step.action.placement());
        for strategy in Strategy::of(&puzzle).into_iter().filter(|s| s.manner() == Manner::InOrder) {
            let mut search = start(&puzzle, strategy);
            for expected in start(&puzzle, Strategy::Scan).take(2000) {
                let step = search.next().unwrap();
                prop_assert_eq!(outline(step), outline(expected));
                if let Action::Reject(tried, by) = step.action && puzzle.rules().relations().is_empty() {
                    prop_assert!(puzzle.rules().are_peers(tried.cell, by));
                    prop_assert_eq!(puzzle.with(search.placements()).given(by), Some(tried.value));
                    prop_assert!(search.violations(tried).any(|broken| broken.cells.contains(&by)));
                }
            }
        }
    }

    #[test]
    fn sweep_counts_each_square_up_to_the_first_attacker(puzzle in any_queens(7)) {
        let mut search = start(&puzzle, Strategy::Sweep);
        let fixed_rows = puzzle.givens().last().map_or(0, |queen| queen.cell.row() + 1);
        for step in search.by_ref().take(500) {
            let (Action::Place(tried) | Action::Reject(tried, _)) = step.action else { continue };
            let row = tried.cell.row();
            let swept = puzzle.cells().filter(|it| it.row() != row && it.row() < row.max(fixed_rows));
            let looks = match step.action {
                Action::Reject(_, by) => swept.take_while(|&cell| cell <= by).count(),
                _ => swept.count(),
            };
            prop_assert_eq!(step.probes, looks as u64);
        }
    }
}
