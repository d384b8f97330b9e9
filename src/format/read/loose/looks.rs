//! What a line looks like: a row, a ruled line, labels or words.

use super::row::{BARS, FIELD, Row, is_separator, words};
use crate::format::read::cells::{queens, sudoku};
use crate::format::read::naming::stars_in;
use crate::format::text::is_number;
use crate::puzzle::Kind;

const LONGEST_ROW: usize = 2000;

/// Whether it is nothing but single cells, quoted or not.
pub fn are_cells(text: &str, kind: Kind) -> bool {
    let is_cell = if kind == Kind::Sudoku { sudoku::is_plain_cell } else { queens::is_square };
    !text.contains(':') && words(text).all(|word| is_cell(word.trim_matches(['"', '\''])))
}

/// How many bars and delimiters it has.
pub fn dividers(text: &str) -> usize {
    text.matches([BARS[0], BARS[1], FIELD]).count()
}

/// Whether the letters are all in one case, and none lies beyond the values of a grid of `size`.
pub fn are_values(letters: impl Iterator<Item = char> + Clone, size: usize) -> bool {
    let ranges =
        [b'a', b'A'].map(|first| char::from(first)..=char::from(first + size.min(25) as u8));
    ranges.iter().any(|range| letters.clone().all(|c| range.contains(&c)))
}

/// Whether a line could be a row, with at most a slip in it, rather than words.
pub fn is_row(text: &str, kind: Kind) -> bool {
    // Such a date is as wide as some grids, but no row has dashes just there.
    let is_dated = text.starts_with("20") && text.contains('-') && is_date(text);
    let counts_stars = || text.len() < 12 && text.contains(['r', '★']) && stars_in(text).is_some();
    if text.len() > LONGEST_ROW || is_dated || counts_stars() {
        return false;
    }
    let (words, is_framed) = (words(text).collect::<Vec<_>>(), dividers(text) >= 3);
    match kind {
        Kind::Sudoku => is_sudoku_row(&words, is_framed),
        Kind::Queens => is_queens_row(&words, is_framed, text.contains(':')),
    }
}

fn is_sudoku_row(words: &[&str], is_framed: bool) -> bool {
    let symbols = words.iter().flat_map(|word| word.chars());
    let others = symbols.clone().filter(|&c| !sudoku::is_digit_or_blank(c));
    let (count, unusual) = (symbols.clone().count(), others.clone().count());
    if unusual == 0 || unusual == 1 && count > 5 && symbols.clone().any(|c| ".0".contains(c)) {
        return true;
    }
    let is_lettered = (4..=30).contains(&count)
        && are_values(others, count)
        && words.iter().skip(1).all(|word| word.len() == words[1].len());
    match words.iter().filter(|word| !sudoku::is_cell(word.trim_matches('*'))).count() {
        _ if is_lettered => true,
        0 => words.len() >= 4 || is_framed,
        1 => {
            words.len() >= 6 && unusual < count || is_framed && words.iter().all(|it| it.len() < 3)
        }
        _ => false,
    }
}

fn is_queens_row(words: &[&str], is_framed: bool, has_colon: bool) -> bool {
    let count = |is: fn(char) -> bool| words.iter().map(|it| it.matches(is).count()).sum::<usize>();
    let is_mostly_blank =
        || count(|_| true) > 3 && 2 * count(|c| "._-0".contains(c)) >= count(|_| true);
    let strays = count(|c| c.is_ascii() && !c.is_ascii_alphanumeric() && !"._-*#+".contains(c));
    if !(strays == 0 && !has_colon || strays == 1 && (is_framed || is_mostly_blank())) {
        return false;
    }
    match *words {
        [word] => !is_name(word),
        [size, "queens"] if is_number(size) && !is_framed => size.len() < 3,
        [label, word] if is_number(label) && !is_framed => !is_name(word),
        // Names of colours repeat along a row.
        _ => {
            words.iter().all(|word| word.chars().count() <= 2)
                || words.len() > 3 && words.windows(2).any(|pair| pair[0] == pair[1])
        }
    }
}

/// Whether it is written like `Puzzle` or `Level12`.
fn is_name(word: &str) -> bool {
    let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
    letters.starts_with(char::is_uppercase)
        && letters.len() > 2
        && letters.chars().skip(1).all(char::is_lowercase)
        && letters.contains(['a', 'e', 'i', 'o', 'u'])
}

