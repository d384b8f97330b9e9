//! Solving by hand.

mod state;
mod view;

use ratatui::layout::Rect;
pub use state::PlayScreen;

use self::state::{Advice, Stage};
use super::Screen;
use crate::advice::coach::{self, Guidance, Mistakes};

use crate::puzzle::{Kind, Placement, Progress, Puzzle, Solution, ValueSet};
use crate::tui::caret::value_typed;
use crate::tui::dialog::menus;
use crate::tui::document::Document;
use crate::tui::job::Job;
use crate::tui::keymap::{Command, Context, ScreenId, Way};
use crate::tui::paste::Expect;
use crate::tui::shared::Shared;
use crate::tui::theme::Theme;
use crate::tui::widgets::board::CellSize;
use crate::tui::widgets::{Areas, Canvas};

impl Screen for PlayScreen {
    fn contexts(&self, kind: Kind) -> Vec<Context> {
        vec![Context::Play, Context::playing(kind)]
    }

    fn handle(&mut self, shared: &mut Shared, command: Command) {
        let Document { caret, board, .. } = &mut shared.document;
        match caret.click(command, &board.puzzle) {
            Command::Hint | Command::Check => self.advise(shared, command),
            Command::Rewind => match self.advice.clone() {
                Advice::Given(Guidance::Mistakes(mistakes), _) => self.rewind(shared, &mistakes),
                _ => shared.say("c checks the board. If it finds mistakes, r then rewinds them."),
            },
            Command::History(way) => self.retrace(shared, way),
            Command::Pencil => self.is_pencil ^= true,
            Command::FillMarks => {
                self.make_move(shared, |puzzle, progress| progress.fill_marks(puzzle))
            }
            Command::New => shared.dialog = menus::new_puzzles(&board.puzzle),
            writing @ (Command::Type(_) | Command::Clear | Command::Queen | Command::Block) => {
                self.write_in_cell(shared, writing).unwrap_or_else(|why| shared.complain(why));
            }
            _ => caret.steer(command, board.puzzle.size()),
        }
    }

    fn draw(&self, canvas: &mut Canvas, document: &Document, areas: &Areas) {
        view::draw(canvas, self, document, areas);
    }

    fn areas(&self, window: Rect, document: &Document, theme: &Theme) -> Areas {
        let puzzle = document.puzzle();
        let usual = Areas::new(window, puzzle, &CellSize::ladder(puzzle, theme));
        // A variant needs the lines between its cells more than room for marks.
        if !self.shows_marks(document) || puzzle.is_variant() || usual.cell_size.holds_marks(puzzle)
        {
            return usual;
        }
        let roomier = Areas::new(window, puzzle, &[CellSize::PENCIL, CellSize::BARE]);
        if roomier.cell_size.holds_marks(puzzle) { roomier } else { usual }
    }

    fn reset(&mut self) {
        *self = Self::default();
    }

    fn receive(&mut self, shared: &mut Shared) {
        let (Advice::Awaited(asked), Some(guidance)) = (&self.advice, self.job.latest()) else {
            return;
        };
        let stage = if matches!(guidance, Guidance::Mistakes(_)) { *asked } else { Stage::Clue };
        self.advice = Advice::Given(guidance, stage);
        std::mem::take(&mut self.queued).into_iter().for_each(|key| self.advise(shared, key));
    }

    fn pause(&mut self) {
        self.dismiss_advice();
    }

