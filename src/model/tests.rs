//! Reasons, held to brute force over the plain check.

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::State;
use super::reason::Reason;
use super::source::Source;
use super::{Agenda, Cause, Choice, Model, Trail};
use crate::puzzle::testing::*;
use crate::puzzle::{Cell, Placement, Puzzle, RuleKind};

/// A search among the few variables that a reason speaks of, which knows only its rule.
struct Trial<'a> {
    model: &'a Model,
    source: &'a Source,
    domains: Vec<u64>,
}

impl Trial<'_> {
    fn can_fill(&self, variables: &[usize], placed: &mut Vec<Placement>) -> bool {
        let (rules, layout) = (&self.model.rules, self.model.layout);
        let Some((&variable, rest)) = variables.split_first() else { return self.holds(placed) };
        Choice::each(variable, self.domains[variable]).map(|it| layout.placement(it)).any(|new| {
            let clashes =
                |it: &Placement| it.value == new.value && rules.are_peers(it.cell, new.cell);
            if new.value > 0 && placed.iter().any(clashes) {
                return false;
            }
            placed.push(new);
            let found = self.can_fill(rest, placed);
            placed.pop();
            found
        })
    }

    fn holds(&self, placed: &[Placement]) -> bool {
        let rules = &self.model.rules;
        let value = |cell| placed.iter().find(|it| it.cell == cell).map_or(0, |it| it.value);
        let ones = |unit| rules.cells(unit).iter().filter(|&&cell| value(cell) == 1).count();
        self.source.units.iter().all(|&unit| ones(unit) == rules.quota())
            && self
                .source
                .relations
                .iter()
                .all(|&place| rules.relations()[place].holds(rules, value))
    }
}

/// Whether the premises and the rule alone leave no way to make `lost`, or no way at all. `None` if
/// there are too many ways to try.
fn implies(model: &Model, trail: &Trail, reason: &Reason, lost: Option<Choice>) -> Option<bool> {
    let (rules, layout, no_source) = (&model.rules, model.layout, Source::default());
    let source =
        if let Cause::Propagator(it) = reason.cause { &model.sources[it] } else { &no_source };
    let mut domains = vec![layout.options(); layout.variables()];
    let mut variables = Vec::new();
    for &(place, options) in &reason.premises {
        variables.push(trail.strikes[place].variable.into());
        domains[variables[variables.len() - 1]] &= !options;
    }
    if let Some(lost) = lost {
        variables.push(lost.variable());
        domains[lost.variable()] &= lost.bit();
    }
    let related = source.relations.iter().flat_map(|&place| &rules.relations()[place].rule.cells);
    let cells = source.units.iter().flat_map(|&unit| rules.cells(unit)).chain(related);
    variables.extend(cells.map(|&cell: &Cell| layout.choice(Placement::queen(cell)).variable()));
    variables.sort_by_key(|&it| (domains[it].count_ones(), it));
    variables.dedup();
    let is_small = variables.len() <= if rules.size() == 6 { 8 } else { 16 };
    is_small.then(|| !Trial { model, source, domains }.can_fill(&variables, &mut Vec::new()))
}

/// Propagates the givens and then a decision for each of `draws`, and checks each reason on the way.
/// Returns the causes of those that it checked.
fn check_reasons(puzzle: &Puzzle, draws: &[usize]) -> Vec<Cause> {
    let model = Model::of(puzzle);
    let mut state = model.layout.start(puzzle);
    if state.contains(&0) {
        return Vec::new();
    }
    let (mut trail, mut agenda) =
        (Trail::up_to(&state, model.layout), Agenda::of(&model, 0..model.scopes.len()));
    let mut outcome = model.propagate(&mut state, None, &mut agenda, &mut trail);
    for draw in draws {
        let open: Vec<_> = state.open().flat_map(|it| Choice::each(it, state[it])).collect();
        if outcome.is_ok() && !open.is_empty() {
            let choice = open[draw % open.len()];
            outcome = model.decide(
                &mut state,
                (choice.variable(), choice.bit()),
                &mut agenda,
                &mut trail,
            );
        }
    }
    if outcome.is_err() {
        let mut blamed = vec![model.layout.options(); state.len()];
        for (place, options) in
            model.grounds(&trail).filter(|it| trail.strikes[it.0].cause == Cause::Decision)
        {
            blamed[usize::from(trail.strikes[place].variable)] &= !options;
        }
        let mut blamed = State::new(blamed);
        let fails = blamed.contains(&0)
            || model.propagate(&mut blamed, None, &mut agenda, &mut ()).is_err();
        assert!(fails, "the grounds alone do not fail in {}", crate::format::line(puzzle));
    }
    let strikes = trail.strikes.iter().enumerate().filter(|it| it.1.cause != Cause::Decision);
    let lost = strikes.flat_map(|(place, it)| {
        Choice::each(it.variable.into(), it.gone).map(move |it| (place, it))
    });
    let reasons =
        lost.map(|(place, lost)| (model.reason(&trail, place, lost.option()), Some(lost)));
    let failure = outcome.err().map(|_| (model.reason_for_failure(&trail), None));
    let check = |(reason, lost): (Reason, _)| {
        let is_implied = implies(&model, &trail, &reason, lost)?;
        assert!(is_implied, "{reason:?} for {lost:?} in {}", crate::format::line(puzzle));
        Some(reason.cause)
    };
    reasons.chain(failure).filter_map(check).collect()
}

