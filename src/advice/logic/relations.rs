//! What one rule of a variant rules out, and what the totals of whole units do. The model's
//! propagators find both, and each hint takes one idea from one of them.

use super::deduction::{Deduction, Focus};
use super::idea::Group;
use super::pencil_marks::PencilMarks;
use super::{Technique, bounds, combinations};
use crate::model::Origin;
use crate::puzzle::{Cell, RuleKind, words};

/// A deduction from one variant rule, trying the rules with the fewest open cells first.
pub fn by_rule(marks: &PencilMarks, technique: Technique) -> Option<Deduction> {
    let model = &*marks.model_of_relations()?;
    let groups = model.by_relation().into_iter().zip(marks.rules.relations());
    let mut groups: Vec<_> = groups.filter(|it| open(marks, &it.1.rule.cells) > 0).collect();
    groups.sort_by_cached_key(|it| open(marks, &it.1.rule.cells));
    let state = &marks.state(model.layout);
    groups.iter().find_map(|(propagators, relation)| {
        let rule = &relation.rule;
        let group = Group { marks, model, state, propagators, rule: Some(rule) };
        let is_cage = matches!(rule.kind, RuleKind::Cage | RuleKind::Sum);
        let idea = match technique {
            Technique::RequiredValue => combinations::required(&group),
            Technique::CageCombination => is_cage.then(|| combinations::unused(&group))?,
            _ if is_cage => bounds::find(&group),
            _ => combinations::unused(&group).or_else(|| bounds::find(&group)),
        }?;
        let lead = match idea.tells_rule {
            true => format!("By {rule}, {}.", rule.meaning()),
            false => String::new(),
        };
        let focus = Focus { look: format!("Look at {rule}."), area: rule.cells.clone() };
        Some(idea.deduction(technique, marks, focus, &lead))
    })
}

/// A deduction by the rule of 45, trying the remainders with the fewest open cells first.
pub fn by_remainder(marks: &PencilMarks) -> Option<Deduction> {
    let (model, size) = (&*marks.model_of_relations()?, marks.rules.size());
    let remainder = |propagator: usize| match &model.sources[propagator].origin {
        Origin::Remainder(equation) => {
            Some((propagator, equation, [&equation.plus[..], &equation.minus].concat()))
        }
        _ => None,
    };
    let mut all: Vec<_> =
        model.implied.clone().filter_map(remainder).filter(|it| open(marks, &it.2) > 0).collect();
    all.sort_by_cached_key(|it| (open(marks, &it.2), model.sources[it.0].units.len()));
    let state = &marks.state(model.layout);
    all.into_iter().find_map(|(propagator, equation, area)| {
        let group = Group { marks, model, state, propagators: &[propagator], rule: None };
        model.fixpoint_of(group.propagators, state).filter(|left| left != state)?;
        let idea = combinations::unused(&group)
            .or_else(|| combinations::required(&group))
            .or_else(|| bounds::find(&group))?;
        let (units, each) = (&model.sources[propagator].units, size * (size + 1) / 2);
        let is_inside =
            |cell: &Cell| units.iter().any(|&unit| marks.rules.cells(unit).contains(cell));
        let innies = area.iter().filter(|it| is_inside(it)).count();
        let noun = match (innies, area.len() - innies) {
            (1, 0) => "the innie",
            (_, 0) => "the innies",
            (0, 1) => "the outie",
            (0, _) => "the outies",
            _ => "the innies and outies",
        };
        let (name, total) = (marks.rules.name(units), (units.len() * each) as i32);
        let caged = total - if is_inside(&area[0]) { equation.total } else { -equation.total };
        let kind = |&place: &usize| marks.rules.relations()[place].rule.kind;
        let are_cages =
            model.sources[propagator].relations.iter().all(|it| kind(it) == RuleKind::Cage);
        let parts = if are_cages { "cages" } else { "sums" };
        let verb = if units.len() == 1 { "adds" } else { "add" };
        let lead = format!(
            "by the rule of {each}, {name} {verb} up to {total}, and the {parts} there to {caged}. \
             That leaves {noun} {equation}"
        );
        let focus = Focus { look: format!("Look at the total of {name}."), area };
        Some(idea.deduction(Technique::InniesAndOuties, marks, focus, &words::sentence(&lead)))
    })
}

fn open(marks: &PencilMarks, cells: &[Cell]) -> usize {
    cells.iter().filter(|&&it| !marks.candidates(it).is_empty()).count()
}
