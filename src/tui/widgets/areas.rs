//! Where the board, its sentence and the side column go.

use ratatui::layout::{Margin, Rect, Size};

use super::board::{self, CellSize};
use super::canvas::{row, skip_columns, skip_rows};
use crate::puzzle::{Constraint, Figure, Puzzle};
use crate::tui::theme::Theme;

pub const MIN_WIDTH: u16 = 40;
pub const MIN_HEIGHT: u16 = 16;

const SIDE_MIN: u16 = 34;
/// A board that would otherwise scroll, or hide its pencil marks, may squeeze the side to this.
const SIDE_SQUEEZED: u16 = 22;
const SIDE_MAX: u16 = 96;
/// The characters that the two sentences under the board may take, allowing for their wrapping.
const CAPTION: u16 = 190;

/// How a screen wants the window divided.
#[derive(Clone, Copy)]
pub enum Arrangement {
    Board,
    /// With room for pencil marks, if the window has it.
    BoardWithMarks,
    /// The same, unless the cells would be too small to show cages and lines as well.
    BoardWithRules,
    /// No board: the body has all the room.
    Whole,
    /// No timeline either, so that the sentence moves down.
    Page,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Areas {
    pub header: Rect,
    /// The board and the side column together, without a caption as wide as both.
    pub body: Rect,
    pub board: Rect,
    /// `None` for a board in pixels.
    pub cell_size: Option<CellSize>,
    /// Beside the board; or, in a narrow window, a few rows below it.
    pub side: Rect,
    /// For the sentences, right under the board.
    pub caption: Rect,
    /// A row across the window, if there is one to spare.
    pub timeline: Rect,
    pub footer: Rect,
    pub is_narrow: bool,
}

impl Areas {
    /// If `picks_cells`, the mouse must be able to reach every cell.
    pub fn of(
        layout: Arrangement,
        picks_cells: bool,
        window: Rect,
        puzzle: &Puzzle,
        theme: &Theme,
    ) -> Self {
        let has_board = !matches!(layout, Arrangement::Whole | Arrangement::Page);
        let character = theme.pixels.filter(|_| has_board);
        if let Some(areas) =
            character.and_then(|it| Self::in_pixels(window, puzzle, it, picks_cells))
        {
            return areas;
        }
        match layout {
            Arrangement::BoardWithRules if window.width >= 120 && window.height >= 40 => {
                Self::with_marks(window, puzzle, theme, picks_cells)
            }
            Arrangement::BoardWithMarks => Self::with_marks(window, puzzle, theme, picks_cells),
            Arrangement::Board | Arrangement::BoardWithRules => {
                Self::new(window, puzzle, &CellSize::ladder(puzzle, theme))
            }
            Arrangement::Whole => Self::whole(window),
            Arrangement::Page => Self::without_timeline(window),
        }
    }

    fn whole(window: Rect) -> Self {
        let frame = window.inner(Margin::new(1 + u16::from(window.width >= 120), 0));
        let (air, last) = (u16::from(frame.height >= 44), frame.height.saturating_sub(1));
        let timeline =
            if frame.height >= 30 { row(frame, (last - 1 - air).into()) } else { Rect::ZERO };
        let bottom = if timeline.is_empty() { last } else { timeline.y - air };
        let rows = if frame.width >= 76 { 2 } else { 3 };
        let caption = Rect { y: bottom - rows, height: rows, ..frame };
        let body = Rect { y: 1 + air, height: caption.y - 1 - air, ..frame };
        let (header, footer) = (row(frame, 0), row(frame, last.into()));
        Self {
            header,
            body,
            side: body,
            caption,
            timeline,
            footer,
            is_narrow: frame.width < 54,
            ..Self::default()
        }
    }

    fn without_timeline(window: Rect) -> Self {
        let mut areas = Self::whole(window);
        let spare = areas.timeline.bottom().saturating_sub(areas.caption.bottom() + 1);
        (areas.caption.y, areas.body.height) = (areas.caption.y + spare, areas.body.height + spare);
        areas
    }

    /// With the board at the first of the `ladder`'s sizes that fits.
    fn new(window: Rect, puzzle: &Puzzle, ladder: &[CellSize]) -> Self {
        let mut areas = Self::whole(window);
        let (room, gap) = (areas.body, gap(window));
        let fitting = |width: u16, height: u16| {
            let fits =
                |it: &CellSize| it.size(puzzle).width <= width && it.size(puzzle).height <= height;
            ladder.iter().copied().find(fits)
        };
        let smallest = ladder.last().copied().unwrap_or_default();
        if areas.is_narrow {
            let height = room.height.saturating_sub(1);
            let cell_size = fitting(room.width, height.saturating_sub(2)).unwrap_or(smallest);
            areas.cell_size = Some(cell_size);
            return areas.above(cell_size.size(puzzle).height.min(height));
        }
        let beside = |side: u16| room.width.saturating_sub(side + gap);
        let side = if ladder.contains(&CellSize::PENCIL) {
            SIDE_SQUEEZED
        } else {
            (if puzzle.constraints().is_empty() { SIDE_MIN } else { SIDE_SQUEEZED })
                .max(room.width / 3)
        };
        let cell_size = fitting(beside(side), room.height).unwrap_or(smallest);
        // Rather than halve a board of regions, the sentences give up their rows to it.
        let taller = fitting(beside(side - 1), room.height + areas.caption.height - 1);
        if let Some(taller) =
            taller.filter(|it| puzzle.has_regions() && cell_size.height == 1 && it.height > 1)
        {
            areas.cell_size = Some(taller);
            return areas.beside_caption(taller.size(puzzle), gap);
        }
        areas.cell_size = Some(cell_size);
        let whole = cell_size.size(puzzle);
        let width = if whole.width <= beside(SIDE_SQUEEZED) {
            whole.width
        } else {
            beside(SIDE_MIN).max(28)
        };
        let height =
            if whole.width > width { whole.height + 1 } else { whole.height }.min(room.height);
        areas.beside(Size::new(width, height), gap)
    }

