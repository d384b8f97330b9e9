//! Why input could not be read.

use std::fmt;

/// Why a puzzle could not be read. It displays as one plain line that is safe to print:
/// `line 3: expected 81 cells, found 80`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<usize>,
    pub(super) problem: String,
}

impl ReadError {
    /// The line at fault, from 1, unless it is the input as a whole.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(super) fn at(line: usize, problem: impl Into<String>) -> Self {
        Self { line: Some(line), problem: problem.into() }
    }

    pub(super) fn whole(problem: impl Into<String>) -> Self {
        Self { line: None, problem: problem.into() }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.problem),
            None => f.write_str(&self.problem),
        }
    }
}

impl std::error::Error for ReadError {}
