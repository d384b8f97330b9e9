//! Which search is on show: a strategy's, or the user's own.

use super::SearchScreen;
use super::worker::{self, SearchOrder, Snapshot};
use crate::puzzle::Puzzle;
use crate::search::{Goal, Moment, Search, Settings, Strategy, Values};
use crate::tui::dialog::{Chooser, Dialog, Entry};
use crate::tui::lesson::Part;
use crate::tui::pace::Playback;
use crate::tui::screens::prelude::*;

const MOST_SET_ASIDE: usize = 32;

impl SearchScreen {
    fn opening(&self, puzzle: &Puzzle) -> Strategy {
        self.preferred.filter(|it| it.check(puzzle).is_ok()).unwrap_or(Strategy::opening(puzzle))
    }

    /// Puts the strategy's search of `puzzle` at step 0.
    pub(super) fn start(&mut self, document: &Document, puzzle: &Puzzle) {
        self.strategy.take_if(|it| it.check(puzzle).is_err());
        let strategy = self.strategy.unwrap_or(self.opening(puzzle));
        if let Ok(start) = Search::with(puzzle, strategy, self.settings) {
            self.show(document, start);
        }
    }

    /// Keeps any bookmarks and choices of the search on show, for when it is shown again.
    pub(super) fn put_aside(&mut self) {
        let Some(place) = self.own_place().filter(Part::has_work) else { return };
        self.set_aside.retain(|it| !it.is_same_search(&place));
        self.set_aside.push(place);
        self.set_aside.drain(..self.set_aside.len().saturating_sub(MOST_SET_ASIDE));
    }

    /// Returns to a place that was set aside, if one `is_wanted`.
    pub(super) fn take_up(
        &mut self,
        document: &Document,
        is_wanted: impl Fn(&Part) -> bool,
    ) -> bool {
        let Some(part) =
            self.set_aside.iter().rposition(is_wanted).map(|at| self.set_aside.remove(at))
        else {
            return false;
        };
        let Some(start) = part.start() else { return false };
        self.show(document, start);
        self.settings = part.settings;
        self.strategy = Some(part.strategy)
            .filter(|&it| it != self.opening(&part.puzzle) || self.strategy.is_some());
        self.bookmarks = part.bookmarks.into_iter().collect();
        self.travel(Goal::step(part.at));
        true
    }

    fn own_place(&self) -> Option<Part> {
        let shown = self.snapshot.as_ref()?;
        let part = Part::of(shown.search(), &self.bookmarks)?;
        // During a seek, record the target step rather than the step reached so far.
        let at = self.bound_for.filter(|_| shown.playback == Playback::Seeking).unwrap_or(part.at);
        Some(Part { at, ..part })
    }

    /// All that is to be kept, with the search on show last. A tour is not the user's own.
    pub(super) fn all_places(&self) -> Vec<Part> {
        match &self.tour {
            Some(tour) => tour.before.all_places(),
            None => self.set_aside.iter().cloned().chain(self.own_place()).collect(),
        }
    }

    /// The tour; or the search on show, and then any others of its puzzle that have work in them.
    pub(super) fn as_lesson(&self) -> Vec<Part> {
        if let Some(tour) = &self.tour {
            return tour.lesson.parts.clone();
        }
        let mut places = self.all_places();
        let Some(last) = places.pop() else { return places };
        places.retain(|it| it.puzzle == last.puzzle && it.has_work());
        [vec![last], places].concat()
    }

    /// Shows `start` at step 0. If that search is on show already, its timeline is kept.
    pub(super) fn show(&mut self, document: &Document, start: Search) {
        let is_open = |open: &Search| {
            (open.puzzle(), open.strategy(), open.settings())
                == (start.puzzle(), start.strategy(), start.settings())
                && open.choices() == start.choices()
        };
        if self.search().is_some_and(is_open) {
            return self.go_to_step(0);
        }
        self.show_from(document, start.clone(), Moment::start(start));
    }

