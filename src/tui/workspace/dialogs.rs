//! The commands that work on every screen, and the dialogs that they open.

use std::hash::{BuildHasher, RandomState};

use crossterm::event::{Event as Input, KeyEvent};
use tui_input::InputRequest;
use tui_input::backend::crossterm::EventHandler;

use super::Workspace;
use crate::advice::generate::generate;
use crate::format::{self, Format, grouped, printable};
use crate::puzzle::Solution;
use crate::tui::dialog::{Ask, Dialog, Menu, PAGES, Pick, Picked, Prompt, menus};
use crate::tui::files::{self, Opened, Written};
use crate::tui::keymap::{Command, ScreenId, Way};
use crate::tui::shared::Effect;
use crate::tui::widgets::Hits;

impl Workspace {
    pub fn handle(&mut self, command: Command) {
        let (shared, screen) = (&mut self.shared, &mut self.screens[self.open as usize]);
        match command {
            Command::Help => shared.dialog = Some(Dialog::Help(0, 0)),
            Command::Open => {
                shared.dialog = Some(Dialog::prompt(Ask::FileToOpen, &self.last_opened))
            }
            Command::Write => {
                let solution = screen.solution(&shared.document);
                let name = if solution.is_some() { "solution.txt" } else { "puzzle.txt" };
                shared.dialog = Some(Dialog::prompt(Ask::FileToWrite(solution), name));
            }
            Command::Copy => self.copy().unwrap_or_else(|reason| self.shared.complain(reason)),
            Command::Escape => screen.escape().into_iter().for_each(|to| shared.go(to)),
            Command::Go(screen) => shared.go(screen),
            // The frame that was clicked may be of an earlier puzzle.
            Command::Cell(cell) | Command::RightClick(cell)
                if !cell.is_within(shared.document.puzzle().size()) => {}
            _ => screen.handle(shared, command),
        }
    }

    pub fn handle_in_dialog(&mut self, command: Command, hits: &Hits) {
        let Some(dialog) = self.shared.dialog.take() else { return };
        let puzzle = self.shared.document.puzzle();
        let dialog = match (dialog, command) {
            (_, Command::Escape) | (Dialog::Help(..), Command::Accept) => return,
            (Dialog::Help(page, _), Command::Column(way)) => Dialog::Help(
                (page + if way == Way::On { 1 } else { PAGES.len() - 1 }) % PAGES.len(),
                0,
            ),
            (Dialog::Help(..), Command::Item(page)) => Dialog::Help(page % PAGES.len(), 0),
            (Dialog::Help(page, scroll), _) => Dialog::Help(
                page,
                command.moved(scroll.min(hits.scroll_limit), hits.scroll_limit + 1),
            ),
            (Dialog::Menu(menu), Command::Size(way)) => {
                Dialog::Menu(menus::resized(&menu, puzzle, way).unwrap_or(menu))
            }
            (Dialog::Menu(mut menu), _) => {
                menu.at = command.moved(menu.at, menu.items.len());
                if command == Command::Accept || command == Command::Item(menu.at) {
                    return self.take(menu.items.swap_remove(menu.at).pick);
                }
                Dialog::Menu(menu)
            }
            (Dialog::Prompt(prompt), Command::Accept) => match self.answer(&prompt) {
                Ok(()) => return,
                Err(fault) => Dialog::Prompt(Prompt { fault: Some(fault), ..prompt }),
            },
            (Dialog::Prompt(prompt), Command::Complete) if prompt.ask.is_for_a_path() => {
                let files::Completion { extended, matches } = files::complete(prompt.input.value());
                let fault = matches.is_empty().then(|| "Nothing starts like that.".into());
                Dialog::Prompt(Prompt { input: extended.into(), matches, fault, ..prompt })
            }
            (Dialog::Overwrite(path, text), Command::Accept) => {
                return self.report_written(files::write(path, text, true));
            }
            (dialog, _) => dialog,
        };
        self.shared.dialog = Some(dialog);
    }

    pub fn edit_prompt(&mut self, key: KeyEvent) {
        if let Some(Dialog::Prompt(prompt)) = &mut self.shared.dialog {
            prompt.input.handle_event(&Input::Key(key));
            (prompt.fault, prompt.matches) = (None, Vec::new());
        }
    }

    pub(super) fn receive_for_dialog(&mut self) {
        let (opened, made) = match &self.shared.dialog {
            Some(Dialog::Opening(_, job)) => (job.latest(), None),
            Some(Dialog::Generating(_, job)) => (None, job.latest()),
            _ => return,
        };
        opened.into_iter().for_each(|opened| self.offer(opened));
        self.shared.dialog.take_if(|_| made.is_some());
        let remark = "A fresh puzzle. p plays it; u brings the last board back.";
        match made {
            Some(Ok(puzzle)) => {
                self.picked = Some(Picked { puzzle, title: None, remark: remark.into() })
            }
            Some(Err(reason)) => self.shared.complain(reason),
            None => {}
        }
    }

