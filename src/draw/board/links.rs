//! Lines from one cell to another: to the cause of a failure, and along a chain.

use super::cells::Keypad;
use crate::draw::page::{Ink, Pen, Point, arrowhead};
use crate::draw::scene::Scene;
use crate::draw::tone::Tone;
use crate::puzzle::{Kind, Placement};

/// The line between two points, shortened by `start` and `end`.
fn trimmed(from: Point, to: Point, [start, end]: [f32; 2]) -> [Point; 2] {
    let length = (to.0 - from.0).hypot(to.1 - from.1).max(start + end + 0.01);
    [start / length, 1.0 - end / length]
        .map(|share| (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1)))
}

/// Solid along a row, a column or a queen's attack, and dashed where a box or region is shared.
pub fn causes(pen: &mut Pen, scene: &Scene) {
    let (puzzle, red) = (scene.puzzle, Tone::Clash.into());
    for &(cell, cause) in scene.causes.iter().filter(|it| it.0 != it.1) {
        let (down, across) = (cell.row().abs_diff(cause.row()), cell.col().abs_diff(cause.col()));
        let is_attack = puzzle.kind() == Kind::Queens && (down == 1 || !puzzle.has_regions());
        let is_straight = down == 0 || across == 0 || down == across && is_attack;
        let ends = trimmed(cell.centre(), cause.centre(), [0.3, 0.42]);
        pen.lines([ends], Ink::line(red, 0.03).dashed(!is_straight));
        pen.circle(ends[1], 0.055, Ink::solid(red));
    }
}

/// Solid for a strong link and dashed for a weak one.
pub fn chain(pen: &mut Pen, scene: &Scene, keypad: Keypad) {
    let is_walked = scene.arrows.iter().any(|arrow| arrow.is_current);
    let (point, gap) = (|at: Placement| keypad.place(at), keypad.size.min(0.5) * 0.62);
    for arrow in &scene.arrows {
        let (tone, width) = match arrow.is_current {
            true => (Tone::Accent, 0.045),
            false if is_walked => (Tone::Faint, 0.025),
            false => (Tone::Tried, 0.025),
        };
        let (ink, ends) =
            (Ink::line(tone.into(), width), trimmed(point(arrow.from), point(arrow.to), [gap; 2]));
        pen.lines([ends], ink.dashed(!arrow.is_strong));
        pen.lines([arrowhead(ends[0], ends[1], 0.11)], ink);
    }
}
