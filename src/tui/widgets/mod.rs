//! The parts that screens are drawn with.

mod areas;
pub mod board;
mod canvas;
pub mod chrome;
mod cut;
pub mod figures;
mod picture;
mod pixels;
pub mod reasoning;
pub mod rule_list;
mod sentences;
pub mod sprite;
mod text;
pub mod verdict;

pub use areas::{Areas, Arrangement, MIN_HEIGHT, MIN_WIDTH};
pub use canvas::{Canvas, Hits, right_end, row, skip_columns, skip_rows, visible, window_start};
pub use picture::Picture;
pub use sentences::Sentences;
pub use text::TextBlock;
