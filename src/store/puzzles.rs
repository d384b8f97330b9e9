//! A puzzle in the saved files, since version 2. This shares nothing with the readers in `format`,
//! which may learn to read differently.

use serde::{Deserialize, Serialize};

use crate::puzzle::{
    Alphabet, BoxShape, Cell, Constraint, Mark, Placement, Puzzle, Queens, Region, RuleKind, Sudoku,
};

const MARKS: [(Mark, char); 3] = [(Mark::Empty, '.'), (Mark::Queen, 'Q'), (Mark::Blocked, 'x')];

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum PuzzleRecord {
    Sudoku(SudokuRecord),
    Queens(QueensRecord),
}

#[derive(Serialize, Deserialize)]
pub struct SudokuRecord {
    #[serde(rename = "box")]
    shape: (usize, usize),
    alphabet: String,
    clues: String,
    rules: Vec<RuleRecord>,
}

#[derive(Serialize, Deserialize)]
pub struct QueensRecord {
    size: usize,
    marks: String,
    regions: String,
    stars: u8,
}

#[derive(Serialize, Deserialize)]
struct RuleRecord {
    name: String,
    /// Row and column, each from 1.
    cells: Vec<(u8, u8)>,
    numbers: Vec<u16>,
}

/// Row, column and value, each from 1.
pub type Triple = (usize, usize, u8);

pub fn triple(Placement { cell, value }: Placement) -> Triple {
    (cell.row() + 1, cell.col() + 1, value)
}

/// `None` if it is not on the board.
pub fn placement((row, col, value): Triple, puzzle: &Puzzle) -> Option<Placement> {
    let (lines, values) = (1..=puzzle.size(), 1..=puzzle.max_value());
    let is_sound = lines.contains(&row) && lines.contains(&col) && values.contains(&value);
    is_sound.then(|| Placement::new(Cell::new(row - 1, col - 1), value))
}

impl PuzzleRecord {
    pub fn new(puzzle: &Puzzle) -> Self {
        match puzzle {
            Puzzle::Sudoku(grid) => Self::Sudoku(SudokuRecord::new(grid)),
            Puzzle::Queens(board) => Self::Queens(QueensRecord::new(board)),
        }
    }

    pub fn puzzle(self) -> Option<Puzzle> {
        match self {
            Self::Sudoku(record) => record.puzzle(),
            Self::Queens(record) => record.puzzle(),
        }
    }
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
    fn new(sudoku: &Sudoku) -> Self {
        let (shape, alphabet) = (sudoku.shape(), sudoku.alphabet());
        let symbol = |cell| sudoku.get(cell).map_or('.', |value| alphabet.symbol(value));
        Self {
            shape: (shape.rows(), shape.cols()),
            alphabet: alphabet.name().into(),
            clues: Cell::all(sudoku.size()).map(symbol).collect(),
            rules: sudoku.constraints().iter().map(RuleRecord::new).collect(),
        }
    }

    fn puzzle(self) -> Option<Puzzle> {
        let (rows, cols) = self.shape;
        let boxless = || BoxShape::squarest(cols).filter(|shape| (rows, shape.rows()) == (1, 1));
        let shape = BoxShape::new(rows, cols).ok().or_else(boxless)?;
        let rules =
            self.rules.into_iter().map(|rule| rule.on(shape.size())).collect::<Option<_>>()?;
        let alphabet = Alphabet::ALL.into_iter().find(|known| known.name() == self.alphabet)?;
        let clues = per_cell(&self.clues, shape.size(), |clue| alphabet.value(clue, shape.size()))?;
        let values = clues.into_iter().map(Option::unwrap_or_default).collect();
        let grid = Sudoku::from_values(shape, values).ok()?.with_alphabet(alphabet);
        Some(grid.with_constraints(rules).ok()?.into())
    }
}

impl RuleRecord {
    fn new(Constraint { kind, cells, numbers }: &Constraint) -> Self {
        let cells = cells.iter().map(|cell| (cell.row() as u8 + 1, cell.col() as u8 + 1)).collect();
        Self { name: kind.name().into(), cells, numbers: numbers.clone() }
    }

    fn on(self, size: usize) -> Option<Constraint> {
        let line = |number: u8| usize::from(number).checked_sub(1);
        let cells =
            self.cells.into_iter().map(|(row, col)| Some(Cell::new(line(row)?, line(col)?)));
        Constraint::new(
            RuleKind::named(&self.name)?,
            cells.collect::<Option<_>>()?,
            self.numbers,
            size,
        )
        .ok()
    }
}

impl QueensRecord {
    fn new(queens: &Queens) -> Self {
        let cells = Cell::all(queens.size());
        let mark = |cell| MARKS.iter().find(|known| known.0 == queens.mark(cell));
        Self {
            size: queens.size(),
            marks: cells.clone().filter_map(mark).map(|known| known.1).collect(),
            regions: cells.map(|cell| queens.region(cell).map_or('.', Region::label)).collect(),
            stars: queens.stars(),
        }
    }

    fn puzzle(self) -> Option<Puzzle> {
        let mut queens = Queens::empty(self.size).ok()?;
        let mark = |symbol| MARKS.iter().find(|known| known.1 == symbol).map(|known| known.0);
        let marks = per_cell(&self.marks, self.size, mark)?;
        let regions = per_cell(&self.regions, self.size, Region::new)?;
        for (cell, (mark, region)) in Cell::all(self.size).zip(marks.into_iter().zip(regions)) {
            queens.set_mark(cell, mark.unwrap_or_default());
            queens.set_region(cell, region);
        }
        queens.set_stars(self.stars);
        Some(queens.into())
    }
}
