//! Which panels are shown, and how tall each is.

use super::panel::PanelView;
use super::{
    breeding, calls, clauses, code, conflicts, heat, log, masks, matrix, profile, stack, tree, why,
};
use crate::search::Moment;
use crate::tui::keymap::Panel;
use crate::tui::screens::prelude::*;
use crate::tui::screens::search::{SearchScreen, Snapshot};

/// The panels, in their order from the top of the window.
const VIEWS: [PanelView; Panel::ALL.len()] = [
    why::PANEL,
    matrix::PANEL,
    masks::PANEL,
    clauses::PANEL,
    breeding::PANEL,
    conflicts::PANEL,
    code::PANEL,
    stack::PANEL,
    calls::PANEL,
    tree::PANEL,
    heat::PANEL,
    profile::PANEL,
    log::PANEL,
];
/// Those that join the open panel, while there is room.
const COMPANIONS: [Panel; 10] = [
    Panel::Matrix,
    Panel::Masks,
    Panel::Clauses,
    Panel::Breeding,
    Panel::Conflicts,
    Panel::Stack,
    Panel::Calls,
    Panel::Tree,
    Panel::Code,
    Panel::Log,
];

pub fn view_of(panel: Panel) -> PanelView {
    VIEWS.into_iter().find(|view| view.id == panel).expect("each panel has a view")
}

/// The panels that a search has something for, in the order that the key goes through them.
pub fn offered(moment: &Moment) -> Vec<Panel> {
    Panel::ALL.into_iter().filter(|&panel| (view_of(panel).is_offered)(moment)).collect()
}

/// `chosen`, if it has anything to show, or else the one most particular to the search.
pub fn open(chosen: Option<Panel>, moment: &Moment) -> Panel {
    let offered = offered(moment);
    let own = offered.iter().copied().find(|it| !matches!(it, Panel::Log | Panel::Tree));
    let own = if moment.workings.is_traced { Some(Panel::Code) } else { own };
    chosen.filter(|it| offered.contains(it)).or(own).unwrap_or(Panel::Log)
}

impl SearchScreen {
    /// The panel that the keys work on, which is always in view.
    pub fn panel(&self) -> Panel {
        self.snapshot.as_ref().map_or(Panel::Calls, |shown| open(self.chosen_panel, &shown.moment))
    }
}

pub fn draw(canvas: &mut Canvas, screen: &SearchScreen, snapshot: &Snapshot, area: Rect) {
    if area.height < 3 {
        return;
    }
    // The last row names the panels that are not in view.
    let gap = usize::from(area.height > 26);
    let (mut room, mut shown) = (usize::from(area.height) - 1, Vec::<(Panel, usize, usize)>::new());
    let (offered, open) = (offered(&snapshot.moment), screen.panel());
    let joins = |panel: &Panel| *panel != open && !screen.is_zoomed && offered.contains(panel);
    // An icicle is hard to read, so it joins only in a tall window.
    let is_plain =
        |panel: &Panel| *panel != Panel::Tree || gap > 0 || !snapshot.tree.nodes.is_empty();
    // For a traced program, Code joins first, and Calls last, as Stack shows much the same.
    let is_traced = snapshot.moment.workings.is_traced;
    let mut companions = Vec::from_iter(COMPANIONS.into_iter().filter(joins).filter(is_plain));
    companions.sort_by_key(|&it| is_traced.then_some((it != Panel::Code, it == Panel::Calls)));
    for panel in [open].into_iter().chain(companions) {
        let most = (view_of(panel).most_rows)(screen, snapshot.search());
        let least = view_of(panel).least_rows[usize::from(area.height >= 38)].min(most);
        let least = if is_traced {
            least.min((usize::from(area.height) / if panel == open { 3 } else { 4 }).max(3))
        } else {
            least
        };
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
    for PanelView { id: panel, draw, .. } in VIEWS {
        let Some(&(_, rows, _)) = shown.iter().find(|it| it.0 == panel) else { continue };
        let frame = Rect { height: (rows as u16 + 1).min(rest.height), ..rest };
        canvas.on_click(frame, Command::ShowPanel(panel));
        let note = draw(canvas, screen, snapshot, skip_rows(frame, 1));
        let title = match (panel == open, canvas.theme.has_tints()) {
            (true, true) => Span::styled(format!("{panel:?}"), theme::ACCENT),
            (true, false) => Span::styled(format!("[{panel:?}]"), theme::ACCENT),
            (false, _) => Span::styled(format!("{panel:?}"), theme::STRONG),
        };
        canvas.heading(frame, title, note);
        rest = skip_rows(rest, rows + 1 + gap);
    }
    let mut hidden: Vec<_> =
        offered.into_iter().filter(|&panel| shown.iter().all(|it| it.0 != panel)).collect();
    hidden.sort_by_key(|&panel| (panel as usize) < open as usize);
    let tab = |panel| {
        (Line::styled(format!("  {panel:?}"), theme::FAINT), Some(Command::ShowPanel(panel)))
    };
    let mut tabs: Vec<_> = hidden.into_iter().map(tab).collect();
    while chrome::width(&tabs) > area.width.into() {
        tabs.pop();
    }
    let last_row = row(area, usize::from(area.height) - 1);
    canvas.buttons(right_end(last_row, chrome::width(&tabs)), tabs);
}
