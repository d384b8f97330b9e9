//! A log: lines of `place ROW COL [VALUE]`, `remove ROW COL`, `reject ROW COL [VALUE]` and
//! `solution`, each perhaps with `@LINE` at its end; or those of `trace`.

use std::io::Read;
use std::mem::replace;

use serde::Deserialize;
use smallvec::SmallVec;

use super::boards::{Boards, Printed};
use super::lines::{End, Fragment, MOST_BYTES, each_fragment};
use super::remarks::Remarks;
use crate::format::read::ReadError;
use crate::format::text::expected;
use crate::puzzle::{Cell, Deed, Kind, Log, Placement, Puzzle};

/// The most lines in a log. This bounds memory: a line makes at most two steps of ten bytes.
const MOST_LINES: usize = 15_000_000;
const WORDS: [&str; 4] = ["place", "remove", "reject", "solution"];
/// How a line of `trace` starts.
const TRACED: &str = "{\"step\"";

#[derive(Deserialize)]
struct Traced<'a> {
    kind: &'a str,
    row: Option<i64>,
    col: Option<i64>,
    value: Option<i64>,
    from: Option<MovedFrom>,
    source_line: Option<u32>,
}

#[derive(Deserialize)]
struct MovedFrom {
    col: i64,
}

/// Rows and columns are counted from `base`. The other lines are read as a list, and `visit` gets
/// the boards that stand beside a `solution` line or at an end of the log.
pub fn read_log(
    source: impl Read,
    puzzle: &Puzzle,
    base: u8,
    visit: impl FnMut(Printed),
) -> Result<(Log, Remarks), ReadError> {
    let mut steps = LogReader { log: Log::new(puzzle, base), has_plain_solution: false };
    let mut boards = Boards::new(puzzle, None, visit);
    // A bad line is reported only at the end, as it may be part of a crash's message.
    let (mut has_begun, mut error) = (false, None);
    let (mut has_text, mut has_chatter, mut text_bytes) = (false, false, 0);
    each_fragment(source, |fragment| {
        if fragment.line > MOST_LINES {
            return Err("this log is longer than the limit of 15,000,000 lines: try a smaller board, or stop at the first solution".into());
        }
        if error.is_some() || boards.remarks.crash.error.is_some() {
            boards.remarks.crash.watch(fragment);
            return Ok(());
        }
        let was_solution = steps.is_at_solution();
        match steps.take(fragment) {
            Ok(true) => {
                has_chatter |= has_begun && has_text;
                match (replace(&mut has_text, false), replace(&mut has_begun, true)) {
                    (false, _) => {}
                    (_, false) => boards.end_preamble(),
                    _ if was_solution || steps.is_at_solution() => boards.flush(),
                    _ => boards.remarks.shows_progress |= boards.discard(),
                }
            }
            Ok(false) if text_bytes > MOST_BYTES => {
                boards.remarks.crash.watch(fragment);
                boards.remarks.doubt(&fragment.quote());
            }
            Ok(false) => {
                has_text |= !fragment.text.trim().is_empty();
                text_bytes += fragment.text.len();
                boards.take(fragment);
            }
            Err(_) if fragment.end == End::Output && has_begun => steps.log.is_torn = true,
            Err(problem) => {
                error = Some(ReadError::at(fragment.line, problem));
                boards.remarks.crash.watch(fragment);
            }
        }
        Ok(())
    })?;
    let remarks = boards.finish();
    let remarks = Remarks { has_closing_words: has_text && !has_chatter, ..remarks };
    match error {
        _ if remarks.crash.error.is_some() => Ok((steps.log, remarks)),
        Some(error) => Err(error),
        // A puzzle whose clues leave no first move has an empty log.
        None if has_begun || remarks.opening.is_empty() => Ok((steps.log, remarks)),
        None => Err(ReadError::whole(
            "expected lines such as \"place 0 1\", \"remove 0 1\" and \"solution\", found none (for a list of solutions, give --solutions)",
        )),
    }
}

/// Whether a line of a list is a step of a log.
pub fn is_step(line: &str) -> bool {
    let line = line.trim_start();
    let rest = line.strip_prefix("place ").or_else(|| line.strip_prefix("remove "));
    let rest = rest.or_else(|| line.strip_prefix("reject "));
    line.starts_with(TRACED) || rest.is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()))
}

struct LogReader {
    log: Log,
    /// Whether `solution` has come in small letters. `Solution` is then a heading.
    has_plain_solution: bool,
}

impl LogReader {
    fn is_at_solution(&self) -> bool {
        self.log.steps().last().is_some_and(|step| step.deed == Deed::Solution)
    }

