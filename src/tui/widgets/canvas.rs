//! The frame being drawn. Whatever falls outside it is dropped, so no size of window can panic.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::cut::fit;
use super::picture::{self, Picture};
use crate::draw::{Page, Palette, Rgb};
use crate::tui::keymap::Command;
use crate::tui::theme::{self, Theme};

/// What a frame has beside its characters: what a click means where, and its pictures.
#[derive(Default)]
pub struct Hits {
    areas: Vec<(Rect, Command)>,
    /// The middles of the board's cells.
    pub middles: Vec<Rect>,
    /// An area where the wheel has commands of its own, for up and for down.
    pub wheel: Option<(Rect, [Command; 2])>,
    /// How far the text on show can be scrolled.
    pub scroll_limit: usize,
    pub pictures: Vec<Picture>,
    pub palette: Palette,
}

impl Hits {
    /// What was drawn last is on top.
    pub fn at(&self, x: u16, y: u16) -> Option<Command> {
        self.areas.iter().rfind(|(area, _)| area.contains((x, y).into())).map(|hit| hit.1)
    }
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    pub hits: Hits,
    /// Set to `Some(None)` to capture the next board that is drawn as a figure.
    pub figure: Option<Option<Page>>,
    regions: &'a [Rgb],
}

impl<'a> Canvas<'a> {
    /// `regions` are the colours of the first regions, in place of our own.
    pub fn new(buffer: &'a mut Buffer, theme: &'a Theme, regions: &'a [Rgb]) -> Self {
        let hits = Hits { palette: theme.palette(regions), ..Hits::default() };
        Self { buffer, theme, hits, figure: None, regions }
    }

    /// Turns tones into the terminal's colours.
    pub fn finish(mut self) -> Hits {
        picture::settle(&mut self.hits.pictures, self.buffer);
        self.theme.apply(self.buffer, self.regions);
        self.hits
    }

    pub fn on_click(&mut self, area: Rect, command: Command) {
        self.hits.areas.push((area, command));
    }

    /// [`Self::write`], in one style.
    pub fn text(&mut self, area: Rect, index: usize, text: &str, style: Style) {
        self.write(area, index, Span::styled(text, style));
    }

