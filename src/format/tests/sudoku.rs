//! Sudoku as people write it.

use super::*;
use crate::puzzle::Alphabet;
use crate::puzzle::testing::{AGAINST_SCAN as OTHER, THREE_SOLUTIONS, sudoku};

const S: &str = THREE_SOLUTIONS[0];
const SMALL: &str = "...3..4114..3...";

/// The rows of a 9×9 grid. In `pattern`, `@` is the next cell and `#` the row's number.
fn rows(puzzle: &str, pattern: &str, blank: &str) -> Vec<String> {
    let row = |(index, cells): (usize, &[u8])| {
        let mut cells = cells.iter().map(|&cell| char::from(cell).to_string().replace('.', blank));
        let fill = |c| match c {
            '@' => cells.next().unwrap(),
            '#' => (index + 1).to_string(),
            _ => c.to_string(),
        };
        pattern.chars().map(fill).collect()
    };
    puzzle.as_bytes().chunks(9).enumerate().map(row).collect()
}

fn grid(pattern: &str, blank: &str) -> String {
    rows(P, pattern, blank).join("\n") + "\n"
}

fn ruled(pattern: &str, blank: &str, rule: &str) -> String {
    let bands: Vec<_> = rows(P, pattern, blank).chunks(3).map(|band| band.join("\n")).collect();
    format!("{rule}\n{}\n{rule}\n", bands.join(&format!("\n{rule}\n")))
}

/// A grid as an array of arrays, on one line.
fn nested(puzzle: &str) -> String {
    format!("[{}]", rows(puzzle, "[@,@,@,@,@,@,@,@,@]", "0").join(","))
}

/// A name for each of 81 columns.
fn numbered(prefix: &str) -> String {
    (0..81).map(|column| format!("{prefix}{column}")).collect::<Vec<_>>().join(",")
}

const PACKED: &str = "@@@@@@@@@";
const SPACED: &str = "@ @ @ @ @ @ @ @ @";
const BOXED: &str = "| @ @ @ | @ @ @ | @ @ @ |";
const CSV: &str = "@,@,@,@,@,@,@,@,@";
const RULE: &str = "+-------+-------+-------+";

