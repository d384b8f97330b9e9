//! What one rule of a variant rules out.

use super::{Deduction, Focus, Technique};
use crate::propagate::Domains;
use crate::puzzle::{Placement, Relation, words};

/// A sentence names no more cells than this.
const MOST_NAMED: usize = 4;

/// By the rule with the fewest open cells.
pub fn find(domains: &Domains) -> Option<Deduction> {
    let (puzzle, size, sets) = (&domains.puzzle, domains.puzzle.size(), domains.sets());
    let open = |relation: &&Relation| {
        relation.rule.cells.iter().filter(|&&cell| !domains.candidates(cell).is_empty()).count()
    };
    let mut relations: Vec<_> =
        domains.rules.relations().iter().filter(|relation| open(relation) > 0).collect();
    relations.sort_by_cached_key(open);
    relations.into_iter().find_map(|relation| {
        let (rule, left) = (&relation.rule, sets.clone().filter(relation, &domains.rules)?);
        let remove: Vec<_> =
            domains.open().filter(|it| !left.0[it.cell.index(size)].contains(it.value)).collect();
        let in_cell = |gone: &[Placement]| {
            format!(
                "{} in {}",
                words::all_of(gone.iter().map(|it| puzzle.symbol(it.value))),
                gone[0].cell
            )
        };
        let mut parts: Vec<_> = remove.chunk_by(|a, b| a.cell == b.cell).map(in_cell).collect();
        if parts.len() > MOST_NAMED {
            parts.splice(MOST_NAMED - 1.., ["and more".into()]);
        }
        let why = format!("By {rule}, {}. That rules out {}.", rule.meaning(), parts.join("; "));
        let pattern = rule
            .cells
            .iter()
            .flat_map(|&cell| domains.placements(cell))
            .filter(|it| !remove.contains(it))
            .collect();
        let focus = Focus { look: format!("Look at {rule}."), area: rule.cells.clone() };
        (!remove.is_empty())
            .then(|| Deduction::removing(Technique::Rule, remove, focus, pattern, why))
    })
}
