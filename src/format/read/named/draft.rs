//! A variant sudoku while it is being read.

use crate::format::read::entry::{Entry, Parsed};
use crate::puzzle::{BoxShape, Cell, Sort, Sudoku, Variant};

pub struct Draft {
    pub shape: BoxShape,
    pub values: Vec<u8>,
    pub variants: Vec<Variant>,
    pub note: Option<String>,
}

impl Draft {
    pub fn new(size: usize) -> Result<Self, String> {
        let shape = BoxShape::squarest(size)
            .ok_or(format!("expected a grid from 3x3 to 25x25, found one of {size}x{size}"))?;
        Ok(Self { shape, values: vec![0; size * size], variants: Vec::new(), note: None })
    }

    pub fn size(&self) -> usize {
        self.shape.size()
    }

    pub fn add(&mut self, sort: Sort, cells: Vec<Cell>, numbers: Vec<u16>) -> Result<(), String> {
        Variant::new(sort, cells, numbers, self.size()).map(|variant| self.variants.push(variant))
    }

    /// The cell in a row and a column that count from 1.
    pub fn cell(&self, [row, col]: [usize; 2]) -> Result<Cell, String> {
        let lines = 1..=self.size();
        (lines.contains(&row) && lines.contains(&col))
            .then(|| Cell::new(row - 1, col - 1))
            .ok_or(format!("r{row}c{col} is off the grid"))
    }

    /// A clue, or several values that the cell is restricted to.
    pub fn give(&mut self, cell: Cell, values: Vec<u16>) -> Result<(), String> {
        let size = self.size();
        match (&values[..], &mut self.values[cell.index(size)]) {
            (&[value], held @ 0) if (1..=size).contains(&value.into()) => *held = value as u8,
            _ => self.add(Sort::Candidates, vec![cell], values)?,
        }
        Ok(())
    }

    /// A region for each label, from the label of each cell.
    pub fn add_regions<T: PartialEq>(&mut self, labels: &[T]) -> Result<(), String> {
        groups(labels, self.size())
            .into_iter()
            .try_for_each(|cells| self.add(Sort::Region, cells, Vec::new()))
    }

    pub fn finish(self) -> Parsed {
        let grid =
            Sudoku::from_values(self.shape, self.values).map_err(|error| error.to_string())?;
        Ok(Entry::new(grid.with_variants(self.variants)?).noting(self.note))
    }
}

/// The cells that share each label, in the order in which the labels appear.
pub fn groups<T: PartialEq>(labels: &[T], size: usize) -> Vec<Vec<Cell>> {
    let firsts = (0..labels.len()).filter(|&at| !labels[..at].contains(&labels[at]));
    firsts
        .map(|first| {
            Cell::all(size).zip(labels).filter(|it| *it.1 == labels[first]).map(|it| it.0).collect()
        })
        .collect()
}

/// For each cell a label that it shares with all that it reaches without crossing a wall. The walls
/// to the right of cells go row by row, and those below them do too, or else column by column.
pub fn between_walls(
    size: usize,
    right: &[bool],
    below: &[bool],
    is_by_columns: bool,
) -> Vec<usize> {
    let mut labels: Vec<_> = (0..size * size).collect();
    for (line, at) in (0..size).flat_map(|line| (0..size - 1).map(move |at| (line, at))) {
        let down = if is_by_columns { line * (size - 1) + at } else { at * size + line };
        for (is_wall, from, step) in [
            (right[line * (size - 1) + at], line * size + at, 1),
            (below[down], at * size + line, size),
        ] {
            let (kept, merged) = (labels[from], labels[from + step]);
            labels
                .iter_mut()
                .filter(|label| !is_wall && **label == merged)
                .for_each(|label| *label = kept);
        }
    }
    labels
}
