//! One solution large, how it differs from the others, and a gallery of its neighbours.

use ratatui::layout::Size;

use super::SolutionsScreen;
use super::shares;
use super::worker::NEIGHBOURS;
use crate::engine::{Amount, Count, Symmetries};
use crate::puzzle::words::{counted, grouped};
use crate::puzzle::{Cell, Kind, Puzzle, Solution, ValueSet, words};
use crate::tui::screens::prelude::*;
use crate::tui::widgets::board::{CellSize, Thumbnail};

pub fn draw(canvas: &mut Canvas, screen: &SolutionsScreen, document: &Document, areas: &Areas) {
    let (puzzle, count, page) = (document.puzzle(), screen.count(document), &screen.page);
    let mut scene = Scene::new(puzzle);
    (scene.focus, scene.cursor) =
        (document.caret.cell, screen.has_cursor.then_some(document.caret.cell));
    let survey = screen.survey.as_ref().filter(|it| screen.shows_shares && !it.shares.is_empty());
    let total = match screen.estimate() {
        _ if count.exact => grouped(count.found),
        Some(estimate) => estimate.words(canvas.theme.is_ascii),
        None => format!("at least {}", grouped(count.found)),
    };
    let (mut block, mut caption) = (TextBlock::new(areas.side), [String::new(), String::new()]);
    // Shares and random picks are of all solutions, mirror images included.
    let whole = match screen.survey.as_ref().map(|it| it.amount) {
        Some(Amount::Exact(count)) => grouped(count),
        Some(Amount::Estimated(estimate)) => estimate.words(canvas.theme.is_ascii),
        _ => "all".into(),
    };
    let solutions =
        |number: &str| format!("{number} solution{}", if number == "1" { "" } else { "s" });
    match &page.shown {
        _ if survey.is_some() => {
            survey.into_iter().for_each(|survey| shares::mark(&mut scene, survey));
            block.led("Shares", theme::STRONG, &format!("of {}", solutions(&whole)), theme::MUTED);
            caption[0] = match puzzle.kind() {
                Kind::Sudoku => "The warmer a cell, the more its solutions differ there.",
                Kind::Queens => {
                    "Each square has the percentage of the solutions with a queen there."
                }
            }
            .into();
            caption[1] = "↑ ↓ < > move the cursor, and s goes back to one solution.".into();
        }
        _ if screen.random.is_some() => {
            block.led("A random solution", theme::STRONG, &format!("of {whole}"), theme::MUTED);
            scene.add(screen.random.iter().flat_map(Solution::placements), Role::Solved);
            caption[0] = "r picks another, and ← → go back to the numbered ones.".into();
        }
        Some((index, solution)) => {
            let total = format!(" of {total}");
            let number = format!("Solution {}", grouped(index + 1));
            if number.len() + total.len() <= block.width() {
                block.hanging(Span::styled(number, theme::STRONG), &total, theme::MUTED);
            } else {
                block.text(&(number + &total), theme::STRONG);
            }
            if page.is_provisional {
                block.text("Still counting, so the numbers may change.", theme::MUTED);
            } else if puzzle.kind() == Kind::Queens {
                block.text(
                    &scope(&screen.narrowing.apply(puzzle), screen.is_distinct),
                    theme::MUTED,
                );
            }
            scene.add(solution.placements(), Role::Solved);
            caption = [changes(&mut scene, screen, solution), String::new()];
            variation(&mut scene, &mut block, screen, solution);
            let has_one_a_row = puzzle.full_count() == puzzle.size();
            if has_one_a_row {
                let columns: Vec<_> =
                    solution.choices().iter().map(|col| (col + 1).to_string()).collect();
                caption[1] = format!("The queens' columns, from the top: {}", columns.join(" "));
            } else if count.found > 1 && screen.narrowing == Default::default() {
                caption[1] = "Press d for the fewest clues that make this one the only one.".into();
            }
        }
        None if count == Count::exactly(0) && screen.narrowing != Default::default() => {
            block.text("No solution is left.", theme::bold(theme::BAD));
            caption[0] = "u takes back the last pin or ban.".into();
        }
        None if count == Count::exactly(0) => {
            scene.mark_clashes(puzzle);
            block.text(&verdict::no_solution(puzzle), theme::bold(theme::BAD));
            if !puzzle.is_plain_queens() {
                caption[0] = "Press d to find out why, and what would mend it.".into();
            }
        }
        None if count.exact => block.text(&solutions(&total), theme::STRONG),
        None => block.text("Looking for the first solution…", theme::MUTED),
    }
    if page.is_fetching && page.shown.is_some() {
        let passed = page.known.found;
        let goal = match screen.wanted {
            u64::MAX => "the last solution".into(),
            index => format!(
                "solution {} ({}%)",
                grouped(index + 1),
                u128::from(passed.min(index)) * 100 / u128::from(index + 1)
            ),
        };
        caption =
            [format!("Looking for {goal}: {} so far.", grouped(passed)), "Esc stops there.".into()];
    }
    shares::mark_narrowing(&mut scene, &screen.narrowing);
    shares::list_narrowing(&mut block, puzzle, &screen.narrowing);
    if screen.shows_shares && survey.is_none() && count != Count::exactly(0) {
        let why = if screen.survey.is_none() {
            "Working out the shares…"
        } else {
            "There are no shares to show: no sample found a solution."
        };
        caption = [why.into(), String::new()];
    }
    if caption[0].is_empty() {
        caption.swap(0, 1);
    }
    board::draw(canvas, &scene, areas.cell_size, areas.board);
    let [first, second] = caption;
    Sentences::new(first).then(second).draw_about(canvas, areas.caption, &scene);
    // The text above the gallery keeps its room, so that flipping does not move it.
    let below = skip_rows(areas.side, block.height().max(3) + 1);
    block.draw(canvas);
    match survey {
        Some(survey) => shares::draw(canvas, puzzle, survey, document.caret.cell, below),
        None if screen.random.is_none() => gallery(canvas, screen, document, below),
        None => {}
    }
}

