//! Rules as data. A [`Constraint`] is one rule of a puzzle, a `Demand` is what it asks of the
//! cells, and [`Rules`] holds the demands of a whole list, indexed.

mod breach;
mod constraint;
mod demand;
mod index;
mod sort;
mod variant;

pub use constraint::{Constraint, windows};
pub use demand::{Relation, Rule, Unit};
pub use index::{Family, Rules, UnitId};
pub use sort::{About, Form, Numbers, SORTS, Sort};
pub use variant::Variant;
