//! The state of the Search screen.

use super::worker::{Order, Snapshot};
use crate::puzzle::Cell;
use crate::search::{Action, Outline, Standing, Step, Strategy};
use crate::tui::job::Job;
use crate::tui::keymap::Command;
use crate::tui::pace::Pace;

/// A tree with more leaves or levels than these would not fit the smallest panel.
const WHOLE_TREE: (usize, usize) = (17, 9);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Panel {
    #[default]
    Log,
    Tree,
    Code,
    Heat,
    Profile,
}

impl Panel {
    pub const ALL: [Self; 5] = [Self::Log, Self::Tree, Self::Code, Self::Heat, Self::Profile];
}

#[derive(Default)]
pub struct SearchScreen {
    pub strategy: Strategy,
    pub panel: Panel,
    pub skips_rejections: bool,
    /// The speed that the user has set, if any.
    pub pace: Option<Pace>,
    pub watched: Option<Cell>,
    /// Whether the caret is picking the cell to watch.
    pub is_picking: bool,
    /// `None` until the search is first opened.
    pub snapshot: Option<Snapshot>,
    /// The move that is chosen in a panel.
    pub chosen: Option<Command>,
    pub job: Job<Snapshot, Order>,
}

impl Snapshot {
    /// The tree, if it is small enough to be drawn whole.
    pub fn whole_tree(&self) -> Option<&Outline> {
        let fits = |tree: &&Outline| tree.leaves <= WHOLE_TREE.0 && tree.height <= WHOLE_TREE.1;
        self.outline.as_deref().filter(fits)
    }
}

impl SearchScreen {
    pub fn log(&self) -> impl Iterator<Item = &Step> {
        let steps = self.snapshot.iter().flat_map(|snapshot| &snapshot.log);
        steps.filter(|step| !(self.skips_rejections && matches!(step.action, Action::Reject(..))))
    }

    /// What the arrows move through in the open panel, from the top.
    pub fn choices(&self, snapshot: &Snapshot) -> Vec<Command> {
        let mut choices = Vec::new();
        match (self.panel, snapshot.whole_tree()) {
            (Panel::Log, _) => choices.extend(self.log().map(|step| Command::Seek(step.number))),
            (Panel::Tree, Some(tree)) => {
                choices.extend(tree.nodes.iter().map(|node| Command::Seek(node.placed_at)))
            }
            (Panel::Tree, None) => {
                for (depth, call) in snapshot.path.iter().enumerate() {
                    for (index, option) in call.options.iter().enumerate() {
                        if matches!(option.1, Standing::Explored | Standing::Current) {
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
