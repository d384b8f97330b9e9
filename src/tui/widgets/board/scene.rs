//! What a screen wants shown on the board, whatever size it is then drawn at.

use ratatui::style::{Color, Style};

use crate::puzzle::{Cell, Kind, Placement, Puzzle, Region, ValueSet};
use crate::tui::theme::{self, Tone};

/// The part that a value or queen plays. Each has a sign as well as a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Given,
    Placed,
    /// Placed by this very step.
    Fresh,
    Tried,
    /// It breaks a rule, rules an option out, or cannot be right.
    Wrong,
    /// One of several that are to blame together.
    Suspect,
    /// Taken back so many steps ago.
    Fading(usize),
    Solved,
    /// It was something else a moment ago.
    Changed,
    /// It is something else in another solution.
    Varies,
    Added,
    Removed,
}

impl Role {
    pub const FADE_STEPS: usize = 3;

    /// Its ink, the ground under it, and the sign beside it.
    pub fn look(self) -> (Style, Option<Tone>, Option<char>) {
        let bold = theme::bold;
        match self {
            Self::Given => (theme::STRONG, None, None),
            Self::Placed => (theme::PLACED, None, None),
            Self::Fresh => (bold(theme::PLACED), Some(Tone::PlacedWash), Some('▸')),
            Self::Tried => (bold(theme::TRIED), Some(Tone::TriedWash), Some('?')),
            Self::Wrong => (bold(theme::BAD), Some(Tone::ClashWash), Some('!')),
            Self::Suspect => (bold(theme::BAD), None, Some('!')),
            Self::Fading(0) => (theme::MUTED, None, Some('↩')),
            Self::Fading(_) => (theme::FAINT, None, Some('↩')),
            Self::Solved => (theme::GOOD, None, None),
            Self::Changed => (bold(theme::DIFFERS), Some(Tone::DiffersWash), Some('*')),
            Self::Varies => (theme::DIFFERS, None, Some('~')),
            Self::Added => (bold(theme::GOOD), Some(Tone::SolvedWash), Some('+')),
            Self::Removed => (bold(theme::BAD), Some(Tone::ClashWash), Some('−')),
        }
    }
}

/// What an empty cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// An option that an outer call rejected.
    Rejected,
    /// An option of the call at work that is ruled out, and the cell that does it if that is to be shown.
    Refuted(Option<Cell>),
    LedNowhere,
    LedToSolution,
    /// An option still to be tried.
    Waiting,
    Attacked,
    /// How many queens attack the square.
    Attackers(u8),
    /// Between two cells that clash, which lie along this line.
    Between(char),
    /// The player's own.
    Cross,
}

