//! The whole app without a terminal, for tests and benchmarks: real workers, frames in memory.

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crossterm::event::{Event as Input, KeyCode};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::app::{App, Event};
use super::job::Workers;
use super::runtime::{Display, Graphics};
use super::shared::Effect;
use super::theme::Theme;
use super::widgets::Hits;
use crate::store::{Saved, Shelf};

/// How long to wait for a worker before calling it hung.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Headless {
    pub(super) app: App,
    pub(super) theme: Theme,
    pub(super) frame: Buffer,
    pub(super) wakes: Receiver<()>,
    /// What only a terminal or a store could carry out.
    pub(super) effects: Vec<Effect>,
    pub(super) hits: Hits,
    display: Option<Display>,
}

impl Headless {
    /// `quick_look` is how long the live verdict may count.
    pub fn new(saved: Saved, width: u16, height: u16, quick_look: Duration) -> Self {
        Self::with_shelf(saved, &Shelf::default(), width, height, quick_look)
    }

    pub fn with_shelf(
        saved: Saved,
        shelf: &Shelf,
        width: u16,
        height: u16,
        quick_look: Duration,
    ) -> Self {
        let (sender, wakes) = mpsc::channel();
        let app = App::new(saved, shelf, &Workers::new(move || _ = sender.send(()), quick_look));
        let frame = Buffer::empty(Rect::new(0, 0, width, height));
        let (theme, effects, hits) = Default::default();
        Self { app, theme, frame, wakes, effects, hits, display: None }
    }

    /// From now on it draws in pixels, of which a character has 10 by 20.
    pub fn use_pixels(&mut self, graphics: Graphics) -> &mut Self {
        let character = Size::new(10, 20);
        self.display = graphics.protocol().map(|protocol| Display::new(protocol, character));
        self.theme.pixels = self.display.is_some().then_some(character);
        self
    }

    /// Draws a frame, and gives what a terminal would be sent of its pictures.
    pub fn encode(&mut self) -> Vec<u8> {
        self.draw();
        let Some(display) = &mut self.display else { return Vec::new() };
        let mut bytes = display.stage(&self.hits.pictures);
        bytes.extend(std::iter::from_fn(|| display.next_tile()).flatten());
        bytes
    }

    /// Presses each character as a key. A line break is Enter.
    pub fn type_keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.press(if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) });
        }
        self
    }

    pub fn press(&mut self, key: KeyCode) -> &mut Self {
        self.send(Event::Input(Input::Key(key.into())))
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.frame.resize(Rect::new(0, 0, width, height));
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Input(Input::Paste(text.into()))).wait_while_busy()
    }

    pub fn wait_while_busy(&mut self) -> &mut Self {
        self.wait_until("the end of a job", |headless| !headless.app.workspace_mut().is_busy())
    }

    /// Hears the workers until `text` is on screen. Panics if it never is.
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |headless| headless.text().contains(text))
    }

    /// Hears the workers until the verdict will change no more.
    pub fn wait_for_verdict(&mut self) -> &mut Self {
        self.wait_until("the verdict", |headless| headless.app.document().verdict.is_final)
    }

    pub(super) fn wait_until(
        &mut self,
        what: &str,
        holds: impl Fn(&mut Self) -> bool,
    ) -> &mut Self {
        let began = Instant::now();
        while !holds(self) {
            let left = PATIENCE.checked_sub(began.elapsed());
            let wake = left.and_then(|left| self.wakes.recv_timeout(left).ok());
            assert!(wake.is_some(), "never saw {what:?} in\n{}", self.text());
            self.send(Event::Reported);
        }
        self
    }

    pub fn draw(&mut self) -> &Buffer {
        self.frame.reset();
        self.hits = self.app.draw(&self.theme, &mut self.frame);
        &self.frame
    }

    /// The screen as plain text.
    pub fn text(&mut self) -> String {
        let frame = self.draw();
        let line = |cells: &[ratatui::buffer::Cell]| {
            cells.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
        };
        frame.content.chunks(frame.area.width.max(1).into()).map(line).collect()
    }

    pub(super) fn send(&mut self, event: Event) -> &mut Self {
        self.effects.extend(self.app.update(event, &self.hits));
        self
    }
}
