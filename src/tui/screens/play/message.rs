//! What Play has to say.

use super::state::{Advice, PlayScreen, Stage};
use crate::advice::coach::{Guidance, Mistakes};
use crate::advice::doctor::solutions_in_words;
use crate::engine::Count;
use crate::puzzle::words::counted;
use crate::puzzle::{Kind, Placement, Puzzle};
use crate::tui::screens::prelude::*;

/// A bold line, the text under it, and what to press next.
pub struct Message {
    pub title: (String, Style),
    pub text: String,
    pub next: &'static str,
}

impl Message {
    fn new(
        title: impl Into<String>,
        tone: Style,
        text: impl Into<String>,
        next: &'static str,
    ) -> Self {
        Self { title: (title.into(), theme::bold(tone)), text: text.into(), next }
    }
}

pub fn message(screen: &PlayScreen, document: &Document, is_solved: bool) -> Option<Message> {
    let puzzle = document.puzzle();
    if is_solved {
        let others = match document.verdict.count {
            Count { found: 1, exact: true } => "It is the only solution.".into(),
            Count { found: 0 | 1, .. } => String::new(),
            count => {
                let total = solutions_in_words(count);
                format!("This puzzle has others too: {total} in all. Yours is as right as any.")
            }
        };
        let next = "n starts another puzzle, e shows the path by logic, and / opens the shelf.";
        return Some(Message::new("Solved!", theme::GOOD, others, next));
    }
    let hopeless = || {
        let has_prose = document.board.words.caption.prose.is_some();
        let is_from_picture = document.board.origin.is_some() && puzzle.kind() == Kind::Sudoku;
        let next = match () {
            () if !document.doubts().is_empty() => {
                "A doubtful cell may be misread. Esc, then ], compares it with the picture."
            }
            () if puzzle.is_plain_queens() => "",
            () if is_from_picture => "! turns a clue into an entry.",
            () if has_prose => "Esc, then r, shows the rules as they were read.",
            () => "Esc, then d, looks for the typo.",
        };
        let text = match has_prose {
            true => "Its text may say more than was read.",
            false if is_from_picture => {
                "A digit may be misread, or be an entry that was taken for a clue."
            }
            false => "The puzzle is at fault, not you.",
        };
        Message::new(verdict::no_solution(puzzle), theme::BAD, text, next)
    };
    Some(match &screen.advice {
        Advice::None if document.verdict.is_unsolvable() => hopeless(),
        Advice::None | Advice::Given(Guidance::Steps(_), _) => return None,
        Advice::Awaited(_) => Message::new("Thinking…", theme::MUTED, "", "Esc stops."),
        Advice::Given(Guidance::Hopeless, _) => hopeless(),
        Advice::Given(Guidance::AllRight, _) => {
            Message::new("Checked: all right so far.", theme::GOOD, "", "")
        }
        Advice::Given(Guidance::Mistakes(mistakes), stage) => {
            about_mistakes(puzzle, mistakes, *stage)
        }
        Advice::Given(Guidance::Step(deduction), Stage::Clue) => {
            let title = format!("Hint: {}", deduction.heading(puzzle));
            Message::new(title, theme::TRIED, &deduction.look, "i again shows the reasoning.")
        }
        Advice::Given(Guidance::Step(deduction), Stage::Shown) => Message::new(
            format!("Hint: {}", deduction.technique),
            theme::TRIED,
            reasoning::sentence(deduction, screen.link),
            if deduction.links.is_empty() {
                "i again makes the move."
            } else {
                "] and [ walk the chain. i again makes the move."
            },
        ),
        Advice::Given(Guidance::Choice(_), _) => Message::new(
            "Nothing is forced",
            theme::TRIED,
            "Several solutions remain, so this is a free choice and not a matter of logic.",
            "i again chooses for you.",
        ),
    })
}

fn about_mistakes(puzzle: &Puzzle, mistakes: &Mistakes, stage: Stage) -> Message {
    let (is_sudoku, rejected) = (puzzle.kind() == Kind::Sudoku, mistakes.rejected.len());
    let title = match (mistakes.entries.len(), rejected) {
        (0, 1) if is_sudoku => "A mistake: 1 pencil mark that you struck is needed.".into(),
        (0, marks) if is_sudoku => {
            format!("Mistakes: {marks} pencil marks that you struck are needed.")
        }
        (0, 1) => "1 cross is a mistake: a queen needs that square.".into(),
        (0, crosses) => format!("{crosses} crosses are mistakes: queens need those squares."),
        (entries, _) if mistakes.only_together => {
            format!("A mistake: {entries} entries cannot all be part of one solution.")
        }
        (1, _) => "A mistake: 1 entry cannot be part of any solution.".into(),
        (entries, _) => format!("Mistakes: {entries} entries cannot be part of any solution."),
    };
    let title = match is_sudoku {
        _ if mistakes.entries.is_empty() || rejected == 0 => title,
        true => format!("{title} Also {} wrongly struck.", counted(rejected, "mark")),
        false => format!("{title} Wrong crosses: {rejected}."),
    };
    if stage == Stage::Clue {
        return Message::new(title, theme::BAD, "", "c again shows where.");
    }
    let entries = mistakes.entries.iter().map(|&entry| puzzle.name(entry));
    let name = |at: &Placement| {
        format!("{} {}", if is_sudoku { "a mark struck in" } else { "the cross on" }, at.cell)
    };
    let names: Vec<_> = entries.chain(mistakes.rejected.iter().map(name)).collect();
    let next = "r rewinds to the last position that could be solved; i just mends these.";
    Message::new(title, theme::BAD, names.join(", "), next)
}
