//! Each strategy as a whole program, from `assets/programs/`.
//!
//! A comment of one word at the end of a line is its *tag*, which says what the line does.

use super::Strategy;
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    Python,
    JavaScript,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Python, Self::JavaScript];

    pub fn name(self) -> &'static str {
        ["python", "javascript"][self as usize]
    }
}

/// Each file's path and text.
macro_rules! files {
    ($($board:literal: $($file:literal)*;)*) => {
        &[$($((
            concat!($board, "/", $file),
            include_str!(concat!("../../assets/programs/", $board, "/", $file)),
        ),)*)*]
    };
}

const FILES: &[(&str, &str)] = files! {
    "sudoku": "scan.py" "scan.js" "sets.py" "sets.js" "fewest.py" "cover.py" "forward.py" "arc.py" "jump.py";
    "queens": "scan.py" "scan.js" "sweep.py" "sweep.js" "sets.py" "sets.js" "fewest.py" "cover.py"
        "forward.py" "arc.py" "jump.py" "repair.py";
    "regions": "scan.py" "scan.js" "sweep.py" "sweep.js" "sets.py" "sets.js" "fewest.py" "cover.py"
        "forward.py" "arc.py" "jump.py";
};

#[derive(Clone, Copy)]
pub struct Program {
    pub language: Language,
    pub text: &'static str,
    /// Whether it keeps a set for each unit, and whether its queens are a map from rows, not a list.
    pub keeps_sets: bool,
    pub maps_rows: bool,
}

impl Program {
    /// The one for the rules of `puzzle`, if there is one in that language.
    pub fn of(puzzle: &Puzzle, strategy: Strategy, language: Language) -> Option<Self> {
        let has_regions = matches!(puzzle, Puzzle::Queens(board) if board.has_regions());
        let folder = if has_regions { "regions" } else { puzzle.kind().name() };
        let path = format!("{folder}/{strategy}.{}", ["py", "js"][language as usize]);
        let &(_, text) = FILES.iter().find(|file| file.0 == path && !puzzle.is_variant())?;
        let maps_rows = strategy.properties().weighs_options;
        Some(Self { language, text, keeps_sets: strategy == Strategy::Sets, maps_rows })
    }

    /// The lines of its functions, without those that print the log, each with its tag or `""`.
    pub fn listing(self) -> Vec<(&'static str, &'static str)> {
        let (opening, comment) = [("def ", "  # "), ("function ", " // ")][self.language as usize];
        let is_code = |line: &&str| !line.contains("print(") && !line.contains("console.log(");
        let lines = self.text.lines().skip_while(|line| !line.starts_with(opening));
        let lines =
            lines.take_while(|line| !line.starts_with("if ") && !line.starts_with("solve("));
        let mut listing: Vec<_> = lines
            .filter(is_code)
            .map(|line| line.split_once(comment).unwrap_or((line, "")))
            .collect();
        listing.dedup_by(|a, b| a.0.is_empty() && b.0.is_empty());
        listing.pop_if(|last| last.0.is_empty());
        listing
    }
}
