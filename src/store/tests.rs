use std::collections::BTreeSet;

use crate::budget::Budget;
use proptest::prelude::*;

use super::*;
use crate::puzzle::testing::*;
use crate::puzzle::{Alphabet, BoxShape, Cell, Kind, Placement, Puzzle, Sudoku, ValueSet};

/// A file of format 1, as released. It must open, whole, for ever.
const VERSION_1: &str = r#"{"version":1,"active":"queens",
 "sudoku":{"box":[2,2],"alphabet":"A-P","clues":"B...............",
  "play":{"entries":[[1,2,3]],"marks":[[4,4,1],[4,4,2]],"ruled_out":[[4,4,3]],
   "answers":[[],[[1,1,4]]]}},
 "queens":{"size":3,"marks":"Q...x....","regions":"AAw...CCC",
  "play":{"entries":[[3,3,1]],"marks":[[1,2,1]],"ruled_out":[],"answers":[[],[]]}},
 "earlier_sudoku":[],
 "earlier_queens":[{"size":1,"marks":"x","regions":".",
  "play":{"entries":[],"marks":[],"ruled_out":[],"answers":[[],[]]}}]}"#;

fn scratch_store() -> (tempfile::TempDir, Store) {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path().to_owned());
    (home, store)
}

fn only_sudoku() -> Saved {
    Saved { sudoku: Some(sudoku(THREE_ANSWERS).into()), ..Saved::default() }
}

#[test]
fn format_1_opens_whole() {
    let mut grid = Sudoku::empty(BoxShape::USUAL[0]).with_alphabet(Alphabet::Letters);
    grid.set(Cell::new(0, 0), Some(2));
    let mut sudoku = Board::from(Puzzle::from(grid));
    sudoku.work.progress.entries.push(Placement::new(Cell::new(0, 1), 3));
    sudoku.work.progress.set_marks(Cell::new(3, 3), ValueSet::up_to(2));
    sudoku.work.progress.ruled_out.insert(Placement::new(Cell::new(3, 3), 3));
    sudoku.work.answers[1].push(Placement::new(Cell::new(0, 0), 4));
    let earlier = vec![queens("x").into()];
    let mut queens = Board::from(queens("AAw/.../CCC Q../.x./..."));
    queens.work.progress.entries.push(Placement::queen(Cell::new(2, 2)));
    queens.work.progress.set_marks(Cell::new(0, 1), ValueSet::only(1));

    let (sudoku, queens) = (Some(sudoku.into()), Some(queens.into()));
    let expected = Saved { active: Some(Kind::Queens), sudoku, queens };
    assert_eq!(decode(VERSION_1.as_bytes()), Ok((expected.clone(), Some(earlier))));
    assert_eq!(decode(encode(&expected).as_bytes()), Ok((expected, None)));
}

/// Likewise.
const VERSION_2: &str = r#"{"version":2,"active":null,
 "sudoku":{"box":[1,3],"alphabet":"1-G","clues":"1........",
  "rules":[{"name":"no boxes","cells":[],"numbers":[]},
   {"name":"cage","cells":[[1,2],[2,2]],"numbers":[5]}],
  "play":{"entries":[],"marks":[],"ruled_out":[],"answers":[[],[]],"screen":"play"}},
 "queens":{"size":2,"marks":"....","regions":"AABB","stars":2,
  "play":{"entries":[],"marks":[],"ruled_out":[],"answers":[[],[]]}},
 "earlier_sudoku":[],"earlier_queens":[]}"#;

#[test]
fn format_2_opens_whole() {
    let (saved, _) = decode(VERSION_2.as_bytes()).unwrap();
    let lines = [&saved.sudoku, &saved.queens]
        .map(|it| crate::format::line(&it.as_ref().unwrap().shelved.board.puzzle));
    assert_eq!(lines, [".Shape~3x3.NoBoxes.Cage~5~R1C2~R2C2.~R1C1_1", "2x2.AABB"]);
    assert_eq!(saved.sudoku.unwrap().screen.as_deref(), Some("play"));
    for (sound, faulty) in
        [("cage", "cake"), ("[2,2]", "[0,2]"), ("[2,2]", "[4,2]"), ("[5]", "[5,6]")]
    {
        assert_eq!(decode(VERSION_2.replace(sound, faulty).as_bytes()), Err(DecodeError::Damaged));
    }
}

