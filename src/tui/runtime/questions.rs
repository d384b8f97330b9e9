//! Asking the terminal about itself, and understanding its answers.

use std::io::{self, Write};
use std::time::Duration;

use ratatui::layout::Size;

use super::graphics::KITTY_QUESTION;
use crate::draw::Rgb;

pub const BACKGROUND: &str = "\x1b]11;?\x07";
/// A character's size in pixels, and the colours of a sixel picture.
const PIXELS: &str = "\x1b[16t\x1b[?1;1;0S";
/// Every terminal answers this, so it is asked last: once its answer is read, none is to come.
const ATTRIBUTES: &str = "\x1b[c";

/// How answers start: strings, which BEL or `ESC \` ends, and then sequences, which a letter does.
const OPENINGS: [&str; 4] = ["\x1b]11;", "\x1b_G", "\x1b[6;", "\x1b[?"];
/// The most bytes that an answer can have.
const LONGEST: usize = 96;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Background(Rgb),
    HasKitty,
    Character(Size),
    SixelColours(u16),
    Attributes { has_sixel: bool },
}

/// What some bytes are.
#[derive(Debug, PartialEq, Eq)]
pub enum Reading {
    NoAnswer,
    /// The start of an answer, or else keys.
    Unsure,
    Begun,
    /// `None` if it says nothing of use.
    Whole(Option<Answer>),
}

pub fn read(text: &str) -> Reading {
    let begun = OPENINGS.iter().enumerate().find_map(|(at, it)| Some((at, text.strip_prefix(it)?)));
    let Some((opening, body)) = begun.filter(|_| text.len() <= LONGEST && !text.contains('\0'))
    else {
        let may_begin = OPENINGS.iter().any(|it| it.starts_with(text));
        return if may_begin { Reading::Unsure } else { Reading::NoAnswer };
    };
    let string = body.strip_suffix('\x07').or(body.strip_suffix("\x1b\\"));
    let (numbers, letter) = body
        .split_at(body.find(|it: char| it != ';' && !it.is_ascii_digit()).unwrap_or(body.len()));
    let numbers: Vec<u16> = numbers.split(';').filter_map(|it| it.parse::<u16>().ok()).collect();
    Reading::Whole(match (opening, string, letter, &numbers[..]) {
        (0 | 1, None, ..) | (2 | 3, _, "", _) => return Reading::Begun,
        (0, Some(body), ..) => colour(body).map(Answer::Background),
        (1, Some(body), ..) => body.ends_with(";OK").then_some(Answer::HasKitty),
        (2, _, "t", &[height, width]) => character(width, height).map(Answer::Character),
        (3, _, "S", &[1, 0, colours]) => Some(Answer::SixelColours(colours)),
        (3, _, "c", [_, abilities @ ..]) => {
            Some(Answer::Attributes { has_sixel: abilities.contains(&4) })
        }
        (_, _, "t" | "S" | "c", _) => None,
        _ => return Reading::NoAnswer,
    })
}

/// `None` unless it is a size that a character could have.
fn character(width: u16, height: u16) -> Option<Size> {
    ((3..=100).contains(&width) && (6..=200).contains(&height)).then_some(Size::new(width, height))
}

/// By the size of the window, which not every terminal gives in pixels.
pub fn measured_character() -> Option<Size> {
    let window = crossterm::terminal::window_size().ok()?;
    character(window.width.checked_div(window.columns)?, window.height.checked_div(window.rows)?)
}

/// Whether `TERM` names a text console or a hardware terminal, such as `vt220`.
pub fn is_console(term: &str) -> bool {
    let is_dec = term.strip_prefix("vt").is_some_and(|rest| rest.starts_with(char::is_numeric));
    is_dec || term == "dumb" || term.starts_with("linux")
}

/// Asks for the background, about pixels or both, and says whether an answer can be hoped for.
pub fn ask(of_background: bool, of_pixels: bool) -> bool {
    let term = std::env::var("TERM").unwrap_or_default();
    // These would print the questions, or pass them to every terminal that is attached.
    let is_unfit = !cfg!(unix) || term.is_empty() || is_console(&term) || term.starts_with("Eterm");
    // These take kitty's question for a title.
    let is_multiplexed = term.starts_with("screen") || term.starts_with("tmux");
    let all = [
        (of_background, BACKGROUND),
        (of_pixels && !is_multiplexed, KITTY_QUESTION),
        (of_pixels, PIXELS),
    ];
    let text: String = all.into_iter().filter(|it| it.0).map(|it| it.1).collect();
    let send =
        |text: String| io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush());
    !is_unfit && !text.is_empty() && send(text + ATTRIBUTES).is_ok()
}

fn colour(body: &str) -> Option<Rgb> {
    let colour = xterm_color::Color::parse(body.as_bytes()).ok()?;
    Some([colour.red, colour.green, colour.blue].map(|channel| (channel >> 8) as u8))
}

/// All that a terminal in raw mode sends up to its last answer, a Ctrl-C or the end of `patience`.
/// crossterm would drop some of the answers, so they are read before it starts.
#[cfg(unix)]
pub fn listen(patience: Duration) -> String {
    use std::io::IsTerminal;
    use std::os::fd::AsFd;
    use std::time::Instant;

    use rustix::event::{PollFd, PollFlags, poll};

    let (stdin, until) = (io::stdin(), Instant::now() + patience);
    let own = (!stdin.is_terminal()).then(|| std::fs::File::open("/dev/tty").ok()).flatten();
    let keys = own.as_ref().map_or(stdin.as_fd(), AsFd::as_fd);
    let next = || {
        let (left, mut byte) =
            (until.checked_duration_since(Instant::now())?.try_into().ok()?, [0]);
        let is_ready = poll(&mut [PollFd::new(&keys, PollFlags::IN)], Some(&left)).ok()? > 0;
        (is_ready && rustix::io::read(keys, &mut byte).ok()? == 1).then_some(byte[0])
    };
    let mut heard = Vec::new();
    while let Some(byte) = next() {
        heard.push(byte);
        let last = heard.iter().rposition(|&it| it == 0x1b).filter(|_| byte == b'c');
        if byte == 3 || last.is_some_and(|at| heard[at..].starts_with(b"\x1b[?")) {
            break;
        }
    }
    String::from_utf8_lossy(&heard).into()
}

#[cfg(not(unix))]
pub fn listen(_: Duration) -> String {
    String::new()
}

/// Asks for the background and waits, when the app is not running.
pub fn fetch_background() -> Option<Rgb> {
    // A job in the background would be stopped for touching the terminal.
    #[cfg(unix)]
    if rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|it| it != rustix::process::getpgrp()) {
        return None;
    }
    crossterm::terminal::enable_raw_mode().ok()?;
    let heard = if ask(true, false) { listen(Duration::from_secs(2)) } else { String::new() };
    crossterm::terminal::disable_raw_mode().ok();
    #[cfg(unix)]
    if heard.ends_with('\x03') {
        signal_hook::low_level::raise(signal_hook::consts::SIGINT).ok();
    }
    colour(heard.split_once(OPENINGS[0])?.1.split(['\x07', '\x1b']).next()?)
}
