//! Version 4 of the saved file, which holds just the two open boards, and of the files on the shelf.
//!
//! Version 3 is the same without the `place`, and a board's `author`, `origin` and `superseded`.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::puzzles::{PuzzleRecord, Triple, placement, triple};
use super::saved::{Board, OpenBoard, Origin, Saved, Shelved, Words, Work};
use crate::format::Caption;
use crate::puzzle::{Fact, Kind, Move, MoveLog, Note, Placement, Progress, Puzzle};
use crate::random::scramble;
use crate::vision::CROP_SIDE;

const VERSION: u64 = 4;
const NOTES: [(Note, char); 4] =
    [(Note::Mark, 'm'), (Note::RuledOut, 'r'), (Note::Struck, 's'), (Note::Colour, 'c')];

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    version: u64,
    active: Option<String>,
    sudoku: Option<OpenRecord>,
    queens: Option<OpenRecord>,
}

#[derive(Serialize, Deserialize)]
struct OpenRecord {
    screen: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<String>,
    board: BoardRecord,
}

#[derive(Serialize, Deserialize)]
struct ShelfFile {
    version: u64,
    board: BoardRecord,
}

/// Progress and each move are facts, with blanks between them. A fact is a note, a row, a column
/// and a value: `m,4,7,2` for a mark, or `0,4,7,2` for the first entry.
#[derive(Serialize, Deserialize)]
struct BoardRecord {
    puzzle: PuzzleRecord,
    copy: u32,
    title: Option<String>,
    author: Option<String>,
    prose: Option<String>,
    #[serde(default)]
    colours: Vec<[u8; 3]>,
    rating: Option<u8>,
    changed_at: u64,
    progress: String,
    made: Vec<String>,
    undone: Vec<String>,
    answers: [Vec<Triple>; 2],
    seconds: u32,
    timed: bool,
    hints: u32,
    edits: Vec<PuzzleRecord>,
    origin: Option<OriginRecord>,
    #[serde(default)]
    superseded: bool,
}

#[derive(Serialize, Deserialize)]
struct OriginRecord {
    reading: u64,
    /// A row, a column, and the red, green and blue bytes of that cell's crop in base 64.
    doubts: Vec<(usize, usize, String)>,
}

fn to_json(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("the records hold only numbers and strings") + "\n"
}

/// It names the puzzle's files on the shelf, so it must never change.
pub fn fingerprint(puzzle: &Puzzle) -> u64 {
    to_json(&PuzzleRecord::new(puzzle))
        .bytes()
        .fold(0, |hash, byte| scramble(hash ^ u64::from(byte)))
}

pub fn encode(saved: &Saved) -> String {
    let record = |open: &OpenBoard| OpenRecord {
        screen: open.screen.clone(),
        place: open.place.clone(),
        board: BoardRecord::new(&open.shelved),
    };
    let [sudoku, queens] = [&saved.sudoku, &saved.queens].map(|open| open.as_ref().map(record));
    to_json(&Document {
        version: VERSION,
        active: saved.active.map(|kind| kind.to_string()),
        sudoku,
        queens,
    })
}

/// `None` for a damaged file. A part may be absent, but one that is there must make sense.
pub fn decode(file: serde_json::Value) -> Option<Saved> {
    let document: Document = serde_json::from_value(file).ok()?;
    let open = |record: Option<OpenRecord>, kind| {
        let Some(OpenRecord { screen, place, board }) = record else { return Some(None) };
        let shelved = board.shelved().filter(|it| it.board.puzzle.kind() == kind)?;
        Some(Some(OpenBoard { shelved, screen, place }))
    };
    Some(Saved {
        active: document.active.map_or(Some(None), |name| Kind::named(&name).map(Some))?,
        sudoku: open(document.sudoku, Kind::Sudoku)?,
        queens: open(document.queens, Kind::Queens)?,
    })
}

pub fn encode_shelved(shelved: &Shelved) -> String {
    to_json(&ShelfFile { version: VERSION, board: BoardRecord::new(shelved) })
}

pub fn decode_shelved(bytes: &[u8]) -> Option<Shelved> {
    serde_json::from_slice(bytes)
        .ok()
        .filter(|it: &ShelfFile| (3..=VERSION).contains(&it.version))?
        .board
        .shelved()
}

