//! The sudoku grid.

use std::sync::Arc;

use super::{Alphabet, BoxShape, Cell, Constraint, Form, PuzzleError, Sort, Variant};

/// A sudoku grid and its clues.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sudoku {
    shape: BoxShape,
    alphabet: Alphabet,
    values: Vec<u8>,
    /// The rules beyond rows, columns and boxes, if there are any.
    variants: Option<Arc<Vec<Variant>>>,
}

impl Sudoku {
    pub(crate) const MAX_SIZE: usize = BoxShape::MAX_SIZE;
    pub(crate) const MOST_VARIANTS: usize = 2000;
    pub(crate) const TOO_MANY_RULES: &str =
        "this puzzle is over the limit of 2,000 rules, or of 40 regions";
    /// Each needs a name.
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
        Ok(Self { shape, alphabet: Alphabet::default(), values, variants: None })
    }

    /// The same grid, written in another alphabet.
    #[must_use]
    pub fn with_alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }

    pub(crate) fn variants(&self) -> &[Variant] {
        self.variants.as_deref().map_or(&[], |variants| variants)
    }

    /// The same clues with these rules beyond rows, columns and boxes.
    pub(crate) fn with_variants(self, mut variants: Vec<Variant>) -> Result<Self, String> {
        if variants.len() > Self::MOST_VARIANTS
            || variants.iter().filter(|it| it.sort == Sort::Region).count() > Self::MOST_REGIONS
        {
            return Err(Self::TOO_MANY_RULES.into());
        }
        if self.shape.rows() == 1
            && variants.iter().any(|it| matches!(it.sort, Sort::Windoku | Sort::Disjoint))
        {
            return Err("windoku and disjoint groups need a grid that can have boxes".into());
        }
        variants.extend((self.shape.rows() == 1).then(|| Variant::whole(Sort::NoBoxes)));
        // A rule for the whole grid counts once, and those come first.
        variants.sort_by_key(|it| {
            (
                it.sort.about().form != Form::Whole,
                it.cells.is_empty().then_some((it.sort, it.number())),
            )
        });
        variants.dedup();
        Ok(Self { variants: (!variants.is_empty()).then(|| variants.into()), ..self })
    }

    /// The rules beyond rows and columns.
    #[inline]
    pub(super) fn constraints(&self) -> [Option<Constraint>; 2] {
        let has_boxes = self
            .variants()
            .iter()
            .take_while(|it| it.cells.is_empty())
            .all(|it| it.sort != Sort::NoBoxes);
        [
            has_boxes.then_some(Constraint::Boxes(self.shape)),
            self.variants.clone().map(|all| Constraint::Variants(all, self.shape)),
        ]
    }

    /// The same clues in each other shape of box, going round from the next taller.
    pub(crate) fn reshapings(&self) -> impl Iterator<Item = Self> {
        let (size, rows) = (self.size(), self.shape.rows());
        let heights =
            (rows + 1..size).chain(2..rows).filter(move |&rows| size.is_multiple_of(rows));
        let shapes = heights.filter_map(move |rows| BoxShape::new(rows, size / rows).ok());
        shapes.map(|shape| Self { shape, ..self.clone() })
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
