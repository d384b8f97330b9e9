//! The two boards: events in, effects and frames out.

use std::collections::VecDeque;

use crossterm::event::{Event as Input, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::dialog::Picked;
use super::document::Document;
use super::files::Opened;
use super::job::Workers;
use super::keymap::{self, Command, Context, Panel, ScreenId, Way};
use super::shared::Effect;
use super::theme::{self, Theme};
use super::widgets::board::CellSize;
use super::widgets::{Areas, Canvas, Hits, MIN_HEIGHT, MIN_WIDTH, chrome};
use super::workspace::Workspace;
use super::{builtin, screens};
use crate::advice::judge::JudgedLog;
use crate::format::ReadOptions;
use crate::puzzle::Kind;
use crate::render::Shot;
use crate::search::{Settings, Strategy};
use crate::store::{RecentBoards, Saved};

pub enum Event {
    Input(Input),
    /// Some job has a report.
    Reported,
    Warning(String),
}

/// Where the command line asks Search to open.
pub struct Lesson {
    pub strategy: Option<Strategy>,
    pub step: Option<u64>,
    pub panel: Option<Panel>,
    pub log: Option<JudgedLog>,
}

pub struct App {
    workspaces: [Workspace; 2],
    kind: Kind,
    /// The boards as last saved, to tell what has changed.
    pub(super) saved: Saved,
    /// What the command line asked for, until it is carried out.
    lesson: Vec<Command>,
    /// What was typed while a paste or a file was being dealt with.
    typed_ahead: VecDeque<Input>,
}

impl App {
    /// The app on the boards last used, or on the opening puzzles.
    pub(super) fn new(saved: Saved, workers: &Workers) -> Self {
        let mut sudoku = saved.sudoku.unwrap_or_else(|| builtin::opening(Kind::Sudoku).into());
        let mut queens = saved.queens.unwrap_or_else(|| builtin::opening(Kind::Queens).into());
        let kind = saved.active.unwrap_or(Kind::Sudoku);
        let open = |boards: &mut RecentBoards| {
            let mut workspace = Workspace::new(Document::new(boards.clone(), workers.clone()));
            workspace.restore(boards.screen.as_deref());
            boards.screen = Some(workspace.open.name().into());
            workspace
        };
        let mut workspaces = [open(&mut sudoku), open(&mut queens)];
        workspaces[kind as usize].come_back();
        Self {
            workspaces,
            kind,
            lesson: Vec::new(),
            typed_ahead: VecDeque::new(),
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
        match event {
            Event::Input(input) if interrupts(&input) => {
                self.typed_ahead.clear();
                self.take(input, hits)
            }
            Event::Input(input) => self.typed_ahead.push_back(input),
            Event::Reported => self.workspace_mut().receive(),
            Event::Warning(text) => self.warn(&text),
        }
        self.settle();
        while !self.workspace_mut().is_busy()
            && let Some(input) = self.typed_ahead.pop_front()
        {
            self.take(input, hits);
            self.settle();
        }
        let mut effects =
            Vec::from_iter(self.unsaved().map(|changes| Effect::Save(changes.into())));
        self.workspaces.iter_mut().for_each(|it| effects.append(&mut it.shared.effects));
        effects
    }

    fn take(&mut self, input: Input, hits: &Hits) {
        let workspace = self.workspace_mut();
        match input {
            Input::Key(key) if key.kind != KeyEventKind::Release => {
                workspace.shared.notice = None;
                match keymap::command_for(key, &workspace.contexts()) {
                    Some(command) => self.handle(command, hits),
                    None => workspace.edit_prompt(key),
                }
            }
            Input::Mouse(mouse) => self.mouse(mouse, hits),
            Input::Paste(text) => workspace.paste(text),
            _ => {}
        }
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
    pub fn offer(&mut self, opened: Opened, path: Option<String>, options: ReadOptions) {
        let workspace = self.workspace_mut();
        workspace.last_opened = (path.unwrap_or_default(), options);
        workspace.go(ScreenId::Edit, None);
        workspace.offer(opened);
        self.settle();
    }

    /// Tells the strategies what the command line says.
    pub fn tune(&mut self, settings: Settings) {
        self.workspaces
            .iter_mut()
            .for_each(|it| it.tell(ScreenId::Search, Command::Tune(settings)));
    }

    /// Opens Search, paused: a log at its first fault, and otherwise at the start.
    pub fn open_search(&mut self, Lesson { strategy, step, panel, log }: Lesson) {
        self.lesson = match log {
            Some(judged) => {
                let puzzle = judged.log.puzzle().clone();
                self.turn_to(puzzle.kind());
                self.workspace_mut().load(Picked {
                    puzzle,
                    words: Default::default(),
                    remark: String::new(),
                });
                self.workspace_mut().open_log(judged.into());
                Vec::from_iter(step.map(Command::Number))
            }
            None => {
                let opening = [ScreenId::Edit, ScreenId::Search].map(Command::Go);
                [
                    opening,
                    [
                        Command::UseStrategy(strategy.unwrap_or_default()),
                        Command::Number(step.unwrap_or(0)),
                    ],
                ]
                .concat()
            }
        };
        self.lesson.extend(panel.map(Command::ShowPanel));
        self.workspace_mut()
            .shared
            .notice
            .take_if(|it| it.text.is_empty() || it.text.starts_with("Opened"));
        self.settle();
    }

    /// A puzzle that was picked goes to the board of its kind.
    fn settle(&mut self) {
        if let Some(picked) = self.workspace_mut().picked.take() {
            self.turn_to(picked.puzzle.kind());
            self.workspace_mut().load(picked);
        }
        self.workspace_mut().settle();
        // A list of puzzles is chosen from first.
        if self.workspace_mut().shared.dialog.is_none() {
            for command in std::mem::take(&mut self.lesson) {
                self.workspace_mut().handle(command);
                self.workspace_mut().settle();
            }
        }
    }

    fn mouse(&mut self, mouse: MouseEvent, hits: &Hits) {
        let own_wheel =
            hits.wheel.filter(|wheel| wheel.0.contains((mouse.column, mouse.row).into()));
        let [up, down] =
            own_wheel.map_or([Way::Back, Way::On].map(Command::Wheel), |wheel| wheel.1);
        let command = match (mouse.kind, hits.at(mouse.column, mouse.row)) {
            (MouseEventKind::ScrollUp, _) => up,
            (MouseEventKind::ScrollDown, _) => down,
            (MouseEventKind::Down(MouseButton::Right), Some(Command::Cell(cell))) => {
                Command::RightClick(cell)
            }
            (MouseEventKind::Drag(MouseButton::Left), Some(Command::Cell(cell))) => {
                Command::Drag(cell)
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
            Command::Tour => {
                workspace.shared.dialog = None;
                self.turn_to(Kind::Queens);
                self.workspace_mut().go(ScreenId::Search, None);
                self.workspace_mut().handle(command);
            }
            _ if workspace.shared.dialog.is_some() => workspace.handle_in_dialog(command, hits),
            Command::OtherBoard => self.turn_to(other),
            Command::Board(kind) => self.turn_to(kind),
            _ => workspace.handle(command),
        }
    }

    /// What has changed since this was last asked.
    fn unsaved(&mut self) -> Option<Saved> {
        let changed = |kind: Kind, saved: &Option<RecentBoards>| {
            let workspace = &self.workspaces[kind as usize];
            let (document, screen) = (&workspace.shared.document, Some(workspace.open.name()));
            saved
                .as_ref()
                .is_none_or(|saved| {
                    saved.top != document.board || saved.screen.as_deref() != screen
                })
                .then(|| RecentBoards { screen: screen.map(String::from), ..document.recent() })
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
    pub(super) fn draw(&self, theme: &Theme, buffer: &mut Buffer) -> Hits {
        let window = buffer.area;
        let mut canvas = Canvas { buffer, theme, hits: Hits::default() };
        if window.width < MIN_WIDTH || window.height < MIN_HEIGHT {
            let text = format!("{MIN_WIDTH}×{MIN_HEIGHT} needed: this window is too small.");
            chrome::caption(&mut canvas, window, &text, theme::PLAIN);
        } else {
            self.workspaces[self.kind as usize].draw(&mut canvas);
        }
        theme.apply(canvas.buffer);
        canvas.hits
    }
}

/// Whether it is a key that must not wait its turn.
fn interrupts(input: &Input) -> bool {
    let command =
        input.as_key_press_event().and_then(|key| keymap::command_for(key, &[Context::Always]));
    command.is_some() || input.as_key_press_event().is_some_and(|key| key.code.is_esc())
}

/// Draws one shot of a film as the Search screen would, or just its board and sentence.
pub fn draw_shot(
    shot: Shot,
    size: Size,
    theme: &Theme,
    panel: Panel,
    is_board_only: bool,
) -> Buffer {
    let (puzzle, window) = (shot.search.puzzle().clone(), Rect::from((Position::ORIGIN, size)));
    let mut workspace = Workspace::new(Document::new(puzzle.clone().into(), Workers::default()));
    let screen = screens::showing(shot, panel);
    let alone = Areas::board_only(window, &puzzle, &CellSize::ladder(&puzzle, theme));
    let cropped = Rect::new(0, 0, alone.caption.right() + 1, alone.caption.bottom());
    let mut buffer = Buffer::empty(if is_board_only { cropped } else { window });
    let mut canvas = Canvas { buffer: &mut buffer, theme, hits: Hits::default() };
    if is_board_only {
        screen.draw(&mut canvas, &workspace.shared.document, &alone);
    } else {
        workspace.show(ScreenId::Search, screen);
        workspace.draw(&mut canvas);
    }
    theme.apply(&mut buffer);
    buffer
}
