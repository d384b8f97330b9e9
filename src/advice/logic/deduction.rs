//! One step of reasoning.

use super::pencil_marks::{Need, PencilMarks};
use super::{Rating, Technique};
use crate::puzzle::{Cell, Kind, Placement, Puzzle, Rules, UnitId, ValueSet, words};

/// One step of reasoning, with what is needed to reveal it in stages: where to look, then why,
/// then the move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    /// The kind of reasoning.
    pub technique: Technique,
    /// What must go on the board. Either this or `remove` is empty, never both.
    pub place: Vec<Placement>,
    /// The candidates that are ruled out, in reading order.
    pub remove: Vec<Placement>,
    /// Where to look, giving no move away: `Look at box 3.`
    pub look: String,
    /// The cells that `look` speaks of.
    pub area: Vec<Cell>,
    /// The candidates that make the pattern. For a contradiction: the one supposed, then those
    /// that it forces, in order.
    pub pattern: Vec<Placement>,
    /// The reasoning, in one sentence.
    pub why: String,
    /// How hard it is to find.
    pub rating: Rating,
    /// A chain or a contradiction, one inference at a time. It is empty for any other step.
    pub(crate) links: Vec<Link>,
}

/// The next step from a position, or why there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The simplest deduction there is. It holds in every solution.
    Step(Deduction),
    /// The board is full and right.
    Solved,
    /// There is no solution from here.
    NoSolution,
    /// Nothing is forced: several solutions remain, and each candidate is in one of them.
    Several,
}

/// One inference of a chain.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// What it shows to be false, or of which one is true. The last link has none: it concludes.
    pub candidates: Vec<Placement>,
    pub is_true: bool,
    /// The candidate of an earlier link that it follows from.
    pub cause: Option<Placement>,
    /// The cell, unit or set that forces it; or that fails, at the end of a contradiction.
    pub area: Vec<Cell>,
    /// Whether that is an almost locked set.
    pub is_of_set: bool,
    pub why: String,
}

impl Link {
    pub(super) fn conclusion(why: String) -> Self {
        Self { why, ..Self::default() }
    }
}

/// Where to look, in words and as cells.
pub struct Focus {
    pub look: String,
    pub area: Vec<Cell>,
}

impl Focus {
    /// On units of one family.
    pub fn on(rules: &Rules, units: &[UnitId]) -> Self {
        let area = units.iter().flat_map(|&unit| rules.cells(unit)).copied().collect();
        Self { look: format!("Look at {}.", rules.name(units)), area }
    }

    pub fn on_need(rules: &Rules, need: Need) -> Self {
        match need {
            Need::Cell(cell) => Self { look: format!("Look at {cell}."), area: vec![cell] },
            Need::Unit(unit, _) => Self::on(rules, &[unit]),
        }
    }

    pub fn on_value(marks: &PencilMarks, value: u8) -> Self {
        let look = format!("Look at where the {}s can go.", marks.puzzle.symbol(value));
        Self { look, area: marks.cells_with(value).collect() }
    }

    /// On the box or region of `cell`, or failing that its row.
    pub fn around(rules: &Rules, cell: Cell) -> Self {
        Self::on(rules, &[rules.area_of(cell).unwrap_or(cell.row())])
    }
}

impl Deduction {
    /// Its technique, and in a sudoku the values that it settles if they are few: `X-wing on 5`.
    pub(crate) fn heading(&self, puzzle: &Puzzle) -> String {
        let values: ValueSet = self.place.iter().chain(&self.remove).map(|it| it.value).collect();
        let rule = puzzle
            .constraints()
            .iter()
            .find(|it| it.cells == self.area)
            .filter(|_| self.technique == Technique::Rule);
        let technique =
            rule.map_or(self.technique.to_string(), |it| format!("{} rule", it.kind.name()));
        match puzzle.kind() == Kind::Sudoku && values.len() <= 3 {
            true => format!(
                "{technique} on {}",
                words::all_of(values.iter().map(|it| puzzle.symbol(it)))
            ),
            false => technique,
        }
    }

    pub(super) fn removing(
        technique: Technique,
        mut remove: Vec<Placement>,
        Focus { look, area }: Focus,
        pattern: Vec<Placement>,
        why: String,
    ) -> Self {
        remove.sort_unstable();
        let (place, links, rating) = (Vec::new(), Vec::new(), technique.rating());
        Self { technique, place, remove, look, area, pattern, why, rating, links }
    }

    pub(super) fn placing(
        technique: Technique,
        placement: Placement,
        focus: Focus,
        why: String,
    ) -> Self {
        let place = vec![placement];
        Self { place, ..Self::removing(technique, Vec::new(), focus, vec![placement], why) }
    }
}
