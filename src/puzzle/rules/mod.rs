//! Rules as data.
//!
//! A [`RuleKind`] has its [`Definition`] in `kinds`. A [`Constraint`] is one rule of some kind, as
//! its setter draws it. [`Rules`] holds all that a puzzle's rules come to, indexed by cell: units,
//! forbidden moves and relations.

mod breach;
mod compiled;
mod constraint;
mod definition;
mod index;
mod kinds;
mod marks;
mod post;
mod relation;
mod site;
mod unit;

pub use compiled::Compiled;
pub use constraint::Constraint;
pub use definition::{Form, IssName, Numbers};
pub use index::{Family, Relation, Rules, UnitId};
pub use kinds::{RuleKind, windows};
pub use marks::{Figure, Hue};
pub use post::{LONGEST_CASE, MOST_SETS, Memory, Post, sets_of, weighed};
pub use unit::{Moves, Rule, Unit};
