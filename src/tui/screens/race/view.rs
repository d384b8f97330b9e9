//! The race: a board for each runner, how far each has got, and why.

use super::worker::Standings;
use crate::puzzle::words::{counted, grouped};
use crate::search::{Quantity, Race, Runner, Strategy, Tally};
use crate::tui::screens::prelude::*;
use crate::tui::widgets::figures::{Bar, chart, fitted, meter, percent, shortened};

pub fn draw(canvas: &mut Canvas, standings: &Standings, areas: &Areas) {
    let (race, count) = (&standings.race, standings.race.runners.len() as u16);
    let area = areas.body;
    heading(canvas, standings, area);
    let air = u16::from(area.height >= 28);
    let mut rest = skip_rows(area, usize::from(1 + u16::from(area.width < 140) + air));

    // The costs have charts of their own where there is room, and otherwise follow the bars.
    let has_charts =
        rest.height >= 2 * count + 16 && area.width >= 100 && race.unit == Quantity::Probes;
    let bars = count + 1 + air;
    let below = bars + if has_charts { count + 2 + air } else { 0 };
    if rest.height >= below + 6 && !areas.is_narrow {
        let boards = Rect { height: rest.height - below, ..rest };
        let pitch = (boards.width + 2) / count;
        let lane = |index| Rect { x: boards.x + index * pitch, width: pitch - 1 - air, ..boards };
        let taken = race.runners.iter().zip(0..).map(|(it, at)| track(canvas, race, it, lane(at)));
        rest = skip_rows(rest, usize::from(taken.max().unwrap_or(0) + air));
    }
    let tall = (rest.height.saturating_sub(below - bars + 1 + air) / count).clamp(1, 3);
    progress(canvas, race, rest, tall, !has_charts);
    if has_charts {
        costs(canvas, race, skip_rows(rest, usize::from(1 + count * tall + air)));
    }
    commentary(race).draw(canvas, areas.caption);
}

fn heading(canvas: &mut Canvas, standings: &Standings, area: Rect) {
    let race = &standings.race;
    let state = match race.is_over() {
        true => Span::styled("finished", theme::GOOD),
        false => chrome::playback(standings.playback, standings.pace),
    };
    let clock = format!("  clock: {} {} · ", fitted(race.clock, 13), race.unit.name());
    canvas.write(
        area,
        0,
        vec!["Race".set_style(theme::STRONG), clock.set_style(theme::MUTED), state],
    );
    let entrant = |(strategy, digit): (Strategy, char)| {
        let is_in = race.runners.iter().any(|runner| runner.search.strategy() == Some(strategy));
        let (mark, style) = if is_in { ("•", theme::PLAIN) } else { ("", theme::FAINT) };
        let text = vec![
            Span::styled(format!("{digit} "), theme::ACCENT),
            Span::styled(format!("{strategy}{mark} "), style),
        ];
        (Line::from(text), Some(Command::Type(digit)))
    };
    let entrants: Vec<_> =
        Strategy::of(race.puzzle()).into_iter().zip('1'..='9').map(entrant).collect();
    let right = right_end(area, chrome::width(&entrants));
    canvas.buttons(if area.width < 140 { row(area, 1) } else { right }, entrants);
}

/// The share of its own tree that a runner has been through: an estimate, until it finishes.
fn share(runner: &Runner) -> f64 {
    if runner.has_finished { 1.0 } else { runner.search.share_done().min(0.999) }
}

/// The runner's rank: 0 for the one that is furthest on, or finished soonest.
fn place(race: &Race, runner: &Runner) -> usize {
    let standing = |it: &Runner| match it.has_finished {
        true => (1.0, u64::MAX - race.unit.of(it.search.tally())),
        false => (share(it), it.search.steps()),
    };
    let own = standing(runner);
    race.runners.iter().filter(|other| standing(other) > own).count()
}

fn name(race: &Race, runner: &Runner) -> Line<'static> {
    let place = place(race, runner);
    let style = if place == 0 { theme::CHOSEN } else { theme::MUTED };
    let ordinal = Span::styled(["1st", "2nd", "3rd", "4th"][place], style);
    Line::from(vec![ordinal, Span::styled(format!(" {}", runner.search.name()), theme::STRONG)])
}

/// One runner's name and board. Returns the rows that it took.
fn track(canvas: &mut Canvas, race: &Race, runner: &Runner, area: Rect) -> u16 {
    let search = &runner.search;
    let named = 1 + u16::from(area.height > 12 && area.width >= 24);
    canvas.write(area, 0, name(race, runner));
    let motto = search.definition().motto[search.puzzle().kind() as usize];
    canvas.text(Rect { height: named, ..area }, 1, motto, theme::FAINT);
    let (mut scene, placements) = (Scene::new(search.puzzle()), search.placements());
    scene.focus = placements.last().map_or(scene.focus, |last| last.cell);
    match runner.first_solution.as_ref().filter(|_| runner.has_finished) {
        Some(solution) => {
            scene.add(solution.iter().copied(), Role::Solved);
            scene.mark_clashes(&search.puzzle().with(solution.iter().copied()));
        }
        None => scene.add(placements, Role::Placed),
    }
    named + board::draw_small(canvas, &scene, skip_rows(area, named.into())).height
}

