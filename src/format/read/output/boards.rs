//! From rows of printed symbols to boards.

use crate::format::counted;
use crate::puzzle::{Cell, Kind, Placement, Puzzle};

/// One board of a list, whatever is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printed {
    pub line: usize,
    pub placements: Vec<Placement>,
    /// What keeps it from being a board of this size.
    pub misfit: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// `None` and the like are −1.
    Number(i8),
    Queen,
    Blank,
    /// `X`, `*` or `#`: a queen, unless there are plainer ones.
    Mark,
}

impl Symbol {
    /// Adds the symbols of a word, if it is nothing else.
    pub fn read(word: &str, puzzle: &Puzzle, symbols: &mut Vec<Self>) -> Option<()> {
        let is_queens = puzzle.kind() == Kind::Queens;
        let of_char = |c: char| match (c, puzzle) {
            ('.' | '_' | '-' | '⬜' | '⬛' | '■', _) => Some(Self::Blank),
            (_, Puzzle::Sudoku(grid)) if grid.alphabet().value(c, grid.size()).is_some() => {
                grid.alphabet().value(c, grid.size()).map(|value| Self::Number(value as i8))
            }
            ('0'..='9', _) => Some(Self::Number(c as i8 - b'0' as i8)),
            ('Q' | 'q' | '♛', _) if is_queens => Some(Self::Queen),
            ('X' | 'x' | '*' | '#' | '×', _) => Some(Self::Mark),
            ('o' | 'O' | '+' | '~', _) => Some(Self::Blank),
            _ => None,
        };
        let digits = word.strip_suffix(".0").unwrap_or(word);
        let whole = match digits.as_bytes() {
            [_] => None,
            b"True" | b"true" => Some(Self::Queen),
            b"False" | b"false" => Some(Self::Blank),
            b"None" | b"null" | b"undefined" | b"nil" | b"-1" => Some(Self::Number(-1)),
            [b'1'..=b'9', b'0'..=b'9'] if is_queens && puzzle.size() > 2 || puzzle.size() > 9 => {
                digits.parse().ok().map(Self::Number)
            }
            // numpy writes 1.0 so.
            [digit @ b'0'..=b'9', b'.'] if puzzle.size() > 2 => {
                Some(Self::Number((digit - b'0') as i8))
            }
            _ => None,
        };
        match whole {
            Some(symbol) => symbols.push(symbol),
            None => {
                digits.chars().try_for_each(|c| of_char(c).map(|symbol| symbols.push(symbol)))?
            }
        }
        Some(())
    }

    fn number(self) -> Option<i8> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

pub struct Row {
    pub line: usize,
    pub symbols: Vec<Symbol>,
    pub after_gap: bool,
}

/// A board, before the whole list has shown what its numbers count from and what its marks are.
enum Draft {
    Grid(Vec<Row>),
    /// Each row's column.
    Columns(Row),
    /// A row and a column for each queen.
    Pairs(Vec<Row>),
}

pub struct Boards<'a> {
    puzzle: &'a Puzzle,
    drafts: Vec<Draft>,
}

