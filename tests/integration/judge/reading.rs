//! The styles of output that are read, and what is refused.

use super::*;

#[test]
fn right_programs_draw_no_complaint_in_any_order_or_style() {
    let list = ["[", ", ", "]"];
    let styles = [
        (["'.'", "'Q'"], [list, list, list]),
        (["0", "1"], [list, list, ["", "\n", "\n"]]),
        (["False", "True"], [list, ["[", ",\n ", "]"], list]),
        ([".", "Q"], [["", "", ""], list, ["Output: [", ", ", "]"]]),
        ([".", "Q"], [["'", "", "'"], ["[\n    ", ", ", "\n  ]"], ["[\n  ", ",\n  ", "\n]"]]),
        (["0", "1"], [["", " ", " "], ["Solution:\n", "\n", "\n"], ["", "\n", "Total: 92\n"]]),
        (["0", "1"], [list, ["", "\n", "\n"], ["", "\n", ""]]),
        (
            ["_", "X"],
            [["", " ", ""], ["", "\n", "\n"], ["", "--------------------\n", "Done (in 3 ms)"]],
        ),
        (["-", "Q"], [["", "", ""], ["", "\r\n", "\r\n"], ["", "", ""]]),
        ([" ", "Q"], [["| ", " | ", " |"], ["", "\n+---+---+\n", "\n"], ["", "\n", ""]]),
    ];
    for (size, quirk) in [(4, None), (5, Some(ByColumns)), (6, Some(FromTheRight)), (8, None)] {
        let (learner, size) = (Learner::run(size, quirk), size.to_string());
        let columns = |base: usize| -> Vec<Vec<_>> {
            let mut boards = learner.solutions.clone();
            boards.iter_mut().for_each(|board| board.sort());
            boards.iter().map(|board| board.iter().map(|it| it.1 + base).collect()).collect()
        };
        let numbered = columns(1)
            .iter()
            .zip(1..)
            .map(|(it, number): (_, u32)| {
                format!("Solution {number}: {}\n", format!("{it:?}").replace(['[', ']', ','], ""))
            })
            .collect();
        let lists = [
            learner.leetcode(),
            format!("{:?}", columns(0)),
            format!("{:#?}", columns(1)),
            format!("{:?}", learner.solutions),
            numbered,
        ];
        for text in
            lists.into_iter().chain(styles.map(|(marks, parts)| learner.print(marks, parts)))
        {
            let verdict = of_list(["queens", &size], &text);
            assert!(
                verdict["right"] == true && verdict["given"] == learner.solutions.len(),
                "{text}\n{}",
                verdict["faults"][0]
            );
        }
        assert_eq!(of_log(["queens", &size], &learner.log)["right"], true);
    }
    assert_eq!(of_list(["queens", "3"], "[]\n")["right"], true);
}

#[test]
fn what_cannot_be_read_is_refused_with_its_line() {
    let refusal = |flag, text: &str| run_with(&["judge", "queens", "4", flag, "-"], text).refusal();
    assert!(
        refusal("--log", "place 0 0\nplace one 2\n").contains("line 2: expected place ROW COL")
    );
    assert!(refusal("--log", "place 1 4\n").contains("--base 1"));
    assert!(refusal("--log", "[[1,3,0,2]]\n").contains("--solutions"));
    assert!(refusal("--solutions", "[ [Array], [Array] ]").contains("JSON.stringify"));
    assert!(refusal("--solutions", "[[1,3,0,2],\n[2,0").contains("cut off"));
    assert_eq!(
        judged(["queens", "1"], &["--base", "1", "--log"], "place 1 1\nsolution\n")["right"],
        true
    );
}

