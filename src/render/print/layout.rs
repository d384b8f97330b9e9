//! Where the puzzles and their words go on the pages.

use super::page::{Align, BLACK, Ink, Page, Pen, Point};
use super::{Booklet, Item, Paper, board, font, rules};

const MARGIN: f32 = 46.0;
const GAP: f32 = 28.0;
const GREY: f32 = 0.35;
const SOLUTIONS_PER_PAGE: usize = 6;

pub fn pages(booklet: &Booklet) -> Vec<Page> {
    let numbered: Vec<_> = (1..).zip(&booklet.items).collect();
    let puzzles = numbered.chunks(booklet.per_page).map(|items| (items, booklet.per_page, false));
    let solved = if booklet.has_solutions { &numbered[..] } else { &[] };
    let solutions =
        solved.chunks(SOLUTIONS_PER_PAGE).map(|items| (items, SOLUTIONS_PER_PAGE, true));
    let all: Vec<_> = puzzles.chain(solutions).collect();
    let draw = |(number, &(items, places, is_solved)): (usize, &(&[(usize, &Item)], _, _))| {
        let size = if booklet.paper == Paper::A4 { (595.28, 841.89) } else { (612.0, 792.0) };
        let mut page = Page { size, shapes: Vec::new() };
        let top = frame(
            &mut page,
            booklet.title.as_deref(),
            is_solved,
            (all.len() > 1).then_some(number),
        );
        let columns: usize = if places <= 2 { 1 } else { 2 };
        let share = |length: f32, parts: usize| (length + GAP) / parts as f32 - GAP;
        let room = (
            share(size.0 - 2.0 * MARGIN, columns),
            share(size.1 - MARGIN - 8.0 - top, places / columns),
        );
        for (place, &(number, item)) in items.iter().enumerate() {
            let (across, down) = ((place % columns) as f32, (place / columns) as f32);
            let origin = (MARGIN + across * (room.0 + GAP), top + down * (room.1 + GAP));
            let number = (numbered.len() > 1).then_some(number);
            draw_item(Pen { page: &mut page, origin, unit: 1.0 }, room, number, item, is_solved);
        }
        page
    };
    (1..).zip(&all).map(draw).collect()
}

/// Draws the heading and the page's number, and gives where the puzzles start.
fn frame(page: &mut Page, title: Option<&str>, is_solved: bool, number: Option<usize>) -> f32 {
    let ((width, height), mut pen) = (page.size, Pen { page, origin: (0.0, 0.0), unit: 1.0 });
    pen.centred(
        number.map_or(String::new(), |it| it.to_string()),
        (width / 2.0, height - MARGIN + 12.0),
        9.0,
        GREY,
    );
    let Some(heading) = title.or(is_solved.then_some("Solutions")) else { return MARGIN };
    let (heading, size) = font::fitted(heading, 20.0, width - 2.0 * MARGIN - 70.0);
    pen.text(heading, (MARGIN, MARGIN + 6.0), Align::Left, size, BLACK);
    if is_solved && title.is_some() {
        pen.text("Solutions", (width - MARGIN, MARGIN + 9.0), Align::Right, 11.0, GREY);
    }
    pen.lines([[(MARGIN, MARGIN + 24.0), (width - MARGIN, MARGIN + 24.0)]], Ink::line(BLACK, 0.8));
    MARGIN + 42.0
}

fn draw_item(mut pen: Pen, room: Point, number: Option<usize>, item: &Item, is_solved: bool) {
    let size = (room.0.min(room.1) / 24.0).clamp(9.5, 14.0);
    let (head, small) = (2.0 * size, 0.66 * size);
    let key = if is_solved { String::new() } else { rules::key(&item.puzzle) };
    let side_with = |lines: usize| {
        room.0
            .min(room.1 - head - lines as f32 * 1.35 * small - size * lines.min(1) as f32)
            .max(room.1 / 3.0)
    };
    let mut lines = font::wrapped(&key, small, room.0.min(room.1));
    lines.retain(|line| !line.is_empty());
    let side = side_with(lines.len());
    let left = (room.0 - side) / 2.0;
    let spare = room.1 - head - side;
    let top = (spare / 4.0).min(spare - size - lines.len() as f32 * 1.35 * small).max(0.0);

    let name = match (number, &item.title) {
        (Some(number), Some(title)) => format!("{number}.  {title}"),
        (Some(number), None) => format!("No. {number}"),
        (None, title) => title.clone().unwrap_or_default(),
    };
    let remark = if is_solved && !item.is_faulty { "" } else { &item.remark };
    let (name, name_size) =
        font::fitted(&name, size, side - (font::width(remark) + 1.0) * 0.8 * size);
    pen.text(name, (left, top + 0.8 * size), Align::Left, name_size, BLACK);
    pen.text(remark, (left + side, top + 0.87 * size), Align::Right, 0.8 * size, GREY);
    let key_left = (room.0 - room.0.min(room.1)) / 2.0;
    for (line, text) in lines.into_iter().enumerate() {
        let y = top + head + side + size + line as f32 * 1.35 * small;
        let x =
            if font::width(&text) * small <= side && line == 0 { left } else { key_left.min(left) };
        pen.text(text, (x, y), Align::Left, small, GREY);
    }

    let margin = rules::margin(&item.puzzle);
    let unit = side / (item.puzzle.size() as f32 + 2.0 * margin);
    let origin = (pen.origin.0 + left + margin * unit, pen.origin.1 + top + head + margin * unit);
    board::draw(
        &mut Pen { origin, unit, ..pen },
        &item.puzzle,
        item.solution.as_ref().filter(|_| is_solved),
    );
}
