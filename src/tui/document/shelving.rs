//! Keeping the open board on the shelf.
//!
//! After each change of puzzle the shelf is asked what it has of it. Until it answers, the board is
//! not saved and keys wait, so that no earlier work is written over.

use std::time::SystemTime;

use super::Document;
use crate::puzzle::Puzzle;
use crate::store::{Board, Key, Lookup, Shelf, Shelved, Work};
use crate::tui::job::Job;

/// So many of the latest edits to a puzzle can still be undone after a restart.
const MOST_EDITS: usize = 100;

pub struct Shelving {
    pub shelf: Shelf,
    /// As it was last saved.
    pub saved: Shelved,
    looking: Option<Job<Lookup>>,
    /// Whether the puzzle came of editing, and the place of what the last edit made, which the next replaces.
    is_edited: bool,
    draft: Option<Key>,
    /// Edits that the shelf has and the undo history does not, which stay on the shelf.
    pub(super) earlier_edits: Vec<Puzzle>,
}

impl Shelving {
    pub fn new(shelf: Shelf, saved: Shelved) -> Self {
        Self {
            shelf,
            saved,
            looking: None,
            is_edited: false,
            draft: None,
            earlier_edits: Vec::new(),
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.looking.is_some()
    }

    /// Further edits will make another puzzle, and leave this one on the shelf.
    pub fn keep_draft(&mut self) {
        (self.draft, self.is_edited) = (None, false);
    }
}

impl Document {
    pub(super) fn look_on_shelf(&mut self, is_edit: bool) {
        let Shelving { shelf, looking, is_edited, draft, earlier_edits, .. } = &mut self.shelving;
        (*is_edited, *draft) = (is_edit, draft.filter(|_| is_edit));
        earlier_edits.retain(|_| is_edit);
        let key = Key::of(&self.board);
        if shelf.is_on_disk() {
            *looking =
                Some(self.workers.start((shelf.clone(), key), |(shelf, key), link| {
                    link.report(shelf.look_up(key))
                }));
        } else {
            let lookup = shelf.look_up(key);
            self.take_lookup(lookup);
        }
    }

    pub(super) fn hear_shelf(&mut self) {
        if let Some(lookup) = self.shelving.looking.as_ref().and_then(Job::latest) {
            self.shelving.looking = None;
            self.take_lookup(lookup);
        }
    }

    /// A puzzle gets its latest work back. If it has other work by now, the shelf keeps both.
    fn take_lookup(&mut self, Lookup { copies, free_copy }: Lookup) {
        let board = &mut self.board;
        let is_alike = |theirs: &Work| {
            (&theirs.progress, &theirs.answers) == (&board.work.progress, &board.work.answers)
        };
        let is_ours = |theirs: &Board| match board.has_work() {
            true => !theirs.has_work() || is_alike(&theirs.work),
            // Progress belongs to a puzzle, and an empty board is none.
            false => !board.is_blank(),
        };
        let ours =
            copies.into_iter().filter(|it| it.board.puzzle == board.puzzle && is_ours(&it.board));
        let best =
            ours.max_by_key(|it| (it.board.has_work(), it.board.work == board.work, it.changed_at));
        let Some(Shelved { board: Board { words, work, copy, .. }, edits, .. }) = best else {
            return board.copy = free_copy;
        };
        (board.copy, board.words) = (copy, words.or(std::mem::take(&mut board.words)));
        if !board.has_work() {
            board.work = work;
        } else if board.work.moves == Default::default() {
            board.work.moves = work.moves;
        }
        self.shelving.is_edited &= self.shelving.draft == Some(Key::of(board));
        if !self.history.past().next_back().is_some_and(|it| it.is_amendment) {
            self.shelving.earlier_edits = edits;
        }
    }

    /// Puts the board on the shelf if it has changed, and says whether it had.
    pub fn shelve(&mut self) -> bool {
        let saved = &self.shelving.saved;
        let known = saved.rating.filter(|_| saved.board.puzzle == self.board.puzzle);
        let rating = self.verdict.rating.map(|it| it.0.in_tenths()).or(known);
        if self.shelving.is_waiting() || (&saved.board, saved.rating) == (&self.board, rating) {
            return false;
        }
        let edits = self.history.past().rev().take_while(|it| it.is_amendment);
        let edits =
            edits.map(|it| &it.board.puzzle).chain(self.shelving.earlier_edits.iter().rev());
        let mut edits: Vec<_> = edits.take(MOST_EDITS).cloned().collect();
        edits.reverse();
        let changed_at = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64);
        let (shelving, key) = (&mut self.shelving, Key::of(&self.board));
        shelving.saved = Shelved {
            board: self.board.clone(),
            rating,
            edits,
            changed_at: changed_at.max(shelving.saved.changed_at + 1),
        };
        let replaced = shelving.draft.take();
        if !self.board.is_blank() {
            shelving.shelf.put(shelving.saved.clone());
            shelving.draft = shelving.is_edited.then_some(key);
        }
        replaced.into_iter().filter(|&old| old != key).for_each(|old| shelving.shelf.remove(old));
        true
    }
}
