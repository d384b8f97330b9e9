//! A sudoku in the notation of Interactive Sudoku Solver (ISS), which we extend to every rule.

use crate::format::notation::{ISS_PAIRS, disjoint_groups, iss_name, little_killer};
use crate::puzzle::RuleKind::{self, *};
use crate::puzzle::{BoxShape, Cell, Constraint, Form, IssName, Sudoku, windows};

/// The largest grid that ISS itself reads.
pub const LARGEST: usize = 16;

fn digit(line: usize) -> char {
    char::from_digit(line as u32 + 1, 26).unwrap_or('?')
}

fn name(cell: &Cell) -> String {
    format!("R{}C{}", digit(cell.row()), digit(cell.col()))
}

/// `.Name~number~…~cell~…`
fn spelt<'a>(start: &str, numbers: &[u16], cells: impl IntoIterator<Item = &'a Cell>) -> String {
    let arguments = numbers.iter().map(u16::to_string).chain(cells.into_iter().map(name));
    arguments.fold(format!(".{start}"), |text, argument| text + "~" + &argument)
}

/// The text, and the first kind of rule in it that only we can read.
pub fn write(grid: &Sudoku) -> (String, Option<RuleKind>) {
    let (size, shape, rules) = (grid.size(), grid.shape(), grid.constraints());
    // In a list, this shows where each puzzle starts.
    let (mut text, mut lacking) = (format!(".Shape~{size}x{size}"), None);
    // ISS has only the usual box shape, so other boxes and walled regions are written as a jigsaw.
    let has_boxes = rules.iter().all(|rule| rule.kind != NoBoxes);
    let mut pieces = Vec::<&Constraint>::new();
    for rule in rules.iter().filter(|rule| rule.kind == Region && !has_boxes) {
        let is_apart = pieces.iter().flat_map(|it| &it.cells).all(|it| !rule.cells.contains(it));
        pieces.extend(is_apart.then_some(rule));
    }
    let piece = |cell| pieces.iter().position(|it| it.cells.contains(&cell)).map_or('0', digit);
    if has_boxes && Some(shape) != BoxShape::squarest(size) {
        text += ".NoBoxes.Jigsaw~";
        text.extend(Cell::all(size).map(|cell| digit(shape.box_of(cell))));
    } else if !pieces.is_empty() {
        text += ".Jigsaw~";
        text.extend(Cell::all(size).map(piece));
    }
    for (at, rule) in rules.iter().enumerate().filter(|it| !pieces.contains(&it.1)) {
        let special = special(rule, grid);
        let is_known = matches!(rule.kind.definition().iss, IssName::Theirs(_))
            && (rule.kind != Entropic || size == 9);
        if special.is_none() && !is_known || rules[..at].iter().any(|it| replaces(rule, it)) {
            lacking.get_or_insert(rule.kind);
        }
        text += &special.unwrap_or_else(|| spelt(&iss_name(rule.kind), &rule.numbers, &rule.cells));
    }
    let clues = Cell::all(size).filter_map(|it| Some(format!("~{}_{}", name(&it), grid.get(it)?)));
    let clues: String = clues.collect();
    (if clues.is_empty() { text } else { text + "." + &clues }, lacking)
}

/// ISS keeps only the last of the clues in one place.
fn replaces(rule: &Constraint, earlier: &Constraint) -> bool {
    let is_reversed = || rule.kind == Sandwich && earlier.cells.iter().rev().eq(&rule.cells);
    matches!(rule.kind.definition().form, Form::Outside | Form::Corner)
        && earlier.kind == rule.kind
        && earlier.numbers != rule.numbers
        && (earlier.cells == rule.cells || is_reversed())
}