/// Likewise. A file on the shelf has a `version` and such a `board`.
const VERSION_3: &str = r#"{"version":3,"active":"sudoku","sudoku":{"screen":"play","board":{
"puzzle":{"box":[2,2],"alphabet":"1-G","clues":"2...............","rules":[]},
"copy":1,"title":"Monday","prose":null,"colours":[[1,2,3]],"rating":23,"changed_at":77,
"progress":"0,1,2,3 m,4,4,1 r,4,4,3 s,4,4,2 c,1,1,4","made":["0,1,2,3"],"undone":["m,3,3,1"],
"answers":[[],[[1,1,4]]],"seconds":61,"timed":true,"hints":2,
"edits":[{"box":[2,2],"alphabet":"1-G","clues":"................","rules":[]}]}},"queens":null}"#;

#[test]
fn format_3_opens_whole() {
    let (saved, _) = decode(VERSION_3.as_bytes()).unwrap();
    let migrated = (VERSION_3.replace('\n', "").replace("\"version\":3", "\"version\":4"))
        .replace("\"prose", "\"author\":null,\"prose")
        .replace("]}}", "],\"origin\":null,\"superseded\":false}}");
    assert_eq!(encode(&saved), migrated + "\n");
    let Shelved { board, edits, .. } = saved.sudoku.unwrap().shelved;
    assert_eq!(board.work.progress.entries, [Placement::new(Cell::new(0, 1), 3)]);
    assert_eq!((board.work.seconds, edits), (61, vec![board.puzzle.emptied()]));

    // The name is how a puzzle's file is found again.
    let (home, store) = scratch_store();
    store.shelf.put(board.into());
    store.save(Saved::default());
    assert!(shelf_files(home.path())[0].ends_with("e325cfccec72a442-1.json"));
}

/// As the release of format 3 wrote it, with its name.
const SHELVED_3: (&str, &str) = (
    "c72bedb6c45f96c9-0.json",
    r#"{"version":3,"board":{"puzzle":{"box":[2,2],"alphabet":"1-G","clues":"1.......4.......",
"rules":[{"name":"cage","cells":[[1,2],[1,3]],"numbers":[5]}]},
"copy":0,"title":"Tiny","prose":"Cages add up.","colours":[],
"rating":null,"changed_at":1798615812291,"progress":"0,3,3,2 m,3,4,1 m,3,4,3",
"made":["0,3,3,2","m,3,4,1","m,3,4,3"],"undone":[],"answers":[[],[]],
"seconds":0,"timed":false,"hints":0,
"edits":[{"box":[2,2],"alphabet":"1-G","clues":"1...............",
"rules":[{"name":"cage","cells":[[1,2],[1,3]],"numbers":[5]}]}]}}"#,
);

#[test]
fn a_shelf_of_format_3_is_found_by_puzzle_and_migrated_in_place() {
    let (home, store) = scratch_store();
    let path = home.path().join("shelf").join(SHELVED_3.0);
    fs::create_dir(home.path().join("shelf")).unwrap();
    fs::write(&path, SHELVED_3.1).unwrap();
    let puzzle = listing(home.path()).boards.remove(0).board.puzzle;
    let mut found = store.shelf.look_up(Key::of(&puzzle.into())).copies.remove(0);
    let Board { words, work, .. } = &mut found.board;
    assert_eq!(
        (words.caption.title.as_deref(), words.caption.prose.as_deref()),
        (Some("Tiny"), Some("Cages add up."))
    );
    assert_eq!((work.progress.entries.len(), work.moves.made.len(), found.edits.len()), (1, 3, 1));

    words.caption.author = Some("Ann".into());
    store.shelf.put(found.clone());
    store.save(Saved::default());
    assert!(fs::read_to_string(&path).unwrap().starts_with("{\"version\":4,"));
    assert_eq!((shelf_files(home.path()), listing(home.path()).boards), (vec![path], vec![found]));
}

/// Likewise, with `CROP` for 2,304 pixels of `AQID`.
const VERSION_4: &str = r#"{"version":4,"active":null,"sudoku":null,"queens":{"screen":null,"board":{
"puzzle":{"size":2,"marks":"....","regions":"AABB","stars":1},"copy":0,"title":null,"author":"Ann",
"prose":null,"colours":[],"rating":null,"changed_at":77,"progress":"","made":[],"undone":[],
"answers":[[],[]],"seconds":0,"timed":false,"hints":0,"edits":[],
"origin":{"reading":18446744073709551615,"doubts":[[2,1,"CROP"]]},"superseded":true}}}"#;

