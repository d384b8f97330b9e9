//! The mouse, which does nothing that a key cannot.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::puzzle::{Cell, Kind};
use crate::search::{Goal, Motion};
use crate::tui::hits::{Hits, Target};
use crate::tui::keymap::{Command, Way};
use crate::tui::state::{App, Dialog, Screen};

impl App {
    pub(super) fn mouse(&mut self, mouse: MouseEvent, hits: &Hits) {
        let target = hits.at(Position::new(mouse.column, mouse.row));
        match (mouse.kind, target) {
            (MouseEventKind::ScrollUp, _) => self.wheel(Way::Back, hits),
            (MouseEventKind::ScrollDown, _) => self.wheel(Way::On, hits),
            (MouseEventKind::Down(button), Some(target)) => {
                self.desk_mut().notice = None;
                self.click(target, button, hits);
            }
            (MouseEventKind::Drag(button), Some(target @ Target::Moment(_))) => {
                self.click(target, button, hits)
            }
            _ => {}
        }
    }

    fn wheel(&mut self, way: Way, hits: &Hits) {
        let desk = self.desk();
        let steps =
            matches!(desk.screen, Screen::Search | Screen::Solutions) && desk.dialog.is_none();
        self.obey(if steps { Command::Step(way) } else { Command::Row(way) }, hits);
    }

    /// The frame that was clicked may be older than the state, so each target is checked again.
    fn click(&mut self, target: Target, button: MouseButton, hits: &Hits) {
        let desk = self.desk_mut();
        let in_search = desk.screen == Screen::Search;
        match (target, &mut desk.dialog) {
            (Target::Command(command), _) => self.obey(command, hits),
            (Target::Item(index), Some(Dialog::Menu(menu))) if index < menu.items.len() => {
                menu.at = index;
                self.obey(Command::Accept, hits);
            }
            (_, Some(_)) => {}
            (Target::Item(index), _) => desk.consultation.chosen = index,
            (Target::Cell(cell), _) => self.click_cell(cell, button, hits),
            (Target::Panel(panel), _) => desk.show_panel(panel),
            (Target::Choice(choice), _) if in_search => desk.go_to_choice(choice),
            (Target::Moment(step), _) if in_search => desk.go(Motion::To(Goal::step(step))),
            (Target::Choice(_) | Target::Moment(_) | Target::Nothing, _) => {}
        }
    }

    /// Moves the cursor. On a queens board a second click puts a queen, and a right click a block
    /// or a cross.
    fn click_cell(&mut self, cell: Cell, button: MouseButton, hits: &Hits) {
        let (kind, desk) = (self.kind, self.desk_mut());
        if !cell.is_within(desk.puzzle().size()) {
            return;
        }
        let caret =
            if desk.screen == Screen::Answer { &mut desk.answering.caret } else { &mut desk.caret };
        let was_there = std::mem::replace(caret, cell.into()).cell == cell;
        match (desk.screen, kind, button) {
            (Screen::Search, ..) => desk.watch_caret(),
            (Screen::Edit | Screen::Answer | Screen::Play, Kind::Queens, MouseButton::Right) => {
                self.obey(Command::Block, hits);
            }
            (Screen::Edit | Screen::Answer | Screen::Play, Kind::Queens, _) if was_there => {
                self.obey(Command::Queen, hits);
            }
            _ => {}
        }
    }
}
