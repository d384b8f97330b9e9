//! The sudoku grid.

use std::sync::Arc;

use super::rules::Compiled;
use super::{Alphabet, BoxShape, Cell, Constraint, Form, PuzzleError, RuleKind, Rules};

/// A sudoku grid and its clues.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sudoku {
    shape: BoxShape,
    alphabet: Alphabet,
    values: Vec<u8>,
    /// The rules beyond rows, columns and boxes, if there are any.
    further: Option<Arc<FurtherRules>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct FurtherRules {
    constraints: Vec<Constraint>,
    compiled: Compiled,
}

impl Sudoku {
    pub(crate) const MAX_SIZE: usize = BoxShape::MAX_SIZE;
    pub(crate) const MOST_CONSTRAINTS: usize = 2000;
    pub(crate) const TOO_MANY_RULES: &str =
        "this puzzle is over the limit of 2,000 rules, or of 40 regions";
    /// The limit on regions, as each needs a name of its own.
    const MOST_REGIONS: usize = 40;

    /// A grid with no clues.
    pub fn empty(shape: BoxShape) -> Self {
        Self::from_values(shape, vec![0; shape.size().pow(2)]).expect("it has every cell")
    }

    /// A grid from its values in reading order, with 0 for a blank.
    pub fn from_values(shape: BoxShape, values: Vec<u8>) -> Result<Self, PuzzleError> {
        let size = shape.size();
        if values.len() != size * size {
            return Err(PuzzleError::CellCount(size * size, values.len()));
        }
        let largest = usize::from(values.iter().copied().fold(0, u8::max));
        if largest > size {
            return Err(PuzzleError::Value(largest, size));
        }
        Ok(Self { shape, alphabet: Alphabet::default(), values, further: None })
    }

    /// The same grid, written in another alphabet.
    #[must_use]
    pub fn with_alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }

    /// Its rules beyond rows, columns and boxes: first those for the whole grid, and then the rest in
    /// the order in which they were added.
    #[inline]
    pub fn constraints(&self) -> &[Constraint] {
        self.further.as_deref().map_or(&[], |further| &further.constraints)
    }

    /// Adds a rule on `cells`, which for a line are in order from its start. `numbers` may be empty
    /// where the kind has a usual number, or needs none.
    pub fn add_constraint(
        &mut self,
        kind: RuleKind,
        cells: &[Cell],
        numbers: &[u16],
    ) -> Result<(), PuzzleError> {
        let added = Constraint::new(kind, cells.into(), numbers.into(), self.size())
            .and_then(|new| self.clone().with_constraints([self.constraints(), &[new]].concat()));
        *self = added.map_err(PuzzleError::Constraint)?;
        Ok(())
    }

    /// The same clues with these rules beyond rows, columns and boxes.
    pub(crate) fn with_constraints(self, mut constraints: Vec<Constraint>) -> Result<Self, String> {
        if constraints.len() > Self::MOST_CONSTRAINTS
            || constraints.iter().filter(|it| it.kind == RuleKind::Region).count()
                > Self::MOST_REGIONS
        {
            return Err(Self::TOO_MANY_RULES.into());
        }
        if self.shape.rows() == 1
            && constraints
                .iter()
                .any(|it| matches!(it.kind, RuleKind::Windoku | RuleKind::Disjoint))
        {
            return Err("windoku and disjoint groups need a grid that can have boxes".into());
        }
        constraints.extend((self.shape.rows() == 1).then(|| Constraint::whole(RuleKind::NoBoxes)));
        // A rule for the whole grid counts once, and those come first.
        constraints.sort_by_key(|it| {
            (
                it.kind.definition().form != Form::Whole,
                it.cells.is_empty().then_some((it.kind, it.number())),
            )
        });
        constraints.dedup();
        let further = FurtherRules { constraints, compiled: Compiled::new() };
        Ok(Self { further: (!further.constraints.is_empty()).then(|| further.into()), ..self })
    }

    /// The cache of compiled rules. All classic grids of one shape share one.
    #[inline]
    pub(super) fn compiled(&self) -> &Compiled {
        // A grid of prime size has boxes of one row, so a box may be as wide as the grid.
        const SIDES: usize = BoxShape::MAX_SIZE + 1;
        static CLASSIC: [[Compiled; SIDES]; SIDES / 2] =
            [const { [const { Compiled::new() }; _] }; _];
        match &self.further {
            Some(further) => &further.compiled,
            None => &CLASSIC[self.shape.rows()][self.shape.cols()],
        }
    }

    pub(super) fn uncompiled(&self) -> Self {
        Self { further: self.further.as_deref().cloned().map(Arc::new), ..self.clone() }
    }

    pub(super) fn index_rules(&self) -> Rules {
        Rules::of_sudoku(self.shape, self.constraints())
    }

    /// If `other` has the same rules, takes its copy of them, so that they are compiled once.
    pub(crate) fn share_rules(&mut self, other: &Self) {
        if (self.shape, &self.further) == (other.shape, &other.further) {
            self.further.clone_from(&other.further);
        }
    }

    /// The same clues in each other shape of box, going round from the next taller.
    pub(crate) fn reshapings(&self) -> impl Iterator<Item = Self> {
        let (size, rows) = (self.size(), self.shape.rows());
        let heights =
            (rows + 1..size).chain(2..rows).filter(move |&rows| size.is_multiple_of(rows));
        let shapes = heights.filter_map(move |rows| BoxShape::new(rows, size / rows).ok());
        shapes.filter_map(|shape| {
            Self { shape, ..self.clone() }.with_constraints(self.constraints().into()).ok()
        })
    }

    /// The shape of its boxes.
    #[inline]
    pub fn shape(&self) -> BoxShape {
        self.shape
    }

    /// How its values are written.
    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// The number of rows, of columns and of values.
    #[inline]
    pub fn size(&self) -> usize {
        self.shape.size()
    }

    /// The values in reading order, with 0 for a blank.
    #[inline]
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// The clue in `cell`. Panics off the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<u8> {
        assert!(cell.is_within(self.size()), "{cell} is off the grid");
        Some(self.values[cell.index(self.size())]).filter(|&value| value != 0)
    }

    /// Sets or clears a clue. Panics off the grid, or on a value outside 1 to the size.
    pub fn set(&mut self, cell: Cell, value: Option<u8>) {
        let size = self.size();
        assert!(cell.is_within(size), "{cell} is off the grid");
        assert!(value.is_none_or(|value| (1..=size).contains(&value.into())), "no such value");
        self.values[cell.index(size)] = value.unwrap_or(0);
    }
}
