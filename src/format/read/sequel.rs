//! A board that is more of the puzzle before it: its solution, its regions, its marks or its rules.

use super::cells::queens::overlay;
use super::entry::{Entry, Wanted};
use super::named::groups;
use crate::puzzle::{Constraint, Puzzle, RuleKind, Solution, Sudoku};

pub const ENTRIES: &str = "left out the entries and candidates that follow the clues";
const RULES_ABOVE: &str =
    "read these rules as a puzzle of their own; if they belong to the grid below, give --reading 2";

/// How a board was written, which says what may belong with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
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

impl Form {
    pub fn is_parameters(self) -> bool {
        matches!(self, Self::Size | Self::Parameters)
    }
}

/// Adds `next` to `entry` if it is more of that puzzle, and says whether it is.
#[inline]
pub fn join(entry: &mut Entry, next: &Entry, forms: [Form; 2], wanted: Wanted) -> bool {
    match (&entry.puzzle, &next.puzzle) {
        (rules, grid)
            if forms[0] == Form::Rules
                && rules.size() == grid.size()
                && !grid.is_variant()
                && grid.as_solution().is_none() =>
        {
            let is_one = wanted.options.reading == Some(2);
            match wanted.options.reading {
                Some(2) => entry.puzzle = rules.with(grid.givens()),
                Some(_) => {}
                None => entry.add_note(RULES_ABOVE),
            }
            is_one
        }

        (Puzzle::Sudoku(clues), Puzzle::Sudoku(grid)) => {
            let is_stage =
                !entry.is_pencilled && (next.is_pencilled || forms == [Form::Starred; 2]);
            // A map of regions may number one of them 0.
            let may_follow = ([0, grid.size()].contains(&blanks(grid.values())) || is_stage)
                && grid.constraints().is_empty()
                && clues.size() == grid.size();
            may_follow && join_grid(entry, clues.clone(), grid, next, is_stage, wanted)
        }
        (board, size) if forms[1] == Form::Size => {
            !forms[0].is_parameters() && board.size() == size.size()
        }
        (regions, marks) => {
            // A Star Battle on one line may have been broken at the space before its marks.
            let is_broken = forms == [Form::Line; 2]
                && entry.stated.stars > Some(1)
                && next.stated.stars.is_none();
            let both =
                (forms == [Form::Bare; 2] || is_broken).then(|| overlay(regions, marks)).flatten();
            both.map(|both| entry.puzzle = both).is_some()
        }
    }
}

fn join_grid(
    entry: &mut Entry,
    clues: Sudoku,
    grid: &Sudoku,
    next: &Entry,
    is_stage: bool,
    wanted: Wanted,
) -> bool {
    let (given, values) = (clues.values(), grid.values());
    if is_region_map(values) && clues.constraints().is_empty() {
        entry.puzzle = entry.puzzle.with_constraints(jigsaw(values));
        return true;
    }
    // A full grid after an empty or a full one is a new puzzle.
    let follows = given.iter().zip(values).all(|(&clue, &value)| clue == 0 || clue == value)
        && given.contains(&0)
        && entry.puzzle.givens().next().is_some();
    if wanted.answer || !follows {
        return false;
    }
    if blanks(values) == 0 && entry.puzzle.is_solved_by(&Solution::sudoku(values)) {
        return true;
    }
    if is_stage {
        entry.add_note(ENTRIES);
        entry.is_pencilled = next.is_pencilled;
    }
    is_stage
}

/// The rules of a jigsaw with this map of regions.
pub fn jigsaw(map: &[u8]) -> Vec<Constraint> {
    let region = |cells| Constraint { kind: RuleKind::Region, cells, numbers: Vec::new() };
    let regions = groups(map, map.len().isqrt()).into_iter().map(region);
    regions.chain([Constraint::whole(RuleKind::NoBoxes)]).collect()
}

#[inline]
fn blanks(values: &[u8]) -> usize {
    // Sums of bytes take the fewest vector instructions.
    let count = |part: &[u8]| part.iter().map(|&value| u8::from(value == 0)).sum::<u8>();
    values.chunks(128).map(|part| usize::from(count(part))).sum()
}

/// Whether a grid is a map of regions: each value as often as in a solution, but side by side.
pub fn is_region_map(values: &[u8]) -> bool {
    let size = values.len().isqrt();
    let count = |value| values.iter().filter(|&&other| other == value).count();
    values.windows(2).filter(|pair| pair[0] == pair[1]).count() > 2 * size - 2
        && values.iter().all(|&value| count(value) == size)
}
