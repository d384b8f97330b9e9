//! A variant's rules on the board: grounds under the cells, and lines and signs between them.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::cells::{ARROWS, way};
use super::geometry::Geometry;
use super::marks::small;
use super::patches::{Patches, tint_of};
use crate::puzzle::{Cell, Constraint, Figure, Form, Puzzle};
use crate::render::junction::{self, Weight};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{Canvas, right_end, row};

/// The ground of a broad line. A thin one has none.
fn band(rule: &Constraint) -> Option<Color> {
    match rule.figure() {
        Figure::Thermometer => Some(Tone::Past.colour()),
        Figure::Band => Some(tint_of(rule.kind.definition().marks.hue)),
        _ => None,
    }
}

fn cage_label(rule: &Constraint) -> Option<String> {
    Some(format!("{}{}", rule.numbers.first()?, rule.kind.definition().marks.letter))
}

pub struct RulePainter<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub puzzle: &'a Puzzle,
    pub geometry: &'a Geometry,
    pub patches: &'a Patches,
}

impl RulePainter<'_, '_> {
    fn centre(&self, cell: Cell) -> Option<(u16, u16)> {
        self.geometry.area(cell).map(|area| self.geometry.centre(area).into())
    }

    fn tint(&mut self, area: Rect, colour: Color) {
        self.canvas.buffer.set_style(area, Style::new().bg(colour));
    }

    /// Every character on the way from one cell's centre to the next, if they touch and are on show.
    fn path(&self, from: Cell, to: Cell) -> Vec<(u16, u16)> {
        let touch = from.row().abs_diff(to.row()).max(from.col().abs_diff(to.col())) == 1;
        let Some((a, b)) = self.centre(from).zip(self.centre(to)).filter(|_| touch) else {
            return Vec::new();
        };
        let steps = if a.1 == b.1 { a.0.abs_diff(b.0) } else { a.1.abs_diff(b.1) };
        let between = |a: u16, b: u16, step| (a * (steps - step) + b * step) / steps;
        (0..=steps).map(|step| (between(a.0, b.0, step), between(a.1, b.1, step))).collect()
    }

    /// What goes under the cells' own colours.
    pub fn grounds(&mut self) {
        let (size, is_ruled) = (self.puzzle.size(), self.geometry.cell_size.is_ruled());
        for (cell, area) in self.geometry.cells() {
            let Some(patch) = self.patches.at(Some(cell)) else { continue };
            let beside = |down, right| self.patches.at(cell.offset(down, right, size));
            let reaches = |down, right| u16::from(is_ruled && beside(down, right) == Some(patch));
            let (right, down) = (reaches(0, 1), reaches(1, 0));
            let corner = Rect::new(area.right(), area.bottom(), right * down, reaches(1, 1));
            self.tint(Rect { width: area.width + right, ..area }, patch.colour);
            self.tint(Rect { height: area.height + down, ..area }, patch.colour);
            self.tint(corner, patch.colour);
        }
        let is_tall = self.geometry.cell_size.height > 1;
        for rule in self.puzzle.constraints().iter().filter(|_| is_ruled || is_tall) {
            let (ground, cells) = match rule.figure() {
                // With no lines between cells, a line shows only which cells it has.
                figure if figure.is_line() && !is_ruled => {
                    (tint_of(rule.kind.definition().marks.hue), &rule.cells[..])
                }
                Figure::Thermometer => (Tone::Past.colour(), &rule.cells[..1]),
                Figure::Shade
                | Figure::Disc
                | Figure::Square
                | Figure::Chevrons { .. }
                | Figure::Copies => (tint_of(rule.kind.definition().marks.hue), &rule.cells[..]),
                _ => (Color::Reset, &[][..]),
            };
            for area in cells.iter().filter_map(|&cell| self.geometry.area(cell)) {
                self.tint(area, ground);
            }
            let Some(colour) = band(rule).filter(|_| is_ruled) else { continue };
            for pair in rule.cells.windows(2) {
                let is_slanted = pair[0].col() != pair[1].col() && pair[0].row() != pair[1].row();
                let half = u16::from(is_slanted || self.geometry.cell_size.height > 1);
                for (x, y) in self.path(pair[0], pair[1]) {
                    self.tint(Rect::new(x - half, y, 1 + 2 * half, 1), colour);
                }
            }
        }
    }

