//! A unit that others cut into parts. A value with all its places in one part is nowhere else in
//! the unit that cuts it off.

use smallvec::{SmallVec, smallvec};

use super::store::Store;
use crate::model::choice::Variable;
use crate::puzzle::{Cell, Family, Rules, UnitId, ones};

#[derive(Clone, Debug)]
pub struct Crossing {
    /// The cells of each part, and the rest of its other unit.
    pub parts: Vec<[SmallVec<[Variable; 8]>; 2]>,
}

impl Crossing {
    /// Each unit, cut by each family that shares more than single cells with it.
    pub fn all(rules: &Rules) -> impl Iterator<Item = (UnitId, Self)> {
        let pairs =
            rules.units().flat_map(|unit| rules.families().iter().map(move |it| (unit, it)));
        pairs.filter_map(|(unit, family)| Some((unit, Self::new(rules, unit, family)?)))
    }

    fn new(rules: &Rules, unit: UnitId, family: &Family) -> Option<Self> {
        let (own, index) = (rules.cells(unit), |cell: &Cell| cell.index(rules.size()) as Variable);
        let cutting = own.iter().filter_map(|&cell| rules.unit_of(cell, family));
        let others = cutting.clone().fold(0, |set, other| set | 1 << (other - family.units.start));
        if family.units.contains(&unit) || ones(others).count() == cutting.count() {
            return None;
        }
        let split = |other: usize| {
            let cells = rules.cells(family.units.start + other).iter();
            [true, false].map(|is_in| {
                cells
                    .clone()
                    .filter(|&&it| rules.units_of(it).any(|it| it == unit) == is_in)
                    .map(index)
                    .collect()
            })
        };
        let uncut = own.iter().filter(|&&cell| rules.unit_of(cell, family).is_none());
        let parts =
            ones(others).map(split).chain(uncut.map(|cell| [smallvec![index(cell)], smallvec![]]));
        Some(Self { parts: parts.collect() })
    }

    pub fn run(&self, store: &mut impl Store) -> Option<()> {
        let (mut held, mut once, mut twice, mut fixed) = ([0; 32], 0, 0, 0);
        for (held, [cells, _]) in held.iter_mut().zip(&self.parts) {
            for values in cells.iter().map(|&cell| store.get(cell)) {
                *held |= values;
                fixed |= super::store::if_single(values);
            }
            (once, twice) = (once | *held, twice | once & *held);
        }
        for (held, [_, rest]) in
            held.iter().zip(&self.parts).filter(|it| it.0 & !(twice | fixed) != 0)
        {
            rest.iter().for_each(|&cell| store.keep(cell, !held | twice));
        }
        Some(())
    }
}
