//! Every puzzle that was used, in a folder with one file for each.
//!
//! A file is named after its puzzle, so finding one reads no other, and damage stays in one. Changes
//! wait in memory until they are flushed; without a folder they stay there.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::saved::{Board, Shelved, Words, merged};
use super::v4::{self, fingerprint};
use crate::budget::Budget;
use crate::file::{make_private_folder, open_ordinary, write_whole};

/// Deleting leaves gaps among a puzzle's copies, so this many places are always looked in.
const GAP: u32 = 8;
/// Bounds the empty places that are looked in, whatever copy number a saved file gives.
const MOST_COPIES: u32 = 1000;
/// Far more than two of the largest boards take, with all their moves.
const MAX_BYTES: u64 = 64 << 20;

/// Where a board is on the shelf.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    hash: u64,
    copy: u32,
}

impl Key {
    pub fn of(board: &Board) -> Self {
        Self { hash: fingerprint(&board.puzzle), copy: board.copy }
    }

    fn path(self, folder: &Path) -> PathBuf {
        folder.join(format!("{:016x}-{}.json", self.hash, self.copy))
    }
}

/// What the shelf has of a puzzle.
pub struct Lookup {
    /// Those that can be read.
    pub copies: Vec<Shelved>,
    /// The lowest copy number that is not in use.
    pub free_copy: u32,
    /// The files that cannot be read.
    pub damaged: Vec<PathBuf>,
}

#[derive(Default)]
pub struct Listing {
    /// The latest first, without those that a listed correction has superseded.
    pub boards: Vec<Shelved>,
    pub unreadable: usize,
}

/// Clones share their changes.
#[derive(Clone, Debug, Default)]
pub struct Shelf {
    folder: Option<PathBuf>,
    changes: Arc<Mutex<Changes>>,
    bases: Arc<Mutex<Bases>>,
}

