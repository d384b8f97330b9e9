//! Keys that arrive all at once. A terminal without bracketed paste sends a paste so.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event as Input, KeyCode, KeyModifiers};

use crate::format;
use crate::puzzle::Kind;

/// A paste may come in pieces this far apart, which no typist's keys do.
const PAUSE: Duration = Duration::from_millis(10);
const MOST_KEYS: usize = 1 << 20;

/// Waits for input, and takes all the text that follows at once.
pub fn read() -> io::Result<Vec<Input>> {
    let (mut inputs, mut text) = (Vec::new(), String::new());
    let mut patience = Duration::ZERO;
    loop {
        let input = event::read()?;
        match symbol(&input) {
            Some(symbol) => text.push(symbol),
            // Windows reports each key's release too.
            None if input.is_key_release() => {}
            None => return Ok([understand(inputs, text), vec![input]].concat()),
        }
        inputs.push(input);
        if text.len() > 4 && text.ends_with('\n') {
            patience = PAUSE;
        }
        if inputs.len() == MOST_KEYS || !event::poll(patience)? {
            return Ok(understand(inputs, text));
        }
    }
}

/// The same for keys that have all been read already.
pub fn gathered(keys: Vec<Input>) -> Vec<Input> {
    match keys.iter().map(symbol).collect() {
        Some(text) => understand(keys, text),
        None => keys,
    }
}

fn symbol(input: &Input) -> Option<char> {
    let key = input.as_key_press_event()?;
    match (key.code, key.modifiers - KeyModifiers::SHIFT) {
        (KeyCode::Char(symbol), KeyModifiers::NONE) => Some(symbol),
        (KeyCode::Enter, _) | (KeyCode::Char('j'), KeyModifiers::CONTROL) => Some('\n'),
        (KeyCode::Tab, _) => Some('\t'),
        _ => None,
    }
}

/// `text` is what the `keys` spell.
fn understand(mut keys: Vec<Input>, text: String) -> Vec<Input> {
    if is_paste(&text) {
        // Each of the two characters of a Windows line break comes as a key.
        let is_doubled = text.matches("\n\n").count() * 2 == text.matches('\n').count();
        return vec![Input::Paste(if is_doubled { text.replace("\n\n", "\n") } else { text })];
    }
    keys.drain(..broken_report(&text).unwrap_or(0));
    keys
}

/// Whether it is rows of a grid, perhaps with a slip, rather than a run of commands.
fn is_paste(text: &str) -> bool {
    let widths: Vec<_> = text.lines().map(str::len).filter(|&width| width >= 4).take(100).collect();
    let is_block = |run: &[usize]| run[0] >= 6 && run.iter().all(|it| it.abs_diff(run[0]) <= 1);
    widths.len() >= 4
        && (widths.windows(6).any(is_block)
            || format::read_any(text, Kind::Sudoku).any(|it| it.is_ok()))
}

/// The length of a leading report whose Esc came apart from it: of the mouse, as `[<35;10;5M`, or of
/// the focus, as `[I`.
fn broken_report(text: &str) -> Option<usize> {
    let body = text.strip_prefix('[')?;
    let (rest, ends) = match body.strip_prefix('<') {
        Some(numbers) => {
            (numbers.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';'), "Mm")
        }
        None => (body, "IO"),
    };
    rest.starts_with(|end| ends.contains(end)).then_some(text.len() - rest.len() + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn heard(text: &str) -> Vec<Input> {
        let keys = text.chars().map(|symbol| Input::Key(KeyCode::Char(symbol).into()));
        understand(keys.collect(), text.into())
    }

    #[test]
    fn rows_are_a_paste_and_commands_stay_keys() {
        let grid = ". 4 . 1\n. . . 4\n4 . . .\n2 . 4 .\n";
        assert_eq!(heard(grid), [Input::Paste(grid.into())]);
        assert_eq!(heard(&grid.replace('\n', "\n\n")), [Input::Paste(grid.into())]);
        assert_eq!(heard("g100\ng200\ng300\ng400\n").len(), 20);
    }

    #[test]
    fn a_report_that_lost_its_escape_types_nothing() {
        for report in ["[<35;10;5M", "[I"] {
            assert_eq!(heard(&format!("{report}7")), heard("7"));
        }
        assert_eq!(heard("[<5").len(), 3);
    }
}
