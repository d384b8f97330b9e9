//! What the menus offer.

use crate::advice::generate;
use crate::puzzle::{Kind, Puzzle};
use crate::search::Strategy;
use crate::tui::builtin;
use crate::tui::keymap::Way;
use crate::tui::state::{Desk, Dialog, Item, Menu, Pick};
use crate::tui::workers::Commission;

impl Desk {
    pub(super) fn offer_new_puzzles(&mut self) {
        let sizes = generate::sizes(self.puzzle().kind());
        let nearest = sizes.into_iter().min_by_key(|size| size.abs_diff(self.puzzle().size()));
        self.dialog = nearest.map(|size| Dialog::Menu(new_puzzles(self.puzzle(), size)));
    }

    pub(super) fn offer_strategies(&mut self) {
        let kind = self.puzzle().kind();
        let strategies = Strategy::of(kind);
        let item = |&strategy: &Strategy| Item {
            label: strategy.name().into(),
            detail: strategy.summary(kind).into(),
            pick: Pick::Strategy(strategy),
        };
        self.dialog = Some(Dialog::Menu(Menu {
            title: "Strategy".into(),
            items: strategies.iter().map(item).collect(),
            at: strategies.iter().position(|&strategy| strategy == self.strategy).unwrap_or(0),
            note: None,
        }));
    }
}

/// `menu` with its generated puzzles one size on, if it has any.
pub fn resized(menu: &Menu, puzzle: &Puzzle, way: Way) -> Option<Menu> {
    let size = menu.items.iter().find_map(|item| match item.pick {
        Pick::Generate(commission) => Some(commission.size),
        _ => None,
    })?;
    let sizes = generate::sizes(puzzle.kind());
    let index = way.clamp(sizes.iter().position(|&known| known == size)?, sizes.len());
    let resized = new_puzzles(puzzle, sizes[index]);
    Some(Menu { at: menu.at.min(resized.items.len() - 1), ..resized })
}

fn new_puzzles(current: &Puzzle, size: usize) -> Menu {
    let kind = current.kind();
    let ready = |label: &str, puzzle: Puzzle, remark: String| Item {
        label: label.into(),
        detail: format!("{0}×{0}", puzzle.size()),
        pick: Pick::Puzzle(puzzle, remark),
    };
    let empty = ready(
        "Empty board",
        current.emptied(),
        "Type a puzzle in, or paste one. u brings the last one back.".into(),
    );
    let builtin = builtin::of(kind).map(|builtin| {
        ready(
            builtin.name,
            builtin.puzzle.clone(),
            format!("Opened {}. u brings the last board back.", builtin.name),
        )
    });
    let difficulties = generate::difficulties(kind, size);
    let limit = match difficulties[..] {
        [only] => format!(" Every {size}×{size} is {only}."),
        _ => String::new(),
    };
    let generated = difficulties.into_iter().map(|difficulty| Item {
        label: format!(
            "Generate: {difficulty}{}",
            if kind == Kind::Queens { " regions" } else { "" }
        ),
        detail: format!("{size}×{size}"),
        pick: Pick::Generate(Commission { kind, size, difficulty }),
    });
    Menu {
        title: "New puzzle".into(),
        items: [empty].into_iter().chain(builtin).chain(generated).collect(),
        at: 0,
        note: Some(format!("+ and - set the size of a generated puzzle.{limit}")),
    }
}
