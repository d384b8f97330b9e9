//! Puzzles whose diagnosis is known.

use super::*;
use crate::engine::Count;
use crate::engine::is_unique;
use crate::puzzle::{BoxShape, Region, Sudoku};

#[test]
fn the_three_answer_puzzle_differs_in_13_cells_and_15_single_clues_mend_it() {
    let puzzle = sudoku(THREE_ANSWERS);
    let case = several(&puzzle);
    assert_eq!(case.count, Count::exactly(3));
    assert_eq!(case.by_cell().count(), 13);
    assert_eq!(case.single_clues.items.len(), 15);

    let second = sudoku(THREE_SOLUTIONS[1]).as_solution().unwrap();
    let singling = case.single_clues.items.iter().filter(|fix| fix.solution == second);
    assert_eq!(singling.map(|fix| &fix.suggestion.label).collect::<Vec<_>>(), ["add r7c9=7"]);
    assert_eq!(case.fixes.items[1].suggestion.label, "add r7c9=7");
    assert_eq!(examined(&puzzle).exactness(), ["All of this is exact."]);
}

#[test]
fn the_published_typo_is_found_by_its_symmetry() {
    let case = unsolvable(&sudoku(AS_PUBLISHED));
    assert_eq!(case.clashes, []);
    let mut first = case.repairs.items.iter().take(2);
    let repair = first.find(|repair| repair.label == "move r1c5 to r1c6").unwrap();
    assert_eq!(repair.puzzle, sudoku(THREE_ANSWERS));
    assert_eq!(repair.outcome(), "3 solutions, closest to symmetry");
}

#[test]
fn a_clash_is_the_conflict_and_every_repair_ends_it() {
    let case = unsolvable(&sudoku(&format!("11{}", ".".repeat(79))));
    let conflict = case.conflict.unwrap();
    assert_eq!((conflict.cause, names(&conflict.cells).as_str()), (Cause::Clash, "r1c1 r1c2"));
    // Either clue can go or take another value. No neighbour is outside their box.
    assert_eq!(case.repairs.items.len(), 2 + 2 * 8);
}

#[test]
fn a_dead_end_that_is_slow_to_search_is_narrowed_down() {
    let puzzle = sudoku(HIDDEN_DEAD_END);
    let conflict = unsolvable(&puzzle).conflict.unwrap();
    assert!(conflict.narrowest && conflict.cells.len() < puzzle.givens().count());
}

#[test]
fn independent_typos_get_the_smallest_removal() {
    let mut puzzle = sudoku(THREE_SOLUTIONS[0]);
    for (row, col, value) in [(0, 0, 9), (4, 4, 7), (8, 7, 3)] {
        puzzle.set_given(Cell::new(row, col), Some(value));
    }
    let case = unsolvable(&puzzle);
    assert_eq!(case.repairs, Found { items: vec![], coverage: Coverage::Exact });
    let removal = case.removal.unwrap();
    assert_eq!(removal.label, "remove r1c1, r5c5 and r9c8");
    assert_eq!(removal.outcome(), "one solution, proven fewest");
}

#[test]
fn small_boards_are_nobodys_fault() {
    for board in ["../..", ".../.../...", "Q../.../..x", "AAA/BBB/CCC"] {
        let case = unsolvable(&queens(board));
        assert_eq!(
            case.conflict,
            Some(Conflict { cause: Cause::Size, cells: vec![], narrowest: true })
        );
        assert_eq!((case.repairs.items, case.removal), (vec![], None), "{board}");
    }
}

#[test]
fn a_wrong_number_of_regions_is_named_and_repaired() {
    for (board, regions, repair) in [
        ("AAAA/BBBB/CCCC/DDDE", 5, "put r4c4 in region D"),
        ("AAAA/BBBB/CCCC/CCCC", 3, "put r4c2 in region D"),
    ] {
        let case = unsolvable(&queens(board));
        assert_eq!(case.conflict.unwrap().cause, Cause::RegionCount(regions));
        assert!(labels(&case.repairs.items).contains(&repair), "{:?}", labels(&case.repairs.items));
    }
}

