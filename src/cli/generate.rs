//! `backtrail generate`: new puzzles, each with one solution.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Write};

use rayon::prelude::*;

use super::common::{self, Framing, GridFlags, Output, ProgressLine, Threads};
use super::outcome::{Failure, Outcome, Status, tell, usage};
use super::wishes::Wishes;
use crate::advice::generate::{self, GenerateError, Made, Outline};
use crate::advice::logic::Difficulty;
use crate::budget::Budget;
use crate::format::{self, Caption};
use crate::puzzle::{BoxShape, Form, Kind, Puzzle, RuleKind, words};

const EXAMPLES: &str = "\
Examples:
  backtrail generate sudoku --difficulty hard
  backtrail generate sudoku --size 6 --count 20 --seed 7 > six.txt
  backtrail generate sudoku --technique x-wing --symmetry mirror
  backtrail generate sudoku --rule killer --format url
  backtrail generate queens --size 8 --difficulty easy";

const DEFAULT_SIZE: usize = 9;
/// Puzzles made by each thread between two printings.
const ROUND: usize = 8;
/// After this many repeats in a row, the size is taken to have run out of new puzzles.
const MOST_REPEATS: u32 = 200;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Which puzzle; queens boards have regions
    #[arg(value_parser = common::one_of(&Kind::ALL, Kind::name), ignore_case = true)]
    kind: Kind,
    /// How many puzzles, all different where the size allows
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: usize,
    /// The side of the board: 4, 6, 8, 9, 12 or 16 for sudoku, 5 to 12 for queens [default: 9, or 10 with two stars]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// The band of the rating, as `rate` gives it [default: medium, or easy for a 4x4]
    #[arg(long, value_parser = common::one_of(&Difficulty::ALL, Difficulty::name), ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// The same seed gives the same puzzles on every machine [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    wishes: Wishes,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    grid: GridFlags,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: Args) -> Outcome {
    let format = args.output.format(args.kind)?;
    let order = args.wishes.order(args.outline()?, args.difficulty)?;
    if !order.rules.is_empty() && !order.has_grid(&Budget::unlimited())? {
        let rules = order.rules.iter().filter(|it| it.definition().form == Form::Whole);
        let rules = words::all_of(rules.map(|it| it.name()));
        let how = if order.rules.contains(&RuleKind::Region) {
            ", and a jigsaw is made from one"
        } else {
            ""
        };
        tell(format_args!("no grid with these boxes meets these rules: {rules}{how}"));
        return Ok(Status::Negative);
    }
    let threads = args.threads.count().min(args.count.max(1));
    let pool = common::pool(threads)?;
    let mut seeds = generate::seeds(args.seed.unwrap_or_else(crate::random::fresh_seed));
    let (progress, budget) = (ProgressLine::start(), Budget::unlimited());
    let mut seen = Seen::default();
    let mut printed = 0;
    while printed < args.count {
        // An order that cannot be met should not be tried many times over.
        let length = if !order.is_plain() && printed == 0 { 1 } else { ROUND };
        let round: Vec<_> =
            seeds.by_ref().take((args.count - printed).min(threads * length)).collect();
        let made: Result<Vec<_>, _> =
            pool.install(|| round.par_iter().map(|&seed| order.make(seed, &budget)).collect());
        let (mut text, mut missed) = (String::new(), None);
        for made in made? {
            let puzzle = match made {
                Made::AsOrdered(puzzle) if seen.admits(&puzzle) => puzzle,
                Made::AsOrdered(_) => continue,
                Made::Miss(nearest) => {
                    missed = Some(nearest);
                    break;
                }
            };
            if printed > 0 && Framing::from(format) == Framing::Blocks {
                text.push('\n');
            }
            text += &args.output.text_of(&args.lettered(puzzle), &Caption::default())?;
            printed += 1;
            progress.add_puzzles(1);
        }
        progress.suspend(|| io::stdout().write_all(text.as_bytes()))?;
        progress.set_share(printed as f64 / args.count as f64);
        if let Some(nearest) = missed {
            let nearest = nearest.map(|(puzzle, about)| {
                format!(" The nearest miss ({about}) is\n{}", format::line(&puzzle))
            });
            let tries = crate::puzzle::words::grouped(order.most_tries().into());
            progress.suspend(|| {
                tell(format_args!(
                    "no such puzzle came of {tries} tries; --tries allows more.{}",
                    nearest.unwrap_or_default()
                ))
            });
            return Ok(Status::Negative);
        }
    }
    if seen.has_run_out() {
        progress.suspend(|| tell("this size has too few such puzzles, so some are repeated"));
    }
    Ok(Status::Done)
}

impl Args {
    fn outline(&self) -> Result<Outline, Failure> {
        let GridFlags { shape, alphabet } = self.grid;
        if self.kind == Kind::Queens && (shape.is_some() || alphabet.is_some()) {
            return Err(usage!("--box and --alphabet are for sudoku only"));
        }
        let size = self.size.or(shape.map(BoxShape::size)).unwrap_or(
            DEFAULT_SIZE + usize::from(self.kind == Kind::Queens && self.wishes.stars > 1),
        );
        if let Some(shape) = shape.filter(|shape| shape.size() != size) {
            let side = shape.size();
            return Err(usage!("--box {shape} means a size of {side}, not {size}"));
        }
        let outline = shape.map_or_else(|| Outline::new(self.kind, size), Outline::sudoku);
        let check =
            |it: Outline| it.check(self.difficulty.unwrap_or(Difficulty::Easy)).map(|()| it);
        outline.and_then(check).map_err(|error| match error {
            GenerateError::Size(Kind::Sudoku, _) if shape.is_none() => {
                usage!("{error}; --box gives others up to 16, such as 2x5")
            }
            _ => Failure::Usage(error.to_string()),
        })
    }

    fn lettered(&self, puzzle: Puzzle) -> Puzzle {
        match (puzzle, self.grid.alphabet) {
            (Puzzle::Sudoku(grid), Some(alphabet)) => grid.with_alphabet(alphabet).into(),
            (puzzle, _) => puzzle,
        }
    }
}

/// The puzzles printed so far, as hashes, so that millions take little memory.
#[derive(Default)]
struct Seen {
    hashes: HashSet<u64>,
    repeats: u32,
}

impl Seen {
    fn admits(&mut self, puzzle: &Puzzle) -> bool {
        if !self.has_run_out() {
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(puzzle);
            self.repeats = if self.hashes.insert(hash) { 0 } else { self.repeats + 1 };
        }
        self.repeats == 0 || self.has_run_out()
    }

    fn has_run_out(&self) -> bool {
        self.repeats == MOST_REPEATS
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::plain_queens;

    #[test]
    fn repeats_are_held_back_until_nothing_else_comes() {
        let mut seen = Seen::default();
        let admitted = [4, 4, 5].map(|size| seen.admits(&plain_queens(size)));
        assert_eq!(admitted, [true, false, true]);
        assert_eq!((1..).find(|_| seen.admits(&plain_queens(4))), Some(MOST_REPEATS));
        assert!(seen.admits(&plain_queens(4)));
    }
}
