//! The rules that a board's givens are seen to break, without a search.

use super::{Cell, Puzzle, Relation, Rule};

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

/// A broken rule. Unlike a [`Clash`], it may involve any number of cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// The cells at fault, in reading order. None if the board as a whole is.
    pub cells: Vec<Cell>,
    /// What is wrong: `row 1 has two 1s`.
    pub why: String,
}

impl Puzzle {
    /// Every pair of givens that breaks a rule, in reading order.
    pub fn clashes(&self) -> Vec<Clash> {
        self.each_clash().collect()
    }

    /// Every rule that is seen to be broken without a search: the clashes, and then the rest.
    pub fn violations(&self) -> impl Iterator<Item = Violation> + '_ {
        let size = self.size();
        let whole = self.wrong_region_count().map(|regions| Violation {
            cells: Vec::new(),
            why: format!("{size} queens need {size} regions, and there are {regions}"),
        });
        self.each_clash()
            .map(|clash| Violation { cells: clash.cells.into(), why: self.describe(&clash) })
            .chain(self.breaches())
            .chain(whole)
    }

    /// The violations that are no clash of two cells: of a variant's rule, or a unit with too many queens.
    pub(crate) fn breaches(&self) -> Vec<Violation> {
        if !self.is_variant() {
            return Vec::new();
        }
        let rules = self.rules();
        let of_relation = |relation: &Relation| {
            let breach = relation.breach(rules, |cell| self.given(cell).unwrap_or(0))?;
            let how = relation.describe(breach, |verb| format!("{verb}s"));
            Some(Violation {
                cells: relation.rule.cells.clone(),
                why: format!("{} {how}", relation.rule),
            })
        };
        let of_unit = |unit| {
            let cells: Vec<_> = rules
                .cells(unit)
                .iter()
                .copied()
                .filter(|&cell| self.given(cell).is_some())
                .collect();
            let why =
                format!("{} has {} queens, not {}", rules.unit(unit), cells.len(), rules.quota());
            (cells.len() > rules.quota()).then_some(Violation { cells, why })
        };
        let units = rules.units().filter(|_| rules.quota() > 1).filter_map(of_unit);
        rules.relations().iter().filter_map(of_relation).chain(units).collect()
    }

    /// Whether its givens break a rule.
    pub(crate) fn is_broken(&self) -> bool {
        self.first_clash().is_some() || !self.breaches().is_empty()
    }

    /// The first clash, without the cost of finding the rest.
    pub(crate) fn first_clash(&self) -> Option<Clash> {
        self.each_clash().next()
    }

    fn each_clash(&self) -> impl Iterator<Item = Clash> {
        let placed: Vec<_> = self.givens().collect();
        let (rules, count) = (self.rules(), placed.len());
        let pairs = (0..count).flat_map(move |a| (a + 1..count).map(move |b| (a, b)));
        pairs.filter_map(move |(a, b)| {
            let (cells, value) = ([placed[a].cell, placed[b].cell], placed[a].value);
            let rule = (placed[b].value == value).then(|| rules.between(cells[0], cells[1]))??;
            Some(Clash { cells, value, rule })
        })
    }

    /// A clash in words: `row 1 has two 1s`.
    pub(crate) fn describe(&self, clash: &Clash) -> String {
        let (pieces, [a, b]) = (self.piece(clash.value) + "s", clash.cells);
        match clash.rule {
            Rule::Unit(unit) => format!("{unit} has two {pieces}"),
            rule => format!("the {pieces} at {a} and {b} {}", self.rules().moves_of(rule).verb),
        }
    }

    /// The number of regions, if that alone rules out a solution. A search would be slow to see it.
    pub(crate) fn wrong_region_count(&self) -> Option<usize> {
        let Self::Queens(queens) = self else { return None };
        let regions = queens.regions().len();
        let is_covered = || self.cells().all(|cell| queens.region(cell).is_some());
        (regions > queens.size() || (regions < queens.size() && is_covered())).then_some(regions)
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
    fn candidates_leave_out_what_the_givens_see() {
        let candidates = sudoku(THREE_ANSWERS).candidates();
        assert_eq!(candidates[0].iter().collect::<Vec<_>>(), [1, 3, 5]);
        assert!(candidates[1].is_empty());
    }
}
