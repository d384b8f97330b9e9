//! Puzzles to order.
//!
//! Each try makes a series of puzzles with one solution, ever harder, and takes the last that is not
//! too hard. So the slow part, rating, is done only a few times for each.

use std::ops::RangeInclusive;

use super::finish::{random_solution, thinnings};
use super::{Board, assess, cages, jigsaw, rate, regions, repaint, sudoku};
use crate::advice::logic::{Difficulty, Hint, Path, Rating, Technique, Tutor};
use crate::budget::{Budget, Stopped};
use crate::engine::{is_solvable, is_unique};
use crate::puzzle::{
    BoxShape, Cell, Constraint, Kind, Placement, Puzzle, RuleKind, Sudoku, Symmetry,
};
use crate::random::Random;

/// What is wanted of a puzzle.
#[derive(Clone, Debug)]
pub struct Order {
    pub board: Board,
    /// Rules for the whole grid; and `Cage` for a killer, `Region` for a jigsaw.
    pub rules: Vec<RuleKind>,
    /// The queens in each row.
    pub stars: u8,
    pub difficulty: Option<Difficulty>,
    /// One that it needs, which is its hardest unless a rating or a difficulty is ordered too.
    pub technique: Option<Technique>,
    pub rating: Option<RangeInclusive<Rating>>,
    pub symmetry: Symmetry,
    /// Whether every clue must be needed.
    pub is_minimal: bool,
    pub tries: u32,
}

/// What the tries for an order came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Made {
    AsOrdered(Puzzle),
    /// The nearest miss and what it is like, if any try gave a puzzle at all.
    Miss(Option<(Puzzle, String)>),
}

impl Order {
    /// For any puzzle on `board` that logic solves.
    pub fn new(board: Board, rules: Vec<RuleKind>, stars: u8) -> Self {
        let is_quick =
            rules.is_empty() && matches!(board, Board::Sudoku(shape) if shape.size() <= 9);
        let symmetry =
            if rules.contains(&RuleKind::Cage) { Symmetry::None } else { Symmetry::Rotate };
        let tries = if is_quick { 10_000 } else { 100 };
        Self {
            board,
            rules,
            stars,
            difficulty: None,
            technique: None,
            rating: None,
            symmetry,
            is_minimal: false,
            tries,
        }
    }

    /// The same for this seed on every machine.
    pub fn make(&self, seed: u64, budget: &Budget) -> Result<Made, Stopped> {
        let (random, mut nearest) = (&mut Random::new(seed), None);
        for _ in 0..self.tries {
            let Some(puzzle) = self.last_within_reach(self.series(random, budget)?, budget)? else {
                continue;
            };
            let distance = self.distance(&puzzle, budget)?;
            if distance == 0 {
                return Ok(Made::AsOrdered(puzzle));
            }
            nearest = nearest.into_iter().chain([(distance, puzzle)]).min_by_key(|it| it.0);
        }
        let Some((_, puzzle)) = nearest else { return Ok(Made::Miss(None)) };
        let (rating, difficulty, hardest) = hardness(&puzzle, budget)?;
        let spare =
            if self.is_minimal && spare_clues(&puzzle, budget)? > 0 { ", not minimal" } else { "" };
        Ok(Made::Miss(Some((puzzle, format!("{rating}, {difficulty}, {hardest}{spare}")))))
    }

    /// Whether any grid keeps the rules that hold all over it.
    pub fn has_grid(&self, budget: &Budget) -> Result<bool, Stopped> {
        let Board::Sudoku(shape) = self.board else { return Ok(true) };
        let empty = self.empty_grid(shape);
        // Where no rule tells the values apart, any grid can be relabelled to start 1, 2, 3.
        let known = if empty.rules().relations().is_empty() { shape.size() } else { 0 };
        let first_row = (0..known).map(|col| Placement::new(Cell::new(0, col), col as u8 + 1));
        is_solvable(&empty.with(first_row), budget)
    }

    fn empty_grid(&self, shape: BoxShape) -> Puzzle {
        let whole =
            self.rules.iter().filter(|kind| !matches!(kind, RuleKind::Cage | RuleKind::Region));
        Puzzle::from(Sudoku::empty(shape))
            .with_constraints(whole.map(|&it| Constraint::whole(it)).collect())
    }