impl<'a> Boards<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, drafts: Vec::new() }
    }

    /// Adds the boards that some rows make, which are either one list or stand outside any.
    pub fn add(&mut self, mut rows: Vec<Row>, is_list: bool) {
        let (size, is_queens) = (self.puzzle.size(), self.puzzle.kind() == Kind::Queens);
        let symbols = || rows.iter().flat_map(|row| &row.symbols);
        let has_marks = symbols().any(|symbol| symbol.number().is_none());
        let are_bits = symbols().all(|symbol| matches!(symbol, Symbol::Number(0 | 1))) && size > 2;
        let is_square = if is_list {
            rows.len() == size
        } else {
            rows.len().is_multiple_of(size)
                && rows.iter().skip(size).take(1).all(|row| row.after_gap)
        };
        let is_matrix = are_bits && (is_square || symbols().any(|&it| it == Symbol::Number(1)));
        if symbols().next().is_none() {
            self.drafts.extend(rows.into_iter().map(Draft::Columns));
        } else if size > 1 && rows.iter().all(|row| row.symbols.len() == size * size) {
            let cut = |row: Row| {
                row.symbols.chunks(size).map(|part| Row { symbols: part.into(), ..row }).collect()
            };
            self.drafts.extend(rows.into_iter().map(cut).map(Draft::Grid));
        } else if is_queens
            && !has_marks
            && is_list
            && size > 2
            && rows.iter().all(|row| row.symbols.len() == 2)
        {
            self.drafts.push(Draft::Pairs(rows));
        } else if is_queens && !has_marks && !is_matrix {
            self.drafts.extend(rows.into_iter().map(Draft::Columns));
        } else {
            // Among marks, numbers are labels.
            if is_queens && has_marks {
                rows.iter_mut().for_each(|row| {
                    row.symbols.retain(|symbol| !matches!(symbol, Symbol::Number(2..)))
                });
                rows.iter_mut()
                    .filter(|row| {
                        row.symbols.len() == size + 1 && row.symbols[0].number().is_some()
                    })
                    .for_each(|row| _ = row.symbols.remove(0));
                rows.retain(|row| {
                    row.symbols.len() > 2 || row.symbols.iter().any(|it| it.number().is_none())
                });
            }
            let follows_gaps = !rows.len().is_multiple_of(size);
            let mut grid = Vec::new();
            for row in rows {
                if !is_list
                    && if follows_gaps && is_queens {
                        row.after_gap && !grid.is_empty()
                    } else {
                        grid.len() == size
                    }
                {
                    self.drafts.push(Draft::Grid(std::mem::take(&mut grid)));
                }
                grid.push(row);
            }
            self.drafts.extend((!grid.is_empty()).then_some(Draft::Grid(grid)));
        }
    }

    pub fn finish(self, base: Option<u8>) -> Vec<Printed> {
        let size = self.puzzle.size();
        let symbols = |is_grid: bool| {
            let rows = self.drafts.iter().flat_map(move |draft| match draft {
                Draft::Grid(rows) if is_grid => &rows[..],
                Draft::Pairs(rows) if !is_grid => &rows[..],
                Draft::Columns(row) if !is_grid => std::slice::from_ref(row),
                _ => &[],
            });
            rows.flat_map(|row| &row.symbols)
        };
        let base = base.map_or_else(
            || i8::from(symbols(false).any(|it| it.number() == Some(size as i8))),
            |base| base as i8,
        );
        let marks_are_queens = !symbols(true).any(|&it| it == Symbol::Queen)
            && symbols(true).any(|&it| it != Symbol::Mark);
        let read = |draft: &Draft| match draft {
            Draft::Grid(rows) => self.grid(rows, marks_are_queens),
            Draft::Columns(row) => self.columns(row, base),
            Draft::Pairs(rows) => self.queens(
                rows[0].line,
                rows.iter()
                    .map(|row| [0, 1].map(|at| row.symbols[at].number().unwrap_or(-1) - base)),
                base,
            ),
        };
        let mut boards: Vec<_> = self.drafts.iter().map(read).collect();
        // Many programs print the puzzle first.
        if matches!(&boards[..], [first, second, ..] if self.puzzle.givens().eq(first.placements.iter().copied()) && !first.placements.is_empty() && second.placements != first.placements)
        {
            boards.remove(0);
        }
        boards
    }

    fn grid(&self, rows: &[Row], marks_are_queens: bool) -> Printed {
        let (size, mut placements) = (self.puzzle.size(), Vec::new());
        let uneven = rows.iter().position(|row| row.symbols.len() != size);
        let mut misfit = match uneven {
            Some(at) => Some(format!(
                "row {} has {}, not {size}",
                at + 1,
                counted(rows[at].symbols.len(), "cell")
            )),
            None => (rows.len() != size)
                .then(|| format!("it has {}, not {size}", counted(rows.len(), "row"))),
        };
        for (row, symbols) in rows.iter().take(size).enumerate() {
            for (col, &symbol) in symbols.symbols.iter().take(size).enumerate() {
                let cell = Cell::new(row, col);
                match symbol {
                    Symbol::Number(value @ 1..) if value as u8 <= self.puzzle.max_value() => {
                        placements.push(Placement::new(cell, value as u8))
                    }
                    Symbol::Number(value @ 1..) => {
                        _ = misfit.get_or_insert_with(|| format!("{cell} holds {value}"))
                    }
                    Symbol::Queen => placements.push(Placement::queen(cell)),
                    Symbol::Mark
                        if marks_are_queens
                            && self.puzzle.kind() == Kind::Queens
                            && !self.puzzle.is_blocked(cell) =>
                    {
                        placements.push(Placement::queen(cell))
                    }
                    _ => {}
                }
            }
        }
        Printed { line: rows[0].line, placements, misfit }
    }

    fn columns(&self, row: &Row, base: i8) -> Printed {
        let size = self.puzzle.size();
        let mut numbers: Vec<_> = row.symbols.iter().filter_map(|it| it.number()).collect();
        // An array that counts from 1 has an unused first place, and one of zeros was never filled.
        if base == 1 && numbers.len() == size + 1 && numbers[0] < 1 {
            numbers.remove(0);
        }
        if size > 1 && numbers.iter().all(|&number| number == 0) {
            numbers.clear();
        }
        let squares = numbers
            .iter()
            .take(size + 1)
            .zip(0..)
            .filter(|it| *it.0 >= base)
            .map(|(col, row)| [row, col - base]);
        self.queens(row.line, squares, base)
    }

    fn queens(&self, line: usize, squares: impl Iterator<Item = [i8; 2]>, base: i8) -> Printed {
        let (within, mut printed) =
            (0..self.puzzle.size() as i8, Printed { line, placements: Vec::new(), misfit: None });
        for square @ [row, col] in squares {
            match square.iter().all(|at| within.contains(at)) {
                true => {
                    printed.placements.push(Placement::queen(Cell::new(row as usize, col as usize)))
                }
                false => {
                    printed.misfit = Some(format!(
                        "row {}, column {}, counted from {base}, is off the board",
                        row + base,
                        col + base
                    ))
                }
            }
        }
        printed
    }
}
