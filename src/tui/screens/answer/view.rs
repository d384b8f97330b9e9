//! The screen that checks an answer, or two.

use super::AnswerScreen;
use crate::advice::doctor::{self, Judgement, Standing};
use crate::puzzle::Kind;
use crate::tui::screens::prelude::*;

const NAMES: [&str; 2] = ["Your answer", "The book's answer"];
const MOST_FAULTS: usize = 3;

pub fn draw(canvas: &mut Canvas, screen: &AnswerScreen, document: &Document, areas: &Areas) {
    let (puzzle, AnswerScreen { at, caret, judgements, .. }) = (document.puzzle(), screen);
    let comparison =
        judgements[0].as_ref().zip(judgements[1].as_ref()).map(|(a, b)| doctor::compare(a, b));
    let judgement = judgements[*at].as_ref();

    let mut scene = Scene::new(puzzle).with_cursor(caret.cell);
    let is_solved = judgement.is_some_and(|it| matches!(it.standing, Standing::Solved(_)));
    let answers = &document.board.work.answers;
    scene.add(answers[*at].clone(), if is_solved { Role::Solved } else { Role::Placed });
    let differ = comparison.as_ref().map_or(Vec::new(), |both| both.differ.clone());
    scene.recast(differ.clone(), Role::Changed);
    scene.recast(judgement.iter().flat_map(|judgement| judgement.wrong.clone()), Role::Wrong);
    board::draw(canvas, &scene, areas.cell_size, areas.board);

    if areas.is_narrow {
        let said = comparison.map(|both| both.describe()).or(judgement.map(|judgement| {
            let fault = judgement.faults.first().map(|fault| fault.describe(puzzle));
            format!("{} {}", judgement.headline(NAMES[*at]), fault.unwrap_or_default())
        }));
        Sentences::new(said.unwrap_or("Type it, or paste it.".into())).draw(canvas, areas.caption);
        return canvas.text(areas.side, 0, NAMES[*at], theme::ACCENT);
    }
    let mut block = TextBlock::new(areas.side);
    block.text("Check my answer", theme::STRONG);
    block.text(&puzzle.basic_rules(), theme::MUTED);
    block.gap();
    if document.verdict.is_unsolvable() {
        block.text("No solution, as typed", theme::bold(theme::BAD));
        block.text(
            "So the mistake may be in a clue. Press d for the repairs that fit your answer.",
            theme::PLAIN,
        );
    }
    for (index, name) in NAMES.into_iter().enumerate() {
        let (pointer, style) =
            if index == *at { ("▸ ", theme::ACCENT) } else { ("  ", theme::STRONG) };
        block.gap();
        match &judgements[index] {
            Some(judgement) => {
                judged(&mut block, Span::styled(pointer, style), name, judgement, document)
            }
            None => {
                block.hanging(Span::styled(pointer, style), name, style);
                let how = if index == *at {
                    "Type it onto the board, or paste it."
                } else {
                    "Press a to enter this one."
                };
                block.hanging("  ".into(), how, theme::MUTED);
            }
        }
    }
    if let Some(comparison) = comparison.filter(|_| !document.verdict.is_unsolvable()) {
        block.heading("The two together");
        block.text(&comparison.describe(), theme::PLAIN);
    } else if is_solved && document.verdict.count.found > 1 {
        block.gap();
        block.text("The puzzle has other solutions too, so a printed answer may differ and still be right.", theme::PLAIN);
    }
    let below = skip_rows(block.draw(canvas), 1);
    // The other answer, to compare with by eye.
    if below.height > puzzle.size().min(9) as u16 {
        let mut other = Scene::new(puzzle);
        other.add(answers[1 - at].clone(), Role::Placed);
        other.recast(differ, Role::Changed);
        let inside = canvas.section(below, NAMES[1 - at], "");
        board::draw_small(canvas, &other, inside);
        canvas.on_click(below, Command::OtherAnswer);
    }
    let how = match puzzle.kind() {
        Kind::Sudoku => "Type every cell row by row; Space passes over a clue.",
        Kind::Queens => "Space puts a queen. A pasted list of columns, such as 2 4 1 3, works too.",
    };
    Sentences::new("").then(format!("{}  {how}", caret.cell)).draw(canvas, areas.caption);
}

fn judged(
    block: &mut TextBlock,
    pointer: Span<'static>,
    name: &str,
    judgement: &Judgement,
    document: &Document,
) {
    let tone = match judgement.standing {
        Standing::Solved(_) => theme::GOOD,
        Standing::Wrong => theme::BAD,
        _ => theme::PLAIN,
    };
    block.hanging(pointer, &judgement.headline(name), theme::bold(tone));
    for fault in judgement.faults.iter().take(MOST_FAULTS) {
        block.hanging("  ".into(), &fault.describe(document.puzzle()), theme::PLAIN);
    }
    if let Some(more) = judgement.faults.len().checked_sub(MOST_FAULTS).filter(|&more| more > 0) {
        block.hanging("  ".into(), &format!("and {more} more"), theme::MUTED);
    }
}
