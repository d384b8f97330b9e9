//! Curves over two scales. Places on it are shares of its width and height, from the bottom left.

use super::font;
use super::page::{Align, Ink, Pen, Point, arrowhead};
use super::tone::Tone;

pub struct Curve {
    /// Written at its end, after its mark.
    pub name: String,
    pub mark: Option<char>,
    pub tone: Tone,
    /// Each with whether it is exact. One that is not is a lower bound, and is drawn as an arrow.
    pub points: Vec<(Point, bool)>,
}

#[derive(Default)]
pub struct Chart {
    pub curves: Vec<Curve>,
    /// The marks on each scale.
    pub across: Vec<(f32, String)>,
    pub up: Vec<(f32, String)>,
    /// The place on the horizontal scale that a dashed line marks.
    pub chosen: Option<f32>,
}

/// Moves labels from their `wanted` levels, which ascend, until they are `gap` apart. They stay
/// between `top` and `bottom` if they all fit.
pub fn spaced(
    wanted: impl ExactSizeIterator<Item = f32>,
    [top, bottom]: [f32; 2],
    gap: f32,
) -> impl Iterator<Item = f32> {
    (0..wanted.len()).rev().zip(wanted).scan(top, move |free, (below, y)| {
        let y = y.min(bottom - gap * below as f32).max(*free);
        *free = y + gap;
        Some(y)
    })
}

impl Chart {
    /// The left and right ends of the horizontal scale, when labels have this `size`.
    pub fn span(&self, width: f32, size: f32) -> (f32, f32) {
        let left = self.up.iter().map(|it| font::width(&it.1)).fold(0.0, f32::max) + 1.0;
        let right = self.curves.iter().map(|it| font::width(&it.name)).fold(0.0, f32::max);
        let right = if right > 0.0 { right + 2.4 } else { 1.5 };
        (left * size, (width - right * size).max(width / 2.0))
    }

    pub fn draw(&self, pen: &mut Pen, (width, height): Point, size: f32) {
        let ((left, right), top) = (self.span(width, size), 0.7 * size);
        let bottom = height - if self.across.is_empty() { 0.7 } else { 1.7 } * size;
        let place = |(x, y): Point| (left + x * (right - left), bottom - y * (bottom - top));
        let (faint, rule) = (Tone::Faint.into(), Ink::line(Tone::Line.into(), 1.0));
        for (share, name) in &self.up {
            let y = place((0.0, *share)).1;
            pen.lines([[(left, y), (right, y)]], rule);
            pen.text(name, (left - 0.7 * size, y), Align::Right, size, faint);
        }
        let mut free = 0.0;
        for (share, name) in &self.across {
            let (x, half) = (place((*share, 0.0)).0, font::width(name) * size / 2.0);
            if x - half >= free {
                pen.centred(name, (x.min(width - half), height - 0.6 * size), size, faint);
                free = x + half + size / 2.0;
            }
        }
        let chosen = self.chosen.map(|x| [place((x, 0.0)), place((x, 1.0))]);
        pen.lines(chosen, Ink::line(Tone::Accent.into(), 1.0).dashed(true));
        let mut names = Vec::new();
        for curve in &self.curves {
            let (ink, paint) = (Ink::line(curve.tone.into(), 1.8), curve.tone.into());
            let runs = curve.points.chunk_by(|a, b| a.1 && (b.1 || b.0.1 > a.0.1));
            pen.lines(runs.map(|run| run.iter().map(|it| place(it.0))), ink);
            for &(at, is_known) in &curve.points {
                let (x, y) = place(at);
                match curve.mark {
                    _ if !is_known => pen.lines([arrowhead((x, y + 1.0), (x, y - 3.0), 7.0)], ink),
                    Some(mark) => pen.centred(mark, (x, y), 0.75 * size, paint),
                    None => {}
                }
            }
            let Some(&(last, _)) = curve.points.last() else { continue };
            match curve.mark {
                Some(mark) => names.push((place(last).1, format!("{mark} {}", curve.name), paint)),
                None => pen.circle(place(last), 3.5, Ink::solid(paint)),
            }
        }
        names.sort_by(|a, b| a.0.total_cmp(&b.0));
        let levels = spaced(names.iter().map(|it| it.0), [top, bottom], 1.2 * size);
        for (y, (_, name, paint)) in levels.zip(&names) {
            pen.text(name, (right + 0.8 * size, y), Align::Left, size, *paint);
        }
    }
}
