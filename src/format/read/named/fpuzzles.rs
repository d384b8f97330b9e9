//! The JSON of f-puzzles, which SudokuPad's links may carry too.

use serde_json::{Map, Value};

use super::draft::{Draft, groups};
use super::lz;
use crate::format::notation::{FPUZZLES, sort_of};
use crate::format::read::entry::{Entry, Parsed};
use crate::format::text::{excerpt, quoted};
use crate::puzzle::{Cell, Form, Sort, Variant};

/// These only draw.
const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];
/// These say nothing about the rules, or are read with the grid.
const OTHERS: [&str; 12] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "negative",
    "fogofwar",
    "foglight",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];

/// Whether a member of a JSON object shows it to be in this format.
pub fn is_own(key: &str, value: &str) -> bool {
    sort_of(FPUZZLES, key).is_some()
        || key == "grid"
            && ["\"region\"", "\"givenPencilMarks\""].iter().any(|it| value.contains(it))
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
        "X" | "x" => Ok(Some(10)),
        "V" | "v" => Ok(Some(5)),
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
    let mut notes = Vec::new();
    for (key, value) in
        document.iter().filter(|it| it.1 == &Value::Bool(true) || !list(it.1).is_empty())
    {
        match sort_of(FPUZZLES, key) {
            Some(sort) if sort.about().form == Form::Whole => {
                draft.add(sort, Vec::new(), Vec::new())?
            }
            Some(sort) => {
                for item in list(value) {
                    match number(&item["value"]) {
                        Ok(clue) => add_rule(&mut draft, sort, item, Vec::from_iter(clue))?,
                        Err(problem) => {
                            notes.push(format!("warning: {problem}, and left that clue out"));
                            if sort == Sort::Cage {
                                add_rule(&mut draft, sort, item, Vec::new())?;
                            }
                        }
                    }
                }
            }
            None if DRAWINGS.contains(&&**key) || OTHERS.contains(&&**key) => {}
            None if list(value)
                .iter()
                .any(|item| ["cell", "cells", "lines"].iter().any(|it| item.get(it).is_some())) =>
            {
                return Err(format!(
                    "this puzzle has a rule that is not supported: {}",
                    quoted(key)
                ));
            }
            None => notes.push(format!("warning: left out {}, which may be a rule", quoted(key))),
        }
    }
    add_negatives(&mut draft, list(member("negative")))?;
    let unexplained: Vec<_> = DRAWINGS
        .into_iter()
        .filter(|key| !list(member(key)).iter().all(|item| is_explained(&draft, item)))
        .collect();
    if !unexplained.is_empty() {
        notes.push(format!("warning: it has drawings that no rule explains ({}), so it may have rules that were not read", unexplained.join(", ")));
    }
    let text = |name, most| {
        member(name)
            .as_str()
            .map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "))
            .filter(|text| !text.is_empty())
            .map(|text| excerpt(&text, most))
    };
    let entry = Entry { title: text("title", 80), prose: text("ruleset", 1000), ..draft.finish()? };
    Ok(notes.iter().fold(entry, |entry, note| entry.noting(Some(note))))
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
    let areas = groups(&regions, size);
    if areas.iter().any(|cells| {
        cells.len() != size
            || regions[cells[0].index(size)].is_none()
            || cells.iter().any(|&cell| shape.box_of(cell) != shape.box_of(cells[0]))
    }) {
        draft.add(Sort::NoBoxes, Vec::new(), Vec::new())?;
        for cells in areas.into_iter().filter(|cells| regions[cells[0].index(size)].is_some()) {
            draft.add(
                if cells.len() < size { Sort::Cage } else { Sort::Region },
                cells,
                Vec::new(),
            )?;
        }
    }
    Ok(())
}

