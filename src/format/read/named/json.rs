//! JSON. Each level is parsed as it is reached, so no tree of the whole is ever built.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::names::{Holds, about, holds};
use super::{Parameters, fpuzzles};
use crate::format::read::cells::queens::overlay;

use crate::format::read::entry::{Entry, Found, Wanted, at};
use crate::format::read::lines::LONGEST_LINE;
use crate::format::read::loose::Loose;
use crate::format::read::puzzles::Puzzles;
use crate::format::read::{ReadError, read_text};
use crate::format::text::excerpt;
use crate::puzzle::Puzzle;

/// The text of a smaller value is a number or a name, whatever its key.
const SHORTEST_BOARD: usize = 16;

/// Whether it is JSON, or broken JSON, and more than one row of a grid.
pub fn is_own(text: &str, wanted: Wanted) -> bool {
    let is_row = |value: &RawValue| Json { wanted, line: 0 }.cells(value.get()).is_some();
    text.trim_start().starts_with('{') && text.contains("\":")
        || serde_json::from_str(text).map_or(text.contains("\":"), |value| !is_row(value))
}

pub fn read(text: &str, line: usize, wanted: Wanted) -> Vec<Found> {
    let mut items = match serde_json::from_str::<&RawValue>(text) {
        Ok(value) => Json { wanted, line }.value(value.get()),
        Err(error) => {
            let message = error.to_string();
            let cause = excerpt(message.split(" at line").next().unwrap_or_default(), 100);
            let line = line + error.line().clamp(1, text.lines().count()) - 1;
            return vec![Err(ReadError::at(line, format!("broken JSON: {cause}")))];
        }
    };
    let has_several = items.len() > 1;
    for (item, number) in items.iter_mut().zip(1..).filter(|_| has_several) {
        if let Err(error) = item {
            error.problem = format!("puzzle {number}: {}", error.problem);
        }
    }
    if items.is_empty() {
        items.push(Err(ReadError::at(line, format!("this JSON holds no {} puzzle", wanted.kind))));
    }
    items
}

fn elements(value: &str) -> Option<Vec<&str>> {
    let all: Vec<&RawValue> =
        value.starts_with('[').then(|| serde_json::from_str(value).ok())??;
    Some(all.into_iter().map(RawValue::get).collect())
}

/// In the order of the document, with their keys in small letters.
pub fn members(value: &str) -> Option<Vec<(String, &str)>> {
    struct Members;
    impl<'de> Visitor<'de> for Members {
        type Value = Vec<(String, &'de str)>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
            let entries =
                std::iter::from_fn(|| object.next_entry::<String, &RawValue>().transpose());
            entries
                .map(|entry| {
                    entry.map(|(key, value)| (key.trim().to_ascii_lowercase(), value.get()))
                })
                .collect()
        }
    }
    value
        .starts_with('{')
        .then(|| serde_json::Deserializer::from_str(value).deserialize_map(Members).ok())?
}

/// A string without its quotes, or a number or a word as it is written.
fn text(value: &str) -> Cow<'_, str> {
    match value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) if inside.contains('\\') => {
            serde_json::from_str::<String>(value).unwrap_or_default().into()
        }
        inside => inside.unwrap_or(value).into(),
    }
}

#[derive(Clone, Copy)]
struct Json {
    wanted: Wanted,
    line: usize,
}

impl Json {
    fn value(self, value: &str) -> Vec<Found> {
        if let Some(members) = members(value) {
            if self.wanted.is_sudoku() && fpuzzles::is_own(&members) && value.len() < LONGEST_LINE {
                let document =
                    serde_json::from_str(value).map_err(|error| excerpt(&error.to_string(), 100));
                return vec![at(
                    self.line,
                    document.and_then(|document| fpuzzles::read(&document)),
                )];
            }
            self.object(&members)
        } else if let Some(elements) = elements(value) {
            self.array(&elements)
        } else if value == "null" || value == "\"\"" {
            Vec::new()
        } else {
            read_text(&text(value), self.line, self.wanted)
        }
    }