/// Whether what could be a row could as well be a word, a date, a size or a number in a list.
pub fn is_wordlike(text: &str, kind: Kind) -> bool {
    let is_framed = text.contains(BARS)
        || text.matches(FIELD).count() > 2 && text.trim_end_matches(FIELD).contains(FIELD);
    if is_framed {
        return false;
    }
    let symbols: String = words(text).collect();
    let has_runs = symbols.as_bytes().windows(3).any(|run| run[0] == run[1] && run[1] == run[2]);
    let is_word = symbols.chars().all(char::is_alphabetic)
        && !has_runs
        && (kind == Kind::Sudoku || symbols.contains(|c| "aeiouAEIOU".contains(c)));
    let is_small = match (kind, &words(text).collect::<Vec<_>>()[..]) {
        (Kind::Sudoku, _) => {
            symbols.len() < 4
                || symbols.len() <= 5 && symbols.chars().all(|c| c.is_ascii_digit() || c == 'x')
        }
        (_, [rows, cols]) if rows == cols => is_number(rows),
        _ => queens::size_in(text.trim_end_matches([FIELD, '.'])).is_some(),
    };
    is_word || is_small || is_date(text)
}

/// Whether it is a date such as `2024-01-15` or `15.1.2024`.
pub fn is_date(text: &str) -> bool {
    let parts = text.trim_matches([' ', FIELD]).splitn(4, ['-', '/', '.']);
    let lengths: Vec<_> = parts.map(|part| if is_number(part) { part.len() } else { 0 }).collect();
    matches!(lengths[..], [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4])
}

/// Whether it can only be a ruled line, such as `+---+---+`, `.-----.` or `|:-:|`.
pub fn is_ruled_line(text: &str) -> bool {
    let marks = || text.chars().filter(|&c| !is_separator(c));
    marks().all(|c| "-=+*_~.'`".contains(c))
        && (text.contains(['=', '~', '`'])
            || text.contains(":-")
            || text.contains("--") && marks().any(|c| c != '-')
            || text.contains("+-+"))
}

/// Whether the line only looks like cells: it numbers the columns of a table of whole puzzles, or
/// is a move such as `I0204` that Simple Sudoku saved under its grid.
pub fn is_aside(Row { text, .. }: &Row) -> bool {
    if text.len() <= 200 {
        return matches!(text.len(), 4..=6) && text.strip_prefix(['I', 'E']).is_some_and(is_number);
    }
    let is_numbered = |name: &str| name.ends_with(|c: char| c.is_ascii_digit());
    let names: Vec<_> = words(text).skip_while(|name| !is_numbered(name)).collect();
    names.len() > 64 && names[names.len() - 1].len() > 1 && are_labels(&names)
}

/// Whether the cells count up, as `1 2 3`, `V1 V2 V3` or `A B C` do. Row letters may skip I.
pub fn are_labels(cells: &[&str]) -> bool {
    let rank = |cell: &&str| match cell.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(usize::from(letter.to_ascii_uppercase() - b'A') + 10)
        }
        _ => {
            let number = cell.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '_');
            number.trim_end_matches(".0").trim_end_matches('.').parse().ok()
        }
    };
    let steps = |step: fn(usize, usize) -> bool| {
        cells.windows(2).all(|it| rank(&it[0]).zip(rank(&it[1])).is_some_and(|(a, b)| step(a, b)))
    };
    let ascends =
        || steps(|a, b| b.checked_sub(a) == Some(1) || (a, b) == (17, 19) || a > 8 && b <= 1);
    // A chessboard numbers its rows from the bottom.
    let descends =
        || cells.last().and_then(rank) == Some(1) && steps(|a, b| a.checked_sub(b) == Some(1));
    cells.len() > 2 && (matches!(rank(&cells[0]), Some(0 | 1 | 10)) && ascends() || descends())
}

/// Parts a row from words after it, such as `[hard]`.
pub fn split_remark<'a>(text: &'a str, above: Option<&Row>) -> (&'a str, &'a str) {
    let starts_remark = |at: &usize| {
        let rest = text[at + 1..].trim_start_matches(['[', '(', '<', '-']);
        let word = &rest[..rest.find([' ', ']', ')']).unwrap_or(rest.len())];
        word.len() > 2
            && word.starts_with(char::is_alphabetic)
            && word.chars().skip(1).all(char::is_lowercase)
            && !sudoku::is_plain_cell(word)
    };
    let is_row = |cells: &&str| {
        let is_like = |above: &Row| above.text.trim_end().len() == cells.len() && cells.len() > 3;
        let has_blanks = cells.matches(['.', '0']).count() > 2 && !is_date(cells);
        (has_blanks || above.is_some_and(is_like)) && !cells.contains(char::is_lowercase)
    };
    let start = text.get(..text.len().min(200)).filter(|_| text.contains(char::is_alphabetic));
    let at = start.and_then(|start| start.match_indices(' ').map(|it| it.0).find(starts_remark));
    let cells = at.map(|at| text[..at].trim_end_matches([' ', '<', '-'])).filter(is_row);
    text.split_at(cells.unwrap_or(text).len())
}
