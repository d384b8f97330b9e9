//! The event loop: the only part that touches the terminal, and that carries out effects.

mod background;
mod burst;
mod input;
mod look;
mod memory;
mod saver;
mod sources;
mod terminal;

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

pub use background::is_console;
use color_eyre::eyre::{Result, eyre};
pub use look::Look;

use self::saver::Saver;
use self::sources::Wake;
use self::terminal::TerminalGuard;
use super::app::{App, Event};
use super::job::Workers;
use super::shared::Effect;
use super::theme::{Depth, Theme};
use super::widgets::Hits;
use crate::store::{Saved, Store};

/// Workers wait when this many messages are unread, so a slow terminal costs no memory.
const QUEUE: usize = 32;
/// What arrives this soon after an event is drawn with it: a quick verdict with its key, say.
const SETTLE: Duration = Duration::from_millis(4);
/// How long after the question about the background the first frame waits for the answer, and how
/// long quitting does, so that the answer does not reach the shell.
const FIRST_FRAME: Duration = Duration::from_millis(120);
const LAST_FRAME: Duration = Duration::from_millis(500);
/// How often an idle app makes sure that its terminal is still there.
const WATCHDOG: Duration = Duration::from_secs(1);

/// Runs the app, once `prepare` has set it up, until it is told to end, and restores the terminal.
/// Returns a warning if the last changes could not be saved.
pub fn run(
    saved: Saved,
    store: Option<Store>,
    look: Look,
    prepare: impl FnOnce(&mut App),
) -> Result<Option<String>> {
    memory::return_freed_memory();
    let (sender, wakes) = mpsc::sync_channel(QUEUE);
    sources::catch_panics(sender.clone());
    sources::take_signals(sender.clone())?;
    let shelf = store.as_ref().map(|store| store.shelf.clone()).unwrap_or_default();
    let saver = Saver::start(store, sender.clone())?;
    let screen = TerminalGuard::new()?;
    let is_asked = look.paper.is_none() && look.depth > Depth::None && background::ask();
    sources::read_input(sender.clone(), is_asked)?;
    let wake = move || _ = sender.send(Wake::App(Event::Reported));
    let mut app = App::new(saved, &shelf, &Workers::new(wake, Workers::QUICK_LOOK));
    prepare(&mut app);
    let asked_at = is_asked.then(Instant::now);
    let mut session = Session {
        app,
        look,
        theme: look.theme(None),
        asked_at,
        first_frame: asked_at.map(|at| at + FIRST_FRAME),
        hits: Hits::default(),
        wakes,
        screen,
        saver,
    };
    // Failing to reach a terminal that has been closed is the normal way to learn of it.
    session.run().or_else(|error| if io::stdout().is_terminal() { Err(error) } else { Ok(()) })?;
    session.await_answer();
    Ok(session.saver.finish())
}

struct Session {
    app: App,
    look: Look,
    theme: Theme,
    /// When the terminal was asked for its background, until it answers.
    asked_at: Option<Instant>,
    /// How long the first frame waits to learn the background, so that it does not flash.
    first_frame: Option<Instant>,
    hits: Hits,
    wakes: Receiver<Wake>,
    screen: TerminalGuard,
    saver: Saver,
}

impl Session {
    fn run(&mut self) -> Result<()> {
        let mut next = Wake::App(Event::Reported);
        loop {
            let until = Instant::now() + SETTLE;
            loop {
                if self.handle(next)?.is_break() {
                    return Ok(());
                }
                let left = self.first_frame.unwrap_or(until).checked_duration_since(Instant::now());
                let Some(wake) = left.and_then(|left| self.wakes.recv_timeout(left).ok()) else {
                    break;
                };
                next = wake;
            }
            self.first_frame = None;
            self.draw()?;
            next = loop {
                match self.wakes.recv_timeout(WATCHDOG).ok() {
                    Some(wake) => break wake,
                    None if io::stdout().is_terminal() => {}
                    None => return Ok(()),
                }
            };
        }
    }

    fn await_answer(&self) {
        let next =
            || self.wakes.recv_timeout(LAST_FRAME.checked_sub(self.asked_at?.elapsed())?).ok();
        std::iter::from_fn(next).find(|wake| matches!(wake, Wake::Background(_)));
    }

    fn handle(&mut self, wake: Wake) -> Result<ControlFlow<()>> {
        match wake {
            Wake::App(event) => return self.update(event),
            Wake::Background(paper) => {
                self.theme = self.look.theme(Some(paper));
                (self.asked_at, self.first_frame) = (None, None);
            }
            Wake::Quit => return Ok(ControlFlow::Break(())),
            #[cfg(unix)]
            Wake::Stop => sources::stop().and_then(|()| self.screen.retake())?,
            #[cfg(unix)]
            Wake::Continue => self.screen.retake()?,
            Wake::Death(panic) => return Err(eyre!("a background thread {panic}")),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn update(&mut self, event: Event) -> Result<ControlFlow<()>> {
        for effect in self.app.update(event, &self.hits) {
            match effect {
                Effect::Save(changes) => self.saver.save(*changes),
                Effect::Copy(text) => terminal::copy(&text)?,
                Effect::Suspend => sources::request_stop()?,
                Effect::Quit => return Ok(ControlFlow::Break(())),
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn draw(&mut self) -> io::Result<()> {
        if terminal::is_taken() {
            self.screen.terminal.draw(|frame| {
                self.hits = self.app.draw(&self.theme, frame.buffer_mut());
            })?;
        }
        Ok(())
    }
}
