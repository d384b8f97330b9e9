//! The saved boards: one versioned file, written atomically.

mod saved;
#[cfg(test)]
mod tests;
mod v1;
mod v2;

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
pub use saved::{Board, RecentBoards, Saved};
pub use v2::encode;

use crate::file::write_whole;

const FILE_NAME: &str = "boards.json";
/// Far more than two lists of the largest boards take.
const MAX_BYTES: u64 = 32 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("is damaged")]
    Damaged,
    #[error("is from a newer backtrail")]
    Newer,
}

/// Reads a file of any version. Each has a module of its own, and all but the last migrate to the next.
pub fn decode(bytes: &[u8]) -> Result<Saved, DecodeError> {
    let file: serde_json::Value =
        serde_json::from_slice(bytes).map_err(|_| DecodeError::Damaged)?;
    let saved = match file["version"].as_u64() {
        Some(1) => v2::decode(v1::migrate(file)),
        Some(2) => v2::decode(file),
        Some(3..) => return Err(DecodeError::Newer),
        _ => None,
    };
    saved.ok_or(DecodeError::Damaged)
}

/// Something that the user should be told. The app runs on regardless.
#[derive(Debug, thiserror::Error)]
pub enum Warning {
    #[error("The saved boards file is damaged, so it was kept aside as {}.", .kept.display())]
    KeptAside { kept: PathBuf },
    #[error("The boards can't be saved in {}: {cause}.", .folder.display())]
    Unusable { cause: io::Error, folder: PathBuf },
}

/// The folder that holds the saved boards.
#[derive(Clone, Debug)]
pub struct Store {
    folder: PathBuf,
    /// The boards as this copy last loaded or saved them, without what others have added since.
    base: Saved,
}

impl Store {
    /// The store in the platform's state folder, if the user has a home.
    pub fn of_user() -> Option<Self> {
        let places = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(Self::at(places.state_dir().unwrap_or_else(|| places.data_dir()).join("backtrail")))
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { folder, base: Saved::default() }
    }

    /// Reads the boards, and finds out early whether they can be saved.
    pub fn load(&mut self) -> (Saved, Option<Warning>) {
        let lock = self.lock();
        let (saved, warning) =
            self.read().unwrap_or_else(|cause| (Saved::default(), Some(self.unusable(cause))));
        self.base = saved.clone();
        (saved, warning.or(lock.err().map(|cause| self.unusable(cause))))
    }

    /// Merges `changes` with what the file holds now, which another running copy may have changed.
    pub fn save(&mut self, changes: Saved) -> Option<Warning> {
        let written = self.lock().and_then(|_lock| {
            let (stored, warning) = self.read()?;
            let text = encode(&changes.clone().merge(&self.base, stored));
            write_whole(&self.folder.join(FILE_NAME), text.as_bytes(), true)?;
            self.base = changes.over(std::mem::take(&mut self.base));
            Ok(warning)
        });
        written.unwrap_or_else(|cause| Some(self.unusable(cause)))
    }

    /// What the file holds. One that is damaged is moved out of the way first.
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
            Err(DecodeError::Damaged) => {
                Ok((Saved::default(), Some(Warning::KeptAside { kept: keep_aside(&path)? })))
            }
            Err(DecodeError::Newer) => Err(io::Error::other(
                "the file there is from a newer backtrail, and is left as it is",
            )),
        }
    }

    /// Keeps other copies out until it is dropped. The boards' own file is replaced, so it won't do.
    fn lock(&self) -> io::Result<fs::File> {
        fs::create_dir_all(&self.folder)?;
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
