//! What each fact on the trail follows from. Jumps, clauses and the Why panel all walk back through this.

use std::collections::BinaryHeap;

use super::record::{DeadEnd, Note, Record};
use crate::model::{Cause, Choice, Count, Layout, Propagator, Reason};
use crate::puzzle::ones;
use crate::search::Focus;
use crate::search::clause::Fact;

const NEVER: u32 = u32::MAX;

/// A walk from some facts back to their causes, the latest first. It meets each fact once, and none
/// that is true from the clues' exclusions alone.
pub struct Proof<'a> {
    pub record: &'a Record,
    /// By variable and option, the place on the trail where it went; and by variable, where it was fixed.
    struck_at: Vec<u32>,
    fixed_at: Vec<u32>,
    stride: usize,
    /// By variable, the options that have been met as lacking, and as held.
    met: Vec<[u64; 2]>,
    /// Facts, as their rank, variable, option and whether it holds. Each place on the trail has three
    /// ranks: a value that is picked, an option that goes, and a value that is left over.
    waiting: BinaryHeap<(usize, u16, u8, bool)>,
}

impl<'a> Proof<'a> {
    pub fn new(record: &'a Record) -> Self {
        let (variables, stride) =
            (record.state.len(), record.model.layout.options().ilog2() as usize + 1);
        let (mut struck_at, mut fixed_at) =
            (vec![NEVER; variables * stride], vec![NEVER; variables]);
        for (place, strike) in (0..).zip(&record.trail.strikes) {
            let variable = usize::from(strike.variable);
            ones(strike.gone).for_each(|option| struck_at[variable * stride + option] = place);
            if strike.left.is_power_of_two() {
                fixed_at[variable] = place;
            }
        }
        Self {
            record,
            struck_at,
            fixed_at,
            stride,
            met: vec![[0; 2]; variables],
            waiting: BinaryHeap::new(),
        }
    }

    /// The place on the trail where it became true.
    pub fn place(&self, Fact { choice, holds }: Fact) -> Option<usize> {
        let place = match holds {
            true => self.fixed_at[choice.variable()],
            false => self.struck_at[choice.variable() * self.stride + choice.option()],
        };
        let strike = self.record.trail.strikes.get(place as usize)?;
        (!holds || strike.left == choice.bit()).then_some(place as usize)
    }

    /// Whether the strike at `place` picked a value, as a guess or a hidden single does, rather than removed some.
    pub fn is_choosing(&self, place: usize) -> bool {
        let strike = &self.record.trail.strikes[place];
        match (strike.cause, self.record.model.layout) {
            (_, Layout::Squares(_)) => strike.gone == 0b01,
            (Cause::Propagator(it), _) => {
                self.record.unit_focus(it, 0).is_some() && strike.left != 0
            }
            (Cause::Fixed(_), _) => false,
            (Cause::Decision, _) => match self.record.note(place) {
                Some(Note::Clause(clause)) => clause.facts.iter().any(|it| {
                    !it.holds
                        && it.choice
                            == Choice::new(
                                strike.variable.into(),
                                strike.left.trailing_zeros() as usize,
                            )
                }),
                note => matches!(note, Some(Note::Guess | Note::Only(_))),
            },
        }
    }

    /// Starts another walk.
    pub fn clear(&mut self) {
        self.met.fill([0; 2]);
        self.waiting.clear();
    }

    /// Makes `fact` one to walk back from.
    pub fn add(&mut self, mut fact: Fact) {
        // A fact about "no star" on a square becomes the opposite fact about its star.
        if let (Layout::Squares(_), 0) = (self.record.model.layout, fact.choice.option()) {
            fact = Fact { choice: Choice::new(fact.choice.variable(), 1), holds: !fact.holds };
        }
        let Fact { choice, holds } = fact;
        if self.met[choice.variable()][usize::from(holds)] & choice.bit() == 0
            && let Some(place) = self.place(fact)
        {
            self.met[choice.variable()][usize::from(holds)] |= choice.bit();
            let within = if !holds {
                1
            } else if self.is_choosing(place) {
                0
            } else {
                2
            };
            self.waiting.push((
                3 * place + within,
                choice.variable() as u16,
                choice.option() as u8,
                holds,
            ));
        }
    }

    /// The place of the fact that comes next.
    pub fn peek(&self) -> Option<usize> {
        self.waiting.peek().map(|it| it.0 / 3)
    }

    /// The latest fact that has not been taken yet, with its place.
    pub fn take(&mut self) -> Option<(Fact, usize)> {
        let (rank, variable, option, holds) = self.waiting.pop()?;
        Some((Fact { choice: Choice::new(variable.into(), option.into()), holds }, rank / 3))
    }

