//! Watching a search, forwards and backwards.

mod keys;
mod sources;
mod state;
mod tour;
mod view;
mod worker;

use std::sync::Arc;

pub use state::SearchScreen;

use self::view::panels;
use self::worker::{SearchOrder, Snapshot};
use crate::advice::judge::JudgedLog;
use crate::budget::Budget;
use crate::puzzle::{Puzzle, Solution, words};
use crate::render::Shot;
use crate::search::{Goal, Language, Measure, Motion, Program, Settings, Strategy, Tree};
use crate::tui::dialog::{Ask, Dialog, menus};
use crate::tui::keymap::Panel;
use crate::tui::pace::{Pace, Playback};
use crate::tui::screens::prelude::*;

impl Screen for SearchScreen {
    fn keys(&self) -> Vec<&'static Context> {
        vec![&keys::SEARCH, &keys::TOUR, &keys::PICKING]
    }

    fn keys_in_force(&self) -> Vec<&'static Context> {
        match (self.is_picking, self.tour) {
            (true, _) => vec![&keys::PICKING],
            (false, Some(_)) => vec![&keys::TOUR, &keys::SEARCH],
            (false, None) => vec![&keys::SEARCH],
        }
    }

    fn handle(&mut self, shared: &mut Shared, command: Command) {
        if let Command::Tune(settings) = command {
            return self.tune(shared, settings);
        }
        let Some(snapshot) = &self.snapshot else { return };
        let (document, search) = (&mut shared.document, snapshot.search());
        let along = |way, measure| {
            if way == Way::Forward { Motion::Next(measure) } else { Motion::Previous(measure) }
        };
        match command {
            // The caret belongs to the user's board, and the tour shows another.
            Command::Cell(_) | Command::RightClick(_) | Command::Watch if self.tour.is_some() => {}
            Command::Cell(cell) | Command::RightClick(cell) => {
                document.caret = cell.into();
                self.watch_caret(shared);
            }
            Command::Seek(step) => self.go(Motion::To(Goal::step(step))),
            Command::SeekOption(depth, index) => {
                let option =
                    snapshot.moment.calls.get(depth).and_then(|call| call.options.get(index));
                let Some(&(option, _)) = option else { return };
                let above = search.placements().into_iter().take(depth);
                self.go(Motion::To(Goal::Node(above.chain([option]).collect())));
            }
            Command::ShowPanel(panel) => (self.panel, self.chosen) = (panel, None),
            Command::Accept if self.is_picking => self.watch_caret(shared),
            Command::Clear => (self.watched, self.is_picking) = (None, false),
            _ if self.is_picking => document.caret.steer(command, document.puzzle().size()),
            Command::RunOrPause if snapshot.playback == Playback::Paused => {
                self.set(Playback::Running)
            }
            Command::RunOrPause => self.pause(),
            Command::RunBackwards => self.set(Playback::Reversing),
            Command::Step(way) | Command::Wheel(way) => self.go(along(way, self.step_unit())),
            Command::Solution(way) => self.go(along(way, Measure::Solutions)),
            Command::Backtrack(way) => self.go(along(way, Measure::Backtracks)),
            Command::Subtree(way) => {
                self.go(if way == Way::Forward { Motion::Over } else { Motion::Back })
            }
            Command::Change(way) => match self.watched {
                Some(cell) => self.go(along(way, Measure::Changes(cell))),
                None => shared.say("No cell is watched. Pick one with *, or click it."),
            },
            Command::Extreme(Way::Back) => self.go(Motion::To(Goal::step(0))),
            Command::Extreme(Way::Forward) => self.travel(Goal::End),
            Command::Speed(way) => {
                self.pace = Some(snapshot.pace.changed(way));
                self.send_pace();
            }
            Command::GoTo => shared.dialog = Some(Dialog::prompt(Ask::Step, "")),
            Command::Number(step) => self.travel(Goal::step(step)),
            Command::Rejections => {
                self.skips_rejections ^= true;
                self.job.order(SearchOrder::StepBy(self.step_unit()));
                let fate = if self.skips_rejections { "skipped" } else { "shown" };
                shared.say(format!("Rejections are {fate}."));
            }
            Command::Strategy => {
                shared.dialog = Some(menus::strategies(search, self.own.is_some()))
            }
            Command::UseStrategy(strategy) => match strategy.check(search.puzzle()) {
                Ok(()) => self.switch(document, |screen| {
                    (screen.strategy, screen.shows_own) = (strategy, false)
                }),
                Err(error) => shared.complain(format!("Still {}, as {error}.", self.strategy)),
            },
            Command::UseLog => self.show_own(document),
            Command::Tour => self.show_scene(document, 0),
            Command::Scene(way) => match (self.tour, way) {
                (Some(at), Way::Forward) if at + 1 == tour::SCENES.len() => {
                    shared.go(ScreenId::Edit)
                }
                (Some(at), _) => self.show_scene(document, way.clamp(at, tour::SCENES.len())),
                (None, _) => {}
            },
            Command::Panel => {
                let offered = panels::offered(search);
                let next = offered.iter().find(|&&it| it as usize > self.panel as usize);
                (self.panel, self.chosen) = (*next.unwrap_or(&offered[0]), None);
            }
            Command::Row(way) => self.choose(way),
            Command::Zoom => self.is_zoomed ^= true,
            Command::Language => {
                self.language = Language::ALL[1 - self.language as usize];
                self.panel = Panel::Code;
                let has_program =
                    |&it: &Strategy| Program::of(search.puzzle(), it, self.language).is_some();
                let written: Vec<_> = Strategy::ALL.into_iter().filter(has_program).collect();
                if !written.is_empty() && !written.contains(&self.strategy) {
                    shared.say(format!("That language is there for {}.", words::all_of(written)));
                }
            }
            Command::Descend(way) => self.descend(way).unwrap_or_else(|why| shared.say(why)),
            Command::Page(way) => {
                let (now, page) = (search.steps(), (snapshot.frontier.steps / 20).max(10));
                let to = if way == Way::Forward { now + page } else { now.saturating_sub(page) };
                self.travel(Goal::step(to));
            }
            Command::Bookmark if self.bookmarks.remove(&search.steps()) => {
                shared.say("Bookmark cleared.")
            }
            Command::Bookmark => {
                self.bookmarks.insert(search.steps());
                shared.say("Bookmark set. ' goes to the next one, and \" to the one before.");
            }
            Command::ToBookmark(way) => {
                let earlier = self.bookmarks.range(..search.steps());
                let later = self.bookmarks.range(search.steps() + 1..);
                // Past the last, it goes round to the first.
                let mut round = later.chain(earlier);
                match if way == Way::Forward { round.next() } else { round.next_back() } {
                    Some(&step) => self.travel(Goal::step(step)),
                    None => shared.say("There is no other bookmark. m sets one."),
                }
            }
            Command::Accept => match self.chosen {
                Some(choice) => self.handle(shared, choice),
                None => shared.say(
                    "Choose in the calls, the log or the tree with ↑ ↓, and Enter goes there.",
                ),
            },
            Command::Watch => {
                self.pause();
                self.is_zoomed = false;
                document.caret = self.watched.map_or(document.caret, Into::into);
                self.is_picking = true;
            }
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, document: &Document, areas: &Areas) {
        view::draw(canvas, self, document, areas);
    }

    fn reset(&mut self) {
        (self.snapshot, self.watched, self.job, self.own, self.shows_own, self.tour) =
            Default::default();
    }

    /// Runs a search that is new. To one that was left, it returns at the same step.
    fn open(&mut self, Shared { document, .. }: &mut Shared, handover: Handover) {
        // Only Edit and Play show a position of their own to start from.
        let has_position = matches!(handover.from, ScreenId::Edit | ScreenId::Play);
        let is_other =
            |shown: &Snapshot| has_position && *shown.search().puzzle() != handover.puzzle;
        if handover.log.is_some() && handover.from != ScreenId::Search {
            self.own = handover.log;
            self.show_own(document);
        } else if let Some(solution) = handover.find {
            // Only a complete search is sure to get there.
            self.shows_own = false;
            if !self.strategy.properties().is_complete {
                self.strategy = Strategy::default();
            }
            self.start(document, &handover.puzzle);
            self.travel(Goal::Solution(solution));
        } else if self.snapshot.as_ref().is_none_or(is_other) {
            self.shows_own = false;
            self.start(document, &handover.puzzle);
            self.set(Playback::Running);
        }
    }

    fn receive(&mut self, shared: &mut Shared) {
        for (mut snapshot, is_up_to_date) in self.job.reports() {
            let Some(shown) = &mut self.snapshot else { return };
            if !is_up_to_date {
                (snapshot.playback, snapshot.pace) = (shown.playback, shown.pace);
            }
            self.chosen.take_if(|_| snapshot.search().steps() != shown.search().steps());
            let has_solutions = snapshot.frontier.solutions > 0 || snapshot.end.is_none();
            let remark = snapshot.remark.take().filter(|_| is_up_to_date && has_solutions);
            remark.into_iter().for_each(|text| shared.say(text));
            *shown = snapshot;
        }
    }

    fn pause(&mut self) {
        self.set(Playback::Paused);
    }

    fn close(&mut self) {
        self.pause();
        self.is_picking = false;
        if self.tour.take().is_some() {
            (self.snapshot, self.job) = Default::default();
        }
    }

    fn escape(&mut self) -> Option<ScreenId> {
        let can_stop = self.is_picking
            || self.playback() == Playback::Seeking
            || std::mem::take(&mut self.is_zoomed);
        self.pause();
        self.is_picking = false;
        (!can_stop).then_some(ScreenId::Edit)
    }

    fn puzzle(&self, document: &Document) -> Puzzle {
        self.snapshot.as_ref().map_or(document.puzzle(), |shown| shown.search().puzzle()).clone()
    }

    fn solution(&self, _: &Document) -> Option<Solution> {
        self.snapshot.as_ref().filter(|_| self.tour.is_none())?.search().position().as_solution()
    }

    fn searching(&self) -> (Settings, Option<Arc<JudgedLog>>) {
        (self.settings, self.own.clone().filter(|_| self.tour.is_none()))
    }

    fn layout(&self, _: &Document) -> Arrangement {
        if self.is_zoomed { Arrangement::Whole } else { Arrangement::Board }
    }

    fn shows_answer(&self) -> bool {
        true
    }

    fn adjust_footer(&self, offers: &mut Vec<Offer>) {
        self.playback().adjust_footer(offers);
    }
}

