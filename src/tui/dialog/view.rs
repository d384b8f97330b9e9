//! Whatever is open over the screen.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::frame::{WIDTH, frame};
use super::{Ask, Dialog, Menu, Pick, Prompt, help};
use crate::format::printable;
use crate::tui::document::Document;
use crate::tui::keymap::{Command, Section};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::board::{self, Scene};
use crate::tui::widgets::figures::padded;
use crate::tui::widgets::{Canvas, TextBlock, chrome, row, skip_columns, skip_rows};

const PREVIEW: (u16, u16) = (32, 16);

/// `side` is the column beside the board, and `sections` are for the help to list.
pub fn draw(
    canvas: &mut Canvas,
    dialog: &Dialog,
    document: &Document,
    side: Rect,
    sections: &[Section],
) {
    let window = canvas.buffer.area;
    let room = window.inner(Margin::new(0, 1));
    canvas.on_click(window, Command::Escape);
    canvas.hits.wheel = None;
    let text_block = |room: Rect| TextBlock::new(Rect { width: WIDTH.min(room.width) - 4, ..room });
    if let Dialog::Menu(menu @ Menu { typed: Some(_), .. }) = dialog
        && side.width >= 24
        && side.height >= 12
    {
        canvas.clear(side);
        return draw_menu(canvas, menu, side, text_block(side));
    }
    // The screen below stays in sight, as an outline.
    canvas.fade_pictures();
    for cell in &mut canvas.buffer.content {
        let ground = if cell.bg == Color::Reset { Tone::Paper } else { Tone::OtherSquare };
        cell.set_style(Style::reset().patch(theme::LINE).patch(ground.ground()));
    }
    let mut block = text_block(room);
    match dialog {
        Dialog::Help(page, scroll) => {
            help::write(&mut block, *page, document, sections);
            let area = frame(canvas, room, "", block.height().clamp(20, 36));
            let tabs: Vec<_> = (0..)
                .zip(help::PAGES)
                .map(|(at, name)| chrome::tab(canvas, name, at == *page, Command::Item(at)))
                .collect();
            canvas.buttons(Rect { y: area.y - 1, ..area }, tabs);
            canvas.hits.scroll_limit = block.height().saturating_sub(area.height.into());
            let first = canvas.hits.scroll_limit.min(*scroll);
            return block.draw_in(canvas, area, first);
        }
        Dialog::Menu(menu) => return draw_menu(canvas, menu, room, block),
        Dialog::Commands(palette) => return palette.draw(canvas, room),
        Dialog::Strategies(chooser) => return chooser.draw(canvas, room, block),
        Dialog::Prompt(prompt) => return draw_prompt(canvas, prompt, room, block),
        Dialog::Overwrite(output) => {
            let name = printable(&output.path.to_string_lossy());
            block.text(&format!("{name} already exists. Overwrite it? (y/n)"), theme::PLAIN);
        }
        Dialog::Question(question, _) => block.text(&format!("{question} (y/n)"), theme::PLAIN),
        Dialog::Waiting(description, _) | Dialog::Busy(description, _) => {
            block.text(&format!("{description} Esc cancels."), theme::PLAIN)
        }
    }
    let area = frame(canvas, room, "", block.height());
    block.draw_in(canvas, area, 0);
}

