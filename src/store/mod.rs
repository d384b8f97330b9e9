//! The saved boards: one versioned file, written atomically.

mod document;
#[cfg(test)]
mod tests;

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub use document::{DecodeError, decode, encode};
use etcetera::BaseStrategy;

use crate::puzzle::{Kind, Placement, Progress, Puzzle};

const FILE_NAME: &str = "boards.json";
/// Far more than two piles of the largest boards take.
const MAX_BYTES: u64 = 32 << 20;

/// A puzzle, how far it has been solved by hand, and the answers given to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub puzzle: Puzzle,
    pub progress: Progress,
    /// The user's and the book's, each in reading order.
    pub answers: [Vec<Placement>; 2],
}

impl From<Puzzle> for Board {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, progress: Progress::default(), answers: Default::default() }
    }
}

impl Board {
    /// Whether nothing was ever put on it.
    pub fn is_blank(&self) -> bool {
        *self == self.puzzle.emptied().into()
    }
}

/// The board in use, on top of those that it displaced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pile {
    pub top: Board,
    /// The latest last.
    pub below: Vec<Board>,
}

impl Pile {
    pub const MOST_BELOW: usize = 8;
}

impl<B: Into<Board>> From<B> for Pile {
    fn from(top: B) -> Self {
        Self { top: top.into(), below: Vec::new() }
    }
}

/// What comes back on the next start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    pub active: Option<Kind>,
    pub sudoku: Option<Pile>,
    pub queens: Option<Pile>,
}

impl Saved {
    /// This, with anything that it lacks taken from `older`.
    #[must_use]
    pub fn over(self, older: Self) -> Self {
        Self {
            active: self.active.or(older.active),
            sudoku: self.sudoku.or(older.sudoku),
            queens: self.queens.or(older.queens),
        }
    }
}

/// Something that the user should be told. The app runs on regardless.
#[derive(Debug, thiserror::Error)]
pub enum Warning {
    #[error("The saved boards file {cause}, so it was kept aside as {}.", .kept.display())]
    KeptAside { cause: DecodeError, kept: PathBuf },
    #[error("The boards can't be saved in {}: {cause}.", .folder.display())]
    Unusable { cause: io::Error, folder: PathBuf },
}

/// The folder that holds the saved boards.
#[derive(Clone, Debug)]
pub struct Store {
    folder: PathBuf,
}

impl Store {
    /// The store in the platform's state folder, if the user has a home.
    pub fn of_user() -> Option<Self> {
        let places = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(Self::at(places.state_dir().unwrap_or_else(|| places.data_dir()).join("backtrail")))
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Reads the boards, and finds out early whether they can be saved.
    pub fn load(&self) -> (Saved, Option<Warning>) {
        match self.read() {
            Ok((saved, warning)) => {
                let unusable = || self.scratch_file().err().map(|cause| self.unusable(cause));
                (saved, warning.or_else(unusable))
            }
            Err(cause) => (Saved::default(), Some(self.unusable(cause))),
        }
    }

    /// Writes `changes` over what the file holds now, which another running copy may have changed.
    pub fn save(&self, changes: Saved) -> Option<Warning> {
        let written = self.read().and_then(|(older, warning)| {
            let mut file = self.scratch_file()?;
            file.write_all(encode(&changes.over(older)).as_bytes())?;
            file.as_file().sync_all()?;
            file.persist(self.folder.join(FILE_NAME))?;
            Ok(warning)
        });
        written.unwrap_or_else(|cause| Some(self.unusable(cause)))
    }

    /// What the file holds. One that can't be understood is moved out of the way first.
    fn read(&self) -> io::Result<(Saved, Option<Warning>)> {
        let path = self.folder.join(FILE_NAME);
        let mut bytes = Vec::new();
        match fs::File::open(&path) {
            Ok(file) => file.take(MAX_BYTES).read_to_end(&mut bytes)?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Default::default()),
            Err(error) => return Err(error),
        };
        match decode(&bytes) {
            Ok(saved) => Ok((saved, None)),
            Err(cause) => {
                let kept = keep_aside(&path)?;
                Ok((Saved::default(), Some(Warning::KeptAside { cause, kept })))
            }
        }
    }

    fn scratch_file(&self) -> io::Result<tempfile::NamedTempFile> {
        fs::create_dir_all(&self.folder)?;
        // The error's own text would name the scratch file, which means nothing to the user.
        tempfile::NamedTempFile::new_in(&self.folder).map_err(|error| error.kind().into())
    }

    fn unusable(&self, cause: io::Error) -> Warning {
        Warning::Unusable { cause, folder: self.folder.clone() }
    }
}

/// Renames the file to the first free name of `boards.kept-1.json`, `boards.kept-2.json` and so on.
fn keep_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1u32..).map(|number| path.with_extension(format!("kept-{number}.json")));
    let kept = names.find(|name| name.symlink_metadata().is_err()).ok_or(io::ErrorKind::Other)?;
    fs::rename(path, &kept)?;
    Ok(kept)
}
