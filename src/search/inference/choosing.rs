//! What the next call is about: the orders.

use smallvec::SmallVec;

use super::Inferring;
use crate::model::{Choice, Layout, is_single};
use crate::puzzle::{Cell, UnitId, ones};
use crate::search::{Focus, Order, Unavailable, Values};

pub type Options = SmallVec<[Choice; 16]>;

impl Inferring {
    /// The next call, unless the board is full. One with no options is a dead end.
    pub(super) fn choose(&self, probes: &mut u64) -> Option<(Focus, Options)> {
        let (focus, mut options) = match self.record.model.layout {
            _ if self.stack.len() == self.counters.profile.len() => return self.unmet(),
            Layout::Squares(_) => self.choose_star(probes),
            _ => self.choose_value(probes),
        };
        if self.values == Values::LeastConstraining && options.len() > 1 {
            options.sort_by_cached_key(|&option| self.cost_to_others(option, probes));
        }
        Some((focus, options))
    }

    /// Puts `choice` next in the call at work, which becomes one for its variable if need be.
    pub(super) fn prefer(&mut self, choice: Choice) -> Result<(), Unavailable> {
        let (state, mut frame) = (&self.record.state, self.call.clone().ok_or(Unavailable::Busy)?);
        if self.is_placed(choice.variable()) {
            return Err(Unavailable::Filled);
        } else if !choice.is_in(state) || frame.options[..frame.tried].contains(&choice) {
            return Err(Unavailable::Gone);
        } else if !frame.options.contains(&choice) {
            if frame.tried > 0 {
                return Err(Unavailable::Begun(frame.focus));
            }
            (frame.focus, frame.options) = match self.record.model.layout {
                Layout::Squares(_) => self.of_star(choice).ok_or(Unavailable::Filled)?,
                _ => self.of_variable(choice.variable()),
            };
            frame.offered = frame.options.len();
        }
        frame.options.retain(|it| *it != choice);
        frame.options.insert(frame.tried, choice);
        self.call = Some(frame);
        Ok(())
    }

    /// The call for a square's row, with all its squares, unless the row has its stars.
    fn of_star(&self, square: Choice) -> Option<(Focus, Options)> {
        let state = &self.record.state;
        let (focus, _) = self.of_unit(self.record.placement(square).cell.row(), 1, &mut 0)?;
        let is_offered = |it: &Choice| match is_single(state[square.variable()]) {
            true => *it == square,
            false => it.is_in(state) && !self.is_placed(it.variable()),
        };
        Some((focus, self.record.choices(focus).filter(is_offered).collect()))
    }

    /// The variables that have nothing on the board.
    #[inline]
    pub(super) fn unplaced(&self) -> impl Iterator<Item = usize> {
        self.unplaced
            .iter()
            .enumerate()
            .flat_map(|(word, &set)| ones(set).map(move |at| 64 * word + at))
    }

    #[inline]
    pub(super) fn is_placed(&self, variable: usize) -> bool {
        self.unplaced[variable / 64] >> (variable % 64) & 1 == 0
    }

    fn of_variable(&self, variable: usize) -> (Focus, Options) {
        (self.record.focus(variable), Choice::each(variable, self.record.state[variable]).collect())
    }

    fn choose_value(&self, probes: &mut u64) -> (Focus, Options) {
        let (state, order) = (&self.record.state, self.mix.order);
        let (mut first, mut least) = (0, u32::MAX);
        // No domain is empty, so one option is the least.
        for variable in self.unplaced() {
            *probes += 1;
            if state[variable].count_ones() < least {
                (first, least) = (variable, state[variable].count_ones());
            }
            if least == 1 || order == Order::Reading {
                break;
            }
        }
        match order {
            Order::Degree => {
                let tied = self.unplaced().filter(|&it| state[it].count_ones() == least);
                self.of_variable(
                    tied.min_by_key(|&it| usize::MAX - self.degree(it, probes)).unwrap_or(first),
                )
            }
            Order::Cover => self
                .tightest_unit(least as usize, probes)
                .unwrap_or_else(|| self.of_variable(first)),
            Order::Weighted if least > 1 => {
                let ways = self.weightiest(probes);
                match ways.iter().all(|way| way.variable() == ways[0].variable()) {
                    true => (self.record.focus(ways[0].variable()), ways),
                    false => (self.unit_with(&ways), ways),
                }
            }
            _ => self.of_variable(first),
        }
    }

    /// How many open cells share a rule with this one. Every row of queens constrains all the others.
    fn degree(&self, variable: usize, probes: &mut u64) -> usize {
        let (Focus::Cell(cell), rules) = (self.record.focus(variable), &self.record.model.rules)
        else {
            return 0;
        };
        let mut others: Vec<Cell> =
            rules.relations_at(cell).flat_map(|it| it.rule.cells.iter().copied()).collect();
        rules.each_peer(cell, |peer| others.push(peer));
        others.sort_unstable();
        others.dedup();
        *probes += others.len() as u64 - 1;
        others.iter().filter(|other| !self.is_placed(other.index(rules.size()))).count()
    }