fn add_rule(draft: &mut Draft, sort: Sort, item: &Value, value: Vec<u16>) -> Result<(), String> {
    let (size, mut own) = (draft.size(), cells(draft, &item["cells"])?);

    match (sort, sort.about().form) {
        (Sort::Xv, _) | (_, Form::Outside) if value.is_empty() => Ok(()),
        (Sort::LittleKiller, _) => {
            // The clue stands outside, before the first cell.
            let [row, col] = lines(&item["cell"])?;
            own.sort_by_key(|cell| (cell.row() + 1).abs_diff(row) + (cell.col() + 1).abs_diff(col));
            draft.add(sort, own, value)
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
                sort,
                Variant::ray(draft.cell(inwards(1))?, draft.cell(inwards(2))?, size),
                value,
            )
        }
        (Sort::Quadruple, _) if list(&item["values"]).is_empty() => Ok(()),
        (Sort::Quadruple, _) => draft.add(sort, own, numbers(&item["values"])?),
        (Sort::Region, _) if own.len() < size => draft.add(Sort::Cage, own, Vec::new()),
        (Sort::Cage, _) if value == [0] => draft.add(sort, own, Vec::new()),
        (Sort::Clone, _) => own
            .into_iter()
            .zip(cells(draft, &item["cloneCells"])?)
            .try_for_each(|(a, b)| draft.add(sort, vec![a, b], Vec::new())),
        (Sort::ColumnIndexer | Sort::RowIndexer, _) => {
            own.into_iter().try_for_each(|cell| draft.add(sort, vec![cell], Vec::new()))
        }
        (_, Form::Cell) => draft.add(sort, vec![draft.cell(lines(&item["cell"])?)?], Vec::new()),
        (_, Form::Line) if !item["lines"].is_array() => {
            Err(format!("expected \"lines\" in each {}", sort.about().name))
        }
        (_, Form::Line) => {
            list(&item["lines"]).iter().filter(|line| list(line).len() > 1).try_for_each(|line| {
                own.sort_unstable();
                match (sort, cells(draft, line)?) {
                    (Sort::Arrow, line) => {
                        draft.add(sort, [&own, &line[1..]].concat(), vec![own.len() as u16])
                    }
                    (Sort::Whisper, line) if value.is_empty() => {
                        draft.add(sort, line, vec![size.div_ceil(2) as u16])
                    }
                    (Sort::Whisper | Sort::Lockout, line) => draft.add(sort, line, value.clone()),
                    (_, line) => draft.add(sort, line, Vec::new()),
                }
            })
        }
        _ => draft.add(sort, own, value),
    }
}

fn add_negatives(draft: &mut Draft, names: &[Value]) -> Result<(), String> {
    // Here a dot lets its cells be consecutive.
    if draft.variants.iter().any(|it| matches!(it.sort, Sort::WhiteDot | Sort::BlackDot)) {
        draft
            .variants
            .iter_mut()
            .filter(|it| it.sort == Sort::NonConsecutive)
            .for_each(|it| it.sort = Sort::AllWhiteDots);
    }
    for name in names {
        let mut ratios: Vec<_> = draft
            .variants
            .iter()
            .filter(|it| it.sort == Sort::BlackDot)
            .map(|it| it.numbers.clone())
            .collect();
        ratios.resize(ratios.len().max(1), Vec::new());
        match name.as_str() {
            Some("xv") => draft.add(Sort::AllXv, Vec::new(), Vec::new())?,
            Some("ratio") => ratios
                .into_iter()
                .try_for_each(|ratio| draft.add(Sort::AllBlackDots, Vec::new(), ratio))?,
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
            let is_shown = |rule: &Variant| {
                rule.sort != Sort::Region
                    && drawn.iter().all(|cell| rule.cells.contains(cell))
                    && (drawn.len() == rule.cells.len() || rule.sort.about().form == Form::Line)
            };
            let is_cloned = |cell| {
                draft.variants.iter().any(|it| it.sort == Sort::Clone && it.cells.contains(cell))
            };
            draft.variants.iter().any(is_shown) || !drawn.is_empty() && drawn.iter().all(is_cloned)
        })
    };
    item.get("fromConstraint").is_some()
        || item
            .get("lines")
            .map_or_else(|| shows_rule(&item["cells"]), |lines| list(lines).iter().all(shows_rule))
}
