//! What is drawn inside a cell.

use crate::draw::page::{Align, Ink, Pen, Point};
use crate::draw::palette::Paint;
use crate::draw::scene::{CellView, Role, Scene, Sign};
use crate::draw::swatches::{Rgb, mix};
use crate::draw::tone::Tone;
use crate::puzzle::{
    Cell, Constraint, Figure, Form, Kind, Placement, Puzzle, ValueSet, connected_pieces,
};

/// Text smaller than this, in pixels or points, can't be read.
const SMALLEST: f32 = 6.0;

/// Where each pencil mark has its place.
#[derive(Clone, Copy)]
pub struct Keypad {
    columns: u8,
    /// The offset of the first mark from the middle of its cell.
    first: Point,
    /// The offset from one mark to the next.
    pitch: Point,
    pub size: f32,
}

impl Keypad {
    pub fn of(puzzle: &Puzzle) -> Self {
        let most = f32::from(puzzle.max_value());
        let columns = most.sqrt().ceil();
        let rows = (most / columns).ceil();
        // A cage has its outline all round, and its sum at the top.
        let is_caged = puzzle.constraints().iter().any(|rule| rule.figure() == Figure::Cage);
        let is_on_edge = |rule: &Constraint| rule.kind.definition().form == Form::Pair;
        let (width, top, bottom) = match puzzle.constraints().iter().any(is_on_edge) {
            _ if is_caged => (0.72, -0.25, 0.4),
            true => (0.7, -0.37, 0.37),
            false => (0.84, -0.43, 0.43),
        };
        let pitch = (width / columns, (bottom - top) / rows);
        let size = f32::min(pitch.1 * if is_caged { 1.08 } else { 0.97 }, 0.34);
        let first = ((pitch.0 - width) / 2.0, top + pitch.1 / 2.0);
        Self { columns: columns as u8, first, pitch, size }
    }

    pub fn place(self, Placement { cell, value }: Placement) -> Point {
        let (x, y) = cell.centre();
        let (row, col) = ((value - 1) / self.columns, (value - 1) % self.columns);
        (
            x + self.first.0 + f32::from(col) * self.pitch.0,
            y + self.first.1 + f32::from(row) * self.pitch.1,
        )
    }
}

pub struct CellPainter<'a, 'b> {
    pub pen: &'a mut Pen<'b>,
    pub scene: &'a Scene<'a>,
    pub cell: Cell,
    pub ground: Rgb,
    pub keypad: Keypad,
}

impl CellPainter<'_, '_> {
    pub fn paint(&mut self) {
        let (view, (x, y)) = (self.scene.view(self.cell), self.cell.centre());
        match (view.piece, self.scene.puzzle.kind()) {
            (Some((value, role)), _) => self.piece(value, role),
            (None, Kind::Queens) => self.empty_square(view),
            (None, Kind::Sudoku) => self.empty_cell(view),
        }
        if let Some(region) = self.scene.puzzle.region(self.cell).filter(|_| self.is_lettered()) {
            self.corner(region.label(), (-1.0, -1.0), Tone::Muted);
        }
        if let Some(colour) = view.colour {
            self.corner(colour.label().to_ascii_lowercase(), (-1.0, 1.0), Tone::Accent);
        }
        view.pointer.into_iter().for_each(|sign| self.corner(sign, (1.0, 1.0), Tone::Text));
        for (is_framed, tone) in [(view.is_watched, Tone::Accent), (view.is_selected, Tone::Placed)]
        {
            if is_framed {
                let ink = Ink::line(tone.into(), 0.04).dashed(view.is_watched);
                self.pen.rectangle((x, y), (0.45, 0.45), ink);
            }
        }
    }

