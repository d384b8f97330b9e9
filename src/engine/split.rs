//! Cutting a count into tasks, for threads and for the parts of a count spread over machines.

use super::symmetry::{MIDDLE_OUT, Piece};
use crate::budget::{Budget, Stopped};
use crate::model::{Choice, FailureWeights, Layout, Model, State, off_centre};
use crate::puzzle::Queens;
use crate::random::scramble;

/// One of several shares of a count. The shares are of similar cost, and add up to the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    index: u64,
    of: u64,
}

impl Part {
    /// All of a count.
    pub const WHOLE: Self = Self { index: 0, of: 1 };

    /// Part `number` of `of`, counting from 1, if there is such a part.
    pub fn new(number: u64, of: u64) -> Option<Self> {
        (1..=of).contains(&number).then(|| Self { index: number - 1, of })
    }

    /// Tasks are dealt one to each part, and each round starts at a different part, so that a
    /// pattern in their costs cannot keep favouring one.
    fn owns(self, task: u64) -> bool {
        let first = scramble(task / self.of) % self.of;
        (u128::from(task) + u128::from(first)) % u128::from(self.of) == u128::from(self.index)
    }
}

pub struct Task {
    pub piece: Piece,
    /// A guess at its share of the work. The shares of one cut add up to 1.
    pub share: f64,
}

/// Every part goes through all the tasks to find its own, so their number is bounded.
const MAX_TASKS: u64 = 1 << 22;

/// The tasks of `part`, about `wanted` of them. They come shuffled, so that the share done
/// foretells the time left.
pub fn tasks(
    model: &Model,
    whole: Piece,
    part: Part,
    wanted: u64,
    budget: &Budget,
) -> Result<Vec<Task>, Stopped> {
    // Each piece comes with the number of tasks that it should make.
    let mut pending = vec![(whole, wanted.saturating_mul(part.of).min(MAX_TASKS) as f64)];
    let (mut own, mut dealt) = (Vec::new(), 0);
    while let Some((piece, quota)) = pending.pop() {
        budget.check()?;
        match (quota > 1.0).then(|| divide(model, &piece)).flatten() {
            Some(children) => {
                let shares = shares(&piece, &children);
                pending.extend(children.into_iter().zip(shares.iter().map(|share| quota * share)));
            }
            None => {
                own.extend(part.owns(dealt).then_some((scramble(dealt), piece, quota)));
                dealt += 1;
            }
        }
    }
    own.sort_unstable_by_key(|(key, ..)| *key);
    let total: f64 = own.iter().map(|(.., quota)| quota).sum();
    Ok(own.into_iter().map(|(_, piece, quota)| Task { piece, share: quota / total }).collect())
}

/// A guess at how the work of `parent` falls among its children: by the root of the product of
/// their numbers of options. Every machine must guess alike, so it uses only the arithmetic that
/// floats define exactly.
fn shares(parent: &Piece, children: &[Piece]) -> Vec<f64> {
    let size = |child: &Piece| {
        let domains = child.state.iter().zip(parent.state.iter());
        let kept =
            domains.map(|(now, was)| f64::from(now.count_ones()) / f64::from(was.count_ones()));
        kept.product::<f64>().max(f64::MIN_POSITIVE).sqrt()
    };
    let sizes: Vec<_> = children.iter().map(size).collect();
    let total: f64 = sizes.iter().sum();
    sizes.into_iter().map(|size| size / total).collect()
}

/// Smaller pieces with the same solutions, unless the piece is a single solution.
fn divide(model: &Model, piece: &Piece) -> Option<Vec<Piece>> {
    if !piece.is_resolved() {
        return Some(piece.refine(model, MIDDLE_OUT));
    }
    Some(children(model, &piece.state)?.into_iter().map(|state| piece.narrowed(state)).collect())
}

/// The fixpoints after each way of the best branch, unless `state` is a solution.
pub fn children(model: &Model, state: &State) -> Option<Vec<State>> {
    let mut ways = Vec::new();
    if let Layout::Rows(size) = model.layout {
        // The queens counter is quickest after the tightest row or column, and the most central.
        let squares: Vec<_> = state.open().flat_map(|row| Choice::each(row, state[row])).collect();
        let mut counts = [[0; Queens::MAX_SIZE]; 2];
        let lines = |square: &Choice| [(0, square.variable()), (1, square.option())];
        squares.iter().flat_map(lines).for_each(|(axis, at)| counts[axis][at] += 1);
        let tightness =
            |&(axis, at): &(usize, usize)| (counts[axis][at], axis, off_centre(at, size));
        let line = squares.iter().flat_map(lines).min_by_key(tightness)?;
        ways.extend(squares.iter().filter(|square| lines(square).contains(&line)));
    } else {
        FailureWeights::new(model).branch(model, state, &mut ways);
    }
    (!ways.is_empty())
        .then(|| ways.iter().filter_map(|&way| model.after(state, way, true)).collect())
}
