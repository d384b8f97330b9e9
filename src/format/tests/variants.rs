//! Variants in every notation, as mail, editors and fingers leave them.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::puzzle::testing::{THREE_SOLUTIONS, any_stars, any_variant, seeded};
use crate::puzzle::{Constraint, RuleKind};
use crate::{Budget, count};

/// Its number of solutions, with `*` if it has a note.
fn solutions(Entry { puzzle, note, .. }: Entry) -> String {
    count(&puzzle, Some(5000), &Budget::unlimited()).found.to_string() + note.map_or("", |_| "*")
}

#[track_caller]
fn check(cases: &[(&str, &[&str])]) {
    check_by((Kind::Sudoku, ReadOptions::default(), solutions), cases.iter().copied())
}

/// A 9×9 killer whose cages are runs along the rows, in each notation that only killers have.
fn killer(lengths: &[usize]) -> [String; 3] {
    let [mut listed, mut pointing, mut iss] = ["3x3::k:", "", ""].map(String::from);
    let mut at = 0;
    for (cage, &length) in lengths.iter().cycle().enumerate().take(81) {
        let (length, sum) = (length.min(9 - at % 9), 3 + (cage + lengths[0]) % 7);
        if at < 81 {
            listed += &format!("{}:", 256 * sum + cage).repeat(length);
            pointing += &format!("{sum}{}", "<".repeat(length - 1));
            iss += &format!(".Cage~{sum}");
            (at..at + length).for_each(|at| iss += &format!("~R{}C{}", at / 9 + 1, at % 9 + 1));
            at += length;
        }
    }
    [listed, pointing, iss]
}

/// A jigsaw whose regions are the boxes, with two cells of the first two traded.
fn jigsaw() -> String {
    let mut labels: Vec<_> = Cell::all(9).map(|it| BoxShape::CLASSIC.box_of(it) + 1).collect();
    labels.swap(2, 21);
    labels.iter().fold(P.into(), |text: String, label| text + &label.to_string())
}

/// The kind, and some puzzles in one notation.
fn any_batch() -> impl Strategy<Value = (Kind, Vec<String>)> {
    let written = |kind, formats: &'static [Format], puzzles: BoxedStrategy<Puzzle>| {
        (prop::collection::vec(puzzles, 1..4), select(formats)).prop_map(move |(all, format)| {
            let texts = all.iter().filter_map(|it| write_puzzle(it, format).ok());
            (kind, texts.map(|text| text.trim_end().to_owned()).collect::<Vec<_>>())
        })
    };
    let cages = prop::collection::vec(prop::collection::vec(2..5_usize, 5), 1..4);
    let batches = prop_oneof![
        4 => written(Kind::Sudoku, &[Format::Iss, Format::Iss, Format::Url, Format::Fpuzzles, Format::Json], any_variant().boxed()),
        1 => written(Kind::Queens, &[Format::Line, Format::Url, Format::Json], any_stars().boxed()),
        2 => (cages, 0..3_usize).prop_map(|(all, at)| (Kind::Sudoku, all.iter().map(|it| killer(it)[at].clone()).collect())),
        1 => (1..3_usize).prop_map(|copies| (Kind::Sudoku, vec![jigsaw(); copies])),
    ];
    batches.prop_filter("the format holds none of them", |batch| !batch.1.is_empty())
}

