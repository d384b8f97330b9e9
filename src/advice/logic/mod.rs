//! Deductions that a person can follow.
//!
//! A [`Position`](position::Position) holds the candidates still open. Each family of techniques
//! is a file that looks for one pattern in it, and `ladder` tries them from the simplest up. No
//! technique assumes that the solution is unique, so a deduction holds in every solution.

mod colouring;
mod confinement;
mod contradiction;
mod crowding;
mod ladder;
mod layout;
mod position;
mod review;
mod singles;
mod subsets;
mod technique;
#[cfg(test)]
mod tests;
mod tight;
mod tutor;
mod wings;
mod words;

pub use ladder::rate;
pub(super) use ladder::{grade, is_unique};
pub(super) use position::Position;
pub use review::{Review, review};
pub use technique::{Difficulty, Technique, UnknownDifficulty};
pub use tutor::{Hint, Tutor, next_hint};
pub(super) use words::all_of;

use crate::puzzle::{Cell, Placement};

/// One step of reasoning, with what is needed to reveal it in stages: where to look, then why,
/// then the move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    /// The kind of reasoning.
    pub technique: Technique,
    /// What must go on the board. Either this or `remove` is empty, never both.
    pub place: Vec<Placement>,
    /// The candidates that are ruled out, in reading order.
    pub remove: Vec<Placement>,
    /// Where to look, giving no move away: `Look at box 3.`
    pub look: String,
    /// The cells that `look` speaks of.
    pub area: Vec<Cell>,
    /// The candidates that make the pattern. For a contradiction: the one supposed, then those
    /// that it forces, in order.
    pub pattern: Vec<Placement>,
    /// The reasoning, in one sentence.
    pub why: String,
}

/// Where to look, in words and as cells.
struct Focus {
    look: String,
    area: Vec<Cell>,
}

impl Deduction {
    fn removing(
        technique: Technique,
        mut remove: Vec<Placement>,
        Focus { look, area }: Focus,
        pattern: Vec<Placement>,
        why: String,
    ) -> Self {
        remove.sort_unstable();
        Self { technique, place: Vec::new(), remove, look, area, pattern, why }
    }

    fn placing(technique: Technique, placement: Placement, focus: Focus, why: String) -> Self {
        let place = vec![placement];
        Self { place, ..Self::removing(technique, Vec::new(), focus, vec![placement], why) }
    }
}
