//! The Edit screen.

use super::board::{self, Scene};
use super::canvas::Canvas;
use super::layout::Layout;
use super::sheet::Sheet;
use super::{chrome, help, theme, verdict};
use crate::engine::Count;
use crate::puzzle::{Kind, Puzzle};
use crate::tui::keymap::BEYOND_EDIT;
use crate::tui::state::{App, Desk};

pub fn draw(canvas: &mut Canvas, app: &App, layout: &Layout) {
    let (desk, puzzle) = (app.desk(), app.desk().puzzle());
    let mut scene = Scene::new(puzzle).with_cursor(desk.caret.cell);
    scene.letters_everywhere = true;
    scene.shade_attacks(puzzle);
    scene.mark_clashes(puzzle);
    board::draw(canvas, &scene, layout.grain, layout.board);

    let mut sheet = Sheet::new(layout.side);
    let (headline, style) = verdict::headline(desk.verdict);
    if layout.is_narrow {
        sheet.text(&headline, style);
        chrome::caption(canvas, layout.strip, &comment(desk), theme::PLAIN);
    } else {
        verdict::introduce(&mut sheet, puzzle);
        sheet.gap();
        sheet.text(&headline, style);
        sheet.text(&comment(desk), theme::PLAIN);
        let mut contexts = app.screen_contexts();
        contexts.swap(0, 1);
        let height = layout.side.height.into();
        if help::crib(&mut sheet, puzzle, &contexts, height) < 2 && sheet.height() + 2 < height {
            help::offers(&mut sheet, BEYOND_EDIT, &contexts, height);
        }
        chrome::caption(
            canvas,
            layout.strip,
            &format!("{}  {}", desk.caret.cell, rules(puzzle)),
            theme::MUTED,
        );
    }
    sheet.draw(canvas, layout.side, 0);
}

/// What the verdict means, and what to do about it.
fn comment(desk: &Desk) -> String {
    let puzzle = desk.puzzle();
    let is_classic = matches!(puzzle, Puzzle::Queens(queens) if !queens.has_regions());
    let fitting = match puzzle {
        Puzzle::Sudoku(grid) if desk.verdict.is_unsolvable() && puzzle.first_clash().is_some() => {
            grid.reshapings().find(|other| Puzzle::from(other.clone()).first_clash().is_none())
        }
        _ => None,
    };
    if let Some(shape) = fitting.map(|grid| grid.shape()) {
        return format!(
            "The clues clash in these boxes, but not in boxes of {shape}. Press b to change them."
        );
    }
    let unpainted = match puzzle {
        Puzzle::Queens(queens) if queens.has_regions() && puzzle.first_clash().is_none() => {
            puzzle.cells().filter(|&cell| queens.region(cell).is_none()).count()
        }
        _ => 0,
    };
    match desk.verdict.count {
        _ if unpainted == 1 => "1 square has no region yet.".into(),
        _ if unpainted > 1 => format!("{unpainted} squares have no region yet."),
        Count { found: 0, exact: true } => match verdict::plain_cause(puzzle) {
            Some(cause) if !verdict::may_be_mended(puzzle) => format!("{cause}. Press + for a larger one."),
            Some(cause) => format!("{}{}. Press d for what would mend it.", cause[..1].to_uppercase(), &cause[1..]),
            None => "Nothing clashes, but every way leads to a dead end. Press d to look for the typo.".into(),
        },
        Count { found: 0 | 1, exact: false } if desk.verdict.is_final => "The quick look gave up. Press v to look for longer.".into(),
        Count { found: 0 | 1, exact: false } => "Counting…".into(),
        Count { found: 1, .. } => "A proper puzzle. Press p to play it, or Enter to watch the search.".into(),
        _ if is_classic => "Press Enter to watch the search find them, or v to flip through them.".into(),
        _ if puzzle.kind() == Kind::Sudoku && puzzle.givens().next().is_none() => {
            "Type the clues row by row, with Space for a blank. Or paste a puzzle.".into()
        }
        _ => "A proper puzzle has just one. Press v to see them, or d for the clue that may be missing.".into(),
    }
}

pub fn rules(puzzle: &Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Sudoku(_) => "Each row, column and box holds every value once.",
        Puzzle::Queens(queens) if queens.has_regions() => {
            "One queen in each row, column and region, and no two touch."
        }
        Puzzle::Queens(_) => "One queen in each row, and no two on a column or a diagonal.",
    }
}
