//! The Solutions screen.

use crate::engine::Count;
use crate::tui::keymap::{Command, Way};
use crate::tui::state::{Ask, Browsing, Desk, Lane, Screen};
use crate::tui::workers::{Order, Overflow, Page, Task};

impl Desk {
    pub(super) fn open_solutions(&mut self) {
        self.go_to(Screen::Solutions);
        match &self.solutions {
            Some(browsing) if browsing.page.shown.is_none() => {
                self.show_solution(0, Overflow::Last)
            }
            Some(_) => {}
            None => {
                self.browse(false);
                self.jobs.start(Lane::Possibilities, Task::Possibilities(self.puzzle().clone()));
            }
        }
    }

    fn browse(&mut self, is_distinct: bool) {
        let page = Page { shown: None, known: Count::at_least(0), is_fetching: true };
        let possibilities = self.solutions.take().and_then(|browsing| browsing.possibilities);
        self.solutions =
            Some(Browsing { is_distinct, page, wanted: 0, before: None, possibilities });
        self.jobs
            .start(Lane::Solutions, Task::Browse { puzzle: self.puzzle().clone(), is_distinct });
    }

    pub(super) fn obey_in_solutions(&mut self, command: Command) {
        let Some(browsing) = &self.solutions else { return };
        let count = self.solution_count();
        let last = count.exact.then(|| count.found.saturating_sub(1));
        match (command, browsing.wanted, last) {
            (Command::Step(Way::On), at, Some(last)) if at >= last => {
                self.show_solution(0, Overflow::Last)
            }
            (Command::Step(Way::On), at, _) => {
                self.show_solution(at.saturating_add(1), Overflow::First)
            }
            (Command::Step(Way::Back), 0, None) => {
                self.say("The last solution is not known yet. End looks for it.")
            }
            (Command::Step(Way::Back), 0, _) | (Command::Extreme(Way::On), ..) => {
                self.show_solution(last.unwrap_or(u64::MAX), Overflow::Last);
            }
            (Command::Step(Way::Back), at, _) => self.show_solution(at - 1, Overflow::Last),
            (Command::Extreme(Way::Back), ..) => self.show_solution(0, Overflow::Last),
            (Command::GoTo, ..) => self.ask(Ask::SolutionNumber),
            (Command::Distinct, ..) => self.browse(!browsing.is_distinct),
            (Command::Accept, ..) => {
                self.solution_shown().into_iter().for_each(|found| self.find_in_search(found))
            }
            _ => self.caret.steer(command, self.puzzle().size()),
        }
    }

    pub(super) fn show_solution(&mut self, index: u64, overflow: Overflow) {
        if let Some(browsing) = &mut self.solutions {
            // A neighbour comes within the frame; showing a wait for it would only flicker.
            browsing.page.is_fetching |=
                browsing.page.shown.is_none() || (index.abs_diff(browsing.wanted) > 1 && index > 0);
            browsing.wanted = index;
            self.jobs.steer(Lane::Solutions, Order::Show(index, overflow));
        }
    }

    pub(super) fn hear_page(&mut self, page: Page, is_up_to_date: bool) {
        let Some(browsing) = self.solutions.as_mut().filter(|_| is_up_to_date) else { return };
        if page.shown != browsing.page.shown {
            browsing.before = browsing.page.shown.take();
        }
        if let Some((index, _)) = page.shown.as_ref().filter(|_| !page.is_fetching) {
            browsing.wanted = *index;
        }
        browsing.page = page;
    }
}