fn probes_a_placement(tally: Tally) -> u64 {
    (tally.probes + tally.placements / 2) / tally.placements.max(1)
}

/// A bar for each runner, `tall` rows apart, with its costs beside it if asked.
fn progress(canvas: &mut Canvas, race: &Race, area: Rect, tall: u16, with_costs: bool) {
    let figures = |found: &str, placed: &str, probes: &str| match area.width {
        70.. if with_costs => format!("{found:>8}{placed:>9}{probes:>9}"),
        _ => format!("{found:>8}"),
    };
    canvas.section(area, "Share searched", figures("found", "placed", "probes").trim_start());
    let margin = race.runners.iter().map(|it| name(race, it).width() as u16 + 1).fold(13, u16::max);
    for (runner, line) in race.runners.iter().zip((1..).step_by(tall.into())) {
        let (line, tally) = (row(area, line), runner.search.tally());
        canvas.write(line, 0, name(race, runner));
        let [found, placed, probes] =
            [tally.solutions, tally.placements, tally.probes].map(|it| fitted(it, 7));
        let (done, tone) = match runner.has_finished {
            true => ("done".into(), Tone::Solved),
            false => (format!("≈{}", percent(share(runner))).replace("≈<", "<"), Tone::Placed),
        };
        let text = format!("{done:>8}{}", figures(&found, &placed, &probes));
        let right = canvas.write_right(line, 0, Span::styled(text, theme::MUTED));
        let track = Rect {
            width: right.x.saturating_sub(line.x + margin),
            height: tall.max(2) - 1,
            ..skip_columns(line, margin.into())
        };
        meter(canvas, track, share(runner), tone);
    }
}

/// The two things that a strategy's cost is the product of.
fn costs(canvas: &mut Canvas, race: &Race, area: Rect) {
    type Reading = fn(Tally) -> u64;
    let charts: [(_, _, Reading); 3] = [
        ("Placements", "the size of its tree", |tally| tally.placements),
        ("× probes for each", "the cost of its tests", probes_a_placement),
        ("= probes", "", |tally| tally.probes),
    ];
    let pitch = (area.width + 4) / 3;
    for ((title, note, read), x) in charts.into_iter().zip((area.x..).step_by(pitch.into())) {
        let area = canvas.section(Rect { x, width: pitch - 4, ..area }, title, note);
        let bar = |runner: &Runner| {
            let label = shortened(&format!("{:8}", runner.search.name()), 14);
            Bar { label, value: read(runner.search.tally()), tone: Tone::Past }
        };
        chart(canvas, area, &race.runners.iter().map(bar).collect::<Vec<_>>());
    }
}

/// Who is ahead, and why, from the runners' own counts.
fn commentary(race: &Race) -> Sentences {
    let (unit, is_by_probes) = (race.unit.name(), race.unit == Quantity::Probes);
    let ranked = |runner: &&Runner| place(race, runner);
    let (Some(best), Some(worst)) =
        (race.runners.iter().min_by_key(ranked), race.runners.iter().max_by_key(ranked))
    else {
        return Sentences::new("");
    };
    let ((winner, won), (loser, lost)) =
        [best, worst].map(|it| (it.search.name(), it.search.tally())).into();
    let spent = grouped(race.unit.of(won));
    if best.has_finished && !best.search.properties().is_complete {
        let found = counted(won.solutions as usize, "solution");
        let stop = format!("{winner} is the first to stop, with {found} after {spent} {unit}.");
        return Sentences::new(stop).then("It does not prove that there are no others.");
    }
    if best.has_finished && won.solutions == 0 {
        let proof = format!("{winner} was the first to prove it.");
        return Sentences::new(verdict::no_solution(race.puzzle())).then(proof);
    }
    if winner == loser || lost.placements == 0 || share(best) == 0.0 {
        let gloss = if is_by_probes { ", or looks at a cell or set" } else { "" };
        let clock = format!("One clock for all: each may spend the same number of {unit}{gloss}.");
        return Sentences::new(clock).then("≈ is an estimate of the share done.");
    }
    let first = match (best.has_finished, worst.has_finished) {
        (true, true) => format!(
            "{winner} wins, with {:.1}× fewer {unit} than {loser}.",
            race.unit.of(lost) as f64 / race.unit.of(won).max(1) as f64
        ),
        (true, false) => format!("{winner} wins, after {spent} {unit}."),
        (false, _) => format!("{winner} is ahead. Each is allowed the same number of {unit}."),
    };
    let (cheap, dear) = (probes_a_placement(won), probes_a_placement(lost));
    let why = if !is_by_probes {
        "Yours has no probes, so this race goes by the size of the tree alone.".into()
    } else if best.search.takes_same_steps_as(&worst.search) {
        format!(
            "The same steps as {loser}, but cheaper tests: {cheap} probes a placement, not {dear}."
        )
    } else if worst.has_finished && won.placements < lost.placements {
        format!(
            "{} shrinks the tree: it places {} where {loser} places {}.",
            best.search.properties().saving,
            grouped(won.placements),
            grouped(lost.placements)
        )
    } else if cheap < dear {
        format!("It spends {cheap} probes on a placement, where {loser} spends {dear}.")
    } else {
        format!("It spends more on each placement than {loser}, but its tree is smaller.")
    };
    Sentences::new(first).then(why)
}
