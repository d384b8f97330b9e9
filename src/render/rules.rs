//! A variant's rules in words, for a reader who sees them drawn.

use crate::puzzle::{Puzzle, Sort};

/// Each sort of rule that the puzzle has, with what it demands. A sort comes again only where its
/// number changes that and is not drawn.
pub fn meanings(puzzle: &Puzzle) -> Vec<(Sort, String)> {
    let mut all = Vec::new();
    for rule in puzzle.variants() {
        let general = rule.sort.about().meaning;
        let meaning = match rule.sort {
            Sort::Whisper
            | Sort::Lockout
            | Sort::Modular
            | Sort::WhiteDot
            | Sort::BlackDot
            | Sort::AllBlackDots
            | Sort::Clone => rule.meaning(),
            Sort::Cage => "its values differ, and add up to any number shown".into(),
            Sort::Xv if [5, 10].contains(&rule.number()) => {
                "its values add up to 10 for X, or 5 for V".into()
            }
            Sort::Greater => "the sign opens towards the greater value".into(),
            Sort::Skyscraper => general.replace('#', "so many"),
            Sort::Quadruple | Sort::Candidates => general.replace('#', "those shown"),
            _ => general.replace('#', "the number shown"),
        };
        let said = (rule.sort, meaning);
        all.extend((!all.contains(&said)).then_some(said));
    }
    all
}
