//! A game ID of Simon Tatham's Solo: `3x3:a7b4e4_9a1…`, where a letter is a run of blanks.

use crate::format::read::cells::sudoku::of_values;
use crate::format::read::entry::{Parsed, Wanted};
use crate::format::read::variant::{self, DIAGONAL, JIGSAW, KILLER};
use crate::puzzle::BoxShape;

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
        let refused = [('k', KILLER), ('j', JIGSAW), ('x', DIAGONAL)]
            .into_iter()
            .find(|&(flag, _)| flags.contains(flag));
        is_id.then(|| match refused {
            Some((_, name)) => Err(variant::refusal(name)),
            None if description.contains(',') => Err(variant::refusal("jigsaw or killer")),
            None => {
                let shape = BoxShape::new(rows, cols).map_err(|error| error.to_string())?;
                of_values(values(description), shape, wanted)
                    .map_err(|problem| format!("in this Solo game ID, {problem}"))
            }
        })
    })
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
