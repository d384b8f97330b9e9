//! Someone's answer to a known puzzle.

use std::io::Read;

use super::entry::Wanted;
use super::{ReadError, ReadOptions, Reader};
use crate::puzzle::Puzzle;

/// Reads a full or partial answer to `puzzle`, in any format.
///
/// The result has the shape, alphabet, regions and blocks of `puzzle`, and as its givens exactly
/// what the answer says. A copy of the puzzle itself just before the answer is passed over.
pub fn read_answer(source: impl Read, puzzle: &Puzzle) -> Result<Puzzle, ReadError> {
    let options = match puzzle {
        Puzzle::Sudoku(grid) => ReadOptions {
            shape: Some(grid.shape()),
            alphabet: Some(grid.alphabet()),
            ..ReadOptions::default()
        },
        Puzzle::Queens(_) => ReadOptions::default(),
    };
    let reader =
        Reader::new(source, Wanted { kind: puzzle.kind(), options, answer: true, last_size: None });
    let mut entries = reader.take(3).collect::<Result<Vec<_>, _>>()?;
    if entries.len() > 1 && entries[0].puzzle.givens().eq(puzzle.givens()) {
        entries.remove(0);
    }
    let answer = match &entries[..] {
        [answer] => answer,
        [_, second, ..] => {
            return Err(ReadError::at(second.line, "expected one answer, found a second"));
        }
        [] => return Err(ReadError::whole("expected an answer, found none")),
    };
    let (size, found) = (puzzle.size(), answer.puzzle.size());
    if found != size {
        let problem = format!("expected an answer of {size}x{size}, found one of {found}x{found}");
        return Err(ReadError::at(answer.line, problem));
    }
    let bare = puzzle.without_givens();
    // Queens in signs that are not known would otherwise pass for an empty answer, which is right.
    let has_other_signs = matches!(&answer.puzzle, Puzzle::Queens(board) if !board.is_plain());
    if has_other_signs && answer.puzzle.givens().next().is_none() && answer.puzzle != bare {
        let problem = "expected an answer with Q for a queen and . for none, found no queen";
        return Err(ReadError::at(answer.line, problem));
    }
    Ok(bare.with(answer.puzzle.givens()))
}
