//! `judge` and `compare`, on the output of a learner's program with each of the usual bugs.

use serde_json::Value;

use crate::support::{run, run_with};

const THREE_ANSWERS: &str =
    ".7...6.48..8..75.....5....689....3..7...2.9.4..3....152....3.....62..4..93.4...8.";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Quirk {
    ByColumns,
    FromTheRight,
    RisingUntested,
    FallingUntested,
    FromColumnOne,
    FromRowOne,
    OneRowShort,
    OneColumnShort,
    BoardNotUndone,
    ColumnsNotUndone,
    ReturnsAtFirst,
    ReturnsForEachFirstQueen,
    TestsOneRowShort,
    WrongDiagonal,
    TooStrict,
}
use Quirk::*;

/// N queens as a learner writes it.
#[derive(Default)]
struct Learner {
    size: usize,
    quirk: Option<Quirk>,
    board: Vec<(usize, usize)>,
    path: Vec<(usize, usize)>,
    used: Vec<usize>,
    log: String,
    solutions: Vec<Vec<(usize, usize)>>,
}

impl Learner {
    fn run(size: usize, quirk: Option<Quirk>) -> Self {
        let mut learner = Self { size, quirk, ..Self::default() };
        learner.solve(usize::from(learner.has(FromRowOne)));
        learner
    }

    fn has(&self, quirk: Quirk) -> bool {
        self.quirk == Some(quirk)
    }

    fn solve(&mut self, row: usize) -> bool {
        if row + usize::from(self.has(OneRowShort)) == self.size {
            self.solutions.push(self.board.clone());
            self.log += "solution\n";
            return self.has(ReturnsAtFirst) || self.has(ReturnsForEachFirstQueen);
        }
        for col in
            usize::from(self.has(FromColumnOne))..self.size - usize::from(self.has(OneColumnShort))
        {
            let col = if self.has(FromTheRight) { self.size - 1 - col } else { col };
            let attacks = |&(r, c): &(usize, usize)| {
                r + c == row + col && !self.has(RisingUntested)
                    || r + col == row + c && !self.has(FallingUntested) && !self.has(WrongDiagonal)
                    || r + row == c + col && self.has(WrongDiagonal)
                    || c == col + 2 * (row - r) && self.has(TooStrict)
            };
            let tested = row.saturating_sub(self.has(TestsOneRowShort).into());
            let is_used = match self.has(TestsOneRowShort) {
                true => self.path[..tested].iter().any(|it| it.1 == col),
                false => self.used.contains(&col),
            };
            if is_used || self.path.iter().take(tested).any(attacks) {
                continue;
            }
            let square = if self.has(ByColumns) { (col, row) } else { (row, col) };
            self.path.push((row, col));
            self.board.push(square);
            self.used.push(col);
            self.log += &format!("trying...\nplace {} {}\n", square.0, square.1);
            let returns = self.solve(row + 1);
            if returns && self.has(ReturnsAtFirst) {
                return true;
            }
            self.path.pop();
            self.used.retain(|&it| it != col || self.quirk == Some(ColumnsNotUndone));
            if !self.has(BoardNotUndone) {
                self.board.pop();
                self.log += &format!("remove {} {}\n", square.0, square.1);
            }
            if returns && row > 0 {
                return true;
            }
        }
        false
    }

    /// Each triple is what goes before, between and after: the squares, the rows, the boards.
    fn print(&self, marks: [&str; 2], [squares, rows, boards]: [[&str; 3]; 3]) -> String {
        let join = |[before, between, after]: [&str; 3], parts: Vec<String>| {
            format!("{before}{}{after}", parts.join(between))
        };
        let row = |board: &[_], row| {
            join(
                squares,
                (0..self.size)
                    .map(|col| marks[usize::from(board.contains(&(row, col)))].into())
                    .collect(),
            )
        };
        join(
            boards,
            self.solutions
                .iter()
                .map(|board| join(rows, (0..self.size).map(|at| row(board, at)).collect()))
                .collect(),
        )
    }

    fn leetcode(&self) -> String {
        self.print([".", "Q"], [["\"", "", "\""], ["[", ",", "]"], ["[", ",", "]"]])
    }
}

