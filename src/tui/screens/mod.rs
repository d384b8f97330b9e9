//! The screens. Each folder holds one's state, its handling of commands and its view, and uses no
//! other.

mod answer;
mod compare;
mod diagnosis;
mod edit;
mod path;
mod play;
mod race;
mod rules;
mod screen;
mod search;
mod shelf;
mod solutions;

pub use screen::{Handover, Screen};
pub use search::showing;

/// In the order of `ScreenId`.
pub fn all() -> Vec<Box<dyn Screen>> {
    vec![
        Box::<edit::EditScreen>::default(),
        Box::<diagnosis::DiagnosisScreen>::default(),
        Box::<answer::AnswerScreen>::default(),
        Box::<search::SearchScreen>::default(),
        Box::<race::RaceScreen>::default(),
        Box::<solutions::SolutionsScreen>::default(),
        Box::<play::PlayScreen>::default(),
        Box::<compare::CompareScreen>::default(),
        Box::<rules::RulesScreen>::default(),
        Box::<path::PathScreen>::default(),
        Box::<shelf::ShelfScreen>::default(),
    ]
}
