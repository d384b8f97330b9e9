//! A game ID of Simon Tatham's Solo: `3x3:a7b4e4_9a1…`, where a letter is a run of blanks.

use super::builder::{Builder, DIAGONALS, between_walls};
use crate::format::read::cells::{groups, sudoku};
use crate::format::read::entry::{Parsed, Wanted};
use crate::puzzle::{BoxShape, RuleKind};

const SEED: &str = "this is a Solo random seed, which holds no clues: copy the game ID instead";

pub fn read(text: &str, wanted: Wanted) -> Option<Parsed> {
    text.split_whitespace().find_map(|word| {
        let (parameters, rest) = word.split_at(word.find([':', '#'])?);
        let (rows, after) = leading_number(parameters)?;
        let (cols, flags) = match after.strip_prefix('x').and_then(leading_number) {
            Some(both) => both,
            None if after.contains('j') => (rows, after),
            None => return None,
        };
        let Some(description) = rest.strip_prefix(':') else { return Some(Err(SEED.into())) };
        let is_run = |c: char| c.is_ascii_lowercase() || c == '_';
        let is_id = description.chars().all(|c| is_run(c) || c.is_ascii_digit() || c == ',')
            && description.contains(is_run);
        // After a d comes the letter of the difficulty.
        let flags = flags.split('d').next().unwrap_or_default();
        let parsed = is_id.then(|| game(rows, cols, flags, description, wanted))?;
        Some(parsed.map_err(|problem| format!("in this Solo game ID, {problem}")))
    })
}

/// The description has the clues; then for a jigsaw its walls; then for a killer its walls and sums.
fn game(rows: usize, cols: usize, flags: &str, description: &str, wanted: Wanted) -> Parsed {
    let mut parts = description.split(',');
    let mut next = || parts.next().ok_or("a part is missing");
    let shape = || BoxShape::new(rows, cols).map_err(|error| error.to_string());
    let entry = if flags.contains(['j', 'k', 'x']) {
        let mut grid = Builder::new(if flags.contains('j') { rows } else { shape()?.size() })?;
        let size = grid.size();
        grid.values = all_values(next()?, size)?;
        match flags.contains('j') {
            true => grid.add_jigsaw(&areas(next()?, size)?)?,
            false => grid.shape = shape()?,
        }
        if flags.contains('k') {
            let (cages, sums) = (areas(next()?, size)?, all_values(next()?, size)?);
            for cells in groups(&cages) {
                let sums = cells.iter().map(|cell| sums[cell.index(size)].into());
                grid.add(
                    RuleKind::Cage,
                    &cells,
                    &Vec::from_iter(sums.filter(|&sum: &u16| sum > 0)),
                )?;
            }
        }
        grid.add_whole(if flags.contains('x') { DIAGONALS } else { &[] })?;
        grid.finish()?
    } else {
        sudoku::of_values(values(next()?), shape()?, wanted)?
    };
    next().map_or(Ok(entry), |_| Err("there is a part too many".into()))
}

fn all_values(text: &str, size: usize) -> Result<Vec<u8>, String> {
    let values = Some(values(text)).filter(|all| all.len() == size * size);
    values.ok_or_else(|| format!("expected {} cells", size * size))
}

/// A letter is so many open edges and then a wall. `z` is a run with no wall: Solo writes it for 25
/// edges and reads it as 26, so whichever fits is taken.
fn areas(text: &str, size: usize) -> Result<Vec<usize>, String> {
    let count = size * (size - 1);
    let edges = |longest: usize| {
        let run = |byte| match byte {
            b'z' => vec![false; longest],
            b'a'..=b'y' => [vec![false; usize::from(byte - b'a') + 1], vec![true]].concat(),
            _ => vec![true],
        };
        text.bytes().take(2 * count + 2).flat_map(run).collect::<Vec<_>>()
    };
    let walls = [25, 26].into_iter().map(edges).find(|walls| walls.len() == 2 * count + 1);
    let walls = walls.ok_or("the walls do not fit the grid")?;
    Ok(between_walls(size, &walls[..count], &walls[count..], true))
}

fn values(mut description: &str) -> Vec<u8> {
    let mut values = Vec::new();
    while let Some(first) = description.bytes().next() {
        if let Some((value, rest)) = leading_number(description) {
            values.push(value.min(u8::MAX.into()) as u8);
            description = rest;
        } else {
            let run = if first.is_ascii_lowercase() { first - b'a' + 1 } else { 0 };
            values.resize(values.len() + usize::from(run), 0);
            description = &description[1..];
        }
    }
    values
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(usize::MAX), rest))
}
