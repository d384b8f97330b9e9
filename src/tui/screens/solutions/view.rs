//! The Solutions screen.

use ratatui::text::Span;

use super::state::SolutionsScreen;
use crate::engine::Count;
use crate::format::{counted, grouped};
use crate::puzzle::{Cell, Kind, Puzzle, Solution, ValueSet};
use crate::tui::document::Document;
use crate::tui::theme;
use crate::tui::widgets::board::{self, Role, Scene};
use crate::tui::widgets::{Areas, Canvas, TextBlock, chrome, verdict};

/// Up to this many solutions each get a dot.
const MOST_DOTS: u64 = 16;

pub fn draw(canvas: &mut Canvas, screen: &SolutionsScreen, document: &Document, areas: &Areas) {
    let (puzzle, count) = (document.puzzle(), screen.count(document));
    let mut scene = Scene::new(puzzle);
    scene.focus = document.caret.cell;
    let mut block = TextBlock::new(areas.side);
    let mut caption = String::new();
    match &screen.page.shown {
        Some((index, solution)) => {
            let total =
                format!("{}{}", if count.exact { "" } else { "at least " }, grouped(count.found));
            block.text(&format!("Solution {} of {total}", grouped(index + 1)), theme::STRONG);
            if count.exact && (2..=MOST_DOTS).contains(&count.found) {
                let dot = |at| match at == *index {
                    true => Span::styled("● ", theme::ACCENT),
                    false => Span::styled("· ", theme::MUTED),
                };
                block.line((0..count.found).map(dot).collect::<Vec<_>>());
            }
            if puzzle.kind() == Kind::Queens {
                let scopes = ["mirror images and turns included", "distinct up to symmetry"];
                block.text(scopes[usize::from(screen.is_distinct)], theme::MUTED);
                let columns: Vec<_> =
                    solution.choices().iter().map(|col| (col + 1).to_string()).collect();
                caption = format!("The queens' columns, from the top: {}", columns.join(" "));
            }
            compare(&mut scene, &mut block, screen, solution, count);
        }
        None if count == Count::exactly(0) => {
            scene.mark_clashes(puzzle);
            block.text(&verdict::no_solution(puzzle), theme::bold(theme::BAD));
            if !puzzle.is_plain_queens() {
                caption = "Press d to find out why, and what would mend it.".into();
            }
        }
        None => block.text("Looking for the first solution…", theme::MUTED),
    }
    if screen.page.is_fetching && screen.page.shown.is_some() {
        let passed = screen.page.known.found;
        let goal = match screen.wanted {
            u64::MAX => "the last solution".into(),
            index => format!(
                "solution {} ({}%)",
                grouped(index + 1),
                u128::from(passed.min(index)) * 100 / u128::from(index + 1)
            ),
        };
        caption = format!("Looking for {goal}: {} so far. Esc stops there.", grouped(passed));
    }
    board::draw(canvas, &scene, areas.cell_size, areas.board);
    let is_roomier = areas.is_narrow && caption.is_empty();
    block.draw(canvas, if is_roomier { areas.side.union(areas.strip) } else { areas.side }, 0);
    chrome::caption(canvas, areas.strip, &caption, theme::PLAIN);
}

/// Shows the solution, and how it stands to the one before and to all the others.
fn compare(
    scene: &mut Scene,
    block: &mut TextBlock,
    screen: &SolutionsScreen,
    solution: &Solution,
    count: Count,
) {
    let puzzle = scene.puzzle;
    scene.add(solution.placements(), Role::Solved);
    let things =
        |count| counted(count, if puzzle.kind() == Kind::Sudoku { "cell" } else { "queen" });
    let legend =
        |role: Role| Span::styled(format!("{} ", role.signs()[0]), theme::bold(theme::NOTABLE));
    block.gap();
    if let Some(possibilities) = &screen.possibilities {
        let varying: Vec<_> = solution
            .placements()
            .map(|at| at.cell)
            .filter(|&cell| varies(puzzle, possibilities, cell))
            .collect();
        // Where everything differs, marking it says nothing.
        let is_all = varying.len() + puzzle.givens().count() == puzzle.full_count();
        if varying.is_empty() {
            block.text("This is the only one.", theme::GOOD);
        } else if is_all {
            block.text("No placement is common to all the solutions.", theme::PLAIN);
        } else {
            scene.recast(varying.iter().copied(), Role::Varies);
            let verb = if varying.len() == 1 { "differs" } else { "differ" };
            block.hanging(
                legend(Role::Varies),
                &format!("{} {verb} between solutions.", things(varying.len())),
                theme::PLAIN,
            );
        }
    }
    if let Some((index, before)) = &screen.before {
        let changed: Vec<_> =
            solution.differences(before).filter(|&cell| solution.value(cell).is_some()).collect();
        scene.recast(changed.iter().copied(), Role::Changed);
        let text = format!("{} changed from number {}:", things(changed.len()), grouped(index + 1));
        block.hanging(legend(Role::Changed), &text, theme::PLAIN);
        let names: Vec<_> = changed
            .iter()
            .take(48)
            .map(Cell::to_string)
            .chain((changed.len() > 48).then(|| "…".into()))
            .collect();
        block.hanging("  ".into(), &names.join(" "), theme::MUTED);
    }
    if count.found > 1 && !matches!(puzzle, Puzzle::Queens(queens) if !queens.has_regions()) {
        block.gap();
        block.text("Press d for the fewest clues that make this one the only one.", theme::MUTED);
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
