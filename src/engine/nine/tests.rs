use std::collections::BTreeSet;
use std::time::Duration;

use proptest::prelude::*;

use super::rescue::is_crowded;
use super::*;
use crate::puzzle::testing::{HIDDEN_DEAD_END, THREE_ANSWERS, THREE_SOLUTIONS, seeded};

type Values = [u8; 81];

/// Peter Norvig's slowest grid with solutions.
const NORVIG: &str =
    ".....6....59.....82....8....45........3........6..3.54...325..6..................";

/// No solution and no crowded unit: the worst grids that a search for slow ones found.
const TANGLES: [&str; 2] = [
    "...8.................7.6..4.6.........4..7.2......8...8...5.41.9.56.............2",
    "...............658...2..93..2......3........2......1...967...8....9.6.7..........",
];

fn parse(line: &str) -> Values {
    std::array::from_fn(|index| char::from(line.as_bytes()[index]).to_digit(10).unwrap_or(0) as u8)
}

fn are_peers(a: usize, b: usize) -> bool {
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3))
}

fn fits(values: &Values, cell: usize, value: u8) -> bool {
    (0..81).all(|other| values[other] != value || !are_peers(cell, other))
}

fn clashes(values: &Values) -> bool {
    (0..81).any(|cell| values[cell] != 0 && !fits(values, cell, values[cell]))
}

fn solves(solution: &Values, puzzle: &Values) -> bool {
    let keeps = |(&value, &clue)| (1..=9).contains(&value) && (clue == 0 || clue == value);
    solution.iter().zip(puzzle).all(keeps) && !clashes(solution)
}

/// A plain backtracker that shares nothing with the solver.
fn plain_solutions(mut values: Values) -> BTreeSet<Values> {
    fn fill(values: &mut Values, found: &mut BTreeSet<Values>) {
        let choices = |cell| {
            let peers = (0..81).filter(|&other| are_peers(cell, other));
            (cell, peers.fold(0b11_1111_1110u16, |free, other| free & !(1 << values[other])))
        };
        let blanks = (0..81).filter(|&cell| values[cell] == 0);
        let Some((cell, free)) = blanks.map(choices).min_by_key(|(_, free)| free.count_ones())
        else {
            found.insert(*values);
            return;
        };
        for value in (1..=9).filter(|value| free >> value & 1 == 1) {
            values[cell] = value;
            fill(values, found);
        }
        values[cell] = 0;
    }

    let mut found = BTreeSet::new();
    if !clashes(&values) {
        fill(&mut values, &mut found);
    }
    found
}

