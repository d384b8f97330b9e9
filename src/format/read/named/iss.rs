//! The notation of Interactive Sudoku Solver: `.Type~argument~…`, one after another.

use percent_encoding::percent_decode_str;

use super::draft::Draft;
use crate::format::notation::{kind_in_iss, little_killer};
use crate::format::read::entry::{Found, Parsed, at};
use crate::format::read::naming::unsupported;
use crate::format::text::quoted;
use crate::puzzle::{Cell, Constraint, Form, Numbers, Puzzle, RuleKind};

/// Enough for every cell of the largest grid.
const LONGEST_RULE: usize = 4000;

/// The lines of one puzzle, joined.
pub struct Text {
    pub line: usize,
    pub rules: String,
    /// Any doubt about where it ends.
    pub note: Option<&'static str>,
}

impl Text {
    pub fn read(&self) -> Found {
        at(self.line, read(&self.rules).map(|entry| entry.noting(self.note)))
    }

    pub fn has_shape(&self) -> bool {
        shape(&self.rules).is_some()
    }

    /// The clues of `grid` under these rules, if the rules fit it and have no clues of their own.
    pub fn add_to(&self, grid: &Puzzle) -> Option<Puzzle> {
        let ruled = read(&format!(".Shape~{0}x{0}{1}", grid.size(), self.rules)).ok()?.puzzle;
        ruled.givens().next().is_none().then(|| ruled.with(grid.givens()))
    }
}

/// Whether some text starts as the notation does.
pub fn is_start(text: &str) -> bool {
    match text.trim_start().as_bytes() {
        [b'.', b'~', b'R' | b'r', ..] | [b'.', b'X' | b'V', b'~', ..] => true,
        [b'.', first, rest @ ..] if first.is_ascii_uppercase() => {
            let name = rest.iter().take_while(|it| it.is_ascii_alphabetic());
            name.filter(|it| it.is_ascii_lowercase()).count() > 1
        }
        _ => false,
    }
}

/// Whether a line holds the notation, however damaged.
pub fn is_in(line: &str) -> bool {
    let is_argument = |(at, _): (usize, &str)| {
        let (before, after) = (&line.as_bytes()[..at], &line.as_bytes()[at + 1..]);
        matches!(after, [b'R' | b'r', _, b'C' | b'c', ..])
            || matches!(
                (before, after),
                ([.., b'a'..=b'z'], [b'0'..=b'9' | b'R' | b'C' | b'-', ..])
            )
    };
    is_start(line.trim_start_matches([' ', '\t', '"', '\'', '`']))
        || line.match_indices('~').any(is_argument)
}

pub fn is_link(line: &str) -> bool {
    line.contains("?q=.")
}

/// The last rule of `text` with its dot, or else the end of one that is too long to be read.
pub fn last_rule(text: &str) -> &str {
    let end = text.get(text.len().saturating_sub(LONGEST_RULE)..).unwrap_or_default();
    &end[end.rfind('.').unwrap_or(0)..]
}

/// Whether the last rule of `text` can be read, on the grid that the start of `first` gives.
pub fn is_whole(first: &str, text: &str) -> bool {
    let last = percent_decode_str(last_rule(text)).decode_utf8_lossy();
    let shape = shape(first.get(..LONGEST_RULE).unwrap_or(first)).unwrap_or("9x9");
    last.len() > 1 && last.starts_with('.') && read(&format!(".Shape~{shape}{last}")).is_ok()
}

/// Whether `line` could be more of the notation above it, and not a title or another puzzle.
pub fn goes_on(line: &str, has_ended: impl FnOnce() -> bool) -> bool {
    let line = line.trim();
    let word = line.trim_matches(|c: char| !c.is_ascii_alphanumeric());
    let is_name = kind_in_iss(word).is_some_and(|kind| kind.definition().form == Form::Whole);
    let is_camel = word
        .as_bytes()
        .windows(2)
        .any(|it| it[0].is_ascii_lowercase() && it[1].is_ascii_uppercase());
    let is_rules = line.contains(['~', '%']) && !line.contains("~~~")
        || line.match_indices('.').any(|(at, _)| is_start(&line[at..]));
    let is_scrap = line.len() < 4 && !line.contains(char::is_lowercase)
        || line.contains('_') && line.len() < 12;
    is_in(line)
        || !line.contains(' ') && (is_rules || is_name || is_camel || is_scrap || !has_ended())
}

/// Whether `rules` have no shape, and stay within the one that `first` has in place of the usual.
pub fn fits_shape_of(first: &str, rules: &str) -> bool {
    let own = shape(first).filter(|own| *own != "9x9" || first.matches('.').count() == 1);
    own.is_some_and(|own| read(&format!(".Shape~{own}{rules}")).is_ok())
}

fn shape(text: &str) -> Option<&str> {
    text.split('.').find_map(|rule| rule.strip_prefix("Shape~"))
}

