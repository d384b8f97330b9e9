//! Runs the real binary.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// What a finished run left behind.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// The lines of standard output.
    pub fn lines(&self) -> Vec<&str> {
        self.stdout.lines().collect()
    }

    /// Standard output, of a run that must have ended with status 0.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, 0, "{self:?}");
        self.stdout
    }

    /// Standard error, of a run that must have been refused with status 2 and no output.
    #[track_caller]
    pub fn refusal(self) -> String {
        assert_eq!((self.status, self.stdout.as_str()), (2, ""), "{self:?}");
        self.stderr
    }
}

/// The binary with all three streams piped, for tests that talk to it while it runs.
pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_backtrail"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs the binary with nothing on standard input.
pub fn run(args: &[&str]) -> Run {
    run_with(args, "")
}

/// Runs the binary with `input` on standard input.
pub fn run_with(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = command(args).spawn().expect("the binary starts");
    let (mut stdin, input) = (child.stdin.take().expect("it is piped"), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The binary may rightly stop reading early, so a failed write is no fault.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().expect("the binary ends")
    });
    Run {
        status: output.status.code().expect("no signal ended it"),
        stdout: String::from_utf8(output.stdout).expect("the output is UTF-8"),
        stderr: String::from_utf8(output.stderr).expect("the messages are UTF-8"),
    }
}

/// A file among the samples and benchmark sets that are kept outside the project.
pub fn shared(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(path)
}

pub const THREE_ANSWERS: &str =
    ".7...6.48..8..75.....5....689....3..7...2.9.4..3....152....3.....62..4..93.4...8.";
