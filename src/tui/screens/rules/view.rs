//! The board with the cells at hand lit, and the list of rules.

use super::RulesScreen;
use crate::puzzle::{Numbers, words};
use crate::tui::screens::prelude::*;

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

    let sentences = match (&screen.draft, rule_list::sentences(puzzle, chosen)) {
        (Some(draft), _) => {
            let (about, name) = (draft.kind.definition(), draft.kind.name());
            let (what, if_none) = match about.numbers {
                Numbers::List => ("values", String::new()),
                Numbers::Usually(usual) => ("number", format!(" Enter alone gives {usual}.")),
                Numbers::Optional => ("sum", " Enter alone gives none.".into()),
                _ => ("number", String::new()),
            };
            Sentences::new(format!("The {name}'s {what}: {}▏", draft.typed))
                .then(format!("Type the {what}, then Enter.{if_none}"))
        }
        _ if !screen.picked.is_empty() => {
            let picked = match screen.picked.len() {
                count @ 7.. => format!("Picked {count} cells."),
                _ => format!("Picked {}.", words::all_of(&screen.picked)),
            };
            Sentences::new(picked).then("Enter gives them a rule. A line starts at the first.")
        }
        (None, Some(rule)) => Sentences::new(rule).then("c changes it, and x removes it."),
        (None, None) => {
            Sentences::new("Pick cells with Space or the mouse, then Enter gives them a rule.")
                .then("With none picked, it offers rules for the whole grid.")
        }
    };
    sentences.draw_about(canvas, areas.caption, &scene);

    let (mut block, (headline, style)) =
        (TextBlock::new(areas.side), verdict::headline(document.verdict, canvas.theme.is_ascii));
    block.text(&headline, style);
    if let Some(cause) =
        document.verdict.is_unsolvable().then(|| verdict::plain_cause(puzzle)).flatten()
    {
        block.text(&words::sentence(&cause), theme::BAD);
    }
    let below = skip_rows(block.draw(canvas), 1);
    rule_list::draw(canvas, puzzle, chosen, below);
}
