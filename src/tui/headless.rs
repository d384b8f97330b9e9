//! The whole app without a terminal, for tests and benchmarks: real workers, frames in memory.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crossterm::event::{Event as Input, KeyCode};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::effect::{Effect, Remainder};
use super::event::Event;
use super::hits::Hits;
use super::state::App;
use super::view::{self, Theme};
use super::workers::{Message, Workers};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Headless {
    pub(super) app: App,
    pub(super) theme: Theme,
    pub(super) frame: Buffer,
    pub(super) messages: Receiver<Message>,
    /// The effects that only a terminal or a store could carry out.
    pub(super) left_over: Vec<Effect>,
    hits: Hits,
    workers: Workers,
}

impl Headless {
    /// `quick_look` is how long the live verdict may count.
    pub fn new(app: App, width: u16, height: u16, quick_look: Duration) -> Self {
        let (sender, messages) = mpsc::sync_channel(32);
        let mut headless = Self {
            app,
            theme: Theme::FULL,
            frame: Buffer::empty(Rect::new(0, 0, width, height)),
            messages,
            left_over: Vec::new(),
            hits: Hits::default(),
            workers: Workers::new(Arc::new(move |message| _ = sender.send(message)), quick_look),
        };
        headless.send(Event::Started);
        headless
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

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Input(Input::Paste(text.into())))
    }

    /// Hears the workers until `text` is on screen. Panics if it never is.
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |headless| headless.text().contains(text))
    }

    /// Hears the workers until the verdict will change no more.
    pub fn wait_for_verdict(&mut self) -> &mut Self {
        self.wait_until("the verdict", |headless| headless.app.desk().verdict.is_final)
    }

    fn wait_until(&mut self, what: &str, holds: impl Fn(&mut Self) -> bool) -> &mut Self {
        let began = Instant::now();
        while !holds(self) {
            let left = PATIENCE.checked_sub(began.elapsed());
            let message = left.and_then(|left| self.messages.recv_timeout(left).ok());
            let message =
                message.unwrap_or_else(|| panic!("never saw {what:?} in\n{}", self.text()));
            self.send(Event::Worker(message));
        }
        self
    }

    pub fn draw(&mut self) -> &Buffer {
        self.frame.reset();
        self.hits = view::draw(&self.app, self.theme, &mut self.frame);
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
        for effect in self.app.update(event, &self.hits) {
            match effect.carry_out(&mut self.workers).expect("a thread starts") {
                Remainder::Reply(event) => _ = self.send(event),
                Remainder::Undone(effect) => self.left_over.push(effect),
                Remainder::Nothing => {}
            }
        }
        self
    }
}
