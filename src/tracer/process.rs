//! Starting the interpreter, and making sure that it ends.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, Write};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use super::records;
use super::trace::{End, Outcome, Trace};
use crate::puzzle::{Cell, Kind, Puzzle};

pub const USUAL_TIME: Duration = Duration::from_secs(10);
const LARGEST_SOURCE: u64 = 1 << 20;
/// How long past its time a tracer may take to say where the program is.
const GRACE: Duration = Duration::from_millis(1500);
const POLL: Duration = Duration::from_millis(5);
/// The program runs on untraced past this many bytes of records, counting five extra for each.
const TRACE_SIZE: u64 = 48_000_000;
/// How many items of one object are recorded.
const MOST_ITEMS: usize = 2000;
/// What a program may print, for each second that it may run.
const BYTES_A_SECOND: f64 = 1_600_000.0;
const LINES_A_SECOND: f64 = 50_000.0;

struct Interpreter {
    endings: &'static [&'static str],
    name: &'static str,
    flags: &'static [&'static str],
    tracer: &'static str,
}

const INTERPRETERS: [Interpreter; 2] = [
    Interpreter {
        endings: &["py"],
        name: if cfg!(windows) { "python" } else { "python3" },
        flags: &["-B", "-"],
        tracer: include_str!("../../assets/tracers/tracer.py"),
    },
    Interpreter {
        endings: &["js", "mjs", "cjs"],
        name: "node",
        flags: &["--expose-internals", "--no-warnings", "--stack-size=3500", "-"],
        tracer: include_str!("../../assets/tracers/tracer.js"),
    },
];

/// A program, and how to run it. Only the command line makes one.
#[derive(Clone, Debug)]
pub struct Invocation {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    pub time: Duration,
}

impl Invocation {
    /// What its file holds now.
    pub fn bytes(&self) -> Result<Vec<u8>, String> {
        let read = || {
            let mut bytes = Vec::new();
            crate::file::open_ordinary(&self.path)?
                .take(LARGEST_SOURCE + 1)
                .read_to_end(&mut bytes)?;
            match bytes.len() as u64 > LARGEST_SOURCE {
                true => Err(io::Error::other("it is larger than the limit of 1 MiB")),
                false => Ok(bytes),
            }
        };
        read().map_err(|error| format!("cannot read it: {}", crate::file::plainly(&error)))
    }

