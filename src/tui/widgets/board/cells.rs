//! What is drawn inside a cell.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};

use super::geometry::Geometry;
use super::marks::{self, PencilMark};
use crate::draw::{CellView, Role, Scene, Sign};
use crate::puzzle::{Cell, Kind, Placement, Puzzle};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{Canvas, sprite};

/// The colour of an empty square, on a board with no lines between its cells.
pub fn ground(puzzle: &Puzzle, cell: Cell) -> Color {
    let is_light = !puzzle.has_regions() && (cell.row() + cell.col()) % 2 == 1;
    let plain = if is_light { Tone::Square } else { Tone::OtherSquare };
    puzzle.region(cell).map_or(plain.colour(), theme::tint)
}

pub fn paint(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry, cell: Cell, area: Rect) {
    let view = scene.view(cell);
    let is_bare = canvas.buffer.cell(area.as_position()).is_some_and(|it| it.bg == Color::Reset);
    let is_tiled = !geometry.cell_size.is_ruled()
        && (scene.puzzle.kind() == Kind::Queens || area.height > 1 && is_bare);
    let (is_cursor, wash) = (scene.cursor == Some(cell), scene.wash_of(cell));
    if let Some(colour) = wash.or(is_tiled.then(|| ground(scene.puzzle, cell))) {
        canvas.fill(area, ' ', Style::new().bg(colour));
    }
    let mut painter = CellPainter { canvas, scene, geometry, cell, area, view };
    match (view.piece, scene.puzzle.kind()) {
        (Some((value, role)), _) => painter.piece(value, role),
        (None, Kind::Queens) => painter.empty_square(),
        (None, Kind::Sudoku) => painter.empty_cell(),
    }
    painter.region_letter();
    // A colour needs its letter where its tint is hidden, absent or among others.
    let is_tint_clear = canvas.theme.has_tints() && !is_cursor && !scene.puzzle.has_regions();
    let letter = view.colour.filter(|_| !is_tint_clear).map(|it| it.label().to_ascii_lowercase());
    if let Some(sign) = (view.is_selected && !canvas.theme.has_tints()).then_some('+').or(letter) {
        canvas.put_if_blank(area.right() - 1, area.bottom() - 1, sign, theme::ACCENT);
    }
    if let Some(sign) = view.pointer {
        match view.marks.is_empty() {
            true => canvas.put(area.right() - 1, area.y, sign, theme::STRONG),
            false => canvas.put_if_blank(area.right() - 1, area.bottom() - 1, sign, theme::STRONG),
        }
    }
    if view.is_watched {
        let y = geometry.centre(area).y;
        canvas.put_if_blank(area.left(), y, '{', theme::ACCENT);
        canvas.put_if_blank(area.right() - 1, y, '}', theme::ACCENT);
    }
}

struct CellPainter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    scene: &'a Scene<'a>,
    geometry: &'a Geometry,
    cell: Cell,
    area: Rect,
    view: CellView,
}

impl CellPainter<'_, '_> {
    fn centre(&mut self, symbol: char, style: Style) {
        let at = self.geometry.centre(self.area);
        self.canvas.put(at.x, at.y, symbol, style);
    }

    /// Draws a symbol as large as it goes, with a sign to its left.
    fn signed(&mut self, symbol: char, style: Style, sign: Option<(char, Style)>) {
        let (area, at) = (self.area, self.geometry.centre(self.area));
        let is_large = sprite::draw(self.canvas, area, symbol, style);
        let place = match sign {
            Some(_) if is_large => {
                (area.x, if symbol == sprite::CROWN { area.bottom() - 1 } else { at.y })
            }
            Some(_) if at.x > area.x => (at.x - 1, at.y),
            _ => (at.x + 1, at.y),
        };
        if !is_large {
            self.centre(symbol, style);
        }
        sign.into_iter().for_each(|(sign, style)| self.canvas.put(place.0, place.1, sign, style));
    }

    fn piece(&mut self, value: u8, role: Role) {
        let (sign_style, _, mut sign) = role.look();
        let mut style = self.scene.piece_ink(Placement { cell: self.cell, value }, role);
        let (area, is_queen) = (self.area, self.scene.puzzle.kind() == Kind::Queens);
        if self.view.echoes.is_some() {
            style = if area.height < 3 { theme::ACCENT.underlined() } else { theme::ACCENT };
        }
        if let (Role::Fading(_), Some(outcome)) = (role, self.view.sign) {
            sign = Some(outcome.look().0);
        }
        // Bold does nothing to a block or a queen, so without colours these need a sign.
        if self.canvas.theme.depth == theme::Depth::None && (is_queen || self.area.height > 1) {
            sign = match role {
                Role::Given => Some('•'),
                Role::Wrong | Role::Suspect if self.scene.puzzle.given(self.cell).is_some() => {
                    Some('#')
                }
                Role::Solved => Some('◆'),
                _ => sign,
            };
        }
        let symbol = match role {
            _ if !is_queen => self.scene.puzzle.symbol(value),
            Role::Fading(1..) if self.area.height == 1 => '♕',
            _ => sprite::CROWN,
        };
        // A large shape in a text's ink would not seem to fade.
        if matches!(role, Role::Fading(1..)) && self.canvas.theme.has_tints() {
            let ghost = if role == Role::Fading(1) { Tone::Past } else { Tone::OtherPast };
            if sprite::draw(self.canvas, area, symbol, ghost.ink()) {
                return self.canvas.put(area.x, area.bottom() - 1, sign.unwrap_or(' '), style);
            }
        }
        self.signed(symbol, style, sign.map(|sign| (sign, sign_style)));
    }

