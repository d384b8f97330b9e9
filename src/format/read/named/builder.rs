//! A variant sudoku while it is being read.

use crate::format::read::cells::groups;
use crate::format::read::entry::{Entry, Parsed, Stated};
use crate::puzzle::{BoxShape, Cell, Constraint, RuleKind, Sudoku};

pub const DIAGONALS: &[RuleKind] = &[RuleKind::RisingDiagonal, RuleKind::FallingDiagonal];

pub struct Builder {
    pub shape: BoxShape,
    pub values: Vec<u8>,
    pub rules: Vec<Constraint>,
    /// The pieces of a jigsaw, which have walls. Other regions are among the rules.
    pub pieces: Vec<Vec<Cell>>,
    pub notes: Vec<String>,
    /// By cell, what a player has entered, or 0. It may be empty.
    pub entries: Vec<u8>,
}

impl Builder {
    pub fn new(size: usize) -> Result<Self, String> {
        let shape = BoxShape::squarest(size).ok_or_else(|| {
            format!("expected a grid from 3x3 to 25x25, found one of {size}x{size}")
        })?;
        let values = vec![0; size * size];
        let (rules, pieces, notes, entries) = Default::default();
        Ok(Self { shape, values, rules, pieces, notes, entries })
    }

    pub fn size(&self) -> usize {
        self.shape.size()
    }

    pub fn add(&mut self, kind: RuleKind, cells: &[Cell], numbers: &[u16]) -> Result<(), String> {
        let rule = Constraint::new(kind, cells.into(), numbers.into(), self.size())?;
        // A cell that a cage lists twice counts twice in its sum.
        if kind == RuleKind::Cage && rule.cells.len() < cells.len() && !numbers.is_empty() {
            return self.add(RuleKind::Sum, cells, numbers).and(self.add(kind, &rule.cells, &[]));
        }
        self.rules.push(rule);
        (self.rules.len() <= Sudoku::MOST_CONSTRAINTS)
            .then_some(())
            .ok_or_else(|| Sudoku::TOO_MANY_RULES.into())
    }

    /// Rules for the whole grid.
    pub fn add_whole(&mut self, kinds: &[RuleKind]) -> Result<(), String> {
        kinds.iter().try_for_each(|&kind| self.add(kind, &[], &[]))
    }

    /// A rule on each of the cells by itself.
    pub fn add_each(&mut self, kind: RuleKind, cells: &[Cell]) -> Result<(), String> {
        cells.iter().try_for_each(|&cell| self.add(kind, &[cell], &[]))
    }

    /// Cells whose values differ.
    pub fn add_distinct(&mut self, mut cells: Vec<Cell>) -> Result<(), String> {
        cells.sort_unstable();
        cells.dedup();
        let kind = if cells.len() == self.size() { RuleKind::Region } else { RuleKind::Cage };
        self.add(kind, &cells, &[])
    }

    pub fn has(&self, kind: RuleKind) -> bool {
        self.rules.iter().any(|rule| rule.kind == kind)
    }

    pub fn of_kind(&mut self, kind: RuleKind) -> impl Iterator<Item = &mut Constraint> {
        self.rules.iter_mut().filter(move |rule| rule.kind == kind)
    }

    /// The cell in a row and a column that count from 1.
    pub fn cell(&self, [row, col]: [usize; 2]) -> Result<Cell, String> {
        let lines = 1..=self.size();
        (lines.contains(&row) && lines.contains(&col))
            .then(|| Cell::new(row - 1, col - 1))
            .ok_or_else(|| format!("r{row}c{col} is off the grid"))
    }

    /// A clue, or several values that the cell is restricted to.
    pub fn give(&mut self, cell: Cell, values: &[u16]) -> Result<(), String> {
        let size = self.size();
        match (values, &mut self.values[cell.index(size)]) {
            (&[value], held @ 0) if (1..=size).contains(&value.into()) => *held = value as u8,
            _ => self.add(RuleKind::Candidates, &[cell], values)?,
        }
        Ok(())
    }

    /// A jigsaw in place of the boxes, from the label of each cell.
    pub fn add_jigsaw<T: PartialEq>(&mut self, labels: &[T]) -> Result<(), String> {
        self.pieces = groups(labels);
        self.add_whole(&[RuleKind::NoBoxes])
    }

    /// The regions in place of the boxes, from the label of each cell that is in one.
    pub fn add_regions<T: PartialEq>(&mut self, labels: &[Option<T>]) -> Result<(), String> {
        let size = self.size();
        if labels.len() != size * size {
            return Err(format!(
                "expected a region for each of {} cells, found {}",
                size * size,
                labels.len()
            ));
        }
        self.add_whole(&[RuleKind::NoBoxes])?;
        for cells in groups(labels).into_iter().filter(|it| labels[it[0].index(size)].is_some()) {
            match cells.len() < size {
                true => self.add_distinct(cells)?,
                false => self.pieces.push(cells),
            }
        }
        self.find_boxes();
        Ok(())
    }

