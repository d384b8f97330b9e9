//! Cells whose values say where others stand. A scope is that cell, and then its row or column.

use super::prelude::*;

pub const COLUMN_INDEXER: Definition = Definition {
    name: "column indexer",
    form: Form::Cell,
    meaning: "its value is the column where its row holds its column's number",
    fpuzzles: Some("columnindexer"),
    marks: Figure::Shade.coloured(Hue::Red, "→"),
    scopes: |rule, _| with_line(rule, |cell, col| Cell::new(cell.row(), col)),
    effect: Effect::Other {
        post: |rule, post| post_index(rule, post, Cell::col),
        breach: |it| breach(it, Cell::col),
    },
    ..Definition::BASE
};

pub const ROW_INDEXER: Definition = Definition {
    name: "row indexer",
    form: Form::Cell,
    meaning: "its value is the row where its column holds its row's number",
    fpuzzles: Some("rowindexer"),
    marks: Figure::Shade.coloured(Hue::Blue, "↓"),
    scopes: |rule, _| with_line(rule, |cell, row| Cell::new(row, cell.col())),
    effect: Effect::Other {
        post: |rule, post| post_index(rule, post, Cell::row),
        breach: |it| breach(it, Cell::row),
    },
    ..Definition::BASE
};

fn with_line(rule: Site, at: fn(Cell, usize) -> Cell) -> Vec<Vec<Cell>> {
    vec![
        rule.cells
            .iter()
            .copied()
            .chain((0..rule.size).map(|place| at(rule.cells[0], place)))
            .collect(),
    ]
}

fn post_index(Site { cells, .. }: Site, post: &mut dyn Post, place: fn(Cell) -> usize) {
    for at in 1..cells.len() {
        post.pair([cells[0], cells[at]], &|a, b| (a == at) == (b == 1 + place(cells[0])));
    }
}

fn breach(it: &Partial, place: fn(Cell) -> usize) -> Option<Breach> {
    Breach::unless([0, 1 + place(it.rule.cells[0])].contains(&it.values[it.values[0]]))
}
