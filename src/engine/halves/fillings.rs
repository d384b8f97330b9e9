//! The ways to fill half a board, each as the set of its queens' diagonals.
//!
//! A queen in `row` has the bit `column + row`, and above all of those the bit for `column - row`.

use std::ops::Range;

use crate::puzzle::{low_bits, ones};

/// The outermost rows come from a table, and the others are placed one by one.
const TABLED_ROWS: usize = 5;
/// How many sets a sieve may read at a time, and so write past the last one that it keeps.
pub const STRIDE: usize = 4;
/// Pads a list to whole strides. It clashes with every queen, so sifting drops it.
const NO_FILLING: u64 = u64::MAX;

pub trait Sieve: Copy {
    /// Writes the sets that have nothing of `avoided`, with `added`, and returns their number.
    /// `from` is whole strides, and `to` is as long.
    fn sift(self, from: &[u64], avoided: u64, added: u64, to: &mut [u64]) -> usize;
}

/// Sets of diagonals, and room for more.
#[derive(Default)]
pub struct List {
    room: Vec<u64>,
    len: usize,
    /// For each run of sets with the same two innermost queens: where it ends, and whether its
    /// innermost queen differs from that of the run before.
    pub ends: Vec<(usize, bool)>,
    /// Scratch space for the columns left and the diagonals taken by the inner rows.
    inner: Vec<(u32, u64)>,
}

impl List {
    pub fn sets(&self) -> &[u64] {
        &self.room[..self.len]
    }

    /// Filled up to whole strides.
    #[inline(always)]
    pub fn padded(&mut self) -> &[u64] {
        self.reserve(STRIDE)[..STRIDE].fill(NO_FILLING);
        &self.room[..self.len.next_multiple_of(STRIDE)]
    }

    #[inline(always)]
    fn reserve(&mut self, more: usize) -> &mut [u64] {
        if self.room.len() < self.len + more {
            self.room.resize(2 * (self.len + more), 0);
        }
        &mut self.room[self.len..]
    }

    #[inline(always)]
    fn extend(&mut self, from: &[u64], avoided: u64, added: u64, sieve: impl Sieve) {
        self.len += sieve.sift(from, avoided, added, self.reserve(from.len()));
    }

    /// Replaces its sets by those of `from` that share no bit with `avoided`. That must not be 0, or
    /// the padding would be kept.
    #[inline(always)]
    pub fn sift(&mut self, from: &[u64], avoided: u64, sieve: impl Sieve) {
        self.len = 0;
        self.extend(from, avoided, 0, sieve);
    }
}

pub struct Halves {
    pub size: usize,
    /// How many diagonals a half has each way.
    width: usize,
    /// The fillings of the outermost rows, by their columns.
    outer: Vec<u64>,
    /// By a set of columns, where its fillings start. The next entry is where they end.
    starts: Vec<u32>,
}

impl Halves {
    pub fn new(size: usize) -> Self {
        let width = size + size / 2 - 1;
        let mut halves = Self { size, width, outer: Vec::new(), starts: Vec::new() };
        let mut outer = Vec::new();
        for columns in 0..=1u32 << size {
            halves.starts.push(outer.len() as u32);
            if columns.count_ones() as usize == TABLED_ROWS {
                halves.place(
                    size / 2 - TABLED_ROWS..size / 2,
                    columns,
                    0,
                    0,
                    &mut |_, diagonals| outer.push(diagonals),
                );
                outer.resize(outer.len().next_multiple_of(STRIDE), NO_FILLING);
            }
        }
        Self { outer, ..halves }
    }

    /// A queen's diagonals. In the centre column of an odd board, a bit above those tells her row,
    /// if it is one of the table's but the last.
    #[inline(always)]
    fn queen(&self, row: usize, column: usize) -> u64 {
        let from_last = self.size / 2 - 1 - row;
        let is_marked = 2 * column + 1 == self.size && (1..TABLED_ROWS).contains(&from_last);
        (1 << row | 1 << (self.width + from_last)) << column
            | u64::from(is_marked) << (64 - from_last.max(1))
    }

    /// The `columns` of a row that lie on none of `taken`, less the centre in the first `barred` rows.
    #[inline(always)]
    fn free(&self, row: usize, columns: u32, taken: u64, barred: usize) -> u64 {
        let centre = u64::from(row < barred) << (self.size / 2);
        u64::from(columns)
            & !(taken >> row | taken >> (self.width + self.size / 2 - 1 - row) | centre)
    }

    /// Visits the columns left and the diagonals taken by each way to fill `rows`.
    fn place(
        &self,
        rows: Range<usize>,
        columns: u32,
        taken: u64,
        barred: usize,
        visit: &mut impl FnMut(u32, u64),
    ) {
        if rows.is_empty() {
            return visit(columns, taken);
        }
        for column in ones(self.free(rows.start, columns, taken, barred)) {
            let (columns, taken) = (columns ^ 1 << column, taken | self.queen(rows.start, column));
            if rows.len() == 1 {
                visit(columns, taken)
            } else {
                self.place(rows.start + 1..rows.end, columns, taken, barred, visit)
            }
        }
    }

    /// Makes `list` the fillings with these `columns`. On an odd board they spare the queen in the
    /// column `middle` of the middle row, and have none in the centre column as near the centre as she.
    #[inline(always)]
    pub fn fill(&self, list: &mut List, columns: u32, middle: Option<usize>, sieve: impl Sieve) {
        let (rows, mut inner) = (self.size / 2, std::mem::take(&mut list.inner));
        let barred = middle.map_or(0, |column| column.abs_diff(rows));
        // The middle row is row −1.
        let attacked = middle.map_or(0, |column| {
            (1 << column >> 1 | 1 << (self.width + rows + column)) & low_bits(2 * self.width)
        });
        let attacked = (rows - TABLED_ROWS..barred)
            .fold(attacked, |all, row| all | self.queen(row, rows) & !low_bits(2 * self.width));
        list.len = 0;
        list.ends.clear();
        for first in ones(self.free(0, columns, attacked, barred)) {
            let (columns, taken, mut is_new) =
                (columns ^ 1 << first, attacked | self.queen(0, first), true);
            for second in ones(self.free(1, columns, taken, barred)) {
                inner.clear();
                self.place(
                    2..rows - TABLED_ROWS,
                    columns ^ 1 << second,
                    taken | self.queen(1, second),
                    barred,
                    &mut |left, taken| inner.push((left, taken)),
                );
                for &(left, taken) in &inner {
                    let [start, end] =
                        [0, 1].map(|next| self.starts[left as usize + next] as usize);
                    list.extend(&self.outer[start..end], taken, taken ^ attacked, sieve);
                }
                list.ends.push((list.len, std::mem::take(&mut is_new)));
            }
        }
        list.inner = inner;
    }

    /// Leaves just the diagonals that cross to the other half, with the same bit on both sides.
    #[inline(always)]
    pub fn keep_crossing(&self, upper: &mut List, lower: &mut List) {
        let (count, raised) = (self.size / 2 * 2 - 1, self.width + self.size.div_ceil(2));
        let mask = low_bits(count);
        upper.room[..upper.len]
            .iter_mut()
            .for_each(|set| *set = *set & mask | (*set >> raised & mask) << count);
        lower.room[..lower.len]
            .iter_mut()
            .for_each(|set| *set = *set >> raised & mask | (*set & mask) << count);
    }
}
