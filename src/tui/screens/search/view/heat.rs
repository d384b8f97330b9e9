//! The board, shaded by how often each cell was backtracked.

use super::panel::PanelView;
use crate::puzzle::Cell;
use crate::search::Search;
use crate::tui::keymap::Panel;
use crate::tui::screens::prelude::*;
use crate::tui::theme::HEATS;
use crate::tui::widgets::figures::fitted;

const SHADES: [char; HEATS as usize] = ['░', '▒', '▒', '▓', '█'];

pub const PANEL: PanelView = PanelView {
    id: Panel::Heat,
    is_offered: |_| true,
    least_rows: [8, 8],
    most_rows: |_, search| search.puzzle().size().max(4),
    draw: |canvas, _, shown, area| draw(canvas, shown.search(), area),
    choices: |_, _| Vec::new(),
};

/// The most backtracked cell, the first on a tie, and how often.
fn hottest(search: &Search) -> (Cell, u64) {
    let cells = search.puzzle().cells().map(|cell| (cell, search.heat(cell)));
    cells.min_by_key(|&(_, heat)| std::cmp::Reverse(heat)).unwrap_or_default()
}

/// The step of the heat scale, from 0. `None` for a cell that was never backtracked.
fn grade(heat: u64, most: u64) -> Option<u8> {
    (heat > 0)
        .then(|| ((heat as f64 / most as f64 * f64::from(HEATS)).ceil() as u8).clamp(1, HEATS) - 1)
}

pub fn shade(scene: &mut Scene, search: &Search) {
    let most = hottest(search).1;
    for cell in search.puzzle().cells() {
        scene.at(cell).wash = grade(search.heat(cell), most).map(theme::heat);
    }
}

fn draw(canvas: &mut Canvas, search: &Search, area: Rect) -> Line<'static> {
    let (size, (cell, most), has_tints) =
        (search.puzzle().size(), hottest(search), canvas.theme.has_tints());
    // A large board is shown by blocks of cells, each as hot as its hottest.
    let side = usize::from(area.height.min(area.width.saturating_sub(14) / 2)).max(1);
    let (block, tall) = (size.div_ceil(side), (side / size).max(1));
    let blocks = size.div_ceil(block);
    let has_figures = usize::from(area.width) >= 7 * blocks + 16 && block == 1;
    let wide = if has_figures { 7.max(2 * tall) } else { 2 * tall };
    let mut heats = vec![0; blocks * blocks];
    for cell in search.puzzle().cells() {
        let heat = &mut heats[cell.row() / block * blocks + cell.col() / block];
        *heat = search.heat(cell).max(*heat);
    }
    let swatch = |grade: u8| match has_tints {
        true => (' ', Style::new().bg(theme::heat(grade))),
        false => (SHADES[usize::from(grade)], Style::new().fg(theme::heat(grade))),
    };
    for (index, &heat) in heats.iter().enumerate() {
        let (x, y) =
            (area.x + (index % blocks * wide) as u16, area.y + (index / blocks * tall) as u16);
        let square = Rect::new(x, y, wide as u16, tall as u16);
        let (symbol, style) = grade(heat, most).map_or((' ', Style::new()), swatch);
        canvas.fill(square, symbol, style);
        if heat == 0 || wide >= 7 {
            let (text, style) = if heat == 0 {
                ("·".into(), theme::FAINT)
            } else {
                (fitted(heat, 5), theme::PLAIN)
            };
            canvas.text(
                skip_columns(square, (wide - text.chars().count()) / 2),
                tall / 2,
                &text,
                style,
            );
        }
    }
    let mut key = TextBlock::new(skip_columns(area, wide * blocks + 2));
    if most > 0 {
        let span = |(symbol, style)| Span::styled(format!("{symbol}{symbol}"), style);
        key.line(Line::from_iter((0..HEATS).map(swatch).map(span)));
        key.text(&format!("1 to {}", fitted(most, 7)), theme::MUTED);
        key.text(&format!("most: {cell}"), theme::MUTED);
    } else {
        key.text("none yet", theme::FAINT);
    }
    key.draw(canvas);
    Line::styled(
        if search.properties().backtracks { "backtracks by cell" } else { "moves by cell" },
        theme::FAINT,
    )
}
