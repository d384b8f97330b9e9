//! Going through a lesson. Each scene is a real search, stopped where it makes its point.

use super::state::{SearchScreen, Tour};
use crate::search::Goal;
use crate::tui::lesson::Lesson;
use crate::tui::screens::prelude::*;

impl SearchScreen {
    pub(super) fn begin_tour(&mut self, document: &Document, lesson: Lesson, from: ScreenId) {
        let from = self.end_tour().unwrap_or(from);
        self.pause();
        let before = Box::new(std::mem::take(self));
        self.tour = Some(Tour { lesson, scene: 0, from, before });
        self.show_scene(document, 0);
    }

    /// Puts back what the screen had, and gives the screen that the tour began on.
    pub(super) fn end_tour(&mut self) -> Option<ScreenId> {
        let Tour { from, before, .. } = self.tour.take()?;
        *self = *before;
        Some(from)
    }

    pub(super) fn show_scene(&mut self, document: &Document, index: usize) {
        let Some(tour) = &mut self.tour else { return };
        tour.scene = index;
        let (part, step, bookmark) = tour.lesson.scenes().swap_remove(index);
        let Some(start) = part.start() else { return };
        self.settings = part.settings;
        self.show(document, start);
        self.chosen_panel = bookmark.panel;
        (self.is_zoomed, self.is_picking, self.watched, self.mode) = Default::default();
        self.travel(Goal::step(step));
    }
}
