//! Every path against brute force on the plain rules of `puzzle`.

use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::puzzle::testing::*;
use crate::puzzle::{BoxShape, Cell, Mark, Placement, Queens, Region, Sudoku, ValueSet};

/// All solutions, ascending.
pub fn brute_force(puzzle: &Puzzle) -> Vec<Solution> {
    fn extend(puzzle: &Puzzle, placed: &mut Vec<Placement>, found: &mut Vec<Solution>) {
        let (size, next) = (puzzle.size(), placed.len());
        let options: Vec<_> = match puzzle {
            Puzzle::Sudoku(_) if next < size * size => {
                (1..=size as u8).map(|value| Placement::new(Cell::at(next, size), value)).collect()
            }
            Puzzle::Queens(_) if next < size => {
                (0..size).map(|col| Placement::queen(Cell::new(next, col))).collect()
            }
            _ => return found.extend(Solution::of_filled(&puzzle.with(placed.iter().copied()))),
        };
        for option in options {
            let clashes = |other: Placement| {
                other.value == option.value
                    && puzzle.rule_between(other.cell, option.cell).is_some()
            };
            if puzzle.given(option.cell).is_none_or(|value| value == option.value)
                && !puzzle.is_blocked(option.cell)
                && !placed.iter().copied().chain(puzzle.givens()).any(clashes)
            {
                placed.push(option);
                extend(puzzle, placed, found);
                placed.pop();
            }
        }
    }
    let mut found = Vec::new();
    extend(puzzle, &mut Vec::new(), &mut found);
    found
}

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
pub fn classes_by_brute_force(puzzle: &Puzzle) -> Vec<Solution> {
    let Puzzle::Queens(board) = puzzle else { return brute_force(puzzle) };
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
    brute_force(puzzle).into_iter().filter(is_least).collect()
}

/// Boards whose blocks are mapped onto themselves by one or two symmetries. Some have a region
/// in each row, or one in each corner.
pub fn any_symmetric_queens() -> impl Strategy<Value = Puzzle> {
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

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_entry_point_agrees_with_brute_force(puzzle in any_small_puzzle()) {
        let expected = brute_force(&puzzle);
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
    fn distinct_lists_the_least_of_each_class(puzzle in any_symmetric_queens()) {
        prop_assert_eq!(listed(&puzzle, true, usize::MAX), classes_by_brute_force(&puzzle));
    }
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
        assert!(model::of(&board.into()).is_none());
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
