//! The event loop: the only part that touches the terminal, and that carries out effects.

mod saver;
mod sources;
mod terminal;

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use color_eyre::eyre::{Result, eyre};
use crossterm::event::{Event as Input, MouseEventKind};

use self::saver::Saver;
use self::sources::{JobControl, Wake};
use self::terminal::TerminalGuard;
use super::app::{App, Event};
use super::job::Workers;
use super::shared::Effect;
use super::theme::Theme;
use super::widgets::Hits;
use crate::store::{Saved, Store};

/// Workers wait when this many messages are unread, so a slow terminal costs no memory.
const QUEUE: usize = 32;
/// What arrives this soon after an event is drawn with it: a quick verdict with its key, say.
const SETTLE: Duration = Duration::from_millis(4);
/// How often an idle app makes sure that its terminal is still there.
const WATCHDOG: Duration = Duration::from_secs(1);

/// Runs the app, once `prepare` has set it up, until it is told to end, and restores the terminal.
/// Returns a warning if the last changes could not be saved.
pub fn run(
    saved: Saved,
    store: Option<Store>,
    theme: Theme,
    prepare: impl FnOnce(&mut App),
) -> Result<Option<String>> {
    let (sender, wakes) = mpsc::sync_channel(QUEUE);
    sources::catch_panics(sender.clone());
    sources::take_signals(sender.clone())?;
    let saver = Saver::start(store, sender.clone())?;
    let screen = TerminalGuard::new()?;
    sources::read_input(sender.clone())?;
    let wake = move || _ = sender.send(Wake::App(Event::Reported));
    let mut app = App::new(saved, &Workers::new(wake, Workers::QUICK_LOOK));
    prepare(&mut app);
    let mut session = Session { app, theme, hits: Hits::default(), wakes, screen, saver };
    // Failing to reach a terminal that has been closed is the normal way to learn of it.
    session.run().or_else(|error| if io::stdout().is_terminal() { Err(error) } else { Ok(()) })?;
    Ok(session.saver.finish())
}

struct Session {
    app: App,
    theme: Theme,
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
                let left = until.checked_duration_since(Instant::now());
                let Some(wake) = left.and_then(|left| self.wake_within(left)) else { break };
                next = wake;
            }
            self.draw()?;
            next = loop {
                match self.wake_within(WATCHDOG) {
                    Some(wake) => break wake,
                    None if io::stdout().is_terminal() => {}
                    None => return Ok(()),
                }
            };
        }
    }

    fn wake_within(&self, time: Duration) -> Option<Wake> {
        let is_hover = |wake: &Wake| matches!(wake, Wake::App(Event::Input(Input::Mouse(m))) if m.kind == MouseEventKind::Moved);
        self.wakes.recv_timeout(time).ok().filter(|wake| !is_hover(wake))
    }

    fn handle(&mut self, wake: Wake) -> Result<ControlFlow<()>> {
        match wake {
            Wake::App(event) => return self.update(event),
            Wake::Quit => return Ok(ControlFlow::Break(())),
            Wake::Job(JobControl::Stop) => sources::stop().and_then(|()| self.screen.retake())?,
            Wake::Job(JobControl::Continue) => self.screen.retake()?,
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
                self.hits = self.app.draw(self.theme, frame.buffer_mut());
            })?;
        }
        Ok(())
    }
}
