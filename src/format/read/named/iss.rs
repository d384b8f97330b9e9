//! The notation of Interactive Sudoku Solver: `.Type~argument~…`, one after another.

use percent_encoding::percent_decode_str;

use super::builder::Builder;
use crate::format::notation::{ISS_PAIRS, kind_in_iss, little_killer};
use crate::format::read::cells::groups;
use crate::format::read::entry::{Found, Parsed, Wanted, at};
use crate::format::read::naming::unsupported;
use crate::format::text::{expected, quoted};
use crate::puzzle::{Cell, Constraint, Form, Numbers, Puzzle, RuleKind};

/// Enough for every cell of the largest grid.
const LONGEST_RULE: usize = 4000;
/// The rules whose arguments are not just numbers and then cells.
const SPELT_APART: &str =
    "Shape StrictKropki Diagonal Indexing Quad LittleKiller Sandwich XSum Skyscraper";

/// The lines of one puzzle, joined.
pub struct IssText {
    pub line: usize,
    pub rules: String,
    /// Any doubt about where it ends.
    pub note: Option<&'static str>,
}

impl IssText {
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

/// Whether `text` starts with a rule.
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

/// Whether a line holds the notation, however damaged, and not within a link.
pub fn is_own(line: &str, wanted: Wanted) -> bool {
    wanted.is_sudoku() && is_in(line) && !bare(line).contains("://")
}

/// Whether a line starts with a rule, or has a rule's `~` before a number or a cell.
fn is_in(line: &str) -> bool {
    let is_argument = |(at, _): (usize, &str)| {
        let (before, after) = (&line.as_bytes()[..at], &line.as_bytes()[at + 1..]);
        let follows_name = before.last().is_some_and(u8::is_ascii_lowercase);
        matches!(after, [b'R' | b'r', _, b'C' | b'c', ..])
            || follows_name && matches!(after, [b'0'..=b'9' | b'R' | b'C' | b'-', ..])
    };
    is_start(line.trim_start_matches([' ', '\t', '"', '\'', '`']))
        || line.match_indices('~').any(is_argument)
}

/// A line without its spaces, and without the quotes and comments of a program.
pub fn bare(line: &str) -> String {
    let code = line.split('#').next().unwrap_or_default();
    let comment = code.match_indices("//").find(|it| !code[..it.0].ends_with(':'));
    code[..comment.map_or(code.len(), |it| it.0)]
        .trim_matches(|c: char| c.is_whitespace() || "\"'`,;+\\".contains(c))
        .replace([' ', '\t'], "")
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
    let is_camel = word.as_bytes().windows(2).any(|it| matches!(it, [b'a'..=b'z', b'A'..=b'Z']));
    let is_rules = line.contains(['~', '%']) && !line.contains("~~~")
        || line.match_indices('.').any(|(at, _)| is_start(&line[at..]));
    let is_scrap = line.len() < 4 && !line.contains(char::is_lowercase)
        || line.contains('_') && line.len() < 12;
    is_in(line)
        || !line.contains(' ') && (is_rules || is_name || is_camel || is_scrap || !has_ended())
}

/// Whether `rules` can be read on the shape that `first` states. A 9×9 shape is no evidence of
/// that, unless it is all that `first` has.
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
    let spellings = |n| [format!("{n}x{n}"), format!("{n}x{n}~{n}"), format!("{n}x{n}~1-{n}")];
    size.filter(|&size| spellings(size).iter().any(|it| it == shape))
        .ok_or_else(|| format!("this puzzle has a shape that is not supported: {}", quoted(shape)))
}

pub fn read(text: &str) -> Parsed {
    let text = text.replace([' ', '\t'], "");
    let alone = "ISS notation alone on its line, with a dot before each rule";
    let rules = text.strip_prefix('.').ok_or_else(|| expected(alone, &text))?;
    let mut grid = Builder::new(shape(&text).map_or(Ok(9), size)?)?;
    for rule in rules.split('.').filter(|rule| !rule.is_empty()) {
        let mut words = rule.split('~');
        add(&mut grid, words.next().unwrap_or_default(), &words.collect::<Vec<_>>())?;
    }
    grid.finish()
}

