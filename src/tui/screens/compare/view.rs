//! The costs as lines against the size, and as bars at one size.

use super::CompareScreen;
use crate::draw::chart::{Chart, Curve};
use crate::puzzle::Puzzle;
use crate::puzzle::words::grouped;
use crate::render::plot::{self, Ink, Plot};
use crate::search::{Cost, Strategy};
use crate::tui::screens::prelude::*;
use crate::tui::widgets::figures::{bar, fitted, shortened};

const CURVE_TONES: [Tone; plot::MARKS.len()] =
    [Tone::Placed, Tone::Tried, Tone::Solved, Tone::Differs, Tone::Text, Tone::Clash];

pub fn draw(canvas: &mut Canvas, screen: &CompareScreen, areas: &Areas) {
    let (Some(board), area) = (screen.boards.get(screen.board), areas.body) else { return };
    let goal = if screen.is_for_all { "for all solutions" } else { "to the first solution" };
    let is_working = screen.costs.len() < screen.boards.len() * screen.strategies.len();
    let note = if is_working { " · measuring…" } else { " · log scale" };
    let what = Span::styled(format!("  {} {goal}", screen.quantity.name()), theme::MUTED);
    let title = Span::styled("Compare", theme::STRONG);
    canvas.write(area, 0, vec![title, what, Span::styled(note, theme::FAINT)]);

    let mut rest = skip_rows(area, 2);
    if screen.boards.len() > 1 && rest.width >= 70 {
        let width = rest.width - (rest.width * 3 / 10).max(31);
        let left = Rect { width, ..rest };
        in_pixels(canvas, screen, left).unwrap_or_else(|| lines(canvas, screen, left));
        rest = skip_columns(rest, usize::from(width) + 1);
    }
    let here: Vec<_> = screen.costs.iter().filter(|cost| cost.size == board.size()).collect();
    let title = match screen.boards.len() {
        1 => "This puzzle".into(),
        _ => format!("{} queens", board.size()),
    };
    let rest = canvas.section(rest, &title, "");
    bars(canvas, screen, &here, rest);

    let chosen = screen.strategies[screen.strategy];
    let summary = format!("{chosen}: {}", chosen.summary(board.kind()));
    Sentences::new(comparison(screen, &here)).then(summary).draw(canvas, areas.caption);
}

/// The chart of cost by board size. The screen must have at least two boards.
pub fn chart(screen: &CompareScreen) -> Chart {
    let (curves, last) = (screen.curves(), (screen.boards.len() - 1) as f32);
    let across =
        |size| screen.boards.iter().position(|it| it.size() == size).map(|at| at as f32 / last);
    let costs = || screen.costs.iter().filter(|cost| curves.contains(&cost.strategy));
    let top = plot::decades(costs().map(|cost| screen.quantity.of(cost.tally)).max().unwrap_or(0));
    let point = |cost: &Cost| {
        let up = plot::share(screen.quantity.of(cost.tally), top) as f32;
        Some(((across(cost.size)?, up), cost.is_answer()))
    };
    let curve = |(index, &strategy): (usize, &Strategy)| Curve {
        name: strategy.to_string(),
        mark: Some(plot::MARKS[index][0]),
        tone: CURVE_TONES[index],
        points: costs().filter(|cost| cost.strategy == strategy).filter_map(point).collect(),
    };
    let size = |(at, board): (usize, &Puzzle)| (at as f32 / last, board.size().to_string());
    Chart {
        curves: curves.iter().enumerate().map(curve).collect(),
        across: screen.boards.iter().enumerate().map(size).collect(),
        up: (0..=top).map(|power| (power as f32 / top as f32, plot::power_of_ten(power))).collect(),
        chosen: Some(screen.board as f32 / last),
    }
}

fn in_pixels(canvas: &mut Canvas, screen: &CompareScreen, area: Rect) -> Option<()> {
    let (chart, size) = (chart(screen), 1.25 * canvas.small_print());
    let (left, right) = canvas.picture(area, |pen, room| {
        chart.draw(pen, room, size);
        chart.span(room.0, size)
    })?;
    for x in area.left()..area.right() {
        let share = (canvas.middle(area, x, area.y).0 - left) / (right - left);
        let nearest = (share * (screen.boards.len() - 1) as f32).round() as usize;
        if let Some(board) = screen.boards.get(nearest) {
            canvas.on_click(Rect { x, width: 1, ..area }, Command::Number(board.size() as u64));
        }
    }
    Some(())
}

