//! Flipping through the solutions.

mod state;
mod view;
mod worker;

pub use state::SolutionsScreen;

use self::worker::{Order, Overflow, Page};
use super::{Handover, Screen};
use crate::engine;
use crate::puzzle::{Kind, Solution};
use crate::tui::dialog::{Ask, Dialog};
use crate::tui::document::Document;
use crate::tui::keymap::{Command, Context, ScreenId, Way};
use crate::tui::shared::Shared;
use crate::tui::widgets::{Areas, Canvas};

impl Screen for SolutionsScreen {
    fn contexts(&self, kind: Kind) -> Vec<Context> {
        let of_queens = (kind == Kind::Queens).then_some(Context::SolutionsQueens);
        [Context::Solutions].into_iter().chain(of_queens).collect()
    }

    fn handle(&mut self, shared: &mut Shared, command: Command) {
        let (document, at) = (&mut shared.document, self.wanted);
        let count = self.count(document);
        let last = count.exact.then(|| count.found.saturating_sub(1));
        match command {
            Command::Wheel(way) => self.handle(shared, Command::Step(way)),
            Command::Step(Way::On) if last.is_some_and(|last| at >= last) => {
                self.show(0, Overflow::Last)
            }
            Command::Step(Way::On) => self.show(at.saturating_add(1), Overflow::First),
            Command::Step(Way::Back) if at > 0 => self.show(at - 1, Overflow::Last),
            Command::Step(Way::Back) if last.is_none() => {
                shared.say("The last solution is not known yet. End looks for it.")
            }
            Command::Step(Way::Back) | Command::Extreme(Way::On) => {
                self.show(last.unwrap_or(u64::MAX), Overflow::Last)
            }
            Command::Extreme(Way::Back) => self.show(0, Overflow::Last),
            Command::Page(Way::On) => self.show(at.saturating_add(10), Overflow::Last),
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
        self.possibilities_job =
            document.workers.start(document.puzzle().clone(), |puzzle, link| {
                let values = engine::possible_values(&puzzle, &link.quick_look());
                values.into_iter().for_each(|values| link.report(values));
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
            self.pages.iter_mut().for_each(|job| job.order(Order::Pause));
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

    fn solution(&self, _: &Document) -> Option<Solution> {
        Some(self.page.shown.clone()?.1)
    }
}

impl SolutionsScreen {
    fn browse(&mut self, document: &Document, is_distinct: bool) {
        self.pages =
            Some(document.workers.start((document.puzzle().clone(), is_distinct), worker::run));
        self.page = Page { is_fetching: true, ..Page::default() };
        (self.is_distinct, self.wanted, self.before) = (is_distinct, 0, None);
    }

    fn show(&mut self, index: u64, overflow: Overflow) {
        // A neighbour comes within the frame; showing a wait for it would only flicker.
        self.page.is_fetching |= self.page.shown.is_none()
            || (index.abs_diff(self.wanted) > 1
                && index > 0
                && !self.page.gallery.contains_key(&index));
        self.wanted = index;
        self.pages.iter_mut().for_each(|job| job.order(Order::Show(index, overflow)));
    }
}
