//! Checks and hints, revealed in stages.

use super::state::{Advice, PlayScreen, Stage};
use crate::advice::coach::{self, Guidance, Mistakes};
use crate::puzzle::Placement;
use crate::tui::screens::prelude::*;

impl PlayScreen {
    pub(super) fn dismiss_advice(&mut self) {
        self.job = Job::default();
        (self.advice, self.link) = (Advice::None, None);
        self.queued.clear();
    }

    /// Reveals one stage more, or asks for something to reveal.
    pub(super) fn advise(&mut self, shared: &mut Shared, command: Command) {
        let is_hint = command == Command::Hint;
        match self.advice.clone() {
            Advice::Awaited(_) => self.queued.push(command),
            Advice::Given(guidance @ Guidance::Mistakes(_), Stage::Clue) => {
                self.advice = Advice::Given(guidance, Stage::Shown);
            }
            Advice::Given(guidance @ Guidance::Step(_), Stage::Clue) if is_hint => {
                self.advice = Advice::Given(guidance, Stage::Shown);
            }
            Advice::Given(Guidance::Mistakes(_), _) if !is_hint => {}
            Advice::Given(guidance, _)
                if is_hint && !matches!(guidance, Guidance::AllRight | Guidance::Hopeless) =>
            {
                self.follow(shared, guidance)
            }
            _ if self.solution(&shared.document).is_some() => {}
            _ => {
                self.advice = Advice::Awaited(if is_hint { Stage::Shown } else { Stage::Clue });
                let hints = &mut shared.document.board.work.hints;
                *hints = hints.saturating_add(is_hint.into());
                let Document { board, workers, .. } = &shared.document;
                let ask = if is_hint { coach::hint } else { coach::check };
                let (puzzle, progress) = (board.puzzle.clone(), board.work.progress.clone());
                self.job = workers.compute(move |budget| ask(&puzzle, &progress, budget).ok());
            }
        }
    }

    /// The last stage of a hint: makes the move.
    fn follow(&mut self, shared: &mut Shared, guidance: Guidance) {
        let (place, remove) = match guidance {
            Guidance::Step(deduction) => (deduction.place, deduction.remove),
            Guidance::Choice(placement) => (vec![placement], Vec::new()),
            Guidance::Mistakes(Mistakes { entries, rejected, .. }) => {
                return self.make_move(shared, |puzzle, progress| {
                    entries.iter().for_each(|entry| progress.clear(entry.cell));
                    rejected.iter().for_each(|&candidate| progress.allow(puzzle, candidate));
                });
            }
            Guidance::AllRight | Guidance::Hopeless => return,
        };
        self.make_move(shared, |puzzle, progress| {
            place.iter().for_each(|&placement| progress.enter(puzzle, placement));
            progress.rule_out(puzzle, &remove);
        });
        self.dismiss_advice();
        let names = |list: &[Placement]| {
            list.iter().map(|&p| shared.document.puzzle().name(p)).collect::<Vec<_>>().join(", ")
        };
        let (verb, moved) =
            if place.is_empty() { ("Ruled out", &remove) } else { ("Placed", &place) };
        let text = format!("{verb} {}.", names(moved));
        shared.document.caret =
            moved.first().map_or(shared.document.caret, |first| first.cell.into());
        if self.solution(&shared.document).is_none() {
            shared.say(text);
        }
    }

    pub(super) fn rewind(&mut self, shared: &mut Shared, mistakes: &Mistakes) {
        self.make_move(shared, |puzzle, progress| {
            for entry in progress.entries.clone().into_iter().skip(mistakes.sound_entries) {
                progress.take_back(entry.cell);
            }
            mistakes.rejected.iter().for_each(|&candidate| progress.allow(puzzle, candidate));
        });
        shared.say("Rewound to the last position that can be solved. u undoes this.");
    }
}
