//! What is written is read back the same.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::puzzle::testing::{
    any_queens, any_stars, any_sudoku, any_variant, brute_force, queens, seeded, sudoku,
};
use crate::puzzle::{Alphabet, Region, Solution};

fn any_grid() -> impl Strategy<Value = Puzzle> {
    let sides = (2..=12).flat_map(|rows| (2..=12).map(move |cols| BoxShape::new(rows, cols)));
    let shapes = prop_oneof![select(&BoxShape::USUAL), select(Vec::from_iter(sides.flatten()))];
    let kept = select(vec![0.0..1e-9, 0.0..0.05, 0.1..0.9, 1.0..1.1]);
    let grids = (shapes, kept).prop_flat_map(|(shape, kept)| any_sudoku(shape, kept));
    (grids, select(&Alphabet::ALL)).prop_map(|(puzzle, alphabet)| match puzzle {
        Puzzle::Sudoku(grid) => grid.with_alphabet(alphabet).into(),
        other => other,
    })
}

/// Boards whose regions also have the names of marks and of numbers.
fn any_board() -> impl Strategy<Value = Puzzle> {
    let names = select(vec!["ABCDEFGHIJKL", "Qx", "xQqXa1", "01", "123456789", "Aeiou"]);
    (prop_oneof![9 => any_queens(9), 1 => any_queens(62)], names).prop_map(|(mut puzzle, names)| {
        if let Puzzle::Queens(board) = &mut puzzle {
            for cell in Cell::all(board.size()) {
                let name =
                    |old: Region| Region::new(names.as_bytes()[old.index() % names.len()].into());
                board.set_region(cell, board.region(cell).and_then(name));
            }
        }
        puzzle
    })
}

/// The flags for the formats that have no room for a box shape or an alphabet.
fn flags(puzzle: &Puzzle, format: Format) -> ReadOptions {
    match (puzzle, format) {
        (Puzzle::Sudoku(grid), Format::Line | Format::Numbers | Format::Csv) => ReadOptions {
            shape: Some(grid.shape()),
            alphabet: Some(grid.alphabet()),
            ..ReadOptions::default()
        },
        _ => ReadOptions::default(),
    }
}

/// These have no room for an alphabet or the names of regions, and may spell a rule in another way.
const OF_OTHERS: [Format; 3] = [Format::Url, Format::Fpuzzles, Format::Iss];

/// Writes the puzzle `copies` times, as a batch does, in every format that can hold it.
fn assert_reads_back(puzzle: &Puzzle, copies: usize) {
    for &format in Format::ALL.iter().filter(|format| !OF_OTHERS.contains(format)) {
        let Ok(text) = write_puzzle(puzzle, format) else { continue };
        let text =
            vec![text.as_str(); copies].join(if text.lines().count() > 1 { "\n" } else { "" });
        let read = read(text.as_bytes(), puzzle.kind(), flags(puzzle, format));
        let read: Vec<_> = read.map(|item| item.map(|entry| entry.puzzle)).collect();
        let shown: Vec<_> = read.iter().map(|item| item.as_ref().map(line)).collect();
        assert!(read == vec![Ok(puzzle.clone()); copies], "{format:?}\n{text}\n{shown:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(160) })]

    #[test]
    fn any_variant_reads_back_with_the_same_solutions(puzzle in prop_oneof![any_variant(), any_stars()]) {
        for &format in Format::ALL {
            let written = write_puzzle(&puzzle, format).map_err(|error| error.to_string());
            // JSON holds every rule, and any other format names the one that it lacks.
            if let (Err(error), rules @ [_, ..]) = (&written, puzzle.constraints()) {
                prop_assert!(format != Format::Json && rules.iter().any(|it| error.contains(it.kind.name())));
            }
            let Ok(text) = written else { continue };
            let read = puzzles(&text, puzzle.kind()).remove(0).expect(&text);
            let is_same = match puzzle.kind() {
                Kind::Sudoku => read == puzzle || brute_force(&read, usize::MAX) == brute_force(&puzzle, usize::MAX),
                Kind::Queens => read == puzzle || format == Format::Url && read.stars() == 2,
            };
            prop_assert!(is_same, "{format:?}: {}", line(&puzzle));
        }
    }

    #[test]
    fn any_sudoku_reads_back(puzzle in any_grid(), copies in 1..=3_usize) {
        assert_reads_back(&puzzle, copies);
    }

    #[test]
    fn any_queens_board_reads_back(puzzle in any_board(), copies in 1..=3_usize) {
        assert_reads_back(&puzzle, if puzzle.size() == 1 { 1 } else { copies });
    }

    #[test]
    fn mixed_batches_read_back(puzzles in prop::collection::vec(any_board(), 2..5)) {
        let puzzles: Vec<_> = puzzles.into_iter().filter(|puzzle| puzzle.size() > 1).collect();
        prop_assume!(!puzzles.is_empty());
        for format in [Format::Line, Format::Grid, Format::Json, Format::Csv] {
            let texts: Vec<_> = puzzles.iter().map(|puzzle| write_puzzle(puzzle, format).unwrap()).collect();
            let text = texts.join("\n");
            let read = super::puzzles(&text, Kind::Queens);
            prop_assert!(read.into_iter().eq(puzzles.iter().cloned().map(Some)), "{text}");
        }
    }
}

#[test]
fn a_written_solution_is_read_as_an_answer() {
    let grid = sudoku("...3..4114..3...");
    let cases = [
        (grid, Solution::sudoku(&[4, 1, 2, 3, 2, 3, 4, 1, 1, 4, 3, 2, 3, 2, 1, 4])),
        (queens("x.../..../..../...."), Solution::queens(&[1, 3, 0, 2])),
        (queens("AABB/AABB/CCDD/CCDD"), Solution::queens(&[1, 3, 0, 2])),
        (queens("."), Solution::queens(&[0])),
    ];
    for (puzzle, solution) in cases {
        for &format in Format::ALL {
            let Ok(text) = write_solution(&puzzle, &solution, format) else { continue };
            let answer = read_answer(text.as_bytes(), &puzzle);
            assert_eq!(answer, Ok(puzzle.with(solution.placements())), "{text}");
        }
    }
}

#[test]
fn regions_that_look_like_labels_read_back() {
    assert_reads_back(&queens(".123/1.2./2.../31.."), 1);
    assert_reads_back(&queens("r3/4."), 1);
}