    fn escape(&mut self) -> Option<ScreenId> {
        let is_thinking = matches!(self.advice, Advice::Awaited(_));
        self.dismiss_advice();
        (!is_thinking).then_some(ScreenId::Edit)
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
}

impl PlayScreen {
    /// Whether the board needs room for pencil marks.
    fn shows_marks(&self, document: &Document) -> bool {
        let has_candidates = matches!(&self.advice, Advice::Given(Guidance::Step(step), _) if !step.remove.is_empty());
        document.puzzle().kind() == Kind::Sudoku
            && (self.is_pencil || has_candidates || !document.board.progress.marks.is_empty())
    }
    fn write_in_cell(&mut self, shared: &mut Shared, command: Command) -> Result<(), String> {
        let cell = shared.document.caret.cell;
        if !shared.document.puzzle().is_open(cell) {
            return Err(format!("{cell} is part of the puzzle. Esc goes to Edit, to change it."));
        }
        let has_entry = shared.document.board.progress.entry(cell).is_some();
        let (value, is_mark) = match (command, shared.document.puzzle()) {
            (Command::Type(symbol), Puzzle::Sudoku(sudoku)) => {
                (value_typed(sudoku, symbol)?, self.is_pencil)
            }
            (Command::Queen, _) if !has_entry => (Some(1), false),
            (Command::Block, _) => (Some(1), true),
            _ => (None, false),
        };
        self.make_move(shared, |puzzle, progress| match value {
            Some(value) if is_mark => {
                let marks = ValueSet(progress.marks_in(cell).0 ^ ValueSet::only(value).0);
                progress.take_back(cell);
                progress.set_marks(cell, marks);
            }
            Some(value) => progress.enter(puzzle, Placement::new(cell, value)),
            None => progress.clear(cell),
        });
        Ok(())
    }

    /// Changes the progress in a way that can be undone.
    fn make_move(&mut self, shared: &mut Shared, change: impl FnOnce(&Puzzle, &mut Progress)) {
        let before = shared.document.board.progress.clone();
        change(&shared.document.board.puzzle, &mut shared.document.board.progress);
        if shared.document.board.progress != before {
            self.history.record((before, shared.document.caret));
            self.dismiss_advice();
        }
    }

    fn retrace(&mut self, shared: &mut Shared, way: Way) {
        self.dismiss_advice();
        let is_untouched = self.is_newly_opened && self.history.peek(Way::On).is_none();
        match self
            .history
            .travel(way, (shared.document.board.progress.clone(), shared.document.caret))
        {
            Ok(restored) => (shared.document.board.progress, shared.document.caret) = restored,
            Err(_) if way == Way::Back && is_untouched => shared.undo_or_redo(way),
            Err(refusal) => shared.say(refusal),
        }
    }

    fn dismiss_advice(&mut self) {
        self.job = Job::default();
        self.advice = Advice::None;
        self.queued.clear();
    }

    /// Reveals one stage more, or asks for something to reveal.
    fn advise(&mut self, shared: &mut Shared, command: Command) {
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
            Advice::Given(
                guidance @ (Guidance::Mistakes(_) | Guidance::Step(_) | Guidance::Choice(_)),
                _,
            ) if is_hint => {
                self.follow(shared, guidance);
            }
            _ if self.solution(&shared.document).is_some() => {}
            _ => {
                self.advice = Advice::Awaited(if is_hint { Stage::Shown } else { Stage::Clue });
                let case = (
                    shared.document.board.clone(),
                    if is_hint { coach::hint } else { coach::check },
                );
                self.job = shared.document.workers.start(case, |(board, ask), link| {
                    let guidance = ask(&board.puzzle, &board.progress, &link.budget);
                    guidance.into_iter().for_each(|guidance| link.report(guidance));
                });
            }
        }
    }

    /// The last stage of a hint: makes the move.
    fn follow(&mut self, shared: &mut Shared, guidance: Guidance) {
        let (place, remove) = match guidance {
            Guidance::Step(deduction) => (deduction.place, deduction.remove),
            Guidance::Choice(placement) => (vec![placement], Vec::new()),
            Guidance::Mistakes(Mistakes { entries, crosses, .. }) => {
                let cells = entries.into_iter().map(|entry| entry.cell).chain(crosses);
                return self
                    .make_move(shared, |_, progress| cells.for_each(|cell| progress.clear(cell)));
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

    fn rewind(&mut self, shared: &mut Shared, mistakes: &Mistakes) {
        self.make_move(shared, |_, progress| {
            for entry in progress.entries.clone().into_iter().skip(mistakes.sound_entries) {
                progress.take_back(entry.cell);
            }
            mistakes.crosses.iter().for_each(|&cell| progress.clear(cell));
        });
        shared.say("Rewound to the last position that can be solved. u undoes this.");
    }
}