fn list(backend: Backend, values: &Values, most: usize) -> Vec<Values> {
    let mut found = Vec::new();
    let visit = &mut |solution: &Values| {
        found.push(*solution);
        if found.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    backend.run(ForEach { values, budget: &Budget::unlimited(), visit }).unwrap();
    found
}

fn count_all(backend: Backend, values: &Values) -> (u64, bool) {
    backend.count(values, u64::MAX, &Budget::unlimited())
}

fn spent() -> Budget {
    Budget::unlimited().within(Duration::ZERO)
}

fn shuffled<const N: usize>() -> impl Strategy<Value = [usize; N]> {
    Just(Vec::from_iter(0..N)).prop_shuffle().prop_map(|order| order.try_into().unwrap())
}

/// The same puzzle with its values relabelled and its lines reordered, and perhaps transposed.
fn kin_of(line: &str) -> impl Strategy<Value = Values> + use<> {
    let values = parse(line);
    let lines = || {
        (shuffled::<3>(), prop::array::uniform3(shuffled::<3>())).prop_map(|(bands, within)| {
            std::array::from_fn::<_, 9, _>(|line| 3 * bands[line / 3] + within[line / 3][line % 3])
        })
    };
    (lines(), lines(), shuffled::<9>(), any::<bool>()).prop_map(
        move |(rows, cols, labels, flip)| {
            std::array::from_fn(|cell| {
                let (row, col) = (rows[cell / 9], cols[cell % 9]);
                let value = values[if flip { 9 * col + row } else { 9 * row + col }];
                value.checked_sub(1).map_or(0, |bit| labels[usize::from(bit)] as u8 + 1)
            })
        },
    )
}

/// Clues kept from a full grid, then some typos: any at all, or only those that make no clash.
fn grids(
    clues: std::ops::Range<usize>,
    typos: std::ops::Range<usize>,
    may_clash: bool,
) -> impl Strategy<Value = Values> {
    let typos = prop::collection::vec((0..81usize, 1..=9u8), typos);
    let parts = (kin_of(THREE_SOLUTIONS[0]), shuffled::<81>(), clues);
    (parts, typos).prop_map(move |((mut values, cells, clues), typos)| {
        cells[clues..].iter().for_each(|&cell| values[cell] = 0);
        for (cell, value) in typos {
            if may_clash || fits(&values, cell, value) {
                values[cell] = value;
            }
        }
        values
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn solutions_match_a_plain_backtracker(
        values in prop_oneof![grids(28..60, 0..2, true), grids(28..36, 0..12, false)],
    ) {
        let expected = Vec::from_iter(plain_solutions(values));
        for backend in Backend::available() {
            prop_assert_eq!(count_all(backend, &values), (expected.len() as u64, true));
            let mut found = list(backend, &values, usize::MAX);
            found.sort_unstable();
            prop_assert_eq!(&found, &expected);
        }
    }

    #[test]
    fn sparse_grids_give_sound_solutions_in_one_order(values in grids(0..20, 0..12, false)) {
        let found = list(Backend::Plain, &values, 20);
        prop_assert!(found.iter().all(|solution| solves(solution, &values)));
        prop_assert_eq!(BTreeSet::from_iter(&found).len(), found.len());
        for backend in Backend::available() {
            prop_assert_eq!(&found, &list(backend, &values, 20));
        }
    }

    /// Even a spent budget allows the guesses before the first poll.
    #[test]
    fn known_traps_need_few_guesses(dead in kin_of(HIDDEN_DEAD_END), open in kin_of(NORVIG)) {
        for backend in Backend::available() {
            prop_assert_eq!(backend.count(&dead, 2, &spent()), (0, true));
            prop_assert_eq!(backend.count(&open, 2, &spent()), (2, false));
        }
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn sparse_grids_with_typos_need_few_guesses(values in grids(0..12, 10..40, false)) {
        let (found, ended) = Backend::default().count(&values, 2, &spent());
        prop_assert!(ended || found == 2);
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn remembered_counts_match_listing(values in grids(22..25, 0..1, false)) {
        let listed = list(Backend::default(), &values, 50_000).len() as u64;
        for backend in Backend::available() {
            let counted = backend.count(&values, 50_000, &Budget::unlimited());
            prop_assert_eq!(counted, (listed, listed < 50_000));
        }
    }

    /// Without blame these take tens of thousands of guesses.
    #[test]
    fn tangles_are_refuted_by_blame(values in prop_oneof![kin_of(TANGLES[0]), kin_of(TANGLES[1])]) {
        let mut splits = Splits(0);
        let ended = search::<Portable>(&values, &Budget::unlimited(), &mut splits);
        prop_assert_eq!(ended, Ok(ControlFlow::Continue(())));
        prop_assert!(splits.0 < 4000, "{} guesses", splits.0);
    }
}

/// Counts the guesses up to the first solution.
struct Splits(u32);

impl Goal<Portable> for Splits {
    fn solved(&mut self, _: &Grid<Portable>) -> ControlFlow<()> {
        ControlFlow::Break(())
    }

    fn enter(&mut self, grid: &Grid<Portable>, _: usize) -> search::Step {
        self.0 += 1;
        search::Step::Split(guess::Guess::most_telling(grid))
    }
}

#[test]
fn a_count_stops_at_its_limit() {
    let counts =
        [0, 2, 3, 4].map(|limit| Backend::default().count(&parse(THREE_ANSWERS), limit, &spent()));
    assert_eq!(counts, [(0, false), (2, false), (3, false), (3, true)]);
}

#[test]
fn a_full_grid_is_checked() {
    let mut values = parse(THREE_SOLUTIONS[0]);
    assert_eq!(list(Backend::default(), &values, 2), [values]);
    values.swap(0, 1);
    assert_eq!(Backend::default().count(&values, 2, &spent()), (0, true));
}

#[test]
fn a_clue_that_is_no_value_has_no_solution() {
    assert_eq!(Backend::default().count(&[10; 81], 2, &spent()), (0, true));
}

#[test]
fn a_spent_budget_stops_an_endless_search() {
    let (found, ended) = Backend::default().count(&[0; 81], u64::MAX, &spent());
    assert!(found > 0 && !ended);
    assert_eq!(for_each(&[0; 81], &spent(), &mut |_| ControlFlow::Continue(())), Err(Stopped));
}

#[test]
fn three_cells_with_two_values_crowd_only_a_unit_that_they_share() {
    let crowd = |cells: [usize; 3]| {
        is_crowded(&std::array::from_fn(|cell| if cells.contains(&cell) { 0b11 } else { 0x1ff }))
    };
    assert!(crowd([72, 76, 80]) && crowd([5, 41, 77]) && crowd([33, 43, 53]));
    assert!(!crowd([0, 4, 36]));
}

fn bench_lines(name: &str) -> Vec<String> {
    let path = format!("{}/../shared/bench/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().lines().map(String::from).collect()
}

#[test]
#[ignore = "reads ../shared"]
fn published_counts_are_matched() {
    for backend in Backend::available() {
        for line in bench_lines("counted") {
            let fields: Vec<_> = line.split(':').collect();
            let values = parse(fields[0]);
            assert_eq!(count_all(backend, &values), (fields[1].parse().unwrap(), true), "{line}");
            if let Some(solution) = fields.get(2) {
                assert_eq!(list(backend, &values, 2), [parse(solution)]);
            }
        }
    }
    assert_eq!(count_all(Backend::default(), &parse(&bench_lines("sparse")[0])), (3_205_445, true));
}

#[test]
#[ignore = "reads ../shared"]
fn the_benchmark_sets_have_their_known_verdicts() {
    let unique =
        ["17clue", "top1465", "hardest-11plus", "hardest-1106"].map(|set| (set, (1, true)));
    for (set, verdict) in unique.into_iter().chain([("serg", (2, false))]) {
        for line in bench_lines(set) {
            for backend in Backend::available() {
                assert_eq!(
                    backend.count(&parse(&line), 2, &Budget::unlimited()),
                    verdict,
                    "{line}"
                );
            }
        }
    }
}
