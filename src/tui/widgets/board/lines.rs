//! The lines on a board, and its labels.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::geometry::Geometry;
use super::patches::Patches;
use crate::draw::Scene;
use crate::puzzle::{Cell, Puzzle};
use crate::render::junction::{self, Weight};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{Canvas, skip_rows};

/// Draws the lines that have a row or a column of their own.
pub fn grid(canvas: &mut Canvas, puzzle: &Puzzle, geometry: &Geometry, patches: &Patches) {
    let (rules, rows, columns) = (&puzzle.rules(), &geometry.rows, &geometry.columns);
    let cell = |row: usize, col: usize| {
        (row < puzzle.size() && col < puzzle.size()).then(|| Cell::new(row, col))
    };
    let has_tints = canvas.theme.has_tints();
    // With tints a wall is as thin as any line, only darker, and lines stop short of it.
    let is_thin = has_tints && !canvas.theme.is_ascii;
    // The line between two neighbours, either of which may be off the board. A wall is heavy.
    let weight = |a: Option<Cell>, b: Option<Cell>| match (a, b) {
        (None, None) => Weight::None,
        (Some(a), Some(b)) => {
            let is_wall = rules.area_of(a) != rules.area_of(b);
            match patches.hides_line(a, b, has_tints) {
                // Without tints, even a wall gives way to a cage.
                true if !has_tints || !is_wall => Weight::None,
                _ if is_wall => Weight::Heavy,
                _ => Weight::Light,
            }
        }
        _ => Weight::Heavy,
    };
    let look = |arms: junction::Arms| match (arms.contains(&Weight::Heavy), is_thin) {
        (true, true) => {
            let walls =
                arms.map(|arm| if arm == Weight::Heavy { Weight::Light } else { Weight::None });
            (junction::rounded(junction::symbol(walls)), Tone::Wall.ink())
        }
        (true, false) => (junction::symbol(arms), Tone::Wall.ink()),
        (false, _) => (junction::symbol(arms), theme::LINE),
    };
    // Each stretch of a line runs on to the next cell, which covers any padding.
    for &(row, y) in &rows.lines {
        for col in columns.shown.clone() {
            let line = weight(cell(row.wrapping_sub(1), col), cell(row, col));
            let from = columns.start(col).unwrap_or(0);
            let area = Rect::new(from, y, columns.start(col + 1).unwrap_or(columns.end) - from, 1);
            let (symbol, style) = look([Weight::None, line, Weight::None, line]);
            canvas.fill(area, symbol, style);
        }
    }
    for &(col, x) in &columns.lines {
        for row in rows.shown.clone() {
            let line = weight(cell(row, col.wrapping_sub(1)), cell(row, col));
            let (symbol, style) = look([line, Weight::None, line, Weight::None]);
            let top = rows.start(row).unwrap_or(0);
            canvas.fill(Rect::new(x, top, 1, geometry.cell_size.height), symbol, style);
        }
        for &(row, y) in &rows.lines {
            let (above, before) = (row.wrapping_sub(1), col.wrapping_sub(1));
            let around = [cell(above, before), cell(above, col), cell(row, col), cell(row, before)];
            let arms = [0, 1, 2, 3].map(|arm| weight(around[arm], around[(arm + 1) % 4]));
            // The lines within a tinted cage stop at its edge.
            if !has_tints || arms.contains(&Weight::Heavy) || !arms.contains(&Weight::None) {
                let (symbol, style) = look(arms);
                canvas.put(x, y, symbol, style);
            }
        }
    }
}

/// Draws the walls that have no row or column of their own along the edges of the cells. Within a
/// region, fainter lines part the squares.
pub fn inner_walls(canvas: &mut Canvas, puzzle: &Puzzle, geometry: &Geometry) {
    let (rules, wall) = (&puzzle.rules(), Tone::Wall.ink());
    if rules.families().len() < 3 {
        return;
    }
    for (cell, area) in geometry.cells() {
        let edge = |down, right| match cell.offset(down, right, puzzle.size())? {
            other if rules.area_of(other) != rules.area_of(cell) => Some(wall),
            _ => (puzzle.has_regions() && canvas.theme.has_tints()).then_some(Tone::Paper.ink()),
        };
        let (left, below) = (edge(0, -1), edge(1, 0));
        if let Some(ink) = below.filter(|_| geometry.rows.lines.is_empty()) {
            let y = area.bottom() - 1;
            for x in area.left()..area.right() {
                // An underline, unlike a block, can share its place with a sign.
                let is_blank = canvas.is_blank(x, y);
                canvas.put_if_blank(x, y, ' ', ink);
                if is_blank || ink == wall {
                    canvas.buffer.set_style(Rect::new(x, y, 1, 1), Style::new().underlined());
                }
            }
        }
        if let Some(ink) = left.filter(|_| geometry.columns.lines.is_empty() && area.width > 2) {
            // The underline of a wall takes the ink of what stands on it.
            let bottom = area.bottom() - u16::from(ink != wall && below == Some(wall));
            (area.top()..bottom).for_each(|y| canvas.put_if_blank(area.x, y, '▏', ink));
        }
    }
}

/// Numbers the rows and columns, and says so if some are out of view.
pub fn labels(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry, area: Rect) {
    let size = scene.puzzle.size();
    let style = |index, cursor: Option<usize>, asked: Option<usize>| match Some(index) {
        here if here == cursor => theme::ACCENT,
        here if here == asked => theme::bold(theme::TRIED),
        _ => theme::FAINT,
    };
    let (rows, columns) = (&geometry.rows.shown, &geometry.columns.shown);
    let centre = |row, col| geometry.area(Cell::new(row, col)).map(|area| geometry.centre(area));
    for (row, at) in rows.clone().filter_map(|row| Some((row, centre(row, columns.start)?))) {
        let text = format!("{:>width$}", row + 1, width = 1 + usize::from(size > 9));
        let style = style(row, scene.cursor.map(Cell::row), scene.asked.0);
        canvas.text(area, (at.y - area.y).into(), &text, style);
    }
    for (col, at) in columns.clone().filter_map(|col| Some((col, centre(rows.start, col)?))) {
        let (number, style) =
            (col as u32 + 1, style(col, scene.cursor.map(Cell::col), scene.asked.1));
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
