//! The thread that fetches solutions for the Solutions screen.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use crate::budget::Stopped;
use crate::engine::{Catalog, Count};
use crate::puzzle::{Puzzle, Solution};
use crate::tui::job::{FRAME, Worker};

/// How long it counts ahead of the view before it sleeps, once the order is known.
const LOOK_AHEAD: Duration = Duration::from_millis(1500);

/// How long a stopped fetch may take to come to rest on a solution.
const LAST_FETCH: Duration = Duration::from_millis(300);

/// How long the order is waited for before solutions are shown as they were found.
const ORDER_PATIENCE: Duration = Duration::from_millis(150);

/// No gallery shows more than this many on either side of the one on show.
pub const NEIGHBOURS: u64 = 60;

/// What to show when there is no solution at the index asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overflow {
    First,
    Last,
}

#[derive(Clone, Default)]
pub struct Browsing {
    /// The solution on show, and its index from 0.
    pub shown: Option<(u64, Solution)>,
    /// It and those near it, by index.
    pub gallery: BTreeMap<u64, Solution>,
    pub known: Count,
    pub is_fetching: bool,
    /// Whether the numbers may still change, as the order is not yet known.
    pub is_provisional: bool,
}

pub enum FetchOrder {
    /// The solution at an index, from 0.
    Show(u64, Overflow),
    Pause,
}

struct Browser {
    catalog: Catalog,
    page: Browsing,
    wanted: Option<(u64, Overflow)>,
    stop_by: Option<Instant>,
    look_ahead: Duration,
}

pub fn run(puzzle: &Puzzle, is_distinct: bool, worker: &mut Worker<Browsing, FetchOrder>) {
    let mut catalog = Catalog::new(puzzle, is_distinct);
    catalog.get(0, &worker.budget.within(ORDER_PATIENCE)).ok();
    let page = Browsing { is_provisional: !catalog.is_ordered(), ..Browsing::default() };
    let wanted = Some((0, Overflow::Last));
    let mut browser = Browser { catalog, page, wanted, stop_by: None, look_ahead: LOOK_AHEAD };
    while worker.is_live() {
        let is_busy =
            browser.wanted.is_some() || browser.lacking().is_some() || browser.looks_ahead();
        match worker.order(if is_busy { Duration::ZERO } else { Duration::MAX }) {
            Some(FetchOrder::Show(index, overflow)) => {
                (browser.wanted, browser.stop_by) = (Some((index, overflow)), None)
            }
            // A stopped fetch shows the furthest solution that it reached.
            Some(FetchOrder::Pause) => {
                let wanted = browser.wanted.zip(browser.last_known());
                browser.wanted =
                    wanted.map(|((index, overflow), last)| (index.min(last), overflow));
                (browser.look_ahead, browser.stop_by) =
                    (Duration::ZERO, Some(Instant::now() + LAST_FETCH));
            }
            None => {}
        }
        browser.work(worker);
        let (known, is_fetching) = (browser.catalog.known(), browser.wanted.is_some());
        worker.report(Browsing { known, is_fetching, ..browser.page.clone() });
    }
}

impl Browser {
    fn last_known(&self) -> Option<u64> {
        self.catalog.known().found.checked_sub(1)
    }

    fn looks_ahead(&self) -> bool {
        !self.catalog.known().exact && !self.look_ahead.is_zero()
    }

    /// The first neighbour that the gallery has still to get.
    fn lacking(&self) -> Option<u64> {
        let (index, known) = (self.page.shown.as_ref()?.0, self.catalog.known());
        let end = (index + NEIGHBOURS).min(if known.exact { known.found } else { u64::MAX });
        (index.saturating_sub(NEIGHBOURS)..end)
            .find(|at| !self.page.gallery.contains_key(at))
            .filter(|_| self.stop_by.is_none())
    }

    fn work(&mut self, worker: &Worker<Browsing, FetchOrder>) {
        let (began, slice) = (Instant::now(), worker.budget.within(FRAME));
        if let Some((index, overflow)) = self.wanted {
            let at_hand = self.page.gallery.get(&index).or(self.found(index)).cloned();
            match at_hand.map_or_else(|| self.catalog.get(index, &slice), |it| Ok(Some(it))) {
                Ok(Some(solution)) => {
                    (self.page.shown, self.wanted) = (Some((index, solution)), None)
                }
                Ok(None) => {
                    let instead = |last| if overflow == Overflow::Last { last } else { 0 };
                    self.wanted = self.last_known().map(|last| (instead(last), overflow));
                }
                Err(Stopped) => {
                    _ = self.wanted.take_if(|_| self.stop_by.is_some_and(|by| Instant::now() >= by))
                }
            }
        } else if self.page.is_provisional {
            self.catalog.get(0, &slice).ok();
        } else if self.lacking().is_some() {
            while let Some(index) = self.lacking() {
                let Ok(Some(solution)) = self.catalog.get(index, &slice) else { break };
                self.page.gallery.insert(index, solution);
            }
        } else if self.looks_ahead() {
            // Only the count that this leaves behind is wanted.
            self.catalog.get(u64::MAX, &slice).ok();
            self.look_ahead = self.look_ahead.saturating_sub(began.elapsed());
        }
        self.tidy();
    }

    /// The solution at `index`, if the catalog has it without a search.
    fn found(&self, index: u64) -> Option<&Solution> {
        let (first, solutions) = self.catalog.at_hand();
        solutions.get(usize::try_from(index.checked_sub(first)?).ok()?)
    }

    /// Numbers the solution on show afresh if the order has become known, and keeps its neighbours.
    fn tidy(&mut self) {
        if self.page.is_provisional && self.catalog.is_ordered() {
            let (first, solutions) = self.catalog.at_hand();
            if let Some((index, shown)) = &mut self.page.shown {
                let place = solutions.iter().position(|it| it == shown);
                *index = place.map_or(*index, |at| first + at as u64);
            }
            (self.page.is_provisional, self.page.gallery) = (false, BTreeMap::new());
        }
        let Some((index, _)) = self.page.shown else { return };
        let near = index.saturating_sub(NEIGHBOURS)..index + NEIGHBOURS;
        self.page.gallery.retain(|at, _| near.contains(at));
        let more: Vec<_> = near.filter_map(|at| Some((at, self.found(at)?.clone()))).collect();
        self.page.gallery.extend(more);
    }
}
