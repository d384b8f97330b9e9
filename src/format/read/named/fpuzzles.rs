//! The JSON of f-puzzles, which SudokuPad's links may carry too.

use serde_json::Value;

use super::builder::Builder;
use super::value::{by_cell, list, number, numbers};
use crate::format::caption::Caption;
use crate::format::notation::{is_rule_sentence, kind_in_fpuzzles};
use crate::format::read::entry::{Parsed, Stated};
use crate::format::read::naming::{Naming, unsupported};
use crate::format::text::{expected, quoted, row_and_column};
use crate::puzzle::{Cell, Constraint, Form, Kind, Numbers, RuleKind};

const MOST_NOTES: usize = 10;
/// The members that hold drawings rather than rules.
const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];
/// These say nothing about the rules, or are read with the grid.
const OTHERS: &str = "size grid title author ruleset solution negative fogofwar foglight highlightConflicts disabledlogic truecandidatesoptions";

/// Whether the members of a JSON object show it to be in this format.
pub fn is_own(members: &[(String, &str)]) -> bool {
    let member = |name: &str| members.iter().find(|it| it.0 == name).map(|it| it.1);
    let has_squares =
        |grid: &&str| grid.trim_start_matches(['[', ' ', '\n', '\t']).starts_with('{');
    member("grid").filter(has_squares).is_some_and(|grid| {
        // Other programs have cells with a value too, but then it is a clue without saying so.
        let marks_clues = grid.contains("\"given\"") || !grid.contains("\":");
        members.iter().any(|it| kind_in_fpuzzles(&it.0).is_some())
            || ["\"region\"", "\"givenPencilMarks\""].iter().any(|it| grid.contains(it))
            || marks_clues && member("size").is_some()
    })
}

/// The row and column of `R1C1`, either of which may be just outside the grid.
fn position(name: &Value) -> Result<[usize; 2], String> {
    let parts = name.as_str().and_then(row_and_column);
    let numbers = parts.and_then(|(row, col)| Some([row.parse().ok()?, col.parse().ok()?]));
    numbers.ok_or_else(|| expected("a cell such as R1C1", &name.to_string()))
}

fn cells(grid: &Builder, names: &Value) -> Result<Vec<Cell>, String> {
    list(names).iter().map(|name| grid.cell(position(name)?)).collect()
}

pub fn read(document: &Value) -> Parsed {
    let member = |name: &str| &document[name];
    let rows = list(member("grid"));
    let mut grid = Builder::new(member("size").as_u64().map_or(rows.len(), |size| size as usize))?;
    add_grid(&mut grid, rows)?;
    let (mut caption, mut naming) = (Caption::default(), Naming::NONE);
    for (key, value) in document.as_object().into_iter().flatten() {
        let is_set = value == true || !list(value).is_empty();
        let is_known = DRAWINGS.contains(&&**key) || OTHERS.split(' ').any(|it| it == key);
        let has_cells =
            |item: &Value| ["cell", "cells", "lines"].iter().any(|it| item.get(it).is_some());
        match (kind_in_fpuzzles(key), value.as_str()) {
            (Some(kind), _) if kind.definition().form == Form::Whole && is_set => {
                grid.add_whole(&[kind])?
            }
            (Some(kind), None) => {
                list(value).iter().try_for_each(|item| add_item(&mut grid, kind, item))?
            }
            (None, Some(text)) if key == "ruleset" => {
                let own: Vec<_> = text.lines().filter(|line| !is_rule_sentence(line)).collect();
                caption.offer(key, &own.join("\n"));
            }
            (None, Some(text)) if key == "title" || key == "author" => caption.offer(key, text),
            (_, Some(text)) => naming = naming.and(Naming::of_field(key, text, Kind::Sudoku)?),
            _ if !is_set || is_known => {}
            _ if list(value).iter().any(has_cells) => return Err(unsupported(key)),
            _ if grid.notes.len() >= MOST_NOTES => {}
            _ => grid.notes.push(format!("warning: left out {}, which may be a rule", quoted(key))),
        }
    }
    add_negatives(&mut grid, list(member("negative")))?;
    grid.follow_regions()?;
    for (label, text) in list(member("cage")).iter().filter_map(metadata) {
        caption.offer(label, text);
    }
    let mut unexplained = DRAWINGS.to_vec();
    unexplained.retain(|key| !list(member(key)).iter().all(|item| is_explained(&grid, item)));
    if !unexplained.is_empty() {
        grid.warn_of_drawings(&unexplained.join(", "));
    }
    Ok(grid.finish()?.captioned(caption).stating(Stated { naming, ..Stated::default() }))
}

