//! One board with all that is going on around it.

use super::history::History;
use super::jobs::Jobs;
use super::{Answering, Caret, Consultation, Dialog, Panel, Playing, Watching};
use crate::engine::Count;
use crate::puzzle::{Cell, Puzzle, Solution, ValueSet};
use crate::search::Strategy;
use crate::store::{Board, Pile};
use crate::tui::workers::{Pace, Page, Standings, Verdict, better};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Edit,
    Diagnosis,
    Answer,
    Search,
    Race,
    Solutions,
    Play,
}

/// A sentence that stays until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_problem: bool,
}

/// The board on the other side of a change.
#[derive(Debug)]
pub struct Revision {
    pub board: Board,
    pub caret: Caret,
    /// Whether the change was to some clues, rather than to another puzzle.
    pub is_amendment: bool,
}

/// The Solutions screen.
#[derive(Debug)]
pub struct Browsing {
    pub is_distinct: bool,
    pub page: Page,
    /// The index last asked for, which quick flipping can put ahead of the one on show.
    pub wanted: u64,
    /// The solution that was on show before this one.
    pub before: Option<(u64, Solution)>,
    /// For each cell, the values that some solution has there.
    pub possibilities: Option<Vec<ValueSet>>,
}

#[derive(Debug)]
pub struct Desk {
    pub board: Board,
    pub caret: Caret,
    pub history: History<Revision>,
    /// The board that a run of size changes started from, so that changing back restores it.
    pub before_resizing: Option<Board>,
    /// The path last typed, which is offered again.
    pub last_opened: String,
    pub verdict: Verdict,
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    pub jobs: Jobs,

    pub strategy: Strategy,
    pub racers: Vec<Strategy>,
    pub panel: Panel,
    pub skips_rejections: bool,
    /// The speed that the user has set, if any.
    pub pace: Option<Pace>,
    pub watched: Option<Cell>,
    /// Whether the caret is picking the cell to watch.
    pub is_picking: bool,

    pub search: Option<Watching>,
    pub race: Option<Standings>,
    pub solutions: Option<Browsing>,
    pub consultation: Consultation,
    pub answering: Answering,
    pub play: Playing,
}

impl Desk {
    pub fn new(Pile { top: board, below }: Pile) -> Self {
        let kind = board.puzzle.kind();
        let mut history = History::default();
        for board in below {
            history.record(Revision { board, caret: Caret::default(), is_amendment: false });
        }
        Self {
            caret: Caret::default(),
            history,
            last_opened: String::new(),
            before_resizing: None,
            verdict: Verdict::PENDING,
            screen: Screen::Edit,
            dialog: None,
            notice: None,
            jobs: Jobs::new(kind),
            strategy: Strategy::default(),
            racers: Strategy::of(kind).into_iter().take(Self::MOST_RACERS).collect(),
            panel: Panel::Log,
            skips_rejections: false,
            pace: None,
            watched: None,
            is_picking: false,
            search: None,
            race: None,
            solutions: None,
            consultation: Consultation::default(),
            answering: Answering::default(),
            play: Playing::default(),
            board,
        }
    }

    pub const MOST_RACERS: usize = 4;

    pub fn puzzle(&self) -> &Puzzle {
        &self.board.puzzle
    }

    /// The board, with the latest other puzzles that undo or redo could bring back.
    pub fn pile(&self) -> Pile {
        let mut below = Vec::new();
        let others = self.history.states().rev().filter(|revision| !revision.is_amendment);
        for Revision { board, .. } in others {
            if below.len() == Pile::MOST_BELOW {
                break;
            }
            if !board.is_blank() && *board != self.board && !below.contains(board) {
                below.insert(0, board.clone());
            }
        }
        Pile { top: self.board.clone(), below }
    }

    /// The puzzle with the player's entries.
    pub fn position(&self) -> Puzzle {
        self.board.progress.position(self.puzzle())
    }

    /// The two answers, as boards that hold nothing else.
    pub fn answers(&self) -> [Puzzle; 2] {
        self.board.answers.clone().map(|answer| self.puzzle().emptied().with(answer))
    }

    /// How many solutions there are to flip through, as far as anything knows.
    pub fn solution_count(&self) -> Count {
        match &self.solutions {
            Some(browsing) if browsing.is_distinct => browsing.page.known,
            Some(browsing) => better(browsing.page.known, self.verdict.count),
            None => self.verdict.count,
        }
    }

    /// The solution that is on screen, if one is.
    pub fn solution_shown(&self) -> Option<Solution> {
        match self.screen {
            Screen::Solutions => Some(self.solutions.as_ref()?.page.shown.clone()?.1),
            Screen::Search => {
                let search = &self.search.as_ref()?.snapshot.search;
                Solution::of_filled(&search.puzzle().with(search.placements()))
            }
            Screen::Play => Solution::of_filled(&self.position()),
            Screen::Answer => {
                let answer = self.puzzle().with(self.board.answers[self.answering.at].clone());
                Solution::of_filled(&answer).filter(|it| self.puzzle().is_solved_by(it))
            }
            _ => None,
        }
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_problem: false });
    }

    pub fn complain(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_problem: true });
    }
}
