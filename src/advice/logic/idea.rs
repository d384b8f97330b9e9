//! One thing that follows from one rule.

use super::Technique;
use super::deduction::{Deduction, Focus};
use super::pencil_marks::PencilMarks;
use crate::model::{Model, State};
use crate::puzzle::{Cell, Constraint, Placement, ValueSet, words};

/// The propagators of one rule or one sum, at work on the pencil marks.
pub struct Group<'a> {
    pub marks: &'a PencilMarks,
    pub model: &'a Model,
    pub state: &'a State,
    pub propagators: &'a [usize],
    /// `None` for a sum that the rule of 45 implies.
    pub rule: Option<&'a Constraint>,
}

/// In the model, the bit of a value is the value itself.
pub fn values_of(domain: u64) -> ValueSet {
    ValueSet((domain >> 1) as u32)
}

impl Group<'_> {
    pub fn cell(&self, variable: u16) -> Cell {
        Cell::at(variable.into(), self.marks.rules.size())
    }

    /// The candidates of a cell, or what it is filled with.
    pub fn values(&self, state: &State, cell: Cell) -> ValueSet {
        values_of(state[cell.index(self.marks.rules.size())])
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        !self.marks.candidates(cell).is_empty()
    }

    /// `2, 3 or 5`.
    pub fn any_of(&self, values: ValueSet) -> String {
        words::one_of(values.iter().map(|it| self.marks.puzzle.symbol(it)))
    }
}

#[derive(Default)]
pub struct Idea {
    pub place: Option<Placement>,
    pub remove: Vec<Placement>,
    pub why: String,
    /// Whether the rule must be stated before `why`.
    pub tells_rule: bool,
}

impl Idea {
    pub fn deduction(
        self,
        technique: Technique,
        marks: &PencilMarks,
        focus: Focus,
        lead: &str,
    ) -> Deduction {
        let why = format!("{lead} {}", self.why).trim().to_owned();
        let all = focus.area.iter().flat_map(|&cell| marks.placements(cell));
        let pattern = all.filter(|it| !self.remove.contains(it)).collect();
        match self.place {
            Some(placement) => Deduction::placing(technique, placement, focus, why),
            None => Deduction::removing(technique, self.remove, focus, pattern, why),
        }
    }
}
