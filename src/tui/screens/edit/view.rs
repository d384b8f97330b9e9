//! The Edit screen.

use crate::engine::Count;
use crate::puzzle::{Kind, Puzzle};
use crate::tui::document::Document;
use crate::tui::keymap::{BEYOND_EDIT, Context};
use crate::tui::theme;
use crate::tui::widgets::board::{self, Scene};
use crate::tui::widgets::{Areas, Canvas, TextBlock, chrome, help, verdict};

pub fn draw(canvas: &mut Canvas, document: &Document, areas: &Areas) {
    let puzzle = document.puzzle();
    let mut scene = Scene::new(puzzle).with_cursor(document.caret.cell);
    scene.letters_everywhere = true;
    scene.shade_attacks(puzzle);
    scene.mark_clashes(puzzle);
    board::draw(canvas, &scene, areas.cell_size, areas.board);

    let mut block = TextBlock::new(areas.side);
    let (headline, style) = verdict::headline(document.verdict);
    if areas.is_narrow {
        block.text(&headline, style);
        chrome::caption(canvas, areas.strip, &comment(document), theme::PLAIN);
    } else {
        verdict::introduce(&mut block, puzzle);
        block.gap();
        block.text(&headline, style);
        block.text(&comment(document), theme::PLAIN);
        let contexts =
            [Context::typing(puzzle.kind()), Context::Edit, Context::Everywhere, Context::Always];
        let height = areas.side.height.into();
        if help::crib(&mut block, puzzle, &contexts, height) < 2 && block.height() + 2 < height {
            help::offers(&mut block, BEYOND_EDIT, &contexts, height);
        }
        chrome::caption(canvas, areas.strip, &verdict::rules_at(document), theme::MUTED);
    }
    block.draw(canvas, areas.side, 0);
}

/// What the verdict means, and what to do about it.
fn comment(document: &Document) -> String {
    let puzzle = document.puzzle();
    let is_classic = matches!(puzzle, Puzzle::Queens(queens) if !queens.has_regions());
    let fitting = match puzzle {
        Puzzle::Sudoku(grid)
            if document.verdict.is_unsolvable() && puzzle.first_clash().is_some() =>
        {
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
    match document.verdict.count {
        _ if unpainted == 1 => "1 square has no region yet.".into(),
        _ if unpainted > 1 => format!("{unpainted} squares have no region yet."),
        Count { found: 0, exact: true } => match verdict::plain_cause(puzzle) {
            Some(cause) if puzzle.is_plain_queens() => format!("{cause}. Press + for a larger one."),
            Some(cause) => format!("{}{}. Press d for what would mend it.", cause[..1].to_uppercase(), &cause[1..]),
            None => "Nothing clashes, but every way leads to a dead end. Press d to look for the typo.".into(),
        },
        Count { found: 0 | 1, exact: false } if document.verdict.is_final => "The quick look gave up. Press v to look for longer.".into(),
        Count { found: 0 | 1, exact: false } => "Counting…".into(),
        Count { found: 1, .. } => "A proper puzzle. Press p to play it, or Enter to watch the search.".into(),
        _ if is_classic => "Press Enter to watch the search find them, or v to flip through them.".into(),
        _ if puzzle.kind() == Kind::Sudoku && puzzle.givens().next().is_none() => {
            "Type the clues row by row, with Space for a blank. Or paste a puzzle.".into()
        }
        _ => "A proper puzzle has just one. Press v to see them, or d for the clue that may be missing.".into(),
    }
}
