//! The JSON of f-puzzles, which SudokuPad's links may carry too.

use serde_json::{Map, Value};

use super::draft::{Draft, groups};
use super::lz;
use crate::format::Caption;
use crate::format::notation::{is_rule_sentence, kind_in_fpuzzles};
use crate::format::read::entry::{Parsed, Stated};
use crate::format::read::naming::{Naming, unsupported};
use crate::format::text::quoted;
use crate::puzzle::{Cell, Constraint, Form, Kind, RuleKind};

/// These only draw.
const MOST_NOTES: usize = 10;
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

pub fn read_packed(payload: &str) -> Parsed {
    let json = |payload: &str| serde_json::from_str(&lz::unpack(payload)?).map_err(|_| lz::DAMAGED);
    // A server may have made one slash of two.
    let mended = || {
        payload
            .match_indices('/')
            .take(40)
            .find_map(|(at, _)| json(&[&payload[..=at], &payload[at..]].concat()).ok())
    };
    read(
        &json(payload)
            .or_else(|problem| (problem == lz::DAMAGED).then(mended).flatten().ok_or(problem))?,
    )
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// `None` for a clue that was left empty.
fn number(value: &Value) -> Result<Option<u16>, String> {
    let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().into());
    match &*text {
        "" | "null" | "?" => Ok(None),

        _ => text
            .parse()
            .map(Some)
            .map_err(|_| format!("expected a number as a clue, found {}", quoted(&text))),
    }
}

fn numbers(value: &Value) -> Result<Vec<u16>, String> {
    list(value).iter().filter_map(|it| number(it).transpose()).collect()
}

/// The row and column of `R1C1`, either of which may be just outside the grid.
fn lines(name: &Value) -> Result<[usize; 2], String> {
    let parts =
        name.as_str().and_then(|name| name.strip_prefix(['R', 'r'])?.split_once(['C', 'c']));
    parts
        .and_then(|(row, col)| Some([row.parse().ok()?, col.parse().ok()?]))
        .ok_or_else(|| format!("expected a cell such as R1C1, found {}", quoted(&name.to_string())))
}

fn cells(draft: &Draft, names: &Value) -> Result<Vec<Cell>, String> {
    list(names).iter().map(|name| draft.cell(lines(name)?)).collect()
}

pub fn read(document: &Map<String, Value>) -> Parsed {
    let member = |name: &str| document.get(name).unwrap_or(&Value::Null);
    let mut draft = Draft::new(
        member("size").as_u64().map_or(list(member("grid")).len(), |size| size as usize),
    )?;
    add_grid(&mut draft, list(member("grid")))?;
    let (mut caption, mut naming) = (Caption::default(), Naming::NONE);
    for (key, value) in document {
        let is_set = value == true || !list(value).is_empty();
        let has_cells =
            |item: &Value| ["cell", "cells", "lines"].iter().any(|it| item.get(it).is_some());
        match (kind_in_fpuzzles(key), value.as_str()) {
            (Some(kind), _) if kind.definition().form == Form::Whole && is_set => {
                draft.add_whole(kind)?
            }
            (Some(kind), None) => {
                list(value).iter().try_for_each(|item| add_item(&mut draft, kind, item))?
            }
            (None, Some(text)) if key == "ruleset" => {
                let own: Vec<_> = text.lines().filter(|line| !is_rule_sentence(line)).collect();
                caption.offer(key, &own.join("\n"));
            }
            (None, Some(text)) if key == "title" || key == "author" => caption.offer(key, text),
            (_, Some(text)) => naming = naming.and(Naming::of_field(key, text, Kind::Sudoku)?),
            _ if !is_set || DRAWINGS.contains(&&**key) || OTHERS.split(' ').any(|it| it == key) => {
            }
            _ if list(value).iter().any(has_cells) => return Err(unsupported(key)),
            _ if draft.notes.len() < MOST_NOTES => {
                draft.notes.push(format!("warning: left out {}, which may be a rule", quoted(key)))
            }
            _ => {}
        }
    }
    add_negatives(&mut draft, list(member("negative")))?;
    follow_regions(&mut draft)?;
    list(member("cage"))
        .iter()
        .filter_map(metadata)
        .for_each(|(label, text)| caption.offer(label, text));
    let unexplained: Vec<_> = DRAWINGS
        .into_iter()
        .filter(|key| !list(member(key)).iter().all(|item| is_explained(&draft, item)))
        .collect();
    if !unexplained.is_empty() {
        draft.notes.push(format!("warning: it has drawings that no rule explains ({}), so it may have rules that were not read", unexplained.join(", ")));
    }
    Ok(draft.finish()?.captioned(caption).stating(Stated { naming, ..Stated::default() }))
}

