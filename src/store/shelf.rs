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

/// Deleting leaves gaps among a puzzle's copies, so this many places are always looked in.
const GAP: u32 = 8;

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

/// What the shelf has of a puzzle.
pub struct Lookup {
    /// Those that can be read.
    pub copies: Vec<Shelved>,
    /// The first whose place is empty.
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
    written: Arc<Mutex<Written>>,
}

type Changes = HashMap<Key, Option<Arc<Shelved>>>;
/// The copy that each board is written as, and the `changed_at` that we last saw there.
type Written = HashMap<Key, (u32, Option<u64>)>;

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
        let keys = (0..).map(|copy| Key { copy, ..key });
        // Held from the start, so that no write falls between a reading and the note of it.
        let mut written = self.written();
        let places = keys
            .map(|it| (it, self.get(it)))
            .take_while(|(it, found)| found.is_some() || it.copy < key.copy.min(1000) + GAP);
        let places: Vec<_> = places.collect();
        for (key, found) in places.iter().filter(|it| !self.changes().contains_key(&it.0)) {
            match found {
                Some(Some(found)) => written.insert(*key, (key.copy, Some(found.changed_at))),
                _ => written.remove(key),
            };
        }
        let free_copy = places.iter().position(|it| it.1.is_none()).unwrap_or(places.len()) as u32;
        Lookup { copies: places.into_iter().filter_map(|it| it.1?).collect(), free_copy }
    }

    fn written(&self) -> MutexGuard<'_, Written> {
        self.written.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// If another running copy has put other work there meanwhile, ours goes to a place of its own.
    fn write(&self, folder: &Path, key: Key, shelved: &Shelved) -> io::Result<()> {
        let mut written = self.written();
        let (mut copy, known) = written.get(&key).copied().unwrap_or((key.copy, None));
        let path = |copy| Key { copy, ..key }.path(folder);
        let is_theirs = |it: Shelved| {
            Some(it.changed_at) != known
                && it.board.has_work()
                && it.board.work != shelved.board.work
        };
        if read(&path(copy)).is_some_and(is_theirs) {
            copy = (0..).find(|&copy| !path(copy).exists()).unwrap_or(copy);
        }
        let placed = Shelved { board: Board { copy, ..shelved.board.clone() }, ..shelved.clone() };
        write_whole(&path(copy), v3::encode_shelved(&placed).as_bytes(), true)?;
        written.insert(key, (copy, Some(shelved.changed_at)));
        Ok(())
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
                Some(shelved) => self.write(folder, key, shelved)?,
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
