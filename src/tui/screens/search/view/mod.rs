//! The Search screen: the board and its sentence, the counters, the panels and the timeline.

mod breeding;
mod calls;
mod card;
mod clauses;
mod code;
mod conflicts;
mod heat;
mod icicle;
mod log;
mod masks;
mod matrix;
mod panel;
pub mod panels;
mod profile;
mod source;
mod stack;
mod status;
mod timeline;
mod tree;
mod why;
mod workings;

use super::state::{Mode, SearchScreen};
use super::worker::Snapshot;
use crate::draw::{self, step};
use crate::puzzle::words::{counted, grouped};
use crate::search::{Action, Asks, Ending, Goal, Measure, Question, Search};
use crate::tui::keymap::Panel;
use crate::tui::pace::Playback;
use crate::tui::screens::prelude::*;
use crate::tui::screens::screen::chart_figure;
use crate::tui::widgets::figures::percent;

/// A search that has run this far without a solution is slow enough to suggest another way.
const LONG_RUN: u64 = 50_000;

pub fn draw(canvas: &mut Canvas, screen: &SearchScreen, document: &Document, areas: &Areas) {
    let Some(snapshot) = &screen.snapshot else { return };
    let is_over = snapshot.is_over() && snapshot.search().properties().is_complete;
    let mut scene = step::of(&snapshot.moment, &snapshot.log, is_over);
    let unmarked = || {
        let mut scene = Scene::new(snapshot.search().puzzle());
        scene.add(snapshot.search().placements(), Role::Placed);
        scene
    };
    // The marks of the last step say nothing of a later line.
    if screen.is_between_steps() || screen.fault().is_some_and(|it| it.kind.is_fatal()) {
        scene = unmarked();
    }
    snapshot.celebration.into_iter().for_each(|share| step::celebrate(&mut scene, share));
    screen.fault().into_iter().for_each(|fault| step::accuse(&mut scene, fault));
    match (screen.panel(), &snapshot.why) {
        (Panel::Heat, _) => heat::shade(&mut scene, snapshot.search()),
        (Panel::Why, Some(why))
            if screen.chosen.is_some() || screen.watched.is_some() || screen.turn > 0 =>
        {
            why::mark(&mut scene, screen, why)
        }
        _ => {}
    }
    screen.watched.into_iter().for_each(|cell| scene.at(cell).is_watched = true);
    if screen.is_picking {
        scene = scene.with_cursor(document.caret.cell);
    }
    match screen.quiz().and_then(|quiz| quiz.question.as_ref()).map(|it| it.asks) {
        // The last step's rejection would pass for the question.
        Some(Asks::Fits(option)) => {
            scene = unmarked();
            scene.show(option, Role::Tried)
        }
        _ if matches!(screen.mode, Mode::Watching) => {}
        _ => scene = scene.with_cursor(screen.cursor.cell),
    }
    if !areas.board.is_empty() {
        board::draw(canvas, &scene, areas.cell_size, areas.board);
    }
    let mut sentences = sentences(screen, document, snapshot);
    // A narrow window has no room for the card.
    if let Some(text) = card::in_brief(screen).filter(|_| areas.is_narrow) {
        sentences =
            if screen.quiz().is_some() { sentences.then(text) } else { Sentences::new(text) };
    }
    sentences.draw_about(canvas, areas.caption, &scene);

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

/// The open panel as a figure, if it is one that can be drawn.
pub fn figure(screen: &SearchScreen, palette: &Palette) -> Option<(&'static str, Page)> {
    use draw::figure;
    let shown = screen.snapshot.as_ref()?;
    Some(match screen.panel() {
        Panel::Tree => ("tree", figure::tree(&shown.tree, shown.search(), palette)),
        Panel::Log => ("strip", figure::strip(&figure::moments(shown.moment.clone(), 4), palette)),
        Panel::Conflicts => chart_figure(&conflicts::chart(shown)?, palette),
        _ => return None,
    })
}

fn sentences(screen: &SearchScreen, document: &Document, snapshot: &Snapshot) -> Sentences {
    let (moment, advice) = (&snapshot.moment, slowness(snapshot));
    let [first, second] = moment.explain();
    if let Some(quiz) = screen.quiz() {
        let over = "The search is over, and so is the quiz.".into();
        Sentences::new(quiz.question.as_ref().map_or(over, Question::text)).styled(theme::ACCENT)
    } else if screen.is_picking {
        let prompt = format!("Pick a cell to watch: {}.", document.caret.cell);
        Sentences::new(prompt).then("Enter takes it.").styled(theme::ACCENT)
    } else if let (Some(goal), Playback::Seeking) = (&snapshot.goal, snapshot.playback) {
        let seeking = format!("Seeking {}. Esc stops here.", way_to(goal, &moment.search));
        Sentences::new(seeking).then(advice.unwrap_or_default()).styled(theme::ACCENT)
    } else if let Some(fault) = screen.fault() {
        Sentences::new(fault.sentence()).styled(theme::bold(theme::BAD))
    } else if screen.is_between_steps() {
        Sentences::new(source::sentence(screen))
    } else if snapshot.is_over() {
        ending(&moment.search, first)
    } else if matches!(screen.mode, Mode::Steering) {
        Sentences::new(first).then(if moment.is_dead_end() {
            &second
        } else {
            "It is your turn to choose."
        })
    } else if let Some(advice) =
        advice.filter(|_| snapshot.playback == Playback::Running || moment.step.is_none())
    {
        Sentences::new(first).then(advice)
    } else if moment.step.is_none() {
        Sentences::new(format!("{first} {second}")).then("Space runs it, and → takes one step.")
    } else if moment.action() == Some(Action::Solution) {
        Sentences::new(first).then(second).styled(theme::bold(theme::GOOD))
    } else {
        Sentences::new(first).then(second)
    }
}

/// If the first solution is far off, how far, and what would be quicker.
pub fn slowness(snapshot: &Snapshot) -> Option<String> {
    let search = snapshot.search();
    let stronger = search.stronger().filter(|_| search.tally().solutions == 0)?;
    let without = snapshot.stretches.iter().take_while(|it| it.solutions == 0).last()?.end;
    let hours = snapshot
        .pace
        .top_rate()
        .map_or(0, |rate| without.saturating_sub(search.steps()) / rate / 3600);
    let how = match hours {
        0 if search.steps() <= LONG_RUN => return None,
        0 => "This is the slow way".into(),
        _ => format!(
            "At this speed it finds nothing for at least {}",
            counted(hours as usize, "hour")
        ),
    };
    Some(format!("{how}. S switches to {stronger}."))
}

fn way_to(goal: &Goal, search: &Search) -> String {
    match *goal {
        Goal::Count(Measure::Steps, step) => {
            let share = percent(search.steps() as f64 / step as f64);
            format!("step {}: {share} of the way", grouped(step))
        }
        Goal::End => format!("the end: an estimated {} done", percent(search.share_done())),
        _ => format!("it: {} steps so far", grouped(search.steps())),
    }
}

fn ending(search: &Search, last_step: String) -> Sentences {
    match (search.ending(), search.tally().solutions) {
        (Some(Ending { headline, remark }), _) => {
            Sentences::new(headline.unwrap_or(last_step)).then(remark)
        }
        (None, 0) => Sentences::new(verdict::no_solution(search.puzzle()))
            .then("The search is over.")
            .styled(theme::bold(theme::BAD)),
        (None, found) => Sentences::new("The search is over, and back at the puzzle as given.")
            .then(format!("It found {}.", counted(found as usize, "solution"))),
    }
}
