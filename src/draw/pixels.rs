//! A page as pixels. Level and upright lines are put on whole pixels, so that a grid is sharp.

use rustc_hash::FxHashMap;
use tiny_skia::{
    FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, PixmapMut, Stroke, StrokeDash, Transform,
};

use super::font::{UNITS_PER_EM, Weight};
use super::page::{Ink, Page, Point, Shape, Text};
use super::raster::Raster;
use super::swatches::Rgb;

/// A line up to this many pixels wide is drawn as rectangles, as round ends would not show.
const NARROW: f32 = 6.0;
const MOST_GLYPHS: usize = 1024;

/// Caches glyphs, since a board repeats a few of them hundreds of times.
#[derive(Default)]
pub struct Rasteriser {
    /// By their size in quarters of a pixel.
    glyphs: FxHashMap<(char, Weight, u32), Option<Glyph>>,
}

struct Glyph {
    /// From its origin on the baseline to its top left corner.
    offset: (i32, i32),
    coverage: Mask,
}

impl Rasteriser {
    /// With `scale` pixels to the page's unit.
    pub fn draw(&mut self, page: &Page, scale: f32) -> Raster {
        let [width, height] = [page.size.0, page.size.1].map(|it| (it * scale).round() as usize);
        let mut raster = Raster::new(width.max(1), height.max(1), page.palette.paper);
        if self.glyphs.len() > MOST_GLYPHS {
            self.glyphs.clear();
        }
        let whole = |at: f32| (at * scale).round() as usize;
        for shape in &page.shapes {
            match shape {
                &Shape::Block((left, top), (right, bottom), colour) => {
                    raster.fill([left, top, right, bottom].map(whole), colour)
                }
                Shape::Lines(runs, ink) => lines(&mut raster, runs, *ink, scale),
                &Shape::Circle((x, y), radius, ink) => {
                    paint(&mut raster, PathBuilder::from_circle(x, y, radius), ink, scale)
                }
                Shape::Text(text) => self.write(&mut raster, text, scale),
            }
        }
        raster
    }

    fn write(&mut self, raster: &mut Raster, text: &Text, scale: f32) {
        let (size, mut x) = (text.size * scale, text.left() * scale);
        for symbol in text.text.chars() {
            let key = (symbol, text.weight, (4.0 * size).round() as u32);
            if let Some(glyph) = self.glyphs.entry(key).or_insert_with(|| Glyph::new(key)) {
                let at = (x.round() as i32, (text.at.1 * scale).round() as i32);
                glyph.stamp(raster, at, text.colour);
            }
            x += text.weight.advance(symbol) * size / UNITS_PER_EM;
        }
    }
}

impl Glyph {
    fn new((symbol, weight, quarters): (char, Weight, u32)) -> Option<Self> {
        let (mut outline, scale) = (Outline::default(), quarters as f32 / 4.0 / UNITS_PER_EM);
        weight.face().outline_glyph(weight.glyph(symbol), &mut outline)?;
        let path = outline.0.finish()?.transform(Transform::from_scale(scale, -scale))?;
        let bounds = path.bounds().round_out()?;
        let mut coverage = Mask::new(bounds.width(), bounds.height())?;
        let shift = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
        coverage.fill_path(&path, FillRule::Winding, true, shift);
        // Few shades compress well. Small figures are thin, so theirs are made stronger.
        let gain = if quarters < 4 * 14 { 1.25 } else { 1.0 };
        for share in coverage.data_mut() {
            *share = ((f32::from(*share) * gain / 51.0).round() * 51.0) as u8;
        }
        Some(Self { offset: (bounds.x(), bounds.y()), coverage })
    }

    fn stamp(&self, raster: &mut Raster, (x, y): (i32, i32), colour: Rgb) {
        let (width, height) = (raster.width as i32, raster.height as i32);
        let rows = self.coverage.data().chunks(self.coverage.width() as usize);
        let pixels = raster.pixels_mut();
        for (y, row) in (y + self.offset.1..).zip(rows).filter(|it| (0..height).contains(&it.0)) {
            for (x, &share) in (x + self.offset.0..).zip(row) {
                if share > 0 && (0..width).contains(&x) {
                    let share = u16::from(share);
                    for (old, new) in pixels[(y * width + x) as usize].iter_mut().zip(colour) {
                        *old = ((u16::from(*old) * (255 - share) + u16::from(new) * share) / 255)
                            as u8;
                    }
                }
            }
        }
    }
}

fn lines(raster: &mut Raster, runs: &[Vec<Point>], ink: Ink<Rgb>, scale: f32) {
    let segments = || runs.iter().flat_map(|run| run.windows(2));
    let is_square = segments().all(|it| it[0].0 == it[1].0 || it[0].1 == it[1].1);
    match ink.stroke {
        Some((colour, width)) if is_square && ink.fill.is_none() && width * scale <= NARROW => {
            let width = (width * scale).round().max(1.0);
            for ends in segments() {
                let [(x0, y0), (x1, y1)] = [ends[0], ends[1]];
                let start = |at: f32| (at * scale - width / 2.0 + 0.01).round() as usize;
                let (left, top) = (start(x0.min(x1)), start(y0.min(y1)));
                let [right, bottom] = [x0.max(x1), y0.max(y1)].map(|it| start(it) + width as usize);
                let dash = 3 * width as usize;
                match (ink.is_dashed, y0 == y1) {
                    (false, _) => raster.fill([left, top, right, bottom], colour),
                    (true, true) => dashes(left, right, dash)
                        .for_each(|(left, right)| raster.fill([left, top, right, bottom], colour)),
                    (true, false) => dashes(top, bottom, dash)
                        .for_each(|(top, bottom)| raster.fill([left, top, right, bottom], colour)),
                }
            }
        }
        _ => {
            let mut path = PathBuilder::new();
            for run in runs {
                path.move_to(run[0].0, run[0].1);
                run[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
            }
            paint(raster, path.finish(), ink, scale);
        }
    }
}

/// The start and end of each dash between `from` and `to`. Dashes are counted from the edge of the
/// picture, so that joined lines share one pattern.
fn dashes(from: usize, to: usize, length: usize) -> impl Iterator<Item = (usize, usize)> {
    let period = length * 5 / 3;
    (from / period * period..to).step_by(period).map(move |at| (at.max(from), to.min(at + length)))
}

fn paint(raster: &mut Raster, path: Option<Path>, ink: Ink<Rgb>, scale: f32) {
    let (width, height) = (raster.width as u32, raster.height as u32);
    let pixmap = PixmapMut::from_bytes(raster.pixels_mut().as_flattened_mut(), width, height);
    let Some((path, mut pixmap)) = path.zip(pixmap) else { return };
    let solid = |[red, green, blue]: Rgb| {
        let mut paint = tiny_skia::Paint::default();
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        paint
    };
    let transform = Transform::from_scale(scale, scale);
    if let Some(colour) = ink.fill {
        pixmap.fill_path(&path, &solid(colour), FillRule::Winding, transform, None);
    }
    if let Some((colour, width)) = ink.stroke {
        let stroke = Stroke {
            width: width.max(1.0 / scale),
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash: ink.dashes().and_then(|lengths| StrokeDash::new(lengths.into(), 0.0)),
            ..Stroke::default()
        };
        pixmap.stroke_path(&path, &solid(colour), &stroke, transform, None);
    }
}

#[derive(Default)]
struct Outline(PathBuilder);

impl ttf_parser::OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
