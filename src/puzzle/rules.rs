//! The rules of both puzzles, stated once and plainly. The tests that solvers make as they
//! search share none of this code, so it can check them all.

use std::fmt;

use super::{Cell, Placement, Puzzle, Region, Solution, ValueSet};

/// A group of cells that must hold each value exactly once. Numbers count from 0, and display
/// from 1: `row 1`, `box 3`, `region A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
    /// A sudoku box, in reading order.
    Box(usize),
    /// A queens region.
    Region(Region),
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(index) => write!(f, "row {}", index + 1),
            Self::Column(index) => write!(f, "column {}", index + 1),
            Self::Box(index) => write!(f, "box {}", index + 1),
            Self::Region(region) => write!(f, "region {region}"),
        }
    }
}

/// Why two cells cannot hold the same value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// They share this unit.
    Unit(Unit),
    /// They share a diagonal of a classic queens board.
    Diagonal,
    /// They touch at a corner on a board with regions.
    Touch,
}

/// Two givens that cannot both stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash {
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
    /// The value that both hold.
    pub value: u8,
    /// The rule that they break.
    pub rule: Rule,
}

impl Puzzle {
    /// Every pair of givens that breaks a rule, in reading order.
    pub fn clashes(&self) -> Vec<Clash> {
        self.each_clash(&self.givens().collect::<Vec<_>>()).collect()
    }

    /// Whether `solution` keeps the givens, avoids the blocks and breaks no rule.
    pub fn is_solved_by(&self, solution: &Solution) -> bool {
        if (solution.kind(), solution.size()) != (self.kind(), self.size()) {
            return false;
        }
        let placements: Vec<_> = solution.placements().collect();
        let is_filled = |unit| {
            let values = self.cells_of(unit).into_iter().filter_map(|cell| solution.value(cell));
            values.collect::<ValueSet>() == ValueSet::up_to(self.max_value())
        };
        self.givens().all(|given| solution.contains(given))
            && placements.iter().all(|placement| !self.is_blocked(placement.cell))
            && self.each_clash(&placements).next().is_none()
            && self.units().into_iter().all(is_filled)
    }

    /// The first clash, without the cost of finding the rest.
    pub(crate) fn first_clash(&self) -> Option<Clash> {
        self.each_clash(&self.givens().collect::<Vec<_>>()).next()
    }

    fn each_clash<'a>(&'a self, placed: &'a [Placement]) -> impl Iterator<Item = Clash> + 'a {
        placed.iter().enumerate().flat_map(move |(index, a)| {
            placed[index + 1..].iter().filter(|b| b.value == a.value).filter_map(move |b| {
                let rule = self.rule_between(a.cell, b.cell)?;
                Some(Clash { cells: [a.cell, b.cell], value: a.value, rule })
            })
        })
    }

    /// A clash in words: `row 1 has two 1s`.
    pub(crate) fn describe(&self, clash: &Clash) -> String {
        let [a, b] = clash.cells;
        match (self, clash.rule) {
            (Self::Sudoku(_), Rule::Unit(unit)) => {
                format!("{unit} has two {}s", self.symbol(clash.value))
            }
            (Self::Queens(_), Rule::Unit(unit)) => format!("{unit} has two queens"),
            (_, Rule::Diagonal) => format!("the queens at {a} and {b} share a diagonal"),
            (_, Rule::Touch) => format!("the queens at {a} and {b} touch"),
        }
    }

    /// The number of regions, if that alone rules out a solution. A search would be slow to see it.
    pub(crate) fn wrong_region_count(&self) -> Option<usize> {
        let Self::Queens(queens) = self else { return None };
        let regions = queens.regions().len();
        let is_covered = || self.cells().all(|cell| queens.region(cell).is_some());
        (regions > queens.size() || (regions < queens.size() && is_covered())).then_some(regions)
    }

    /// The first rule that keeps two different cells from holding the same value.
    pub(crate) fn rule_between(&self, a: Cell, b: Cell) -> Option<Rule> {
        let (down, across) = (a.row().abs_diff(b.row()), a.col().abs_diff(b.col()));
        match (down, across) {
            (0, 0) => return None,
            (0, _) => return Some(Rule::Unit(Unit::Row(a.row()))),
            (_, 0) => return Some(Rule::Unit(Unit::Column(a.col()))),
            _ => {}
        }
        if let Some(area) = self.area_of(a).filter(|&area| self.area_of(b) == Some(area)) {
            return Some(Rule::Unit(area));
        }
        match self {
            Self::Sudoku(_) => None,
            Self::Queens(queens) if queens.has_regions() => {
                (down == 1 && across == 1).then_some(Rule::Touch)
            }
            Self::Queens(_) => (down == across).then_some(Rule::Diagonal),
        }
    }

