//! A variant's rules as puzzle books draw them, and in words. Where setters tell rules apart by
//! colour, these have a letter too.

use crate::draw::font::{self, Weight};
use crate::draw::page::{Align, BLACK, Ink, Pen, Point, SHADE, WHITE, arrowhead};
use crate::draw::palette::Paint::{self, Grey};
use crate::puzzle::{Cell, Constraint, Figure, Form, Puzzle, RuleKind, windows, words};

const THIN: Ink = Ink::line(BLACK, 0.022);
const BAND: f32 = 0.8;

/// In the colour by which setters know the rule, if it has one.
fn paint_of(rule: &Constraint, grey: f32) -> Paint {
    rule.kind.definition().marks.hue.map_or(Grey(grey), |hue| Paint::Hue(hue, grey))
}

fn outside_clues(puzzle: &Puzzle) -> impl Iterator<Item = &Constraint> {
    puzzle.constraints().iter().filter(|rule| rule.kind.definition().form == Form::Outside)
}

/// The room, in cells, that its clues need round the grid.
pub fn margin(puzzle: &Puzzle) -> f32 {
    if outside_clues(puzzle).next().is_some() { 0.85 } else { 0.0 }
}

/// Whether any clue stands to the left of the grid, and whether any stands above it.
pub fn clues_before(puzzle: &Puzzle) -> [bool; 2] {
    outside_clues(puzzle).fold([false; 2], |[left, top], rule| {
        let (first, (down, right)) = (rule.cells[0], rule.direction(puzzle.size()));
        [left || first.col() == 0 && right > 0, top || first.row() == 0 && down > 0]
    })
}

/// The rules that a reader needs to be told.
pub fn key(puzzle: &Puzzle) -> String {
    if let Puzzle::Queens(board) = puzzle {
        return match (board.has_regions(), board.stars()) {
            (false, _) => "One queen in each row, and no two on a column or a diagonal.".into(),
            (true, 1) => "One queen in each row, column and region. No two touch.".into(),
            (true, stars) => format!("{stars} stars in each row, column and region. No two touch."),
        };
    }
    let sentence = |(kind, meaning): (RuleKind, String)| {
        let tag = match kind.definition().marks.letter {
            "" => String::new(),
            letter => format!(" ({letter})"),
        };
        words::sentence(&format!("{}{tag}: {meaning}", kind.name()))
    };
    Constraint::legends(puzzle.constraints())
        .into_iter()
        .map(sentence)
        .collect::<Vec<_>>()
        .join(" ")
}

/// The cells that rules shade. The regions among `areas` have walls instead.
pub fn shades(puzzle: &Puzzle, areas: &[Option<usize>]) -> Vec<(Cell, Paint)> {
    let Puzzle::Sudoku(grid) = puzzle else { return Vec::new() };
    let shaded = |(place, rule): (usize, &Constraint)| {
        let cells = match rule.figure() {
            Figure::Windows => windows(grid.shape()).concat(),
            Figure::Region if !areas.contains(&Some(place)) => rule.cells.to_vec(),
            Figure::Copies | Figure::Chevrons { .. } | Figure::Shade => rule.cells.to_vec(),
            _ => Vec::new(),
        };
        let paint = rule.kind.definition().marks.hue.map_or(SHADE, |hue| Paint::Hue(hue, 0.88));
        cells.into_iter().map(move |cell| (cell, paint))
    };
    puzzle.constraints().iter().enumerate().flat_map(shaded).collect()
}

/// By cell, the colour of any broad line or shape that its digits are drawn on.
pub fn beneath(puzzle: &Puzzle) -> Vec<Option<Paint>> {
    let mut paints = vec![None; puzzle.size().pow(2)];
    for rule in puzzle.constraints() {
        let grey = match rule.figure() {
            Figure::Thermometer | Figure::Disc | Figure::Square => BAND,
            Figure::Band => BAND - 0.08,
            _ => continue,
        };
        rule.cells
            .iter()
            .for_each(|it| paints[it.index(puzzle.size())] = Some(paint_of(rule, grey)));
    }
    paints
}

