//! Keeping a mistyped `-o` from destroying a file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::cli::outcome::Failure;
use crate::format::printable;

/// Refuses to replace a file that is not `sort`, which is known by the first four bytes.
pub fn only_replace(path: &Path, sort: &str, starts: &[&[u8]]) -> Result<(), Failure> {
    let mut start = Vec::new();
    let is_read = path.is_file()
        && File::open(path).and_then(|file| file.take(4).read_to_end(&mut start)).is_ok();
    if is_read && !start.is_empty() && !starts.contains(&&*start) {
        let name = printable(&path.to_string_lossy());
        return Err(Failure::Usage(format!(
            "{name}: it exists and is not {sort}, so it was left alone"
        )));
    }
    Ok(())
}
