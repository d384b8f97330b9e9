//! Colours. Screens draw in *tones*, which say what a colour means, and a [`Theme`] turns a
//! finished frame into what its terminal can show.

mod ascii;
mod resolve;
#[cfg(test)]
mod tests;

pub use resolve::{Depth, Theme};

pub use crate::draw::swatches::{DARK, LIGHT};
pub use crate::draw::tone::*;
