//! What goes on the pages.

use std::time::Duration;

use crate::advice::logic::{self, Rating, Technique};
use crate::budget::Budget;
use crate::draw::{Page, Palette};
use crate::engine;
use crate::format::Caption;
use crate::puzzle::{Puzzle, Solution};

/// After this long a puzzle is printed without what is still unknown of it.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub(super) fn page(self) -> Page {
        Page::new(if self == Self::A4 { (595.28, 841.89) } else { (612.0, 792.0) }, &Palette::PRINT)
    }
}

/// A puzzle with all that is printed about it.
pub struct Item {
    pub puzzle: Puzzle,
    pub words: Caption,
    /// Its difficulty and rating, or why it has none.
    pub remark: String,
    pub solution: Option<Solution>,
    /// Whether no solution was found, or several.
    pub is_faulty: bool,
}

impl Item {
    pub fn new(puzzle: Puzzle, words: Caption, budget: &Budget) -> Self {
        let budget = &budget.within(PATIENCE);
        let examined = puzzle.uncompiled();
        let (solutions, ended) = engine::first_solutions(&examined, 2, budget);
        let remark = match (solutions.len(), ended) {
            (0, Err(_)) => "no solution found in time".into(),
            (_, Err(_)) => String::new(),
            (0, _) => "no solution".into(),
            (1, _) => hardness(&examined, budget),
            _ => "several solutions".into(),
        };
        let is_faulty = solutions.len() != 1;
        Self { puzzle, words, remark, solution: solutions.into_iter().next(), is_faulty }
    }
}

/// The difficulty and rating. Rating stops below `Contradiction`, since the techniques from there
/// on take most of the time, and a book need not tell them apart.
fn hardness(puzzle: &Puzzle, budget: &Budget) -> String {
    let beyond = Technique::Contradiction.rating();
    let path = logic::Path::up_to(puzzle, Rating::tenths(beyond.in_tenths() - 1), budget);
    match path.map(|path| path.map(|it| it.hardest().0)) {
        Ok(Some(rating)) => format!("{} · {rating}", rating.difficulty()),
        Ok(None) => format!("{} · {beyond}+", beyond.difficulty()),
        Err(_) => String::new(),
    }
}

pub struct Booklet {
    pub title: Option<String>,
    pub items: Vec<Item>,
    /// 1, 2, 4 or 6.
    pub per_page: usize,
    pub has_solutions: bool,
    pub paper: Paper,
}