#[test]
fn format_4_opens_whole() {
    let file = |pixels| VERSION_4.replace('\n', "").replace("CROP", &"AQID".repeat(pixels)) + "\n";
    let (saved, _) = decode(file(2304).as_bytes()).unwrap();
    assert_eq!(encode(&saved), file(2304));
    let origin = saved.queens.unwrap().shelved.board.origin.unwrap();
    assert_eq!(origin.doubts[&Cell::new(1, 0)][..], [[1, 2, 3]; 2304]);
    assert_eq!(decode(file(2303).as_bytes()), Err(DecodeError::Damaged));
}

fn shelf_files(home: &Path) -> Vec<PathBuf> {
    fs::read_dir(home.join("shelf")).unwrap().map(|file| file.unwrap().path()).collect()
}

fn listing(home: &Path) -> Listing {
    Store::at(home.to_owned()).shelf.list(&Budget::unlimited())
}

#[test]
fn earlier_boards_move_to_the_shelf_once_even_if_that_is_cut_short() {
    let (saved, earlier) = decode(VERSION_1.as_bytes()).unwrap();
    let open = [saved.sudoku, saved.queens].map(|it| it.unwrap().shelved.board);
    let home = tempfile::tempdir().unwrap();
    for _ in 0..2 {
        fs::write(home.path().join(FILE_NAME), VERSION_1).unwrap();
        assert!(Store::at(home.path().to_owned()).load().1.is_none());
        let boards: Vec<_> = listing(home.path()).boards.into_iter().map(|it| it.board).collect();
        assert_eq!(boards, [&open[..], earlier.as_ref().unwrap()].concat());
    }
}

#[test]
fn earlier_boards_with_one_puzzle_and_different_work_are_all_kept() {
    let (home, store) = scratch_store();
    let mut file: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
    file["earlier_sudoku"] = vec![file["sudoku"].clone()].into();
    file["earlier_sudoku"][0]["play"]["entries"][0][2] = 4.into();
    fs::write(home.path().join(FILE_NAME), file.to_string()).unwrap();
    store.load();
    assert_eq!(listing(home.path()).boards.len(), 4);
}

#[test]
fn a_damaged_entry_leaves_the_rest_of_the_shelf_and_is_not_written_over() {
    let (home, store) = scratch_store();
    store.shelf.put(draft(4).into());
    store.save(Saved::default());
    let damaged = shelf_files(home.path()).remove(0);
    fs::write(&damaged, "{\"vers").unwrap();
    [4, 5].into_iter().for_each(|size| _ = store.shelf.add(draft(size).into()));
    store.save(Saved::default());
    let Listing { boards, unreadable } = listing(home.path());
    assert_eq!((boards.len(), unreadable), (2, 1));
    assert_eq!(fs::read_to_string(damaged).unwrap(), "{\"vers");
}

#[test]
fn nonsense_within_a_well_formed_file_is_damage() {
    let faults = [
        ("[2,2]", "[0,2]"),
        ("B...", "Z..."),
        ("B...", "B.."),
        ("[1,2,3]", "[0,2,3]"),
        ("[1,2,3]", "[1,1,3]"),
        ("[1,2,3]", "[1,2,3],[1,2,4]"),
        ("[4,4,1]", "[4,4,99]"),
        ("\"size\":3", "\"size\":99999999999"),
        ("\"sudoku\"", "\"sudokv\""),
    ];
    for (sound, faulty) in faults {
        let damaged = VERSION_1.replace(sound, faulty);
        assert_eq!(decode(damaged.as_bytes()), Err(DecodeError::Damaged), "{faulty}");
    }
}

#[test]
fn each_damaged_file_is_kept_aside() {
    let (home, store) = scratch_store();
    for text in ["{\"vers", "[]"] {
        fs::write(home.path().join(FILE_NAME), text).unwrap();
        let (saved, Some(Warning::KeptAside { kept })) = store.load() else {
            panic!("{text} was accepted")
        };
        assert!(store.save(only_sudoku()).is_none());
        assert_eq!((saved, &*fs::read_to_string(kept).unwrap()), (Saved::default(), text));
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 4);
}

