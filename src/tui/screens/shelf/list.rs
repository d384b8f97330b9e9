//! Puzzles to choose from, and those of them that a filter leaves.

use std::collections::HashMap;

use crate::advice::logic::Rating;
use crate::format::printable;
use crate::puzzle::{Progress, Puzzle, RuleKind};
use crate::store::{Board, Shelved};
use crate::tui::builtin;
use crate::tui::dialog::Picked;

pub struct ShelfRow {
    pub picked: Picked,
    pub title: String,
    /// `new`, `12 of 53` or `solved`.
    pub state: String,
}

impl ShelfRow {
    pub fn new(picked: Picked, title: String) -> Self {
        let (puzzle, progress) =
            (&picked.shelved.board.puzzle, &picked.shelved.board.work.progress);
        let to_fill = puzzle.missing_count();
        let state = match progress.entries.len() {
            _ if *progress == Progress::default() => "new".into(),
            count if count == to_fill && progress.position(puzzle).as_solution().is_some() => {
                "solved".into()
            }
            count => format!("{count} of {to_fill}"),
        };
        Self { picked, title, state }
    }

    pub fn of_shelved(shelved: Shelved) -> Self {
        let board = &shelved.board;
        let title =
            board.words.caption.title.as_deref().or(builtin::name_of(&board.puzzle)).map(printable);
        let title = title
            .unwrap_or_else(|| format!("{}, {}", board.puzzle.genre(), board.puzzle.contents()[0]));
        Self::new(
            Picked { shelved, remark: format!("Opened {title}."), photo: None, is_imported: false },
            title,
        )
    }

    pub fn board(&self) -> &Board {
        &self.picked.shelved.board
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.board().puzzle
    }

    /// `Monday by Ann`.
    pub fn full_title(&self) -> String {
        let author = self.board().words.caption.author.iter();
        author.fold(self.title.clone(), |title, it| format!("{title} by {}", printable(it)))
    }

    pub fn size(&self) -> String {
        format!("{0}×{0}", self.puzzle().size())
    }

    pub fn rating(&self) -> String {
        let rating = self.picked.shelved.rating.map(Rating::tenths);
        rating.map_or(String::new(), |rating| rating.to_string())
    }

    /// All that a filter can find it by.
    fn words(&self) -> String {
        let Self { title, state, .. } = self;
        let (size, kind, rating) = (self.puzzle().size(), self.puzzle().kind(), self.rating());
        let author = self.board().words.caption.author.as_deref().unwrap_or_default();
        let begun = if state.contains(" of ") { "begun" } else { "" };
        let mut words = format!("{title} {author} {kind} {size}x{size} {rating} {state} {begun}");
        for rule in self.puzzle().constraints().iter().map(|it| it.kind) {
            let name = if rule == RuleKind::Cage { "killer cage" } else { rule.name() };
            if !words.contains(name) {
                words = words + " " + name;
            }
        }
        words.to_lowercase()
    }
}

#[derive(Default)]
pub struct ShelfList {
    pub title: String,
    /// What was left out.
    pub note: Option<String>,
    pub is_numbered: bool,
    pub rows: Vec<ShelfRow>,
    words: Vec<String>,
    /// The places of the rows that pass the filter, and the place among those of the chosen one.
    pub shown: Vec<usize>,
    pub at: usize,
}

impl ShelfList {
    pub fn new(title: String, rows: Vec<ShelfRow>, note: Option<String>) -> Self {
        let (words, shown) =
            (rows.iter().map(ShelfRow::words).collect(), (0..rows.len()).collect());
        Self { title, note, rows, words, shown, ..Self::default() }
    }

    pub fn chosen(&self) -> Option<&ShelfRow> {
        self.shown.get(self.at).map(|&index| &self.rows[index])
    }

    /// Keeps the rows that have every word of `filter`.
    pub fn filter(&mut self, filter: &str) {
        let filter = filter.to_lowercase().replace('×', "x");
        let passes =
            |&index: &usize| filter.split_whitespace().all(|word| self.words[index].contains(word));
        self.shown = (0..self.rows.len()).filter(passes).collect();
        self.at = 0;
    }

    /// Shows for each puzzle the latest work that the `shelf` has on it.
    pub fn take_progress(&mut self, shelf: &Self) {
        let begun = shelf.rows.iter().rev().filter(|row| row.board().has_work());
        let begun: HashMap<_, _> = begun.map(|row| (row.puzzle(), row)).collect();
        for (row, words) in self.rows.iter_mut().zip(&mut self.words) {
            let theirs = begun.get(row.puzzle());
            if theirs.is_some() || row.board().has_work() {
                let work = theirs.map(|it| it.board().work.clone());
                row.picked.shelved.board.work = work.unwrap_or_default();
                *row = ShelfRow::new(row.picked.clone(), row.title.clone());
                *words = row.words();
            }
        }
    }

    pub fn set_rating(&mut self, index: usize, tenths: u8) {
        self.rows[index].picked.shelved.rating = Some(tenths);
        self.words[index] = self.rows[index].words();
    }

    pub fn remove_chosen(&mut self) -> Option<ShelfRow> {
        let index = *self.shown.get(self.at)?;
        self.words.remove(index);
        self.shown.remove(self.at);
        self.shown[self.at..].iter_mut().for_each(|later| *later -= 1);
        self.at = self.at.min(self.shown.len().saturating_sub(1));
        Some(self.rows.remove(index))
    }
}
