//! What a screen wants shown on the board, whatever size it is then drawn at.

use std::collections::BTreeMap;

use ratatui::style::{Color, Style};

use super::tone::{self, Tone};
use crate::puzzle::{Cell, Kind, Placement, Puzzle, Region, ValueSet};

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
        let bold = tone::bold;
        match self {
            Self::Given => (tone::STRONG, None, None),
            Self::Placed => (tone::PLACED, None, None),
            Self::Fresh => (bold(tone::PLACED), Some(Tone::PlacedWash), Some('▸')),
            Self::Tried => (bold(tone::TRIED), Some(Tone::TriedWash), Some('?')),
            Self::Wrong => (bold(tone::BAD), Some(Tone::ClashWash), Some('!')),
            Self::Suspect => (bold(tone::BAD), Some(Tone::ClashTrace), Some('!')),
            Self::Fading(0) => (tone::MUTED, None, Some('↩')),
            Self::Fading(_) => (tone::FAINT, None, Some('↩')),
            Self::Solved => (tone::GOOD, None, None),
            Self::Changed => (bold(tone::DIFFERS), Some(Tone::DiffersWash), Some('*')),
            Self::Varies => (tone::DIFFERS, None, Some('~')),
            Self::Added => (bold(tone::GOOD), Some(Tone::SolvedWash), Some('+')),
            Self::Removed => (bold(tone::BAD), Some(Tone::ClashWash), Some('−')),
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
    /// A square that the player crossed out.
    Cross,
    /// The percentage of the solutions that have a queen here.
    Share(u8),
}

impl Sign {
    pub fn look(self) -> (char, Style) {
        match self {
            Self::Rejected => ('×', tone::FAINT),
            Self::Refuted(_) => ('×', tone::bold(tone::BAD)),
            Self::LedNowhere => ('↩', tone::MUTED),
            Self::LedToSolution => ('◆', tone::GOOD),
            Self::Waiting => ('○', tone::TRIED),
            Self::Attacked => ('·', tone::FAINT),
            Self::Attackers(0) => ('0', tone::TRIED),
            Self::Attackers(count) => {
                (char::from_digit(count.into(), 10).unwrap_or('+'), tone::FAINT)
            }
            Self::Between(line) => (line, tone::BAD),
            Self::Share(_) => ('%', tone::PLAIN),
            Self::Cross => ('×', tone::PLAIN),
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
    /// The colour that the player gave it, as the region whose tint and letter it borrows.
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
#[derive(Clone, Copy)]
pub struct Arrow {
    pub from: Placement,
    pub to: Placement,
    pub is_strong: bool,
    pub is_current: bool,
}

#[derive(Clone)]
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
    /// Whether the marks are all that a search has left. All must then be shown, and a cell's
    /// only mark is drawn large.
    pub marks_are_options: bool,
    /// Whether every square shows its region's letter, not just one of each piece.
    pub letters_everywhere: bool,
    /// The tone of lit candidates.
    pub lit_tone: Tone,
    pub arrows: Vec<Arrow>,
    /// Each cell with an option that fails, and the cell that makes it fail.
    pub causes: Vec<(Cell, Cell)>,
    /// By cell and value, the part of the solutions that has it.
    pub shares: BTreeMap<(Cell, u8), f32>,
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
            marks_are_options: false,
            letters_everywhere: false,
            lit_tone: Tone::Tried,
            arrows: Vec::new(),
            causes: Vec::new(),
            shares: BTreeMap::new(),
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
            if !self.is_clue(placement) {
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

    /// Blame shows in the ground and the sign only, so that the ink still tells a clue from a guess.
    pub fn piece_ink(&self, placement: Placement, role: Role) -> Style {
        match role {
            Role::Wrong | Role::Suspect if self.is_clue(placement) => Role::Given.look().0,
            Role::Wrong | Role::Suspect => Role::Placed.look().0,
            _ => role.look().0,
        }
    }

    pub fn is_clue(&self, placement: Placement) -> bool {
        self.puzzle.given(placement.cell) == Some(placement.value)
    }

    /// What lies over the ground of `cell`, if anything.
    pub fn wash_of(&self, cell: Cell) -> Option<Color> {
        let view = self.view(cell);
        let cursor = (self.cursor == Some(cell)).then_some(Tone::Cursor);
        let chosen = cursor.or(view.is_selected.then_some(Tone::PlacedWash));
        let own = chosen.or(view.piece.and_then(|(_, role)| role.look().1));
        own.map(Tone::colour).or(view.wash).or(view.colour.map(tone::tint))
    }

    /// Whether `cell` shows its region's letter, as the first square of each piece of a region does.
    pub fn is_lettered(&self, cell: Cell) -> bool {
        let (puzzle, region) = (self.puzzle, self.puzzle.region(cell));
        let is_in = |down, right| {
            cell.offset(down, right, puzzle.size()).is_some_and(|it| puzzle.region(it) == region)
        };
        region.is_some() && !is_in(-1, 0) && !is_in(0, -1) && !is_in(-1, 1)
    }

    /// The ink of whatever marks `cell`, for its name in a sentence.
    pub fn ink_of(&self, cell: Cell) -> Option<Style> {
        match cell.is_within(self.puzzle.size()).then(|| self.view(cell))? {
            CellView { piece: Some((_, role)), .. } => Some(role.look().0),
            CellView { sign: Some(Sign::Attacked), .. } => None,
            CellView { sign: Some(sign), .. } => Some(sign.look().1),
            CellView { struck, .. } if !struck.is_empty() => Some(tone::BAD),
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