#[test]
fn a_newer_file_is_left_untouched() {
    let (home, store) = scratch_store();
    fs::write(home.path().join(FILE_NAME), "{\"version\":5}").unwrap();
    for warning in [store.load().1, store.save(only_sudoku())] {
        assert!(warning.unwrap().to_string().contains("from a newer backtrail"));
    }
    assert_eq!(fs::read_to_string(home.path().join(FILE_NAME)).unwrap(), "{\"version\":5}");
}

#[test]
fn a_copy_that_changed_one_board_leaves_the_other_alone() {
    let (_home, store) = scratch_store();
    let only_queens = Saved { queens: Some(plain_queens(5).into()), ..Saved::default() };
    assert!(store.save(only_sudoku()).is_none());
    assert!(store.save(only_queens.clone()).is_none());
    assert_eq!(store.load().0, only_queens.over(only_sudoku()));
}

#[test]
fn copies_that_save_at_once_keep_each_others_puzzles() {
    let home = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for last in [20, 40, 60] {
            let store = Store::at(home.path().to_owned());
            scope.spawn(move || {
                for size in last - 10..last {
                    store.shelf.put(draft(size).into());
                    assert!(store.save(only_sudoku()).is_none());
                }
            });
        }
    });
    assert_eq!(listing(home.path()).boards.len(), 30);
}

fn draft(size: usize) -> Puzzle {
    plain_queens(size).with([Placement::queen(Cell::default())])
}

#[test]
fn an_unusable_folder_is_a_warning() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let store = Store::at(file.path().join("state"));
    assert!(matches!(store.load().1, Some(Warning::Unusable { .. })));
    assert!(matches!(store.save(only_sudoku()), Some(Warning::Unusable { .. })));
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn what_is_saved_comes_back(
        sudoku in prop_oneof![any_sudoku(BoxShape::USUAL[4], 0.0..1.0), any_variant()],
        queens in prop_oneof![any_queens(20), any_stars()],
    ) {
        let saved = Saved { active: None, sudoku: Some(sudoku.into()), queens: Some(queens.into()) };
        prop_assert_eq!(decode(encode(&saved).as_bytes()), Ok((saved, None)));
    }
}

#[test]
fn two_running_copies_that_play_one_puzzle_each_keep_their_work() {
    let home = tempfile::tempdir().unwrap();
    let stores = [(); 2].map(|()| Store::at(home.path().to_owned()));
    for seconds in 1..=6 {
        let (store, work) = (&stores[seconds as usize % 2], Work { seconds, ..Work::default() });
        store.shelf.put(Shelved {
            changed_at: seconds.into(),
            ..Board { work, ..draft(4).into() }.into()
        });
        store.save(Saved::default());
    }
    assert!(listing(home.path()).boards.iter().map(|it| it.board.work.seconds).eq([6, 5]));
}

#[test]
fn a_title_set_in_one_running_copy_outlasts_whatever_the_other_does() {
    // In turn: which copy acts, and whether it sets the title or plays.
    for turns in [
        &[(0, true), (1, false), (1, false)][..],
        &[(0, false), (1, true)],
        &[(0, false), (1, false), (0, true), (1, false)],
    ] {
        let home = tempfile::tempdir().unwrap();
        let mut board = Board::from(draft(4));
        board.words.caption.title = Some("old".into());
        let mut copies = [(); 2].map(|()| (Store::at(home.path().to_owned()), board.clone()));
        for (store, board) in &copies {
            store.shelf.put(board.clone().into());
            store.save(Saved::default());
        }
        for (&(which, sets_title), seconds) in turns.iter().zip(1..) {
            let (store, board) = &mut copies[which];
            match sets_title {
                true => board.words.caption.title = Some("new".into()),
                false => board.work.seconds = seconds,
            }
            store.shelf.put(board.clone().into());
            store.save(Saved::default());
        }
        let kept = listing(home.path()).boards.into_iter().map(|it| it.board);
        let kept: BTreeSet<_> =
            kept.map(|it| (it.words.caption.title.unwrap(), it.work.seconds)).collect();
        let played = copies.iter().map(|it| it.1.work.seconds).filter(|&seconds| seconds > 0);
        assert_eq!(kept, played.map(|seconds| ("new".into(), seconds)).collect(), "{turns:?}");
    }
}