/// What goes under the grid's lines.
pub fn draw_under(pen: &mut Pen, puzzle: &Puzzle, areas: &[Option<usize>]) {
    let (size, side) = (puzzle.size(), puzzle.size() as f32);
    for (place, rule) in puzzle.constraints().iter().enumerate() {
        let points: Vec<_> = rule.cells.iter().copied().map(Cell::centre).collect();
        match rule.figure() {
            Figure::Region if !areas.contains(&Some(place)) => {
                pen.lines(outline(&rule.cells, size, 0.05), THIN)
            }
            Figure::Diagonal { rises: true } => {
                pen.lines([[(0.0, side), (side, 0.0)]], Ink::line(Grey(0.7), 0.04))
            }
            Figure::Diagonal { rises: false } => {
                pen.lines([[(0.0, 0.0), (side, side)]], Ink::line(Grey(0.7), 0.04))
            }
            Figure::Disc => pen.circle(points[0], 0.38, Ink::solid(paint_of(rule, BAND))),
            Figure::Square => {
                pen.rectangle(points[0], (0.36, 0.36), Ink::solid(paint_of(rule, BAND)))
            }
            figure if figure.is_line() => line(pen, rule, &points),
            _ => {}
        }
    }
}

fn line(pen: &mut Pen, rule: &Constraint, points: &[Point]) {
    let (first, before, last) = (points[0], points[points.len() - 2], points[points.len() - 1]);
    let thin = Ink::line(paint_of(rule, 0.55), 0.045);
    match rule.figure() {
        Figure::Arrow => {
            let (bulb, shaft) = (&points[..rule.number()], &points[rule.number() - 1..]);
            pen.lines([shaft.to_vec(), arrowhead(before, last, 0.18).into()], thin);
            for (paint, width) in [(Grey(0.55), 0.82), (WHITE, 0.73)] {
                pen.lines([bulb.to_vec()], Ink::line(paint, width));
                pen.circle(first, width / 2.0, Ink::solid(paint));
            }
        }
        Figure::Circles | Figure::Diamonds => {
            pen.lines([points.to_vec()], thin);
            for (x, y) in [first, last] {
                let diamond =
                    [(x, y - 0.47), (x + 0.47, y), (x, y + 0.47), (x - 0.47, y), (x, y - 0.47)];
                if rule.figure() == Figure::Diamonds {
                    pen.lines([diamond], thin.filled(WHITE))
                } else {
                    pen.circle((x, y), 0.39, thin.filled(WHITE))
                }
            }
        }
        Figure::Thermometer => {
            pen.lines([points.to_vec()], Ink::line(paint_of(rule, BAND), 0.28));
            pen.circle(first, 0.38, Ink::solid(paint_of(rule, BAND)));
        }
        _ => pen.lines([points.to_vec()], Ink::line(paint_of(rule, BAND - 0.08), 0.17)),
    }
}

/// The outline of `cells`, moved inwards by `inset`.
fn outline(cells: &[Cell], size: usize, inset: f32) -> Vec<[Point; 2]> {
    let has = |cell: Cell, down, right| {
        cell.offset(down, right, size).is_some_and(|it| cells.contains(&it))
    };
    let sides =
        cells.iter().flat_map(|&cell| [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|way| (cell, way)));
    let edge = |(cell, (down, right)): (Cell, (isize, isize))| {
        [(right, down), (-right, -down)].map(|(along_down, along_right)| {
            let reach = match (
                has(cell, along_down, along_right),
                has(cell, down + along_down, right + along_right),
            ) {
                (false, _) => 0.5 - inset,
                (true, false) => 0.5,
                (true, true) => 0.5 + inset,
            };
            let (x, y) = cell.centre();
            (
                x + right as f32 * (0.5 - inset) + along_right as f32 * reach,
                y + down as f32 * (0.5 - inset) + along_down as f32 * reach,
            )
        })
    };
    sides.filter(|&(cell, (down, right))| !has(cell, down, right)).map(edge).collect()
}