#[test]
fn grids_are_read_whatever_their_dress() {
    let mut texts: Vec<_> = ["0", "_", "*", "-", "+", "X", "x", "·", " "]
        .iter()
        .flat_map(|blank| {
            [grid(PACKED, blank), grid(SPACED, blank), ruled(BOXED, blank, RULE), grid(CSV, blank)]
        })
        .collect();
    texts.extend([
        grid(SPACED, "-1"),
        format!(
            "Monday,,,\n,,,,,,,,,\n,1,2,3,4,5,6,7,8,9\n{}",
            ruled("#.0,@,@,@,@,@,@,@,@,@", "", ",,,,,,,,,")
        )
        .replace(",1,2,3,4,5,6,7,8,9", ",1.0,2,3,4,5,6,7,8,9"),
        format!("```csv\n{}```\n", grid(CSV, "0")),
        format!("[\n{}]", grid("[\n@,\n@,\n@,\n@,\n@,\n@,\n@,\n@,\n@,\n],", "0")),
        grid(CSV, ""),
        grid("@;@;@;@;@;@;@;@;@;", ""),
        grid("@\t@\t@\t@\t@\t@\t@\t@\t@", ""),
        grid("\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\"", ""),
        format!("Monday,,,,,,,,\n,,,,,,,,\n{},,,,,,,,\n", grid(CSV, "0")),
        format!("sep=,\n,A,B,C,D,E,F,G,H,I\n{}", grid("#,@,@,@,@,@,@,@,@,@", "")),
        format!("0,1,2,3,4,5,6,7,8\n{}", grid(CSV, "")),
        ruled(",@,@,@,,@,@,@,,@,@,@", "0", ",,,,,,,,,,,"),
        ruled("@@@ @@@ @@@", ".", ""),
        ruled("@@@|@@@|@@@", "-", "---+---+---"),
        ruled("|@@@|@@@|@@@|", " ", "*-----------*"),
        ruled("@ @ @ | @ @ @ | @ @ @", " ", "------+-------+------"),
        ruled("║ @ │ @ │ @ ║ @ │ @ │ @ ║ @ │ @ │ @ ║", " ", "╠═══╪═══╪═══╬═══╣"),
        ruled(
            " # ┃ @ │ @ │ @ ┃ @ │ @ │ @ ┃ @ │ @ │ @ ┃   placed  3",
            " ",
            "   ┣━━━┿━━━┫   Step 12",
        ),
        format!("    1 2 3   4 5 6   7 8 9\n{}", ruled("# | @ @ @ | @ @ @ | @ @ @ |", ".", RULE)),
        format!("|A|B|C|D|E|F|G|H|I|\n|-|-|-|-|-|-|-|-|-|\n{}", grid("|@|@|@|@|@|@|@|@|@|", " ")),
        format!(
            "| | | | | | | | | |\n|:-:|:-:|\n{}",
            grid("| @ | @ | @ | @ | @ | @ | @ | @ | @ |", ".")
        ),
        format!("[code]\n{}[/code]\n", grid("> @ @ @ @ @ @ @ @ @", ".")),
        format!("<pre>\n{}</pre>\n", grid(SPACED, ".")),
        format!("Puzzle 7, 2024\n2024-01-15\n\n{}Good luck!\n", grid(PACKED, ".")),
        format!("9\n{}", grid("Row #: @ @ @ @ @ @ @ @ @", "0")),
        format!("board = [\n{}]\n", grid("    [@, @, @, @, @, @, @, @, @],  // row #", "None")),
        format!("int g[9][9] = {{\n{}}};\n", grid("{@,@,@,@,@,@,@,@,@},", "0")),
        format!("[{}]", rows(P, "[@ @ @ @ @ @ @ @ @]", "0").join("\n ")),
        format!("[{}]", rows(P, "['@','@','@','@','@','@','@','@','@']", ".").join(", ")),
        format!("board = [{}]", rows(P, "[@,@,@,@,@,@,@,@,@]", "0").join(",")),
        format!("[\n{}\n]", rows(P, "\"@@@@@@@@@\"", ".").join(",\n")),
        format!("{{\"id\":7,\"board\":[{}]}}", rows(P, "[@,@,@,@,@,@,@,@,@]", "null").join(",")),
        grid("@.0,@.0,@.0,@.0,@.0,@.0,@.0,@.0,@.0", "0"),
        grid("\x1b[1m@\x1b[0m@@@@@@@@", "."),
        ruled("| @  @  @ | @  @  @ | @  @  @ |", "*1459", ".-----.-----."),
        grid(SPACED, "．").replace('7', "７").replace(' ', "\u{3000}"),
        grid(PACKED, ".").replace('\n', "\r"),
        format!(",,,,,,,,,\n{}", grid(",@,@,@,@,@,@,@,@,@", "")),
        format!("V1,V2,V3,V4,V5,V6,V7,V8,V9\n{}", grid(CSV, "NA")),
        grid(&["@.000e+00"; 9].join(" "), "0"),
        format!("grid:\n{}", grid("  - @@@@@@@@@", ".")),
        format!("s = (\n{})", grid("  \"@@@@@@@@@\\n\" +", ".")),
        format!("\\begin{{sudoku}}\n{}\\end{{sudoku}}", grid("|@|@|@|@|@|@|@|@|@|.", " ")),
        format!("[code]{}[/code]", grid(SPACED, ".").trim_end()),
        format!("{}\nI0204\nE03002\nE05004", grid("@@@|@@@|@@@", ".")),
        grid(PACKED, ".").replace('\n', "\n\n"),
    ]);
    check(Kind::Sudoku, texts.into_iter().map(|text| (text, [P])));
}

#[test]
fn one_line_puzzles_are_found_among_other_fields() {
    let hash = "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08";
    let pairs: String =
        P.chars().map(|c| if c == '.' { "5y".into() } else { format!("0{c}") }).collect();
    let texts = [
        format!("{hash} {P} 7.2"),
        format!("id,solution,puzzle\n1,{S},{P}"),
        format!("{P}:3:{S}"),
        format!("{P}\n{S}"),
        format!("1. \"{}\" # diagonal symmetry, Sudoku X-Wing", P.replace('.', "0")),
        format!("https://example.org/play?id=12&bd={}#top", P.replace('.', "%2E")),
        format!("https://example.org/sudoku.htm?bd=S9B{pairs}"),
        format!(":0000:x:{}:::", P.replacen('.', "+5", 1)),
        P.replace('.', " "),
        rows(P, PACKED, ".").join("/"),
        rows(P, "@@@ @@@ @@@", "0").join(" "),
        rows(P, CSV, "").join(","),
        format!("{{\"solution\":\"{S}\",\"puzzle\":\"{P}\",\"tags\":[\"a\"]}}"),
        format!("{{\"output\":\"{S}\",\"input\":\"{P}\"}}"),
        format!("{{\"board\":\"5{}\",\"givens\":\"{P}\"}}", &P[1..]),
        format!("{{\"grid\":\"{P}\",\"fixed\":[true],\"given\":[{}0]}}", "1,0,".repeat(40)),
        format!("Input: board = {}\nOutput: {}", nested(P), nested(S)),
        format!("puzzle,symmetry\n{P},diagonal"),
        format!("id,puzzle\n1,\"{}\"", nested(P)),
        format!("id,{}\n1,{}", numbered("c"), rows(P, CSV, "0").join(",")),
        format!(",{}\n0,{}", numbered(""), rows(P, CSV, "0").join(",")),
        format!(
            "{P}\n1. Round: 1 - Mark given\nPuzzle is not possible.\n1 puzzle solved in 0.1 seconds."
        ),
        // An array with holes must fill its last place.
        format!("[{}, undefined]", rows(P, CSV, " ").join(",").rsplit_once(',').unwrap().0),
        format!("<?xml version='1.0'?><games><game data='{P}'/></games>"),
    ];
    check(Kind::Sudoku, texts.into_iter().map(|text| (text, [P])));
}