    /// The cells of an array that is a row, or all the cells of a board.
    fn cells(self, value: &str) -> Option<Vec<Cow<'_, str>>> {
        self.as_cells(&elements(value)?)
    }

    fn as_cells<'a>(self, elements: &[&'a str]) -> Option<Vec<Cow<'a, str>>> {
        let cell = |value: &&'a str| match members(value) {
            None => (!value.starts_with('[')).then(|| text(value)),
            Some(members) => {
                let member = |names: &[&str]| {
                    members.iter().find(|it| names.contains(&&*it.0)).map(|it| it.1)
                };
                let is_entry = member(&["given", "isgiven", "fixed", "isfixed"]) == Some("false")
                    && !self.wanted.answer;
                let own = member(if self.wanted.is_sudoku() {
                    &["value", "digit"]
                } else {
                    &["region", "color", "colour"]
                });
                own.filter(|it| it.len() < 12 && !it.starts_with(['[', '{']))
                    .map(|it| text(if is_entry { "null" } else { it }))
            }
        };
        let cells: Vec<_> = elements.iter().map(cell).collect::<Option<_>>()?;
        let first = cells.first()?;
        let are_lines = elements[0].starts_with('"')
            && if self.wanted.is_sudoku() {
                first.len() > 3 && !["none", "null"].contains(&&*first.to_ascii_lowercase())
            } else {
                let is_name = first.starts_with('#')
                    || first.len() < 5 && first.chars().all(|c| c.is_ascii_lowercase() && c != 'x');
                let is_square = 2 * cells
                    .iter()
                    .filter(|it| it.len().abs_diff(cells.len()) <= usize::from(cells.len() > 5))
                    .count()
                    > cells.len();
                first.len() > 1 && (is_square && !is_name || first.contains(['.', '/', '|']))
            };
        (!are_lines).then_some(cells)
    }

    fn array(self, elements: &[&str]) -> Vec<Found> {
        let mut table = (Loose::default(), Puzzles::nested(self.wanted));
        let take = |(loose, puzzles): &mut (Loose, Puzzles)| {
            loose.end(puzzles);
            puzzles.finish(false);
            Vec::from(std::mem::take(&mut puzzles.ready))
        };
        if let Some(cells) = self.as_cells(elements) {
            table.0.take_cells(self.line, &cells, &mut table.1);
            return take(&mut table);
        }
        if elements.iter().all(|it| !it.starts_with(['[', '{'])) {
            let lines: Vec<_> = elements.iter().map(|it| text(it)).collect();
            let are_boards = lines.iter().any(|it| it.contains('\n') || it.len() > 64);
            let read = |text: &str| read_text(text, self.line, self.wanted);
            return match are_boards {
                _ if lines.is_empty() => Vec::new(),
                true => lines.iter().flat_map(|line| read(line)).collect(),
                false => read(&lines.join("\n")),
            };
        }

        // Among records that hold puzzles, one that holds none keeps its place as an error.
        let (mut items, mut barren) = (Vec::new(), 0);
        let gap = || {
            Err(ReadError::at(
                self.line,
                format!("expected a {} puzzle in this record", self.wanted.kind),
            ))
        };
        for element in elements {
            let in_object = || {
                let rows = members(element)?.into_iter().filter_map(|it| self.cells(it.1));
                rows.into_iter().find(|row| {
                    row.len() < 65 && row.len().abs_diff(elements.len()) <= 1 && elements.len() > 3
                })
            };
            if let Some(cells) = self.cells(element).or_else(in_object) {
                table.0.take_cells(self.line, &cells, &mut table.1);
                continue;
            }
            items.extend(take(&mut table));
            match self.value(element) {
                more if more.is_empty() => barren += 1,
                more => items.extend(
                    std::iter::repeat_with(gap).take(std::mem::take(&mut barren)).chain(more),
                ),
            }
        }
        items.extend(take(&mut table));
        items.extend(std::iter::repeat_with(gap).take(if items.is_empty() { 0 } else { barren }));
        items
    }

    fn object(mut self, members: &[(String, &str)]) -> Vec<Found> {
        let value = |name: &str| members.iter().find(|it| it.0 == name).map(|it| text(it.1));
        let fail = |problem: String| vec![Err(ReadError::at(self.line, problem))];
        let (caption, stated) =
            match about(members.iter().map(|it| (&*it.0, text(it.1))), self.wanted.kind) {
                Ok(about) => about,
                Err(refusal) => return fail(refusal),
            };
        self.wanted = self.wanted.or(stated);
        let is_filled =
            |list: &Cow<str>| list.starts_with('[') && list.contains(|c: char| c.is_ascii_digit());
        if !self.wanted.is_sudoku()
            && !self.wanted.answer
            && value("queens").or(value("fixed")).is_some_and(|it| is_filled(&it))
        {
            return fail(
                "expected fixed queens as a grid of . and Q under \"marks\", found a list".into(),
            );
        }

        let mut items = self.chosen(members);
        // A list of pairs may happen to be square.
        let has_board = |size: &str| {
            items
                .iter()
                .any(|item| item.as_ref().map_or(true, |it| it.puzzle.size() > 2 || size == "2"))
        };
        if let Some(size) =
            value("n").or(value("size")).filter(|size| !self.wanted.is_sudoku() && !has_board(size))
        {
            let lists = members.iter().filter(|it| {
                it.1.starts_with('[')
                    && (it.0.starts_with("block") || it.1[1..].trim_start().starts_with('['))
            });
            let lists = lists.map(|(name, list)| format!("{name} = {list}")).collect::<Vec<_>>();
            let parameters = Parameters::opened_by(
                self.line,
                &format!("n = {size} {}", lists.join(" ")),
                true,
                self.wanted,
            );
            items = Vec::from_iter(parameters.map(|it| it.read(None, self.wanted)));
        }
        items.into_iter().map(|item| Ok(item?.captioned(caption.clone()).stating(stated))).collect()
    }

    /// The puzzles of the best members: those named for one, else any, else the solutions.
    fn chosen(self, members: &[(String, &str)]) -> Vec<Found> {
        let of = |wanted: Holds| {
            let is_long = |(key, value): &&(String, &str)| {
                value.len() >= SHORTEST_BOARD
                    || value.starts_with(['[', '{'])
                    || key == "puzzle" && value.starts_with('"')
                    || wanted == Holds::Solution && self.wanted.answer
            };
            let is_words =
                |key: &str| ["title", "author", "prose", "rules", "ruleset"].contains(&key);
            let members = members
                .iter()
                .filter(|it| holds(&it.0) == wanted && !is_words(&it.0))
                .filter(is_long);
            let read = |(_, value): &(String, &str)| {
                let items = if self.wanted.is_sudoku() && is_mask(value) {
                    Vec::new()
                } else {
                    self.value(value)
                };
                // Only a name makes something unreadable a puzzle.
                let is_meant =
                    wanted != Holds::Other || value.contains('{') || items.iter().any(Found::is_ok);
                if is_meant { items } else { Vec::new() }
            };
            self.one_puzzle(members.map(read).collect())
        };
        let order = if self.wanted.answer {
            [Holds::Solution, Holds::Puzzle, Holds::Other]
        } else {
            [Holds::Puzzle, Holds::Other, Holds::Solution]
        };
        order.into_iter().map(of).find(|items| !items.is_empty()).unwrap_or_default()
    }

    /// The items of all members; or one, if those are a board's regions and marks, or a sudoku as
    /// set, in play and solved.
    fn one_puzzle(self, members: Vec<Vec<Found>>) -> Vec<Found> {
        let is_one_each = members.iter().all(|items| matches!(items[..], [] | [Ok(_)]));
        let mut items: Vec<_> = members.into_iter().flatten().collect();
        if let [Ok(a), Ok(b)] = &items[..]
            && is_one_each
            && let Some(puzzle) =
                overlay(&a.puzzle, &b.puzzle).or_else(|| overlay(&b.puzzle, &a.puzzle))
        {
            return vec![Ok(Entry { puzzle, ..a.clone() })];
        }
        if !is_one_each || items.len() < 2 || !self.wanted.is_sudoku() {
            return items;
        }
        let mut stages: Vec<_> =
            items.iter().flatten().map(|entry| &entry.puzzle).enumerate().collect();
        stages.sort_by_cached_key(|(_, puzzle)| puzzle.givens().count());
        let (first, clues) = stages[0];
        let follows = |(_, later): &(_, &Puzzle)| {
            later.size() == clues.size()
                && clues.givens().all(|clue| later.given(clue.cell) == Some(clue.value))
        };
        if clues.givens().next().is_none() || !stages.iter().all(follows) {
            return items;
        }
        let has_entries = !self.wanted.answer
            && stages.iter().any(|it| it.1 != clues && it.1.givens().count() < clues.full_count());
        let kept = if self.wanted.answer { stages[stages.len() - 1].0 } else { first };
        vec![items.swap_remove(kept).map(|entry| {
            entry.noting(has_entries.then_some("left out the entries that go with the clues"))
        })]
    }
}

/// Whether it only says which cells are clues.
fn is_mask(value: &str) -> bool {
    let flags = || {
        value
            .split(|c: char| c.is_whitespace() || "[],".contains(c))
            .filter(|flag| !flag.is_empty())
    };
    let set = || flags().filter(|&flag| flag == "1").count();
    flags().all(|flag| ["0", "1", "false", "true"].contains(&flag))
        && (value.contains('e') || set() > SHORTEST_BOARD)
}
