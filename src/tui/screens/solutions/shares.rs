//! What part of the solutions has each option, and what has been pinned and forbidden.

use crate::engine::{Amount, Narrowing, Survey};
use crate::puzzle::{Cell, Kind, Placement, Puzzle, words};
use crate::tui::screens::prelude::*;
use crate::tui::theme::HEATS;
use crate::tui::widgets::figures::bar;

pub fn mark_narrowing(scene: &mut Scene, Narrowing { pins, bans }: &Narrowing) {
    pins.iter().for_each(|&pin| scene.show(pin, Role::Added));
    for ban in bans.iter().filter(|ban| pins.iter().all(|pin| pin.cell != ban.cell)) {
        let (kind, view) = (scene.puzzle.kind(), scene.at(ban.cell));
        match kind {
            Kind::Queens => view.sign = Some(Sign::Refuted(None)),
            Kind::Sudoku if view.piece.is_none() => view.struck.insert(ban.value),
            Kind::Sudoku => view.pointer = Some('×'),
        }
    }
}

pub fn list_narrowing(
    block: &mut TextBlock,
    puzzle: &Puzzle,
    Narrowing { pins, bans }: &Narrowing,
) {
    let lists = [("+ pinned", theme::GOOD, pins), ("× forbidden", theme::BAD, bans)];
    for (word, ink, all) in lists.into_iter().filter(|it| !it.2.is_empty()) {
        let names = all.iter().rev().take(4).rev().map(|&it| puzzle.name(it));
        let more = (all.len() > 4).then(|| format!("{} more", all.len() - 4));
        block.led(word, ink, &words::all_of(names.chain(more)), theme::MUTED);
    }
}

/// A cell is the warmer the more open it is, and a square the more solutions have a queen there.
pub fn mark(scene: &mut Scene, survey: &Survey) {
    let (kind, is_exact) = (scene.puzzle.kind(), matches!(survey.amount, Amount::Exact(_)));
    let most = survey.shares.iter().map(|it| it.1).filter(|&it| it < 1.0).fold(0.0, f64::max);
    (scene.marks_matter, scene.marks_are_options) = (true, true);
    for options in survey.shares.chunk_by(|a, b| a.0.cell == b.0.cell) {
        let (first, share) = options[0];
        if share == 1.0 && is_exact {
            scene.show(first, Role::Solved);
            continue;
        }
        let view = scene.at(first.cell);
        let warmth = match kind {
            Kind::Queens => share / most,
            // Marks are small, so they are spared the warmest grounds.
            Kind::Sudoku => 0.66 * (1.0 - options.iter().map(|it| it.1).fold(0.0, f64::max)),
        };
        view.wash = Some(theme::heat((warmth * f64::from(HEATS)) as u8));
        match kind {
            Kind::Queens => {
                view.sign = Some(Sign::Share((100.0 * share).round().clamp(1.0, 99.0) as u8))
            }
            Kind::Sudoku => options.iter().for_each(|it| view.marks.insert(it.0.value)),
        }
    }
    scene.shares =
        survey.shares.iter().map(|&(at, share)| ((at.cell, at.value), share as f32)).collect();
}

/// A bar for each option of the cursor's cell, or each square of its row.
pub fn draw(canvas: &mut Canvas, puzzle: &Puzzle, survey: &Survey, cursor: Cell, area: Rect) {
    let is_queens = puzzle.kind() == Kind::Queens;
    let is_here = |at: &Placement| at.cell == cursor || is_queens && at.cell.row() == cursor.row();
    let options: Vec<_> = survey.shares.iter().filter(|it| is_here(&it.0)).collect();
    let title = if is_queens {
        format!("Shares in row {}", cursor.row() + 1)
    } else {
        format!("Shares in {cursor}")
    };
    let is_exact = matches!(survey.amount, Amount::Exact(_));
    let list = canvas.section(area, &title, if is_exact { "exact" } else { "estimated" });
    let chosen = options.iter().position(|it| it.0.cell >= cursor).filter(|_| is_queens);
    let shown = visible(chosen.unwrap_or(0), options.len(), list.height.into());
    let list = canvas.scroll_bar(list, shown.clone(), options.len());
    let most = options.iter().map(|it| it.1).fold(0.0, f64::max);
    for (line, &&(at, share)) in options[shown].iter().enumerate() {
        let figure = match 100.0 * share {
            small @ ..0.1 if small > 0.0 => "<0.1%".into(),
            large @ 99.9.. if large < 100.0 => ">99.9%".into(),
            percent => format!("{percent:.1}%"),
        };
        let label = Span::styled(format!("{:8}{figure:>6} ", puzzle.name(at)), theme::MUTED);
        let rest = skip_columns(row(list, line), canvas.write(list, line, label).width.into());
        bar(canvas, rest, share / most, Tone::Differs);
    }
    if options.is_empty() {
        let text = if puzzle.is_open(cursor) { "None." } else { "It is part of the puzzle." };
        canvas.text(list, 0, text, theme::FAINT);
    }
}
