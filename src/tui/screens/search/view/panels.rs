//! Which panels are shown, and where.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;

use super::{code, heat, log, profile, tree};
use crate::tui::keymap::Command;
use crate::tui::screens::search::state::{Panel, SearchScreen};
use crate::tui::screens::search::worker::Snapshot;
use crate::tui::theme;
use crate::tui::widgets::chrome;
use crate::tui::widgets::{Canvas, row, skip_rows};

const COLUMN_WIDTH: u16 = 36;
const GAP: u16 = 3;
/// A panel with its heading.
const PANEL_HEIGHT: u16 = 12;

pub fn draw(canvas: &mut Canvas, screen: &SearchScreen, snapshot: &Snapshot, area: Rect) {
    if area.height < 3 {
        return;
    }
    let columns = if area.width >= 2 * COLUMN_WIDTH + GAP { 2 } else { 1 };
    let rows = usize::from((area.height / PANEL_HEIGHT).clamp(1, 3));
    let stacks: Vec<Vec<Panel>> = if columns == 2 && area.height >= 30 {
        vec![vec![Panel::Log, Panel::Tree], vec![Panel::Code, Panel::Heat, Panel::Profile]]
    } else {
        let mut from_open = Panel::ALL.into_iter().cycle().skip(screen.panel as usize);
        (0..columns).map(|_| from_open.by_ref().take(rows.min(2)).collect()).collect()
    };
    let mut content = |canvas: &mut Canvas, panel, area| match panel {
        Panel::Log => log::draw(canvas, screen, snapshot, area),
        Panel::Tree => tree::draw(canvas, screen, snapshot, area),
        Panel::Code => code::draw(canvas, snapshot, area),
        Panel::Heat => heat::draw(canvas, &snapshot.search, area),
        Panel::Profile => profile::draw(canvas, &snapshot.search, area),
    };
    if stacks.concat().len() == 1 {
        let tab = |panel| {
            chrome::tab(
                &format!("{panel:?}"),
                panel == screen.panel,
                Command::ShowPanel(panel as usize),
            )
        };
        let tabs = Panel::ALL.map(tab).to_vec();
        let fit = chrome::width(&tabs) <= usize::from(area.width) + 1;
        canvas.buttons(row(area, 0), if fit { tabs } else { vec![tab(screen.panel)] });
        return content(canvas, screen.panel, skip_rows(area, 1));
    }
    let board_size = snapshot.search.puzzle().size().max(4) as u16;
    let even = |count| vec![Constraint::Fill(1); count];
    for (stack, &column) in
        stacks.iter().zip(Layout::horizontal(even(columns)).spacing(GAP).split(area).iter())
    {
        let sizes = stack.iter().map(|&panel| match panel {
            Panel::Code if stack.len() > 2 => Constraint::Length(PANEL_HEIGHT),
            Panel::Heat if stack.len() > 2 => {
                Constraint::Length(board_size.min(column.height / 3) + 1)
            }
            _ => Constraint::Fill(1),
        });
        for (&panel, &area) in stack.iter().zip(
            Layout::vertical(sizes)
                .spacing(u16::from(column.height > 31 || stack.len() < 3))
                .split(column)
                .iter(),
        ) {
            framed(canvas, panel, panel == screen.panel, area, &mut content);
        }
    }
}

fn framed(
    canvas: &mut Canvas,
    panel: Panel,
    is_open: bool,
    area: Rect,
    content: &mut impl FnMut(&mut Canvas, Panel, Rect),
) {
    let title = if is_open {
        Span::styled(format!("[{panel:?}]"), theme::ACCENT)
    } else {
        Span::styled(format!("{panel:?}"), theme::STRONG)
    };
    canvas.heading(area, title);
    canvas.on_click(area, Command::ShowPanel(panel as usize));
    content(canvas, panel, skip_rows(area, 1));
}
