//! The guided tour. Each scene is a real search, stopped where it makes its point.

use super::state::{SearchScreen, Tour};
use crate::puzzle::{Kind, Puzzle, Queens};
use crate::search::{Goal, Measure, Search, Strategy};
use crate::tui::builtin;
use crate::tui::keymap::Panel;
use crate::tui::screens::prelude::*;

pub struct TourScene {
    pub title: &'static str,
    pub text: &'static str,
    /// The size of a plain queens board, or else the sudoku that the app opens with.
    size: Option<usize>,
    strategy: Strategy,
    stop: (Measure, u64),
    panel: Panel,
}

#[rustfmt::skip]
pub const SCENES: [TourScene; 9] = [
    TourScene {
        title: "A first dead end",
        text: "Each row takes the first square that no queen attacks. Here a row has none, so the last queen is taken back. Press ← to see how it came to that.",
        size: Some(4), strategy: Strategy::Scan, stop: (Measure::Backtracks, 1), panel: Panel::Calls,
    },
    TourScene {
        title: "All the way back",
        text: "Nothing under the first queen worked, so she goes too. Each branch of the tree is a choice that was tried and undone.",
        size: Some(4), strategy: Strategy::Scan, stop: (Measure::Closed(0), 1), panel: Panel::Tree,
    },
    TourScene {
        title: "A solution",
        text: "The board is full. The program stores a copy of it, because the search will now take these queens back to look for more.",
        size: Some(4), strategy: Strategy::Scan, stop: (Measure::Solutions, 1), panel: Panel::Code,
    },
    TourScene {
        title: "The tree grows fast",
        text: "Twice the size takes far more than twice the work. Note how many queens were placed to reach this first solution.",
        size: Some(8), strategy: Strategy::Scan, stop: (Measure::Solutions, 1), panel: Panel::Tree,
    },
    TourScene {
        title: "Choose the tightest row",
        text: "This queen skips the next row, for one with fewer free squares. That meets dead ends sooner. Textbooks call it MRV.",
        size: Some(8), strategy: Strategy::Fewest, stop: (Measure::Opened(3), 1), panel: Panel::Calls,
    },
    TourScene {
        title: "Forward checking",
        text: "Each queen strikes out the squares that she rules out. A row with none left is a dead end, seen before the search gets there.",
        size: Some(8), strategy: Strategy::Forward, stop: (Measure::Backtracks, 1), panel: Panel::Calls,
    },
    TourScene {
        title: "Sudoku is the same search",
        text: "A cell takes a value as a row took a square. Nothing fits in this one, so the last value is taken back.",
        size: None, strategy: Strategy::Scan, stop: (Measure::Backtracks, 1), panel: Panel::Calls,
    },
    TourScene {
        title: "Propagation",
        text: "Each option that goes may make others go. Step on with →, or to the next guess with a full stop.",
        size: None, strategy: Strategy::Norvig, stop: (Measure::Steps, 30), panel: Panel::Why,
    },
    TourScene {
        title: "Local search",
        text: "Hill climbing fills every row, and then makes the best move. Here none is better, so it is stuck.",
        size: Some(8), strategy: Strategy::Climb, stop: (Measure::Steps, u64::MAX), panel: Panel::Conflicts,
    },
];

impl SearchScreen {
    pub(super) fn begin_tour(&mut self, document: &Document, from: ScreenId) {
        if self.tour.is_none() {
            self.pause();
            let before = Box::new(std::mem::take(self));
            self.tour = Some(Tour { scene: 0, from, before });
        }
        self.show_scene(document, 0);
    }

    /// Puts back what the screen had, and gives the screen that the tour began on.
    pub(super) fn end_tour(&mut self) -> Option<ScreenId> {
        let Tour { from, before, .. } = self.tour.take()?;
        *self = *before;
        Some(from)
    }

    pub(super) fn show_scene(&mut self, document: &Document, index: usize) {
        let scene = &SCENES[index];
        let queens = |size| Puzzle::from(Queens::empty(size).expect("that is a size"));
        let board = scene.size.map_or_else(|| builtin::opening(Kind::Sudoku), queens);
        self.show(document, Search::new(&board, scene.strategy).expect("it suits that board"));
        self.tour.iter_mut().for_each(|tour| tour.scene = index);
        self.chosen_panel = Some(scene.panel);
        (self.is_zoomed, self.is_picking, self.watched) = Default::default();
        self.travel(Goal::Count(scene.stop.0, scene.stop.1));
    }
}