    /// Starts a new worker on `start`, and shows `moment` of that search.
    pub(super) fn show_from(&mut self, document: &Document, start: Search, moment: Moment) {
        let here = moment.search.clone();
        (self.snapshot, self.chosen, self.tick) = (Some(Snapshot::bare(moment)), None, None);
        (self.bookmarks, self.tree_depth, self.inquiry, self.costs, self.costing) =
            Default::default();
        self.job = document.workers.start(|worker| worker::run(start, here, worker));
        self.job.order(SearchOrder::StepBy(self.step_unit()));
        self.send_pace();
    }

    /// Makes a `change` to how the puzzle on show is searched.
    pub(super) fn switch(&mut self, document: &Document, change: impl FnOnce(&mut Self)) {
        change(self);
        let Some(shown) = &self.snapshot else { return };
        let (search, playback) = (shown.search().clone(), shown.playback);
        let strategy = self.strategy.unwrap_or(self.opening(search.puzzle()));
        let Ok(mut start) = Search::with(search.puzzle(), strategy, self.settings) else { return };
        let (bookmarks, settings) = (self.bookmarks.clone(), self.settings);
        // A search with the same steps stays at this step, so that only the probes differ.
        let is_same = start.takes_same_steps_as(&search)
            || (start.strategy(), settings) == (search.strategy(), search.settings());
        if is_same {
            start.set_choices(search.choices().into());
        } else {
            self.put_aside();
        }
        let is_it = |it: &Part| {
            (&it.puzzle, Some(it.strategy), it.settings)
                == (search.puzzle(), start.strategy(), settings)
        };
        self.mode = Default::default();
        if !is_same && self.take_up(document, is_it) {
            return;
        }
        self.show(document, start.clone());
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
            shared.say(format!("Strategies that weigh options now try them {order}."));
        }
        let is_changed = std::mem::replace(&mut self.settings, settings) != settings;
        if is_changed && !self.shows_own {
            self.switch(&shared.document, |_| {});
        }
    }

    /// Goes to the first fault of the user's own search, and bookmarks them all.
    pub(super) fn show_own(&mut self, document: &Document) {
        let Some(own) = self.own.clone() else { return };
        self.put_aside();
        let start = Search::replaying(own.log.clone());
        self.show_from(document, start.clone(), Moment::start(start));
        (self.shows_own, self.mode) = (true, Default::default());
        self.bookmarks
            .extend(own.verdict.faults.iter().map(|fault| (fault.step, Default::default())));
        self.travel(Goal::step(own.verdict.faults.first().map_or(0, |fault| fault.step)));
    }

    pub(super) fn menu(&self, search: &Search) -> Dialog {
        let (values, order) = match self.settings.values {
            Values::Ascending => (Values::LeastConstraining, "ascending"),
            Values::LeastConstraining => (Values::Ascending, "least constraining"),
        };
        let log = Entry::new(
            "yours",
            "your own program",
            "The steps that your own program took.",
            Command::UseLog,
        );
        let seed = Settings { seed: self.settings.seed.wrapping_add(1), ..self.settings };
        let seed = Entry::new(
            "seed",
            &self.settings.seed.to_string(),
            "Enter takes the next seed, for another run.",
            Command::Tune(seed),
        );
        let about = "The order in which options are tried. Enter changes it, for the strategies that weigh them.";
        let values =
            Entry::new("values", order, about, Command::Tune(Settings { values, ..self.settings }));
        let tuning = if search.strategy().is_some_and(Strategy::is_random) { seed } else { values };
        let others = [
            tuning,
            Entry::new(
                "race",
                "on this board",
                "Several side by side, to see what each saves.",
                Command::Go(ScreenId::Race),
            ),
            Entry::new(
                "compare",
                "as the board grows",
                "What each costs, on a log scale.",
                Command::Go(ScreenId::Compare),
            ),
        ];
        let others = self.own.is_some().then_some(log).into_iter().chain(others).collect();
        Dialog::Strategies(Chooser::new(
            "Strategy",
            search.puzzle(),
            search.strategy().as_slice(),
            others,
        ))
    }
}