    /// On paper, only where walls can't show that two pieces are one region.
    fn is_lettered(&self) -> bool {
        let (scene, size) = (self.scene, self.scene.puzzle.size());
        let Puzzle::Queens(board) = scene.puzzle else { return false };
        let is_split = || connected_pieces(size, |it| board.region(it)) > board.regions().len();
        match self.pen.page.palette.is_print() {
            true => scene.is_lettered(self.cell) && is_split(),
            false => scene.letters_everywhere || scene.is_lettered(self.cell),
        }
    }

    fn ink(&self, ink: impl Into<Paint>) -> Paint {
        self.pen.page.palette.legible(ink, self.ground)
    }

    /// A small sign, in the corner that lies this way from the middle.
    fn corner(&mut self, sign: char, (right, down): Point, ink: impl Into<Paint>) {
        let ((x, y), ink) = (self.cell.centre(), self.ink(ink));
        let size = (9.0 / self.pen.unit).clamp(0.2, 0.36);
        let align = if right < 0.0 { Align::Left } else { Align::Right };
        if size * self.pen.unit >= SMALLEST {
            let at = (x + 0.43 * right, y + (0.42 - 0.37 * size) * down);
            self.pen.bold(true).text(sign, at, align, size, ink);
        }
    }

    fn piece(&mut self, value: u8, role: Role) {
        let (placement, view) = (Placement { cell: self.cell, value }, self.scene.view(self.cell));
        let is_clue = self.scene.is_clue(placement);
        let ink = match role {
            Role::Fading(age) => {
                let ink = self.pen.page.palette.of(Tone::Muted);
                Paint::Exact(mix(self.ground, ink, 60 - 17 * age.min(2) as u8))
            }
            _ if view.echoes.is_some() => self.ink(Tone::Accent),
            _ => self.ink(self.scene.piece_ink(placement, role)),
        };
        let ((x, y), puzzle) = (self.cell.centre(), self.scene.puzzle);
        match puzzle.kind() {
            Kind::Sudoku => {
                let is_bold = is_clue && !self.pen.page.palette.is_print();
                self.pen.bold(is_bold).centred(puzzle.symbol(value), (x, y + 0.01), 0.62, ink)
            }
            // At this size a crown would be a smudge.
            Kind::Queens if self.pen.unit < 11.0 => self.pen.circle((x, y), 0.46, Ink::solid(ink)),
            Kind::Queens => {
                self.pen.centred(if puzzle.stars() > 1 { '★' } else { '♛' }, (x, y), 0.84, ink)
            }
        }
        let (style, _, sign) = role.look();
        let is_traced =
            role == Role::Suspect && self.scene.causes.iter().any(|it| it.1 == self.cell);
        match (role, view.sign) {
            (Role::Fading(_), Some(outcome)) => {
                self.corner(outcome.look().0, (1.0, -1.0), outcome.look().1)
            }
            _ if is_traced => {}
            // Without colours, this tells a queen that is given from one that was placed.
            (Role::Given, _)
                if puzzle.kind() == Kind::Queens && !self.pen.page.palette.is_print() =>
            {
                self.corner('•', (1.0, -1.0), style)
            }
            _ => sign.into_iter().for_each(|sign| self.corner(sign, (1.0, -1.0), style)),
        }
    }

    fn sign(&mut self, sign: Sign) {
        let (at, (symbol, style)) = (self.cell.centre(), sign.look());
        let ink = self.ink(style);
        match sign {
            Sign::Refuted(_) => self.pen.cross(at, 0.15, Ink::line(ink, 0.06)),
            Sign::Cross => self.pen.cross(at, 0.14, Ink::line(ink, 0.04)),
            Sign::Rejected => self.pen.cross(at, 0.08, Ink::line(style.into(), 0.028)),
            Sign::Waiting => self.pen.circle(at, 0.14, Ink::line(ink, 0.04)),
            Sign::Attacked => self.pen.circle(at, 0.055, Ink::solid(ink)),
            Sign::Between(_) => {}
            _ if 0.38 * self.pen.unit < SMALLEST => {}
            Sign::Share(percent) => self.pen.centred(format!("{percent}%"), at, 0.32, ink),
            _ => self.pen.centred(symbol, at, 0.38, ink),
        }
    }

