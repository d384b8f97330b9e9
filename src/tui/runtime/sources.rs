//! The threads and hooks that feed the event loop. None is ever joined: reading input can spin for
//! good once the terminal has gone.

use std::sync::Mutex;
use std::sync::mpsc::SyncSender;
use std::time::{Duration, Instant};
use std::{io, panic, thread};

use crossterm::event;

use super::input::{AnswerFilter, Heard};
use super::questions::Answer;
use super::{burst, terminal};
use crate::tui::app::Event;

/// For so long after the question, an Esc waits a little in case it starts the terminal's answer.
const DUE: Duration = Duration::from_secs(5);
const BETWEEN_PIECES: Duration = Duration::from_millis(100);
/// An answer that has begun is given up after so long a silence.
const BROKEN_OFF: Duration = Duration::from_secs(1);

/// When the terminal was last asked something.
static ASKED_AT: Mutex<Option<Instant>> = Mutex::new(None);

pub fn note_question() {
    ASKED_AT.lock().into_iter().for_each(|mut at| *at = Some(Instant::now()));
}

pub fn asked_at() -> Option<Instant> {
    *ASKED_AT.lock().ok()?
}

/// Everything that wakes the UI thread.
pub enum Wake {
    App(Event),
    Answer(Answer),
    /// A signal to end, or the end of input.
    Quit,
    #[cfg(unix)]
    Stop,
    #[cfg(unix)]
    Continue,
    /// Another thread panicked, with this message.
    Death(String),
}

impl From<Heard> for Wake {
    fn from(heard: Heard) -> Self {
        match heard {
            Heard::Input(input) => Self::App(Event::Input(input)),
            Heard::Answer(answer) => Self::Answer(answer),
        }
    }
}

/// The `filter` may hold the start of an answer.
pub fn read_input(sender: SyncSender<Wake>, mut filter: AnswerFilter) -> io::Result<()> {
    let read = move || {
        loop {
            let is_due = asked_at().is_some_and(|at| at.elapsed() < DUE);
            let patience = if is_due { BETWEEN_PIECES } else { Duration::ZERO };
            let is_quiet = |patience| !event::poll(patience).unwrap_or(true);
            // crossterm makes one Esc of the user's and the one that starts an answer right after it.
            let is_doubled = filter.holds_only_escape() && !is_quiet(Duration::ZERO);
            let all = if is_doubled || filter.is_unsure() && is_quiet(patience) {
                filter.release()
            } else if filter.is_begun() && is_quiet(BROKEN_OFF) {
                filter.give_up()
            } else {
                let Ok(inputs) = burst::read() else { break };
                inputs.into_iter().flat_map(|input| filter.pass(input)).collect()
            };
            if all.into_iter().any(|heard| sender.send(heard.into()).is_err()) {
                return;
            }
        }
        sender.send(Wake::Quit).ok();
    };
    thread::Builder::new().name("input".into()).spawn(read).map(drop)
}

/// A panic on the UI thread restores the terminal before it is reported. One on any other thread
/// becomes an event, so that the terminal is not restored under a running UI.
pub fn catch_panics(sender: SyncSender<Wake>) {
    let (ui, report) = (thread::current().id(), panic::take_hook());
    panic::set_hook(Box::new(move |info| {
        if thread::current().id() == ui {
            terminal::restore();
            report(info);
        } else if sender.send(Wake::Death(info.to_string())).is_err() {
            report(info);
        }
    }));
}

#[cfg(unix)]
pub use unix::{request_stop, stop, take_signals};

#[cfg(unix)]
mod unix {
    use std::process::Command;

    use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
    use signal_hook::consts::signal::*;

    use super::*;

    pub fn take_signals(sender: SyncSender<Wake>) -> io::Result<()> {
        // Any of these would end the process with the terminal raw.
        let fatal = [
            SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGABRT, SIGALRM, SIGVTALRM, SIGUSR1, SIGUSR2,
            SIGXCPU,
        ];
        let mut signals =
            signal_hook::iterator::Signals::new(fatal.iter().chain(&[SIGTSTP, SIGCONT]))?;
        let forward = move || {
            for signal in &mut signals {
                let wake = match signal {
                    SIGTSTP => Wake::Stop,
                    SIGCONT => Wake::Continue,
                    _ => Wake::Quit,
                };
                sender.send(wake).ok();
            }
        };
        thread::Builder::new().name("signals".into()).spawn(forward).map(drop)
    }

    /// Does what Ctrl-Z does outside raw mode: signals the whole job, so that a shell sees it stop
    /// even when the app runs under a script.
    pub fn request_stop() -> io::Result<()> {
        terminal::restore();
        Ok(kill_current_process_group(Signal::TSTP)?)
    }

    /// Returns once the process is continued.
    pub fn stop() -> io::Result<()> {
        terminal::restore();
        // With no shell above it, as under `ssh -t`, nobody could type `fg`; so Enter does that.
        let has_no_shell = getsid(None) == Ok(getpgrp());
        let script = "echo 'backtrail is suspended: Enter resumes it.'; read line </dev/tty; kill -CONT $PPID";
        let waker =
            has_no_shell.then(|| Command::new("sh").args(["-c", script]).spawn().ok()).flatten();
        let stopped = signal_hook::low_level::emulate_default_handler(SIGTSTP);
        if let Some(mut waker) = waker {
            waker.kill().and_then(|()| waker.wait()).ok();
        }
        stopped
    }
}

#[cfg(not(unix))]
pub fn take_signals(_: SyncSender<Wake>) -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub fn request_stop() -> io::Result<()> {
    Ok(())
}
