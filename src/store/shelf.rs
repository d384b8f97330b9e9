//! Every puzzle that was used, in a folder with one file for each.
//!
//! A file is named after its puzzle, so finding one reads no other, and damage stays in one. Changes
//! wait in memory until they are flushed; without a folder they stay there.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Board, Shelved, read_bounded, v3};
use crate::budget::Budget;
use crate::file::write_whole;
use crate::random::scramble;

/// Where a board is on the shelf.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    hash: u64,
    copy: u32,
}

impl Key {
    pub fn of(board: &Board) -> Self {
        let mix = |hash, byte| scramble(hash ^ u64::from(byte));
        Self { hash: v3::identity(&board.puzzle).bytes().fold(0, mix), copy: board.copy }
    }

    fn path(self, folder: &Path) -> PathBuf {
        folder.join(format!("{:016x}-{}.json", self.hash, self.copy))
    }
}

/// What is at a board's place.
pub struct Lookup {
    /// Nothing, if the place is empty or its file is damaged.
    pub found: Option<Shelved>,
    /// The first copy of that puzzle, from this one on, whose place is empty.
    pub free_copy: u32,
}

#[derive(Default)]
pub struct Listing {
    /// The latest first.
    pub boards: Vec<Shelved>,
    pub unreadable: usize,
}

/// Clones share their changes.
#[derive(Clone, Debug, Default)]
pub struct Shelf {
    folder: Option<PathBuf>,
    /// `None` is a removal.
    changes: Arc<Mutex<Changes>>,
}

type Changes = HashMap<Key, Option<Arc<Shelved>>>;

impl Shelf {
    pub(super) fn at(folder: PathBuf) -> Self {
        Self { folder: Some(folder), ..Self::default() }
    }

    /// Whether looking something up reads files.
    pub fn is_on_disk(&self) -> bool {
        self.folder.is_some()
    }

    fn changes(&self) -> MutexGuard<'_, Changes> {
        self.changes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn put(&self, shelved: Shelved) {
        self.changes().insert(Key::of(&shelved.board), Some(shelved.into()));
    }

    pub fn remove(&self, key: Key) {
        self.changes().insert(key, None);
    }

    /// `None` for an empty place, and `Some(None)` for a file that cannot be read.
    fn get(&self, key: Key) -> Option<Option<Shelved>> {
        let changed = self.changes().get(&key).cloned();
        match changed {
            Some(change) => change.map(|shelved| Some(Shelved::clone(&shelved))),
            None => {
                Some(key.path(self.folder.as_ref()?)).filter(|it| it.exists()).map(|it| read(&it))
            }
        }
    }

    pub fn look_up(&self, key: Key) -> Lookup {
        let free = (key.copy..).find(|&copy| self.get(Key { copy, ..key }).is_none());
        Lookup { found: self.get(key).flatten(), free_copy: free.unwrap_or(key.copy) }
    }

    /// Puts a board beside any others of its puzzle, unless it is there already. Returns its copy.
    pub(super) fn add(&self, mut shelved: Shelved) -> u32 {
        while let Some(other) = self.get(Key::of(&shelved.board)) {
            if other.is_some_and(|other| other.board == shelved.board) {
                return shelved.board.copy;
            }
            shelved.board.copy += 1;
        }
        let copy = shelved.board.copy;
        self.put(shelved);
        copy
    }

    pub fn list(&self, budget: &Budget) -> Listing {
        let changes = self.changes().clone();
        let files = self.folder.iter().flat_map(std::fs::read_dir).flatten().flatten();
        let paths = files
            .map(|file| file.path())
            .filter(|path| path.extension().is_some_and(|it| it == "json"));
        let mut listing = Listing::default();
        for path in paths.take_while(|_| !budget.is_spent()) {
            match read(&path) {
                Some(shelved) if changes.contains_key(&Key::of(&shelved.board)) => {}
                Some(shelved) => listing.boards.push(shelved),
                None => listing.unreadable += usize::from(path.exists()),
            }
        }
        listing.boards.extend(changes.into_values().flatten().map(Arc::unwrap_or_clone));
        listing.boards.sort_by_key(|shelved| std::cmp::Reverse(shelved.changed_at));
        listing
    }

    /// Writes the changes, the removals last so that a crash between the two loses nothing.
    pub(super) fn flush(&self) -> io::Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        let mut changes = Vec::from_iter(self.changes().clone());
        changes.sort_by_key(|(_, change)| change.is_none());
        for (key, change) in changes {
            std::fs::create_dir_all(folder)?;
            match &change {
                Some(shelved) => {
                    write_whole(&key.path(folder), v3::encode_shelved(shelved).as_bytes(), true)?
                }
                None if key.path(folder).exists() => std::fs::remove_file(key.path(folder))?,
                None => {}
            }
            let mut waiting = self.changes();
            if waiting.get(&key) == Some(&change) {
                waiting.remove(&key);
            }
        }
        Ok(())
    }
}

fn read(path: &Path) -> Option<Shelved> {
    path.is_file().then(|| v3::decode_shelved(&read_bounded(path).ok()?))?
}
