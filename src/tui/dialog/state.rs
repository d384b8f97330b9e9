//! The state of a dialog.

use std::borrow::Cow;
use std::path::PathBuf;

use tui_input::Input;

use crate::advice::logic::Difficulty;
use crate::puzzle::{Puzzle, Solution};
use crate::tui::document::Words;
use crate::tui::files::{Opened, Written};
use crate::tui::job::Job;
use crate::tui::keymap::{Command, Context};

pub enum Dialog {
    /// The page, and how far it is scrolled.
    Help(usize, usize),
    Menu(Menu),
    Prompt(Prompt),
    /// The question whether this text may replace that file.
    Overwrite(PathBuf, String),
    /// Waiting for a job, which this describes.
    Waiting(String, Job<Done>),
    /// The same for a job that is soon done, so that what is typed meanwhile can wait for it.
    Busy(String, Job<Done>),
}

/// What a job that a dialog waits for has come to.
pub enum Done {
    Opened(Opened),
    Answers(Result<Vec<Puzzle>, String>),
    Written(Written),
    Completed(Prompt),
    Generated(Result<Puzzle, String>),
}

impl Dialog {
    pub fn prompt(ask: Ask, default: &str) -> Self {
        let (input, default) = (Input::default(), default.into());
        Self::Prompt(Prompt { ask, input, default, matches: Vec::new(), fault: None })
    }

    pub fn context(&self) -> Context {
        match self {
            Self::Prompt(_) => Context::Prompt,
            Self::Overwrite(..) => Context::Question,
            Self::Help(..) => Context::Help,
            _ => Context::List,
        }
    }
}

pub struct Menu {
    pub title: String,
    pub items: Vec<Item>,
    pub at: usize,
    /// A remark under the list.
    pub note: Option<String>,
}

pub struct Item {
    pub label: String,
    pub detail: String,
    /// A line under the list, while this is chosen.
    pub about: Option<Cow<'static, str>>,
    pub pick: Pick,
}

pub enum Pick {
    Puzzle(Picked),
    /// Of a size.
    Generate(usize, Difficulty),
    /// For the screen.
    Command(Command),
}

/// A puzzle on its way to the board.
pub struct Picked {
    pub puzzle: Puzzle,
    pub words: Words,
    /// What to say once it is there.
    pub remark: String,
}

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
