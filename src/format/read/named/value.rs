//! The parts that other programs' JSON documents are made of.

use serde_json::Value;

use super::builder::Builder;
use crate::format::text::expected;
use crate::puzzle::Cell;

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// `None` for a clue that was left empty.
pub fn number(value: &Value) -> Result<Option<u16>, String> {
    let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().into());
    match text.parse() {
        Ok(number) => Ok(Some(number)),
        Err(_) if ["", "null", "?"].contains(&&*text) => Ok(None),
        Err(_) => Err(expected("a number as a clue", &text)),
    }
}

pub fn numbers(value: &Value) -> Result<Vec<u16>, String> {
    list(value).iter().filter_map(|it| number(it).transpose()).collect()
}

/// A whole number that must be there.
pub fn index(value: &Value) -> Result<usize, String> {
    let index = value.as_u64().filter(|&it| it < 1 << 16).map(|it| it as usize);
    index.ok_or_else(|| expected("a whole number", &value.to_string()))
}

/// Cells by their places in reading order, from 0.
pub fn indexed(grid: &Builder, places: &Value) -> Result<Vec<Cell>, String> {
    let cell = |at: usize| grid.cell([at / grid.size() + 1, at % grid.size() + 1]);
    list(places).iter().map(|it| cell(index(it)?)).collect()
}

/// The cell in a row and a column that count from 0.
pub fn square(grid: &Builder, row: &Value, col: &Value) -> Result<Cell, String> {
    grid.cell([index(row)? + 1, index(col)? + 1])
}

/// A symbol for each cell, in base 36, with anything else for a blank. An absent text is all blanks.
pub fn symbols(text: &Value, size: usize) -> Result<Vec<u8>, String> {
    let text = text.as_str().unwrap_or_default();
    let values: Vec<_> = text.chars().map(|it| it.to_digit(36).unwrap_or(0) as u8).collect();
    match values.len() {
        0 => Ok(vec![0; size * size]),
        count if count == size * size => Ok(values),
        count => Err(format!("expected {} cells, found {count}", size * size)),
    }
}

/// The items of a square array of rows, each with its cell.
pub fn by_cell(rows: &[Value], size: usize) -> Result<Vec<(Cell, &Value)>, String> {
    if rows.len() != size || rows.iter().any(|row| list(row).len() != size) {
        return Err(format!("expected a grid of {size} rows of {size} cells"));
    }
    Ok(Cell::all(size).zip(rows.iter().flat_map(list)).collect())
}
