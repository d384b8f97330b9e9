//! The state of the Diagnosis screen.

use crate::advice::doctor::{Choice, Diagnosis, Finding, Fix, Suggestion};
use crate::puzzle::Cell;
use crate::tui::screens::prelude::*;

/// The rest of a longer list is left to `backtrail check`.
const MOST_LISTED: usize = 100;

#[derive(Default)]
pub struct DiagnosisScreen {
    pub diagnosis: Option<Box<Diagnosis>>,
    /// The clues that keep the solution which was on show when the diagnosis was asked for.
    pub favourite: Option<Box<Fix>>,
    /// An index into the topics of all sections.
    pub chosen: usize,
    pub job: Job<DoctorReport>,
}

pub enum DoctorReport {
    Diagnosis(Box<Diagnosis>),
    Favourite(Box<Fix>),
}

/// A line of the diagnosis that can be chosen, and is then shown on the board.
#[derive(Clone, Copy, Debug)]
pub enum Topic<'a> {
    Suggestion(&'a Suggestion),
    /// A cell that differs between solutions, and the values that it takes.
    Cell(Cell, &'a [Choice]),
}

pub struct TopicGroup<'a> {
    pub title: &'static str,
    pub topics: Vec<Topic<'a>>,
    pub left_out: usize,
}

impl<'a> TopicGroup<'a> {
    fn new(title: &'static str, topics: impl IntoIterator<Item = Topic<'a>>) -> Self {
        let mut all = topics.into_iter();
        Self { title, topics: all.by_ref().take(MOST_LISTED).collect(), left_out: all.count() }
    }
}

impl DiagnosisScreen {
    pub fn sections(&self) -> Vec<TopicGroup<'_>> {
        // An empty queens board is meant to have many solutions.
        let has_advice = |it: &&Diagnosis| !it.puzzle.is_plain_queens() || self.favourite.is_some();
        let Some(diagnosis) = self.diagnosis.as_deref().filter(has_advice) else {
            return Vec::new();
        };
        let favourite = self.favourite.iter().filter(|fix| !fix.add.is_empty());
        let favourite = favourite.map(|fix| Topic::Suggestion(&fix.suggestion));
        let mut sections = vec![TopicGroup::new("To keep the solution you chose", favourite)];
        for section in diagnosis.sections() {
            let topics = section.suggestions.into_iter().map(Topic::Suggestion);
            sections.push(TopicGroup::new(section.title, topics));
        }
        if let Finding::Several(several) = &diagnosis.finding {
            let cells = several.by_cell().map(|(cell, choices)| Topic::Cell(cell, choices));
            sections.push(TopicGroup::new("The cells that differ", cells));
        }
        sections.retain(|section| !section.topics.is_empty());
        sections
    }

    pub fn topics(&self) -> Vec<Topic<'_>> {
        self.sections().into_iter().flat_map(|section| section.topics).collect()
    }

    pub fn topic(&self) -> Option<Topic<'_>> {
        self.topics().get(self.chosen).copied()
    }

    /// Whether the puzzle has one solution, so that nothing needs mending.
    pub fn is_sound(&self) -> bool {
        self.diagnosis.as_ref().is_some_and(|it| matches!(it.finding, Finding::Unique(_)))
    }

    pub fn is_working(&self) -> bool {
        self.diagnosis.as_ref().is_none_or(|diagnosis| !diagnosis.finished)
    }
}