fn lines(canvas: &mut Canvas, screen: &CompareScreen, area: Rect) {
    let sizes: Vec<_> = screen.boards.iter().map(|board| board.size()).collect();
    let room = [area.width, area.height].map(usize::from);
    let plot = Plot::new(
        &screen.costs,
        &screen.curves(),
        &sizes,
        screen.quantity,
        room,
        canvas.theme.is_ascii,
    );
    for (at, &(size, x)) in plot.columns.iter().enumerate() {
        let column = Rect { x: area.x + x as u16, width: 1, ..area };
        canvas.on_click(Rect { x: column.x - 1, width: 4, ..column }, Command::Number(size as u64));
        if at == screen.board {
            canvas.fill(Rect { height: area.height.saturating_sub(1), ..column }, '│', theme::LINE);
        }
    }
    for (y, cells) in (area.y..area.bottom()).zip(&plot.rows) {
        for (x, &(symbol, ink)) in (area.x..area.right()).zip(cells).filter(|it| it.1.0 != ' ') {
            let style = match ink {
                Ink::Line(curve) => CURVE_TONES[curve].ink(),
                Ink::Scale => theme::FAINT,
            };
            canvas.put(x, y, symbol, style);
        }
    }
}

fn bars(canvas: &mut Canvas, screen: &CompareScreen, costs: &[&Cost], area: Rect) {
    let top =
        plot::decades(costs.iter().map(|cost| screen.quantity.of(cost.tally)).max().unwrap_or(0));
    let pitch = (usize::from(area.height) / screen.strategies.len()).clamp(1, 4);
    let (curves, shown) =
        (screen.curves(), visible(screen.strategy, screen.strategies.len(), area.height.into()));
    let area = canvas.scroll_bar(area, shown.clone(), screen.strategies.len());
    let names = screen
        .strategies
        .iter()
        .map(|it| it.to_string().len())
        .fold(7, usize::max)
        .min(usize::from(area.width).saturating_sub(14));
    for (place, index) in shown.enumerate() {
        let (strategy, top_row) = (screen.strategies[index], place * pitch + pitch / 3);
        let (line, is_chosen) = (row(area, top_row), index == screen.strategy);
        let (pointer, style) = if is_chosen { ("▸", theme::ACCENT) } else { (" ", theme::PLAIN) };
        canvas.text(
            line,
            0,
            &format!("{pointer} {}", shortened(&strategy.to_string(), names)),
            style,
        );
        if let Some(curve) =
            curves.iter().position(|&it| it == strategy).filter(|_| screen.boards.len() > 1)
        {
            canvas.put(line.x + 1, line.y, plot::MARKS[curve][0], CURVE_TONES[curve].ink());
        }
        canvas.on_click(line, Command::Item(index));
        let Some(cost) = costs.iter().find(|cost| cost.strategy == strategy) else { continue };
        let amount = screen.quantity.of(cost.tally);
        let figure = format!("{}{}", if cost.is_finished { "" } else { ">" }, fitted(amount, 7));
        canvas.write_right(
            Rect { width: line.width.min(names as u16 + 11), ..line },
            0,
            figure.set_style(style),
        );
        if pitch > 2 {
            canvas.text(
                skip_columns(area, 2),
                top_row + 1,
                strategy.definition().textbook,
                theme::FAINT,
            );
        }
        let rest = skip_columns(line, names + 12);
        match cost.runs.filter(|_| strategy.is_random()) {
            Some(runs) => {
                canvas.text(rest, 0, &format!("{:>3} of {}", runs.solved, runs.count), theme::MUTED)
            }
            None => bar(
                canvas,
                rest,
                plot::share(amount, top),
                if is_chosen { Tone::Accent } else { Tone::Past },
            ),
        }
    }
}

/// A sentence that sets the chosen strategy against the cheapest other complete one.
fn comparison(screen: &CompareScreen, costs: &[&Cost]) -> String {
    let (chosen, unit) = (screen.strategies[screen.strategy], screen.quantity.name());
    let amount = |cost: &&&Cost| screen.quantity.of(cost.tally);
    let rivals = costs.iter().filter(|cost| {
        cost.is_finished && cost.strategy != chosen && cost.strategy.properties().is_complete
    });
    let own = match costs.iter().find(|cost| cost.strategy == chosen) {
        Some(cost @ Cost { runs: Some(runs), .. }) if chosen.is_random() => {
            format!(
                "{chosen} solves {} of {} starts, and the median run takes {} {unit}",
                runs.solved,
                runs.count,
                grouped(amount(&cost))
            )
        }
        Some(cost) if cost.is_finished => {
            format!("{chosen} takes {} {unit}", grouped(amount(&cost)))
        }
        Some(cost) => format!("{chosen} is unfinished after {} {unit}", grouped(amount(&cost))),
        None => return String::new(),
    };
    let rival = rivals.min_by_key(amount);
    own + &rival.map_or(".".into(), |cost| {
        format!(", against {} for {}.", grouped(amount(&cost)), cost.strategy)
    })
}