    fn sign(&mut self, sign: Sign) {
        let (symbol, style) = sign.look();
        match sign {
            Sign::Refuted(Some(by)) if self.area.height >= 4 => {
                let (area, centre, (down, right)) =
                    (self.area, self.geometry.centre(self.area), way(self.cell, by));
                let x = [area.x + 1, centre.x, area.right() - 2][right];
                let y = [area.y, centre.y, area.bottom() - 1][down];
                self.signed(sprite::CROSS, style, None);
                self.canvas.put(x, y, ARROWS[down][right], style);
            }
            Sign::Refuted(by) => {
                let arrow =
                    by.map(|by| way(self.cell, by)).map(|(down, right)| ARROWS[down][right]);
                self.signed(sprite::CROSS, style, arrow.map(|arrow| (arrow, style)))
            }
            Sign::Share(percent) => {
                let (at, text) = (self.geometry.centre(self.area), percent.to_string());
                let left = (at.x + 1).saturating_sub(text.len() as u16).max(self.area.x);
                (left..)
                    .zip(text.chars())
                    .for_each(|(x, digit)| self.canvas.put(x, at.y, digit, style));
            }
            Sign::Between(_) if self.canvas.theme.has_tints() => {}
            _ => self.centre(symbol, style),
        }
    }

    fn empty_square(&mut self) {
        let is_plain = !self.geometry.cell_size.is_ruled() && !self.canvas.theme.has_tints();
        let letter = self
            .scene
            .puzzle
            .region(self.cell)
            .filter(|_| is_plain || self.scene.letters_everywhere);
        match self.view.sign {
            _ if !self.view.struck.is_empty() => self.sign(Sign::Refuted(None)),
            _ if !self.view.affirmed.is_empty() => self.piece(1, Role::Tried),
            _ if !self.view.lit.is_empty() => self.centre('●', self.scene.lit_tone.ink()),
            _ if self.scene.puzzle.is_blocked(self.cell) && self.area.height == 1 => {
                self.centre('■', theme::MUTED)
            }
            _ if self.scene.puzzle.is_blocked(self.cell) => {
                let inset = self.area.height / 3;
                self.canvas.fill(self.area.inner(Margin::new(2 * inset, inset)), '╱', theme::FAINT);
            }
            None | Some(Sign::Attacked) if letter.is_some() => {
                let style = if self.view.sign.is_some() { theme::FAINT } else { theme::MUTED };
                letter.into_iter().for_each(|region| self.centre(region.label(), style));
            }
            Some(sign) => self.sign(sign),
            None if is_plain => self.centre('□', theme::FAINT),
            None => {}
        }
    }

    /// In the corner of the first square of each piece of a region.
    fn region_letter(&mut self) {
        let puzzle = self.scene.puzzle;
        let Some(region) = puzzle.region(self.cell).filter(|_| self.area.width > 2) else { return };
        // A piece takes the middle, and leaves the corner below free.
        let is_taken = self.view.piece.is_some();
        let (x, y) =
            (self.area.right() - 1, if is_taken { self.area.bottom() - 1 } else { self.area.y });
        if !self.scene.letters_everywhere && self.scene.is_lettered(self.cell) {
            self.canvas.put_if_blank(x, y, region.label(), theme::MUTED);
        }
    }

    fn empty_cell(&mut self) {
        let marks =
            marks::lay_out(self.scene, self.geometry, self.cell, self.canvas.theme.is_ascii);
        match self.view.sign {
            None | Some(Sign::Waiting | Sign::Between(_)) if !marks.is_empty() => {
                for PencilMark { at, value, symbol } in marks {
                    let style = value.map_or(theme::MUTED, |value| self.mark_style(value));
                    self.canvas.put(at.x, at.y, symbol, style);
                }
            }
            Some(sign) => self.sign(sign),
            _ if self.area.height > 1 && self.scene.marks_matter => {}
            _ if !self.geometry.cell_size.is_ruled()
                && (self.area.height == 1 || !self.canvas.theme.has_tints()) =>
            {
                self.centre('·', theme::FAINT)
            }
            _ => {}
        }
    }

    fn mark_style(&self, value: u8) -> Style {
        match self.view {
            CellView { struck, .. } if struck.contains(value) => {
                theme::bold(theme::BAD).crossed_out()
            }
            CellView { affirmed, .. } if affirmed.contains(value) => Tone::Tried.chip(),
            CellView { denied, .. } if denied.contains(value) => {
                theme::bold(theme::TRIED).underlined()
            }
            CellView { lit, .. } if lit.contains(value) => theme::bold(self.scene.lit_tone.ink()),
            CellView { echoes, .. } if echoes == Some(value) => theme::CHOSEN,
            _ if self.scene.marks_matter => theme::MUTED,
            _ => theme::FAINT,
        }
    }
}

pub const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', '×', '→'], ['↙', '↓', '↘']];

/// The way from one cell to another, as a place among the [`ARROWS`].
pub fn way(from: Cell, to: Cell) -> (usize, usize) {
    let way = |from: usize, to: usize| (1 + to.cmp(&from) as isize) as usize;
    (way(from.row(), to.row()), way(from.col(), to.col()))
}
