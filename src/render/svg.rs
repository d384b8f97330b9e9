//! A frame of the app as an SVG, with its text as `<text>` elements that can be selected.

use std::collections::BTreeMap;
use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Modifier;

use super::colour::colours;
use super::glyphs::{self, HEIGHT, MARGIN, Rectangle, WIDTH};
use crate::draw::{Rgb, escaped, hex};

const FONT: &str = "font-family=\"'DejaVu Sans Mono',Menlo,Consolas,monospace\" font-size=\"15\"";

pub fn svg(frame: &Buffer) -> String {
    let columns = usize::from(frame.area.width);
    let (width, height) =
        (columns * WIDTH + 2 * MARGIN, usize::from(frame.area.height) * HEIGHT + 2 * MARGIN);
    // One path for each colour, the papers before the inks.
    let (mut paths, mut texts) = (BTreeMap::<(bool, Rgb), String>::new(), String::new());
    let page = colours(&frame.content[0]).1;
    for (y, row) in (MARGIN..).step_by(HEIGHT).zip(frame.content.chunks(columns)) {
        let mut x = MARGIN;
        let shape =
            |cell: &Cell| glyphs::shape(cell.symbol().chars().next().filter(|&it| it != ' ')?);
        let look = |cell: &Cell| (colours(cell), cell.modifier, shape(cell).is_some());
        for run in row.chunk_by(|a, b| look(a) == look(b)) {
            let ((ink, paper), modifier, is_shape) = look(&run[0]);
            let mut fill = |layer, x: usize, [left, top, right, bottom]: Rectangle| {
                let (x, y, wide, tall) = (x + left, y + top, right - left, bottom - top);
                _ = write!(paths.entry(layer).or_default(), "M{x} {y}h{wide}v{tall}h-{wide}z");
            };
            if paper != page {
                fill((false, paper), x, [0, 0, run.len() * WIDTH, HEIGHT]);
            }
            for (x, cell) in (x..).step_by(WIDTH).zip(run) {
                let parts = shape(cell).into_iter().flatten().chain(glyphs::lines_across(modifier));
                parts.for_each(|part| fill((true, ink), x, part));
            }
            let text: String = run.iter().map(Cell::symbol).collect();
            if !is_shape && !text.trim().is_empty() {
                let left = x + (text.len() - text.trim_start().len()) * WIDTH;
                let length = text.trim().chars().count() * WIDTH;
                let weight =
                    if modifier.contains(Modifier::BOLD) { " font-weight=\"bold\"" } else { "" };
                let place = format!("x=\"{left}\" y=\"{}\" textLength=\"{length}\"", y + 14);
                let (ink, text) = (hex(ink), escaped(text.trim()));
                _ = writeln!(texts, "<text {place} fill=\"{ink}\"{weight}>{text}</text>");
            }
            x += run.len() * WIDTH;
        }
    }
    let path = |((_, colour), path): ((bool, Rgb), String)| {
        format!("<path fill=\"{}\" d=\"{path}\"/>\n", hex(colour))
    };
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"{}\"/>\n<g shape-rendering=\"crispEdges\">\n{}</g>\n\
         <g {FONT} xml:space=\"preserve\">\n{texts}</g>\n</svg>\n",
        hex(page),
        paths.into_iter().map(path).collect::<String>(),
    )
}
