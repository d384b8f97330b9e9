//! Watching a search, forwards and backwards.

mod commands;
mod keys;
mod program;
mod sources;
mod state;
mod steering;
mod touring;
mod view;
mod worker;

use std::sync::Arc;

pub use state::SearchScreen;

use self::state::Mode;
use self::worker::Snapshot;
use crate::advice::judge::JudgedLog;
use crate::budget::Budget;
use crate::puzzle::{Kind, Puzzle, Solution};
use crate::render::Shot;
use crate::search::{Asks, Goal, Measure, Moment, Search, Settings, Strategy, Tree};
use crate::tui::keymap::Panel;
use crate::tui::lesson::{Bookmark, Part};
use crate::tui::pace::{Pace, Playback};
use crate::tui::screens::prelude::*;

impl Screen for SearchScreen {
    fn keys(&self) -> Vec<&'static Context> {
        vec![
            &keys::SEARCH,
            &keys::PROGRAM,
            &keys::TOUR,
            &keys::PICKING,
            &keys::STEERING,
            &keys::STEERING_SUDOKU,
            &keys::QUIZ,
        ]
    }

    fn keys_in_force(&self) -> Vec<&'static Context> {
        match (self.is_picking, &self.tour) {
            _ if self.quiz().is_some() => vec![&keys::QUIZ],
            (false, _) if matches!(self.mode, Mode::Steering) => {
                vec![&keys::STEERING, &keys::STEERING_SUDOKU, &keys::SEARCH]
            }
            (true, _) => vec![&keys::PICKING],
            (false, Some(_)) => vec![&keys::TOUR, &keys::SEARCH],
            _ if self.traced().is_some() && matches!(self.panel(), Panel::Code | Panel::Stack) => {
                vec![&keys::PROGRAM, &keys::SEARCH]
            }
            (false, None) => vec![&keys::SEARCH],
        }
    }

    fn handle(&mut self, shared: &mut Shared, command: Command) {
        self.obey(shared, command);
        self.inquire();
    }

    fn draw(&self, canvas: &mut Canvas, document: &Document, areas: &Areas) {
        view::draw(canvas, self, document, areas);
    }

    fn reset(&mut self) {
        self.end_tour();
        // An undo may bring the puzzle back.
        self.put_aside();
        self.set_aside.retain(Part::has_work);
        (self.snapshot, self.watched, self.job, self.own, self.shows_own) = Default::default();
        (self.mode, self.bookmarks, self.tick, self.watcher, self.failure) = Default::default();
    }

    /// Runs a new search, or returns to the step at which an earlier one was left.
    fn open(&mut self, Shared { document, .. }: &mut Shared, handover: Handover) {
        // Only Edit and Play show a position of their own to start from.
        let has_position = matches!(handover.from, ScreenId::Edit | ScreenId::Play);
        let is_other = |shown: &Search| has_position && *shown.puzzle() != handover.puzzle;
        if let Some(lesson) = handover.lesson {
            self.begin_tour(document, lesson, handover.from);
        } else if handover.log.is_some() && handover.from != ScreenId::Search {
            self.own = handover.log;
            self.watch_file(document);
            self.show_own(document);
        } else if let Some(solution) = handover.find {
            // Only a complete search is sure to get there.
            self.shows_own = false;
            self.put_aside();
            self.strategy.take_if(|it| !it.properties().is_complete);
            self.start(document, &handover.puzzle);
            self.travel(Goal::Solution(solution));
        } else if self.search().is_none_or(is_other) {
            self.shows_own = false;
            self.put_aside();
            if !self.take_up(document, |it| it.puzzle == handover.puzzle) {
                self.start(document, &handover.puzzle);
                self.set(Playback::Running);
            }
        }
        self.inquire();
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
            if matches!(self.mode, Mode::Quiz(_)) {
                shown.hide_future();
            }
        }
        self.costs = self.costing.latest().or(self.costs);
        self.receive_rerun(shared);
    }

    fn pause(&mut self) {
        self.set(Playback::Paused);
    }

    fn close(&mut self) {
        self.pause();
        (self.is_picking, self.mode) = Default::default();
        self.end_tour();
    }

    fn escape(&mut self) -> Option<ScreenId> {
        let can_stop = !matches!(std::mem::take(&mut self.mode), Mode::Watching)
            || self.is_picking
            || self.playback() == Playback::Seeking
            || std::mem::take(&mut self.is_zoomed);
        self.pause();
        self.is_picking = false;
        (!can_stop).then(|| self.end_tour().unwrap_or(ScreenId::Edit))
    }

    fn puzzle(&self, document: &Document) -> Puzzle {
        self.search().map_or(document.puzzle(), Search::puzzle).clone()
    }

    fn solution(&self, _: &Document) -> Option<Solution> {
        self.search().filter(|_| self.tour.is_none())?.position().as_solution()
    }

    fn searching(&self) -> (Settings, Option<Arc<JudgedLog>>) {
        (self.settings, self.own.clone().filter(|_| self.tour.is_none()))
    }

    fn steered(&self) -> Option<Search> {
        Part::of(self.search()?, &self.bookmarks).filter(|it| !it.choices.is_empty())?.start()
    }

    fn places(&self) -> Vec<Part> {
        self.all_places()
    }

    fn lesson(&self) -> Vec<Part> {
        self.as_lesson()
    }

    fn is_moving(&self) -> bool {
        matches!(self.playback(), Playback::Running | Playback::Reversing)
    }

    fn take_places(&mut self, mut places: Vec<Part>) {
        let last = places.pop();
        self.set_aside = places.into_iter().filter(Part::has_work).chain(last).collect();
    }

    fn take_note(&mut self, step: u64, note: String) {
        self.tour.iter_mut().for_each(|tour| tour.take_note(step, &note));
        let panel = self.chosen_panel;
        self.bookmarks.entry(step).or_insert(Bookmark { panel, ..Bookmark::default() }).note = note;
    }

    fn strategy(&self) -> Option<Strategy> {
        self.search()?.strategy()
    }

    fn layout(&self, _: &Document) -> Arrangement {
        let has_marks =
            |it: &Search| it.properties().weighs_options && it.puzzle().kind() == Kind::Sudoku;
        match self.search().is_some_and(has_marks) {
            _ if self.is_zoomed => Arrangement::Whole,
            true => Arrangement::BoardWithMarks,
            false => Arrangement::Board,
        }
    }

    fn picks_cells(&self) -> bool {
        self.is_picking || !matches!(self.mode, Mode::Watching)
    }

    fn figure(&self, palette: &Palette) -> Option<(&'static str, Page)> {
        view::figure(self, palette)
    }

    fn shows_answer(&self) -> bool {
        true
    }

    fn adjust_footer(&self, offers: &mut Vec<Offer>) {
        let shown = self.snapshot.as_ref();
        let question = self.quiz().and_then(|quiz| quiz.question.as_ref());
        let asks_if_it_fits = question.map(|it| matches!(it.asks, Asks::Fits(_)));
        offers.retain(|offer| match offer.0 {
            [Command::ToBookmark(_)] => !self.bookmarks.is_empty(),
            [Command::Stronger] => shown.is_some_and(|it| view::slowness(it).is_some()),
            [Command::Guess(_)] => shown.is_some_and(|it| it.moment.workings.options.is_some()),
            [Command::Reply(_)] => asks_if_it_fits == Some(true),
            [Command::Accept] | [Command::Column(_), ..] => asks_if_it_fits != Some(true),
            _ => true,
        });
        self.playback().adjust_footer(offers);
    }
}

/// The screen for one shot of a film.
pub fn showing(
    Shot { search, timeline, is_held, rate }: Shot,
    panel: Option<Panel>,
) -> Box<dyn Screen> {
    let budget = &Budget::unlimited();
    let mut tree = Tree::under(timeline, &search, 0, budget);
    tree.refine(timeline, budget);
    let mut shown = Snapshot::of(&search, timeline, Measure::Steps, budget);
    shown.playback = if is_held { Playback::Paused } else { Playback::Running };
    (shown.pace, shown.tree) = (Pace::nearest(rate), tree.into());
    if view::panels::open(panel, &shown.moment) == Panel::Why {
        shown.inquire(Default::default(), timeline);
    }
    Box::new(SearchScreen { snapshot: Some(shown), chosen_panel: panel, ..SearchScreen::default() })
}

pub fn has_panel(start: &Search, panel: Panel) -> bool {
    view::panels::offered(&Moment::start(start.clone())).contains(&panel)
}
