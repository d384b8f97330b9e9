//! Which search is on show: a strategy's, the user's own, or a scene of the tour.

use super::SearchScreen;
use super::tour::SCENES;
use super::worker::{self, SearchOrder, Snapshot};
use crate::puzzle::{Puzzle, Queens, words};
use crate::search::{Goal, Moment, Motion, Search, Settings, Strategy, Values};
use crate::tui::pace::Playback;
use crate::tui::screens::prelude::*;

impl SearchScreen {
    /// Puts the strategy's search of `puzzle` at step 0.
    pub(super) fn start(&mut self, document: &Document, puzzle: &Puzzle) {
        if self.strategy.check(puzzle).is_err() {
            self.strategy = Strategy::default();
        }
        if let Ok(start) = Search::with(puzzle, self.strategy, self.settings) {
            self.show(document, start);
        }
    }

    /// Keeps the timeline if that search is open already.
    fn show(&mut self, document: &Document, start: Search) {
        let is_open = |open: &Search| {
            (open.puzzle(), open.strategy(), open.settings())
                == (start.puzzle(), start.strategy(), start.settings())
        };
        if self.snapshot.as_ref().is_some_and(|shown| is_open(shown.search())) {
            return self.go(Motion::To(Goal::step(0)));
        }
        (self.snapshot, self.chosen) = (Some(Snapshot::bare(Moment::start(start.clone()))), None);
        (self.bookmarks, self.tree_depth) = Default::default();
        self.job = document.workers.start(|worker| worker::run(start, worker));
        self.job.order(SearchOrder::StepBy(self.step_unit()));
        self.send_pace();
    }

    /// Makes a `change` to how the puzzle on show is searched.
    pub(super) fn switch(&mut self, document: &Document, change: impl FnOnce(&mut Self)) {
        change(self);
        let Some(shown) = &self.snapshot else { return };
        let (search, playback) = (shown.search().clone(), shown.playback);
        let bookmarks = std::mem::take(&mut self.bookmarks);
        self.start(document, search.puzzle());
        // Staying in place then shows just what the test costs.
        let is_same =
            self.snapshot.as_ref().is_some_and(|new| new.search().takes_same_steps_as(&search));
        self.bookmarks.extend(bookmarks.into_iter().filter(|_| is_same));
        if playback == Playback::Running {
            self.set(playback);
        } else if is_same && search.steps() > 0 {
            self.travel(Goal::step(search.steps()));
        }
    }

    pub(super) fn tune(&mut self, shared: &mut Shared, settings: Settings) {
        if self.snapshot.is_some() && settings.values != self.settings.values {
            let order = match settings.values {
                Values::Ascending => "in ascending order",
                Values::LeastConstraining => "with the least constraining first",
            };
            let names = words::all_of(Strategy::ALL.into_iter().filter(|it| it.ranks()));
            shared.say(format!("{names} now try their options {order}."));
        }
        let is_changed = std::mem::replace(&mut self.settings, settings) != settings;
        if is_changed && !self.shows_own {
            self.switch(&shared.document, |_| {});
        }
    }

    /// Goes to the first fault of the user's own search, and bookmarks them all.
    pub(super) fn show_own(&mut self, document: &Document) {
        let Some(own) = self.own.clone() else { return };
        self.show(document, Search::replaying(own.log.clone()));
        (self.shows_own, self.tour) = (true, None);
        self.bookmarks.extend(own.verdict.faults.iter().map(|fault| fault.step));
        self.travel(Goal::step(own.verdict.faults.first().map_or(0, |fault| fault.step)));
    }

    pub(super) fn show_scene(&mut self, document: &Document, index: usize) {
        let scene = &SCENES[index];
        let board = Queens::empty(scene.size).expect("that is a size").into();
        self.show(document, Search::new(&board, scene.strategy).expect("it is for queens"));
        (self.tour, self.panel) = (Some(index), scene.panel);
        (self.shows_own, self.is_zoomed, self.is_picking, self.watched) = Default::default();
        self.travel(Goal::Count(scene.stop.0, scene.stop.1));
    }
}
