//! Asking the terminal for its background. It answers `ESC ] 11 ; colour`, ended by BEL or `ESC \`.

use std::io::{self, Write};

use crate::render::Rgb;

pub const OPENING: &str = "\x1b]11;";

/// Whether `TERM` names a text console or a hardware terminal, such as `vt220`.
pub fn is_console(term: &str) -> bool {
    let is_dec = term.strip_prefix("vt").is_some_and(|rest| rest.starts_with(char::is_numeric));
    is_dec || term == "dumb" || term.starts_with("linux")
}

/// Asks, and says whether an answer can be hoped for.
pub fn ask() -> bool {
    // These would print the question, or pass it to every terminal that is attached.
    let is_unfit = |term: &str| is_console(term) || term.starts_with("Eterm");
    cfg!(unix) && std::env::var("TERM").is_ok_and(|term| !is_unfit(&term)) && send("\x1b]11;?\x07")
}

fn send(text: &str) -> bool {
    io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush()).is_ok()
}

/// From the part of the answer between its opening and its end.
pub fn colour(body: &str) -> Option<Rgb> {
    let colour = xterm_color::Color::parse(body.as_bytes()).ok()?;
    Some([colour.red, colour.green, colour.blue].map(|channel| (channel >> 8) as u8))
}

/// Asks and waits, when the app is not running. A second question follows, which every terminal
/// answers. Once that answer is read, none is left to reach the shell.
#[cfg(unix)]
pub fn fetch() -> Option<Rgb> {
    use std::time::{Duration, Instant};

    use rustix::event::{PollFd, PollFlags, poll};

    const PATIENCE: Duration = Duration::from_secs(2);
    const CTRL_C: u8 = 3;

    let stdin = io::stdin();
    // A job in the background would be stopped for touching the terminal.
    if rustix::termios::tcgetpgrp(&stdin).is_ok_and(|group| group != rustix::process::getpgrp()) {
        return None;
    }
    crossterm::terminal::enable_raw_mode().ok()?;
    let (until, mut heard) = (Instant::now() + PATIENCE, String::new());
    let next = || {
        let (left, mut byte) =
            (until.checked_duration_since(Instant::now())?.try_into().ok()?, [0]);
        let is_ready = poll(&mut [PollFd::new(&stdin, PollFlags::IN)], Some(&left)).ok()? > 0;
        (is_ready && rustix::io::read(&stdin, &mut byte).ok()? == 1).then_some(byte[0])
    };
    let is_complete = |heard: &str| heard.ends_with('c') && heard.contains("\x1b[?");
    let (is_asked, mut last) = (ask() && send("\x1b[c"), None);
    while is_asked && !is_complete(&heard) && last != Some(CTRL_C) {
        last = next();
        let Some(byte) = last else { break };
        heard.push(byte.into());
    }
    crossterm::terminal::disable_raw_mode().ok();
    if last == Some(CTRL_C) {
        signal_hook::low_level::raise(signal_hook::consts::SIGINT).ok();
    }
    colour(heard.split_once(OPENING)?.1.split(['\x07', '\x1b']).next()?)
}

#[cfg(not(unix))]
pub fn fetch() -> Option<Rgb> {
    None
}
