//! Menus, prompts and questions.

use crossterm::event::{Event as Input, KeyEvent};
use tui_input::backend::crossterm::EventHandler;

use super::menus;
use crate::puzzle::Puzzle;
use crate::search::Goal;
use crate::tui::effect::Effect;
use crate::tui::hits::Hits;
use crate::tui::keymap::Command;
use crate::tui::state::{App, Ask, Desk, Dialog, Lane, Pick, Prompt};
use crate::tui::workers::{Completion, Overflow, Task};

impl App {
    pub(super) fn obey_in_dialog(&mut self, command: Command, hits: &Hits) {
        let desk = self.desk_mut();
        let Some(dialog) = desk.dialog.take() else { return };
        match (dialog, command) {
            (_, Command::Escape) | (Dialog::Help { .. }, Command::Accept) => {
                desk.jobs.cancel(Lane::Dialog)
            }
            (Dialog::Help { scroll }, _) => {
                let scroll = command.moved(scroll.min(hits.scroll_limit), hits.scroll_limit + 1);
                desk.dialog = Some(Dialog::Help { scroll });
            }
            (Dialog::Menu(mut menu), Command::Accept) => {
                self.take_pick(menu.items.swap_remove(menu.at).pick)
            }
            (Dialog::Menu(menu), Command::Size(way)) => {
                desk.dialog =
                    Some(Dialog::Menu(menus::resized(&menu, desk.puzzle(), way).unwrap_or(menu)));
            }
            (Dialog::Menu(mut menu), _) => {
                menu.at = command.moved(menu.at, menu.items.len());
                desk.dialog = Some(Dialog::Menu(menu));
            }
            (Dialog::Prompt(mut prompt), Command::Accept) => {
                if let Err(fault) = desk.answer_prompt(&prompt) {
                    prompt.fault = Some(fault);
                    desk.dialog = Some(Dialog::Prompt(prompt));
                }
            }
            (Dialog::Prompt(prompt), Command::Complete) => {
                if prompt.ask.is_for_a_path() {
                    desk.jobs.effects.push(Effect::Complete(prompt.input.value().into()));
                }
                desk.dialog = Some(Dialog::Prompt(prompt));
            }
            (Dialog::Overwrite { path, text }, Command::Accept) => {
                desk.jobs.effects.push(Effect::Write { path, text, may_overwrite: true });
            }
            (dialog, _) => desk.dialog = Some(dialog),
        }
    }

    pub(super) fn take_pick(&mut self, pick: Pick) {
        match pick {
            Pick::Puzzle(puzzle, remark) => {
                self.turn_to(puzzle.kind());
                self.desk_mut().load(puzzle);
                self.desk_mut().say(remark);
            }
            Pick::Generate(commission) => {
                let (size, difficulty) = (commission.size, commission.difficulty);
                self.desk_mut().wait_for(
                    format!("Generating {size}×{size}, {difficulty}…"),
                    Task::Generate(commission),
                );
            }
            Pick::Strategy(strategy) => self.desk_mut().set_strategy(strategy),
        }
    }
}

impl Desk {
    pub(super) fn ask(&mut self, ask: Ask) {
        let default = match ask {
            Ask::FileToOpen => &self.last_opened,
            Ask::FileToWrite(None) => "puzzle.txt",
            Ask::FileToWrite(Some(_)) => "solution.txt",
            Ask::Step | Ask::SolutionNumber => "",
        };
        let (input, default) = (Default::default(), default.into());
        self.dialog =
            Some(Dialog::Prompt(Prompt { ask, input, default, matches: Vec::new(), fault: None }));
    }

    pub(super) fn wait_for(&mut self, description: String, task: Task) {
        self.dialog = Some(Dialog::Busy(description));
        self.jobs.start(Lane::Dialog, task);
    }

    pub(super) fn edit_prompt(&mut self, key: KeyEvent) {
        if let Some(Dialog::Prompt(prompt)) = &mut self.dialog {
            prompt.input.handle_event(&Input::Key(key));
            (prompt.fault, prompt.matches) = (None, Vec::new());
        }
    }

    pub(super) fn complete_path(&mut self, completion: Completion) {
        if let Some(Dialog::Prompt(prompt)) = &mut self.dialog {
            prompt.fault =
                completion.matches.is_empty().then(|| "Nothing starts like that.".into());
            (prompt.input, prompt.matches) = (completion.extended.into(), completion.matches);
        }
    }

    pub(super) fn hear_generated(&mut self, made: Result<Puzzle, String>) {
        self.dialog = None;
        match made {
            Ok(puzzle) => {
                self.load(puzzle);
                self.say("A fresh puzzle. p plays it; u brings the last board back.");
            }
            Err(reason) => self.complain(reason),
        }
    }

    fn answer_prompt(&mut self, prompt: &Prompt) -> Result<(), String> {
        let typed = Some(prompt.input.value().trim()).filter(|typed| !typed.is_empty());
        let typed = typed.unwrap_or(&prompt.default);
        match &prompt.ask {
            Ask::Step => self.travel(Goal::step(number(typed)?)),
            Ask::SolutionNumber => {
                let index =
                    number(typed)?.checked_sub(1).ok_or("Solutions are numbered from 1.")?;
                self.show_solution(index, Overflow::Last);
            }
            Ask::FileToOpen if typed.is_empty() => {
                return Err("Type a file's name. Tab lists them.".into());
            }
            Ask::FileToOpen => self.open_file(typed),
            Ask::FileToWrite(solution) => self.write_file(typed, solution.as_ref())?,
        }
        Ok(())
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
