//! JSON. Arrays are turned into the text that they stand for, and objects choose among their
//! members, so no tree is ever built and the scanner does the reading.

mod object;

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::scanner::{PAGE_BREAK, scan};
use super::{Item, ReadError, Wanted};
use crate::format::text::excerpt;
use crate::puzzle::Kind;

/// A number this large is a puzzle without its quotes, and has been rounded.
const ROUNDED: f64 = 1e30;

/// The puzzles of a document, or `None` for what is better read as text.
pub fn read(text: &str, first_line: usize, wanted: Wanted) -> Option<Vec<Item>> {
    let failure = |line, problem| Some(vec![Err(ReadError::at(line, problem))]);
    let reducer = Reducer { wanted, line: first_line };
    let mut parser = serde_json::Deserializer::from_str(text);
    let mut items = match reducer
        .deserialize(&mut parser)
        .and_then(|part| parser.end().map(|()| part))
    {
        Ok(Part::Row(_)) if text.lines().nth(1).is_none() => return None,
        Ok(part) => reducer.items(part),
        Err(error) if error.to_string().starts_with("trailing comma") && !text.contains('"') => {
            let joined: String = text.lines().map(str::trim).collect();
            let mended = joined.replace(",]", "]");
            // Doubled commas may hold the places of cells.
            let is_safe = mended != joined && !joined.contains(",,");
            return is_safe.then(|| read(&mended, first_line, wanted))?;
        }
        Err(error) if text.contains("\":") => {
            let message = error.to_string();
            let cause = message.split(" at line").next().unwrap_or_default();
            let line = first_line + error.line().clamp(1, text.lines().count()) - 1;
            return failure(line, format!("broken JSON: {}", excerpt(cause, 100)));
        }
        Err(_) => return None,
    };
    if items.len() > 1 {
        for (index, item) in items.iter_mut().enumerate() {
            if let Err(error) = item {
                error.problem = format!("puzzle {}: {}", index + 1, error.problem);
            }
        }
    }
    if items.is_empty() {
        return failure(first_line, format!("this JSON holds no {} puzzle", wanted.kind));
    }
    Some(items)
}

/// What is left of a value.
enum Part {
    /// A number, a truth value or null.
    Scalar(String),
    String(String),
    /// The cells of an array, with commas between.
    Row(String),
    /// The lines of any number of boards.
    Lines(String),
    Items(Vec<Item>),
}

impl Part {
    fn text(&self) -> &str {
        match self {
            Self::Scalar(text) | Self::String(text) | Self::Row(text) | Self::Lines(text) => text,
            Self::Items(_) => "",
        }
    }
}

#[derive(Clone, Copy)]
struct Reducer {
    wanted: Wanted,
    line: usize,
}

impl Reducer {
    fn items(self, part: Part) -> Vec<Item> {
        match part {
            Part::Items(items) => items,
            _ if part.text().is_empty() => Vec::new(),
            _ => scan(part.text(), self.line, self.wanted),
        }
    }

    /// Whether the strings of an array are rows or puzzles, rather than cells.
    fn are_lines(self, strings: &str) -> bool {
        let (first, count) = (strings.lines().next().unwrap_or_default(), strings.lines().count());
        match self.wanted.kind {
            Kind::Sudoku => first.len() > 3,
            Kind::Queens => {
                let is_square =
                    strings.lines().filter(|row| row.len() == count).count() * 2 > count;
                let is_name =
                    first.len() < 5 && first.chars().all(|c| c.is_ascii_lowercase() && c != 'x');
                first.len() > 1 && (is_square && !is_name || first.contains(['.', '/', '|']))
            }
        }
    }
}

/// A colour such as `#ff8800` as a name, since a hash would start a comment.
fn colour_name(text: &str) -> Option<String> {
    let digits = text.strip_prefix('#').filter(|digits| matches!(digits.len(), 3 | 6 | 8))?;
    digits.chars().map(|digit| Some(char::from(b'a' + digit.to_digit(16)? as u8))).collect()
}

impl<'de> DeserializeSeed<'de> for Reducer {
    type Value = Part;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Part, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Reducer {
    type Value = Part;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_unit<E>(self) -> Result<Part, E> {
        Ok(Part::Scalar(String::new()))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Part, E> {
        let is_square = self.wanted.kind == Kind::Queens;
        Ok(Part::Scalar(if is_square { u8::from(value).to_string() } else { value.to_string() }))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Part, E> {
        Ok(Part::Scalar(value.to_string()))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Part, E> {
        Ok(Part::Scalar(value.to_string()))
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Part, E> {
        if value >= ROUNDED {
            return Err(E::custom("a number this long loses its digits, so put it in quotes"));
        }
        Ok(Part::Scalar(value.to_string()))
    }

    fn visit_str<E>(self, value: &str) -> Result<Part, E> {
        let colour = colour_name(value).filter(|_| self.wanted.kind == Kind::Queens);
        Ok(Part::String(colour.unwrap_or_else(|| value.to_owned())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Part, A::Error> {
        let (mut lines, mut items) = (String::new(), Vec::new());
        let (mut is_flat, mut has_strings, mut has_objects) = (true, false, false);
        // Among records that hold puzzles, one that holds none keeps its place as an error.
        let mut barren = 0;
        let problem = || format!("expected a {} puzzle in this record", self.wanted.kind);
        let gaps = |count| (0..count).map(|_| Err(ReadError::at(self.line, problem())));
        while let Some(part) = array.next_element_seed(self)? {
            is_flat &= matches!(part, Part::Scalar(_) | Part::String(_));
            has_strings |= matches!(part, Part::String(_));
            match part {
                Part::Items(more) => {
                    has_objects = true;
                    items.extend(self.items(Part::Lines(std::mem::take(&mut lines))));
                    if more.is_empty() {
                        barren += 1;
                    } else {
                        items.extend(gaps(std::mem::take(&mut barren)).chain(more));
                    }
                }
                Part::Lines(text) => lines.extend([&text, PAGE_BREAK, "\n"]),
                _ if part.text().trim().is_empty() => lines += ".\n",
                _ => lines.extend([part.text(), "\n"]),
            }
        }
        Ok(if has_objects {
            items.extend(gaps(if items.is_empty() { 0 } else { barren }));
            items.extend(self.items(Part::Lines(lines)));
            Part::Items(items)
        } else if is_flat && !(has_strings && self.are_lines(&lines)) {
            Part::Row(lines.trim_end().replace('\n', ","))
        } else {
            Part::Lines(lines)
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Part, A::Error> {
        let mut members = Vec::new();
        while let Some(key) = object.next_key::<String>()? {
            members.push((key.trim().to_ascii_lowercase(), object.next_value_seed(self)?));
        }
        Ok(Part::Items(self.object(members)))
    }
}