#[test]
fn a_layout_without_a_solution_is_blamed_on_the_fewest_regions() {
    let puzzle = queens("AABBC/CCCCC/DDDDD/EEEEE/EEEEE");
    let conflict = unsolvable(&puzzle).conflict.unwrap();
    assert_eq!(conflict.cause, Cause::Regions(['A', 'B'].map(|l| Region::new(l).unwrap()).into()));
    assert_eq!(names(&conflict.cells), "r1c1 r1c2 r1c3 r1c4");
}

#[test]
fn blocks_and_fixed_queens_conflict_and_are_redundant_like_clues() {
    let case = unsolvable(&queens("xxx./..../..../...."));
    assert_eq!(names(&case.conflict.unwrap().cells), "r1c2 r1c3");
    assert!(labels(&case.repairs.items).contains(&"unblock r1c2"));
    assert_eq!(names(&examined(&queens("xQ../..../..../....")).cells()), "r1c1");
}

#[test]
fn the_empty_grid_has_exact_values_and_says_what_is_not() {
    let diagnosis = examined_up_to(&Sudoku::empty(BoxShape::CLASSIC).into(), Some(2_000));
    assert_eq!(diagnosis.headline(), "This puzzle has at least 2,000 solutions.");
    assert_eq!(
        diagnosis.coverage(),
        [
            (Part::Solutions, Coverage::Partial),
            (Part::Values, Coverage::Exact),
            (Part::SingleClues, Coverage::Exact),
            (Part::Repairs, Coverage::Exact),
            (Part::Fixes, Coverage::Partial),
        ]
    );
    let Finding::Several(case) = diagnosis.finding else { panic!("it has many") };
    assert_eq!(case.choices.items.len(), 729);
    let fix = &case.fixes.items[0];
    assert!(!fix.proven);
    assert!(is_unique(&fix.suggestion.puzzle, &Budget::unlimited()).unwrap());
}

#[test]
fn one_solution_vouches_for_every_value_of_an_empty_25x25_grid() {
    let (empty, budget) = (Sudoku::empty(BoxShape::USUAL[6]).into(), Budget::unlimited());
    let limits = Limits { time: Duration::from_secs(86_400), solutions: Some(2) };
    let diagnosis = diagnose_within(&empty, limits, &budget, |_| budget.cancel());
    let Finding::Several(case) = diagnosis.finding else { panic!("it has many") };
    assert_eq!((case.choices.items.len(), case.choices.coverage), (25 * 625, Coverage::Exact));
}

#[test]
fn a_typo_in_a_25x25_grid_is_found() {
    let value = |cell: Cell| (cell.row() % 5 * 5 + cell.row() / 5 + cell.col()) as u8 % 25 + 1;
    let values = Cell::all(25).map(|cell| if cell.index(25) % 7 == 3 { 0 } else { value(cell) });
    let meant: Puzzle = Sudoku::from_values(BoxShape::USUAL[6], values.collect()).unwrap().into();
    let case = unsolvable(&meant.with([Placement::new(Cell::new(0, 0), 4)]));
    assert_eq!(case.repairs.items[0].puzzle, meant);
    assert_eq!(case.repairs.coverage, Coverage::Exact);
}

#[test]
fn cancelling_at_any_report_leaves_only_what_is_true() {
    let proper = THREE_ANSWERS.replacen("3.....6", "3..7..6", 1);
    for puzzle in [THREE_ANSWERS, AS_PUBLISHED, &proper].map(sudoku) {
        let whole = examined(&puzzle);
        let suggested = |diagnosis: &Diagnosis| -> Vec<Puzzle> {
            let all = diagnosis.sections().into_iter().flat_map(|section| section.suggestions);
            all.map(|suggestion| suggestion.puzzle.clone()).collect()
        };
        for allowed in 0..3 {
            let (budget, mut reports) = (Budget::unlimited(), 0);
            let cut = diagnose(&puzzle, &budget, |so_far| {
                assert!(!so_far.finished);
                if reports == allowed {
                    budget.cancel();
                }
                reports += 1;
            });
            assert!(cut.finished && cut.count().found <= whole.count().found);
            assert!(suggested(&cut).iter().all(|it| suggested(&whole).contains(it)));
            if allowed == 0 {
                assert_ne!(cut.exactness(), whole.exactness());
            }
        }
    }
}

