//! The parents of a board, the cut between them, and the child.

use super::panel::PanelView;
use crate::search::Breeding;
use crate::tui::keymap::Panel;
use crate::tui::screens::prelude::*;
use crate::tui::screens::search::{SearchScreen, Snapshot};

pub const PANEL: PanelView = PanelView {
    id: Panel::Breeding,
    is_offered: |moment| moment.workings.breeding.is_some(),
    least_rows: [6, 6],
    most_rows: |_, _| 6,
    draw,
    choices: |_, _| Vec::new(),
};

const MARGIN: usize = 7;
/// For the conflicts, on the right.
const END: usize = 4;

fn draw(canvas: &mut Canvas, _: &SearchScreen, shown: &Snapshot, area: Rect) -> Line<'static> {
    let Some(Breeding { generation, number, child, parents, cut, mutated, population }) =
        &shown.moment.workings.breeding
    else {
        return Line::default();
    };
    let (count, pitch) =
        (child.columns.len(), if shown.search().puzzle().size() > 9 { 3 } else { 2 });
    let rows =
        visible(*cut, count, usize::from(area.width).saturating_sub(MARGIN + END + 2) / pitch);
    let legend = if rows.len() < count { "columns near the cut" } else { "each queen's column" };
    canvas.text(area, 0, legend, theme::FAINT);
    canvas.write_right(area, 0, Span::styled("clashes", theme::FAINT));
    let inks = [theme::PLACED, theme::DIFFERS];
    let family = parents.iter().flatten().zip([("first", Some(0)), ("second", Some(1))]);
    for (line, (board, (name, side))) in (1..)
        .zip(family.chain([(child, (if parents.is_some() { "child" } else { "board" }, None))]))
    {
        let mut spans = vec![Span::styled(
            format!("{name:MARGIN$}"),
            if side.is_none() { theme::STRONG } else { theme::MUTED },
        )];
        for index in rows.clone() {
            let from = usize::from(index >= *cut);
            let (end, style) = match side {
                _ if parents.is_none() => (' ', theme::PLAIN),
                None if *mutated == Some(index) => ('*', theme::bold(theme::TRIED)),
                Some(side) if side != from => (' ', theme::FAINT),
                _ => (' ', theme::bold(inks[from])),
            };
            spans.extend(
                (parents.is_some() && index == *cut).then(|| Span::styled("│ ", theme::ACCENT)),
            );
            spans.push(Span::styled(
                format!("{:>1$}{end}", board.columns[index] + 1, pitch - 1),
                style,
            ));
        }
        canvas.write(area, line, spans);
        canvas.write_right(area, line, Span::styled(board.conflicts.to_string(), theme::BAD));
    }
    match &population[..] {
        [best, .., worst] => {
            let key = if mutated.is_some() { "│ the cut  * a mutation" } else { "│ the cut" };
            canvas.text(area, 4, key, theme::FAINT);
            canvas.text(area, 5, &format!("parents have {best} to {worst} clashes"), theme::MUTED);
        }
        _ => canvas.text(area, 3, "The first generation is random.", theme::MUTED),
    }
    let note = (*generation > 0).then(|| format!("generation {generation}, no. {number}"));
    Line::styled(note.unwrap_or_default(), theme::FAINT)
}
