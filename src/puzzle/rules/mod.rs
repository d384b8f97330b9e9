//! Rules as data. A [`Constraint`] is one rule of a puzzle, a `Demand` is what it asks of the
//! cells, and [`Rules`] holds the demands of a whole list, indexed.

mod constraint;
mod demand;
mod index;

pub use constraint::Constraint;
pub use demand::{Rule, Unit};
pub use index::{Family, Rules, UnitId};
