//! Writing puzzles and solutions.

mod fpuzzles;
mod iss;
mod queens;
mod sudoku;

use std::path::Path;

pub use queens::write_large_solution;

use super::caption::Caption;
use super::read::{ReadOptions, read};
use crate::puzzle::{Kind, Progress, Puzzle, RuleKind, Solution};

/// A way to write a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One line: a character for each cell. For a queens solution, each row's column.
    Line,
    /// A drawing, for people.
    Grid,
    /// One line of values from 1, with 0 for a blank. Sudoku only.
    Numbers,
    /// One JSON object on one line.
    Json,
    /// A row of comma-separated cells for each row of the board.
    Csv,
    /// Bare rows, as SadMan Sudoku saves them. Sudoku only.
    Sdk,
    /// Rows with bars between the boxes, as Simple Sudoku saves them. Sudoku only.
    Ss,
    /// A link that opens it: SudokuPad, or puzz.link for a board with regions.
    Url,
    /// A link of f-puzzles. Sudoku only.
    Fpuzzles,
    /// The notation of Interactive Sudoku Solver. Sudoku only.
    Iss,
}

/// The format cannot hold this kind of board, or its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {} format {}", .0.name(), .1)]
pub struct WriteError(Format, Obstacle);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
enum Obstacle {
    #[error("is for sudoku only: queens can be line, grid, json, csv or url")]
    Queens,
    #[error("cannot hold this puzzle's rule \"{}\": json holds any, and iss and url those that their sites know", .0.name())]
    Rule(RuleKind),
    #[error("holds grids up to 16x16: json and url hold any")]
    Size,
    #[error("holds only boards with no marks, whose squares all lie in regions of one piece")]
    Marks,
}

impl Format {
    pub(crate) const ALL: &[Self] = {
        use Format::*;
        &[Line, Grid, Numbers, Json, Csv, Sdk, Ss, Url, Fpuzzles, Iss]
    };

    /// Its name on the command line.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Grid => "grid",
            Self::Numbers => "numbers",
            Self::Json => "json",
            Self::Csv => "csv",
            Self::Sdk => "sdk",
            Self::Ss => "ss",
            Self::Url => "url",
            Self::Fpuzzles => "fpuzzles",
            Self::Iss => "iss",
        }
    }

    /// The format that a file's ending asks for. An unknown ending is refused, as it would mislabel the file.
    pub(crate) fn for_path(path: &Path) -> Result<Self, String> {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let advice =
            "End the name in .txt, .json, .csv, .sdk, .sdm, .ss, .iss, .url, .pdf or .svg.";
        match ending.to_str() {
            Some("sdm") => Ok(Self::Line),
            Some("txt" | "") => Ok(Self::Grid),
            _ => Self::ALL.iter().copied().find(|it| ending == it.name()).ok_or(advice.into()),
        }
    }

    /// Whether it keeps the title, the author and the prose of a board of `kind`.
    pub(crate) fn has_caption(self, kind: Kind) -> bool {
        self == Self::Json || kind == Kind::Sudoku && matches!(self, Self::Url | Self::Fpuzzles)
    }

    /// Fails unless boards of `kind` can be written this way.
    pub(crate) fn check(self, kind: Kind) -> Result<(), WriteError> {
        match (kind, self) {
            (Kind::Queens, Self::Numbers | Self::Sdk | Self::Ss | Self::Fpuzzles | Self::Iss) => {
                Err(WriteError(self, Obstacle::Queens))
            }
            _ => Ok(()),
        }
    }
}

/// A puzzle on one line, with all its rules and no newline.
pub fn line(puzzle: &Puzzle) -> String {
    match puzzle {
        Puzzle::Sudoku(grid) if puzzle.is_variant() => iss::write(grid).0,
        Puzzle::Sudoku(grid) => sudoku::line(grid),
        Puzzle::Queens(board) => queens::line(board),
    }
}

/// A solution on one line, with no newline: `5729…` or `2 4 1 3`.
pub fn solution_line(puzzle: &Puzzle, solution: &Solution) -> String {
    let mut text = Vec::new();
    push_line(&mut text, puzzle, solution);
    text.into_iter().map(char::from).collect()
}

/// The text of a puzzle, ending in a newline.
pub fn write_puzzle(puzzle: &Puzzle, format: Format) -> Result<String, WriteError> {
    write_captioned(puzzle, &Caption::default(), format)
}

/// The same with its words, if the format [has room](Format::has_caption) for them.
pub fn write_captioned(
    puzzle: &Puzzle,
    caption: &Caption,
    format: Format,
) -> Result<String, WriteError> {
    format.check(puzzle.kind())?;
    let mut text = text_of(puzzle, caption, format).map_err(|it| WriteError(format, it))?;
    let words = [("title", &caption.title), ("author", &caption.author), ("prose", &caption.prose)];
    for (key, words) in words.into_iter().filter(|it| format == Format::Json && it.1.is_some()) {
        let member = format!(",\"{key}\":{}", serde_json::json!(words));
        text.insert_str(text.len() - "}\n".len(), &member);
    }
    Ok(text)
}

