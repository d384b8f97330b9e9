//! The app driven without a terminal.

mod editing;
mod files;
mod looks;
mod monkey;
mod playing;
mod rules;
mod searching;
mod shelf;

use crossterm::event::{
    Event as Input, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::Headless;
use super::app::Event;
use super::keymap::ScreenId;
use crate::puzzle::Puzzle;
use crate::store::Saved;

const TYPO: &str =
    ".7..6..48..8..75.....5....689....3..7...2.9.4..3....152....3.....62..4..93.4...8.";
const REGIONS: &str = "AAABBBB/CAADEEE/CAADDEE/CAFFFEG/CCFFFGG/CCCFFGG/CCCFFFF";

/// A first start at 80×24, with a verdict that no slow machine can cut short.
fn start() -> Headless {
    Headless::new(Saved::default(), 80, 24, std::time::Duration::MAX)
}

impl Headless {
    fn restart(&self) -> Self {
        let shelf = &self.app.document().shelving.shelf;
        Self::with_shelf(self.app.saved.clone(), shelf, 80, 24, std::time::Duration::MAX)
    }

    fn click(&mut self, at: (u16, u16)) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), at)
    }

    fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.draw();
        self.send(Event::Input(Input::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        })))
    }

    fn click_on(&mut self, text: &str) -> &mut Self {
        let at = self.find(text);
        self.click(at)
    }

    fn redo(&mut self) -> &mut Self {
        self.control('r')
    }

    fn control(&mut self, letter: char) -> &mut Self {
        self.send(Event::Input(Input::Key(KeyEvent::new(
            KeyCode::Char(letter),
            KeyModifiers::CONTROL,
        ))))
    }

    fn puzzle(&self) -> Puzzle {
        self.app.document().puzzle().clone()
    }

    /// Goes to a step of the search and waits for it.
    fn go_to_step(&mut self, step: u64) -> &mut Self {
        let shown = format!("Step {} of", crate::format::grouped(step));
        self.type_keys(&format!("g{step}\n")).wait_for(&shown).wait_for("paused")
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

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.frame.resize(ratatui::layout::Rect::new(0, 0, width, height));
        self
    }
}
