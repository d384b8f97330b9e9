//! The notation of Interactive Sudoku Solver: `.Type~argument~…`, one after another.

use super::draft::Draft;
use crate::format::notation::{BEYOND_ISS, ISS, little_killer, sort_of};
use crate::format::read::entry::{Item, Parsed, Wanted, at};
use crate::format::text::quoted;
use crate::puzzle::{Cell, Sort};

/// So many adjacent lines are no longer one puzzle.
const MOST_LINES: usize = 2500;

/// Whether some text starts as the notation does.
pub fn is_start(text: &str) -> bool {
    match text.trim_start().as_bytes() {
        [b'.', b'~', b'R' | b'r', ..] | [b'.', b'X' | b'V', b'~', ..] => true,
        [b'.', first, rest @ ..] => {
            first.is_ascii_uppercase()
                && rest
                    .iter()
                    .take_while(|it| it.is_ascii_alphabetic())
                    .filter(|it| it.is_ascii_lowercase())
                    .count()
                    > 1
                || text.contains("~R")
        }
        _ => false,
    }
}

/// Adjacent lines of the notation.
#[derive(Default)]
pub struct Lines(Vec<(usize, String)>);

impl Lines {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Says whether the line belongs here.
    pub fn take(&mut self, number: usize, line: &str) -> bool {
        let is_own = self.0.len() < MOST_LINES
            && (is_start(line) || !self.is_empty() && line.trim_start().starts_with('~'));
        self.0.extend(is_own.then(|| (number, line.into())));
        is_own
    }

    /// One puzzle; or one for each line, if most hold several rules or givens.
    pub fn finish(&mut self, wanted: Wanted) -> Vec<Item> {
        let lines = std::mem::take(&mut self.0);
        let is_rich = |line: &&(usize, String)| line.1.matches(['.', '_']).count() > 2;
        let may_be_batch =
            lines.len() > 1 && 2 * lines.iter().filter(is_rich).count() > lines.len();
        if !may_be_batch || wanted.options.reading == Some(2) {
            let text: String = lines.iter().map(|line| &*line.1).collect();
            return lines.first().map(|first| at(first.0, read(&text))).into_iter().collect();
        }
        let note = |index| {
            (index == 0).then_some("read each line as a puzzle of its own; if they make one together, give --reading 2")
        };
        lines
            .iter()
            .enumerate()
            .map(|(index, line)| at(line.0, read(&line.1).map(|entry| entry.noting(note(index)))))
            .collect()
    }
}

pub fn read(text: &str) -> Parsed {
    let text: String = text.split_whitespace().collect();
    let rules = || text.split('.').filter(|rule| !rule.is_empty());
    let size = match rules().find_map(|rule| rule.strip_prefix("Shape~")) {
        Some(shape) => shape
            .split_once('x')
            .filter(|sides| sides.0 == sides.1)
            .and_then(|sides| sides.0.parse().ok())
            .ok_or(format!("this puzzle has a shape that is not supported: {}", quoted(shape)))?,
        None => 9,
    };
    let mut draft = Draft::new(size)?;
    for rule in rules() {
        let (name, arguments) = rule.split_once('~').unwrap_or((rule, ""));
        add(&mut draft, name, &arguments.split('~').collect::<Vec<_>>())?;
    }
    draft.finish()
}

fn line_number(text: &str) -> Option<usize> {
    usize::from_str_radix(text, 26).ok().filter(|_| text.len() == 1)
}

fn cell(draft: &Draft, name: &str) -> Result<Cell, String> {
    let lines = name.strip_prefix(['R', 'r']).and_then(|rest| {
        Some([line_number(rest.get(..1)?)?, line_number(rest.get(1..)?.strip_prefix(['C', 'c'])?)?])
    });
    draft
        .cell(lines.ok_or_else(|| format!("expected a cell such as R1C1, found {}", quoted(name)))?)
}

fn numbers<'a>(words: impl IntoIterator<Item = &'a str>) -> Result<Vec<u16>, String> {
    words
        .into_iter()
        .map(|word| {
            word.parse()
                .map_err(|_| format!("expected a number up to 65535, found {}", quoted(word)))
        })
        .collect()
}