/// A puzzle as JSON, with a player's entries and crosses.
pub fn write_game(puzzle: &Puzzle, caption: &Caption, progress: &Progress) -> String {
    let symbol = |cell| match (progress.entry(cell), puzzle.kind()) {
        (Some(value), Kind::Sudoku) => puzzle.symbol(value),
        (Some(_), Kind::Queens) => 'Q',
        (None, Kind::Queens) if progress.marks.contains_key(&cell) => 'x',
        (None, _) => '.',
    };
    let symbols: Vec<_> = puzzle.cells().map(symbol).collect();
    let rows: Vec<String> = symbols.chunks(puzzle.size()).map(String::from_iter).collect();
    let entries = rows.join(if puzzle.kind() == Kind::Queens { "/" } else { "" });
    let mut text = write_captioned(puzzle, caption, Format::Json).expect("JSON holds any puzzle");
    text.insert_str(text.len() - "}\n".len(), &format!(",\"entries\":\"{entries}\""));
    text
}

fn text_of(puzzle: &Puzzle, caption: &Caption, format: Format) -> Result<String, Obstacle> {
    let grid = match (puzzle, format) {
        (Puzzle::Queens(board), Format::Url) => {
            return Ok(queens::link(board).ok_or(Obstacle::Marks)? + "\n");
        }
        (Puzzle::Queens(board), _) => return Ok(queens::write(board, format)),
        (Puzzle::Sudoku(grid), _) => grid,
    };
    let packed = || fpuzzles::write(grid, caption).map_err(Obstacle::Rule);
    match (format, grid.constraints()) {
        (Format::Url, _) => Ok(format!("https://sudokupad.app/fpuzzles{}\n", packed()?)),
        (Format::Fpuzzles, _) => Ok(format!("https://www.f-puzzles.com/?load={}\n", packed()?)),
        (Format::Iss, _) if grid.size() > iss::LARGEST => Err(Obstacle::Size),
        (Format::Iss, _) => match iss::write(grid) {
            (text, None) => Ok(text + "\n"),
            (_, Some(kind)) => Err(Obstacle::Rule(kind)),
        },
        (_, []) => Ok(sudoku::write(grid, format)),
        (Format::Json, _) => Ok(format!("{{\"puzzle\":\"{}\"}}\n", line(puzzle))),
        (_, [rule, ..]) => Err(Obstacle::Rule(rule.kind)),
    }
}

/// The text of a solution of `puzzle`, ending in a newline. It may panic on a solution of a board
/// of another kind or size.
pub fn write_solution(
    puzzle: &Puzzle,
    solution: &Solution,
    format: Format,
) -> Result<String, WriteError> {
    let mut text = Vec::new();
    push_solution(&mut text, puzzle, solution, format)?;
    let text = String::from_utf8_lossy(&text);
    Ok(if format == Format::Json { format!("{{\"solutions\":[{text}]}}\n") } else { text.into() })
}

/// [`write_solution`] into a buffer, for bulk output. In JSON it is one item of the `solutions` array.
pub fn push_solution(
    text: &mut Vec<u8>,
    puzzle: &Puzzle,
    solution: &Solution,
    format: Format,
) -> Result<(), WriteError> {
    match (format, puzzle) {
        (Format::Line, _) => {
            push_line(text, puzzle, solution);
            text.push(b'\n');
        }
        (Format::Json, Puzzle::Sudoku(_)) => {
            text.push(b'"');
            push_line(text, puzzle, solution);
            text.push(b'"');
        }
        // The rows as LeetCode has them: `[".Q..","...Q","Q...","..Q."]`.
        (Format::Json, Puzzle::Queens(_)) => {
            queens::push_rows(text, solution, ["[\"", "\",\"", "\"]"])
        }
        // The rules are the puzzle's, and a solution needs none.
        (_, Puzzle::Sudoku(grid))
            if !matches!(format, Format::Url | Format::Fpuzzles | Format::Iss) =>
        {
            let mut solved = grid.clone();
            solution.placements().for_each(|it| solved.set(it.cell, Some(it.value)));
            text.extend(sudoku::write(&solved, format).bytes())
        }
        _ => text.extend(write_puzzle(&puzzle.with(solution.placements()), format)?.bytes()),
    }
    Ok(())
}

fn push_line(text: &mut Vec<u8>, puzzle: &Puzzle, solution: &Solution) {
    match puzzle {
        Puzzle::Sudoku(grid) => text.extend(sudoku::symbols(grid, solution.choices())),
        Puzzle::Queens(_) if puzzle.stars() > 1 => queens::push_rows(text, solution, ["", "/", ""]),
        Puzzle::Queens(_) => queens::push_columns(text, solution.choices()),
    }
}

/// Whether `text` reads as this one puzzle, with no flag to help.
fn reads_back(text: &str, puzzle: Puzzle) -> bool {
    let entries = read(text.as_bytes(), puzzle.kind(), ReadOptions::default());
    entries.map(|found| found.ok().map(|entry| entry.puzzle)).eq([Some(puzzle)])
}
