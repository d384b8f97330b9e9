//! Reading puzzles by their content.
//!
//! Bytes become [`lines`]. One pass, [`cut`], cuts those into items, and another, [`puzzles`], makes
//! puzzles of the items. A [`named`] format has an exact parser, and all else goes to the reader of
//! [`loose`] grids. Both end in [`cells`], which knows what a cell means. JSON and XML
//! [`documents`] are taken out first, and each string in them goes through both passes.

mod cells;
mod cut;
mod documents;
mod entry;
mod fields;
mod flags;
mod heading;
mod lines;
mod loose;
mod named;
mod naming;
mod puzzles;
mod reader;
mod sequel;
mod workbook;

use std::io::Read;

pub use cells::sudoku::box_shape;
pub use entry::{Entry, ReadError, ReadOptions};
pub(super) use lines::read_some;
pub use naming::RULE_FLAGS;
pub use reader::Reader;

use self::entry::Wanted;
use crate::puzzle::{Kind, Puzzle};

/// Reads every puzzle of `kind` in `source`, whatever its format and encoding.
///
/// Line-based input streams in bounded memory. A puzzle that cannot be read gives an error in its
/// place, and the rest follow. There is always at least one item: input without a puzzle is an
/// error too.
pub fn read<R: Read>(source: R, kind: Kind, options: ReadOptions) -> Reader<R> {
    Reader::new(source, Wanted { kind, options, ..Wanted::default() })
}

/// Reads `text` as `preferred`, unless that gives nothing and it plainly is the other kind.
pub fn read_any(text: &str, preferred: Kind) -> Reader<&[u8]> {
    /// Enough to judge by, however many follow.
    const SAMPLE: usize = 100;

    let read_as = |kind| read(text.as_bytes(), kind, ReadOptions::default());
    let entries = |kind| read_as(kind).take(SAMPLE).flatten().collect::<Vec<_>>();
    let are_clear = |entries: &[Entry]| !entries.is_empty() && entries.iter().all(has_clear_kind);
    let other = if preferred == Kind::Sudoku { Kind::Queens } else { Kind::Sudoku };
    let found = entries(preferred);
    let will_do = are_clear(&found) || preferred == Kind::Sudoku && !found.is_empty();
    read_as(if will_do || !are_clear(&entries(other)) { preferred } else { other })
}

/// Whether the text of this board could hardly have been meant as the other kind. Any square of
/// symbols makes some region board, so that needs a region for each row, with squares that adjoin.
fn has_clear_kind(Entry { puzzle, .. }: &Entry) -> bool {
    match puzzle {
        _ if puzzle.is_variant() => true,
        Puzzle::Sudoku(_) => puzzle.givens().next().is_some() && puzzle.first_clash().is_none(),
        Puzzle::Queens(board) => cells::queens::is_unmistakable(board),
    }
}

/// Reads a full or partial answer to `puzzle`, in any format.
///
/// The result has the shape, alphabet, regions and blocks of `puzzle`, and as its givens exactly
/// what the answer says. A copy of the puzzle itself just before the answer is passed over.
pub fn read_answer(source: impl Read, puzzle: &Puzzle) -> Result<Puzzle, ReadError> {
    let mut wanted = Wanted { kind: puzzle.kind(), answer: true, ..Wanted::default() };
    if let Puzzle::Sudoku(grid) = puzzle {
        wanted.options.shape = Some(grid.shape());
        wanted.options.alphabet = Some(grid.alphabet());
    }
    let entries = Reader::new(source, wanted).take(3).collect::<Result<Vec<_>, _>>()?;
    let has_copy = entries.len() > 1 && entries[0].position().givens().eq(puzzle.givens());
    let (answer, line) = match &entries[usize::from(has_copy)..] {
        [entry] => (&entry.position(), entry.line),
        [_, next, ..] => {
            return Err(ReadError::at(next.line, "expected one answer, found a second"));
        }
        [] => return Err(ReadError::whole("expected an answer, found none")),
    };
    let (size, found) = (puzzle.size(), answer.size());
    if found != size {
        let problem = format!("expected an answer of {size}x{size}, found one of {found}x{found}");
        return Err(ReadError::at(line, problem));
    }
    let bare = puzzle.without_givens();
    // Queens in signs that are not known would otherwise pass for an empty answer, which is right.
    let has_other_signs = matches!(answer, Puzzle::Queens(board) if !board.is_plain());
    if has_other_signs && answer.givens().next().is_none() && *answer != bare {
        let problem = "expected an answer with Q for a queen and . for none, found no queen";
        return Err(ReadError::at(line, problem));
    }
    Ok(bare.with(answer.givens()))
}
