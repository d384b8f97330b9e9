//! The codes of sudoku.coach: JSON, through zlib, in base 32 with the digits `0` to `v`.

use std::collections::HashSet;

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use super::builder::Builder;
use super::lz::{DAMAGED, MOST_CHARACTERS, TOO_LARGE};
use super::value::{index, indexed, list, number, symbols};
use crate::format::read::entry::Parsed;
use crate::format::read::naming::unsupported;
use crate::format::text::{is_among, quoted};
use crate::puzzle::Form;
use crate::puzzle::RuleKind::{self, *};

const START: &str = "SCv7_32_";
/// The members of a document that are read, or that hold no rule.
const MEMBERS: &str = "gridSize givenDigits regions givenConstraints givenColours colours cells acid version solution title author";
/// The other such members start with one of these. They hold the state of the editor or the player.
const MEMBER_PREFIXES: [&str; 4] = ["user", "constructor", "quickDraw", "meta"];
/// A setting with one of these in its name only changes how a rule is drawn.
const LOOKS: [&str; 7] =
    ["colour", "opacity", "thickness", "size", "offset", "rotation", "arrowhead"];
/// Each type of constraint, with our rule for it and the parameter that holds the rule's number.
const TYPES: [(&str, RuleKind, &str); 24] = [
    ("antiKnight", AntiKnight, ""),
    ("antiKing", AntiKing, ""),
    ("diagonalPositive", RisingDiagonal, ""),
    ("diagonalNegative", FallingDiagonal, ""),
    ("nonconsecutive", AllWhiteDots, ""),
    ("odd", Odd, ""),
    ("even", Even, ""),
    ("minimum", Minimum, ""),
    ("maximum", Maximum, ""),
    ("cage", Cage, "sum"),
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
    ("greaterLess", Greater, ""),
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
    refuse_unknown(document, |key| {
        is_among(key, MEMBERS) || MEMBER_PREFIXES.iter().any(|it| key.starts_with(it))
    })?;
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
        return Err(unsupported("negative dots that the other colour does not lift"));
    }
    if document["givenColours"].as_str().is_some_and(|it| it.contains(char::is_alphanumeric)) {
        grid.warn_of_drawings("coloured cells");
    }
    grid.follow_regions()?;
    grid.finish()
}

/// Fails if `object` sets a member that is not known, since that may change the rules.
fn refuse_unknown(object: &Value, is_known: impl Fn(&str) -> bool) -> Result<(), String> {
    let is_set = |it: &Value| !["null", "false", "\"\"", "[]", "{}"].contains(&&*it.to_string());
    match object.as_object().into_iter().flatten().find(|it| !is_known(it.0) && is_set(it.1)) {
        Some((key, _)) => {
            Err(format!("this puzzle has a setting that is not supported: {}", quoted(key)))
        }
        None => Ok(()),
    }
}

fn add(grid: &mut Builder, constraint: &Value) -> Result<(), String> {
    let (name, settings) =
        (constraint["type"].as_str().unwrap_or_default(), &constraint["settings"]);
    let (kind, key) = match TYPES.iter().find(|it| it.0 == name) {
        // In sudoku.coach the groups are 1 to 3, 4 to 6 and 7 to 9 at every size.
        Some((_, Entropic, _)) if grid.size() != 9 => {
            return Err(unsupported("entropic lines with other groups"));
        }
        Some(&(_, kind, key)) => (kind, key),
        None if name == "fog" => return Ok(()),
        None if name.starts_with("cosmetic") => {
            grid.warn_of_drawings("cosmetics");
            return Ok(());
        }
        None => return Err(unsupported(name)),
    };
    let is_look = |key: &str| LOOKS.iter().any(|it| key.to_ascii_lowercase().contains(it));
    let is_read = |it: &str| it == key || is_look(it);
    refuse_unknown(constraint, |it| is_among(it, "id type segments settings"))?;
    refuse_unknown(settings, |it| is_read(it) || it == "negativeConstraint")?;
    match (kind, settings["negativeConstraint"] == true) {
        (WhiteDot, true) => grid.add_whole(&[AllWhiteDots])?,
        (BlackDot, true) => grid.add_whole(&[AllBlackDots])?,
        (_, true) => return Err(unsupported(&format!("negative {name}"))),
        _ if kind.definition().form == Form::Whole => grid.add_whole(&[kind])?,
        _ => {}
    }
    let mut seen = HashSet::new();
    for segment in list(&constraint["segments"]) {
        let (parameters, mut cells) = (&segment["parameters"], indexed(grid, &segment["cells"])?);
        refuse_unknown(segment, |it| is_among(it, "cells parameters"))?;
        refuse_unknown(parameters, is_read)?;
        let clue = number(parameters.get(key).unwrap_or(&settings[key]))?;
        match kind {
            // sudoku.coach joins the segments that share a cell, and counts that cell once.
            Renban | Palindrome | RegionSum if !cells.iter().all(|&it| seen.insert(it)) => {
                return Err(unsupported(&format!("a {} that meets itself", kind.name())));
            }
            Xv if clue.is_none() => return Err(unsupported("twoCellSum without a sum")),
            Odd | Even | Minimum | Maximum => grid.add_each(kind, &cells)?,
            Cage => grid.add(kind, &cells, clue.filter(|&it| it > 0).as_slice())?,
            // The smaller cell comes first.
            Greater => {
                cells.reverse();
                grid.add(kind, &cells, &[])?
            }
            _ => grid.add(kind, &cells, clue.as_slice())?,
        }
    }
    Ok(())
}
