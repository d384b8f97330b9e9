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

type Terminal = ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>;

/// Global, because the panic hook must know whether there is anything to restore.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Whether it may have pictures of kitty's kind, which nothing but a command removes.
static HAS_PICTURES: AtomicBool = AtomicBool::new(false);

/// The terminal in the app's modes, until this is dropped.
pub struct TerminalGuard {
    /// Never dropped: ratatui then prints to stderr, which panics once the terminal has gone.
    pub terminal: std::mem::ManuallyDrop<Terminal>,
}

impl TerminalGuard {
    /// `first` runs in raw mode, before the mouse, the focus and pastes are reported.
    pub fn new<T>(first: impl FnOnce() -> T) -> io::Result<(Self, T)> {
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, stdout()));
        let mut guard = Self { terminal: std::mem::ManuallyDrop::new(Terminal::new(backend)?) };
        guard.take(first).map(|result| (guard, result))
    }

    /// Sets the modes after a suspension, and has the next frame drawn whole.
    #[cfg(unix)]
    pub fn retake(&mut self) -> io::Result<()> {
        self.take(|| {})
    }

    fn take<T>(&mut self, first: impl FnOnce() -> T) -> io::Result<T> {
        // After a stop that could not be caught, the shell has reset modes that crossterm thinks set.
        restore();
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(stdout(), EnterAlternateScreen)?;
        let result = first();
        execute!(stdout(), EnableMouseCapture)?;
        if cfg!(unix) {
            // Buttons and drags only: a report of mere motion after Esc can be split, and arrive as digits.
            execute!(stdout(), crossterm::style::Print("\x1b[?1003l\x1b[?1002h"))?;
        }
        // Old Windows consoles lack bracketed paste; there a paste arrives as keys.
        execute!(stdout(), EnableFocusChange, EnableBracketedPaste).ok();
        self.wipe().map(|()| result)
    }

    /// Leaves it blank, so that the next frame is drawn whole.
    pub fn wipe(&mut self) -> io::Result<()> {
        remove_pictures();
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
        remove_pictures();
        execute!(stdout(), DisableFocusChange, DisableBracketedPaste).ok();
        execute!(stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show).ok();
        terminal::disable_raw_mode().ok();
    }
}

pub fn note_pictures() {
    HAS_PICTURES.store(true, Ordering::SeqCst);
}

fn remove_pictures() {
    if HAS_PICTURES.swap(false, Ordering::SeqCst) {
        execute!(stdout(), crossterm::style::Print(super::graphics::DELETE_ALL)).ok();
    }
}

pub fn is_taken() -> bool {
    IS_TAKEN.load(Ordering::SeqCst)
}

/// Asks the terminal to put `text` on the clipboard (OSC 52).
pub fn copy(text: &str) -> io::Result<()> {
    execute!(stdout(), CopyToClipboard::to_clipboard_from(text))
}
