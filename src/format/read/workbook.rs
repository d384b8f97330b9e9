//! A workbook, `.xlsx` or `.ods`, as the CSV of its sheets.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read};
use std::ops::Range;

use calamine::{Data, Ods, Reader, Xlsx};

use crate::format::text::excerpt;
use crate::puzzle::BoxShape;

const MOST_BYTES: u64 = 16 << 20;
/// Of the cells from A1 to the last that is used.
const MOST_CELLS: u64 = 1_000_000;
/// A number as long as this is a puzzle's digits.
const LONGER_THAN_AN_ID: f64 = 1e24;
const TOO_LARGE: &str =
    "this workbook is larger than the limits of 16 MiB, unpacked, and a million cells";

/// The text of each cell that has any, by row and column.
type Sheet = BTreeMap<(u32, u32), String>;

fn damaged(error: impl ToString) -> String {
    format!("this workbook is cut short or damaged: {}", excerpt(&error.to_string(), 80))
}

fn limited(source: impl Read, most: u64) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    source.take(most + 1).read_to_end(&mut bytes).map_err(damaged)?;
    if bytes.len() as u64 > most { Err(TOO_LARGE.into()) } else { Ok(bytes) }
}

pub fn as_text(source: impl Read) -> Result<String, String> {
    let bytes = limited(source, MOST_BYTES)?;
    // The crate has no limits, so each part is first unpacked and measured.
    let mut archive = zip::ZipArchive::new(Cursor::new(&bytes)).map_err(damaged)?;
    let mut room = MOST_BYTES;
    for at in 0..archive.len() {
        let part = limited(archive.by_index(at).map_err(damaged)?, room)?;
        room -= part.len() as u64;
        if repeats_too_much(&String::from_utf8_lossy(&part)) {
            return Err(TOO_LARGE.into());
        }
    }
    let sheets = match ["content.xml", "xl/workbook.xml"]
        .map(|name| archive.index_for_name(name).is_some())
    {
        [true, _] => of_ods(&bytes)?,
        [_, true] => of_xlsx(&bytes)?,
        _ => {
            return Err(
                "expected text or a workbook, found another zip archive: unpack it first".into()
            );
        }
    };
    let mut room = MOST_CELLS;
    let texts = sheets.iter().filter(|it| !it.is_empty()).map(|it| csv(it, &mut room));
    Ok(texts.collect::<Result<Vec<_>, _>>()?.join("\u{c}\n"))
}

/// Whether the sheets of an `.ods` would pass a limit with their repeats spelt out.
fn repeats_too_much(xml: &str) -> bool {
    let count = |after: &str| {
        after.split(['"', '\'']).nth(1).and_then(|it| it.trim().parse().ok()).unwrap_or(1_u64)
    };
    let repeats = |element: &str, name: &str| {
        let tag = element.split('>').next().unwrap_or_default();
        tag.split_once(name).map_or(1, |it| count(it.1))
    };
    let (mut rows, mut width, mut cells, mut bytes) = (0_u64, 0_u64, 0_u64, 0_u64);
    for row in xml.split("<table:table-row").skip(1) {
        let (height, mut cols) = (repeats(row, "number-rows-repeated"), 0_u64);
        rows = rows.saturating_add(height);
        for cell in row
            .split("<table:")
            .filter(|it| it.trim_start_matches("covered-").starts_with("table-cell"))
        {
            let across = repeats(cell, "number-columns-repeated");
            cols = cols.saturating_add(across);
            if cell.contains("<text:p") || cell.contains(":value") {
                let length = cell
                    .split("text:c")
                    .skip(1)
                    .map(count)
                    .fold(cell.len() as u64, u64::saturating_add);
                bytes = bytes.saturating_add(length.saturating_mul(across).saturating_mul(height));
                width = width.max(cols);
                cells = cells.max(rows.saturating_mul(width));
            }
        }
        // The empty rows that end a sheet are not spelt out.
        rows = if row.contains("</table:table>") { 0 } else { rows };
    }
    cells > MOST_CELLS || bytes > 4 * MOST_BYTES
}