    /// Without a ruled grid, a cage's number goes in the first of its cells that has room.
    pub fn cage_numbers(&mut self) {
        let cages = self.puzzle.constraints().iter().filter(|it| it.figure() == Figure::Cage);
        for (rule, text) in cages.filter_map(|rule| Some((rule, cage_label(rule)?))) {
            let corner = |area: Rect| {
                right_end(row(area, usize::from(area.height) - 1), text.chars().count())
            };
            let is_free = |it: &Rect| it.positions().all(|at| self.canvas.is_blank(at.x, at.y));
            let mut corners =
                rule.cells.iter().filter_map(|&cell| self.geometry.area(cell)).map(corner);
            if let Some(corner) = corners.find(is_free) {
                self.canvas.text(corner, 0, &text, Tone::Muted.chip());
            }
        }
    }

    /// What goes over the grid's lines, and in the room that values leave. It needs a ruled grid.
    pub fn signs(&mut self, is_empty: impl Fn(Cell) -> bool) {
        let size = self.puzzle.size();
        self.clarify_lines();
        for rule in self.puzzle.constraints() {
            match rule.figure() {
                Figure::Diagonal { rises } => {
                    let first = Cell::new(if rises { size - 1 } else { 0 }, 0);
                    let cells = Cell::ray(first, Cell::new(usize::from(!rises), 1), size);
                    self.line(&cells, theme::FAINT, &is_empty)
                }
                figure if figure.is_line() => {
                    let circled = self.ends(rule);
                    if band(rule).is_none() || !self.canvas.theme.has_tints() {
                        self.line(&rule.cells, theme::MUTED, &|cell| {
                            is_empty(cell) && !circled.contains(&cell)
                        });
                    }
                }
                _ => {}
            }
        }
        self.puzzle.constraints().iter().for_each(|rule| _ = self.sign(rule));
    }

    /// A grid's line is as dark as a tint, so over one it takes the paper's colour.
    fn clarify_lines(&mut self) {
        if self.puzzle.constraints().is_empty() || !self.canvas.theme.has_tints() {
            return;
        }
        let with_lines = |it: Rect| Rect { width: it.width + 1, height: it.height + 1, ..it };
        for at in self.geometry.cells().flat_map(|(_, area)| with_lines(area).positions()) {
            let Some(cell) = self.canvas.buffer.cell_mut(at) else { continue };
            if cell.fg == Tone::Line.colour() && cell.bg != Color::Reset {
                cell.fg = Tone::Paper.colour();
            }
        }
    }

    fn line(&mut self, cells: &[Cell], style: Style, is_empty: &impl Fn(Cell) -> bool) {
        for pair in cells.windows(2) {
            let (down, right) = way(pair[0], pair[1]);
            let symbol = [['╲', '┃', '╱'], ['━', ' ', '━'], ['╱', '┃', '╲']][down][right];
            let path = self.path(pair[0], pair[1]);
            for &(x, y) in path.get(1..path.len().saturating_sub(1)).unwrap_or_default() {
                match pair.iter().find(|&&cell| {
                    self.geometry.area(cell).is_some_and(|area| area.contains((x, y).into()))
                }) {
                    Some(&cell) if is_empty(cell) => self.canvas.put_if_blank(x, y, symbol, style),
                    Some(_) => {}
                    None => self.canvas.put(x, y, symbol, style),
                }
            }
        }
        for three in cells.windows(3).filter(|three| is_empty(three[1])) {
            let ways = [three[0], three[2]].map(|other| way(three[1], other));
            let arms = [(0, 1), (1, 2), (2, 1), (1, 0)]
                .map(|arm| if ways.contains(&arm) { Weight::Heavy } else { Weight::None });
            let symbol = match ways {
                [(0, 0), (2, 2)] | [(2, 2), (0, 0)] => '╲',
                [(0, 2), (2, 0)] | [(2, 0), (0, 2)] => '╱',
                _ if arms == [Weight::None; 4] => '·',
                _ => junction::symbol(arms),
            };
            self.centre(three[1])
                .into_iter()
                .for_each(|(x, y)| self.canvas.put_if_blank(x, y, symbol, style));
        }
    }

    /// Draws bulbs, circles and arrowheads, and returns the cells that it has circled.
    fn ends(&mut self, rule: &Constraint) -> Vec<Cell> {
        let (cells, figure) = (&rule.cells, rule.figure());
        let (first, before, last) = (cells[0], cells[cells.len() - 2], cells[cells.len() - 1]);
        let circled = match figure {
            Figure::Thermometer => vec![first],
            Figure::Circles | Figure::Diamonds => vec![first, last],
            Figure::Arrow => cells[..rule.number()].to_vec(),
            _ => Vec::new(),
        };
        circled.iter().for_each(|&cell| {
            self.bracket(cell, if figure == Figure::Diamonds { ['<', '>'] } else { ['(', ')'] })
        });
        if let Some((x, y)) = self.centre(last).filter(|_| figure == Figure::Arrow) {
            let (down, right) = way(before, last);
            // Beside a value, on the side that the shaft comes from.
            let beside = if right == 0 { x + 1 } else { x - 1 };
            let x = if self.canvas.is_blank(x, y) { x } else { beside };
            self.canvas.put_if_blank(x, y, ARROWS[down][right], theme::PLAIN);
        }
        circled
    }

