//! Painting regions, where every letter is a region and the mouse drags them out.

use crate::puzzle::{Puzzle, Region};
use crate::tui::caret::Caret;
use crate::tui::keymap::Command;

#[derive(Default)]
pub struct RegionPainter {
    /// The region that a drag paints.
    brush: Option<Region>,
    /// Whether that was typed, and no drag has used it yet.
    is_typed: bool,
}

impl RegionPainter {
    /// Paints for a click or a drag. Returns the command that typing still has to carry out.
    pub fn follow(&mut self, command: Command, caret: &mut Caret, puzzle: &mut Puzzle) -> Command {
        let Puzzle::Queens(board) = puzzle else { return command };
        let used = board.regions();
        let (cell, region) = match command {
            // Small letters are regions of their own only on a board that came with them.
            Command::Type(label) => {
                let is_own = used.iter().any(|region| region.label().is_ascii_lowercase());
                let label = if is_own { label } else { label.to_ascii_uppercase() };
                (self.brush, self.is_typed) = (Region::new(label), true);
                return Command::Type(label);
            }
            Command::Cell(cell) => {
                let typed = self.brush.filter(|_| std::mem::take(&mut self.is_typed));
                let unused = || (0..).map_while(Region::nth).find(|it| !used.contains(it));
                self.brush = board.region(cell).or(typed).or_else(unused);
                (cell, self.brush)
            }
            Command::Drag(cell, _) => (cell, self.brush.or(board.region(cell))),
            Command::RightClick(cell) => (cell, None),
            _ => return command,
        };
        board.set_region(cell, region);
        *caret = cell.into();
        Command::Nothing
    }
}
