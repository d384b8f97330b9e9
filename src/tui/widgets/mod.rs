//! The parts that screens are drawn with.

mod areas;
pub mod board;
mod canvas;
pub mod chrome;
pub mod figures;

pub mod reasoning;
pub mod rule_list;
pub mod sprite;
mod text;
pub mod verdict;

pub use areas::{Areas, MIN_HEIGHT, MIN_WIDTH};
pub use canvas::{Canvas, Hits, row, skip_columns, skip_rows, window_start};
pub use text::TextBlock;
