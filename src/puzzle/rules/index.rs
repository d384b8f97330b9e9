//! The demands of a list of rules, arranged for looking up by cell.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use super::Constraint;
use super::demand::{Demand, Moves, Relation, Rule, Unit};
use crate::puzzle::{Cell, words};

/// A unit's number: the rows come first, then the columns, then the rest.
pub type UnitId = usize;

const NONE: u16 = u16::MAX;

/// Units that do not overlap. Those other than rows and columns are *areas*.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Family {
    pub noun: &'static str,
    pub units: Range<UnitId>,
    index: usize,
}

#[derive(Debug, Default)]
pub struct Rules {
    size: usize,
    constraints: Vec<Constraint>,
    units: Vec<(Unit, Vec<Cell>)>,
    families: Vec<Family>,
    /// By cell and then by family: the cell's unit there, or `NONE`.
    homes: Vec<u16>,
    moves: Vec<&'static Moves>,
    /// With several queens to a unit, how many. Sharing a unit then makes no peers.
    stars: Option<u8>,
    relations: Vec<Relation>,
    /// By cell, the places of its relations. It is empty if there are none at all.
    related: Vec<Vec<usize>>,
}

impl Rules {
    /// Each thread keeps the last that it made, as most work asks about one list over and over.
    pub fn of(size: usize, constraints: impl Iterator<Item = Constraint> + Clone) -> Arc<Self> {
        thread_local!(static LAST: RefCell<Arc<Rules>> = RefCell::default());
        LAST.with_borrow_mut(|last| {
            if last.size != size || !constraints.clone().eq(last.constraints.iter().cloned()) {
                *last = Arc::new(Self::new(size, constraints.collect()));
            }
            Arc::clone(last)
        })
    }

