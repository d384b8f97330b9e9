//! Choosing cells, and writing in them.

use super::PlayScreen;
use super::state::Stroke;
use crate::puzzle::{Cell, Kind, Placement, Progress, Puzzle};
use crate::store::Board;
use crate::tui::caret::value_typed;
use crate::tui::screens::prelude::*;

impl PlayScreen {
    /// Changes the progress in a way that can be undone.
    pub(super) fn make_move(
        &mut self,
        shared: &mut Shared,
        change: impl FnOnce(&Puzzle, &mut Progress),
    ) {
        let Board { puzzle, work, .. } = &mut shared.document.board;
        let before = work.progress.clone();
        change(puzzle, &mut work.progress);
        if work.progress != before {
            work.moves.record(&before, &work.progress);
            self.dismiss_advice();
        }
    }

    pub(super) fn retrace(&mut self, shared: &mut Shared, way: Way) {
        self.dismiss_advice();
        let work = &mut shared.document.board.work;
        let is_untouched = self.is_newly_opened && work.moves.undone.is_empty();
        let changed = if way == Way::Back {
            work.moves.undo(&mut work.progress)
        } else {
            work.moves.redo(&mut work.progress)
        };
        match (changed, way) {
            (Some(cell), _) => shared.document.caret = cell.into(),
            (None, Way::Back) if is_untouched => shared.undo_or_redo(way),
            (None, _) if shared.document.comes_to_recast(way) => shared.undo_or_redo(way),
            (None, Way::Back) => shared.say("Nothing to undo."),
            (None, Way::Forward) => shared.say("Nothing to redo."),
        }
    }

    /// Follows a command that moves the cursor or chooses cells, and ignores any other.
    pub(super) fn steer(&mut self, document: &mut Document, command: Command) {
        let (from, size) = (document.caret.cell, document.puzzle().size());
        let (movement, is_extending) = match command {
            Command::SelectRow(way) => (Command::Row(way), true),
            Command::SelectColumn(way) => (Command::Column(way), true),
            Command::Drag(cell, _) => (Command::Cell(cell), cell != from),
            _ => (command, false),
        };
        document.caret.steer(movement, size);
        let to = document.caret.cell;
        match command {
            _ if is_extending => self.selected.extend([from, to]),
            Command::Select => {
                if !self.selected.remove(&to) {
                    self.selected.insert(to);
                }
                self.is_selection_kept = true;
            }
            Command::Cell(_) => self.unselect(),
            _ if to != from && !self.is_selection_kept => self.unselect(),
            _ => {}
        }
        self.is_selection_kept &= !self.selected.is_empty();
        if to != from || command == Command::Cell(to) {
            self.lit = document.position().given(to).or(self.lit);
        }
    }

    pub(super) fn unselect(&mut self) {
        (self.selected, self.is_selection_kept) = Default::default();
    }

    fn targets(&self, document: &Document) -> Vec<Cell> {
        if self.selected.is_empty() {
            vec![document.caret.cell]
        } else {
            self.selected.iter().copied().collect()
        }
    }

    pub(super) fn write(&mut self, shared: &mut Shared, command: Command) -> Result<(), String> {
        let (puzzle, progress, mut cells) =
            (shared.document.puzzle(), shared.document.progress(), self.targets(&shared.document));
        let refusal =
            format!("{} is part of the puzzle. Esc goes to Edit, to change it.", cells[0]);
        let (value, is_mark) = match (command, puzzle) {
            (Command::Type(symbol), Puzzle::Sudoku(sudoku)) => {
                (value_typed(sudoku, symbol)?, self.is_pencil)
            }
            (Command::Queen, _) if cells.iter().any(|&cell| progress.entry(cell).is_none()) => {
                (Some(1), false)
            }
            (Command::Block, _) => (Some(1), true),
            _ => (None, false),
        };
        self.lit = value.or(self.lit);
        // Among several cells, a mark is not meant for those that are filled.
        let spares_entries = is_mark && cells.len() > 1;
        cells.retain(|&cell| {
            puzzle.is_open(cell) && !(spares_entries && progress.entry(cell).is_some())
        });
        if cells.is_empty() && !spares_entries {
            return Err(refusal);
        }
        self.make_move(shared, |puzzle, progress| {
            let is_on = value.is_some_and(|value| {
                cells.iter().any(|&cell| !progress.marks_in(cell).contains(value))
            });
            for &cell in &cells {
                match value.map(|value| Placement::new(cell, value)) {
                    Some(mark) if is_mark => {
                        progress.take_back(cell);
                        progress.mark(puzzle, mark, is_on);
                    }
                    Some(entry) => progress.enter(puzzle, entry),
                    None => progress.clear(cell),
                }
            }
        });
        Ok(())
    }

    /// Gives the cells the colour after that of the first, and after the last none.
    pub(super) fn colour(&mut self, shared: &mut Shared) {
        let cells = self.targets(&shared.document);
        self.make_move(shared, |_, progress| {
            let next = progress.colours.get(&cells[0]).map_or(1, |colour| colour + 1);
            progress.colours.retain(|cell, _| !cells.contains(cell));
            progress.colours.extend(
                cells.iter().map(|&cell| (cell, next)).filter(|_| next <= Progress::COLOURS),
            );
        });
    }

    /// On a queens board a drag crosses squares out, or from a cross rubs them out, as one move.
    /// Says whether `command` was such a drag.
    pub(super) fn drag_crosses(&mut self, shared: &mut Shared, command: Command) -> bool {
        let Board { puzzle, work, .. } = &mut shared.document.board;
        let mut stroke = match (command, self.stroke.take()) {
            _ if puzzle.kind() != Kind::Queens => return false,
            (Command::Cell(cell) | Command::RightClick(cell), _) => {
                let is_crossing = work.progress.marks_in(cell).is_empty();
                self.stroke =
                    Some(Stroke { cells: vec![cell], is_crossing, moves: work.moves.made.len() });
                return false;
            }
            (Command::Drag(..), Some(stroke)) => stroke,
            _ => return matches!(command, Command::Drag(..)),
        };
        if let Command::Drag(cell, _) = command
            && !stroke.cells.contains(&cell)
        {
            stroke.cells.push(cell);
            if work.moves.made.len() > stroke.moves {
                work.moves.undo(&mut work.progress);
            }
            shared.document.caret = cell.into();
            self.make_move(shared, |puzzle, progress| {
                for &cell in &stroke.cells {
                    if puzzle.is_open(cell) && progress.entry(cell).is_none() {
                        progress.mark(puzzle, Placement::queen(cell), stroke.is_crossing);
                    }
                }
            });
        }
        self.stroke = Some(stroke);
        true
    }
}
