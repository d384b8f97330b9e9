//! The lines on a board: its rules, its labels, and the link from a rejection to its cause.

use ratatui::layout::{Position, Rect};
use ratatui::style::Color::{self, Indexed};
use ratatui::style::{Modifier, Style};

use super::geometry::{Geometry, Ruling};
use super::scene::Scene;
use super::tiles::Tiles;
use crate::puzzle::{Cell, Puzzle, Rules};
use crate::render::junction::{self, Weight};
use crate::tui::theme;
use crate::tui::widgets::canvas::{Canvas, skip_rows};

/// The weight of the line between two neighbours, either of which may be off the board.
fn weight(rules: &Rules, a: Option<Cell>, b: Option<Cell>) -> Weight {
    match (a, b) {
        (None, None) => Weight::None,
        (Some(a), Some(b)) if rules.area_of(a) == rules.area_of(b) => Weight::Light,
        _ => Weight::Heavy,
    }
}

/// Draws the rules. A light one between squares of one colour takes that colour.
pub fn rules(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry, tiles: Option<&Tiles>) {
    let (puzzle, rows, columns) = (scene.puzzle, &geometry.rows, &geometry.columns);
    let rules = &puzzle.rules();
    let cell = |row: usize, col: usize| {
        (row < puzzle.size() && col < puzzle.size()).then(|| Cell::new(row, col))
    };
    let style = |arms: &[Weight], around: &[Option<Cell>]| match (tiles, around[0]) {
        _ if arms.contains(&Weight::Heavy) => theme::PLAIN.fg(Indexed(245)),
        (Some(tiles), Some(near)) => tiles
            .rule_style(near, around.iter().flatten().all(|&cell| scene.view(cell).is_attacked)),
        _ => theme::FAINT,
    };
    // Each stretch of a rule runs on to the next cell, which covers any padding.
    for &(row, y) in &rows.rules {
        for col in columns.shown.clone() {
            let sides = [cell(row.wrapping_sub(1), col), cell(row, col)];
            let line = weight(rules, sides[0], sides[1]);
            let from = columns.start(col).unwrap_or(0);
            let area = Rect::new(from, y, columns.start(col + 1).unwrap_or(columns.end) - from, 1);
            let symbol = junction::symbol([Weight::None, line, Weight::None, line]);
            canvas.clear(area);
            canvas.fill(area, symbol, style(&[line], &sides));
        }
    }
    for &(col, x) in &columns.rules {
        for row in rows.shown.clone() {
            let sides = [cell(row, col.wrapping_sub(1)), cell(row, col)];
            let line = weight(rules, sides[0], sides[1]);
            let area = Rect::new(x, rows.start(row).unwrap_or(0), 1, geometry.cell_size.height);
            let symbol = junction::symbol([line, Weight::None, line, Weight::None]);
            canvas.fill(area, symbol, style(&[line], &sides));
        }
        for &(row, y) in &rows.rules {
            let (above, before) = (row.wrapping_sub(1), col.wrapping_sub(1));
            let around = [cell(above, before), cell(above, col), cell(row, col), cell(row, before)];
            let arms = [0, 1, 2, 3].map(|arm| weight(rules, around[arm], around[(arm + 1) % 4]));
            canvas.clear(Rect::new(x, y, 1, 1));
            canvas.put(x, y, junction::symbol(arms), style(&arms, &around));
        }
    }
}

/// Numbers the rows and columns, and says so if some are out of view.
pub fn labels(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry, area: Rect) {
    let size = scene.puzzle.size();
    let style = |index, marked: Option<usize>| {
        if marked == Some(index) { theme::ACCENT } else { theme::MUTED }
    };
    let (rows, columns) = (&geometry.rows.shown, &geometry.columns.shown);
    let centre = |row, col| geometry.area(Cell::new(row, col)).map(|area| geometry.centre(area));
    for (row, at) in rows.clone().filter_map(|row| Some((row, centre(row, columns.start)?))) {
        let text = format!("{:>width$}", row + 1, width = 1 + usize::from(size > 9));
        let text = ratatui::text::Span::styled(text, style(row, scene.cursor.map(Cell::row)));
        canvas.write(area, (at.y - area.y).into(), text);
    }
    for (col, at) in columns.clone().filter_map(|col| Some((col, centre(rows.start, col)?))) {
        let (number, style) = (col as u32 + 1, style(col, scene.cursor.map(Cell::col)));
        let digit = |value: u32| char::from_digit(value % 10, 10).unwrap_or(' ');
        // Columns two wide have room only for every other number of two digits.
        if geometry.cell_size.width > 2 || number < 9 || size == 9 || number % 2 == 0 {
            canvas.put(at.x, area.y, digit(number), style);
            if number >= 10 {
                canvas.put(at.x - 1, area.y, digit(number / 10), style);
            }
        }
    }
    let parts =
        [("rows", rows), ("columns", columns)].into_iter().filter(|part| part.1.len() < size);
    let parts: Vec<_> =
        parts.map(|(name, shown)| format!("{name} {}–{}", shown.start + 1, shown.end)).collect();
    if !parts.is_empty() {
        let note =
            ratatui::text::Span::styled(format!("{} of {size}", parts.join(", ")), theme::MUTED);
        canvas.write_right(skip_rows(area, (geometry.rows.end - area.y).into()), 0, note);
    }
}

