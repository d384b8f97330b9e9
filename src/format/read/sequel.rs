//! A board that is more of the puzzle before it: its solution, its regions, its marks or its rules.

use super::cells::queens::overlay;
use super::cells::sudoku::{is_region_map, jigsaw};
use super::entry::{Entry, Wanted};
use crate::puzzle::{Puzzle, Solution, Sudoku};

pub const NOTES: &str = "left out the candidates or colours that follow the clues";
const RULES_ABOVE: &str =
    "read these rules as a puzzle of their own; if they belong to the grid below, give --reading 2";

/// How a board was written, which says what may belong with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Syntax {
    #[default]
    Other,
    /// One line of a list, in which the next line should be a puzzle too.
    Line,
    /// ISS notation without clues, which may be those of the next grid.
    Rules,
    /// Bare rows. A queens board may have one such grid of regions, and then one of marks.
    Bare,
    /// In Simple Sudoku's frame, which its clipboard repeats for the entries and the candidates.
    Starred,
    /// `n = 8`, which is a board only if a program has no other.
    Size,
    /// A size with lists of blocks or queens.
    Parameters,
}

impl Syntax {
    pub fn is_parameters(self) -> bool {
        matches!(self, Self::Size | Self::Parameters)
    }
}

/// Whether it is a grid that ISS notation could give rules to.
pub fn is_bare(puzzle: &Puzzle) -> bool {
    !puzzle.is_variant() && puzzle.as_solution().is_none()
}

/// Adds `next` to `entry` if it is more of that puzzle, and says whether it is.
#[inline]
pub fn join(entry: &mut Entry, next: &Entry, syntaxes: [Syntax; 2], wanted: Wanted) -> bool {
    if entry.puzzle.size() != next.puzzle.size() {
        return false;
    }
    match (&entry.puzzle, &next.puzzle) {
        (rules, grid) if syntaxes[0] == Syntax::Rules && is_bare(grid) => {
            match wanted.options.reading {
                Some(2) => entry.puzzle = rules.with(grid.givens()),
                Some(_) => {}
                None => entry.add_note(RULES_ABOVE),
            }
            wanted.options.reading == Some(2)
        }
        (_, Puzzle::Sudoku(grid)) => {
            let is_stage =
                !entry.is_pencilled && (next.is_pencilled || syntaxes == [Syntax::Starred; 2]);
            // A map of regions may number one of them 0.
            ([0, grid.size()].contains(&blanks(grid.values())) || is_stage)
                && grid.constraints().is_empty()
                && join_grid(entry, grid, is_stage.then_some(next), wanted)
        }
        _ if syntaxes[1] == Syntax::Size => !syntaxes[0].is_parameters(),
        _ => {
            // A Star Battle on one line may have been broken at the space before its marks.
            let lacks_marks = entry.stated.stars > Some(1) && next.stated.stars.is_none();
            (syntaxes == [Syntax::Bare; 2] || syntaxes == [Syntax::Line; 2] && lacks_marks)
                && overlay(entry, next)
        }
    }
}

/// `grid` may be the regions or the solution; or a later `stage` of play, if there is one.
fn join_grid(entry: &mut Entry, grid: &Sudoku, stage: Option<&Entry>, wanted: Wanted) -> bool {
    let (Puzzle::Sudoku(clues), values) = (&entry.puzzle, grid.values()) else { return false };
    if is_region_map(values) && clues.constraints().is_empty() {
        entry.puzzle = entry.puzzle.with_constraints(jigsaw(values));
        return true;
    }
    // A full grid after an empty or a full one is a new puzzle.
    let follows = clues.values().iter().zip(values).all(|(&clue, &it)| clue == 0 || clue == it)
        && (1..values.len()).contains(&blanks(clues.values()));
    if wanted.answer || !follows {
        return false;
    }
    if blanks(values) == 0 && entry.puzzle.is_solved_by(&Solution::sudoku(values)) {
        return true;
    }
    if let Some(stage) = stage {
        *entry = match stage.is_pencilled {
            true => entry.clone().noting([NOTES]),
            false => entry.clone().played_to(values.iter().copied()),
        };
        entry.is_pencilled = stage.is_pencilled;
    }
    stage.is_some()
}

#[inline]
fn blanks(values: &[u8]) -> usize {
    // Sums of bytes take the fewest vector instructions.
    let count = |part: &[u8]| part.iter().map(|&value| u8::from(value == 0)).sum::<u8>();
    values.chunks(128).map(|part| usize::from(count(part))).sum()
}
