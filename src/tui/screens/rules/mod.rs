//! Adding, changing and removing a sudoku's further rules.

mod draft;
mod keys;
mod view;

use self::draft::RuleDraft;
use crate::puzzle::words::counted;
use crate::puzzle::{Cell, Constraint, Kind, Numbers, Puzzle, RuleKind, words};
use crate::tui::dialog::{Dialog, Menu, MenuItem, Pick};
use crate::tui::screens::prelude::*;

#[derive(Default)]
pub struct RulesScreen {
    /// In the order of their picking.
    picked: Vec<Cell>,
    /// Whether a drag crossed the last of them without reaching its centre.
    is_clipped: bool,
    /// A place in the list.
    chosen: Option<usize>,
    /// A rule whose numbers are being typed.
    draft: Option<RuleDraft>,
}

impl Screen for RulesScreen {
    fn keys(&self) -> Vec<&'static Context> {
        vec![&keys::RULES, &keys::NUMBERS]
    }

    fn keys_in_force(&self) -> Vec<&'static Context> {
        vec![if self.draft.is_some() { &keys::NUMBERS } else { &keys::RULES }]
    }

    fn handle(&mut self, shared: &mut Shared, command: Command) {
        if let Some(draft) = &mut self.draft {
            match command {
                Command::Type(digit) => draft.type_in(digit),
                Command::Blank => draft.type_in(' '),
                Command::Backspace => _ = draft.typed.pop(),
                Command::Accept => self.finish(shared),
                _ => {}
            }
            return;
        }
        let puzzle = shared.document.puzzle().clone();
        let (rules, caret) = (puzzle.constraints(), &mut shared.document.caret);
        match (command, self.chosen.filter(|&index| index < rules.len())) {
            (Command::Blank, _) => self.toggle(caret.cell),
            (Command::Cell(cell) | Command::Drag(cell, _), _) => {
                match command {
                    Command::Drag(_, is_central) => self.drag(cell, is_central),
                    _ => self.toggle(cell),
                }
                let kept = self.chosen.filter(|_| self.picked.len() > 1);
                (*caret, self.chosen) = (cell.into(), kept.or(rule_list::at(&puzzle, cell).next()));
            }
            (Command::Step(way) | Command::Wheel(way), chosen) => {
                self.choose(shared, chosen.map_or(0, |at| way.clamp(at, rules.len())))
            }
            (Command::Item(index), _) => self.choose(shared, index),
            (Command::Accept, _) => shared.dialog = Some(self.kinds(puzzle.size())),
            (Command::AddRule(kind), _) => {
                self.begin(shared, RuleDraft::new(kind, &self.picked, puzzle.size()))
            }
            (Command::Change(_), Some(index)) => {
                self.begin(shared, RuleDraft::changing(rules, index, &self.picked, puzzle.size()))
            }
            (Command::Clear, Some(index)) => {
                let rest = puzzle.with_constraints([&rules[..index], &rules[index + 1..]].concat());
                if rest == puzzle {
                    return shared.complain("A grid of this size can have no boxes.");
                }
                shared.say(format!("Removed {}. u brings it back.", rules[index]));
                shared.document.amend(rest, shared.document.caret);
                self.chosen = None;
            }
            (Command::Change(_) | Command::Clear, None) => {
                shared.complain("Choose a rule first: move onto it, or press n.")
            }
            (Command::History(way), _) => {
                self.chosen = None;
                shared.undo_or_redo(way)
            }
            _ => {
                caret.steer(command, puzzle.size());
                if self.picked.is_empty() {
                    self.chosen = rule_list::at(&puzzle, caret.cell).next();
                }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, document: &Document, areas: &Areas) {
        view::draw(canvas, self, document, areas);
    }

    fn reset(&mut self) {
        (self.picked, self.draft) = (Vec::new(), None);
    }

    fn open(&mut self, shared: &mut Shared, _: Handover) {
        let document = &shared.document;
        self.chosen = rule_list::at(document.puzzle(), document.caret.cell).next();
        if document.puzzle().kind() == Kind::Queens {
            shared.go(ScreenId::Edit);
        }
    }

    fn close(&mut self) {
        self.reset();
    }

    fn escape(&mut self) -> Option<ScreenId> {
        let has_stopped =
            self.draft.take().is_some() || !std::mem::take(&mut self.picked).is_empty();
        (!has_stopped).then_some(ScreenId::Edit)
    }
}

impl RulesScreen {
    /// Picks each cell that a drag passes, except one whose corner a diagonal move clips.
    fn drag(&mut self, cell: Cell, is_central: bool) {
        if self.picked.contains(&cell) {
            self.is_clipped &= !(is_central && self.picked.last() == Some(&cell));
            return;
        }
        let is_diagonal = |from: Cell| {
            from.row().abs_diff(cell.row()) == 1 && from.col().abs_diff(cell.col()) == 1
        };
        if matches!(self.picked[..], [.., from, _] if self.is_clipped && is_diagonal(from)) {
            self.picked.pop();
        }
        self.picked.push(cell);
        self.is_clipped = !is_central;
    }

    fn toggle(&mut self, cell: Cell) {
        self.is_clipped = false;
        match self.picked.iter().position(|&it| it == cell) {
            Some(at) => _ = self.picked.remove(at),
            None => self.picked.push(cell),
        }
    }

    fn choose(&mut self, shared: &mut Shared, index: usize) {
        if let Some(Constraint { cells, .. }) = shared.document.puzzle().constraints().get(index) {
            (self.chosen, shared.document.caret) =
                (Some(index), cells.first().map_or(shared.document.caret, |&cell| cell.into()));
        }
    }

    /// The rules that the picked cells can have.
    fn kinds(&self, size: usize) -> Dialog {
        let fitting =
            RuleKind::ALL.iter().filter(|&&kind| RuleDraft::new(kind, &self.picked, size).is_ok());
        let items = fitting.map(|&kind| {
            let meaning = kind.definition().meaning.replace('#', "N");
            MenuItem::new(kind.name(), "", Pick::Command(Command::AddRule(kind))).about(meaning)
        });
        let menu = match self.picked.len() {
            0 => Menu::new("A rule for the whole grid", items)
                .with_note("For a cage, a line or a dot, first pick its cells with Space."),
            count => Menu::new(format!("A rule for {}", counted(count, "cell")), items),
        };
        Dialog::Menu(menu.taking_letters())
    }

    fn begin(&mut self, shared: &mut Shared, draft: Result<RuleDraft, String>) {
        let draft = match draft {
            Ok(draft) => draft,
            Err(why) => return shared.complain(format!("That won't do: {why}.")),
        };
        let has_no_number = draft.kind.definition().numbers == Numbers::None;
        if has_no_number && self.picked.is_empty() && draft.replaces.is_some() {
            let rule = words::indefinite(draft.kind.name());
            return shared
                .say(format!("There is no number on {rule}. Pick other cells to move it there."));
        }
        // A new rule takes its default number, if it has one. Changing the rule asks for it.
        let has_usual = draft.kind.unspoken_number().is_some() && draft.replaces.is_none();
        self.draft = Some(draft);
        if has_no_number || has_usual {
            self.finish(shared);
        }
    }

    fn finish(&mut self, shared: &mut Shared) {
        let (Some(draft), Puzzle::Sudoku(grid)) = (&self.draft, shared.document.puzzle()) else {
            return;
        };
        match draft.added_to(grid) {
            Ok((grid, place)) => {
                self.reset();
                self.chosen = place;
                shared.document.amend(grid.into(), shared.document.caret);
            }
            Err(why) => shared.complain(format!("That won't do: {why}.")),
        }
    }
}
