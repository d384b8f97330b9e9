//! Random puzzles in many layouts, with one mistake or none: the puzzle or a refusal, never another.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::puzzle::testing::{any_sudoku, seeded};

type Cells = Vec<Vec<String>>;

/// A name, whether a blank may be an empty field, and the text of a grid.
type Arrangement = (&'static str, bool, fn(&Cells) -> String);

fn rows(grid: &Cells, [before, between, after]: [&str; 3]) -> Vec<String> {
    grid.iter().map(|row| format!("{before}{}{after}", row.join(between))).collect()
}

fn lines(grid: &Cells, parts: [&str; 3]) -> String {
    rows(grid, parts).join("\n")
}

fn boxed(grid: &Cells, [inner, outer, rule]: [&str; 3]) -> String {
    let row =
        |row: &Vec<String>| row.chunks(3).map(|it| it.join(inner)).collect::<Vec<_>>().join(outer);
    let band = |band: &[Vec<String>]| band.iter().map(row).collect::<Vec<_>>().join("\n");
    grid.chunks(3).map(band).collect::<Vec<_>>().join(&format!("\n{rule}\n"))
}

fn labelled(grid: &Cells, from: usize, between: &str) -> String {
    let top: String = (from..from + 9).map(|label| format!("{between}{label}")).collect();
    let body = rows(grid, ["", between, ""]).into_iter().zip(from..);
    top + &body.map(|(row, label)| format!("\n{label}{between}{row}")).collect::<String>()
}

const LAYOUTS: &[Arrangement] = &[
    ("one line", false, |grid| rows(grid, ["", "", ""]).concat()),
    ("slashes", false, |grid| rows(grid, ["", "", ""]).join("/")),
    ("bare", false, |grid| lines(grid, ["", "", ""])),
    ("indented", false, |grid| lines(grid, ["    ", " ", ""])),
    ("quoted mail", false, |grid| lines(grid, ["> ", " ", ""])),
    ("double spaced", false, |grid| rows(grid, ["", " ", ""]).join("\n\n")),
    ("Simple Sudoku", false, |grid| boxed(grid, ["", "|", "-----------"])),
    ("forum", false, |grid| boxed(grid, [" ", " | ", "------+-------+------"])),
    ("bands", false, |grid| boxed(grid, [" ", "  ", ""])),
    ("numbered", false, |grid| labelled(grid, 1, " ")),
    ("CSV", true, |grid| lines(grid, ["", ",", ""])),
    ("TSV", true, |grid| lines(grid, ["", "\t", ""])),
    ("quoted CSV", true, |grid| lines(grid, ["\"", "\";\"", "\""])),
    ("sheet at B2", true, |grid| format!(",,,,,,,,,\n{}", lines(grid, [",", ",", ""]))),
    ("sheet with a margin after", true, |grid| lines(grid, ["", ",", ","]) + "\n,,,,,,,,,"),
    ("labelled sheet", true, |grid| labelled(grid, 1, ",")),
    ("data frame", true, |grid| labelled(grid, 0, ",")),
    ("Markdown", true, |grid| lines(grid, ["| ", " | ", " |"])),
    ("JSON", true, |grid| {
        format!("{{\"board\": [{}]}}", rows(grid, ["[\"", "\",\"", "\"]"]).join(","))
    }),
    ("Python", false, |grid| format!("board = [\n{}\n]", lines(grid, ["    ['", "', '", "'],"]))),
    ("C", false, |grid| format!("char g[9][9] = {{\n{}\n}};", lines(grid, ["  {'", "','", "'},"]))),
    ("MATLAB", false, |grid| format!("A = [{}];", rows(grid, ["", " ", ""]).join("; "))),
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    RowLost,
    RowDoubled,
    CellLost,
    Typo,
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_layout_gives_its_puzzle_or_a_refusal(
        puzzle in any_sudoku(BoxShape::CLASSIC, 0.05..0.5),
        (name, has_fields, write) in select(LAYOUTS),
        blank in select(&[".", "0", "_", "", "", ""][..]),
        title in select(&["", "", "Puzzle 12\n", "# from the Times, 12 May\n", "2024-03-01\n", "Easy\n\n"][..]),
        gap in select(&["", "\n", "\n\n\n"][..]),
        mistake in prop::option::of(select(&[Mistake::RowLost, Mistake::RowDoubled, Mistake::CellLost, Mistake::Typo][..])),
        (row, col) in any::<(Index, Index)>(),
    ) {
        let (truth, blank) = (line(&puzzle), if blank.is_empty() && !has_fields { "." } else { blank });
        let has_margin = name.starts_with("sheet") && blank.is_empty();
        // With unmarked blanks, a margin in place of a lost row or cell is a true sheet of another puzzle.
        prop_assume!(puzzle.givens().next().is_some() && !(has_margin && matches!(mistake, Some(Mistake::RowLost | Mistake::CellLost))));
        let cell = |at: usize| truth[at..=at].replace('.', blank);
        let mut grid: Cells = (0..9).map(|row| (9 * row..9 * row + 9).map(cell).collect()).collect();
        let (row, col) = (row.index(9), col.index(9));
        match mistake {
            Some(Mistake::RowLost) => _ = grid.remove(row),
            Some(Mistake::RowDoubled) => grid.insert(row, grid[row].clone()),
            Some(Mistake::CellLost) => _ = grid[row].remove(col),
            Some(Mistake::Typo) => grid[row][col] = "Z".into(),
            None => {}
        }
        let text = format!("{}{}{gap}", if name == "JSON" { "" } else { title }, write(&grid));
        let read: Vec<_> = puzzles(&text, Kind::Sudoku).iter().flatten().map(line).collect();
        let may_refuse = mistake.is_some() || has_margin;
        prop_assert!(read == [truth] || may_refuse && read.is_empty(), "{name}:\n{text}\n{read:?}");
    }
}

#[test]
fn a_sheet_that_fits_two_ways_is_refused_until_one_is_chosen() {
    let text = format!(",,,,,,,,\n,,,,5,,,,\n{}", ",,,,,,,,\n".repeat(8));
    check(Kind::Sudoku, [(&text, ["!--reading"])]);
    for (reading, clue) in [(1, Cell::new(1, 4)), (2, Cell::new(0, 4))] {
        let options = ReadOptions { reading: Some(reading), ..ReadOptions::default() };
        let entry = entries_with(&text, Kind::Sudoku, options).remove(0).unwrap();
        assert_eq!(entry.puzzle.given(clue), Some(5));
    }
}
