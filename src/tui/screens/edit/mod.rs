//! Typing a puzzle in.

mod doubts;
mod keys;
mod painter;
mod setting;
mod view;

use self::painter::RegionPainter;
use self::setting::SetterAids;
use crate::puzzle::{BoxShape, Cell, Kind, Puzzle, Queens, Sudoku};
use crate::store::Board;
use crate::tui::dialog::{Ask, Dialog, menus};
use crate::tui::keymap::general::{TYPING_QUEENS, TYPING_SUDOKU};
use crate::tui::screens::prelude::*;

#[derive(Default)]
pub struct EditScreen {
    /// The board that a run of size changes started from, so that changing back restores it.
    before_resizing: Option<Board>,
    /// Whether the latest change was one of size.
    has_resized: bool,
    painter: Option<RegionPainter>,
    setting: SetterAids,
    /// Whether the last key filled the end of a row.
    is_at_row_end: bool,
    /// Whether the user has been ending rows with Enter.
    breaks_rows: bool,
    /// The row that is being typed, if it was empty before.
    fresh_row: Option<usize>,
}

impl Screen for EditScreen {
    fn keys(&self) -> Vec<&'static Context> {
        vec![&keys::EDIT, &TYPING_SUDOKU, &TYPING_QUEENS, &keys::PAINTING]
    }

    fn keys_in_force(&self) -> Vec<&'static Context> {
        if self.painter.is_some() {
            vec![&keys::PAINTING, &keys::EDIT]
        } else {
            vec![&keys::EDIT, &TYPING_SUDOKU, &TYPING_QUEENS]
        }
    }

    fn handle(&mut self, shared: &mut Shared, command: Command) {
        let document = &mut shared.document;
        let mut puzzle = document.puzzle().clone();
        let (caret, was_at_row_end) = (document.caret, std::mem::take(&mut self.is_at_row_end));
        let fresh_row = self.fresh_row.take().filter(|&row| row == caret.cell.row());
        let command = match &mut self.painter {
            Some(painter) => painter.follow(command, &mut document.caret, &mut puzzle),
            None => document.caret.click(command, &puzzle),
        };
        match command {
            Command::Accept if was_at_row_end => self.breaks_rows = true,
            // In the last row Enter opens Search, unless it has been ending the rows above.
            Command::Accept
                if fresh_row.is_some_and(|row| row + 1 < puzzle.size() || self.breaks_rows) =>
            {
                let below = Cell::new(caret.cell.row() + 1, 0);
                document.caret = if below.is_within(puzzle.size()) { below.into() } else { caret };
                self.breaks_rows = true;
            }
            Command::Accept => shared.go(ScreenId::Search),
            Command::Rules if puzzle.kind() == Kind::Queens => {
                self.painter = self.painter.take().xor(Some(RegionPainter::default()))
            }
            Command::Rules => shared.go(ScreenId::Rules),
            Command::Item(index) => {
                let chosen = puzzle.constraints().get(index).and_then(|rule| rule.cells.first());
                document.caret = chosen.map_or(caret, |&cell| cell.into());
                shared.go(ScreenId::Rules)
            }
            Command::Stars => add_star(shared),
            Command::Title => {
                let title = document.board.words.caption.title.as_deref();
                shared.dialog = Some(Dialog::prompt(Ask::Title, title.unwrap_or_default()))
            }
            Command::History(way) => shared.undo_or_redo(way),
            Command::Size(way) => self.resize(shared, way),
            Command::BoxShape => reshape(shared),
            Command::FillMarks => self.setting.shows_analysis ^= true,
            Command::Link(way) => doubts::go_to_next(document, way),
            Command::Symmetry => self.setting.next_symmetry(shared),
            Command::Recast => {
                let said = shared.document.recast();
                shared.say(said);
                if *shared.document.puzzle() != puzzle {
                    shared.go(ScreenId::Play);
                }
            }
            Command::Finish => self.setting.finish(shared),
            Command::Shift(way) => shift(shared, way),
            Command::New => shared.dialog = menus::new_puzzles(&puzzle),
            command => {
                let (caret, size) =
                    (if self.painter.is_some() { caret } else { document.caret }, puzzle.size());
                // After a whole grid typed without breaks, Enter means the search.
                self.breaks_rows &= caret.cell != Cell::default();
                self.is_at_row_end = matches!(command, Command::Type(_) | Command::Blank)
                    && caret.cell.col() + 1 == size
                    && (caret.cell.row() + 1 < size || self.breaks_rows);
                let row = caret.cell.row();
                let is_bare = |cell: Cell| {
                    document.puzzle().is_open(cell) && document.puzzle().region(cell).is_none()
                };
                let was_empty = (0..size).all(|col| is_bare(Cell::new(row, col)));
                self.fresh_row = match command {
                    Command::Type(_) | Command::Blank => fresh_row.or(was_empty.then_some(row)),
                    Command::Backspace
                    | Command::Clear
                    | Command::Column(_)
                    | Command::Focus(_) => fresh_row,
                    _ => None,
                };
                if let Err(refusal) = document.caret.type_on(&mut puzzle, command) {
                    return shared.complain(refusal);
                }
                self.setting.mirror(&document.board.puzzle, &mut puzzle, &mut document.caret);
                document.amend(puzzle, caret);
                if matches!(command, Command::Type(_) | Command::Blank | Command::Clear) {
                    document.settle_doubt(caret.cell);
                }
            }
        }
        self.receive(shared);
    }

    /// Just after an edit this does nothing, as `reset` would drop the job. The verdict's first
    /// report calls it again.
    fn receive(&mut self, shared: &mut Shared) {
        if !shared.document.has_changed {
            self.setting.update(&shared.document);
        }
    }

    fn layout(&self, _: &Document) -> Arrangement {
        if self.setting.shows_analysis { Arrangement::BoardWithMarks } else { Arrangement::Board }
    }

    fn draw(&self, canvas: &mut Canvas, document: &Document, areas: &Areas) {
        view::draw(canvas, document, areas, &self.setting, self.painter.is_some());
    }

    fn reset(&mut self) {
        self.setting.forget();
        self.before_resizing.take_if(|_| !std::mem::take(&mut self.has_resized));
    }

    fn close(&mut self) {
        self.setting.forget();
        *self = Self { setting: std::mem::take(&mut self.setting), ..Self::default() };
    }
}