/// What goes over the grid's lines.
pub fn draw_over(pen: &mut Pen, puzzle: &Puzzle, ground: impl Fn(Cell) -> Paint) {
    let rules = puzzle.constraints();
    let dashes = Grey(if pen.page.palette.is_print() { 0.15 } else { 0.5 });
    for rule in rules.iter().filter(|rule| rule.figure() == Figure::Cage) {
        pen.lines(outline(&rule.cells, puzzle.size(), 0.09), Ink::line(dashes, 0.016).dashed(true));
    }
    for (place, rule) in rules.iter().enumerate().filter(|it| !it.1.cells.is_empty()) {
        let (at @ (x, y), tag) = (rule.cells[0].centre(), rule.kind.definition().marks.letter);
        let number = rule.numbers.first().map_or(String::new(), u16::to_string);
        let values: String =
            rule.numbers.iter().map(|&value| puzzle.symbol(value.clamp(1, 25) as u8)).collect();
        match rule.figure() {
            Figure::Cage => corner(pen, at, &format!("{number}{tag}"), ground(rule.cells[0])),
            Figure::Values => pen.centred(
                &values,
                (x, y + 0.34),
                (0.85 / font::width(&values)).min(0.22),
                Grey(0.25),
            ),
            Figure::Copies => {
                // Cells with the same name hold the same value.
                let name = char::from(
                    b'a' + (rules[..place].iter().filter(|it| it.kind == rule.kind).count() % 26)
                        as u8,
                );
                let places = (1..=rule.cells.len() / rule.number()).cycle();
                for ((x, y), place) in rule.cells.iter().copied().map(Cell::centre).zip(places) {
                    pen.text(
                        format!("{name}{place}"),
                        (x + 0.44, y + 0.35),
                        Align::Right,
                        0.19,
                        Grey(0.25),
                    );
                }
            }
            Figure::Chevrons { point_in } => {
                let (from, to) = if point_in { (1.0, 0.35) } else { (0.0, 0.45) };
                let ways = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)];
                pen.lines(
                    ways.map(|(dx, dy)| {
                        arrowhead((x + dx * from, y + dy * from), (x + dx * to, y + dy * to), 0.12)
                    }),
                    THIN,
                );
            }
            Figure::Corner => {
                pen.circle((x + 0.5, y + 0.5), 0.29, THIN.filled(WHITE));
                pen.centred(
                    &values,
                    (x + 0.5, y + 0.5),
                    (0.5 / font::width(&values)).min(0.26),
                    BLACK,
                );
            }
            Figure::Dot { .. } | Figure::Numeral | Figure::Inequality => pair(pen, rule),
            Figure::Clue { is_slanted } => {
                let (down, right) = rule.direction(puzzle.size());
                let out = |far: f32| (x - far * right as f32, y - far * down as f32);
                pen.centred(format!("{number}{tag}"), out(1.0), 0.4, BLACK);
                if is_slanted {
                    pen.lines(
                        [vec![out(0.76), out(0.57)], arrowhead(out(1.0), out(0.57), 0.12).into()],
                        THIN,
                    );
                }
            }
            _ => pen.text(tag, (x + 0.43, y - 0.33), Align::Right, 0.22, Grey(0.2)),
        }
    }
}

fn corner(pen: &mut Pen, (x, y): Point, text: &str, ground: Paint) {
    const SIZE: f32 = 0.24;
    if !text.is_empty() {
        let right = x - 0.41 + Weight::Bold.width(text) * SIZE;
        pen.block((x - 0.45, y - 0.45), (right, y - 0.22), ground);
        pen.bold(true).text(text, (x - 0.44, y - 0.345), Align::Left, SIZE, BLACK);
    }
}

fn pair(pen: &mut Pen, rule: &Constraint) {
    let [a, b] = [0, 1].map(|at| rule.cells[at].centre());
    let at = ((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0);
    if (a.0 - b.0).abs().max((a.1 - b.1).abs()) > 1.0 {
        pen.lines([[a, b]], THIN.dashed(true));
    }
    match (rule.figure(), rule.number()) {
        (Figure::Dot { is_filled }, _) => {
            // Rules speak of black dots and white dots, so they are that on any paper.
            let [black, white] = [0, u8::MAX].map(|level| Paint::Exact([level; 3]));
            let (ground, ink) = if is_filled { (black, white) } else { (white, black) };
            let number = rule.unusual_number();
            pen.circle(at, if number.is_some() { 0.16 } else { 0.11 }, THIN.filled(ground));
            if let Some(number) = number {
                pen.centred(number.to_string(), at, 0.22, ink);
            }
        }
        (figure, number) => {
            pen.circle(at, 0.16, Ink::solid(WHITE));
            match (figure, number) {
                (Figure::Numeral, 5 | 10) => {
                    pen.centred(if number == 5 { "V" } else { "X" }, at, 0.32, BLACK)
                }
                (Figure::Numeral, _) => pen.centred(number.to_string(), at, 0.24, BLACK),
                _ => pen.lines(
                    [arrowhead(
                        a,
                        (
                            at.0 + 0.08 * (b.0 - a.0).clamp(-1.0, 1.0),
                            at.1 + 0.08 * (b.1 - a.1).clamp(-1.0, 1.0),
                        ),
                        0.2,
                    )],
                    Ink::line(BLACK, 0.035),
                ),
            }
        }
    }
}
