//! The plain check of a full board. No solver calls it, and it tests each rule with code of its own.

use super::{Cell, Placement, Puzzle, Relation, RuleKind, Rules, Solution, ValueSet};

impl Puzzle {
    /// Whether `solution` keeps the givens, avoids the blocks and breaks no rule.
    pub fn is_solved_by(&self, solution: &Solution) -> bool {
        if (solution.kind(), solution.size(), solution.choices().len())
            != (self.kind(), self.size(), self.full_count())
        {
            return false;
        }
        let rules = self.rules();
        let is_filled = |unit| {
            let values = rules.cells(unit).iter().filter_map(|&cell| solution.value(cell));
            values.clone().count() == rules.quota() * usize::from(self.max_value())
                && values.collect::<ValueSet>() == ValueSet::up_to(self.max_value())
        };
        let is_clear = |Placement { cell, value }| {
            !self.is_blocked(cell)
                && rules.moves_from(cell).all(|it| solution.value(it) != Some(value))
        };
        self.givens().all(|given| solution.contains(given))
            && rules.units().all(is_filled)
            && solution.placements().all(is_clear)
            && rules
                .relations()
                .iter()
                .all(|it| it.holds(rules, |cell| solution.value(cell).unwrap_or(0)))
    }

    /// The givens, if they are a whole solution.
    pub(crate) fn as_solution(&self) -> Option<Solution> {
        let columns = || self.givens().map(|queen| queen.cell.col() as u8).collect::<Vec<_>>();
        let solution = match self {
            _ if self.givens().count() != self.full_count() => return None,
            Self::Sudoku(sudoku) => Solution::sudoku(sudoku.values()),
            Self::Queens(_) => Solution::stars(self.size(), &columns()),
        };
        self.is_solved_by(&solution).then_some(solution)
    }

    /// The solution that these make by themselves, clues included, if they make one.
    pub(crate) fn solution_from(&self, placements: &[Placement]) -> Option<Solution> {
        if self.stars() > 1 {
            return self
                .without_givens()
                .with(placements.iter().copied())
                .as_solution()
                .filter(|it| placements.len() == self.full_count() && self.is_solved_by(it));
        }
        let (size, mut choices) = (self.size(), vec![u8::MAX; self.full_count()]);
        for &Placement { cell, value } in placements {
            match self {
                Self::Sudoku(_) => choices[cell.index(size)] = value,
                Self::Queens(_) => choices[cell.row()] = cell.col() as u8,
            }
        }
        if placements.len() != choices.len() || choices.contains(&u8::MAX) {
            return None;
        }
        let solution = match self {
            Self::Sudoku(_) => Solution::sudoku(&choices),
            Self::Queens(_) => Solution::queens(&choices),
        };
        self.is_solved_by(&solution).then_some(solution)
    }
}

impl Relation {
    /// Whether the values of its cells, which are all filled, keep it.
    pub(crate) fn holds(&self, rules: &Rules, value: impl Fn(Cell) -> u8) -> bool {
        use RuleKind::*;

        let (cells, size, number) = (&self.rule.cells[..], rules.size(), self.rule.number());
        let at = |cell: &Cell| usize::from(value(*cell));
        let values: Vec<_> = cells.iter().map(at).collect();
        let (count, first, last) = (values.len(), values[0], values[values.len() - 1]);
        let (low, high, inner) =
            (first.min(last), first.max(last), values.get(1..count - 1).unwrap_or(&[]));
        let sum = |part: &[usize]| part.iter().sum::<usize>();
        let sorted = |mut part: Vec<usize>| {
            part.sort_unstable();
            part
        };
        // The gaps between the sorted values, in which a cell that comes twice counts once.
        let gaps = || {
            let once = (0..count).filter(|&place| !cells[..place].contains(&cells[place]));
            let all = sorted(once.map(|place| values[place]).collect());
            (1..all.len()).map(move |place| all[place] - all[place - 1])
        };
        let neighbours =
            |test: &dyn Fn(usize, usize) -> bool| values.windows(2).all(|it| test(it[0], it[1]));
        let differ_in_runs = |length: usize, class: &dyn Fn(usize) -> usize| {
            (0..count).all(|a| {
                (a + 1..count.min(a + length)).all(|b| class(values[a]) != class(values[b]))
            })
        };
        match self.rule.kind {
            Cage => {
                gaps().all(|gap| gap > 0)
                    && (self.rule.numbers.is_empty() || sum(&values) == number)
            }
            Sum | LittleKiller | Xv => sum(&values) == number,
            Product => values.iter().try_fold(1, |all, &it| it.checked_mul(all)) == Some(number),
            Sandwich => values.split(|&it| it == 1 || it == size).nth(1).map(sum) == Some(number),
            XSum => sum(&values[..first]) == number,
            Skyscraper => {
                let is_seen = |&place: &usize| values[..place].iter().all(|&it| it < values[place]);
                (0..count).filter(is_seen).count() == number
            }
            Thermometer | Minimum => neighbours(&|a, b| a < b),
            SlowThermometer => values.is_sorted(),
            Greater | Maximum => first > last,
            Arrow => {
                sum(&values[number..]) == values[..number].iter().fold(0, |all, it| 10 * all + it)
            }
            DoubleArrow => sum(inner) == first + last,
            Palindrome => values.iter().eq(values.iter().rev()),
            Whisper => neighbours(&|a, b| a.abs_diff(b) >= number),
            Renban => gaps().all(|gap| gap == 1),
            Nabner => gaps().all(|gap| gap > 1),
            Between => inner.iter().all(|it| (low + 1..high).contains(it)),
            Lockout => high - low >= number && inner.iter().all(|it| !(low..=high).contains(it)),
            RegionSum => {
                let visits = cells.chunk_by(|&a, &b| rules.area_of(a) == rules.area_of(b));
                let sums: Vec<usize> = visits.map(|visit| visit.iter().map(at).sum()).collect();
                sums.iter().all(|&it| it == sums[0])
            }
            Entropic => differ_in_runs(3, &|it| it.div_ceil(size / 3)),
            Modular => differ_in_runs(number, &|it| it % number),
            Zipper => {
                let pairs =
                    (0..count / 2).all(|it| values[it] + values[count - 1 - it] == first + last);
                pairs && (count % 2 == 0 || values[count / 2] == first + last)
            }
            WhiteDot => high - low == number,
            BlackDot => high == number * low,
            NonConsecutive | AllWhiteDots => high - low != 1,
            AllBlackDots => high != number * low,
            AllXv => ![5, 10].contains(&(first + last)),
            Odd => first % 2 == 1,
            Even => first % 2 == 0,
            Candidates | Quadruple => {
                let listed: Vec<_> = self.rule.numbers.iter().map(|&it| usize::from(it)).collect();
                let (few, many) = if count == 1 { (&values, &listed) } else { (&listed, &values) };
                let times = |list: &[usize], it| list.iter().filter(|&other| other == it).count();
                few.iter().all(|it| times(few, it) <= times(many, it))
            }
            Clone => {
                let parts: Vec<_> =
                    values.chunks(count / number).map(|it| sorted(it.into())).collect();
                parts.iter().all(|part| *part == parts[0])
            }
            ColumnIndexer => at(&Cell::new(cells[0].row(), first - 1)) == 1 + cells[0].col(),
            RowIndexer => at(&Cell::new(first - 1, cells[0].col())) == 1 + cells[0].row(),
            // These make units and moves, and no relation.
            Region | NoBoxes | RisingDiagonal | FallingDiagonal | Disjoint | Windoku
            | AntiKnight | AntiKing => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;
    use super::*;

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
}
