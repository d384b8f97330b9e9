//! The scenes of the guided tour. Each is a real search, stopped where it makes its point.

use crate::search::{Measure, Strategy};
use crate::tui::keymap::Panel;

pub struct TourScene {
    pub title: &'static str,
    pub text: &'static str,
    /// Of a plain queens board.
    pub size: usize,
    pub strategy: Strategy,
    pub stop: (Measure, u64),
    pub panel: Panel,
}

#[rustfmt::skip]
pub const SCENES: [TourScene; 6] = [
    TourScene {
        title: "A first dead end",
        text: "Each row takes the first square that no queen attacks. Here a row has none, so the last queen is taken back. Press ← to see how it came to that.",
        size: 4, strategy: Strategy::Scan, stop: (Measure::Backtracks, 1), panel: Panel::Calls,
    },
    TourScene {
        title: "All the way back",
        text: "Nothing under the first queen worked, so she goes too. Each branch of the tree is a choice that was tried and undone.",
        size: 4, strategy: Strategy::Scan, stop: (Measure::Closed(0), 1), panel: Panel::Tree,
    },
    TourScene {
        title: "A solution",
        text: "The board is full. The program stores a copy of it, because the search will now take these queens back to look for more.",
        size: 4, strategy: Strategy::Scan, stop: (Measure::Solutions, 1), panel: Panel::Code,
    },
    TourScene {
        title: "The tree grows fast",
        text: "Twice the size takes far more than twice the work. Note how many queens were placed to reach this first solution.",
        size: 8, strategy: Strategy::Scan, stop: (Measure::Solutions, 1), panel: Panel::Tree,
    },
    TourScene {
        title: "Choose the tightest row",
        text: "Taking the row with the fewest options first meets dead ends sooner, so fewer queens are placed. Textbooks call it MRV.",
        size: 8, strategy: Strategy::Fewest, stop: (Measure::Solutions, 1), panel: Panel::Calls,
    },
    TourScene {
        title: "Forward checking",
        text: "Each queen strikes out the squares that she rules out. A row with none left is a dead end, seen before the search gets there.",
        size: 8, strategy: Strategy::Forward, stop: (Measure::Backtracks, 1), panel: Panel::Calls,
    },
];
