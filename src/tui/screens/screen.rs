//! What a screen is.

use std::sync::Arc;

use crate::advice::judge::JudgedLog;
use crate::draw::chart::Chart;
use crate::draw::figure::{WIDE, framed};
use crate::draw::{Page, Palette};
use crate::puzzle::{Puzzle, Solution};
use crate::search::{Search, Settings, Strategy};
use crate::tui::document::Document;
use crate::tui::files::Opened;
use crate::tui::keymap::{Command, Context, Offer};
use crate::tui::lesson::{Lesson, Part};
use crate::tui::paste::Expect;
use crate::tui::registry::ScreenId;
use crate::tui::shared::Shared;
use crate::tui::widgets::{Areas, Arrangement, Canvas};

/// What the screen that was left had on show.
pub struct Handover {
    pub from: ScreenId,
    pub puzzle: Puzzle,
    pub solution: Option<Solution>,
    /// A solution for Search to run to.
    pub find: Option<Solution>,
    pub settings: Settings,
    pub strategy: Option<Strategy>,
    pub log: Option<Arc<JudgedLog>>,
    /// The search with the user's choices in it, at step 0.
    pub steered: Option<Search>,
    /// A lesson to go through.
    pub lesson: Option<Lesson>,
}

pub trait Screen {
    /// All its keys.
    fn keys(&self) -> Vec<&'static Context>;

    /// Those that work now, the most particular first. The footer is that of the first.
    fn keys_in_force(&self) -> Vec<&'static Context> {
        self.keys()
    }

    /// A click may come from an earlier frame, so any command can arrive.
    fn handle(&mut self, shared: &mut Shared, command: Command);

    fn draw(&self, canvas: &mut Canvas, document: &Document, areas: &Areas);

    /// Forgets all that was worked out from the puzzle, which has changed.
    fn reset(&mut self);

    fn open(&mut self, _shared: &mut Shared, _handover: Handover) {}

    /// Takes the reports of its jobs.
    fn receive(&mut self, _shared: &mut Shared) {}

    /// Stops what would otherwise go on for ever out of sight.
    fn pause(&mut self) {}

    /// Called when the user returns to this screen from the other kind of board.
    fn resume(&mut self) {}

    /// Another screen takes its place.
    fn close(&mut self) {
        self.pause();
    }

    /// Stops the innermost thing that can be stopped, or else says where to go back to.
    fn escape(&mut self) -> Option<ScreenId> {
        Some(ScreenId::Edit)
    }

    /// Whether it gives the solution away.
    fn shows_answer(&self) -> bool {
        false
    }

    /// Whether to ask before going from it to a screen that shows the solution.
    fn hides_answer(&self, _document: &Document) -> bool {
        false
    }

    /// Whether it stays open for a puzzle that has just been loaded, rather than give way to Edit.
    fn stays_for(&mut self, _puzzle: &Puzzle, _is_new: bool) -> bool {
        false
    }

    /// What pasted text is read as.
    fn expects(&self) -> Expect {
        Expect::Puzzle
    }

    /// Takes one or two answers that were pasted.
    fn take_answers(&mut self, _document: &mut Document, _answers: Vec<Puzzle>) {}

    /// Takes the puzzles of a file that has several.
    fn take_file(&mut self, _document: &Document, _opened: Opened) {}

    /// The puzzle that it shows, with whatever counts as given here.
    fn puzzle(&self, document: &Document) -> Puzzle {
        document.puzzle().clone()
    }

    /// The solution that it shows, if any.
    fn solution(&self, _document: &Document) -> Option<Solution> {
        None
    }

    /// The settings of its searches, and the log of the user's own program, if it has one.
    fn searching(&self) -> (Settings, Option<Arc<JudgedLog>>) {
        Default::default()
    }

    /// The search on show at step 0, if the user has made choices in it.
    fn steered(&self) -> Option<Search> {
        None
    }

    /// Its searches, each with the user's step and bookmarks, to be saved for the next start.
    fn places(&self) -> Vec<Part> {
        Vec::new()
    }

    /// The searches to write to a lesson file.
    fn lesson(&self) -> Vec<Part> {
        Vec::new()
    }

    /// Whether its search is running, in either direction.
    fn is_moving(&self) -> bool {
        false
    }

    /// Restores what [`Self::places`] gave.
    fn take_places(&mut self, _places: Vec<Part>) {}

    fn take_note(&mut self, _step: u64, _note: String) {}

    /// The strategy that it shows.
    fn strategy(&self) -> Option<Strategy> {
        None
    }

    fn layout(&self, _document: &Document) -> Arrangement {
        Arrangement::Board
    }

    /// Whether a click on a cell means something here.
    fn picks_cells(&self) -> bool {
        true
    }

    /// What is in the foreground as a figure, with its name, if that is not the board.
    fn figure(&self, _palette: &Palette) -> Option<(&'static str, Page)> {
        None
    }

    fn adjust_footer(&self, _offers: &mut Vec<Offer>) {}
}

/// What [`Screen::figure`] gives for a chart.
pub fn chart_figure(chart: &Chart, palette: &Palette) -> (&'static str, Page) {
    ("chart", framed(WIDE, palette, |pen| chart.draw(pen, WIDE, 13.0)))
}
