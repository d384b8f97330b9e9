//! The compressed spellings of other programs.

use super::variant::{self, DIAGONAL, JIGSAW, KILLER};
use crate::puzzle::{BoxShape, Sudoku};

/// A game ID of Simon Tatham's Solo: `3x3:a7b4e4_9a1…`, where a letter is a run of blanks.
pub fn solo(text: &str) -> Option<Result<Sudoku, String>> {
    let id = text.rsplit_once(".html#").map_or(text, |(_, id)| id);
    id.split_whitespace().find_map(|word| {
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
        let refused = [('k', KILLER), ('j', JIGSAW), ('x', DIAGONAL)]
            .into_iter()
            .find(|&(flag, _)| flags.contains(flag));
        is_id.then(|| match refused {
            Some((_, name)) => Err(variant::refusal(name)),
            None if description.contains(',') => Err(variant::refusal("jigsaw or killer")),
            None => solo_grid(rows, cols, description),
        })
    })
}

fn solo_grid(rows: usize, cols: usize, mut description: &str) -> Result<Sudoku, String> {
    let shape = BoxShape::new(rows, cols).map_err(|error| error.to_string())?;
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
    Sudoku::from_values(shape, values).map_err(|error| format!("in this Solo game ID, {error}"))
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(usize::MAX), rest))
}

/// The clues of a SudokuWiki position: `S9B`, then two base 36 digits a cell, with 1 to 9 for a
/// clue and more for a placed value or candidates.
pub fn sudokuwiki(field: &str) -> Option<Result<Sudoku, String>> {
    let (kind, cells) =
        field.split_once("9B").filter(|(kind, cells)| kind.len() == 1 && cells.len() >= 162)?;
    let clue = |index: usize| {
        let code = u32::from_str_radix(cells.get(2 * index..2 * index + 2)?, 36).ok()?;
        Some(if code <= 9 { code as u8 } else { 0 })
    };
    let values = (0..cells.len() / 2).map(clue).collect::<Option<_>>()?;
    Some(match kind {
        "S" => Sudoku::from_values(BoxShape::CLASSIC, values).map_err(|error| error.to_string()),
        "X" => Err(variant::refusal(DIAGONAL)),
        _ => return None,
    })
}

/// The clues of a HoDoKu position, in which `+5` is a value that was placed later.
pub fn hodoku(field: &str) -> Option<String> {
    let mut pieces = field.split('+');
    let mut clues = pieces.next()?.to_owned();
    for piece in pieces {
        clues.extend([".", piece.strip_prefix(|c: char| c.is_ascii_digit())?]);
    }
    (clues.len() == 81 && field.len() > 81).then_some(clues)
}