/// A rule that ISS does not write as its kind's name, its numbers and its cells.
fn special(rule: &Constraint, grid: &Sudoku) -> Option<String> {
    let &Constraint { kind, ref cells, ref numbers } = rule;
    let (size, shape, rules, number) =
        (grid.size(), grid.shape(), grid.constraints(), rule.number());
    if let Some((name, ..)) = ISS_PAIRS.iter().find(|it| it.1 == kind && it.2 == numbers)
        && cells[0].beside(size).any(|it| it == cells[1])
    {
        return Some(spelt(name, &[], cells));
    }
    let is_usual = Some(shape) == BoxShape::squarest(size);
    let has = |kind| rules.iter().any(|it| it.kind == kind && it.number() <= 2);
    let distinct = |cells: &Vec<Cell>| spelt("AllDifferent", &[], cells);
    let only = |values: Vec<u16>| {
        values.iter().fold(spelt("", &[], cells), |text, it| format!("{text}_{it}"))
    };
    let line = || match cells[0].row() == cells[1].row() {
        true => format!("R{}", cells[0].row() + 1),
        false => format!("C{}", cells[0].col() + 1),
    };
    // The clue for the far end of a line comes second.
    let end = || if cells[0] > cells[1] { "~" } else { "" };
    Some(match kind {
        Xv => spelt("Sum", numbers, cells),
        Greater => spelt("Thermo", &[], cells.iter().rev()),
        Minimum | Maximum => {
            let is_plain =
                |cell: &Cell| !rules.iter().any(|it| it.kind == kind && it.cells[0] == *cell);
            let pair = |other| if kind == Maximum { [cells[0], other] } else { [other, cells[0]] };
            let pairs = cells[0].beside(size).filter(is_plain).map(pair);
            pairs.map(|pair| spelt("GreaterThan", &[], &pair)).collect()
        }
        Region => distinct(cells),
        Disjoint if !is_usual => disjoint_groups(shape).iter().map(distinct).collect(),
        Windoku if !is_usual => windows(shape).iter().map(distinct).collect(),
        // With nothing between its ends, it says nothing.
        Between if cells.len() == 2 => String::new(),
        Renban => {
            let once = cells.iter().enumerate().filter(|&(at, cell)| !cells[..at].contains(cell));
            spelt("Renban", &[], once.map(|it| it.1))
        }
        Cage if numbers.is_empty() => spelt("Cage", &[0], cells),
        Cage if number == 0 => spelt("Sum", numbers, cells),
        Arrow if number == 1 => spelt("Arrow", &[], cells),
        Odd => only((1..=size as u16).step_by(2).collect()),
        Even => only((2..=size as u16).step_by(2).collect()),
        Candidates => only(numbers.clone()),
        Quadruple => spelt(&format!("Quad~{}", name(&cells[0])), numbers, []),
        ColumnIndexer => spelt("Indexing~C", &[], cells),
        RowIndexer => spelt("Indexing~R", &[], cells),
        RisingDiagonal => ".Diagonal~1".into(),
        FallingDiagonal => ".Diagonal~-1".into(),
        AllWhiteDots if has(AllBlackDots) => ".StrictKropki".into(),
        AllBlackDots if number == 2 && has(AllWhiteDots) => String::new(),
        LittleKiller => match little_killer_start(cells, size) {
            Some(start) => spelt("LittleKiller", numbers, [&start]),
            None => spelt("Sum", numbers, cells),
        },
        Sandwich => format!(".Sandwich~{number}~{}", line()),
        XSum => format!(".XSum~{}{}~{number}", line(), end()),
        Skyscraper => format!(".Skyscraper~{}{}~{number}", line(), end()),
        _ => return None,
    })
}

/// ISS knows each diagonal from one end only, and none from a bottom corner.
fn little_killer_start(cells: &[Cell], size: usize) -> Option<Cell> {
    let is_same =
        |ray: Vec<Cell>| ray.len() == cells.len() && ray.iter().all(|it| cells.contains(it));
    let ends = [cells[0], cells[cells.len() - 1]].into_iter();
    let mut ends = ends.filter(|end| end.row() + 1 < size || end.col() % (size - 1) > 0);
    ends.find(|&end| little_killer(end, size).is_some_and(is_same))
}