    /// The choices that the failure weights point to.
    fn weightiest(&self, probes: &mut u64) -> Options {
        let mut ways = Vec::new();
        self.weights.branch(&self.record.model, &self.record.state, &mut ways);
        *probes +=
            self.record.state.open_set().iter().map(|set| u64::from(set.count_ones())).sum::<u64>();
        if !self.is_engine {
            ways.sort_unstable_by_key(|way| (way.variable(), way.option()));
        }
        ways.into()
    }

    /// The unit in which these are all the places of a value.
    fn unit_with(&self, ways: &[Choice]) -> Focus {
        let (first, rules) = (self.record.placement(ways[0]), &self.record.model.rules);
        let focuses =
            rules.units_of(first.cell).map(|unit| Focus::Unit(rules.unit(unit), first.value));
        let has_just_these = |&focus: &Focus| {
            let places: Options =
                self.record.choices(focus).filter(|it| it.is_in(&self.record.state)).collect();
            places.len() == ways.len() && places.iter().all(|it| ways.contains(it))
        };
        focuses
            .into_iter()
            .find(has_just_these)
            .expect("the weights branch on a variable or a unit")
    }

    /// The call for a value in a unit, unless the unit has all that it needs of it.
    fn of_unit(&self, unit: UnitId, value: u8, probes: &mut u64) -> Option<(Focus, Options)> {
        let (state, rules) = (&self.record.state, &self.record.model.rules);
        let focus = Focus::Unit(rules.unit(unit), value);
        let mut options: Options =
            self.record.choices(focus).filter(|it| it.is_in(state)).collect();
        *probes += rules.cells(unit).len() as u64;
        let placed = options.iter().filter(|it| self.is_placed(it.variable())).count();
        let needed = rules.quota().checked_sub(placed).filter(|&it| it > 0)?;
        options.retain(|it| !self.is_placed(it.variable()));
        // With several stars, the call is for the first that is still to come, so it must leave room.
        let sure = options.iter().find(|it| rules.quota() > 1 && is_single(state[it.variable()]));
        match sure.copied().filter(|_| options.len() >= needed) {
            Some(star) => options = Options::from_slice(&[star]),
            None => options.truncate((options.len() + 1).saturating_sub(needed)),
        }
        Some((focus, options))
    }

    /// The first value in a unit that has the fewest places, if they are fewer than `least`.
    fn tightest_unit(&self, least: usize, probes: &mut u64) -> Option<(Focus, Options)> {
        let model = &self.record.model;
        let values = if let Layout::Cells(size) = model.layout { size as u8 } else { 1 };
        let demands =
            model.rules.units().flat_map(|unit| (1..=values).map(move |value| (unit, value)));
        let calls = demands.filter_map(|(unit, value)| self.of_unit(unit, value, probes));
        calls.min_by_key(|call| call.1.len()).filter(|call| call.1.len() < least)
    }

    /// In a Star Battle a call is for a unit, which is a row unless the order is `cover`.
    fn choose_star(&self, probes: &mut u64) -> (Focus, Options) {
        let (rules, order) = (&self.record.model.rules, self.mix.order);
        let units = if order == Order::Cover { rules.units() } else { 0..rules.size() };
        let calls = units.filter_map(|unit| self.of_unit(unit, 1, probes));
        let tightness = |call: &(Focus, Options)| {
            if order == Order::Reading { call.1.len().min(1) } else { call.1.len() }
        };
        let call =
            calls.min_by_key(tightness).expect("a board that is not full has a row that is not");
        if order != Order::Weighted || call.1.len() < 2 {
            return call;
        }
        let square = Choice::new(self.weightiest(probes)[0].variable(), 1);
        let row = self.of_unit(self.record.placement(square).cell.row(), 1, probes);
        let (focus, mut options) = row.unwrap_or(call);
        if self.is_engine {
            options.retain(|it| *it != square);
            options.insert(0, square);
        }
        (focus, options)
    }

    /// A region that a full board has left short, which forward checking and arcs do not see.
    fn unmet(&self) -> Option<(Focus, Options)> {
        let rules = &self.record.model.rules;
        let regions = if let Layout::Cells(_) = self.record.model.layout {
            0..0
        } else {
            2 * rules.size()..rules.units().end
        };
        regions.into_iter().find_map(|region| self.of_unit(region, 1, &mut 0))
    }

    /// How many options of other variables `option` rules out.
    fn cost_to_others(&self, option: Choice, probes: &mut u64) -> u32 {
        let mut left = self.record.state.to_vec();
        let mut lost = 0;
        self.record.model.exclusions(option, &self.unplaced, |other, excluded| {
            let held = &mut left[usize::from(other)];
            *probes += u64::from(held.count_ones());
            lost += (*held & excluded).count_ones();
            *held &= !excluded;
        });
        lost
    }
}