/// Draws the link as far as it is in view, passing under any value on the way.
pub fn link(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry, is_tiled: bool) {
    let Some((from, to)) = scene.link else { return };
    let route = route(from, to);
    let ink = Style::new().fg(if is_tiled { Indexed(160) } else { theme::RED });
    let ink = ink.add_modifier(Modifier::BOLD).remove_modifier(Modifier::DIM);
    let is_covered = |at: Position| {
        route.iter().filter_map(|&cell| Some((cell, geometry.area(cell)?))).any(|(cell, area)| {
            let is_end = cell == from || cell == to;
            let has_piece = scene.view(cell).piece.is_some() && geometry.centre(area) == at;
            area.contains(at) && (is_end || has_piece)
        })
    };
    let mut stroke = |at: Position, symbol| {
        let is_seam = canvas.buffer.cell(at).is_some_and(|cell| cell.symbol() == "▀");
        if !is_seam && !is_covered(at) {
            canvas.put(at.x, at.y, symbol, ink);
        }
    };
    let centres: Vec<_> = route
        .iter()
        .filter_map(|&cell| geometry.area(cell))
        .map(|area| geometry.centre(area))
        .collect();
    for pair in centres.windows(2) {
        let (a, b) = if (pair[0].y, pair[0].x) < (pair[1].y, pair[1].x) {
            (pair[0], pair[1])
        } else {
            (pair[1], pair[0])
        };
        if a.y == b.y {
            (a.x..=b.x).for_each(|x| stroke(Position::new(x, a.y), '─'));
            continue;
        }
        let symbol = [(a.x < b.x, '╲'), (a.x > b.x, '╱')]
            .iter()
            .find(|way| way.0)
            .map_or('│', |way| way.1);
        for y in a.y..=b.y {
            let across =
                (i32::from(b.x) - i32::from(a.x)) * i32::from(y - a.y) / i32::from(b.y - a.y);
            stroke(Position::new(a.x.saturating_add_signed(across as i16), y), symbol);
        }
    }
}

/// The cells from one to another: along a diagonal as far as that leads there, then straight.
fn route(from: Cell, to: Cell) -> Vec<Cell> {
    let closer = |at: usize, goal: usize| at + usize::from(at < goal) - usize::from(at > goal);
    let next = |&at: &Cell| {
        (at != to).then(|| Cell::new(closer(at.row(), to.row()), closer(at.col(), to.col())))
    };
    std::iter::successors(Some(from), next).collect()
}

/// The lines that a cell_size has no room for: an underline below a cell, and a bar beside it.
pub fn slim_rules(canvas: &mut Canvas, puzzle: &Puzzle, geometry: &Geometry) {
    let (ruling, rules) = (geometry.cell_size.ruling, &puzzle.rules());
    for (cell, area) in geometry.cells() {
        let line = |down, right| {
            let beyond = cell.offset(down, right, puzzle.size());
            beyond.map_or(Weight::None, |_| weight(rules, Some(cell), beyond))
        };
        let bottom = Rect { y: area.bottom() - 1, height: 1, ..area };
        if matches!(
            (ruling, line(1, 0)),
            (Ruling::Columns, Weight::Light) | (Ruling::Stacks | Ruling::None, Weight::Heavy)
        ) {
            for at in bottom.positions() {
                let Some(spot) = canvas.buffer.cell_mut(at) else { continue };
                if spot.symbol() == " " && spot.bg == Color::Reset {
                    spot.set_style(if ruling == Ruling::Columns {
                        theme::FAINT
                    } else {
                        theme::MUTED
                    });
                }
                spot.modifier |= Modifier::UNDERLINED;
            }
        }
        // The blank of a cell two columns wide is on its right.
        let (x, side) = if area.width > 2 { (area.x, -1) } else { (area.x + 1, 1) };
        let is_free = |x| canvas.buffer.cell((x, area.y)).is_some_and(|spot| spot.symbol() == " ");
        let follows_queen =
            canvas.buffer.cell((area.x, area.y)).is_some_and(|spot| spot.symbol() == "♛");
        if ruling == Ruling::None && line(0, side) == Weight::Heavy && is_free(x) && !follows_queen
        {
            canvas.put(x, area.y, if side < 0 { '▏' } else { '│' }, Style::new());
        }
    }
}
