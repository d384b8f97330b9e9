//! What one rule of a variant rules out, and what the totals of whole units do. The model's
//! propagators find both.

use super::deduction::{Deduction, Focus};
use super::pencil_marks::PencilMarks;
use super::{Technique, wording};
use crate::model::{Model, Origin};
use crate::puzzle::{Cell, Placement, words};

/// By the rule with the fewest open cells.
pub fn by_rule(marks: &PencilMarks) -> Option<Deduction> {
    let model = marks.model_of_relations()?;
    let groups = model.by_relation().into_iter().zip(marks.rules.relations());
    let groups = groups.map(|(propagators, it)| (propagators, it.rule.cells.clone(), &it.rule));
    first_of(marks, &model, groups.collect(), Technique::Rule, |rule| {
        (format!("Look at {rule}."), format!("By {rule}, {}.", rule.meaning()))
    })
}

/// What setters call the rule of 45, by the remainder with the fewest open cells.
pub fn by_remainder(marks: &PencilMarks) -> Option<Deduction> {
    let (model, size) = (marks.model_of_relations()?, marks.rules.size());
    let remainder = |propagator: usize| {
        let source = &model.sources[propagator];
        let Origin::Remainder(equation) = &source.origin else { return None };
        let cells = [&equation.plus[..], &equation.minus].concat();
        Some((vec![propagator], cells, (&source.units, equation)))
    };
    let groups = model.implied.clone().filter_map(remainder).collect();
    first_of(marks, &model, groups, Technique::InniesAndOuties, |(units, equation)| {
        let (name, total) = (marks.rules.name(units), units.len() * size * (size + 1) / 2);
        let why =
            format!("the values in {name} add up to {total}, so the sums there leave {equation}");
        (format!("Look at the total of {name}."), words::sentence(&why))
    })
}

/// Each group has some propagators, their cells, and what `say` needs in order to tell where to look
/// and why.
fn first_of<T>(
    marks: &PencilMarks,
    model: &Model,
    mut groups: Vec<(Vec<usize>, Vec<Cell>, T)>,
    technique: Technique,
    say: impl Fn(T) -> (String, String),
) -> Option<Deduction> {
    let open =
        |cells: &[Cell]| cells.iter().filter(|&&it| !marks.candidates(it).is_empty()).count();
    groups.retain(|group| open(&group.1) > 0);
    groups.sort_by_cached_key(|group| open(&group.1));
    let state = marks.state(model.layout);
    groups.into_iter().find_map(|(propagators, area, about)| {
        let left = model.fixpoint_of(&propagators, &state).filter(|left| *left != state)?;
        let is_kept = |it: &Placement| model.layout.choice(*it).is_in(&left);
        let remove: Vec<_> = marks.open().filter(|it| !is_kept(it)).collect();
        let pattern =
            area.iter().flat_map(|&cell| marks.placements(cell)).filter(is_kept).collect();
        let (look, why) = say(about);
        // What goes elsewhere does so for a value that these cells cannot do without.
        let mut needed: Vec<_> =
            remove.iter().filter(|it| !area.contains(&it.cell)).map(|it| it.value).collect();
        needed.sort_unstable();
        needed.dedup();
        let needed = needed.into_iter().map(|value| marks.puzzle.noun(value));
        let so = if needed.len() == 0 {
            String::new()
        } else {
            format!(" Those cells must hold {}.", words::all_of(needed))
        };
        let why =
            format!("{why}{so} That rules out {}.", wording::candidates(&marks.puzzle, &remove));
        Some(Deduction::removing(technique, remove, Focus { look, area }, pattern, why))
    })
}
