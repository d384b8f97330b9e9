//! Every puzzle that was used, and the puzzles of the file last opened.

mod list;
mod view;

use ratatui::layout::Rect;

use self::list::{List, Row};
use super::{Handover, Screen};
use crate::advice::logic::Path;
use crate::format::{counted, grouped, printable};
use crate::puzzle::{Kind, Puzzle};
use crate::store::{Key, Listing, Shelf};
use crate::tui::dialog::{Dialog, Picked};
use crate::tui::document::Document;
use crate::tui::files::Opened;
use crate::tui::job::{Job, Link};
use crate::tui::keymap::{Command, Context, Offer, ScreenId};
use crate::tui::shared::{Effect, Shared};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Areas, Canvas};

/// The rows this near to the chosen one get a rating, if they lack one.
const RATED_AROUND: usize = 60;

#[derive(Default)]
pub struct ShelfScreen {
    /// `None` while it is being read.
    shelf: Option<List>,
    file: Option<List>,
    shows_file: bool,
    filter: String,
    is_filtering: bool,
    /// The latest last, each with whether it was the open board.
    deleted: Vec<(Row, bool)>,
    /// Where Esc goes, and a puzzle that is picked.
    from: Option<ScreenId>,
    listing: Job<List>,
    /// A row's place, and its rating.
    rating: Job<(usize, u8)>,
}

impl Screen for ShelfScreen {
    fn contexts(&self, _: Kind) -> Vec<Context> {
        vec![if self.is_filtering { Context::Filtering } else { Context::Shelf }]
    }

    fn handle(&mut self, shared: &mut Shared, command: Command) {
        let (filter, can_delete) = (self.filter.clone(), !self.shows_file);
        match command {
            Command::Filter => self.is_filtering = true,
            Command::Type(symbol) if self.filter.len() < 60 && !symbol.is_control() => {
                self.filter.push(symbol)
            }
            Command::History(_) => return self.undelete(shared),
            Command::Backspace => _ = self.filter.pop(),
            Command::Column(_) => {
                (self.shows_file, self.filter) =
                    (!self.shows_file && self.file.is_some(), String::new())
            }
            _ => {}
        }
        let (changed_filter, from) =
            ((filter != self.filter).then(|| self.filter.clone()), self.from);
        let Some(list) = self.list_mut() else { return };
        changed_filter.into_iter().for_each(|filter| list.filter(&filter));
        match (command, list.chosen()) {
            (Command::Accept | Command::Item(_), Some(row))
                if command == Command::Accept || command == Command::Item(list.at) =>
            {
                shared.picked = Some(row.picked.clone());
                return shared
                    .go(from.filter(|&it| it == ScreenId::Play).unwrap_or(ScreenId::Edit));
            }
            (Command::Clear, Some(row)) if can_delete => {
                let question = format!("Delete {} from the shelf, with its progress?", row.title);
                shared.dialog = Some(Dialog::Question(question, Command::Discard));
            }
            (Command::Discard, _) => {
                let Some(row) = list.remove_chosen() else { return };
                let (document, key) = (&mut shared.document, Key::of(&row.picked.shelved.board));
                document.shelving.shelf.remove(key);
                // Left on the board, it would come back with the next move.
                let was_open = key == Key::of(&document.board);
                if was_open {
                    document.replace(document.puzzle().emptied().into(), document.caret);
                }
                shared.effects.push(Effect::Save(Box::default()));
                self.file
                    .iter_mut()
                    .zip(&self.shelf)
                    .for_each(|(file, shelf)| file.take_progress(shelf));
                let key = if self.is_filtering { "Ctrl-u" } else { "u" };
                shared.say(format!("Deleted {}. {key} brings it back.", row.title));
                self.deleted.push((row, was_open));
            }
            _ => list.at = command.moved(list.at, list.shown.len()),
        }
        self.rate_nearby(&shared.document);
    }

    fn draw(&self, canvas: &mut Canvas, _: &Document, areas: &Areas) {
        view::draw(canvas, self, areas);
    }

    fn areas(&self, window: Rect, _: &Document, _: &Theme) -> Areas {
        Areas::without_timeline(window)
    }

    fn reset(&mut self) {}

    fn open(&mut self, Shared { document, .. }: &mut Shared, handover: Handover) {
        self.from = Some(handover.from).filter(|&from| from != ScreenId::Shelf).or(self.from);
        (self.shelf, self.shows_file, self.filter, self.is_filtering) =
            (None, false, String::new(), false);
        self.rating = Job::default();
        self.listing = document.workers.start(document.shelving.shelf.clone(), read_shelf);
    }

