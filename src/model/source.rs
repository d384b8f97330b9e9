//! The rules that a propagator follows from.

use smallvec::{SmallVec, smallvec};

use crate::puzzle::{Cell, Rules, UnitId, words};

/// A propagator holds wherever these units and relations do, and peers differ.
#[derive(Clone, Debug, Default)]
pub struct Source {
    pub origin: Origin,
    pub units: SmallVec<[UnitId; 1]>,
    /// Places in the list of relations.
    pub relations: SmallVec<[usize; 1]>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// Its units themselves.
    #[default]
    Units,
    /// The squares in no region take the queens that the regions leave over.
    Unpainted,
    /// Its first relation. The others only make cells differ.
    Relation,
    /// What is left of its units' total, once the totals of its relations are taken away.
    Remainder(Equation),
    /// So many of its relations, added together.
    Joined(usize),
}

/// The first cells less the second make the total.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Equation {
    pub plus: Vec<Cell>,
    pub minus: Vec<Cell>,
    pub total: i32,
}

impl Source {
    pub fn unit(unit: UnitId) -> Self {
        Self { units: smallvec![unit], ..Self::default() }
    }

    /// The relation whose own propagator it is.
    pub fn relation(&self) -> Option<usize> {
        (self.origin == Origin::Relation).then(|| self.relations[0])
    }

    /// What the cells of a remainder add up to.
    pub fn total(&self) -> Option<i32> {
        if let Origin::Remainder(equation) = &self.origin { Some(equation.total) } else { None }
    }

    /// Its name, and for a remainder the sum that is left.
    pub fn name_in_full(&self, rules: &Rules) -> String {
        let Origin::Remainder(equation) = &self.origin else { return self.name(rules) };
        format!("{} ({equation})", self.name(rules))
    }

    /// For a sentence: `row 3`, `the cage at r1c1`, `the total of rows 1 and 2`.
    pub fn name(&self, rules: &Rules) -> String {
        let rule = |&place: &usize| &rules.relations()[place].rule;
        match self.origin {
            Origin::Units if self.units.len() > 1 => "the columns".into(),
            Origin::Units => rules.name(&self.units),
            Origin::Unpainted => "the squares in no region".into(),
            Origin::Relation => rule(&self.relations[0]).to_string(),
            Origin::Remainder(_) => format!("the total of {}", rules.name(&self.units)),
            Origin::Joined(count) => words::all_of(self.relations[..count].iter().map(rule)),
        }
    }
}

impl std::fmt::Display for Equation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (plus, minus, total) = match self.total < 0 && !self.minus.is_empty() {
            true => (&self.minus, &self.plus, -self.total),
            false => (&self.plus, &self.minus, self.total),
        };
        let plus: Vec<_> = plus.iter().map(Cell::to_string).collect();
        let minus: String = minus.iter().map(|cell| format!(" - {cell}")).collect();
        write!(f, "{}{minus} = {total}", plus.join(" + "))
    }
}
