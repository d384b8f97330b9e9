//! The queues of partial boards, and the pass over one that needs no vector instructions.

/// The most boards in one pass. A queue is worked on once it has this many, deepest first, so it
/// never holds twice as many.
pub const BATCH: usize = 256;

/// The lanes of the widest vector, for which a queue has spare room.
pub const LANES: usize = 8;

pub const CAPACITY: usize = 2 * BATCH + 2 * LANES;

/// Partial boards that have reached one row. Each array holds a set of columns for each board.
#[repr(align(32))]
pub struct Queue {
    pub columns: [u32; CAPACITY],
    pub rightward: [u32; CAPACITY],
    pub leftward: [u32; CAPACITY],
    /// Never empty.
    pub untried: [u32; CAPACITY],
    pub len: usize,
}

/// A row that has no queen yet.
#[derive(Clone, Copy, Default)]
pub struct Row {
    /// How far it is below the open row before it.
    pub distance: u32,
    pub allowed: u32,
}

/// Tries one more queen on each board of `from` from `start` on.
pub struct Pass<'a> {
    pub from: &'a mut Queue,
    pub start: usize,
    pub to: &'a mut Queue,
    /// The row of `to`, and the one after it.
    pub ahead: [Row; 2],
}

impl Queue {
    /// Pads the end with `lanes` boards that a pass drops: they have no free column.
    #[inline(always)]
    pub fn pad(&mut self, lanes: usize) {
        self.untried[self.len..self.len + lanes].fill(0);
        self.columns[self.len..self.len + lanes].fill(u32::MAX);
    }

    #[inline(always)]
    pub fn put(&mut self, at: usize, [columns, rightward, leftward, untried]: [u32; 4]) {
        self.columns[at] = columns;
        self.rightward[at] = rightward;
        self.leftward[at] = leftward;
        self.untried[at] = untried;
    }
}

impl Pass<'_> {
    pub fn run_plainly(self) {
        let Self { from, start, to, ahead: [next, after] } = self;
        let (mut kept, mut grown) = (start, to.len);
        for at in start..from.len {
            let (columns, untried) = (from.columns[at], from.untried[at]);
            let (rightward, leftward) = (from.rightward[at], from.leftward[at]);
            let queen = untried & untried.wrapping_neg();
            from.put(kept, [columns, rightward, leftward, untried ^ queen]);
            kept += usize::from(untried != queen);

            let columns = columns | queen;
            let rightward = (rightward | queen) << next.distance;
            let leftward = (leftward | queen) >> next.distance;
            let free = next.allowed & !(columns | rightward | leftward);
            let attacked = columns | rightward << after.distance | leftward >> after.distance;
            to.put(grown, [columns, rightward, leftward, free]);
            grown += usize::from((free != 0) & (after.allowed & !attacked != 0));
        }
        (from.len, to.len) = (kept, grown);
    }
}