/// SudokuPad keeps its own fields in cages that it does not draw, as `title: …`.
fn metadata(cage: &Value) -> Option<(&str, &str)> {
    let (label, text) = cage["value"].as_str()?.split_once(':')?;
    (label.len() > 3 && label.chars().all(|c| c.is_ascii_lowercase())).then_some((label, text))
}

/// Disjoint groups and region-sum lines go by the grid's regions, whatever their shape.
fn follow_regions(draft: &mut Draft) -> Result<(), String> {
    if !draft.has(RuleKind::NoBoxes) {
        return Ok(());
    }
    let pieces = draft.pieces.clone();
    for rule in draft.constraints.iter_mut().filter(|rule| rule.kind == RuleKind::RegionSum) {
        rule.cells.retain(|cell| pieces.iter().any(|piece| piece.contains(cell)));
    }
    draft.constraints.retain(|rule| rule.kind != RuleKind::RegionSum || rule.cells.len() > 1);
    if draft.constraints.extract_if(.., |rule| rule.kind == RuleKind::Disjoint).count() == 0 {
        return Ok(());
    }
    if pieces.len() < draft.size() {
        return Err("disjoint groups need every cell to be in a whole region".into());
    }
    (0..draft.size())
        .try_for_each(|at| draft.add_distinct(pieces.iter().map(|it| it[at]).collect()))
}

fn add_grid(draft: &mut Draft, rows: &[Value]) -> Result<(), String> {
    let (size, shape) = (draft.size(), draft.shape);
    if rows.len() != size || rows.iter().any(|row| list(row).len() != size) {
        return Err(format!("expected a grid of {size} rows of {size} cells"));
    }
    let mut regions = Vec::new();
    for (cell, item) in Cell::all(size).zip(rows.iter().flat_map(list)) {
        regions.push(item.get("region").map_or(Some(shape.box_of(cell) as u64), Value::as_u64));
        let values = if item["given"] == true {
            Vec::from_iter(number(&item["value"])?)
        } else {
            numbers(&item["givenPencilMarks"])?
        };
        if !values.is_empty() {
            draft.give(cell, values)?;
        }
    }
    draft.add_whole(RuleKind::NoBoxes)?;
    for cells in
        groups(&regions, size).into_iter().filter(|it| regions[it[0].index(size)].is_some())
    {
        match cells.len() < size {
            true => draft.add_distinct(cells)?,
            false => draft.pieces.push(cells),
        }
    }
    // Where no box fits the size, the usual regions are the rows.
    draft.pieces.retain(|_| {
        shape.rows() > 1 || rows.iter().flat_map(list).any(|it| it.get("region").is_some())
    });
    draft.find_boxes();
    Ok(())
}

/// A clue that is no number is left out, with a note. X and V are numbers only on an XV mark.
fn add_item(draft: &mut Draft, kind: RuleKind, item: &Value) -> Result<(), String> {
    let clue = match (kind, item["value"].as_str().map(str::trim)) {
        (RuleKind::Xv, Some("X" | "x")) => Ok(Some(10)),
        (RuleKind::Xv, Some("V" | "v")) => Ok(Some(5)),
        _ => number(&item["value"]),
    };
    draft
        .notes
        .extend(clue.as_ref().err().map(|why| format!("warning: {why}, and left that clue out")));
    match clue {
        Ok(clue) => add_rule(draft, kind, item, Vec::from_iter(clue)),
        Err(_) if kind == RuleKind::Cage => add_rule(draft, kind, item, Vec::new()),
        Err(_) => Ok(()),
    }
}

