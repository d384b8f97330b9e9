//! Every path against brute force on the plain rules of `puzzle`.

use std::ops::Range;
use std::time::Duration;

use proptest::prelude::*;

use super::depth_first::Turns;
use super::*;
use crate::puzzle::testing::*;
use crate::puzzle::{BoxShape, Cell, Mark, Placement, Queens, Region, RuleKind, Sudoku, ValueSet};

fn unlimited() -> Budget {
    Budget::unlimited()
}

fn listed(puzzle: &Puzzle, distinct: bool, most: usize) -> Vec<Solution> {
    let mut solutions = Vec::new();
    let visit = |solution: &Solution| {
        solutions.push(solution.clone());
        if solutions.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    list(puzzle, distinct, &unlimited(), visit).unwrap();
    solutions
}

/// Fetches a solution with a budget that stops it at every chance.
fn in_slices(catalog: &mut Catalog, index: u64) -> Option<Solution> {
    let spent = unlimited().within(Duration::ZERO);
    std::iter::repeat_with(|| catalog.get(index, &spent)).find_map(Result::ok).unwrap()
}

fn empty_grid(rows: usize, cols: usize) -> Puzzle {
    Sudoku::empty(BoxShape::new(rows, cols).unwrap()).into()
}

/// A cell after some quarter turns and then, from 4 on, a reflection.
fn turned(cell: Cell, turn: usize, size: usize) -> Cell {
    let cell = (0..turn % 4).fold(cell, |cell, _| Cell::new(cell.col(), size - 1 - cell.row()));
    if turn < 4 { cell } else { Cell::new(cell.col(), cell.row()) }
}

/// The least solution of each class, found by turning the board and each solution.
fn classes_by_brute_force(puzzle: &Puzzle) -> Vec<Solution> {
    let Puzzle::Queens(board) = puzzle else { return brute_force(puzzle, usize::MAX) };
    let size = board.size();
    let keeps_board = |&turn: &usize| {
        let look = |a: Cell, b: Cell| {
            (board.mark(a), board.region(a).is_some(), board.region(a) == board.region(b))
        };
        let moved = |cell| turned(cell, turn, size);
        puzzle.cells().all(|a| puzzle.cells().all(|b| look(a, b) == look(moved(a), moved(b))))
    };
    let turns: Vec<_> = (0..8).filter(keeps_board).collect();
    let image = |solution: &Solution, turn| {
        let mut cells: Vec<_> =
            solution.placements().map(|at| turned(at.cell, turn, size)).collect();
        cells.sort();
        Solution::queens(&cells.iter().map(|cell| cell.col() as u8).collect::<Vec<_>>())
    };
    let is_least =
        |solution: &Solution| turns.iter().all(|&turn| *solution <= image(solution, turn));
    brute_force(puzzle, usize::MAX).into_iter().filter(is_least).collect()
}

/// Boards whose blocks are mapped onto themselves by one or two symmetries. Some have a region
/// in each row, or one in each corner.
fn any_symmetric_queens() -> impl Strategy<Value = Puzzle> {
    let squares = prop::collection::vec(0..64_usize, 0..3);
    (1..=8_usize, 0..8_usize, 0..8_usize, squares, 0..4).prop_map(|(size, a, b, squares, paint)| {
        let size = if paint < 2 { size.min(7) } else { size };
        let mut board = Queens::empty(size).unwrap();
        for square in squares {
            let mut cell = Cell::at(square % (size * size), size);
            for turn in [a, b].repeat(4) {
                cell = turned(cell, turn, size);
                board.set_mark(cell, Mark::Blocked);
            }
        }
        match paint {
            0 => Cell::all(size).for_each(|cell| board.set_region(cell, Region::nth(cell.row()))),
            1 => (0..4).for_each(|turn| {
                let cell = turned(Cell::new(0, 1 % size), turn, size);
                board.set_region(cell, Region::nth(turn));
            }),
            _ => {}
        }
        board.into()
    })
}

fn any_blocked_queens(sizes: Range<usize>, blocked: f64) -> impl Strategy<Value = Puzzle> {
    let marks = move |size| prop::collection::vec(prop::bool::weighted(blocked), size * size);
    sizes.prop_flat_map(marks).prop_map(|blocks| {
        let mut board = Queens::empty(blocks.len().isqrt()).unwrap();
        for (cell, _) in Cell::all(board.size()).zip(blocks).filter(|(_, is_blocked)| *is_blocked) {
            board.set_mark(cell, Mark::Blocked);
        }
        board.into()
    })
}

/// Boards with few solutions and many dead ends.
fn any_hard_puzzle() -> impl Strategy<Value = Puzzle> {
    let scattered_regions = prop::collection::vec(0..400_usize, 81).prop_map(|draws| {
        let mut board = Queens::empty(9).unwrap();
        for (cell, draw) in Cell::all(9).zip(draws) {
            board.set_region(cell, Region::nth(draw % 40).filter(|region| region.index() < 8));
        }
        board.into()
    });
    prop_oneof![
        3 => any_blocked_queens(22..27, 0.74),
        1 => any_sudoku(BoxShape::USUAL[4], 0.5..0.6),
        1 => scattered_regions,
    ]
}

/// A 9×9 grid with several solutions, and the rules of any kind that its first solution keeps.
fn any_variant_on_nine() -> impl Strategy<Value = Puzzle> {
    let steps = prop::collection::vec(0..24_usize, 20);
    let rule = (prop::sample::select(RuleKind::ALL), [0..81_usize, 0..12, 0..999], steps);
    let grid = any_sudoku(BoxShape::CLASSIC, 0.45..0.5);
    (grid, prop::collection::vec(rule, 12)).prop_filter_map("no rule fits", |(grid, rules)| {
        let solved = grid.with(solve(&grid, &unlimited()).ok()??.placements());
        let rules = rules.iter().filter_map(|it| rule_from(it.0, 9, it.1, &it.2));
        let kept =
            rules.filter(|it| solved.with_constraints(vec![it.clone()]).clashes().is_empty());
        Some(grid.with_constraints(kept.collect())).filter(Puzzle::is_variant)
    })
}

const IMPATIENT: Turns = Turns { patience: 0, dead_ends: 1, conflicts: 20, tightens: true };

/// What a search finds, in its order, going on after every stop.
fn searched(puzzle: &Puzzle, turns: Turns, budget: &Budget) -> Vec<Solution> {
    let Some(search) = DepthFirst::of(puzzle) else { return Vec::new() };
    let (mut search, mut found) = (search.with_turns(turns), Vec::new());
    loop {
        match search.advance(budget) {
            Ok(true) => found.push(search.solution()),
            Ok(false) => return found,
            Err(Stopped) => {}
        }
    }
}

fn sum_of_parts(puzzle: &Puzzle, counting: Counting, parts: u64) -> u64 {
    let count = |number| {
        let part = Part::new(number, parts).unwrap();
        let Count { found, exact } = Counting { part, ..counting }.count(puzzle, &unlimited());
        assert!(exact);
        found
    };
    (1..=parts).map(count).sum()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_entry_point_agrees_with_brute_force(puzzle in any_small_puzzle()) {
        let expected = brute_force(&puzzle, usize::MAX);
        let total = expected.len() as u64;
        prop_assert_eq!(count(&puzzle, None, &unlimited()), Count::exactly(total));
        let capped = Count { found: total.min(2), exact: total < 2 };
        prop_assert_eq!(count(&puzzle, Some(2), &unlimited()), capped);
        prop_assert_eq!(&listed(&puzzle, false, usize::MAX), &expected);

        let mut visited = Vec::new();
        for_each(&puzzle, &unlimited(), |solution| {
            visited.push(solution.clone());
            ControlFlow::Continue(())
        })?;
        prop_assert_eq!(solve(&puzzle, &unlimited())?, visited.first().cloned());
        visited.sort();
        prop_assert_eq!(&visited, &expected);

        let held = |cell| expected.iter().filter_map(|solution| solution.value(cell)).collect();
        let possible: Vec<ValueSet> = puzzle.cells().map(held).collect();
        prop_assert_eq!(possible_values(&puzzle, &unlimited())?, possible);
    }

    #[test]
    fn a_swept_search_finds_the_solutions_that_pass_the_plain_check(puzzle in any_variant_on_nine()) {
        // The solutions without the rules come from the 9×9 solver, which brute force checks.
        let (all, _) = first_solutions(&puzzle.with_constraints(Vec::new()), 200, &unlimited());
        prop_assume!(all.len() < 200);
        let keeps_rules = |it: &Solution| puzzle.with(it.placements()).as_solution().is_some();
        let mut expected = Vec::from_iter(all.into_iter().filter(keeps_rules));
        let mut found = listed(&puzzle, false, 200);
        found.sort();
        expected.sort();
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn distinct_lists_the_least_of_each_class(puzzle in any_symmetric_queens()) {
        prop_assert_eq!(listed(&puzzle, true, usize::MAX), classes_by_brute_force(&puzzle));
    }

    #[test]
    fn parts_add_up(
        puzzle in prop_oneof![any_small_puzzle(), any_symmetric_queens()],
        distinct: bool,
        parts in 1..5_u64,
        threads in 1..3_usize,
    ) {
        let all = if distinct { classes_by_brute_force(&puzzle) } else { brute_force(&puzzle, usize::MAX) };
        let counting = Counting { distinct, threads, ..Counting::default() };
        prop_assert_eq!(sum_of_parts(&puzzle, counting, parts), all.len() as u64);
    }

    #[test]
    fn a_search_that_calls_for_help_at_once_finds_the_same(puzzle in any_small_puzzle()) {
        let mut found = searched(&puzzle, IMPATIENT, &unlimited());
        prop_assert_eq!(&searched(&puzzle, IMPATIENT, &unlimited().within(Duration::ZERO)), &found);
        found.sort();
        prop_assert_eq!(found, brute_force(&puzzle, usize::MAX));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn clause_learning_agrees_with_plain_search_on_hard_boards(puzzle in any_hard_puzzle()) {
        let unaided = Turns { patience: u64::MAX, ..IMPATIENT };
        let [mut expected, mut found] =
            [unaided, IMPATIENT].map(|turns| searched(&puzzle, turns, &unlimited()));
        expected.sort();
        found.sort();
        prop_assert_eq!(&found, &expected);
        let held = |cell| expected.iter().filter_map(|solution| solution.value(cell)).collect();
        let possible: Vec<ValueSet> = puzzle.cells().map(held).collect();
        prop_assert_eq!(possible_values(&puzzle, &unlimited())?, possible);
    }

    #[test]
    fn the_counter_of_each_back_end_agrees_with_the_search(puzzle in any_blocked_queens(10..13, 0.1)) {
        let expected = listed(&puzzle, false, usize::MAX).len() as u64;
        for backend in Backend::available() {
            let count = Counting { backend, ..Counting::default() }.count(&puzzle, &unlimited());
            prop_assert_eq!(count, Count::exactly(expected));
        }
    }
}

/// OEIS A000170 and A002562.
#[test]
fn plain_queens_have_their_published_totals() {
    let totals = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200, 73_712, 365_596];
    let classes = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45_752];
    for (size, expected) in (1..).zip(totals.into_iter().zip(classes)) {
        for backend in Backend::available() {
            let [total, distinct] = [false, true].map(|distinct| {
                let counting =
                    Counting { distinct, backend, threads: 1 + size % 2, ..Counting::default() };
                sum_of_parts(&plain_queens(size), counting, 1 + size as u64 % 3)
            });
            assert_eq!((total, distinct), expected, "{size} queens, {backend:?}");
        }
    }
}

#[test]
fn joined_halves_give_the_published_totals() {
    for backend in Backend::available() {
        let counting = Counting { backend, threads: 2, ..Counting::default() };
        assert_eq!(
            [14, 15].map(|size| counting.count_by_halves(size, &unlimited())),
            [365_596, 2_279_184].map(Count::exactly)
        );
    }
}

/// The totals of the largest boards take hours, so single splits are counted two ways instead.
#[test]
fn joined_halves_agree_with_the_counter_on_the_largest_boards() {
    for size in [20, 21, 22] {
        // The upper half has the even columns, which leaves the centre to the middle row.
        let is_upper = |col: usize| {
            if size % 2 == 1 && col >= size / 2 { col % 2 == 1 } else { col.is_multiple_of(2) }
        };
        let half_of = |line: usize, is_first: bool| {
            if 2 * line + 1 == size {
                1
            } else if is_first {
                0
            } else {
                2
            }
        };
        let mut board = Queens::empty(size).unwrap();
        for cell in Cell::all(size).filter(|it| {
            half_of(it.row(), it.row() < size / 2) != half_of(it.col(), is_upper(it.col()))
        }) {
            board.set_mark(cell, Mark::Blocked);
        }
        let [upper, lower] = [0, 2].map(|half| {
            (0..size).filter(|&col| half_of(col, is_upper(col)) == half).map(|col| 1 << col).sum()
        });
        let joined = halves::Joiner::default().count(
            &halves::Halves::new(size),
            halves::Split { upper, lower },
            Backend::default(),
        );
        assert!(
            joined > 0 && Count::exactly(joined) == count(&board.into(), None, &unlimited()),
            "{size}"
        );
    }
}

#[test]
fn the_queens_counter_reaches_the_edges_of_its_largest_board() {
    let columns = place_queens(32).unwrap();
    let kept = columns.iter().enumerate().filter(|(row, _)| row % 2 == 1 && *row < 30);
    let puzzle = plain_queens(32)
        .with(kept.map(|(row, &col)| Placement::queen(Cell::new(row, col as usize))));
    let expected = listed(&puzzle, false, usize::MAX).len() as u64;
    assert!(expected > 1000, "too few for the queens counter to be chosen");
    for backend in Backend::available() {
        assert_eq!(sum_of_parts(&puzzle, Counting { backend, ..Counting::default() }, 1), expected);
    }
}

#[test]
fn a_large_count_keeps_its_limit_and_reports_its_progress() {
    let shares = std::sync::Mutex::new(Vec::new());
    let report = |share| shares.lock().unwrap().push(share);
    let counting = Counting { threads: 2, progress: Some(&report), ..Counting::default() };
    assert_eq!(counting.count(&plain_queens(12), &unlimited()), Count::exactly(14_200));
    let shares = std::mem::take(&mut *shares.lock().unwrap());
    assert!(shares.len() > 100 && shares.is_sorted() && shares[shares.len() - 1] > 0.999);

    for puzzle in [plain_queens(13), plain_queens(18), plain_queens(30), empty_grid(3, 3)] {
        let count = Counting { limit: Some(30_001), ..counting }.count(&puzzle, &unlimited());
        assert_eq!(count, Count::at_least(30_001));
    }
}

/// Sixteen values are barred from the top row in two boxes, which leaves them fifteen cells.
#[test]
fn a_pigeonhole_does_not_stall_a_sparse_grid() {
    let shape = BoxShape::new(5, 5).unwrap();
    let clue = |area: usize, value: usize| {
        Placement::new(shape.cell_in(area, 5 + (value + 5 * area) % 20), value as u8)
    };
    let puzzle = empty_grid(5, 5).with((1..=16).flat_map(|value| [clue(0, value), clue(1, value)]));
    assert!(DepthFirst::of(&puzzle).is_some(), "singles alone must not see it");
    assert_eq!(count(&puzzle, None, &unlimited()), Count::exactly(0));
}

#[test]
fn the_awkward_puzzles_get_their_verdicts() {
    let clash = format!("11{}", ".".repeat(79));
    for (line, total) in [(THREE_ANSWERS, 3), (AGAINST_SCAN, 1), (HIDDEN_DEAD_END, 0), (&clash, 0)]
    {
        assert_eq!(count(&sudoku(line), None, &unlimited()), Count::exactly(total));
        assert_eq!(listed(&sudoku(line), false, usize::MAX).len() as u64, total);
    }
}

#[test]
fn a_wrong_number_of_regions_needs_no_search() {
    for regions in [39, 41] {
        let mut board = Queens::empty(40).unwrap();
        for cell in Cell::all(40) {
            board.set_region(cell, Region::nth((cell.row() * 7 + cell.col()) % regions));
        }
        assert!(DepthFirst::of(&board.into()).is_none());
    }
}

#[test]
fn every_empty_board_has_solutions_to_show() {
    let shapes = [(2, 3), (3, 2), (2, 4), (3, 3), (3, 4), (2, 12), (4, 4), (4, 6), (5, 5)];
    let grids = shapes.into_iter().map(|(rows, cols)| empty_grid(rows, cols));
    for puzzle in grids.chain((9..=64).map(plain_queens)) {
        assert_eq!(count(&puzzle, Some(50), &unlimited()), Count::at_least(50));
        assert!(puzzle.is_solved_by(&solve(&puzzle, &unlimited()).unwrap().unwrap()));
    }
    for size in [21, 32, 64] {
        assert!(plain_queens(size).is_solved_by(&listed(&plain_queens(size), true, 1)[0]));
    }
}

#[test]
fn the_catalog_matches_the_list_however_it_is_sliced() {
    let mut blocked = Queens::empty(13).unwrap();
    blocked.set_mark(Cell::new(6, 6), Mark::Blocked);
    for puzzle in [empty_grid(3, 3), empty_grid(2, 3), plain_queens(13), blocked.into()] {
        let expected = listed(&puzzle, false, 45_000);
        let mut catalog = Catalog::new(&puzzle, false);
        for index in [0, 44_999, 44_998, 3, 31_000, 10_000, 10_001, 20_500, 44_000] {
            assert_eq!(in_slices(&mut catalog, index).as_ref(), Some(&expected[index as usize]));
        }
        assert!(!catalog.known().exact);
    }
}

#[test]
fn the_catalog_knows_its_end() {
    for (puzzle, total) in [(sudoku(THREE_ANSWERS), 3), (plain_queens(12), 14_200)] {
        let expected = listed(&puzzle, false, usize::MAX);
        assert!(expected.is_sorted());
        let mut catalog = Catalog::new(&puzzle, false);
        assert_eq!(in_slices(&mut catalog, u64::MAX), None);
        assert_eq!(catalog.known(), Count::exactly(total));
        assert_eq!(in_slices(&mut catalog, total - 1).as_ref(), expected.last());
        assert_eq!(in_slices(&mut catalog, total), None);
        assert_eq!(in_slices(&mut catalog, 0).as_ref(), expected.first());
    }
}

#[test]
fn endless_work_stops_with_its_budget() {
    for puzzle in [empty_grid(3, 3), empty_grid(5, 5), plain_queens(19), plain_queens(64)] {
        let brief = || unlimited().within(Duration::from_millis(5));
        assert!(!count(&puzzle, None, &brief()).exact);
        assert_eq!(for_each(&puzzle, &brief(), |_| ControlFlow::Continue(())), Err(Stopped));
        assert_eq!(list(&puzzle, true, &brief(), |_| ControlFlow::Continue(())), Err(Stopped));
        assert_eq!(Catalog::new(&puzzle, false).get(u64::MAX, &brief()), Err(Stopped));
    }
}
