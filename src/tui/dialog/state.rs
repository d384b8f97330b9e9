//! The state of a dialog.

use std::path::PathBuf;
use std::sync::Arc;

use tui_input::Input;

use super::{Chooser, CommandPalette};
use crate::advice::generate::Order;
use crate::advice::logic::Difficulty;
use crate::draw::{Page, Raster};
use crate::format::{Caption, Entry, printable};
use crate::puzzle::{Puzzle, Solution, words};
use crate::store::{Board, Shelved};
use crate::tui::files::Opened;
use crate::tui::job::Job;
use crate::tui::keymap::{Command, Context, general};
use crate::tui::lesson::Lesson;

pub enum Dialog {
    /// The page, and how far it is scrolled.
    Help(usize, usize),
    Commands(CommandPalette),
    Menu(Menu),
    Strategies(Chooser),
    Prompt(Prompt),
    /// The question whether this may replace the file that is there.
    Overwrite(OutputFile),
    /// Any other question, and what a yes does.
    Question(String, Command),
    /// Waiting for a job, which this describes.
    Waiting(String, Job<Done>),
    /// The same for a job that is soon done, so that what is typed meanwhile can wait for it.
    Busy(String, Job<Done>),
}

/// What a job that a dialog waits for has come to.
pub enum Done {
    Opened(Opened),
    Lesson(Lesson),
    Answers(Vec<Puzzle>),
    Written(OutputFile),
    /// The file exists, and was left alone.
    Exists(OutputFile),
    Completed(Prompt),
    Picked(Box<Picked>),
    /// The puzzle, completed to have one solution.
    Finished(Puzzle),
    /// Why it failed, as a sentence.
    Failed(String),
}

/// A file to write.
pub struct OutputFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    /// Anything that the file cannot show correctly, such as right-to-left text in a PDF.
    pub warning: Option<&'static str>,
}

impl Dialog {
    pub fn prompt(ask: Ask, default: &str) -> Self {
        Self::Prompt(Prompt { default: default.into(), ..Prompt::new(ask, "") })
    }

    /// A prompt that starts with `text` typed in.
    pub fn editing(ask: Ask, text: &str) -> Self {
        Self::Prompt(Prompt::new(ask, text))
    }

    pub fn context(&self) -> &'static Context {
        match self {
            Self::Prompt(_) => &general::PROMPT,
            Self::Overwrite(..) | Self::Question(..) => &general::QUESTION,
            Self::Help(..) => &general::HELP,
            Self::Commands(_) => &general::PALETTE,
            Self::Strategies(_) => &general::STRATEGIES,
            Self::Menu(Menu { typed: Some(_), .. }) => &general::INDEX,
            _ => &general::LIST,
        }
    }
}

pub struct Menu {
    pub title: String,
    pub items: Vec<MenuItem>,
    pub at: usize,
    /// A remark under the list.
    pub note: Option<String>,
    /// The letters typed so far, if it takes them. It then stands beside the board.
    pub typed: Option<String>,
}

pub struct MenuItem {
    pub label: String,
    pub detail: String,
    /// A line under the list, while this is chosen.
    pub about: Option<String>,
    pub pick: Pick,
}

impl Menu {
    pub fn new(title: impl Into<String>, items: impl IntoIterator<Item = MenuItem>) -> Self {
        Self {
            title: title.into(),
            items: items.into_iter().collect(),
            at: 0,
            note: None,
            typed: None,
        }
    }

    pub fn taking_letters(self) -> Self {
        Self { typed: Some(String::new()), ..self }
    }

