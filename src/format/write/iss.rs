//! A sudoku in the notation of Interactive Sudoku Solver.

use std::fmt::Write;

use crate::format::notation::little_killer;
use crate::puzzle::{BoxShape, Cell, Constraint, Form, IssName, RuleKind, Sudoku, windows};

fn line_name(line: usize) -> char {
    char::from_digit(line as u32 + 1, 26).unwrap_or('?')
}

fn name(cell: &Cell) -> String {
    format!("R{}C{}", line_name(cell.row()), line_name(cell.col()))
}

/// The text, and whether ISS itself would read it. We read it back in any case.
pub fn write(grid: &Sudoku) -> (String, bool) {
    let (size, constraints) = (grid.size(), grid.constraints());
    let (mut text, mut is_faithful) = (String::new(), size <= 16);
    let mut add = |name: &str, arguments: Vec<String>| {
        _ = write!(text, ".{}", [vec![name.into()], arguments].concat().join("~"))
    };
    // In a list, this shows where each puzzle starts.
    add("Shape", vec![format!("{size}x{size}")]);
    let has = |kind| constraints.iter().any(|it| it.kind == kind && it.number() <= 2);
    let is_strict = has(RuleKind::AllWhiteDots) && has(RuleKind::AllBlackDots);
    // Its boxes always have the usual shape, so ours are a jigsaw to it. So are regions with walls.
    let (shape, mut pieces) = (grid.shape(), Vec::<&Constraint>::new());
    let is_usual = Some(shape) == BoxShape::squarest(size);
    for rule in
        constraints.iter().filter(|it| it.kind == RuleKind::Region && has(RuleKind::NoBoxes))
    {
        let is_apart = pieces.iter().flat_map(|it| &it.cells).all(|it| !rule.cells.contains(it));
        pieces.extend(is_apart.then_some(rule));
    }
    let piece = |cell| pieces.iter().position(|it| it.cells.contains(&cell)).map_or('0', line_name);
    if !is_usual && !has(RuleKind::NoBoxes) {
        add("NoBoxes", Vec::new());
        add("Jigsaw", vec![Cell::all(size).map(|cell| line_name(shape.box_of(cell))).collect()]);
    } else if !pieces.is_empty() {
        add("Jigsaw", vec![Cell::all(size).map(piece).collect()]);
    }
    for (at, rule @ Constraint { kind, cells, .. }) in
        constraints.iter().enumerate().filter(|it| !pieces.contains(&it.1))
    {
        // It keeps one clue in a place.
        let is_clue = matches!(kind.definition().form, Form::Outside | Form::Corner);
        let is_alike = |it: &Constraint| {
            it.kind == *kind
                && (it.cells == *cells
                    || *kind == RuleKind::Sandwich && it.cells.iter().rev().eq(cells))
        };
        is_faithful &= !is_clue
            || constraints[..at].iter().all(|it| !is_alike(it) || it.numbers == rule.numbers);
        let (names, numbers): (Vec<_>, Vec<_>) =
            (cells.iter().map(name).collect(), rule.numbers.iter().map(u16::to_string).collect());
        let is_adjacent = matches!(cells[..], [a, b] if a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()) == 1);
        let only = |values: Vec<String>| vec![[names.clone(), values].concat().join("_")];
        let with_parity =
            |first| only((first..=size).step_by(2).map(|it: usize| it.to_string()).collect());
        let line = || {
            if cells[0].row() == cells[1].row() {
                format!("R{}", cells[0].row() + 1)
            } else {
                format!("C{}", cells[0].col() + 1)
            }
        };
        match (kind, rule.number()) {
            (RuleKind::WhiteDot, 1) if is_adjacent => add("WhiteDot", names),
            (RuleKind::BlackDot, 2) if is_adjacent => add("BlackDot", names),
            (RuleKind::Xv, 10) if is_adjacent => add("X", names),
            (RuleKind::Xv, 5) if is_adjacent => add("V", names),
            (RuleKind::Xv, _) => add("Sum", [numbers, names].concat()),
            (RuleKind::Greater, _) if is_adjacent => add("GreaterThan", names),
            (RuleKind::Greater, _) => add("Thermo", names.into_iter().rev().collect()),
            (RuleKind::Minimum | RuleKind::Maximum, _) => {
                let beside = [(-1, 0), (0, -1), (0, 1), (1, 0)]
                    .into_iter()
                    .filter_map(|(down, right)| cells[0].offset(down, right, size));
                for other in beside.filter(|other| {
                    !constraints.iter().any(|it| it.kind == *kind && it.cells[0] == *other)
                }) {
                    add(
                        "GreaterThan",
                        if *kind == RuleKind::Maximum {
                            [cells[0], other]
                        } else {
                            [other, cells[0]]
                        }
                        .iter()
                        .map(name)
                        .collect(),
                    );
                }
            }
            (RuleKind::Region, _) => add("AllDifferent", names),
            (RuleKind::Disjoint, _) if !is_usual => (0..size).for_each(|at| {
                add("AllDifferent", (0..size).map(|unit| name(&shape.cell_in(unit, at))).collect())
            }),
            (RuleKind::Windoku, _) if !is_usual => windows(shape)
                .iter()
                .for_each(|it| add("AllDifferent", it.iter().map(name).collect())),
            // With nothing between its ends, it says nothing.
            (RuleKind::Between, _) if cells.len() == 2 => {}
            (RuleKind::Renban, _) => {
                let once = (0..cells.len()).filter(|&at| !cells[..at].contains(&cells[at]));
                add("Renban", once.map(|at| names[at].clone()).collect())
            }
            (RuleKind::Cage, _) if numbers.is_empty() => {
                add("Cage", [vec!["0".into()], names].concat())
            }
            (RuleKind::Cage, 0) => add("Sum", [numbers, names].concat()),
            (RuleKind::Arrow, 1) => add("Arrow", names),
            (RuleKind::Odd, _) => add("", with_parity(1)),
            (RuleKind::Even, _) => add("", with_parity(2)),
            (RuleKind::Candidates, _) => add("", only(numbers)),
            (RuleKind::Quadruple, _) => add("Quad", [vec![names[0].clone()], numbers].concat()),
            (RuleKind::ColumnIndexer, _) => add("Indexing", [vec!["C".into()], names].concat()),
            (RuleKind::RowIndexer, _) => add("Indexing", [vec!["R".into()], names].concat()),
            (RuleKind::RisingDiagonal, _) => add("Diagonal", vec!["1".into()]),
            (RuleKind::FallingDiagonal, _) => add("Diagonal", vec!["-1".into()]),
            (RuleKind::AllWhiteDots, _) if is_strict => add("StrictKropki", Vec::new()),
            (RuleKind::AllBlackDots, 2) if is_strict => {}
            // It knows each diagonal from one end only.
            (RuleKind::LittleKiller, _) => {
                let start = [cells[0], cells[cells.len() - 1]].into_iter().find(|&start| {
                    // None starts in a bottom corner.
                    let ray = little_killer(start, size)
                        .filter(|_| start.row() + 1 < size || start.col() % (size - 1) > 0);
                    ray.is_some_and(|ray| {
                        ray.len() == cells.len() && ray.iter().all(|cell| cells.contains(cell))
                    })
                });
                match start {
                    Some(start) => add("LittleKiller", [numbers, vec![name(&start)]].concat()),
                    None => add("Sum", [numbers, names].concat()),
                }
            }
            (RuleKind::Sandwich, _) => add("Sandwich", [numbers, vec![line()]].concat()),
            (RuleKind::XSum | RuleKind::Skyscraper, _) => {
                let near = Vec::from_iter((cells[0] > cells[1]).then(String::new));
                add(
                    if *kind == RuleKind::XSum { "XSum" } else { "Skyscraper" },
                    [vec![line()], near, numbers].concat(),
                );
            }
            _ => {
                let (name, is_theirs) = match kind.definition().iss {
                    IssName::Theirs(name) => (name, *kind != RuleKind::Entropic || size == 9),
                    IssName::Ours(name) => (name, false),
                    IssName::None => unreachable!("the kinds without a name are written above"),
                };
                is_faithful &= is_theirs;
                add(name, [numbers, names].concat());
            }
        }
    }
    let clues: Vec<_> = Cell::all(size)
        .filter_map(|cell| Some(format!("{}_{}", name(&cell), grid.get(cell)?)))
        .collect();
    if !clues.is_empty() {
        add("", clues);
    }
    (text, is_faithful)
}
