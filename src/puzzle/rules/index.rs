//! A puzzle's units, forbidden moves and relations, indexed by cell.

use std::ops::Range;

use super::definition::{Effect, Units};
use super::{Constraint, Moves, Rule, RuleKind, Unit};
use crate::puzzle::{BoxShape, Cell, Region, words};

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

/// What a constraint asks of one of its scopes, beyond units and moves.
#[derive(Clone, Debug)]
pub struct Relation {
    /// That constraint, with the scope as its cells.
    pub rule: Constraint,
}

#[derive(Debug, Default)]
pub struct Rules {
    size: usize,
    units: Units,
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
    pub(in crate::puzzle) fn of_sudoku(shape: BoxShape, constraints: &[Constraint]) -> Self {
        let (size, mut rules) = (shape.size(), Self::of_lines(shape.size()));
        if constraints.iter().all(|it| it.kind != RuleKind::NoBoxes) {
            rules.add_family("box", family(size, Unit::Box, |unit, at| shape.cell_in(unit, at)));
        }
        // The regions come next, so that without boxes they are the areas that have walls.
        regions(constraints).into_iter().for_each(|units| rules.add_family("region", units));
        let has_rule = |name: &str, cells: &[Cell]| {
            let is_on = |it: &&Constraint| {
                it.cells.len() == cells.len() && cells.iter().all(|cell| it.cells.contains(cell))
            };
            constraints.iter().filter(is_on).any(|it| it.kind.name() == name)
        };
        for constraint in constraints {
            let definition = constraint.kind.definition();
            match definition.effect {
                Effect::Areas => {}
                Effect::Units(noun, units) => rules.add_family(noun, units(shape)),
                Effect::Apart(moves) => rules.moves.push(moves),
                _ => {
                    for cells in (definition.scopes)(constraint.site(size), &has_rule) {
                        rules.add_relation(Constraint { cells, ..constraint.clone() });
                    }
                }
            }
        }
        rules.with_homes()
    }

    /// `regions` are by cell, and none are given for the classic rules.
    pub(in crate::puzzle) fn of_queens(size: usize, regions: &[Option<Region>], stars: u8) -> Self {
        let mut rules = Self::of_lines(size);
        let mut painted: Vec<_> = regions
            .iter()
            .zip(Cell::all(size))
            .filter_map(|(it, cell)| Some(((*it)?, cell)))
            .collect();
        painted.sort_by_key(|it| it.0);
        if !painted.is_empty() {
            let unit = |all: &[(Region, Cell)]| {
                (Unit::Region(all[0].0), all.iter().map(|it| it.1).collect())
            };
            rules.add_family("region", painted.chunk_by(|a, b| a.0 == b.0).map(unit).collect());
        }
        rules.stars = Some(stars).filter(|&stars| stars > 1);
        rules.moves.push(match stars {
            _ if painted.is_empty() => &Moves::DIAGONALS,
            1 => &Moves::CORNERS,
            _ => &Moves::ALL_ROUND,
        });
        rules.with_homes()
    }

    fn of_lines(size: usize) -> Self {
        let mut rules = Self { size, ..Self::default() };
        rules.add_family("row", family(size, Unit::Row, Cell::new));
        rules.add_family("column", family(size, Unit::Column, |col, row| Cell::new(row, col)));
        rules
    }

    fn add_family(&mut self, noun: &'static str, units: Units) {
        let (first, index) = (self.units.len(), self.families.len());
        self.units.extend(units);
        self.families.push(Family { noun, units: first..self.units.len(), index });
    }

    fn add_relation(&mut self, rule: Constraint) {
        self.related.resize(self.size * self.size, Vec::new());
        for cell in &rule.cells {
            let (related, place) = (&mut self.related[cell.index(self.size)], self.relations.len());
            related.extend((related.last() != Some(&place)).then_some(place));
        }
        self.relations.push(Relation { rule });
    }

    fn with_homes(self) -> Self {
        let mut homes = vec![NONE; self.size * self.size * self.families.len()];
        for Family { units, index, .. } in &self.families {
            for unit in units.clone() {
                for cell in self.cells(unit) {
                    homes[cell.index(self.size) * self.families.len() + index] = unit as u16;
                }
            }
        }
        Self { homes, ..self }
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

    /// The places in [`Self::relations`] of those that `cell` is in.
    #[inline]
    pub fn related(&self, cell: Cell) -> &[usize] {
        self.related.get(cell.index(self.size)).map_or(&[], |places| places)
    }

    #[inline]
    pub fn relations_at(&self, cell: Cell) -> impl Iterator<Item = &Relation> {
        self.related(cell).iter().map(|&at| &self.relations[at])
    }

    pub fn moves(&self) -> &[&'static Moves] {
        &self.moves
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

    /// Units of one family in words: `rows 2 and 5`, `rows 1 to 4`.
    pub fn name(&self, units: &[UnitId]) -> String {
        let names: Vec<_> = units.iter().map(|&unit| self.unit(unit).to_string()).collect();
        let parts: Vec<_> = names.iter().filter_map(|name| name.rsplit_once(' ')).collect();
        match parts[..] {
            [(noun, first), _, _, .., (_, last)]
                if units.windows(2).all(|it| it[0] + 1 == it[1]) && first.parse::<u8>().is_ok() =>
            {
                format!("{} {first} to {last}", words::plural(noun))
            }
            [(noun, _), _, ..] => format!(
                "{} {}",
                words::plural(noun),
                words::all_of(parts.iter().map(|part| part.1))
            ),
            _ => names.concat(),
        }
    }
}

/// `size` units, from the cell at each position of each.
fn family(size: usize, name: fn(usize) -> Unit, cell: impl Fn(usize, usize) -> Cell) -> Units {
    (0..size).map(|unit| (name(unit), (0..size).map(|at| cell(unit, at)).collect())).collect()
}

/// Each region joins the first family that it does not overlap.
fn regions(constraints: &[Constraint]) -> Vec<Units> {
    let mut families: Vec<Units> = Vec::new();
    let regions = constraints.iter().filter(|it| it.kind == RuleKind::Region);
    for (region, name) in regions.zip((0..).map_while(Region::nth)) {
        let is_apart = |family: &Units| {
            family.iter().flat_map(|unit| &unit.1).all(|cell| !region.cells.contains(cell))
        };
        let place = families.iter().position(is_apart).unwrap_or(families.len());
        families.resize(families.len().max(place + 1), Vec::new());
        families[place].push((Unit::Region(name), region.cells.clone()));
    }
    families
}