#[test]
fn nothing_is_misread_in_silence() {
    let packed = grid(PACKED, ".");
    let cases = [
        (P[1..].to_owned(), "!line 1: expected 81 cells, found 80"),
        (format!("{} ", &P[1..]), "!found 80"),
        (format!("{P}1"), "!found 82"),
        (P[..40].to_owned(), "!expected 81 cells, found 40"),
        (format!("{},{S}", &P[1..]), "!found 80"),
        (rows(P, SPACED, "0").join(" ") + " 0", "!found 82"),
        (P.replacen('6', "Z", 1), "!at r1c6, found \"Z\""),
        (P.replacen('6', "?", 1), "!at r1c6, found \"?\""),
        (
            packed.replacen("..8..75..", "..8..75.", 1),
            "!line 2: expected 9 cells in this row, found 8",
        ),
        (packed.replacen("..8..75..", "..8..7S..", 1), "!line 2: expected 1 to 9"),
        (packed.replacen(".7", "Z7", 1), "!line 1: expected 1 to 9"),
        (packed.replacen("..8..75..\n", "", 1), "!8 rows of 9"),
        (format!("{packed}..8..75..\n"), "!10 rows of 9"),
        (grid(SPACED, "0").replacen('7', "12", 1), "!value 12 at r1c2 is too large"),
        (grid(CSV, "").replacen('7', "100", 1), "!too large"),
        ("1235............".into(), "!value 5 at r1c4 is too large"),
        (ruled(BOXED, "", RULE).replace("  ", " ").replace("  ", " "), "!positions are lost"),
        ("................\n".repeat(16), "!--box 2x2"),
        (".".repeat(100), "!--box 2x5"),
        (".".repeat(36 * 36), "!limit of 25x25"),
        (format!("01G{}", ".".repeat(253)), "!--alphabet"),
        (String::new(), "!empty"),
        (format!("id,quizzes,solutions\n2,,{S}"), "!none in the puzzle's column"),
        (format!("id,{}\n1,{}", numbered("c"), &rows(P, CSV, "0").join(",")[2..]), "!found 80"),
        (["123456789", "..3......", "1...5...."].repeat(3).join(" "), "!1 row of"),
        ("hello \x1b]0;x\x07\u{202e}".into(), "!found \"hello \\u{202e}\""),
        ("https://example.org/today".into(), "!never fetched"),
        (format!("{{\"puzzle\":\"{P}"), "!broken JSON"),
        ("<?xml version='1.0'?><opensudoku>".into(), "!broken XML"),
    ];
    check(Kind::Sudoku, cases.map(|(text, expected)| (text, [expected])));
}

#[test]
fn variants_are_refused_by_name() {
    let cases = [
        (format!("Killer Sudoku\n{}", grid(PACKED, ".")), "!killer"),
        (format!("{}Cages:\n", grid(PACKED, ".")), "!killer"),
        (format!("# Sudoku X\n{P}"), "!diagonal"),
        (format!("Diagonal sudoku\n{P}"), "!diagonal"),
        (format!("https://example.org/sudokux.htm?bd={P}"), "!diagonal"),
        (format!("{{\"grid\":\"{P}\",\"cages\":[{{\"sum\":3}}]}}"), "!killer"),
        (format!("<sudoku type='jigsaw' data='{P}'/>"), "!jigsaw"),
        (format!("{}Sudoku X: both diagonals count", grid(PACKED, ".")), "!diagonal"),
        (format!("Arrow sudoku\n{P}"), "!arrow"),
        (format!("Even/Odd\n{P}"), "!even-odd"),
    ];
    check(Kind::Sudoku, cases.map(|(text, expected)| (text, [expected])));
}