fn judged(puzzle: [&str; 2], flags: &[&str], text: &str) -> Value {
    let run = run_with(
        &[&["judge", puzzle[0], puzzle[1], "--format", "json"], flags, &["-"]].concat(),
        text,
    );
    let verdict: Value = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:?}"));
    assert_eq!(run.status, i32::from(verdict["right"] == false));
    verdict
}

#[track_caller]
fn assert_finds(verdict: &Value, kind: &str, likely: &str) {
    let said = verdict["likely"].as_str().unwrap_or("no guess");
    assert!(
        verdict["faults"][0]["kind"] == kind && said.contains(likely),
        "{kind}, {likely}: {said} {}",
        verdict["faults"][0]
    );
}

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
            let verdict = judged(["queens", &size], &["--solutions"], &text);
            assert!(
                verdict["right"] == true && verdict["given"] == learner.solutions.len(),
                "{text}\n{}",
                verdict["faults"][0]
            );
        }
        assert_eq!(judged(["queens", &size], &["--log"], &learner.log)["right"], true);
    }
    assert_eq!(judged(["queens", "3"], &["--solutions"], "[]\n")["right"], true);
}

#[test]
fn our_own_traces_are_right_logs() {
    for (puzzle, strategy) in [
        (["queens", "7"], "cover"),
        (["queens", "8"], "jump"),
        (["sudoku", THREE_ANSWERS], "arc"),
        (["sudoku", THREE_ANSWERS], "scan"),
    ] {
        let trace = |flags: &[&str]| {
            run(&[&["trace", puzzle[0], puzzle[1], "--strategy", strategy], flags].concat())
                .success()
        };
        assert_eq!(judged(puzzle, &["--log"], &trace(&[]))["right"], true);
        assert_eq!(judged(puzzle, &["--first", "--log"], &trace(&["--first"]))["right"], true);
    }
}

#[test]
fn each_bug_is_named_from_a_list_and_from_a_log() {
    let cases = [
        (RisingUntested, ("invalid", "rising"), ("clash", "rising")),
        (FallingUntested, ("invalid", "falling"), ("clash", "falling")),
        (FromColumnOne, ("missing", "no guess"), ("skipped", "starts at 1")),
        (OneColumnShort, ("missing", "no guess"), ("skipped", "stops short")),
        (FromRowOne, ("invalid", "starts at 1"), ("false solution", "starts at 1")),
        (OneRowShort, ("invalid", "stops short"), ("false solution", "stops short")),
        (BoardNotUndone, ("invalid", "undo"), ("not undone", "undo")),
        (ColumnsNotUndone, ("missing", "no guess"), ("skipped", "undo")),
        (
            ReturnsAtFirst,
            ("missing", "returns after the first"),
            ("skipped", "returns after the first"),
        ),
        (
            ReturnsForEachFirstQueen,
            ("missing", "each square of the first"),
            ("skipped", "each square of the first"),
        ),
        (TooStrict, ("missing", "no guess"), ("skipped", "no guess")),
    ];
    for (quirk, in_list, in_log) in cases {
        let learner = Learner::run(8, Some(quirk));
        assert_finds(
            &judged(["queens", "8"], &["--solutions"], &learner.leetcode()),
            in_list.0,
            in_list.1,
        );
        assert_finds(&judged(["queens", "8"], &["--log"], &learner.log), in_log.0, in_log.1);
    }
    let short = Learner::run(5, Some(TestsOneRowShort));
    for (flag, text, kind) in
        [("--solutions", short.leetcode(), "invalid"), ("--log", short.log, "clash")]
    {
        assert_finds(&judged(["queens", "5"], &[flag], &text), kind, "stops one row short");
    }
    let first = Learner::run(8, Some(ReturnsAtFirst));
    assert_eq!(judged(["queens", "8"], &["--first", "--log"], &first.log)["right"], true);
    assert_eq!(
        judged(["queens", "8"], &["--first", "--solutions"], &first.leetcode())["right"],
        true
    );
}

