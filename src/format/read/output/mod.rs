//! What someone's own program printed: a log of its steps, or a list of its solutions.

mod boards;
mod list;
mod log;

use std::io::Read;

pub use boards::Printed;
pub use list::read_list;
pub use log::read_log;

use super::lines::{self, Lines, Next};
use super::{ReadError, tidy};

/// Visits each line as plain text, with its number and whether a line break ends it.
fn each_line(
    source: impl Read,
    mut visit: impl FnMut(usize, &str, bool) -> Result<(), String>,
) -> Result<(), ReadError> {
    let mut lines = Lines::new(source);
    loop {
        let is_ended = lines.has_ended();
        match lines.next(true) {
            Next::Pending => lines.fill()?,
            Next::End => return Ok(()),
            Next::TooLong(error) => {
                let problem = "this line is longer than the limit of 16 MiB: print each solution on its own line";
                return Err(ReadError::at(error.line().unwrap_or(1), problem));
            }
            Next::Line(number, bytes) => {
                let text = lines::decode(bytes).map_err(String::from);
                let visited = text.and_then(|text| visit(number, &tidy::tidy(&text), !is_ended));
                visited.map_err(|problem| ReadError::at(number, problem))?;
            }
        }
    }
}
