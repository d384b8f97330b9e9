//! The app driven without a terminal.

mod editing;
mod files;
mod keys;
mod looks;
mod monkey;
mod pixels;
mod playing;
mod rules;
mod running;
mod searching;
mod shelf;
mod solutions;
mod steering;

use std::time::Duration;

use crossterm::event::{
    Event as Input, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use tempfile::TempDir;

use super::Headless;
use super::app::Event;
use super::registry::ScreenId;
use super::shared::Effect;
use crate::format::Caption;
use crate::puzzle::testing::*;
use crate::puzzle::{Cell, Kind, Placement, Progress, Puzzle};
use crate::store::Saved;

const TYPO: &str =
    ".7..6..48..8..75.....5....689....3..7...2.9.4..3....152....3.....62..4..93.4...8.";
const REGIONS: &str = "AAABBBB/CAADEEE/CAADDEE/CAFFFEG/CCFFFGG/CCCFFGG/CCCFFFF";

/// A first start at 80×24, with a verdict that no slow machine can cut short.
fn start() -> Headless {
    Headless::new(Saved::default(), 80, 24, Duration::MAX)
}

/// A folder with one file in it, and that file's path.
fn scratch_file(name: &str, contents: impl AsRef<[u8]>) -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name).display().to_string();
    std::fs::write(&path, contents).unwrap();
    (folder, path)
}

/// The key that `<name>` stands for: one such as `Esc`, or `C-r` for Ctrl-R.
fn named_key(name: &str) -> Option<KeyEvent> {
    use KeyCode::*;
    if let Some(letter) = name.strip_prefix("C-") {
        return Some(KeyEvent::new(Char(letter.parse().ok()?), KeyModifiers::CONTROL));
    }
    let codes = [Esc, Tab, Backspace, Delete, Home, End, PageDown, Left, Right, Up, Down];
    codes.into_iter().find(|code| format!("{code:?}") == name).map(KeyEvent::from)
}

impl Headless {
    /// Types `script`, in which keys without a character are named, as in `<Esc>`.
    fn keys(&mut self, script: &str) -> &mut Self {
        let mut rest = script;
        while let Some(first) = rest.chars().next() {
            let tag = rest.strip_prefix('<').and_then(|it| it.split_once('>'));
            match tag.and_then(|(name, after)| Some((named_key(name)?, after))) {
                Some((key, after)) => (_, rest) = (self.send(Event::Input(Input::Key(key))), after),
                None => (_, rest) = (self.type_keys(&first.to_string()), &rest[first.len_utf8()..]),
            }
        }
        self
    }

    fn restart(&self) -> Self {
        let shelf = &self.app.document().shelving.shelf;
        Self::with_shelf(self.app.saved.clone(), shelf, 80, 24, Duration::MAX)
    }

    fn click(&mut self, at: (u16, u16)) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), at)
    }

    fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.draw();
        let event = MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE };
        self.send(Event::Input(Input::Mouse(event)))
    }

    fn click_on(&mut self, text: &str) -> &mut Self {
        let at = self.find(text);
        self.click(at)
    }

    fn drag(&mut self, to: (u16, u16)) -> &mut Self {
        self.mouse(MouseEventKind::Drag(MouseButton::Left), to)
    }

    fn progress(&self) -> &Progress {
        self.app.document().progress()
    }

    fn caption(&mut self) -> &mut Caption {
        &mut self.app.workspace_mut().shared.document.board.words.caption
    }

    /// Hears the workers until the search's tree is drawn in full.
    fn wait_for_tree(&mut self) -> &mut Self {
        self.wait_until("the tree", |app| {
            app.text().contains("Tree ─") && !app.text().contains("drawing…")
        })
    }

    fn puzzle(&self) -> Puzzle {
        self.app.document().puzzle().clone()
    }

    /// Goes to a step of the search and waits for it.
    fn go_to_step(&mut self, step: u64) -> &mut Self {
        let shown = format!("Step {} of", crate::puzzle::words::grouped(step));
        self.keys(&format!("g{step}\n")).wait_for(&shown).wait_for("paused")
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "{text:?} is in\n{}", self.text());
        self
    }

    /// Asserts what must show in the very next frame, before any worker is heard.
    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "{text:?} is not in\n{}", self.text());
        self
    }

    #[track_caller]
    fn is_on(&mut self, screen: ScreenId) -> &mut Self {
        assert_eq!(self.app.workspace_mut().open, screen);
        self
    }

    /// The column and row at which `text` starts.
    #[track_caller]
    fn find(&mut self, text: &str) -> (u16, u16) {
        let screen = self.shows(text).text();
        let (row, line) = screen.lines().enumerate().find(|(_, line)| line.contains(text)).unwrap();
        (line[..line.find(text).unwrap()].chars().count() as u16, row as u16)
    }
}
