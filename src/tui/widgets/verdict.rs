//! The live verdict, in the words that every screen uses.

use ratatui::style::Style;

use super::figures::shortened;
use super::text::TextBlock;
use crate::advice::doctor::hopeless_rule;
use crate::engine::Count;
use crate::format;
use crate::puzzle::words::grouped;
use crate::puzzle::{Puzzle, words};
use crate::tui::builtin;
use crate::tui::document::{Document, LiveVerdict};
use crate::tui::theme;

pub fn headline(verdict: LiveVerdict, is_ascii: bool) -> (String, Style) {
    if let Some(estimate) = verdict.estimate {
        let text = words::sentence(&format!("{} solutions", estimate.words(is_ascii)));
        return (text.trim_end_matches('.').into(), theme::bold(theme::DIFFERS));
    }
    let (text, style) = match verdict.count {
        Count { found: 0, exact: true } => ("No solution".into(), theme::BAD),
        Count { found: 0, .. } => ("No solution found yet".into(), theme::MUTED),
        Count { found: 1, exact: true } => {
            (format!("One solution{}", hardness(verdict)), theme::GOOD)
        }
        Count { found: 1, .. } => ("At least 1 solution".into(), theme::DIFFERS),
        Count { found, exact: true } => (format!("{} solutions", grouped(found)), theme::DIFFERS),
        Count { found, .. } => {
            (format!("At least {} solutions", grouped(rounded(found))), theme::DIFFERS)
        }
    };
    (text, theme::bold(style))
}

/// ` · expert · 7.2`, as far as that is known.
pub fn hardness(verdict: LiveVerdict) -> String {
    let parts =
        [verdict.difficulty.map(|it| it.to_string()), verdict.rating.map(|it| it.0.to_string())];
    parts.into_iter().flatten().map(|part| format!(" · {part}")).collect()
}

/// Down to two figures: the rest of an unfinished count is only how fast the machine is.
fn rounded(number: u64) -> u64 {
    let unit = 10u64.pow(number.ilog10().saturating_sub(1));
    number / unit * unit
}

/// Why an unsolvable puzzle is so, where that can be seen at a glance.
pub fn plain_cause(puzzle: &Puzzle) -> Option<String> {
    let too_small =
        || format!("{} queens always attack each other on a board this small", puzzle.size());
    let broken = puzzle.violations().next().or_else(|| hopeless_rule(puzzle));
    broken.map(|first| first.why).or(puzzle.is_plain_queens().then(too_small))
}

/// `No solution: row 1 has two 1s.`
pub fn no_solution(puzzle: &Puzzle) -> String {
    let cause = plain_cause(puzzle).unwrap_or("every way leads to a dead end".into());
    format!("No solution: {cause}.")
}

/// The puzzle's name, and a line of facts about it.
pub fn introduce(block: &mut TextBlock, document: &Document) {
    let (puzzle, size) = (document.puzzle(), document.puzzle().size());
    let facts = [vec![format!("{size}×{size}")], puzzle.contents()].concat();
    let title = document.board.words.caption.title.as_deref().map(format::printable);
    let title = title.as_deref().or(builtin::name_of(puzzle)).unwrap_or(puzzle.genre());
    block.text(&shortened(title, block.width()), theme::STRONG);
    if let Some(author) = &document.board.words.caption.author {
        let byline = format!("by {}", format::printable(author));
        block.text(&shortened(&byline, block.width()), theme::MUTED);
    }
    block.text(&facts.join(" · "), theme::MUTED);
}
