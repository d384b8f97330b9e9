//! Taking over the terminal, and always giving it back.

use std::io::{self, BufWriter, Stdout, stdout};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;

pub type Terminal = ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>;

/// Global, because the panic hook must know whether there is anything to restore.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal in the app's modes, until this is dropped.
pub struct TerminalGuard {
    /// Never dropped: ratatui then prints to stderr, which panics once the terminal has gone.
    pub terminal: std::mem::ManuallyDrop<Terminal>,
}

impl TerminalGuard {
    pub fn new() -> io::Result<Self> {
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, stdout()));
        let mut screen = Self { terminal: std::mem::ManuallyDrop::new(Terminal::new(backend)?) };
        screen.retake()?;
        Ok(screen)
    }

    /// Sets the modes, as at the start or after a suspension, and has the next frame drawn whole.
    pub fn retake(&mut self) -> io::Result<()> {
        // After a stop that could not be caught, the shell has reset modes that crossterm thinks set.
        restore();
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        if cfg!(unix) {
            // Buttons and drags only: a report of mere motion after Esc can be split, and arrive as digits.
            execute!(stdout(), crossterm::style::Print("\x1b[?1003l\x1b[?1002h"))?;
        }
        // Old Windows consoles lack bracketed paste; there a paste arrives as keys.
        execute!(stdout(), EnableFocusChange, EnableBracketedPaste).ok();
        let area = self.terminal.size()?.into();
        self.terminal.resize(area)
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        restore();
    }
}

/// Gives the terminal back. Each part is tried whatever became of the last.
pub fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        execute!(stdout(), DisableFocusChange, DisableBracketedPaste).ok();
        execute!(stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show).ok();
        terminal::disable_raw_mode().ok();
    }
}

pub fn is_taken() -> bool {
    IS_TAKEN.load(Ordering::SeqCst)
}

/// Asks the terminal to put `text` on the clipboard (OSC 52).
pub fn copy(text: &str) -> io::Result<()> {
    execute!(stdout(), CopyToClipboard::to_clipboard_from(text))
}
