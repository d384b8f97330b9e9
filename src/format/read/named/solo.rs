//! A game ID of Simon Tatham's Solo: `3x3:a7b4e4_9a1…`, where a letter is a run of blanks.

use super::draft::{Draft, between_walls, groups};
use crate::format::read::cells::sudoku::of_values;
use crate::format::read::entry::{Parsed, Wanted};
use crate::puzzle::{BoxShape, RuleKind};

pub fn read(text: &str, wanted: Wanted) -> Option<Parsed> {
    text.split_whitespace().find_map(|word| {
        let (parameters, rest) = word.split_at(word.find([':', '#'])?);
        let (rows, after) = leading_number(parameters)?;
        let (cols, flags) = match after.strip_prefix('x').and_then(leading_number) {
            Some(both) => both,
            None if after.contains('j') => (rows, after),
            None => return None,
        };
        let description = &rest[1..];
        if rest.starts_with('#') {
            return Some(Err(
                "this is a Solo random seed, which holds no clues: copy the game ID instead".into(),
            ));
        }
        let is_id = description
            .chars()
            .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "_,".contains(c))
            && description.contains(|c: char| c.is_ascii_lowercase() || c == '_');
        // After a d comes the letter of the difficulty.
        let flags = flags.split('d').next().unwrap_or_default();
        is_id.then(|| {
            game(rows, cols, flags, description, wanted)
                .map_err(|problem| format!("in this Solo game ID, {problem}"))
        })
    })
}

/// The description has the clues; then for a jigsaw its walls; then for a killer its walls and sums.
fn game(rows: usize, cols: usize, flags: &str, description: &str, wanted: Wanted) -> Parsed {
    let mut parts = description.split(',');
    let mut next = || parts.next().ok_or("a part is missing");
    let shape = || BoxShape::new(rows, cols).map_err(|error| error.to_string());
    if !flags.contains(['j', 'k', 'x']) {
        return of_values(values(next()?), shape()?, wanted).and_then(|entry| {
            next().map_or(Ok(entry), |_| Err("there is a part too many".into()))
        });
    }
    let mut draft = if flags.contains('j') {
        Draft::new(rows)?
    } else {
        Draft { shape: shape()?, ..Draft::new(shape()?.size())? }
    };
    let size = draft.size();
    let numbers = |text| {
        Some(values(text))
            .filter(|all| all.len() == size * size)
            .ok_or(format!("expected {} cells", size * size))
    };
    draft.values = numbers(next()?)?;
    if flags.contains('j') {
        draft.add_jigsaw(&areas(next()?, size)?)?;
    }
    if flags.contains('k') {
        let (cages, sums) = (areas(next()?, size)?, numbers(next()?)?);
        for cells in groups(&cages, size) {
            let sums = cells
                .iter()
                .map(|cell| sums[cell.index(size)].into())
                .filter(|&sum| sum > 0)
                .collect();
            draft.add(RuleKind::Cage, cells, sums)?;
        }
    }
    if flags.contains('x') {
        draft.add_diagonals()?;
    }
    next().map_or(Ok(()), |_| Err("there is a part too many"))?;
    draft.finish()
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
    let walls = [25, 26]
        .into_iter()
        .map(edges)
        .find(|walls| walls.len() == 2 * count + 1)
        .ok_or("the walls do not fit the grid")?;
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