/// Parses a cell such as `R1C1`. The row and the column are each one base-26 digit.
fn cell(grid: &Builder, name: &str) -> Result<Cell, String> {
    let lines = match name.as_bytes() {
        [b'R' | b'r', row, b'C' | b'c', col] => [row, col].map(|&it| char::from(it).to_digit(26)),
        _ => [None; 2],
    };
    match lines {
        [Some(row), Some(col)] => grid.cell([row as usize, col as usize]),
        _ => Err(expected("a cell such as R1C1", name)),
    }
}

fn cells(grid: &Builder, names: &[&str]) -> Result<Vec<Cell>, String> {
    names.iter().map(|name| cell(grid, name)).collect()
}

fn numbers(words: &[&str]) -> Result<Vec<u16>, String> {
    words
        .iter()
        .map(|it| it.parse::<u16>().map_err(|_| expected("a number up to 65535", it)))
        .collect()
}

/// The cells of `R3` or `C12`, whose number is decimal.
fn line(grid: &Builder, name: &str) -> Result<Vec<Cell>, String> {
    let number = |digits: &str| digits.parse().or_else(|_| usize::from_str_radix(digits, 26)).ok();
    let place = |at| match name.split_at_checked(1).map(|(kind, digits)| (kind, number(digits))) {
        Some(("R" | "r", Some(row))) => grid.cell([row, at]),
        Some(("C" | "c", Some(col))) => grid.cell([at, col]),
        _ => Err(expected("a row or column such as R3", name)),
    };
    (1..=grid.size()).map(place).collect()
}

/// Adds a clue, replacing any earlier one of its kind on the same cells, as ISS does.
fn add_clue(
    grid: &mut Builder,
    kind: RuleKind,
    cells: &[Cell],
    clue: &[&str],
) -> Result<(), String> {
    let rule = Constraint::new(kind, cells.into(), numbers(clue)?, grid.size())?;
    for old in grid.rules.extract_if(.., |old| old.kind == kind && old.cells == rule.cells) {
        let note = format!("warning: {old} is given twice, and only the last counts");
        grid.notes.extend((old != rule).then_some(note));
    }
    grid.rules.push(rule);
    Ok(())
}

/// A rule for every two of the cells that are side by side.
fn add_pairs(
    grid: &mut Builder,
    kind: RuleKind,
    fixed: &[u16],
    names: &[&str],
) -> Result<(), String> {
    let (cells, before, size) = (cells(grid, names)?, grid.rules.len(), grid.size());
    for (at, &a) in cells.iter().enumerate() {
        let is_beside = |b: &&Cell| a.beside(size).any(|it| it == **b);
        for &b in cells[at + 1..].iter().filter(|b| is_beside(b) && !cells[..at].contains(b)) {
            grid.add(kind, &[a, b], fixed)?;
        }
    }
    if grid.rules.len() == before {
        let what = format!("cells side by side for this {}", kind.name());
        return Err(expected(&what, &names.join("~")));
    }
    Ok(())
}

