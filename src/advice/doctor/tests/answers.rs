//! Answers, right and wrong.

use super::*;

fn judged(puzzle: &Puzzle, answer: &Puzzle) -> Judgement {
    judge(puzzle, answer, &Budget::unlimited())
}

fn faults(puzzle: &Puzzle, answer: &Puzzle) -> Vec<String> {
    judged(puzzle, answer).faults.iter().map(|fault| fault.describe(puzzle)).collect()
}

fn entered(board: &Puzzle, entries: &[(usize, usize, u8)]) -> Puzzle {
    board.with(entries.iter().map(|&(row, col, v)| Placement::new(Cell::new(row - 1, col - 1), v)))
}

#[test]
fn two_valid_answers_put_the_puzzle_at_fault() {
    let [first, second, _] = THREE_SOLUTIONS.map(|it| judged(&sudoku(THREE_ANSWERS), &sudoku(it)));
    let comparison = compare(&first, &second);
    assert_eq!(names(&comparison.differ), "r4c5 r4c6 r7c3 r7c5 r7c9 r9c3 r9c6 r9c9");
    assert!(comparison.describe().contains("the puzzle is at fault"));
    assert_eq!(compare(&first, &first).differ, []);
}

#[test]
fn an_answer_may_leave_the_clues_out() {
    let puzzle = sudoku(THREE_ANSWERS);
    let answer = crate::advice::without(&sudoku(THREE_SOLUTIONS[2]), &edit::clue_cells(&puzzle));
    assert!(matches!(judged(&puzzle, &answer).standing, Standing::Solved(_)));
}

#[test]
fn a_clash_with_a_clue_blames_the_entry_alone() {
    let (puzzle, answer) =
        (sudoku(THREE_ANSWERS), entered(&sudoku(THREE_SOLUTIONS[0]), &[(1, 1, 7)]));
    assert_eq!(names(&judged(&puzzle, &answer).wrong), "r1c1");
    assert_eq!(
        faults(&puzzle, &answer),
        ["Row 1 has two 7s, at r1c1 and r1c2.", "Column 1 has two 7s, at r1c1 and r5c1."]
    );
}

#[test]
fn a_changed_clue_is_one_fault() {
    assert_eq!(
        faults(&sudoku(THREE_ANSWERS), &entered(&sudoku(THREE_SOLUTIONS[0]), &[(1, 2, 8)])),
        ["It changes a clue: r1c2 is a 7 in the puzzle, not an 8."]
    );
}

#[test]
fn a_partial_answer_is_judged_by_what_can_still_follow() {
    let puzzle = sudoku(THREE_ANSWERS);
    let sound = judged(&puzzle, &entered(&puzzle, &[(1, 1, 5)]));
    assert_eq!(sound.headline("It"), "It is right so far, with 52 cells still to fill.");
    let dead_end = entered(&puzzle, &[(1, 1, 1), (1, 3, 2)]);
    assert_eq!(faults(&puzzle, &dead_end), ["No solution has a 1 at r1c1."]);
    let torn = entered(&puzzle, &[(1, 1, 5), (2, 8, 9), (4, 5, 1)]);
    assert_eq!(
        faults(&puzzle, &torn),
        ["No solution has all of these together: r2c8=9 and r4c5=1."]
    );
    let published = sudoku(AS_PUBLISHED);
    assert_eq!(faults(&published, &published), ["The puzzle itself has no solution."]);
}

#[test]
fn queens_must_avoid_blocks_and_each_other() {
    let puzzle = queens(".x../..../..../....");
    assert_eq!(
        faults(&puzzle, &queens(".Q../...Q/Q.../..Q.")),
        ["It has a queen on r1c2, which is blocked."]
    );
    assert_eq!(
        faults(&puzzle, &queens("Q.../.Q../..../....")),
        ["The queens at r1c1 and r2c2 share a diagonal."]
    );
    assert_eq!(judged(&puzzle, &queens("..Q./Q.../...Q/.Q..")).valid(), Some(true));
    assert_eq!(judged(&puzzle, &plain_queens(5)).faults, [Fault::OtherBoard]);
}

#[test]
fn an_empty_row_of_queens_differs_from_nothing() {
    let judged = |answer| judged(&plain_queens(4), &queens(answer));
    let comparison = compare(&judged(".Q../...Q/..../...."), &judged("..Q./..../...Q/...."));
    assert_eq!(names(&comparison.differ), "r1c2 r1c3");
}

#[test]
fn without_time_a_full_answer_is_still_judged() {
    let (puzzle, spent) = (sudoku(THREE_ANSWERS), Budget::unlimited().within(Duration::ZERO));
    assert_eq!(judge(&puzzle, &sudoku(THREE_SOLUTIONS[0]), &spent).valid(), Some(true));
    assert_eq!(judge(&puzzle, &puzzle, &spent).valid(), None);
}
