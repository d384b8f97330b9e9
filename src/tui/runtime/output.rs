//! Frames out: the characters that have changed, and then as much of the pictures as the link takes.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::graphics::{Display, Flow, Protocol};
use super::look::Graphics;
use super::questions::{self, Answer};
use super::sources;
use super::terminal::{self, TerminalGuard};
use crate::tui::widgets::Picture;

/// Once a frame's pictures have taken this long to write, keys are heard before the rest go.
const WRITING: Duration = Duration::from_millis(50);
/// For a terminal that is told to show pixels, and does not say how many a character has.
const USUAL_CHARACTER: Size = Size::new(10, 20);

pub struct Output {
    guard: TerminalGuard,
    /// What the terminal says that it has.
    offered: Option<Protocol>,
    sixel: Protocol,
    /// A character's size in pixels.
    character: Size,
    /// The same as last derived from the window's size, to notice a change of font.
    measured: Option<Size>,
    display: Option<Display>,
    pub flow: Flow,
    shown: Buffer,
}

impl Output {
    pub fn new(guard: TerminalGuard, answers: &[Answer], wish: Graphics) -> Self {
        let (measured, mut sixel) = (questions::measured_character(), Protocol::SIXEL);
        let (mut character, mut has_sixel) = (measured, None);
        for answer in answers {
            match *answer {
                Answer::Character(size) => character = Some(size),
                Answer::SixelColours(colours) => sixel = Protocol::Sixel(colours),
                Answer::Attributes { has_sixel: has } => has_sixel = Some(has),
                Answer::Background(_) | Answer::HasKitty => {}
            }
        }
        // Without the size of a character a picture would not fit its place, and without the last
        // answer some are still to come.
        let offered = match (character.and(has_sixel), answers.contains(&Answer::HasKitty)) {
            (Some(_), true) => Some(Protocol::Kitty),
            (Some(true), false) => Some(sixel),
            _ => None,
        };
        let (character, flow) = (character.unwrap_or(USUAL_CHARACTER), Flow::default());
        let protocol = match wish {
            Graphics::Auto => offered,
            Graphics::Sixel => Some(sixel),
            _ => wish.protocol(),
        };
        let display = protocol.map(|protocol| Display::new(protocol, character));
        Self { guard, offered, sixel, character, measured, display, flow, shown: Buffer::default() }
    }

    /// The size of a character, if there are pixels.
    pub fn pixels(&self) -> Option<Size> {
        self.display.is_some().then_some(self.character)
    }

    /// Goes on to the next way to draw, and says which that is. A terminal that offers none is
    /// tried with each.
    pub fn switch(&mut self) -> io::Result<&'static str> {
        let next = match (self.display.as_ref().map(|it| it.protocol), self.offered) {
            (None, offered) => offered.or(Some(self.sixel)),
            (Some(Protocol::Sixel(_)), None) => Some(Protocol::Kitty),
            _ => None,
        };
        self.display = next.map(|protocol| Display::new(protocol, self.character));
        self.wipe()?;
        Ok(match (next, self.offered) {
            (None, _) => "Drawing in characters.",
            (Some(_), Some(_)) => "Drawing in pixels.",
            (Some(Protocol::Kitty), None) => {
                "Trying kitty's pixels. No board? Ctrl-T brings characters back."
            }
            (Some(_), None) => "Trying sixel. No board? Ctrl-T tries kitty's pixels.",
        })
    }

    /// Clears the screen so that the next frame is drawn whole, and measures the font again.
    pub fn wipe(&mut self) -> io::Result<()> {
        let measured = questions::measured_character();
        if let Some(size) = measured.filter(|_| measured != self.measured) {
            (self.character, self.measured) = (size, measured);
        }
        self.shown = Buffer::default();
        self.display = self.display.take().map(|it| Display::new(it.protocol, self.character));
        if terminal::is_taken() { self.guard.wipe() } else { Ok(()) }
    }

    #[cfg(unix)]
    pub fn retake(&mut self) -> io::Result<()> {
        self.guard.retake().and_then(|()| self.wipe())
    }

    /// A frame of the window's size.
    pub fn blank(&mut self) -> io::Result<Buffer> {
        let window = Rect::from(self.guard.terminal.size()?);
        if window != self.shown.area && !self.shown.area.is_empty() {
            self.wipe()?;
        }
        Ok(Buffer::empty(window))
    }

    /// How soon to draw again, even if nothing happens, because tiles are waiting.
    pub fn due(&self) -> Option<Duration> {
        let is_behind = terminal::is_taken() && self.display.as_ref()?.is_behind();
        is_behind.then(|| self.flow.wait())
    }

    pub fn show(&mut self, frame: Buffer, pictures: &[Picture]) -> io::Result<()> {
        // Konsole keeps sixel under any text, and in xterm an old tile shows in the edges that a new
        // one leaves empty.
        let sixel = self.display.as_ref().filter(|it| it.protocol != Protocol::Kitty);
        if sixel.is_some_and(|it| it.would_lose_a_tile(pictures)) {
            self.wipe()?;
        }
        let removals = self.display.as_mut().map_or(Vec::new(), |it| it.stage(pictures));
        let allowance = self.flow.allowance();
        let has_tiles = allowance > 0 && self.display.as_ref().is_some_and(Display::is_behind);
        if frame == self.shown && removals.is_empty() && !has_tiles {
            return Ok(());
        }
        let (terminal, has_pixels) = (&mut self.guard.terminal, self.display.is_some());
        if has_pixels {
            queue!(terminal.backend_mut(), BeginSynchronizedUpdate)?;
        }
        terminal.backend_mut().write_all(&removals)?;
        if frame != self.shown {
            // The window may have been resized since the frame was drawn; another then follows.
            terminal.draw(|window| {
                if window.area() == frame.area {
                    window.buffer_mut().clone_from(&frame);
                }
            })?;
            self.shown = frame;
        }
        let Some(display) = &mut self.display else { return Ok(()) };
        if display.protocol == Protocol::Kitty {
            terminal::note_pictures();
        }
        let (out, began, mut sent, mut writing) =
            (terminal.backend_mut(), Instant::now(), 0, Duration::ZERO);
        while sent < allowance
            && writing < WRITING
            && let Some(tile) = display.next_tile()
        {
            let before = Instant::now();
            out.write_all(&tile).and_then(|()| out.flush())?;
            (sent, writing) = (sent + tile.len(), writing + before.elapsed());
        }
        queue!(out, EndSynchronizedUpdate)?;
        if sent > 0 && self.flow.note(began, sent) {
            sources::note_question();
            out.write_all(questions::BACKGROUND.as_bytes())?;
        }
        out.flush()
    }
}