    /// Says whether the line was a step.
    fn take(&mut self, fragment: Fragment) -> Result<bool, String> {
        let (line, size) = (fragment.text.trim(), self.log.puzzle().size());
        self.log.last_line = fragment.line as u32;
        // The last line of output that was cut off may have lost letters, or a digit.
        let lacks_digit = || {
            let last = line.rsplit(' ').next().and_then(|last| last.parse::<usize>().ok());
            is_step(line) && last.is_some_and(|digit| digit > 0 && digit <= size / 10)
        };
        let lacks_letters = || WORDS.iter().any(|it| it.starts_with(line) && *it != line);
        if fragment.end == End::Output && !line.is_empty() && (lacks_digit() || lacks_letters()) {
            return Err(expected("a whole step", line));
        }
        let marked =
            line.rsplit_once('@').and_then(|it| Some((it.0.trim_end(), it.1.trim().parse().ok()?)));
        let (before, mut source_line) = (self.log.steps().len(), marked.map(|it| it.1));
        let is_step = match line.starts_with(TRACED) {
            true => take_traced(&mut self.log, line).map(|it| source_line = it).map(|()| true)?,
            false => self.take_words(marked.map_or(line, |it| it.0))?,
        };
        source_line.into_iter().for_each(|it| self.log.keep_source_line(before, it));
        self.log.keep_text(line);
        Ok(is_step)
    }

    fn take_words(&mut self, line: &str) -> Result<bool, String> {
        let length = line.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (word, rest) = line.split_at(length);
        let Some(deed) = WORDS.into_iter().find(|it| it.eq_ignore_ascii_case(word)) else {
            return Ok(false);
        };
        let (was_solution, log) = (self.is_at_solution(), &mut self.log);
        let is_sudoku = log.puzzle().kind() == Kind::Sudoku;
        let fields =
            rest.split([' ', '\t', ',', ':', '(', ')', '[', ']']).filter(|it| !it.is_empty());
        let numbers = fields.take(4).map(|field| field.trim_matches(['\'', '"']).parse().ok());
        let (numbers, number) = (numbers.collect::<Option<SmallVec<[i64; 4]>>>(), log.last_line);
        match (deed, numbers.as_deref(), is_sudoku) {
            ("solution", Some([]), _) if word == deed => {
                // The first may come just after its own heading, `Solution`, which was counted already.
                if replace(&mut self.has_plain_solution, true) || !was_solution {
                    log.report_solution(number);
                }
            }
            ("solution", Some([]), _)
                if !self.has_plain_solution && (rest.is_empty() || log.is_full()) =>
            {
                log.report_solution(number)
            }
            ("place", Some(&[row, col, value]), true) => {
                log.place(placement(log, [row, col], value)?, number)
            }
            ("place", Some(&[row, col] | &[row, col, 1]), false) => {
                log.place(placement(log, [row, col], 1)?, number)
            }
            ("remove", Some(&[row, col] | &[row, col, _]), _) => {
                log.remove(placement(log, [row, col], 1)?.cell, number)
            }
            ("reject", Some(&[row, col, ref value @ ..]), _) if word == deed => {
                let value = match (value, is_sudoku) {
                    (&[value], _) => value,
                    ([], false) => 1,
                    _ => return Ok(false),
                };
                let Ok(option) = placement(log, [row, col], value) else { return Ok(false) };
                log.reject(option, number)
            }
            // `Solution 1:` is a heading.
            _ if word != deed || deed == "reject" => return Ok(false),
            _ => {
                let what = match deed {
                    "solution" => "solution alone",
                    "place" if is_sudoku => "place ROW COL VALUE",
                    _ => &format!("{deed} ROW COL"),
                };
                return Err(expected(what, line));
            }
        }
        Ok(true)
    }
}

/// Gives the step's line of source, if it has one.
fn take_traced(log: &mut Log, line: &str) -> Result<Option<u32>, String> {
    // Most lines are `reject` or `prune` steps, which leave the board unchanged.
    if line.ends_with("}}") && (line.contains("\"reject\"") || line.contains("\"prune\"")) {
        return Ok(None);
    }
    let misfit = || expected("a step of trace", line);
    let step: Traced = serde_json::from_str(line).map_err(|_| misfit())?;
    let number = log.last_line;
    log.base = 1;
    if step.kind == "solution" {
        log.report_solution(number);
        return Ok(step.source_line);
    }
    let (row, col) = step.row.zip(step.col).ok_or_else(misfit)?;
    let at = placement(log, [row, col], step.value.unwrap_or(1))?;
    if let Some(from) = step.from {
        log.remove(placement(log, [row, from.col], 1)?.cell, number);
    }
    match step.kind {
        "place" | "move" => log.place(at, number),
        "backtrack" => log.remove(at.cell, number),
        "reject" if step.source_line.is_some() => log.reject(at, number),
        _ => {}
    }
    Ok(step.source_line)
}

fn placement(log: &Log, [row, col]: [i64; 2], value: i64) -> Result<Placement, String> {
    let base = i64::from(log.base);
    let (size, most) = (log.puzzle().size() as i64, log.puzzle().max_value());
    if [row, col].iter().any(|at| !(base..base + size).contains(at)) {
        let (last, other) = (base + size - 1, 1 - base);
        return Err(format!(
            "row {row}, column {col} is off the board, which runs from {base} to {last}: if the program counts from {other}, give --base {other}"
        ));
    }
    if !(1..=most.into()).contains(&value) {
        return Err(format!("expected a value from 1 to {most}, found {value}"));
    }
    Ok(Placement::new(Cell::new((row - base) as usize, (col - base) as usize), value as u8))
}
