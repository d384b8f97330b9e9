//! JSON. Each level is parsed as it is reached, so no tree of the whole is ever built.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::format::read::cells::queens::overlay;
use crate::format::read::cut::read_field;
use crate::format::read::entry::{Entry, Found, Parsed, ReadError, Wanted, at, values};
use crate::format::read::fields::{Holds, about, holds};
use crate::format::read::loose::CellRows;
use crate::format::read::named::{self, Parameters};
use crate::format::text::{excerpt, has_digit};
use crate::puzzle::{Cell, Placement, Puzzle};

/// The text of a smaller value is a number or a name, whatever its key.
const SHORTEST_BOARD: usize = 16;

/// A key in small letters, and the JSON of its value.
type Member<'a> = (String, &'a str);

/// Whether it is JSON, or broken JSON, and more than one row of a grid.
pub fn is_own(text: &str, wanted: Wanted) -> bool {
    let is_row = |value: &RawValue| row(value.get(), wanted).is_some();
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

/// In the order of the document.
fn members(value: &str) -> Option<Vec<Member<'_>>> {
    struct MemberList;
    impl<'de> Visitor<'de> for MemberList {
        type Value = Vec<Member<'de>>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
            let mut members = Vec::new();
            while let Some((key, value)) = object.next_entry::<String, &RawValue>()? {
                members.push((key.trim().to_ascii_lowercase(), value.get()));
            }
            Ok(members)
        }
    }
    let mut parser = value.starts_with('{').then(|| serde_json::Deserializer::from_str(value))?;
    parser.deserialize_map(MemberList).ok()
}

/// The value of the first member that has one of these keys.
fn member<'a>(members: &[Member<'a>], keys: &[&str]) -> Option<&'a str> {
    members.iter().find(|it| keys.contains(&&*it.0)).map(|it| it.1)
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

/// A cell is a string or a number, or an object that has one.
fn cell(value: &str, wanted: Wanted) -> Option<Cow<'_, str>> {
    let Some(members) = members(value) else {
        return (!value.starts_with('[')).then(|| text(value));
    };
    let is_entry = member(&members, &["given", "isgiven", "fixed", "isfixed"]) == Some("false");
    let keys: &[_] =
        if wanted.is_sudoku() { &["value", "digit"] } else { &["region", "color", "colour"] };
    let own = member(&members, keys).filter(|it| it.len() < 12 && !it.starts_with(['[', '{']))?;
    Some(text(if is_entry && !wanted.answer { "null" } else { own }))
}

/// The cells of an array that is a row, or all the cells of a board.
fn row(value: &str, wanted: Wanted) -> Option<Vec<Cow<'_, str>>> {
    cells(&elements(value)?, wanted)
}

/// The elements as cells. `None` if one is no cell, or they are strings of several cells each.
fn cells<'a>(elements: &[&'a str], wanted: Wanted) -> Option<Vec<Cow<'a, str>>> {
    let cells: Vec<_> = elements.iter().map(|it| cell(it, wanted)).collect::<Option<_>>()?;
    let (first, count) = (cells.first()?, cells.len());
    let are_lines = || {
        if wanted.is_sudoku() {
            return first.len() > 3 && !["none", "null"].contains(&&*first.to_ascii_lowercase());
        }
        let is_name = first.starts_with('#')
            || first.len() < 5 && first.chars().all(|c| c.is_ascii_lowercase() && c != 'x');
        let even = cells.iter().filter(|it| it.len().abs_diff(count) <= usize::from(count > 5));
        first.len() > 1 && (2 * even.count() > count && !is_name || first.contains(['.', '/', '|']))
    };
    (!elements[0].starts_with('"') || !are_lines()).then_some(cells)
}

#[derive(Clone, Copy)]
struct Json {
    wanted: Wanted,
    line: usize,
}

impl Json {
    fn value(self, value: &str) -> Vec<Found> {
        if let Some(members) = members(value) {
            if let Some(read) = named::document_reader(&members).filter(|_| self.wanted.is_sudoku())
            {
                return match serde_json::from_str(value) {
                    Ok(document) => {
                        read(&document).into_iter().map(|it| at(self.line, it)).collect()
                    }
                    Err(error) => vec![at(self.line, Err(excerpt(&error.to_string(), 100)))],
                };
            }
            self.object(&members).unwrap_or_else(|problem| vec![at(self.line, Err(problem))])
        } else if let Some(elements) = elements(value) {
            self.array(&elements)
        } else if value == "null" || value == "\"\"" {
            Vec::new()
        } else {
            read_field(&text(value), self.line, self.wanted)
        }
    }

