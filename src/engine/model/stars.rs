//! Star Battle. The slots are the squares, and each has the options `EMPTY` and `STAR`.

use super::state::{Bundle, Choice, Model, Quota, State, Turns, is_single, singly};
use crate::puzzle::{Cell, Kind, Puzzle, Solution};

const EMPTY: u64 = 1;
const STAR: u64 = 2;
const OPEN: u64 = EMPTY | STAR;

pub struct Board {
    size: usize,
    stars: usize,
    /// The rows, the columns and the regions.
    units: Vec<Vec<usize>>,
    /// By square.
    units_of: Vec<Vec<usize>>,
    around: Vec<Vec<usize>>,
}

impl Board {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (rules, size) = (puzzle.rules(), puzzle.size());
        Self {
            size,
            stars: rules.quota(),
            units: rules
                .units()
                .map(|unit| rules.cells(unit).iter().map(|cell| cell.index(size)).collect())
                .collect(),
            units_of: puzzle.cells().map(|cell| rules.units_of(cell).collect()).collect(),
            around: puzzle
                .cells()
                .map(|cell| rules.moves_from(cell).map(|other| other.index(size)).collect())
                .collect(),
        }
    }

    pub fn start(puzzle: &Puzzle) -> State {
        let options = |cell| {
            if puzzle.is_open(cell) {
                OPEN
            } else if puzzle.is_blocked(cell) {
                EMPTY
            } else {
                STAR
            }
        };
        puzzle.cells().map(options).collect()
    }

    fn count(state: &[u64], squares: &[usize], options: u64) -> usize {
        squares.iter().filter(|&&square| state[square] == options).count()
    }

    /// The open ones of `squares`, in as few blocks of 2×2 as it finds. Each holds at most one star.
    fn blocks(&self, state: &[u64], squares: &[usize]) -> Vec<Vec<Choice>> {
        let mut is_left = vec![false; state.len()];
        squares.iter().for_each(|&square| is_left[square] = state[square] == OPEN);
        let mut blocks = Vec::new();
        for &square in squares {
            let cell = Cell::at(square, self.size);
            let block = |side: isize| {
                let corners = [(0, 0), (0, side), (1, 0), (1, side)]
                    .into_iter()
                    .filter_map(|(down, right)| cell.offset(down, right, self.size));
                corners
                    .map(|corner| corner.index(self.size))
                    .filter(|&corner| is_left[corner])
                    .collect::<Vec<_>>()
            };
            if is_left[square] {
                let mut block = std::cmp::max_by_key(block(-1), block(1), Vec::len);
                block.sort_unstable();
                block.iter().for_each(|&corner| is_left[corner] = false);
                blocks.push(block.into_iter().map(|corner| Choice::new(corner, 1)).collect());
            }
        }
        blocks
    }

    /// The counts that follow from a run of rows or columns holding whole regions, or lying in them.
    fn implied(&self, visit: &mut dyn FnMut(&[usize], usize)) {
        let (size, regions) = (self.size, &self.units[2 * self.size..]);
        for line_of in [|square: usize, size| square / size, |square, size| square % size] {
            let span = |region: &Vec<usize>| {
                region.iter().fold((size, 0), |(low, high), &it| {
                    (low.min(line_of(it, size)), high.max(line_of(it, size)))
                })
            };
            let spans: Vec<_> = regions.iter().map(span).collect();
            for (first, last) in
                (0..size).flat_map(|first| (first..size).map(move |last| (first, last)))
            {
                let is_within = |square: &usize| (first..=last).contains(&line_of(*square, size));
                let holds = |region: usize| first <= spans[region].0 && spans[region].1 <= last;
                let meets = |region: &usize| regions[*region].iter().any(is_within);
                let is_held = |square: &usize| {
                    self.units_of[*square].get(2).is_some_and(|unit| holds(unit - 2 * size))
                };
                let (lines, held) =
                    (last + 1 - first, (0..regions.len()).filter(|&region| holds(region)).count());
                if held > 0 && lines < size && lines <= held + SPARE {
                    let rest: Vec<_> = (0..size * size)
                        .filter(|square| is_within(square) && !is_held(square))
                        .collect();
                    // More regions than lines is a count that no squares can meet.
                    visit(
                        &rest,
                        lines.checked_sub(held).map_or(usize::MAX, |spare| spare * self.stars),
                    );
                }
                let met: Vec<_> = (0..regions.len()).filter(meets).collect();
                let is_covered = || {
                    met.iter()
                        .flat_map(|&region| &regions[region])
                        .filter(|square| is_within(square))
                        .count()
                        == lines * size
                };
                if lines < size && met.len() <= lines + SPARE && is_covered() {
                    let mut beyond: Vec<_> = met
                        .iter()
                        .flat_map(|&region| &regions[region])
                        .copied()
                        .filter(|square| !is_within(square))
                        .collect();
                    beyond.sort_unstable();
                    visit(
                        &beyond,
                        met.len().checked_sub(lines).map_or(usize::MAX, |spare| spare * self.stars),
                    );
                }
            }
        }
    }
}

