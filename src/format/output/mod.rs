//! What someone's own program printed: a list of its solutions, or a log of its steps.
//!
//! A list streams through in stages. [`lines`] decodes it, [`rows`] finds the rows of [`symbols`],
//! [`drafts`] groups the rows, and [`boards`] says what each group means. A reading that is only a
//! guess stands if it gives a true solution. Otherwise its lines are reported as unread, so that no
//! program is blamed for a misreading.

mod boards;
mod drafts;
mod forms;
mod lines;
mod log;
mod phrase;
mod remarks;
mod rows;
mod symbols;

use std::io::Read;

pub use boards::Printed;
pub use lines::Quote;
pub use log::read_log;
pub use remarks::Remarks;

use self::boards::Boards;
use self::lines::MOST_BYTES;
use super::read::ReadError;
use crate::puzzle::Puzzle;

/// Visits the boards as they arrive. `base` is what numbers count from, if the user has said.
pub fn read_list(
    source: impl Read,
    puzzle: &Puzzle,
    base: Option<u8>,
    visit: impl FnMut(Printed),
) -> Result<Remarks, ReadError> {
    let (mut boards, mut has_steps) = (Boards::new(puzzle, base, visit), false);
    lines::each_fragment(source, |fragment| {
        if log::is_step(fragment.text) {
            has_steps = true;
            boards.remarks.crash.watch(fragment);
            boards.flush();
        } else {
            boards.take(fragment);
        }
        match fragment.offset > MOST_BYTES {
            true => Err("this list is larger than the limit of 64 MiB".into()),
            false => Ok(()),
        }
    })?;
    let remarks = boards.finish();
    if has_steps && remarks.boards == 0 && remarks.crash.error.is_none() {
        let problem = "expected a list of solutions, found a log of steps: give it with --log";
        return Err(ReadError::whole(problem));
    }
    Ok(remarks)
}
