//! Colours. Screens draw in *tones*, which say what a colour means, and a [`Theme`] turns a
//! finished frame into what its terminal can show.

mod ascii;
mod palette;
mod resolve;
#[cfg(test)]
mod tests;
mod tone;

pub use palette::{DARK, LIGHT};
pub use resolve::{Depth, Theme};
pub use tone::*;