fn text(data: &Data) -> Result<String, String> {
    match data {
        Data::Float(number) if number.abs() >= LONGER_THAN_AN_ID => Err("a spreadsheet keeps only 15 digits of a number, so the long ones here have lost the rest: format those cells as text, and enter them again".into()),
        // So that its lost digits cannot pass for blanks.
        Data::Float(number) if number.abs() >= 1e15 => Ok(format!("{number:e}")),
        _ => Ok(data.to_string()),
    }
}

fn of_ods(bytes: &[u8]) -> Result<Vec<Sheet>, String> {
    let sheet = |(_, range): (String, calamine::Range<Data>)| {
        let (top, left) = range.start().unwrap_or_default();
        range
            .used_cells()
            .map(|(row, col, it)| Ok(((top + row as u32, left + col as u32), text(it)?)))
            .collect()
    };
    Ods::new(Cursor::new(bytes)).map_err(damaged)?.worksheets().into_iter().map(sheet).collect()
}

fn of_xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, String> {
    let (mut workbook, mut sheets) = (Xlsx::new(Cursor::new(bytes)).map_err(damaged)?, Vec::new());
    // Many cells may share one long string.
    let mut room = MOST_BYTES;
    for name in workbook.sheet_names() {
        let mut cells = match workbook.worksheet_cells_reader(&name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(damaged)?,
        };
        let mut sheet = Sheet::new();
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let text = text(&cell.get_value().clone().into())?;
            room = room.checked_sub(1 + text.len() as u64).ok_or(TOO_LARGE)?;
            sheet.extend((!text.is_empty()).then(|| (cell.get_position(), text)));
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// The rows and columns of a sheet that holds just one sudoku. If some at its edge are empty, the
/// grid is placed so that no box has a value twice.
fn grid(sheet: &Sheet) -> Option<Result<[Range<u32>; 2], String>> {
    let value = |(&(row, col), text): (&_, &String)| Some(([row, col], text.parse::<u32>().ok()?));
    let values: Vec<_> = sheet.iter().map(value).collect::<Option<_>>()?;
    let ends = |axis: usize| values.iter().map(move |it| it.0[axis]);
    let (first, last) = ([ends(0).min()?, ends(1).min()?], [ends(0).max()?, ends(1).max()?]);
    let lengths = [0, 1].map(|axis| (last[axis] - first[axis]).saturating_add(1));
    let side = values.iter().map(|it| it.1).chain(lengths).max()?;
    let is_grid = [4, 6, 9, 16, 25].contains(&side) && lengths.iter().all(|it| side - it <= 2);
    let shape = BoxShape::usual(side as usize).filter(|_| is_grid)?;
    let starts = |axis: usize| last[axis].saturating_sub(side - 1)..=first[axis];
    let mut corners: Vec<_> =
        starts(0).flat_map(|top| starts(1).map(move |left| [top, left])).collect();
    let has_no_clash = |&[top, left]: &[u32; 2]| {
        let mut seen = BTreeSet::new();
        let in_box = |[row, col]: [u32; 2]| {
            [(row - top) as usize / shape.rows(), (col - left) as usize / shape.cols()]
        };
        values.iter().all(|&(at, value)| value == 0 || seen.insert((in_box(at), value)))
    };
    if corners.len() > 1 {
        corners.retain(has_no_clash);
    }
    Some(match corners[..] {
        [corner] => Ok(corner.map(|it| it..it.saturating_add(side))),
        _ => Err("a row or a column at the edge of this grid is empty, and it is not clear which: put 0 in its empty cells".into()),
    })
}

/// Its one grid, or else all from A1, as a spreadsheet saves it.
fn csv(sheet: &Sheet, room: &mut u64) -> Result<String, String> {
    let all = |of: fn(&(u32, u32)) -> u32| {
        0..sheet.keys().map(of).max().map_or(0, |it| it.saturating_add(1))
    };
    let [rows, cols] = grid(sheet).unwrap_or(Ok([all(|it| it.0), all(|it| it.1)]))?;
    *room = room.checked_sub(rows.len() as u64 * cols.len() as u64).ok_or(TOO_LARGE)?;
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        let cells = cols.clone().map(|col| sheet.get(&(row, col)).map_or("", String::as_str));
        writer.write_record(cells).map_err(damaged)?;
    }
    Ok(String::from_utf8_lossy(&writer.into_inner().map_err(damaged)?).into())
}
