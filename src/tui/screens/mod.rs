//! The screens. Each folder holds one's state, keys, handling of commands and view, and uses no
//! other.

mod answer;
mod compare;
mod diagnosis;
mod edit;
mod path;
mod play;
mod prelude;
mod race;
mod rules;
mod screen;
mod search;
mod shelf;
mod solutions;

pub use screen::{Handover, Screen};
pub use search::{has_panel, showing};

macro_rules! all_screens {
    ($($id:ident: $folder:ident::$screen:ident, $tab:expr;)*) => {
        /// A fresh one of each, in the order of `ScreenId`.
        pub fn all() -> Vec<Box<dyn Screen>> {
            vec![$(Box::<$folder::$screen>::default()),*]
        }
    };
}
super::registry::with_screens!(all_screens);