    /// Runs the program, and returns the bytes of its file and its trace. If it has a function that
    /// nothing calls, the tracer calls that with `puzzle`. The run is killed once `is_unwanted`.
    pub fn trace(
        &self,
        puzzle: &Puzzle,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<(Vec<u8>, Trace), String> {
        let ending = self.path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let interpreter = INTERPRETERS.iter().find(|it| it.endings.contains(&&*ending)).ok_or(
            "--run takes Python (.py) and JavaScript (.js). In another language, print a log and give --log: backtrail code prints a starter",
        )?;
        let bytes = self.bytes()?;
        self.supervise(interpreter, puzzle, is_unwanted).map(|trace| (bytes, trace)).map_err(
            |error| match error.kind() {
                io::ErrorKind::NotFound => {
                    format!(
                        "cannot run it, as {} is not installed, or not on PATH",
                        interpreter.name
                    )
                }
                _ => format!("cannot run it with {}: {error}", interpreter.name),
            },
        )
    }

    /// How much it may print in all. A short time limit does not lower that.
    fn allowance(&self, each_second: f64) -> f64 {
        self.time.max(USUAL_TIME).as_secs_f64() * each_second
    }

    fn settings(&self, puzzle: &Puzzle) -> serde_json::Value {
        let row = |row| (0..puzzle.size()).map(move |col| puzzle.given(Cell::new(row, col)));
        let rows = (0..puzzle.size()).map(|at| Vec::from_iter(row(at).map(|it| it.unwrap_or(0))));
        serde_json::json!({
            "puzzle": match puzzle.kind() {
                Kind::Queens => serde_json::Value::from(puzzle.size()),
                Kind::Sudoku => rows.collect(),
            },
            "seconds": self.time.as_secs_f64(),
            "size": TRACE_SIZE,
            "items": MOST_ITEMS,
            "bytes": self.allowance(BYTES_A_SECOND),
            "lines": self.allowance(LINES_A_SECOND),
        })
    }

    /// The streams are nameless files, so nothing blocks, and nothing is left behind.
    fn supervise(
        &self,
        interpreter: &Interpreter,
        puzzle: &Puzzle,
        is_unwanted: &dyn Fn() -> bool,
    ) -> io::Result<Trace> {
        let file = || tempfile::tempfile().map_err(io::Error::other);
        let (mut tracer, mut records, mut errors) = (file()?, file()?, file()?);
        tracer.write_all(interpreter.tracer.as_bytes())?;
        tracer.rewind()?;
        let mut command = Command::new(interpreter.name);
        command.args(interpreter.flags).arg(std::path::absolute(&self.path)?);
        command.arg(self.settings(puzzle).to_string()).args(&self.arguments);
        command.stdin(tracer).stdout(records.try_clone()?).stderr(errors.try_clone()?);
        let (mut group, began) = (Group::start(command)?, Instant::now());
        let most_bytes = self.allowance(BYTES_A_SECOND);
        let (outcome, status) = loop {
            if let Some(status) = group.program.try_wait()? {
                break (Outcome::Crashed, Some(status));
            } else if is_unwanted() {
                return Err(io::ErrorKind::Interrupted.into());
            } else if began.elapsed() > self.time.saturating_add(GRACE) {
                break (Outcome::OutOfTime, None);
            } else if errors.metadata()?.len() as f64 > most_bytes
                || records.metadata()?.len() as f64 > 4.0 * TRACE_SIZE as f64 + most_bytes
            {
                break (Outcome::Flooded, None);
            }
            std::thread::sleep(POLL);
        };
        drop(group);
        records.rewind()?;
        let (mut trace, end) = records::read(BufReader::new(records))?;
        trace.end = match end {
            Some(end) => end,
            None => {
                let text = last_words(&mut errors, status)?;
                if trace.source.is_empty() && status.is_some_and(|it| it.code().is_some()) {
                    return Err(io::Error::other(text));
                }
                End { outcome, line: None, text }
            }
        };
        Ok(trace)
    }
}

/// Why an interpreter ended before the tracer could say.
fn last_words(errors: &mut File, status: Option<ExitStatus>) -> io::Result<String> {
    let mut bytes = Vec::new();
    errors.rewind()?;
    errors.take(4096).read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    let line = text.lines().find(|line| line.to_lowercase().contains("error"));
    let line = line.or(text.lines().next()).map(|line| line.trim().chars().take(200).collect());
    Ok(line.or(status.map(|it| it.to_string())).unwrap_or_default())
}

/// A program and all that it starts, until this is dropped.
struct Group {
    program: Child,
    /// It leads the process group, and kills it when its standard input closes. That happens
    /// however this process ends.
    watchdog: Option<Child>,
}

impl Group {
    #[cfg(unix)]
    fn start(mut command: Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "read _; kill -s KILL 0"]).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut watchdog = shell.spawn().map_err(io::Error::other)?;
        match command.process_group(watchdog.id() as i32).spawn() {
            Ok(program) => Ok(Self { program, watchdog: Some(watchdog) }),
            Err(error) => watchdog.wait().and(Err(error)),
        }
    }

    #[cfg(not(unix))]
    fn start(mut command: Command) -> io::Result<Self> {
        Ok(Self { program: command.spawn()?, watchdog: None })
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // Waiting closes its standard input.
        self.watchdog.as_mut().map(Child::wait);
        self.program.kill().ok();
        self.program.wait().ok();
    }
}
