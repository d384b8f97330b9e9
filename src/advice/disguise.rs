//! Telling whether a puzzle is an earlier one turned, shuffled or relabelled.
//!
//! A classic sudoku is seen as a graph of its clues, values, lines, bands and two directions. Two
//! are alike if their graphs are isomorphic, which colour refinement nearly always settles at once.
//! Any other puzzle can only be turned and relabelled, and each way is tried.

use std::collections::{HashMap, HashSet};

use smallvec::SmallVec;

use crate::puzzle::{
    BoxShape, Cell, Constraint, Placement, Puzzle, Queens, RuleKind, Sudoku, Symmetry,
};
use crate::random::scramble;

/// The puzzles met so far.
#[derive(Default)]
pub struct Distinct {
    /// The classic sudoku seen so far, by a fingerprint that is the same for equivalent grids.
    classic: HashMap<u64, Vec<Sudoku>>,
    others: HashSet<Puzzle>,
}

impl Distinct {
    /// Remembers `puzzle`, and says whether it is new.
    pub fn admits(&mut self, puzzle: &Puzzle) -> bool {
        match puzzle {
            Puzzle::Sudoku(grid) if !puzzle.is_variant() => {
                let (graph, colours) = Graph::of(grid);
                let alike = self.classic.entry(graph.fingerprint(&colours)).or_default();
                let is_new = !alike
                    .iter()
                    .map(Graph::of)
                    .any(|(other, theirs)| graph.matches(&colours, &other, &theirs));
                alike.extend(is_new.then(|| grid.clone()));
                is_new
            }
            _ => {
                let forms: Vec<_> = turns(puzzle).collect();
                forms.iter().all(|form| !self.others.contains(form))
                    && self.others.insert(forms[0].clone())
            }
        }
    }
}

/// By vertex, its neighbours. Lines, bands and values with no clue are left out.
struct Graph(Vec<SmallVec<[u16; 8]>>);

impl Graph {
    /// The graph of `grid`, and its refined colours.
    fn of(grid: &Sudoku) -> (Self, Vec<u64>) {
        let (shape, size) = (grid.shape(), grid.size());
        let (mut graph, mut colours) = (Self(Vec::new()), Vec::new());
        let mut known = vec![None; 2 + 5 * size + size * size];
        let mut vertex = |graph: &mut Self, name: usize, colour: usize| {
            *known[name].get_or_insert_with(|| {
                colours.push(scramble((size << 16 | colour) as u64));
                graph.0.push(SmallVec::new());
                graph.0.len() - 1
            })
        };
        for (index, &value) in grid.values().iter().enumerate().filter(|it| *it.1 != 0) {
            let clue = vertex(&mut graph, 2 + 5 * size + index, 0);
            let value = vertex(&mut graph, 2 + 4 * size + usize::from(value) - 1, 1);
            graph.join(clue, value);
            for (way, line, depth) in
                [(0, index / size, shape.rows()), (1, index % size, shape.cols())]
            {
                let names = [
                    (2 + way * size + line, 2),
                    (2 + (2 + way) * size + line / depth, 3),
                    (way, 4 + depth),
                ];
                let [line, band, way] =
                    names.map(|(name, colour)| vertex(&mut graph, name, colour));
                [(clue, line), (line, band), (band, way)]
                    .into_iter()
                    .for_each(|(a, b)| graph.join(a, b));
            }
        }
        // An empty grid has only its shape.
        vertex(&mut graph, 0, 4 + shape.rows());
        vertex(&mut graph, 1, 4 + shape.cols());
        let colours = graph.refined(colours);
        (graph, colours)
    }

    fn join(&mut self, a: usize, b: usize) {
        if !self.0[a].contains(&(b as u16)) {
            self.0[a].push(b as u16);
            self.0[b].push(a as u16);
        }
    }