    pub fn paste(&mut self, text: &str) {
        // Terminals paste a line break as a carriage return.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        self.shared.notice = None;
        let is_answer = self.screen().takes_as_answer(&self.shared.document, &text);
        match &mut self.shared.dialog {
            Some(Dialog::Prompt(prompt)) => {
                let typed = text.chars().filter(|symbol| !symbol.is_control()).take(4096);
                typed.for_each(|symbol| _ = prompt.input.handle(InputRequest::InsertChar(symbol)));
            }
            None if is_answer => {
                self.go(ScreenId::Answer, None);
                self.screens[self.open as usize].paste(&mut self.shared, &text);
            }
            None | Some(Dialog::Help(..) | Dialog::Menu(_)) => {
                let kind = self.shared.document.puzzle().kind();
                self.offer(files::gather("the pasted text", format::read_any(&text, kind)));
            }
            _ => {}
        }
    }

    /// Picks the one puzzle that was read, or lists several to choose from.
    pub fn offer(&mut self, Opened { name, mut entries, fault, is_cut }: Opened) {
        self.shared.dialog = None;
        let count = grouped(entries.len() as u64);
        let title = match (entries.len(), fault.as_deref()) {
            (0, fault) => {
                let fault = fault.unwrap_or("it holds no puzzle");
                return self.shared.complain(format!("Can't read {name}: {fault}"));
            }
            (1, None) => return self.take(menus::entry(&name, 0, entries.remove(0)).pick),
            _ if is_cut => format!("The first {count} puzzles in {name}"),
            (1, _) => format!("1 puzzle in {name}"),
            _ => format!("{count} puzzles in {name}"),
        };
        let items = (0..).zip(entries).map(|(at, entry)| menus::entry(&name, at, entry)).collect();
        let note = fault.map(|fault| format!("Left out: {fault}"));
        self.shared.dialog = Some(Dialog::Menu(Menu { title, items, at: 0, note }));
    }

    fn take(&mut self, pick: Pick) {
        match pick {
            Pick::Puzzle(picked) => self.picked = Some(picked),
            Pick::Generate(size, difficulty) => {
                let document = &self.shared.document;
                let order = (document.puzzle().kind(), size, difficulty);
                let job = document.workers.start(order, |(kind, size, difficulty), link| {
                    let seed = RandomState::new().hash_one(());
                    let made = generate(kind, size, difficulty, seed, &link.budget);
                    link.report(made.map_err(|error| error.to_string()));
                });
                let description = format!("Generating {size}×{size}, {difficulty}…");
                self.shared.dialog = Some(Dialog::Generating(description, job));
            }
            Pick::Command(command) => self.handle(command),
        }
    }

    fn answer(&mut self, prompt: &Prompt) -> Result<(), String> {
        let typed = Some(prompt.input.value().trim()).filter(|typed| !typed.is_empty());
        let typed = typed.unwrap_or(&prompt.default);
        let (path, document) = (files::path_typed(typed), &self.shared.document);
        match &prompt.ask {
            Ask::SolutionNumber if number(typed)? == 0 => {
                return Err("Solutions are numbered from 1.".into());
            }
            Ask::Step | Ask::SolutionNumber => self.handle(Command::Number(number(typed)?)),
            Ask::FileToOpen if typed.is_empty() => {
                return Err("Type a file's name. Tab lists them.".into());
            }
            Ask::FileToOpen => {
                let job = document.workers.start(
                    (path, document.puzzle().kind()),
                    |(path, kind), link| {
                        link.report(files::open(&path, kind, &link.budget));
                    },
                );
                self.last_opened = typed.into();
                self.shared.dialog =
                    Some(Dialog::Opening(format!("Reading {}…", printable(typed)), job));
            }
            Ask::FileToWrite(solution) => {
                let text = self.text_of(solution.as_ref(), Format::for_path(&path))?;
                self.report_written(files::write(path, text, false));
            }
        }
        Ok(())
    }

    fn report_written(&mut self, written: Written) {
        match written {
            Written::Done(path) => {
                self.shared.say(format!("Written to {}.", printable(&path.to_string_lossy())))
            }
            Written::Exists(path, text) => self.shared.dialog = Some(Dialog::Overwrite(path, text)),
            Written::Failed(reason) => self.shared.complain(printable(&reason)),
        }
    }

    fn copy(&mut self) -> Result<(), String> {
        let solution = self.screen().solution(&self.shared.document);
        let text = self.text_of(solution.as_ref(), Format::Line)?;
        self.shared.effects.push(Effect::Copy(text.trim_end().into()));
        let what = if solution.is_some() { "solution" } else { "puzzle" };
        let proviso = "if this terminal lets programs use the clipboard";
        self.shared.say(format!("Copied the {what}, {proviso}."));
        Ok(())
    }

    fn text_of(&self, solution: Option<&Solution>, format: Format) -> Result<String, String> {
        let puzzle = self.shared.document.puzzle();
        let text = match solution {
            Some(solution) => format::write_solution(puzzle, solution, format),
            None => format::write_puzzle(puzzle, format),
        };
        Ok(format!("{}\n", text.map_err(|error| error.to_string())?.trim_end_matches('\n')))
    }
}

/// A whole number, with its digits grouped or not. One too large means "as far as it goes".
fn number(typed: &str) -> Result<u64, String> {
    let digits = typed.replace([',', '_', ' '], "");
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err("Type a whole number, such as 1000.".into());
    }
    Ok(digits.parse().unwrap_or(u64::MAX))
}