/// Not yet written. `None` is a removal.
type Changes = HashMap<Key, Option<Arc<Shelved>>>;
/// Each board as we last read or saved it, with the copy number that it is written under. Where its
/// file differs from this, another process has changed it.
type Bases = HashMap<Key, Board>;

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

    pub fn put(&self, mut shelved: Shelved) {
        // It stays in memory as a base, which must not keep the puzzle's compiled model alive.
        shelved.board.puzzle = shelved.board.puzzle.uncompiled();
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
                let path = Some(key.path(self.folder.as_ref()?)).filter(|it| it.exists())?;
                Some(read(&path).filter(|it| Key::of(&it.board) == key))
            }
        }
    }

    pub fn look_up(&self, key: Key) -> Lookup {
        let keys = (0..).map(|copy| Key { copy, ..key });
        // Locked first, so that no write comes between reading a board and recording it as a base.
        let mut bases = self.bases();
        let places = keys
            .map(|it| (it, self.get(it)))
            .take_while(|(it, found)| found.is_some() || it.copy < key.copy.min(MOST_COPIES) + GAP);
        let places: Vec<_> = places.collect();
        for (key, found) in places.iter().filter(|it| !self.changes().contains_key(&it.0)) {
            match found {
                Some(Some(found)) => bases.insert(*key, found.board.clone()),
                _ => bases.remove(key),
            };
        }
        let free_copy = places.iter().position(|it| it.1.is_none()).unwrap_or(places.len()) as u32;
        let damaged = places.iter().filter(|it| it.1 == Some(None));
        let damaged = damaged.filter_map(|it| Some(it.0.path(self.folder.as_ref()?))).collect();
        Lookup { copies: places.into_iter().filter_map(|it| it.1?).collect(), free_copy, damaged }
    }

    fn bases(&self) -> MutexGuard<'_, Bases> {
        self.bases.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Lays our changes over those of any other process. If both have played, ours gets a copy
    /// number of its own.
    fn write(&self, folder: &Path, key: Key, shelved: &Shelved) -> io::Result<()> {
        let (mut bases, ours) = (self.bases(), shelved.board.clone());
        let untouched = || Board { copy: key.copy, ..ours.puzzle.clone().into() };
        let base = bases.get(&key).cloned().unwrap_or_else(untouched);
        let path = |copy| Key { copy, ..key }.path(folder);
        let theirs = read(&path(base.copy)).map_or_else(|| base.clone(), |it| it.board);
        let is_superseded = shelved.is_superseded && theirs == base;
        let have_both_played = theirs.has_work()
            && theirs.work != base.work
            && ![&base.work, &theirs.work].contains(&&ours.work);
        let free = || (0..).find(|&copy| !path(copy).exists());
        let copy = have_both_played.then(free).flatten().unwrap_or(base.copy);
        let board = Board {
            words: ours.words.clone().merged(&base.words, theirs.words),
            work: merged(ours.work.clone(), &base.work, theirs.work),
            origin: merged(ours.origin.clone(), &base.origin, theirs.origin),
            puzzle: ours.puzzle.clone(),
            copy,
        };
        save(&path(copy), &Shelved { board, is_superseded, ..shelved.clone() })?;
        if ours.words != base.words {
            let others =
                (0..copy.saturating_add(GAP).min(MOST_COPIES)).filter(|&other| other != copy);
            others.map(path).try_for_each(|other| reword(&other, &base.words, &ours.words))?;
        }
        bases.insert(key, Board { copy, ..ours });
        Ok(())
    }

    /// Puts a board beside any others of its puzzle, unless it is there already. Returns its copy.
    pub fn add(&self, mut shelved: Shelved) -> u32 {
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
        self.list_if(|_| true, budget)
    }

    /// Only the boards that are wanted are held in memory.
    pub fn list_if(&self, is_wanted: impl Fn(&Shelved) -> bool, budget: &Budget) -> Listing {
        let changes = self.changes().clone();
        let files = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let paths = files
            .map(|file| file.path())
            .filter(|path| path.extension().is_some_and(|it| it == "json"));
        let (mut boards, mut reached, mut unreadable) = (Vec::new(), HashSet::new(), 0);
        let mut note = |shelved: Shelved| {
            let edits = shelved.edits.iter().filter(|_| !shelved.is_superseded);
            reached.extend(edits.map(fingerprint));
            boards.extend(Some(shelved).filter(&is_wanted));
        };
        for path in paths.take_while(|_| !budget.is_spent()) {
            match read(&path) {
                Some(shelved) if changes.contains_key(&Key::of(&shelved.board)) => {}
                Some(shelved) => note(shelved),
                None => unreadable += usize::from(path.exists()),
            }
        }
        changes.into_values().flatten().map(Arc::unwrap_or_clone).for_each(note);
        // A board is hidden only while undoing another's edits leads back to it.
        boards.retain(|it| !(it.is_superseded && reached.contains(&Key::of(&it.board).hash)));
        boards.sort_by_key(|shelved| std::cmp::Reverse(shelved.changed_at));
        Listing { boards, unreadable }
    }

    /// Writes the changes, the removals last so that a crash between the two loses nothing.
    pub(super) fn flush(&self) -> io::Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        let mut changes = Vec::from_iter(self.changes().clone());
        changes.sort_by_key(|(_, change)| change.is_none());
        for (key, change) in changes {
            make_private_folder(folder)?;
            match &change {
                Some(shelved) => self.write(folder, key, shelved)?,
                None => {
                    self.bases().remove(&key);
                    let path = Some(key.path(folder)).filter(|it| it.exists());
                    path.map_or(Ok(()), fs::remove_file)?
                }
            }
            let mut waiting = self.changes();
            if waiting.get(&key) == Some(&change) {
                waiting.remove(&key);
            }
        }
        Ok(())
    }
}

pub(super) fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open_ordinary(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn read(path: &Path) -> Option<Shelved> {
    v4::decode_shelved(&read_bounded(path).ok()?)
}

fn save(path: &Path, shelved: &Shelved) -> io::Result<()> {
    write_whole(path, v4::encode_shelved(shelved).as_bytes(), true)
}

/// A title belongs to the puzzle, so its other copies follow a change, unless they have their own.
fn reword(path: &Path, old: &Words, new: &Words) -> io::Result<()> {
    let Some(mut other) = read(path) else { return Ok(()) };
    other.board.words = other.board.words.merged(old, new.clone());
    save(path, &other)
}
