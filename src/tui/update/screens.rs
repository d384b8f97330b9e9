//! Going from one screen to another.

use crate::tui::state::{Advice, Desk, Lane, Screen};
use crate::tui::workers::{Activity, Order};

impl Desk {
    pub(super) fn go_to(&mut self, screen: Screen) {
        if screen != self.screen {
            self.stop_running();
            self.jobs.cancel(Lane::Race);
            self.jobs.cancel(Lane::Diagnosis);
            self.before_resizing = None;
            (self.screen, self.is_picking, self.race) = (screen, false, None);
        }
    }

    /// Stops what would otherwise go on for ever out of sight.
    pub(super) fn stop_running(&mut self) {
        match self.screen {
            Screen::Search => self.set_search_running(false),
            Screen::Race => self.set_race_running(false),
            Screen::Solutions if self.is_fetching() => {
                self.solutions.iter_mut().for_each(|browsing| browsing.page.is_fetching = false);
                self.jobs.steer(Lane::Solutions, Order::Pause);
            }
            Screen::Play => self.dismiss_advice(),
            _ => {}
        }
    }

    /// Stops the innermost thing that can be stopped, or else goes back.
    pub(super) fn escape(&mut self) {
        let is_racing = self.race.as_ref().is_some_and(|race| race.activity != Activity::Paused);
        let is_seeking =
            self.search.as_ref().is_some_and(|s| s.snapshot.activity == Activity::Seeking);
        let has_solution = self.solutions.as_ref().is_some_and(|s| s.page.shown.is_some());
        match self.screen {
            Screen::Search if self.is_picking => self.is_picking = false,
            Screen::Search if is_seeking => self.stop_running(),
            Screen::Race if is_racing => self.stop_running(),
            Screen::Race => self.go_to(Screen::Search),
            Screen::Solutions if self.is_fetching() && has_solution => self.stop_running(),
            Screen::Play if matches!(self.play.advice, Advice::Awaited(_)) => self.stop_running(),
            _ => self.go_to(Screen::Edit),
        }
    }

    fn is_fetching(&self) -> bool {
        self.solutions.as_ref().is_some_and(|browsing| browsing.page.is_fetching)
    }
}
