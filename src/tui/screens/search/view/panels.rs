//! Which panels are shown, and how tall each is.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{calls, code, heat, log, profile, tree};
use crate::tui::keymap::{Command, Panel};
use crate::tui::screens::search::state::SearchScreen;
use crate::tui::screens::search::worker::Snapshot;
use crate::tui::theme;
use crate::tui::widgets::{Canvas, chrome, row, skip_columns, skip_rows};

/// Those that join the open panel, while there is room.
const COMPANIONS: [Panel; 4] = [Panel::Calls, Panel::Tree, Panel::Code, Panel::Log];
const FROM_THE_TOP: [Panel; 6] =
    [Panel::Code, Panel::Calls, Panel::Tree, Panel::Heat, Panel::Profile, Panel::Log];

/// The rows under its heading that a panel is worth showing in, and the most that it can use.
fn rows(panel: Panel, screen: &SearchScreen, snapshot: &Snapshot, is_tall: bool) -> (usize, usize) {
    let (size, depth) = (snapshot.search().puzzle().size(), snapshot.search().full_depth());
    let (least, most) = match panel {
        Panel::Calls => (if is_tall { 7 } else { 5 }, (depth + 1).min(11)),
        Panel::Tree => (if is_tall { 8 } else { 6 }, (2 * depth + 1).min(18)),
        Panel::Code => (if is_tall { 18 } else { 12 }, code::height(screen, snapshot)),
        Panel::Heat => (8, size.max(4)),
        Panel::Profile => (8, depth.max(1)),
        Panel::Log => (4, usize::MAX),
    };
    (least.min(most), most)
}

pub fn draw(canvas: &mut Canvas, screen: &SearchScreen, snapshot: &Snapshot, area: Rect) {
    if area.height < 3 {
        return;
    }
    // The last row names the panels that are not in view.
    let gap = usize::from(area.height > 26);
    let (mut room, mut shown) = (usize::from(area.height) - 1, Vec::<(Panel, usize, usize)>::new());
    let is_of_use = |panel| match panel {
        Panel::Code => code::program(screen, snapshot).is_some(),
        Panel::Tree => snapshot.search().properties().backtracks,
        _ => true,
    };
    let others = COMPANIONS
        .into_iter()
        .filter(|&panel| panel != screen.panel && !screen.is_zoomed && is_of_use(panel));
    for panel in [screen.panel].into_iter().chain(others) {
        let (least, most) = rows(panel, screen, snapshot, area.height >= 38);
        if shown.is_empty() || least + 1 + gap <= room {
            shown.push((panel, least.min(room - 1), most));
            room = room.saturating_sub(least + 1 + if shown.len() > 1 { gap } else { 0 });
        }
    }
    // What is left goes round a row at a time: first to panels that can be shown whole.
    for is_wanted in
        [|most, rows| rows < most && most < usize::MAX, |most, _| most == usize::MAX, |_, _| true]
            as [fn(usize, usize) -> bool; 3]
    {
        while room > 0 && shown.iter().any(|it| is_wanted(it.2, it.1)) {
            for (_, rows, _) in shown.iter_mut().filter(|it| is_wanted(it.2, it.1)).take(room) {
                (*rows, room) = (*rows + 1, room - 1);
            }
        }
    }

    let mut rest = area;
    for panel in FROM_THE_TOP {
        let Some(&(_, rows, _)) = shown.iter().find(|it| it.0 == panel) else { continue };
        let frame = Rect { height: (rows as u16 + 1).min(rest.height), ..rest };
        canvas.on_click(frame, Command::ShowPanel(panel));
        let inside = skip_rows(frame, 1);
        let note = match panel {
            Panel::Log => log::draw(canvas, screen, snapshot, inside),
            Panel::Tree => tree::draw(canvas, screen, snapshot, inside),
            Panel::Calls => calls::draw(canvas, screen, &snapshot.moment, inside),
            Panel::Code => code::draw(canvas, screen, snapshot, inside),
            Panel::Heat => heat::draw(canvas, snapshot.search(), inside),
            Panel::Profile => profile::draw(canvas, snapshot.search(), inside),
        };
        let title = match (panel == screen.panel, canvas.theme.has_tints()) {
            (true, true) => Span::styled(format!("{panel:?}"), theme::ACCENT),
            (true, false) => Span::styled(format!("[{panel:?}]"), theme::ACCENT),
            (false, _) => Span::styled(format!("{panel:?}"), theme::STRONG),
        };
        canvas.heading(frame, title, note);
        rest = skip_rows(rest, rows + 1 + gap);
    }
    let hidden = Panel::ALL.into_iter().filter(|&panel| shown.iter().all(|it| it.0 != panel));
    let tab = |panel| {
        (Line::styled(format!("  {panel:?}"), theme::FAINT), Some(Command::ShowPanel(panel)))
    };
    let tabs: Vec<_> = hidden.map(tab).collect();
    let indent = usize::from(area.width).saturating_sub(chrome::width(&tabs));
    canvas.buttons(skip_columns(row(area, usize::from(area.height) - 1), indent), tabs);
}
