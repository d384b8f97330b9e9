//! The ways in which a value can stand for a board.

use super::variable::Change;
use crate::puzzle::{Cell, Kind, Placement, Puzzle};
use crate::tracer::{Container, Tick, Trace, Value};

/// What a cell of a grid holds. `"1"`, `1` and `True` are the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Number(i32),
    Sign(char),
}

const QUEENS: &str = "Qq♛♕👑";

/// How a value lays out a board. Earlier variants carry more information and are preferred.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// Rows of cells, or all the cells in a line.
    Grid,
    /// A row and a column for each queen.
    Squares,
    /// A column for each row.
    Columns,
    /// The columns that are taken, as a set or as flags. Their rows are the order that they came in.
    Taken,
}

#[derive(Clone, Copy)]
pub struct Reading {
    pub shape: Shape,
    /// What the rows and the columns are counted from.
    pub bases: [i32; 2],
    /// In a grid, the queen's mark, or with `false` the blank's.
    queen: (Mark, bool),
    /// Whether the latest queen comes first.
    is_reversed: bool,
    /// Whether it has a row for each column.
    pub is_transposed: bool,
}

/// What a reading finds in a value.
#[derive(Default)]
pub struct Content {
    /// Those that lie on the puzzle's board.
    pub placements: Vec<Placement>,
    /// The size of the smallest board that has room for it.
    pub size: usize,
}

fn mark_of(symbol: char) -> Mark {
    symbol.to_digit(10).map_or(Mark::Sign(symbol), |digit| Mark::Number(digit as i32))
}

/// A cell that has several options left is blank.
fn mark(trace: &Trace, value: Value, tick: Tick) -> Mark {
    if let Some(version) = trace.version(value, tick) {
        return match trace.items(version) {
            &[only] if !only.is_object() => mark(trace, only, tick),
            _ => Mark::Sign('.'),
        };
    }
    let Some(text) = trace.string(value) else {
        let truth = trace.truth(value).map(i32::from);
        return trace.number(value).or(truth).map_or(Mark::Sign('.'), Mark::Number);
    };
    let mut symbols = text.chars().filter(|it| !" []|".contains(*it));
    text.trim().parse().map_or_else(|_| mark_of(symbols.next().unwrap_or(' ')), Mark::Number)
}

/// The cells of a text or a container. Spaces are cells only if a text has just `size` of them.
fn marks(trace: &Trace, value: Value, tick: Tick, size: usize) -> Option<Vec<Mark>> {
    let Some(text) = trace.string(value) else {
        let version = trace.version(value, tick).filter(|it| it.kind != Container::Set)?;
        let is_row = |it| {
            trace.string(it).is_some_and(|it| it.trim().len() > 4 && it.parse::<u64>().is_err())
        };
        return trace
            .values(version)
            .map(|it| (!is_row(it)).then(|| mark(trace, it, tick)))
            .collect();
    };
    let is_tight = [size, size * size].contains(&text.chars().count());
    Some(text.chars().filter(|it| is_tight || !it.is_whitespace()).map(mark_of).collect())
}

/// Rows of one length. There may be fewer of them than that, as in a board that grows.
fn grid(trace: &Trace, value: Value, tick: Tick, size: usize) -> Option<Vec<Vec<Mark>>> {
    let version = trace.version(value, tick);
    let is_nested = |rows: &Vec<Vec<Mark>>| {
        rows.iter().all(|row| row.len() == rows[0].len() && row.len() + 1 >= rows.len())
            && (rows.len() != size * size || size == 1)
    };
    let rows =
        version.map(|it| trace.values(it).map(|row| marks(trace, row, tick, size)).collect());
    Option::flatten(rows).filter(is_nested).or_else(|| {
        let cells = marks(trace, value, tick, size)?;
        let width = cells.len().isqrt();
        let is_square =
            width * width == cells.len() && (width == size || cells.len() > size + 1 && width > 3);
        is_square.then(|| cells.chunks(width).map(Vec::from).collect())
    })
}

impl Reading {
    /// The readings worth trying on a variable, the most usual first.
    pub fn all(trace: &Trace, changes: &[Change], puzzle: &Puzzle) -> Vec<Self> {
        let (queen, is_reversed, is_transposed) = ((Mark::Number(1), true), false, false);
        let plain = Self { shape: Shape::Grid, bases: [0, 0], queen, is_reversed, is_transposed };
        if puzzle.kind() == Kind::Sudoku {
            return vec![plain, Self { bases: [1, 1], ..plain }];
        }
        let grids =
            changes.iter().take(200).filter_map(|it| grid(trace, it.value, it.tick, puzzle.size()));
        let mut seen = Vec::new();
        for mark in grids.flatten().flatten() {
            seen.extend((!seen.contains(&mark)).then_some(mark));
        }
        let is_queen = |mark: &&Mark| matches!(mark, Mark::Sign(sign) if QUEENS.contains(*sign));
        let queens: Vec<_> = match seen.iter().find(is_queen) {
            Some(&queen) => vec![(queen, true)],
            None => {
                let others = seen.iter().skip(1).take(4).map(|&mark| (mark, true));
                others.chain(seen.first().map(|&blank| (blank, false))).collect()
            }
        };
        let mut all = Vec::new();
        for bases in [[0, 0], [1, 1]] {
            all.extend(queens.iter().map(|&queen| Self { bases, queen, ..plain }));
            all.extend([Shape::Squares, Shape::Taken].map(|shape| Self { shape, bases, ..plain }));
        }
        for (bases, is_reversed) in
            [([0, 0], false), ([0, 1], false), ([1, 1], false), ([0, 0], true), ([0, 1], true)]
        {
            all.push(Self { shape: Shape::Columns, bases, is_reversed, ..plain });
        }
        // Only regions and clues tell a row from a column.
        let turned = |it: &Self| Self { is_transposed: true, ..*it };
        let turned = all
            .iter()
            .filter(|it| it.shape != Shape::Grid && !puzzle.is_plain_queens())
            .map(turned);
        [all.clone(), turned.collect()].concat()
    }