#[derive(Clone, Copy, Debug)]
enum Dress {
    Wrapped(usize),
    RuleByRule,
    Indented(&'static str),
    Commented(&'static str),
    Annotated,
}

fn is_iss(text: &str) -> bool {
    text.starts_with(".Shape") || text.starts_with(".Cage")
}

fn dressed(text: String, dress: Dress) -> String {
    let lines: Vec<String> = match dress {
        Dress::Wrapped(width) => {
            let pieces = text.lines().flat_map(|line| line.as_bytes().chunks(width));
            pieces.map(|piece| String::from_utf8_lossy(piece).into()).collect()
        }
        Dress::RuleByRule if is_iss(&text) => {
            text.split('.').skip(1).map(|rule| format!(".{rule}")).collect()
        }
        Dress::RuleByRule => vec![text],
        Dress::Indented(margin) => text.lines().map(|line| format!("{margin}{line}")).collect(),
        Dress::Commented(comment) if is_iss(&text) => {
            text.lines().flat_map(|line| [comment.into(), line.into()]).collect()
        }
        Dress::Annotated if is_iss(&text) => {
            text.lines().map(|line| format!("{line}  # from https://example.org/a")).collect()
        }
        Dress::Commented(_) | Dress::Annotated => vec!["# a puzzle".into(), text],
    };
    lines.join("\n")
}

fn any_dress() -> impl Strategy<Value = Vec<Dress>> {
    let lines = prop_oneof![(40..100_usize).prop_map(Dress::Wrapped), Just(Dress::RuleByRule)];
    let comment = select(&["# and then", "% more", "// see https://example.org", "/* next */"][..]);
    let margin = select(&["  ", "\t", "> "][..]).prop_map(Dress::Indented);
    let remarks = prop_oneof![comment.prop_map(Dress::Commented), Just(Dress::Annotated)];
    (prop::option::weighted(0.8, lines), prop::option::of(margin), prop::option::of(remarks))
        .prop_map(|dress| [dress.0, dress.2, dress.1].into_iter().flatten().collect())
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(400) })]

    #[test]
    fn a_dressed_batch_gives_its_puzzles_or_refusals_in_step(
        (kind, texts) in any_batch(),
        dress in any_dress(),
        gap in select(&["\n", "\n\n"][..]),
    ) {
        let truth: Vec<_> = texts.iter().flat_map(|text| puzzles(text, kind)).collect();
        let is_iss = is_iss(&texts[0]);
        // With no shape and no gap, nothing shows where a rule on a line of its own belongs.
        let gap = if texts[0].starts_with(".Cage") && !dress.is_empty() { "\n\n" } else { gap };
        let all: Vec<_> = texts.into_iter().map(|it| dress.iter().copied().fold(it, dressed)).collect();
        let (text, read) = (all.join(gap), puzzles(&all.join(gap), kind));
        let agrees = |(read, truth): (&Option<_>, _)| read == truth || read.is_none() && !is_iss;
        prop_assert!(truth.iter().all(Option::is_some), "{text}");
        prop_assert!(read.len() == truth.len() && read.iter().zip(&truth).all(agrees), "\n{text}\n{:#?}", entries(&text, kind));
    }

    #[test]
    fn a_damaged_puzzle_spoils_only_its_own_row(
        (kind, mut texts) in any_batch(),
        (which, place) in any::<(Index, Index)>(),
        stray in select(&['§', '@'][..]),
        is_added in any::<bool>(),
    ) {
        let truth: Vec<_> = texts.iter().flat_map(|text| puzzles(text, kind)).collect();
        let which = which.index(texts.len());
        // Any sign beyond ASCII may name a region.
        let (at, stray) = (place.index(texts[which].len()), if kind == Kind::Queens { '@' } else { stray });
        texts[which].replace_range(at..at + usize::from(!is_added), &stray.to_string());
        let (text, read) = (texts.join("\n"), puzzles(&texts.join("\n"), kind));
        let agrees = |at: usize| read[at] == truth[at] || read[at].is_none() && at == which;
        prop_assert!(read.len() == truth.len() && (0..read.len()).all(agrees), "\n{text}\n{:#?}", entries(&text, kind));
    }
}

const THERMO: &str = ".Shape~4x4.Thermo~R1C1~R1C2~R1C3";
const GRID: &str = "1..4\n.4..\n....\n....\n";

