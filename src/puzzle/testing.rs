//! Boards and seeded generators for the unit tests of every layer.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Printed in a puzzle book as if it had one answer.
pub const THREE_ANSWERS: &str =
    ".7...6.48..8..75.....5....689....3..7...2.9.4..3....152....3.....62..4..93.4...8.";
pub const THREE_SOLUTIONS: [&str; 3] = [
    "572936148368147529419582736894615372751328964623794815247853691186279453935461287",
    "572936148368147529419582736894651372751328964623794815245813697186279453937465281",
    "572936148368147592419582736894651327751328964623794815245813679186279453937465281",
];
/// One solution, set so that reading order is as slow as can be.
pub const AGAINST_SCAN: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
/// No solution and no visible clash.
pub const HIDDEN_DEAD_END: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
/// Sudoku Explainer rates it 7.2. From the public-domain bank of Sudoku Exchange.
pub const NEEDS_CHAINS: &str =
    "..2..46...45.8.27.98...1.352.1.......9.....8.......1.676.1...29.19.2.56...86..7..";

/// A grid of a usual size from one line in the default alphabet.
pub fn sudoku(line: &str) -> Puzzle {
    let size = line.len().isqrt();
    let values = line.chars().map(|c| Alphabet::FromOne.value(c, size).unwrap_or(0)).collect();
    Sudoku::from_values(BoxShape::usual(size).unwrap(), values).unwrap().into()
}

pub fn plain_queens(size: usize) -> Puzzle {
    Queens::empty(size).unwrap().into()
}

/// A board from rows joined by `/`: marks, or regions, or regions, a space and marks.
pub fn queens(line: &str) -> Puzzle {
    let (regions, marks) = match line.split_once(' ') {
        Some(both) => both,
        None if line.chars().all(|c| ".Qx/".contains(c)) => ("", line),
        None => (line, ""),
    };
    let size = line.find(['/', ' ']).unwrap_or(line.len());
    let mut board = Queens::empty(size).unwrap();
    for (cell, label) in Cell::all(size).zip(regions.replace('/', "").chars()) {
        board.set_region(cell, Region::new(label));
    }
    for (cell, mark) in Cell::all(size).zip(marks.replace('/', "").chars()) {
        match mark {
            'Q' => board.set_mark(cell, Mark::Queen),
            'x' => board.set_mark(cell, Mark::Blocked),
            _ => {}
        }
    }
    board.into()
}

/// Property test settings that repeat exactly and write no files.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Grids cut from a full one, keeping a share of clues within `kept`, with up to two stray values:
/// so solvable, unsolvable and clashing ones all occur.
pub fn any_sudoku(shape: BoxShape, kept: std::ops::Range<f64>) -> impl Strategy<Value = Puzzle> {
    let size = shape.size();
    let relabelling = Just((1..=size as u8).collect::<Vec<_>>()).prop_shuffle();
    let draws = prop::collection::vec(0.0..1.0, size * size);
    let strays = prop::collection::vec((0..size * size, 1..=size as u8), 0..3);
    (relabelling, kept, draws, strays, any::<bool>()).prop_map(
        move |(labels, share, draws, strays, spoil)| {
            let full = |cell: Cell| {
                let shift = cell.row() % shape.rows() * shape.cols() + cell.row() / shape.rows();
                labels[(shift + cell.col()) % size]
            };
            let mut values: Vec<_> = Cell::all(size)
                .zip(draws)
                .map(|(cell, draw)| if draw < share { full(cell) } else { 0 })
                .collect();
            for (index, value) in strays.into_iter().filter(|_| spoil) {
                values[index] = value;
            }
            Sudoku::from_values(shape, values).unwrap().into()
        },
    )
}

/// Boards up to `max_size` with a few fixed queens and blocks. Half have regions, some of them
/// with squares left out.
pub fn any_queens(max_size: usize) -> impl Strategy<Value = Puzzle> {
    (1..=max_size).prop_flat_map(|size| {
        let squares = || 0..size * size;
        let fixed = prop::collection::vec(squares(), 0..3);
        let blocked = prop::collection::vec(squares(), 0..=size);
        let labels = prop::collection::vec(0..size, size * size);
        let regions = prop::option::of((labels, prop_oneof![3 => Just(size), 1 => 0..size]));
        (fixed, blocked, regions).prop_map(move |(fixed, blocked, regions)| {
            let mut board = Queens::empty(size).unwrap();
            for (mark, squares) in [(Mark::Blocked, blocked), (Mark::Queen, fixed)] {
                squares.into_iter().for_each(|index| board.set_mark(Cell::at(index, size), mark));
            }
            if let Some((labels, painted)) = regions {
                for (cell, label) in Cell::all(size).zip(labels) {
                    board.set_region(cell, Region::nth(label).filter(|_| label < painted));
                }
            }
            board.into()
        })
    })
}

