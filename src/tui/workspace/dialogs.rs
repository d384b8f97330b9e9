//! The commands that work on every screen, and the dialogs that they open.

use crossterm::event::{Event as Input, KeyEvent};
use tui_input::backend::crossterm::EventHandler;

use super::Workspace;
use crate::advice::generate::{Made, generate};
use crate::budget::Budget;
use crate::draw::Medium;
use crate::format::{ReadOptions, printable};
use crate::puzzle::Puzzle;
use crate::tui::dialog::{Ask, CommandPalette, Dialog, Done, PAGES, Pick, Picked, Prompt, menus};
use crate::tui::keymap::{self, Command};
use crate::tui::lesson::Lesson;
use crate::tui::widgets::Hits;
use crate::tui::{files, paste};

impl Workspace {
    pub fn handle(&mut self, command: Command) {
        let is_spoiler =
            matches!(command, Command::Go(to) if self.screens[to as usize].shows_answer());
        let (shared, screen) = (&mut self.shared, &mut self.screens[self.open as usize]);
        match command {
            Command::Help => shared.dialog = Some(Dialog::Help(0, 0)),
            Command::Find => {
                self.shared.dialog = Some(Dialog::Commands(CommandPalette::new(
                    &self.screen_keys(),
                    self.screens.iter().flat_map(|it| it.keys()),
                )))
            }
            Command::Open => {
                shared.dialog = Some(Dialog::prompt(Ask::FileToOpen, &self.last_opened.0))
            }
            Command::Write => {
                let solution = screen.solution(&shared.document);
                let name = if solution.is_some() { "solution.txt" } else { "puzzle.txt" };
                shared.dialog = Some(Dialog::prompt(Ask::FileToWrite(solution), name));
            }
            Command::Copy => self.copy().unwrap_or_else(|reason| self.shared.complain(reason)),
            Command::Paste => {
                let (puzzle, expect) = (shared.document.puzzle().clone(), screen.expects());
                self.start("Reading…", move |budget| {
                    paste::read_clipboard(&puzzle, expect, budget)
                });
            }
            Command::Escape => screen.escape().into_iter().for_each(|to| shared.go(to)),
            Command::Go(to) if is_spoiler && screen.hides_answer(&shared.document) => {
                let question = format!("{to:?} gives the answer away. Go there anyway?");
                shared.dialog = Some(Dialog::Question(question, Command::Reveal(to)));
            }
            Command::Go(to) | Command::Reveal(to) => shared.go(to),
            // The frame that was clicked may be of an earlier puzzle.
            Command::Cell(cell) | Command::RightClick(cell) | Command::Drag(cell, _)
                if !cell.is_within(screen.puzzle(&shared.document).size()) => {}
            _ => screen.handle(shared, command),
        }
    }