#[test]
fn no_line_of_rules_is_passed_over() {
    check(&[
        (THERMO, &["48"]),
        (".Shape~4x4  # small\n.Thermo~R1C1~R1C2~R1C3 // top row\nEnjoy!", &["48"]),
        ("Thermo\n```\n\".Shape~4x4\" +\n\".Thermo~R1C1~R1C2~R1C3\";\n```", &["48"]),
        (".Shape~4x4\n\n# the lines\n.Thermo~R1C1~R1C2~R1C3", &["48*"]),
        (".Shape~4x4.~R1C1  # wrapped\n_2  # and commented", &["72"]),
        (".Shape~4x4\nThermo~R1C1~R1C2~R1C3", &["!not supported"]),
        ("Shape~4x4\n.Thermo~R1C1~R1C2~R1C3", &["!a dot before each rule"]),
        (&format!("{THERMO}\nAntiKnight"), &["!expected a cell"]),
        (&format!("AntiKnight\n{THERMO}"), &["!anti-knight"]),
        (&format!("Easy\n{THERMO}\nHard\n{THERMO}"), &["48", "48"]),
        (&format!("{GRID}\n.Thermo~R3C1~R3C2~R3C3"), &["1*"]),
        (&format!("{GRID}\n{THERMO}"), &["12", "48*"]),
        (&format!("{GRID}cage 3: r3c1 r3c2\n"), &["!rules about some cells"]),
        (&format!("{GRID}lockout: r3c1 r3c2 r3c3\n"), &["!rules about some cells"]),
        (&format!("{THERMO}\nCage 7 R2C1 R2C2\n.Cage~3~R3C1~R3C2"), &["!rules about some cells"]),
        (&format!("{THERMO}\nBetween R1C1 R2C2 R3C3"), &["!rules about some cells"]),
        (&format!("{THERMO}\n\nR4C4_1"), &["48*"]),
        (&format!("{GRID}The cells r3c1 and r3c2 must sum to 7\n"), &["12*"]),
        (&format!("{GRID}\nSo far I have\nr1c2=2 r1c3=3\nNaked quad at r3c1, r3c2\n"), &["12*"]),
        (&format!("{GRID}Rules: neighbours are not consecutive\n"), &["!--rule nonconsecutive"]),
        (".Shape~4x4\n.Cage~3~R1C1~R1C2\nGivens:\n.~R2C1_3", &["24*"]),
        (".Shape~4x4\n/* the top\n   row */\n.Thermo~R1C1~R1C2~R1C3", &["48*"]),
        (&format!("{THERMO}\n{GRID}"), &["48*", "12"]),
        (&format!("{THERMO}.Foo\n{P}\n{P}"), &["!not supported", "3", "3"]),
        (&format!("[Pencil puzzles]\n{P}\n[Solution]\n\nNext puzzle\n{P}"), &["3", "3"]),
        (&format!("# Killer sudoku\n{THERMO}\n# Classic sudoku 2\n{P}"), &["48*", "3"]),
        (&format!("{GRID}r3c1 < r3c2\n"), &["!rules about some cells"]),
        (&format!("{GRID}I am stuck, even with r3c1 in place.\n"), &["12"]),
        (&format!("Puzzle 1: {THERMO}"), &["!alone on its line"]),
        (&format!("{}\n{P}", P.replace('.', "O")), &["!line 1", "3"]),
        (&format!("Easy\n{P}\nHard\n{}\n", P.replace('.', "o")), &["3", "!line 4"]),
        (&format!("{}\n{}\n{P}", &P[..60], &P[60..]), &["3*", "3"]),
        ("https://example.org/?q=.Shape~4x4.Thermo~R1C1~R1C2\n~R1C3", &["48*"]),
    ]);
}

/// The counts are those of Interactive Sudoku Solver.
#[test]
fn iss_notation_means_what_it_means_there() {
    let on_four = |rules: &str| format!(".Shape~4x4{rules}");
    check(&[
        (&on_four(".Cage~4~R1C1~R1C1~R1C2"), &["24"]),
        (&on_four(".Quad~R1C2~1~1.Quad~R1C2~2"), &["216*"]),
        (&on_four(".NoBoxes.Jigsaw~0011001111111111"), &["288"]),
        (&on_four(".NoBoxes.AllDifferent~R1C1~R1C2~R2C1~R2C2.RegionSumLine~R1C2~R1C3"), &["288"]),
        (&on_four("~1-4"), &["288"]),
        (&on_four(".Cage~R1C1~R1C2"), &["!expected a number"]),
        (&on_four(".Thermo~R1C1~~R1C2"), &["!expected a cell"]),
        (&on_four(".Diagonal~0"), &["!Diagonal"]),
        (&on_four(".X~R1C1~R3C3"), &["!side by side"]),
    ]);
    let text = ".Shape~12x12.Sandwich~5~R10.XSum~C12~~7";
    let puzzle = only(text).puzzle;
    assert_eq!(puzzle.constraints()[0].cells[0], Cell::new(9, 0));
    assert_eq!(line(&puzzle), text);
}