fn add(grid: &mut Builder, name: &str, arguments: &[&str]) -> Result<(), String> {
    use RuleKind::*;

    if arguments.len() > 1000 {
        return Err(format!("{} has too many cells", quoted(name)));
    }
    if let Some(&(_, kind, numbers)) = ISS_PAIRS.iter().find(|pair| pair.0 == name) {
        return add_pairs(grid, kind, numbers, arguments);
    }
    let size = grid.size();
    match (name, arguments) {
        ("Shape", _) if self::size(&arguments.join("~")) == Ok(size) => Ok(()),
        ("" | "Given", _) => arguments.iter().try_for_each(|word| {
            let parts: Vec<_> = word.split('_').collect();
            grid.give(cell(grid, parts[0])?, &numbers(&parts[1..])?)
        }),
        ("Arrow", _) => grid.add(Arrow, &cells(grid, arguments)?, &[]),
        ("AllDifferent", _) => grid.add_distinct(cells(grid, arguments)?),
        ("Cage", ["0" | "", names @ ..]) => grid.add(Cage, &cells(grid, names)?, &[]),
        ("StrictKropki", []) => grid.add_whole(&[AllWhiteDots, AllBlackDots]),
        ("Diagonal", ["1" | "+1"]) => grid.add_whole(&[RisingDiagonal]),
        ("Diagonal", ["-1"]) => grid.add_whole(&[FallingDiagonal]),
        ("Jigsaw", [layout] | [_, layout]) if layout.len() == size * size => {
            let mut pieces = groups(layout.as_bytes());
            grid.pieces.extend(pieces.extract_if(.., |piece| piece.len() == size));
            // One label may stand for all the cells that are in no piece.
            (pieces.len() < 2)
                .then_some(())
                .ok_or(format!("expected each jigsaw piece to have {size} cells"))
        }
        ("Jigsaw", _) => Err(format!("expected a jigsaw of {} cells", size * size)),
        ("Indexing", ["R", _, ..]) => grid.add_each(RowIndexer, &cells(grid, &arguments[1..])?),
        ("Indexing", ["C", _, ..]) => grid.add_each(ColumnIndexer, &cells(grid, &arguments[1..])?),
        ("Quad", [corner, values @ ..]) => {
            let corner = cell(grid, corner)?;
            let cells =
                [0, 1, 2, 3].map(|at| Cell::new(corner.row() + at / 2, corner.col() + at % 2));
            add_clue(grid, Quadruple, &cells, values)
        }
        ("LittleKiller", [sum, start]) => {
            let cells = little_killer(cell(grid, start)?, size)
                .ok_or(format!("expected a little killer to start at the edge, found {start}"))?;
            add_clue(grid, LittleKiller, &cells, &[sum])
        }
        ("Sandwich", [sum, name]) => add_clue(grid, Sandwich, &line(grid, name)?, &[sum]),
        ("XSum" | "Skyscraper", [place, clues @ ..])
            if clues.len() <= 2 && !clues.concat().is_empty() =>
        {
            let (kind, near) = (if name == "XSum" { XSum } else { Skyscraper }, line(grid, place)?);
            let far = near.iter().rev().copied().collect();
            let mut ends = clues.iter().zip([near, far]).filter(|end| !end.0.is_empty());
            ends.try_for_each(|(clue, cells)| add_clue(grid, kind, &cells, &[clue]))
        }
        _ if SPELT_APART.split(' ').any(|it| it == name) => {
            Err(format!("this {name} cannot have the arguments {}", quoted(&arguments.join("~"))))
        }
        _ => add_plain(grid, kind_in_iss(name).ok_or_else(|| unsupported(name))?, arguments),
    }
}

/// A rule that is written as its numbers and then its cells.
fn add_plain(grid: &mut Builder, kind: RuleKind, arguments: &[&str]) -> Result<(), String> {
    let leading = arguments.iter().take_while(|it| it.starts_with(|c: char| c.is_ascii_digit()));
    let count = match (kind, kind.definition().numbers) {
        (RuleKind::Cage, _) => 1,
        (RuleKind::Whisper, _) | (_, Numbers::Optional | Numbers::List) => leading.count(),
        (_, numbers) => usize::from(numbers != Numbers::None),
    };
    let (numbers, names) = arguments.split_at(count.min(arguments.len()));
    let (mut cells, numbers) = (cells(grid, names)?, self::numbers(numbers)?);
    match (kind, &numbers[..]) {
        // A pill is read from the left, or from the top.
        (RuleKind::Arrow, &[length]) if usize::from(length) < cells.len() => {
            cells[..length.into()].sort_unstable()
        }
        // In ISS such a renban has no solution, while ours would count the cell once.
        (RuleKind::Renban, _) if (1..cells.len()).any(|at| cells[..at].contains(&cells[at])) => {
            let first = cells[0];
            return Err(format!("a renban cannot have a cell twice, as the one at {first} has"));
        }
        _ => {}
    }
    grid.add(kind, &cells, &numbers)
}
