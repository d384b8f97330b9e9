//! Going through a lesson. Each scene is a real search, stopped where it makes its point.

use super::state::{SearchScreen, Tour};
use crate::search::Goal;
use crate::tui::lesson::{Bookmark, Lesson};
use crate::tui::screens::prelude::*;

impl Tour {
    /// Which of the lesson's searches the scene is in.
    fn part(&self) -> usize {
        let (part, ..) = self.lesson.scenes()[self.scene];
        self.lesson.parts.iter().position(|it| std::ptr::eq(it, part)).unwrap_or(0)
    }

    pub fn bookmark_at(&self, step: u64) -> Option<&Bookmark> {
        self.lesson.parts[self.part()].bookmarks.iter().find(|it| it.0 == step).map(|it| &it.1)
    }

    /// A step that had no note becomes the last scene of its search.
    pub fn take_note(&mut self, step: u64, note: &str) {
        let part = self.part();
        let bookmarks = &mut self.lesson.parts[part].bookmarks;
        match bookmarks.iter_mut().find(|it| it.0 == step) {
            Some((_, bookmark)) => bookmark.note = note.into(),
            None => bookmarks.push((step, Bookmark { note: note.into(), ..Bookmark::default() })),
        }
    }
}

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
