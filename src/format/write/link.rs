//! Links that open a puzzle in f-puzzles, SudokuPad and puzz.link.

use serde_json::{Value, json};

use crate::format::Caption;
use crate::format::notation::rule_sentence;
use crate::puzzle::{
    BoxShape, Cell, Constraint, Figure, Form, Hue, Mark, Puzzle, Queens, RuleKind, Sudoku, windows,
};

/// The sites draw coloured lines only if they are told how.
fn colour(hue: Hue) -> &'static str {
    match hue {
        Hue::Red => "#C54B8B",
        Hue::Orange => "#FFCCAA",
        Hue::Olive => "#C9C883",
        Hue::Green => "#67F067",
        Hue::Teal => "#33BBBB",
        Hue::Blue => "#2ECBFF",
        Hue::Violet => "#CDB1EC",
        Hue::Pink => "#F067F0",
    }
}

fn name(cell: &Cell) -> String {
    format!("R{}C{}", cell.row() + 1, cell.col() + 1)
}

/// The packed JSON of f-puzzles, unless it has no way to say some rule.
pub fn fpuzzles(grid: &Sudoku, caption: &Caption) -> Option<String> {
    let (size, shape, constraints) = (grid.size(), grid.shape(), grid.constraints());
    let has = |kinds: &[RuleKind]| constraints.iter().any(|it| kinds.contains(&it.kind));
    let mut squares: Vec<_> = Cell::all(size)
        .map(|cell| {
            grid.get(cell).map_or(json!({}), |value| json!({"value": value, "given": true}))
        })
        .collect();
    if has(&[RuleKind::NoBoxes]) || Some(shape) != BoxShape::squarest(size) {
        Cell::all(size).zip(&mut squares).for_each(|(cell, square)| {
            square["region"] = json!((!has(&[RuleKind::NoBoxes])).then(|| shape.box_of(cell)))
        });
    }
    let mut document = json!({"size": size});
    let mut add = |key: &str, item: Value| match &mut document[key] {
        Value::Array(items) => items.push(item),
        other => *other = if item == true { item } else { json!([item]) },
    };
    let has_dots = has(&[RuleKind::WhiteDot, RuleKind::BlackDot]);
    let ratios = |kind| {
        constraints
            .iter()
            .filter(|it| it.kind == kind)
            .map(Constraint::number)
            .collect::<std::collections::BTreeSet<_>>()
    };
    let puzzle = Puzzle::from(grid.clone());
    let (mut regions, mut has_ratios, rules) = (0, false, puzzle.rules());
    let extra = |cells: &[Cell]| json!({"cells": cells.iter().map(name).collect::<Vec<_>>()});
    for rule @ Constraint { kind, cells, numbers } in constraints {
        let (names, value) =
            (cells.iter().map(name).collect::<Vec<_>>(), numbers.first().map(u16::to_string));
        let key = kind.definition().fpuzzles;
        match (kind, kind.definition().form) {
            (RuleKind::NoBoxes, _) => {}
            (RuleKind::Candidates, _)
                if grid.get(cells[0]).is_some_and(|clue| numbers.contains(&clue.into())) => {}
            (RuleKind::Region, _)
                if cells
                    .iter()
                    .all(|cell| squares[cell.index(size)].get("region") == Some(&Value::Null)) =>
            {
                cells.iter().for_each(|cell| squares[cell.index(size)]["region"] = json!(regions));
                regions += 1;
            }
            (RuleKind::Windoku, _) => {
                windows(shape).iter().for_each(|cells| add("extraregion", extra(cells)))
            }
            // There, the groups would follow the jigsaw, and a line would skip cells that are in no piece.
            (RuleKind::Disjoint, _) if has(&[RuleKind::NoBoxes]) => (0..size).for_each(|at| {
                add(
                    "extraregion",
                    extra(&Vec::from_iter((0..size).map(|unit| shape.cell_in(unit, at)))),
                )
            }),
            (RuleKind::RegionSum, _) if cells.iter().any(|&cell| rules.area_of(cell).is_none()) => {
                return None;
            }
            (RuleKind::Candidates, _)
                if squares[cells[0].index(size)].as_object()?.keys().all(|key| key == "region") =>
            {
                squares[cells[0].index(size)]["givenPencilMarks"] = json!(numbers)
            }
            (RuleKind::NonConsecutive, _) if has_dots => return None,
            (RuleKind::AllWhiteDots, _) => add("nonconsecutive", json!(true)),
            (RuleKind::AllXv, _) => add("negative", json!("xv")),
            (RuleKind::AllBlackDots, _) => {
                (ratios(RuleKind::AllBlackDots)
                    == Some(ratios(RuleKind::BlackDot))
                        .filter(|it| !it.is_empty())
                        .unwrap_or([2].into()))
                .then_some(())?;
                (!std::mem::replace(&mut has_ratios, true))
                    .then(|| add("negative", json!("ratio")));
            }
            (RuleKind::Greater, _) => add("thermometer", json!({"lines": [[names[1], names[0]]]})),
            (RuleKind::Xv, _) => {
                let (_, letter) =
                    [(5, "V"), (10, "X")].into_iter().find(|it| it.0 == rule.number())?;
                add(key?, json!({"cells": names, "value": letter}));
            }
            (RuleKind::Quadruple, _) => add(key?, json!({"cells": names, "values": numbers})),
            (RuleKind::Clone, _) if cells.len() == rule.number() => {
                names.windows(2).for_each(|pair| {
                    add("clone", json!({"cells": [pair[0]], "cloneCells": [pair[1]]}))
                })
            }
            (RuleKind::Clone, _) => return None,
            (RuleKind::DoubleArrow, _) if cells.len() == 2 => return None,
            (RuleKind::Modular, _) if rule.number() != 3 => return None,
            (RuleKind::Lockout, _) if rule.number() != size / 2 => return None,
            (RuleKind::Cage, _) if numbers[..] == [0] => return None,
            (RuleKind::Arrow, _) => add(
                key?,
                json!({"cells": names[..rule.number()], "lines": [names[rule.number() - 1..]]}),
            ),
            (RuleKind::ColumnIndexer | RuleKind::RowIndexer, _) => {
                add(key?, json!({"cells": names}))
            }
            (_, Form::Whole) => add(key?, json!(true)),
            (_, Form::Cell) => add(key?, json!({"cell": names[0]})),
            (RuleKind::Whisper, _) => add(key?, json!({"lines": [names], "value": value})),
            (_, Form::Line) => add(key?, json!({"lines": [names]})),
            (_, Form::Outside) => {
                let (down, right) = rule.direction(size);
                let cell = format!(
                    "R{}C{}",
                    cells[0].row() as isize + 1 - down,
                    cells[0].col() as isize + 1 - right
                );
                let direction = format!(
                    "{}{}",
                    if down > 0 { 'D' } else { 'U' },
                    if right > 0 { 'R' } else { 'L' }
                );
                add(
                    key?,
                    if *kind == RuleKind::LittleKiller {
                        json!({"cell": cell, "direction": direction, "cells": names, "value": value})
                    } else {
                        json!({"cell": cell, "value": value})
                    },
                );
            }
            _ => add(
                key?,
                value.map_or_else(
                    || json!({"cells": names}),
                    |value| json!({"cells": names, "value": value}),
                ),
            ),
        }
        let marks = kind.definition().marks;
        if let (Some(colour), Form::Line) = (marks.hue.map(colour), kind.definition().form) {
            let from = kind.name();
            add(
                "line",
                json!({"lines": [names], "outlineC": colour, "width": 0.25, "fromConstraint": from}),
            );
            let (ends, angle) = match marks.figure {
                Figure::Thermometer => (vec![&names[0]], 0),
                Figure::Circles => (vec![&names[0], &names[names.len() - 1]], 0),
                Figure::Diamonds => (vec![&names[0], &names[names.len() - 1]], 45),
                _ => (Vec::new(), 0),
            };
            let (key, side) = if angle == 0 { ("circle", 0.8) } else { ("rectangle", 0.55) };
            for end in ends {
                add(
                    key,
                    json!({"cells": [end], "baseC": "#FFFFFF", "outlineC": colour, "width": side, "height": side, "angle": angle, "fromConstraint": from}),
                );
            }
        }
    }
    let sentences: std::collections::BTreeSet<_> = constraints.iter().map(rule_sentence).collect();
    let ruleset: Vec<_> = caption.prose.iter().cloned().chain(sentences).collect();
    document["ruleset"] = json!(ruleset.join("\n"));
    for (key, words) in [("title", &caption.title), ("author", &caption.author)] {
        words.iter().for_each(|words| document[key] = json!(words));
    }
    document["grid"] = json!(squares.chunks(size).collect::<Vec<_>>());
    Some(lz_str::compress_to_base64(&document.to_string()))
}

/// It has only walls, so each region must be in one piece, and there is no room for marks.
pub fn puzzlink(board: &Queens) -> Option<String> {
    let size = board.size();
    let walls = |down, right| {
        let walls: Vec<_> = Cell::all(size)
            .filter_map(|cell| {
                Some(board.region(cell) != board.region(cell.offset(down, right, size)?))
            })
            .collect();
        let digit = |bits: &[bool]| {
            char::from_digit(
                (0..5).map(|at| u32::from(bits.get(at) == Some(&true)) << (4 - at)).sum(),
                32,
            )
        };
        walls.chunks(5).filter_map(digit).collect::<String>()
    };
    let is_bare =
        Cell::all(size).all(|cell| board.mark(cell) == Mark::Empty && board.region(cell).is_some());
    let link = format!(
        "https://puzz.link/p?starbattle/{size}/{size}/{}/{}{}",
        board.stars(),
        walls(0, 1),
        walls(1, 0)
    );
    let pieces = match super::read_back(&link, crate::puzzle::Kind::Queens)? {
        Puzzle::Queens(read) => read.regions().len(),
        _ => 0,
    };
    (is_bare && pieces == board.regions().len()).then_some(link)
}
