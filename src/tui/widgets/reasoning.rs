//! A deduction on the board, and its chain link by link.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::board::{Arrow, Scene};
use super::{Canvas, TextBlock, window_start};
use crate::advice::logic::{Deduction, Technique};
use crate::puzzle::Puzzle;
use crate::tui::keymap::{Command, Way};
use crate::tui::theme::{self, Tone};

/// One link on or back. Before the first comes the whole chain.
pub fn walk(step: &Deduction, link: Option<usize>, way: Way) -> Option<usize> {
    way.clamp(link.map_or(0, |link| link + 1), step.links.len() + 1).checked_sub(1)
}

/// Marks the pattern and what it rules out; or a chain, as far as `link`.
pub fn show(scene: &mut Scene, step: &Deduction, link: Option<usize>) {
    let shown = &step.links[..link.map_or(step.links.len(), |link| link + 1)];
    let is_whole = shown.len() == step.links.len();
    let is_dead_end =
        is_whole && matches!(step.technique, Technique::Contradiction | Technique::WhatIf);
    shown
        .iter()
        .filter(|it| it.is_of_set)
        .for_each(|it| scene.wash(it.area.iter().copied(), Tone::TriedWash));
    match shown.last().filter(|_| link.is_some() || is_dead_end) {
        Some(last) if is_dead_end => {
            scene.point_out(last.area.iter().copied(), Tone::ClashWash, '!')
        }
        Some(last) if last.is_of_set => {}
        Some(last) => scene.wash(last.area.iter().copied(), Tone::Asked),
        None if shown.is_empty() => scene.wash(step.area.iter().copied(), Tone::Asked),
        None => {}
    }
    scene.focus = step.pattern.first().map_or(scene.focus, |at| at.cell);
    if shown.is_empty() {
        step.pattern.iter().for_each(|at| scene.at(at.cell).lit.insert(at.value));
    }
    for (index, inference) in shown.iter().enumerate() {
        for at in &inference.candidates {
            let view = scene.at(at.cell);
            if inference.is_true { &mut view.affirmed } else { &mut view.denied }.insert(at.value);
        }
        if let (Some(from), Some(&to)) = (inference.cause, inference.candidates.first()) {
            scene.arrows.push(Arrow {
                from,
                to,
                is_strong: inference.is_true,
                is_current: link == Some(index),
            });
            scene.focus = if link.is_some() { to.cell } else { scene.focus };
        }
    }
    if is_whole {
        step.remove.iter().for_each(|at| scene.at(at.cell).struck.insert(at.value));
    }
}

/// What the board shows, in a sentence.
pub fn sentence(step: &Deduction, link: Option<usize>) -> String {
    link.map_or(step.why.clone(), |link| {
        format!("({} of {}) {}", link + 1, step.links.len(), step.links[link].why)
    })
}

/// `r1c2=5`, or `not r1c2=5, r1c3=5`.
pub fn outcome(step: &Deduction, puzzle: &Puzzle) -> String {
    let names: Vec<_> = step.place.iter().chain(&step.remove).map(|&at| puzzle.name(at)).collect();
    format!("{}{}", if step.place.is_empty() { "not " } else { "" }, names.join(", "))
}

/// The sentences of a chain, around the chosen one.
pub fn list(canvas: &mut Canvas, step: &Deduction, link: Option<usize>, area: Rect) {
    let (mut block, mut chosen_line) = (TextBlock::new(area), 0);
    block.heading("The chain");
    for (index, inference) in step.links.iter().enumerate() {
        let first = block.height();
        let (pointer, style) = match link {
            Some(link) if link == index => ("▸ ", theme::ACCENT),
            Some(link) if link < index => ("  ", theme::FAINT),
            _ => ("  ", theme::MUTED),
        };
        block.hanging(Span::styled(pointer, style), &inference.why, style);
        block.aim_from(first, Command::ShowLink(index));
        chosen_line = if link == Some(index) { first } else { chosen_line };
    }
    let first = window_start(chosen_line, block.height(), area.height.into());
    block.draw_in(canvas, area, first);
}
