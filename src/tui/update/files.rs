//! Puzzles in and out: opening, pasting, writing and copying.

use tui_input::InputRequest;

use crate::format::{self, Entry, Format, grouped, printable};
use crate::puzzle::Solution;
use crate::tui::effect::Effect;
use crate::tui::state::{App, Desk, Dialog, Item, Menu, Pick, Screen};
use crate::tui::workers::{Opened, Task, Written, gather, path_typed};

impl App {
    pub(super) fn paste(&mut self, text: &str) {
        // Terminals paste a line break as a carriage return.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let (kind, desk) = (self.kind, self.desk_mut());
        desk.notice = None;
        if desk.dialog.is_none() && desk.screen == Screen::Play && desk.is_answered_by(&text) {
            desk.open_answer();
        }
        match &mut desk.dialog {
            Some(Dialog::Prompt(prompt)) => {
                let typed = text.chars().filter(|symbol| !symbol.is_control()).take(4096);
                typed.for_each(|symbol| _ = prompt.input.handle(InputRequest::InsertChar(symbol)));
            }
            Some(Dialog::Overwrite { .. } | Dialog::Busy(_)) => {}
            None if desk.screen == Screen::Answer => desk.paste_answers(&text),
            _ => self.offer(gather("the pasted text", format::read_any(&text, kind))),
        }
    }

    /// Puts the one puzzle that was read on its board, or lists several to choose from.
    pub fn offer(&mut self, opened: Opened) {
        let Opened { name, mut entries, fault, is_cut } = opened;
        self.desk_mut().dialog = None;
        let count = grouped(entries.len() as u64);
        let (title, note) = match (entries.len(), fault) {
            (0, fault) => {
                let fault = fault.unwrap_or_else(|| "it holds no puzzle".into());
                return self.desk_mut().complain(format!("Can't read {name}: {fault}"));
            }
            (1, None) => return self.take_pick(item(&name, 0, entries.remove(0)).pick),
            (_, fault) if is_cut => (format!("The first {count} puzzles in {name}"), fault),
            (1, fault) => (format!("1 puzzle in {name}"), fault),
            (_, fault) => (format!("{count} puzzles in {name}"), fault),
        };
        let items = entries
            .into_iter()
            .enumerate()
            .map(|(index, entry)| item(&name, index, entry))
            .collect();
        let note = note.map(|fault| format!("Left out: {fault}"));
        self.desk_mut().dialog = Some(Dialog::Menu(Menu { title, items, at: 0, note }));
    }
}

fn item(source: &str, index: usize, entry: Entry) -> Item {
    let title = entry.title.as_deref().map(printable);
    let opened = match (&title, index) {
        (Some(title), _) => format!("{title} from {source}"),
        (None, 0) => source.into(),
        (None, _) => format!("puzzle {} of {source}", index + 1),
    };
    let remark =
        entry.note.unwrap_or_else(|| format!("Opened {opened}. u brings the last board back."));
    Item {
        label: format!(
            "{:>3}  {}",
            index + 1,
            title.unwrap_or_else(|| format!("line {}", entry.line))
        ),
        detail: format!("{0}×{0}", entry.puzzle.size()),
        pick: Pick::Puzzle(entry.puzzle, remark),
    }
}

impl Desk {
    pub(super) fn open_file(&mut self, typed: &str) {
        self.last_opened = typed.into();
        let task = Task::Open(path_typed(typed), self.puzzle().kind());
        self.wait_for(format!("Reading {}…", printable(typed)), task);
    }

    pub(super) fn write_file(
        &mut self,
        typed: &str,
        solution: Option<&Solution>,
    ) -> Result<(), String> {
        let path = path_typed(typed);
        let text = self.text_of(solution, Format::for_path(&path))?;
        self.jobs.effects.push(Effect::Write { path, text, may_overwrite: false });
        Ok(())
    }

    pub(super) fn hear_written(&mut self, written: Written) {
        match written {
            Written::Done(path) => {
                self.say(format!("Written to {}.", printable(&path.to_string_lossy())))
            }
            Written::Exists { path, text } => {
                self.dialog = Some(Dialog::Overwrite { path, text });
            }
            Written::Failed(reason) => self.complain(printable(&reason)),
        }
    }

    pub(super) fn copy(&mut self) {
        let solution = self.solution_shown();
        match self.text_of(solution.as_ref(), Format::Line) {
            Ok(text) => {
                self.jobs.effects.push(Effect::Copy(text.trim_end().into()));
                let what = if solution.is_some() { "solution" } else { "puzzle" };
                self.say(format!(
                    "Copied the {what}, if this terminal lets programs use the clipboard."
                ));
            }
            Err(reason) => self.complain(reason),
        }
    }

    fn text_of(&self, solution: Option<&Solution>, format: Format) -> Result<String, String> {
        let text = match solution {
            Some(solution) => format::write_solution(self.puzzle(), solution, format),
            None => format::write_puzzle(self.puzzle(), format),
        };
        text.map(|text| format!("{}\n", text.trim_end_matches('\n')))
            .map_err(|error| error.to_string())
    }
}
