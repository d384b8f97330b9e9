//! Every puzzle that was used, and the puzzles of the file last opened.

mod keys;
mod list;
mod view;

use self::list::{ShelfList, ShelfRow};
use crate::advice::logic::Path;
use crate::format::printable;
use crate::puzzle::words::{counted, grouped};
use crate::store::{Key, Listing};
use crate::tui::dialog::{Dialog, Picked};
use crate::tui::files::Opened;
use crate::tui::screens::prelude::*;
use crate::tui::shared::Effect;

/// So many rows around the chosen one get a rating, if they lack one.
const RATED_AT_ONCE: usize = 120;

#[derive(Default)]
pub struct ShelfScreen {
    /// `None` while it is being read.
    shelf: Option<ShelfList>,
    file: Option<ShelfList>,
    shows_file: bool,
    filter: String,
    is_filtering: bool,
    /// The rows that undo can bring back, the latest last, each with whether it was the open board.
    deleted: Vec<(ShelfRow, bool)>,
    /// The screen to return to on Esc, or when a puzzle is picked.
    from: Option<ScreenId>,
    listing: Job<ShelfList>,
    /// A row's place, and its rating.
    rating: Job<(usize, u8)>,
}

impl Screen for ShelfScreen {
    fn keys(&self) -> Vec<&'static Context> {
        vec![&keys::SHELF, &keys::FILTERING]
    }

    fn keys_in_force(&self) -> Vec<&'static Context> {
        vec![if self.is_filtering { &keys::FILTERING } else { &keys::SHELF }]
    }

    fn handle(&mut self, shared: &mut Shared, command: Command) {
        let (from, can_delete) = (self.from, !self.shows_file);
        match command {
            Command::Filter => self.is_filtering = true,
            Command::Type(symbol) if self.filter.len() < 60 && !symbol.is_control() => {
                self.set_filter(format!("{}{symbol}", self.filter))
            }
            Command::History(_) => return self.undelete(shared),
            Command::Backspace => {
                let last = self.filter.char_indices().last().map_or(0, |it| it.0);
                self.set_filter(self.filter[..last].into())
            }
            Command::Column(_) => {
                self.set_filter(String::new());
                self.shows_file = !self.shows_file && self.file.is_some();
            }
            _ => {}
        }
        let Some(list) = self.list_mut() else { return };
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
                let (document, key) = (&mut shared.document, Key::of(row.board()));
                document.shelving.shelf.remove(key);
                // A deleted puzzle that stayed on the board would be saved again by the next move.
                let was_open = key == Key::of(&document.board);
                if was_open {
                    document.replace(document.puzzle().emptied().into(), document.caret);
                }
                shared.effects.push(Effect::Save(Box::default()));
                if let (Some(file), Some(shelf)) = (&mut self.file, &self.shelf) {
                    file.take_progress(shelf);
                }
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

    fn layout(&self, _: &Document) -> Arrangement {
        Arrangement::Page
    }

    fn reset(&mut self) {}

    fn open(&mut self, Shared { document, .. }: &mut Shared, handover: Handover) {
        self.from = Some(handover.from).filter(|&from| from != ScreenId::Shelf).or(self.from);
        self.set_filter(String::new());
        (self.shows_file, self.is_filtering) = (false, false);
        self.read_shelf(document);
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
        self.set_filter(String::new());
        let deleted = std::mem::take(&mut self.deleted);
        *self = Self { file: self.file.take(), deleted, ..Self::default() };
    }

    fn escape(&mut self) -> Option<ScreenId> {
        if !std::mem::take(&mut self.is_filtering) {
            return Some(self.from.unwrap_or(ScreenId::Edit));
        }
        self.set_filter(String::new());
        None
    }

    fn take_file(&mut self, document: &Document, opened: Opened) {
        let Opened { name, entries, fault, is_cut, .. } = opened;
        let title = match is_cut {
            true => format!("The first {} puzzles in {name}", grouped(entries.len() as u64)),
            false => format!("{} in {name}", counted(entries.len(), "puzzle")),
        };
        let row = |(index, entry): (usize, crate::format::Entry)| {
            let title = entry.title.as_deref().map_or(format!("line {}", entry.line), printable);
            ShelfRow::new(Picked::of_entry(&name, Some(index), entry), title)
        };
        let rows = entries.into_iter().enumerate().map(row).collect();
        let list = ShelfList::new(title, rows, fault.map(|fault| format!("Left out: {fault}")));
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
    fn list(&self) -> Option<&ShelfList> {
        if self.shows_file { &self.file } else { &self.shelf }.as_ref()
    }

    fn list_mut(&mut self) -> Option<&mut ShelfList> {
        if self.shows_file { &mut self.file } else { &mut self.shelf }.as_mut()
    }

    /// Filters the list on show. Clear the filter before showing the other list.
    fn set_filter(&mut self, filter: String) {
        if filter != self.filter {
            self.list_mut().into_iter().for_each(|list| list.filter(&filter));
            self.filter = filter;
        }
    }

    fn undelete(&mut self, shared: &mut Shared) {
        let Some((ShelfRow { picked, title, .. }, was_open)) = self.deleted.pop() else {
            return shared.say("Nothing has been deleted.");
        };
        let document = &mut shared.document;
        if was_open && document.board.is_blank() {
            document.replace(picked.shelved.board.clone(), document.caret);
            document.recall_edits(picked.shelved.edits.clone());
        }
        document.shelving.shelf.add(picked.shelved);
        self.read_shelf(document);
        shared.effects.push(Effect::Save(Box::default()));
        shared.say(format!("{title} is back on the shelf."));
    }

    fn read_shelf(&mut self, document: &Document) {
        let shelf = document.shelving.shelf.clone();
        (self.shelf, self.rating) = Default::default();
        self.listing = document.workers.compute(move |budget| {
            let Listing { boards, unreadable } = shelf.list(budget);
            let note = format!("Left out: {} that could not be read.", counted(unreadable, "file"));
            let rows = boards.into_iter().map(ShelfRow::of_shelved).collect();
            Some(ShelfList::new("Shelf".into(), rows, (unreadable > 0).then_some(note)))
        });
    }

    /// Rates the unrated rows around the chosen one, the nearest first.
    fn rate_nearby(&mut self, document: &Document) {
        let Some(ShelfList { rows, shown, at, .. }) = self.list() else { return };
        let mut near: Vec<_> = visible(*at, shown.len(), RATED_AT_ONCE).collect();
        near.sort_by_key(|place| place.abs_diff(*at));
        near.retain(|&place| rows[shown[place]].picked.shelved.rating.is_none());
        let puzzles: Vec<_> =
            near.into_iter().map(|at| (shown[at], rows[shown[at]].puzzle().clone())).collect();
        self.rating = document.workers.start(|worker| {
            for (index, puzzle) in puzzles.into_iter().take_while(|_| worker.is_live()) {
                if let Ok(Some(path)) = Path::of(&puzzle, &worker.quick_look()) {
                    worker.report((index, path.hardest().0.in_tenths()));
                }
            }
        });
    }
}
