use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, proptest};

use super::mix_tests::some_mixes;
use super::*;
use crate::budget::Budget;
use crate::puzzle::testing::*;
use crate::puzzle::{Cell, Placement, Puzzle, Solution};

pub fn start(puzzle: &Puzzle, strategy: Strategy) -> Search {
    Search::new(puzzle, strategy).unwrap()
}

fn finished(puzzle: &Puzzle, strategy: Strategy) -> Search {
    let mut search = start(puzzle, strategy);
    search.advance(u64::MAX);
    search
}

/// Each solution with the step that reports it.
pub fn solutions(puzzle: &Puzzle, strategy: Strategy) -> Vec<(u64, Solution)> {
    solutions_of(start(puzzle, strategy))
}

fn solutions_of(mut search: Search) -> Vec<(u64, Solution)> {
    let mut found = Vec::new();
    while let Some(step) = search.find(|step| step.action == Action::Solution) {
        let board = search.position();
        found.push((step.number, board.as_solution().expect("a true solution")));
    }
    found
}

/// Everything that the panels draw from.
fn visible(search: &Search) -> impl PartialEq + std::fmt::Debug + use<> {
    let heat: Vec<_> = search.puzzle().cells().map(|cell| search.heat(cell)).collect();
    (
        search.tally(),
        search.placements(),
        search.calls(),
        search.profile().to_vec(),
        heat,
        search.workings(),
    )
}

/// The named strategies that apply, and some mixes.
fn strategies(puzzle: &Puzzle, seed: usize) -> impl Iterator<Item = Strategy> + use<> {
    Strategy::of(puzzle).into_iter().chain(some_mixes(seed))
}

/// The same, but for those that take long to give up.
fn quick_strategies(puzzle: &Puzzle, seed: usize) -> impl Iterator<Item = Strategy> + use<> {
    strategies(puzzle, seed).filter(|it| !matches!(it, Strategy::Anneal | Strategy::Genetic))
}

