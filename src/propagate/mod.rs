//! What the rules rule out, and why.

mod candidates;
mod domains;
mod filter;
mod matching;

pub use candidates::Candidates;
pub use domains::{Domains, Forced, Need};
pub use filter::{Crossing, Filter, Store, filters_of, implied_sums};
pub use matching::{can_match, filter_all_different, smallest_hall_set};