    fn receive(&mut self, shared: &mut Shared) {
        for ((index, tenths), _) in self.rating.reports() {
            self.list_mut().into_iter().for_each(|list| list.set_rating(index, tenths));
        }
        if let Some(list) = self.listing.latest() {
            self.file.iter_mut().for_each(|file| file.take_progress(&list));
            self.shelf.insert(list).filter(if self.shows_file { "" } else { &self.filter });
            self.rate_nearby(&shared.document);
        }
    }

    fn close(&mut self) {
        self.file.iter_mut().filter(|_| !self.filter.is_empty()).for_each(|file| file.filter(""));
        let deleted = std::mem::take(&mut self.deleted);
        *self = Self { file: self.file.take(), deleted, ..Self::default() };
    }

    fn escape(&mut self) -> Option<ScreenId> {
        if !std::mem::take(&mut self.is_filtering) {
            return Some(self.from.unwrap_or(ScreenId::Edit));
        }
        self.filter.clear();
        self.list_mut().into_iter().for_each(|list| list.filter(""));
        None
    }

    fn take_file(
        &mut self,
        document: &Document,
        Opened { name, entries, fault, is_cut, .. }: Opened,
    ) {
        let title = match is_cut {
            true => format!("The first {} puzzles in {name}", grouped(entries.len() as u64)),
            false => format!("{} in {name}", counted(entries.len(), "puzzle")),
        };
        let row = |(index, entry): (usize, crate::format::Entry)| {
            let title = entry.title.as_deref().map_or(format!("line {}", entry.line), printable);
            Row::new(Picked::of_entry(&name, Some(index), entry), title)
        };
        let rows = entries.into_iter().enumerate().map(row).collect();
        let list = List::new(title, rows, fault.map(|fault| format!("Left out: {fault}")));
        self.file.insert(list).is_numbered = true;
        self.shows_file = true;
        self.rate_nearby(document);
    }

    fn adjust_footer(&self, offers: &mut Vec<Offer>) {
        offers.retain(|offer| match offer.0[0] {
            Command::Column(_) => self.file.is_some(),
            Command::Clear => !self.shows_file,
            Command::History(_) => !self.deleted.is_empty(),
            _ => true,
        });
    }
}

impl ShelfScreen {
    fn list(&self) -> Option<&List> {
        if self.shows_file { &self.file } else { &self.shelf }.as_ref()
    }

    fn list_mut(&mut self) -> Option<&mut List> {
        if self.shows_file { &mut self.file } else { &mut self.shelf }.as_mut()
    }

    fn undelete(&mut self, shared: &mut Shared) {
        let Some((Row { picked, title, .. }, was_open)) = self.deleted.pop() else {
            return shared.say("Nothing has been deleted.");
        };
        let document = &mut shared.document;
        if was_open && document.board.is_blank() {
            document.replace(picked.shelved.board.clone(), document.caret);
            document.recall_edits(picked.shelved.edits.clone());
        }
        (self.shelf, self.rating) = (None, Job::default());
        let shelf = document.shelving.shelf.clone();
        shelf.add(picked.shelved);
        self.listing = document.workers.start(shelf, read_shelf);
        shared.effects.push(Effect::Save(Box::default()));
        shared.say(format!("{title} is back on the shelf."));
    }

    /// The nearest first.
    fn rate_nearby(&mut self, document: &Document) {
        let Some(list) = self.list() else { return };
        let mut near: Vec<_> = (list.at.saturating_sub(RATED_AROUND)
            ..list.shown.len().min(list.at + RATED_AROUND))
            .collect();
        near.sort_by_key(|at| at.abs_diff(list.at));
        let unrated = near
            .into_iter()
            .map(|at| list.shown[at])
            .filter(|&it| list.rows[it].picked.shelved.rating.is_none());
        let puzzles: Vec<_> =
            unrated.map(|index| (index, list.rows[index].puzzle().clone())).collect();
        self.rating = document.workers.start(puzzles, |puzzles: Vec<(usize, Puzzle)>, link| {
            for (index, puzzle) in puzzles.into_iter().take_while(|_| link.is_live()) {
                if let Ok(Some(path)) = Path::of(&puzzle, &link.quick_look()) {
                    link.report((index, path.hardest().0.in_tenths()));
                }
            }
        });
    }
}

fn read_shelf(shelf: Shelf, link: &mut Link<List>) {
    let Listing { boards, unreadable } = shelf.list(&link.budget);
    let note = (unreadable > 0)
        .then(|| format!("Left out: {} that could not be read.", counted(unreadable, "file")));
    link.report(List::new("Shelf".into(), boards.into_iter().map(Row::of_shelved).collect(), note));
}
