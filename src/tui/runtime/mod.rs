//! The event loop: the only part that touches the terminal, and that carries out effects.

mod burst;
mod graphics;
mod input;
mod look;
mod output;
mod questions;
mod saver;
mod sources;
mod terminal;

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use color_eyre::eyre::{Result, eyre};
use crossterm::event::Event as Input;
pub use graphics::Display;
pub use look::{Graphics, Look};
pub use questions::is_console;

use self::input::{AnswerFilter, Heard};
use self::output::Output;
use self::questions::Answer;
use self::saver::Saver;
use self::sources::Wake;
use self::terminal::TerminalGuard;
use super::app::{App, Event};
use super::job::Workers;
use super::shared::Effect;
use super::theme::{Depth, Theme};
use super::widgets::Hits;
use crate::draw::Rgb;
use crate::store::{Saved, Store};

/// Workers wait when this many messages are unread, so a slow terminal costs no memory.
const QUEUE: usize = 32;
/// What arrives this soon after an event is drawn with it: a quick verdict with its key, say.
const SETTLE: Duration = Duration::from_millis(4);
/// How long the first frame waits for the terminal's answers, and how long leaving the terminal
/// does, so that none reaches the shell.
const FIRST_FRAME: Duration = Duration::from_millis(250);
const LAST_FRAME: Duration = Duration::from_millis(500);
/// How long leaving waits for an answer that is sure to come.
const OWED: Duration = Duration::from_secs(3);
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
    super::memory::use_one_arena();
    let (sender, wakes) = mpsc::sync_channel(QUEUE);
    sources::catch_panics(sender.clone());
    sources::take_signals(sender.clone())?;
    let shelf = store.as_ref().map(|store| store.shelf.clone()).unwrap_or_default();
    let saver = Saver::start(store, sender.clone())?;
    let asks_background = look.paper.is_none() && look.depth > Depth::None;
    let (guard, said) = TerminalGuard::new(|| {
        let is_asked = questions::ask(asks_background, look.graphics != Graphics::Off);
        is_asked.then(sources::note_question).map(|()| questions::listen(FIRST_FRAME))
    })?;
    let is_answering = said.is_some();
    let mut filter = AnswerFilter::default();
    let heard = filter.pass_text(&said.unwrap_or_default());
    let answer = |it: &Heard| if let Heard::Answer(answer) = it { Some(*answer) } else { None };
    let output =
        Output::new(guard, &Vec::from_iter(heard.iter().filter_map(answer)), look.graphics);
    sources::read_input(sender.clone(), filter)?;
    let wake = move || _ = sender.send(Wake::App(Event::Reported));
    let mut app = App::new(saved, &shelf, &Workers::new(wake, Workers::QUICK_LOOK));
    prepare(&mut app);
    let (theme, hits, own_paper) = (look.theme(None), Hits::default(), None);
    let queued = heard.into_iter().map(Wake::from).collect();
    let mut session =
        Session { app, look, theme, own_paper, is_answering, hits, queued, wakes, output, saver };
    // Failing to reach a terminal that has been closed is the normal way to learn of it.
    session.run().or_else(|error| if io::stdout().is_terminal() { Err(error) } else { Ok(()) })?;
    session.await_answer();
    Ok(session.saver.finish())
}

struct Session {
    app: App,
    look: Look,
    theme: Theme,
    /// The terminal's background, once it has said.
    own_paper: Option<Rgb>,
    /// Whether answers to the first questions may still come.
    is_answering: bool,
    hits: Hits,
    /// What was heard while something else was being waited for.
    queued: VecDeque<Wake>,
    wakes: Receiver<Wake>,
    output: Output,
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
                let wake = self.queued.pop_front().or_else(|| self.wakes.recv_timeout(left?).ok());
                let Some(wake) = wake else { break };
                next = wake;
            }
            self.draw()?;
            next = loop {
                if let Some(wake) = self.queued.pop_front() {
                    break wake;
                }
                let due = self.output.due();
                match self.wakes.recv_timeout(due.unwrap_or(WATCHDOG)).ok() {
                    Some(wake) => break wake,
                    None if due.is_some() => self.draw()?,
                    None if io::stdout().is_terminal() => {}
                    None => return Ok(()),
                }
            };
        }
    }

    fn await_answer(&mut self) {
        while self.is_answering || !self.output.flow.is_settled() {
            let patience = if self.output.flow.is_owed() { OWED } else { LAST_FRAME };
            let left = sources::asked_at().and_then(|at| patience.checked_sub(at.elapsed()));
            match left.and_then(|left| self.wakes.recv_timeout(left).ok()) {
                Some(Wake::Answer(answer)) => self.hear(answer).unwrap_or_default(),
                Some(other) => self.queued.push_back(other),
                None => return,
            }
        }
    }

    fn hear(&mut self, answer: Answer) -> io::Result<()> {
        self.is_answering &= !matches!(answer, Answer::Attributes { .. });
        if self.is_answering {
            // One late answer means that the rest are near.
            sources::note_question();
        }
        let Answer::Background(paper) = answer else { return Ok(()) };
        self.output.flow.hear_answer();
        if self.look.paper.is_none() && self.own_paper.replace(paper) != Some(paper) {
            self.theme = self.look.theme(Some(paper));
            self.output.wipe()?;
        }
        Ok(())
    }

    fn handle(&mut self, wake: Wake) -> Result<ControlFlow<()>> {
        match wake {
            // A terminal may lose or move its pictures, even if it comes back to the same size.
            Wake::App(Event::Input(Input::Resize(..))) => self.output.wipe()?,
            Wake::App(event) => return self.update(event),
            Wake::Answer(answer) => self.hear(answer)?,
            Wake::Quit => return Ok(ControlFlow::Break(())),
            #[cfg(unix)]
            Wake::Stop => {
                self.await_answer();
                sources::stop().and_then(|()| self.output.retake())?
            }
            #[cfg(unix)]
            Wake::Continue => self.output.retake()?,
            Wake::Death(panic) => return Err(eyre!("a background thread {panic}")),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn update(&mut self, event: Event) -> Result<ControlFlow<()>> {
        for effect in self.app.update(event, &self.hits) {
            match effect {
                Effect::Save(changes) => self.saver.save(*changes),
                Effect::Copy(text) => terminal::copy(&text)?,
                Effect::Graphics => self.app.say(self.output.switch()?),
                Effect::Suspend => {
                    self.await_answer();
                    sources::request_stop()?
                }
                Effect::Quit => return Ok(ControlFlow::Break(())),
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn draw(&mut self) -> io::Result<()> {
        if terminal::is_taken() {
            let mut frame = self.output.blank()?;
            self.theme.pixels = self.output.pixels();
            self.hits = self.app.draw(&self.theme, &mut frame);
            self.output.show(frame, &self.hits.pictures)?;
        }
        Ok(())
    }
}
