//! The pass of the queens counter, four boards at a time.

use super::queue::{CAPACITY, Pass, Queue};
use crate::engine::packing::packings;
use crate::engine::v128::{Task128, V128};

const LANES: usize = 4;

/// For each set of lanes to drop, the order of bytes that brings the others to the front.
static PACKINGS: [[u8; 16]; 1 << LANES] = packings!(u8, lanes: LANES, parts: 16, kept: 0);

impl Task128 for Pass<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: V128>(self) {
        let Self { from, start, to, ahead: [next, after] } = self;
        let (end, mut kept, mut grown) = (from.len, start, to.len);
        from.pad(LANES);
        let (next_allowed, after_allowed) =
            (V::new_32([next.allowed; 4]), V::new_32([after.allowed; 4]));
        for at in (start..end).step_by(LANES) {
            let (columns, untried) = (load::<V>(&from.columns, at), load::<V>(&from.untried, at));
            let (rightward, leftward) =
                (load::<V>(&from.rightward, at), load::<V>(&from.leftward, at));
            let rest = untried.and(untried.plus_32(V::new_32([u32::MAX; 4])));
            let queen = untried.xor(rest);
            kept += pack(from, kept, [columns, rightward, leftward, rest], rest);

            let columns = columns.or(queen);
            let rightward = rightward.or(queen).shifted_up_32(next.distance);
            let leftward = leftward.or(queen).shifted_down_32(next.distance);
            let free = next_allowed.without(columns.or(rightward).or(leftward));
            let diagonals = rightward
                .shifted_up_32(after.distance)
                .or(leftward.shifted_down_32(after.distance));
            let alive = free.min_32(after_allowed.without(columns.or(diagonals)));
            grown += pack(to, grown, [columns, rightward, leftward, free], alive);
        }
        (from.len, to.len) = (kept, grown);
    }
}

#[inline(always)]
fn load<V: V128>(sets: &[u32; CAPACITY], at: usize) -> V {
    V::new_32(*sets[at..].first_chunk().expect("a queue has room to spare"))
}

/// Stores the boards whose lane of `alive` is not zero, and returns how many.
#[inline(always)]
fn pack<V: V128>(queue: &mut Queue, at: usize, boards: [V; 4], alive: V) -> usize {
    let dropped = alive.zero_lanes_32() % PACKINGS.len();
    let order = V::from_bytes(PACKINGS[dropped]);
    queue.columns[at..at + LANES].copy_from_slice(&boards[0].shuffled(order).to_array_32());
    queue.rightward[at..at + LANES].copy_from_slice(&boards[1].shuffled(order).to_array_32());
    queue.leftward[at..at + LANES].copy_from_slice(&boards[2].shuffled(order).to_array_32());
    queue.untried[at..at + LANES].copy_from_slice(&boards[3].shuffled(order).to_array_32());
    LANES - dropped.count_ones() as usize
}