    fn empty_square(&mut self, view: CellView) {
        let (at, lit) = (self.cell.centre(), self.scene.lit_tone);
        match view.sign {
            _ if !view.struck.is_empty() => self.sign(Sign::Refuted(None)),
            _ if !view.affirmed.is_empty() => self.piece(1, Role::Tried),
            _ if !view.denied.is_empty() => {
                self.pen.cross(at, 0.12, Ink::line(self.ink(lit), 0.05))
            }
            _ if !view.lit.is_empty() => self.pen.circle(at, 0.15, Ink::solid(self.ink(lit))),
            _ if self.scene.puzzle.is_blocked(self.cell) => {
                self.pen.rectangle(at, (0.3, 0.3), Ink::solid(Paint::Grey(0.45)))
            }
            Some(sign) => self.sign(sign),
            None => {}
        }
    }

    fn empty_cell(&mut self, view: CellView) {
        let all = ValueSet(view.marks.0 | view.pointed().0);
        let is_last = self.scene.marks_are_options && all.len() == 1 && view.struck.is_empty();
        match view.sign {
            None | Some(Sign::Waiting | Sign::Between(_)) if !all.is_empty() => {
                let quiet =
                    self.ink(if self.scene.marks_matter { Tone::Muted } else { Tone::Faint });
                for value in all.iter() {
                    if is_last {
                        let symbol = self.scene.puzzle.symbol(value);
                        let ink =
                            if view.lit.is_empty() { Tone::Faint } else { self.scene.lit_tone };
                        self.pen.centred(symbol, self.cell.centre(), 0.5, self.ink(ink));
                    } else {
                        self.mark(value, view, quiet);
                    }
                }
            }
            Some(sign) => self.sign(sign),
            None => {}
        }
    }

    fn mark(&mut self, value: u8, view: CellView, quiet: Paint) {
        let (at, size) =
            (self.keypad.place(Placement { cell: self.cell, value }), self.keypad.size);
        // A disc whose area is the option's share.
        let quiet = match self.scene.shares.get(&(self.cell, value)) {
            Some(share) => {
                let disc = mix(self.ground, self.pen.page.palette.paper, 85);
                self.pen.circle(at, 0.9 * size * share.sqrt(), Ink::solid(Paint::Exact(disc)));
                self.pen.page.palette.legible(Tone::Text, self.ground)
            }
            None => quiet,
        };
        let mut chip = |tone: Tone| {
            self.pen.circle(at, 0.58 * size, Ink::solid(tone.into()));
            self.pen.page.palette.legible(Tone::Paper, self.pen.page.palette.of(tone))
        };
        let ink = match () {
            () if view.struck.contains(value) => self.ink(Tone::Clash),
            () if view.affirmed.contains(value) => chip(Tone::Tried),
            () if view.denied.contains(value) => {
                self.pen.circle(at, 0.58 * size, Ink::line(Tone::Tried.into(), 0.02));
                self.ink(Tone::Tried)
            }
            () if view.lit.contains(value) => self.ink(self.scene.lit_tone),
            () if view.echoes == Some(value) => chip(Tone::Accent),
            () => quiet,
        };
        if size * self.pen.unit < SMALLEST {
            self.pen.rectangle(at, (0.25 * size, 0.25 * size), Ink::solid(ink));
        } else {
            let symbol = self.scene.puzzle.symbol(value);
            self.pen.bold(view.pointed().contains(value)).centred(symbol, at, size, ink);
        }
        if view.struck.contains(value) {
            let reach = 0.45 * size;
            let stroke = [(at.0 - reach, at.1 + reach), (at.0 + reach, at.1 - reach)];
            self.pen.lines([stroke], Ink::line(ink, 0.022));
        }
    }
}
