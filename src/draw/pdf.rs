//! Pages as a PDF. The characters that are used go in as outlines, in Type 3 fonts that also say
//! which character each is, so the text can be searched and copied.

use pdf_writer::types::{ColorSpaceOperand, LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::font::{UNITS_PER_EM, Weight};
use super::page::{Ink, Page, Point, Shape, Text};
use super::swatches::{LIGHT, Rgb};

type Symbol = (char, Weight);

/// The most characters in one embedded font, as each has a one-byte code.
const FONT_LENGTH: usize = 256;

struct Writer {
    pdf: Pdf,
    next: Ref,
}

pub fn write(pages: &[Page], title: Option<&str>) -> Vec<u8> {
    let texts = pages
        .iter()
        .flat_map(|page| &page.shapes)
        .filter_map(|it| if let Shape::Text(it) = it { Some(it) } else { None });
    let symbols =
        Vec::from_iter(texts.flat_map(symbols_of).collect::<std::collections::BTreeSet<_>>());
    let mut writer = Writer { pdf: Pdf::new(), next: Ref::new(1) };
    let fonts: Vec<_> = symbols.chunks(FONT_LENGTH).map(|symbols| writer.font(symbols)).collect();
    let [catalog, tree, info] = [(); 3].map(|()| writer.next.bump());
    let mut kids = Vec::new();
    for page in pages {
        let (content, id) = (writer.stream(&content(page, &symbols)), writer.next.bump());
        let mut record = writer.pdf.page(id);
        record
            .parent(tree)
            .media_box(Rect::new(0.0, 0.0, page.size.0, page.size.1))
            .contents(content);
        let names: Vec<_> = (0..fonts.len()).map(font_name).collect();
        record
            .resources()
            .fonts()
            .pairs(names.iter().map(|it| Name(it.as_bytes())).zip(fonts.iter().copied()));
        kids.push(id);
    }
    writer.pdf.pages(tree).count(kids.len() as i32).kids(kids);
    writer.pdf.catalog(catalog).pages(tree);
    writer
        .pdf
        .document_info(info)
        .title(TextStr(title.unwrap_or("Puzzles")))
        .creator(TextStr("backtrail"));
    writer.pdf.finish()
}

fn symbols_of(text: &Text) -> impl Iterator<Item = Symbol> {
    text.text.chars().map(|symbol| (symbol, text.weight))
}

fn shares(colour: Rgb) -> [f32; 3] {
    colour.map(|channel| f32::from(channel) / 255.0)
}

fn font_name(index: usize) -> String {
    format!("F{index}")
}

impl Writer {
    fn stream(&mut self, bytes: &[u8]) -> Ref {
        let id = self.next.bump();
        self.pdf
            .stream(id, &miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6))
            .filter(Filter::FlateDecode);
        id
    }

    fn font(&mut self, symbols: &[Symbol]) -> Ref {
        let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
        let mut meanings = UnicodeCmap::<u8>::new(Name(b"Meanings"), system);
        (0..=u8::MAX).zip(symbols).for_each(|(code, &(symbol, _))| meanings.pair(code, symbol));
        let meanings = self.stream(&meanings.finish());
        let glyphs: Vec<_> = symbols.iter().map(|&symbol| self.stream(&glyph(symbol))).collect();
        let names: Vec<_> = symbols
            .iter()
            .map(|&(symbol, weight)| format!("u{:04X}.{weight:?}", u32::from(symbol)))
            .collect();
        let names = names.iter().map(|it| Name(it.as_bytes()));
        let (id, scale) = (self.next.bump(), 1.0 / UNITS_PER_EM);
        let mut font = self.pdf.type3_font(id);
        font.bbox(rect(Weight::Bold.face().global_bounding_box()))
            .matrix([scale, 0.0, 0.0, scale, 0.0, 0.0])
            .to_unicode(meanings);
        font.first_char(0)
            .last_char((symbols.len() - 1) as u8)
            .widths(symbols.iter().map(|&(symbol, weight)| weight.advance(symbol)));
        font.char_procs().pairs(names.clone().zip(glyphs));
        font.encoding_custom().differences().consecutive(0, names);
        font.finish();
        id
    }
}

fn rect(bounds: ttf_parser::Rect) -> Rect {
    Rect::new(bounds.x_min.into(), bounds.y_min.into(), bounds.x_max.into(), bounds.y_max.into())
}