/// SudokuPad keeps its own fields in cages that it does not draw, as `title: …`.
pub fn metadata(cage: &Value) -> Option<(&str, &str)> {
    let (label, text) = cage["value"].as_str()?.split_once(':')?;
    (label.len() > 3 && label.chars().all(|c| c.is_ascii_lowercase())).then_some((label, text))
}

fn add_grid(grid: &mut Builder, rows: &[Value]) -> Result<(), String> {
    let (size, shape) = (grid.size(), grid.shape);
    let mut regions = Vec::new();
    for (cell, item) in by_cell(rows, size)? {
        regions.push(item.get("region").map_or(Some(shape.box_of(cell) as u64), Value::as_u64));
        let values = match item["given"] == true {
            true => Vec::from_iter(number(&item["value"])?),
            false => numbers(&item["givenPencilMarks"])?,
        };
        if !values.is_empty() {
            grid.give(cell, &values)?;
        }
    }
    let entered =
        rows.iter().flat_map(list).map(|it| number(&it["value"]).ok().flatten().unwrap_or(0) as u8);
    grid.keep_entries(entered.collect());
    // Where no box fits the size, the usual regions are the rows, which need no walls.
    if shape.rows() == 1 && rows.iter().flat_map(list).all(|it| it.get("region").is_none()) {
        return grid.add_whole(&[RuleKind::NoBoxes]);
    }
    grid.add_regions(&regions)
}

/// A clue that is no number is left out, with a note. X and V are numbers only on an XV mark.
fn add_item(grid: &mut Builder, kind: RuleKind, item: &Value) -> Result<(), String> {
    let clue = match (kind, item["value"].as_str().map(str::trim), number(&item["value"])) {
        (RuleKind::Xv, Some("X" | "x"), _) => Some(10),
        (RuleKind::Xv, Some("V" | "v"), _) => Some(5),
        (_, _, Ok(clue)) => clue,
        (_, _, Err(why)) => {
            grid.notes.push(format!("warning: {why}, and left that clue out"));
            // The values of a cage still differ.
            return if kind == RuleKind::Cage { add_rule(grid, kind, item, &[]) } else { Ok(()) };
        }
    };
    add_rule(grid, kind, item, clue.as_slice())
}

fn add_rule(grid: &mut Builder, kind: RuleKind, item: &Value, clue: &[u16]) -> Result<(), String> {
    let own = cells(grid, &item["cells"])?;
    let fitting = if kind.definition().numbers == Numbers::None { &[] } else { clue };
    match (kind, kind.definition().form) {
        (RuleKind::Xv, _) | (_, Form::Outside) if clue.is_empty() => Ok(()),
        (_, Form::Outside) => grid.add(kind, &ray(grid, kind, item, own)?, clue),
        (RuleKind::Quadruple, _) if list(&item["values"]).is_empty() => Ok(()),
        (RuleKind::Quadruple, _) => grid.add(kind, &own, &numbers(&item["values"])?),
        (RuleKind::Region, _) => grid.add_distinct(own),
        (RuleKind::Cage, _) if clue == [0] => grid.add(kind, &own, &[]),
        (RuleKind::Clone, _) => {
            let mut pairs = own.into_iter().zip(cells(grid, &item["cloneCells"])?);
            pairs.try_for_each(|(a, b)| grid.add(kind, &[a, b], &[]))
        }
        (RuleKind::ColumnIndexer | RuleKind::RowIndexer, _) => grid.add_each(kind, &own),
        (_, Form::Cell) => grid.add(kind, &[grid.cell(position(&item["cell"])?)?], fitting),
        (_, Form::Line) => add_lines(grid, kind, item, own, fitting),
        _ => grid.add(kind, &own, clue),
    }
}

