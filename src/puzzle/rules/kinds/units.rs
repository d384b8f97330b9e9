//! Rules that add units, or take the boxes away.

use super::prelude::*;

pub const REGION: Definition = Definition {
    name: "region",
    form: Form::Area,
    meaning: "it holds every value once",
    fpuzzles: Some("extraregion"),
    marks: Figure::Region.plain(),
    lack: |rule| (rule.cells.len() != rule.size).then_some("as many cells as a row has"),
    is_distinct: true,
    ..Definition::BASE
};

pub const NO_BOXES: Definition = Definition {
    name: "no boxes",
    meaning: "the boxes do not count, as in a jigsaw",
    iss: IssName::Theirs("NoBoxes"),
    ..Definition::BASE
};

pub const RISING_DIAGONAL: Definition = Definition {
    name: "rising diagonal",
    meaning: "it holds every value once",
    fpuzzles: Some("diagonal+"),
    marks: Figure::Diagonal { rises: true }.plain(),
    effect: Effect::Units("diagonal", |shape| {
        let cell = |row| Cell::new(row, shape.size() - 1 - row);
        vec![(Unit::Other("the rising diagonal"), (0..shape.size()).map(cell).collect())]
    }),
    ..Definition::BASE
};

pub const FALLING_DIAGONAL: Definition = Definition {
    name: "falling diagonal",
    meaning: "it holds every value once",
    fpuzzles: Some("diagonal-"),
    marks: Figure::Diagonal { rises: false }.plain(),
    effect: Effect::Units("diagonal", |shape| {
        let cell = |row| Cell::new(row, row);
        vec![(Unit::Other("the falling diagonal"), (0..shape.size()).map(cell).collect())]
    }),
    ..Definition::BASE
};

pub const DISJOINT: Definition = Definition {
    name: "disjoint groups",
    meaning: "cells at the same place in their boxes differ",
    iss: IssName::Theirs("DisjointSets"),
    fpuzzles: Some("disjointgroups"),
    effect: Effect::Units("group", |shape| {
        let cells = |at| (0..shape.size()).map(|unit| shape.cell_in(unit, at)).collect();
        (0..shape.size()).map(|at| (Unit::Group(at), cells(at))).collect()
    }),
    ..Definition::BASE
};

pub const WINDOKU: Definition = Definition {
    name: "windoku",
    meaning: "each window holds every value once",
    iss: IssName::Theirs("Windoku"),
    marks: Figure::Windows.plain(),
    effect: Effect::Units("window", |shape| (0..).map(Unit::Window).zip(windows(shape)).collect()),
    ..Definition::BASE
};

/// Boxes that stand one cell in from the edges and from each other.
pub fn windows(shape: BoxShape) -> Vec<Vec<Cell>> {
    let starts = |side: usize| (1..shape.size().saturating_sub(side)).step_by(side + 1);
    let window = |(top, left): (usize, usize)| {
        (0..shape.size())
            .map(|at| Cell::new(top + at / shape.cols(), left + at % shape.cols()))
            .collect()
    };
    starts(shape.rows())
        .flat_map(|top| starts(shape.cols()).map(move |left| (top, left)))
        .map(window)
        .collect()
}
