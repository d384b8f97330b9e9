//! A variant sudoku while it is being read.

use crate::format::read::entry::{Entry, Parsed, Stated};
use crate::puzzle::{BoxShape, Cell, Constraint, RuleKind, Sudoku};

pub struct Draft {
    pub shape: BoxShape,
    pub values: Vec<u8>,
    pub constraints: Vec<Constraint>,
    /// The pieces of a jigsaw, which have walls. Other regions are among the rules.
    pub pieces: Vec<Vec<Cell>>,
    pub notes: Vec<String>,
}

impl Draft {
    pub fn new(size: usize) -> Result<Self, String> {
        let shape = BoxShape::squarest(size).ok_or_else(|| {
            format!("expected a grid from 3x3 to 25x25, found one of {size}x{size}")
        })?;
        let values = vec![0; size * size];
        Ok(Self { shape, values, constraints: Vec::new(), pieces: Vec::new(), notes: Vec::new() })
    }

    pub fn size(&self) -> usize {
        self.shape.size()
    }

    pub fn add(
        &mut self,
        kind: RuleKind,
        cells: Vec<Cell>,
        numbers: Vec<u16>,
    ) -> Result<(), String> {
        let rule = Constraint::new(kind, cells.clone(), numbers.clone(), self.size())?;
        // A cell that a cage lists twice counts twice in its sum.
        if kind == RuleKind::Cage && rule.cells.len() < cells.len() && !numbers.is_empty() {
            return self.add(RuleKind::Sum, cells, numbers).and(self.add(
                kind,
                rule.cells,
                Vec::new(),
            ));
        }
        self.constraints.push(rule);
        if self.constraints.len() > Sudoku::MOST_CONSTRAINTS {
            Err(Sudoku::TOO_MANY_RULES.into())
        } else {
            Ok(())
        }
    }

    pub fn add_whole(&mut self, kind: RuleKind) -> Result<(), String> {
        self.add(kind, Vec::new(), Vec::new())
    }

    pub fn add_diagonals(&mut self) -> Result<(), String> {
        self.add_whole(RuleKind::RisingDiagonal).and(self.add_whole(RuleKind::FallingDiagonal))
    }

    /// Cells whose values differ.
    pub fn add_distinct(&mut self, mut cells: Vec<Cell>) -> Result<(), String> {
        cells.sort_unstable();
        cells.dedup();
        self.add(
            if cells.len() == self.size() { RuleKind::Region } else { RuleKind::Cage },
            cells,
            Vec::new(),
        )
    }

    pub fn has(&self, kind: RuleKind) -> bool {
        self.constraints.iter().any(|rule| rule.kind == kind)
    }

    /// The cell in a row and a column that count from 1.
    pub fn cell(&self, [row, col]: [usize; 2]) -> Result<Cell, String> {
        let lines = 1..=self.size();
        (lines.contains(&row) && lines.contains(&col))
            .then(|| Cell::new(row - 1, col - 1))
            .ok_or_else(|| format!("r{row}c{col} is off the grid"))
    }

    /// A clue, or several values that the cell is restricted to.
    pub fn give(&mut self, cell: Cell, values: Vec<u16>) -> Result<(), String> {
        let size = self.size();
        match (&values[..], &mut self.values[cell.index(size)]) {
            (&[value], held @ 0) if (1..=size).contains(&value.into()) => *held = value as u8,
            _ => self.add(RuleKind::Candidates, vec![cell], values)?,
        }
        Ok(())
    }

    /// A jigsaw in place of the boxes, from the label of each cell.
    pub fn add_jigsaw<T: PartialEq>(&mut self, labels: &[T]) -> Result<(), String> {
        self.pieces = groups(labels, self.size());
        self.add_whole(RuleKind::NoBoxes)
    }

    /// Takes the pieces as boxes, if they are those of some shape.
    pub fn find_boxes(&mut self) {
        let (size, Some(first)) = (self.size(), self.pieces.first()) else { return };
        let rows = first.iter().filter(|cell| cell.col() == first[0].col()).count();
        let is_shape = |shape: &BoxShape| {
            let is_box = |cells: &Vec<Cell>| {
                cells.iter().all(|&it| shape.box_of(it) == shape.box_of(cells[0]))
            };
            shape.size() == size && self.pieces.len() == size && self.pieces.iter().all(is_box)
        };
        if let Some(shape) = BoxShape::new(rows, size / rows).ok().filter(is_shape) {
            self.constraints.retain(|rule| rule.kind != RuleKind::NoBoxes);
            (self.shape, self.pieces) = (shape, Vec::new());
        }
    }

    pub fn finish(mut self) -> Parsed {
        // These go by the usual boxes, even where those do not count.
        if self.has(RuleKind::NoBoxes)
            && !self.has(RuleKind::Disjoint)
            && !self.has(RuleKind::Windoku)
        {
            self.find_boxes();
        }
        let has_boxes = !self.has(RuleKind::NoBoxes) && self.shape.rows() > 1;
        // The first regions that do not overlap have walls, and a region-sum line goes by those.
        if !has_boxes && self.has(RuleKind::RegionSum) {
            let is_apart = |rule: &&mut Constraint| {
                rule.kind == RuleKind::Region
                    && !self.pieces.iter().flatten().any(|it| rule.cells.contains(it))
            };
            self.constraints
                .iter_mut()
                .filter(is_apart)
                .for_each(|rule| rule.kind = RuleKind::Cage);
        }
        let size = self.size();
        let pieces = self
            .pieces
            .into_iter()
            .map(|it| Constraint::new(RuleKind::Region, it, Vec::new(), size));
        let rules = pieces.chain(self.constraints.into_iter().map(Ok)).collect::<Result<_, _>>()?;
        let grid =
            Sudoku::from_values(self.shape, self.values).map_err(|error| error.to_string())?;
        let stated = Stated { shape: has_boxes.then_some(self.shape), ..Stated::default() };
        Ok(Entry::new(grid.with_constraints(rules)?).stating(stated).noting(self.notes))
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
