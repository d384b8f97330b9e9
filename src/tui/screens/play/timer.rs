//! The time played. It counts ticks, so a suspended app or a sleeping machine adds none.

use std::time::Duration;

use crate::tui::document::Document;
use crate::tui::job::Job;

#[derive(Default)]
pub struct Timer {
    /// Whether Play is on show.
    pub is_in_sight: bool,
    /// Whether the terminal's window has lost the focus.
    pub is_unfocused: bool,
    ticks: Option<Job<()>>,
}

impl Timer {
    pub fn is_running(&self) -> bool {
        self.ticks.is_some()
    }

    pub fn stop(&mut self) {
        (self.is_in_sight, self.ticks) = (false, None);
    }

    /// Counts the ticks since the last call, and starts or stops as things now stand.
    pub fn update(&mut self, document: &mut Document) {
        let work = &mut document.board.work;
        let ticks = self.ticks.as_ref().map_or(0, |it| it.reports().len());
        work.seconds = work.seconds.saturating_add(ticks as u32);
        let is_wanted = work.is_timed && self.is_in_sight && !self.is_unfocused;
        if !is_wanted || document.position().as_solution().is_some() {
            self.ticks = None;
        } else if self.ticks.is_none() {
            self.ticks = Some(document.workers.start(|worker| {
                while worker.order(Duration::from_secs(1)).is_none() && worker.is_live() {
                    worker.report(());
                }
            }));
        }
    }
}
