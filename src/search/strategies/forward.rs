//! `forward`: each open slot holds its options, and a placement strikes out those that it rules out.

use super::{Definition, Manner, PLAIN};
use crate::puzzle::{Cell, ones};
use crate::search::Workings;
use crate::search::board::{Board, Move, QueensBoard, SudokuBoard};
use crate::search::depth_first::start_with;
use crate::search::method::{Branch, Method, Pruned, Struck};
use crate::search::{Inference, Mix};

pub const FORWARD: Definition = Definition {
    name: "forward",
    textbook: "forward checking",
    motto: ["strikes out later options"; 2],
    summary: ["Each placement strikes out the later options that it rules out."; 2],
    manner: Manner::Pruning,
    mix: Some(Mix { inference: Inference::Forward, ..PLAIN }),
    start: [
        Some(|puzzle, settings| start_with::<SudokuBoard, _>(puzzle, settings, Forward::new)),
        Some(|puzzle, settings| start_with::<QueensBoard, _>(puzzle, settings, Forward::new)),
    ],
};

/// Slots go by their index among the open ones, which is also the depth at which they are filled.
#[derive(Clone, Debug)]
pub struct Forward {
    pub options: Vec<u64>,
    /// Each option that is struck out, as an index and a choice, with the slot that ruled it out.
    trail: Vec<(u16, u8, u16)>,
    /// For each placement, the length of the trail before it.
    marks: Vec<u32>,
    /// The latest placement, and the next slot to check against it.
    placed: Move,
    pub next: usize,
    /// The options of the slot before `next` that are about to go.
    pub doomed: u64,
    /// The slot that has no option left.
    pub emptied: Option<usize>,
}

impl Forward {
    pub fn new<B: Board>(board: &B, open: &[u16]) -> Self {
        let options = open.iter().map(|&slot| board.fitting(slot.into(), &mut 0)).collect();
        let (trail, marks, placed) = Default::default();
        Self { options, trail, marks, placed, next: open.len(), doomed: 0, emptied: None }
    }

    pub fn depth(&self) -> usize {
        self.marks.len()
    }

    /// Strikes out the first of the doomed options, which the slot `other` rules out.
    #[inline(always)]
    pub fn strike(&mut self, open: &[u16], by: Cell, other: usize, is_open: bool) -> Pruned {
        let (index, choice) = (self.next - 1, self.doomed.trailing_zeros() as usize);
        self.doomed &= self.doomed - 1;
        self.options[index] ^= 1 << choice;
        self.trail.push((index as u16, choice as u8, other as u16));
        let left = self.options[index];
        self.emptied = (left == 0).then_some(index);
        Pruned {
            option: Move::new(open[index].into(), choice),
            by,
            lacks: is_open.then_some(other),
            left,
        }
    }
}

impl<B: Board> Method<B> for Forward {
    const RANKS: bool = true;
    const PRUNES: bool = true;

    #[inline(always)]
    fn choose(&self, _: &B, open: &[u16], depth: usize, _: &mut u64) -> Branch {
        let index = self.emptied.unwrap_or(depth);
        Branch { demand: open[index].into(), options: self.options[index] }
    }

    fn options_at(&self, _: &B, _: &[u16], index: usize) -> u64 {
        self.options[index]
    }

    #[inline(always)]
    fn prune(&mut self, board: &B, open: &[u16], probes: &mut u64) -> Option<Pruned> {
        while self.doomed == 0 {
            let options = *self.options.get(self.next).filter(|_| self.emptied.is_none())?;
            *probes += u64::from(options.count_ones());
            self.doomed = options & board.ruled_out(self.placed, open[self.next].into());
            self.emptied = (options == 0).then_some(self.next);
            self.next += 1;
        }
        Some(self.strike(open, board.placement(self.placed).cell, self.placed.slot(), false))
    }

    #[inline(always)]
    fn on_place(&mut self, placed: Move) {
        self.marks.push(self.trail.len() as u32);
        (self.placed, self.next) = (placed, self.marks.len());
    }

    #[inline(always)]
    fn on_backtrack(&mut self) -> bool {
        let mark = self.marks.pop().unwrap_or(0);
        for (index, choice, _) in self.trail.drain(mark as usize..) {
            self.options[usize::from(index)] |= 1 << choice;
        }
        (self.next, self.emptied) = (self.options.len(), None);
        false
    }

    fn on_reorder(&mut self, moved: &dyn Fn(usize) -> usize) {
        for (index, options) in self.options.clone().into_iter().enumerate() {
            self.options[moved(index)] = options;
        }
        self.trail.iter_mut().for_each(|it| it.0 = moved(it.0.into()) as u16);
    }

    fn workings(&self, board: &B, open: &[u16]) -> Workings {
        let placement =
            |index: usize, choice| board.placement(Move::new(open[index].into(), choice));
        let held = |index| ones(self.options[index]).map(move |choice| placement(index, choice));
        let since = self.marks.last().map_or(0, |&mark| mark as usize);
        Workings {
            options: Some((self.depth()..open.len()).flat_map(held).collect()),
            struck: self.trail[since..]
                .iter()
                .map(|it| placement(it.0.into(), it.1.into()))
                .collect(),
            ..Workings::default()
        }
    }

    fn strikes(&self, open: &[u16]) -> Vec<Struck> {
        let struck = |(at, &(index, choice, by)): (u32, &(u16, u8, u16))| Struck {
            depth: self.marks.partition_point(|&mark| mark <= at),
            option: Move::new(open[usize::from(index)].into(), choice.into()),
            by: by.into(),
        };
        (0..).zip(&self.trail).map(struck).collect()
    }

    fn footprint(&self) -> usize {
        self.options.iter().map(|options| 12 + 6 * options.count_ones() as usize).sum()
    }
}