    /// Whether its queens are drawn as queens.
    pub fn is_lettered(&self) -> bool {
        matches!(self.queen, (Mark::Sign(sign), true) if QUEENS.contains(sign))
    }

    pub fn read(&self, trace: &Trace, change: &Change, puzzle: &Puzzle) -> Option<Content> {
        let (Change { value, tick, .. }, size, mut content) =
            (*change, puzzle.size(), Content::default());
        let mut add = |row: i32, col: i32, value: i32| {
            let [row, col] = [row, col].map(|it| it as usize);
            let cell =
                || if self.is_transposed { Cell::new(col, row) } else { Cell::new(row, col) };
            let is_on =
                row < size && col < size && (1..=puzzle.max_value().into()).contains(&value);
            content.placements.extend(is_on.then(|| Placement::new(cell(), value as u8)));
        };
        let [top, left] = self.bases;
        if self.shape == Shape::Grid {
            let rows = grid(trace, value, tick, size)?;
            for (row, marks) in (0..).zip(&rows) {
                for (col, &mark) in (0..).zip(marks) {
                    let value = match (puzzle.kind(), mark) {
                        (Kind::Queens, _) => ((mark == self.queen.0) == self.queen.1).into(),
                        (Kind::Sudoku, Mark::Number(number)) => number,
                        (Kind::Sudoku, Mark::Sign(_)) => 0,
                    };
                    if value > 0 && (row < top || col < left) {
                        return None;
                    }
                    add(row - top, col - left, value);
                }
            }
            content.size = rows.first().map_or(0, Vec::len).saturating_sub(left as usize);
            return Some(content);
        }
        let (squares, lines) = self.squares(trace, value, tick, size)?;
        if self.shape == Shape::Squares && squares.iter().any(|it| it[0] < top || it[1] < left) {
            return None;
        }
        squares
            .iter()
            .for_each(|&[row, col]| add(row.saturating_sub(top), col.saturating_sub(left), 1));
        let widest = squares.iter().map(|it| it[1].saturating_sub(left - 1).max(0) as usize).max();
        // An index that is stored to may count on past the edge.
        content.size = lines.max(widest.filter(|_| change.written.is_none()).unwrap_or(0));
        Some(content)
    }

    /// Each queen's row and column, and how many rows there is a place for.
    fn squares(
        &self,
        trace: &Trace,
        value: Value,
        tick: Tick,
        size: usize,
    ) -> Option<(Vec<[i32; 2]>, usize)> {
        let number = |value| trace.number(value).or(trace.is_nothing(value).then_some(-1));
        let key = |value| number(value).or_else(|| trace.string(value)?.parse().ok());
        let top = self.bases[0];
        let Some(version) = trace.version(value, tick) else {
            let digits = trace.string(value).filter(|_| self.shape == Shape::Columns)?.chars();
            let squares = (top..).zip(digits).map(|(row, it)| Some([row, it.to_digit(10)? as i32]));
            return Some((squares.collect::<Option<_>>()?, 0));
        };
        let items = trace.items(version);
        let squares: Option<Vec<_>> = match (self.shape, version.kind) {
            (Shape::Squares, Container::List | Container::Tuple | Container::Set) => {
                let square = |&item: &Value| {
                    let mut numbers = trace.values(trace.version(item, tick)?).map(number);
                    Some([numbers.next()??, numbers.next()??]).filter(|_| numbers.next().is_none())
                };
                items.iter().map(square).collect()
            }
            (Shape::Columns, Container::Map | Container::Record) => {
                items.chunks_exact(2).map(|it| Some([key(it[0])?, number(it[1])?])).collect()
            }
            (Shape::Columns, Container::List | Container::Tuple) => {
                let row = |at| if self.is_reversed { items.len() - 1 - at } else { at };
                (0..items.len()).map(|at| Some([at as i32, number(items[row(at)])?])).collect()
            }
            (Shape::Taken, Container::Set) => items
                .iter()
                .map(|&it| Some([top, number(it).filter(|&it| it >= self.bases[1])?]))
                .collect(),
            (Shape::Taken, Container::List) if items.len() == size + self.bases[1] as usize => {
                let flag = |&it: &Value| {
                    trace.truth(it).or(number(it).filter(|&it| it < 2).map(|it| it == 1))
                };
                let flags = items.iter().map(flag).collect::<Option<Vec<_>>>()?;
                Some((0..).zip(flags).filter(|it| it.1).map(|it| [top, it.0]).collect())
            }
            _ => None,
        };
        let has_spare = self.shape == Shape::Columns && !version.kind.has_keys();
        let spare = if has_spare { top as usize } else { 0 };
        let lines = squares.as_ref()?.len().saturating_sub(spare);
        Some((squares?, lines))
    }
}
