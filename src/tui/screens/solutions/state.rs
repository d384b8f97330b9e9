//! The state of the Solutions screen.

use super::worker::{Order, Page};
use crate::engine::Count;
use crate::puzzle::{Solution, ValueSet};
use crate::tui::document::Document;
use crate::tui::job::Job;

#[derive(Default)]
pub struct SolutionsScreen {
    pub is_distinct: bool,
    pub page: Page,
    /// The index last asked for, which quick flipping can put ahead of the one on show.
    pub wanted: u64,
    /// The solution that was on show before this one.
    pub before: Option<(u64, Solution)>,
    /// For each cell, the values that some solution has there.
    pub possibilities: Option<Vec<ValueSet>>,
    /// `None` until the screen is first opened.
    pub pages: Option<Job<Page, Order>>,
    pub possibilities_job: Job<Vec<ValueSet>>,
}

impl SolutionsScreen {
    /// How many solutions there are to flip through, as far as anything knows.
    pub fn count(&self, document: &Document) -> Count {
        if self.is_distinct { self.page.known } else { self.page.known.or(document.verdict.count) }
    }
}
