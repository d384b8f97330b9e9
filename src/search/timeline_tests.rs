//! Seeking, the debugger's motions, the tree and the race.

use proptest::prelude::{any, prop, prop_assert_eq, proptest};

use super::tests::{finished, quick_strategies, solutions, start, strategies};
use super::*;
use crate::budget::Budget;
use crate::puzzle::Cell;
use crate::puzzle::testing::*;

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

fn seek(timeline: &mut Timeline, goal: &Goal) -> Option<Search> {
    let (arrival, state) = timeline.seek(goal, &Budget::unlimited());
    (arrival == Arrival::Reached).then_some(state)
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
    assert_eq!((halfway.steps(), halfway.share_done()), (17_868 / 2, 0.5));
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
