//! The corner of the exact cover matrix in which the search is at work.

use super::panel::PanelView;
use crate::puzzle::Kind;
use crate::puzzle::words::{counted, grouped};
use crate::search::{Focus, Matrix};
use crate::tui::keymap::Panel;
use crate::tui::screens::prelude::*;
use crate::tui::screens::search::{SearchScreen, Snapshot};

pub const PANEL: PanelView = PanelView {
    id: Panel::Matrix,
    is_offered: |moment| moment.workings.is_exact_cover,
    least_rows: [12, 14],
    most_rows: |_, _| 24,
    draw,
    choices: |_, _| Vec::new(),
};

/// The family of a demand, and the two things that tell it from the others there.
fn label(demand: Focus, symbol: impl Fn(u8) -> String) -> [String; 3] {
    match demand {
        Focus::Cell(cell) => {
            ["cell".into(), (cell.row() + 1).to_string(), (cell.col() + 1).to_string()]
        }
        Focus::Unit(unit, value) => {
            let name = unit.to_string();
            let (family, which) = name.rsplit_once(' ').unwrap_or((&name, ""));
            [family.replace("column", "col"), which.into(), symbol(value)]
        }
    }
}

fn draw(canvas: &mut Canvas, _: &SearchScreen, shown: &Snapshot, area: Rect) -> Line<'static> {
    let (matrix, puzzle) = (Matrix::of(&shown.moment), shown.search().puzzle());
    let is_sudoku = puzzle.kind() == Kind::Sudoku;
    let heading = 2 + usize::from(is_sudoku);
    let rows =
        &matrix.rows[..matrix.rows.len().min(usize::from(area.height).saturating_sub(heading + 2))];
    let margin = rows.iter().map(|row| puzzle.name(row.option).len()).max().unwrap_or(0).max(4) + 2;
    let pitch = if puzzle.size() > 9 { 3 } else { 2 };

    let optional = matrix.optional_columns(puzzle);
    let aside: usize = optional.iter().map(|it| it.0.chars().count() + 1).sum();

    // The chosen column comes first to the room that there is, and then those that the rows meet.
    let (mut columns, room) =
        (Vec::new(), usize::from(area.width).saturating_sub(margin + aside + 5) / pitch);
    let pivot = matrix.rows.iter().filter(|row| Some(row.option) == matrix.pivot);
    for demand in
        matrix.chosen.into_iter().chain(pivot.chain(rows).flat_map(|row| row.demands.clone()))
    {
        columns.extend((columns.len() < room && !columns.contains(&demand)).then_some(demand));
    }
    columns.sort_by_key(|&demand| match demand {
        Focus::Cell(cell) => (None, Some(cell), 0),
        Focus::Unit(unit, value) => (Some(unit), None, value),
    });
    let (changed, sign) =
        if matrix.is_uncovering { (theme::GOOD, "+") } else { (theme::BAD, "−") };
    let (mut x, mut family, mut family_end) = (margin, String::new(), 0);
    let symbol = |value| if is_sudoku { puzzle.symbol(value).into() } else { String::new() };
    for demand in columns {
        let [own, first, second] = label(demand, symbol);
        if own != family {
            x = x.max(family_end);
            canvas.text(skip_columns(area, x), 0, &own, theme::MUTED);
            (family_end, family) = (x + own.len() + 1, own);
        }
        let (column, is_covered) = (skip_columns(area, x), matrix.covers(demand));
        let style = match is_covered {
            _ if Some(demand) == matrix.chosen => Tone::Tried.chip(),
            true => theme::bold(changed),
            false => theme::MUTED,
        };
        canvas.text(column, 1, &first, style);
        canvas.text(column, 2, &second, style);
        for (line, row) in (heading..).zip(rows) {
            let (text, style) = match (row.demands.contains(&demand), is_covered) {
                (true, _) if Some(row.option) == matrix.pivot => ("●", theme::bold(theme::PLACED)),
                (true, _) => ("●", if row.is_covered { changed } else { theme::PLAIN }),
                (false, true) => ("│", changed),
                (false, false) => ("·", theme::LINE),
            };
            canvas.text(column, line, text, style);
        }
        let size = matrix.size_of(demand);
        let size = if size > 9 && pitch < 3 { "+".into() } else { size.to_string() };
        canvas.text(column, heading + rows.len(), &size, style);
        x += pitch;
    }
    x = x.max(family_end);
    for (name, members) in optional {
        canvas.text(skip_columns(area, x), 0, name, theme::bold(changed));
        for (line, row) in (heading..).zip(rows) {
            let style =
                if Some(row.option) == matrix.pivot { theme::bold(theme::PLACED) } else { changed };
            let (text, style) =
                if members.contains(&row.option) { ("●", style) } else { ("│", changed) };
            canvas.text(skip_columns(area, x), line, text, style);
        }
        x += name.chars().count() + 1;
    }
    for (line, row) in (heading..).zip(rows) {
        let (sign, style) = match row.is_covered {
            _ if Some(row.option) == matrix.pivot => ("▸", theme::bold(theme::PLACED)),
            true => (sign, changed),
            false => (" ", theme::PLAIN),
        };
        canvas.text(area, line, &format!("{sign}{}", puzzle.name(row.option)), style);
    }
    canvas.text(area, heading + rows.len(), " rows", theme::FAINT);
    let covered = matrix.rows.iter().filter(|row| row.is_covered).count();
    if matrix.pivot.is_some() {
        let verb = if matrix.is_uncovering { "uncovered" } else { "covered" };
        let text = format!("{sign} {} {verb}", counted(covered, "row"));
        canvas.text(area, heading + rows.len() + 1, &text, changed);
    }
    Line::styled(
        format!("{} of {} rows", rows.len(), grouped(matrix.rows.len() as u64)),
        theme::FAINT,
    )
}
