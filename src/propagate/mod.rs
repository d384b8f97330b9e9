//! What the rules rule out, and why.

mod domains;
mod matching;

pub use domains::{Domains, Forced, Need};
pub use matching::{can_match, filter_all_different, smallest_hall_set};
