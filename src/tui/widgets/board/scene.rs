//! What a screen wants shown on the board, whatever size it is then drawn at.

use ratatui::style::Color::{self, Indexed};
use ratatui::style::{Modifier, Style};

use crate::puzzle::{Cell, Kind, Placement, Puzzle, ValueSet};
use crate::tui::theme::{self, chip};

/// The part that a value or queen plays. Each has a sign as well as a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Given,
    Placed,
    /// Placed by this very step.
    Fresh,
    Rejected,
    /// The cause of a rejection.
    Culprit,
    /// Taken back so many steps ago.
    Fading(usize),
    Solved,
    /// It breaks a rule, or cannot be right.
    Wrong,
    /// One of several that cannot all be right.
    Suspect,
    /// It was something else a moment ago.
    Changed,
    /// It is something else in another solution.
    Varies,
    Added,
    Removed,
}

impl Role {
    pub const FADE_STEPS: usize = 3;

    /// The characters before and after the value.
    pub fn signs(self) -> [char; 2] {
        match self {
            Self::Given | Self::Placed | Self::Solved => [' ', ' '],
            Self::Fresh => ['▸', ' '],
            Self::Rejected => ['×', ' '],
            Self::Culprit => ['[', ']'],
            Self::Fading(_) => ['(', ')'],
            Self::Wrong | Self::Suspect => ['!', ' '],
            Self::Changed => ['*', ' '],
            Self::Varies => ['~', ' '],
            Self::Added => ['+', ' '],
            Self::Removed => ['-', ' '],
        }
    }

    /// Its style on the terminal's own background.
    pub fn style(self) -> Style {
        match self {
            Self::Given => theme::STRONG,
            Self::Placed => theme::PLACED,
            Self::Fresh => chip(theme::BLUE),
            Self::Rejected | Self::Wrong => chip(theme::RED),
            Self::Culprit | Self::Changed => chip(theme::AMBER),
            Self::Fading(0) => chip(theme::SLATE),
            Self::Fading(1) => theme::MUTED,
            Self::Fading(_) => theme::FAINT,
            Self::Solved => theme::GOOD,
            Self::Suspect => theme::bold(theme::BAD),
            Self::Varies => theme::NOTABLE,
            Self::Added => chip(theme::GREEN),
            Self::Removed => chip(theme::RED).add_modifier(Modifier::CROSSED_OUT),
        }
    }

    /// Its ink on a pale square of a queens board.
    pub fn on_tile(self) -> Color {
        match self {
            Self::Placed => Indexed(19),
            Self::Solved => Indexed(22),
            Self::Varies => Indexed(94),
            Self::Suspect => Indexed(124),
            Self::Fading(1) => Indexed(240),
            Self::Fading(_) => Indexed(243),
            _ => theme::BLACK,
        }
    }
}

/// One cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct CellView {
    pub piece: Option<(u8, Role)>,
    /// Pencil marks or candidates; on a queens board, a cross.
    pub marks: ValueSet,
    /// Candidates to point out.
    pub lit: ValueSet,
    /// Candidates to show being ruled out.
    pub struck: ValueSet,
    /// The value under the cursor, if this cell holds it too, as a value or a mark.
    pub echoes: Option<u8>,
    pub wash: Option<Color>,
    /// A wash that only repeats what a panel shows, and so is left out without colours.
    pub heat: Option<Color>,
    pub is_attacked: bool,
    pub is_watched: bool,
}

pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    views: Vec<CellView>,
    pub cursor: Option<Cell>,
    /// The cell that a board too large for the window keeps in view.
    pub focus: Cell,
    /// A line from a rejected cell to its cause.
    pub link: Option<(Cell, Cell)>,
    /// Whether marks are the player's own, and so are shown even where there is no room for digits.
    pub marks_matter: bool,
    /// Whether every square shows its region's letter, not just one of each piece.
    pub letters_everywhere: bool,
}

impl<'a> Scene<'a> {
    /// The puzzle as given.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let view = |cell| CellView {
            piece: puzzle.given(cell).map(|v| (v, Role::Given)),
            ..CellView::default()
        };
        Self {
            puzzle,
            views: puzzle.cells().map(view).collect(),
            cursor: None,
            focus: Cell::default(),
            link: None,
            marks_matter: false,
            letters_everywhere: false,
        }
    }

    pub fn with_cursor(self, cursor: Cell) -> Self {
        Self { cursor: Some(cursor), focus: cursor, ..self }
    }

    pub fn view(&self, cell: Cell) -> CellView {
        self.views[cell.index(self.puzzle.size())]
    }

    pub fn at(&mut self, cell: Cell) -> &mut CellView {
        &mut self.views[cell.index(self.puzzle.size())]
    }

    pub fn show(&mut self, placement: Placement, role: Role) {
        self.at(placement.cell).piece = Some((placement.value, role));
    }

    /// Shows those of `placements` that the puzzle does not give.
    pub fn add(&mut self, placements: impl IntoIterator<Item = Placement>, role: Role) {
        for placement in placements {
            if self.puzzle.given(placement.cell) != Some(placement.value) {
                self.show(placement, role);
            }
        }
    }

    /// Gives whatever stands in `cells` another role.
    pub fn recast(&mut self, cells: impl IntoIterator<Item = Cell>, role: Role) {
        for cell in cells {
            self.at(cell).piece.iter_mut().for_each(|piece| piece.1 = role);
        }
    }

    pub fn mark_clashes(&mut self, position: &Puzzle) {
        self.recast(position.clashes().into_iter().flat_map(|clash| clash.cells), Role::Wrong);
    }

    /// Shades the squares that the queens of `position` attack. A sudoku has none.
    pub fn shade_attacks(&mut self, position: &Puzzle) {
        if position.kind() == Kind::Queens {
            for (cell, candidates) in position.cells().zip(position.candidates()) {
                self.at(cell).is_attacked = candidates.is_empty() && position.given(cell).is_none();
            }
        }
    }
}
