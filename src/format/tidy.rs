//! Brings a line down to plain ASCII where it can, so that the readers meet one spelling.

use std::borrow::Cow;

/// The bar between two cells or boxes.
pub const BAR: char = '|';
/// A heavy or double bar, which marks the boxes of a grid that has a bar after every cell.
pub const HEAVY_BAR: char = '!';

pub fn tidy(line: &str) -> Cow<'_, str> {
    if line.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        return line.into();
    }
    let mut text = String::with_capacity(line.len());
    let uncoloured = anstream::adapter::strip_str(line).to_string();
    for c in without_side_panel(&uncoloured).chars() {
        match c {
            // Autocorrect makes these of three dots.
            '…' => text.push_str("..."),
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' | '\u{1a}' => {}
            _ => text.push(plain(c)),
        }
    }
    text.into()
}

fn plain(c: char) -> char {
    let shifted = |from: char, to: u8| char::from(to + (c as u32 - from as u32) as u8);
    match c {
        '！'..='～' => shifted('！', b'!'),
        '٠'..='٩' => shifted('٠', b'0'),
        '۰'..='۹' => shifted('۰', b'0'),
        '०'..='९' => shifted('०', b'0'),
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '☐' => '.',
        '‐'..='―' | '−' => '-',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '、' => ',',
        '♕' | '♚' | '♔' | '👑' => '♛',
        '✕' | '✗' | '❌' => '×',
        '│' | '┆' | '┊' | '╎' | '¦' => BAR,
        '┃' | '║' | '‖' => HEAVY_BAR,
        // No cell is written like this, so a line of walls is never taken for a row.
        '─'..='╿' => '~',
        '\t' | '\u{c}' => c,
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// A board copied from a terminal may bring along what stood to the right of its frame.
fn without_side_panel(line: &str) -> &str {
    let edge = line.char_indices().rfind(|it| "┃┓┛┨┫║╗╝╣╢│╮╯┤┐┘".contains(it.1));
    let Some((at, edge)) = edge else { return line };
    let (board, rest) = line.split_at(at + edge.len_utf8());
    let unlabelled = board.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit());
    let is_framed = unlabelled.starts_with(|c| "┃┏┗┠┣║╔╚╠╟│╭╰├┌└".contains(c));
    let is_cells = rest.chars().all(|c| c.is_ascii_digit() || " .".contains(c))
        && edge == '│'
        && board.chars().filter(|&c| c == '│').count() < 4;
    if is_framed && rest.starts_with("  ") && !is_cells { board } else { line }
}

/// Drops the tags that forums put round a grid.
pub fn untagged(line: &str) -> &str {
    let inner = line.strip_prefix("[code]").unwrap_or(line);
    let inner = inner.strip_suffix("[/code]").unwrap_or(inner);
    // A tag by itself ends a board, as any words do.
    if inner.trim().is_empty() { line } else { inner }
}
