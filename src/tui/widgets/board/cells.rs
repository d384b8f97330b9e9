//! What is drawn inside a cell.

use ratatui::layout::Rect;
use ratatui::style::Color::Indexed;
use ratatui::style::{Modifier, Style};

use super::geometry::{CellSize, Geometry, Ruling};
use super::marks::{Keypad, one_line, small};
use super::scene::{CellView, Role, Scene};
use super::tiles::Tiles;
use crate::puzzle::{Cell, Mark, Puzzle, Queens, Sudoku, ValueSet};
use crate::tui::theme::{self, chip};
use crate::tui::widgets::canvas::Canvas;

const STRUCK: Style = theme::bold(theme::BAD).add_modifier(Modifier::CROSSED_OUT);
const ECHO: Style = theme::NOTABLE.add_modifier(Modifier::UNDERLINED);
/// Drawn round a queen where there is room, in quarter blocks.
const CROWN: [&str; 3] = ["• • •", "▙▄█▄▟", "▜███▛"];

/// Paints the cells of one scene.
pub struct Painter<'a> {
    pub scene: &'a Scene<'a>,
    pub geometry: &'a Geometry,
    pub tiles: Option<&'a Tiles<'a>>,
}

/// One cell being painted.
#[derive(Clone, Copy)]
struct Spot {
    cell: Cell,
    area: Rect,
    view: CellView,
    /// Whether it is filled with a strong colour, on which everything is written in white.
    is_chip: bool,
}

