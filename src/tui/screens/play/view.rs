//! The Play screen.

use ratatui::style::Style;

use super::state::{Advice, PlayScreen, Stage};
use crate::advice::coach::{Guidance, Mistakes};
use crate::advice::doctor::solutions_in_words;
use crate::engine::Count;
use crate::puzzle::{Kind, Puzzle};
use crate::tui::document::Document;
use crate::tui::keymap::Context;
use crate::tui::theme;
use crate::tui::widgets::board::{self, Role, Scene};
use crate::tui::widgets::{Areas, Canvas, TextBlock, chrome, help, skip_rows, verdict};

/// A bold line, the text under it, and what to press next.
struct Message {
    title: (String, Style),
    text: String,
    next: &'static str,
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

pub fn draw(canvas: &mut Canvas, screen: &PlayScreen, document: &Document, areas: &Areas) {
    let (puzzle, is_solved) = (document.puzzle(), document.position().as_solution().is_some());
    let scene = scene(screen, document, is_solved);
    board::draw(canvas, &scene, areas.cell_size, areas.board);

    let to_fill = puzzle.full_count().saturating_sub(puzzle.givens().count());
    let mode = if screen.is_pencil { " · pencil mode" } else { "" };
    let progress = format!("{} of {to_fill} placed{mode}", document.board.progress.entries.len());
    let message = message(screen, document, is_solved);
    let mut block = TextBlock::new(areas.side);
    if areas.is_narrow {
        let (title, style) =
            message.as_ref().map_or((progress, theme::MUTED), |said| said.title.clone());
        block.text(&title, style);
        message
            .iter()
            .for_each(|said| chrome::caption(canvas, areas.strip, &said.text, theme::PLAIN));
        return block.draw(canvas, areas.side, 0);
    }

    let difficulty =
        document.verdict.difficulty.map_or(String::new(), |rating| format!(" · {rating}"));
    block.text(&format!("Play{difficulty}"), theme::STRONG);
    block.text(&progress, if screen.is_pencil { theme::NOTABLE } else { theme::MUTED });
    if let Some(Message { title, text, .. }) = &message {
        block.gap();
        block.text(&title.0, title.1);
        block.text(text, theme::PLAIN);
    }
    let has_marks = screen.is_pencil || !document.board.progress.marks.is_empty();
    match puzzle {
        Puzzle::Sudoku(sudoku)
            if has_marks
                && !is_solved
                && board::Keypad::within(areas.cell_size, sudoku.shape()).is_none() =>
        {
            if message.is_none() {
                block.gap();
                block
                    .text("The board has no room to spell out every mark. Up close:", theme::MUTED);
            }
            board::draw_close_up(
                canvas,
                &scene,
                sudoku.shape(),
                skip_rows(areas.side, block.height()),
            );
        }
        _ => {
            let contexts = [
                Context::playing(puzzle.kind()),
                Context::Play,
                Context::Everywhere,
                Context::Always,
            ];
            help::crib(&mut block, puzzle, &contexts, areas.side.height.into());
        }
    }
    block.draw(canvas, areas.side, 0);
    match message.map(|said| said.next).filter(|next| !next.is_empty()) {
        Some(next) => chrome::caption(canvas, areas.strip, next, theme::PLAIN),
        None => chrome::caption(canvas, areas.strip, &verdict::rules_at(document), theme::MUTED),
    }
}

fn scene<'a>(screen: &PlayScreen, document: &'a Document, is_solved: bool) -> Scene<'a> {
    let (puzzle, progress, position) =
        (document.puzzle(), &document.board.progress, document.position());
    let mut scene = Scene::new(puzzle);
    scene
        .add(progress.entries.iter().copied(), if is_solved { Role::Solved } else { Role::Placed });
    if is_solved {
        return scene;
    }
    scene = scene.with_cursor(document.caret.cell);
    scene.marks_matter = true;
    progress
        .marks
        .keys()
        .for_each(|&cell| scene.at(cell).marks = progress.marks_shown(puzzle, cell));
    scene.shade_attacks(&position);
    scene.mark_clashes(&position);
    match &screen.advice {
        Advice::Given(Guidance::Step(deduction), stage) => {
            scene.focus = deduction.area.first().copied().unwrap_or(scene.focus);
            deduction.area.iter().for_each(|&cell| scene.at(cell).wash = Some(theme::SLATE));
            if *stage == Stage::Shown {
                deduction.pattern.iter().for_each(|at| scene.at(at.cell).lit.insert(at.value));
                deduction.remove.iter().for_each(|at| scene.at(at.cell).struck.insert(at.value));
                scene.focus = deduction.pattern.first().map_or(scene.focus, |at| at.cell);
            }
        }
        Advice::Given(Guidance::Mistakes(mistakes), Stage::Shown) => {
            scene.recast(mistakes.entries.iter().map(|entry| entry.cell), Role::Wrong);
            mistakes.crosses.iter().for_each(|&cell| scene.at(cell).wash = Some(theme::RED));
        }
        _ => {
            let value =
                position.given(document.caret.cell).filter(|_| puzzle.kind() == Kind::Sudoku);
            for cell in puzzle.cells() {
                let view = scene.at(cell);
                view.echoes = value.filter(|&value| {
                    position.given(cell) == Some(value) || view.marks.contains(value)
                });
            }
        }
    }
    scene
}