#[test]
fn boards_that_were_not_copied_are_empty() {
    let dots = format!("[{0}, {0}]", format!("{:?}", [['.'; 4]; 4]));
    for text in [
        &dots,
        "[[], []]",
        "[[-1, -1, -1, -1], [-1, -1, -1, -1]]",
        "[[0, 0, 0, 0], [0, 0, 0, 0]]",
        "[]\n[]\n",
    ] {
        let verdict = judged(["queens", "4"], &["--solutions"], text);
        assert_finds(&verdict, "empty", "shallow copy");
        assert_eq!(
            [
                &verdict["given"],
                &verdict["valid"],
                &verdict["expected"],
                &verdict["faults"][0]["at"]
            ],
            [2, 0, 2, 1]
        );
    }
    assert_finds(
        &judged(
            ["sudoku", THREE_ANSWERS],
            &["--solutions"],
            &format!("{THREE_ANSWERS}\n").repeat(3),
        ),
        "empty",
        "shallow copy",
    );
    assert!(
        run(&["check", "queens", "4", "--answer", "..../..../..../...."])
            .stdout
            .contains("is empty")
    );
}

#[test]
fn one_slip_is_a_fault_but_no_evidence() {
    assert_finds(
        &judged(["queens", "4"], &["--solutions"], "[[1,3,0,2],[2,0,3,1],[1,3,0,2]]"),
        "duplicate",
        "no guess",
    );
    assert_finds(
        &judged(["queens", "4"], &["--solutions"], "[[1,3,0,2],[2,0,3,1],[0,1,2,3]]"),
        "invalid",
        "no guess",
    );
    let untested = "[0, 0, 0, 0]\n[0, 0, 0, 1]\n[1, 3, 0, 2]\n[2, 0, 3, 1]\n";
    assert_eq!(judged(["queens", "4"], &["--solutions"], untested)["right"], false);
}

#[test]
fn clashes_in_boxes_point_to_that_test() {
    let latin = "[[1,2,3,4],[2,1,4,3],[3,4,1,2],[4,3,2,1]]";
    assert_finds(
        &judged(["sudoku", "1234............"], &["--solutions"], latin),
        "invalid",
        "test of the box",
    );
    assert_finds(
        &judged(["sudoku", "1234............"], &["--log"], "place 1 0 2\n"),
        "clash",
        "test of the box",
    );
    let grids = run(&["solve", "sudoku", THREE_ANSWERS, "--all", "--format", "grid"]).success();
    assert_eq!(judged(["sudoku", THREE_ANSWERS], &["--solutions"], &grids)["right"], true);
}

#[test]
fn the_first_skip_is_at_the_remove_that_leaves_a_solution_behind() {
    let log = "place 0 0\nremove 0 0\nplace 0 1\nplace 1 3\nremove 1 3\nremove 0 1\n";
    assert_eq!(judged(["queens", "4"], &["--log"], log)["faults"][0]["at"], 5);
}

#[test]
fn a_log_that_is_cut_off_is_judged_as_far_as_it_goes() {
    let log = Learner::run(8, None).log;
    let cut = &log[..log[..9000].rfind("place").unwrap() + 7];
    let verdict = judged(["queens", "8"], &["--log"], cut);
    assert_finds(&verdict, "skipped", "no guess");
    assert!(verdict["cut_off"] == true && verdict["faults"][0]["at"] == cut.lines().count());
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
    let verdict = judged(["queens", "10"], &["--solutions"], &text.replace(',', ",          "));
    assert!(verdict["right"] == true && verdict["given"] == 724);
}

#[test]
fn columns_may_give_each_ones_row() {
    let fixed = ".Q../..../..../....";
    for text in ["[[1, 3, 0, 2]]", "[[2, 0, 3, 1]]", "b4 d3 a2 c1", "[(1,0), (3,1), (0,2), (2,3)]"]
    {
        assert_eq!(judged(["queens", fixed], &["--solutions"], text)["right"], true, "{text}");
    }
    let mirrored = judged(["queens", fixed], &["--solutions"], "..Q.\nQ...\n...Q\n.Q..\n");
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
        assert_eq!(judged(["queens", "3"], &["--solutions"], text)["right"], true, "{text}");
    }
}