    /// Empty if the try fails.
    fn series(&self, random: &mut Random, budget: &Budget) -> Result<Vec<Puzzle>, Stopped> {
        budget.check()?;
        let shape = match self.board {
            Board::Sudoku(shape) => shape,
            Board::Regions(size) if self.stars > 1 => {
                return Ok(Vec::from_iter(repaint::star_battle(size, self.stars, random, budget)?));
            }
            Board::Regions(size) => {
                let likely = self.difficulty.or(self.technique.map(Technique::difficulty));
                let difficulty =
                    likely.unwrap_or(Difficulty::ALL[random.below(Difficulty::ALL.len())]);
                return Ok(Vec::from_iter(regions::attempt(size, difficulty, random, budget)?));
            }
        };
        let empty = self.empty_grid(shape);
        let mut full = match empty.is_variant() {
            true => random_solution(&empty, random, budget)?,
            false => sudoku::full_grid(shape, random),
        };
        if self.rules.contains(&RuleKind::Region)
            && let Some(boxed) = full
        {
            full = Some(jigsaw::reshape(boxed, shape, random, budget)?);
        }
        match full {
            None => Ok(Vec::new()),
            Some(full) if self.rules.contains(&RuleKind::Cage) => {
                cages::mergers(&full, self.symmetry, random, budget)
            }
            Some(full) => {
                thinnings(full, random.shuffled(self.symmetry.pairs(shape.size())), budget)
            }
        }
    }

    fn last_within_reach(
        &self,
        mut series: Vec<Puzzle>,
        budget: &Budget,
    ) -> Result<Option<Puzzle>, Stopped> {
        let Some(last) = series.len().checked_sub(1) else { return Ok(None) };
        let (mut low, mut high) = (0, last);
        if self.is_minimal || last == 0 || self.is_within_reach(&series[last], budget)? {
            low = last;
        }
        while low + 1 < high {
            let middle = (low + high) / 2;
            *if self.is_within_reach(&series[middle], budget)? { &mut low } else { &mut high } =
                middle;
        }
        Ok(Some(series.swap_remove(low)))
    }

    fn is_within_reach(&self, puzzle: &Puzzle, budget: &Budget) -> Result<bool, Stopped> {
        let most = match (&self.rating, self.difficulty, self.technique) {
            (Some(range), ..) => *range.end(),
            (None, None, Some(technique)) => technique.most_rating(),
            (None, difficulty, _) => {
                return Ok(rate(puzzle, budget)? <= Some(difficulty.unwrap_or(Difficulty::Hard)));
            }
        };
        Ok(Path::up_to(puzzle, most, budget)?.is_some())
    }

    /// How far a puzzle is from the order, in about tenths of a rating.
    fn distance(&self, puzzle: &Puzzle, budget: &Budget) -> Result<usize, Stopped> {
        let mut distance = if self.is_minimal { spare_clues(puzzle, budget)? } else { 0 };
        if (self.difficulty, self.technique, &self.rating) == (None, None, &None) {
            let is_too_hard = !self.is_minimal
                && self.kind() == Kind::Sudoku
                && !self.is_within_reach(puzzle, budget)?;
            return Ok(distance + usize::from(is_too_hard));
        }
        let (rating, difficulty, hardest) = hardness(puzzle, budget)?;
        let apart = |other: Rating| usize::from(other.in_tenths().abs_diff(rating.in_tenths()));
        distance += self
            .rating
            .as_ref()
            .map_or(0, |range| apart(rating.clamp(*range.start(), *range.end())));
        distance += self
            .difficulty
            .map_or(0, |wanted| 10 * (wanted as usize).abs_diff(difficulty as usize));
        distance += match self.technique {
            Some(wanted)
                if wanted != hardest && self.rating.is_none() && self.difficulty.is_none() =>
            {
                1 + apart(wanted.rating())
            }
            Some(wanted) => usize::from(!hints_use(wanted, puzzle, budget)?),
            None => 0,
        };
        Ok(distance)
    }

    pub fn kind(&self) -> Kind {
        if matches!(self.board, Board::Sudoku(_)) { Kind::Sudoku } else { Kind::Queens }
    }
}

fn hardness(puzzle: &Puzzle, budget: &Budget) -> Result<(Rating, Difficulty, Technique), Stopped> {
    Ok(assess(puzzle, budget)?.expect("it was made with one solution"))
}

fn hints_use(technique: Technique, puzzle: &Puzzle, budget: &Budget) -> Result<bool, Stopped> {
    let mut tutor = Tutor::new(puzzle, &[], budget)?;
    while let Hint::Step(step) = tutor.step(budget)? {
        if step.technique == technique {
            return Ok(true);
        }
    }
    Ok(false)
}

fn spare_clues(puzzle: &Puzzle, budget: &Budget) -> Result<usize, Stopped> {
    let is_spare = |cell| {
        let mut less = puzzle.clone();
        less.set_given(cell, None);
        is_unique(&less, budget).map(usize::from)
    };
    puzzle.givens().map(|clue| is_spare(clue.cell)).sum()
}
