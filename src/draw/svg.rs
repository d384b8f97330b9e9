//! Pages as an SVG.

use super::font::Weight;
use super::page::{Ink, Page, Shape, Text};
use super::swatches::{LIGHT, Rgb};

/// Escapes `text` for XML. Control characters, which XML cannot hold, become U+FFFD.
pub fn escaped(text: &str) -> String {
    let printable = text.replace(
        |symbol: char| symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}'),
        "\u{fffd}",
    );
    printable.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub fn write(pages: &[Page], title: Option<&str>) -> String {
    let (width, height) = pages.first().map_or((0.0, 0.0), |page| page.size);
    let total = height * pages.len() as f32;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{total}pt\" viewBox=\"0 0 {width} {total}\" \
         font-family=\"DejaVu Sans, Verdana, sans-serif\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n"
    );
    svg.extend(title.map(|title| format!("<title>{}</title>\n", escaped(title))));
    let paper = hex(pages.first().map_or(LIGHT, |page| page.palette.paper));
    svg += &format!("<rect width=\"100%\" height=\"100%\" fill=\"{paper}\"/>\n");
    for (index, page) in pages.iter().enumerate() {
        svg += &format!("<g transform=\"translate(0 {})\">\n", height * index as f32);
        svg.extend(page.shapes.iter().map(element));
        svg += "</g>\n";
    }
    svg + "</svg>\n"
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Lines(runs, ink) => {
            let points = runs.iter().map(|run| {
                run.iter().map(|(x, y)| format!("{x} {y}")).collect::<Vec<_>>().join(" ")
            });
            format!("<path d=\"M{}\"{}/>\n", points.collect::<Vec<_>>().join("M"), attributes(*ink))
        }
        &Shape::Block((left, top), (right, bottom), fill) => format!(
            "<path d=\"M{left} {top}H{right}V{bottom}H{left}z\" fill=\"{}\" shape-rendering=\"crispEdges\"/>\n",
            hex(fill)
        ),
        Shape::Circle((x, y), radius, ink) => {
            format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius:.2}\"{}/>\n", attributes(*ink))
        }
        Shape::Text(Text { text, at: (x, y), align, size, weight, colour: fill }) => format!(
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{size:.2}\" text-anchor=\"{}\" fill=\"{}\"{}>{}</text>\n",
            ["start", "middle", "end"][*align as usize],
            hex(*fill),
            if *weight == Weight::Bold { " font-weight=\"bold\"" } else { "" },
            escaped(text),
        ),
    }
}

fn attributes(ink: Ink<Rgb>) -> String {
    let mut text = format!(" fill=\"{}\"", ink.fill.map_or("none".into(), hex));
    if let Some((stroke, width)) = ink.stroke {
        text += &format!(" stroke=\"{}\" stroke-width=\"{width:.2}\"", hex(stroke));
    }
    if let Some([dash, gap]) = ink.dashes() {
        text += &format!(" stroke-dasharray=\"{dash:.2} {gap:.2}\"");
    }
    text
}

pub fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
