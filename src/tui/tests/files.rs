//! Puzzles in and out, and what is saved.

use super::*;
use crate::advice::scan::Scan;

#[test]
fn bad_input_leaves_the_board_as_it_was() {
    let mut app = start();
    app.paste(&THREE_ANSWERS[1..])
        .shows("80")
        .keys("o/no/such\x1b[2J\n")
        .wait_for("Can't read such");
    assert!(!app.text().contains('\x1b'));
    app.keys("o/no/such\n").wait_for("no such file");
    let (_folder, picture) = scratch_file("cut.png", b"\x89PNG and no more");
    app.paste(&picture).shows("Can't read cut.png");
    assert_eq!(app.puzzle(), sudoku(THREE_ANSWERS));
}

#[test]
fn files_are_listed_offered_again_written_and_not_overwritten_unasked() {
    let (_folder, name) = scratch_file("two.txt", format!("{TYPO}\n{AGAINST_SCAN}\n"));
    let read = || std::fs::read_to_string(&name).unwrap();
    let mut app = start();
    app.keys(&format!("o{}<Tab>\n", &name[..name.len() - 5])).wait_for("2 puzzles in two.txt");
    app.keys("\no\n").wait_for("2 puzzles in");
    assert_eq!(app.keys("<Down>\n").shows("Opened puzzle 2 of").puzzle(), sudoku(AGAINST_SCAN));
    app.keys(&format!("w{name}\n")).wait_for("Overwrite").keys("n");
    assert!(read().starts_with(TYPO));
    app.keys(&format!("w{name}\n")).wait_for("Overwrite").keys("y").wait_for("Written");
    assert_eq!(start().paste(&read()).puzzle(), sudoku(AGAINST_SCAN));
}

#[test]
fn what_is_copied_is_what_is_on_screen() {
    let mut app = start();
    app.keys("yv").wait_for("Solution 1").keys("y");
    let copied = app
        .effects
        .iter()
        .filter_map(|effect| if let Effect::Copy(text) = effect { Some(text) } else { None });
    assert!(copied.eq([THREE_ANSWERS, THREE_SOLUTIONS[0]]));
}

#[test]
fn only_what_changed_is_saved() {
    let mut app = start();
    app.keys("ljv<Esc>5");
    let [_, _, Effect::Save(changes)] = &app.effects[..] else {
        panic!("two screens and a clue were to be saved")
    };
    assert_eq!(changes.sudoku.as_ref().unwrap().shelved.board.puzzle, app.puzzle());
    assert_eq!((&changes.queens, changes.active), (&None, None));
}

#[test]
fn the_app_comes_back_on_the_screen_where_it_was_left() {
    let mut app = start();
    let mut saved = app.keys("p5<Tab>v").app.saved.clone();
    let restart = |saved| Headless::new(saved, 80, 24, Duration::ZERO);
    restart(saved.clone()).wait_for("Solution 1 of").keys("<Tab>").shows("1 of 53 placed");
    saved.sudoku.as_mut().unwrap().screen = None;
    restart(saved).keys("<Tab>").is_on(ScreenId::Play);
}

#[test]
fn opening_a_puzzle_again_finds_its_progress() {
    let mut app = start();
    app.keys("p5<Esc>").paste(AGAINST_SCAN).is_on(ScreenId::Edit);
    app.paste(THREE_ANSWERS).is_on(ScreenId::Play).shows("1 of 53 placed");
}

#[test]
fn keys_wait_for_a_paste_but_ctrl_c_does_not() {
    let paste = || Event::Input(Input::Paste(AGAINST_SCAN.into()));
    let mut app = start();
    app.send(paste()).keys("p").is_on(ScreenId::Edit).wait_while_busy().is_on(ScreenId::Play);
    app.send(paste()).keys("<C-c>");
    assert!(matches!(app.effects.last(), Some(Effect::Quit)));
}

