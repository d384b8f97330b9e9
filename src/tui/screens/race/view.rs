//! The race between strategies.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::worker::Standings;
use crate::format::grouped;
use crate::search::{Race, Runner, Strategy, Tally, estimate};
use crate::tui::keymap::Command;
use crate::tui::theme;
use crate::tui::widgets::board::{self, Role, Scene};
use crate::tui::widgets::figures::{bar, fitted, percent};
use crate::tui::widgets::{Areas, Canvas, chrome, skip_columns, skip_rows, verdict};

type Column = (&'static str, fn(Tally) -> u64);

const COLUMNS: [Column; 3] = [
    ("placements", |tally| tally.placements),
    ("backtracks", |tally| tally.backtracks),
    ("probes", |tally| tally.probes),
];
const NAME_WIDTH: usize = 8;
const STANDING_WIDTH: usize = 7;
const LEAST_COLUMN: usize = 16;
/// A track this narrow would show too little of a large board.
const LEAST_TRACK: usize = 17;

fn colour(strategy: Strategy) -> Color {
    [theme::RED, theme::AMBER, theme::BLUE, theme::GREEN, theme::VIOLET][strategy as usize]
}

pub fn draw(canvas: &mut Canvas, standings: &Standings, areas: &Areas) {
    let (race, puzzle) = (&standings.race, standings.race.puzzle());
    let area = Rect { x: areas.header.x, width: areas.header.width, ..areas.body };
    let state = if race.is_over() {
        Span::styled("finished", theme::GOOD)
    } else {
        chrome::activity(standings.activity, standings.pace)
    };
    canvas.write_right(area, 0, state);
    let clock = Span::styled(format!("  {} probes ", fitted(race.clock, 13)), theme::MUTED);
    canvas.write(area, 0, vec![Span::styled("Race", theme::STRONG), clock]);
    let entrants = Strategy::of(puzzle.kind()).into_iter().zip('1'..).map(|(strategy, digit)| {
        let is_in = race.runners.iter().any(|runner| runner.search.strategy() == strategy);
        let (mark, style) =
            if is_in { ("✓", theme::PLAIN.fg(colour(strategy))) } else { (" ", theme::MUTED) };
        let text = vec![
            Span::styled(format!("{digit} "), theme::ACCENT),
            Span::styled(format!("{strategy}{mark}  "), style),
        ];
        (Line::from(text), Some(Command::Type(digit)))
    });
    canvas.buttons(skip_rows(area, 1), entrants);

    let table_height = race.runners.len() as u16 + 2;
    let track_width = (area.width + 1) / race.runners.len().max(1) as u16;
    // With no room for boards, the table gives the standings and the lesson has the rest.
    if areas.is_narrow || usize::from(track_width) <= (2 * puzzle.size()).min(LEAST_TRACK) {
        table(canvas, race, skip_rows(area, 3), true);
        let below = skip_rows(area, usize::from(table_height) + 3).union(areas.strip);
        return chrome::caption(canvas, below, &lesson(race), theme::PLAIN);
    }
    let tracks = skip_rows(area, 3);
    let tracks = Rect { height: tracks.height.saturating_sub(table_height), ..tracks };
    let mut tallest = 0;
    for (runner, x) in race.runners.iter().zip((area.x..).step_by(track_width.into())) {
        tallest =
            tallest.max(track(canvas, race, runner, Rect { x, width: track_width - 1, ..tracks }));
    }
    table(canvas, race, skip_rows(area, usize::from(tallest) + 4), false);
    chrome::caption(canvas, areas.strip, &lesson(race), theme::PLAIN);
}

/// Its place, or an estimate of how far it has got.
fn standing(race: &Race, runner: &Runner) -> String {
    let probes = runner.search.tally().probes;
    let ahead = |other: &&Runner| other.has_finished && other.search.tally().probes < probes;
    match runner.has_finished {
        true => ["1st", "2nd", "3rd", "4th"][race.runners.iter().filter(ahead).count()].into(),
        false => format!("≈{}", percent(estimate(&runner.search.calls()))).replace("≈<", "<"),
    }
}

/// One runner's name, standing and board. Returns the rows that it took.
fn track(canvas: &mut Canvas, race: &Race, runner: &Runner, area: Rect) -> u16 {
    let search = &runner.search;
    let name = Span::styled(search.strategy().name(), theme::STRONG.fg(colour(search.strategy())));
    canvas.write(area, 0, vec![name, Span::raw(format!(" {}", standing(race, runner)))]);
    canvas.text(area, 1, &format!("{} found", fitted(search.tally().solutions, 9)), theme::MUTED);
    let mut scene = Scene::new(search.puzzle());
    let placements = search.placements();
    scene.focus = placements.last().map_or(scene.focus, |last| last.cell);
    match runner.first_solution.as_ref().filter(|_| runner.has_finished) {
        Some(solution) => scene.add(solution.iter().copied(), Role::Solved),
        None => scene.add(placements, Role::Placed),
    }
    area.height.min(2) + board::draw_small(canvas, &scene, skip_rows(area, 2))
}

fn table(canvas: &mut Canvas, race: &Race, area: Rect, with_standings: bool) {
    let lead = NAME_WIDTH + if with_standings { STANDING_WIDTH } else { 0 };
    let room = usize::from(area.width) - lead;
    // Backtracks go first, as they end up equal to the placements.
    let columns = if room < 3 * LEAST_COLUMN { &[COLUMNS[0], COLUMNS[2]][..] } else { &COLUMNS };
    let width = room / columns.len();
    let digits = if width > 30 { 13 } else { 7 };
    for (index, &(title, read)) in columns.iter().enumerate() {
        let column = Rect { width: width as u16, ..skip_columns(area, lead + index * width) };
        let most = race.runners.iter().map(|runner| read(runner.search.tally())).max().unwrap_or(0);
        let digits = fitted(most, digits).len().max(digits.min(title.len()));
        canvas.text(column, 0, &format!("{title:>digits$}"), theme::MUTED);
        for (line, runner) in (1..).zip(&race.runners) {
            let (value, ink) =
                (read(runner.search.tally()), Style::new().fg(colour(runner.search.strategy())));
            let bar = Span::styled(bar(value, most, width.saturating_sub(digits + 2)), ink);
            canvas.write(
                column,
                line,
                vec![format!("{:>digits$} ", fitted(value, digits)).into(), bar],
            );
        }
    }
    for (line, runner) in (1..).zip(&race.runners) {
        let strategy = runner.search.strategy();
        let name =
            Span::styled(format!("{:7}", strategy.name()), theme::STRONG.fg(colour(strategy)));
        let standing = with_standings.then(|| standing(race, runner));
        canvas.write(area, line, vec![name, standing.unwrap_or_default().into()]);
    }
}

/// What the finished runners show, from their own counts.
fn lesson(race: &Race) -> String {
    let puzzle = race.puzzle();
    let finished = || {
        race.runners
            .iter()
            .filter(|runner| runner.has_finished)
            .map(|runner| (runner.search.strategy(), runner.search.tally()))
    };
    let baseline = finished().find(|(strategy, _)| strategy.rejects());
    let mut lines = Vec::new();
    if finished().any(|(_, tally)| tally.solutions == 0) {
        lines.push(verdict::no_solution(puzzle));
    }
    if let Some((slow, base)) = baseline {
        let sets = finished()
            .find(|(strategy, tally)| *strategy == Strategy::Sets && tally.probes < base.probes);
        lines.extend(sets.map(|(_, sets)| {
            let ratio = base.probes as f64 / sets.probes.max(1) as f64;
            format!(
                "Sets make each test cheaper: the same steps as {slow}, {ratio:.1}× fewer probes."
            )
        }));
        let smallest = finished()
            .min_by_key(|(_, tally)| tally.placements)
            .filter(|(_, tally)| tally.placements < base.placements);
        lines.extend(smallest.map(|(name, tally)| {
            format!(
                "Ordering shrinks the tree: {name} places {} where {slow} places {}.",
                grouped(tally.placements),
                grouped(base.placements)
            )
        }));
    }
    if lines.is_empty() {
        return "One clock for all: each gets the same number of probes, which are looks at a cell or a set. ≈ is an estimate of the share done.".into();
    }
    lines.join("\n")
}
