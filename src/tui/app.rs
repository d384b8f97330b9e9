//! The two boards: events in, effects and frames out.

use crossterm::event::{Event as Input, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::document::Document;
use super::files::Opened;
use super::job::Workers;
use super::keymap::{self, Command, ScreenId, Way};
use super::shared::Effect;
use super::theme::{self, Theme};
use super::widgets::{Canvas, Hits, MIN_HEIGHT, MIN_WIDTH, chrome};
use super::workspace::Workspace;
use super::{builtin, screens};
use crate::puzzle::Kind;
use crate::render::Shot;
use crate::search::Search;
use crate::store::{RecentBoards, Saved};

pub enum Event {
    Input(Input),
    /// Some job has a report.
    Reported,
    Warning(String),
}

pub struct App {
    workspaces: [Workspace; 2],
    kind: Kind,
    /// The boards as last saved, to tell what has changed.
    pub(super) saved: Saved,
}

impl App {
    /// The app on the boards last used, or on the opening puzzles.
    pub(super) fn new(saved: Saved, workers: &Workers) -> Self {
        let sudoku = saved.sudoku.unwrap_or_else(|| builtin::opening(Kind::Sudoku).into());
        let queens = saved.queens.unwrap_or_else(|| builtin::opening(Kind::Queens).into());
        let kind = saved.active.unwrap_or(Kind::Sudoku);
        let open =
            |boards: &RecentBoards| Workspace::new(Document::new(boards.clone(), workers.clone()));
        let workspaces = [open(&sudoku), open(&queens)];
        Self {
            workspaces,
            kind,
            saved: Saved { active: Some(kind), sudoku: Some(sudoku), queens: Some(queens) },
        }
    }

    pub(super) fn workspace_mut(&mut self) -> &mut Workspace {
        &mut self.workspaces[self.kind as usize]
    }

    pub(super) fn document(&self) -> &Document {
        &self.workspaces[self.kind as usize].shared.document
    }

    /// Changes the state as `event` demands. `hits` is what the last frame drew where.
    pub(super) fn update(&mut self, event: Event, hits: &Hits) -> Vec<Effect> {
        let workspace = self.workspace_mut();
        match event {
            Event::Input(Input::Key(key)) if key.kind != KeyEventKind::Release => {
                workspace.shared.notice = None;
                match keymap::command_for(key, &workspace.contexts()) {
                    Some(command) => self.handle(command, hits),
                    None => workspace.edit_prompt(key),
                }
            }
            Event::Input(Input::Mouse(mouse)) => self.mouse(mouse, hits),
            Event::Input(Input::Paste(text)) => workspace.paste(&text),
            Event::Input(_) => {}
            Event::Reported => workspace.receive(),
            Event::Warning(text) => self.warn(&text),
        }
        self.settle();
        let mut effects =
            Vec::from_iter(self.unsaved().map(|changes| Effect::Save(changes.into())));
        self.workspaces.iter_mut().for_each(|it| effects.append(&mut it.shared.effects));
        effects
    }

    /// Tells the user of a problem that is none of their doing.
    pub fn warn(&mut self, text: &str) {
        self.workspace_mut().shared.complain(crate::format::printable(text));
    }

    /// Shows the board of `kind`.
    pub fn turn_to(&mut self, kind: Kind) {
        if kind != self.kind {
            self.workspace_mut().screen_mut().pause();
            self.kind = kind;
            self.workspace_mut().come_back();
        }
    }

    /// Puts the one puzzle that was read on its board, or lists several to choose from.
    pub fn offer(&mut self, opened: Opened) {
        self.workspace_mut().offer(opened);
        self.settle();
    }

    /// A puzzle that was picked goes to the board of its kind.
    fn settle(&mut self) {
        if let Some((puzzle, remark)) = self.workspace_mut().picked.take() {
            self.turn_to(puzzle.kind());
            self.workspace_mut().load(puzzle, remark);
        }
        self.workspace_mut().settle();
    }

    fn mouse(&mut self, mouse: MouseEvent, hits: &Hits) {
        let command = match (mouse.kind, hits.at(mouse.column, mouse.row)) {
            (MouseEventKind::ScrollUp, _) => Command::Wheel(Way::Back),
            (MouseEventKind::ScrollDown, _) => Command::Wheel(Way::On),
            (MouseEventKind::Down(MouseButton::Right), Some(Command::Cell(cell))) => {
                Command::RightClick(cell)
            }
            (MouseEventKind::Down(_), Some(command))
            | (MouseEventKind::Drag(_), Some(command @ Command::Seek(_))) => command,
            _ => return,
        };
        if matches!(mouse.kind, MouseEventKind::Down(_)) {
            self.workspace_mut().shared.notice = None;
        }
        self.handle(command, hits);
    }

    fn handle(&mut self, command: Command, hits: &Hits) {
        let other = if self.kind == Kind::Sudoku { Kind::Queens } else { Kind::Sudoku };
        let workspace = self.workspace_mut();
        match command {
            Command::Quit => workspace.shared.effects.push(Effect::Quit),
            Command::Suspend => workspace.shared.effects.push(Effect::Suspend),
            _ if workspace.shared.dialog.is_some() => workspace.handle_in_dialog(command, hits),
            Command::OtherBoard => self.turn_to(other),
            Command::Board(kind) => self.turn_to(kind),
            _ => workspace.handle(command),
        }
    }

    /// What has changed since this was last asked.
    fn unsaved(&mut self) -> Option<Saved> {
        let changed = |kind: Kind, saved: &Option<RecentBoards>| {
            let document = &self.workspaces[kind as usize].shared.document;
            saved
                .as_ref()
                .is_none_or(|saved| saved.top != document.board)
                .then(|| document.recent())
        };
        let changes = Saved {
            active: Some(self.kind).filter(|&kind| Some(kind) != self.saved.active),
            sudoku: changed(Kind::Sudoku, &self.saved.sudoku),
            queens: changed(Kind::Queens, &self.saved.queens),
        };
        self.saved = changes.clone().over(std::mem::take(&mut self.saved));
        (changes != Saved::default()).then_some(changes)
    }

    /// Draws the app on a blank buffer, and returns what can be clicked where.
    pub(super) fn draw(&self, theme: Theme, buffer: &mut Buffer) -> Hits {
        let window = buffer.area;
        let mut canvas = Canvas { buffer, theme, hits: Hits::default() };
        if window.width < MIN_WIDTH || window.height < MIN_HEIGHT {
            let text = format!("{MIN_WIDTH}×{MIN_HEIGHT} needed: this window is too small.");
            chrome::caption(&mut canvas, window, &text, theme::PLAIN);
        } else {
            self.workspaces[self.kind as usize].draw(&mut canvas);
        }
        theme.restrict(canvas.buffer);
        canvas.hits
    }
}

/// Draws each shot of a film of the search that begins at `start`, as the Search screen would.
pub fn film_frames(
    start: &Search,
    window: Size,
    theme: Theme,
) -> impl FnMut(Shot) -> Buffer + use<> {
    let mut app = App::new(Saved::default(), &Workers::default());
    app.kind = start.puzzle().kind();
    app.workspace_mut().shared.document.board = start.puzzle().clone().into();
    let screen_of = screens::filming(start);
    move |shot| {
        app.workspace_mut().show(ScreenId::Search, screen_of(shot));
        let mut buffer = Buffer::empty(Rect::from((Default::default(), window)));
        app.draw(theme, &mut buffer);
        buffer
    }
}