    fn bracket(&mut self, cell: Cell, [left, right]: [char; 2]) {
        if let Some((area, (_, y))) = self.geometry.area(cell).zip(self.centre(cell)) {
            self.canvas.put_if_blank(area.x, y, left, theme::MUTED);
            self.canvas.put_if_blank(area.right() - 1, y, right, theme::MUTED);
        }
    }

    /// Writes on the line above a cell, from its left corner.
    fn label(&mut self, cell: Rect, text: &str, style: Style) {
        self.write(cell.x, cell.y - 1, text, style);
    }

    fn write(&mut self, x: u16, y: u16, text: &str, style: Style) {
        (x..).zip(text.chars()).for_each(|(x, symbol)| self.canvas.put(x, y, symbol, style));
    }

    /// A rule's number or sign, if its first cell is on show.
    fn sign(&mut self, rule: &Constraint) -> Option<()> {
        let (first, number) = (*rule.cells.first()?, rule.number());
        let (area, centre) = (self.geometry.area(first)?, self.centre(first)?);
        let symbol = |&value: &u16| self.puzzle.symbol(value.clamp(1, 25) as u8);
        let symbols: String = rule.numbers.iter().map(symbol).collect();
        let tab = self.patches.ground(first).map_or(theme::PLAIN, |ground| theme::PLAIN.bg(ground));
        let (definition, figure) = (rule.kind.definition(), rule.figure());
        match figure {
            Figure::Cage => self.label(area, &cage_label(rule)?, tab),
            Figure::Disc => self.bracket(first, ['(', ')']),
            Figure::Square => self.bracket(first, ['[', ']']),
            Figure::Chevrons { point_in } => {
                self.bracket(first, if point_in { ['>', '<'] } else { ['<', '>'] })
            }
            Figure::Shade => self.label(area, definition.marks.letter, theme::MUTED),
            Figure::Copies => {
                for area in rule.cells.iter().filter_map(|&cell| self.geometry.area(cell)) {
                    self.label(area, "=", theme::MUTED);
                }
            }
            Figure::Values if symbols.len() > area.width.into() => {
                self.label(area, "…", theme::MUTED)
            }
            Figure::Values => {
                let text: String =
                    symbols.chars().map(|it| small(it, self.canvas.theme.is_ascii)).collect();
                self.label(area, &text, theme::MUTED);
            }
            Figure::Corner => {
                let x = area.right() - (symbols.len() as u16 - 1) / 2;
                self.write(x, area.bottom(), &symbols, Tone::Muted.chip())
            }
            _ if definition.form == Form::Pair => {
                let (down, right) = way(first, rule.cells[1]);
                let unusual = rule.unusual_number().map_or(String::new(), |it| it.to_string());
                let sign = match (figure, number) {
                    (Figure::Dot { is_filled }, _) => {
                        format!("{}{unusual}", self.canvas.theme.dot(is_filled))
                    }
                    (Figure::Numeral, 5) => "V".into(),
                    (Figure::Numeral, 10) => "X".into(),
                    (Figure::Numeral, _) => unusual,
                    _ => [["<", "^", ">"], ["<", "", ">"], ["<", "v", ">"]][down][right].into(),
                };
                self.path(first, rule.cells[1]).first()?;
                let x = [area.x - 1, centre.0, area.right()][right];
                let y = [area.y - 1, centre.1, area.bottom()][down];
                self.write(x, y, &sign, theme::STRONG);
            }
            Figure::Clue { is_slanted } => {
                let (down, right) = rule.direction(self.puzzle.size());
                let margin = self.geometry.margin?;
                let arrow = ARROWS[(1 + down) as usize][(1 + right) as usize];
                let text = match is_slanted {
                    false => number.to_string(),
                    true if right > 0 => format!("{number}{arrow}"),
                    true => format!("{arrow}{number}"),
                };
                let (length, last) = (text.chars().count() as u16, self.puzzle.size() - 1);
                let is_beside = right != 0 && first.col() == if right > 0 { 0 } else { last };
                let x = match (right, is_beside) {
                    (0, _) => centre.0 - length / 2,
                    (1, true) => (area.x - 1).saturating_sub(length),
                    (1, false) => area.x - length,
                    (_, true) => area.right() + 1,
                    (_, false) => area.right(),
                };
                let far = if is_beside { 0 } else { margin };
                let y = [area.bottom() + far, centre.1, area.y - 1 - far][(1 + down) as usize];
                self.write(x, y, &text, theme::STRONG);
            }
            _ => {}
        }
        Some(())
    }
}
