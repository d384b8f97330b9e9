//! What the screens of one board share: the puzzle, its undo history and its verdict.

mod shelving;
mod verdict;

use std::sync::Arc;

pub use verdict::LiveVerdict;

use self::shelving::Shelving;
use super::caret::Caret;
use super::history::History;
use super::job::{Job, Workers};
use super::keymap::Way;
use crate::advice::scan::Doubts;
use crate::draw::Raster;
use crate::puzzle::{Cell, Placement, Progress, Puzzle, Region};
use crate::store::{Board, Origin, Shelf, Shelved};

/// How many other boards undo goes back through. Earlier ones are still on the shelf.
const MOST_BOARDS: usize = 100;

/// The board that undoing or redoing a change leads to.
struct Revision {
    board: Board,
    caret: Caret,
    /// Whether the change was to some clues, rather than to another puzzle.
    is_amendment: bool,
}

pub struct Document {
    pub board: Board,
    pub caret: Caret,
    pub verdict: LiveVerdict,
    /// Whether the puzzle has changed since the screens were last told.
    pub has_changed: bool,
    pub workers: Workers,
    pub shelving: Shelving,
    /// The picture last opened, and what it was read as. It is not saved.
    pub photo: Option<(Origin, Arc<Raster>)>,
    history: History<Revision>,
    counting: Job<LiveVerdict>,
}

impl Document {
    pub fn new(shelved: Shelved, shelf: Shelf, workers: Workers) -> Self {
        let mut document = Self {
            board: shelved.board.clone(),
            caret: Caret::default(),
            verdict: LiveVerdict::PENDING,
            has_changed: false,
            counting: verdict::start(&workers, shelved.board.puzzle.clone()),
            workers,
            photo: None,
            history: History::default(),
            shelving: Shelving::new(shelf, shelved.clone()),
        };
        document.recall_edits(shelved.edits);
        document.look_on_shelf(false);
        document
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.board.puzzle
    }

    pub fn progress(&self) -> &Progress {
        &self.board.work.progress
    }

    /// The cells of its picture that may have been misread.
    pub fn doubts(&self) -> &Doubts {
        static NONE: Doubts = Doubts::new();
        self.board.origin.as_ref().map_or(&NONE, |origin| &origin.doubts)
    }

    /// The picture that this board was read from, if it is still at hand.
    pub fn photo(&self) -> Option<&Arc<Raster>> {
        let (origin, photo) = self.photo.as_ref()?;
        (self.board.origin.as_ref()?.reading == origin.reading).then_some(photo)
    }

    pub fn settle_doubt(&mut self, cell: Cell) {
        self.board.origin.iter_mut().for_each(|origin| _ = origin.doubts.remove(&cell));
    }

    /// The puzzle with the player's entries.
    pub fn position(&self) -> Puzzle {
        self.progress().position(self.puzzle())
    }

    /// The two answers, as boards that hold nothing else.
    pub fn answers(&self) -> [Puzzle; 2] {
        self.board.work.answers.clone().map(|answer| self.puzzle().emptied().with(answer))
    }

    pub fn receive(&mut self) {
        self.verdict = self.counting.latest().unwrap_or(self.verdict);
        self.hear_shelf();
    }

    /// Changes some clues, keeping what progress still fits. `caret` is where undo returns to.
    pub fn amend(&mut self, puzzle: Puzzle, caret: Caret) {
        if puzzle != self.board.puzzle {
            let mut board = self.amended(puzzle);
            let is_unchanged = |cell| content(&board.puzzle, cell) == content(self.puzzle(), cell);
            board.origin.iter_mut().for_each(|it| it.doubts.retain(|&cell, _| is_unchanged(cell)));
            self.change(Revision { board, caret, is_amendment: true });
        }
    }

