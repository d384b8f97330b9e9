//! A unit that others cut into parts. A value with all its places in one part is nowhere else in
//! the unit that cuts it off.

use super::Store;
use crate::puzzle::{Cell, Rules};

#[derive(Clone, Debug)]
pub struct Crossing {
    /// The cells of each part, and the rest of its other unit.
    pub parts: Vec<[Vec<u16>; 2]>,
}

impl Crossing {
    /// Each unit, cut by each family that shares more than single cells with it.
    pub fn all(rules: &Rules) -> impl Iterator<Item = Self> {
        let index = |cell: &Cell| cell.index(rules.size()) as u16;
        let cut = move |(unit, family): (usize, &crate::puzzle::Family)| {
            let own = rules.cells(unit);
            let split = |other| {
                let (shared, rest): (Vec<_>, _) =
                    rules.cells(other).iter().partition(|cell| own.contains(cell));
                [shared, rest].map(|cells| cells.into_iter().map(index).collect::<Vec<_>>())
            };
            let mut parts: Vec<_> =
                family.units.clone().map(split).filter(|part| !part[0].is_empty()).collect();
            let is_useful = parts.iter().any(|part| part[0].len() > 1 && !part[1].is_empty());
            let uncut = own.iter().filter(|&&cell| rules.unit_of(cell, family).is_none());
            parts.extend(uncut.map(|cell| [vec![index(cell)], Vec::new()]));
            is_useful.then_some(Self { parts })
        };
        rules
            .units()
            .flat_map(|unit| rules.families().iter().map(move |family| (unit, family)))
            .filter_map(cut)
    }

    pub fn run(&self, store: &mut impl Store) -> Option<()> {
        let (mut held, mut once, mut twice, mut fixed) = ([0; 32], 0, 0, 0);
        for (held, [cells, _]) in held.iter_mut().zip(&self.parts) {
            for values in cells.iter().map(|&cell| store.get(cell)) {
                *held |= values;
                fixed |= super::if_single(values);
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
