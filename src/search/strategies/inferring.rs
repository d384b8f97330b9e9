//! The strategies that have no inner loop of their own, and run on the model.

use super::{Definition, Manner};
use crate::search::{Inference, Mix, Order, Retreat};

pub const MIX: Definition = Definition {
    name: "",
    textbook: "a mix",
    motto: [""; 2],
    summary: [""; 2],
    manner: Manner::Inferring,
    mix: None,
    start: [None, None],
};

pub const NORVIG: Definition = Definition {
    name: "norvig",
    textbook: "constraint propagation and search",
    motto: ["singles, then a guess"; 2],
    summary: [
        "Fills cells with one option and values with one place, then guesses.",
        "Fills rows and columns with one square left, then guesses.",
    ],
    mix: Some(Mix::new(Order::Fewest, Inference::Singles, Retreat::Back)),
    ..MIX
};

pub const SAT: Definition = Definition {
    name: "sat",
    textbook: "clause learning, CDCL",
    motto: ["learns from dead ends"; 2],
    summary: ["Learns clauses from dead ends, jumps back, and uses them later."; 2],
    mix: Some(Mix::new(Order::Weighted, Inference::Singles, Retreat::Learn)),
    ..MIX
};

pub const ENGINE: Definition = Definition {
    name: "engine",
    textbook: "the general solver",
    motto: ["every rule propagates"; 2],
    summary: ["Every rule strikes out what it can. It guesses where past failures came from."; 2],
    ..MIX
};
