//! `backtrail trace` and `backtrail record`, from outside.

use crate::support::{THREE_ANSWERS, run};

#[test]
fn steps_have_the_documented_fields() {
    assert_eq!(
        run(&["trace", "sudoku", THREE_ANSWERS, "--steps", "2"]).lines(),
        [
            r#"{"step":1,"kind":"place","row":1,"col":1,"value":1}"#,
            r#"{"step":2,"kind":"reject","row":1,"col":3,"value":1,"by":{"row":1,"col":1}}"#,
        ]
    );
    assert_eq!(
        run(&["trace", "queens", "4", "--from", "31", "--steps", "2"]).lines(),
        [r#"{"step":31,"kind":"solution"}"#, r#"{"step":32,"kind":"backtrack","row":4,"col":3}"#]
    );
}

#[test]
fn the_summary_counts_the_steps_that_would_be_printed() {
    let summary =
        |more: &[&str]| run(&[&["trace", "queens", "4", "--summary"], more].concat()).success();
    let whole = r#"{"steps":78,"placements":16,"rejections":44,"backtracks":16,"solutions":2,"probes":221,"guesses":16}"#;
    assert_eq!(summary(&[]).trim_end(), whole);
    assert!(summary(&["--strategy", "sweep"]).contains(r#""probes":270"#));
    assert!(summary(&["--from", "31", "--steps", "1"]).starts_with(r#"{"steps":1,"placements":0"#));
    assert!(summary(&["--from", "1000"]).starts_with(r#"{"steps":0,"#));
    assert_eq!(run(&["trace", "queens", "4"]).lines().len(), 78);
}

#[test]
fn a_strategy_that_does_not_apply_is_refused() {
    assert!(
        run(&["trace", "sudoku", THREE_ANSWERS, "--strategy", "sweep"]).refusal().contains("sweep")
    );
}

/// Records, and gives the message, the picture's size and each frame's delay.
fn record(args: &[&str]) -> (String, (u16, u16), Vec<u16>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("search.gif");
    let run = run(&[&["record", "-o", path.to_str().unwrap()], args].concat());
    assert_eq!((run.status, run.stdout.as_str()), (0, ""), "{run:?}");
    let mut gif = gif::DecodeOptions::new().read_info(std::fs::File::open(path).unwrap()).unwrap();
    let size = (gif.width(), gif.height());
    let delays = std::iter::from_fn(|| gif.read_next_frame().unwrap().map(|frame| frame.delay));
    (run.stderr, size, delays.collect())
}

#[test]
fn a_short_search_gets_a_frame_a_step() {
    let (message, size, delays) =
        record(&["queens", "4", "--from", "30", "--steps", "4", "--size", "60x20"]);
    assert_eq!((size, delays), ((60 * 9 + 16, 20 * 18 + 16), vec![25, 120, 25, 120]));
    assert!(message.contains("4 frames, one for each of steps 30 to 33"), "{message}");
}

#[test]
fn a_second_of_film_has_as_many_frames_as_were_asked_for() {
    for fps in [7, 30, 40] {
        let (_, _, delays) =
            record(&["queens", "8", "--steps", "42", "--size", "40x16", "--fps", &fps.to_string()]);
        assert_eq!(delays[..fps].iter().sum::<u16>(), 100, "{delays:?}");
    }
}

#[test]
fn a_long_search_is_sampled_and_rests_on_its_solutions() {
    let (message, _, delays) =
        record(&["sudoku", THREE_ANSWERS, "--frames", "100", "--size", "40x16"]);
    assert!(message.contains("100 frames, sampled from steps 0 to 37,475"), "{message}");
    assert_eq!((delays.len(), delays.iter().filter(|&&delay| delay == 120).count()), (100, 3 + 1));
}

#[test]
fn a_file_that_is_not_a_gif_is_not_overwritten() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "my puzzle").unwrap();
    assert!(
        run(&["record", "queens", "1", "-o", file.path().to_str().unwrap()])
            .refusal()
            .contains("not a GIF")
    );
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "my puzzle");
}

#[test]
fn what_cannot_be_recorded_is_refused() {
    let refusal = |more: &[&str]| {
        run(&[&["record", "queens", "4", "-o", "/no/such/a.gif"], more].concat()).refusal()
    };
    assert!(refusal(&[]).contains("cannot write"));
    assert!(refusal(&["--size", "10x5"]).contains("40x16"));
    assert!(refusal(&["--from", "79"]).contains("last step, 78"));
}

#[test]
fn the_ending_chooses_the_sort_of_picture() {
    let folder = tempfile::tempdir().unwrap();
    let still = |name: &str, more: &[&str]| {
        let path = folder.path().join(name);
        let args = ["record", "queens", "4", "--from", "9", "-o", path.to_str().unwrap()];
        (run(&[&args, more].concat()).status, std::fs::read(path).unwrap_or_default())
    };
    assert!(still("film", &["--steps", "2"]).1.starts_with(b"GIF8"));
    assert_eq!(still("a.jpg", &[]), (2, Vec::new()));

    let size =
        |bytes| png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap().info().size();
    assert_eq!(size(still("a.PNG", &[]).1), (80 * 9 + 16, 24 * 18 + 16));
    assert!(size(still("a.png", &["--board-only"]).1).0 < 50 * 9);

    // In ASCII some signs are characters that XML needs escaped.
    let options = ["--theme", "light", "--panel", "code", "--size", "160x50", "--ascii"];
    let svg = String::from_utf8(still("a.svg", &options).1).unwrap();
    let picture = roxmltree::Document::parse(&svg).unwrap();
    let text: String = picture
        .descendants()
        .filter(|node| node.is_text())
        .filter_map(|node| node.text())
        .collect();
    assert!(text.contains("Dead end: no queen fits") && text.contains("<3"), "{text}");
    assert!(svg.contains(r##"height="100%" fill="#ffffff""##));
}

#[test]
fn switches_override_a_strategy_and_a_mix_with_no_meaning_is_refused() {
    let summary =
        |options: &[&str]| run(&[&["trace", "queens", "8", "--summary"], options].concat());
    let norvig = summary(&["--strategy", "norvig"]).success();
    assert!(norvig.contains(r#""placements":716"#) && norvig.contains(r#""guesses":376"#));
    assert_eq!(
        summary(&["--strategy", "arc", "--order", "fewest", "--inference", "singles"]).success(),
        norvig
    );
    assert!(summary(&["--retreat", "learn"]).refusal().contains("needs an inference"));
    assert!(summary(&["--strategy", "bits", "--order", "fewest"]).refusal().contains("no order"));
    assert!(summary(&["--sideways", "3"]).refusal().contains("climb"));
}

#[test]
fn a_clause_is_traced_as_placements_and_in_words() {
    let trace = |format| {
        run(&["trace", "queens", "8", "--strategy", "sat", "--first", "--format", format]).success()
    };
    let (json, text) = (trace("json"), trace("text"));
    let (learnt, said) = json.lines().zip(text.lines()).find(|it| it.0.contains("learn")).unwrap();
    let learnt: serde_json::Value = serde_json::from_str(learnt).unwrap();
    assert!(said.starts_with(&format!("{}  This dead end teaches clause 1", learnt["step"])));
    let facts = learnt["clause"].as_array().unwrap();
    assert!(
        facts.len() > 1
            && facts.iter().all(|it| said.contains(&format!("r{}c{}", it["row"], it["col"])))
    );
}

#[test]
fn runs_give_a_success_rate_and_medians() {
    let json = run(&[
        "compare",
        "queens",
        "8",
        "--runs",
        "200",
        "--strategy",
        "climb",
        "--format",
        "json",
    ]);
    let cost: serde_json::Value = serde_json::from_str(&json.success()).unwrap();
    assert_eq!((cost["runs"].as_u64(), cost["placements"].as_u64()), (Some(200), Some(8)));
    assert!((15..45).contains(&cost["solved"].as_u64().unwrap()));
}