    /// Draws a character, laying `style` over what is there.
    pub fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(symbol).set_style(style);
        }
    }

    /// [`Self::put`], counting from the corner of `area`.
    pub fn put_in(&mut self, area: Rect, x: usize, y: usize, symbol: char, style: Style) {
        self.put(area.x + x as u16, area.y + y as u16, symbol, style);
    }

    pub fn is_blank(&self, x: u16, y: u16) -> bool {
        self.buffer.cell((x, y)).is_some_and(|cell| cell.symbol() == " ")
    }

    pub fn put_if_blank(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if self.is_blank(x, y) {
            self.put(x, y, symbol, style);
        }
    }

    pub fn fill(&mut self, area: Rect, symbol: char, style: Style) {
        for y in area.top()..area.bottom() {
            (area.left()..area.right()).for_each(|x| self.put(x, y, symbol, style));
        }
    }

    pub fn clear(&mut self, area: Rect) {
        self.fill(area, ' ', Style::reset());
    }

    /// Writes on row `index` of `area`, and returns the part written on. What is too long ends at a
    /// word, with an ellipsis.
    pub fn write<'t>(&mut self, area: Rect, index: usize, text: impl Into<Line<'t>>) -> Rect {
        let row = row(area, index).intersection(self.buffer.area);
        if row.is_empty() {
            return Rect::ZERO;
        }
        let (end, _) =
            self.buffer.set_line(row.x, row.y, &fit(text.into(), row.width.into()), row.width);
        Rect { width: end - row.x, ..row }
    }

    /// [`Self::write`], against the right edge.
    pub fn write_right<'t>(&mut self, area: Rect, index: usize, text: impl Into<Line<'t>>) -> Rect {
        let text = text.into();
        self.write(right_end(area, text.width()), index, text)
    }

    /// Writes items that can be clicked, in a row.
    pub fn buttons<'t>(
        &mut self,
        area: Rect,
        items: impl IntoIterator<Item = (Line<'t>, Option<Command>)>,
    ) {
        let mut rest = area;
        for (text, target) in items {
            let written = self.write(rest, 0, text);
            target.into_iter().for_each(|command| self.on_click(written, command));
            rest = skip_columns(rest, written.width.into());
        }
    }

    /// A plain [`Self::heading`]. Returns the room below it.
    pub fn section(&mut self, area: Rect, title: &str, note: &str) -> Rect {
        self.heading(area, Span::styled(title, theme::STRONG), Line::styled(note, theme::FAINT));
        skip_rows(area, 1)
    }

    /// Those of `count` items that fit around the `chosen` one, each of which can be clicked.
    pub fn list<'t>(
        &mut self,
        area: Rect,
        count: usize,
        chosen: usize,
        item: impl Fn(usize) -> Vec<Span<'t>>,
    ) {
        let shown = visible(chosen, count, area.height.into());
        let area = self.scroll_bar(area, shown.clone(), count);
        for (line, index) in shown.enumerate() {
            let pointer = Span::raw(if index == chosen { "▸ " } else { "  " });
            self.write(area, line, [vec![pointer], item(index)].concat());
            if index == chosen {
                self.buffer.set_style(row(area, line), theme::CHOSEN);
            }
            self.on_click(row(area, line), Command::Item(index));
        }
    }

    /// If only some of `count` lines are `shown`, says which in the last column. Returns the rest.
    pub fn scroll_bar(&mut self, area: Rect, shown: Range<usize>, count: usize) -> Rect {
        let rows = usize::from(area.height);
        if shown.len() >= count || area.width < 4 || rows == 0 {
            return area;
        }
        let length = (rows * shown.len() / count).max(1);
        let top = (shown.start * (rows - length)).div_ceil(count - shown.len());
        for y in 0..rows {
            let is_thumb = (top..top + length).contains(&y);
            let (symbol, style) =
                if is_thumb { ('█', theme::FAINT) } else { ('│', theme::LINE) };
            self.put_in(area, usize::from(area.width) - 1, y, symbol, style);
        }
        Rect { width: area.width - 2, ..area }
    }

    /// A title with a rule out to the right edge, where the `note` stands if it has room.
    pub fn heading(&mut self, area: Rect, title: Span, mut note: Line) {
        self.fill(row(area, 0), '─', theme::LINE);
        if note.width() > 0 && title.width() + note.width() + 3 < area.width.into() {
            note.spans.insert(0, " ".into());
            self.write_right(area, 0, note);
        }
        self.write(area, 0, Line::from(vec![title, " ".into()]));
    }
}

/// Row `index` of `area`; empty if it has none such.
pub fn row(area: Rect, index: usize) -> Rect {
    let rest = skip_rows(area, index);
    Rect { height: rest.height.min(1), ..rest }
}

pub fn skip_rows(area: Rect, rows: usize) -> Rect {
    let rows = rows.min(area.height.into()) as u16;
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

pub fn skip_columns(area: Rect, columns: usize) -> Rect {
    let columns = columns.min(area.width.into()) as u16;
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}

/// The last `columns` of `area`.
pub fn right_end(area: Rect, columns: usize) -> Rect {
    skip_columns(area, usize::from(area.width).saturating_sub(columns))
}

/// The items from [`window_start`] on that fit.
pub fn visible(focus: usize, count: usize, room: usize) -> Range<usize> {
    let first = window_start(focus, count, room);
    first..count.min(first + room)
}

/// The first of `count` items to show in `room`, so that `focus` is near the middle.
pub fn window_start(focus: usize, count: usize, room: usize) -> usize {
    focus.saturating_sub(room / 2).min(count.saturating_sub(room))
}