impl BoardRecord {
    fn new(Shelved { board, rating, edits, changed_at, is_superseded }: &Shelved) -> Self {
        let Board { puzzle, words, work, origin, copy } = board;
        let moves =
            |moves: &[Move]| moves.iter().map(|it| write_facts(it.iter().copied())).collect();
        Self {
            puzzle: PuzzleRecord::new(puzzle),
            copy: *copy,
            title: words.caption.title.clone(),
            author: words.caption.author.clone(),
            prose: words.caption.prose.clone(),
            colours: words.colours.clone(),
            rating: *rating,
            changed_at: *changed_at,
            progress: write_facts(work.progress.facts()),
            made: moves(&work.moves.made),
            undone: moves(&work.moves.undone),
            answers: work
                .answers
                .each_ref()
                .map(|answer| answer.iter().copied().map(triple).collect()),
            seconds: work.seconds,
            timed: work.is_timed,
            hints: work.hints,
            edits: edits.iter().map(PuzzleRecord::new).collect(),
            origin: origin.as_ref().map(OriginRecord::new),
            superseded: *is_superseded,
        }
    }

    fn shelved(self) -> Option<Shelved> {
        let puzzle = self.puzzle.puzzle()?;
        let facts = |text: &str| {
            text.split_whitespace().map(|it| read_fact(it, &puzzle)).collect::<Option<Move>>()
        };
        let moves = |texts: &[String]| texts.iter().map(|it| facts(it)).collect::<Option<_>>();
        let [mine, other] = self.answers.map(|answer| {
            answer.into_iter().map(|it| placement(it, &puzzle)).collect::<Option<_>>()
        });
        let work = Work {
            progress: Progress::of_facts(facts(&self.progress)?.iter().copied()),
            moves: MoveLog { made: moves(&self.made)?, undone: moves(&self.undone)? },
            answers: [mine?, other?],
            seconds: self.seconds,
            is_timed: self.timed,
            hints: self.hints,
        };
        let is_alike = |edit: &Puzzle| (edit.kind(), edit.size()) == (puzzle.kind(), puzzle.size());
        let edits =
            self.edits.into_iter().map(|it| it.puzzle().filter(is_alike)).collect::<Option<_>>()?;
        let origin = self.origin.map_or(Some(None), |it| it.origin(&puzzle).map(Some))?;
        let Self { title, author, prose, colours, copy, rating, changed_at, .. } = self;
        let words = Words { caption: Caption { title, author, prose }, colours };
        let board = Board { puzzle, words, work, origin, copy };
        Some(Shelved { board, rating, edits, changed_at, is_superseded: self.superseded })
    }
}

impl OriginRecord {
    fn new(Origin { reading, doubts }: &Origin) -> Self {
        let doubts = doubts.iter().map(|(cell, crop)| {
            (cell.row() + 1, cell.col() + 1, BASE64_STANDARD.encode(crop.as_flattened()))
        });
        Self { reading: *reading, doubts: doubts.collect() }
    }

    fn origin(self, puzzle: &Puzzle) -> Option<Origin> {
        let doubt = |(row, col, crop): (usize, usize, String)| {
            let bytes = BASE64_STANDARD.decode(crop).ok();
            let bytes = bytes.filter(|it| it.len() == 3 * CROP_SIDE.pow(2))?;
            Some((placement((row, col, 1), puzzle)?.cell, bytes.as_chunks().0.into()))
        };
        let doubts = self.doubts.into_iter().map(doubt).collect::<Option<_>>()?;
        Some(Origin { reading: self.reading, doubts })
    }
}

fn write_facts(facts: impl IntoIterator<Item = Fact>) -> String {
    let write = |(note, at): Fact| {
        let (row, col, value) = triple(at);
        let note = match note {
            Note::Entry(order) => order.to_string(),
            _ => NOTES.iter().filter(|known| known.0 == note).map(|known| known.1).collect(),
        };
        format!("{note},{row},{col},{value}")
    };
    facts.into_iter().map(write).collect::<Vec<_>>().join(" ")
}

fn read_fact(text: &str, puzzle: &Puzzle) -> Option<Fact> {
    let [note, row, col, value] = text.split(',').collect::<Vec<_>>()[..] else { return None };
    let named = NOTES.iter().find(|known| note.chars().eq([known.1])).map(|known| known.0);
    let (note, value) =
        (named.or_else(|| note.parse().ok().map(Note::Entry))?, value.parse().ok()?);
    let cell = placement((row.parse().ok()?, col.parse().ok()?, 1), puzzle)?.cell;
    let is_sound = match note {
        Note::Colour => (1..=Progress::COLOURS).contains(&value),
        _ => (1..=puzzle.max_value()).contains(&value) && puzzle.is_open(cell),
    };
    is_sound.then_some((note, Placement::new(cell, value)))
}
