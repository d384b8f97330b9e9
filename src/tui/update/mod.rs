//! Events in, effects out. Nothing here waits, draws or solves.

mod answer;
mod board;
mod diagnosis;
mod dialog;
mod edit;
mod files;
mod menus;
mod mouse;
mod play;
mod race;
mod screens;
mod search;
mod solutions;

use crossterm::event::{Event as Input, KeyEvent, KeyEventKind};

use super::effect::Effect;
use super::event::Event;
use super::hits::Hits;
use super::keymap::{self, Command};
use super::state::{App, Ask, Desk, Dialog, Screen};
use super::workers::{Message, Report};
use crate::puzzle::Kind;
use crate::store::{Pile, Saved};

impl App {
    /// Changes the state as `event` demands. `hits` is what the last frame drew where.
    pub(super) fn update(&mut self, event: Event, hits: &Hits) -> Vec<Effect> {
        match event {
            Event::Started => self.desks.iter_mut().for_each(Desk::seek_verdict),
            Event::Input(Input::Key(key)) if key.kind != KeyEventKind::Release => {
                self.key(key, hits)
            }
            Event::Input(Input::Mouse(mouse)) => self.mouse(mouse, hits),
            Event::Input(Input::Paste(text)) => self.paste(&text),
            Event::Input(_) => {}
            Event::Worker(message) => self.hear(message),
            Event::Completed(completion) => self.desk_mut().complete_path(completion),
            Event::Written(written) => self.desk_mut().hear_written(written),
            Event::Warning(text) => self.warn(&text),
        }
        let mut effects: Vec<_> =
            self.unsaved().map(|changes| Effect::Save(changes.into())).into_iter().collect();
        self.desks.iter_mut().for_each(|desk| effects.append(&mut desk.jobs.effects));
        effects
    }

    /// Tells the user of a problem that is none of their doing.
    pub fn warn(&mut self, text: &str) {
        self.desk_mut().complain(crate::format::printable(text));
    }

    /// Shows the board of `kind`.
    pub fn turn_to(&mut self, kind: Kind) {
        if kind != self.kind {
            self.desk_mut().stop_running();
            self.kind = kind;
            if self.desk().screen == Screen::Solutions {
                self.desk_mut().open_solutions();
            }
        }
    }

    fn key(&mut self, key: KeyEvent, hits: &Hits) {
        self.desk_mut().notice = None;
        match keymap::command_for(key, &self.contexts()) {
            Some(command) => self.obey(command, hits),
            None => self.desk_mut().edit_prompt(key),
        }
    }

    fn obey(&mut self, command: Command, hits: &Hits) {
        let other = if self.kind == Kind::Sudoku { Kind::Queens } else { Kind::Sudoku };
        let desk = self.desk_mut();
        match command {
            Command::Quit => desk.jobs.effects.push(Effect::Quit),
            Command::Suspend => desk.jobs.effects.push(Effect::Suspend),
            _ if desk.dialog.is_some() => self.obey_in_dialog(command, hits),
            Command::OtherBoard => self.turn_to(other),
            Command::Board(kind) => self.turn_to(kind),
            Command::Help => desk.dialog = Some(Dialog::Help { scroll: 0 }),
            Command::Open => desk.ask(Ask::FileToOpen),
            Command::Write => desk.ask(Ask::FileToWrite(desk.solution_shown())),
            Command::Copy => desk.copy(),
            Command::Escape => desk.escape(),
            Command::Edit => desk.go_to(Screen::Edit),
            Command::Search => desk.open_search(),
            Command::Solutions => desk.open_solutions(),
            Command::Play => desk.go_to(Screen::Play),
            Command::Diagnose => desk.open_diagnosis(),
            _ => match desk.screen {
                Screen::Edit => desk.obey_in_edit(command),
                Screen::Diagnosis => desk.obey_in_diagnosis(command),
                Screen::Answer => desk.obey_in_answer(command),
                Screen::Search if desk.is_picking => desk.obey_in_picking(command),
                Screen::Search => desk.obey_in_search(command),
                Screen::Race => desk.obey_in_race(command),
                Screen::Solutions => desk.obey_in_solutions(command),
                Screen::Play => desk.obey_in_play(command),
            },
        }
    }

    fn hear(&mut self, message: Message) {
        let desk = &mut self.desks[message.job.board as usize];
        let Some(is_up_to_date) = desk.jobs.is_up_to_date(&message) else { return };
        match message.report {
            Report::Verdict(verdict) => desk.verdict = verdict,
            Report::Search(snapshot) => desk.hear_search(*snapshot, is_up_to_date),
            Report::Race(standings) if is_up_to_date => desk.race = Some(standings),
            Report::Race(_) => {}
            Report::Page(page) => desk.hear_page(page, is_up_to_date),
            Report::Possibilities(values) => {
                if let Some(browsing) = &mut desk.solutions {
                    browsing.possibilities = Some(values);
                }
            }
            Report::Diagnosis(diagnosis) => desk.consultation.diagnosis = Some(diagnosis),
            Report::Fix(fix) => desk.consultation.favourite = Some(fix),
            Report::Judgements(judgements) => desk.answering.judgements = *judgements,
            Report::Counsel(counsel) => desk.hear_counsel(counsel),
            Report::Generated(made) => desk.hear_generated(made),
            Report::Opened(opened) => self.offer(opened),
        }
    }

    /// What has changed since this was last asked.
    fn unsaved(&mut self) -> Option<Saved> {
        let changed = |desk: &Desk, saved: &Option<Pile>| {
            saved.as_ref().is_none_or(|saved| saved.top != desk.board).then(|| desk.pile())
        };
        let changes = Saved {
            active: Some(self.kind).filter(|&kind| Some(kind) != self.saved.active),
            sudoku: changed(&self.desks[Kind::Sudoku as usize], &self.saved.sudoku),
            queens: changed(&self.desks[Kind::Queens as usize], &self.saved.queens),
        };
        if changes == Saved::default() {
            return None;
        }
        self.saved = changes.clone().over(std::mem::take(&mut self.saved));
        Some(changes)
    }
}
