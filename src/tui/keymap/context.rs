//! Keys that apply together.

use super::command::Command;
use super::key::KeyPattern;
use crate::puzzle::Kind;

/// Commands that share a word in the footer: both ways of stepping, say.
pub type Offer = (&'static [Command], &'static str);

/// The keys of one situation. Several hold at once, and the first that binds a key wins.
pub struct Context {
    pub title: &'static str,
    pub bindings: &'static [Binding],
    /// The most needed first. Their keys are looked up in the bindings that are in force.
    pub footer: &'static [Offer],
    pub takes_text: bool,
    kind: Option<Kind>,
}

impl Context {
    pub const fn new(title: &'static str, bindings: &'static [Binding]) -> Self {
        Self { title, bindings, footer: &[], takes_text: false, kind: None }
    }

    pub const fn with_footer(self, footer: &'static [Offer]) -> Self {
        Self { footer, ..self }
    }

    pub const fn taking_text(self) -> Self {
        Self { takes_text: true, ..self }
    }

    pub const fn only_for(self, kind: Kind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    pub fn applies_to(&self, kind: Kind) -> bool {
        self.kind.is_none_or(|own| own == kind)
    }
}

/// Keys that are explained together.
pub struct Binding {
    pub keys: &'static [(KeyPattern, Command)],
    pub help: &'static str,
}
