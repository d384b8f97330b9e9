//! One rule of a variant sudoku, as its setter draws it.

use std::fmt;

use super::site::Site;
use super::{Figure, Form, Numbers, RuleKind};
use crate::puzzle::{Cell, words};

/// No real rule has more cells or numbers.
const LONGEST: usize = 625;

/// One rule of a sudoku beyond its rows, columns and boxes, such as a cage. It displays as
/// `the cage at r1c1`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Constraint {
    pub(crate) kind: RuleKind,
    pub(crate) cells: Vec<Cell>,
    pub(crate) numbers: Vec<u16>,
}

impl Constraint {
    /// Which rule it is.
    pub fn kind(&self) -> RuleKind {
        self.kind
    }

    /// Its cells: those of a line from its start, and those of an area in reading order. A rule for
    /// the whole grid has none.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Its total, difference or values. An arrow's number is the length of its bulb.
    pub fn numbers(&self) -> &[u16] {
        &self.numbers
    }

    /// A rule that makes sense on a grid of `size`, though there may be no way to keep it.
    pub(crate) fn new(
        kind: RuleKind,
        mut cells: Vec<Cell>,
        mut numbers: Vec<u16>,
        size: usize,
    ) -> Result<Self, String> {
        let definition = kind.definition();
        let refuse =
            |need: &str| Err(format!("{} needs {need}", words::indefinite(definition.name)));
        if let Some(cell) = cells.iter().find(|cell| !cell.is_within(size)) {
            return Err(format!(
                "{cell}, of {}, is off the grid",
                words::indefinite(definition.name)
            ));
        }
        if matches!(definition.form, Form::Area | Form::Corner) {
            cells.sort_unstable();
        }
        if definition.form == Form::Area && definition.is_distinct {
            cells.dedup();
        }
        match (definition.numbers, numbers.len()) {
            (Numbers::Usually(usual), 0) => numbers.push(usual),
            (Numbers::List, 1..=LONGEST)
                if numbers.iter().all(|value| (1..=size).contains(&usize::from(*value))) =>
            {
                numbers.sort_unstable()
            }
            (Numbers::List, _) => return refuse(&format!("values from 1 to {size}")),
            (Numbers::None | Numbers::Optional, 0)
            | (Numbers::One | Numbers::Usually(_) | Numbers::Optional, 1) => {}
            (Numbers::None, _) => return refuse("no number"),
            _ => return refuse("one number"),
        }
        let (count, rule) = (cells.len(), Self { kind, cells, numbers });
        let lack = match definition.form {
            _ if count > LONGEST => Some("fewer cells"),
            Form::Whole if count > 0 => Some("no cells"),
            Form::Cell if count != 1 => Some("one cell"),
            Form::Pair if count != 2 || rule.cells[0] == rule.cells[1] => Some("two cells"),
            Form::Corner if count != 4 => Some("four cells"),
            Form::Line if count < 2 => Some("at least two cells"),
            Form::Area | Form::Outside if count == 0 => Some("some cells"),
            _ => (definition.lack)(rule.site(size)),
        };
        lack.map_or(Ok(rule), refuse)
    }

    /// A rule for the whole grid.
    pub(crate) fn whole(kind: RuleKind) -> Self {
        Self::new(kind, Vec::new(), Vec::new(), 0).expect("it takes no cells")
    }

    pub(super) fn site(&self, size: usize) -> Site<'_> {
        Site { cells: &self.cells, numbers: &self.numbers, number: self.number(), size }
    }

    /// For a clue outside the grid, the way that it looks: rows down and columns right.
    pub(crate) fn direction(&self, size: usize) -> (isize, isize) {
        let first = self.cells[0];
        let way = |of: fn(Cell) -> usize| {
            self.cells.get(1).map(|&next| of(next).cmp(&of(first)) as isize)
        };
        // A diagonal of one cell cuts across a corner.
        let across =
            (if first.row() + 1 == size { 1 } else { -1 }, if first.col() == 0 { 1 } else { -1 });
        way(Cell::row).zip(way(Cell::col)).unwrap_or(across)
    }

    pub(crate) fn figure(&self) -> Figure {
        self.kind.definition().marks.figure
    }

    /// Its number, unless that is the usual one and goes unsaid.
    pub(crate) fn unusual_number(&self) -> Option<u16> {
        self.numbers.first().copied().filter(|&it| self.kind.unspoken_number() != Some(it))
    }

    /// Its one number, or 0.
    pub(crate) fn number(&self) -> usize {
        self.numbers.first().map_or(0, |&number| number.into())
    }

    /// What it demands: `its values differ and add up to 15`.
    pub fn meaning(&self) -> String {
        let meaning = self.kind.definition().meaning;
        match meaning
            .split_once(" and ")
            .filter(|_| self.numbers.is_empty() && meaning.contains('#'))
        {
            Some((without_number, _)) => without_number.into(),
            None => meaning.replace('#', &words::all_of(&self.numbers)),
        }
    }

    /// What rules of its kind demand, for the key under a drawing.
    pub(crate) fn legend(&self) -> String {
        let definition = self.kind.definition();
        definition.legend.map(String::from).unwrap_or_else(|| match definition.numbers {
            Numbers::Usually(_) => self.meaning(),
            Numbers::List => definition.meaning.replace('#', "the values shown"),
            _ => definition.meaning.replace('#', "the number shown"),
        })
    }

    /// Each kind among `all` with its legend. A kind comes again only where an unshown number differs.
    pub(crate) fn legends(all: &[Self]) -> Vec<(RuleKind, String)> {
        let mut legends = Vec::new();
        for said in all.iter().map(|rule| (rule.kind, rule.legend())) {
            legends.extend((!legends.contains(&said)).then_some(said));
        }
        legends
    }

    /// For a list: `cage 15`, `whisper`.
    pub(crate) fn label(&self) -> String {
        let is_usual = self.kind.unspoken_number().is_some_and(|it| self.numbers == [it]);
        let numbers = self.numbers.iter().filter(|_| !is_usual).map(|number| format!(" {number}"));
        numbers.fold(self.kind.name().into(), |label, number| label + &number)
    }
}

impl RuleKind {
    /// Its usual number, which drawings and labels leave out. An XV always shows its number.
    pub(crate) fn unspoken_number(self) -> Option<u16> {
        match (self.definition().numbers, self.definition().marks.figure) {
            (_, Figure::Numeral) => None,
            (Numbers::Usually(number), _) => Some(number),
            _ => None,
        }
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let definition = self.kind.definition();
        match self.cells.first().filter(|_| definition.form != Form::Whole) {
            Some(cell) => write!(f, "the {} at {cell}", definition.name),
            None => write!(f, "the rule \"{}\"", definition.name),
        }
    }
}
