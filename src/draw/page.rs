//! Shapes on a page, in points or pixels from its top left corner.

use super::font::{self, Weight};
use super::palette::{Paint, Palette};
use super::swatches::{Rgb, mix};
use crate::puzzle::Cell;

pub type Point = (f32, f32);

pub const BLACK: Paint = Paint::Grey(0.0);
pub const SHADE: Paint = Paint::Grey(0.88);
pub const WHITE: Paint = Paint::Grey(1.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink<P = Paint> {
    /// The stroke's paint and width.
    pub stroke: Option<(P, f32)>,
    pub fill: Option<P>,
    pub is_dashed: bool,
}

impl Ink {
    pub const fn line(paint: Paint, width: f32) -> Self {
        Self { stroke: Some((paint, width)), fill: None, is_dashed: false }
    }

    pub const fn solid(paint: Paint) -> Self {
        Self { stroke: None, fill: Some(paint), is_dashed: false }
    }

    pub const fn filled(self, paint: Paint) -> Self {
        Self { fill: Some(paint), ..self }
    }

    pub const fn dashed(self, is_dashed: bool) -> Self {
        Self { is_dashed, ..self }
    }
}

impl Ink<Rgb> {
    /// The lengths of a dash and a gap.
    pub fn dashes(self) -> Option<[f32; 2]> {
        self.stroke.filter(|_| self.is_dashed).map(|(_, width)| [3.0 * width; 2])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub text: String,
    /// On its baseline.
    pub at: Point,
    pub align: Align,
    pub size: f32,
    pub weight: Weight,
    pub colour: Rgb,
}

impl Text {
    pub fn left(&self) -> f32 {
        self.at.0 - self.weight.width(&self.text) * self.size * self.align as u8 as f32 / 2.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Runs of joined points.
    Lines(Vec<Vec<Point>>, Ink<Rgb>),
    /// From one corner to the other.
    Block(Point, Point, Rgb),
    Circle(Point, f32, Ink<Rgb>),
    Text(Text),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub size: Point,
    pub palette: Palette,
    pub shapes: Vec<Shape>,
}

impl Page {
    pub fn new(size: Point, palette: &Palette) -> Self {
        Self { size, palette: palette.clone(), shapes: Vec::new() }
    }

    pub fn pen(&mut self) -> Pen<'_> {
        Pen { page: self, origin: (0.0, 0.0), unit: 1.0, weight: Weight::Regular }
    }

    /// Mixes every colour with the paper, so that the page can be a background.
    pub fn fade(&mut self) {
        let paper = self.palette.paper;
        let fade = |colour: &mut Rgb| *colour = mix(paper, *colour, 22);
        for shape in &mut self.shapes {
            match shape {
                Shape::Lines(_, ink) | Shape::Circle(_, _, ink) => {
                    ink.stroke.iter_mut().map(|it| &mut it.0).chain(&mut ink.fill).for_each(fade)
                }
                Shape::Block(_, _, colour) | Shape::Text(Text { colour, .. }) => fade(colour),
            }
        }
    }
}

/// Draws on a page in units of its own, from a corner of its own.
pub struct Pen<'a> {
    pub page: &'a mut Page,
    pub origin: Point,
    pub unit: f32,
    weight: Weight,
}

impl Pen<'_> {
    /// A pen with its origin at `at`, whose unit is `unit` times this pen's.
    pub fn moved(&mut self, at: Point, unit: f32) -> Pen<'_> {
        Pen { origin: self.place(at), unit: self.unit * unit, weight: self.weight, page: self.page }
    }

    pub fn bold(&mut self, is_bold: bool) -> Pen<'_> {
        let weight = if is_bold { Weight::Bold } else { Weight::Regular };
        Pen { weight, ..self.moved((0.0, 0.0), 1.0) }
    }

    fn place(&self, (x, y): Point) -> Point {
        let round = |length: f32| (length * 100.0).round() / 100.0;
        (round(self.origin.0 + x * self.unit), round(self.origin.1 + y * self.unit))
    }

    fn resolve(&self, Ink { stroke, fill, is_dashed }: Ink) -> Ink<Rgb> {
        let palette = &self.page.palette;
        let stroke = stroke.map(|(paint, width)| (palette.of(paint), width * self.unit));
        Ink { stroke, fill: fill.map(|it| palette.of(it)), is_dashed }
    }

    pub fn lines<R: IntoIterator<Item = Point>>(
        &mut self,
        runs: impl IntoIterator<Item = R>,
        ink: Ink,
    ) {
        let runs = runs.into_iter().map(|run| run.into_iter().map(|at| self.place(at)).collect());
        let runs: Vec<Vec<_>> = runs.filter(|run: &Vec<_>| run.len() > 1).collect();
        if !runs.is_empty() {
            self.page.shapes.push(Shape::Lines(runs, self.resolve(ink)));
        }
    }

    /// From its centre, and half its width and height.
    pub fn rectangle(&mut self, (x, y): Point, (across, down): Point, ink: Ink) {
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
        let corners = corners.map(|(right, below)| (x + right * across, y + below * down));
        ink.fill.into_iter().for_each(|paint| self.block(corners[0], corners[2], paint));
        self.lines(ink.stroke.map(|_| corners), Ink { fill: None, ..ink });
    }

    pub fn block(&mut self, from: Point, to: Point, paint: Paint) {
        let block = Shape::Block(self.place(from), self.place(to), self.page.palette.of(paint));
        self.page.shapes.push(block);
    }

    /// For a pen whose unit is one cell.
    pub fn shade(&mut self, cells: impl IntoIterator<Item = Cell>, paint: Paint) {
        cells.into_iter().for_each(|it| self.rectangle(it.centre(), (0.5, 0.5), Ink::solid(paint)));
    }

    pub fn circle(&mut self, centre: Point, radius: f32, ink: Ink) {
        let circle = Shape::Circle(self.place(centre), radius * self.unit, self.resolve(ink));
        self.page.shapes.push(circle);
    }

    /// An × that extends `reach` each way from its centre.
    pub fn cross(&mut self, (x, y): Point, reach: f32, ink: Ink) {
        self.lines(
            [-reach, reach].map(|slope| [(x - reach, y - slope), (x + reach, y + slope)]),
            ink,
        );
    }

    /// `at` is level with the middle of its digits.
    pub fn text(
        &mut self,
        text: impl Into<String>,
        at: Point,
        align: Align,
        size: f32,
        paint: Paint,
    ) {
        let (text, at) = (text.into(), self.place((at.0, at.1 + size * font::DIGIT_HEIGHT / 2.0)));
        if !text.is_empty() {
            let (size, weight, colour) =
                (size * self.unit, self.weight, self.page.palette.of(paint));
            self.page.shapes.push(Shape::Text(Text { text, at, align, size, weight, colour }));
        }
    }

    pub fn centred(&mut self, text: impl Into<String>, at: Point, size: f32, paint: Paint) {
        self.text(text, at, Align::Centre, size, paint);
    }
}

/// The barbs of an arrow that comes `from` somewhere to its tip.
pub fn arrowhead(from: Point, (x, y): Point, length: f32) -> [Point; 3] {
    let angle = (from.1 - y).atan2(from.0 - x);
    let barb = |turn: f32| (x + length * (angle + turn).cos(), y + length * (angle + turn).sin());
    [barb(0.7), (x, y), barb(-0.7)]
}
