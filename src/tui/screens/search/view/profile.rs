//! Placements at each depth.

use super::panel::PanelView;
use crate::search::Search;
use crate::tui::keymap::Panel;
use crate::tui::screens::prelude::*;
use crate::tui::widgets::figures::{Bar, chart};

pub const PANEL: PanelView = PanelView {
    id: Panel::Profile,
    is_offered: |moment| moment.search.properties().backtracks,
    least_rows: [8, 8],
    most_rows: |_, search| search.full_depth().max(1),
    draw: |canvas, _, shown, area| draw(canvas, shown.search(), area),
    choices: |_, _| Vec::new(),
};

fn draw(canvas: &mut Canvas, search: &Search, area: Rect) -> Line<'static> {
    let profile = search.profile();
    let span = profile.len().div_ceil(usize::from(area.height).max(1)).max(1);
    let bar = |(index, depths): (usize, &[u64])| {
        let (first, last) = (index * span + 1, index * span + depths.len());
        let is_here = (first..=last).contains(&search.depth());
        let depths_named =
            if first == last { first.to_string() } else { format!("{first}–{last}") };
        let label = format!("{depths_named}{}", if is_here { "▸" } else { " " });
        let tone = if is_here { Tone::Placed } else { Tone::Past };
        Bar { label, value: depths.iter().sum(), tone }
    };
    chart(canvas, area, &profile.chunks(span).enumerate().map(bar).collect::<Vec<_>>());
    Line::styled("placements by depth", theme::FAINT)
}
