//! Three bit masks, as they were in the row above and as they are in this one.

use super::panel::PanelView;
use crate::puzzle::Cell;
use crate::tui::keymap::Panel;
use crate::tui::screens::prelude::*;
use crate::tui::screens::search::{SearchScreen, Snapshot};

pub const PANEL: PanelView = PanelView {
    id: Panel::Masks,
    is_offered: |moment| !moment.workings.masks.is_empty(),
    least_rows: [11, 11],
    most_rows: |_, _| 11,
    draw,
    choices: |_, _| Vec::new(),
};

const NAMES: [&str; 3] = ["cols", "left", "right"];
const SHIFTS: [&str; 3] = ["↓ stays", "↙ shifts", "↘ shifts"];
const MARGIN: usize = 7;

fn draw(canvas: &mut Canvas, _: &SearchScreen, shown: &Snapshot, area: Rect) -> Line<'static> {
    let (search, masks) = (shown.search(), &shown.moment.workings.masks);
    let (puzzle, queens) = (search.puzzle(), search.placements());
    let pitch = if usize::from(area.width) >= MARGIN + 2 * puzzle.size() { 2 } else { 1 };
    let latest = queens.last().map_or(0, |queen| queen.cell.col());
    let columns =
        visible(latest, puzzle.size(), usize::from(area.width).saturating_sub(MARGIN) / pitch);
    let mut line = 0;
    for &(row, sets) in &masks[masks.len().saturating_sub(if area.height < 10 { 1 } else { 2 })..] {
        let is_last = Some(row) == masks.last().map(|it| it.0);
        let queen = queens.iter().find(|it| it.cell.row() == row);
        let style = if is_last { theme::STRONG } else { theme::MUTED };
        canvas.text(area, line, &format!("row {}", row + 1), style);
        for (index, name) in NAMES.into_iter().chain(["free"]).enumerate() {
            line += 1;
            canvas.text(skip_columns(area, 1), line, name, theme::MUTED);
            let set = sets.get(index).copied().unwrap_or(!(sets[0] | sets[1] | sets[2]));
            for col in columns.clone() {
                let (text, style) = match (set >> col & 1 == 1, index) {
                    (true, 3) if queen.is_some_and(|it| it.cell.col() == col) => {
                        ("♛", theme::bold(theme::PLACED))
                    }
                    (true, 3) if puzzle.is_blocked(Cell::new(row, col)) => ("■", theme::MUTED),
                    (true, 3) => ("1", theme::bold(theme::TRIED)),
                    (true, _) => ("1", theme::BAD),
                    (false, _) => ("0", theme::FAINT),
                };
                let x = MARGIN + pitch * (col - columns.start);
                canvas.text(skip_columns(area, x), line, text, style);
            }
            let note = skip_columns(area, MARGIN + pitch * columns.len() + 1);
            if let Some(shift) = SHIFTS.get(index).filter(|_| !is_last && note.width >= 8) {
                canvas.text(note, line, shift, theme::FAINT);
            }
        }
        line += 1 + usize::from(area.height > 10);
    }
    let note = if columns.len() < puzzle.size() {
        format!("columns {} to {}", columns.start + 1, columns.end)
    } else {
        "bit 0 on the left".into()
    };
    Line::styled(note, theme::FAINT)
}
