//! A sudoku in each format.

use super::{Format, reads_back};
use crate::puzzle::{Alphabet, BoxShape, Sudoku};

pub fn write(grid: &Sudoku, format: Format) -> String {
    let (size, shape) = (grid.size(), grid.shape());
    match format {
        Format::Line | Format::Url | Format::Fpuzzles | Format::Iss => line(grid) + "\n",
        Format::Numbers => {
            grid.values().iter().map(u8::to_string).collect::<Vec<_>>().join(" ") + "\n"
        }
        Format::Json => format!(
            "{{\"puzzle\":\"{}\",\"box\":\"{shape}\",\"alphabet\":\"{}\"}}\n",
            line(grid),
            grid.alphabet().name()
        ),
        Format::Csv => bands(grid, ["", ",", ",", ""], "").replace('.', ""),
        Format::Sdk => labelled(grid, bands(grid, [""; 4], "")),
        Format::Ss => {
            let rule = "-".repeat(size + shape.rows() - 1) + "\n";
            labelled(grid, bands(grid, ["", "", "|", ""], &rule))
        }
        Format::Grid => {
            let spans = vec!["─".repeat(2 * shape.cols() + 1); shape.rows()];
            let rule = |left, cross, right| format!("{left}{}{right}\n", spans.join(cross));
            let body = bands(grid, ["│ ", " ", " │ ", " │"], &rule('├', "┼", '┤'));
            labelled(grid, rule('┌', "┬", '┐') + &body + &rule('└', "┴", '┘'))
        }
    }
}

pub fn line(grid: &Sudoku) -> String {
    let mut text = Vec::with_capacity(grid.values().len() + 1);
    text.extend(symbols(grid, grid.values()));
    String::from_utf8(text).expect("the symbols are ASCII")
}

/// `values` in the alphabet of `grid`, with `.` for 0.
pub fn symbols(grid: &Sudoku, values: &[u8]) -> impl Iterator<Item = u8> {
    // Arithmetic rather than a table, so that the compiler does many cells at once.
    let first = grid.alphabet().symbols()[0];
    let gap = if first.is_ascii_digit() { b'A' - b'9' - 1 } else { 0 };
    values.iter().map(move |&value| match first - 1 + value {
        _ if value == 0 => b'.',
        symbol if symbol > b'9' => symbol + gap,
        symbol => symbol,
    })
}

/// The rows, with `rule` between two bands of boxes.
fn bands(grid: &Sudoku, [left, in_box, between_boxes, right]: [&str; 4], rule: &str) -> String {
    let (size, shape) = (grid.size(), grid.shape());
    let mut text = String::new();
    for (index, symbol) in symbols(grid, grid.values()).enumerate() {
        let (row, col) = (index / size, index % size);
        if col == 0 && row > 0 && row % shape.rows() == 0 {
            text += rule;
        }
        text += match col {
            0 => left,
            _ if col % shape.cols() == 0 => between_boxes,
            _ => in_box,
        };
        text.push(symbol.into());
        if col + 1 == size {
            text.extend([right, "\n"]);
        }
    }
    text
}

/// Puts a comment above `text` if the cells alone would be read as another grid.
fn labelled(grid: &Sudoku, text: String) -> String {
    let is_classic = (grid.shape(), grid.alphabet()) == (BoxShape::CLASSIC, Alphabet::FromOne);
    if is_classic || reads_back(&text, grid.clone().into()) {
        return text;
    }
    format!("# box {}, alphabet {}\n{text}", grid.shape(), grid.alphabet().name())
}