#[test]
fn a_map_of_regions_or_a_flag_of_solo_adds_its_rules() {
    let bands = "444555666\n".repeat(3) + &"777888999\n".repeat(3);
    let map = format!("112222333\n111222333\n111122333\n{bands}");
    let jigsaw = only(format!("{}\n{map}", grid(PACKED, "."))).puzzle;
    assert!(line(&jigsaw).contains(&format!(".Jigsaw~{}", map.replace('\n', ""))));
    assert_eq!(only(format!("{P} {}", map.replace('\n', ""))).puzzle, jigsaw);
    check(Kind::Sudoku, [("3x3x:zzzc", [".Shape~9x9.Diagonal~1.Diagonal~-1"])]);
}

#[test]
fn an_endless_run_of_rows_stays_in_step() {
    let grids = [grid(PACKED, "."), grid(CSV, ""), write_puzzle(&sudoku(P), Format::Ss).unwrap()];
    check(Kind::Sudoku, grids.map(|grid| (grid.repeat(300), [P; 300])));
}

#[test]
fn a_batch_goes_on_after_a_bad_puzzle() {
    let (first, second) = (grid(PACKED, "."), rows(OTHER, PACKED, ".").join("\n") + "\n");
    let cases = [
        (format!("{P}\n{}\n{OTHER}", &P[1..]), vec![P, "!line 2", OTHER]),
        (format!("{P}\nnot a puzzle\n123\n{OTHER}"), vec![P, "!line 2", "!line 3", OTHER]),
        (format!("Easy\n{P}\nHard\n{OTHER}"), vec![P, OTHER]),
        (format!("{}\n{second}", &first[10..]), vec!["!8 rows", OTHER]),
        (format!("{}{second}", &first[1..]), vec!["!found 8", OTHER]),
        (format!("{first}========\n{second}"), vec![P, OTHER]),
        (format!("{first}{second}").repeat(30), [P, OTHER].repeat(30)),
        (format!("[Puzzle]\n{first}[State]\n{first}[Puzzle]\n{second}"), vec![P, OTHER]),
        (format!("{{\"puzzle\":\"1\n{{\"puzzle\":\"{P}\"}}"), vec!["!broken JSON", P]),
        (format!("[\"{P}\", \"{}\"]", &P[1..]), vec![P, "!puzzle 2"]),
        (
            format!("[{{\"q\":null}},{{\"q\":\"{P}\"}},{{\"q\":\"1\"}}]"),
            vec!["!puzzle 1", P, "!puzzle 3"],
        ),
        (format!("{{\"easy\":[\"{P}\",\"{}\"]}}", &P[1..]), vec![P, "!found 80"]),
        (format!("{S}\n{S}"), vec![S, S]),
        (format!("{SMALL}\n").repeat(16), vec![SMALL; 16]),
        (format!("{SMALL}\n{}\n{SMALL}", &SMALL[1..]), vec![SMALL, "!16 cells, found 15", SMALL]),
        ("2x2:c3b4_1_1_4b3c".into(), vec![SMALL]),
    ];
    check(Kind::Sudoku, cases);
}

#[test]
fn any_common_encoding_gives_the_same_puzzle() {
    let text = format!("# Rätsel\r\n{}", ruled("│ @ @ @ │ @ @ @ │ @ @ @ │", ".", "├───┤"));
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    let files: [Vec<u8>; 5] = [
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        [b"# R\xe4tsel\n", P.as_bytes()].concat(),
    ];
    for Entry { puzzle, title, .. } in files.map(only) {
        assert_eq!((puzzle, title.as_deref()), (sudoku(P), Some("Rätsel")));
    }
}

#[test]
fn a_doubtful_alphabet_is_noted_and_a_flag_settles_it() {
    let text = format!("1F{}", ".".repeat(254));
    assert!(only(&text).note.unwrap().contains("--alphabet 0-F"));
    let from_zero = ReadOptions { alphabet: Some(Alphabet::FromZero), ..ReadOptions::default() };
    let settled = entries_with(text, Kind::Sudoku, from_zero).remove(0).unwrap();
    assert_eq!((settled.puzzle.givens().next().unwrap().value, settled.note), (2, None));
}

