//! The JSON of SudokuMaker. Its constraints have numbers for types, and its cells count from 0 in
//! reading order.

use serde_json::Value;

use super::builder::Builder;
use super::value::{index, indexed, list, number, numbers};
use crate::format::caption::Caption;
use crate::format::read::entry::Parsed;
use crate::format::read::naming::unsupported;
use crate::format::text::quoted;
use crate::puzzle::{Cell, RuleKind, Solution};

const GIVENS: u64 = 0;
const REGIONS: u64 = 1;
const ROWS_AND_COLUMNS: u64 = 2003;
/// An entropic line's groups of values, as sets with the value `v` as bit `v`.
const THIRDS: [u16; 3] = [0b1110, 0b111_0000, 0b11_1000_0000];
const RESIDUES: [u16; 3] = [0b1001_0010, 0b1_0010_0100, 0b10_0100_1000];

pub fn read(document: &Value) -> Parsed {
    let puzzle = &document["puzzle"];
    let constraints =
        Vec::from_iter(list(&puzzle["constraints"]).iter().filter(|it| it["disabled"] != true));
    let of_type = |wanted: u64| constraints.iter().copied().filter(move |it| it["type"] == wanted);
    if let Some(custom) = of_type(1000).next() {
        let name = custom["name"].as_str().or(custom["definition"]["name"].as_str());
        return Err(format!(
            "this puzzle has a rule in custom code, which is never run: {}",
            quoted(name.unwrap_or("custom"))
        ));
    }
    let dimension = |key: &str| index(puzzle.get(key).or(puzzle.get("size")).unwrap_or(&9.into()));
    let size = dimension("width")?;
    let has_lines = of_type(ROWS_AND_COLUMNS).any(|it| list(&it["areas"]).is_empty());
    if dimension("height")? != size || puzzle["type"] == "custom" && !has_lines {
        return Err(
            "this puzzle is no sudoku: its rows and columns need not hold every value".into()
        );
    }
    let mut grid = Builder::new(size)?;
    let digits = [
        number(&puzzle["minDigit"])?.unwrap_or(1),
        number(&puzzle["maxDigit"])?.unwrap_or(size as u16),
    ];
    if digits != [1, size as u16] {
        return Err(format!(
            "this puzzle's digits do not run from 1 to {size}, which is not supported"
        ));
    }
    let mut held = Vec::new();
    for (cell, item) in Cell::all(size).map(|cell| (cell, &puzzle["cells"][cell.index(size)])) {
        let value = number(&item["value"])?;
        held.push(value.unwrap_or(0) as u8);
        if let Some(value) = value.filter(|_| item["given"] == true && of_type(GIVENS).count() > 0)
        {
            grid.give(cell, &[value])?;
        }
    }
    let mut regions =
        of_type(REGIONS).map(|it| Vec::from_iter(list(&it["regions"]).iter().map(Value::as_u64)));
    grid.add_regions(&regions.next().unwrap_or(vec![None; size * size]))?;
    if regions.next().is_some() {
        return Err(unsupported("a second set of regions"));
    }
    constraints.iter().try_for_each(|constraint| add(&mut grid, constraint))?;
    add_negatives(&mut grid, &constraints)?;
    grid.follow_regions()?;
    let drawings = [(2000, "lines"), (2001, "cages"), (2002, "symbols")].into_iter();
    let drawn = drawings.filter(|&(kind, key)| of_type(kind).any(|it| !list(&it[key]).is_empty()));
    let drawn: Vec<_> = drawn.map(|it| it.1).collect();
    if !drawn.is_empty() {
        grid.warn_of_drawings(&drawn.join(", "));
    }
    let mut caption = Caption::default();
    for (key, label) in [("name", "title"), ("author", "author"), ("comment", "ruleset")] {
        caption.offer(label, puzzle[key].as_str().unwrap_or_default());
    }
    grid.keep_entries(held.clone());
    let entry = grid.finish()?.captioned(caption);
    let is_full = held.iter().all(|&it| (1..=size).contains(&it.into()));
    let disagrees = is_full && !entry.puzzle.is_solved_by(&Solution::sudoku(&held));
    Ok(entry.noting(
        disagrees
            .then_some("warning: the full grid that it holds breaks the rules as they were read"),
    ))
}