fn message(screen: &PlayScreen, document: &Document, is_solved: bool) -> Option<Message> {
    let puzzle = document.puzzle();
    if is_solved {
        let others = match document.verdict.count {
            Count { found: 1, exact: true } => "It is the only solution.".into(),
            Count { found: 0 | 1, .. } => String::new(),
            _ => {
                let total = solutions_in_words(document.verdict.count);
                format!("This puzzle has others too: {total} in all. Yours is as right as any.")
            }
        };
        return Some(Message::new("Solved!", theme::GOOD, others, "n starts another puzzle."));
    }
    let hopeless = || {
        Message::new(
            verdict::no_solution(puzzle),
            theme::BAD,
            "The puzzle is at fault, not you.",
            if !puzzle.is_plain_queens() { "Esc, then d, looks for the typo." } else { "" },
        )
    };
    Some(match &screen.advice {
        Advice::None if document.verdict.is_unsolvable() => hopeless(),
        Advice::None => return None,
        Advice::Awaited(_) => Message::new("Thinking…", theme::MUTED, "", "Esc stops."),
        Advice::Given(Guidance::Hopeless, _) => hopeless(),
        Advice::Given(Guidance::AllRight, _) => {
            Message::new("Checked: all right so far.", theme::GOOD, "", "")
        }
        Advice::Given(Guidance::Mistakes(mistakes), stage) => {
            about_mistakes(puzzle, mistakes, *stage)
        }
        Advice::Given(Guidance::Step(deduction), Stage::Clue) => {
            Message::new("Hint", theme::NOTABLE, &deduction.look, "i again shows the reasoning.")
        }
        Advice::Given(Guidance::Step(deduction), Stage::Shown) => Message::new(
            format!("Hint: {}", deduction.technique),
            theme::NOTABLE,
            &deduction.why,
            "i again makes the move.",
        ),
        Advice::Given(Guidance::Choice(_), _) => Message::new(
            "Nothing is forced",
            theme::NOTABLE,
            "Several solutions remain, so this is a free choice and not a matter of logic.",
            "i again chooses for you.",
        ),
    })
}

fn about_mistakes(puzzle: &Puzzle, mistakes: &Mistakes, stage: Stage) -> Message {
    let title = match (mistakes.entries.len(), mistakes.crosses.len()) {
        (0, 1) => "1 cross is a mistake: a queen needs that square.".into(),
        (0, crosses) => format!("{crosses} crosses are mistakes: queens need those squares."),
        (entries, _) if mistakes.only_together => {
            format!("A mistake: {entries} entries cannot all be part of one solution.")
        }
        (1, _) => "A mistake: 1 entry cannot be part of any solution.".into(),
        (entries, _) => format!("Mistakes: {entries} entries cannot be part of any solution."),
    };
    let has_both = !mistakes.entries.is_empty() && !mistakes.crosses.is_empty();
    let title = if has_both {
        format!("{title} Wrong crosses: {}.", mistakes.crosses.len())
    } else {
        title
    };
    if stage == Stage::Clue {
        return Message::new(title, theme::BAD, "", "c again shows where.");
    }
    let entries = mistakes.entries.iter().map(|&entry| puzzle.name(entry));
    let names: Vec<_> =
        entries.chain(mistakes.crosses.iter().map(|cell| format!("the cross on {cell}"))).collect();
    Message::new(
        title,
        theme::BAD,
        names.join(", "),
        "r rewinds to the last position that could be solved; i just rubs these out.",
    )
}