/// Which solutions count as one. Fixed queens, blocks and regions leave a board fewer symmetries.
fn scope(puzzle: &Puzzle, is_distinct: bool) -> String {
    let symmetries = Symmetries::of(puzzle);
    match symmetries.order() {
        _ if !is_distinct => "mirror images and turns included".into(),
        _ if puzzle.is_variant() => {
            format!("all shown: symmetry is not looked for in {}", puzzle.genre())
        }
        1 => "all distinct: this board has no symmetry left".into(),
        8 => "distinct up to symmetry: every turn and mirror".into(),
        _ => format!("distinct up to symmetry: only {}", words::all_of(symmetries.names())),
    }
}

fn pieces(puzzle: &Puzzle, count: usize) -> String {
    counted(count, if puzzle.kind() == Kind::Sudoku { "cell" } else { "queen" })
}

fn moved(solution: &Solution, from: &Solution) -> Vec<Cell> {
    solution.differences(from).filter(|&cell| solution.value(cell).is_some()).collect()
}

/// Marks what has changed since the solution before, and says so.
fn changes(scene: &mut Scene, screen: &SolutionsScreen, solution: &Solution) -> String {
    let Some((index, before)) = screen.before.as_ref().filter(|before| before.1 != *solution)
    else {
        return String::new();
    };
    let changed = moved(solution, before);
    scene.recast(changed.iter().copied(), Role::Changed);
    let names: String = changed.iter().map(|cell| format!(" {cell}")).collect();
    let names = if changed.len() <= 8 { format!(":{names}") } else { ".".into() };
    let pieces = pieces(scene.puzzle, changed.len());
    format!("* {pieces} changed from number {}{names}", grouped(index + 1))
}

/// Marks what is different in any other solution, and says how much that is.
fn variation(
    scene: &mut Scene,
    block: &mut TextBlock,
    screen: &SolutionsScreen,
    solution: &Solution,
) {
    let (puzzle, Some(possibilities)) = (scene.puzzle, &screen.possibilities) else { return };
    let mut varying: Vec<_> = solution.placements().map(|at| at.cell).collect();
    varying.retain(|&cell| varies(puzzle, possibilities, cell));
    if varying.is_empty() {
        block.text("This is the only one.", theme::GOOD);
    } else if varying.len() == puzzle.missing_count().saturating_sub(screen.narrowing.pins.len()) {
        // Where everything differs, marking it says nothing.
        let other = if screen.narrowing.pins.is_empty() { "" } else { " other" };
        block.text(&format!("No{other} placement is common to all."), theme::MUTED);
    } else {
        let verb = if varying.len() == 1 { "differs" } else { "differ" };
        let text = format!("{} {verb} between solutions.", pieces(puzzle, varying.len()));
        block.hanging(Span::styled("~ ", theme::bold(theme::DIFFERS)), &text, theme::MUTED);
        varying.retain(|&cell| scene.view(cell).piece.is_some_and(|piece| piece.1 == Role::Solved));
        scene.recast(varying, Role::Varies);
    }
}

