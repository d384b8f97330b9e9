//! A board of either kind.

use std::ops::Range;
use std::sync::Arc;

use super::rules::Compiled;
use super::{Cell, Constraint, Mark, Placement, Queens, Rules, Sudoku, ValueSet};

/// Which of the two puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Each value once in every row, column and box.
    #[default]
    Sudoku,
    /// One queen in every row, none attacking another.
    Queens,
}

impl Kind {
    pub(crate) const ALL: [Self; 2] = [Self::Sudoku, Self::Queens];

    pub(crate) fn name(self) -> &'static str {
        ["sudoku", "queens"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

impl std::fmt::Display for Kind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// A board of either kind. Its givens may clash; it then has no solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Puzzle {
    /// A sudoku grid.
    Sudoku(Sudoku),
    /// A queens board, classic or with regions.
    Queens(Queens),
}

impl From<Sudoku> for Puzzle {
    fn from(sudoku: Sudoku) -> Self {
        Self::Sudoku(sudoku)
    }
}

impl From<Queens> for Puzzle {
    fn from(queens: Queens) -> Self {
        Self::Queens(queens)
    }
}

impl Puzzle {
    /// Which puzzle this is.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Sudoku(_) => Kind::Sudoku,
            Self::Queens(_) => Kind::Queens,
        }
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        match self {
            Self::Sudoku(sudoku) => sudoku.size(),
            Self::Queens(queens) => queens.size(),
        }
    }

    /// The clue in `cell`, or 1 for a fixed queen. Panics off the board.
    #[inline]
    pub fn given(&self, cell: Cell) -> Option<u8> {
        match self {
            Self::Sudoku(sudoku) => sudoku.get(cell),
            Self::Queens(queens) => (queens.mark(cell) == Mark::Queen).then_some(1),
        }
    }

    /// The clues or fixed queens, in reading order.
    pub fn givens(&self) -> impl Iterator<Item = Placement> + '_ {
        self.cells().filter_map(|cell| Some(Placement::new(cell, self.given(cell)?)))
    }

    /// The further rules of a sudoku.
    #[inline]
    pub(crate) fn constraints(&self) -> &[Constraint] {
        if let Self::Sudoku(grid) = self { grid.constraints() } else { &[] }
    }

    /// The queens in each row, or 1.
    #[inline]
    pub(crate) fn stars(&self) -> usize {
        if let Self::Queens(board) = self { board.stars().into() } else { 1 }
    }

    /// Whether it is a sudoku with further rules, or a Star Battle with several stars.
    #[inline]
    pub fn is_variant(&self) -> bool {
        !self.constraints().is_empty() || self.stars() > 1
    }

    /// The same with these further rules, which must be within the limits.
    pub(crate) fn with_constraints(&self, constraints: Vec<Constraint>) -> Self {
        match self {
            Self::Sudoku(grid) => {
                grid.clone().with_constraints(constraints).map_or_else(|_| self.clone(), Self::from)
            }
            Self::Queens(_) => self.clone(),
        }
    }

    #[inline]
    pub(crate) fn compiled(&self) -> &Compiled {
        match self {
            Self::Sudoku(grid) => grid.compiled(),
            Self::Queens(board) => board.compiled(),
        }
    }

    /// An equal puzzle that shares nothing compiled. A model is far larger than its puzzle, so code that
    /// holds many puzzles holds them in this form.
    pub(crate) fn uncompiled(&self) -> Self {
        match self {
            Self::Sudoku(grid) => grid.uncompiled().into(),
            Self::Queens(board) => board.uncompiled().into(),
        }
    }

    /// Its rules, indexed by cell.
    #[inline]
    pub(crate) fn rules(&self) -> &Arc<Rules> {
        self.compiled().rules.get_or_init(|| match self {
            Self::Sudoku(grid) => grid.index_rules().into(),
            Self::Queens(board) => board.index_rules().into(),
        })
    }

    /// For each cell in reading order, the values that clash with no given. A cell that is given
    /// or blocked has none.
    pub(crate) fn candidates(&self) -> Vec<ValueSet> {
        let (size, rules, all) = (self.size(), self.rules(), ValueSet::up_to(self.max_value()));
        let (mut left, mut candidates) = (vec![all; rules.units().len()], vec![all; size * size]);
        for Placement { cell, value } in self.givens() {
            let is_full = |&unit: &usize| {
                rules.quota() == 1 || self.count_in(rules.cells(unit)) >= rules.quota()
            };
            rules.units_of(cell).filter(is_full).for_each(|unit| left[unit].remove(value));
            rules.moves_from(cell).for_each(|peer| candidates[peer.index(size)].remove(value));
        }
        for (cell, values) in self.cells().zip(&mut candidates) {
            let open = if self.is_open(cell) { values.0 } else { 0 };
            values.0 = rules.units_of(cell).fold(open, |values, unit| values & left[unit].0);
        }
        candidates
    }

    /// How many of `cells` have a given.
    pub(crate) fn count_in(&self, cells: &[Cell]) -> usize {
        cells.iter().filter(|&&cell| self.given(cell).is_some()).count()
    }

    /// Whether it is a queens board with no fixed queen, block or region.
    pub(crate) fn is_plain_queens(&self) -> bool {
        matches!(self, Self::Queens(board) if board.is_plain())
    }

    /// Whether `cell` is neither given nor blocked.
    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        self.given(cell).is_none() && !self.is_blocked(cell)
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        Cell::all(self.size())
    }

    /// The largest value: the size for sudoku, 1 for queens.
    pub(crate) fn max_value(&self) -> u8 {
        match self {
            Self::Sudoku(sudoku) => sudoku.size() as u8,
            Self::Queens(_) => 1,
        }
    }

    /// How many values or queens a solution has.
    pub(crate) fn full_count(&self) -> usize {
        self.size() * usize::from(self.max_value()) * self.stars()
    }

    /// Sets or clears a given. On a queens board either one replaces a block.
    pub(crate) fn set_given(&mut self, cell: Cell, value: Option<u8>) {
        match self {
            Self::Sudoku(sudoku) => sudoku.set(cell, value),
            Self::Queens(queens) => {
                queens.set_mark(cell, if value.is_some() { Mark::Queen } else { Mark::Empty });
            }
        }
    }

    /// A board of the same kind, shape and alphabet with nothing on it.
    pub(crate) fn emptied(&self) -> Self {
        match self {
            Self::Sudoku(grid) => {
                Self::from(Sudoku::empty(grid.shape()).with_alphabet(grid.alphabet()))
                    .with_constraints(Vec::new())
            }
            Self::Queens(queens) => Queens::empty(queens.size()).expect("it has this size").into(),
        }
    }

    /// This puzzle with its rules, regions and blocks, but no clue or fixed queen.
    pub(crate) fn without_givens(&self) -> Self {
        let mut bare = self.clone();
        self.givens().for_each(|given| bare.set_given(given.cell, None));
        bare
    }

    /// This puzzle with more givens.
    pub(crate) fn with(&self, placements: impl IntoIterator<Item = Placement>) -> Self {
        let mut puzzle = self.clone();
        for placement in placements {
            puzzle.set_given(placement.cell, Some(placement.value));
        }
        puzzle
    }

    /// With all that is written in the cells of `range` moved `by` places along the reading order.
    /// What leaves the range is lost, and the cells left behind are empty. Rules stay where they are.
    pub(crate) fn shifted(&self, range: Range<usize>, by: isize) -> Self {
        let (size, mut shifted) = (self.size(), self.clone());
        for index in range.clone() {
            let from = index.checked_add_signed(-by).filter(|from| range.contains(from));
            let (from, to) = (from.map(|from| Cell::at(from, size)), Cell::at(index, size));
            match (self, &mut shifted) {
                (Self::Queens(old), Self::Queens(new)) => {
                    new.set_mark(to, from.map_or(Mark::Empty, |from| old.mark(from)));
                    new.set_region(to, from.and_then(|from| old.region(from)));
                }
                _ => shifted.set_given(to, from.and_then(|from| self.given(from))),
            }
        }
        shifted
    }

    pub(crate) fn is_blocked(&self, cell: Cell) -> bool {
        matches!(self, Self::Queens(queens) if queens.mark(cell) == Mark::Blocked)
    }

    /// How a value is written: in the grid's alphabet, or `Q`.
    pub(crate) fn symbol(&self, value: u8) -> char {
        match self {
            Self::Sudoku(sudoku) => sudoku.alphabet().symbol(value),
            Self::Queens(_) => 'Q',
        }
    }

    /// How a placement is written: `r7c9=7`, or `r7c9` for a queen.
    pub(crate) fn name(&self, placement: Placement) -> String {
        match self {
            Self::Sudoku(_) => format!("{}={}", placement.cell, self.symbol(placement.value)),
            Self::Queens(_) => placement.cell.to_string(),
        }
    }

    /// A value after `the` or a number: `6`, `queen`.
    pub(crate) fn piece(&self, value: u8) -> String {
        match self {
            Self::Sudoku(_) => self.symbol(value).into(),
            Self::Queens(_) => if self.stars() > 1 { "star" } else { "queen" }.into(),
        }
    }

    /// A value in a sentence: `a 6`, `an 8`, `a queen`.
    pub(crate) fn noun(&self, value: u8) -> String {
        match (self, self.symbol(value)) {
            (Self::Queens(_), _) => format!("a {}", self.piece(value)),
            (_, symbol) if "8AEFHILMNORSX".contains(symbol) => format!("an {symbol}"),
            (_, symbol) => format!("a {symbol}"),
        }
    }
}
