//! Work on three vectors at a time: the three rows of a box, its three columns, or a triad's cells.

use super::vector::Vector;

/// One vector for each place in a box, by row and then column.
pub type Cells<V> = [[V; 3]; 3];

/// `each!(|i| ..)` is an array of three, and `each!(|row, col| ..)` is [`Cells`].
///
/// A closure that is not inlined is compiled without its caller's vector instructions, which is why
/// this, and not `array::from_fn`, builds the arrays.
macro_rules! each {
    (|$row:ident, $col:ident| $body:expr) => {
        each!(|$row| each!(|$col| $body))
    };
    (|$index:ident| $body:expr) => {
        [
            {
                let $index = 0;
                $body
            },
            {
                let $index = 1;
                $body
            },
            {
                let $index = 2;
                $body
            },
        ]
    };
}
pub(super) use each;

#[inline(always)]
pub fn union<V: Vector>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

/// The union of the two sets other than `sets[index]`.
#[inline(always)]
pub fn others<V: Vector>(sets: [V; 3], index: usize) -> V {
    sets[(index + 1) % 3] | sets[(index + 2) % 3]
}

/// What is in more than one of the sets.
#[inline(always)]
pub fn repeated<V: Vector>([a, b, c]: [V; 3]) -> V {
    (a & b) | ((a | b) & c)
}

#[inline(always)]
pub fn sum<V: Vector>([a, b, c]: [V; 3]) -> V {
    a.plus(b).plus(c)
}

#[inline(always)]
pub fn least<V: Vector>([a, b, c]: [V; 3]) -> V {
    a.min(b).min(c)
}

/// The two ways that lines run. Whatever is done to rows is done to columns by the same code.
#[derive(Clone, Copy)]
pub enum Direction {
    Across,
    Down,
}

impl Direction {
    /// The cells of each of a box's three triads that run this way.
    #[inline(always)]
    pub fn triads<V: Vector>(self, cells: Cells<V>) -> Cells<V> {
        match self {
            Self::Across => cells,
            Self::Down => each!(|col, row| cells[row][col]),
        }
    }

    /// The values in each of a box's three triads that run this way.
    #[inline(always)]
    pub fn unions<V: Vector>(self, cells: Cells<V>) -> [V; 3] {
        let triads = self.triads(cells);
        each!(|line| union(triads[line]))
    }

    /// Gives each box the lane of the next box this way, wrapping round.
    #[inline(always)]
    pub fn next<V: Vector>(self, boxes: V) -> V {
        match self {
            Self::Across => boxes.next_in_band(),
            Self::Down => boxes.next_in_stack(),
        }
    }
}