    /// Adds those of `choices` that went before the place `until`.
    fn add_lacks(&mut self, choices: impl Iterator<Item = Choice>, until: usize) {
        for fact in choices.map(|choice| Fact { choice, holds: false }) {
            if self.place(fact).is_some_and(|place| place < until) {
                self.add(fact);
            }
        }
    }

    /// Adds why `focus` had no more options than it had at the place `until`.
    pub fn add_missing(&mut self, focus: Focus, until: usize) {
        self.add_lacks(self.record.choices(focus), until);
    }

    /// Adds that a variable lacks these options: in one fact, if it was fixed by then.
    fn add_narrowed(&mut self, variable: usize, gone: u64, until: usize) {
        match self.record.trail.strikes[..until].get(self.fixed_at[variable] as usize) {
            Some(fixing) if gone.count_ones() > 1 => self.add(Fact {
                choice: Choice::new(variable, fixing.left.ilog2() as usize),
                holds: true,
            }),
            _ => self.add_lacks(Choice::each(variable, gone), until),
        }
    }

    /// Adds what a count rests on: the choices that are made, or else those that are gone.
    fn add_counted(&mut self, count: &Count, are_made: bool, until: usize) {
        let (all, start) = (self.record.model.layout.options(), &self.record.trail.start);
        for &(variable, options) in &count.terms {
            let variable = usize::from(variable);
            let gone = start[variable] & if are_made { all & !options } else { options };
            let is_gone =
                |choice| self.place(Fact { choice, holds: false }).is_some_and(|it| it < until);
            if Choice::each(variable, gone).all(is_gone) {
                self.add_narrowed(variable, gone, until);
            }
        }
    }

    fn add_reason(&mut self, reason: Reason, until: usize) {
        for (place, gone) in reason.premises {
            self.add_narrowed(self.record.trail.strikes[place].variable.into(), gone, until);
        }
    }

    pub fn add_dead_end(&mut self, dead_end: &DeadEnd) {
        let (record, end) = (self.record, self.record.len());
        match dead_end {
            DeadEnd::Empty(focus) => self.add_missing(*focus, end),
            DeadEnd::Clause(clause) => clause.facts.iter().for_each(|&fact| self.add(fact)),
            DeadEnd::Broken(propagator) => match &record.model.propagators[*propagator] {
                Propagator::Count(count) => {
                    self.add_counted(count, count.made(&record.state) > count.count, end)
                }
                _ => self.add_reason(record.model.reason_for_failure(&record.trail), end),
            },
        }
    }

    /// Adds what `fact` follows from. Says whether it follows from anything: a guess does not, nor
    /// does the loss of an option that has been explored.
    pub fn expand(&mut self, fact: Fact, place: usize) -> bool {
        let (record, Fact { choice, holds }) = (self.record, fact);
        let (model, strike) = (&record.model, record.trail.strikes[place]);
        let held = |variable: usize, options: u64| Fact {
            choice: Choice::new(variable, options.ilog2() as usize),
            holds: true,
        };
        match (holds, self.is_choosing(place), strike.cause) {
            (true, false, _) => {
                self.add_lacks(Choice::each(choice.variable(), model.layout.options()), place + 1)
            }
            (false, true, _) => self.add(held(choice.variable(), strike.left)),
            (.., Cause::Fixed(by)) => {
                // One that the clues alone have fixed is not on the trail.
                if let Some(fixing) =
                    record.trail.strikes.get(self.fixed_at[usize::from(by)] as usize)
                {
                    self.add(held(by.into(), fixing.left));
                }
            }
            (.., Cause::Decision) => match record.note(place) {
                Some(Note::Only(focus)) => self.add_missing(*focus, place),
                Some(Note::Passed(guess)) => {
                    self.add(held(record.trail.strikes[*guess].variable.into(), 0b10))
                }
                Some(Note::Clause(clause)) => clause
                    .facts
                    .iter()
                    .filter(|it| it.choice != choice)
                    .for_each(|&it| self.add(it)),
                _ => return false,
            },
            (.., Cause::Propagator(propagator)) => match (
                &model.propagators[propagator],
                record.unit_focus(propagator, choice.option()),
            ) {
                (_, Some(focus)) => self.add_missing(focus, strike.since),
                (Propagator::Partners(partners), _) => {
                    let spares = |it: &Choice| {
                        partners.ruled_out(it.option(), choice.variable()) & choice.bit() == 0
                    };
                    self.add_lacks(
                        Choice::each(partners.row.into(), model.layout.options()).filter(spares),
                        place,
                    );
                }
                (Propagator::Count(count), _) => self.add_counted(
                    count,
                    count.counts(strike.variable, strike.gone),
                    strike.since,
                ),
                _ => self
                    .add_reason(model.reason(&record.trail, place, choice.option()), strike.since),
            },
        }
        true
    }
}