fn seek(timeline: &mut Timeline, goal: &Goal) -> Option<Search> {
    let (arrival, state) = timeline.seek(goal, &Budget::unlimited());
    (arrival == Arrival::Reached).then_some(state)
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
fn a_replayed_log_has_the_calls_of_its_search_and_seeks_as_it_steps() {
    let (puzzle, mut log) = (plain_queens(6), crate::puzzle::Log::new(&plain_queens(6), 0));
    let steps = || start(&puzzle, Strategy::Scan).filter(|step| !step.action.is_refusal());
    steps().for_each(|step| match step.action {
        Action::Place(at) => log.place(at, 1),
        Action::Backtrack(at) => log.remove(at.cell, 1),
        _ => log.report_solution(1),
    });
    let (mut replay, mut ours) = (Search::replaying(log.into()), start(&puzzle, Strategy::Scan));
    let mut timeline = Timeline::with_capacity(replay.clone(), 4);
    timeline.explore(&Budget::unlimited());
    let tried = |search: &Search| {
        let options = search.calls().into_iter().flat_map(|call| call.options);
        options
            .filter(|it| matches!(it.1, Standing::Failed | Standing::Solved | Standing::Current))
            .collect::<Vec<_>>()
    };
    while let Some(step) = replay.next() {
        assert_eq!(Some(step.action), ours.find(|it| !it.action.is_refusal()).map(|it| it.action));
        assert_eq!(tried(&replay), tried(&ours));
        assert_eq!(
            visible(&seek(&mut timeline, &Goal::step(step.number)).unwrap()),
            visible(&replay)
        );
    }
    assert_eq!(replay.steps(), steps().count() as u64);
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
        let next =
            |it: &Moment| Some(Moment::after(it.search.clone())).filter(|next| next.step.is_some());
        let moments = std::iter::successors(Some(Moment::start(start(&puzzle, strategy))), next);
        let mut sentences = moments.map(|moment| moment.explain().join(" "));
        assert!(sentences.any(|sentence| sentence.contains(part)), "{strategy} never says {part}");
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
fn the_tree_of_four_queens_has_every_node_and_that_of_eight_only_samples() {
    let tree_at = |size, step, depth| {
        let (mut timeline, budget) = (
            Timeline::with_capacity(start(&plain_queens(size), Strategy::Scan), 8),
            Budget::unlimited(),
        );
        timeline.explore(&budget);
        let here = seek(&mut timeline, &Goal::step(step)).unwrap();
        let mut tree = Tree::under(&mut timeline, &here, depth, &budget);
        tree.refine(&mut timeline, &budget);
        tree
    };
    let nodes = tree_at(4, 9, 0).nodes;
    let leaves =
        |is_solved| nodes.iter().filter(|it| it.is_leaf && it.is_solved == is_solved).count();
    assert_eq!((nodes.len(), leaves(true), leaves(false)), (16, 2, 4));
    assert_eq!((tree_at(4, 9, 1).steps, tree_at(4, 9, 1).nodes.len()), ((1, 21), 3));
    assert!(tree_at(8, 1372, 0).nodes.is_empty() && tree_at(8, 1372, 0).samples.len() > 150);
    let solutions = tree_at(8, 1372, 1).samples.into_iter().filter(|it| it.is_solution);
    assert_eq!(solutions.map(|it| it.step).take(2).collect::<Vec<_>>(), [982, 1_281]);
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

#[test]
fn a_race_ends_on_each_strategys_own_totals() {
    let puzzle = plain_queens(8);
    let mut race = Race::new(Strategy::ALL[..13].iter().map(|&it| start(&puzzle, it)).collect());
    race.run_to(30_000, &Budget::unlimited());
    let done: Vec<_> = race.runners.iter().map(|runner| runner.has_finished).collect();
    assert_eq!(done[..3], [false, false, true]);
    assert!(race.runners.iter().all(|runner| runner.search.tally().probes <= 30_000));
    race.run_to(u64::MAX, &Budget::unlimited());
    for runner in &race.runners {
        assert_eq!(
            runner.search.tally(),
            finished(&puzzle, runner.search.strategy().unwrap()).tally()
        );
    }
    assert_eq!(race.clock, 326_192);
}

#[test]
fn the_estimate_of_eight_queens_is_a_half_at_the_mirror() {
    let mut timeline = Timeline::new(start(&plain_queens(8), Strategy::Scan));
    let halfway = seek(&mut timeline, &Goal::Count(Measure::Closed(0), 4)).unwrap();
    assert_eq!((halfway.steps(), estimate(&halfway.calls())), (17_868 / 2, 0.5));
}

#[test]
fn a_stopped_seek_goes_on_from_where_it_was() {
    let mut timeline = Timeline::with_capacity(start(&plain_queens(8), Strategy::Scan), 4);
    let spent = Budget::unlimited();
    spent.cancel();
    let mut furthest = 0;
    while let (Arrival::Stopped, state) = timeline.seek(&Goal::End, &spent) {
        assert!(state.steps() > furthest);
        furthest = state.steps();
    }
    assert_eq!(timeline.end(), Some(17_868));
    assert_eq!(timeline.stretches(3).iter().map(|part| part.solutions).sum::<u64>(), 92);
}

/// Where a motion leads, worked out from the whole list of steps.
fn by_hand(steps: &[Step], at: usize, motion: &Motion) -> Option<u64> {
    let is = |measure, step: &&Step| match (measure, step.action) {
        (Measure::Moves, Action::Reject(..) | Action::Prune(..)) => false,
        (Measure::Changes(cell), Action::Move(to, from)) => [to.cell, from].contains(&cell),
        (Measure::Steps | Measure::Moves, _) | (Measure::Guesses, Action::Solution) => true,
        (Measure::Guesses, Action::Place(_)) => {
            matches!(step.reason, Reason::Option { of: 2.., .. })
        }
        (Measure::Backtracks, Action::Backtrack(_)) | (Measure::Solutions, Action::Solution) => {
            true
        }
        (Measure::Changes(cell), Action::Place(p) | Action::Backtrack(p)) => p.cell == cell,
        _ => false,
    };
    let nesting = |step: &Step| match step.action {
        Action::Place(_) => 1,
        Action::Backtrack(_) => -1,
        _ => 0,
    };
    let earlier = &steps[..at.saturating_sub(1)];
    let mut depth = 0;
    let found = match *motion {
        Motion::Next(measure) => steps[at..].iter().find(|step| is(measure, step)),
        Motion::Previous(Measure::Steps | Measure::Moves | Measure::Guesses) | Motion::Back
            if at == 0 =>
        {
            None
        }
        Motion::Previous(measure) => match earlier.iter().rfind(|step| is(measure, step)) {
            None if matches!(measure, Measure::Steps | Measure::Moves | Measure::Guesses) => {
                return Some(0);
            }
            found => found,
        },
        Motion::Over => {
            let floor = -i32::from(steps[..at].iter().map(nesting).sum::<i32>() > 0);
            steps[at..].iter().find(|step| {
                depth += nesting(step);
                nesting(step) < 0 && depth == floor
            })
        }
        Motion::Back => {
            let opening = earlier.iter().rfind(|step| {
                depth += nesting(step);
                depth == 1
            });
            return Some(opening.map_or(0, |step| step.number));
        }
        Motion::To(_) => None,
    };
    found.map(|step| step.number)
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

    #[test]
    fn forward_and_back_equals_the_difference_forward(
        puzzle in any_small_puzzle(),
        trips in prop::collection::vec((0..6000u64, 0.0..1.0), 2),
        seed in any::<usize>(),
    ) {
        for strategy in strategies(&puzzle, seed) {
            let mut timeline = Timeline::with_capacity(start(&puzzle, strategy), 4);
            for &(forward, share) in &trips {
                let far = timeline.seek(&Goal::step(forward), &Budget::unlimited()).1.steps();
                let target = far - (far as f64 * share) as u64;
                let sought = seek(&mut timeline, &Goal::step(target)).unwrap();
                let mut stepped = start(&puzzle, strategy);
                let steps: Vec<_> = stepped.by_ref().take(target as usize).collect();
                if target > 0 {
                    prop_assert_eq!(visible(&sought), visible(&stepped));
                }
                let log = timeline.log(&sought, Measure::Steps, 20, &Budget::unlimited());
                prop_assert_eq!(&log[..], &steps[steps.len().saturating_sub(20)..]);
            }
        }
    }

    #[test]
    fn motions_land_where_reading_the_steps_would(puzzle in any_small_puzzle(), share in 0.0..1.0, seed in any::<usize>()) {
        for strategy in quick_strategies(&puzzle, seed) {
            let steps: Vec<_> = start(&puzzle, strategy).collect();
            let at = (steps.len() as f64 * share) as usize;
            let mut timeline = Timeline::with_capacity(start(&puzzle, strategy), 8);
            let here = seek(&mut timeline, &Goal::step(at as u64)).unwrap();
            let watched = Measure::Changes(Cell::new(puzzle.size() / 2, 0));
            let measures =
                [Measure::Steps, Measure::Moves, Measure::Backtracks, Measure::Solutions, Measure::Guesses, watched];
            let both_ways = measures.into_iter().flat_map(|m| [Motion::Next(m), Motion::Previous(m)]);
            for motion in both_ways.chain([Motion::Over, Motion::Back]) {
                let goal = motion.goal(&here, steps[..at].last());
                let landed = goal.and_then(|goal| seek(&mut timeline, &goal)).map(|s| s.steps());
                prop_assert_eq!(landed, by_hand(&steps, at, &motion), "{:?} from {}", motion, at);
            }
        }
    }

    #[test]
    fn solutions_and_nodes_are_found_at_their_steps(puzzle in any_small_puzzle(), seed in any::<usize>()) {
        for strategy in strategies(&puzzle, seed).filter(|it| it.manner().is_complete()) {
            let mut timeline = Timeline::with_capacity(start(&puzzle, strategy), 8);
            for (step, solution) in solutions(&puzzle, strategy).into_iter().take(4).rev() {
                let found = seek(&mut timeline, &Goal::Solution(solution)).unwrap();
                prop_assert_eq!(found.steps(), step);
            }
            let mut search = start(&puzzle, strategy);
            for _ in (0..6).filter(|_| strategy.properties().keeps_calls) {
                let is_place = |step: &Step| matches!(step.action, Action::Place(_));
                let Some(step) = search.by_ref().filter(is_place).nth(2) else { break };
                let node = seek(&mut timeline, &Goal::Node(search.placements())).unwrap();
                prop_assert_eq!(node.steps(), step.number);
            }
        }
    }
}
