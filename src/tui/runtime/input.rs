//! The terminal's events, with its answer about its background taken out of them.
//!
//! That answer, `ESC ] 11 ; colour BEL`, reaches us as keys, and may come at any time.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event as Input, KeyCode, KeyModifiers};

use crate::render::Rgb;

/// How long the first frame waits for the answer.
pub const PATIENCE: Duration = Duration::from_millis(120);

/// No answer is longer.
const LONGEST: usize = 48;
const OPENING: &str = "\x1b]11;";

#[derive(Debug, PartialEq, Eq)]
pub enum Heard {
    Input(Input),
    Background(Rgb),
}

/// Asks for the background, and says whether an answer can be hoped for.
pub fn ask_background() -> bool {
    // These would print the question, or pass it to every terminal that is attached.
    let is_unfit =
        |term: &str| ["dumb", "linux", "vt", "Eterm"].iter().any(|it| term.starts_with(it));
    let is_fit = cfg!(unix) && std::env::var("TERM").is_ok_and(|term| !is_unfit(&term));
    is_fit && io::stdout().write_all(b"\x1b]11;?\x07").and_then(|()| io::stdout().flush()).is_ok()
}

/// Asks for the background when the app is not running.
pub fn background() -> Option<Rgb> {
    crossterm::terminal::enable_raw_mode().ok()?;
    let (until, mut filter, mut answer) = (Instant::now() + PATIENCE, Filter::default(), None);
    let is_asked = ask_background();
    while is_asked
        && answer.is_none()
        && event::poll(until.saturating_duration_since(Instant::now())).unwrap_or(false)
    {
        let Ok(input) = event::read() else { break };
        if let [Heard::Background(colour)] = filter.pass(input)[..] {
            answer = Some(colour);
        }
    }
    crossterm::terminal::disable_raw_mode().ok();
    answer
}

#[derive(Default)]
pub struct Filter {
    /// The keys that may be the start of the answer, and the bytes that they stand for.
    held: Vec<Input>,
    text: String,
}

impl Filter {
    pub fn pass(&mut self, input: Input) -> Vec<Heard> {
        let bytes = input.as_key_press_event().and_then(|key| match (key.code, key.modifiers) {
            (KeyCode::Char(symbol), KeyModifiers::ALT) => Some(format!("\x1b{symbol}")),
            (KeyCode::Char('g'), KeyModifiers::CONTROL) => Some("\x07".into()),
            (KeyCode::Char(symbol), KeyModifiers::NONE | KeyModifiers::SHIFT) => {
                Some(symbol.into())
            }
            (KeyCode::Esc, _) if !self.text.is_empty() => Some("\x1b".into()),
            _ => None,
        });
        self.text += bytes.as_deref().unwrap_or("\0");
        self.held.push(input);
        let body = self.text.strip_prefix(OPENING);
        if let Some(colour) =
            body.and_then(|body| body.strip_suffix('\x07').or(body.strip_suffix("\x1b\\")))
        {
            let colour = xterm_color::Color::parse(colour.as_bytes()).ok();
            *self = Self::default();
            return colour
                .map(|it| {
                    Heard::Background(
                        [it.red, it.green, it.blue].map(|channel| (channel >> 8) as u8),
                    )
                })
                .into_iter()
                .collect();
        }
        if OPENING.starts_with(&self.text)
            || (body.is_some() && bytes.is_some() && self.text.len() < LONGEST)
        {
            return Vec::new();
        }
        std::mem::take(self).held.into_iter().map(Heard::Input).collect()
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEvent;

    use super::*;

    #[test]
    fn the_answer_types_nothing_and_other_keys_pass() {
        let key = |symbol, modifiers| Input::Key(KeyEvent::new(KeyCode::Char(symbol), modifiers));
        let plain =
            |text: &str| text.chars().map(|it| key(it, KeyModifiers::NONE)).collect::<Vec<_>>();
        for end in [key('g', KeyModifiers::CONTROL), key('\\', KeyModifiers::ALT)] {
            let keys = [
                plain("5"),
                vec![key(']', KeyModifiers::ALT)],
                plain("11;rgb:ffff/8080/0000"),
                vec![end],
                plain("7"),
            ];
            let mut filter = Filter::default();
            let heard: Vec<_> =
                keys.concat().into_iter().flat_map(|input| filter.pass(input)).collect();
            let typed = |symbol| Heard::Input(key(symbol, KeyModifiers::NONE));
            assert_eq!(heard, [typed('5'), Heard::Background([255, 128, 0]), typed('7')]);
        }
    }
}
