//! The step, the strategy and the counters.

use crate::puzzle::words::grouped;
use crate::tui::screens::prelude::*;
use crate::tui::screens::search::{SearchScreen, Snapshot};
use crate::tui::widgets::figures::{fitted, percent};

/// Returns the rows that it took.
pub fn draw(
    canvas: &mut Canvas,
    screen: &SearchScreen,
    document: &Document,
    snapshot: &Snapshot,
    area: Rect,
) -> usize {
    let (search, tally) = (snapshot.search(), snapshot.search().tally());
    let total = snapshot.end.map_or(String::new(), |end| format!(" of {}", grouped(end)));
    let step = vec![
        Span::styled(format!("Step {}", grouped(tally.steps)), theme::STRONG),
        Span::styled(total, theme::MUTED),
    ];
    let mut state = vec![
        Span::styled(search.name(), theme::ACCENT),
        Span::styled(" · ", theme::FAINT),
        chrome::playback(snapshot.playback, snapshot.pace),
    ];
    if Line::from(state.clone()).width() > area.width.into() {
        let playback = state[2].content.split(" · ").next().unwrap_or_default().to_owned();
        state[2].content = playback.into();
    }
    if Line::from(state.clone()).width() > area.width.into() {
        state.truncate(1);
    }
    let digits = if area.width >= 70 { 9 } else { 6 };
    let count = |number, word: &str, style: Style| {
        vec![
            Span::styled(fitted(number, digits), theme::bold(style)),
            Span::styled(format!(" {word}"), theme::MUTED),
        ]
    };
    let (properties, (word, counter)) = (search.properties(), search.properties().counter);
    let solutions = if tally.solutions == 1 { "solution" } else { "solutions" };
    let has_options = snapshot.moment.workings.options.is_some();
    let ink = if properties.rejects || has_options { theme::BAD } else { theme::TRIED };
    let guesses = if tally.guesses == 1 { "guess" } else { "guesses" };
    let counters = [
        count(tally.placements, "placed", theme::PLACED),
        count(counter(tally), word, ink),
        match properties.backtracks {
            _ if has_options => count(tally.guesses, guesses, theme::TRIED),
            true => count(tally.backtracks, "taken back", theme::PLAIN),
            false => count(tally.rejections, "refused", theme::PLAIN),
        },
        count(tally.solutions, solutions, theme::GOOD),
    ];
    let probes = if screen.shows_own {
        Vec::new()
    } else {
        count(tally.probes, if tally.probes == 1 { "probe" } else { "probes" }, theme::PLAIN)
    };

    // Each figure has a column of its own, so that none moves as the others grow.
    let (is_wide, half) = (area.width >= 66, usize::from(area.width) / 2 + 1);
    let is_crowded = Line::from(step.clone()).width() + Line::from(state.clone()).width() + 3
        > area.width.into();
    let mut line = usize::from(!is_wide || is_crowded);
    canvas.on_click(row(area, 0), Command::GoTo);
    let written = canvas.write(area, 0, step);
    let indent = if line == 0 { usize::from(written.width) + 3 } else { 0 };
    let state = canvas.write(skip_columns(area, indent), line, state);
    canvas.on_click(state, Command::Strategy);
    let end = if line == 0 { state.right() } else { written.right() };
    if usize::from(end) + Line::from(probes.clone()).width() + 2 <= area.right().into() {
        canvas.write_right(area, 0, probes);
    } else if usize::from(state.right()) + Line::from(probes.clone()).width() < area.right().into()
    {
        canvas.write_right(area, line, probes);
    }
    let (columns, pitch) = match area.width {
        66.. => (4, (usize::from(area.width) / 4).min(21)),
        34.. => (2, half),
        _ => (1, 0),
    };
    for counters in counters.chunks(columns) {
        line += 1;
        for (index, counter) in counters.iter().enumerate() {
            canvas.write(skip_columns(area, index * pitch), line, counter.clone());
        }
    }

    let is_proven =
        snapshot.end.is_some() && snapshot.frontier.solutions == 0 && properties.is_complete;
    let has_none = is_proven || document.verdict.is_unsolvable() && screen.tour.is_none();
    let is_endless =
        snapshot.end.is_none() && snapshot.frontier.steps > 200_000 && screen.quiz().is_none();
    let is_from_entries = search.puzzle() != document.puzzle() && screen.tour.is_none();
    let notes = [
        is_endless.then(|| format!("estimate: {} done", percent(search.share_done()))),
        search.is_ranking().then(|| "least constraining first".into()),
        is_from_entries.then(|| "from your entries".into()),
        screen.watched.map(|cell| format!("watching {cell}")),
        screen.skips_rejections.then(|| "skipping rejections".into()),
    ];
    let notes = notes.into_iter().flatten().map(|note| Span::styled(note, theme::MUTED));
    let alarm = has_none.then(|| Span::styled("No solution", theme::bold(theme::BAD)));
    let notes = alarm.into_iter().chain(notes);
    let notes = notes.flat_map(|note| [Span::styled(" · ", theme::FAINT), note]).skip(1);
    line + 1 + usize::from(canvas.write(area, line + 1, notes.collect::<Vec<_>>()).width > 0)
}
