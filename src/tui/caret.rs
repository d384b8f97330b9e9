//! Typing onto a board, for a puzzle and for an answer alike.

use crate::puzzle::{Cell, Mark, Puzzle, Queens, Region, Sudoku};
use crate::tui::keymap::{Command, Way};

/// Where the next key lands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Caret {
    pub cell: Cell,
    /// Typing has filled the last cell, so that is the one for Backspace to clear.
    is_past_end: bool,
}

impl From<Cell> for Caret {
    fn from(cell: Cell) -> Self {
        Self { cell, is_past_end: false }
    }
}

impl Caret {
    /// Follows a command that moves it, and ignores any other.
    pub fn steer(&mut self, command: Command, size: usize) {
        let (row, col) = (self.cell.row(), self.cell.col());
        *self = Self::from(match command {
            Command::Cell(cell) | Command::RightClick(cell) => cell,
            Command::Row(way) | Command::Wheel(way) => Cell::new(way.clamp(row, size), col),
            Command::Column(way) => Cell::new(row, way.clamp(col, size)),
            Command::Extreme(Way::Back) => Cell::default(),
            Command::Extreme(Way::Forward) => Cell::new(size - 1, size - 1),
            _ => return,
        });
    }

    /// Goes to a clicked cell. On a queens board a second click then means a queen, and a right
    /// click a block or a cross. Any other command is given back as it is.
    pub fn click(&mut self, command: Command, board: &Puzzle) -> Command {
        let (cell, meaning) = match (command, board) {
            (Command::RightClick(cell), Puzzle::Queens(_)) => (cell, Command::Block),
            (Command::Cell(cell), Puzzle::Queens(_)) if cell == self.cell => (cell, Command::Queen),
            _ => return command,
        };
        *self = cell.into();
        meaning
    }

    /// Carries out a typing or moving command on `board`, or says why it cannot.
    pub fn type_on(&mut self, board: &mut Puzzle, command: Command) -> Result<(), String> {
        let (cell, size) = (self.cell, board.size());
        match (command, &mut *board) {
            (Command::Type(symbol), Puzzle::Sudoku(sudoku)) => {
                sudoku.set(cell, value_typed(sudoku, symbol)?);
            }
            (Command::Type(label), Puzzle::Queens(queens)) => {
                queens.set_region(cell, Region::new(label))
            }
            (Command::Queen, Puzzle::Queens(queens)) => toggle(queens, cell, Mark::Queen),
            (Command::Block, Puzzle::Queens(queens)) => toggle(queens, cell, Mark::Blocked),
            (Command::Blank | Command::Clear, _) => clear(board, cell),
            (Command::Backspace, _) => {
                let back = usize::from(!self.is_past_end);
                *self = Cell::at(cell.index(size).saturating_sub(back), size).into();
                clear(board, self.cell);
            }
            _ => self.steer(command, size),
        }
        if matches!(command, Command::Type(_) | Command::Blank) {
            let next = Way::Forward.clamp(cell.index(size), size * size);
            *self = Self { cell: Cell::at(next, size), is_past_end: next == cell.index(size) };
        }
        Ok(())
    }
}

/// The value that a key stands for, or `None` for a blank.
pub fn value_typed(sudoku: &Sudoku, symbol: char) -> Result<Option<u8>, String> {
    let (alphabet, size) = (sudoku.alphabet(), sudoku.size());
    match alphabet.value(symbol, size) {
        None if symbol != '0' => {
            let (first, last) = (alphabet.symbol(1), alphabet.symbol(size as u8));
            Err(format!("{symbol} is not a value here: this grid takes {first} to {last}."))
        }
        value => Ok(value),
    }
}

fn toggle(queens: &mut Queens, cell: Cell, mark: Mark) {
    queens.set_mark(cell, if queens.mark(cell) == mark { Mark::Empty } else { mark });
}

/// Removes the value or the mark. A square that has no mark loses its region.
fn clear(board: &mut Puzzle, cell: Cell) {
    match board {
        Puzzle::Queens(queens) if queens.mark(cell) == Mark::Empty => queens.set_region(cell, None),
        _ => board.set_given(cell, None),
    }
}
