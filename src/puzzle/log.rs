//! What someone's own program did to a board, step by step.

use std::collections::HashMap;

use super::{Cell, Kind, Placement, Puzzle};

/// The text of a longer line is not kept.
const LONGEST_TEXT: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Place,
    Remove,
    /// The placement gives way to another in its cell or row, though it was never removed.
    Overwrite,
    /// It is tried, and does not go on the board.
    Reject,
    Solution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogStep {
    pub deed: Deed,
    /// It means nothing for a solution.
    pub placement: Placement,
    /// The line of the log that it comes from, from 1. In a traced run it is the tick.
    pub line: u32,
}

/// In a log's steps, a cell of a sudoku, or a row of queens, holds at most one placement, and only
/// what is on the board is removed.
#[derive(Debug)]
pub struct Log {
    puzzle: Puzzle,
    steps: Vec<LogStep>,
    /// The different lines of text, each with a number, and the number of each step's line.
    texts: HashMap<Box<str>, u16>,
    text_numbers: Vec<u16>,
    /// The line of source that each step comes from, or 0. Those at the end may be missing.
    source_lines: Vec<u32>,
    /// Whether it comes from a traced run, and not from a text.
    pub is_traced: bool,
    /// What its text counts rows and columns from.
    pub base: u8,
    /// By slot, what is on the board after the last step.
    held: Vec<Option<Placement>>,
    depth: usize,
    /// The most placements that are ever on the board at once.
    pub deepest: usize,
    pub last_line: u32,
    /// Whether it stops in the middle of a line.
    pub is_torn: bool,
}

impl Log {
    pub fn new(puzzle: &Puzzle, base: u8) -> Self {
        let held = vec![None; puzzle.full_count()];
        Self {
            puzzle: puzzle.clone(),
            steps: Vec::new(),
            texts: HashMap::new(),
            text_numbers: Vec::new(),
            source_lines: Vec::new(),
            is_traced: false,
            base,
            held,
            depth: 0,
            deepest: 0,
            last_line: 0,
            is_torn: false,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn steps(&self) -> &[LogStep] {
        &self.steps
    }

    /// The steps that are no rejections.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = &LogStep> + Clone {
        self.steps.iter().filter(|step| step.deed != Deed::Reject)
    }

    /// Whether its queens go a column at a time.
    pub fn is_by_columns(&self) -> bool {
        let (mut depth, mut lead) = (0, 0);
        for step in self.moves().take(1000) {
            let cell = step.placement.cell;
            match step.deed {
                Deed::Place => {
                    lead += i32::from(cell.col() == depth) - i32::from(cell.row() == depth);
                    depth += 1;
                }
                Deed::Remove | Deed::Overwrite => depth -= 1,
                Deed::Solution | Deed::Reject => {}
            }
        }
        lead > 0 && self.puzzle.kind() == Kind::Queens
    }

    /// Each removal that a placement follows at once, as `[removed, placed]`.
    pub fn siblings(&self) -> impl Iterator<Item = [Placement; 2]> {
        let pairs = self.moves().zip(self.moves().skip(1));
        let pairs = pairs.filter(|(a, b)| (a.deed, b.deed) == (Deed::Remove, Deed::Place));
        pairs.map(|(a, b)| [a.placement, b.placement])
    }

    pub fn source_line(&self, index: usize) -> Option<u32> {
        self.source_lines.get(index).copied().filter(|&line| line > 0)
    }

    /// The steps from the one at `index` on come from this line of source.
    pub fn keep_source_line(&mut self, index: usize, line: u32) {
        self.source_lines.resize(index, 0);
        self.source_lines.resize(self.steps.len(), line);
    }

    /// `row 0, column 1`, as the program counts.
    pub fn name(&self, cell: Cell) -> String {
        let base = usize::from(self.base);
        format!("row {}, column {}", cell.row() + base, cell.col() + base)
    }

    /// The line that the step at `index` comes from. `None` if it was too long to keep, or the
    /// log has over 65,535 different lines.
    pub fn text(&self, index: usize) -> Option<&str> {
        let number = self.text_numbers.get(index)?;
        self.texts.iter().find(|it| it.1 == number).map(|it| &**it.0)
    }

    /// The steps since the last call come from this line.
    pub fn keep_text(&mut self, text: &str) {
        if self.text_numbers.len() < self.steps.len() {
            let known = self.texts.get(text).copied();
            let next = u16::try_from(self.texts.len()).unwrap_or(u16::MAX);
            let is_kept = next < u16::MAX && text.len() <= LONGEST_TEXT;
            if known.is_none() && is_kept {
                self.texts.insert(text.into(), next);
            }
            let number = known.or(is_kept.then_some(next)).unwrap_or(u16::MAX);
            self.text_numbers.resize(self.steps.len(), number);
        }
    }

    /// Whether the board is full after the last step.
    pub fn is_full(&self) -> bool {
        self.depth + self.puzzle.givens().count() >= self.puzzle.full_count()
    }

    /// A number for the cell of a sudoku, or the row of queens, that holds a placement in `cell`.
    #[inline]
    pub fn slot(&self, cell: Cell) -> usize {
        if self.puzzle.kind() == Kind::Sudoku { cell.index(self.puzzle.size()) } else { cell.row() }
    }

    /// Records a placement. Placing a clue again records no step.
    pub fn place(&mut self, placement: Placement, line: u32) {
        if self.puzzle.given(placement.cell) != Some(placement.value) {
            let slot = self.slot(placement.cell);
            match self.held[slot].replace(placement) {
                Some(placement) => {
                    self.steps.push(LogStep { deed: Deed::Overwrite, placement, line })
                }
                None => self.depth += 1,
            }
            self.deepest = self.deepest.max(self.depth);
            self.steps.push(LogStep { deed: Deed::Place, placement, line });
        }
    }

    /// Records the removal of what is in `cell`. Clearing an empty cell records no step.
    pub fn remove(&mut self, cell: Cell, line: u32) {
        let slot = self.slot(cell);
        if let Some(placement) = self.held[slot].take_if(|held| held.cell == cell) {
            self.depth -= 1;
            self.steps.push(LogStep { deed: Deed::Remove, placement, line });
        }
    }

    pub fn reject(&mut self, placement: Placement, line: u32) {
        self.steps.push(LogStep { deed: Deed::Reject, placement, line });
    }

    pub fn report_solution(&mut self, line: u32) {
        self.steps.push(LogStep {
            deed: Deed::Solution,
            placement: Placement::queen(Cell::default()),
            line,
        });
    }
}
