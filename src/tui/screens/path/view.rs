//! One step on the board, beside the list of them all.

use super::PathScreen;
use crate::advice::logic::{Deduction, Path, Technique};
use crate::puzzle::{Kind, Puzzle};
use crate::tui::screens::prelude::*;
use crate::tui::widgets::figures::{padded, shortened};

pub fn draw(canvas: &mut Canvas, screen: &PathScreen, document: &Document, areas: &Areas) {
    let puzzle = document.puzzle();
    let mut block = TextBlock::new(areas.side);
    if !areas.is_narrow {
        verdict::introduce(&mut block, document);
        block.gap();
    }
    let (Some(Some(path)), Some(step)) = (&screen.found, screen.steps().get(screen.at)) else {
        board::draw(canvas, &Scene::new(puzzle), areas.cell_size, areas.board);
        let (headline, style) = verdict::headline(document.verdict, canvas.theme.is_ascii);
        block.text(&headline, style);
        block.draw(canvas);
        let text = match screen.found {
            None => "Working it out…",
            Some(None) => {
                "Only a puzzle with one solution has a path and a rating. Esc, then d, says what would mend this one."
            }
            Some(Some(_)) => "The board is full, so there is nothing to work out.",
        };
        return Sentences::new(text).draw(canvas, areas.caption);
    };
    let mut scene = before(puzzle, &path.steps[..screen.at]);
    reasoning::show(&mut scene, step, screen.link);
    if step.links.is_empty() {
        scene.add(step.place.iter().copied(), Role::Fresh);
    }
    board::draw(canvas, &scene, areas.cell_size, areas.board);
    Sentences::new(reasoning::sentence(step, screen.link)).draw_about(
        canvas,
        areas.caption,
        &scene,
    );

    let (rating, hardest) = path.hardest();
    let place = format!("Step {} of {}", screen.at + 1, path.steps.len());
    if areas.is_narrow {
        block.text(&format!("{place}: {} · rated {rating}", step.technique), theme::STRONG);
        block.draw(canvas);
        return;
    }
    block.text(&format!("Rated {rating} · {}", rating.difficulty()), theme::bold(theme::GOOD));
    block.text(&format!("Hardest: {hardest}"), theme::MUTED);
    block.heading(&place);
    let mut list = block.draw(canvas);
    if !step.links.is_empty() && list.height >= 22 {
        let height = list.height.saturating_sub(step.links.len() as u16 + 3).max(list.height / 3);
        reasoning::list(canvas, step, screen.link, skip_rows(list, usize::from(height) + 1));
        list.height = height;
    }
    steps(canvas, puzzle, path, screen.at, list);
}

/// The board after the steps that are `done`, with its candidates.
fn before<'a>(puzzle: &'a Puzzle, done: &[Deduction]) -> Scene<'a> {
    let placed = done.iter().flat_map(|step| &step.place).copied();
    let (mut scene, position) = (Scene::new(puzzle), puzzle.with(placed.clone()));
    scene.add(placed, Role::Placed);
    scene.mark_candidates(&position);
    scene.marks_matter = true;
    for gone in done.iter().flat_map(|step| &step.remove) {
        match puzzle.kind() {
            Kind::Sudoku => scene.at(gone.cell).marks.remove(gone.value),
            Kind::Queens => scene.at(gone.cell).sign = Some(Sign::Rejected),
        }
    }
    scene
}

fn steps(canvas: &mut Canvas, puzzle: &Puzzle, path: &Path, at: usize, area: Rect) {
    canvas.list(area, path.steps.len(), at, |index| {
        let step = &path.steps[index];
        let is_single = step.rating <= Technique::NakedSingle.rating();
        let name = format!("{} {} ", step.rating, padded(&step.technique.to_string(), 17));
        let outcome = match usize::from(area.width).saturating_sub(2 + name.chars().count()) {
            ..6 => String::new(),
            room => shortened(&reasoning::outcome(step, puzzle), room),
        };
        let style = if is_single { theme::FAINT } else { theme::PLAIN };
        vec![Span::styled(name, style), Span::styled(outcome, theme::FAINT)]
    });
}
