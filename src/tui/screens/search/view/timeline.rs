//! The search so far as one line, with its solutions, its bookmarks and the present step.

use crate::tui::screens::prelude::*;
use crate::tui::screens::search::{SearchScreen, Snapshot};

pub fn draw(canvas: &mut Canvas, screen: &SearchScreen, snapshot: &Snapshot, area: Rect) {
    if area.width < 2 || area.is_empty() {
        return;
    }
    // The first column is step 0, and the last is the furthest step reached.
    let (steps, last) = (u128::from(snapshot.frontier.steps.max(1)), u128::from(area.width - 1));
    let x_of = |step: u64| area.x + (u128::from(step) * last).div_ceil(steps).min(last) as u16;
    let here = x_of(snapshot.search().steps());
    for (x, column) in (area.left()..area.right()).zip(0..) {
        let (symbol, tone) = if x < here { ('━', Tone::Accent) } else { ('─', Tone::Line) };
        canvas.put(x, area.y, symbol, tone.ink());
        canvas
            .on_click(Rect { x, width: 1, ..area }, Command::Seek((column * steps / last) as u64));
    }
    let mut solved: Vec<_> =
        snapshot.stretches.iter().filter(|it| it.solutions > 0).map(|it| x_of(it.end)).collect();
    solved.dedup();
    // Where nearly every column has one, marking them says nothing.
    if solved.len() * 10 < usize::from(area.width) * 8 {
        for x in solved {
            let tone = if x <= here { Tone::Solved } else { Tone::FutureSolved };
            canvas.put(x, area.y, '◆', tone.ink());
        }
    }
    for choice in snapshot.search().choices().iter().filter(|it| it.step <= snapshot.frontier.steps)
    {
        canvas.put(x_of(choice.step), area.y, '■', theme::TRIED);
        canvas
            .on_click(Rect { x: x_of(choice.step), width: 1, ..area }, Command::Seek(choice.step));
    }
    for &step in screen.bookmarks.keys() {
        canvas.put(x_of(step), area.y, '▼', theme::PLAIN);
        canvas.on_click(Rect { x: x_of(step), width: 1, ..area }, Command::Seek(step));
    }
    canvas.put(here, area.y, '●', theme::ACCENT);
}
