//! The Diagnosis screen.

use super::state::{DiagnosisScreen, Topic};
use crate::advice::doctor::{Diagnosis, Finding, Suggestion};
use crate::puzzle::{Placement, Puzzle};
use crate::tui::screens::prelude::*;

pub fn draw(canvas: &mut Canvas, screen: &DiagnosisScreen, document: &Document, areas: &Areas) {
    let topic = screen.topic();
    // In a narrow window the words matter more than the board.
    let area = if areas.is_narrow { areas.body } else { areas.side };
    if !areas.is_narrow {
        let shown = match topic {
            Some(Topic::Suggestion(suggestion)) => &suggestion.puzzle,
            _ => document.puzzle(),
        };
        let mut scene = Scene::new(shown);
        screen.diagnosis.iter().for_each(|diagnosis| mark_finding(&mut scene, diagnosis));
        match topic {
            Some(Topic::Suggestion(suggestion)) => {
                preview(&mut scene, document.puzzle(), suggestion)
            }
            Some(Topic::Cell(cell, _)) => scene = scene.with_cursor(cell),
            None => {}
        }
        board::draw(canvas, &scene, areas.cell_size, areas.board);
    }

    let mut block = TextBlock::new(area);
    let chosen_line = report(&mut block, screen, document.puzzle());
    let is_last = screen.chosen + 1 == screen.topics().len();
    let room = usize::from(area.height);
    let first = match chosen_line {
        _ if is_last && screen.chosen > 0 => block.height().saturating_sub(room).min(chosen_line),
        line if line + 2 < room || screen.chosen == 0 => 0,
        line => window_start(line, block.height(), room),
    };
    block.draw_in(canvas, area, first);

    let caption = match topic {
        Some(_) if screen.is_sound() => "The puzzle is sound, and needs no change.".into(),
        Some(Topic::Suggestion(suggestion)) => {
            format!("Preview: {}. Enter applies it.", suggestion.label)
        }
        _ => String::new(),
    };
    let working = if screen.is_working() { "Still working; Esc cancels. " } else { "" };
    let legend = match screen.diagnosis.as_ref().map(|diagnosis| &diagnosis.finding) {
        _ if topic.is_none() || areas.is_narrow => "",
        Some(Finding::Several(_)) if canvas.theme.is_ascii => {
            "+ added · 5?: what a cell holds in some solution"
        }
        Some(Finding::Several(_)) => "+ added · small signs: what a cell holds in some solution",
        Some(Finding::Unsolvable(_)) => "+ added · − removed · ! these cannot all be right",
        Some(Finding::Unique(_)) => "− removed · ~ not needed",
        _ => "",
    };
    Sentences::new(format!("{working}{caption}")).then(legend).draw(canvas, areas.caption);
}

/// Writes the diagnosis, and returns the line of the chosen topic.
fn report(block: &mut TextBlock, screen: &DiagnosisScreen, puzzle: &Puzzle) -> usize {
    let Some(diagnosis) = &screen.diagnosis else {
        block.text("Examining the puzzle…", theme::MUTED);
        return 0;
    };
    let tone = match diagnosis.finding {
        Finding::Unsolvable(_) => theme::BAD,
        Finding::Unique(_) => theme::GOOD,
        _ => theme::DIFFERS,
    };
    block.text(&diagnosis.headline(), theme::bold(tone));
    diagnosis.explanation().iter().for_each(|sentence| block.text(sentence, theme::PLAIN));
    let (mut index, mut chosen_line) = (0, 0);
    for section in screen.sections() {
        block.heading(section.title);
        for topic in section.topics {
            let (label, detail) = match topic {
                Topic::Suggestion(suggestion) => {
                    (suggestion.label.clone(), diagnosis.outcome_of(suggestion))
                }
                Topic::Cell(cell, choices) => {
                    let values: Vec<_> =
                        choices.iter().map(|choice| choice.describe(puzzle)).collect();
                    (cell.to_string(), values.join(", "))
                }
            };
            let (first, is_chosen) = (block.height(), index == screen.chosen);
            let (pointer, style) =
                if is_chosen { ("▸ ", theme::ACCENT) } else { ("  ", theme::PLAIN) };
            if label.len() + detail.len() + 4 <= block.width() {
                block.line(vec![
                    Span::styled(format!("{pointer}{label}  "), style),
                    Span::styled(detail, theme::MUTED),
                ]);
            } else {
                block.hanging(Span::styled(pointer, style), &label, style);
                block.hanging("    ".into(), &detail, theme::MUTED);
            }
            block.aim_from(first, Command::Item(index));
            chosen_line = if is_chosen { first } else { chosen_line };
            index += 1;
        }
        if section.left_out > 0 {
            block.hanging("  ".into(), &format!("and {} more", section.left_out), theme::MUTED);
        }
    }
    if diagnosis.finished {
        block.gap();
        diagnosis.caveats().iter().for_each(|sentence| block.text(sentence, theme::MUTED));
    }
    chosen_line
}

fn mark_finding(scene: &mut Scene, diagnosis: &Diagnosis) {
    match &diagnosis.finding {
        Finding::Several(several) => {
            scene.lit_tone = Tone::Differs;
            for choice in &several.choices.items {
                scene.at(choice.placement.cell).lit.insert(choice.placement.value);
            }
        }
        Finding::Unsolvable(_) => {
            for cell in diagnosis.cells() {
                scene.recast([cell], Role::Suspect);
                // A blocked square has no piece to colour, so it gets a wash.
                scene.at(cell).wash =
                    scene.puzzle.given(cell).is_none().then_some(Tone::ClashWash.colour());
            }
        }
        _ => scene.recast(diagnosis.cells(), Role::Varies),
    }
}

/// Marks what `suggestion` adds to `puzzle`, and what it takes away.
fn preview(scene: &mut Scene, puzzle: &Puzzle, suggestion: &Suggestion) {
    for &cell in &suggestion.cells {
        scene.focus = cell;
        match (puzzle.given(cell), suggestion.puzzle.given(cell)) {
            (_, Some(value)) => scene.show(Placement::new(cell, value), Role::Added),
            (Some(value), None) => scene.show(Placement::new(cell, value), Role::Removed),
            (None, None) => scene.at(cell).wash = Some(Tone::SolvedWash.colour()),
        }
    }
}
