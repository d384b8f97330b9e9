//! The units and moves that still bind a fixpoint, as groups of choices with a quota.

use super::stars;
use crate::model::choice::{Choice, Layout, is_single};
use crate::model::compiled::Model;
use crate::puzzle::{Cell, Placement};

/// Choices that exclude each other and are worth reasoning about as one, such as "this value goes
/// where this row meets this box". Most bundles are a single choice.
pub type Bundle<'a> = &'a [Choice];

/// From how many bundles of a group a solution makes a choice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quota {
    ExactlyOne,
    AtMostOne,
    Exactly(usize),
}

pub fn each_group(model: &Model, state: &[u64], visit: &mut dyn FnMut(Quota, &[Bundle])) {
    let (rules, layout) = (&model.rules, model.layout);
    let open = |cell, value| {
        let choice = layout.choice(Placement::new(cell, value));
        (choice.is_in(state) && !is_single(state[choice.variable()])).then_some(choice)
    };
    let values = 1..=if let Layout::Cells(size) = layout { size as u8 } else { 1 };
    let mut group = Vec::new();
    for cells in rules.moves().iter().flat_map(|moves| moves.cliques(rules.size())) {
        for value in values.clone() {
            group.clear();
            group.extend(cells.iter().filter_map(|&cell| open(cell, value)));
            if group.len() > 1 {
                visit(Quota::AtMostOne, &singly(&group));
            }
        }
    }
    if let Layout::Squares(_) = layout {
        return stars::each_count(rules, state, &mut |count, blocks| {
            visit(Quota::Exactly(count), blocks)
        });
    }
    for cell in Cell::all(rules.size()).filter(|_| values.len() > 1) {
        group.clear();
        group.extend(values.clone().filter_map(|value| open(cell, value)));
        if !group.is_empty() {
            visit(Quota::ExactlyOne, &singly(&group));
        }
    }
    for unit in rules.units() {
        // A line of a sudoku is cut by the boxes, and a box once by the rows and once by the columns.
        let cuts = match rules.families().split_at(2) {
            _ if values.len() == 1 => &[],
            (_, areas) if unit < 2 * rules.size() => &areas[..areas.len().min(1)],
            (lines, _) => lines,
        };
        for value in values.clone() {
            group.clear();
            group.extend(rules.cells(unit).iter().filter_map(|&cell| open(cell, value)));
            for cut in 0..if group.is_empty() { 0 } else { cuts.len().max(1) } {
                let part = |it: &Choice| rules.unit_of(layout.placement(*it).cell, cuts.get(cut)?);
                group.sort_by_key(part);
                let bundles: Vec<_> = group.chunk_by(|a, b| part(a) == part(b)).collect();
                visit(Quota::ExactlyOne, &if bundles.len() > 1 { bundles } else { singly(&group) });
            }
        }
    }
}

/// Each choice as a bundle of its own.
fn singly(choices: &[Choice]) -> Vec<Bundle<'_>> {
    choices.chunks(1).collect()
}
