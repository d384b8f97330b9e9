//! The state of the Search screen.

use std::collections::BTreeSet;

use super::worker::{Order, Snapshot};
use crate::puzzle::Cell;
use crate::search::{Action, Language, Standing, Step, Strategy};
use crate::tui::job::Job;
use crate::tui::keymap::{Command, Panel};
use crate::tui::pace::Pace;

#[derive(Default)]
pub struct SearchScreen {
    pub strategy: Strategy,
    /// The panel that the keys work on, which is always in view.
    pub panel: Panel,
    pub is_zoomed: bool,
    /// How far down the path the tree's root is.
    pub tree_depth: usize,
    pub language: Language,
    pub skips_rejections: bool,
    /// The speed that the user has set, if any.
    pub pace: Option<Pace>,
    pub watched: Option<Cell>,
    /// Whether the caret is picking the cell to watch.
    pub is_picking: bool,
    pub bookmarks: BTreeSet<u64>,
    /// `None` until the search is first opened.
    pub snapshot: Option<Snapshot>,
    /// The move that is chosen in a panel.
    pub chosen: Option<Command>,
    pub job: Job<Snapshot, Order>,
}

impl SearchScreen {
    pub fn log(&self) -> impl Iterator<Item = &Step> {
        let steps = self.snapshot.iter().flat_map(|snapshot| &snapshot.log);
        steps.filter(|step| !(self.skips_rejections && matches!(step.action, Action::Reject(..))))
    }

    /// What the arrows move through in the open panel, from the top.
    pub fn choices(&self, snapshot: &Snapshot) -> Vec<Command> {
        let (nodes, mut choices) = (&snapshot.tree.nodes, Vec::new());
        match self.panel {
            Panel::Log => choices.extend(self.log().map(|step| Command::Seek(step.number))),
            Panel::Tree if !nodes.is_empty() => {
                choices.extend(nodes.iter().map(|node| Command::Seek(node.placed_at)))
            }
            Panel::Tree | Panel::Calls => {
                for (depth, call) in snapshot.moment.calls.iter().enumerate() {
                    for (index, option) in call.options.iter().enumerate() {
                        if matches!(
                            option.1,
                            Standing::Failed | Standing::Solved | Standing::Current
                        ) {
                            choices.push(Command::SeekOption(depth, index));
                        }
                    }
                }
            }
            _ => {}
        }
        choices
    }
}
