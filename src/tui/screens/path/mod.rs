//! The whole solution by logic, step by step, with the rating that comes of it.

mod keys;
mod view;

use crate::advice::logic::{Deduction, Path, Technique};
use crate::tui::screens::prelude::*;

#[derive(Default)]
pub struct PathScreen {
    /// `Some(None)` for a puzzle that has not exactly one solution.
    found: Option<Option<Path>>,
    at: usize,
    link: Option<usize>,
    job: Job<Option<Path>>,
}

impl PathScreen {
    fn steps(&self) -> &[Deduction] {
        self.found.iter().flatten().next().map_or(&[], |path| &path.steps)
    }
}

impl Screen for PathScreen {
    fn keys(&self) -> Vec<&'static Context> {
        vec![&keys::PATH]
    }

    fn handle(&mut self, _: &mut Shared, command: Command) {
        let (Some(Some(path)), Some(step)) = (&self.found, self.steps().get(self.at)) else {
            return;
        };
        let is_beyond_singles =
            |&at: &usize| path.steps[at].rating > Technique::NakedSingle.rating();
        let to = match command {
            Command::Link(way) => return self.link = reasoning::walk(step, self.link, way),
            Command::ShowLink(link) => {
                return self.link = Some(link).filter(|&it| it < step.links.len());
            }
            Command::Step(way) => Some(way.clamp(self.at, path.steps.len())),
            Command::Solution(Way::Forward) => {
                (self.at + 1..path.steps.len()).find(is_beyond_singles)
            }
            Command::Solution(Way::Back) => (0..self.at).rfind(is_beyond_singles),
            Command::Hardest => path.hardest_step(),
            _ => Some(command.moved(self.at, path.steps.len())),
        };
        if let Some(to) = to.filter(|&to| to != self.at) {
            (self.at, self.link) = (to, None);
        }
    }

    fn draw(&self, canvas: &mut Canvas, document: &Document, areas: &Areas) {
        view::draw(canvas, self, document, areas);
    }

    fn layout(&self, _: &Document) -> Arrangement {
        Arrangement::BoardWithMarks
    }

    fn shows_answer(&self) -> bool {
        true
    }

    fn reset(&mut self) {
        *self = Self::default();
    }

    fn open(&mut self, Shared { document, .. }: &mut Shared, _: Handover) {
        if self.found.is_none() {
            let puzzle = document.puzzle().clone();
            self.job = document.workers.compute(move |budget| Path::of(&puzzle, budget).ok());
        }
    }

    fn receive(&mut self, _: &mut Shared) {
        self.found = self.job.latest().or(self.found.take());
    }

    fn close(&mut self) {
        self.job = Job::default();
    }

    fn adjust_footer(&self, offers: &mut Vec<Offer>) {
        let step = self.steps().get(self.at);
        offers.retain(|offer| match offer.0[0] {
            Command::Escape => true,
            Command::Link(_) => step.is_some_and(|step| !step.links.is_empty()),
            _ => step.is_some(),
        });
    }
}
