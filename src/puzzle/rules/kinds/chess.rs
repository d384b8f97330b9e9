//! Equal values kept apart by the moves of a chess piece.

use super::prelude::*;

pub const ANTI_KNIGHT: Definition = Definition {
    name: "anti-knight",
    meaning: "no two equal values are a knight's move apart",
    iss: IssName::Theirs("AntiKnight"),
    fpuzzles: Some("antiknight"),
    effect: Effect::Apart(&Moves {
        rule: Rule::Knight,
        steps: &[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)],
        reach: 1,
        links: |down, across| down * across == 2,
        verb: "are a knight's move apart",
        refusal: |other| format!("{other} is a knight's move away"),
    }),
    ..Definition::BASE
};

pub const ANTI_KING: Definition = Definition {
    name: "anti-king",
    meaning: "no two equal values touch",
    iss: IssName::Theirs("AntiKing"),
    fpuzzles: Some("antiking"),
    effect: Effect::Apart(&Moves::CORNERS),
    ..Definition::BASE
};