    /// Tells vertices apart by their neighbours' colours, until that tells no more apart.
    fn refined(&self, mut colours: Vec<u64>) -> Vec<u64> {
        let mut classes = 0;
        loop {
            let mix =
                |sum: u64, &next: &u16| sum.wrapping_add(scramble(colours[usize::from(next)]));
            colours = self
                .0
                .iter()
                .zip(&colours)
                .map(|(around, &own)| scramble(around.iter().fold(own, mix)))
                .collect();
            let count = sorted(&colours).chunk_by(u64::eq).count();
            if std::mem::replace(&mut classes, count) >= count {
                return colours;
            }
        }
    }

    /// The colours that come of singling out each vertex of the commonest colour. None, if all differ.
    fn splits(&self, colours: &[u64]) -> impl Iterator<Item = Vec<u64>> {
        let all = sorted(colours);
        let commonest = all
            .chunk_by(u64::eq)
            .filter(|class| class.len() > 1)
            .max_by_key(|class| class.len())
            .map(|class| class[0]);
        (0..colours.len()).filter(move |&at| Some(colours[at]) == commonest).map(|at| {
            let mut split = colours.to_vec();
            split[at] = !split[at];
            self.refined(split)
        })
    }

    /// A hash that isomorphic graphs share. It covers the splits too, as refinement alone gives all
    /// full grids the same colours.
    fn fingerprint(&self, colours: &[u64]) -> u64 {
        let sum =
            |colours: &[u64]| scramble(colours.iter().fold(0, |sum, &it| it.wrapping_add(sum)));
        self.splits(colours).fold(sum(colours), |total, split| total.wrapping_add(sum(&split)))
    }

    fn matches(&self, ours: &[u64], other: &Self, theirs: &[u64]) -> bool {
        sorted(ours) == sorted(theirs)
            && match self.splits(ours).next() {
                Some(ours) => {
                    other.splits(theirs).any(|theirs| self.matches(&ours, other, &theirs))
                }
                None => self.edges(ours) == other.edges(theirs),
            }
    }

    fn edges(&self, colours: &[u64]) -> Vec<[u64; 2]> {
        let from = |(at, around): (usize, &SmallVec<_>)| {
            around
                .clone()
                .into_iter()
                .map(move |next: u16| [colours[at], colours[usize::from(next)]])
        };
        sorted(&self.0.iter().enumerate().flat_map(from).collect::<Vec<_>>())
    }
}

fn sorted<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    let mut items = items.to_vec();
    items.sort_unstable();
    items
}

/// The rotations and reflections of the puzzle, starting with the identity. Labels that can be
/// permuted are renumbered in reading order.
fn turns(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    let has_a_way_up = puzzle.constraints().iter().any(|rule| {
        matches!(rule.kind, RuleKind::RowIndexer | RuleKind::ColumnIndexer)
            || rule.kind == RuleKind::Windoku && ![4, 9, 16, 25].contains(&puzzle.size())
    });
    let mirrors = [Symmetry::None, Symmetry::Mirror, Symmetry::Flip, Symmetry::Rotate];
    let all = [Symmetry::None, Symmetry::Diagonal]
        .into_iter()
        .flat_map(move |first| mirrors.map(|second| [first, second]));
    all.take(if has_a_way_up { 1 } else { 8 }).map(move |[first, second]| {
        let to = |cell| second.opposite(first.opposite(cell, puzzle.size()), puzzle.size());
        match puzzle {
            Puzzle::Queens(board) => {
                let mut turned: Queens = board.clone();
                for cell in puzzle.cells() {
                    turned.set_mark(to(cell), board.mark(cell));
                    turned.set_region(to(cell), board.region(cell));
                }
                turned.lettered_in_order().into()
            }
            Puzzle::Sudoku(grid) => {
                let swapped = BoxShape::new(grid.shape().cols(), grid.shape().rows())
                    .ok()
                    .filter(|_| first == Symmetry::Diagonal);
                let swaps_diagonals = matches!(second, Symmetry::Mirror | Symmetry::Flip);
                turned_variant(puzzle, swapped.unwrap_or(grid.shape()), swaps_diagonals, to)
            }
        }
    })
}

