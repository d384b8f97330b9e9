//! A board, a tree or a strip of steps on a page of its own, for a slide.

use super::board::{self, Place};
use super::page::{Align, Page, Point};
use super::palette::Palette;
use super::scene::Scene;
use super::tone::Tone;
use super::tree::{Layout, icicle};
use super::{font, step};
use crate::puzzle::words::grouped;
use crate::search::{Moment, Search, Tree};

const MARGIN: f32 = 12.0;
pub const WIDE: Point = (760.0, 420.0);
/// The most boards in a strip.
pub const LONGEST_STRIP: u64 = 12;

/// Draws in a `room` that has a margin round it.
pub fn framed(room: Point, palette: &Palette, draw: impl FnOnce(&mut super::Pen)) -> Page {
    let mut page = Page::new((room.0 + 2.0 * MARGIN, room.1 + 2.0 * MARGIN), palette);
    draw(&mut page.pen().moved((MARGIN, MARGIN), 1.0));
    page
}

pub fn board(scene: &Scene, palette: &Palette) -> Page {
    let side = (26.0 * scene.puzzle.size() as f32).clamp(480.0, 900.0);
    let place = Place::within(scene.puzzle, (side, side), 13.0);
    let mut scene = scene.clone();
    scene.cursor = None;
    framed(place.end(scene.puzzle), palette, |pen| board::draw(pen, &scene, place))
}

/// The board as the step of `moment` leaves it.
pub fn scene(moment: &Moment) -> Scene<'_> {
    let is_over = moment.search.clone().next().is_none() && moment.search.properties().is_complete;
    step::of(moment, moment.step.as_slice(), is_over)
}

/// The part of the tree that the search has been through.
pub fn tree(tree: &Tree, search: &Search, palette: &Palette) -> Page {
    let (width, height) = WIDE;
    framed(WIDE, palette, |pen| {
        let (room, [first, last]) =
            ((width, height - 28.0), [tree.steps.0, tree.steps.1].map(grouped));
        let what = match Layout::within(&tree.nodes, room) {
            Some(layout) => {
                layout.draw(pen, tree, search, None);
                "A node is a placement, and × a dead end.".into()
            }
            None => {
                if !tree.samples.is_empty() {
                    icicle::draw(pen, tree, search, room);
                }
                format!(
                    "Across: steps {first} to {last}, sampled. Down: depth. A bar is a placement."
                )
            }
        };
        pen.text(what, (0.0, height - 8.0), Align::Left, 12.0, Tone::Muted.into());
        let is_shown = |it: &(Tone, _)| match it.0 {
            Tone::Placed => search.depth() > 0,
            Tone::Future => tree.steps.1 > search.steps(),
            _ => true,
        };
        let mut x = width;
        for (tone, name) in icicle::KEY.into_iter().rev().filter(is_shown) {
            pen.text(name, (x, height - 8.0), Align::Right, 12.0, Tone::Muted.into());
            x -= 12.0 * font::width(name) + 26.0;
            pen.block((x + 12.0, height - 13.0), (x + 22.0, height - 3.0), tone.into());
        }
    })
}

/// `first` and the steps that follow, `count` in all or up to the search's end.
pub fn moments(first: Moment, count: u64) -> Vec<Moment> {
    let next = |last: &Moment| {
        Some(Moment::after(last.search.clone()))
            .filter(|it| it.search.steps() > last.search.steps())
    };
    std::iter::successors(Some(first), next).take(count as usize).collect()
}

/// Small boards in a row, each over its number and its sentence. There is at least one.
pub fn strip(moments: &[Moment], palette: &Palette) -> Page {
    const GAP: f32 = 20.0;
    const SIZE: f32 = 12.0;
    let puzzle = moments[0].search.puzzle();
    let side =
        (20.0 * puzzle.size() as f32).clamp(220.0, 400.0) + 90.0 * f32::from(puzzle.is_variant());
    let place = Place::within(puzzle, (side, side), 9.0);
    let (width, bottom) = place.end(puzzle);
    let left = place.origin.0 - board::margin(puzzle) * place.pitch;
    let sentences: Vec<_> =
        moments.iter().map(|it| font::wrapped(&it.explain()[0], SIZE, width - left)).collect();
    let level = |line: usize| bottom + SIZE * (1.2 + 1.35 * line as f32);
    let lines = sentences.iter().map(Vec::len).max().unwrap_or(0);
    let room = ((width + GAP) * moments.len() as f32 - GAP, level(lines) + SIZE / 2.0);
    framed(room, palette, |pen| {
        for (index, (moment, sentence)) in moments.iter().zip(sentences).enumerate() {
            let pen = &mut pen.moved(((width + GAP) * index as f32, 0.0), 1.0);
            board::draw(pen, &scene(moment), place);
            let number = format!("Step {}", grouped(moment.search.steps()));
            pen.bold(true).text(number, (left, level(0)), Align::Left, SIZE, Tone::Text.into());
            for (line, text) in (1..).zip(sentence) {
                pen.text(text, (left, level(line)), Align::Left, SIZE, Tone::Muted.into());
            }
        }
    })
}