/// A name, and how a program prints the `number`th solution from each row's column.
type Style = (&'static str, fn(usize, &[usize]) -> String);

fn rows(columns: &[usize], [blank, queen, between]: [&str; 3]) -> Vec<String> {
    let row = |&at: &usize| {
        let cells = (0..columns.len()).map(|col| if col == at { queen } else { blank });
        cells.collect::<Vec<_>>().join(between)
    };
    columns.iter().map(row).collect()
}

fn each<T>(items: impl IntoIterator<Item = T>, print: impl Fn(usize, T) -> String) -> String {
    items.into_iter().enumerate().map(|(at, item)| print(at, item)).collect()
}

const STYLES: [Style; 17] = [
    ("pairs on one line", |_, it| each(it, |row, col| format!("({row}, {col}) "))),
    ("any sign for a blank", |_, it| rows(it, ["&", "Q", " "]).join("\n") + "\n\n"),
    ("no plain queen", |_, it| rows(it, ["○", "●", ""]).join("\n") + "\n"),
    ("a bracket for each cell", |_, it| rows(it, ["[ ]", "[Q]", ""]).join("\n") + "\n\n"),
    ("a rule as long as a row", |_, it| rows(it, ["-", "Q", ""]).join("\n") + "\n------\n"),
    ("numpy", |_, it| format!("[[{}]]\n", rows(it, ["' '", "'Q'", " "]).join("]\n ["))),
    ("numpy's numbers", |_, it| format!("[{}]\n", each(it, |_, col| format!("np.int64({col}), ")))),
    ("Java's spaces", |_, it| format!("[[{}]]\n", rows(it, [" ", "Q", ", "]).join("], ["))),
    ("a map", |_, it| format!("{{{}}}\n", each(it, |row, col| format!("{row}={col}, ")))),
    ("objects", |_, it| format!("[{}]\n", each(it, |y, x| format!("{{ x: {x}, y: {y} }},\n")))),
    ("sentences", |_, it| each(it, |row, col| format!("Queen at row {row}, column {col}\n"))),
    ("chess", |_, it| each(it, |row, &col| format!("{}{} ", &"abcdef"[col..=col], 6 - row)) + "\n"),
    ("numbered", |number, it| format!("{number} {}\n", each(it, |_, col| format!("{col} ")))),
    ("console.table", |_, it| {
        let body = each(rows(it, ["0", "1", " │ "]), |at, row| format!("│ {at} │ {row} │\n"));
        format!("┌───┐\n│ (index) │ 0 │ 1 │ 2 │ 3 │ 4 │ 5 │\n├───┤\n{body}└───┘\n")
    }),
    ("a chessboard", |_, it| {
        each(rows(it, ["·", "♛", " "]), |at, row| format!("{} {row}\n", 6 - at)) + "  a b c d e f\n"
    }),
    ("two ways at once", |number, it| {
        format!("Solution {number}: {it:?}\n{}\n", rows(it, [".", "Q", " "]).join("\n"))
    }),
    ("among remarks", |_, it| {
        let steps = each(it, |row, col| format!("Trying ({row}, {col})\n"));
        format!("{steps}Found {it:?}\nCalls: 102345\nTrue\n")
    }),
];

#[test]
fn in_every_style_a_right_list_passes_and_no_wrong_one_does() {
    let right = [[1, 3, 5, 0, 2, 4], [2, 5, 1, 4, 0, 3], [3, 0, 4, 1, 5, 2], [4, 2, 0, 5, 3, 1]];
    let right = right.each_ref().map(|it| &it[..]);
    let with = |extra| [&right[..], &[extra]].concat();
    for (name, style) in STYLES {
        let status = |boards: &[&[usize]]| {
            let text = each(boards, |at, board| style(at + 1, board));
            run_with(&["judge", "queens", "6", "--solutions", "-"], text).status
        };
        assert_eq!([&right[..], &right[1..], &with(right[1])].map(status), [0, 1, 1], "{name}");
        assert_ne!(status(&with(&[3, 1, 5, 0, 2, 4])), 0, "{name}");
        // A grid of two rows is not in the form of the others.
        let short: &[_] = if style(1, &[0]).contains(['Q', '●', '♛', '│']) {
            &[1, 0, 2, 3]
        } else {
            &[1, 0]
        };
        assert_ne!(status(&with(short)), 0, "{name}");
    }
}

#[test]
fn lines_that_may_hold_boards_are_quoted_and_never_judged() {
    let (first, both) = ("[1, 3, 0, 2]\n", "[1, 3, 0, 2]\n[2, 0, 3, 1]\n");
    for (before, unread) in [
        (first, "... 1 more item"),
        (first, "[4, 1, 8, 2]"),
        (first, "Found 2 solutions"),
        (both, "Q . ."),
        (both, "[I@5ca881b5"),
        (both, "Again: [1, 3, 0, 2]"),
        (both, "Queen empty empty empty\nQueen empty empty empty\nQueen empty empty empty"),
        (both, "[0, 2]"),
        ("", "[0, 2]\n[1, 3, 0, 2]\n[2, 0, 3, 1]"),
        (both, "[[1, 3, 0, 2]]"),
        ("", "Solution 1: [0, 0, 0, 0]\nSolution 2: [1, 3, 0, 2]\nSolution 3: [2, 0, 3, 1]"),
        ("Solution 1:\n", "....\n....\n....\n....\nSolution 2:\n.Q..\n...Q\nQ...\n..Q.\n2 0 3 1"),
        ("", "Solution 0: BDAC\nSolution 1: CADB"),
        ("", "BDAC\nCADB\nNone"),
        ("", "2"),
        ("", "Solved!"),
    ] {
        let text = format!("{before}{unread}\n");
        let said = run_with(&["judge", "queens", "4", "--solutions", "-"], &text).refusal();
        let line = text.lines().nth(before.lines().count()).unwrap();
        assert!(said.contains(&format!("line {}: {line}", before.lines().count() + 1)), "{said}");
    }
}

#[test]
fn a_list_on_one_long_line_is_read_in_pieces() {
    let text = Learner::run(10, None).leetcode();
    assert!(text.len() > 90_000);
    let verdict = of_list(["queens", "10"], &text.replace(',', ",          "));
    assert!(verdict["right"] == true && verdict["given"] == 724);
}

#[test]
fn columns_may_give_each_ones_row() {
    let fixed = ".Q../..../..../....";
    for text in ["[[1, 3, 0, 2]]", "[[2, 0, 3, 1]]", "b4 d3 a2 c1", "[(1,0), (3,1), (0,2), (2,3)]"]
    {
        assert_eq!(of_list(["queens", fixed], text)["right"], true, "{text}");
    }
    let mirrored = of_list(["queens", fixed], "..Q.\nQ...\n...Q\n.Q..\n");
    assert_finds(&mirrored, "invalid", "no guess");
}

#[test]
fn a_crash_is_reported_with_its_error() {
    for (before, error, after) in [
        (
            "Traceback (most recent call last):\n  File \"a.py\", line 8\n    place(board[row], [])\n",
            "IndexError: list index out of range",
            "",
        ),
        ("/a.js:3\n  b[4][0] = 1;\n\n", "Error: full", "    at solve (/a.js:3:9)\n"),
        ("", "Exception in thread \"main\" java.lang.StackOverflowError", ""),
        ("", "Segmentation fault (core dumped)", ""),
        ("", "run.sh: line 3:  4711 Killed                  ./queens", ""),
        ("", "Aborted", ""),
    ] {
        for (flag, start) in [("--solutions", "[1, 3, 0, 2]\n"), ("--log", "place 0 0\n")] {
            let verdict =
                judged(["queens", "4"], &[flag], &format!("{start}{before}{error}\n{after}"));
            assert_finds(&verdict, "crash", "no guess");
            assert!(
                verdict["faults"][0]["text"] == error && verdict["cut_off"] == false,
                "{verdict}"
            );
        }
    }
    for text in ["Error: no solution", "Killed branches: 7", "Aborted 7 ends", "meanError: 0"] {
        assert_eq!(of_list(["queens", "3"], text)["right"], true, "{text}");
    }
}