/// An implied count is of use only if it is no more than so many units' worth.
const SPARE: usize = 1;

impl Model for Board {
    fn kind(&self) -> Kind {
        Kind::Queens
    }

    fn slots(&self) -> usize {
        self.size * self.size
    }

    fn turns(&self) -> Turns {
        Turns { patience: 100, dead_ends: 1, conflicts: 200, tightens: false }
    }

    fn settle(&self, state: &mut [u64], narrowed: Option<usize>) -> bool {
        let mut decided: Vec<_> =
            narrowed.map_or(0..self.slots(), |square| square..square + 1).collect();
        let mut is_pending = vec![false; self.units.len()];
        loop {
            while let Some(square) = decided.pop() {
                self.units_of[square].iter().for_each(|&unit| is_pending[unit] = true);
                for &other in self.around[square]
                    .iter()
                    .filter(|_| state[square] == STAR)
                    .collect::<smallvec::SmallVec<[_; 8]>>()
                {
                    match std::mem::replace(&mut state[other], EMPTY) {
                        STAR => return false,
                        OPEN => decided.push(other),
                        _ => {}
                    }
                }
            }
            let Some(unit) = is_pending.iter().position(|&is_pending| is_pending) else {
                return true;
            };
            is_pending[unit] = false;
            let [stars, open] =
                [STAR, OPEN].map(|options| Self::count(state, &self.units[unit], options));
            if !(stars..=stars + open).contains(&self.stars) {
                return false;
            }
            if stars == self.stars || stars + open == self.stars {
                decided.extend(self.units[unit].iter().filter(|&&square| state[square] == OPEN));
                decided.iter().for_each(|&square| {
                    state[square] = if stars == self.stars { EMPTY } else { STAR }
                });
            }
        }
    }

    fn tighten(&self, _: &mut [u64]) -> bool {
        true
    }

    fn tightest(&self, state: &[u64], ways: &mut Vec<Choice>) {
        let spare = |unit: &&Vec<usize>| {
            Self::count(state, unit, OPEN) + 2 * Self::count(state, unit, STAR)
        };
        let open =
            self.units.iter().filter(|unit| unit.iter().any(|&square| !is_single(state[square])));
        let square = open
            .min_by_key(spare)
            .and_then(|unit| unit.iter().find(|&&square| state[square] == OPEN));
        ways.extend(
            square.into_iter().flat_map(|&square| [1, 0].map(|option| Choice::new(square, option))),
        );
    }

    fn is_binary(&self) -> bool {
        true
    }

    fn groups(&self, state: &[u64], visit: &mut dyn FnMut(Quota, &[Bundle])) {
        let size = self.size;
        for corner in (0..self.slots() - size).filter(|square| square % size + 1 < size) {
            let open =
                [0, 1, size, size + 1].into_iter().filter(|offset| state[corner + offset] == OPEN);
            visit(
                Quota::AtMostOne,
                &singly(&open.map(|offset| Choice::new(corner + offset, 1)).collect::<Vec<_>>()),
            );
        }
        let mut count = |squares: &[usize], stars: usize| {
            let (blocks, left) = (
                self.blocks(state, squares),
                stars.wrapping_sub(Self::count(state, squares, STAR)),
            );
            visit(Quota::Exactly(left), &blocks.iter().map(|block| &block[..]).collect::<Vec<_>>());
        };
        self.units.iter().for_each(|unit| count(unit, self.stars));
        // Two lines side by side are so few blocks that their count is tight.
        for pair in self.units[..size].windows(2).chain(self.units[size..2 * size].windows(2)) {
            let mut squares = pair.concat();
            squares.sort_by_key(
                |square| if pair[0][1] - pair[0][0] == 1 { square % size } else { *square },
            );
            count(&squares, 2 * self.stars);
        }
        self.implied(&mut count);
    }

    fn solution(&self, solved: &[u64]) -> Solution {
        let stars = (0..self.slots()).filter(|&square| solved[square] == STAR);
        Solution::stars(
            self.size,
            &stars.map(|square| (square % self.size) as u8).collect::<Vec<_>>(),
        )
    }
}
