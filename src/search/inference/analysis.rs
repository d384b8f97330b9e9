//! What a dead end is to be blamed on: some guesses, or a clause.

use fixedbitset::FixedBitSet;

use super::proof::Proof;
use super::{Frame, Inferring};
use crate::search::clause::Fact;

impl Inferring {
    /// The depth of the latest guess at or before a place on the trail.
    fn guess_at(&self, place: usize) -> Option<usize> {
        self.stack[..self.stack.partition_point(|frame| frame.mark <= place)]
            .iter()
            .rposition(Frame::is_guess)
    }

    /// The depth of the first guess from `depth` on.
    pub(super) fn guess_from(&self, depth: usize) -> Option<usize> {
        Some(depth + self.stack.get(depth..)?.iter().position(Frame::is_guess)?)
    }

    /// The guesses and explored options that a proof goes back to, the latest first, with their places.
    fn roots(&self, mut proof: Proof) -> impl Iterator<Item = (Fact, usize)> {
        let settled = self.record.settled();
        std::iter::from_fn(move || {
            loop {
                let (fact, place) = proof.take().filter(|it| it.1 >= settled)?;
                if !proof.expand(fact, place) {
                    return Some((fact, place));
                }
            }
        })
    }

    pub(super) fn guesses_behind(&self, proof: Proof) -> FixedBitSet {
        self.roots(proof).filter_map(|root| self.guess_at(root.1)).collect()
    }

    /// The clause at the first unique implication point, and the depth to jump to. Lost options are
    /// traced back to values, which are easier to read. There is no clause if only guesses
    /// shallower than `floor` are to blame.
    pub(super) fn analyse(&self, mut proof: Proof) -> Option<(Vec<Fact>, usize)> {
        let (mut facts, settled) = (Vec::new(), self.record.settled());
        while let Some((fact, place)) = proof.take().filter(|it| it.1 >= settled) {
            let mut is_kept = fact.holds;
            if facts.is_empty() {
                let guess = self.guess_at(place).filter(|&depth| depth >= self.floor)?;
                is_kept &= proof.peek().is_none_or(|next| next < self.stack[guess].mark);
            }
            if is_kept || !proof.expand(fact, place) {
                facts.push((fact, place));
            }
        }
        // The guesses behind the earlier facts replace them, if that makes the clause shorter.
        let earlier = facts.get(1..)?;
        proof.clear();
        earlier.iter().for_each(|it| proof.add(it.0));
        let roots: Vec<_> = self.roots(proof).take(earlier.len()).collect();
        if roots.len() < earlier.len() {
            facts.splice(1.., roots);
        }
        let after = facts.get(1).and_then(|it| self.guess_at(it.1)).map_or(0, |depth| depth + 1);
        let depth = self.guess_from(after.max(self.floor))?;
        Some((facts.into_iter().map(|it| it.0).collect(), depth))
    }
}
