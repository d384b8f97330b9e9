//! Boards and seeded generators for the unit tests of every layer.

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

pub fn with_rules(puzzle: Puzzle, sorts: &[Sort]) -> Puzzle {
    puzzle.with_variants(sorts.iter().map(|&sort| Variant::whole(sort)).collect())
}

/// A rule of `sort` on a walk of random steps, if the numbers make one.
fn rule_from(
    sort: Sort,
    size: usize,
    [start, length, number]: [usize; 3],
    steps: &[usize],
) -> Option<Variant> {
    let (about, first) = (sort.about(), Cell::at(start % (size * size), size));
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
    let cells = match (sort, about.form) {
        (_, Form::Whole) => Vec::new(),
        (Sort::Region, _) => cells.get(..size)?.to_vec(),
        (Sort::LittleKiller, _) => {
            Variant::ray(at(edge % (size - 1), 0), at(edge % (size - 1) + 1, 1), size)
        }
        (_, Form::Outside) if length % 2 == 0 => Variant::ray(at(edge, 0), at(edge, 1), size),
        (_, Form::Outside) => Variant::ray(at(edge, size - 1), at(edge, 0), size),
        (_, Form::Corner) => [(0, 0), (0, 1), (1, 0), (1, 1)]
            .iter()
            .map(|it| first.offset(it.0, it.1, size))
            .collect::<Option<_>>()?,
        (_, Form::Cell) => vec![first],
        (_, Form::Pair) => cells.get(..2)?.to_vec(),
        _ => cells.get(..2 + length % 4)?.to_vec(),
    };
    let numbers = match (sort, about.numbers) {
        (Sort::Cage, _) if number % 7 == 0 => Vec::new(),
        (Sort::Cage | Sort::Sum | Sort::LittleKiller, _) => {
            vec![cells.len() * (size + 1) / 2 + number % 5 - 2]
        }
        (Sort::Sandwich | Sort::XSum | Sort::Xv, _) => vec![number % (2 * size + 1)],
        (_, Numbers::None) => Vec::new(),
        (_, Numbers::List) => steps[..1 + length % 3].iter().map(|step| 1 + step % size).collect(),
        _ => vec![1 + number % 3],
    };
    Variant::new(sort, cells, numbers.into_iter().map(|it| it as u16).collect(), size).ok()
}

/// Small grids with one to three rules, each of one of `sorts`.
pub fn any_variant_of(sorts: Vec<Sort>) -> impl Strategy<Value = Puzzle> {
    let grid = prop_oneof![
        any_sudoku(BoxShape::USUAL[0], 0.0..0.15),
        any_sudoku(BoxShape::USUAL[1], 0.33..0.42)
    ];
    let rule = (
        prop::sample::select(sorts),
        [0..36_usize, 0..12, 0..999],
        prop::collection::vec(0..24_usize, 20),
    );
    (grid, prop::collection::vec(rule, 1..4)).prop_filter_map(
        "no rule was made",
        |(grid, rules)| {
            let rules = rules
                .iter()
                .filter_map(|(sort, draws, steps)| rule_from(*sort, grid.size(), *draws, steps));
            Some(grid.with_variants(rules.collect())).filter(Puzzle::is_variant)
        },
    )
}

pub fn any_variant() -> impl Strategy<Value = Puzzle> {
    any_variant_of(SORTS.iter().map(|about| about.sort).collect())
}

/// Two stars on 8 or 9 rows, with regions that are the rows but for a few squares, and a few blocks.
pub fn any_stars() -> impl Strategy<Value = Puzzle> {
    let squares = |most| prop::collection::vec(0..64_usize, 0..most);
    (8..10_usize, squares(12), squares(3)).prop_map(|(size, moved, blocked)| {
        let mut board = Queens::empty(size).unwrap();
        for cell in Cell::all(size) {
            board.set_region(
                cell,
                Region::nth((cell.row() + usize::from(moved.contains(&cell.index(size)))) % size),
            );
        }
        blocked.into_iter().for_each(|index| board.set_mark(Cell::at(index, size), Mark::Blocked));
        board.set_stars(2);
        board.into()
    })
}

/// Every solution of a Star Battle, ascending, row by row with the plain check.
pub fn brute_force_stars(puzzle: &Puzzle) -> Vec<Solution> {
    let (size, mut boards) = (puzzle.size(), vec![puzzle.clone()]);
    for row in 0..size {
        let pairs = (0..size)
            .flat_map(|a| (a + 2..size).map(move |b| [a, b].map(|col| Cell::new(row, col))));
        let pairs: Vec<_> =
            pairs.filter(|pair| pair.iter().all(|&cell| !puzzle.is_blocked(cell))).collect();
        let longer = boards
            .iter()
            .flat_map(|board| pairs.iter().map(|pair| board.with(pair.map(Placement::queen))));
        boards = longer.filter(|board| !board.is_broken()).collect();
    }
    boards.iter().filter_map(Puzzle::as_solution).collect()
}
