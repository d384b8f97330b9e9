//! Flipping through the solutions.

mod keys;
mod view;
mod worker;

use self::worker::{Browsing, FetchOrder, Overflow};
use crate::engine::{self, Count};
use crate::puzzle::{Solution, ValueSet};
use crate::tui::dialog::{Ask, Dialog};
use crate::tui::screens::prelude::*;

#[derive(Default)]
pub struct SolutionsScreen {
    is_distinct: bool,
    page: Browsing,
    /// The index last asked for, which quick flipping can put ahead of the one on show.
    wanted: u64,
    /// The solution that was on show before this one.
    before: Option<(u64, Solution)>,
    /// For each cell, the values that some solution has there.
    possibilities: Option<Vec<ValueSet>>,
    /// `None` until the screen is first opened.
    pages: Option<Job<Browsing, FetchOrder>>,
    possibilities_job: Job<Vec<ValueSet>>,
}

impl Screen for SolutionsScreen {
    fn keys(&self) -> Vec<&'static Context> {
        vec![&keys::SOLUTIONS, &keys::QUEENS]
    }

    fn handle(&mut self, shared: &mut Shared, command: Command) {
        let (document, at) = (&mut shared.document, self.wanted);
        let count = self.count(document);
        let last = count.exact.then(|| count.found.saturating_sub(1));
        match command {
            Command::Wheel(way) => self.handle(shared, Command::Step(way)),
            Command::Step(Way::Forward) if last.is_some_and(|last| at >= last) => {
                self.show(0, Overflow::Last)
            }
            Command::Step(Way::Forward) => self.show(at.saturating_add(1), Overflow::First),
            Command::Step(Way::Back) if at > 0 => self.show(at - 1, Overflow::Last),
            Command::Step(Way::Back) if last.is_none() => {
                shared.say("The last solution is not known yet. End looks for it.")
            }
            Command::Step(Way::Back) | Command::Extreme(Way::Forward) => {
                self.show(last.unwrap_or(u64::MAX), Overflow::Last)
            }
            Command::Extreme(Way::Back) => self.show(0, Overflow::Last),
            Command::Page(Way::Forward) => self.show(at.saturating_add(10), Overflow::Last),
            Command::Page(Way::Back) => self.show(at.saturating_sub(10), Overflow::Last),
            Command::GoTo => shared.dialog = Some(Dialog::prompt(Ask::SolutionNumber, "")),
            Command::Number(number) => self.show(number.saturating_sub(1), Overflow::Last),
            Command::Distinct => self.browse(document, !self.is_distinct),
            Command::Accept => {
                shared.next = self.solution(document).map(|it| (ScreenId::Search, Some(it)))
            }
            _ => document.caret.steer(command, document.puzzle().size()),
        }
    }

    fn draw(&self, canvas: &mut Canvas, document: &Document, areas: &Areas) {
        view::draw(canvas, self, document, areas);
    }

    fn reset(&mut self) {
        *self = Self::default();
    }

    fn open(&mut self, Shared { document, .. }: &mut Shared, _: Handover) {
        if self.pages.is_some() {
            return self.resume();
        }
        self.browse(document, false);
        let puzzle = document.puzzle().clone();
        self.possibilities_job = document.workers.start(move |worker| {
            let values = engine::possible_values(&puzzle, &worker.quick_look());
            values.into_iter().for_each(|values| worker.report(values));
        });
    }

    fn receive(&mut self, _: &mut Shared) {
        self.possibilities = self.possibilities_job.latest().or(self.possibilities.take());
        let Some(page) = self.pages.as_ref().and_then(|job| job.latest()) else { return };
        if page.shown != self.page.shown {
            self.before = self.page.shown.take();
        }
        if let Some((index, _)) = page.shown.as_ref().filter(|_| !page.is_fetching) {
            self.wanted = *index;
        }
        self.page = page;
    }

    fn pause(&mut self) {
        if std::mem::take(&mut self.page.is_fetching) {
            self.pages.iter_mut().for_each(|job| job.order(FetchOrder::Pause));
        }
    }

    fn resume(&mut self) {
        if self.page.shown.is_none() {
            self.show(0, Overflow::Last);
        }
    }

    fn escape(&mut self) -> Option<ScreenId> {
        let can_stop = self.page.is_fetching && self.page.shown.is_some();
        self.pause();
        (!can_stop).then_some(ScreenId::Edit)
    }

    fn picks_cells(&self) -> bool {
        false
    }

    fn shows_answer(&self) -> bool {
        true
    }

    fn solution(&self, _: &Document) -> Option<Solution> {
        Some(self.page.shown.clone()?.1)
    }
}

impl SolutionsScreen {
    /// How many solutions there are to flip through, as far as anything knows.
    fn count(&self, document: &Document) -> Count {
        if self.is_distinct { self.page.known } else { self.page.known.or(document.verdict.count) }
    }

    fn browse(&mut self, document: &Document, is_distinct: bool) {
        let puzzle = document.puzzle().clone();
        self.pages =
            Some(document.workers.start(move |worker| worker::run(&puzzle, is_distinct, worker)));
        self.page = Browsing { is_fetching: true, ..Browsing::default() };
        (self.is_distinct, self.wanted, self.before) = (is_distinct, 0, None);
    }

    fn show(&mut self, index: u64, overflow: Overflow) {
        // A neighbour comes within the frame; showing a wait for it would only flicker.
        self.page.is_fetching |= self.page.shown.is_none()
            || (index.abs_diff(self.wanted) > 1
                && index > 0
                && !self.page.gallery.contains_key(&index));
        self.wanted = index;
        self.pages.iter_mut().for_each(|job| job.order(FetchOrder::Show(index, overflow)));
    }
}