impl EditScreen {
    fn resize(&mut self, shared: &mut Shared, way: Way) {
        let document = &mut shared.document;
        let origin = self.before_resizing.clone().unwrap_or_else(|| document.board.clone());
        let Some(puzzle) = resized(&origin.puzzle, document.puzzle().size(), way) else {
            let limit = if way == Way::Forward { "largest" } else { "smallest" };
            return shared.complain(format!("This is the {limit} board."));
        };
        let size = origin.puzzle.size();
        if puzzle.size() == size {
            return document.replace(origin, document.caret);
        }
        if puzzle.givens().count() < origin.puzzle.givens().count()
            || !origin.puzzle.constraints().is_empty()
        {
            shared.say(format!("Your {size}×{size} puzzle comes back with its size, or with u."));
        }
        shared.document.replace(puzzle.into(), shared.document.caret);
        (self.before_resizing, self.has_resized) = (Some(origin), true);
    }
}

/// Inserts an empty cell at the cursor, or deletes the one there, and moves all that follows.
fn shift(shared: &mut Shared, way: Way) {
    let (puzzle, caret) = (shared.document.puzzle().clone(), shared.document.caret);
    let (size, by) = (puzzle.size(), if way == Way::Forward { 1 } else { -1 });
    shared.document.amend(puzzle.shifted(caret.cell.index(size)..size * size, by), caret);
    let last = Cell::new(size - 1, size - 1);
    if way == Way::Forward && puzzle.shifted(size * size - 1..size * size, 1) != puzzle {
        shared.say(format!("What was in {last} has gone off the end. u brings it back."));
    }
}

/// One more queen for each row, or one again when no more fit.
fn add_star(shared: &mut Shared) {
    let Puzzle::Queens(mut board) = shared.document.puzzle().clone() else { return };
    if !board.has_regions() || board.size() < 8 {
        return shared
            .complain("Star Battle needs regions, and at least 8 rows. Press r to paint regions.");
    }
    // No two stars touch, so n rows hold at most n/4 stars each.
    let more = board.stars() + 1;
    board.set_stars(if 4 * usize::from(more) <= board.size() { more } else { 1 });
    shared.document.amend(board.into(), shared.document.caret);
}

/// Keeps the clues, in the next shape of box that this size allows.
fn reshape(shared: &mut Shared) {
    let Puzzle::Sudoku(grid) = shared.document.puzzle() else { return };
    let Some(reshaped) = grid.reshapings().next() else {
        return shared.say("A grid of this size has only one shape of box.");
    };
    let shape = reshaped.shape();
    shared.document.amend(reshaped.into(), shared.document.caret);
    shared.say(format!("Boxes of {} rows by {} columns.", shape.rows(), shape.cols()));
}

/// The board one size on from `size`: for queens with as much of `origin` as fits, for sudoku empty.
fn resized(origin: &Puzzle, size: usize, way: Way) -> Option<Puzzle> {
    match origin {
        Puzzle::Sudoku(grid) => {
            let shapes = BoxShape::USUAL.into_iter().chain([grid.shape()]);
            let shape = match way {
                Way::Forward => {
                    shapes.filter(|shape| shape.size() > size).min_by_key(|shape| shape.size())
                }
                Way::Back => {
                    shapes.filter(|shape| shape.size() < size).max_by_key(|shape| shape.size())
                }
            };
            Some(Sudoku::empty(shape?).into())
        }
        Puzzle::Queens(origin) => {
            let mut queens =
                Queens::empty(if way == Way::Forward { size + 1 } else { size - 1 }).ok()?;
            queens.set_stars(origin.stars());
            for cell in Cell::all(origin.size().min(queens.size())) {
                queens.set_mark(cell, origin.mark(cell));
                queens.set_region(cell, origin.region(cell));
            }
            Some(queens.into())
        }
    }
}
