//! Version 2 of the saved file: the two open boards, and some earlier ones.

use serde::Deserialize;

use super::puzzles::{PuzzleRecord, Triple, placement};
use super::saved::{Board, OpenBoard, Saved, Work};
use crate::puzzle::{Kind, Progress};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    #[serde(rename = "version")]
    _version: u64,
    active: Option<String>,
    sudoku: Option<BoardRecord>,
    queens: Option<BoardRecord>,
    #[serde(default)]
    earlier_sudoku: Vec<BoardRecord>,
    #[serde(default)]
    earlier_queens: Vec<BoardRecord>,
}

#[derive(Deserialize)]
struct BoardRecord {
    #[serde(flatten)]
    puzzle: PuzzleRecord,
    play: PlayRecord,
}

#[derive(Deserialize)]
struct PlayRecord {
    entries: Vec<Triple>,
    marks: Vec<Triple>,
    ruled_out: Vec<Triple>,
    answers: [Vec<Triple>; 2],
    screen: Option<String>,
}

/// The open boards, and the earlier ones with the latest last. `None` for a damaged file: a part may
/// be absent, but one that is there must make sense.
pub fn decode(file: serde_json::Value) -> Option<(Saved, Vec<Board>)> {
    let document: Document = serde_json::from_value(file).ok()?;
    let open = |record: Option<BoardRecord>, kind| {
        let Some(record) = record else { return Some(None) };
        let screen = record.play.screen.clone();
        let board = record.board().filter(|board| board.puzzle.kind() == kind)?;
        Some(Some(OpenBoard { shelved: board.into(), screen, place: None }))
    };
    let saved = Saved {
        active: document.active.map_or(Some(None), |name| Kind::named(&name).map(Some))?,
        sudoku: open(document.sudoku, Kind::Sudoku)?,
        queens: open(document.queens, Kind::Queens)?,
    };
    let earlier = document.earlier_queens.into_iter().chain(document.earlier_sudoku);
    Some((saved, earlier.map(BoardRecord::board).collect::<Option<_>>()?))
}

impl BoardRecord {
    fn board(self) -> Option<Board> {
        let (puzzle, play) = (self.puzzle.puzzle()?, self.play);
        let anywhere = |triple| placement(triple, &puzzle);
        let in_open_cell = |triple| anywhere(triple).filter(|at| puzzle.is_open(at.cell));
        let [mine, other] =
            play.answers.map(|answer| answer.into_iter().map(anywhere).collect::<Option<_>>());
        let mut progress = Progress::default();
        for entry in play.entries {
            let entry = in_open_cell(entry).filter(|entry| progress.entry(entry.cell).is_none())?;
            progress.entries.push(entry);
        }
        for mark in play.marks {
            let mark = in_open_cell(mark)?;
            progress.marks.entry(mark.cell).or_default().insert(mark.value);
        }
        progress.ruled_out = play.ruled_out.into_iter().map(in_open_cell).collect::<Option<_>>()?;
        let work = Work { progress, answers: [mine?, other?], ..Work::default() };
        Some(Board { work, ..puzzle.into() })
    }
}
