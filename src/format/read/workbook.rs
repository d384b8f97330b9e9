//! A workbook, `.xlsx` or `.ods`, as the CSV of its sheets.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use calamine::{Data, Ods, Reader, Xlsx};

use crate::format::text::excerpt;

const MOST_BYTES: u64 = 16 << 20;
/// Of the cells from A1 to the last that is used.
const MOST_CELLS: u64 = 1_000_000;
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
        if extent_of_repeats(&String::from_utf8_lossy(&part)) > MOST_CELLS {
            return Err(TOO_LARGE.into());
        }
    }
    let sheets = match ["content.xml", "xl/workbook.xml"]
        .map(|name| archive.index_for_name(name).is_some())
    {
        [true, _] => of_ods(&bytes).map_err(damaged)?,
        [_, true] => of_xlsx(&bytes).map_err(damaged)?,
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

/// How many cells the sheets of an `.ods` have up to their last values, with repeats spelt out.
fn extent_of_repeats(xml: &str) -> u64 {
    let repeats = |element: &str, name: &str| {
        let tag = element.split('>').next().unwrap_or_default();
        let count =
            tag.split_once(name).and_then(|it| it.1.split(['"', '\'']).nth(1)?.parse::<u32>().ok());
        u64::from(count.unwrap_or(1))
    };
    let is_filled = |element: &str| element.contains("<text:p") || element.contains(":value");
    let extent = |sheet: &str| {
        let (mut rows, mut height, mut width) = (0, 0, 0);
        for row in sheet.split("<table:table-row").skip(1) {
            rows += repeats(row, "number-rows-repeated");
            let mut cols = 0;
            for cell in row.split("table-cell ").skip(1) {
                cols += repeats(cell, "number-columns-repeated");
                (height, width) =
                    if is_filled(cell) { (rows, cols.max(width)) } else { (height, width) };
            }
        }
        height.saturating_mul(width)
    };
    xml.split("<table:table ").map(extent).fold(0, u64::saturating_add)
}

fn of_ods(bytes: &[u8]) -> Result<Vec<Sheet>, calamine::OdsError> {
    let sheet = |(_, range): (String, calamine::Range<Data>)| {
        let (top, left) = range.start().unwrap_or_default();
        range
            .used_cells()
            .map(|(row, col, it)| ((top + row as u32, left + col as u32), it.to_string()))
            .collect()
    };
    Ok(Ods::new(Cursor::new(bytes))?.worksheets().into_iter().map(sheet).collect())
}

fn of_xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, calamine::XlsxError> {
    let (mut workbook, mut sheets) = (Xlsx::new(Cursor::new(bytes))?, Vec::new());
    for name in workbook.sheet_names() {
        let mut cells = match workbook.worksheet_cells_reader(&name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => continue,
            cells => cells?,
        };
        let mut sheet = Sheet::new();
        while let Some(cell) = cells.next_cell()? {
            let text = Data::from(cell.get_value().clone()).to_string();
            sheet.extend((!text.is_empty()).then(|| (cell.get_position(), text)));
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// From A1, as a spreadsheet saves it. A grid there whose last rows or columns are empty is made square.
fn csv(sheet: &Sheet, room: &mut u64) -> Result<String, String> {
    let last = |of: fn(&(u32, u32)) -> u32| {
        sheet.keys().map(of).max().map_or(0, |it| it.saturating_add(1))
    };
    let (mut height, mut width) = (last(|it| it.0), last(|it| it.1));
    let greatest =
        sheet.values().map(|it| it.parse::<u32>().ok()).try_fold(0, |most, it| Some(it?.max(most)));
    let side =
        greatest.map(|it| it.max(height).max(width)).filter(|it| [4, 6, 9, 16, 25].contains(it));
    if let Some(side) = side.filter(|side| side - height.min(width) <= 2) {
        (height, width) = (side, side);
    }
    *room = room.checked_sub(u64::from(height) * u64::from(width)).ok_or(TOO_LARGE)?;
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in 0..height {
        let cells = (0..width).map(|col| sheet.get(&(row, col)).map_or("", String::as_str));
        writer.write_record(cells).map_err(damaged)?;
    }
    Ok(String::from_utf8_lossy(&writer.into_inner().map_err(damaged)?).into())
}