fn add(draft: &mut Draft, name: &str, arguments: &[&str]) -> Result<(), String> {
    let size = draft.size();
    let unknown = || Err(format!("this puzzle has a rule that is not supported: {}", quoted(name)));
    let filled = || arguments.iter().copied().filter(|it| !it.is_empty());
    let is_number = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit());
    let given = numbers(filled().filter(is_number));
    let first = filled().find(|it| !is_number(it)).unwrap_or_default();
    let cells: Result<Vec<_>, _> = filled()
        .filter(|it| !is_number(it) && *it != "C" && *it != "R")
        .map(|it| cell(draft, if it == "LOOP" { first } else { it }))
        .collect();
    let mut beside = |sort, numbers: &[u16], cells: Vec<Cell>| {
        let pairs = (0..cells.len().min(625))
            .flat_map(|a| (a + 1..cells.len().min(625)).map(move |b| (a, b)))
            .map(|(a, b)| [cells[a], cells[b]]);
        let mut adjacent = pairs
            .filter(|[a, b]| a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()) == 1)
            .peekable();
        if adjacent.peek().is_none() {
            draft.note = Some(format!(
                "warning: left out {}, as no two of its cells are side by side",
                quoted(name)
            ));
        }
        adjacent.try_for_each(|pair| draft.add(sort, pair.into(), numbers.into()))
    };
    match name {
        "WhiteDot" => beside(Sort::WhiteDot, &[], cells?),
        "BlackDot" => beside(Sort::BlackDot, &[], cells?),
        "X" => beside(Sort::Xv, &[10], cells?),
        "V" => beside(Sort::Xv, &[5], cells?),
        "GreaterThan" => beside(Sort::Greater, &[], cells?),
        "Shape" => Ok(()),
        "" | "Given" => filled().try_for_each(|word| {
            let mut parts = word.split('_');
            draft.give(cell(draft, parts.next().unwrap_or_default())?, numbers(parts)?)
        }),
        "Arrow" => draft.add(Sort::Arrow, cells?, Vec::new()),
        "AllDifferent" => {
            let cells = cells?;
            draft.add(
                if cells.len() == size { Sort::Region } else { Sort::Cage },
                cells,
                Vec::new(),
            )
        }
        "Cage" if given == Ok(vec![0]) => draft.add(Sort::Cage, cells?, Vec::new()),
        "StrictKropki" => [Sort::AllWhiteDots, Sort::AllBlackDots]
            .into_iter()
            .try_for_each(|sort| draft.add(sort, Vec::new(), Vec::new())),
        "Diagonal" => draft.add(
            if arguments == ["-1"] { Sort::FallingDiagonal } else { Sort::RisingDiagonal },
            Vec::new(),
            Vec::new(),
        ),
        "Jigsaw" => match filled().next_back().filter(|layout| layout.len() == size * size) {
            Some(layout) => draft.add_regions(layout.as_bytes()),
            None => Err(format!("expected a jigsaw of {} cells", size * size)),
        },
        "Indexing" => cells?.into_iter().try_for_each(|cell| {
            draft.add(
                if first == "R" { Sort::RowIndexer } else { Sort::ColumnIndexer },
                vec![cell],
                Vec::new(),
            )
        }),
        "Quad" => {
            let corner = cell(draft, first)?;
            draft.add(
                Sort::Quadruple,
                (0..4).map(|at| Cell::new(corner.row() + at / 2, corner.col() + at % 2)).collect(),
                given?,
            )
        }
        "LittleKiller" => {
            let start = cell(draft, first)?;
            draft.add(
                Sort::LittleKiller,
                little_killer(start, size).ok_or(format!(
                    "expected a little killer to start at the edge, found {start}"
                ))?,
                given?,
            )
        }
        "Sandwich" | "XSum" | "Skyscraper" => {
            let sort = [Sort::Skyscraper, Sort::Sandwich, Sort::XSum]
                [usize::from(name == "Sandwich") + 2 * usize::from(name == "XSum")];
            let line = first.get(1..).and_then(line_number).ok_or_else(|| {
                format!("expected a row or column such as R3, found {}", quoted(first))
            })?;
            let ends = |at| if first.starts_with(['R', 'r']) { [line, at] } else { [at, line] };
            let mut cells =
                (1..=size).map(|at| draft.cell(ends(at))).collect::<Result<Vec<_>, _>>()?;
            for clue in arguments.iter().filter(|it| **it != first).take(2) {
                if !clue.is_empty() {
                    draft.add(sort, cells.clone(), numbers([*clue])?)?;
                }
                cells.reverse();
            }
            Ok(())
        }
        _ => {
            let Some(sort) = sort_of(ISS, name).or(sort_of(BEYOND_ISS, name)) else {
                return unknown();
            };
            let (mut cells, given) = (cells?, given?);
            // A pill is read from the left, or from the top.
            if let (Sort::Arrow, Some(pill)) =
                (sort, given.first().and_then(|&length| cells.get_mut(..length.into())))
            {
                pill.sort_unstable();
            }
            draft.add(sort, cells, given)
        }
    }
}
