//! Queens boards as people write them.

use super::*;
use crate::puzzle::testing::queens;

const SOLVED: &str = ".Q../...Q/Q.../..Q.";
const REGIONS: &str = "AABB/AABB/CCDD/CCDD";
const BLOCKED: &str = ".x../..../..../..x.";
const PLAIN: &str = "..../..../..../....";

fn check_each(expected: &'static str, texts: &[&str]) {
    check(Kind::Queens, texts.iter().map(|text| (text, [expected])));
}

#[test]
fn marks_are_read_in_any_spelling() {
    check_each(
        SOLVED,
        &[
            ".Q..\n...Q\nQ...\n..Q.",
            "Solution 1\n_ q _ _\n_ _ _ q\nq _ _ _\n_ _ q _",
            "4\n\n· ♛ · ·\n· · · ♛\n♛ · · ·\n· · ♛ ·",
            "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
            "  a b c d\n4 . Q . .\n3 . . . Q\n2 Q . . .\n1 . . Q .",
            "+-+-+-+-+\n| |Q| | |\n| | | |Q|\n|Q| | | |\n| | |Q| |\n+-+-+-+-+",
            ",Q,,\n,,,Q\nQ,,,\n,,Q,",
            "[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]",
            "['.Q..', '...Q', 'Q...', '..Q.']",
            "{\"solutions\":[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]}",
            "0 Q 0 0\n0 0 0 Q\nQ 0 0 0\n0 0 Q 0",
            "O X O O\nO O O X\nX O O O\nO O X O",
            ". 1 . .\n. . . 1\n1 . . .\n. . 1 .",
            "[[false,true,false,false],[false,false,false,true],[true,false,false,false],[false,false,true,false]]",
            "2 4 1 3",
            "[1, 3, 0, 2]",
        ],
    );
    check_each(PLAIN, &["4", "4x4\n", "n = 4", "....\n....\n....\n....", "{\"n\": 4}"]);
}

#[test]
fn regions_are_read_under_any_names() {
    check_each(
        REGIONS,
        &[
            "Easy\nAABB\nAABB\n\nCCDD\nCCDD",
            "n = 4\nA A B B\nA A B B\nC C D D\nC C D D",
            "AABB|AABB|CCDD|CCDD",
            "```text\n|||\nAABB | AABB | CCDD | CCDD\n```",
            "AABBAABBCCDDCCDD",
            "4 4\nAABB\nAABB\nCCDD\nCCDD",
            r#"{"size":4,"regions":[10,10,2,2,10,10,2,2,3,3,4,4,3,3,4,4]}"#,
            r##"[["#f00","#f00","#0f0","#0f0"],["#f00","#f00","#0f0","#0f0"],["#00f","#00f","#fff","#fff"],["#00f","#00f","#fff","#fff"]]"##,
            "import {\n  altoMain,\n  anakiwa,\n} from './colors';\nconst level = {\n  size: 4,\n  rows: [\n'AABB',\n'AABB',\n'CCDD',\n'CCDD',\n  ],\n  names: {\n    A: red,\n  },\n};",
            "🟥🟥🟦🟦\n🟥🟥🟦🟦\n🟩🟩🟨🟨\n🟩🟩🟨🟨",
            "10 10 2 2\n10 10 2 2\n3 3 11 11\n3 3 11 11",
            "red,red,blue,blue\nred,red,blue,blue\ntan,tan,green,green\ntan,tan,green,green",
            r#"{"size":4,"colorRegions":[["A","A","B","B"],["A","A","B","B"],["C","C","D","D"],["C","C","D","D"]]}"#,
        ],
    );
    check_each("1234/1234/1234/1234", &["1 2 3 4\n1 2 3 4\n1 2 3 4\n1 2 3 4"]);
    check_each(
        "AABB/AABB/CCDD/CCDD .x../..../..../..x.",
        &["AABB\nAABB\nCCDD\nCCDD\n\n.x..\n....\n....\n..x.", &format!("{REGIONS} {BLOCKED}")],
    );
}

#[test]
fn blocked_queens_are_read_in_each_solver_language() {
    check_each(
        BLOCKED,
        &[
            "language Essence 1.3\n$ two blocks\nletting n be 4\nletting blocks =\n[[1,2],\n[4,3],\n]",
            "n = 4;\nblocks = array2d(1..2, 1..2, [1, 2, 4, 3]);",
            "% blocked\nn = 4; blocks = [| 1, 2 | 4, 3 |];",
            "num(1). num(2). num(3).\nnum(4).\nblock(1,2).\nblock(4,3).",
            "#const n=4.\nblock(1,2). block(4,3).",
            r#"{"n": 4, "blocks": [[1, 2], [4, 3]]}"#,
            ".#..\n....\n....\n..#.",
        ],
    );
}

#[test]
fn nothing_is_misread_in_silence() {
    let too_wide = format!("{}\n", ".".repeat(65)).repeat(3);
    let cases = [
        ("AABB\nAABB\nCCDD", vec!["!square grid, found 3 rows of 4"]),
        ("AAB\nAAB\nCCD\nCCD", vec!["!square grid, found 4 rows of 3"]),
        ("AAB\nABB", vec!["!square grid, found 2 rows of 3"]),
        ("AABB/AABB/CCDD", vec!["!square board"]),
        ("AABB\nAAB\nCCDD\nCCDD", vec!["!line 2: expected 4 cells in this row, found 3"]),
        (".Q..\n...Z\n....\n....", vec!["!found \"Z\" at r2c4"]),
        ("AABB/AABB/CCDD/CCDD .Q./.../...", vec!["!same size"]),
        ("2 4 1 9", vec!["!column from 1 to 4"]),
        ("[(1,2),(2,4),(3,1),(4,3)]", vec!["!pairs"]),
        (r#"{"n": 6, "obstacles": [[1, 2]]}"#, vec!["!found \"obstacles\""]),
        ("0", vec!["!from 1 to 64"]),
        ("65", vec!["!limit of 64"]),
        (&too_wide, vec!["!limit of 64"; 3]),
        ("letting n = 4\nletting blocks = [[0, 1]]", vec!["!block at [0, 1]"]),
        ("letting n = 4\nletting blocks = [[1, 1],", vec!["!cut short"]),
        ("letting n = 4\nletting diags = [[1, 1]]", vec!["!found \"diags\""]),
        ("letting n = 4\nletting init = [[0, 1]]", vec![".Q../..../..../...."]),
        ("4\n1\n", vec![PLAIN, "."]),
        ("2 4 1 3\n2 4 1 3\n2 4 1 3\n2 4 1 3", vec![SOLVED; 4]),
    ];
    check(Kind::Queens, cases);
}

#[test]
fn an_answer_whose_queens_are_not_understood_is_refused() {
    for text in ["XX../..../..../....", "KK../..../..../...."] {
        assert!(read_answer(text.as_bytes(), &queens(PLAIN)).is_err(), "{text}");
    }
    assert_eq!(read_answer(REGIONS.as_bytes(), &queens(REGIONS)), Ok(queens(REGIONS)));
}
