//! The Solutions screen.

use ratatui::text::Span;

use super::board::{self, Role, Scene};
use super::canvas::Canvas;
use super::layout::Layout;
use super::sheet::Sheet;
use super::{chrome, theme, verdict};
use crate::engine::Count;
use crate::format::grouped;
use crate::puzzle::{Cell, Kind, Puzzle, Solution, ValueSet};
use crate::tui::state::{Browsing, Desk};

/// Up to this many solutions each get a dot.
const MOST_DOTS: u64 = 16;

pub fn draw(canvas: &mut Canvas, desk: &Desk, layout: &Layout) {
    let Some(browsing) = &desk.solutions else { return };
    let (puzzle, count) = (desk.puzzle(), desk.solution_count());
    let mut scene = Scene::new(puzzle);
    scene.focus = desk.caret.cell;
    let mut sheet = Sheet::new(layout.side);
    let mut caption = String::new();
    match &browsing.page.shown {
        Some((index, solution)) => {
            let total =
                format!("{}{}", if count.exact { "" } else { "at least " }, grouped(count.found));
            sheet.text(&format!("Solution {} of {total}", grouped(index + 1)), theme::STRONG);
            if count.exact && (2..=MOST_DOTS).contains(&count.found) {
                let dot = |at| {
                    if at == *index {
                        Span::styled("● ", theme::ACCENT)
                    } else {
                        Span::styled("· ", theme::MUTED)
                    }
                };
                sheet.line((0..count.found).map(dot).collect::<Vec<_>>());
            }
            if puzzle.kind() == Kind::Queens {
                sheet.text(
                    if browsing.is_distinct {
                        "distinct up to symmetry"
                    } else {
                        "mirror images and turns included"
                    },
                    theme::MUTED,
                );
                let columns: Vec<_> =
                    solution.choices().iter().map(|col| (col + 1).to_string()).collect();
                caption = format!("The queens' columns, from the top: {}", columns.join(" "));
            }
            compare(&mut scene, &mut sheet, browsing, solution, count);
        }
        None if count == Count::exactly(0) => {
            scene.mark_clashes(puzzle);
            sheet.text(&verdict::no_solution(puzzle), theme::bold(theme::BAD));
            if verdict::may_be_mended(puzzle) {
                caption = "Press d to find out why, and what would mend it.".into();
            }
        }
        None => sheet.text("Looking for the first solution…", theme::MUTED),
    }
    if browsing.page.is_fetching && browsing.page.shown.is_some() {
        let passed = browsing.page.known.found;
        let goal = match browsing.wanted {
            u64::MAX => "the last solution".into(),
            index => format!(
                "solution {} ({}%)",
                grouped(index + 1),
                u128::from(passed.min(index)) * 100 / u128::from(index + 1)
            ),
        };
        caption = format!("Looking for {goal}: {} so far. Esc stops there.", grouped(passed));
    }
    board::draw(canvas, &scene, layout.grain, layout.board);
    let is_roomier = layout.is_narrow && caption.is_empty();
    sheet.draw(canvas, if is_roomier { layout.side.union(layout.strip) } else { layout.side }, 0);
    chrome::caption(canvas, layout.strip, &caption, theme::PLAIN);
}

/// Shows the solution, and how it stands to the one before and to all the others.
fn compare(
    scene: &mut Scene,
    sheet: &mut Sheet,
    browsing: &Browsing,
    solution: &Solution,
    count: Count,
) {
    let puzzle = scene.puzzle;
    scene.add(solution.placements(), Role::Solved);
    let things = |count: usize| match (puzzle.kind(), count) {
        (Kind::Sudoku, 1) => "1 cell".into(),
        (Kind::Sudoku, _) => format!("{count} cells"),
        (Kind::Queens, 1) => "1 queen".into(),
        (Kind::Queens, _) => format!("{count} queens"),
    };
    let legend =
        |role: Role| Span::styled(format!("{} ", role.signs()[0]), theme::bold(theme::NOTABLE));
    sheet.gap();
    if let Some(possibilities) = &browsing.possibilities {
        let varying: Vec<_> = solution
            .placements()
            .map(|at| at.cell)
            .filter(|&cell| varies(puzzle, possibilities, cell))
            .collect();
        // Where everything differs, marking it says nothing.
        let is_all = varying.len() + puzzle.givens().count() == puzzle.full_count();
        if varying.is_empty() {
            sheet.text("This is the only one.", theme::GOOD);
        } else if is_all {
            sheet.text("No placement is common to all the solutions.", theme::PLAIN);
        } else {
            varying.iter().for_each(|&cell| scene.recast(cell, Role::Varies));
            let verb = if varying.len() == 1 { "differs" } else { "differ" };
            sheet.hanging(
                legend(Role::Varies),
                &format!("{} {verb} between solutions.", things(varying.len())),
                theme::PLAIN,
            );
        }
    }
    if let Some((index, before)) = &browsing.before {
        let changed: Vec<_> =
            solution.differences(before).filter(|&cell| solution.value(cell).is_some()).collect();
        changed.iter().for_each(|&cell| scene.recast(cell, Role::Changed));
        let text = format!("{} changed from number {}:", things(changed.len()), grouped(index + 1));
        sheet.hanging(legend(Role::Changed), &text, theme::PLAIN);
        let names: Vec<_> = changed
            .iter()
            .take(48)
            .map(Cell::to_string)
            .chain((changed.len() > 48).then(|| "…".into()))
            .collect();
        sheet.hanging("  ".into(), &names.join(" "), theme::MUTED);
    }
    if count.found > 1 && !matches!(puzzle, Puzzle::Queens(queens) if !queens.has_regions()) {
        sheet.gap();
        sheet.text("Press d for the fewest clues that make this one the only one.", theme::MUTED);
    }
}

/// Whether some solution has something else in `cell`, or for queens elsewhere in its row.
fn varies(puzzle: &Puzzle, possibilities: &[ValueSet], cell: Cell) -> bool {
    let size = puzzle.size();
    match puzzle.kind() {
        Kind::Sudoku => possibilities[cell.index(size)].len() > 1,
        Kind::Queens => {
            possibilities[cell.row() * size..][..size].iter().filter(|set| !set.is_empty()).count()
                > 1
        }
    }
}
