//! Every claim of a diagnosis, checked by brute force on small boards.

use std::collections::{BTreeMap, HashSet};

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::advice::without;
use crate::engine::Count;
use crate::puzzle::{BoxShape, Mark};
use conflict::with_only;
use edit::clue_cells;

fn small_puzzle() -> impl Strategy<Value = Puzzle> {
    prop_oneof![
        2 => any_sudoku(BoxShape::USUAL[0], 0.05..0.6),
        1 => any_sudoku(BoxShape::USUAL[1], 0.35..0.6),
        3 => any_queens(6),
    ]
}

fn all_solutions(puzzle: &Puzzle) -> Vec<Solution> {
    brute_force(puzzle, usize::MAX)
}

/// Whether some `size` of `items` pass.
fn any_subset<T: Copy>(items: &[T], size: usize, passes: &dyn Fn(&[T]) -> bool) -> bool {
    if size == 0 {
        return passes(&[]);
    }
    (0..items.len()).any(|first| {
        any_subset(&items[first + 1..], size - 1, &|rest| passes(&[&[items[first]], rest].concat()))
    })
}

/// Every puzzle one slip away, made without the doctor's own list of edits.
fn slips(puzzle: &Puzzle) -> Vec<Puzzle> {
    let exchange = |a: Cell, b: Cell| -> Puzzle {
        match puzzle.clone() {
            Puzzle::Sudoku(mut grid) => {
                grid.set(a, puzzle.given(b));
                grid.set(b, puzzle.given(a));
                grid.into()
            }
            Puzzle::Queens(mut board) => {
                let marks = (board.mark(a), board.mark(b));
                board.set_mark(a, marks.1);
                board.set_mark(b, marks.0);
                board.into()
            }
        }
    };
    let mut slips = Vec::new();
    for cell in puzzle.cells() {
        let touches =
            |n: &Cell| n.row().abs_diff(cell.row()).max(n.col().abs_diff(cell.col())) == 1;
        slips.extend(puzzle.cells().filter(touches).map(|other| exchange(cell, other)));
        slips.extend((1..=puzzle.max_value()).map(|v| puzzle.with([Placement::new(cell, v)])));
        if let Puzzle::Queens(board) = puzzle {
            let mut blocked = board.clone();
            blocked.set_mark(cell, Mark::Blocked);
            slips.push(blocked.into());
            for region in board.regions().into_iter().filter(|_| is_repaintable(board, cell)) {
                let mut painted = board.clone();
                painted.set_region(cell, Some(region));
                slips.push(painted.into());
            }
        }
    }
    slips
}

/// A region that the slip wiped out comes back under another name.
fn is_repaintable(board: &crate::puzzle::Queens, cell: Cell) -> bool {
    Cell::all(board.size()).any(|other| other != cell && board.region(other) == board.region(cell))
}

fn check_several(puzzle: &Puzzle, case: &Several, solutions: &[Solution]) {
    let mut tally = BTreeMap::new();
    for placement in solutions.iter().flat_map(Solution::placements) {
        *tally.entry(placement).or_insert(0) += 1;
    }
    tally.retain(|_, count| *count < solutions.len() as u64);
    assert_eq!(case.choices.coverage, Coverage::Exact);
    assert!(case.choices.items.iter().map(|choice| &choice.placement).eq(tally.keys()));
    for Choice { placement, solutions } in &case.choices.items {
        assert!(agrees(*solutions, tally[placement]) && solutions.exact == case.count.exact);
    }
    tally.retain(|_, count| *count == 1);
    assert_eq!(case.single_clues.coverage, Coverage::Exact);
    assert!(case.single_clues.items.iter().flat_map(|fix| &fix.add).eq(tally.keys()));

    for repair in &case.repairs.items {
        assert!(agrees(repair.solutions, brute_force(&repair.puzzle, 3).len() as u64));
    }
    assert!(!case.fixes.items.is_empty());
    for fix in case.fixes.items.iter().take(4).chain(&case.single_clues.items) {
        assert_eq!(fix.suggestion.puzzle, puzzle.with(fix.add.clone()));
        assert_eq!(all_solutions(&fix.suggestion.puzzle), std::slice::from_ref(&fix.solution));
        let singles_out = |clues: &[Placement]| {
            solutions.iter().filter(|it| clues.iter().all(|&clue| it.contains(clue))).count() == 1
        };
        let clues: Vec<_> = fix.solution.placements().collect();
        assert!(fix.proven && !any_subset(&clues, fix.add.len() - 1, &singles_out));
    }
}

