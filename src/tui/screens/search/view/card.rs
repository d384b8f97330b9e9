//! Words above the panels: the scene of the tour, or the verdict on the user's own program.

use crate::tui::screens::prelude::*;
use crate::tui::screens::search::state::SearchScreen;
use crate::tui::screens::search::tour::SCENES;

/// Returns the rows that it took.
pub fn draw(canvas: &mut Canvas, screen: &SearchScreen, area: Rect) -> usize {
    let mut block = TextBlock::new(area);
    let (title, note) = match (
        screen.tour.as_ref().map(|tour| tour.scene),
        screen.own.as_ref().filter(|_| screen.shows_own),
    ) {
        (Some(at), _) => {
            block.text(SCENES[at].text, theme::PLAIN);
            let place = format!("{} of {}", at + 1, SCENES.len());
            (Span::styled(SCENES[at].title, theme::ACCENT), place)
        }
        (None, Some(own)) => {
            let verdict = &own.verdict;
            if verdict.likely.is_none() || area.height > 24 {
                block.text(&verdict.headline(), theme::MUTED);
            }
            verdict.likely.iter().for_each(|likely| block.text(likely, theme::PLAIN));
            let ink = if verdict.is_right() { theme::GOOD } else { theme::BAD };
            let note = if verdict.faults.len() > 1 { "' next fault" } else { "" };
            (Span::styled("Your program", theme::bold(ink)), note.into())
        }
        (None, None) => return 0,
    };
    let rows = 1 + block.height() + usize::from(area.height > 24);
    canvas.heading(area, title, Line::styled(note, theme::FAINT));
    block.draw_in(canvas, skip_rows(area, 1), 0);
    rows
}