/// `6x6`, after which the usual values may be spelt out.
fn size(shape: &str) -> Result<usize, String> {
    let size = shape.split('x').next().and_then(|side| side.parse::<usize>().ok());
    let is_usual = |n: &usize| {
        shape
            .strip_prefix(&format!("{n}x{n}"))
            .is_some_and(|values| ["", &format!("~{n}"), &format!("~1-{n}")].contains(&values))
    };
    size.filter(is_usual)
        .ok_or_else(|| format!("this puzzle has a shape that is not supported: {}", quoted(shape)))
}

pub fn read(text: &str) -> Parsed {
    let text = text.replace([' ', '\t'], "");
    let rules = text.strip_prefix('.').ok_or_else(|| {
        format!(
            "expected ISS notation alone on its line, with a dot before each rule, found {}",
            quoted(&text)
        )
    })?;
    let mut draft = Draft::new(shape(&text).map_or(Ok(9), size)?)?;
    for rule in rules.split('.').filter(|rule| !rule.is_empty()) {
        let mut words = rule.split('~');
        add(&mut draft, words.next().unwrap_or_default(), &words.collect::<Vec<_>>())?;
    }
    draft.finish()
}

/// Its row and column are each one digit, in as large a base as it takes.
fn cell(draft: &Draft, name: &str) -> Result<Cell, String> {
    let lines = match name.as_bytes() {
        [b'R' | b'r', row, b'C' | b'c', col] => [row, col].map(|&it| char::from(it).to_digit(26)),
        _ => [None; 2],
    };
    match lines {
        [Some(row), Some(col)] => draft.cell([row as usize, col as usize]),
        _ => Err(format!("expected a cell such as R1C1, found {}", quoted(name))),
    }
}

fn cells(draft: &Draft, names: &[&str]) -> Result<Vec<Cell>, String> {
    names.iter().map(|name| cell(draft, name)).collect()
}

fn numbers(words: &[&str]) -> Result<Vec<u16>, String> {
    let number = |word: &&str| {
        word.parse().map_err(|_| format!("expected a number up to 65535, found {}", quoted(word)))
    };
    words.iter().map(number).collect()
}

/// The cells of `R3` or `C12`, whose number is decimal.
fn line(draft: &Draft, name: &str) -> Result<Vec<Cell>, String> {
    let number = |digits: &str| digits.parse().or_else(|_| usize::from_str_radix(digits, 26)).ok();
    let place = |at| match name.split_at_checked(1).map(|(kind, digits)| (kind, number(digits))) {
        Some(("R" | "r", Some(row))) => draft.cell([row, at]),
        Some(("C" | "c", Some(col))) => draft.cell([at, col]),
        _ => Err(format!("expected a row or column such as R3, found {}", quoted(name))),
    };
    (1..=draft.size()).map(place).collect()
}

/// ISS has room for one such clue in a place, and keeps the last.
fn add_clue(
    draft: &mut Draft,
    kind: RuleKind,
    cells: Vec<Cell>,
    clue: &[&str],
) -> Result<(), String> {
    let rule = Constraint::new(kind, cells, numbers(clue)?, draft.size())?;
    for old in draft.constraints.extract_if(.., |old| (old.kind, &old.cells) == (kind, &rule.cells))
    {
        let note = format!("warning: {old} is given twice, and only the last counts");
        draft.notes.extend((old != rule).then_some(note));
    }
    draft.constraints.push(rule);
    Ok(())
}

/// A rule for every two of the cells that are side by side.
fn add_pairs(
    draft: &mut Draft,
    kind: RuleKind,
    numbers: &[u16],
    names: &[&str],
) -> Result<(), String> {
    let (cells, before) = (cells(draft, names)?, draft.constraints.len());
    for (at, &a) in cells.iter().enumerate() {
        let is_beside = |b: &&Cell| a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()) == 1;
        for &b in cells[at + 1..].iter().filter(|b| is_beside(b) && !cells[..at].contains(b)) {
            draft.add(kind, vec![a, b], numbers.into())?;
        }
    }
    match draft.constraints.len() > before {
        true => Ok(()),
        false => Err(format!(
            "expected cells side by side for this {}, found {}",
            kind.name(),
            quoted(&names.join("~"))
        )),
    }
}

