//! SudokuPad's own notation, `scl`. It is a drawing, so only clues, regions and cages have a meaning.

use serde_json::Value;

use super::builder::Builder;
use super::fpuzzles::metadata;
use super::value::{by_cell, list, number, square};
use crate::format::caption::Caption;
use crate::format::read::entry::Parsed;
use crate::format::read::naming::unsupported;
use crate::puzzle::{RuleKind, words};

const SHORT_KEYS: [(&str, &str); 10] = [
    ("a", "arrows"),
    ("ca", "cages"),
    ("ce", "cells"),
    ("l", "lines"),
    ("o", "overlays"),
    ("re", "regions"),
    ("t", "title"),
    ("te", "text"),
    ("u", "underlays"),
    ("v", "value"),
];

/// Makes JSON of its short form, which has short keys without quotes, strings in single quotes, `t`
/// and `f` for true and false, colours without quotes, and nothing for `{}` in a list.
pub fn spelt_out(short: &str) -> String {
    let (mut json, mut rest) = (String::new(), short);
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        match first {
            '\'' | '"' => {
                let mut is_escaped = false;
                let is_end = |it: char| {
                    let is_plain = !is_escaped;
                    is_escaped = is_plain && it == '\\';
                    is_plain && it == first
                };
                length += rest[1..].find(is_end).map_or(rest.len() - 1, |at| at + 1);
                let inside = rest[1..length].strip_suffix(first).unwrap_or_default();
                json.extend([
                    "\"",
                    &inside.replace("\\'", "'").replace("\\\"", "\"").replace('"', "\\\""),
                    "\"",
                ]);
            }
            ',' | ']' if json.ends_with(',') || json.ends_with('[') && first == ',' => {
                json.extend(['{', '}', first])
            }
            '{' | '}' | '[' | ']' | ',' | ':' => json.push(first),
            _ => {
                length = rest.find([',', ':', '}', ']']).unwrap_or(rest.len());
                let word = rest[..length].trim();
                let long = SHORT_KEYS.iter().find(|it| it.0 == word).map_or(word, |it| it.1);
                json += &match word {
                    _ if rest[length..].starts_with(':') => Value::from(long),
                    "t" | "f" => Value::from(word == "t"),
                    _ => serde_json::from_str(word).unwrap_or(word.into()),
                }
                .to_string();
            }
        }
        rest = &rest[length..];
    }
    json
}

pub fn read(document: &Value) -> Parsed {
    let drawings = ["lines", "arrows", "overlays", "underlays"].into_iter();
    let drawn: Vec<_> = drawings.filter(|key| !list(&document[key]).is_empty()).collect();
    let refusal = |what: &str| {
        format!(
            "this SudokuPad puzzle has {what}, which are only drawn, so its rules cannot be read: ask its setter for the link of f-puzzles or SudokuMaker"
        )
    };
    if !drawn.is_empty() {
        return Err(refusal(
            &words::all_of(drawn).replace("overlays", "signs").replace("underlays", "shapes"),
        ));
    }
    let rows = list(&document["cells"]);
    let (size, mut grid, mut caption) = (rows.len(), Builder::new(rows.len())?, Caption::default());
    for (cell, item) in by_cell(rows, size)? {
        number(&item["value"])?.map_or(Ok(()), |value| grid.give(cell, &[value]))?;
    }
    let cells = |grid: &Builder, places: &Value| {
        list(places).iter().map(|it| square(grid, &it[0], &it[1])).collect::<Result<Vec<_>, _>>()
    };
    let mut labels = vec![None; size * size];
    for (label, region) in list(&document["regions"]).iter().enumerate() {
        for cell in cells(&grid, region)? {
            labels[cell.index(size)]
                .replace(label)
                .map_or(Ok(()), |_| Err(unsupported("regions that overlap")))?;
        }
    }
    grid.add_regions(&labels)?;
    let mut facts = Vec::from_iter(document["title"].as_str().map(|it| ("title", it.to_owned())));
    for (key, value) in [&document["metadata"], &document["metaData"]]
        .into_iter()
        .filter_map(Value::as_object)
        .flatten()
    {
        let parts = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter();
        let text = |it: &Value| it.as_str().map_or_else(|| it.to_string(), String::from);
        facts.push((key, parts.map(text).collect::<Vec<_>>().join("\n")));
    }
    for cage in list(&document["cages"]) {
        let is_fog = cage["value"]
            .as_str()
            .is_some_and(|it| ["fow", "foglight"].contains(&&*it.to_lowercase()));
        let total = cage.get("sum").map_or_else(|| number(&cage["value"]), number);
        match (metadata(cage), total, cage["unique"].as_bool()) {
            (Some((key, text)), ..) => facts.push((key, text.trim().into())),
            _ if is_fog || list(&cage["cells"]).is_empty() => {}
            (_, Ok(None), Some(true)) => grid.add_distinct(cells(&grid, &cage["cells"])?)?,
            (_, Ok(Some(total)), unique) if cage["hidden"] != true || unique.is_some() => {
                let kind = if unique == Some(false) { RuleKind::Sum } else { RuleKind::Cage };
                grid.add(kind, &cells(&grid, &cage["cells"])?, &[total])?
            }
            _ => return Err(refusal("cages without a sum")),
        }
    }
    for (key, text) in facts {
        match (key, &*text) {
            ("antiknight", "true") => grid.add_whole(&[RuleKind::AntiKnight])?,
            ("antiking", "true") => grid.add_whole(&[RuleKind::AntiKing])?,
            ("norowcol", "true") => {
                return Err(unsupported("rows and columns that may repeat a value"));
            }
            ("rules", _) => caption.offer("ruleset", &text),
            ("title" | "author", _) => caption.offer(key, &text),
            _ => {}
        }
    }
    Ok(grid.finish()?.captioned(caption))
}
