//! Puzzles made to order: attempts are repeated until one meets it.

use std::ops::RangeInclusive;

use super::fill::{random_solution, thinnings};
use super::{Outline, cages, jigsaw, regions, repaint, sudoku};
use crate::advice::logic::{
    Assessment, Difficulty, Hint, Path, Rating, Technique, Tutor, assess, rate_up_to,
};
use crate::advice::without;
use crate::budget::{Budget, Stopped};
use crate::engine::{is_solvable, is_unique};
use crate::puzzle::{
    BoxShape, Cell, Constraint, Kind, Placement, Puzzle, RuleKind, Sudoku, Symmetry,
};
use crate::random::Random;

/// What is wanted of a puzzle. `None` leaves the choice to the generator.
#[derive(Clone, Debug)]
pub struct Order {
    pub outline: Outline,
    /// Rules for the whole grid; and `Cage` for a killer, `Region` for a jigsaw.
    pub rules: Vec<RuleKind>,
    /// The queens in each row.
    pub stars: u8,
    pub difficulty: Option<Difficulty>,
    /// A technique that the puzzle must need. It must also be the hardest one, unless a rating or a
    /// difficulty is given.
    pub technique: Option<Technique>,
    pub rating: Option<RangeInclusive<Rating>>,
    pub symmetry: Option<Symmetry>,
    /// Whether every clue must be needed.
    pub is_minimal: bool,
    pub tries: Option<u32>,
}

/// The result of an order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Made {
    AsOrdered(Puzzle),
    /// The nearest miss and what it is like, if any try gave a puzzle at all.
    Miss(Option<(Puzzle, String)>),
}

impl Order {
    /// For any classic puzzle with this outline.
    pub fn new(outline: Outline) -> Self {
        Self {
            outline,
            rules: Vec::new(),
            stars: 1,
            difficulty: None,
            technique: None,
            rating: None,
            symmetry: None,
            is_minimal: false,
            tries: None,
        }
    }

    /// Whether it asks for no more than a difficulty and a symmetry. Such an order can always be met.
    pub fn is_plain(&self) -> bool {
        (self.technique, &self.rating, self.stars) == (None, &None, 1)
            && self.rules.is_empty()
            && !self.is_minimal
    }

    /// The number of attempts after which `make` gives up.
    pub fn most_tries(&self) -> u32 {
        self.tries.unwrap_or(match self.outline {
            _ if self.is_plain() => u32::MAX,
            Outline::Sudoku(shape) if shape.size() <= 9 && self.rules.is_empty() => 10_000,
            _ => 100,
        })
    }

    /// Generates puzzles until one meets the order, or else returns the nearest miss. A seed gives
    /// the same result on every machine.
    pub fn make(&self, seed: u64, budget: &Budget) -> Result<Made, Stopped> {
        let (random, mut nearest) = (&mut Random::new(seed), None);
        for _ in 0..self.most_tries() {
            budget.check()?;
            let Some(puzzle) = self.attempt(random, budget)? else { continue };
            // The try for a plain order has rated its puzzle already.
            let distance = if self.is_plain() { 0 } else { self.distance(&puzzle, budget)? };
            if distance == 0 {
                return Ok(Made::AsOrdered(puzzle));
            }
            nearest = nearest.into_iter().chain([(distance, puzzle)]).min_by_key(|it| it.0);
        }
        let Some((_, puzzle)) = nearest else { return Ok(Made::Miss(None)) };
        let Assessment { rating, difficulty, hardest } = assessed(&puzzle, budget)?;
        let spare =
            if self.is_minimal && spare_clues(&puzzle, budget)? > 0 { ", not minimal" } else { "" };
        Ok(Made::Miss(Some((puzzle, format!("{rating}, {difficulty}, {hardest}{spare}")))))
    }