/// Boards of either kind, and with every kind of rule, that any strategy finishes quickly.
pub fn any_small_puzzle() -> impl Strategy<Value = Puzzle> {
    prop_oneof![
                1 => any_sudoku(BoxShape::USUAL[0], 0.0..0.6),
                1 => any_sudoku(BoxShape::USUAL[1], 0.35..0.6),
                1 => any_sudoku(BoxShape::CLASSIC, 0.5..0.7),
                3 => any_queens(7),
    2 => any_variant(),
            ]
}

/// The first `limit` solutions, ascending, found from the plain check alone.
pub fn brute_force(puzzle: &Puzzle, limit: usize) -> Vec<Solution> {
    fn fill(board: &mut Puzzle, limit: usize, found: &mut Vec<Solution>) {
        let (rules, givens) = (board.rules(), board.givens().collect::<Vec<_>>());
        let fits = |option: &Placement| {
            let mut same = givens.iter().filter(|given| given.value == option.value);
            !board.is_blocked(option.cell)
                && same.all(|given| rules.between(given.cell, option.cell).is_none())
        };
        let all = |&cell: &Cell| (1..=board.max_value()).map(move |v| Placement::new(cell, v));
        let cells: Vec<_> = board.cells().collect();
        let slots = cells.chunks(cells.len() / board.full_count());
        let open = slots.filter(|slot| slot.iter().all(|&cell| board.given(cell).is_none()));
        let options = open.map(|slot| slot.iter().flat_map(all).filter(fits).collect::<Vec<_>>());
        let Some(options) = options.min_by_key(Vec::len) else {
            return found.extend(board.as_solution());
        };
        for Placement { cell, value } in options {
            if found.len() < limit {
                board.set_given(cell, Some(value));
                fill(board, limit, found);
                board.set_given(cell, None);
            }
        }
    }
    let mut found = Vec::new();
    if puzzle.clashes().is_empty() {
        fill(&mut puzzle.clone(), limit, &mut found);
    }
    found.sort();
    found
}

pub fn with_rules(puzzle: Puzzle, kinds: &[RuleKind]) -> Puzzle {
    puzzle.with_constraints(kinds.iter().map(|&kind| Constraint::whole(kind)).collect())
}

/// A rule of `kind` on a walk of random steps, if the numbers make one.
pub fn rule_from(
    kind: RuleKind,
    size: usize,
    [start, length, number]: [usize; 3],
    steps: &[usize],
) -> Option<Constraint> {
    let (about, first) = (kind.definition(), Cell::at(start % (size * size), size));
    let mut cells = vec![first];
    let turns = if about.form == Form::Pair { 4 } else { 8 };
    for step in steps {
        let (down, right) =
            [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)][step % turns];
        cells.extend(
            cells[cells.len() - 1].offset(down, right, size).filter(|cell| !cells.contains(cell)),
        );
    }
    let (edge, is_row) = (first.row(), first.col() % 2 == 0);
    let at = |a: usize, b: usize| if is_row { Cell::new(a, b) } else { Cell::new(b, a) };
    let cells = match (kind, about.form) {
        (_, Form::Whole) => Vec::new(),
        (RuleKind::Region, _) => cells.get(..size)?.to_vec(),
        (RuleKind::LittleKiller, _) => {
            Cell::ray(at(edge % (size - 1), 0), at(edge % (size - 1) + 1, 1), size)
        }
        (_, Form::Outside) if length % 2 == 0 => Cell::ray(at(edge, 0), at(edge, 1), size),
        (_, Form::Outside) => Cell::ray(at(edge, size - 1), at(edge, 0), size),
        (_, Form::Corner) => [(0, 0), (0, 1), (1, 0), (1, 1)]
            .iter()
            .map(|it| first.offset(it.0, it.1, size))
            .collect::<Option<_>>()?,
        (_, Form::Cell) => vec![first],
        (_, Form::Pair) => cells.get(..2)?.to_vec(),
        _ => cells.get(..2 + length % 4)?.to_vec(),
    };
    let numbers = match (kind, about.numbers) {
        (RuleKind::Cage, _) if number % 7 == 0 => Vec::new(),
        (RuleKind::Cage | RuleKind::Sum | RuleKind::LittleKiller, _) => {
            vec![cells.len() * (size + 1) / 2 + number % 5 - 2]
        }
        (RuleKind::Product, _) => {
            vec![steps[..cells.len()].iter().map(|it| 1 + it % size).product()]
        }
        (RuleKind::Sandwich | RuleKind::XSum | RuleKind::Xv, _) => vec![number % (2 * size + 1)],
        (_, Numbers::None) => Vec::new(),
        (_, Numbers::List) => steps[..1 + length % 3].iter().map(|step| 1 + step % size).collect(),
        _ => vec![1 + number % 3],
    };
    Constraint::new(kind, cells, numbers.into_iter().map(|it| it as u16).collect(), size).ok()
}

