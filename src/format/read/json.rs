//! JSON. Arrays are turned into the text that they stand for, and objects choose among their
//! members, so no tree is ever built and the scanner does the reading.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::header::{PUZZLE_NAMES, SOLUTION_NAMES};
use super::scanner::{PAGE_BREAK, scan};
use super::sudoku::{self, variant};
use super::{Item, ReadError, ReadOptions, Wanted, queens};
use crate::format::text::excerpt;
use crate::puzzle::{BoxShape, Kind, Puzzle};

/// The text of a smaller value is a number or a name, whatever its key.
const SHORTEST_BOARD: usize = 16;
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

    fn object(mut self, members: Vec<(String, Part)>) -> Vec<Item> {
        let value = |name| members.iter().find(|(key, _)| key == name).map(|(_, part)| part.text());
        let side = |names: [&'static str; 4]| names.into_iter().find_map(value)?.parse().ok();
        let sides = side(["boxheight", "box_height", "boxrows", "box_rows"]).zip(side([
            "boxwidth",
            "box_width",
            "boxcols",
            "box_cols",
        ]));
        self.wanted = self.wanted.or(ReadOptions {
            shape: (value("box").and_then(|text| sudoku::box_shape(text).ok()))
                .or(sides.and_then(|(rows, cols)| BoxShape::new(rows, cols).ok())),
            alphabet: value("alphabet").and_then(sudoku::alphabet),
        });
        let title = value("title").or(value("name")).map(|title| excerpt(title, 80));
        let refused = members.iter().find_map(|(key, part)| match part {
            Part::Items(_) => variant::of_field(key, "true"),
            _ => variant::of_field(key, part.text()),
        });
        let size = value("n").or(value("size")).filter(|_| self.wanted.kind == Kind::Queens);
        // Any other list is passed on by name, to be refused.
        let is_list = |part: &Part| matches!(part, Part::Lines(text) if !text.is_empty());
        let list = members.iter().find(|(key, part)| key.starts_with("block") || is_list(part));
        let (name, blocks) = list.map_or(("blocks", ""), |(key, part)| (key, part.text()));
        let parameters = size.map(|size| format!("n = {size}; {name} = [{blocks}]"));
        let has_queens = value("queens").or(value("fixed")).is_some_and(|text| !text.is_empty());
        if let Some(name) = refused.filter(|_| self.wanted.kind == Kind::Sudoku) {
            return vec![Err(ReadError::at(self.line, variant::refusal(name)))];
        }
        if has_queens && self.wanted.kind == Kind::Queens && !self.wanted.answer {
            let problem =
                "expected fixed queens as a grid of . and Q under \"marks\", found a list";
            return vec![Err(ReadError::at(self.line, problem))];
        }
        let mut items = self.chosen(members);
        if let Some(parameters) = parameters.filter(|_| items.is_empty()) {
            items = scan(&parameters, self.line, self.wanted);
        }
        for entry in items.iter_mut().flatten() {
            entry.title = entry.title.take().or_else(|| title.clone());
        }
        items
    }

    /// The puzzles of the best members: those named for one, else any, else the solutions.
    fn chosen(self, members: Vec<(String, Part)>) -> Vec<Item> {
        let (mut named, mut others, mut solutions) = (Vec::new(), Vec::new(), Vec::new());
        for (key, part) in members {
            let is_among = |names: &[&str]| names.iter().any(|name| key.contains(name));
            let is_array = matches!(part, Part::Row(_) | Part::Lines(_) | Part::Items(_));
            let is_label =
                ["id", "url", "name", "colors", "colours"].iter().any(|end| key.ends_with(end))
                    && !key.ends_with("grid");
            let is_short = !is_array && part.text().len() < SHORTEST_BOARD;
            if self.wanted.kind == Kind::Sudoku && is_mask(part.text()) {
            } else if is_among(&SOLUTION_NAMES) && (is_array || !is_short || self.wanted.answer) {
                solutions.push(self.items(part));
            } else if key == "puzzle" && !matches!(part, Part::Scalar(_))
                || is_among(&PUZZLE_NAMES) && !is_short && !is_label
            {
                named.push(self.items(part));
            } else if let Part::Items(items) = part {
                others.push(items);
            } else if part.text().len() >= SHORTEST_BOARD {
                others.extend(Some(self.items(part)).filter(|items| items.iter().any(Item::is_ok)));
            }
        }
        let [named, others, solutions] =
            [named, others, solutions].map(|found| self.one_stage(found));
        if let [Ok(first), Ok(second)] = &named[..]
            && let Some(both) = queens::overlay(&first.puzzle, &second.puzzle)
                .or_else(|| queens::overlay(&second.puzzle, &first.puzzle))
        {
            return vec![Ok(super::Entry { puzzle: both, ..first.clone() })];
        }
        let ranked = if self.wanted.answer {
            [solutions, named, others]
        } else {
            [named, others, solutions]
        };
        ranked.into_iter().find(|items| !items.is_empty()).unwrap_or_default()
    }

    /// The items of all members. Where those are one sudoku as set, in play and solved, only the
    /// first stage is kept, or for an answer the last.
    fn one_stage(self, mut members: Vec<Vec<Item>>) -> Vec<Item> {
        members.retain(|items| !items.is_empty());
        let is_one_each = members.iter().all(|items| matches!(items[..], [Ok(_)]));
        let mut items: Vec<_> = members.into_iter().flatten().collect();
        if !is_one_each || items.len() < 2 || self.wanted.kind != Kind::Sudoku {
            return items;
        }
        let mut stages: Vec<_> =
            items.iter().flatten().map(|entry| &entry.puzzle).enumerate().collect();
        stages.sort_by_cached_key(|(_, puzzle)| puzzle.givens().count());
        let (first, clues) = stages[0];
        let follows = |&(_, later): &(_, &Puzzle)| {
            later.size() == clues.size()
                && clues.givens().all(|clue| later.given(clue.cell) == Some(clue.value))
        };
        if clues.givens().next().is_some() && stages.iter().all(follows) {
            let kept = if self.wanted.answer { stages[stages.len() - 1].0 } else { first };
            return vec![items.swap_remove(kept)];
        }
        items
    }
}

/// Whether it only says which cells are clues.
fn is_mask(text: &str) -> bool {
    let flags = || text.split([',', '\n']).filter(|flag| !flag.is_empty());
    flags().all(|flag| ["0", "1", "false", "true"].contains(&flag))
        && flags().filter(|flag| ["1", "true"].contains(flag)).count() > SHORTEST_BOARD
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
