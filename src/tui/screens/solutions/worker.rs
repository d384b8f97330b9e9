//! The thread that fetches solutions for the Solutions screen.

use std::time::{Duration, Instant};

use crate::budget::Stopped;
use crate::engine::{Catalog, Count};
use crate::puzzle::{Puzzle, Solution};
use crate::tui::job::{FRAME, Link};

/// How long it counts ahead of the view before it sleeps.
const LOOK_AHEAD: Duration = Duration::from_millis(1500);

/// How long a stopped fetch may take to come to rest on a solution.
const LAST_FETCH: Duration = Duration::from_millis(300);

/// What to show when there is no solution at the index asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overflow {
    First,
    Last,
}

#[derive(Default)]
pub struct Page {
    /// The solution on show, and its index from 0.
    pub shown: Option<(u64, Solution)>,
    pub known: Count,
    pub is_fetching: bool,
}

pub enum Order {
    /// The solution at an index, from 0.
    Show(u64, Overflow),
    Pause,
}

pub fn run((puzzle, is_distinct): (Puzzle, bool), link: &mut Link<Page, Order>) {
    let mut catalog = Catalog::new(&puzzle, is_distinct);
    let mut wanted = Some((0, Overflow::Last));
    let (mut shown, mut look_ahead, mut stop_by) = (None, LOOK_AHEAD, None);
    while link.is_live() {
        let looks_ahead = !catalog.known().exact && !look_ahead.is_zero();
        let patience = if wanted.is_some() || looks_ahead { Duration::ZERO } else { Duration::MAX };
        let last_known = |catalog: &Catalog| catalog.known().found.checked_sub(1);
        match link.order(patience) {
            Some(Order::Show(index, overflow)) => {
                (wanted, stop_by) = (Some((index, overflow)), None)
            }
            // A stopped fetch shows the furthest solution that it reached.
            Some(Order::Pause) => {
                wanted = wanted.zip(last_known(&catalog)).map(|(w, last)| (w.0.min(last), w.1));
                (look_ahead, stop_by) = (Duration::ZERO, Some(Instant::now() + LAST_FETCH));
            }
            _ => {}
        }
        let (began, slice) = (Instant::now(), link.budget.within(FRAME));
        if let Some((index, overflow)) = wanted {
            match catalog.get(index, &slice) {
                Ok(Some(solution)) => (shown, wanted) = (Some((index, solution)), None),
                Ok(None) => {
                    let instead = |last| if overflow == Overflow::Last { last } else { 0 };
                    wanted = last_known(&catalog).map(|last| (instead(last), overflow));
                }
                Err(Stopped) => {
                    wanted = wanted.filter(|_| stop_by.is_none_or(|by| Instant::now() < by))
                }
            }
        } else if looks_ahead && !look_ahead.is_zero() {
            // Only the count that this leaves behind is wanted.
            catalog.get(u64::MAX, &slice).ok();
            look_ahead = look_ahead.saturating_sub(began.elapsed());
        }
        let is_fetching = wanted.is_some();
        link.report(Page { shown: shown.clone(), known: catalog.known(), is_fetching });
    }
}