#[test]
fn a_dragged_file_opens_and_an_unknown_ending_is_not_written() {
    let (folder, path) = scratch_file("my puzzle.txt", TYPO);
    let mut app = start();
    assert_eq!(app.paste(&format!("'{path}' ")).puzzle(), sudoku(TYPO));
    app.keys(&format!("w{path}.xlsx\n")).shows("End the name in");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_dragged_lesson_opens_as_a_lesson() {
    let (_folder, path) = scratch_file("a.lesson", "puzzle: queens 5\nstep: 3");
    start().paste(&path).is_on(ScreenId::Search).wait_for("Step 3 of");
}

#[test]
fn text_with_two_readings_is_asked_about() {
    let mut app = start();
    app.keys("<Tab>").paste(".*..\n....\n....\n....").shows("* is a blocked square");
    assert_eq!(app.keys("<Down>\n").puzzle(), queens(".x../..../..../...."));
}

impl Headless {
    /// As if `AGAINST_SCAN` were read from a picture, with doubts about r2c3 and r5c1.
    pub(super) fn open_photo(&mut self) -> &mut Self {
        let entry = crate::format::read_any(AGAINST_SCAN, Kind::Sudoku).next().unwrap().unwrap();
        let crop = [[200, 10, 10]; crate::vision::CROP_SIDE.pow(2)];
        let doubts = [(1, 2), (4, 0)].map(|(row, col)| (Cell::new(row, col), crop.into())).into();
        let scan = Scan {
            photo: vec![[0; 3]; crate::vision::PHOTO_SIDE.pow(2)],
            entry,
            doubts,
            colours: Vec::new(),
            is_split_unsure: false,
            refusal: None,
        };
        self.app.offer(crate::tui::scanned("photo.jpg", vec![Ok(scan)]), None, Default::default());
        self.wait_while_busy()
    }
}

#[test]
fn a_doubtful_cell_shows_its_part_of_the_picture_until_it_is_settled() {
    let mut app = start();
    app.open_photo().keys("p").shows("2 doubtful cells").keys("<Esc>").paste(TYPO).keys("u");
    let mut app = app.restart();
    let at = app.keys("]").shows("r2c3 in the picture").find("▀");
    assert_eq!(app.draw()[at].fg, ratatui::style::Color::Rgb(200, 10, 10));
    app.keys("]").shows("r5c1 in the picture").keys("9").shows("1 doubtful cell");
    app.keys("u").shows("2 doubtful cells");
}

#[test]
fn a_picture_opens_as_it_was_corrected_but_not_as_it_was_typed_over() {
    let mut app = start();
    let corrected = app.open_photo().keys("9").puzzle();
    let mut app = app.paste(TYPO).restart();
    app.open_photo().shows("as you corrected it. ? marks 1 doubtful cell.");
    assert_eq!(app.puzzle(), corrected);
    app.keys("<Home>").keys(THREE_ANSWERS).lacks("doubtful");
    assert_eq!(app.open_photo().puzzle(), corrected);
}

#[test]
fn a_page_has_the_words_and_warns_of_those_that_it_cannot_draw() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).display().to_string();
    let mut app = start();
    let words = app.caption();
    (words.author, words.prose) = (Some("Ann & Bo".into()), Some("Mind the gap.".into()));
    app.paste(THREE_ANSWERS).keys(&format!("tשלום\nw{}\n", path("a.svg")));
    app.wait_for("Written").lacks("backwards");
    let page = std::fs::read_to_string(path("a.svg")).unwrap();
    assert!([">שלום<", ">by Ann &amp; Bo<", ">Mind the gap.<"].iter().all(|it| page.contains(it)));
    app.keys(&format!("w{}\n", path("a.pdf"))).wait_for("backwards");
}

#[test]
fn a_choice_of_readings_gives_the_readers_reason() {
    let text = "Star Battle\nAABB\nAABB\nCCDD\nCCDD\n";
    start().keys("<Tab>").paste(text).shows("does not say how many").lacks("--stars");
}

#[test]
fn play_shows_the_prose_of_a_puzzle_with_no_solution() {
    let mut app = start();
    app.paste(TYPO).caption().prose = Some("Mind the gap.".into());
    app.keys("p").wait_for("Its text may").shows("Mind the gap.").lacks("at fault");
}
