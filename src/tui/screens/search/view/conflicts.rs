//! The conflicts of a local search over time, and its temperature if it has one.

use super::panel::PanelView;
use crate::draw::chart::{Chart, Curve};
use crate::puzzle::words::grouped;
use crate::tui::keymap::Panel;
use crate::tui::screens::prelude::*;
use crate::tui::screens::search::{SearchScreen, Snapshot};
use crate::tui::widgets::figures::meter;

pub const PANEL: PanelView = PanelView {
    id: Panel::Conflicts,
    is_offered: |moment| moment.workings.curve.is_some(),
    least_rows: [4, 8],
    most_rows: |_, _| 14,
    draw,
    choices: |_, _| Vec::new(),
};

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const MARGIN: usize = 4;

/// The points before the present. At a stride of 1, the last point is the present itself.
fn earlier(curve: &crate::search::Curve) -> &[u32] {
    &curve.points[..curve.points.len() - usize::from(curve.stride == 1)]
}

pub fn chart(shown: &Snapshot) -> Option<Chart> {
    let curve = shown.moment.workings.curve.as_ref().filter(|curve| !curve.points.is_empty())?;
    let earlier = earlier(curve);
    let (top, last) =
        (earlier.iter().fold(curve.now.max(1), |top, &it| it.max(top)), earlier.len().max(1));
    let point = |(at, &conflicts): (usize, &u32)| {
        ((at as f32 / last as f32, conflicts as f32 / top as f32), true)
    };
    let points = earlier.iter().chain([&curve.now]).enumerate().map(point).collect();
    Some(Chart {
        curves: vec![Curve { name: String::new(), mark: None, tone: Tone::Clash, points }],
        across: vec![
            (0.0, "start".into()),
            (1.0, format!("step {}", grouped(shown.search().steps()))),
        ],
        up: vec![(0.0, "0".into()), (1.0, top.to_string())],
        chosen: None,
    })
}

fn draw(canvas: &mut Canvas, _: &SearchScreen, shown: &Snapshot, mut area: Rect) -> Line<'static> {
    let workings = &shown.moment.workings;
    if let Some(temperature) = workings.temperature {
        let label = canvas.write(
            area,
            0,
            Span::styled(format!("temperature {temperature:.2} "), theme::TRIED),
        );
        meter(canvas, skip_columns(row(area, 0), label.width.into()), temperature, Tone::Tried);
        area = skip_rows(area, 1 + usize::from(area.height > 6));
    }
    let Some(curve) = workings.curve.as_ref().filter(|curve| !curve.points.is_empty()) else {
        canvas.text(area, 0, "It starts on a full board.", theme::FAINT);
        return Line::default();
    };
    let note = match workings.breeding {
        Some(_) => format!("the best board: {}", curve.now),
        None => format!("now {} · least {}", curve.now, curve.least),
    };
    let size = canvas.small_print();
    if canvas.picture(area, |pen, room| chart(shown).map(|it| it.draw(pen, room, size))).is_none() {
        bars(canvas, curve, area);
    }
    Line::styled(note, theme::FAINT)
}

fn bars(canvas: &mut Canvas, curve: &crate::search::Curve, area: Rect) {
    let (room, height) =
        (usize::from(area.width).saturating_sub(MARGIN).max(2), usize::from(area.height));
    // A column stands for the mean of some points, and the last is the present.
    let earlier = earlier(curve);
    let means = earlier
        .chunks(earlier.len().div_ceil(room - 1).max(1))
        .map(|part| f64::from(part.iter().sum::<u32>()) / part.len() as f64);
    let columns: Vec<_> = means.chain([curve.now.into()]).collect();
    let (top, pitch) = (
        columns.iter().fold(1.0, |top, &it| it.max(top)).ceil(),
        (room / columns.len()).clamp(1, 3),
    );
    canvas.text(area, 0, &format!("{top:>3}"), theme::FAINT);
    canvas.text(area, height.saturating_sub(1), "  0", theme::FAINT);
    for (index, conflicts) in columns.iter().enumerate() {
        let eighths = (conflicts / top * 8.0 * height as f64).ceil() as usize;
        let tone = if index + 1 == columns.len() { Tone::Clash } else { Tone::Past };
        for (up, x) in (0..height).flat_map(|up| (0..pitch.max(2) - 1).map(move |x| (up, x))) {
            let symbol = EIGHTHS[eighths.saturating_sub(8 * up).min(8)];
            canvas.put_in(area, MARGIN + index * pitch + x, height - 1 - up, symbol, tone.ink());
        }
    }
}
