//! The Search screen.

mod code;
mod heat;
mod log;
mod panels;
mod profile;
mod timeline;
mod tree;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::state::{Panel, SearchScreen};
use super::worker::Snapshot;
use crate::format::grouped;
use crate::puzzle::Kind;
use crate::search::{Action, Goal, Measure, Strategy, estimate};
use crate::tui::document::Document;
use crate::tui::keymap::{Context, TOOLS};
use crate::tui::pace::Activity;
use crate::tui::theme;
use crate::tui::widgets::board::{self, Role, Scene};
use crate::tui::widgets::figures::{fitted, percent};
use crate::tui::widgets::{Areas, Canvas, chrome, row, skip_columns, skip_rows, verdict};

/// A search that has run this far without a solution is slow enough to suggest another way.
const LONG_RUN: u64 = 200_000;
/// The rows above the panels.
const STATUS_HEIGHT: usize = 7;

pub fn draw(canvas: &mut Canvas, screen: &SearchScreen, document: &Document, areas: &Areas) {
    let Some(snapshot) = &screen.snapshot else { return };
    board::draw(canvas, &scene(screen, document, snapshot), areas.cell_size, areas.board);
    status(canvas, screen, document, snapshot, areas.side);
    panels::draw(canvas, screen, snapshot, skip_rows(areas.side, STATUS_HEIGHT));
    let (sentence, style) = sentence(screen, document, snapshot);
    chrome::caption(canvas, areas.sentence(), &sentence, style);
    timeline::draw(canvas, snapshot, skip_rows(areas.strip, areas.sentence().height.into()));
}

fn scene<'a>(screen: &SearchScreen, document: &Document, snapshot: &'a Snapshot) -> Scene<'a> {
    let (puzzle, placements) = (snapshot.search.puzzle(), snapshot.search.placements());
    let action = snapshot.log.last().map(|step| step.action);
    let position = snapshot.search.position();
    let mut scene = Scene::new(puzzle);
    if action == Some(Action::Solution) {
        scene.add(placements, Role::Solved);
    } else {
        scene.add(placements, Role::Placed);
        scene.shade_attacks(&position);
    }
    if snapshot.search.steps() == 0 {
        scene.mark_clashes(puzzle);
    }
    if puzzle.kind() == Kind::Sudoku {
        puzzle
            .cells()
            .zip(position.candidates())
            .for_each(|(cell, fitting)| scene.at(cell).marks = fitting);
    }
    let is_over = snapshot.end == Some(snapshot.search.steps());
    for (age, step) in
        snapshot.log.iter().rev().take(if is_over { 0 } else { Role::FADE_STEPS }).enumerate()
    {
        match step.action {
            Action::Backtrack(gone) if scene.view(gone.cell).piece.is_none() => {
                scene.show(gone, Role::Fading(age))
            }
            _ => {}
        }
    }
    match action.filter(|_| !is_over) {
        Some(Action::Place(placed)) => scene.show(placed, Role::Fresh),
        Some(Action::Reject(tried, by)) => {
            scene.show(tried, Role::Rejected);
            scene.recast([by], Role::Culprit);
            scene.link = Some((tried.cell, by));
        }
        _ => {}
    }
    if screen.panel == Panel::Heat {
        heat::shade(&mut scene, &snapshot.search);
    }
    let latest = snapshot.log.iter().rev().find_map(|step| step.action.placement());
    scene.focus = latest.map_or(scene.focus, |placement| placement.cell);
    screen.watched.into_iter().for_each(|cell| scene.at(cell).is_watched = true);
    if screen.is_picking { scene.with_cursor(document.caret.cell) } else { scene }
}

