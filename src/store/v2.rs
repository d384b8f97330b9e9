//! Version 2 of the saved file. It shares nothing with the readers in `format`, which may learn
//! to read differently.

use serde::{Deserialize, Serialize};

use super::{Board, RecentBoards, Saved};
use crate::puzzle::{
    Alphabet, BoxShape, Cell, Kind, Mark, Placement, Progress, Puzzle, Queens, Region, Sort,
    Sudoku, Variant,
};

const MARKS: [(Mark, char); 3] = [(Mark::Empty, '.'), (Mark::Queen, 'Q'), (Mark::Blocked, 'x')];

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    version: u64,
    active: Option<String>,
    sudoku: Option<SudokuRecord>,
    queens: Option<QueensRecord>,
    #[serde(default)]
    earlier_sudoku: Vec<SudokuRecord>,
    #[serde(default)]
    earlier_queens: Vec<QueensRecord>,
}

#[derive(Serialize, Deserialize)]
struct SudokuRecord {
    #[serde(rename = "box")]
    shape: (usize, usize),
    alphabet: String,
    clues: String,
    rules: Vec<RuleRecord>,
    play: PlayRecord,
}

#[derive(Serialize, Deserialize)]
struct QueensRecord {
    size: usize,
    marks: String,
    regions: String,
    stars: u8,
    play: PlayRecord,
}

#[derive(Serialize, Deserialize)]
struct RuleRecord {
    name: String,
    /// Row and column, each from 1.
    cells: Vec<(u8, u8)>,
    numbers: Vec<u16>,
}

/// Row, column and value, each from 1.
type Triple = (usize, usize, u8);

#[derive(Serialize, Deserialize)]
struct PlayRecord {
    entries: Vec<Triple>,
    marks: Vec<Triple>,
    ruled_out: Vec<Triple>,
    answers: [Vec<Triple>; 2],

    #[serde(default, skip_serializing_if = "Option::is_none")]
    screen: Option<String>,
}

pub fn encode(saved: &Saved) -> String {
    let active = saved.active.map(|kind| kind.to_string());
    let mut document = Document { version: 2, active, ..Document::default() };
    for recent in saved.sudoku.iter().chain(&saved.queens) {
        let below = recent.below.iter().map(|board| (board, None));
        for (board, screen) in below.chain([(&recent.top, recent.screen.clone())]) {
            let play = PlayRecord::new(board, screen);
            match &board.puzzle {
                Puzzle::Sudoku(grid) => document.earlier_sudoku.push(SudokuRecord::new(grid, play)),
                Puzzle::Queens(grid) => document.earlier_queens.push(QueensRecord::new(grid, play)),
            }
        }
    }
    (document.sudoku, document.queens) =
        (document.earlier_sudoku.pop(), document.earlier_queens.pop());
    serde_json::to_string(&document).expect("the records hold only numbers and strings") + "\n"
}

/// `None` for a damaged file. A part may be absent, but one that is there must make sense.
pub fn decode(file: serde_json::Value) -> Option<Saved> {
    let document: Document = serde_json::from_value(file).ok()?;
    let sudoku_screen = document.sudoku.as_ref().and_then(|it| it.play.screen.clone());
    let queens_screen = document.queens.as_ref().and_then(|it| it.play.screen.clone());

    Some(Saved {
        active: document.active.map_or(Some(None), |name| Kind::named(&name).map(Some))?,
        sudoku: recent(
            document.sudoku,
            document.earlier_sudoku,
            SudokuRecord::board,
            sudoku_screen,
        )?,
        queens: recent(
            document.queens,
            document.earlier_queens,
            QueensRecord::board,
            queens_screen,
        )?,
    })
}

fn recent<R>(
    top: Option<R>,
    below: Vec<R>,
    read: fn(R) -> Option<Board>,
    screen: Option<String>,
) -> Option<Option<RecentBoards>> {
    let below = below.into_iter().map(read).collect::<Option<_>>()?;
    top.map_or(Some(None), |top| Some(Some(RecentBoards { top: read(top)?, below, screen })))
}

/// One item for each cell, from one character for each, with `.` for none.
fn per_cell<T>(
    text: &str,
    size: usize,
    read: impl Fn(char) -> Option<T>,
) -> Option<Vec<Option<T>>> {
    let items = text.chars().map(|symbol| match symbol {
        '.' => Some(None),
        _ => read(symbol).map(Some),
    });
    items.collect::<Option<Vec<_>>>().filter(|items| items.len() == size * size)
}

impl SudokuRecord {
    fn new(sudoku: &Sudoku, play: PlayRecord) -> Self {
        let (shape, alphabet) = (sudoku.shape(), sudoku.alphabet());
        let symbol = |cell| sudoku.get(cell).map_or('.', |value| alphabet.symbol(value));
        Self {
            shape: (shape.rows(), shape.cols()),
            alphabet: alphabet.name().into(),
            clues: Cell::all(sudoku.size()).map(symbol).collect(),
            rules: sudoku.variants().iter().map(RuleRecord::new).collect(),
            play,
        }
    }

