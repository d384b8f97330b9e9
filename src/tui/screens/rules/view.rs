//! The board with the cells at hand lit, and the list of rules.

use super::RulesScreen;
use crate::puzzle::{Numbers, words};
use crate::tui::document::Document;
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::board::{self, Scene};
use crate::tui::widgets::{Areas, Canvas, TextBlock, chrome, rule_list, skip_rows, verdict};

pub fn draw(canvas: &mut Canvas, screen: &RulesScreen, document: &Document, areas: &Areas) {
    let puzzle = document.puzzle();
    let chosen = screen.chosen.filter(|&index| index < puzzle.constraints().len());
    let mut scene = Scene::new(puzzle).with_cursor(document.caret.cell);
    scene.mark_clashes(puzzle);
    scene.point_out(
        chosen.iter().flat_map(|&index| puzzle.constraints()[index].cells.clone()),
        Tone::Asked,
        '•',
    );
    let picked =
        screen.draft.as_ref().map_or_else(|| screen.picked.clone(), |draft| draft.places.concat());
    scene.point_out(picked, Tone::TriedWash, '+');
    board::draw(canvas, &scene, areas.cell_size, areas.board);

    let how = "Pick cells with Space or the mouse, then Enter gives them a rule.";
    let caption = match (&screen.draft, rule_list::sentences(puzzle, chosen)) {
        (Some(draft), _) => {
            let (about, name) = (draft.kind.definition(), draft.kind.name());
            let (what, if_none) = match about.numbers {
                Numbers::List => ("values", String::new()),
                Numbers::Usually(usual) => ("number", format!(" Enter alone gives {usual}.")),
                Numbers::Optional => ("sum", " Enter alone gives none.".into()),
                _ => ("number", String::new()),
            };
            [
                format!("The {name}'s {what}: {}▏", draft.typed),
                format!("Type the {what}, then Enter.{if_none}"),
            ]
        }
        _ if !screen.picked.is_empty() => [
            format!(
                "Picked {}.",
                if screen.picked.len() > 6 {
                    format!("{} cells", screen.picked.len())
                } else {
                    words::all_of(&screen.picked)
                }
            ),
            "Enter gives them a rule. A line starts at the first.".into(),
        ],
        (None, Some(sentence)) => [sentence, "c changes it, and x removes it.".into()],
        (None, None) => {
            [how.into(), "With none picked, it offers rules for the whole grid.".into()]
        }
    };
    chrome::sentences(canvas, areas.caption, &scene, [&caption[0], &caption[1]], theme::PLAIN);

    let (mut block, (headline, style)) =
        (TextBlock::new(areas.side), verdict::headline(document.verdict));
    block.text(&headline, style);
    if let Some(cause) =
        document.verdict.is_unsolvable().then(|| verdict::plain_cause(puzzle)).flatten()
    {
        block.text(&format!("{}{}.", cause[..1].to_uppercase(), &cause[1..]), theme::BAD);
    }
    let below = skip_rows(areas.side, block.height() + 1);
    block.draw(canvas, areas.side, 0);
    rule_list::draw(canvas, puzzle, chosen, below);
}
