//! The causes of a struck option or a dead end, link by link.

use super::panel::{PanelView, spelt};
use crate::puzzle::words;
use crate::search::Why;
use crate::tui::keymap::Panel;
use crate::tui::screens::prelude::*;
use crate::tui::screens::search::{SearchScreen, Snapshot};

pub const PANEL: PanelView = PanelView {
    id: Panel::Why,
    is_offered: |moment| moment.workings.options.is_some(),
    least_rows: [12, 14],
    most_rows: |_, _| usize::MAX,
    draw,
    choices: |_, shown| {
        (0..shown.why.as_ref().map_or(0, |why| why.links.len())).map(Command::ShowLink).collect()
    },
};

/// The guesses, and the cell of the link that is chosen.
pub fn mark(scene: &mut Scene, screen: &SearchScreen, why: &Why) {
    scene.recast(why.guesses.iter().map(|it| it.cell), Role::Suspect);
    if let Some(Command::ShowLink(at)) = screen.chosen {
        scene.cursor = why.links.get(at).and_then(|link| link.cell);
    }
}

fn draw(canvas: &mut Canvas, screen: &SearchScreen, shown: &Snapshot, area: Rect) -> Line<'static> {
    let (puzzle, mut head) = (shown.search().puzzle(), TextBlock::new(area));
    let Some(why) = shown.why.as_ref().filter(|why| why.of > 0) else {
        match screen.watched {
            Some(cell) => head.text(&format!("Nothing is struck out of {cell} yet."), theme::MUTED),
            None => head.text(
                "Nothing is struck out yet. To ask about a cell, click it, or pick it with *.",
                theme::MUTED,
            ),
        }
        head.draw(canvas);
        return Line::default();
    };
    let mut causes: Vec<_> = why.guesses.iter().map(|&it| puzzle.name(it)).collect();
    if causes.len() > 4 {
        causes = vec![format!("{} guesses, the latest {}", causes.len(), causes[causes.len() - 1])];
    } else if let Some(first) = causes.first_mut() {
        first.insert_str(0, if why.guesses.len() == 1 { "the guess " } else { "the guesses " });
    }
    let mut verdict = if causes.is_empty() { "the clues".into() } else { words::all_of(causes) };
    verdict += if why.rests_on_search {
        ", and what has been searched"
    } else if why.guesses.is_empty() {
        " alone"
    } else {
        ""
    };
    head.text(&format!("It comes of {verdict}."), theme::STRONG);
    let rest = head.draw(canvas);

    let (mut block, mut first) = (TextBlock::new(rest), 0);
    for (at, link) in why.links.iter().enumerate() {
        let (command, top) = (Command::ShowLink(at), block.height());
        let style = match at {
            _ if screen.chosen == Some(command) => theme::CHOSEN,
            _ if link.is_guess => theme::bold(theme::BAD),
            0 => theme::STRONG,
            _ => theme::PLAIN,
        };
        block.led(
            &spelt(canvas, &link.fact),
            style,
            &link.because,
            if link.is_guess { theme::BAD } else { theme::MUTED },
        );
        block.aim_from(top, Command::Seek(link.step));
        if screen.chosen == Some(command) {
            first = (block.height() + 1).saturating_sub(rest.height.into()).min(top);
        }
    }
    block.draw_in(canvas, rest, first);
    let cell = screen.watched.map_or(String::new(), |cell| format!("{cell}: "));
    Line::styled(format!("{cell}{} of {} · x next", why.nth, why.of), theme::FAINT)
}