fn check_conflict(puzzle: &Puzzle, Conflict { cause, cells, narrowest }: &Conflict) {
    let clues = clue_cells(puzzle);
    let bare = without(puzzle, &clues);
    let alone = edit::with_clues(&bare, puzzle, cells);
    assert!(narrowest);
    match (cause, &bare) {
        (Cause::Clash, _) => assert_eq!((alone.clashes().len(), cells.len()), (1, 2)),
        (Cause::Clues, _) => {
            assert!(!is_solvable(&alone));
            assert!(cells.iter().all(|&cell| is_solvable(&without(&alone, &[cell]))));
        }
        (Cause::Regions(regions), Puzzle::Queens(board)) => {
            assert!(!is_solvable(&with_only(board, regions)));
            for dropped in regions {
                let rest: Vec<_> = regions.iter().copied().filter(|it| it != dropped).collect();
                assert!(is_solvable(&with_only(board, &rest)));
            }
        }
        (Cause::Size, _) => assert!(matches!(puzzle.size(), 2 | 3)),
        _ => assert!(!is_solvable(&bare)),
    }
}

fn check_unsolvable(puzzle: &Puzzle, case: &Unsolvable) {
    check_conflict(puzzle, case.conflict.as_ref().unwrap());
    let repairs = &case.repairs.items;
    for repair in repairs.iter().chain(&case.removal) {
        let solutions = all_solutions(&repair.puzzle).len() as u64;
        assert!(solutions > 0 && agrees(repair.solutions, solutions), "{}", repair.label);
    }
    assert_eq!(repairs.iter().map(|it| &it.puzzle).collect::<HashSet<_>>().len(), repairs.len());
    let unremarked = repairs.iter().filter(|repair| repair.remark.is_none());
    assert!(unremarked.is_sorted_by_key(|repair| repair.solutions != Count::ONE));

    let clues = clue_cells(puzzle);
    assert_eq!(case.removal.is_some(), repairs.is_empty() && is_solvable(&without(puzzle, &clues)));
    if let Some(removal) = &case.removal {
        let mends = |cells: &[Cell]| is_solvable(&without(puzzle, cells));
        assert!(!any_subset(&clues, removal.cells.len() - 1, &mends));
    }
}

fn agrees(count: Count, truth: u64) -> bool {
    if count.exact { count.found == truth } else { (1..=truth).contains(&count.found) }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_claim_holds(puzzle in small_puzzle(), limit in prop::option::of(2..6_u64)) {
        let (diagnosis, solutions) = (examined_up_to(&puzzle, limit), all_solutions(&puzzle));
        prop_assert!(agrees(diagnosis.count(), solutions.len() as u64));
        match &diagnosis.finding {
            Finding::Unknown { .. } => panic!("there was time"),
            Finding::Unsolvable(case) => check_unsolvable(&puzzle, case),
            Finding::Several(case) => check_several(&puzzle, case, &solutions),
            Finding::Unique(case) => {
                let mut spare = clue_cells(&puzzle);
                spare.retain(|&cell| brute_force(&without(&puzzle, &[cell]), 2).len() == 1);
                prop_assert_eq!(diagnosis.cells(), spare);
                prop_assert_eq!(&case.solution, &solutions[0]);
            }
        }
    }

    #[test]
    fn a_planted_typo_is_among_the_repairs(
        meant in small_puzzle().prop_filter("solvable", is_solvable),
        picks: [Index; 12],
    ) {
        let slips = slips(&meant);
        let typos = picks.iter().map(|pick| pick.get(&slips));
        for typo in typos.filter(|typo| !is_solvable(typo)).take(3) {
            prop_assert!(unsolvable(typo).repairs.items.iter().any(|it| it.puzzle == meant));
        }
    }

    #[test]
    fn a_slip_that_allows_more_solutions_is_among_the_repairs(meant in small_puzzle(), picks: [Index; 12]) {
        let slips = slips(&meant);
        let typos = picks.iter().map(|pick| pick.get(&slips)).filter(|_| brute_force(&meant, 2).len() == 1);
        for typo in typos.filter(|typo| brute_force(typo, 2).len() == 2).take(3) {
            prop_assert!(several(typo).repairs.items.iter().any(|it| it.puzzle == meant));
        }
    }

    #[test]
    fn a_partial_answer_is_valid_if_it_can_be_completed(puzzle in small_puzzle(), picks: [Index; 3]) {
        let mut answer = puzzle.clone();
        for pick in picks {
            let candidates = answer.candidates();
            let fitting = answer.cells().zip(candidates).flat_map(|(cell, values)| {
                values.iter().map(move |value| Placement::new(cell, value))
            });
            let fitting: Vec<_> = fitting.collect();
            answer = answer.with((!fitting.is_empty()).then(|| *pick.get(&fitting)));
        }
        let judgement = judge(&puzzle, &answer, &Budget::unlimited());
        prop_assert_eq!(judgement.valid(), Some(is_solvable(&answer)));
        prop_assert_eq!(judgement.faults.is_empty(), is_solvable(&answer));
        for fault in &judgement.faults {
            let blamed = fault.cells().into_iter().map(|c| Placement::new(c, answer.given(c).unwrap()));
            prop_assert!(!is_solvable(&puzzle.with(blamed)));
        }
    }
}
