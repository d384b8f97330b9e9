//! Placements at each depth.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::search::Search;
use crate::tui::theme;
use crate::tui::widgets::Canvas;
use crate::tui::widgets::figures::{bar, fitted};

pub fn draw(canvas: &mut Canvas, search: &Search, area: Rect) {
    let (profile, height) = (search.profile(), usize::from(area.height));
    // The heading gives way before depths are lumped together.
    let heading = usize::from(profile.len() != height);
    let span = profile.len().div_ceil(height.saturating_sub(heading).max(1)).max(1);
    let rows: Vec<u64> = profile.chunks(span).map(|depths| depths.iter().sum()).collect();
    let most = rows.iter().copied().max().unwrap_or(0);
    let label = |index: usize| match (index * span + 1, profile.len().min((index + 1) * span)) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}–{last}"),
    };
    let label_width =
        (0..rows.len()).map(|index| label(index).chars().count()).max().unwrap_or(0).max(5);
    let digits = fitted(most, 13).len();
    canvas.text(area, 0, if heading > 0 { "depth  placements" } else { "" }, theme::MUTED);
    for (index, &count) in rows.iter().enumerate() {
        let is_here = search.depth().checked_sub(1).is_some_and(|depth| depth / span == index);
        let (pointer, ink) =
            if is_here { ("▸", theme::PLAIN.fg(theme::VIOLET)) } else { (" ", theme::PLACED) };
        let text = vec![
            Span::styled(format!("{:>label_width$}", label(index)), theme::MUTED),
            Span::styled(pointer, ink),
            Span::raw(format!(" {:>digits$} ", fitted(count, digits.max(5)))),
            Span::styled(
                bar(count, most, usize::from(area.width).saturating_sub(label_width + digits + 3)),
                ink,
            ),
        ];
        canvas.write(area, heading + index, text);
    }
}
