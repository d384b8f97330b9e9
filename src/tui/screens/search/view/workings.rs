//! What a strategy keeps besides the board: the queue of arcs, or the blame.

use crate::puzzle::words::counted;
use crate::search::{Focus, Moment, Reason};
use crate::tui::screens::prelude::*;

/// Returns the rows that it took, which are the same at every step.
pub fn draw(canvas: &mut Canvas, moment: &Moment, area: Rect) -> usize {
    let (puzzle, workings) = (moment.search.puzzle(), &moment.workings);
    let arc = |[from, to]: [Focus; 2]| format!("{}→{}", from.label(puzzle), to.label(puzzle));
    let (title, note, items): (_, _, Vec<_>) = match (&workings.queue, &workings.blame) {
        (Some(queue), _) => {
            let revised = moment.step.and_then(|step| match step.reason {
                Reason::Pruned { focus, lacks, .. } => {
                    Some(Span::styled(arc([focus, lacks?]), theme::bold(theme::TRIED)))
                }
                _ => None,
            });
            let waiting = queue.iter().take(40).map(|&it| Span::styled(arc(it), theme::MUTED));
            ("Queue", counted(queue.len(), "arc"), revised.into_iter().chain(waiting).collect())
        }
        (_, Some(blame)) => {
            let blamed = blame.iter().rev().map(|cell| Span::styled(cell.to_string(), theme::BAD));
            ("To blame", "the latest first".into(), blamed.collect())
        }
        _ => return 0,
    };
    canvas.section(area, title, &note);
    let (mut line, mut room) = (Vec::new(), usize::from(area.width).saturating_sub(1));
    for item in items {
        let Some(left) = room.checked_sub(item.width() + 2) else {
            line.push(Span::styled("…", theme::FAINT));
            break;
        };
        room = left;
        line.extend([item, Span::raw("  ")]);
    }
    line.extend(line.is_empty().then(|| Span::styled("nothing", theme::FAINT)));
    canvas.write(area, 1, line);
    2 + usize::from(area.height > 24)
}