impl Sign {
    pub fn look(self) -> (char, Style) {
        match self {
            Self::Rejected => ('×', theme::FAINT),
            Self::Refuted(_) => ('×', theme::bold(theme::BAD)),
            Self::LedNowhere => ('↩', theme::MUTED),
            Self::LedToSolution => ('◆', theme::GOOD),
            Self::Waiting => ('○', theme::TRIED),
            Self::Attacked => ('·', theme::FAINT),
            Self::Attackers(0) => ('0', theme::TRIED),
            Self::Attackers(count) => {
                (char::from_digit(count.into(), 10).unwrap_or('+'), theme::FAINT)
            }
            Self::Between(line) => (line, theme::BAD),
            Self::Cross => ('×', theme::PLAIN),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellView {
    pub piece: Option<(u8, Role)>,
    pub sign: Option<Sign>,
    /// Pencil marks or candidates.
    pub marks: ValueSet,
    /// Candidates to point out.
    pub lit: ValueSet,
    /// Candidates to show being ruled out.
    pub struck: ValueSet,
    /// Candidates that a chain takes to be true, and false.
    pub affirmed: ValueSet,
    pub denied: ValueSet,
    /// The player's own, by the region that has its tint and its letter.
    pub colour: Option<Region>,
    pub is_selected: bool,
    /// The chosen value, if this cell holds it too, as a value or a mark.
    pub echoes: Option<u8>,
    pub wash: Option<Color>,
    /// A sign in its corner, as its wash may not show on a tint.
    pub pointer: Option<char>,
    pub is_watched: bool,
}

impl CellView {
    /// The candidates that stand out.
    pub fn pointed(&self) -> ValueSet {
        ValueSet(self.lit.0 | self.struck.0 | self.affirmed.0 | self.denied.0)
    }
}

/// A link of a chain.
pub struct Arrow {
    pub from: Placement,
    pub to: Placement,
    pub is_strong: bool,
    pub is_current: bool,
}

pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    views: Vec<CellView>,
    pub cursor: Option<Cell>,
    /// The cell that a board too large for the window keeps in view.
    pub focus: Cell,
    /// The row and the column whose labels are lit, as what is being asked about.
    pub asked: (Option<usize>, Option<usize>),
    /// Whether marks are shown even where there is little room.
    pub marks_matter: bool,
    /// Whether those that do not fit as figures are shown as dots.
    pub has_dots: bool,
    /// Whether every square shows its region's letter, not just one of each piece.
    pub letters_everywhere: bool,
    /// The tone of lit candidates.
    pub lit_tone: Tone,
    pub arrows: Vec<Arrow>,
}

impl<'a> Scene<'a> {
    /// The puzzle as given.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let view = |cell| CellView {
            piece: puzzle.given(cell).map(|it| (it, Role::Given)),
            ..CellView::default()
        };
        Self {
            puzzle,
            views: puzzle.cells().map(view).collect(),
            cursor: None,
            focus: Cell::default(),
            asked: (None, None),
            marks_matter: false,
            has_dots: false,
            letters_everywhere: false,
            lit_tone: Tone::Tried,
            arrows: Vec::new(),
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

    pub fn wash(&mut self, cells: impl IntoIterator<Item = Cell>, tone: Tone) {
        cells.into_iter().for_each(|cell| self.at(cell).wash = Some(tone.colour()));
    }

    pub fn point_out(&mut self, cells: impl IntoIterator<Item = Cell>, tone: Tone, sign: char) {
        for cell in cells {
            (self.at(cell).wash, self.at(cell).pointer) = (Some(tone.colour()), Some(sign));
        }
    }

    pub fn mark_clashes(&mut self, position: &Puzzle) {
        self.recast(position.breaches().into_iter().flat_map(|breach| breach.cells), Role::Wrong);
        self.recast(position.clashes().into_iter().flat_map(|clash| clash.cells), Role::Wrong);
    }

    /// Marks the squares that the queens of `position` attack. A sudoku has none.
    pub fn mark_attacks(&mut self, position: &Puzzle) {
        if position.kind() == Kind::Queens {
            for (cell, candidates) in position.cells().zip(position.candidates()) {
                if candidates.is_empty() && position.is_open(cell) {
                    self.at(cell).sign.get_or_insert(Sign::Attacked);
                }
            }
        }
    }

    /// Shows what still fits in `position`: as pencil marks, or as the squares left unattacked.
    pub fn mark_candidates(&mut self, position: &Puzzle) {
        match position.kind() {
            Kind::Queens => self.mark_attacks(position),
            Kind::Sudoku => {
                let fitting = self.views.iter_mut().zip(position.candidates());
                fitting.for_each(|(view, values)| view.marks = values);
            }
        }
    }

    /// The ink of whatever marks `cell`, for its name in a sentence.
    pub fn ink_of(&self, cell: Cell) -> Option<Style> {
        match cell.is_within(self.puzzle.size()).then(|| self.view(cell))? {
            CellView { piece: Some((_, role)), .. } => Some(role.look().0),
            CellView { sign: Some(Sign::Attacked), .. } => None,
            CellView { sign: Some(sign), .. } => Some(sign.look().1),
            CellView { struck, .. } if !struck.is_empty() => Some(theme::BAD),
            view => (!view.pointed().is_empty()).then(|| self.lit_tone.ink()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A clue is bold and an entry is not. Without colours, a solved queen has a sign too.
    #[test]
    fn no_two_roles_differ_in_colour_alone() {
        use Role::*;
        let roles =
            [Given, Placed, Fresh, Tried, Wrong, Fading(0), Changed, Varies, Added, Removed];
        let looks = roles.map(|role| (role.look().0.add_modifier, role.look().2));
        assert!((0..looks.len()).all(|at| !looks[..at].contains(&looks[at])));
    }
}