#[test]
fn with_no_time_there_is_no_verdict() {
    let spent = Budget::unlimited().within(Duration::ZERO);
    let diagnosis = diagnose(&sudoku(THREE_ANSWERS), &spent, |_| {});
    assert_eq!(diagnosis.finding, Finding::Unknown { solvable: false });
    assert_eq!(diagnosis.coverage(), [(Part::Solutions, Coverage::Partial)]);
}

#[test]
fn a_blank_or_a_row_that_was_dropped_or_doubled_comes_first() {
    let meant = "...6..2....1.4238........14.6..9..3.12.....78.7..8..5.63........5213.8....8..9...";
    let (blank, row) = (meant.match_indices('.').nth(14).unwrap().0, 27);
    let without_row = |at: usize| format!("{}.........{}", &meant[..at], &meant[at + 9..]);
    let cases = [
        (format!("{}{}.", &meant[..blank], &meant[blank + 1..]), meant.into(), "insert a blank"),
        (format!("{}.{}", &meant[..blank], &meant[blank..80]), meant.into(), "delete r3c"),
        (
            format!("{}{}.........", &meant[..row], &meant[row + 9..]),
            without_row(row),
            "insert a row at row 4",
        ),
        (
            format!(".........{}{}", &meant[..row], &meant[row + 9..]),
            without_row(row),
            "move rows 2 to 4 up",
        ),
        (format!("{}{}", &meant[..row + 9], &meant[row..72]), without_row(72), "delete row 5"),
    ];
    for (typed, mended, label) in cases {
        let diagnosis = examined(&sudoku(&typed));
        let first = diagnosis.suggestions().next().unwrap();
        assert!(
            first.puzzle == sudoku(&mended) && first.label.starts_with(label),
            "{}",
            first.label
        );
    }
}

#[test]
fn a_clue_that_a_doubled_blank_pushed_off_the_end_is_put_back() {
    let meant = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let typed = format!("53.{}", &meant[2..80]);
    assert_eq!(unsolvable(&sudoku(&typed)).repairs.items[0].puzzle, sudoku(meant));
}

#[test]
fn with_several_solutions_a_square_may_be_in_the_wrong_region() {
    let typed = queens(
        "AAAAAAABB/ACCCCCCBB/ACDDDDCBB/AFDFFDCCB/EFFFIDBCB/EHHFIDBCB/EHHFIDBCB/EHHGIDBCB/EEEEEDBBB",
    );
    assert!(labels(&several(&typed).repairs.items).contains(&"put r4c2 in region C"));
}

#[test]
fn an_empty_edge_row_may_be_a_lost_row_whatever_the_pattern() {
    let meant = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
    let diagnosis = examined(&sudoku(&format!("{}{}.........", &meant[..36], &meant[45..])));
    assert!(diagnosis.suggestions().any(|it| it.label.starts_with("insert a row at row 5")));
    assert!(diagnosis.explanation().iter().any(|it| it.starts_with("Row 9 has no clue")));
}

#[test]
fn a_star_that_every_solution_has_is_no_choice_however_few_are_sampled() {
    let rows: Vec<_> = ('A'..='I').map(|region| region.to_string().repeat(9)).collect();
    let Puzzle::Queens(mut board) = queens(&rows.join("/")) else { panic!("it is queens") };
    board.set_stars(2);
    let (board, budget) = (Puzzle::from(board), Budget::unlimited());
    let solution = engine::solve(&board, &budget).unwrap().unwrap();
    let puzzle = board.with(solution.placements().take(1));
    let (all, _) = engine::first_solutions(&puzzle, 1_000, &budget);
    let varies = |&cell: &Cell| {
        let with_star = all.iter().filter(|it| it.contains(Placement::queen(cell)));
        (1..all.len()).contains(&with_star.count())
    };
    let differing: Vec<_> = puzzle.cells().filter(varies).collect();
    assert_eq!(examined_up_to(&puzzle, Some(2)).cells(), differing);
}
