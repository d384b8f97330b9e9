//! The screen that checks an answer, or two.

use ratatui::text::Span;

use super::board::{self, Role, Scene};
use super::canvas::Canvas;
use super::layout::Layout;
use super::sheet::Sheet;
use super::{chrome, theme};
use crate::advice::doctor::{self, Judgement, Standing};
use crate::puzzle::Kind;
use crate::tui::state::{Answering, Desk};

const MOST_FAULTS: usize = 3;

pub fn draw(canvas: &mut Canvas, desk: &Desk, layout: &Layout) {
    let (puzzle, Answering { at, caret, judgements, .. }) = (desk.puzzle(), &desk.answering);
    let comparison =
        judgements[0].as_ref().zip(judgements[1].as_ref()).map(|(a, b)| doctor::compare(a, b));
    let judgement = judgements[*at].as_ref();

    let mut scene = Scene::new(puzzle).with_cursor(caret.cell);
    let is_solved =
        judgement.is_some_and(|judgement| matches!(judgement.standing, Standing::Solved(_)));
    scene.add(desk.board.answers[*at].clone(), if is_solved { Role::Solved } else { Role::Placed });
    comparison
        .iter()
        .flat_map(|both| &both.differ)
        .for_each(|&cell| scene.recast(cell, Role::Changed));
    judgement
        .iter()
        .flat_map(|judgement| &judgement.wrong)
        .for_each(|&cell| scene.recast(cell, Role::Wrong));
    board::draw(canvas, &scene, layout.grain, layout.board);

    let mut sheet = Sheet::new(layout.side);
    if layout.is_narrow {
        let name = Answering::NAMES[*at];
        sheet.text(name, theme::ACCENT);
        let said = comparison.map(|both| both.describe()).or(judgement.map(|judgement| {
            let fault = judgement.faults.first().map(|fault| fault.describe(puzzle));
            format!("{} {}", judgement.headline(name), fault.unwrap_or_default())
        }));
        chrome::caption(
            canvas,
            layout.strip,
            &said.unwrap_or("Type it, or paste it.".into()),
            theme::PLAIN,
        );
        return sheet.draw(canvas, layout.side, 0);
    }
    if desk.verdict.is_unsolvable() {
        sheet.text("No solution, as typed", theme::bold(theme::NOTABLE));
        sheet.text(
            "So the mistake may be in a clue. Press d for the repairs that fit your answer.",
            theme::PLAIN,
        );
    }
    for (index, name) in Answering::NAMES.into_iter().enumerate() {
        let (pointer, style) =
            if index == *at { ("▸ ", theme::ACCENT) } else { ("  ", theme::STRONG) };
        sheet.gap();
        match &judgements[index] {
            Some(judgement) => {
                verdict(&mut sheet, Span::styled(pointer, style), name, judgement, desk)
            }
            None => {
                sheet.hanging(Span::styled(pointer, style), name, style);
                let how = if index == *at {
                    "Type it onto the board, or paste it."
                } else {
                    "Press a to enter this one."
                };
                sheet.hanging("  ".into(), how, theme::MUTED);
            }
        }
    }
    if let Some(comparison) = comparison.filter(|_| !desk.verdict.is_unsolvable()) {
        sheet.heading("The two together");
        sheet.text(&comparison.describe(), theme::PLAIN);
    } else if is_solved && desk.verdict.count.found > 1 {
        sheet.gap();
        sheet.text("The puzzle has other solutions too, so a printed answer may differ and still be right.", theme::PLAIN);
    }
    sheet.draw(canvas, layout.side, 0);
    let how = match puzzle.kind() {
        Kind::Sudoku => "Type every cell row by row; Space passes over a clue.",
        Kind::Queens => "Space puts a queen. A pasted list of columns, such as 2 4 1 3, works too.",
    };
    chrome::caption(canvas, layout.strip, &format!("{}  {how}", caret.cell), theme::MUTED);
}

fn verdict(
    sheet: &mut Sheet,
    pointer: Span<'static>,
    name: &str,
    judgement: &Judgement,
    desk: &Desk,
) {
    let tone = match judgement.standing {
        Standing::Solved(_) => theme::GOOD,
        Standing::Wrong => theme::BAD,
        _ => theme::PLAIN,
    };
    sheet.hanging(pointer, &judgement.headline(name), theme::bold(tone));
    for fault in judgement.faults.iter().take(MOST_FAULTS) {
        sheet.hanging("  ".into(), &fault.describe(desk.puzzle()), theme::PLAIN);
    }
    if let Some(more) = judgement.faults.len().checked_sub(MOST_FAULTS).filter(|&more| more > 0) {
        sheet.hanging("  ".into(), &format!("and {more} more"), theme::MUTED);
    }
}