impl SearchScreen {
    fn watch_caret(&mut self, shared: &mut Shared) {
        let cell = shared.document.caret.cell;
        if !self.puzzle(&shared.document).is_open(cell) {
            return shared.complain(format!("{cell} is part of the puzzle, so it never changes."));
        }
        (self.watched, self.is_picking) = (Some(cell), false);
        shared.say(format!("Watching {cell}: c runs to its next change, and C back to its last."));
    }

    fn playback(&self) -> Playback {
        self.snapshot.as_ref().map_or(Playback::Paused, |shown| shown.playback)
    }

    fn set(&mut self, playback: Playback) {
        self.steer(SearchOrder::Do(playback), playback);
    }

    fn go(&mut self, motion: Motion) {
        self.steer(SearchOrder::Go(motion), Playback::Paused);
    }

    /// [`Self::go`] to somewhere that may be far, so that `Esc` stops it from the first moment.
    fn travel(&mut self, goal: Goal) {
        self.steer(SearchOrder::Go(Motion::To(goal)), Playback::Seeking);
    }

    /// Sends an order, and shows its effect at once rather than when the solver has heard it.
    fn steer(&mut self, order: SearchOrder, playback: Playback) {
        self.snapshot.iter_mut().for_each(|shown| shown.playback = playback);
        self.chosen = None;
        self.job.order(order);
    }

