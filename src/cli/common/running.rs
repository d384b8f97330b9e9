//! The options that run someone's own program.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use clap::ValueHint;

use super::args::seconds;
use crate::advice::judge::{JudgedLog, Numbering, Request};
use crate::cli::outcome::{Failure, usage};
use crate::format::printable;
use crate::puzzle::Puzzle;
use crate::tracer::{Invocation, USUAL_TIME};

#[derive(clap::Args)]
pub struct Running {
    /// Run your own Python or JavaScript program, and follow its search. What follows -- goes to it
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub run: Option<PathBuf>,
    /// The variable that holds its board [default: the one that fits best]
    #[arg(long, value_name = "NAME", requires = "run")]
    watch: Option<String>,
    /// How many seconds it may run [default: 10]
    #[arg(long, value_name = "SECONDS", requires = "run", value_parser = seconds)]
    time: Option<Duration>,
    #[arg(long, hide = true, requires = "run")]
    argument: Vec<OsString>,
}

impl Running {
    /// Turns what follows `--` into hidden options if there is a `--run`. Without one, `--` goes
    /// before a puzzle that starts with a dash.
    pub fn gather_arguments(mut words: Vec<OsString>) -> Vec<OsString> {
        let is_run =
            |word: &OsString| word == "--run" || word.as_encoded_bytes().starts_with(b"--run=");
        let end = words.iter().position(|word| word == "--");
        if let Some(end) = end.filter(|&end| words[..end].iter().any(is_run)) {
            words.remove(end);
            for word in &mut words[end..] {
                *word = OsString::from_iter(["--argument=".as_ref(), word.as_os_str()]);
            }
        }
        words
    }

    pub fn judge(
        self,
        puzzle: Puzzle,
        one_is_enough: bool,
        numbering: Numbering,
    ) -> Result<JudgedLog, Failure> {
        let (path, time) = (self.run.unwrap_or_default(), self.time.unwrap_or(USUAL_TIME));
        let name = printable(&path.to_string_lossy());
        let invocation = Invocation { path, arguments: self.argument, time };
        let request = Request { invocation, puzzle, watched: self.watch, one_is_enough, numbering };
        // It may take seconds, in which the terminal would show nothing.
        let note =
            if io::stderr().is_terminal() { format!("Running {name}…") } else { String::new() };
        write!(io::stderr(), "{note}").ok();
        let judged = request.judge(&|| false);
        if !note.is_empty() {
            write!(io::stderr(), "\r{:1$}\r", "", note.chars().count()).ok();
        }
        judged.map_err(|why| usage!("{name}: {why}"))
    }
}
