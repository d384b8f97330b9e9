//! What a line looks like: a row, a ruled line, labels or words.

use super::row::{BARS, FIELD, Row, is_separator, words};

use crate::format::read::cells::{is_number, queens, sudoku};

use crate::format::read::naming::stars_in;
use crate::puzzle::Kind;

const LONGEST_ROW: usize = 2000;

pub fn is_cell(text: &str, kind: Kind) -> bool {
    if kind == Kind::Sudoku { sudoku::is_cell(text) } else { queens::is_square(text) }
}

/// Whether it is nothing but single cells, quoted or not.
pub fn are_cells(text: &str, kind: Kind) -> bool {
    let is_cell = |word: &str| {
        if kind == Kind::Sudoku { sudoku::is_plain_cell(word) } else { queens::is_square(word) }
    };
    !text.contains(':') && words(text).all(|word| is_cell(word.trim_matches(['"', '\''])))
}

/// Whether a line could be a row, with at most a slip in it, rather than words.
pub fn is_row(text: &str, kind: Kind) -> bool {
    // Such a date is as wide as some grids, but no row has dashes just there.
    let is_dated = text.starts_with("20") && text.contains('-') && is_date(text);
    let counts_stars = || text.len() < 12 && text.contains(['r', '★']) && stars_in(text).is_some();
    if text.len() > LONGEST_ROW || is_dated || counts_stars() {
        return false;
    }
    let words: Vec<_> = words(text).collect();
    let symbols = || words.iter().flat_map(|word| word.chars());
    let (count, is_framed) =
        (symbols().count(), text.matches([BARS[0], BARS[1], FIELD]).count() >= 3);
    if kind == Kind::Queens {
        let is_symbol =
            |c: char| !c.is_ascii() || c.is_ascii_alphanumeric() || "._-*#+".contains(c);
        let is_slip = symbols().filter(|&c| !is_symbol(c)).count() == 1
            && (is_framed
                || count > 3 && 2 * symbols().filter(|&c| "._-0".contains(c)).count() >= count);
        return (symbols().all(is_symbol) && !text.contains(':') || is_slip)
            && match words[..] {
                [word] => !is_name(word),
                [label, word] if is_number(label) && !is_framed => {
                    !is_name(word) && word != "queens" || label.len() < 3 && word == "queens"
                }
                // Names of colours repeat along a row.
                _ => {
                    words.iter().all(|word| word.chars().count() <= 2)
                        || words.len() > 3 && words.windows(2).any(|pair| pair[0] == pair[1])
                }
            };
    }
    let plain = symbols()
        .filter(|&c| c.is_ascii_digit() || sudoku::BLANKS.contains(&c) || "xX?".contains(c))
        .count();
    let letters = || symbols().filter(|c| c.is_ascii_alphabetic() && !"xX".contains(*c));
    let is_lettered = plain + letters().count() == count
        && (4..=30).contains(&count)
        && (letters().all(|c| c.is_ascii_lowercase()) || letters().all(|c| c.is_ascii_uppercase()))
        && letters().all(|c| usize::from(c.to_ascii_uppercase() as u8 - b'A') <= count)
        && words.iter().skip(1).all(|word| word.len() == words[1].len());
    let odd = words.iter().filter(|word| !sudoku::is_cell(word.trim_matches('*'))).count();
    plain == count
        || plain + 1 == count && count > 5 && symbols().any(|c| ".0".contains(c))
        || is_lettered
        || odd == 0 && (words.len() >= 4 || is_framed)
        || odd == 1
            && (words.len() >= 6 && plain > 0
                || is_framed && words.iter().all(|word| word.len() < 3))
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
    let parts: Vec<_> = text.trim_matches([' ', FIELD]).splitn(4, ['-', '/', '.']).collect();
    parts.iter().all(|part| is_number(part))
        && matches!(
            parts.iter().map(|it| it.len()).collect::<Vec<_>>()[..],
            [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4]
        )
}

/// Whether it can only be a ruled line, such as `+---+---+`, `.-----.` or `|:-:|`.
pub fn is_rule(text: &str) -> bool {
    let marks = || text.chars().filter(|&c| !is_separator(c));
    marks().all(|c| "-=+*_~.'`".contains(c))
        && (text.contains(['=', '~', '`'])
            || text.contains(":-")
            || text.contains("--") && marks().any(|c| c != '-')
            || text.contains("+-+"))
}

/// The mark of a line such as `---------`, which is a ruled line unless that mark is the blank.
pub fn rule_mark(text: &str) -> Option<char> {
    let mut marks = text.chars().filter(|&c| !is_separator(c));
    marks.next().filter(|&first| "-+*_".contains(first) && marks.all(|c| c == first))
}

/// Whether the line only looks like cells: it numbers the columns of a table of whole puzzles, or
/// is a move such as `I0204` that Simple Sudoku saved under its grid.
pub fn is_aside(row: &Row) -> bool {
    let is_move = row
        .text
        .strip_prefix(['I', 'E'])
        .is_some_and(|digits| matches!(digits.len(), 3..=5) && is_number(digits));
    let names = || {
        words(&row.text)
            .skip_while(|name| !name.ends_with(|c: char| c.is_ascii_digit()))
            .collect::<Vec<_>>()
    };
    let is_numbering = |names: Vec<&str>| {
        names.len() > 64 && names[names.len() - 1].len() > 1 && are_labels(&names)
    };
    is_move || row.text.len() > 200 && is_numbering(names())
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
        cells
            .windows(2)
            .all(|pair| rank(&pair[0]).zip(rank(&pair[1])).is_some_and(|(a, b)| step(a, b)))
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
    if !text.contains(char::is_alphabetic) {
        return (text, "");
    }
    let is_remark = |&(at, _): &(usize, &str)| {
        let word = text[at + 1..]
            .trim_start_matches(['[', '(', '<', '-'])
            .split([' ', ']', ')'])
            .next()
            .unwrap_or_default();
        word.len() > 2
            && word.chars().all(char::is_alphabetic)
            && word.chars().skip(1).all(char::is_lowercase)
            && !sudoku::is_plain_cell(word)
    };
    let Some((at, _)) =
        text.get(..200.min(text.len())).and_then(|start| start.match_indices(' ').find(is_remark))
    else {
        return (text, "");
    };
    let cells = text[..at].trim_end_matches([' ', '<', '-']);
    let is_row = cells.matches(['.', '0']).count() > 2 && !is_date(cells)
        || above.is_some_and(|above| above.text.trim_end().len() == cells.len() && cells.len() > 3);
    if is_row && !cells.contains(char::is_lowercase) {
        text.split_at(cells.len())
    } else {
        (text, "")
    }
}
