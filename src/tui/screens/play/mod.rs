//! Solving by hand.

mod advice;
mod keys;
mod message;
mod moves;
mod state;
mod timer;
mod view;

pub use state::PlayScreen;

use self::state::{Advice, Stage};
use crate::advice::coach::{self, Guidance};
use crate::puzzle::{Kind, Puzzle, Solution};
use crate::tui::dialog::menus;
use crate::tui::paste::Expect;
use crate::tui::screens::prelude::*;

impl Screen for PlayScreen {
    fn keys(&self) -> Vec<&'static Context> {
        vec![&keys::PLAY, &keys::SUDOKU, &keys::QUEENS]
    }

    fn handle(&mut self, shared: &mut Shared, command: Command) {
        if self.drag_crosses(shared, command) {
            return;
        }
        let Document { caret, board, .. } = &mut shared.document;
        match caret.click(command, &board.puzzle) {
            Command::Hint | Command::Check => self.advise(shared, command),
            Command::OtherHints => self.next_offer(shared),
            Command::ShowHint(at) => self.show_offer(at),
            Command::NameMistakes => self.ask(shared, coach::check, Stage::Shown),
            Command::Recast => {
                let said = shared.document.recast();
                shared.say(said)
            }
            Command::Link(way) => {
                self.link = self.step().and_then(|step| reasoning::walk(step, self.link, way))
            }
            Command::ShowLink(link) => {
                self.link = self.step().and_then(|step| step.links.get(link)).map(|_| link)
            }
            Command::Rewind => match self.advice.clone() {
                Advice::Given(Guidance::Mistakes(mistakes), _) => self.rewind(shared, &mistakes),
                _ => shared.say("c checks the board. If it finds mistakes, r then rewinds them."),
            },
            Command::History(way) => self.retrace(shared, way),
            Command::Pencil => self.is_pencil ^= true,
            Command::FillMarks => {
                self.make_move(shared, |puzzle, progress| progress.fill_marks(puzzle))
            }
            Command::Colour => self.colour(shared),
            Command::Value(way) => {
                let count = usize::from(board.puzzle.max_value()) + 1;
                let next = way.wrap(self.lit.unwrap_or(0).into(), count);
                self.lit = Some(next as u8).filter(|&value| value > 0);
            }
            Command::Item(value) => {
                self.lit =
                    Some(value as u8).filter(|&it| (1..=board.puzzle.max_value()).contains(&it))
            }
            Command::Timer => board.work.is_timed ^= true,
            Command::Focus(has_focus) => self.timer.is_unfocused = !has_focus,
            Command::New => shared.dialog = menus::new_puzzles(&board.puzzle),
            writing @ (Command::Type(_) | Command::Clear | Command::Queen | Command::Block) => {
                if matches!(command, Command::Cell(_) | Command::RightClick(_)) {
                    self.unselect();
                }
                self.write(shared, writing).unwrap_or_else(|why| shared.complain(why));
            }
            _ => self.steer(&mut shared.document, command),
        }
        self.timer.update(&mut shared.document);
    }

    fn draw(&self, canvas: &mut Canvas, document: &Document, areas: &Areas) {
        view::draw(canvas, self, document, areas);
    }

    fn layout(&self, document: &Document) -> Arrangement {
        match self.shows_marks(document) {
            true if self.is_pencil || document.puzzle().rules().relations().is_empty() => {
                Arrangement::BoardWithMarks
            }
            true => Arrangement::BoardWithRules,
            false => Arrangement::Board,
        }
    }

    fn reset(&mut self) {
        *self = Self { timer: std::mem::take(&mut self.timer), ..Self::default() };
    }

    fn open(&mut self, shared: &mut Shared, _: Handover) {
        self.resume();
        self.timer.update(&mut shared.document);
    }

    fn receive(&mut self, shared: &mut Shared) {
        if let (Advice::Awaited(asked), Some(guidance)) = (&self.advice, self.job.latest()) {
            let stage =
                if matches!(guidance, Guidance::Mistakes(_)) { *asked } else { Stage::Clue };
            match guidance {
                Guidance::Steps(steps) => {
                    self.offers = steps;
                    self.show_offer(0);
                }
                _ => self.advice = Advice::Given(guidance, stage),
            }
            std::mem::take(&mut self.queued).into_iter().for_each(|key| self.advise(shared, key));
        }
        self.timer.update(&mut shared.document);
    }

    fn pause(&mut self) {
        self.dismiss_advice();
        self.timer.stop();
    }

    fn resume(&mut self) {
        self.timer.is_in_sight = true;
    }

    fn escape(&mut self) -> Option<ScreenId> {
        let is_busy = matches!(self.advice, Advice::Awaited(_)) || !self.selected.is_empty();
        self.dismiss_advice();
        self.unselect();
        (!is_busy).then_some(ScreenId::Edit)
    }

    fn hides_answer(&self, document: &Document) -> bool {
        self.solution(document).is_none() && !document.verdict.is_unsolvable()
    }

    fn stays_for(&mut self, puzzle: &Puzzle, is_new: bool) -> bool {
        let is_playable = *puzzle != puzzle.emptied();
        self.is_newly_opened |= is_new && is_playable;
        is_playable
    }

    fn expects(&self) -> Expect {
        Expect::Either
    }

    fn puzzle(&self, document: &Document) -> Puzzle {
        document.position()
    }

    fn solution(&self, document: &Document) -> Option<Solution> {
        document.position().as_solution()
    }

    fn adjust_footer(&self, offers: &mut Vec<Offer>) {
        let has_chain = self.step().is_some_and(|step| !step.links.is_empty());
        offers.retain(|offer| self.hint().is_some() || offer.0 != [Command::OtherHints]);
        offers.retain(|offer| has_chain || !matches!(offer.0[0], Command::Link(_)));
    }
}

impl PlayScreen {
    /// Whether the board needs room for pencil marks.
    fn shows_marks(&self, document: &Document) -> bool {
        let has_candidates = self.hint().is_some_and(view::needs_candidates);
        document.puzzle().kind() == Kind::Sudoku
            && (self.is_pencil || has_candidates || !document.progress().marks.is_empty())
            && self.solution(document).is_none()
    }
}