    pub fn handle_in_dialog(&mut self, command: Command, hits: &Hits) {
        let Some(dialog) = self.shared.dialog.take() else { return };
        let puzzle = self.shared.document.puzzle();
        let dialog = match (dialog, command) {
            (_, Command::Escape) | (Dialog::Help(..), Command::Accept) => return,
            (_, Command::Find) => return self.handle(command),
            (Dialog::Help(page, _), Command::Column(way)) => {
                Dialog::Help(way.wrap(page, PAGES.len()), 0)
            }
            (Dialog::Help(..), Command::Item(page)) => Dialog::Help(page % PAGES.len(), 0),
            (Dialog::Help(page, scroll), _) => {
                let last = hits.scroll_limit;
                Dialog::Help(page, command.moved(scroll.min(last), last + 1))
            }
            (Dialog::Strategies(mut chooser), _) => match chooser.handle(command) {
                Some(taken) => return self.handle(taken),
                None => Dialog::Strategies(chooser),
            },
            (Dialog::Menu(menu), Command::Size(way)) => {
                Dialog::Menu(menus::resized(&menu, puzzle, way).unwrap_or(menu))
            }
            (Dialog::Menu(mut menu), _) => {
                menu.seek(command);
                menu.at = command.moved(menu.at, menu.items.len());
                if command == Command::Accept || command == Command::Item(menu.at) {
                    return self.pick(menu.items.swap_remove(menu.at).pick);
                }
                Dialog::Menu(menu)
            }
            (Dialog::Prompt(prompt), Command::Accept) => match self.answer(&prompt) {
                Ok(()) => return,
                Err(fault) => Dialog::Prompt(Prompt { fault: Some(fault), ..prompt }),
            },
            (Dialog::Prompt(prompt), Command::Complete) if prompt.ask.is_for_a_path() => {
                return self.start("Looking…", move |_| {
                    let files::Completion { extended, matches } =
                        files::complete(prompt.input.value());
                    let fault = matches.is_empty().then(|| "Nothing starts like that.".into());
                    Done::Completed(Prompt { input: extended.into(), matches, fault, ..prompt })
                });
            }
            (Dialog::Overwrite(output), Command::Accept) => {
                return self.overwrite(output);
            }
            (Dialog::Question(_, yes), Command::Accept) => return self.handle(yes),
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

    fn pick(&mut self, pick: Pick) {
        match pick {
            Pick::Puzzle(picked) => self.shared.picked = Some(*picked),
            Pick::Generate(size, difficulty) => {
                let kind = self.shared.document.puzzle().kind();
                self.generate(difficulty.to_string(), move |seed, budget| {
                    generate(kind, size, difficulty, seed, budget)
                        .map_err(|error| error.to_string())
                });
            }
            Pick::Order(order, title) => {
                self.generate(title, move |seed, budget| match order.make(seed, budget) {
                    Ok(Made::AsOrdered(puzzle)) => Ok(puzzle),
                    _ => Err(format!(
                        "No such puzzle came of {} tries. Another go may find one.",
                        crate::puzzle::words::grouped(order.most_tries().into())
                    )),
                })
            }
            Pick::Menu(menu) => self.shared.dialog = Some(Dialog::Menu(menu)),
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
            Ask::Note(step) => self.screen_mut().take_note(*step, printable(typed)),
            Ask::Title => {
                self.shared.document.board.words.caption.title =
                    Some(printable(typed)).filter(|it| !it.is_empty())
            }
            Ask::FileToOpen if typed.is_empty() => {
                return Err("Type a file's name. Tab lists them.".into());
            }
            Ask::FileToOpen => {
                if typed != self.last_opened.0 && !Lesson::is_named(&path) {
                    self.last_opened = (typed.into(), ReadOptions::default());
                }
                let (kind, options) = (document.puzzle().kind(), self.last_opened.1);
                self.start(&format!("Reading {}…", printable(typed)), move |budget| {
                    paste::open_file(&path, kind, options, budget)
                });
            }
            Ask::FigureFile(_, page) => {
                let medium = Medium::of(&path).ok_or("End the name in .svg, .png or .pdf.")?;
                let pages = [page.clone()];
                self.write_new(path, move || medium.write(&pages, None));
            }
            Ask::FileToWrite(solution) => self.write_puzzle(path, solution.as_ref())?,
        }
        Ok(())
    }

    fn generate(
        &mut self,
        title: String,
        make: impl FnOnce(u64, &Budget) -> Result<Puzzle, String> + Send + 'static,
    ) {
        let description = format!("Generating: {title}…");
        let job = self.shared.document.workers.compute(move |budget| {
            let remark = "A fresh puzzle. p plays it; u brings the last board back.";
            let picked =
                |puzzle| Picked::new(puzzle, Some(format!("Generated, {title}")), remark).into();
            let made = make(crate::random::fresh_seed(), budget);
            Some(made.map(picked).map_or_else(Done::Failed, Done::Picked))
        });
        self.shared.dialog = Some(Dialog::Waiting(description, job));
    }
}

/// A whole number, with its digits grouped or not. One too large means "as far as it goes".
fn number(typed: &str) -> Result<u64, String> {
    let digits = String::from_iter(typed.chars().map(keymap::narrow)).replace([',', '_', ' '], "");
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err("Type a whole number, such as 1000.".into());
    }
    Ok(digits.parse().unwrap_or(u64::MAX))
}
