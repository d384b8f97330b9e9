//! The clauses that have been learnt, and how often each has been used.

use super::panel::{PanelView, spelt};
use crate::puzzle::words::{counted, grouped};
use crate::tui::keymap::Panel;
use crate::tui::screens::prelude::*;
use crate::tui::screens::search::{SearchScreen, Snapshot};

pub const PANEL: PanelView = PanelView {
    id: Panel::Clauses,
    is_offered: |moment| moment.workings.clauses.is_some(),
    least_rows: [7, 10],
    most_rows: |_, _| usize::MAX,
    draw,
    choices: |_, _| Vec::new(),
};

fn draw(canvas: &mut Canvas, _: &SearchScreen, shown: &Snapshot, area: Rect) -> Line<'static> {
    let (workings, puzzle) = (&shown.moment.workings, shown.search().puzzle());
    let mut clauses: Vec<_> = workings.clauses.iter().flatten().collect();
    let Some(latest) = clauses.first().map(|it| it.0.number) else {
        let mut block = TextBlock::new(area);
        block.text(
            "None yet. A dead end teaches one: some facts that cannot all hold.",
            theme::MUTED,
        );
        block.draw(canvas);
        return Line::default();
    };
    clauses.sort_by_key(|it| Some(it.0.number) != workings.clause_at_work);
    let (mut block, digits) = (TextBlock::new(area), latest.to_string().len());
    for (clause, uses) in clauses.into_iter().take(usize::from(area.height) + 1) {
        let is_at_work = Some(clause.number) == workings.clause_at_work;
        let (sign, style, most) = if is_at_work {
            ('▸', theme::TRIED, usize::MAX)
        } else {
            (' ', theme::MUTED, usize::from(area.width / 4).max(4))
        };
        let used = match uses {
            0 => String::new(),
            1 => "; used again once".into(),
            _ => format!("; used again {uses} times"),
        };
        let lead = Span::styled(format!("{sign}{:digits$} ", clause.number), theme::bold(style));
        block.hanging(lead, &spelt(canvas, &(clause.in_words(puzzle, most) + &used)), style);
    }
    block.draw(canvas);
    let restarts = match shown.search().tally().restarts {
        0 => String::new(),
        _ if area.width < 40 => String::new(),
        count => format!(" · {}", counted(count as usize, "restart")),
    };
    Line::styled(format!("{} learnt{restarts}", grouped(latest)), theme::FAINT)
}
