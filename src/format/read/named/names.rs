//! What the name of a column or a member says that it holds.

use crate::format::Caption;
use crate::format::read::cells::sudoku::{alphabet, box_shape};
use crate::format::read::entry::Stated;
use crate::format::read::naming::{Naming, STAR_FIELDS};
use crate::puzzle::{BoxShape, Kind};

const PUZZLES: [&str; 9] =
    ["puzzle", "board", "grid", "quiz", "mission", "given", "clues", "region", "marks"];
const SOLUTIONS: [&str; 3] = ["solution", "answer", "solved"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Puzzle,
    Solution,
    /// A number that could be taken for a cell.
    Id,
    Other,
}

/// `name` is in small letters.
pub fn holds(name: &str) -> Holds {
    let is_among = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    let is_label = ["id", "url", "name", "colors", "colours", "size", "type", "count", "number"]
        .iter()
        .any(|end| name.ends_with(end));
    match name {
        "id" | "index" | "idx" | "unnamed: 0" => Holds::Id,
        _ if name.ends_with("_id") => Holds::Id,
        _ if is_among(&SOLUTIONS) => Holds::Solution,
        _ if is_among(&PUZZLES) && (!is_label || name.ends_with("grid")) => Holds::Puzzle,
        _ => Holds::Other,
    }
}

/// What the fields of a record say of its puzzle. An error is for a rule that we don't know.
pub fn about<'a, T: AsRef<str>>(
    fields: impl Iterator<Item = (&'a str, T)>,
    kind: Kind,
) -> Result<(Caption, Stated), String> {
    let (mut caption, mut stated, mut sides) = (Caption::default(), Stated::default(), [None; 2]);
    for (name, value) in fields.filter(|field| field.0 != "puzzle") {
        let value = value.as_ref();
        match name {
            "box" => stated.shape = box_shape(value).ok(),
            "boxheight" | "box_height" | "boxrows" | "box_rows" => sides[0] = value.parse().ok(),
            "boxwidth" | "box_width" | "boxcols" | "box_cols" => sides[1] = value.parse().ok(),
            "alphabet" => stated.alphabet = alphabet(value),
            _ => {
                stated.naming = stated.naming.and(Naming::of_field(name, value, kind)?);
                if kind == Kind::Queens && STAR_FIELDS.contains(&name) {
                    stated.stars = value.parse().ok();
                } else if !value.starts_with(['[', '{']) && value != "null" {
                    caption.offer(name, value);
                }
            }
        }
    }
    let shape = sides[0].zip(sides[1]).and_then(|(rows, cols)| BoxShape::new(rows, cols).ok());
    Ok((caption, Stated { shape: stated.shape.or(shape), ..stated }))
}
