//! What is drawn on a page, in points from its top left corner. A grey runs from 0, black, to 1.

use super::font;
use crate::puzzle::Cell;

pub type Point = (f32, f32);

pub const BLACK: f32 = 0.0;
pub const SHADE: f32 = 0.88;
pub const WHITE: f32 = 1.0;

#[derive(Clone, Copy, Default)]
pub struct Ink {
    /// Its grey and its width.
    pub stroke: Option<(f32, f32)>,
    pub fill: Option<f32>,
    pub is_dashed: bool,
}

impl Ink {
    pub const fn line(grey: f32, width: f32) -> Self {
        Self { stroke: Some((grey, width)), fill: None, is_dashed: false }
    }

    pub const fn solid(grey: f32) -> Self {
        Self { stroke: None, fill: Some(grey), is_dashed: false }
    }

    pub const fn filled(self, grey: f32) -> Self {
        Self { fill: Some(grey), ..self }
    }

    /// The lengths of a dash and a gap.
    pub fn dashes(self) -> Option<[f32; 2]> {
        self.stroke.filter(|_| self.is_dashed).map(|(_, width)| [3.0 * width; 2])
    }
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

pub struct Text {
    pub text: String,
    /// On its baseline.
    pub at: Point,
    pub align: Align,
    pub size: f32,
    pub grey: f32,
}

impl Text {
    pub fn left(&self) -> f32 {
        self.at.0 - font::width(&self.text) * self.size * self.align as u8 as f32 / 2.0
    }
}

pub enum Shape {
    /// Runs of joined points.
    Lines(Vec<Vec<Point>>, Ink),
    Circle(Point, f32, Ink),
    Text(Text),
}

pub struct Page {
    pub size: Point,
    pub shapes: Vec<Shape>,
}

/// Draws on a page in units of its own, from a corner of its own.
pub struct Pen<'a> {
    pub page: &'a mut Page,
    pub origin: Point,
    pub unit: f32,
}

impl Pen<'_> {
    fn place(&self, (x, y): Point) -> Point {
        let round = |length: f32| (length * 100.0).round() / 100.0;
        (round(self.origin.0 + x * self.unit), round(self.origin.1 + y * self.unit))
    }

    fn scale(&self, ink: Ink) -> Ink {
        Ink { stroke: ink.stroke.map(|(grey, width)| (grey, width * self.unit)), ..ink }
    }

    pub fn lines<R: IntoIterator<Item = Point>>(
        &mut self,
        runs: impl IntoIterator<Item = R>,
        ink: Ink,
    ) {
        let runs: Vec<_> = runs
            .into_iter()
            .map(|run| run.into_iter().map(|at| self.place(at)).collect())
            .collect();
        if !runs.is_empty() {
            self.page.shapes.push(Shape::Lines(runs, self.scale(ink)));
        }
    }

    /// Reaching so far across and down from its centre.
    pub fn rectangle(&mut self, (x, y): Point, (across, down): Point, ink: Ink) {
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
        self.lines([corners.map(|(right, below)| (x + right * across, y + below * down))], ink);
    }

    /// For a pen whose unit is one cell.
    pub fn shade(&mut self, cells: impl IntoIterator<Item = Cell>, grey: f32) {
        cells.into_iter().for_each(|it| self.rectangle(it.centre(), (0.5, 0.5), Ink::solid(grey)));
    }

    pub fn circle(&mut self, centre: Point, radius: f32, ink: Ink) {
        let circle = Shape::Circle(self.place(centre), radius * self.unit, self.scale(ink));
        self.page.shapes.push(circle);
    }

    /// `at` is level with the middle of its digits.
    pub fn text(&mut self, text: impl Into<String>, at: Point, align: Align, size: f32, grey: f32) {
        let (text, at) = (text.into(), self.place((at.0, at.1 + size * font::DIGIT_HEIGHT / 2.0)));
        if !text.is_empty() {
            let size = size * self.unit;
            self.page.shapes.push(Shape::Text(Text { text, at, align, size, grey }));
        }
    }

    pub fn centred(&mut self, text: impl Into<String>, at: Point, size: f32, grey: f32) {
        self.text(text, at, Align::Centre, size, grey);
    }
}
