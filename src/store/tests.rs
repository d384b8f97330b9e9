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
    sudoku.progress.entries.push(Placement::new(Cell::new(0, 1), 3));
    sudoku.progress.set_marks(Cell::new(3, 3), ValueSet::up_to(2));
    sudoku.progress.ruled_out.insert(Placement::new(Cell::new(3, 3), 3));
    sudoku.answers[1].push(Placement::new(Cell::new(0, 0), 4));
    let below = vec![queens("x").into()];
    let mut queens = Board::from(queens("AAw/.../CCC Q../.x./..."));
    queens.progress.entries.push(Placement::queen(Cell::new(2, 2)));
    queens.progress.set_marks(Cell::new(0, 1), ValueSet::only(1));

    let (sudoku, queens) =
        (Some(sudoku.into()), Some(RecentBoards { top: queens, below, screen: None }));
    let expected = Saved { active: Some(Kind::Queens), sudoku, queens };
    assert_eq!(decode(VERSION_1.as_bytes()).as_ref(), Ok(&expected));
    assert_eq!(decode(encode(&expected).as_bytes()), Ok(expected));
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
    let saved = decode(VERSION_2.as_bytes()).unwrap();
    let lines = [&saved.sudoku, &saved.queens]
        .map(|it| crate::format::line(&it.as_ref().unwrap().top.puzzle));
    assert_eq!(lines, [".Shape~3x3.NoBoxes.Cage~5~R1C2~R2C2.~R1C1_1", "2x2.AABB"]);
    assert_eq!(
        encode(&saved),
        VERSION_2.replace("\n ", "").replace(", \"", ",\"").replace(",  {", ",{") + "\n"
    );
    for (sound, faulty) in
        [("cage", "cake"), ("[2,2]", "[0,2]"), ("[2,2]", "[4,2]"), ("[5]", "[5,6]")]
    {
        assert_eq!(decode(VERSION_2.replace(sound, faulty).as_bytes()), Err(DecodeError::Damaged));
    }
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
    let (home, mut store) = scratch_store();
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
    let (home, mut store) = scratch_store();
    fs::write(home.path().join(FILE_NAME), "{\"version\":3}").unwrap();
    for warning in [store.load().1, store.save(only_sudoku())] {
        assert!(warning.unwrap().to_string().contains("from a newer backtrail"));
    }
    assert_eq!(fs::read_to_string(home.path().join(FILE_NAME)).unwrap(), "{\"version\":3}");
}

#[test]
fn a_copy_that_changed_one_board_leaves_the_other_alone() {
    let (_home, mut store) = scratch_store();
    let only_queens = Saved { queens: Some(plain_queens(5).into()), ..Saved::default() };
    assert!(store.save(only_sudoku()).is_none());
    assert!(store.save(only_queens.clone()).is_none());
    assert_eq!(store.load().0, only_queens.over(only_sudoku()));
}

#[test]
fn copies_that_save_at_once_keep_each_others_puzzles_and_not_their_own_drafts() {
    let (_home, mut store) = scratch_store();
    std::thread::scope(|scope| {
        for last in [20, 40, 60] {
            let mut store = store.clone();
            scope.spawn(move || {
                for size in last - 10..=last {
                    assert!(
                        store
                            .save(Saved { queens: Some(draft(size).into()), ..Saved::default() })
                            .is_none()
                    );
                }
            });
        }
    });
    let RecentBoards { top, below, .. } = store.load().0.queens.unwrap();
    let mut sizes: Vec<_> = below.iter().chain([&top]).map(|it| it.puzzle.size()).collect();
    sizes.sort_unstable();
    assert_eq!(sizes, [20, 40, 60]);
}

fn draft(size: usize) -> Puzzle {
    plain_queens(size).with([Placement::queen(Cell::default())])
}

#[test]
fn an_unusable_folder_is_a_warning() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut store = Store::at(file.path().join("state"));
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
        prop_assert_eq!(decode(encode(&saved).as_bytes()), Ok(saved));
    }
}