    fn array(self, elements: &[&str]) -> Vec<Found> {
        let Self { wanted, line } = self;
        let mut rows = CellRows::new(wanted);
        if let Some(cells) = cells(elements, wanted) {
            rows.add(line, &cells);
            return rows.take_boards();
        }
        if elements.iter().all(|it| !it.starts_with(['[', '{'])) {
            let lines: Vec<_> = elements.iter().map(|it| text(it)).collect();
            return match lines.iter().all(|it| !it.contains('\n') && it.len() <= 64) {
                true if !lines.is_empty() => read_field(&lines.join("\n"), line, wanted),
                _ => lines.iter().flat_map(|board| read_field(board, line, wanted)).collect(),
            };
        }

        // Among records that hold puzzles, one that holds none keeps its place as an error.
        let (mut items, mut barren) = (Vec::new(), 0);
        let gap = |_| at(line, Err(format!("expected a {} puzzle in this record", wanted.kind)));
        let height = elements.len();
        let fits = |row: &Vec<_>| row.len() < 65 && row.len().abs_diff(height) <= 1 && height > 3;
        for element in elements {
            let in_object =
                || members(element)?.iter().filter_map(|it| row(it.1, wanted)).find(fits);
            if let Some(cells) = row(element, wanted).or_else(in_object) {
                rows.add(line, &cells);
                continue;
            }
            items.extend(rows.take_boards());
            match self.value(element) {
                more if more.is_empty() => barren += 1,
                more => items.extend((0..std::mem::take(&mut barren)).map(gap).chain(more)),
            }
        }
        items.extend(rows.take_boards());
        items.extend((0..if items.is_empty() { 0 } else { barren }).map(gap));
        items
    }

    fn object(mut self, members: &[Member]) -> Result<Vec<Found>, String> {
        let value = |key| member(members, &[key]).map(text);
        let (caption, stated) =
            about(members.iter().map(|it| (&*it.0, text(it.1))), self.wanted.kind)?;
        self.wanted = self.wanted.or(stated);
        let mut items = self.chosen(members);
        if !self.wanted.is_sudoku() {
            let fixed = value("queens").or(value("fixed")).filter(|_| !self.wanted.answer);
            if fixed.is_some_and(|list| list.starts_with('[') && has_digit(&list)) {
                return Err(
                    "expected fixed queens as a grid of . and Q under \"marks\", found a list"
                        .into(),
                );
            }
            // A list of two pairs is square, but it is a board only if the size is 2.
            let is_pairs = |item: &Found| item.as_ref().is_ok_and(|it| it.puzzle.size() <= 2);
            let lacks_board = |size: &Cow<str>| items.iter().all(|it| is_pairs(it) && size != "2");
            if let Some(size) = value("n").or(value("size")).filter(lacks_board) {
                items = Vec::from_iter(self.parameters(&size, members));
            }
        }
        if let (Some(entries), [Ok(entry)]) = (member(members, &["entries"]), &mut items[..]) {
            *entry = with_entries(entry.clone(), entries)?;
        } else if let ([Ok(entry)], true) =
            (&mut items[..], members.iter().any(|it| marks_entries(it.1)))
        {
            // As an answer, the same cells have their entries too.
            let whole = Self { wanted: Wanted { answer: true, ..self.wanted }, ..self };
            let grids =
                members.iter().filter(|it| marks_entries(it.1)).flat_map(|it| whole.value(it.1));
            if let Some(played) = grids
                .flatten()
                .next()
                .filter(|_| entry.progress.is_none() && self.wanted.is_sudoku())
            {
                *entry = entry.clone().played_to(values(&played.puzzle));
            }
        }
        Ok(items.into_iter().map(|it| Ok(it?.captioned(caption.clone()).stating(stated))).collect())
    }

    /// A queens board that is given as its size and lists of squares.
    fn parameters(self, size: &str, members: &[Member]) -> Option<Found> {
        let mut text = format!("n = {size} ");
        for (name, list) in members.iter().filter(|it| it.1.starts_with('[')) {
            if name.starts_with("block") || list[1..].trim_start().starts_with('[') {
                text += &format!(" {name} = {list}");
            }
        }
        Parameters::start_on(&text, true, self.wanted)
            .then(|| Parameters::new(self.line, &text).read(None, self.wanted))
    }