#[test]
fn for_each_kind_of_rule_a_reason_alone_implies_what_it_struck_out() {
    for &kind in RuleKind::ALL {
        let (checked, of_relations, relations) = Default::default();
        let add = |total: &std::cell::Cell<usize>, more| total.set(total.get() + more);
        let check = |(puzzle, draws): (Puzzle, [usize; 3])| {
            let (model, causes) = (Model::of(&puzzle), check_reasons(&puzzle, &draws));
            let is_own = |cause: &&Cause| matches!(**cause, Cause::Propagator(it) if model.sources[it].relation().is_some());
            add(&checked, causes.len());
            add(&of_relations, causes.iter().filter(is_own).count());
            add(&relations, model.rules.relations().len());
            Ok(())
        };
        let cases = (any_variant_of(vec![kind]), [0..999_usize, 0..999, 0..999]);
        TestRunner::new(seeded(24))
            .run(&cases, check)
            .unwrap_or_else(|error| panic!("{kind:?}: {error}"));
        assert!(
            checked.get() > 100 && (relations.get() == 0 || of_relations.get() > 5),
            "{kind:?}"
        );
    }
}

#[test]
fn so_does_a_reason_among_queens_stars_and_mixed_rules() {
    for puzzles in [any_queens(7).boxed(), any_stars().boxed(), any_variant().boxed()] {
        let checked = std::cell::Cell::new(0);
        let check = |(puzzle, draws): (Puzzle, [usize; 3])| {
            checked.set(checked.get() + check_reasons(&puzzle, &draws).len());
            Ok(())
        };
        TestRunner::new(seeded(40)).run(&(puzzles, [0..999_usize, 0..999, 0..999]), check).unwrap();
        assert!(checked.get() > 100);
    }
}

#[test]
fn a_hidden_single_rests_on_the_value_that_it_keeps_even_if_another_has_no_other_place() {
    let puzzle =
        sudoku("........2..7...1...3..9..4......9.6.6...3.4.5.4...8....6..4..5...2...7..1..8.....");
    let (model, mut failures) = (Model::of(&puzzle), 0);
    let start = model.fixpoint(&puzzle).unwrap();
    for choice in start.open().flat_map(|it| Choice::each(it, start[it])) {
        let (mut state, mut trail) = (start.clone(), Trail::up_to(&start, model.layout));
        let mut agenda = Agenda::of(&model, 0..model.crossings.start);
        if model
            .decide(&mut state, (choice.variable(), choice.bit()), &mut agenda, &mut trail)
            .is_err()
        {
            let grounds: Vec<_> = model.grounds(&trail).collect();
            for &(place, _) in grounds
                .iter()
                .filter(|it| matches!(trail.strikes[it.0].cause, Cause::Propagator(_)))
            {
                let strike = trail.strikes[place];
                for option in crate::puzzle::ones(strike.gone) {
                    let premises = model.reason(&trail, place, option).premises;
                    assert!(premises.iter().all(|it| it.1 == strike.left));
                }
            }
            failures += 1;
        }
    }
    assert!(failures > 0);
}

#[test]
fn a_reason_names_only_the_cells_that_matter() {
    let cells = [0, 1, 2].map(|col| Cell::new(0, col));
    let Puzzle::Sudoku(mut grid) = sudoku(&format!("..3{}", ".".repeat(78))) else { panic!() };
    grid.add_constraint(RuleKind::Thermometer, &cells, &[]).unwrap();
    let puzzle = Puzzle::from(grid);
    let model = Model::of(&puzzle);
    let mut state = model.layout.start(&puzzle);
    let mut trail = Trail::up_to(&state, model.layout);
    model.propagate(&mut state, None, &mut Agenda::new(&model), &mut trail).unwrap();
    let place =
        trail.strikes.iter().position(|it| it.variable == 1 && it.gone >> 7 & 1 == 1).unwrap();
    let Reason { cause: Cause::Propagator(propagator), premises } = model.reason(&trail, place, 7)
    else {
        panic!()
    };
    assert_eq!(model.sources[propagator].name(&model.rules), "the thermometer at r1c1");
    let premises: Vec<_> =
        premises.iter().map(|&(at, options)| (trail.strikes[at].variable, options)).collect();
    assert_eq!(premises, [(2, 1 << 8 | 1 << 9)], "7 goes because r1c3 is neither 8 nor 9");
}
