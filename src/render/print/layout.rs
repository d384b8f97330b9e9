//! Where the puzzles and their words go on the pages.

use super::booklet::{Booklet, Item};
use crate::draw::board::{self, Place};
use crate::draw::{Align, BLACK, Ink, Page, Paint, Pen, Point, Role, Scene, font};

pub const MARGIN: f32 = 46.0;
const GAP: f32 = 28.0;
pub const GREY: Paint = Paint::Grey(0.35);
/// From one line of text to the next, in its size.
const LEADING: f32 = 1.35;
const SOLUTIONS_PER_PAGE: usize = 6;

pub fn pages(booklet: &Booklet) -> Vec<Page> {
    let numbered: Vec<_> = (1..).zip(&booklet.items).collect();
    let puzzles = numbered.chunks(booklet.per_page).map(|items| (items, booklet.per_page, false));
    let solved = if booklet.has_solutions { &numbered[..] } else { &[] };
    let solutions =
        solved.chunks(SOLUTIONS_PER_PAGE).map(|items| (items, SOLUTIONS_PER_PAGE, true));
    let all: Vec<_> = puzzles.chain(solutions).collect();
    let draw = |(number, &(items, places, is_solved)): (usize, &(&[(usize, &Item)], _, _))| {
        let mut page = booklet.paper.page();
        let size = page.size;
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
            draw_item(page.pen().moved(origin, 1.0), room, number, item, is_solved);
        }
        page
    };
    (1..).zip(&all).map(draw).collect()
}

/// Draws the heading and the page's number, and gives where the puzzles start.
pub fn frame(page: &mut Page, title: Option<&str>, is_solved: bool, number: Option<usize>) -> f32 {
    let ((width, height), mut pen) = (page.size, page.pen());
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

/// The setter's prose and then our key, as lines with their paints, and the font size.
/// That starts at `size` and shrinks until they fit in `room`.
fn notes(item: &Item, mut size: f32, room: Point) -> (Vec<(String, Paint)>, f32) {
    let prose = item.words.prose.as_deref().unwrap_or_default();
    let texts = [(prose, BLACK), (&board::key(&item.puzzle), GREY)];
    loop {
        let lines = texts.iter().flat_map(|&(text, grey)| {
            let lines = text.lines().flat_map(|paragraph| font::wrapped(paragraph, size, room.0));
            lines.map(move |line| (line, grey))
        });
        let lines: Vec<_> = lines.collect();
        if lines.len() as f32 * LEADING * size <= room.1 {
            return (lines, size);
        }
        size *= 0.95;
    }
}

fn draw_item(mut pen: Pen, room: Point, number: Option<usize>, item: &Item, is_solved: bool) {
    let size = (room.0.min(room.1) / 24.0).clamp(9.5, 14.0);
    let author = item.words.author.as_ref().filter(|_| !is_solved);
    let (head, width) = (if author.is_some() { 3.2 } else { 2.0 } * size, room.0.min(room.1));
    let (lines, small) = match is_solved {
        true => (Vec::new(), 0.0),
        false => notes(item, 0.66 * size, (width, room.1 / 2.0 - head)),
    };
    let foot = if lines.is_empty() { 0.0 } else { size + lines.len() as f32 * LEADING * small };
    let side = room.0.min(room.1 - head - foot);
    let spare = room.1 - head - side;
    let top = (spare / 4.0).min(spare - foot).max(0.0);
    // The words keep their width when they are so many that the grid is small.
    let span = if side < 0.85 * width { width } else { side };
    let (left, text_left) = ((room.0 - side) / 2.0, (room.0 - span) / 2.0);

    let name = match (number, &item.words.title) {
        (Some(number), Some(title)) => format!("{number}.  {title}"),
        (Some(number), None) => format!("No. {number}"),
        (None, title) => title.clone().unwrap_or_default(),
    };
    let remark = if is_solved && !item.is_faulty { "" } else { &item.remark };
    let (name, name_size) =
        font::fitted(&name, size, span - (font::width(remark) + 1.0) * 0.8 * size);
    pen.text(name, (text_left, top + 0.8 * size), Align::Left, name_size, BLACK);
    pen.text(remark, (text_left + span, top + 0.87 * size), Align::Right, 0.8 * size, GREY);
    if let Some(author) = author {
        let (byline, byline_size) = font::fitted(&format!("by {author}"), 0.8 * size, span);
        pen.text(byline, (text_left, top + 2.1 * size), Align::Left, byline_size, GREY);
    }
    let fits = lines.iter().all(|line| font::width(&line.0) * small <= span);
    for (line, (text, grey)) in lines.into_iter().enumerate() {
        let y = top + head + side + size + line as f32 * LEADING * small;
        let x = if fits { text_left } else { (room.0 - width) / 2.0 };
        pen.text(text, (x, y), Align::Left, small, grey);
    }

    let margin = board::margin(&item.puzzle);
    let pitch = side / (item.puzzle.size() as f32 + 2.0 * margin);
    let origin = (left + margin * pitch, top + head + margin * pitch);
    let mut scene = Scene::new(&item.puzzle);
    let solution = item.solution.iter().filter(|_| is_solved);
    scene.add(solution.flat_map(|it| it.placements()), Role::Solved);
    board::draw(&mut pen, &scene, Place { origin, pitch, label: 0.0 });
}
