//! The Play screen.

use ratatui::style::Style;

use super::board::{self, Role, Scene};
use super::canvas::{Canvas, skip_rows};
use super::layout::Layout;
use super::sheet::Sheet;
use super::{chrome, edit, help, theme, verdict};
use crate::advice::coach::{Counsel, Mistakes};
use crate::advice::doctor::solutions_in_words;
use crate::engine::Count;
use crate::puzzle::{Kind, Puzzle};
use crate::tui::state::{Advice, App, Desk, Stage};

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

pub fn draw(canvas: &mut Canvas, app: &App, layout: &Layout) {
    let (desk, puzzle) = (app.desk(), app.desk().puzzle());
    let is_solved = desk.solution_shown().is_some();
    let scene = scene(desk, is_solved);
    board::draw(canvas, &scene, layout.grain, layout.board);

    let to_fill = puzzle.full_count().saturating_sub(puzzle.givens().count());
    let mode = if desk.play.is_pencil { " · pencil mode" } else { "" };
    let progress = format!("{} of {to_fill} placed{mode}", desk.board.progress.entries.len());
    let message = message(desk, is_solved);
    let mut sheet = Sheet::new(layout.side);
    if layout.is_narrow {
        let (title, style) =
            message.as_ref().map_or((progress, theme::MUTED), |said| said.title.clone());
        sheet.text(&title, style);
        message
            .iter()
            .for_each(|said| chrome::caption(canvas, layout.strip, &said.text, theme::PLAIN));
        return sheet.draw(canvas, layout.side, 0);
    }

    let difficulty = desk.verdict.difficulty.map_or(String::new(), |rating| format!(" · {rating}"));
    sheet.text(&format!("Play{difficulty}"), theme::STRONG);
    sheet.text(&progress, if desk.play.is_pencil { theme::NOTABLE } else { theme::MUTED });
    if let Some(Message { title, text, .. }) = &message {
        sheet.gap();
        sheet.text(&title.0, title.1);
        sheet.text(text, theme::PLAIN);
    }
    let has_marks = desk.play.is_pencil || !desk.board.progress.marks.is_empty();
    match puzzle {
        Puzzle::Sudoku(sudoku)
            if has_marks
                && !is_solved
                && board::Keypad::within(layout.grain, sudoku.shape()).is_none() =>
        {
            if message.is_none() {
                sheet.gap();
                sheet
                    .text("The board has no room to spell out every mark. Up close:", theme::MUTED);
            }
            board::draw_close_up(
                canvas,
                &scene,
                sudoku.shape(),
                skip_rows(layout.side, sheet.height()),
            );
        }
        _ => {
            let mut contexts = app.screen_contexts();
            contexts.swap(0, 1);
            help::crib(&mut sheet, puzzle, &contexts, layout.side.height.into());
        }
    }
    sheet.draw(canvas, layout.side, 0);
    match message.map(|said| said.next).filter(|next| !next.is_empty()) {
        Some(next) => chrome::caption(canvas, layout.strip, next, theme::PLAIN),
        None => chrome::caption(
            canvas,
            layout.strip,
            &format!("{}  {}", desk.caret.cell, edit::rules(puzzle)),
            theme::MUTED,
        ),
    }
}

fn scene(desk: &Desk, is_solved: bool) -> Scene<'_> {
    let (puzzle, progress, position) = (desk.puzzle(), &desk.board.progress, desk.position());
    let mut scene = Scene::new(puzzle);
    scene
        .add(progress.entries.iter().copied(), if is_solved { Role::Solved } else { Role::Placed });
    if is_solved {
        return scene;
    }
    scene = scene.with_cursor(desk.caret.cell);
    scene.marks_matter = true;
    progress
        .marks
        .keys()
        .for_each(|&cell| scene.at(cell).marks = progress.marks_shown(puzzle, cell));
    scene.shade_attacks(&position);
    scene.mark_clashes(&position);
    match &desk.play.advice {
        Advice::Given(Counsel::Step(deduction), stage) => {
            scene.focus = deduction.area.first().copied().unwrap_or(scene.focus);
            deduction.area.iter().for_each(|&cell| scene.at(cell).wash = Some(theme::SLATE));
            if *stage == Stage::Shown {
                deduction.pattern.iter().for_each(|at| scene.at(at.cell).lit.insert(at.value));
                deduction.remove.iter().for_each(|at| scene.at(at.cell).struck.insert(at.value));
                scene.focus = deduction.pattern.first().map_or(scene.focus, |at| at.cell);
            }
        }
        Advice::Given(Counsel::Mistakes(mistakes), Stage::Shown) => {
            mistakes.entries.iter().for_each(|entry| scene.recast(entry.cell, Role::Wrong));
            mistakes.crosses.iter().for_each(|&cell| scene.at(cell).wash = Some(theme::RED));
        }
        _ => {
            let value = position.given(desk.caret.cell).filter(|_| puzzle.kind() == Kind::Sudoku);
            for cell in puzzle.cells() {
                let face = scene.at(cell);
                face.echoes = value.filter(|&value| {
                    position.given(cell) == Some(value) || face.marks.contains(value)
                });
            }
        }
    }
    scene
}

fn message(desk: &Desk, is_solved: bool) -> Option<Message> {
    let puzzle = desk.puzzle();
    if is_solved {
        let others = match desk.verdict.count {
            Count { found: 1, exact: true } => "It is the only solution.".into(),
            Count { found: 0 | 1, .. } => String::new(),
            _ => {
                let total = solutions_in_words(desk.verdict.count);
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
            if verdict::may_be_mended(puzzle) { "Esc, then d, looks for the typo." } else { "" },
        )
    };
    Some(match &desk.play.advice {
        Advice::None if desk.verdict.is_unsolvable() => hopeless(),
        Advice::None => return None,
        Advice::Awaited(_) => Message::new("Thinking…", theme::MUTED, "", "Esc stops."),
        Advice::Given(Counsel::Hopeless, _) => hopeless(),
        Advice::Given(Counsel::AllRight, _) => {
            Message::new("Checked: all right so far.", theme::GOOD, "", "")
        }
        Advice::Given(Counsel::Mistakes(mistakes), stage) => {
            about_mistakes(puzzle, mistakes, *stage)
        }
        Advice::Given(Counsel::Step(deduction), Stage::Clue) => {
            Message::new("Hint", theme::NOTABLE, &deduction.look, "i again shows the reasoning.")
        }
        Advice::Given(Counsel::Step(deduction), Stage::Shown) => Message::new(
            format!("Hint: {}", deduction.technique),
            theme::NOTABLE,
            &deduction.why,
            "i again makes the move.",
        ),
        Advice::Given(Counsel::Choice(_), _) => Message::new(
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
