//! The packed JSON of f-puzzles, which its links and SudokuPad's carry.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::format::caption::Caption;
use crate::format::notation::{disjoint_groups, rule_sentence};
use crate::puzzle::RuleKind::{self, *};
use crate::puzzle::{BoxShape, Cell, Constraint, Figure, Form, Hue, Puzzle, Sudoku, windows};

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

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string().to_ascii_uppercase()).collect()
}

/// Fails with the first kind of rule that f-puzzles cannot express.
pub fn write(grid: &Sudoku, caption: &Caption) -> Result<String, RuleKind> {
    let (size, shape, rules) = (grid.size(), grid.shape(), grid.constraints());
    let mut writer =
        LinkWriter { grid, document: json!({"size": size}), squares: Vec::new(), pieces: 0 };
    let has_boxes = writer.numbers_of(NoBoxes).is_empty();
    for cell in Cell::all(size) {
        let mut square = grid.get(cell).map_or(json!({}), |it| json!({"value": it, "given": true}));
        if !has_boxes || Some(shape) != BoxShape::squarest(size) {
            square["region"] = json!(has_boxes.then(|| shape.box_of(cell)));
        }
        writer.squares.push(square);
    }
    for rule in rules {
        writer.add_rule(rule).ok_or(rule.kind)?;
        writer.add_drawing(rule);
    }
    let LinkWriter { mut document, squares, .. } = writer;
    let sentences: BTreeSet<_> = rules.iter().map(rule_sentence).collect();
    let ruleset: Vec<_> = caption.prose.iter().cloned().chain(sentences).collect();
    document["ruleset"] = json!(ruleset.join("\n"));
    for (key, words) in [("title", &caption.title), ("author", &caption.author)] {
        words.iter().for_each(|words| document[key] = json!(words));
    }
    document["grid"] = json!(squares.chunks(size).collect::<Vec<_>>());
    Ok(lz_str::compress_to_base64(&document.to_string()))
}

struct LinkWriter<'a> {
    grid: &'a Sudoku,
    document: Value,
    squares: Vec<Value>,
    /// How many pieces of a jigsaw have been written.
    pieces: usize,
}

