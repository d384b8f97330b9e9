//! Placements at each depth.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::search::Search;
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::Canvas;
use crate::tui::widgets::figures::{Bar, chart};

pub fn draw(canvas: &mut Canvas, search: &Search, area: Rect) -> Line<'static> {
    let profile = search.profile();
    let span = profile.len().div_ceil(usize::from(area.height).max(1)).max(1);
    let bar = |(index, depths): (usize, &[u64])| {
        let (first, last) = (index * span + 1, index * span + depths.len());
        let is_here = (first..=last).contains(&search.depth());
        let depths_named =
            if first == last { first.to_string() } else { format!("{first}–{last}") };
        let label = format!("{depths_named}{}", if is_here { "▸" } else { " " });
        Bar {
            label,
            value: depths.iter().sum(),
            colour: if is_here { Tone::Placed } else { Tone::Past }.colour(),
        }
    };
    chart(canvas, area, &profile.chunks(span).enumerate().map(bar).collect::<Vec<_>>(), 0);
    Line::styled("placements by depth", theme::FAINT)
}