/// Whether some solution has something else in `cell`, or for queens elsewhere in its row.
fn varies(puzzle: &Puzzle, possibilities: &[ValueSet], cell: Cell) -> bool {
    let size = puzzle.size();
    match puzzle.kind() {
        Kind::Sudoku => possibilities[cell.index(size)].len() > 1,
        Kind::Queens => {
            let row = &possibilities[cell.row() * size..][..size];
            row.iter().filter(|set| !set.is_empty()).count() > puzzle.rules().quota()
        }
    }
}

/// A page of small boards, as large as lets a fair number show. In each, what differs from the
/// solution on show is marked.
fn gallery(canvas: &mut Canvas, screen: &SolutionsScreen, document: &Document, area: Rect) {
    let (puzzle, count) = (document.puzzle(), screen.count(document));
    let Some((index, shown)) = screen.page.shown.as_ref().filter(|_| count.found > 1) else {
        return;
    };
    let below = skip_rows(area, 1);
    let inside = canvas.room_for_picture(below).map_or(below, |room| room.0);
    let grid =
        |size: &Size| ((inside.width + 2) / (size.width + 2), inside.height / (size.height + 1));
    let room = |size: &Size| u64::from(grid(size).0) * u64::from(grid(size).1);
    let mut sizes = sizes(puzzle, canvas.theme, inside.height);
    sizes.retain(|it| it.height < inside.height);
    let fair = if count.exact { count.found.min(6) } else { 6 };
    let Some(size) =
        sizes.iter().find(|size| room(size) >= fair).or(sizes.last()).filter(|size| room(size) > 0)
    else {
        return;
    };
    let (columns, room) = (u64::from(grid(size).0), room(size).min(NEIGHBOURS));
    let first = index / room * room;
    let note = Line::from(vec![
        Span::styled("differs", theme::DIFFERS),
        Span::styled(format!(" from number {}", grouped(index + 1)), theme::FAINT),
    ]);
    canvas.heading(area, Span::styled("Gallery", theme::STRONG), note);
    let pitch =
        ((inside.width + 2) / columns as u16, (inside.height / grid(size).1).min(size.height + 2));
    let mut boards = Vec::new();
    for (&at, solution) in screen.page.gallery.range(first..first + room) {
        let (x, y) =
            (((at - first) % columns) as u16 * pitch.0, ((at - first) / columns) as u16 * pitch.1);
        let frame =
            Rect::new(inside.x + x, inside.y + y, size.width, size.height + 1).intersection(inside);
        let (sign, style) = if at == *index { ("▸ ", theme::ACCENT) } else { ("", theme::FAINT) };
        canvas.text(frame, 0, &format!("{sign}{}", grouped(at + 1)), style);
        let mut scene = Scene::new(puzzle);
        scene.add(solution.placements(), Role::Solved);
        scene.recast(moved(solution, shown), Role::Varies);
        boards.push((skip_rows(frame, 1), scene));
        canvas.on_click(frame, Command::Number(at + 1));
    }
    if canvas.theme.pixels.is_some() {
        boards.chunk_by(|a, b| a.0.y == b.0.y).for_each(|row| board::draw_row(canvas, row));
    } else {
        boards.iter().for_each(|(area, scene)| _ = board::draw_small(canvas, scene, *area));
    }
}

/// The sizes that a small board can have, the largest first. `most` bounds its rows in pixel mode.
fn sizes(puzzle: &Puzzle, theme: &theme::Theme, most: u16) -> Vec<Size> {
    let Some(character) = theme.pixels else {
        let boards = CellSize::ladder(puzzle, theme).into_iter().map(|it| it.bare_size(puzzle));
        return boards.chain(Thumbnail::all(puzzle, theme).map(|it| it.size)).collect();
    };
    let least = (board::least_pitch(puzzle).max(8.0) * puzzle.size() as f32) as u16 + 9;
    let square = |rows: u16| Size::new((rows * character.height).div_ceil(character.width), rows);
    (least.div_ceil(character.height)..=most).rev().map(square).collect()
}