    /// Goes to the first item that starts with the letters typed, or else has a word that does. A
    /// letter that leads to none starts afresh.
    pub fn seek(&mut self, command: Command) {
        let Some(typed) = &mut self.typed else { return };
        let tries = match command {
            Command::Type(letter) => vec![format!("{typed}{letter}"), letter.into()],
            Command::Backspace => {
                vec![typed.chars().take(typed.chars().count().saturating_sub(1)).collect()]
            }
            _ => return typed.clear(),
        };
        let labels: Vec<_> = self.items.iter().map(|it| it.label.to_lowercase()).collect();
        let find = |start: String| {
            let start = start.to_lowercase();
            let within = || {
                labels
                    .iter()
                    .position(|it| it.split([' ', '-']).any(|word| word.starts_with(&start)))
            };
            Some((labels.iter().position(|it| it.starts_with(&start)).or_else(within)?, start))
        };
        if let Some(found) = tries.into_iter().find_map(find) {
            (self.at, *typed) = found;
        }
    }

    pub fn with_note(self, note: impl Into<String>) -> Self {
        Self { note: Some(note.into()), ..self }
    }
}

impl MenuItem {
    pub fn new(label: impl Into<String>, detail: impl Into<String>, pick: Pick) -> Self {
        Self { label: label.into(), detail: detail.into(), about: None, pick }
    }

    pub fn about(self, about: impl Into<String>) -> Self {
        Self { about: Some(about.into()), ..self }
    }
}

pub enum Pick {
    Puzzle(Box<Picked>),
    /// A puzzle of that size and difficulty.
    Generate(usize, Difficulty),
    /// A puzzle made to order, and its title.
    Order(Box<Order>, String),
    /// Another menu.
    Menu(Menu),
    /// A command for the open screen.
    Command(Command),
}

/// A puzzle on its way to the board.
#[derive(Clone)]
pub struct Picked {
    pub shelved: Shelved,
    /// What to say once it is there.
    pub remark: String,
    /// The picture that it was read from.
    pub photo: Option<Arc<Raster>>,
    /// Whether its entries come from a file or a picture, and so are to be checked.
    pub is_imported: bool,
}

impl Picked {
    pub fn new(puzzle: Puzzle, title: Option<String>, remark: impl Into<String>) -> Self {
        let mut board = Board::from(puzzle);
        board.words.caption.title = title;
        Self { shelved: board.into(), remark: remark.into(), photo: None, is_imported: false }
    }

    /// `what` says where it is from.
    pub fn opened(puzzle: Puzzle, title: Option<String>, what: &str) -> Self {
        Self::new(puzzle, title, format!("Opened {what}. u brings the last board back."))
    }

    /// From a file or a paste, with its place if there are several.
    pub fn of_entry(source: &str, index: Option<usize>, entry: Entry) -> Self {
        let title = entry.title.as_deref().map(printable);
        let what = match (&title, index) {
            (Some(title), _) => format!("{title} from {source}"),
            (None, None) => source.into(),
            (None, Some(index)) => format!("puzzle {} of {source}", index + 1),
        };
        // Only a file's name makes a title, and only a file's name has a dot.
        let of_file = || index.map_or(source.into(), |index| format!("{source}, {}", index + 1));
        let title = title.or_else(|| source.contains('.').then(of_file));
        let caption = Caption { title, ..entry.caption() };
        let mut picked = Self::opened(entry.puzzle, None, &what);
        picked.shelved.board.words.caption = caption;
        picked.is_imported = entry.progress.is_some();
        picked.shelved.board.work.progress = entry.progress.map(|it| *it).unwrap_or_default();
        Self { remark: entry.note.map_or(picked.remark, |note| words::sentence(&note)), ..picked }
    }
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

impl Prompt {
    fn new(ask: Ask, text: &str) -> Self {
        Self { ask, input: text.into(), default: String::new(), matches: Vec::new(), fault: None }
    }
}

pub enum Ask {
    Step,
    SolutionNumber,
    Title,
    /// For the bookmark at this step.
    Note(u64),
    FileToOpen,
    /// Where to write the puzzle, or this solution of it.
    FileToWrite(Option<Solution>),
    /// Where to write this figure, which has this name.
    FigureFile(&'static str, Page),
}

impl Ask {
    pub fn is_for_a_path(&self) -> bool {
        matches!(self, Self::FileToOpen | Self::FileToWrite(_) | Self::FigureFile(..))
    }
}
