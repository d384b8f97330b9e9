//! XML, such as OpenSudoku's: any attribute or text that is a puzzle.

use roxmltree::{Document, Node, ParsingOptions};

use crate::format::read::cut::{read_field, read_lines};
use crate::format::read::entry::{Found, ReadError, Stated, Wanted};
use crate::format::read::naming::Naming;
use crate::format::text::excerpt;

/// Far more than a document of the largest size has, if it is of puzzles.
const MOST_NODES: u32 = 1 << 20;

/// The puzzles of a document, or else of the text that has a few tags round it.
pub fn read(text: &str, line: usize, wanted: Wanted) -> Vec<Found> {
    let xml = text.trim_start();
    // A few bytes of entities can expand to gigabytes.
    let allow_dtd = !xml.contains("<!ENTITY");
    let options = ParsingOptions { allow_dtd, nodes_limit: MOST_NODES, ..Default::default() };
    let parsed = Document::parse_with_options(xml, options);
    let error = match parsed.map(|document| puzzles(&document, line, wanted)) {
        Ok(items) if !items.is_empty() => return items,
        Ok(_) => ReadError::at(line, format!("this XML holds no {}", wanted.kind)),
        Err(error) => {
            let problem = format!("broken XML: {}", excerpt(&error.to_string(), 100));
            ReadError::at(line + error.pos().row as usize - 1, problem)
        }
    };
    if xml.starts_with("<?xml") || xml.starts_with("<opensudoku") {
        return vec![Err(error)];
    }
    read_lines(&text.lines().map(without_tags).collect::<Vec<_>>().join("\n"), line, wanted)
}

fn puzzles(document: &Document, mut line: usize, wanted: Wanted) -> Vec<Found> {
    let mut items = Vec::new();
    let (mut counted_to, mut naming) = (0, Ok::<_, String>(Naming::NONE));
    for element in document.descendants().filter(Node::is_element) {
        let start = element.range().start.max(counted_to);
        line += document.input_text()[counted_to..start].matches('\n').count();
        counted_to = start;
        let own = (element.tag_name().name(), element.text().unwrap_or_default());
        for (name, value) in element.attributes().map(|it| (it.name(), it.value())).chain([own]) {
            let name = name.to_ascii_lowercase();
            naming = naming.and_then(|it| Ok(it.and(Naming::of_field(&name, value, wanted.kind)?)));
            let holds_puzzle =
                matches!(name.as_str(), "data" | "puzzle") && !value.trim().is_empty();
            if holds_puzzle || value.len() >= 16 && name.contains("solution") == wanted.answer {
                let (clues, values) =
                    saved_game(value).unwrap_or_else(|| (value.to_owned(), Vec::new()));
                let found = read_field(&clues, line, wanted).into_iter();
                let found = found.filter(|item| holds_puzzle || item.is_ok());
                items.extend(found.map(|item| Ok(item?.played_to(values.iter().copied()))));
            }
        }
    }
    match naming.map(|naming| Stated { naming, ..Stated::default() }) {
        Err(refusal) => vec![Err(ReadError::at(line, refusal))],
        Ok(stated) => items.into_iter().map(|item| Ok(item?.stating(stated))).collect(),
    }
}

/// The clues of a game that OpenSudoku saved as `value|notes|editable|` for each cell, and the
/// values of all its cells.
fn saved_game(data: &str) -> Option<(String, Vec<u8>)> {
    let (_, cells) = data.strip_prefix("version:")?.split_once(|c: char| c.is_ascii_digit())?;
    let fields: Vec<_> = cells.trim().split('|').filter(|field| !field.is_empty()).collect();
    let cells = fields.as_chunks::<3>().0.iter();
    let clues = cells.clone().map(|cell| if cell[2] == "0" { cell[0] } else { "0" }).collect();
    Some((clues, cells.map(|cell| cell[0].parse().unwrap_or(0)).collect()))
}

/// How deep the elements nest. The parser recurses, so this is found without it.
pub fn depth(text: &str) -> usize {
    let (mut depth, mut deepest) = (0_usize, 0);
    let mut rest = text;
    while let Some((_, tag)) = rest.split_once('<') {
        let unparsed = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];
        if let Some((_, end)) = unparsed.iter().find(|(start, _)| tag.starts_with(start)) {
            rest = tag.split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        let (inside, after) = tag.split_at(end_of_tag(tag));
        if inside.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !inside.starts_with('!') {
            deepest = deepest.max(depth + 1);
            depth += usize::from(!inside.ends_with('/'));
        }
        rest = after;
    }
    deepest
}

fn end_of_tag(tag: &str) -> usize {
    let mut quote = None;
    let is_end = |byte| {
        match byte {
            b'"' | b'\'' if quote.is_none() => quote = Some(byte),
            _ if quote == Some(byte) => quote = None,
            _ => {}
        }
        byte == b'<' || byte == b'>' && quote.is_none()
    };
    tag.bytes().position(is_end).unwrap_or(tag.len())
}

/// A line of a web page as it shows. The cells of a table stay apart.
fn without_tags(line: &str) -> String {
    let line = line.replace("</td><td", "\t<td").replace("&nbsp;", " ");
    let mut pieces = line.split('<');
    let first = pieces.next().unwrap_or_default();
    let is_link = |tag: &str| tag.starts_with("http") || tag.starts_with("a href");
    let rest =
        pieces.map(|it| it.split_once('>').filter(|_| !is_link(it)).map_or(it, |(_, text)| text));
    std::iter::once(first).chain(rest).collect()
}
