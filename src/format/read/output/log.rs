//! A log: lines of `place ROW COL [VALUE]`, `remove ROW COL` and `solution`, or those of `trace`.

use std::io::Read;

use serde::Deserialize;

use super::each_line;
use crate::format::ReadError;
use crate::format::text::quoted;
use crate::puzzle::{Cell, Kind, Log, Placement, Puzzle};

/// A step takes eight bytes, and a line makes at most two.
const MOST_LINES: usize = 15_000_000;

#[derive(Deserialize)]
struct Traced<'a> {
    kind: &'a str,
    row: Option<i64>,
    col: Option<i64>,
    value: Option<i64>,
    from: Option<Origin>,
}

#[derive(Deserialize)]
struct Origin {
    col: i64,
}

/// Rows and columns are counted from `base`. Lines that are no steps are passed over.
pub fn read_log(source: impl Read, puzzle: &Puzzle, base: u8) -> Result<Log, ReadError> {
    let (mut log, mut has_steps) = (Log::new(puzzle), false);
    each_line(source, |number, line, is_whole| {
        if number > MOST_LINES {
            return Err("this log is longer than the limit of 15,000,000 lines: try a smaller board, or stop at the first solution".into());
        }
        log.last_line = number as u32;
        let line = line.trim();
        // The last number of a line that was cut off may have lost a digit.
        let may_be_torn = !is_whole && puzzle.size() > 9 && line.rsplit(' ').next().is_some_and(|last| matches!(last.parse(), Ok(digit @ 1..10_usize) if 10 * digit <= puzzle.size()));
        match (!may_be_torn).then(|| take(&mut log, line, base.into())) {
            Some(Ok(is_step)) => has_steps |= is_step,
            Some(Err(problem)) if is_whole || !has_steps => return Err(problem),
            _ => log.is_torn = true,
        }
        Ok(())
    })?;
    // A puzzle whose clues leave no first move has an empty log.
    match has_steps || log.last_line == 0 {
        true => Ok(log),
        false => Err(ReadError::whole(
            "expected lines such as \"place 0 1\", \"remove 0 1\" and \"solution\", found none (for a list of solutions, give --solutions)",
        )),
    }
}

/// Says whether the line was a step.
fn take(log: &mut Log, line: &str, base: i64) -> Result<bool, String> {
    if line.starts_with("{\"step\"") {
        return take_traced(log, line).map(|()| true);
    }
    let length = line.bytes().take_while(u8::is_ascii_alphabetic).count();
    let (word, rest) = line.split_at(length);
    let Some(deed) =
        ["place", "remove", "solution"].into_iter().find(|it| it.eq_ignore_ascii_case(word))
    else {
        return Ok(false);
    };
    let is_sudoku = log.puzzle().kind() == Kind::Sudoku;
    let mut fields =
        rest.split([' ', '\t', ',', ':', '(', ')', '[', ']']).filter(|field| !field.is_empty());
    let numbers: [_; 4] = std::array::from_fn(|_| {
        fields.next().map(|field| field.trim_matches(['\'', '"']).parse::<i64>().ok())
    });
    let number = log.last_line;
    match (deed, numbers) {
        ("solution", [None, ..]) => log.report_solution(number),
        ("place", [Some(Some(row)), Some(Some(col)), Some(Some(value)), None]) if is_sudoku => {
            log.place(placement(log, [row, col], value, base)?, number)
        }
        ("place", [Some(Some(row)), Some(Some(col)), None | Some(Some(1)), None]) if !is_sudoku => {
            log.place(placement(log, [row, col], 1, base)?, number)
        }
        ("remove", [Some(Some(row)), Some(Some(col)), None | Some(Some(_)), None]) => {
            log.remove(placement(log, [row, col], 1, base)?.cell, number)
        }
        // `Solution 1:` is a heading.
        _ if word != deed => return Ok(false),
        _ => {
            let fields = match deed {
                "solution" => " alone",
                "place" if is_sudoku => " ROW COL VALUE",
                _ => " ROW COL",
            };
            return Err(format!("expected {deed}{fields}, found {}", quoted(line)));
        }
    }
    Ok(true)
}

fn take_traced(log: &mut Log, line: &str) -> Result<(), String> {
    // Most lines are these, and change nothing.
    if line.ends_with("}}") && (line.contains("\"reject\"") || line.contains("\"prune\"")) {
        return Ok(());
    }
    let misfit = || format!("expected a step of trace, found {}", quoted(line));
    let (step, number): (Traced, _) =
        (serde_json::from_str(line).map_err(|_| misfit())?, log.last_line);
    if step.kind == "solution" {
        log.report_solution(number);
        return Ok(());
    }
    let (row, col) = step.row.zip(step.col).ok_or_else(misfit)?;
    let at = placement(log, [row, col], step.value.unwrap_or(1), 1)?;
    if let Some(from) = step.from {
        log.remove(placement(log, [row, from.col], 1, 1)?.cell, number);
    }
    match step.kind {
        "place" | "move" => log.place(at, number),
        "backtrack" => log.remove(at.cell, number),
        _ => {}
    }
    Ok(())
}

fn placement(log: &Log, [row, col]: [i64; 2], value: i64, base: i64) -> Result<Placement, String> {
    let (size, most) = (log.puzzle().size() as i64, log.puzzle().max_value());
    if [row, col].iter().any(|at| !(base..base + size).contains(at)) {
        let (last, other) = (base + size - 1, 1 - base);
        return Err(format!(
            "row {row}, column {col} is off the board, which runs from {base} to {last}: if the program counts from {other}, give --base {other}"
        ));
    }
    let value = u8::try_from(value)
        .ok()
        .filter(|value| (1..=most).contains(value))
        .ok_or_else(|| format!("expected a value from 1 to {most}, found {value}"))?;
    Ok(Placement::new(Cell::new((row - base) as usize, (col - base) as usize), value))
}