    /// `None` if the cells would be too small.
    fn in_pixels(
        window: Rect,
        puzzle: &Puzzle,
        character: Size,
        picks_cells: bool,
    ) -> Option<Self> {
        let (areas, gap) = (Self::whole(window), gap(window));
        let Size { width, height } = areas.body.as_size();
        let room = match areas.is_narrow {
            true => Size::new(width, height.saturating_sub(3)),
            false => Size::new(width - gap - SIDE_MIN.min(width / 2).max(width / 3), height),
        };
        let place = board::place(puzzle, room, character);
        let least = if picks_cells { character.height.into() } else { board::least_pitch(puzzle) };
        let size = board::size_in_pixels(puzzle, place, character);
        (place.pitch >= least).then(|| {
            if areas.is_narrow { areas.above(size.height) } else { areas.beside(size, gap) }
        })
    }

    /// With the board, of this height, above the side column.
    fn above(self, height: u16) -> Self {
        Self {
            board: Rect { height, ..self.body },
            side: skip_rows(self.body, height.into()),
            ..self
        }
    }

    fn beside(mut self, Size { width, height }: Size, gap: u16) -> Self {
        let spare = self.body.width.saturating_sub(width + gap + SIDE_MAX);
        self.body = self.body.inner(Margin::new(spare / 2, 0));
        self.board = Rect { width, height, ..self.body };
        self.side =
            skip_rows(skip_columns(self.body, (width + gap).into()), usize::from(self.body.y == 1));
        self.place_caption();
        self
    }

    /// With the caption at the foot of the side.
    fn beside_caption(mut self, Size { width, height }: Size, gap: u16) -> Self {
        self.body.height += self.caption.height;
        self.board = Rect { width, height, ..self.body };
        let column = skip_rows(skip_columns(self.body, (width + gap).into()), 1);
        let rows = column.height.saturating_sub(CAPTION.div_ceil(column.width.max(1)));
        (self.side, self.caption) =
            (Rect { height: rows, ..column }, skip_rows(column, rows.into()));
        self
    }

    fn with_marks(window: Rect, puzzle: &Puzzle, theme: &Theme, picks_cells: bool) -> Self {
        let holds_marks = |areas: &Self| areas.cell_size.is_some_and(|it| it.holds_marks(puzzle));
        let usual = Self::new(window, puzzle, &CellSize::ladder(puzzle, theme));
        // The roomy board shows rules only as tints, which suit areas. Others are named at the cursor.
        let is_area = |rule: &Constraint| {
            matches!(rule.figure(), Figure::None | Figure::Cage | Figure::Region | Figure::Windows)
        };
        let shows_rules =
            theme.has_tints() && (picks_cells || puzzle.constraints().iter().all(is_area));
        if holds_marks(&usual) || puzzle.is_variant() && !shows_rules {
            return usual;
        }
        let roomier = Self::new(window, puzzle, &[CellSize::PENCIL, CellSize::BARE]);
        if holds_marks(&roomier) { roomier } else { usual }
    }

    /// Moves the caption up to the board, and gives the rows that this frees to the side or the timeline.
    fn place_caption(&mut self) {
        let (bottom, spare) = (self.caption.bottom(), self.caption.y - self.board.bottom());
        let y = self.board.bottom() + spare.min(1);
        let under = skip_columns(Rect { y, height: bottom - y, ..self.board }, 2);
        if under.width * under.height >= CAPTION || under.width >= 64 {
            (self.caption, self.side.height) = (under, bottom - self.side.y);
        } else if self.timeline.is_empty() && spare > 0 {
            self.timeline = row(self.caption, usize::from(self.caption.height) - 1);
            self.caption.y -= 1;
            self.side.height -= 1;
        }
    }

    /// The board as large as it goes with its caption, and nothing else.
    pub fn board_only(window: Rect, puzzle: &Puzzle, ladder: &[CellSize]) -> Self {
        let fits = |it: &&CellSize| {
            it.size(puzzle).width + 2 <= window.width && it.size(puzzle).height + 4 <= window.height
        };
        let cell_size = ladder.iter().find(fits).or(ladder.last()).copied().unwrap_or_default();
        let size = cell_size.size(puzzle);
        let board =
            Rect::new(1, 0, size.width.min(window.width - 2), size.height.min(window.height - 4));
        let width = board.width.max(MIN_WIDTH - 2);
        let caption = Rect::new(1, board.bottom() + 1, width, CAPTION.div_ceil(width).max(3));
        Self { board, cell_size: Some(cell_size), caption, ..Self::default() }
    }
}

/// The columns between the board and the side.
fn gap(window: Rect) -> u16 {
    if window.width >= 120 { 4 } else { 2 }
}
