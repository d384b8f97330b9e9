//! The board, shaded by how often each cell was backtracked.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::puzzle::Cell;
use crate::search::Search;
use crate::tui::theme::{self, HEAT};
use crate::tui::widgets::TextBlock;
use crate::tui::widgets::board::Scene;
use crate::tui::widgets::figures::fitted;
use crate::tui::widgets::{Canvas, skip_columns, skip_rows};

const SHADES: [&str; HEAT.len()] = ["░", "▒", "▒", "▓", "█"];

/// The most backtracked cell, the first on a tie, and how often.
fn hottest(search: &Search) -> (Cell, u64) {
    let cells = search.puzzle().cells().map(|cell| (cell, search.heat(cell)));
    cells.min_by_key(|&(_, heat)| std::cmp::Reverse(heat)).unwrap_or_default()
}

/// An index into the shades; none for a cell that was never backtracked.
fn grade(heat: u64, most: u64) -> Option<usize> {
    (heat > 0).then(|| {
        ((heat as f64 / most as f64 * HEAT.len() as f64).ceil() as usize).clamp(1, HEAT.len()) - 1
    })
}

pub fn shade(scene: &mut Scene, search: &Search) {
    let most = hottest(search).1;
    for cell in search.puzzle().cells() {
        scene.at(cell).heat = grade(search.heat(cell), most).map(|grade| HEAT[grade]);
    }
}

pub fn draw(canvas: &mut Canvas, search: &Search, area: Rect) {
    let size = search.puzzle().size();
    let (cell, most) = hottest(search);
    // A large board is shown by blocks of cells, each as hot as its hottest.
    let side = usize::from(area.height.min(area.width.saturating_sub(14) / 2)).max(1);
    let block = size.div_ceil(side);
    let blocks = size.div_ceil(block);
    let mut heats = vec![0; blocks * blocks];
    for cell in search.puzzle().cells() {
        let heat = &mut heats[cell.row() / block * blocks + cell.col() / block];
        *heat = search.heat(cell).max(*heat);
    }
    let swatch = |grade: usize, width| {
        Span::styled(SHADES[grade].repeat(width), Style::new().fg(HEAT[grade]))
    };
    for (line, row) in heats.chunks(blocks).enumerate() {
        let square = |&heat: &u64| {
            grade(heat, most).map_or(Span::styled("· ", theme::FAINT), |grade| swatch(grade, 2))
        };
        canvas.write(area, line, row.iter().map(square).collect::<Vec<_>>());
    }
    let beside = skip_rows(skip_columns(area, 2 * blocks + 2), 0);
    let mut block = TextBlock::new(beside);
    block.text("backtracks", theme::MUTED);
    if most > 0 {
        block.line((0..HEAT.len()).map(|grade| swatch(grade, 2)).collect::<Vec<_>>());
        block.text(&format!("1 to {}", fitted(most, 7)), theme::PLAIN);
        block.text(&format!("most: {cell}"), theme::PLAIN);
    } else {
        block.text("none yet", theme::PLAIN);
    }
    block.draw(canvas, beside, 0);
}