/// Small grids with one to three rules, each of one of `kinds`.
pub fn any_variant_of(kinds: Vec<RuleKind>) -> impl Strategy<Value = Puzzle> {
    let grid = prop_oneof![
        any_sudoku(BoxShape::USUAL[0], 0.0..0.15),
        any_sudoku(BoxShape::USUAL[1], 0.33..0.42)
    ];
    let rule = (
        prop::sample::select(kinds),
        [0..36_usize, 0..12, 0..999],
        prop::collection::vec(0..24_usize, 20),
    );
    (grid, prop::collection::vec(rule, 1..4)).prop_filter_map(
        "no rule was made",
        |(grid, rules)| {
            let rules = rules
                .iter()
                .filter_map(|(kind, draws, steps)| rule_from(*kind, grid.size(), *draws, steps));
            Some(grid.with_constraints(rules.collect())).filter(Puzzle::is_variant)
        },
    )
}

pub fn any_variant() -> impl Strategy<Value = Puzzle> {
    any_variant_of(RuleKind::ALL.into())
}

/// Two stars on 8 or 9 rows, with a few fixed and blocked squares. The regions are the rows, the
/// columns or the boxes, but for a few squares, and one may be left unpainted.
pub fn any_stars() -> impl Strategy<Value = Puzzle> {
    let squares = |most| prop::collection::vec(0..64_usize, 0..most);
    let size = prop_oneof![1 => Just(8), 5 => Just(9)];
    (size, 0..3_usize, squares(12), squares(3), squares(9)).prop_map(
        |(size, layout, moved, fixed, blocked)| {
            let (mut board, shape) = (Queens::empty(size).unwrap(), BoxShape::usual(size).unwrap());
            for (unit, at) in (0..size).flat_map(|unit| (0..size).map(move |at| (unit, at))) {
                let cell =
                    [Cell::new(unit, at), Cell::new(at, unit), shape.cell_in(unit, at)][layout];
                board.set_region(
                    cell,
                    Region::nth((unit + usize::from(moved.contains(&cell.index(size)))) % size),
                );
            }
            let unpainted = Region::nth(0).filter(|_| moved.len() % 4 == 3);
            for cell in Cell::all(size) {
                board.set_region(cell, board.region(cell).filter(|&it| Some(it) != unpainted));
            }
            for (mark, squares) in [(Mark::Blocked, blocked), (Mark::Queen, fixed)] {
                squares.into_iter().for_each(|index| board.set_mark(Cell::at(index, size), mark));
            }
            board.set_stars(2);
            board.into()
        },
    )
}

/// Every solution of one of [`any_stars`], ascending: of all the ways to put two stars in each row and
/// column with none touching, those that pass the plain check.
pub fn brute_force_stars(puzzle: &Puzzle) -> Vec<Solution> {
    static ALL: LazyLock<[Vec<Solution>; 2]> = LazyLock::new(|| {
        [8, 9].map(|size| {
            let pairs: Vec<_> =
                (0..size).flat_map(|a| (a + 2..size).map(move |b| [a, b])).collect();
            let fits = |stars: &[u8], col: u8| {
                stars.iter().filter(|&&it| it == col).count() < 2
                    && stars.iter().rev().take(2).all(|it| it.abs_diff(col) > 1)
            };
            let boards = (0..size).fold(vec![Vec::new()], |boards: Vec<Vec<u8>>, _| {
                let longer =
                    boards.iter().flat_map(|stars| pairs.iter().map(move |pair| (stars, pair)));
                longer
                    .filter(|(stars, pair)| pair.iter().all(|&col| fits(stars, col)))
                    .map(|(stars, pair)| [&stars[..], pair].concat())
                    .collect()
            });
            boards.iter().map(|stars| Solution::stars(size.into(), stars)).collect()
        })
    });
    ALL[puzzle.size() - 8].iter().filter(|it| puzzle.is_solved_by(it)).cloned().collect()
}