    /// Turns the clue at the caret into an entry, or the entry into a clue, and says which.
    pub fn recast(&mut self) -> String {
        let (cell, mut puzzle) = (self.caret.cell, self.puzzle().clone());
        let (clue, entry) = (puzzle.given(cell), self.progress().entry(cell));
        if clue.or(entry).is_none() {
            return format!("{cell} holds neither a clue nor an entry.");
        }
        puzzle.set_given(cell, entry);
        let mut board = self.amended(puzzle);
        board.work.progress.entries.extend(clue.map(|value| Placement::new(cell, value)));
        self.change(Revision { board, caret: self.caret, is_amendment: true });
        format!(
            "{cell} is now {}. ! turns it back.",
            if clue.is_some() { "an entry" } else { "a clue" }
        )
    }

    /// Puts another board in this one's place, in a way that can be undone.
    pub fn replace(&mut self, board: Board, caret: Caret) {
        self.change(Revision { board, caret, is_amendment: false });
    }

    /// Lets undo go through these earlier forms of the puzzle.
    pub fn recall_edits(&mut self, edits: Vec<Puzzle>) {
        self.shelving.earlier_edits.retain(|_| edits.is_empty());
        for board in edits.into_iter().map(|puzzle| self.amended(puzzle)).collect::<Vec<_>>() {
            self.history.record(Revision { board, caret: self.caret, is_amendment: true });
        }
    }

    fn amended(&self, puzzle: Puzzle) -> Board {
        let mut board = Board { puzzle, copy: 0, ..self.board.clone() };
        board.work.progress.fit_to(&board.puzzle);
        board.work.moves = Default::default();
        board
    }

    /// Whether the change that is next to undo or redo only turned a clue into an entry, or back.
    pub fn comes_to_recast(&self, way: Way) -> bool {
        self.history.peek(way).is_some_and(|Revision { board, is_amendment, .. }| {
            let marks = |progress: &Progress| {
                let mut progress = Progress { entries: Vec::new(), ..progress.clone() };
                [&board.puzzle, self.puzzle()].into_iter().for_each(|it| progress.fit_to(it));
                progress
            };
            *is_amendment
                && board.work.progress.position(&board.puzzle) == self.position()
                && marks(&board.work.progress) == marks(self.progress())
        })
    }

    pub fn undo_or_redo(&mut self, way: Way) -> Result<(), &'static str> {
        let is_recast = self.comes_to_recast(way);
        let is_amendment = self.history.peek(way).is_some_and(|other| other.is_amendment);
        let present = Revision { board: self.board.clone(), caret: self.caret, is_amendment };
        let Revision { mut board, caret, .. } = self.history.travel(way, present)?;
        // Moves and answers given since a clue was changed are not part of that change.
        if is_amendment {
            let mut unplayed = board.work.progress.clone();
            unplayed.fit_to(self.puzzle());
            if *self.progress() != unplayed && !is_recast {
                let mut made_clues = board.work.progress.entries;
                made_clues.retain(|it| self.puzzle().given(it.cell) == Some(it.value));
                board = self.amended(board.puzzle);
                board.work.progress.entries.extend(made_clues);
            }
            board.work.answers = self.board.work.answers.clone();
            board.words = self.board.words.clone();
        }
        (self.board, self.caret) = (board, caret);
        self.start_afresh(is_amendment);
        Ok(())
    }

    fn change(&mut self, mut revision: Revision) {
        std::mem::swap(&mut self.board, &mut revision.board);
        let is_amendment = revision.is_amendment;
        revision.board.puzzle = revision.board.puzzle.uncompiled();
        self.history.record(revision);
        if !is_amendment {
            self.history.limit(MOST_BOARDS, |it| !it.is_amendment);
        }
        self.start_afresh(is_amendment);
    }

    fn start_afresh(&mut self, is_amendment: bool) {
        if !self.caret.cell.is_within(self.puzzle().size()) {
            self.caret = Caret::default();
        }
        (self.verdict, self.has_changed) = (LiveVerdict::PENDING, true);
        self.counting = verdict::start(&self.workers, self.puzzle().clone());
        self.look_on_shelf(is_amendment);
    }
}

/// All that the puzzle has in a cell: a clue, a block and a region.
fn content(puzzle: &Puzzle, cell: Cell) -> (Option<u8>, bool, Option<Region>) {
    (puzzle.given(cell), puzzle.is_blocked(cell), puzzle.region(cell))
}