#[test]
fn an_answer_may_come_with_its_puzzle() {
    let json = format!("{{\"puzzle\":\"{P}\",\"solution\":\"{S}\"}}");
    for text in [S.to_owned(), format!("{P},{S}"), format!("{P}\n{S}"), json] {
        assert_eq!(read_answer(text.as_bytes(), &sudoku(P)), Ok(sudoku(S)), "{text}");
    }
    for text in [SMALL.to_owned(), THREE_SOLUTIONS.join("\n"), "no solution".to_owned()] {
        assert!(read_answer(text.as_bytes(), &sudoku(P)).is_err(), "{text}");
    }
}

#[test]
fn a_paste_is_the_other_kind_only_if_it_plainly_is() {
    let kind = |text: &str, preferred| {
        read_any(text, preferred).next()?.ok().map(|entry| entry.puzzle.kind())
    };
    assert_eq!(kind(P, Kind::Queens), Some(Kind::Sudoku));
    assert_eq!(kind(&grid(PACKED, "0"), Kind::Queens), Some(Kind::Sudoku));
    assert_eq!(kind("AABBB\nAABBB\nCCDDE\nCCDDE\nCCDDE", Kind::Sudoku), Some(Kind::Queens));
    assert_eq!(kind("AABB\nAABB\nCCDD\nCCDD", Kind::Queens), Some(Kind::Queens));
    assert_eq!(kind("8", Kind::Sudoku), None);
    assert_eq!(kind(&grid(PACKED, ".").replacen('7', "Z", 1), Kind::Sudoku), None);
}

#[test]
fn a_puzzle_of_the_other_kind_is_named_as_such() {
    let blocks = format!("letting n = 8\nletting blocks = [{}]", ["[1,1]"; 8].join(",\n"));
    check(Kind::Sudoku, [(&blocks, ["!queens board"])]);
    assert_eq!(
        read_any(&blocks, Kind::Sudoku).next().unwrap().unwrap().puzzle.kind(),
        Kind::Queens
    );
    let note = entries(".4.1\n...4\n4...\n2.4.", Kind::Queens).remove(0).unwrap().note;
    assert!(note.is_some_and(|note| note.contains("looks like a sudoku")));
}

#[test]
fn what_is_dropped_or_in_doubt_is_noted() {
    let starred = |start| ruled(" |@@@|@@@|@@@|", ".", " *-----------*").replacen(".7.|", start, 1);

    let pencilled = grid("@ @ @ @ @ @ @ @ @", "123456789");
    let marked = |(at, cell)| {
        if cell == '.' && (at % 10 == 0 || at % 8 == 0) { "_ ".into() } else { format!("{cell} ") }
    };
    let solo: Vec<String> = P.char_indices().map(marked).collect();
    let cases = [
        (format!("{P}\n{SMALL}"), "before it is 9x9"),
        (format!("{P} {OTHER}"), "several puzzles"),
        (format!(":0000:x:{P}:311::"), "removed candidates"),
        (pencilled.replacen("123456789", "13", 1), "removed candidates"),
        (format!("{}\n{pencilled}", grid(PACKED, ".")), "candidates"),
        (format!("A real killer\n{P}"), "may mean killer"),
        (solo.chunks(9).map(|row| row.concat() + "\n").collect(), "diagonals"),
    ];
    for (text, part) in cases {
        let mut entries: Vec<_> = entries(&text, Kind::Sudoku).into_iter().flatten().collect();
        assert_eq!(entries[0].puzzle, sudoku(P), "{text}");
        assert!(entries.pop().unwrap().note.is_some_and(|it| it.contains(part)), "{text}");
    }
    let played = only(starred(".7.|") + "\n" + &starred("57.|"));
    assert_eq!((played.position(), played.puzzle), (sudoku(&format!("5{}", &P[1..])), sudoku(P)));
    for text in [pencilled, format!("Thermopylae, by Sam Sandwich\n{P}")] {
        let entry = only(text);
        assert_eq!((entry.puzzle, entry.note), (sudoku(P), None));
    }
}

#[test]
fn letters_may_have_any_blank() {
    const LETTERS: &str = "A....F..C......E.B.....D..F......A..";
    let starred: Vec<_> = (0..6).map(|row| LETTERS[6 * row..][..6].replace('.', "*")).collect();
    let texts = [starred.join("\n"), LETTERS.replace('.', "x")];
    check(Kind::Sudoku, texts.map(|text| (text, vec![LETTERS])));
}

#[test]
fn json_may_give_the_sides_of_a_box() {
    let text = format!("{{\"boxWidth\":2,\"boxHeight\":3,\"grid\":\"1{}\"}}", ".".repeat(35));
    assert!(matches!(only(text).puzzle, Puzzle::Sudoku(grid) if grid.shape().to_string() == "3x2"));
}