    /// Disjoint groups and region-sum lines go by the grid's regions, whatever their shape.
    pub fn follow_regions(&mut self) -> Result<(), String> {
        if !self.has(RuleKind::NoBoxes) {
            return Ok(());
        }
        let pieces = self.pieces.clone();
        for rule in self.of_kind(RuleKind::RegionSum) {
            rule.cells.retain(|cell| pieces.iter().any(|piece| piece.contains(cell)));
        }
        self.rules.retain(|rule| rule.kind != RuleKind::RegionSum || rule.cells.len() > 1);
        if self.rules.extract_if(.., |rule| rule.kind == RuleKind::Disjoint).count() == 0 {
            return Ok(());
        }
        if pieces.len() < self.size() {
            return Err("disjoint groups need every cell to be in a whole region".into());
        }
        (0..self.size())
            .try_for_each(|at| self.add_distinct(pieces.iter().map(|it| it[at]).collect()))
    }

    /// The cells in one direction from a place outside the grid, whose lines count from 1.
    pub fn ray(&self, [row, col]: [usize; 2], (down, right): (isize, isize)) -> Vec<Cell> {
        let place =
            |far| [row.saturating_add_signed(down * far), col.saturating_add_signed(right * far)];
        (1..=self.size() as isize).map_while(|far| self.cell(place(far)).ok()).collect()
    }

    /// Into the grid along a row or a column.
    pub fn inwards(&self, [row, col]: [usize; 2]) -> (isize, isize) {
        let way = |line: usize| isize::from(line == 0) - isize::from(line == self.size() + 1);
        (way(row), way(col))
    }

    /// Along the diagonal that rises or falls, whichever way meets the grid.
    pub fn diagonal(&self, from: [usize; 2], rises: bool) -> Vec<Cell> {
        let right = if rises { -1 } else { 1 };
        [self.ray(from, (1, right)), self.ray(from, (-1, -right))].concat()
    }

    /// Keeps `values` as a player's entries, unless they fill the grid: a setter's document may hold
    /// its solution in the same place.
    pub fn keep_entries(&mut self, values: Vec<u8>) {
        if values.iter().zip(&self.values).any(|pair| pair == (&0, &0)) {
            self.entries = values;
        }
    }

    pub fn warn_of_drawings(&mut self, what: &str) {
        self.notes.push(format!("warning: it has drawings that no rule explains ({what}), so it may have rules that were not read"));
    }

    /// Replaces the pieces by boxes, if they are the boxes of some shape.
    fn find_boxes(&mut self) {
        let (size, Some(first)) = (self.size(), self.pieces.first()) else { return };
        let rows = first.iter().filter(|cell| cell.col() == first[0].col()).count();
        let Ok(shape) = BoxShape::new(rows, size / rows) else { return };
        let is_box =
            |all: &Vec<Cell>| all.iter().all(|&it| shape.box_of(it) == shape.box_of(all[0]));
        if shape.size() == size && self.pieces.len() == size && self.pieces.iter().all(is_box) {
            self.rules.retain(|rule| rule.kind != RuleKind::NoBoxes);
            (self.shape, self.pieces) = (shape, Vec::new());
        }
    }

    pub fn finish(mut self) -> Parsed {
        // Disjoint groups and windows are laid out by the usual boxes, so those must stay.
        if self.has(RuleKind::NoBoxes)
            && !self.has(RuleKind::Disjoint)
            && !self.has(RuleKind::Windoku)
        {
            self.find_boxes();
        }
        let (size, has_boxes) =
            (self.size(), !self.has(RuleKind::NoBoxes) && self.shape.rows() > 1);
        let pieces = std::mem::take(&mut self.pieces);
        // A region apart from the pieces would get walls too, and then cut a region-sum line.
        if !has_boxes && self.has(RuleKind::RegionSum) {
            let is_apart = |cells: &[Cell]| !pieces.iter().flatten().any(|it| cells.contains(it));
            for rule in self.of_kind(RuleKind::Region).filter(|rule| is_apart(&rule.cells)) {
                rule.kind = RuleKind::Cage;
            }
        }
        let region = |cells| Constraint::new(RuleKind::Region, cells, Vec::new(), size);
        let mut rules = pieces.into_iter().map(region).collect::<Result<Vec<_>, _>>()?;
        rules.extend(self.rules);
        let grid = Sudoku::from_values(self.shape, self.values).map_err(|it| it.to_string())?;
        let stated = Stated { shape: has_boxes.then_some(self.shape), ..Stated::default() };
        Ok(Entry::new(grid.with_constraints(rules)?)
            .stating(stated)
            .noting(self.notes)
            .played_to(self.entries))
    }
}

/// For each cell a label that it shares with all that it reaches without crossing a wall. The walls
/// to the right of cells go row by row, and those below them do too, or else column by column.
pub fn between_walls(size: usize, right: &[bool], below: &[bool], by_columns: bool) -> Vec<usize> {
    let mut labels: Vec<_> = (0..size * size).collect();
    for [a, b] in Cell::sides(size) {
        let is_wall = match a.row() == b.row() {
            true => right[a.row() * (size - 1) + a.col()],
            false if by_columns => below[a.col() * (size - 1) + a.row()],
            false => below[a.index(size)],
        };
        let (kept, merged) = (labels[a.index(size)], labels[b.index(size)]);
        labels.iter_mut().filter(|it| !is_wall && **it == merged).for_each(|it| *it = kept);
    }
    labels
}