fn add_rule(
    draft: &mut Draft,
    kind: RuleKind,
    item: &Value,
    value: Vec<u16>,
) -> Result<(), String> {
    let (size, mut own) = (draft.size(), cells(draft, &item["cells"])?);

    match (kind, kind.definition().form) {
        (RuleKind::Xv, _) | (_, Form::Outside) if value.is_empty() => Ok(()),
        (RuleKind::LittleKiller, _) => {
            // The clue stands outside, before the first cell.
            let [row, col] = lines(&item["cell"])?;
            if let Some(&[down @ (b'U' | b'D'), right @ (b'L' | b'R')]) =
                item["direction"].as_str().map(str::as_bytes)
            {
                let step = |line: usize, ascends, far| {
                    if ascends { line.saturating_add(far) } else { line.saturating_sub(far) }
                };
                let place = |far| {
                    draft.cell([step(row, down == b'D', far), step(col, right == b'R', far)]).ok()
                };
                own = (1..=size).map_while(place).collect();
            }
            own.sort_by_key(|cell| (cell.row() + 1).abs_diff(row) + (cell.col() + 1).abs_diff(col));
            draft.add(kind, own, value)
        }
        (_, Form::Outside) => {
            let outside = lines(&item["cell"])?;
            let inwards = |far: usize| {
                outside.map(|line| {
                    if line == 0 {
                        far
                    } else if line == size + 1 {
                        line - far
                    } else {
                        line
                    }
                })
            };
            draft.add(
                kind,
                Constraint::ray(draft.cell(inwards(1))?, draft.cell(inwards(2))?, size),
                value,
            )
        }
        (RuleKind::Quadruple, _) if list(&item["values"]).is_empty() => Ok(()),
        (RuleKind::Quadruple, _) => draft.add(kind, own, numbers(&item["values"])?),
        (RuleKind::Region, _) => draft.add_distinct(own),
        (RuleKind::Cage, _) if value == [0] => draft.add(kind, own, Vec::new()),
        (RuleKind::Clone, _) => own
            .into_iter()
            .zip(cells(draft, &item["cloneCells"])?)
            .try_for_each(|(a, b)| draft.add(kind, vec![a, b], Vec::new())),
        (RuleKind::ColumnIndexer | RuleKind::RowIndexer, _) => {
            own.into_iter().try_for_each(|cell| draft.add(kind, vec![cell], Vec::new()))
        }
        (_, Form::Cell) => draft.add(kind, vec![draft.cell(lines(&item["cell"])?)?], Vec::new()),
        (_, Form::Line) if !item["lines"].is_array() => {
            Err(format!("expected \"lines\" in each {}", kind.name()))
        }
        (_, Form::Line) => {
            list(&item["lines"]).iter().filter(|line| list(line).len() > 1).try_for_each(|line| {
                own.sort_unstable();
                match (kind, cells(draft, line)?) {
                    (RuleKind::Arrow, line) => {
                        draft.add(kind, [&own, &line[1..]].concat(), vec![own.len() as u16])
                    }
                    (RuleKind::Whisper, line) if value.is_empty() => {
                        draft.add(kind, line, vec![size.div_ceil(2) as u16])
                    }
                    (RuleKind::Lockout, line) if value.is_empty() => {
                        draft.add(kind, line, vec![size as u16 / 2])
                    }
                    (RuleKind::Whisper | RuleKind::Lockout, line) => {
                        draft.add(kind, line, value.clone())
                    }
                    (_, line) => draft.add(kind, line, Vec::new()),
                }
            })
        }
        _ => draft.add(kind, own, value),
    }
}

fn add_negatives(draft: &mut Draft, names: &[Value]) -> Result<(), String> {
    // Here a dot lets its cells be consecutive.
    if draft.has(RuleKind::WhiteDot) || draft.has(RuleKind::BlackDot) {
        draft
            .constraints
            .iter_mut()
            .filter(|it| it.kind == RuleKind::NonConsecutive)
            .for_each(|it| it.kind = RuleKind::AllWhiteDots);
    }
    for name in names {
        let mut ratios: Vec<_> = draft
            .constraints
            .iter()
            .filter(|it| it.kind == RuleKind::BlackDot)
            .map(|it| it.numbers.clone())
            .collect();
        ratios.resize(ratios.len().max(1), Vec::new());
        match name.as_str() {
            Some("xv") => draft.add_whole(RuleKind::AllXv)?,
            Some("ratio") => ratios
                .into_iter()
                .try_for_each(|ratio| draft.add(RuleKind::AllBlackDots, Vec::new(), ratio))?,
            Some("foglight") => {}
            _ => {
                return Err(format!(
                    "this puzzle has a negative rule that is not supported: {}",
                    quoted(&name.to_string())
                ));
            }
        }
    }
    Ok(())
}

/// Whether a drawing only shows a rule that was read.
fn is_explained(draft: &Draft, item: &Value) -> bool {
    let shows_rule = |names: &Value| {
        cells(draft, names).is_ok_and(|drawn| {
            let is_shown = |rule: &Constraint| {
                rule.kind != RuleKind::Region
                    && drawn.iter().all(|cell| rule.cells.contains(cell))
                    && (drawn.len() == rule.cells.len()
                        || rule.kind.definition().form == Form::Line)
            };
            let is_cloned = |cell| {
                draft
                    .constraints
                    .iter()
                    .any(|it| it.kind == RuleKind::Clone && it.cells.contains(cell))
            };
            draft.constraints.iter().any(is_shown)
                || !drawn.is_empty() && drawn.iter().all(is_cloned)
        })
    };
    // A script draws a rule in several parts, such as a line and its bulbs, and names it on each.
    let plain = |name: &str| name.to_ascii_lowercase().replace([' ', '-'], "").replace("line", "");
    let is_part = |name: &str| {
        draft.constraints.iter().any(|rule| plain(name).contains(&plain(rule.kind.name())))
    };
    let lines = item.get("lines").map_or(std::slice::from_ref(&item["cells"]), list);
    metadata(item).is_some()
        || lines.iter().all(shows_rule)
        || item.get("lines").is_none() && item["fromConstraint"].as_str().is_some_and(is_part)
}
