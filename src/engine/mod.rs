//! The unwatched search: count and list solutions at full speed.

pub mod nine;
