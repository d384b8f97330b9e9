//! Which members of a JSON object are its puzzle, and what the others say about it.

use super::super::header::{PUZZLE_NAMES, SOLUTION_NAMES};
use super::super::scanner::scan;
use super::super::sudoku::{self, variant};
use super::super::{Entry, Item, ReadError, ReadOptions, queens};
use super::{Part, Reducer};
use crate::format::text::excerpt;
use crate::puzzle::{BoxShape, Kind, Puzzle};

/// The text of a smaller value is a number or a name, whatever its key.
const SHORTEST_BOARD: usize = 16;

impl Reducer {
    pub(super) fn object(mut self, members: Vec<(String, Part)>) -> Vec<Item> {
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
                continue;
            }
            if is_among(&SOLUTION_NAMES) && (is_array || !is_short || self.wanted.answer) {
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
            return vec![Ok(Entry { puzzle: both, ..first.clone() })];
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