fn glyph((symbol, weight): Symbol) -> Vec<u8> {
    let mut outline = Outline(Content::new(), (0.0, 0.0));
    let bounds = weight
        .face()
        .glyph_bounding_box(weight.glyph(symbol))
        .map_or(Rect::new(0.0, 0.0, 0.0, 0.0), rect);
    outline.0.start_shape_glyph(weight.advance(symbol), bounds.x1, bounds.y1, bounds.x2, bounds.y2);
    if weight.face().outline_glyph(weight.glyph(symbol), &mut outline).is_some() {
        outline.0.fill_nonzero();
    }
    outline.0.finish().into_vec()
}

/// A glyph's outline as PDF path operators, and the current point.
struct Outline(Content, Point);

impl ttf_parser::OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
        self.1 = (x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
        self.1 = (x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let towards = |end: f32, control: f32| ((end + 2.0 * control) / 3.0).round();
        let (x0, y0) = self.1;
        self.curve_to(towards(x0, x1), towards(y0, y1), towards(x, x1), towards(y, y1), x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
        self.1 = (x, y);
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}

/// `symbols` are those of all the fonts, ascending.
fn content(page: &Page, symbols: &[Symbol]) -> Vec<u8> {
    let mut content = Content::new();
    content
        .set_fill_color_space(ColorSpaceOperand::DeviceRgb)
        .set_stroke_color_space(ColorSpaceOperand::DeviceRgb)
        .transform([1.0, 0.0, 0.0, -1.0, 0.0, page.size.1])
        .set_line_cap(LineCapStyle::RoundCap)
        .set_line_join(LineJoinStyle::RoundJoin);
    let paper = Shape::Block((0.0, 0.0), page.size, page.palette.paper);
    for shape in (page.palette.paper != LIGHT).then_some(&paper).into_iter().chain(&page.shapes) {
        match shape {
            &Shape::Block((left, top), (right, bottom), fill) => {
                let ink = Ink { stroke: None, fill: Some(fill), is_dashed: false };
                paint(&mut content, ink, |it| _ = it.rect(left, top, right - left, bottom - top))
            }
            Shape::Lines(runs, ink) => paint(&mut content, *ink, |content| {
                for run in runs {
                    content.move_to(run[0].0, run[0].1);
                    run[1..].iter().for_each(|&(x, y)| _ = content.line_to(x, y));
                }
            }),
            &Shape::Circle(centre, radius, ink) => {
                paint(&mut content, ink, |content| circle(content, centre, radius))
            }
            Shape::Text(text) => show(&mut content, text, symbols),
        }
    }
    content.finish().into_vec()
}

fn circle(content: &mut Content, (x, y): Point, radius: f32) {
    /// How far out the control points of a quarter circle lie.
    const BULGE: f32 = 0.5523;
    content.move_to(x + radius, y);
    for (dx, dy) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
        let (x1, y1) = (x + dx - BULGE * dy, y + dy + BULGE * dx);
        let (x2, y2) = (x - dy + BULGE * dx, y + dx + BULGE * dy);
        content.cubic_to(x1, y1, x2, y2, x - dy, y + dx);
    }
}

fn show(content: &mut Content, text: &Text, symbols: &[Symbol]) {
    let upright = [1.0, 0.0, 0.0, -1.0, text.left(), text.at.1];
    content.set_fill_color(shares(text.colour)).begin_text().set_text_matrix(upright);
    let place = |symbol| symbols.partition_point(|&it| it < symbol);
    let places: Vec<_> = symbols_of(text).map(place).collect();
    for run in places.chunk_by(|a, b| a / FONT_LENGTH == b / FONT_LENGTH) {
        let codes: Vec<_> = run.iter().map(|place| (place % FONT_LENGTH) as u8).collect();
        let font = font_name(run[0] / FONT_LENGTH);
        content.set_font(Name(font.as_bytes()), text.size).show(Str(&codes));
    }
    content.end_text();
}

fn paint(content: &mut Content, ink: Ink<Rgb>, trace: impl FnOnce(&mut Content)) {
    if let Some((stroke, width)) = ink.stroke {
        content
            .set_stroke_color(shares(stroke))
            .set_line_width(width)
            .set_dash_pattern(ink.dashes().into_iter().flatten(), 0.0);
    }
    ink.fill.into_iter().for_each(|fill| _ = content.set_fill_color(shares(fill)));
    trace(content);
    match (ink.stroke, ink.fill) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.stroke(),
        (None, _) => content.fill_nonzero(),
    };
}