    fn send_pace(&mut self) {
        let pace = self.pace.unwrap_or(Pace::OPENING);
        self.snapshot.iter_mut().for_each(|shown| shown.pace = pace);
        self.job.order(SearchOrder::SetPace(pace));
    }

    /// Moves the tree's root along the path, to the next node that has siblings.
    fn descend(&mut self, way: Way) -> Result<(), &'static str> {
        let Some(Snapshot { moment, .. }) = &self.snapshot else { return Ok(()) };
        let (now, deepest) = (self.tree_depth.min(moment.search.depth()), moment.search.depth());
        let branches =
            |depth: &usize| moment.calls.get(depth - 1).is_some_and(|call| call.branches() > 1);
        self.tree_depth = match way {
            Way::Forward => (now + 1..=deepest)
                .find(branches)
                .ok_or("The path branches no further. Step on, or click a node.")?,
            Way::Back if now == 0 => return Err("This is the whole tree."),
            Way::Back => (1..now).rfind(branches).unwrap_or(0),
        };
        (self.panel, self.chosen) = (Panel::Tree, None);
        self.job.order(SearchOrder::RootAt(self.tree_depth));
        Ok(())
    }

    fn step_unit(&self) -> Measure {
        if self.skips_rejections { Measure::Moves } else { Measure::Steps }
    }

    fn choose(&mut self, way: Way) {
        if self.playback() != Playback::Paused {
            self.pause();
        }
        let Some(snapshot) = &self.snapshot else { return };
        let choices = (panels::view_of(self.panel).choices)(self, snapshot);
        let now = snapshot.search().steps();
        let latest =
            choices.iter().rposition(|it| !matches!(it, Command::Seek(step) if *step > now));
        let at = choices.iter().position(|&choice| Some(choice) == self.chosen).or(latest);
        self.chosen = choices.get(at.map_or(0, |at| way.clamp(at, choices.len()))).copied();
    }
}

/// The screen for one shot of a film.
pub fn showing(Shot { search, timeline, is_held, rate }: Shot, panel: Panel) -> Box<dyn Screen> {
    let budget = &Budget::unlimited();
    let mut tree = Tree::under(timeline, &search, 0, budget);
    tree.refine(timeline, budget);
    let mut shown = Snapshot::of(&search, timeline, Measure::Steps, budget);
    shown.playback = if is_held { Playback::Paused } else { Playback::Running };
    (shown.pace, shown.tree) = (Pace::nearest(rate), tree.into());
    Box::new(SearchScreen { snapshot: Some(shown), panel, ..SearchScreen::default() })
}