fn status(
    canvas: &mut Canvas,
    screen: &SearchScreen,
    document: &Document,
    snapshot: &Snapshot,
    area: Rect,
) {
    let (search, tally) = (&snapshot.search, snapshot.search.tally());
    let width = usize::from(area.width);
    let total = snapshot.end.map_or(String::new(), |end| format!(" of {}", grouped(end)));
    let step = Line::from(vec![
        Span::styled(format!("Step {}", grouped(tally.steps)), theme::STRONG),
        total.into(),
    ]);
    let state = chrome::activity(snapshot.activity, snapshot.pace);
    let is_crowded = step.width() + state.width() >= width;
    let motto = if is_crowded {
        String::new()
    } else {
        format!(": {}", search.strategy().motto(search.puzzle().kind()))
    };
    canvas.write(area, 0, step);
    canvas.write_right(area, is_crowded.into(), state);
    canvas.write(
        area,
        1,
        vec![
            Span::styled(search.strategy().name(), theme::ACCENT),
            Span::styled(motto, theme::MUTED),
        ],
    );

    if document.verdict.is_unsolvable()
        || (snapshot.end.is_some() && snapshot.frontier.solutions == 0)
    {
        canvas.text(area, 2, "No solution", theme::bold(theme::BAD));
    } else if snapshot.end.is_none() && snapshot.frontier.steps > LONG_RUN {
        let share = percent(estimate(&snapshot.path));
        canvas.text(
            area,
            2,
            &format!("estimate: {share}{} done", if width >= 35 { " of the tree" } else { "" }),
            theme::MUTED,
        );
    }

    let half = if width >= 28 { (width / 2).min(27) } else { width };
    let counter = |label: &'static str, value: String, room: usize, style: Style| {
        let pad = room.saturating_sub(label.len());
        Line::from(vec![
            Span::styled(label, theme::MUTED),
            Span::styled(format!("{value:>pad$}"), style),
        ])
    };
    let count = |label: &'static str, number, room: usize, style| {
        counter(label, fitted(number, room.saturating_sub(label.len() + 1).max(5)), room, style)
    };
    let (left, right) = (half - 1, (width - half).saturating_sub(1).min(28));
    canvas.write(area, 3, count("placed", tally.placements, left, theme::PLACED));
    canvas.write(area, 4, count("rejected", tally.rejections, left, theme::BAD));
    canvas.write(area, 5, count("solutions", tally.solutions, left, theme::GOOD));
    let second = skip_columns(area, half + 1);
    let (of, backtracks) = if width >= 35 { (" of ", "backtracks") } else { ("/", "backed") };
    let depth = format!("{}{of}{}", search.depth(), search.full_depth());
    canvas.write(second, 3, counter("depth", depth, right, theme::PLAIN));
    canvas.write(second, 4, count(backtracks, tally.backtracks, right, theme::PLAIN));
    canvas.write(second, 5, count("probes", tally.probes, right, theme::PLAIN));

    let is_played = (search.puzzle() != document.puzzle()).then(|| "from your entries".into());
    let watched = screen.watched.map(|cell| format!("watching {cell}"));
    let modes: Vec<_> = is_played
        .into_iter()
        .chain(watched)
        .chain(screen.skips_rejections.then(|| "skipping rejections".into()))
        .collect();
    match modes.is_empty() {
        // A wide footer has these already.
        true if canvas.buffer.area.width >= 120 => {}
        true => chrome::offer(canvas, row(area, 6), TOOLS, &[Context::Search]),
        false => canvas.text(area, 6, &modes.join(" · "), theme::PLAIN.fg(theme::VIOLET)),
    }
}

fn sentence(screen: &SearchScreen, document: &Document, snapshot: &Snapshot) -> (String, Style) {
    let (search, tally) = (&snapshot.search, snapshot.search.tally());
    let (puzzle, strategy) = (search.puzzle(), search.strategy());
    let last = snapshot.log.last();
    let is_slow = tally.steps > LONG_RUN && tally.solutions == 0 && strategy != Strategy::Cover;
    if screen.is_picking {
        (format!("Pick a cell to watch: {}. Enter takes it.", document.caret.cell), theme::NOTABLE)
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
                format!("the end: an estimated {} done", percent(estimate(&snapshot.path)))
            }
            _ if is_slow => "it; s has quicker strategies".into(),
            _ => format!("it: {} steps so far", grouped(tally.steps)),
        };
        (format!("Seeking {way}. Esc stops here."), theme::NOTABLE)
    } else if snapshot.end == Some(tally.steps) && tally.solutions == 0 {
        (verdict::no_solution(puzzle), theme::bold(theme::BAD))
    } else if snapshot.end == Some(tally.steps)
        && last.is_some_and(|step| step.action != Action::Solution)
    {
        let found = format!(
            "{} solution{}",
            grouped(tally.solutions),
            if tally.solutions == 1 { "" } else { "s" }
        );
        (
            format!("The search is over, and back at the puzzle as given. It found {found}."),
            theme::GOOD,
        )
    } else if is_slow && snapshot.activity == Activity::Running {
        (
            "This is the slow way. Press s and try cover, or v to skip to the solutions.".into(),
            theme::NOTABLE,
        )
    } else if let Some(step) = last {
        let style =
            if step.action == Action::Solution { theme::bold(theme::GOOD) } else { theme::PLAIN };
        (step.explain(puzzle, strategy), style)
    } else {
        ("The puzzle as given. Space runs the search, and → takes one step.".into(), theme::PLAIN)
    }
}
