//! The codes of sudoku.coach: JSON, through zlib, in base 32 with the digits `0` to `v`.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use super::builder::Builder;
use super::lz::{DAMAGED, MOST_CHARACTERS, TOO_LARGE};
use super::value::{index, indexed, list, number, symbols};
use crate::format::read::entry::Parsed;
use crate::format::read::naming::unsupported;
use crate::puzzle::RuleKind::{self, *};

const START: &str = "SCv7_32_";
/// The types whose segments are each one of our rules, with the parameter that is its number.
const PLAIN: [(&str, RuleKind, &str); 13] = [
    ("thermometer", Thermometer, ""),
    ("whisper", Whisper, "difference"),
    ("renban", Renban, ""),
    ("palindromeLine", Palindrome, ""),
    ("betweenLine", Between, ""),
    ("lockoutLine", Lockout, ""),
    ("entropicLine", Entropic, ""),
    ("modularLine", Modular, ""),
    ("regionSumLine", RegionSum, ""),
    ("arrow", Arrow, ""),
    ("difference", WhiteDot, "difference"),
    ("ratio", BlackDot, "ratio"),
    ("twoCellSum", Xv, "sum"),
];

pub fn read_code(code: &str) -> Parsed {
    let digits = code.strip_prefix(START).ok_or("this sudoku.coach code is of an older kind, which is not read: open it there, and copy it again")?;
    let (mut bytes, mut bits, mut held) = (Vec::new(), 0, 0);
    for digit in digits.chars().map_while(|it| it.to_digit(32)) {
        (bits, held) = ((bits << 5 | digit) & 0xffff, held + 5);
        if held >= 8 {
            held -= 8;
            bytes.push((bits >> held) as u8);
        }
    }
    let json = decompress_to_vec_zlib_with_limit(&bytes, MOST_CHARACTERS);
    let json = json
        .map_err(|it| if it.status == TINFLStatus::HasMoreOutput { TOO_LARGE } else { DAMAGED })?;
    read(&serde_json::from_slice(&json).map_err(|_| DAMAGED)?)
}

pub fn read(document: &Value) -> Parsed {
    let size = index(&document["gridSize"])?;
    let mut grid = Builder::new(size)?;
    (grid.values, grid.entries) =
        (symbols(&document["givenDigits"], size)?, symbols(&document["userDigits"], size)?);
    match document.get("regions").map(list) {
        None if [4, 6, 8, 9].contains(&size) => {}
        None | Some([]) => grid.add_whole(&[NoBoxes])?,
        Some(labels) => grid.add_regions(&Vec::from_iter(labels.iter().map(Some)))?,
    }
    list(&document["givenConstraints"]).iter().try_for_each(|it| add(&mut grid, it))?;
    // In sudoku.coach a dot lifts only the negative rule of its own colour. Ours lifts both.
    if grid.has(AllWhiteDots) && grid.has(BlackDot) || grid.has(AllBlackDots) && grid.has(WhiteDot)
    {
        grid.notes
            .push("warning: a dot of either colour was taken to lift both negative rules".into());
    }
    grid.follow_regions()?;
    grid.finish()
}

fn add(grid: &mut Builder, constraint: &Value) -> Result<(), String> {
    let (name, settings) =
        (constraint["type"].as_str().unwrap_or_default(), &constraint["settings"]);
    let segments = list(&constraint["segments"]);
    match (name, settings["negativeConstraint"] == true) {
        ("difference", true) | ("nonconsecutive", _) => grid.add_whole(&[AllWhiteDots])?,
        ("ratio", true) => grid.add_whole(&[AllBlackDots])?,
        (_, true) => return Err(unsupported(&format!("negative {name}"))),
        _ => {}
    }
    let whole = match &*name.to_lowercase().replace(['-', '_'], "") {
        "antiknight" => Some(AntiKnight),
        "antiking" => Some(AntiKing),
        "disjointgroups" => Some(Disjoint),
        "diagonalpositive" => Some(RisingDiagonal),
        "diagonalnegative" => Some(FallingDiagonal),
        "nonconsecutive" | "fog" => return Ok(()),
        _ => None,
    };
    if let Some(kind) = whole {
        return grid.add_whole(&[kind]);
    } else if name.starts_with("cosmetic") {
        grid.warn_of_drawings("cosmetics");
        return Ok(());
    } else if segments.is_empty() && !PLAIN.iter().any(|it| it.0 == name) {
        return Err(unsupported(name));
    }
    let mut seen = Vec::new();
    for segment in segments {
        let (parameters, cells) = (&segment["parameters"], indexed(grid, &segment["cells"]));
        let clue = |key: &str| number(parameters.get(key).unwrap_or(&settings[key]));
        match (name, PLAIN.iter().find(|it| it.0 == name)) {
            (_, Some(&(_, kind, key))) => {
                let cells = cells?;
                // In sudoku.coach such segments are one line if they share a cell.
                if [Renban, Palindrome, RegionSum].contains(&kind)
                    && cells.iter().any(|it| seen.contains(it))
                {
                    return Err(unsupported(&format!("a {} in several parts", kind.name())));
                }
                seen.extend(&cells);
                grid.add(kind, &cells, clue(key)?.as_slice())?
            }
            ("killerCage" | "cage" | "killer", _) => {
                grid.add(Cage, &cells?, clue("sum")?.filter(|&it| it > 0).as_slice())?
            }
            ("greaterLess", _) => {
                grid.add(Greater, &Vec::from_iter(cells?.into_iter().rev()), &[])?
            }
            ("odd", _) => grid.add_each(Odd, &cells?)?,
            ("even", _) => grid.add_each(Even, &cells?)?,
            ("minimum", _) => grid.add_each(Minimum, &cells?)?,
            ("maximum", _) => grid.add_each(Maximum, &cells?)?,
            _ => return Err(unsupported(name)),
        }
    }
    Ok(())
}
