//! The fields of a table or an object: cutting a line into them, and what their names say.

use std::io::{Cursor, SeekFrom};

use super::cells::sudoku::{alphabet, box_shape};
use super::entry::Stated;
use super::naming::{Naming, STAR_FIELDS};
use crate::format::caption::Caption;
use crate::puzzle::{BoxShape, Kind};

pub const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// The delimiter of a line. Beside tabs or semicolons, a comma may be a decimal point.
pub fn delimiter(line: &str) -> Option<char> {
    let counts = DELIMITERS
        .map(|it| (line.bytes().filter(|&byte| char::from(byte) == it).count().min(3), it));
    counts.into_iter().rev().max_by_key(|it| it.0).filter(|it| it.0 > 0).map(|it| it.1)
}

/// Keeps its parser, which is slow to make.
#[derive(Default)]
pub struct Splitter {
    parser: Option<(char, csv::Reader<Cursor<Vec<u8>>>)>,
    record: csv::StringRecord,
}

impl Splitter {
    pub fn split(&mut self, text: &str, delimiter: char) -> impl Iterator<Item = &str> {
        self.parser.take_if(|parser| parser.0 != delimiter);
        let (_, parser) = self.parser.get_or_insert_with(|| {
            let mut builder = csv::ReaderBuilder::new();
            builder.delimiter(delimiter as u8).has_headers(false).flexible(true);
            (delimiter, builder.from_reader(Cursor::default()))
        });
        parser.get_mut().get_mut().clear();
        parser.get_mut().get_mut().extend(text.as_bytes());
        let read = parser
            .seek_raw(SeekFrom::Start(0), csv::Position::new())
            .and_then(|()| parser.read_record(&mut self.record));
        self.record.iter().filter(move |_| matches!(read, Ok(true)))
    }
}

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
    const PUZZLES: &[&str] =
        &["puzzle", "board", "grid", "quiz", "mission", "given", "clues", "region", "marks"];
    let labels = ["id", "url", "name", "colors", "colours", "size", "type", "count", "number"];
    let is_label = || labels.iter().any(|end| name.ends_with(end)) && !name.ends_with("grid");
    let has_any = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    match name {
        "id" | "index" | "idx" | "unnamed: 0" => Holds::Id,
        _ if name.ends_with("_id") => Holds::Id,
        _ if has_any(&["solution", "answer", "solved"]) => Holds::Solution,
        _ if has_any(PUZZLES) && !is_label() => Holds::Puzzle,
        _ => Holds::Other,
    }
}

/// What the fields of a record say of its puzzle. Fails on a rule that we don't know.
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