    fn new(size: usize, constraints: Vec<Constraint>) -> Self {
        let mut rules = Self { size, ..Self::default() };
        for demand in constraints.iter().flat_map(|constraint| constraint.demands(size)) {
            match demand {
                Demand::Units(noun, units) => {
                    let (first, index) = (rules.units.len(), rules.families.len());
                    rules.units.extend(units);
                    rules.families.push(Family { noun, units: first..rules.units.len(), index });
                }
                Demand::Apart(moves) => rules.moves.push(moves),
                Demand::Quota(stars) => rules.stars = Some(stars),
                Demand::Holds(relation) => {
                    rules.related.resize(size * size, Vec::new());
                    for related in relation.rule.cells.iter().map(|cell| cell.index(size)) {
                        let (related, place) = (&mut rules.related[related], rules.relations.len());
                        related.extend((related.last() != Some(&place)).then_some(place));
                    }
                    rules.relations.push(relation);
                }
            }
        }
        let mut homes = vec![NONE; size * size * rules.families.len()];
        for Family { units, index, .. } in &rules.families {
            for unit in units.clone() {
                for cell in rules.cells(unit) {
                    homes[cell.index(size) * rules.families.len() + index] = unit as u16;
                }
            }
        }
        Self { constraints, homes, ..rules }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn units(&self) -> Range<UnitId> {
        0..self.units.len()
    }

    /// How often a unit holds each value.
    #[inline]
    pub fn quota(&self) -> usize {
        self.stars.map_or(1, usize::from)
    }

    pub fn relations(&self) -> &[Relation] {
        &self.relations
    }

    #[inline]
    pub fn relations_at(&self, cell: Cell) -> impl Iterator<Item = &Relation> {
        self.related.get(cell.index(self.size)).into_iter().flatten().map(|&at| &self.relations[at])
    }

    /// The rows, the columns, and then the areas.
    pub fn families(&self) -> &[Family] {
        &self.families
    }

    pub fn unit(&self, unit: UnitId) -> Unit {
        self.units[unit].0
    }

    #[inline]
    pub fn cells(&self, unit: UnitId) -> &[Cell] {
        &self.units[unit].1
    }

    #[inline]
    pub fn units_of(&self, cell: Cell) -> impl Iterator<Item = UnitId> + Clone {
        self.homes_of(cell).iter().filter(|&&unit| unit != NONE).map(|&unit| unit.into())
    }

    #[inline]
    fn homes_of(&self, cell: Cell) -> &[u16] {
        &self.homes[cell.index(self.size) * self.families.len()..][..self.families.len()]
    }

    #[inline]
    pub fn unit_of(&self, cell: Cell, family: &Family) -> Option<UnitId> {
        Some(self.homes_of(cell)[family.index]).filter(|&unit| unit != NONE).map(UnitId::from)
    }

    pub fn cells_of(&self, unit: Unit) -> &[Cell] {
        self.units.iter().find(|known| known.0 == unit).map_or(&[], |known| &known.1)
    }

    /// The box or region that holds `cell`, round which walls are drawn.
    pub fn area_of(&self, cell: Cell) -> Option<UnitId> {
        self.unit_of(cell, self.families.get(2).filter(|it| ["box", "region"].contains(&it.noun))?)
    }

    /// Visits the peers of `cell`, some of them twice, and `cell` itself.
    #[inline]
    pub fn each_peer(&self, cell: Cell, mut visit: impl FnMut(Cell)) {
        if self.stars.is_none() {
            self.units_of(cell)
                .for_each(|unit| self.cells(unit).iter().for_each(|&peer| visit(peer)));
        }
        self.moves_from(cell).for_each(visit);
    }

    /// The cells that are a forbidden move away from `cell`.
    #[inline]
    pub fn moves_from(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let rays = self.moves.iter().flat_map(|it| it.steps.iter().map(|&step| (step, it.reach)));
        rays.flat_map(move |((down, right), reach)| {
            (1..=reach).map_while(move |far| cell.offset(down * far, right * far, self.size))
        })
    }

    /// The first rule that keeps two different cells from holding the same value.
    #[inline]
    pub fn between(&self, a: Cell, b: Cell) -> Option<Rule> {
        let links =
            |moves: &&&Moves| (moves.links)(a.row().abs_diff(b.row()), a.col().abs_diff(b.col()));
        match self.homes_of(a).iter().zip(self.homes_of(b)).find(|(a, b)| a == b && **a != NONE) {
            _ if a == b => None,
            Some((&unit, _)) if self.stars.is_none() => Some(Rule::Unit(self.unit(unit.into()))),
            _ => self.moves.iter().find(links).map(|moves| moves.rule),
        }
    }

    #[inline]
    pub fn are_peers(&self, a: Cell, b: Cell) -> bool {
        self.between(a, b).is_some()
    }

    /// The moves behind a rule that [`Self::between`] gave, if that was no unit.
    pub fn moves_of(&self, rule: Rule) -> &Moves {
        self.moves.iter().find(|moves| moves.rule == rule).expect("the rule is one of these")
    }

    /// What no two equal values may do: `touch`.
    pub fn forbidden(&self) -> impl Iterator<Item = &'static str> {
        self.moves.iter().map(|moves| moves.verb)
    }

    /// What the units of `cell` are called: `row`, `column`, `box`.
    pub fn nouns_at(&self, cell: Cell) -> Vec<&'static str> {
        let holding = self.families.iter().filter(|family| self.unit_of(cell, family).is_some());
        holding.map(|family| family.noun).collect()
    }

    /// Units of one family in words: `rows 2 and 5`.
    pub fn name(&self, units: &[UnitId]) -> String {
        let names: Vec<_> = units.iter().map(|&unit| self.unit(unit).to_string()).collect();
        let parts: Vec<_> = names.iter().filter_map(|name| name.rsplit_once(' ')).collect();
        match parts[..] {
            [(noun, _), _, ..] => format!(
                "{} {}",
                words::plural(noun),
                words::all_of(parts.iter().map(|part| part.1))
            ),
            _ => names.concat(),
        }
    }
}
