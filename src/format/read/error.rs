//! Why input could not be read.

use std::fmt;

use super::entry::Entry;

/// Why a puzzle could not be read. It displays as one plain line that is safe to print:
/// `line 3: expected 81 cells, found 80`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<usize>,
    pub(super) problem: String,
    readings: Vec<(String, Entry)>,
}

impl ReadError {
    /// The line at fault, from 1, unless it is the input as a whole.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(crate) fn at(line: usize, problem: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::whole(problem) }
    }

    pub(crate) fn whole(problem: impl Into<String>) -> Self {
        Self { line: None, problem: problem.into(), readings: Vec::new() }
    }

    /// The ways in which the input could be read, each with its name, if that is why it was refused.
    pub(crate) fn readings(&self) -> &[(String, Entry)] {
        &self.readings
    }

    pub(super) fn with_readings(self, readings: Vec<(String, Entry)>) -> Self {
        Self { readings, ..self }
    }

    pub(super) fn moved_to(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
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
