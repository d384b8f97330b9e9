//! The two boards: events in, effects and frames out.

use std::collections::VecDeque;

use crossterm::event::{Event as Input, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;

use super::builtin;
use super::dialog::{Dialog, Picked};
use super::document::Document;
use super::files::Opened;
use super::job::Workers;
use super::keymap::{Command, Keys, OwnKeys, Panel, Way, general};
use super::lesson::Lesson;
use super::registry::ScreenId;
use super::shared::Effect;
use super::theme::Theme;
use super::widgets::{Canvas, Hits, MIN_HEIGHT, MIN_WIDTH, Sentences};
use super::workspace::Workspace;
use crate::advice::judge::JudgedLog;
use crate::format::{ReadOptions, printable};
use crate::puzzle::Kind;
use crate::search::{Settings, Strategy};
use crate::store::{OpenBoard, Saved, Shelf, Warning};

pub enum Event {
    Input(Input),
    /// Some job has a report.
    Reported,
    /// How a save went.
    Saved(Option<Warning>),
}

/// Where the command line asks Search to open.
pub struct SearchOpening {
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
    /// Why the boards are not being saved. It stays on screen until they are.
    save_failure: Option<String>,
    /// What the command line asked for, until it is carried out.
    opening: Vec<Command>,
    log: Option<JudgedLog>,
    /// What was typed while a paste or a file was being dealt with.
    typed_ahead: VecDeque<Input>,
}

impl App {
    /// The app on the boards last used, or on the opening puzzles.
    pub(super) fn new(saved: Saved, shelf: &Shelf, workers: &Workers) -> Self {
        let mut sudoku = saved.sudoku.unwrap_or_else(|| builtin::opening(Kind::Sudoku).into());
        let mut queens = saved.queens.unwrap_or_else(|| builtin::opening(Kind::Queens).into());
        let kind = saved.active.unwrap_or(Kind::Sudoku);
        let open = |boards: &mut OpenBoard| {
            let document = Document::new(boards.shelved.clone(), shelf.clone(), workers.clone());
            let mut workspace = Workspace::new(document);
            workspace.restore(boards.screen.as_deref(), boards.place.as_deref());
            boards.screen = Some(workspace.open.name().into());
            workspace
        };
        let mut workspaces = [open(&mut sudoku), open(&mut queens)];
        workspaces[kind as usize].come_back();
        Self {
            workspaces,
            kind,
            save_failure: None,
            opening: Vec::new(),
            log: None,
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
            Event::Input(input) if interrupts(&input, self.workspace_mut()) => {
                self.typed_ahead.clear();
                self.handle_input(input, hits)
            }
            Event::Input(input) => self.typed_ahead.push_back(input),
            Event::Reported => self.workspace_mut().receive(),
            Event::Saved(warning) => self.hear_store(warning),
        }
        self.settle();
        let mut changes = Saved::default();
        while !self.workspace_mut().is_busy()
            && let Some(input) = self.typed_ahead.pop_front()
        {
            changes = self.unsaved().over(changes);
            self.handle_input(input, hits);
            self.settle();
        }
        changes = self.unsaved().over(changes);
        let mut effects =
            Vec::from_iter((changes != Saved::default()).then(|| Effect::Save(changes.into())));
        self.workspaces.iter_mut().for_each(|it| effects.append(&mut it.shared.effects));
        effects
    }

    fn handle_input(&mut self, input: Input, hits: &Hits) {
        let workspace = self.workspace_mut();
        match input {
            Input::Key(key) if key.kind != KeyEventKind::Release => {
                workspace.shared.notice = None;
                match workspace.keys().command_for(key) {
                    Some(command) => self.handle(command, hits),
                    None => workspace.edit_prompt(key),
                }
            }
            Input::Mouse(mouse) => self.mouse(mouse, hits),
            Input::Paste(text) => workspace.paste(text),
            Input::FocusGained => self.tell_both(ScreenId::Play, Command::Focus(true)),
            Input::FocusLost => self.tell_both(ScreenId::Play, Command::Focus(false)),
            _ => {}
        }
    }

    /// Shows how loading or saving went.
    pub fn hear_store(&mut self, warning: Option<Warning>) {
        let old = self.save_failure.take();
        let notice = &mut self.workspace_mut().shared.notice;
        notice.take_if(|notice| old.is_some_and(|old| notice.text.contains(&old)));
        let text = warning.as_ref().map(|it| printable(&it.to_string()));
        self.save_failure =
            text.clone().filter(|_| !matches!(warning, Some(Warning::KeptAside { .. })));
        // The header may have room for only the start of it.
        text.into_iter().for_each(|text| self.workspace_mut().shared.add_notice(text, true));
    }

    pub(super) fn say(&mut self, text: &str) {
        self.workspace_mut().shared.say(text);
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

    pub fn begin_lesson(&mut self, lesson: Lesson) {
        self.workspace_mut().begin_lesson(lesson);
    }

    /// Takes the defaults and the keys of the user's settings.
    pub fn configure(&mut self, strategy: Option<Strategy>, panel: Option<Panel>, keys: &OwnKeys) {
        self.workspaces.iter_mut().for_each(|it| it.own_keys = keys.clone());
        self.tell_both(ScreenId::Search, Command::Prefer(strategy, panel));
    }

    /// Shows this beside any other notice.
    pub fn complain(&mut self, text: String) {
        self.workspace_mut().shared.add_notice(text, true);
    }

    /// Tells the strategies what the command line says.
    pub fn tune(&mut self, settings: Settings) {
        self.tell_both(ScreenId::Search, Command::Tune(settings));
    }

    fn tell_both(&mut self, screen: ScreenId, command: Command) {
        self.workspaces.iter_mut().for_each(|it| it.tell(screen, command));
    }

    /// Opens Search, paused: a log at its first fault, and otherwise at the start.
    pub fn open_search(&mut self, SearchOpening { strategy, step, panel, log }: SearchOpening) {
        self.opening = match log {
            Some(judged) => {
                let puzzle = judged.log.puzzle().clone();
                self.turn_to(puzzle.kind());
                self.workspace_mut().load(Picked::new(puzzle, None, ""));
                self.log = Some(judged);
                Vec::from_iter(step.map(Command::Number))
            }
            None => [Command::Go(ScreenId::Edit), Command::Go(ScreenId::Search)]
                .into_iter()
                .chain(strategy.map(Command::UseStrategy))
                .chain([Command::Afresh, Command::Number(step.unwrap_or(0))])
                .collect(),
        };
        self.opening.extend(panel.map(Command::ShowPanel));
        let notice = &mut self.workspace_mut().shared.notice;
        notice.take_if(|it| it.text.is_empty() || it.text.starts_with("Opened") && !it.is_problem);
        self.settle();
    }

    /// Puts a picked puzzle on the board of its kind, then does what the command line asked for.
    fn settle(&mut self) {
        self.workspace_mut().settle();
        if let Some(picked) = self.workspace_mut().shared.picked.take() {
            self.turn_to(picked.shelved.board.puzzle.kind());
            self.workspace_mut().load(picked);
        }
        // The command line's requests wait until a puzzle has been chosen and loaded.
        let workspace = self.workspace_mut();
        if workspace.shared.dialog.is_none()
            && !workspace.is_busy()
            && workspace.open != ScreenId::Shelf
        {
            if let Some(judged) = self.log.take() {
                self.workspace_mut().open_log(judged.into());
            }
            for command in std::mem::take(&mut self.opening) {
                self.workspace_mut().handle(command);
                self.workspace_mut().settle();
            }
        }
    }

    fn mouse(&mut self, mouse: MouseEvent, hits: &Hits) {
        let own_wheel =
            hits.wheel.filter(|wheel| wheel.0.contains((mouse.column, mouse.row).into()));
        let [up, down] =
            own_wheel.map_or([Way::Back, Way::Forward].map(Command::Wheel), |wheel| wheel.1);
        let command = match (mouse.kind, hits.at(mouse.column, mouse.row)) {
            (MouseEventKind::ScrollUp, _) => up,
            (MouseEventKind::ScrollDown, _) => down,
            (MouseEventKind::Down(MouseButton::Right), Some(Command::Cell(cell))) => {
                Command::RightClick(cell)
            }
            (MouseEventKind::Drag(_), Some(Command::Cell(cell))) => Command::Drag(
                cell,
                hits.middles.iter().any(|it| it.contains((mouse.column, mouse.row).into())),
            ),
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
        if let Some(Dialog::Commands(palette)) = &mut workspace.shared.dialog
            && let Some(taken) = palette.handle(command)
        {
            workspace.shared.dialog = None;
            return self.handle(taken, hits);
        }
        match command {
            Command::Quit => {
                // Pause first, as the position of a running search is not saved.
                if workspace.screen_mut().is_moving() {
                    workspace.screen_mut().pause();
                }
                workspace.shared.effects.push(Effect::Quit)
            }
            Command::Suspend => workspace.shared.effects.push(Effect::Suspend),
            Command::Tour => workspace.begin_lesson(Lesson::tour()),
            _ if workspace.shared.dialog.is_some() => workspace.handle_in_dialog(command, hits),
            Command::Graphics => workspace.shared.effects.push(Effect::Graphics),
            Command::WriteFigure => workspace.write_figure(&hits.palette),
            Command::OtherBoard => self.turn_to(other),
            Command::Board(kind) => self.turn_to(kind),
            _ => workspace.handle(command),
        }
    }

    /// Shelves the boards, and gives what has changed since this was last asked.
    fn unsaved(&mut self) -> Saved {
        let [sudoku, queens] = &mut self.workspaces;
        let changed = |workspace: &mut Workspace, saved: &Option<OpenBoard>| {
            // The app never reopens on the shelf.
            let screen = Some(workspace.open)
                .filter(|&it| it != ScreenId::Shelf)
                .map(|it| it.name().to_owned());
            let place = workspace.place().unwrap_or_else(|| saved.as_ref()?.place.clone());
            let document = &mut workspace.shared.document;
            let has_changed = document.shelve()
                || saved.as_ref().is_none_or(|it| (&it.screen, &it.place) != (&screen, &place));
            has_changed.then(|| OpenBoard {
                shelved: document.shelving.saved.clone(),
                screen,
                place,
            })
        };
        let changes = Saved {
            active: Some(self.kind).filter(|&kind| Some(kind) != self.saved.active),
            sudoku: changed(sudoku, &self.saved.sudoku),
            queens: changed(queens, &self.saved.queens),
        };
        self.saved = changes.clone().over(std::mem::take(&mut self.saved));
        changes
    }

    /// Draws the app on a blank buffer, and returns what can be clicked where.
    pub(super) fn draw(&self, theme: &Theme, buffer: &mut Buffer) -> Hits {
        let window = buffer.area;
        let mut canvas = Canvas::new(buffer, theme, &self.document().board.words.colours);
        if window.width < MIN_WIDTH || window.height < MIN_HEIGHT {
            let text = format!("{MIN_WIDTH}×{MIN_HEIGHT} needed: this window is too small.");
            Sentences::new(text).draw(&mut canvas, window);
        } else {
            self.workspaces[self.kind as usize].draw(&mut canvas, self.save_failure.as_deref());
        }
        canvas.finish()
    }
}

/// Whether it goes ahead of queued input: quit, suspend, or Esc in a dialog.
fn interrupts(input: &Input, workspace: &Workspace) -> bool {
    let always = Keys { contexts: vec![&general::ALWAYS], own: workspace.own_keys.clone() };
    let command = input.as_key_press_event().and_then(|key| always.command_for(key));
    command.is_some_and(|it| it != Command::Nothing)
        || workspace.shared.dialog.is_some()
            && input.as_key_press_event().is_some_and(|key| key.code.is_esc())
}