    /// The puzzles of the best members: those named for one, else any, else the solutions.
    fn chosen(self, members: &[Member]) -> Vec<Found> {
        let of = |sought: Holds| {
            let may_be_board = |(key, value): &&Member| {
                let is_long = value.len() >= SHORTEST_BOARD || value.starts_with(['[', '{']);
                let is_named = key == "puzzle" && value.starts_with('"')
                    || sought == Holds::Solution && self.wanted.answer;
                (is_long || is_named)
                    && holds(key) == sought
                    && !["title", "author", "prose", "rules", "ruleset", "entries"]
                        .contains(&key.as_str())
                    && !(self.wanted.is_sudoku() && is_mask(value))
            };
            let read = |(_, value): &Member| {
                let items = self.value(value);
                // What cannot be read is an error only if its key says that it is a puzzle.
                (sought != Holds::Other || value.contains('{') || items.iter().any(Found::is_ok))
                    .then_some(items)
            };
            self.one_puzzle(members.iter().filter(may_be_board).filter_map(read).collect())
        };
        let mut order = [Holds::Puzzle, Holds::Other, Holds::Solution];
        order.rotate_right(self.wanted.answer.into());
        order.into_iter().map(of).find(|items| !items.is_empty()).unwrap_or_default()
    }

    /// The items of all members; or one, if those are a board's regions and marks, or a sudoku as
    /// set, in play and solved.
    fn one_puzzle(self, members: Vec<Vec<Found>>) -> Vec<Found> {
        let is_one_each = members.iter().all(|items| matches!(items[..], [] | [Ok(_)]));
        let mut items: Vec<_> = members.into_iter().flatten().collect();
        if let ([Ok(first), Ok(second)], true) = (&mut items[..], is_one_each) {
            if overlay(second, first) {
                first.puzzle = second.puzzle.clone();
                items.pop();
            } else if overlay(first, second) {
                items.pop();
            }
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
        let is_played =
            |it: &&(_, &Puzzle)| !self.wanted.answer && it.1.givens().count() < clues.full_count();
        let played = stages.iter().rfind(is_played).map_or(Vec::new(), |it| values(it.1));
        let kept = if self.wanted.answer { stages[stages.len() - 1].0 } else { first };
        vec![items.swap_remove(kept).map(|entry| entry.played_to(played))]
    }
}

/// Whether it is an array of cells, some of which may say that they are no clues.
fn marks_entries(value: &str) -> bool {
    value.starts_with('[')
        && value.len() < 1 << 16
        && value.contains("false")
        && value.contains("\":")
        && ["iven\"", "ixed\""].iter().any(|key| value.contains(key))
}

/// Our own `entries`: a symbol for each cell, with `Q` and `x` on a queens board.
fn with_entries(entry: Entry, entries: &str) -> Parsed {
    let (puzzle, size) = (&entry.puzzle, entry.puzzle.size());
    let rows = elements(entries).unwrap_or(vec![entries]).into_iter().map(text);
    let symbols: Vec<_> = rows
        .flat_map(|row| Vec::from_iter(row.chars().filter(|it| !"/ \n".contains(*it))))
        .collect();
    let value = |symbol: char| match puzzle {
        Puzzle::Sudoku(_) => {
            (1..=puzzle.max_value()).find(|&it| puzzle.symbol(it).eq_ignore_ascii_case(&symbol))
        }
        Puzzle::Queens(_) => (symbol == 'Q').then_some(1),
    };
    if entries == "null" || symbols.is_empty() {
        return Ok(entry);
    } else if symbols.len() != size * size
        || symbols.iter().any(|&it| value(it).is_none() && !".0x".contains(it))
    {
        return Err(format!(
            "expected a value or a dot for each of the {} cells in \"entries\"",
            size * size
        ));
    }
    let cells = || Cell::all(size).zip(symbols.iter().copied());
    let placed: Vec<_> =
        cells().filter_map(|(cell, it)| Some(Placement::new(cell, value(it)?))).collect();
    let is_cross = |it: &(Cell, char)| it.1 == 'x' && matches!(puzzle, Puzzle::Queens(_));
    let crosses: Vec<_> = cells().filter(is_cross).map(|it| it.0).collect();
    Ok(entry.played(placed, crosses))
}

/// Whether it only says which cells are clues.
fn is_mask(value: &str) -> bool {
    let flags = || value.split(|c: char| c.is_whitespace() || "[],".contains(c));
    flags().all(|flag| ["", "0", "1", "false", "true"].contains(&flag))
        && (value.contains('e') || flags().filter(|&flag| flag == "1").count() > SHORTEST_BOARD)
}
