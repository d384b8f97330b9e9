//! What can be open over a screen.

use std::path::PathBuf;

use tui_input::Input;

use crate::puzzle::{Puzzle, Solution};
use crate::search::Strategy;
use crate::tui::workers::Commission;

#[derive(Debug)]
pub enum Dialog {
    Help {
        scroll: usize,
    },
    Menu(Menu),
    Prompt(Prompt),
    Overwrite {
        path: PathBuf,
        text: String,
    },
    /// Waiting for a job, which this describes.
    Busy(String),
}

#[derive(Debug)]
pub struct Menu {
    pub title: String,
    pub items: Vec<Item>,
    pub at: usize,
    /// A remark under the list.
    pub note: Option<String>,
}

#[derive(Debug)]
pub struct Item {
    pub label: String,
    pub detail: String,
    pub pick: Pick,
}

#[derive(Clone, Debug)]
pub enum Pick {
    /// A puzzle, and what to say once it is on the board.
    Puzzle(Puzzle, String),
    Generate(Commission),
    Strategy(Strategy),
}

#[derive(Debug)]
pub struct Prompt {
    pub ask: Ask,
    pub input: Input,
    /// What an empty input means.
    pub default: String,
    /// The paths that the input may go on to.
    pub matches: Vec<String>,
    /// Why the input was refused.
    pub fault: Option<String>,
}

#[derive(Debug)]
pub enum Ask {
    Step,
    SolutionNumber,
    FileToOpen,
    /// Where to write the puzzle, or this solution of it.
    FileToWrite(Option<Solution>),
}

impl Ask {
    pub fn is_for_a_path(&self) -> bool {
        matches!(self, Self::FileToOpen | Self::FileToWrite(_))
    }
}