    /// Whether any grid keeps the rules that hold all over it.
    pub fn has_grid(&self, budget: &Budget) -> Result<bool, Stopped> {
        let Outline::Sudoku(shape) = self.outline else { return Ok(true) };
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

    /// The difficulty to make a Star Battle for.
    fn star_difficulty(&self) -> Difficulty {
        let of_rating = self.rating.as_ref().map(|it| it.end().difficulty());
        self.difficulty
            .or(of_rating)
            .or(self.technique.map(Technique::difficulty))
            .unwrap_or(Difficulty::Medium)
    }

    fn symmetry(&self) -> Symmetry {
        let is_free = self.is_minimal || self.rules.contains(&RuleKind::Cage);
        self.symmetry.unwrap_or(if is_free { Symmetry::None } else { Symmetry::Rotate })
    }

    /// One try at a puzzle with one solution.
    fn attempt(&self, random: &mut Random, budget: &Budget) -> Result<Option<Puzzle>, Stopped> {
        let usual = Some(Difficulty::Medium).filter(|&it| self.outline.check(it).is_ok());
        let plain = self.difficulty.or(usual).unwrap_or(Difficulty::Easy);
        match self.outline {
            Outline::Sudoku(shape) if self.is_plain() => {
                sudoku::attempt(shape, self.symmetry(), plain, random, budget)
            }
            Outline::Sudoku(shape) => {
                self.last_within_reach(self.series(shape, random, budget)?, budget)
            }
            Outline::Regions(size) if self.is_plain() => {
                regions::attempt(size, plain, random, budget)
            }
            Outline::Regions(size) if self.stars > 1 => {
                repaint::star_battle(size, self.stars, self.star_difficulty(), random, budget)
            }
            Outline::Regions(size) => {
                let likely = self.difficulty.or(self.technique.map(Technique::difficulty));
                let any = Difficulty::ALL[random.below(Difficulty::ALL.len())];
                regions::attempt(size, likely.unwrap_or(any), random, budget)
            }
        }
    }

    /// Sudoku with one solution, each harder than the last. Empty if no grid was filled.
    fn series(
        &self,
        shape: BoxShape,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Vec<Puzzle>, Stopped> {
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
                cages::mergers(&full, self.symmetry(), random, budget)
            }
            Some(full) => {
                thinnings(full, random.shuffled(self.symmetry().pairs(shape.size())), budget)
            }
        }
    }

    /// The last puzzle of `series` that is not too hard for the order, or else the first. For a
    /// minimal order it is the last of all. It bisects, because rating is slow.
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
                return Ok(
                    rate_up_to(puzzle, difficulty.unwrap_or(Difficulty::Hard), budget)?.is_some()
                );
            }
        };
        Ok(Path::up_to(puzzle, most, budget)?.is_some())
    }

    /// How far a puzzle is from the order, in about tenths of a rating.
    fn distance(&self, puzzle: &Puzzle, budget: &Budget) -> Result<usize, Stopped> {
        let mut distance = if self.is_minimal { spare_clues(puzzle, budget)? } else { 0 };
        if self.stars > 1 && (self.technique, &self.rating) == (None, &None) {
            let Assessment { difficulty, hardest, .. } = assessed(puzzle, budget)?;
            let is_unexplained = hardest.rating() >= Technique::Contradiction.rating();
            return Ok((difficulty as usize).abs_diff(self.star_difficulty() as usize)
                + usize::from(is_unexplained));
        }
        if (self.difficulty, self.technique, &self.rating) == (None, None, &None) {
            let is_too_hard = !self.is_minimal
                && self.outline.kind() == Kind::Sudoku
                && !self.is_within_reach(puzzle, budget)?;
            return Ok(distance + usize::from(is_too_hard));
        }
        let Assessment { rating, difficulty, hardest } = assessed(puzzle, budget)?;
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
}

fn assessed(puzzle: &Puzzle, budget: &Budget) -> Result<Assessment, Stopped> {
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
    let is_spare = |cell| is_unique(&without(puzzle, &[cell]), budget).map(usize::from);
    puzzle.givens().map(|clue| is_spare(clue.cell)).sum()
}
