//! The last resorts: supposing a candidate and propagating it to a dead end, and a plain search.

use super::deduction::{Deduction, Focus};
use super::pencil_marks::PencilMarks;
use super::{Technique, refutation};
use crate::budget::{Budget, Stopped};
use crate::model::{Agenda, Cause, Choice, Model, State, Trail};
use crate::puzzle::Placement;

/// The contradiction with the fewest steps, among those of the `suspects`.
pub fn shortest(
    marks: &PencilMarks,
    suspects: impl Iterator<Item = Placement>,
    budget: &Budget,
) -> Result<Option<Deduction>, Stopped> {
    let model = Model::of(&marks.puzzle);
    let (start, mut agenda) =
        (marks.state(model.layout), Agenda::of(&model, 0..model.crossings.start));
    // What a harmless supposition forces can force no more, so it is harmless too.
    let mut harmless = vec![0; start.len()];
    let mut best: Option<(usize, Choice, Trail)> = None;
    for suspect in suspects.map(|it| model.layout.choice(it)) {
        budget.check()?;
        if suspect.is_in(&harmless) {
            continue;
        }
        let (mut state, mut trail) = (start.clone(), Trail::new(&start));
        if model
            .decide(&mut state, (suspect.variable(), suspect.bit()), &mut agenda, &mut trail)
            .is_ok()
        {
            agenda.fixed.iter().for_each(|&it| harmless[usize::from(it)] |= state[usize::from(it)]);
        } else if let Some(length) =
            length(&model, &trail, best.as_ref().map_or(usize::MAX, |it| it.0))
        {
            best = Some((length, suspect, trail));
        }
    }
    Ok(best.map(|(_, supposed, trail)| refutation::told(marks, &model, supposed, &trail)))
}

/// Rules out each candidate that leads to a contradiction, however long. Says whether there was any.
pub fn sweep(marks: &mut PencilMarks, budget: &Budget) -> Result<bool, Stopped> {
    let model = Model::of(&marks.puzzle);
    let (mut state, mut agenda) =
        (marks.state(model.layout), Agenda::of(&model, 0..model.crossings.start));
    let mut holds = |state: &mut State, variable, options| {
        model.decide(state, (variable, options), &mut agenda, &mut ()).is_ok()
    };
    for suspect in marks.open().map(|it| model.layout.choice(it)) {
        budget.check()?;
        let (variable, bit) = (suspect.variable(), suspect.bit());
        if suspect.is_in(&state)
            && state[variable] != bit
            && !holds(&mut state.clone(), variable, bit)
        {
            holds(&mut state, variable, !bit);
        }
    }
    let gone: Vec<_> = marks.open().filter(|&it| !model.layout.choice(it).is_in(&state)).collect();
    marks.apply(&[], &gone);
    Ok(!gone.is_empty())
}

/// How many variables the explanation of a failure names, if they are fewer than `to_beat`.
fn length(model: &Model, trail: &Trail, to_beat: usize) -> Option<usize> {
    let mut named = Vec::new();
    for (place, _) in model.grounds(trail) {
        let strike = trail.strikes[place];
        let variable = if let Cause::Fixed(cause) = strike.cause { cause } else { strike.variable };
        named.extend((!named.contains(&variable)).then_some(variable));
        if named.len() >= to_beat {
            return None;
        }
    }
    Some(named.len())
}

/// Rules out a candidate that is known to be in no solution. It comes from the need with the
/// fewest options, so that a single is likely to follow.
pub fn by_search(
    marks: &PencilMarks,
    is_impossible: impl Fn(&Placement) -> bool,
) -> Option<Deduction> {
    let (need, candidate) = (marks.needs())
        .filter_map(|need| Some((need, marks.options(need).find(&is_impossible)?)))
        .min_by_key(|&(need, _)| marks.option_count(need))?;
    let why = format!(
        "No technique applies and no contradiction was found: only a search rules out {} in {}.",
        marks.puzzle.noun(candidate.value),
        candidate.cell,
    );
    let focus = Focus::on_need(&marks.rules, need);
    let pattern = marks.options(need).collect();
    Some(Deduction::removing(Technique::Search, vec![candidate], focus, pattern, why))
}
