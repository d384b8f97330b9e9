//! The arguments that several commands take.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;

use clap::ValueHint;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Input;
use crate::cli::outcome::Failure;
use crate::format::{self, Format, ReadOptions};
use crate::puzzle::{Alphabet, BoxShape, Kind};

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
        Input::open(self.input.as_deref(), self.kind)
    }
}

/// The sort of sudoku grid.
#[derive(clap::Args, Clone, Copy)]
pub struct Grid {
    /// The rows and columns of a sudoku box, such as 2x3, which also fix the grid's size
    #[arg(long = "box", value_name = "RxC", value_parser = format::box_shape)]
    pub shape: Option<BoxShape>,
    /// The symbols that the sudoku uses, named by their 16x16 form
    #[arg(long, value_parser = one_of(&Alphabet::ALL, Alphabet::name), ignore_case = true)]
    pub alphabet: Option<Alphabet>,
}

/// The flags that settle an ambiguous input.
#[derive(clap::Args, Clone, Copy)]
pub struct Reading {
    #[command(flatten)]
    grid: Grid,
    /// Which to take of the readings that a refusal has listed
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    reading: Option<u16>,
}

impl Reading {
    pub fn options(self) -> ReadOptions {
        ReadOptions {
            shape: self.grid.shape,
            alphabet: self.grid.alphabet,
            reading: self.reading.map(usize::from),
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
    pub fn count(self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

pub fn limit(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&limit| limit > 0).ok_or("expected a whole number from 1")
}

#[derive(clap::Args, Clone, Copy)]
pub struct Output {
    /// What to write; numbers, sdk and ss are for sudoku [default: grid on a terminal, else line]
    #[arg(long, value_parser = one_of(Format::ALL, Format::name), ignore_case = true)]
    pub format: Option<Format>,
}

impl Output {
    /// By default a grid for people, and a line for programs.
    pub fn format(self, kind: Kind) -> Result<Format, Failure> {
        let default = if io::stdout().is_terminal() { Format::Grid } else { Format::Line };
        let format = self.format.unwrap_or(default);
        Ok(format.check(kind).map(|()| format)?)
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