impl Painter<'_> {
    pub fn paint(&self, canvas: &mut Canvas, cell: Cell, area: Rect) {
        let view = self.scene.view(cell);
        let cursor = (self.scene.cursor == Some(cell)).then_some(theme::VIOLET);
        let strong = cursor.or(view.piece.and_then(|(_, role)| role.style().bg)).or(view.wash);
        let strong = strong.or(view.heat.filter(|_| canvas.theme.is_coloured));
        let ground = match (strong, self.tiles) {
            (Some(colour), _) => Style::new().fg(theme::WHITE).bg(colour),
            (None, Some(tiles)) => {
                Style::new().fg(Indexed(235)).bg(tiles.colour(cell, view.is_attacked))
            }
            (None, None) => Style::new(),
        };
        canvas.fill(area, ' ', ground);
        let spot = Spot { cell, area, view, is_chip: strong.is_some() };
        match self.scene.puzzle {
            Puzzle::Sudoku(sudoku) => self.sudoku_cell(canvas, sudoku, spot),
            Puzzle::Queens(queens) => self.queens_square(canvas, queens, spot),
        }
        if view.is_watched {
            let y = self.geometry.centre(area).y;
            for (x, brace) in [(area.left(), '{'), (area.right() - 1, '}')] {
                if canvas.buffer.cell((x, y)).is_some_and(|cell| cell.symbol() == " ") {
                    canvas.put(x, y, brace, self.ink(spot, theme::ACCENT));
                }
            }
        }
    }

    /// `style`, less whatever would not show on this cell's ground.
    fn ink(&self, spot: Spot, style: Style) -> Style {
        if spot.is_chip || (self.tiles.is_some() && style.fg == Some(theme::GREY)) {
            Style::new().add_modifier(style.add_modifier - Modifier::DIM)
        } else {
            style
        }
    }

    fn piece(
        &self,
        canvas: &mut Canvas,
        spot: Spot,
        symbol: char,
        [before, after]: [char; 2],
        style: Style,
    ) {
        let at = self.geometry.centre(spot.area);
        for (x, symbol) in [(at.x.wrapping_sub(1), before), (at.x, symbol), (at.x + 1, after)] {
            if (spot.area.left()..spot.area.right()).contains(&x) {
                canvas.put(x, at.y, symbol, self.ink(spot, style));
            }
        }
    }

    fn sudoku_cell(&self, canvas: &mut Canvas, sudoku: &Sudoku, spot: Spot) {
        let CellView { piece, marks, lit, struck, .. } = spot.view;
        let symbol = |value| sudoku.alphabet().symbol(value);
        let style = |value| match (struck.contains(value), lit.contains(value)) {
            (true, _) => self.ink(spot, STRUCK),
            (_, true) if spot.is_chip => chip(theme::AMBER),
            (_, true) => theme::bold(theme::NOTABLE),
            _ if spot.view.echoes == Some(value) => self.ink(spot, ECHO),
            _ => self.ink(spot, if self.scene.marks_matter { theme::MUTED } else { theme::FAINT }),
        };
        let pointed = ValueSet(lit.0 | struck.0);
        let listed = if pointed.is_empty() && self.scene.marks_matter { marks } else { pointed };
        if let Some((value, role)) = piece {
            self.piece(canvas, spot, symbol(value), role.signs(), role.style());
            if spot.view.echoes.is_some() {
                let at = self.geometry.centre(spot.area);
                canvas.put(at.x, at.y, symbol(value), self.ink(spot, ECHO));
            }
        } else if let Some(keypad) = Keypad::within(self.geometry.cell_size, sudoku.shape()) {
            for value in ValueSet(marks.0 | pointed.0).iter() {
                let (right, down) = keypad.offset(value);
                canvas.put(spot.area.x + right, spot.area.y + down, symbol(value), style(value));
            }
        } else if canvas.theme.is_ascii && !listed.is_empty() {
            // With no small digits, a question mark tells candidates from a value.
            let room = usize::from(spot.area.width);
            let is_fenced = self.geometry.cell_size.ruling == Ruling::EveryCell;
            let shown =
                if listed.len() < room + usize::from(is_fenced) { listed } else { ValueSet::EMPTY };
            let doubt = ('?', self.ink(spot, theme::MUTED));
            let signs = shown.iter().map(|value| (symbol(value), style(value))).chain([doubt]);
            let first = spot.area.x + (room.saturating_sub(shown.len()) / 2) as u16;
            for (x, (sign, style)) in (first..spot.area.right()).zip(signs) {
                canvas.put(x, spot.area.y, sign, style);
            }
        } else if pointed.len() > spot.area.width.into() {
            self.piece(canvas, spot, '?', [' '; 2], theme::bold(theme::NOTABLE));
        } else if !pointed.is_empty() {
            let first = spot.area.x + (spot.area.width + 1 - pointed.len() as u16) / 2;
            for (x, value) in (first..).zip(pointed.iter()) {
                canvas.put(x, spot.area.y, small(symbol(value)), style(value));
            }
        } else if self.scene.marks_matter && !marks.is_empty() {
            for (x, dots) in (spot.area.x..).zip(one_line(marks, sudoku, spot.area.width)) {
                canvas.put(x, spot.area.y, dots, self.ink(spot, theme::MUTED));
            }
        } else if self.geometry.cell_size.ruling != Ruling::EveryCell && spot.area.height == 1 {
            self.piece(canvas, spot, '·', [' '; 2], theme::MUTED);
        }
    }

    fn queens_square(&self, canvas: &mut Canvas, queens: &Queens, spot: Spot) {
        let Spot { cell, area, view, .. } = spot;
        let region = queens.region(cell);
        let is_ruled = self.geometry.cell_size.ruling != Ruling::None;
        let starts_piece = [(-1, 0), (0, -1)].into_iter().all(|(down, right)| {
            cell.offset(down, right, queens.size())
                .is_none_or(|other| queens.region(other) != region)
        });
        let wants_letter = self.scene.letters_everywhere || starts_piece || !is_ruled;
        let letter = region.filter(|_| wants_letter).map(|region| region.label());
        let is_letter_central = !is_ruled || (self.scene.letters_everywhere && !view.is_attacked);
        let centre = self.geometry.centre(area);

        let strong = |style: Style| {
            if self.tiles.is_some() { theme::STRONG.fg(Indexed(124)) } else { style }
        };
        let sign = match view {
            CellView { piece: Some((_, role)), .. } => {
                self.queen(canvas, spot, role);
                None
            }
            _ if !view.struck.is_empty() => Some(('×', strong(theme::bold(theme::BAD)))),
            _ if !view.lit.is_empty() => Some(('◆', strong(theme::NOTABLE))),
            _ if queens.mark(cell) == Mark::Blocked => Some(('■', theme::MUTED)),
            _ if !view.marks.is_empty() => Some(('×', theme::PLAIN)),
            _ if is_letter_central && letter.is_some() => {
                letter.map(|letter| (letter, theme::MUTED))
            }
            _ if view.is_attacked => Some(('·', theme::MUTED)),
            _ if !is_ruled && self.tiles.is_none() => Some(('□', theme::MUTED)),
            _ => None,
        };
        if let Some((symbol, style)) = sign {
            canvas.put(centre.x, centre.y, symbol, self.ink(spot, style));
        }
        let is_free =
            canvas.buffer.cell(area.as_position()).is_some_and(|cell| cell.symbol() == " ");
        if let Some(letter) = letter
            .filter(|&letter| area.width > 2 && is_free && sign.is_none_or(|sign| sign.0 != letter))
        {
            canvas.put(area.x, area.y, letter, self.ink(spot, theme::MUTED));
        }
    }

    fn queen(&self, canvas: &mut Canvas, spot: Spot, role: Role) {
        let mut style = role.style();
        if self.tiles.is_some() {
            style = Style::new().fg(role.on_tile());
        }
        if role == Role::Given && self.tiles.is_none() {
            style = style.add_modifier(Modifier::UNDERLINED);
        }
        let is_bare = self.geometry.cell_size == CellSize::BARE;
        // Many fonts draw the queen wider than its column, so nothing follows it.
        let (symbol, before) = match role {
            Role::Rejected | Role::Removed if is_bare => ('×', ' '),
            Role::Wrong if is_bare => ('!', ' '),
            Role::Fading(_) => ('♕', ' '),
            Role::Culprit => ('♛', '»'),
            _ => ('♛', role.signs()[0]),
        };
        let is_crowned = spot.area.height >= 3 && !canvas.theme.is_ascii && symbol == '♛';
        if !is_crowned {
            return self.piece(canvas, spot, symbol, [before, ' '], style);
        }
        let (at, ink) = (self.geometry.centre(spot.area), self.ink(spot, style));
        let ink = ink.remove_modifier(Modifier::UNDERLINED | Modifier::CROSSED_OUT);
        for (y, line) in (at.y - 1..).zip(CROWN) {
            (at.x - 2..).zip(line.chars()).for_each(|(x, part)| canvas.put(x, y, part, ink));
        }
        // The character stays, unseen where colours allow, for whoever copies or listens to the screen.
        let colour = canvas.buffer.cell(at).map(|cell| cell.fg).filter(|_| self.tiles.is_some());
        canvas.put(
            at.x,
            at.y + 1,
            symbol,
            colour.map_or(ink.add_modifier(Modifier::REVERSED), |colour| ink.bg(colour)),
        );
        canvas.put(at.x - 3, at.y, before, ink);
    }
}
