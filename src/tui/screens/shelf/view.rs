//! The list, and a preview of what is chosen in it.

use super::ShelfScreen;
use super::list::{ShelfList, ShelfRow};
use crate::puzzle::words::counted;
use crate::tui::screens::prelude::*;
use crate::tui::widgets::board::CellSize;
use crate::tui::widgets::figures::{clock, padded, shortened};

/// The columns that a row takes beside its title and its size.
const DETAILS: usize = 18;

pub fn draw(canvas: &mut Canvas, screen: &ShelfScreen, areas: &Areas) {
    let body = skip_rows(areas.body, usize::from(areas.body.y == 1));
    let width = if areas.is_narrow { body.width } else { (body.width * 9 / 20).max(37) };
    let (left, right) = (Rect { width, ..body }, skip_columns(body, usize::from(width) + 2));
    let Some(list) = screen.list() else {
        return canvas.text(left, 0, "Reading the shelf…", theme::MUTED);
    };
    let count = match (list.shown.len(), list.rows.len()) {
        (shown, all) if shown < all => format!("{shown} of {all}"),
        (_, all) if !screen.shows_file => counted(all, "puzzle"),
        _ => String::new(),
    };
    canvas.section(left, &shortened(&list.title, usize::from(width) - 2), &count);
    if screen.file.is_some() {
        canvas.on_click(row(left, 0), Command::Column(Way::Forward));
    }
    if screen.is_filtering {
        let typed = vec![
            Span::styled("/ ", theme::ACCENT),
            Span::raw(&screen.filter),
            Span::styled(" ", theme::CHOSEN),
        ];
        canvas.write(left, 1, typed);
    }
    rows(canvas, list, skip_rows(left, 1 + usize::from(screen.is_filtering)));

    let about = match list.chosen() {
        Some(chosen) => preview(canvas, chosen, right),
        None if list.rows.is_empty() => "Every puzzle that you type, open or generate is kept here, with your progress.".into(),
        None => "Nothing matches. Try part of a title or an author, a size such as 9x9, a rating, or new, begun or solved.".into(),
    };
    let (text, style) = list.note.clone().map_or((about, theme::MUTED), |note| (note, theme::BAD));
    Sentences::new(text).styled(style).draw(canvas, areas.caption);
}

fn rows(canvas: &mut Canvas, list: &ShelfList, area: Rect) {
    canvas.list(area, list.shown.len(), list.at, |at| {
        let (index, item) = (list.shown[at], &list.rows[list.shown[at]]);
        let state = match item.state.as_str() {
            "new" => theme::FAINT,
            "solved" => theme::GOOD,
            _ => theme::PLACED,
        };
        let size = if area.width >= 50 { format!(" {:>5}", item.size()) } else { String::new() };
        let number = if list.is_numbered { format!("{:>3}  ", index + 1) } else { String::new() };
        let room = usize::from(area.width) - DETAILS - size.chars().count();
        vec![
            Span::raw(padded(&(number + &item.full_title()), room)),
            Span::styled(format!("{size} {:>4} ", item.rating()), theme::MUTED),
            Span::styled(format!("{:>9}", item.state), state),
        ]
    });
}

/// Draws the board, and returns a sentence about it.
fn preview(canvas: &mut Canvas, chosen: &ShelfRow, area: Rect) -> String {
    let (puzzle, work) = (chosen.puzzle(), &chosen.board().work);
    let mut scene = Scene::new(puzzle);
    let role = if chosen.state == "solved" { Role::Solved } else { Role::Placed };
    scene.add(work.progress.entries.iter().copied(), role);
    let cell_size = CellSize::largest_within(area, puzzle, canvas.theme)
        .filter(|_| canvas.theme.pixels.is_none());
    let spare = cell_size.map_or(0, |it| area.width - it.bare_size(puzzle).width);
    board::draw_small(canvas, &scene, skip_columns(area, usize::from(spare / 2)));
    let doubts = chosen.board().origin.as_ref().map_or(0, |it| it.doubts.len());
    let facts = [
        Some(format!("{} {}", chosen.size(), puzzle.kind())),
        Some(format!("rated {}", chosen.rating()))
            .filter(|_| chosen.picked.shelved.rating.is_some()),
        (work.seconds > 0).then(|| format!("played for {}", clock(work.seconds))),
        (doubts > 0).then(|| counted(doubts, "doubtful cell")),
    ];
    let facts: Vec<_> = facts.into_iter().flatten().collect();
    format!("{}: {}.", chosen.full_title(), facts.join(", "))
}