impl LinkWriter<'_> {
    fn add(&mut self, key: &str, item: Value) {
        match &mut self.document[key] {
            Value::Array(items) => items.push(item),
            other => *other = json!([item]),
        }
    }

    /// The numbers of the rules of one kind, with 0 for a rule that has none.
    fn numbers_of(&self, kind: RuleKind) -> BTreeSet<usize> {
        self.grid
            .constraints()
            .iter()
            .filter(|it| it.kind == kind)
            .map(Constraint::number)
            .collect()
    }

    /// Whether f-puzzles would mean something else by this rule.
    fn differs(&self, rule: &Constraint) -> bool {
        let (number, length) = (rule.number(), rule.cells.len());
        match rule.kind {
            // In f-puzzles, a region-sum line skips the cells that are in no region.
            RegionSum => {
                let puzzle = Puzzle::from(self.grid.clone());
                rule.cells.iter().any(|&cell| puzzle.rules().area_of(cell).is_none())
            }
            NonConsecutive => {
                [WhiteDot, BlackDot].iter().any(|&it| !self.numbers_of(it).is_empty())
            }
            AllBlackDots => {
                let drawn = Some(self.numbers_of(BlackDot)).filter(|it| !it.is_empty());
                self.numbers_of(AllBlackDots) != drawn.unwrap_or([2].into())
            }
            Xv => ![5, 10].contains(&number),
            Clone => length != number,
            DoubleArrow => length == 2,
            Modular => number != 3,
            Lockout => number != self.grid.size() / 2,
            Cage => rule.numbers == [0],
            _ => false,
        }
    }

    fn add_rule(&mut self, rule: &Constraint) -> Option<()> {
        let &Constraint { kind, ref cells, ref numbers } =
            Some(rule).filter(|it| !self.differs(it))?;
        let (size, shape, key) = (self.grid.size(), self.grid.shape(), kind.definition().fpuzzles);
        let is_in_no_piece =
            |it: &Cell| self.squares[it.index(size)].get("region") == Some(&Value::Null);
        let region = |cells: &Vec<Cell>| json!({"cells": names(cells)});
        match kind {
            NoBoxes => {}
            Candidates => {
                match (self.grid.get(cells[0]), &mut self.squares[cells[0].index(size)]) {
                    (Some(clue), _) if numbers.contains(&clue.into()) => {}
                    (None, square) if square["givenPencilMarks"].is_null() => {
                        square["givenPencilMarks"] = json!(numbers)
                    }
                    _ => return None,
                }
            }
            Region if cells.iter().all(is_in_no_piece) => {
                cells
                    .iter()
                    .for_each(|it| self.squares[it.index(size)]["region"] = json!(self.pieces));
                self.pieces += 1;
            }
            Windoku => windows(shape).iter().for_each(|it| self.add("extraregion", region(it))),
            // In f-puzzles, disjoint groups would follow the jigsaw, so each is listed as a region.
            Disjoint if !self.numbers_of(NoBoxes).is_empty() => {
                disjoint_groups(shape).iter().for_each(|it| self.add("extraregion", region(it)))
            }
            AllWhiteDots => self.document["nonconsecutive"] = json!(true),
            AllXv => self.add("negative", json!("xv")),
            // The negative constraint covers all ratios, so it is written only once.
            AllBlackDots if self.numbers_of(kind).first() != Some(&rule.number()) => {}
            AllBlackDots => self.add("negative", json!("ratio")),
            Greater => self.add("thermometer", json!({"lines": [names(&[cells[1], cells[0]])]})),
            Clone => names(cells).windows(2).for_each(|pair| {
                self.add("clone", json!({"cells": [pair[0]], "cloneCells": [pair[1]]}))
            }),
            _ if kind.definition().form == Form::Whole => self.document[key?] = json!(true),
            _ => self.add(key?, item(rule, size)),
        }
        Some(())
    }

    /// The sites draw a coloured line, and the shapes at its ends, only if they are told how.
    fn add_drawing(&mut self, Constraint { kind, cells, .. }: &Constraint) {
        let (definition, from) = (kind.definition(), kind.name());
        let (Some(colour), Form::Line) = (definition.marks.hue.map(colour), definition.form) else {
            return;
        };
        let line = json!({"lines": [names(cells)], "outlineC": colour, "width": 0.25, "fromConstraint": from});
        self.add("line", line);
        let (count, key, side, angle) = match definition.marks.figure {
            Figure::Thermometer => (1, "circle", 0.8, 0),
            Figure::Circles => (2, "circle", 0.8, 0),
            Figure::Diamonds => (2, "rectangle", 0.55, 45),
            _ => return,
        };
        for end in &names(&[cells[0], cells[cells.len() - 1]])[..count] {
            let shape = json!({"cells": [end], "baseC": "#FFFFFF", "outlineC": colour, "width": side, "height": side, "angle": angle, "fromConstraint": from});
            self.add(key, shape);
        }
    }
}

/// A rule on some cells, as an item of its kind's list.
fn item(rule: &Constraint, size: usize) -> Value {
    let (names, number) = (names(&rule.cells), rule.number());
    let mut item = match (rule.kind, rule.kind.definition().form) {
        (Xv, _) => return json!({"cells": names, "value": if number == 5 { "V" } else { "X" }}),
        (Quadruple, _) => return json!({"cells": names, "values": rule.numbers}),
        (Arrow, _) => return json!({"cells": names[..number], "lines": [names[number - 1..]]}),
        (Modular | Lockout, _) => return json!({"lines": [names]}),
        (ColumnIndexer | RowIndexer, _) => json!({"cells": names}),
        (_, Form::Cell) => json!({"cell": names[0]}),
        (_, Form::Line) => json!({"lines": [names]}),
        (kind, Form::Outside) => {
            let (first, (down, right)) = (rule.cells[0], rule.direction(size));
            let (row, col) = (first.row() as isize + 1 - down, first.col() as isize + 1 - right);
            let direction =
                [["UL", "UR"], ["DL", "DR"]][usize::from(down > 0)][usize::from(right > 0)];
            match format!("R{row}C{col}") {
                cell if kind == LittleKiller => {
                    json!({"cell": cell, "direction": direction, "cells": names})
                }
                cell => json!({"cell": cell}),
            }
        }
        _ => json!({"cells": names}),
    };
    rule.numbers.first().iter().for_each(|number| item["value"] = json!(number.to_string()));
    item
}
