//! The Search screen: the board and its sentence, the counters, the panels and the timeline.

mod calls;
mod card;
mod code;
mod heat;
mod icicle;
mod log;
mod panels;
mod profile;
mod scene;
mod status;
#[cfg(test)]
mod tests;
mod timeline;
mod tree;
mod workings;

use ratatui::style::Style;

use super::state::SearchScreen;
use super::worker::Snapshot;
use crate::format::{counted, grouped};
use crate::search::{Action, Ending, Goal, Measure};
use crate::tui::document::Document;
use crate::tui::keymap::Panel;
use crate::tui::pace::Activity;
use crate::tui::theme;
use crate::tui::widgets::figures::percent;
use crate::tui::widgets::{Areas, Canvas, board, chrome, row, skip_rows, verdict};

/// A search that has run this far without a solution is slow enough to suggest another way.
const LONG_RUN: u64 = 50_000;

pub fn draw(canvas: &mut Canvas, screen: &SearchScreen, document: &Document, areas: &Areas) {
    let Some(snapshot) = &screen.snapshot else { return };
    let mut scene = scene::of(
        &snapshot.moment,
        &snapshot.log,
        snapshot.is_over() && snapshot.search().properties().is_complete,
    );
    snapshot.celebration.into_iter().for_each(|share| scene::celebrate(&mut scene, share));
    screen.fault().into_iter().for_each(|fault| scene::accuse(&mut scene, fault));
    if screen.panel == Panel::Heat {
        heat::shade(&mut scene, snapshot.search());
    }
    screen.watched.into_iter().for_each(|cell| scene.at(cell).is_watched = true);
    if screen.is_picking {
        scene = scene.with_cursor(document.caret.cell);
    }
    if !areas.board.is_empty() {
        board::draw(canvas, &scene, areas.cell_size, areas.board);
    }
    let ([first, second], style) = sentences(screen, document, snapshot);
    chrome::sentences(canvas, areas.caption, &scene, [&first, &second], style);

    let mut rest =
        skip_rows(areas.side, status::draw(canvas, screen, document, snapshot, areas.side));
    if areas.timeline.is_empty() {
        timeline::draw(canvas, screen, snapshot, row(rest, 0));
        rest = skip_rows(rest, 1);
    } else {
        timeline::draw(canvas, screen, snapshot, areas.timeline);
        rest = skip_rows(rest, usize::from(rest.height > 20));
    }
    rest = skip_rows(rest, card::draw(canvas, screen, rest));
    rest = skip_rows(rest, workings::draw(canvas, &snapshot.moment, rest));
    panels::draw(canvas, screen, snapshot, rest);
}

fn sentences(
    screen: &SearchScreen,
    document: &Document,
    snapshot: &Snapshot,
) -> ([String; 2], Style) {
    let (moment, tally) = (&snapshot.moment, snapshot.search().tally());
    let is_slow = tally.steps > LONG_RUN && tally.solutions == 0;
    let advice = moment.search.stronger().filter(|_| is_slow).map(|stronger| {
        format!("This is the slow way. Press s and try {stronger}, or v to skip to the solutions.")
    });
    let [first, second] = moment.explain();
    if screen.is_picking {
        (
            [format!("Pick a cell to watch: {}.", document.caret.cell), "Enter takes it.".into()],
            theme::ACCENT,
        )
    } else if let Some(goal) =
        snapshot.goal.as_ref().filter(|_| snapshot.activity == Activity::Seeking)
    {
        let way = match goal {
            Goal::Count(Measure::Steps, step) => {
                format!(
                    "step {}: {} of the way",
                    grouped(*step),
                    percent(tally.steps as f64 / *step as f64)
                )
            }
            Goal::End => {
                format!("the end: an estimated {} done", percent(moment.search.share_done()))
            }
            _ => format!("it: {} steps so far", grouped(tally.steps)),
        };
        ([format!("Seeking {way}. Esc stops here."), advice.unwrap_or_default()], theme::ACCENT)
    } else if let Some(fault) = screen.fault() {
        ([fault.sentence(), String::new()], theme::bold(theme::BAD))
    } else if let Some(Ending { headline, remark }) =
        moment.search.ending().filter(|_| snapshot.is_over())
    {
        ([headline.unwrap_or(first), remark.into()], theme::PLAIN)
    } else if snapshot.is_over() && tally.solutions == 0 {
        (
            [verdict::no_solution(snapshot.search().puzzle()), "The search is over.".into()],
            theme::bold(theme::BAD),
        )
    } else if snapshot.is_over() {
        let found = format!("It found {}.", counted(tally.solutions as usize, "solution"));
        (["The search is over, and back at the puzzle as given.".into(), found], theme::PLAIN)
    } else if let Some(advice) = advice.filter(|_| snapshot.activity == Activity::Running) {
        ([first, advice], theme::PLAIN)
    } else if moment.step.is_none() {
        ([format!("{first} {second}"), "Space runs it, and → takes one step.".into()], theme::PLAIN)
    } else if moment.action() == Some(Action::Solution) {
        ([first, second], theme::bold(theme::GOOD))
    } else {
        ([first, second], theme::PLAIN)
    }
}
