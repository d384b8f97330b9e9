//! A player's moves, for undo and redo.
//!
//! Progress is seen as a set of facts, and a move as the facts that it adds or takes away. So a
//! move is small, and the same move undoes itself.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Cell, Placement, Progress};

/// The oldest moves beyond these are forgotten.
const MOST_MOVES: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Note {
    /// With the number of entries before it.
    Entry(u16),
    Mark,
    RuledOut,
    Struck,
    /// The value is the colour's number.
    Colour,
}

pub type Fact = (Note, Placement);
pub type Move = Arc<[Fact]>;

/// Both lists have the move nearest to the present last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveLog {
    pub made: Vec<Move>,
    pub undone: Vec<Move>,
}

impl Progress {
    pub fn facts(&self) -> BTreeSet<Fact> {
        let entries = (0..).zip(&self.entries).map(|(order, &entry)| (Note::Entry(order), entry));
        let marks = self
            .marks
            .iter()
            .flat_map(|(&cell, marks)| marks.iter().map(move |it| Placement::new(cell, it)));
        let colours = self.colours.iter().map(|(&cell, &colour)| Placement::new(cell, colour));
        entries
            .chain(marks.map(|it| (Note::Mark, it)))
            .chain(self.ruled_out.iter().map(|&it| (Note::RuledOut, it)))
            .chain(self.struck.iter().map(|&it| (Note::Struck, it)))
            .chain(colours.map(|it| (Note::Colour, it)))
            .collect()
    }

    /// Of two entries in one cell, the first counts.
    pub fn of_facts(facts: impl IntoIterator<Item = Fact>) -> Self {
        let mut progress = Self::default();
        for (note, at) in facts {
            match note {
                Note::Entry(_) if progress.entry(at.cell).is_some() => {}
                Note::Entry(_) => progress.entries.push(at),
                Note::Mark => progress.marks.entry(at.cell).or_default().insert(at.value),
                Note::RuledOut => _ = progress.ruled_out.insert(at),
                Note::Struck => _ = progress.struck.insert(at),
                Note::Colour => _ = progress.colours.insert(at.cell, at.value),
            }
        }
        progress
    }
}

impl MoveLog {
    pub fn record(&mut self, before: &Progress, after: &Progress) {
        self.made.push(before.facts().symmetric_difference(&after.facts()).copied().collect());
        self.made.drain(..self.made.len().saturating_sub(MOST_MOVES));
        self.undone.clear();
    }

    /// Takes the last move back, and gives a cell that it changed.
    pub fn undo(&mut self, progress: &mut Progress) -> Option<Cell> {
        replay(&mut self.made, &mut self.undone, progress)
    }

    pub fn redo(&mut self, progress: &mut Progress) -> Option<Cell> {
        replay(&mut self.undone, &mut self.made, progress)
    }
}

fn replay(from: &mut Vec<Move>, onto: &mut Vec<Move>, progress: &mut Progress) -> Option<Cell> {
    let changes = from.pop()?;
    let facts = &progress.facts() ^ &changes.iter().copied().collect();
    *progress = Progress::of_facts(facts);
    onto.push(Arc::clone(&changes));
    Some(changes.first().map_or(Cell::default(), |fact| fact.1.cell))
}
