//! Matching, which is too slow for every step of a search. It sees the pigeonhole arguments that take
//! search and clause learning exponential time.

use super::choice::Layout;
use super::compiled::Model;
use super::matching::filter_all_different;
use super::propagators::Propagator;
use super::state::State;
use crate::puzzle::{Cell, Family, Placement, low_bits, ones};

const MOST_ROUNDS: usize = 8;

impl Model {
    /// Strikes out the options that no one-to-one assignment can use, and propagates. Says whether
    /// that reached a fixpoint.
    pub fn tighten(&self, state: &mut State) -> bool {
        let match_options = |state: &mut [u64], unit: usize| {
            let Propagator::Permutation(_) = self.propagators[unit] else { return true };
            let variables = self.scopes[unit].iter().map(|&it| usize::from(it));
            let mut domains: Vec<_> = variables.clone().map(|it| state[it]).collect();
            let is_matched = filter_all_different(&mut domains);
            variables.zip(domains).for_each(|(variable, domain)| state[variable] = domain);
            is_matched
        };
        let values = match self.layout {
            Layout::Cells(size) => size as u8,
            Layout::Rows(_) => 1,
            Layout::Squares(_) => 0,
        };
        self.units.clone().all(|unit| match_options(state, unit))
            && (1..=values).all(|value| self.match_places(state, value))
            && self.propagate_all(state)
    }

    /// Tightens until nothing more goes, or for a few rounds.
    pub fn tighten_fully(&self, state: &mut State) -> bool {
        for _ in 0..MOST_ROUNDS {
            let before = state.clone();
            if !self.tighten(state) {
                return false;
            } else if before == *state {
                break;
            }
        }
        true
    }

    /// The places of a value pair the units of any two families off. The cells that a family leaves
    /// out stand for as many units as it lacks.
    fn match_places(&self, state: &mut [u64], value: u8) -> bool {
        let (rules, size) = (&self.rules, self.rules.size());
        let choice = |cell| self.layout.choice(Placement::new(cell, value));
        let places: Vec<_> = Cell::all(size).filter(|&cell| choice(cell).is_in(state)).collect();
        let side = |cell, family: &Family| match rules.unit_of(cell, family) {
            Some(unit) => 1 << (unit - family.units.start),
            None => low_bits(size) & !low_bits(family.units.len()),
        };
        let families = rules.families();
        let mut pairs =
            (0..families.len().min(3)).flat_map(|a| (a + 1..families.len()).map(move |b| [a, b]));
        pairs.all(|pair| {
            let sides = |cell| pair.map(|family| side(cell, &families[family]));
            let mut links = vec![0; size];
            for [from, to] in places.iter().map(|&cell| sides(cell)) {
                ones(from).for_each(|unit| links[unit] |= to);
            }
            let is_matched = !links.contains(&0) && filter_all_different(&mut links);
            for &cell in &places {
                let [from, to] = sides(cell);
                if ones(from).all(|unit| links[unit] & to == 0) {
                    state[choice(cell).variable()] &= !choice(cell).bit();
                }
            }
            is_matched
        })
    }
}