fn add(draft: &mut Draft, name: &str, arguments: &[&str]) -> Result<(), String> {
    let size = draft.size();
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    match (name, arguments) {
        _ if arguments.len() > 1000 => Err(format!("{} has too many cells", quoted(name))),
        ("Shape", _) if self::size(&arguments.join("~")) == Ok(size) => Ok(()),
        ("" | "Given", _) => arguments.iter().try_for_each(|word| {
            let parts: Vec<_> = word.split('_').collect();
            draft.give(cell(draft, parts[0])?, numbers(&parts[1..])?)
        }),
        ("WhiteDot", _) => add_pairs(draft, RuleKind::WhiteDot, &[], arguments),
        ("BlackDot", _) => add_pairs(draft, RuleKind::BlackDot, &[], arguments),
        ("X", _) => add_pairs(draft, RuleKind::Xv, &[10], arguments),
        ("V", _) => add_pairs(draft, RuleKind::Xv, &[5], arguments),
        ("GreaterThan", _) => add_pairs(draft, RuleKind::Greater, &[], arguments),
        ("Arrow", _) => draft.add(RuleKind::Arrow, cells(draft, arguments)?, Vec::new()),
        ("AllDifferent", _) => draft.add_distinct(cells(draft, arguments)?),
        ("Cage", ["0" | "", names @ ..]) => {
            draft.add(RuleKind::Cage, cells(draft, names)?, Vec::new())
        }
        ("Whisper", [first, ..]) if !is_number(first) => {
            draft.add(RuleKind::Whisper, cells(draft, arguments)?, Vec::new())
        }
        ("StrictKropki", []) => {
            draft.add_whole(RuleKind::AllWhiteDots).and(draft.add_whole(RuleKind::AllBlackDots))
        }
        ("Diagonal", ["1" | "+1"]) => draft.add_whole(RuleKind::RisingDiagonal),
        ("Diagonal", ["-1"]) => draft.add_whole(RuleKind::FallingDiagonal),
        ("Jigsaw", [layout] | [_, layout]) if layout.len() == size * size => {
            let (whole, others): (Vec<_>, Vec<_>) =
                super::groups(layout.as_bytes(), size).into_iter().partition(|it| it.len() == size);
            // One label may stand for all the cells that are in no piece.
            draft.pieces.extend(whole);
            (others.len() < 2)
                .then_some(())
                .ok_or(format!("expected each jigsaw piece to have {size} cells"))
        }
        ("Jigsaw", _) => Err(format!("expected a jigsaw of {} cells", size * size)),
        ("Indexing", [line @ ("R" | "C"), names @ ..]) if !names.is_empty() => {
            let kind = if *line == "R" { RuleKind::RowIndexer } else { RuleKind::ColumnIndexer };
            cells(draft, names)?
                .into_iter()
                .try_for_each(|it| draft.add(kind, vec![it], Vec::new()))
        }
        ("Quad", [corner, values @ ..]) => {
            let corner = cell(draft, corner)?;
            let cells = (0..4).map(|at| Cell::new(corner.row() + at / 2, corner.col() + at % 2));
            add_clue(draft, RuleKind::Quadruple, cells.collect(), values)
        }
        ("LittleKiller", [sum, start]) => {
            let cells = little_killer(cell(draft, start)?, size)
                .ok_or(format!("expected a little killer to start at the edge, found {start}"))?;
            add_clue(draft, RuleKind::LittleKiller, cells, &[sum])
        }
        ("Sandwich", [sum, name]) => {
            add_clue(draft, RuleKind::Sandwich, line(draft, name)?, &[sum])
        }
        ("XSum" | "Skyscraper", [place, clues @ ..])
            if clues.len() <= 2 && !clues.concat().is_empty() =>
        {
            let kind = if name == "XSum" { RuleKind::XSum } else { RuleKind::Skyscraper };
            let near = line(draft, place)?;
            let far = near.iter().rev().copied().collect();
            let mut ends = clues.iter().zip([near, far]).filter(|end| !end.0.is_empty());
            ends.try_for_each(|(clue, cells)| add_clue(draft, kind, cells, &[clue]))
        }
        (
            "Shape" | "StrictKropki" | "Diagonal" | "Indexing" | "Quad" | "LittleKiller"
            | "Sandwich" | "XSum" | "Skyscraper",
            _,
        ) => Err(format!("this {name} cannot have the arguments {}", quoted(&arguments.join("~")))),
        _ => {
            let kind = kind_in_iss(name).ok_or_else(|| unsupported(name))?;
            let has_number = kind.definition().numbers != Numbers::None;
            let (number, names) = arguments.split_at(arguments.len().min(has_number.into()));
            let (mut cells, number) = (cells(draft, names)?, numbers(number)?);
            match (kind, &number[..]) {
                // A pill is read from the left, or from the top.
                (RuleKind::Arrow, &[length]) if usize::from(length) < cells.len() => {
                    cells[..length.into()].sort_unstable()
                }
                // Its values differ, even from their own.
                (RuleKind::Renban, _)
                    if (1..cells.len()).any(|at| cells[..at].contains(&cells[at])) =>
                {
                    return Err(format!(
                        "a renban cannot have a cell twice, as the one at {} has",
                        cells[0]
                    ));
                }
                _ => {}
            }
            draft.add(kind, cells, number)
        }
    }
}
