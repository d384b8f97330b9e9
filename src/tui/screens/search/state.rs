//! The state of the Search screen.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::worker::{Order, Snapshot};
use crate::advice::judge::{Fault, JudgedLog};
use crate::puzzle::Cell;
use crate::search::{Language, Settings, Standing, Step, Strategy};
use crate::tui::job::Job;
use crate::tui::keymap::{Command, Panel};
use crate::tui::pace::Pace;

#[derive(Default)]
pub struct SearchScreen {
    pub strategy: Strategy,
    pub settings: Settings,
    /// The user's own search, and whether it is on show in place of the strategy's.
    pub own: Option<Arc<JudgedLog>>,
    pub shows_own: bool,
    /// The scene of the tour, while that is going on.
    pub tour: Option<usize>,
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
        steps.filter(|step| !(self.skips_rejections && step.action.is_refusal()))
    }

    /// What the judge has against this step of the user's own search.
    pub fn fault(&self) -> Option<&Fault> {
        let (own, step) = (
            self.own.as_ref().filter(|_| self.shows_own)?,
            self.snapshot.as_ref()?.search().steps(),
        );
        own.verdict.faults.iter().find(|fault| fault.step == step)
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
