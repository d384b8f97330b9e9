//! The arguments that several commands take.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::time::Duration;

use clap::ValueHint;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::Input;
use crate::cli::outcome::{Failure, tell, usage};
use crate::format::{self, Caption, Format, RULE_FLAGS, ReadOptions};
use crate::puzzle::{Alphabet, BoxShape, Kind, Puzzle};

/// Which puzzles to work on.
#[derive(clap::Args)]
pub struct Source {
    /// Which puzzle
    #[arg(value_parser = one_of(&Kind::ALL, Kind::name), ignore_case = true)]
    pub kind: Kind,
    /// A file, the puzzle's text, or for queens a size [default: standard input, also called -]
    #[arg(value_hint = ValueHint::FilePath)]
    pub input: Option<OsString>,
    #[command(flatten)]
    pub reading: Reading,
}

impl Source {
    pub fn open(&self) -> Result<Input, Failure> {
        self.reading.check(self.kind)?;
        Input::open(self.input.as_deref(), self.kind)?.into_text(self.kind, self.reading.options())
    }

    /// For a command that works on one. `verb` says what it does with the first of several.
    pub fn first_puzzle(&self, verb: &str) -> Result<Puzzle, Failure> {
        let mut input = self.open()?;
        let mut entries: Vec<_> =
            format::read(&mut input, self.kind, self.reading.options()).take(2).collect();
        let entry = entries.remove(0).map_err(|error| input.blame(error))?;
        super::remarks(&entry).for_each(|note| tell(format_args!("{}: {note}", input.name)));
        if !entries.is_empty() {
            tell(format_args!("{}: {verb} the first of its puzzles", input.name));
        }
        Ok(entry.puzzle)
    }
}

/// The boxes and the symbols of a sudoku.
#[derive(clap::Args, Clone, Copy)]
pub struct GridFlags {
    /// The rows and columns of a sudoku box, such as 2x3, which also fix the grid's size
    #[arg(long = "box", value_name = "RxC", value_parser = format::box_shape)]
    pub shape: Option<BoxShape>,
    /// The symbols that the sudoku uses, named by their 16x16 form
    #[arg(long, value_parser = one_of(&Alphabet::ALL, Alphabet::name), ignore_case = true)]
    pub alphabet: Option<Alphabet>,
}

/// The flags that settle an ambiguous input.
#[derive(clap::Args, Clone)]
pub struct Reading {
    #[command(flatten)]
    grid: GridFlags,
    /// Which to take of the readings that a refusal has listed
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    reading: Option<u16>,
    /// The queens in each row, column and region
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u8).range(1..=16))]
    stars: Option<u8>,
    /// Add a rule to a sudoku; give it again for more
    #[arg(long, value_name = "NAME", value_parser = rule_flag(), ignore_case = true)]
    rule: Vec<usize>,
    /// The candidates in the input are part of the puzzle
    #[arg(long)]
    candidates: bool,
}

impl Reading {
    /// Refuses a flag that would do nothing.
    pub fn check(&self, kind: Kind) -> Result<(), Failure> {
        match kind {
            Kind::Queens if !self.rule.is_empty() => Err(usage!("--rule is for sudoku")),
            Kind::Sudoku if self.stars.is_some() => Err(usage!("--stars is for queens")),
            _ => Ok(()),
        }
    }

    pub fn options(&self) -> ReadOptions {
        ReadOptions {
            shape: self.grid.shape,
            alphabet: self.grid.alphabet,
            reading: self.reading.map(usize::from),
            stars: self.stars,
            candidates: self.candidates,
            rules: self.rule.iter().fold(0, |rules, flag| rules | 1 << flag),
        }
    }
}

#[derive(clap::Args, Clone, Copy)]
pub struct Threads {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub const ONE: Self = Self { threads: Some(1) };

    pub fn count(self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

pub fn pool(threads: usize) -> Result<ThreadPool, Failure> {
    let built = ThreadPoolBuilder::new().num_threads(threads).build();
    built.map_err(|error| usage!("cannot start the threads: {error}"))
}

pub fn limit(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&limit| limit > 0).ok_or("expected a whole number from 1")
}

#[derive(clap::Args, Clone, Copy)]
pub struct Output {
    /// What to write; numbers, sdk, ss, fpuzzles and iss are for sudoku [default: grid on a terminal, else line]
    #[arg(long, value_parser = one_of(Format::ALL, Format::name), ignore_case = true)]
    pub format: Option<Format>,
}

impl Output {
    /// By default a grid for people, and a line for programs.
    pub fn format(self, kind: Kind) -> Result<Format, Failure> {
        static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
        let format =
            self.format.unwrap_or_else(|| if *IS_TERMINAL { Format::Grid } else { Format::Line });
        Ok(format.check(kind).map(|()| format)?)
    }

    /// Unless a format is asked for, a variant is written so that its rules are kept.
    pub fn text_of(self, puzzle: &Puzzle, caption: &Caption) -> Result<String, Failure> {
        match self.format.is_none() && !puzzle.constraints().is_empty() {
            true => Ok(format::line(puzzle) + "\n"),
            false => Ok(format::write_captioned(puzzle, caption, self.format(puzzle.kind())?)?),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Style {
    /// A report for people
    Text,
    /// One object a puzzle, with every list in full
    Json,
}

pub fn one_of<T: Copy + Send + Sync>(
    choices: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().copied().map(name)).try_map(move |given| {
        let mut choices = choices.iter().copied();
        choices.find(|&choice| name(choice).eq_ignore_ascii_case(&given)).ok_or("no such value")
    })
}

/// Gives a place in [`RULE_FLAGS`].
fn rule_flag() -> impl TypedValueParser<Value = usize> {
    one_of(&RULE_FLAGS, |it| it.0)
        .map(|flag| RULE_FLAGS.iter().take_while(|it| **it != flag).count())
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}
