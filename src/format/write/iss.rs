//! A sudoku in the notation of Interactive Sudoku Solver.

use std::fmt::Write;

use crate::format::notation::{BEYOND_ISS, ISS, little_killer, name_of};
use crate::puzzle::{BoxShape, Cell, Form, Sort, Sudoku, Variant, windows};

fn line_name(line: usize) -> char {
    char::from_digit(line as u32 + 1, 26).unwrap_or('?')
}

fn name(cell: &Cell) -> String {
    format!("R{}C{}", line_name(cell.row()), line_name(cell.col()))
}

/// The text, and whether ISS itself would read it. We read it back in any case.
pub fn write(grid: &Sudoku) -> (String, bool) {
    let (size, variants) = (grid.size(), grid.variants());
    let (mut text, mut is_faithful) = (String::new(), size <= 16);
    let mut add = |name: &str, arguments: Vec<String>| {
        _ = write!(text, ".{}", [vec![name.into()], arguments].concat().join("~"))
    };
    // In a list, this shows where each puzzle starts.
    add("Shape", vec![format!("{size}x{size}")]);
    let has = |sort| variants.iter().any(|it| it.sort == sort && it.number() <= 2);
    let is_strict = has(Sort::AllWhiteDots) && has(Sort::AllBlackDots);
    // Its boxes always have the usual shape, so ours are a jigsaw to it. So are regions with walls.
    let (shape, mut pieces) = (grid.shape(), Vec::<&Variant>::new());
    let is_usual = Some(shape) == BoxShape::squarest(size);
    for rule in variants.iter().filter(|it| it.sort == Sort::Region && has(Sort::NoBoxes)) {
        let is_apart = pieces.iter().flat_map(|it| &it.cells).all(|it| !rule.cells.contains(it));
        pieces.extend(is_apart.then_some(rule));
    }
    let piece = |cell| pieces.iter().position(|it| it.cells.contains(&cell)).map_or('0', line_name);
    if !is_usual && !has(Sort::NoBoxes) {
        add("NoBoxes", Vec::new());
        add("Jigsaw", vec![Cell::all(size).map(|cell| line_name(shape.box_of(cell))).collect()]);
    } else if !pieces.is_empty() {
        add("Jigsaw", vec![Cell::all(size).map(piece).collect()]);
    }
    for (at, rule @ Variant { sort, cells, .. }) in
        variants.iter().enumerate().filter(|it| !pieces.contains(&it.1))
    {
        // It keeps one clue in a place.
        let is_clue = matches!(sort.about().form, Form::Outside | Form::Corner);
        let is_alike = |it: &Variant| {
            it.sort == *sort
                && (it.cells == *cells
                    || *sort == Sort::Sandwich && it.cells.iter().rev().eq(cells))
        };
        is_faithful &=
            !is_clue || variants[..at].iter().all(|it| !is_alike(it) || it.numbers == rule.numbers);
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
        match (sort, rule.number()) {
            (Sort::WhiteDot, 1) if is_adjacent => add("WhiteDot", names),
            (Sort::BlackDot, 2) if is_adjacent => add("BlackDot", names),
            (Sort::Xv, 10) if is_adjacent => add("X", names),
            (Sort::Xv, 5) if is_adjacent => add("V", names),
            (Sort::Xv, _) => add("Sum", [numbers, names].concat()),
            (Sort::Greater, _) if is_adjacent => add("GreaterThan", names),
            (Sort::Greater, _) => add("Thermo", names.into_iter().rev().collect()),
            (Sort::Minimum | Sort::Maximum, _) => {
                let beside = [(-1, 0), (0, -1), (0, 1), (1, 0)]
                    .into_iter()
                    .filter_map(|(down, right)| cells[0].offset(down, right, size));
                for other in beside.filter(|other| {
                    !variants.iter().any(|it| it.sort == *sort && it.cells[0] == *other)
                }) {
                    add(
                        "GreaterThan",
                        if *sort == Sort::Maximum { [cells[0], other] } else { [other, cells[0]] }
                            .iter()
                            .map(name)
                            .collect(),
                    );
                }
            }
            (Sort::Region, _) => add("AllDifferent", names),
            (Sort::Disjoint, _) if !is_usual => (0..size).for_each(|at| {
                add("AllDifferent", (0..size).map(|unit| name(&shape.cell_in(unit, at))).collect())
            }),
            (Sort::Windoku, _) if !is_usual => windows(shape)
                .iter()
                .for_each(|it| add("AllDifferent", it.iter().map(name).collect())),
            // With nothing between its ends, it says nothing.
            (Sort::Between, _) if cells.len() == 2 => {}
            (Sort::Renban, _) => {
                let once = (0..cells.len()).filter(|&at| !cells[..at].contains(&cells[at]));
                add("Renban", once.map(|at| names[at].clone()).collect())
            }
            (Sort::Cage, _) if numbers.is_empty() => {
                add("Cage", [vec!["0".into()], names].concat())
            }
            (Sort::Cage, 0) => add("Sum", [numbers, names].concat()),
            (Sort::Arrow, 1) => add("Arrow", names),
            (Sort::Odd, _) => add("", with_parity(1)),
            (Sort::Even, _) => add("", with_parity(2)),
            (Sort::Candidates, _) => add("", only(numbers)),
            (Sort::Quadruple, _) => add("Quad", [vec![names[0].clone()], numbers].concat()),
            (Sort::ColumnIndexer, _) => add("Indexing", [vec!["C".into()], names].concat()),
            (Sort::RowIndexer, _) => add("Indexing", [vec!["R".into()], names].concat()),
            (Sort::RisingDiagonal, _) => add("Diagonal", vec!["1".into()]),
            (Sort::FallingDiagonal, _) => add("Diagonal", vec!["-1".into()]),
            (Sort::AllWhiteDots, _) if is_strict => add("StrictKropki", Vec::new()),
            (Sort::AllBlackDots, 2) if is_strict => {}
            // It knows each diagonal from one end only.
            (Sort::LittleKiller, _) => {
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
            (Sort::Sandwich, _) => add("Sandwich", [numbers, vec![line()]].concat()),
            (Sort::XSum | Sort::Skyscraper, _) => {
                let near = Vec::from_iter((cells[0] > cells[1]).then(String::new));
                add(
                    if *sort == Sort::XSum { "XSum" } else { "Skyscraper" },
                    [vec![line()], near, numbers].concat(),
                );
            }
            _ => {
                is_faithful &=
                    name_of(ISS, *sort).is_some() && (*sort != Sort::Entropic || size == 9);
                add(
                    name_of(ISS, *sort).or(name_of(BEYOND_ISS, *sort)).unwrap_or_default(),
                    [numbers, names].concat(),
                );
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
