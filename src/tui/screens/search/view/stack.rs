//! The open calls of the user's own program, the innermost first, with their variables.

use super::panel::PanelView;
use crate::advice::judge::Run;
use crate::format::printable;
use crate::puzzle::words::counted;
use crate::tracer::{Assignment, Tick, Trace};
use crate::tui::keymap::Panel;
use crate::tui::screens::prelude::*;
use crate::tui::screens::search::{SearchScreen, Snapshot};
use crate::tui::widgets::figures::shortened;

pub const PANEL: PanelView = PanelView {
    id: Panel::Stack,
    is_offered: |moment| moment.workings.is_traced,
    least_rows: [7, 10],
    most_rows: |_, _| 12,
    draw,
    choices: |_, _| Vec::new(),
};

/// Numbers come before lists, and what has just been assigned stands out.
fn variables(
    trace: &Trace,
    mut all: Vec<Assignment>,
    tick: Tick,
    width: usize,
) -> Vec<Span<'static>> {
    all.sort_by_key(|it| it.value.is_object());
    let span = |it: Assignment| {
        let has_changed =
            it.tick == tick || trace.version(it.value, tick).is_some_and(|it| it.tick == tick);
        let text = format!(
            "{}={}",
            trace.text(it.name),
            trace.show(it.value, tick, 2 * width).replace(", ", ",")
        );
        Span::styled(
            shortened(&printable(&text), width),
            if has_changed { theme::TRIED } else { theme::PLAIN },
        )
    };
    all.into_iter().map(span).collect()
}

/// As many lines as it takes to show them all after `line`.
fn flowed(mut line: Line<'static>, spans: Vec<Span<'static>>, width: usize) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for span in spans {
        if line.width() + span.width() + 2 > width {
            lines.push(std::mem::take(&mut line));
        }
        line.extend([Span::raw("  "), span]);
    }
    lines.push(line);
    lines
}

fn draw(canvas: &mut Canvas, screen: &SearchScreen, _: &Snapshot, area: Rect) -> Line<'static> {
    let Some((Run { trace, .. }, _, tick)) = screen.traced() else { return Line::default() };
    let (width, room, depth) =
        (usize::from(area.width), usize::from(area.height), trace.stack(tick).count());
    let frame = |(level, call): (usize, crate::tracer::Instant)| {
        let scope = trace.scope(call.scope);
        let name =
            if call.scope == 0 { "top level".into() } else { printable(&trace.call(call.scope)) };
        let mut heading = vec![
            Span::styled(
                shortened(&name, width.saturating_sub(5)),
                if level == 0 { theme::STRONG } else { theme::MUTED },
            ),
            Span::styled(format!(":{}", call.line), theme::FAINT),
        ];
        let result = scope.result.filter(|_| scope.last == tick);
        heading.extend(result.map(|it| {
            Span::styled(printable(&format!(" → {}", trace.show(it, tick, 20))), theme::TRIED)
        }));
        flowed(
            heading.into(),
            variables(trace, trace.variables(call.scope, tick), tick, width.saturating_sub(2)),
            width,
        )
    };
    let mut frames: Vec<_> = trace.stack(tick).enumerate().take(room).map(frame).collect();
    // The top level has the global variables, so it stays in view below a deep stack.
    if depth > room && room > 4 {
        frames.truncate(room - 2);
        frames.extend(trace.stack(tick).enumerate().last().map(frame));
    }
    // Each call has a line. Spare lines go to the innermost, then the top level, then the rest.
    let (mut spare, last) = (room.saturating_sub(frames.len()), frames.len().saturating_sub(1));
    let wanted = frames.first().map_or(0, Vec::len).min(room.div_ceil(2)).saturating_sub(1);
    spare = spare.max(wanted);
    for at in (0..frames.len().min(1)).chain((last > 0).then_some(last)).chain(1..last) {
        frames[at].truncate(1 + spare);
        spare -= frames[at].len() - 1;
    }
    for (at, line) in frames.into_iter().flatten().take(room).enumerate() {
        canvas.write(area, at, line);
    }
    Line::styled(counted(depth - 1, "call"), theme::FAINT)
}
