//! The state of the Search screen.

use crate::search::{Action, Goal, Outline, Standing, Step};
use crate::tui::workers::Snapshot;

/// A tree with more leaves or levels than these would not fit the smallest panel.
const WHOLE_TREE: (usize, usize) = (17, 9);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Log,
    Tree,
    Code,
    Heat,
    Profile,
}

impl Panel {
    pub const ALL: [Self; 5] = [Self::Log, Self::Tree, Self::Code, Self::Heat, Self::Profile];
}

/// Something in a panel that can be gone to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A line of the log or a node of a whole tree, by its step.
    Step(u64),
    /// An option on the path from the root.
    Option { level: usize, index: usize },
}

#[derive(Debug)]
pub struct Watching {
    pub snapshot: Snapshot,
    pub chosen: Option<Choice>,
}

impl Watching {
    /// The tree, if it is small enough to be drawn whole.
    pub fn whole_tree(&self) -> Option<&Outline> {
        let fits = |tree: &&Outline| tree.leaves <= WHOLE_TREE.0 && tree.height <= WHOLE_TREE.1;
        self.snapshot.outline.as_deref().filter(fits)
    }

    pub fn log(&self, skips_rejections: bool) -> impl DoubleEndedIterator<Item = &Step> {
        let is_listed =
            move |step: &&Step| !(skips_rejections && matches!(step.action, Action::Reject(..)));
        self.snapshot.log.iter().filter(is_listed)
    }

    /// What the arrows move through in `panel`, from the top.
    pub fn choices(&self, panel: Panel, skips_rejections: bool) -> Vec<Choice> {
        match (panel, self.whole_tree()) {
            (Panel::Log, _) => {
                self.log(skips_rejections).map(|step| Choice::Step(step.number)).collect()
            }
            (Panel::Tree, Some(tree)) => {
                tree.nodes.iter().map(|node| Choice::Step(node.placed_at)).collect()
            }
            (Panel::Tree, None) => {
                let mut choices = Vec::new();
                for (level, asked) in self.snapshot.path.iter().enumerate() {
                    for (index, option) in asked.options.iter().enumerate() {
                        if matches!(option.1, Standing::Explored | Standing::Current) {
                            choices.push(Choice::Option { level, index });
                        }
                    }
                }
                choices
            }
            _ => Vec::new(),
        }
    }

    pub fn goal_of(&self, choice: Choice) -> Option<Goal> {
        match choice {
            Choice::Step(number) => Some(Goal::step(number)),
            Choice::Option { level, index } => {
                let option = self.snapshot.path.get(level)?.options.get(index)?.0;
                let above = self.snapshot.search.placements().into_iter().take(level);
                Some(Goal::Node(above.chain([option]).collect()))
            }
        }
    }
}