fn turned_variant(
    puzzle: &Puzzle,
    shape: BoxShape,
    swaps_diagonals: bool,
    to: impl Fn(Cell) -> Cell,
) -> Puzzle {
    let turn = |rule: &Constraint| {
        let kind = match rule.kind {
            RuleKind::RisingDiagonal if swaps_diagonals => RuleKind::FallingDiagonal,
            RuleKind::FallingDiagonal if swaps_diagonals => RuleKind::RisingDiagonal,
            kind => kind,
        };
        let cells: Vec<_> = rule.cells.iter().map(|&cell| to(cell)).collect();
        Constraint::new(kind, cells.clone(), rule.numbers.clone(), shape.size())
            .unwrap_or(Constraint { kind, cells, numbers: rule.numbers.clone() })
    };
    let mut clues = sorted(
        &puzzle.givens().map(|clue| Placement::new(to(clue.cell), clue.value)).collect::<Vec<_>>(),
    );
    // Values are mere labels unless some rule does sums with them.
    if puzzle.rules().relations().is_empty() {
        let mut met = Vec::new();
        for clue in &mut clues {
            met.extend((!met.contains(&clue.value)).then_some(clue.value));
            clue.value = 1 + met.iter().take_while(|&&value| value != clue.value).count() as u8;
        }
    }
    let rules = sorted(&puzzle.constraints().iter().map(turn).collect::<Vec<_>>());
    Puzzle::from(Sudoku::empty(shape)).with_constraints(rules).with(clues)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::testing::*;
    use crate::random::Random;

    fn shuffled(puzzle: &Puzzle, random: &mut Random) -> Puzzle {
        let Puzzle::Sudoku(grid) = puzzle else { panic!("not a sudoku") };
        let (size, shape) = (grid.size(), grid.shape());
        let [rows, cols] = [shape.rows(), shape.cols()].map(|depth| {
            let bands = random.shuffled(0..size / depth).into_iter();
            bands
                .flat_map(|band| random.shuffled(band * depth..(band + 1) * depth))
                .collect::<Vec<_>>()
        });
        let values = random.shuffled(1..=size as u8);
        let moved = |it: Placement| {
            Placement::new(
                Cell::new(cols[it.cell.col()], rows[it.cell.row()]),
                values[usize::from(it.value) - 1],
            )
        };
        Puzzle::from(Sudoku::empty(BoxShape::new(shape.cols(), shape.rows()).unwrap()))
            .with(puzzle.givens().map(moved))
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_shuffled_sudoku_is_known_again(
            puzzle in (0..4usize).prop_flat_map(|at| any_sudoku(BoxShape::USUAL[at], 0.0..1.0)),
            seed: u64,
        ) {
            let mut seen = Distinct::default();
            prop_assert!(seen.admits(&puzzle) && !seen.admits(&shuffled(&puzzle, &mut Random::new(seed))));
        }
    }

    #[test]
    fn the_288_grids_of_four_by_four_are_two() {
        let (empty, mut seen) = (sudoku(&".".repeat(16)), Distinct::default());
        let grids = brute_force(&empty, 300);
        assert_eq!(grids.iter().filter(|it| seen.admits(&empty.with(it.placements()))).count(), 2);
    }

    #[test]
    fn other_puzzles_may_only_be_turned_and_relabelled() {
        let mut seen = Distinct::default();
        let boards = ["AAB/CAB/CCB", "ZZZ/XXY/XYY", "AAB/AAB/CCB"].map(queens);
        assert_eq!(boards.map(|it| seen.admits(&it)), [true, false, true]);
        let rising = |line| with_rules(sudoku(line), &[RuleKind::RisingDiagonal]);
        let falling = with_rules(sudoku("...2............"), &[RuleKind::FallingDiagonal]);
        let grids = [rising("1..............."), falling, rising("...1............")];
        assert_eq!(grids.map(|it| seen.admits(&it)), [true, false, true]);
    }
}
