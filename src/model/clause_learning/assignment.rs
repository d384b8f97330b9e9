//! Literals, and those that hold. An *atom* is a statement that is true or false.

use std::ops::Not;

/// An atom, or its negation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Literal(pub u32);

impl Literal {
    #[inline]
    pub fn new(atom: usize, positive: bool) -> Self {
        Self(2 * atom as u32 + u32::from(positive))
    }

    #[inline]
    pub fn atom(self) -> usize {
        self.index() / 2
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub fn is_positive(self) -> bool {
        self.0 & 1 == 1
    }
}

impl Not for Literal {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy)]
pub struct ClauseId(pub u32);

/// Why a literal holds, or which rule is broken.
#[derive(Clone, Copy)]
pub enum Antecedent {
    /// A decision, or a fact that needs no reason.
    Decision,
    /// Another choice in the same group was made, and this is its negation.
    Rival(Literal),
    Clause(ClauseId),
}

/// A rule that is broken: an antecedent for a literal that is false.
pub type Conflict = (Literal, Antecedent);

/// The literals that hold, in the order they came to.
#[derive(Clone, Default)]
pub struct Assignment {
    pub literals: Vec<Literal>,
    /// Where each level of decision starts in `literals`.
    pub starts: Vec<usize>,
    /// By literal.
    pub holds: Vec<bool>,
    /// By atom, while it is assigned.
    pub levels: Vec<u32>,
    pub antecedents: Vec<Antecedent>,
}

impl Assignment {
    #[inline]
    pub fn holds(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    #[inline]
    pub fn level(&self, literal: Literal) -> u32 {
        self.levels[literal.atom()]
    }

    #[inline]
    pub fn push(&mut self, literal: Literal, antecedent: Antecedent) {
        self.holds[literal.index()] = true;
        self.levels[literal.atom()] = self.starts.len() as u32;
        self.antecedents[literal.atom()] = antecedent;
        self.literals.push(literal);
    }
}
