//! The state of the Play screen, apart from the work that is saved.

use std::collections::BTreeSet;

use super::timer::Timer;
use crate::advice::coach::Guidance;
use crate::advice::logic::Deduction;
use crate::puzzle::Cell;
use crate::tui::screens::prelude::*;

/// How much of some guidance has been revealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Where to look, or how many mistakes.
    Clue,
    /// The technique, or the mistakes themselves.
    Shown,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Advice {
    #[default]
    None,
    /// Asked for, and to be revealed this far when it comes.
    Awaited(Stage),
    Given(Guidance, Stage),
}

/// A press of the mouse on a queens board, which may go on to drag crosses.
pub struct Stroke {
    pub cells: Vec<Cell>,
    /// Whether it crosses out, or uncrosses.
    pub is_crossing: bool,
    /// How many moves had been made before it.
    pub moves: usize,
}

#[derive(Default)]
pub struct PlayScreen {
    /// Whether the puzzle was opened on this screen, which undo may then take back too.
    pub is_newly_opened: bool,
    pub is_pencil: bool,
    /// The value that is lit in cells and marks.
    pub lit: Option<u8>,
    /// The cells that a key acts on in place of the cursor's.
    pub selected: BTreeSet<Cell>,
    /// Whether they stay selected when the cursor moves.
    pub is_selection_kept: bool,
    pub stroke: Option<Stroke>,
    pub timer: Timer,
    pub advice: Advice,
    /// The steps on offer, once they are asked for.
    pub offers: Vec<Deduction>,
    /// How far a hint's chain has been walked.
    pub link: Option<usize>,
    /// Presses of the hint and check keys that came while guidance was awaited.
    pub queued: Vec<Command>,
    pub job: Job<Guidance>,
}

impl PlayScreen {
    /// The hint, at either stage.
    pub fn hint(&self) -> Option<&Deduction> {
        if let Advice::Given(Guidance::Step(step), _) = &self.advice { Some(step) } else { None }
    }

    /// The hint, if its reasoning is on show.
    pub fn step(&self) -> Option<&Deduction> {
        self.hint().filter(|_| matches!(self.advice, Advice::Given(_, Stage::Shown)))
    }
}
