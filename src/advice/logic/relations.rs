//! What one rule of a variant rules out.

use super::{Deduction, Focus, Technique, wording};
use crate::propagate::Domains;
use crate::puzzle::Relation;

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
        let gone = wording::candidates(puzzle, &remove);
        let why = format!("By {rule}, {}. That rules out {gone}.", rule.meaning());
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
