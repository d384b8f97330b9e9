//! Flipping through the solutions.

mod keys;
mod narrowing;
mod shares;
mod view;
mod worker;

use std::sync::Arc;

use self::narrowing::Report;
use self::worker::{Browsing, FetchOrder, Overflow};
use crate::engine::{Amount, Census, Count, Estimate, Narrowing, Survey};
use crate::puzzle::{Solution, ValueSet};
use crate::tui::dialog::{Ask, Dialog};
use crate::tui::history::History;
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
    narrowing: Narrowing,
    history: History<Narrowing>,
    /// Whether the cursor has been used. Until then it is hidden.
    has_cursor: bool,
    /// Whether the next value typed is forbidden rather than pinned.
    is_negated: bool,
    shows_shares: bool,
    /// Of the solutions that the narrowing leaves.
    survey: Option<Survey>,
    census: Option<Arc<Census>>,
    surveying: Job<Report>,
    /// A random solution that is on show in place of the numbered one.
    random: Option<Solution>,
    picking: Job<Option<Solution>>,
}

impl Screen for SolutionsScreen {
    fn keys(&self) -> Vec<&'static Context> {
        vec![&keys::SOLUTIONS, &keys::QUEENS, &keys::SUDOKU]
    }

    fn handle(&mut self, shared: &mut Shared, command: Command) {
        if self.narrow(shared, command) {
            return;
        }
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
            Command::Shares => (self.shows_shares, self.has_cursor) = (!self.shows_shares, true),
            Command::Random if count == Count::exactly(0) => shared.say("There is none to pick."),
            Command::Random => self.pick_at_random(document),
            _ => {
                self.has_cursor |= matches!(command, Command::Row(_) | Command::Column(_));
                document.caret.steer(command, document.puzzle().size())
            }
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
        self.follow(document, Narrowing::default());
    }

    fn receive(&mut self, shared: &mut Shared) {
        if let Some((survey, census)) = self.surveying.latest() {
            (self.survey, self.census) = (Some(survey), census);
        }
        match self.picking.latest() {
            Some(Some(solution)) => (self.random, self.shows_shares) = (Some(solution), false),
            Some(None) => shared.say("No sample found a solution."),
            None => {}
        }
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
        self.has_cursor
    }

    fn layout(&self, document: &Document) -> Arrangement {
        let has_marks = self.shows_shares && document.puzzle().max_value() > 1;
        if has_marks { Arrangement::BoardWithMarks } else { Arrangement::Board }
    }

    fn shows_answer(&self) -> bool {
        true
    }

    fn solution(&self, _: &Document) -> Option<Solution> {
        self.shown().cloned()
    }
}

impl SolutionsScreen {
    /// How many solutions there are to flip through, as far as anything knows.
    fn count(&self, document: &Document) -> Count {
        let counted = match self.survey.as_ref().map(|it| it.amount) {
            Some(Amount::Exact(count)) => Count::exactly(count),
            _ if self.narrowing == Narrowing::default() => document.verdict.count,
            _ => Count::default(),
        };
        if self.is_distinct { self.page.known } else { self.page.known.or(counted) }
    }

    /// The estimated number of solutions to flip through, if there is an estimate.
    fn estimate(&self) -> Option<Estimate> {
        match self.survey.as_ref()?.amount {
            Amount::Estimated(estimate) if !self.is_distinct => Some(estimate),
            _ => None,
        }
    }

    fn shown(&self) -> Option<&Solution> {
        self.random.as_ref().or(self.page.shown.as_ref().map(|it| &it.1))
    }

    fn browse(&mut self, document: &Document, is_distinct: bool) {
        let puzzle = self.narrowing.apply(document.puzzle());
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
        (self.wanted, self.random, self.shows_shares) = (index, None, false);
        self.pages.iter_mut().for_each(|job| job.order(FetchOrder::Show(index, overflow)));
    }
}