    fn board(self) -> Option<Board> {
        let (rows, cols) = self.shape;
        let boxless = || BoxShape::squarest(cols).filter(|shape| (rows, shape.rows()) == (1, 1));
        let shape = BoxShape::new(rows, cols).ok().or_else(boxless)?;
        let rules =
            self.rules.into_iter().map(|rule| rule.on(shape.size())).collect::<Option<_>>()?;
        let alphabet = Alphabet::ALL.into_iter().find(|known| known.name() == self.alphabet)?;
        let clues = per_cell(&self.clues, shape.size(), |clue| alphabet.value(clue, shape.size()))?;
        let values = clues.into_iter().map(Option::unwrap_or_default).collect();
        let grid = Sudoku::from_values(shape, values).ok()?.with_alphabet(alphabet);
        self.play.on(grid.with_variants(rules).ok()?.into())
    }
}

impl RuleRecord {
    fn new(Variant { sort, cells, numbers }: &Variant) -> Self {
        let cells = cells.iter().map(|cell| (cell.row() as u8 + 1, cell.col() as u8 + 1)).collect();
        Self { name: sort.about().name.into(), cells, numbers: numbers.clone() }
    }

    fn on(self, size: usize) -> Option<Variant> {
        let line = |number: u8| usize::from(number).checked_sub(1);
        let cells =
            self.cells.into_iter().map(|(row, col)| Some(Cell::new(line(row)?, line(col)?)));
        Variant::new(Sort::named(&self.name)?, cells.collect::<Option<_>>()?, self.numbers, size)
            .ok()
    }
}

impl QueensRecord {
    fn new(queens: &Queens, play: PlayRecord) -> Self {
        let cells = Cell::all(queens.size());
        let mark = |cell| MARKS.iter().find(|known| known.0 == queens.mark(cell));
        Self {
            size: queens.size(),
            marks: cells.clone().filter_map(mark).map(|known| known.1).collect(),
            regions: cells.map(|cell| queens.region(cell).map_or('.', Region::label)).collect(),
            stars: queens.stars(),
            play,
        }
    }

    fn board(self) -> Option<Board> {
        let mut queens = Queens::empty(self.size).ok()?;
        let mark = |symbol| MARKS.iter().find(|known| known.1 == symbol).map(|known| known.0);
        let marks = per_cell(&self.marks, self.size, mark)?;
        let regions = per_cell(&self.regions, self.size, Region::new)?;
        for (cell, (mark, region)) in Cell::all(self.size).zip(marks.into_iter().zip(regions)) {
            queens.set_mark(cell, mark.unwrap_or_default());
            queens.set_region(cell, region);
        }
        queens.set_stars(self.stars);
        self.play.on(queens.into())
    }
}

impl PlayRecord {
    fn new(Board { progress, answers, .. }: &Board, screen: Option<String>) -> Self {
        let triple = |cell: Cell, value| (cell.row() + 1, cell.col() + 1, value);
        let marks = progress.marks.iter();
        Self {
            screen,
            entries: progress.entries.iter().map(|at| triple(at.cell, at.value)).collect(),
            marks: marks
                .flat_map(|(&cell, set)| set.iter().map(move |v| triple(cell, v)))
                .collect(),
            answers: answers
                .each_ref()
                .map(|answer| answer.iter().map(|at| triple(at.cell, at.value)).collect()),
            ruled_out: progress.ruled_out.iter().map(|at| triple(at.cell, at.value)).collect(),
        }
    }

    fn on(self, puzzle: Puzzle) -> Option<Board> {
        let anywhere = |(row, col, value): Triple| {
            let (lines, values) = (1..=puzzle.size(), 1..=puzzle.max_value());
            let is_sound = lines.contains(&row) && lines.contains(&col) && values.contains(&value);
            is_sound.then(|| Placement::new(Cell::new(row - 1, col - 1), value))
        };
        let placement = |triple| anywhere(triple).filter(|at| puzzle.is_open(at.cell));
        let [mine, other] =
            self.answers.map(|answer| answer.into_iter().map(anywhere).collect::<Option<_>>());
        let mut progress = Progress::default();
        for entry in self.entries {
            let entry = placement(entry).filter(|entry| progress.entry(entry.cell).is_none())?;
            progress.entries.push(entry);
        }
        for mark in self.marks {
            let mark = placement(mark)?;
            progress.marks.entry(mark.cell).or_default().insert(mark.value);
        }
        progress.ruled_out = self.ruled_out.into_iter().map(placement).collect::<Option<_>>()?;
        Some(Board { puzzle, progress, answers: [mine?, other?] })
    }
}
