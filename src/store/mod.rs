//! The saved boards: the two that are open in one versioned file, and all of them on the shelf.

mod puzzles;
mod saved;
mod shelf;
#[cfg(test)]
mod tests;
mod v1;
mod v2;
mod v4;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
pub use saved::{Board, OpenBoard, Origin, Saved, Shelved, Work};
use shelf::read_bounded;
pub use shelf::{Key, Listing, Lookup, Shelf};
pub use v4::{encode, fingerprint};

use crate::file::{make_private_folder, plainly, write_whole};

const FILE_NAME: &str = "boards.json";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("is damaged")]
    Damaged,
    #[error("is from a newer backtrail")]
    Newer,
}

/// Reads a file of any version. One from before the shelf comes with its earlier boards, the latest last.
pub fn decode(bytes: &[u8]) -> Result<(Saved, Option<Vec<Board>>), DecodeError> {
    let with_earlier = |(saved, earlier)| (saved, Some(earlier));
    let file: serde_json::Value =
        serde_json::from_slice(bytes).map_err(|_| DecodeError::Damaged)?;
    let saved = match file["version"].as_u64() {
        Some(1) => v2::decode(v1::migrate(file)).map(with_earlier),
        Some(2) => v2::decode(file).map(with_earlier),
        Some(3 | 4) => v4::decode(file).map(|saved| (saved, None)),
        Some(5..) => return Err(DecodeError::Newer),
        _ => None,
    };
    saved.ok_or(DecodeError::Damaged)
}

/// Something that the user should be told. The app runs on regardless.
#[derive(Debug, thiserror::Error)]
pub enum Warning {
    #[error("The saved boards file is damaged, so it was kept aside as {}.", .kept.display())]
    KeptAside { kept: PathBuf },
    #[error("The boards can't be saved: {}. Their folder is {}.", plainly(.cause), .folder.display())]
    Unusable { cause: io::Error, folder: PathBuf },
    #[error("The boards can't be saved: there is no home folder.")]
    Homeless,
}

/// The folder that holds the saved boards.
#[derive(Clone, Debug)]
pub struct Store {
    folder: PathBuf,
    pub shelf: Shelf,
}

impl Store {
    /// The store in the platform's state folder, if the user has a home.
    pub fn of_user() -> Option<Self> {
        let places = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(Self::at(places.state_dir().unwrap_or_else(|| places.data_dir()).join("backtrail")))
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { shelf: Shelf::at(folder.join("shelf")), folder }
    }

    /// Reads the boards, and finds out early whether they can be saved.
    pub fn load(&self) -> (Saved, Option<Warning>) {
        let lock = self.lock();
        let (saved, warning) =
            self.read().unwrap_or_else(|cause| (Saved::default(), Some(self.unusable(cause))));

        (saved, warning.or(lock.err().map(|cause| self.unusable(cause))))
    }

    /// Writes the shelf's changes, and lays `changes` over what the file holds now, which another
    /// process may have changed.
    pub fn save(&self, changes: Saved) -> Option<Warning> {
        let written = self.lock().and_then(|_lock| {
            let (stored, warning) = self.read()?;
            self.write(&changes.over(stored))?;

            Ok(warning)
        });
        written.unwrap_or_else(|cause| Some(self.unusable(cause)))
    }

    /// The shelf goes first, so that a crash between the two loses no board.
    fn write(&self, saved: &Saved) -> io::Result<()> {
        self.shelf.flush()?;
        write_whole(&self.folder.join(FILE_NAME), encode(saved).as_bytes(), true)
    }

    /// What the file holds. One that is damaged is moved out of the way, and an old one migrated.
    fn read(&self) -> io::Result<(Saved, Option<Warning>)> {
        let path = self.folder.join(FILE_NAME);
        let bytes = match read_bounded(&path) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Default::default()),
            Err(error) => return Err(error),
        };
        match decode(&bytes) {
            Ok((saved, None)) => Ok((saved, None)),
            Ok((saved, Some(earlier))) => {
                let saved = self.move_to_shelf(saved, earlier);
                let warning = self.write(&saved).err().map(|cause| self.unusable(cause));
                Ok((saved, warning))
            }
            Err(DecodeError::Damaged) => {
                Ok((Saved::default(), Some(Warning::KeptAside { kept: keep_aside(&path)? })))
            }
            Err(DecodeError::Newer) => {
                Err(io::Error::other("their file is from a newer backtrail, and is left as it is"))
            }
        }
    }

    /// Shelves the boards of an old file. It is safe to repeat after a migration that was cut short.
    fn move_to_shelf(&self, mut saved: Saved, earlier: Vec<Board>) -> Saved {
        let mut earlier: Vec<_> = earlier.into_iter().map(Shelved::from).collect();
        let open =
            [&mut saved.queens, &mut saved.sudoku].into_iter().flatten().map(|it| &mut it.shelved);
        let all: Vec<_> =
            earlier.iter_mut().chain(open).filter(|it| !it.board.is_blank()).collect();
        for (order, shelved) in all.into_iter().enumerate().rev() {
            shelved.changed_at = order as u64;
            shelved.board.copy = self.shelf.add(shelved.clone());
        }
        saved
    }

    /// Locks out other processes until the returned file is dropped. The lock has a file of
    /// its own, because saving replaces the boards' file.
    fn lock(&self) -> io::Result<fs::File> {
        make_private_folder(&self.folder)?;
        let file = fs::File::create(self.folder.join("boards.lock"))?;
        // Where the file system has no locks, saving without one is better than not saving.
        file.lock().ok();
        Ok(file)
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