fn fpuzzles(size: usize, members: &str) -> String {
    let row = format!("[{}]", vec!["{}"; size].join(","));
    format!(r#"{{"size":{size},"grid":[{}]{members}}}"#, vec![row; size].join(","))
}

#[test]
fn f_puzzles_means_what_it_means_there() {
    let on_four = |members: &str| fpuzzles(4, &format!(",{members}"));
    check(&[
        (&fpuzzles(4, ""), &["288"]),
        (&on_four(r#""killercage":[{"cells":["R1C1","R1C2"],"value":"V"}]"#), &["288*"]),
        (&on_four(r#""xv":[{"cells":["R1C1","R1C2"],"value":"V"}]"#), &["96"]),
        (&on_four(r#""lockout":[{"lines":[["R1C1","R1C2","R1C3"]]}]"#), &["48"]),
        (&on_four(r#""littlekillersum":[{"cell":"R0C3","direction":"DL","value":"3"}]"#), &["48"]),
        (&on_four(r#""cage":[{"cells":["R1C1"],"value":"msgcorrect: yes"}]"#), &["288"]),
        (&on_four(r#""line":[{"lines":[["R1C1","R1C2"]],"fromConstraint":"Renban"}]"#), &["288*"]),
        (&on_four(r#""variant":"killer""#), &["!killer"]),
    ]);
}

#[test]
fn rules_that_go_by_boxes_keep_their_meaning_on_other_boxes() {
    let tall = ReadOptions { shape: BoxShape::new(3, 2).ok(), ..ReadOptions::default() };
    let text = format!("123456{}", ".".repeat(30));
    let grid = entries_with(text, Kind::Sudoku, tall).remove(0).unwrap().puzzle;
    for kind in [RuleKind::Disjoint, RuleKind::Windoku] {
        let puzzle = grid.with_constraints(vec![Constraint::whole(kind)]);
        let solutions = |puzzle: &Puzzle| count(puzzle, None, &Budget::unlimited());
        for format in [Format::Iss, Format::Url, Format::Json] {
            let back = only(write_puzzle(&puzzle, format).unwrap()).puzzle;
            assert_eq!(solutions(&back), solutions(&puzzle), "{kind:?} {format:?}");
        }
    }
}

#[test]
fn a_link_is_found_however_it_is_set_off() {
    let link = "https://puzz.link/p?sudoku/4/4/1u";
    check(&[
        (&format!("<{link}>"), &["72"]),
        (&format!("[today's]({link})"), &["72"]),
        (&format!("[{link}]({link})"), &["72"]),
        (&format!("Try {link}."), &["72"]),
        (&format!("<p><a href=\"{link}\">here</a><br>"), &["72"]),
        (&link.replace("sudoku", "sudoku_play"), &["72"]),
        (&format!("{link} {}", link.replace("1u", "2u")), &["72*"]),
        (&link.replace("sudoku/", "sudoku/v:/"), &["!other rules"]),
        (&link.replace("sudoku/", "v:/sudoku/"), &["!other rules"]),
    ]);
}

#[test]
fn a_flag_that_disagrees_with_the_input_is_an_error() {
    const REGIONS: &str = "AABB\nABBB\nCCDB\nCDDD";
    let plain = ReadOptions::default();
    let one = ReadOptions { stars: Some(1), ..plain };
    let battles = [format!("# Star Battle\n{REGIONS}"), format!("{REGIONS}\nStar Battle\n")];
    let disagreeing = [
        format!("2 stars\n{REGIONS}"),
        format!("4x2.{}", REGIONS.replace('\n', "")),
        format!(r#"{{"stars":2,"puzzle":"{}"}}"#, REGIONS.replace('\n', "/")),
    ];
    check_by((Kind::Queens, plain, solutions), battles.iter().map(|text| (text, ["!--stars"])));
    check_by((Kind::Queens, one, solutions), battles.map(|text| (text, ["1"])));
    check_by((Kind::Queens, one, solutions), disagreeing.map(|it| (it, ["!--stars 1 disagrees"])));
    let tall =
        (Kind::Sudoku, ReadOptions { shape: BoxShape::new(3, 2).ok(), ..plain }, solutions as _);
    let commented = format!("# box 2x3\n{}", ".".repeat(36));
    let texts = [".Shape~6x6", &commented, &fpuzzles(6, ""), "2x3:zj"];
    check_by(tall, texts.map(|text| (text, ["!--box 3x2 disagrees"])));
    check_by(tall, [(P, ["!expected 36 cells, found 81"])]);
}

#[test]
fn a_puzzles_words_survive_links_and_json() {
    let caption = Caption {
        title: Some("A \"small\" one".into()),
        author: Some("Zoë".into()),
        prose: Some("Primes are shy.\nSo are squares.".into()),
    };
    for text in [P, ".Shape~4x4.Whisper~2~R1C1~R1C2.Cage~3~R2C1~R2C2.Quad~R1C1~1.AntiKnight"] {
        let puzzle = only(text).puzzle;
        for format in [Format::Url, Format::Json] {
            for caption in [&caption, &Caption::default()] {
                let back = only(write_captioned(&puzzle, caption, format).unwrap());
                assert_eq!((&back.caption(), back.note), (caption, None), "{format:?}");
            }
        }
    }
}

#[test]
fn a_heading_gives_its_title_author_and_stars_but_no_rating() {
    let caption = |text: &str| {
        let Entry { title, author, .. } = only(text);
        [title, author].map(Option::unwrap_or_default)
    };
    assert_eq!(caption(&format!("#ARuud\n#DA small one\n#LEasy\n{P}")), ["A small one", "Ruud"]);
    assert_eq!(caption(&format!("#AI Escargot\n{P}\n# Author: Arto")), ["AI Escargot", "Arto"]);
    assert_eq!(caption(&format!("quizzes,solutions\n{P},{}", THREE_SOLUTIONS[0])), ["", ""]);

    let labels: Vec<_> = (0..100).map(|at| (1 + at / 10).to_string()).collect();
    let (task, rows) = (labels.join(","), labels.chunks(10).map(|row| row.join(" ")));
    let rows = rows.collect::<Vec<_>>().join("\n");
    for (text, stars) in [
        (format!("{rows}\n\nI give this one 2 stars"), &[1][..]),
        (format!("2 stars, difficulty 3 stars\n{rows}"), &[2]),
        (format!("# 2 stars\n{rows}\n# Ann's\n{rows}\n# Queens\n{rows}"), &[2, 2, 1]),
        (format!("{task} # hard"), &[2]),
        (format!("task = \"{}\",", labels.join(", ")), &[2]),
    ] {
        let read = puzzles(&text, Kind::Queens).into_iter().map(|it| it.unwrap().stars());
        assert_eq!(read.collect::<Vec<_>>(), stars, "{text}");
    }
}

/// A reader that hands over one line at a time, as a terminal does.
struct Typed<'a>(std::str::SplitInclusive<'a, char>);

impl std::io::Read for Typed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.next().unwrap_or_default().as_bytes().read(buffer)
    }
}

#[test]
fn pauses_in_the_input_do_not_cut_a_puzzle_short() {
    let link = "https://example.org/?q=.Shape~4x4.Thermo~R1C1~R1C2\n~R1C3\n";
    for text in [link, ".Shape~4x4\n\n.Thermo~R1C1~R1C2~R1C3\n"] {
        let source = Typed(text.split_inclusive('\n'));
        let read = read(source, Kind::Sudoku, ReadOptions::default());
        let read: Vec<_> = read.map(|it| it.ok().map(|entry| entry.puzzle)).collect();
        assert_eq!(read, puzzles(THERMO, Kind::Sudoku));
    }
}

#[test]
fn a_coach_puzzle_is_refused_if_it_may_have_a_rule_that_is_not_read() {
    let cage = r#""type":"cage","segments":[{"cells":[0,1],"parameters":{"sum":3}}]"#;
    let cases = [
        (format!(r#"{{{cage},"settings":{{"colour":"red","later":false}}}}]"#), "48"),
        (format!(r#"{{{cage},"settings":{{"repeats":true}}}}]"#), "!repeats"),
        (format!(r#"{{{cage},"disabled":true}}]"#), "!disabled"),
        (format!(r#"{{{cage}}}],"wraps":true"#), "!wraps"),
        (format!("{{{}}}]", cage.replace("sum", "product")), "!product"),
        (r#"{"type":"disjointGroups"}]"#.into(), "!disjointGroups"),
        (r#"{"type":"twoCellSum","segments":[{"cells":[0,1]}]}]"#.into(), "!without a sum"),
        (
            r#"{"type":"nonconsecutive"},{"type":"ratio","segments":[{"cells":[0,1]}]}]"#.into(),
            "!negative dots",
        ),
    ];
    for (rest, expected) in cases {
        check(&[(&format!(r#"{{"gridSize":4,"givenConstraints":[{rest}}}"#), &[expected])]);
    }
}