#[test]
fn a_log_may_not_repeat_a_solution_and_its_boards_are_judged_too() {
    let log = Learner::run(4, None).log;
    let verdict = |text: &str| judged(["queens", "4"], &["--log"], text);
    assert_finds(&verdict(&log.repeat(2)), "duplicate", "no guess");
    let checked = |text: &str| {
        let verdict = verdict(text);
        assert_eq!(verdict["right"], true, "{text}");
        verdict["checked"].to_string()
    };
    let headed = log.replacen("solution\n", "solution\nSolution:\n1 3 0 2\n", 1) + "2 0 3 1\n";
    assert_eq!(checked(&headed), r#"["search","boards"]"#);
    let (blank, twice) = ("....\n".repeat(4), "1 3 0 2\n2 0 3 1\n".repeat(2));
    for end in ["", "[ [Array] ]\n", "First:\n1 3 0 2\n", &blank, &twice] {
        assert_eq!(checked(&format!("{blank}{log}{end}")), r#"["search"]"#, "{end}");
    }
    assert_eq!(checked(&log.replace("trying...", "Q...\n....")), r#"["search"]"#);
    let text = run_with(&["judge", "queens", "4", "--log", "-"], &log).success();
    assert!(text.replace('\n', " ").contains("Only the search was checked"));
    assert_finds(&verdict(&(log + "[[], []]\n")), "empty", "shallow copy");
}

#[test]
fn a_bug_is_not_named_where_a_rival_fits() {
    let twice = format!("{THREE_ANSWERS}\n").repeat(2);
    for text in [THREE_ANSWERS, &twice] {
        let verdict = judged(["sudoku", THREE_ANSWERS], &["--first", "--solutions"], text);
        assert_finds(&verdict, "empty", "no guess");
        assert!(verdict["faults"][0]["why"].as_str().unwrap().contains("unchanged"));
    }
    let wrong = Learner::run(6, Some(WrongDiagonal));
    let of = |flag, text: &str| judged(["queens", "6"], &[flag], text);
    assert_finds(
        &of("--solutions", &wrong.leetcode()),
        "invalid",
        "likely in the test of the falling",
    );
    assert_finds(&of("--log", &wrong.log), "clash", "looks at the wrong cells");
    // This is the last solution, which an early return does not give.
    assert_finds(&of("--solutions", "[[4, 2, 0, 5, 3, 1]]"), "missing", "no guess");
    for quirk in [BoardNotUndone, ReturnsAtFirst] {
        assert_eq!(of("--log", &Learner::run(6, Some(quirk)).log)["cut_off"], false);
    }
}

#[test]
fn a_fault_quotes_its_line_and_counts_as_the_log_does() {
    let report = |flags: &[&str], log| {
        let args = [&["judge", "queens", "4", "--log", "-"], flags].concat();
        run_with(&args, log).stdout.replace('\n', " ")
    };
    let (log, later) = ("place 0 0\n  place (1, 1)\nplace 2 2\n", "Line 3 (place 2 2)");
    let first = report(&[], log);
    let said = "Line 2 (place (1, 1)): It places a queen in row 1, column 1, but the queen in row 0, column 0";
    assert!(first.contains(said) && first.contains("0 |[Q]") && !first.contains(later), "{first}");
    assert!(report(&["--all"], log).contains(later));
    assert!(report(&["--base", "1"], "place 1 1\nplace 2 2\n").contains("in row 2, column 2, but"));
}

#[test]
fn compare_gives_each_strategys_own_counts() {
    let json =
        run(&["compare", "queens", "7..8", "--strategy", "scan", "--format", "json"]).success();
    assert_eq!(
        json.lines().nth(1),
        Some(
            r#"{"size":8,"strategy":"scan","steps":17868,"placements":2056,"probes":99914,"solutions":92,"finished":true}"#
        )
    );
    let text = run(&[
        "compare",
        "queens",
        "15..16",
        "--first",
        "--strategy",
        "scan",
        "--strategy",
        "fewest",
        "--time",
        "600",
    ])
    .success();
    assert!(text.contains("16  170,749      73") && text.contains("100k"), "{text}");
    assert!(
        run(&[
            "compare",
            "queens",
            "40",
            "--strategy",
            "scan",
            "--time",
            "0.01",
            "--format",
            "csv"
        ])
        .success()
        .ends_with(",false\n")
    );
}
