//! Figures for slides, and worksheets, from outside.

use crate::support::run;

/// What the command writes to a file with this ending.
fn written(ending: &str, args: &[&str]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("a.{ending}"));
    run(&[args, &["-o", path.to_str().unwrap()]].concat()).success();
    std::fs::read(path).unwrap()
}

fn texts(args: &[&str]) -> Vec<String> {
    let svg = String::from_utf8(written("svg", args)).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|it| it.has_tag_name("text"));
    texts.map(|it| it.text().unwrap().to_owned()).collect()
}

#[test]
fn a_figure_has_the_board_and_nothing_of_the_app() {
    let mut all = texts(&["record", "queens", "4", "--figure", "board", "--from", "31"]);
    all.sort();
    assert_eq!(all.concat(), "11223344♛♛♛♛");
    for (ending, start) in [("png", &b"\x89PNG"[..]), ("pdf", b"%PDF"), ("gif", b"GIF8")] {
        assert!(
            written(ending, &["record", "queens", "4", "--figure", "board"]).starts_with(start)
        );
    }
}

#[test]
fn a_tree_has_the_placements_so_far() {
    let tree =
        |more: &[&str]| texts(&[&["record", "queens", "4", "--figure", "tree"], more].concat());
    assert_eq!(tree(&["--from", "31"])[..8].concat(), "13422413");
    assert_eq!(tree(&[]).iter().filter(|it| it.len() == 1).count(), 16);
    let large = texts(&["record", "queens", "8", "--figure", "tree"]);
    assert!(large[0].starts_with("Across: steps 0 to 17,868, sampled."), "{large:?}");
}

#[test]
fn a_strip_has_its_steps_and_stops_with_the_search() {
    let steps = |from| {
        let all =
            texts(&["record", "queens", "4", "--figure", "strip", "--from", from, "--steps", "3"]);
        all.into_iter().filter(|it| it.starts_with("Step ")).collect::<Vec<_>>()
    };
    assert_eq!(steps("5"), ["Step 5", "Step 6", "Step 7"]);
    assert_eq!(steps("77"), ["Step 77", "Step 78"]);
}

#[test]
fn a_worksheet_asks_for_ten_steps_and_only_its_key_has_them() {
    let sheet = ["print", "queens", "4", "--worksheet", "--from", "1", "--title", "<b>"];
    let (blank, key) =
        (texts(&sheet).join(" "), texts(&[&sheet[..], &["--solutions"]].concat()).join(" "));
    assert!(blank.starts_with("<b>") && blank.contains("Write the next 10 steps"), "{blank}");
    assert!(blank.ends_with("2 3 4 5 6 7 8 9 10 11") && key.starts_with(&blank), "{blank}");
    assert!(!blank.contains("r2c3") && key.contains("4 A queen fits in r2c3"), "{key}");
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    let cases: [(&[&str], _); 8] = [
        (&["record", "--figure", "tree", "-o", "/no/a.gif"], "only a board moves"),
        (&["record", "-o", "/no/a.pdf"], "--figure"),
        (&["record", "--figure", "strip", "--steps", "13", "-o", "/no/a.svg"], "1 to 12"),
        (&["record", "--figure", "board", "--from", "79", "-o", "/no/a.svg"], "last step, 78"),
        (&["record", "--figure", "tree", "--strategy", "climb", "-o", "/no/a.svg"], "no tree"),
        (&["print", "--from", "3", "-o", "/no/a.svg"], "--worksheet"),
        (&["print", "--worksheet", "--from", "78", "-o", "/no/a.svg"], "no step is left"),
        (&["print", "--worksheet", "--steps", "0", "-o", "/no/a.svg"], "1 to 200"),
    ];
    for (args, cause) in cases {
        let message = run(&[&args[..1], &["queens", "4"], &args[1..]].concat()).refusal();
        assert!(message.contains(cause), "{message}");
    }
}