fn add(grid: &mut Builder, constraint: &Value) -> Result<(), String> {
    use RuleKind::*;
    let size = grid.size();
    let each = |key: &str| list(&constraint[key]).iter();
    let lines = |grid: &mut Builder, key: &str, kind, numbers: &[u16]| {
        each(key)
            .filter(|it| list(it).len() > 1)
            .try_for_each(|line| grid.add(kind, &indexed(grid, line)?, numbers))
    };
    let cells = |grid: &Builder| indexed(grid, &constraint["cells"]);
    match index(&constraint["type"])? {
        0 | 1 | 2000..=2003 | 4000 | 4001 => Ok(()),
        kind @ 10..=15 => grid.add_whole(&[[
            FallingDiagonal,
            RisingDiagonal,
            AntiKing,
            AntiKnight,
            Disjoint,
            NonConsecutive,
        ][kind - 10]]),
        kind @ 100..=103 => grid.add_each([Even, Odd, Maximum, Minimum][kind - 100], &cells(grid)?),
        kind @ 200..=202 => each("clues").try_for_each(|clue| {
            // An edge is numbered by the halves of a row: first those to the left of its cells, then those below.
            let edge = index(&clue["edge"])?;
            let (row, col) = (edge / (2 * size) + 1, edge % size + 1);
            let other = if edge % (2 * size) < size { [row, col - 1] } else { [row + 1, col] };
            let pair = [grid.cell([row, col])?, grid.cell(other)?];
            grid.add(
                [WhiteDot, BlackDot, Xv][kind - 200],
                &pair,
                number(&clue["value"])?.as_slice(),
            )
        }),
        300 => lines(
            grid,
            "thermometers",
            if constraint["slow"] == true { SlowThermometer } else { Thermometer },
            &[],
        ),
        301 => each("cages").try_for_each(|cage| {
            let total = number(&cage["value"])?.filter(|&it| it > 0);
            grid.add(Cage, &indexed(grid, &cage["cells"])?, total.as_slice())
        }),
        302 => each("groups").filter(|it| list(it).len() > 1).try_for_each(|group| {
            grid.add(Clone, &indexed(grid, group)?, &[list(group).len() as u16])
        }),
        303 => each("clues").filter(|it| !list(&it["digits"]).is_empty()).try_for_each(|clue| {
            let (row, col) = index(&clue["corner"]).map(|it| (it / (size + 1), it % (size + 1)))?;
            let around = [[row, col], [row, col + 1], [row + 1, col], [row + 1, col + 1]]
                .map(|it| grid.cell(it));
            grid.add(
                Quadruple,
                &around.into_iter().collect::<Result<Vec<_>, _>>()?,
                &numbers(&clue["digits"])?,
            )
        }),
        305 if each("cells").len() < 2 => Ok(()),
        305 => grid.add_distinct(cells(grid)?),
        400 => lines(grid, "lines", Renban, &[]),
        401 => lines(grid, "lines", Whisper, number(&constraint["minDifference"])?.as_slice()),
        402 => lines(grid, "lines", Palindrome, &[]),
        403 => lines(grid, "lines", Between, &[]),
        404 if constraint["singleRegionTotals"] == true => {
            Err(unsupported("region-sum lines with one total a region"))
        }
        404 => lines(grid, "lines", RegionSum, &[]),
        406 => {
            let mut groups = numbers(&constraint["groups"])?;
            groups.sort_unstable();
            match groups[..].try_into() {
                Ok(THIRDS) if size == 9 => lines(grid, "lines", Entropic, &[]),
                Ok(RESIDUES) if size == 9 => lines(grid, "lines", Modular, &[]),
                _ => Err(unsupported("entropic lines with other groups")),
            }
        }
        407 => lines(grid, "lines", Lockout, &[size as u16 / 2]),
        408 => each("bulbsWithArrows").try_for_each(|arrow| {
            // SudokuMaker lists the bulb's units digit first, so the cells are reversed.
            let bulb: Vec<_> = indexed(grid, &arrow["bulbCells"])?.into_iter().rev().collect();
            list(&arrow["arrows"]).iter().filter(|it| list(it).len() > 1).try_for_each(|line| {
                grid.add(Arrow, &[&bulb, &indexed(grid, line)?[1..]].concat(), &[bulb.len() as u16])
            })
        }),
        409 => lines(grid, "lines", DoubleArrow, &[]),
        kind @ 500..=503 => each("clues").try_for_each(|clue| {
            let Some(value) = number(&clue["value"])? else { return Ok(()) };
            let place = index(&clue["outerCell"]).map(|it| [it / (size + 2), it % (size + 2)])?;
            let ray = if kind == 500 {
                grid.diagonal(place, clue["diagonal"] == 1)
            } else {
                grid.ray(place, grid.inwards(place))
            };
            grid.add([LittleKiller, Sandwich, XSum, Skyscraper][kind - 500], &ray, &[value])
        }),
        600 => grid.add_each(RowIndexer, &cells(grid)?),
        601 => grid.add_each(ColumnIndexer, &cells(grid)?),
        16 => Err(unsupported("global entropy")),
        304 => Err(unsupported("look-and-say cages")),
        405 => Err(unsupported("sequence lines")),
        504 => Err(unsupported("numbered rooms")),
        other => Err(unsupported(constraint["name"].as_str().unwrap_or(&format!("type {other}")))),
    }
}

/// Our rules exempt a pair with a dot of either colour, as SudokuMaker does unless it is told not to.
fn add_negatives(grid: &mut Builder, constraints: &[&Value]) -> Result<(), String> {
    let keeps_apart = |it: &&Value| {
        it["overrideNegativeRatios"] == false || it["overrideNegativeDifferences"] == false
    };
    let has_both = grid.has(RuleKind::WhiteDot) && grid.has(RuleKind::BlackDot);
    for constraint in constraints {
        let mut values = numbers(&constraint["negative"])?;
        values.sort_unstable();
        match (constraint["type"].as_u64(), &values[..]) {
            (_, []) => {}
            (Some(202), [5, 10]) => grid.add_whole(&[RuleKind::AllXv])?,
            (Some(200 | 201), _) if has_both && constraints.iter().any(keeps_apart) => {
                return Err(unsupported("negative dots that the other colour does not lift"));
            }
            (Some(200), [1]) => grid.add_whole(&[RuleKind::AllWhiteDots])?,
            (Some(201), ratios) => {
                ratios.iter().try_for_each(|&it| grid.add(RuleKind::AllBlackDots, &[], &[it]))?
            }
            _ => return Err(unsupported("a negative rule for other numbers")),
        }
    }
    Ok(())
}