fn draw_menu(canvas: &mut Canvas, menu: &Menu, room: Rect, mut note: TextBlock) {
    let about = menu.items.get(menu.at).and_then(|item| item.about.as_deref());
    about.or(menu.note.as_deref()).iter().for_each(|text| note.text(text, theme::MUTED));
    note.cut_short(3);
    let has_previews =
        room.width >= WIDTH && menu.items.iter().any(|item| matches!(item.pick, Pick::Puzzle(..)));
    let rows = menu.items.len().clamp(if has_previews { PREVIEW.1.into() } else { 1 }, 30);
    // The list would jump about as the notes of its items differ in length.
    let note_rows =
        if menu.typed.is_some() { 4 } else { note.height() + usize::from(note.height() > 0) };
    let area = frame(canvas, room, &menu.title, rows + note_rows);
    let list = Rect {
        width: area.width - if has_previews { PREVIEW.0 + 1 } else { 0 },
        height: area.height - note_rows as u16,
        ..area
    };
    canvas.list(list, menu.items.len(), menu.at, |index| {
        let item = &menu.items[index];
        let is_described = matches!(item.pick, Pick::Command(_)) && !item.detail.is_empty();
        let label_width = match is_described {
            true => 8,
            false => usize::from(list.width) - if item.detail.is_empty() { 5 } else { 10 },
        };
        vec![
            Span::raw(padded(&item.label, label_width) + " "),
            Span::styled(&item.detail, theme::MUTED),
        ]
    });
    if let Some(Pick::Puzzle(picked)) =
        menu.items.get(menu.at).map(|item| &item.pick).filter(|_| has_previews)
    {
        let preview = Rect { x: area.right() - PREVIEW.0, width: PREVIEW.0, ..list };
        board::draw_small(canvas, &Scene::new(&picked.shelved.board.puzzle), preview);
    }
    note.draw_in(canvas, skip_rows(area, usize::from(list.height) + 1), 0);
}

fn draw_prompt(canvas: &mut Canvas, prompt: &Prompt, room: Rect, mut below: TextBlock) {
    let formats =
        "The ending sets the format: .txt .pdf .svg .json .csv .sdk .ss .iss .url .lesson";
    let figure;
    let (title, tip) = match prompt.ask {
        Ask::FigureFile(name, _) => {
            figure = format!("Write the {name} to");
            (&*figure, "The ending sets the format: .svg .png .pdf")
        }
        Ask::Step => ("Go to step", "A number, then Enter."),
        Ask::SolutionNumber => ("Go to solution", "A number, then Enter."),
        Ask::Note(_) => ("Note", "It shows at this step, and goes into a lesson with it."),
        Ask::Title => ("Title", "It is shown on the shelf."),
        Ask::FileToOpen => ("Open a file", "Tab completes the path, and lists what is there."),
        Ask::FileToWrite(None) => ("Write the puzzle to", formats),
        Ask::FileToWrite(Some(_)) => ("Write the solution to", formats),
    };
    match &prompt.fault {
        Some(fault) => below.text(fault, theme::BAD),
        None if prompt.matches.len() > 1 => {
            let names: Vec<_> =
                prompt.matches.iter().take(100).map(|name| printable(name)).collect();
            let widest = names.iter().map(|name| Span::raw(name).width()).max().unwrap_or(0);
            let width = widest.min(below.width() / 2 - 2) + 2;
            for line in names.chunks(below.width() / width) {
                below.line(
                    line.iter().map(|name| padded(name, width - 2) + "  ").collect::<String>(),
                );
            }
        }
        None => below.text(tip, theme::MUTED),
    }
    let area = frame(canvas, room, title, 1 + below.height().min(10));
    canvas.text(area, 0, "▸", theme::ACCENT);
    let field = skip_columns(row(area, 0), 2);
    let (typed, cursor) = (prompt.input.value(), prompt.input.cursor());
    let mut before = printable(&typed.chars().take(cursor).collect::<String>());
    let after = printable(&typed.chars().skip(cursor).collect::<String>());
    let kept = before
        .char_indices()
        .map(|(at, _)| at)
        .find(|&at| Span::raw(&before[at..]).width() < field.width.into());
    before.drain(..kept.unwrap_or(0));
    let at = Span::raw(&before).width();
    let default =
        Span::styled(printable(if typed.is_empty() { &prompt.default } else { "" }), theme::MUTED);
    canvas.write(field, 0, Line::from(vec![before.into(), after.into(), default]));
    canvas.buffer.set_style(Rect { width: 1, ..skip_columns(field, at) }, theme::CHOSEN);
    below.draw_in(canvas, skip_rows(area, 1), 0);
}
