//! The strategy as pseudocode, with the line that just ran and the data that it works on.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::tree;
use crate::puzzle::{Cell, Kind, Placement, Puzzle};
use crate::search::{Action, Strategy};
use crate::tui::screens::search::worker::Snapshot;
use crate::tui::theme;
use crate::tui::widgets::{Canvas, row, skip_rows};

/// Each line, with the kind of step that it takes.
fn listing(strategy: Strategy, kind: Kind) -> Vec<(&'static str, &'static str)> {
    let by_kind = |sudoku, queens| if kind == Kind::Sudoku { sudoku } else { queens };
    let choose = match strategy {
        Strategy::Fewest => {
            by_kind(" c = cell with fewest options", " r = row with fewest options")
        }
        Strategy::Cover => {
            by_kind(" t = tightest cell or unit+value", " t = tightest row/column/region")
        }
        _ => by_kind(" c = next empty cell", " r = next empty row"),
    };
    let each = match strategy {
        Strategy::Fewest => {
            by_kind(" for each value that fits c:", " for each square that fits r:")
        }
        Strategy::Cover => " for each option that covers t:",
        _ => by_kind(" for each value v:", " for each column c:"),
    };
    let test = match strategy {
        Strategy::Scan => Some("   if scan meets a clash: reject"),
        Strategy::Sweep => Some("   if sweep meets a clash: reject"),
        Strategy::Sets => Some("   if in one of 3 sets: reject"),
        Strategy::Fewest | Strategy::Cover => None,
    };
    let (place, take_back) = match strategy {
        Strategy::Sets => ("   place it; add to the sets", "   take it back; out of the sets"),
        _ => ("   place it", "   take it back"),
    };
    let mut lines = vec![
        ("solve():", "start"),
        (" if board is full: solution", "solution"),
        (choose, ""),
        (each, ""),
    ];
    lines.extend(test.map(|test| (test, "reject")));
    lines.extend([(place, "place"), ("   solve()", ""), (take_back, "backtrack")]);
    lines
}

pub fn draw(canvas: &mut Canvas, snapshot: &Snapshot, area: Rect) {
    let (search, last) = (&snapshot.search, snapshot.log.last());
    let listing = listing(search.strategy(), search.puzzle().kind());
    let ran = last.map_or("start", |step| step.action.name());
    for (index, &(text, takes)) in listing.iter().enumerate() {
        canvas.write(area, index, format!("{} {text}", if takes == ran { "▸" } else { " " }));
        if takes == ran {
            canvas.buffer.set_style(row(area, index), theme::CHOSEN);
        }
    }
    let data = data(snapshot);
    let gap = usize::from(usize::from(area.height) > listing.len() + data.len());
    let below = skip_rows(area, listing.len() + gap);
    data.into_iter().enumerate().for_each(|(index, line)| _ = canvas.write(below, index, line));
}

fn data(snapshot: &Snapshot) -> Vec<Line<'static>> {
    let (search, puzzle) = (&snapshot.search, snapshot.search.puzzle());
    let field = |label: &str, value: String| {
        Line::from(vec![Span::styled(format!("{label:9}"), theme::MUTED), value.into()])
    };
    let last = snapshot.log.last();
    let at = last.and_then(|step| step.action.placement());
    let cost = field("probes", format!("{} in this step", last.map_or(0, |step| step.probes)));
    match (search.strategy(), snapshot.path.last()) {
        (Strategy::Sets, _) => {
            let first_open =
                || puzzle.cells().find(|&cell| puzzle.given(cell).is_none()).unwrap_or_default();
            let position = puzzle.with(search.placements());
            sets(&position, at.map_or_else(first_open, |at| at.cell), at)
        }
        (Strategy::Fewest | Strategy::Cover, Some(level)) => {
            let options: Vec<_> = level
                .options
                .iter()
                .map(|option| tree::name(puzzle, level.focus, option.0))
                .collect();
            vec![
                field("chosen", level.focus.label(puzzle)),
                field("options", options.join(" ")),
                cost,
            ]
        }
        _ => {
            let clash = match last.map(|step| step.action) {
                Some(Action::Reject(_, by)) => by.to_string(),
                _ => "none".into(),
            };
            vec![
                field("at", at.map_or("-".into(), |at| puzzle.name(at))),
                field("clash", clash),
                cost,
            ]
        }
    }
}

/// The sets that a test of `cell` looks in, with the member that `tried` meets picked out.
fn sets(position: &Puzzle, cell: Cell, tried: Option<Placement>) -> Vec<Line<'static>> {
    let set = |label: String, member: &dyn Fn(Placement) -> Option<(i32, String)>| {
        let mut members: Vec<_> = position.givens().filter_map(member).collect();
        members.sort();
        let sought = tried.and_then(member);
        let mut line = Line::from(Span::styled(format!("{label:9}{{"), theme::MUTED));
        for (index, member) in members.into_iter().enumerate() {
            let style = if Some(&member) == sought.as_ref() {
                theme::chip(theme::AMBER)
            } else {
                theme::PLAIN
            };
            line.extend([
                Span::raw(if index > 0 { " " } else { "" }),
                Span::styled(member.1, style),
            ]);
        }
        line.push_span(Span::styled("}", theme::MUTED));
        line
    };
    let numbers = |label: &str, number: fn(i32, i32) -> i32| {
        set(label.into(), &|at| {
            let number = number(at.cell.row() as i32 + 1, at.cell.col() as i32 + 1);
            Some((number, number.to_string()))
        })
    };
    match position {
        Puzzle::Sudoku(_) => {
            let rules = position.rules();
            let values_in = |unit| {
                let cells = rules.cells(unit);
                set(rules.name(&[unit]), &|at| {
                    cells
                        .contains(&at.cell)
                        .then(|| (at.value.into(), position.symbol(at.value).into()))
                })
            };
            rules.units_of(cell).map(values_in).collect()
        }
        Puzzle::Queens(queens) if queens.has_regions() => vec![
            numbers("columns", |_, col| col),
            set("regions".into(), &|at| {
                queens.region(at.cell).map(|region| (0, region.to_string()))
            }),
            set("adjacent".into(), &|at| {
                (at.cell.row().abs_diff(cell.row()) == 1).then(|| (0, at.cell.to_string()))
            }),
        ],
        Puzzle::Queens(_) => {
            vec![
                numbers("columns", |_, col| col),
                numbers("row+col", |row, col| row + col),
                numbers("row−col", |row, col| row - col),
            ]
        }
    }
}
