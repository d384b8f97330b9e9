//! Drawing. It reads the state and changes nothing.

mod answer;
mod board;
mod canvas;
mod chrome;
mod diagnosis;
mod dialog;
mod edit;
mod figures;
mod help;
pub mod junction;
mod layout;
mod play;
mod race;
mod search;
mod sheet;
mod solutions;
mod theme;
mod verdict;

pub use layout::{MIN_HEIGHT, MIN_WIDTH};
use ratatui::buffer::Buffer;
pub use theme::Theme;

use self::canvas::Canvas;
use self::layout::Layout;
use self::sheet::Sheet;
use super::hits::Hits;
use super::state::{App, Screen};

/// Draws the app on a blank buffer, and returns what can be clicked where.
pub fn draw(app: &App, theme: Theme, buffer: &mut Buffer) -> Hits {
    let window = buffer.area;
    let canvas = &mut Canvas { buffer, theme, hits: Hits::default() };
    if window.width < MIN_WIDTH || window.height < MIN_HEIGHT {
        let mut sheet = Sheet::new(window);
        sheet.text(
            &format!("{MIN_WIDTH}×{MIN_HEIGHT} needed: this window is too small."),
            theme::PLAIN,
        );
        sheet.draw(canvas, window, 0);
    } else {
        let desk = app.desk();
        let layout = &Layout::new(window, desk.puzzle());
        chrome::header(canvas, app, layout.header);
        match desk.screen {
            Screen::Edit => edit::draw(canvas, app, layout),
            Screen::Diagnosis => diagnosis::draw(canvas, desk, layout),
            Screen::Answer => answer::draw(canvas, desk, layout),
            Screen::Search => search::draw(canvas, desk, layout),
            Screen::Race => race::draw(canvas, desk, layout),
            Screen::Solutions => solutions::draw(canvas, desk, layout),
            Screen::Play => play::draw(canvas, app, layout),
        }
        chrome::notice(canvas, desk, layout);
        dialog::draw(canvas, app, window);
        chrome::footer(canvas, app, layout.footer);
    }
    theme.restrict(canvas.buffer);
    std::mem::take(&mut canvas.hits)
}
