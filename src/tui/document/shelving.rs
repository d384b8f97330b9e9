//! Keeping the open board on the shelf.
//!
//! After each change of puzzle the shelf is asked what it has of it. Until it answers, the board is
//! not saved and keys wait, so that no earlier work is written over.

use std::path::PathBuf;
use std::time::SystemTime;

use super::{Document, content};
use crate::puzzle::Puzzle;
use crate::store::{Board, Key, Lookup, Shelf, Shelved, Work};
use crate::tui::job::Job;

/// How many of the latest edits to a puzzle can still be undone after a restart.
const MOST_EDITS: usize = 100;
/// Up to this many edits count as a correction, however many cells they shift.
const FEW_EDITS: usize = 3;

pub struct Shelving {
    pub shelf: Shelf,
    /// As it was last saved.
    pub saved: Shelved,
    looking: Option<Job<Lookup>>,
    /// The files of this puzzle that could not be read, until the user is told.
    pub damaged: Vec<PathBuf>,
    /// The entry that a run of edits began with, and how many edits there have been.
    original: Option<(Shelved, usize)>,
    /// Whether the last edit made a puzzle that the shelf lacked.
    is_draft: bool,
    /// Where that puzzle was put. The next edit replaces it, so typing leaves only one entry.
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
            damaged: Vec::new(),
            original: None,
            is_draft: false,
            draft: None,
            earlier_edits: Vec::new(),
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.looking.is_some()
    }

    /// Ends a run of edits. The next will start from the puzzle as it is now.
    pub fn keep_draft(&mut self) {
        (self.original, self.draft, self.is_draft) = (None, None, false);
    }
}

impl Document {
    pub(super) fn look_on_shelf(&mut self, is_edit: bool) {
        let shelving = &mut self.shelving;
        if is_edit {
            shelving.original.get_or_insert_with(|| (shelving.saved.clone(), 0)).1 += 1;
            shelving.is_draft = true;
        } else {
            shelving.keep_draft();
            shelving.earlier_edits.clear();
        }
        let (shelf, key) = (shelving.shelf.clone(), Key::of(&self.board));
        if shelf.is_on_disk() {
            shelving.looking = Some(self.workers.compute(move |_| Some(shelf.look_up(key))));
        } else {
            self.take_lookup(shelf.look_up(key));
        }
    }

    pub(super) fn hear_shelf(&mut self) {
        if let Some(lookup) = self.shelving.looking.as_ref().and_then(Job::latest) {
            self.shelving.looking = None;
            self.take_lookup(lookup);
        }
    }

    /// A puzzle gets its latest work back. If it has other work by now, the shelf keeps both.
    fn take_lookup(&mut self, Lookup { copies, free_copy, damaged }: Lookup) {
        self.shelving.damaged = damaged;
        let board = &mut self.board;
        let is_alike = |theirs: &Work| {
            (&theirs.progress, &theirs.answers) == (&board.work.progress, &board.work.answers)
        };
        let is_ours = |theirs: &Board| match board.has_work() {
            true => !theirs.has_work() || is_alike(&theirs.work),
            // A blank board never takes saved progress.
            false => !board.is_blank(),
        };
        let ours =
            copies.into_iter().filter(|it| it.board.puzzle == board.puzzle && is_ours(&it.board));
        let best =
            ours.max_by_key(|it| (it.board.has_work(), it.board.work == board.work, it.changed_at));
        let Some(Shelved { board: Board { words, work, origin, copy, .. }, edits, .. }) = best
        else {
            return board.copy = free_copy;
        };
        (board.copy, board.words) = (copy, words.or(std::mem::take(&mut board.words)));
        board.origin = board.origin.take().or(origin);
        if !board.has_work() {
            board.work = work;
        } else if board.work.moves == Default::default() {
            board.work.moves = work.moves;
        }
        self.shelving.is_draft &= self.shelving.draft == Some(Key::of(board));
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
        self.review_original();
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
            is_superseded: false,
        };
        let replaced = shelving.draft.take();
        if !self.board.is_blank() {
            shelving.shelf.put(shelving.saved.clone());
            shelving.draft = shelving.is_draft.then_some(key);
        }
        replaced.into_iter().filter(|&old| old != key).for_each(|old| shelving.shelf.remove(old));
        true
    }

    /// A correction takes its original's place in the list. Once the edits amount to another puzzle,
    /// the original comes back, and the picture that it was read from stays with it.
    fn review_original(&mut self) {
        let Some((original, edits)) = &mut self.shelving.original else { return };
        if original.board.is_blank() || Key::of(&original.board) == Key::of(&self.board) {
            self.shelving.original = None;
            return;
        }
        let is_correction = !self.board.is_blank()
            && (*edits <= FEW_EDITS || keeps_most(&original.board.puzzle, &self.board.puzzle));
        self.board.origin.take_if(|_| !is_correction);
        if std::mem::replace(&mut original.is_superseded, is_correction) != is_correction {
            self.shelving.shelf.put(original.clone());
        }
    }
}

/// Whether `edited` still has two thirds of the filled cells and the rules of `original`.
fn keeps_most(original: &Puzzle, edited: &Puzzle) -> bool {
    let filled = original.cells().filter(|&cell| content(original, cell) != Default::default());
    let cells = filled.map(|cell| content(original, cell) == content(edited, cell));
    let rules = original.constraints().iter().map(|rule| edited.constraints().contains(rule));
    let (kept, lost): (Vec<_>, Vec<_>) = cells.chain(rules).partition(|&is_kept| is_kept);
    kept.len() >= (2 * lost.len()).max(1)
}
