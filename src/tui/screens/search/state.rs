//! The state of the Search screen.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::worker::{SearchOrder, Snapshot};
use crate::advice::judge::{Fault, JudgedLog};
use crate::puzzle::Cell;
use crate::search::{
    Chosen, Inquiry, Language, Outlook, Question, Search, Settings, Step, Strategy,
};
use crate::tracer::Tick;
use crate::tui::caret::Caret;
use crate::tui::keymap::Panel;
use crate::tui::lesson::{Bookmark, Lesson, Part};
use crate::tui::pace::Pace;
use crate::tui::screens::prelude::*;

pub enum Rerun {
    Begun,
    Ended(Box<Result<JudgedLog, String>>),
}

#[derive(Default)]
pub struct SearchScreen {
    /// The one that the user has chosen, if any. Otherwise each puzzle opens with its own.
    pub strategy: Option<Strategy>,
    /// The strategy from the user's settings, used for the puzzles that it can search.
    pub preferred: Option<Strategy>,
    pub settings: Settings,
    /// The user's own search, and whether it is on show in place of the strategy's.
    pub own: Option<Arc<JudgedLog>>,
    pub shows_own: bool,
    /// The tick of a traced program that the user has gone to. It holds while its step is on show.
    pub tick: Option<Tick>,
    /// Runs the program again when its file changes.
    pub watcher: Job<Rerun>,
    /// Why the last run gave no verdict.
    pub failure: Option<String>,
    pub tour: Option<Tour>,
    /// The one that the user has opened, if any.
    pub chosen_panel: Option<Panel>,
    /// How many struck options back the Why panel has been moved.
    pub turn: usize,
    /// What the worker was last asked to explain.
    pub inquiry: Option<Inquiry>,
    pub is_zoomed: bool,
    /// How far down the path the tree's root is.
    pub tree_depth: usize,
    pub language: Language,
    pub skips_rejections: bool,
    /// The speed that the user has set, if any.
    pub pace: Option<Pace>,
    pub watched: Option<Cell>,
    /// Whether the caret is picking the cell to watch.
    pub is_picking: bool,
    pub bookmarks: BTreeMap<u64, Bookmark>,
    /// Searches not on show: the one saved at the last exit, and any with bookmarks or choices.
    pub set_aside: Vec<Part>,
    /// The step that the latest long seek is for, if its goal was a step.
    pub bound_for: Option<u64>,
    pub mode: Mode,
    /// The cell that a choice or an answer is about.
    pub cursor: Caret,
    /// What the latest choice costs, and the strategy's own in its place.
    pub costs: Option<(Chosen, [Outlook; 2])>,
    pub costing: Job<(Chosen, [Outlook; 2])>,
    /// `None` until the search is first opened.
    pub snapshot: Option<Snapshot>,
    /// The move that is chosen in a panel.
    pub chosen: Option<Command>,
    pub job: Job<Snapshot, SearchOrder>,
}

#[derive(Default)]
pub enum Mode {
    #[default]
    Watching,
    Steering,
    Quiz(Box<Quiz>),
}

#[derive(Default)]
pub struct Quiz {
    /// `None` once the search is over.
    pub question: Option<Question>,
    pub right: u32,
    pub asked: u32,
    /// Whether the last answer was right, and what the search did.
    pub last: Option<(bool, String)>,
}

pub struct Tour {
    pub lesson: Lesson,
    pub scene: usize,
    /// The screen that it began on, and this one as it was then.
    pub from: ScreenId,
    pub before: Box<SearchScreen>,
}

impl SearchScreen {
    /// The search on show.
    pub fn search(&self) -> Option<&Search> {
        self.snapshot.as_ref().map(Snapshot::search)
    }

    /// The user's own search, if that is on show.
    pub fn own_on_show(&self) -> Option<&JudgedLog> {
        self.own.as_deref().filter(|_| self.shows_own)
    }

    pub fn log(&self) -> impl Iterator<Item = &Step> {
        let steps = self.snapshot.iter().flat_map(|snapshot| &snapshot.log);
        steps.filter(|step| !(self.skips_rejections && step.action.is_refusal()))
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        if let Mode::Quiz(quiz) = &self.mode { Some(quiz) } else { None }
    }

    /// What the judge has against this step of the user's own search.
    pub fn fault(&self) -> Option<&Fault> {
        let (own, step) = (self.own_on_show()?, self.search()?.steps());
        let is_shown =
            |it: &&Fault| it.tick.is_none() || self.tick.is_none_or(|tick| Some(tick) == it.tick);
        own.verdict.faults.iter().filter(is_shown).find(|fault| fault.step == step)
    }
}