    /// The box or region that holds `cell`.
    pub(crate) fn area_of(&self, cell: Cell) -> Option<Unit> {
        match self {
            Self::Sudoku(sudoku) => Some(Unit::Box(sudoku.shape().box_of(cell))),
            Self::Queens(queens) => queens.region(cell).map(Unit::Region),
        }
    }

    /// Rows, then columns, then boxes or regions.
    pub(crate) fn units(&self) -> Vec<Unit> {
        let numbers = 0..self.size();
        let mut units: Vec<_> = numbers.clone().map(Unit::Row).collect();
        units.extend(numbers.clone().map(Unit::Column));
        match self {
            Self::Sudoku(_) => units.extend(numbers.map(Unit::Box)),
            Self::Queens(queens) => units.extend(queens.regions().into_iter().map(Unit::Region)),
        }
        units
    }

    /// The cells of `unit`, in reading order.
    pub(crate) fn cells_of(&self, unit: Unit) -> Vec<Cell> {
        let positions = 0..self.size();
        match (self, unit) {
            (_, Unit::Row(row)) => positions.map(|col| Cell::new(row, col)).collect(),
            (_, Unit::Column(col)) => positions.map(|row| Cell::new(row, col)).collect(),
            (Self::Sudoku(sudoku), Unit::Box(index)) => {
                positions.map(|position| sudoku.shape().cell_in(index, position)).collect()
            }
            _ => self.cells().filter(|&cell| self.area_of(cell) == Some(unit)).collect(),
        }
    }

    /// For each cell in reading order, the values that clash with no given. A cell that is given
    /// or blocked has none.
    pub(crate) fn candidates(&self) -> Vec<ValueSet> {
        let size = self.size();
        let open = |cell| self.given(cell).is_none() && !self.is_blocked(cell);
        let all =
            |cell| if open(cell) { ValueSet::up_to(self.max_value()) } else { ValueSet::EMPTY };
        let mut candidates: Vec<_> = self.cells().map(all).collect();
        for given in self.givens() {
            self.each_seen_from(given.cell, |cell| {
                candidates[cell.index(size)].remove(given.value)
            });
        }
        candidates
    }

    /// Visits the cells that a rule ties to `cell`, some twice, and the cell itself.
    fn each_seen_from(&self, cell: Cell, mut visit: impl FnMut(Cell)) {
        for at in 0..self.size() {
            visit(Cell::new(cell.row(), at));
            visit(Cell::new(at, cell.col()));
        }
        self.area_of(cell).into_iter().flat_map(|area| self.cells_of(area)).for_each(&mut visit);
        let reach = match self {
            Self::Sudoku(_) => 0,
            Self::Queens(queens) if queens.has_regions() => 1,
            Self::Queens(queens) => queens.size() as isize,
        };
        for down in -reach..=reach {
            let corners = [down, -down].map(|right| cell.offset(down, right, self.size()));
            corners.into_iter().flatten().for_each(&mut visit);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;
    use super::*;

    #[test]
    fn clashes_name_their_rule() {
        let said = |puzzle: Puzzle| puzzle.describe(&puzzle.clashes()[0]);
        assert_eq!(said(sudoku(&format!("11{}", ".".repeat(79)))), "row 1 has two 1s");
        assert_eq!(said(sudoku("1....1..........")), "box 1 has two 1s");
        assert_eq!(said(queens("Q../.../..Q")), "the queens at r1c1 and r3c3 share a diagonal");
        assert_eq!(said(queens("ABB/CCC/CCC Q../.Q./...")), "the queens at r1c1 and r2c2 touch");
        assert_eq!(said(queens("ABB/CCC/CCA Q../.../..Q")), "region A has two queens");
    }

    #[test]
    fn long_diagonals_do_not_count_with_regions() {
        assert_eq!(queens("ABB/CCC/CCC Q../.../..Q").clashes(), []);
    }

    #[test]
    fn a_solution_must_keep_givens_avoid_blocks_and_fill_every_region() {
        let solution = Solution::queens(&[1, 3, 0, 2]);
        assert!(plain_queens(4).is_solved_by(&solution));
        assert!(!plain_queens(4).is_solved_by(&Solution::queens(&[0, 1, 2, 3])));
        assert!(!queens("..Q./..../..../....").is_solved_by(&solution));
        assert!(!queens(".x../..../..../....").is_solved_by(&solution));
        assert!(!queens("A.../..../..../....").is_solved_by(&solution));
        assert!(queens(".A../..../..../....").is_solved_by(&solution));
    }

    #[test]
    fn candidates_leave_out_what_the_givens_see() {
        let candidates = sudoku(THREE_ANSWERS).candidates();
        assert_eq!(candidates[0].iter().collect::<Vec<_>>(), [1, 3, 5]);
        assert!(candidates[1].is_empty());
    }
}