/// The cells that a clue outside the grid looks along. A little killer may have them `listed`.
fn ray(
    grid: &Builder,
    kind: RuleKind,
    item: &Value,
    mut listed: Vec<Cell>,
) -> Result<Vec<Cell>, String> {
    let [row, col] = position(&item["cell"])?;
    let way = |ascends| if ascends { 1 } else { -1 };
    let (down, right) = match item["direction"].as_str().map(str::as_bytes) {
        _ if kind != RuleKind::LittleKiller => grid.inwards([row, col]),
        Some(&[down @ (b'U' | b'D'), right @ (b'L' | b'R')]) => {
            (way(down == b'D'), way(right == b'R'))
        }
        _ => {
            listed.sort_by_key(|it| (it.row() + 1).abs_diff(row) + (it.col() + 1).abs_diff(col));
            return Ok(listed);
        }
    };
    Ok(grid.ray([row, col], (down, right)))
}

fn add_lines(
    grid: &mut Builder,
    kind: RuleKind,
    item: &Value,
    mut bulb: Vec<Cell>,
    clue: &[u16],
) -> Result<(), String> {
    let lines =
        item["lines"].as_array().ok_or(format!("expected \"lines\" in each {}", kind.name()))?;
    let size = grid.size() as u16;
    bulb.sort_unstable();
    lines.iter().filter(|line| list(line).len() > 1).try_for_each(|line| {
        match (kind, clue, cells(grid, line)?) {
            (RuleKind::Arrow, _, line) => {
                grid.add(kind, &[&bulb, &line[1..]].concat(), &[bulb.len() as u16])
            }
            (RuleKind::Whisper, [], line) => grid.add(kind, &line, &[size.div_ceil(2)]),
            (RuleKind::Lockout, [], line) => grid.add(kind, &line, &[size / 2]),
            (RuleKind::Modular, _, line) => grid.add(kind, &line, &[]),
            (_, _, line) => grid.add(kind, &line, clue),
        }
    })
}

fn add_negatives(grid: &mut Builder, names: &[Value]) -> Result<(), String> {
    // In f-puzzles, the cells of a dot are exempt from the non-consecutive rule.
    if grid.has(RuleKind::WhiteDot) || grid.has(RuleKind::BlackDot) {
        grid.of_kind(RuleKind::NonConsecutive).for_each(|it| it.kind = RuleKind::AllWhiteDots);
    }
    let mut ratios: Vec<_> =
        grid.of_kind(RuleKind::BlackDot).map(|it| it.numbers.clone()).collect();
    ratios.resize(ratios.len().max(1), Vec::new());
    names.iter().try_for_each(|name| match name.as_str() {
        Some("xv") => grid.add_whole(&[RuleKind::AllXv]),
        Some("ratio") => ratios.iter().try_for_each(|it| grid.add(RuleKind::AllBlackDots, &[], it)),
        Some("foglight") => Ok(()),
        _ => Err(format!(
            "this puzzle has a negative rule that is not supported: {}",
            quoted(&name.to_string())
        )),
    })
}

/// Whether a drawing only shows a rule that was read.
fn is_explained(grid: &Builder, item: &Value) -> bool {
    let rules = || grid.rules.iter();
    let is_cloned =
        |cell: &Cell| rules().any(|it| it.kind == RuleKind::Clone && it.cells.contains(cell));
    let shows_rule = |names: &Value| {
        let Ok(drawn) = cells(grid, names) else { return false };
        let is_shown = |Constraint { kind, cells, .. }: &Constraint| {
            *kind != RuleKind::Region
                && drawn.iter().all(|cell| cells.contains(cell))
                && (drawn.len() == cells.len() || kind.definition().form == Form::Line)
        };
        rules().any(is_shown) || !drawn.is_empty() && drawn.iter().all(is_cloned)
    };
    // A script draws a rule in several parts, such as a line and its bulbs, and names it on each.
    let plain = |name: &str| name.to_ascii_lowercase().replace([' ', '-'], "").replace("line", "");
    let is_part = |name: &str| rules().any(|rule| plain(name).contains(&plain(rule.kind.name())));
    let lines = item.get("lines").map_or(std::slice::from_ref(&item["cells"]), list);
    metadata(item).is_some()
        || lines.iter().all(shows_rule)
        || item.get("lines").is_none() && item["fromConstraint"].as_str().is_some_and(is_part)
}
