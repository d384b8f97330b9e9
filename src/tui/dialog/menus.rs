//! What the menus offer.

use super::{Dialog, Menu, MenuItem, Pick, Picked};
use crate::advice::generate::{self, Order, Outline};
use crate::advice::logic::{Rating, Technique};
use crate::format::{Entry, RULE_FLAGS};
use crate::puzzle::{BoxShape, Kind, Puzzle, RuleKind, Symmetry, words};
use crate::tui::builtin;
use crate::tui::keymap::Way;

/// The techniques that players most often practise.
const TAUGHT: [Technique; 10] = {
    use Technique::*;
    [
        NakedPair,
        HiddenPair,
        XWing,
        Skyscraper,
        TwoStringKite,
        XyWing,
        UniqueRectangle,
        WWing,
        XyChain,
        Aic,
    ]
};

/// The menu of new puzzles. Generated ones have the size nearest to that of `current`.
pub fn new_puzzles(current: &Puzzle) -> Option<Dialog> {
    let sizes = generate::sizes(current.kind()).into_iter();
    Some(Dialog::Menu(of_size(current, sizes.min_by_key(|size| size.abs_diff(current.size()))?)))
}

/// `menu` with its generated puzzles one size on, if it has any.
pub fn resized(menu: &Menu, puzzle: &Puzzle, way: Way) -> Option<Menu> {
    let size = menu.items.iter().find_map(|item| match item.pick {
        Pick::Generate(size, _) => Some(size),
        _ => None,
    })?;
    let sizes = generate::sizes(puzzle.kind());
    let index = way.clamp(sizes.iter().position(|&known| known == size)?, sizes.len());
    let resized = of_size(puzzle, sizes[index]);
    Some(Menu { at: menu.at.min(resized.items.len() - 1), ..resized })
}

fn of_size(current: &Puzzle, size: usize) -> Menu {
    let kind = current.kind();
    let invitation = "Type a puzzle in, or paste one. u brings the last one back.";
    let empty = ready("Empty board", Picked::new(current.emptied(), None, invitation));
    let builtin = builtin::of(kind).map(|builtin| {
        ready(builtin.name, Picked::opened(builtin.puzzle.clone(), None, builtin.name))
    });
    let difficulties = generate::difficulties(kind, size);
    let limit = match difficulties[..] {
        [only] => format!(" Every {size}×{size} is {only}."),
        _ => String::new(),
    };
    let regions = if kind == Kind::Queens { " regions" } else { "" };
    let generated = difficulties.into_iter().map(|difficulty| {
        let label = format!("Generate: {difficulty}{regions}");
        MenuItem::new(label, format!("{size}×{size}"), Pick::Generate(size, difficulty))
    });
    let detail =
        if kind == Kind::Sudoku { "killer, jigsaw, X-wing…" } else { "two stars, crowding…" };
    let to_order = MenuItem::new("To order", detail, Pick::Menu(orders(kind, size)));
    Menu::new("New puzzle", [empty].into_iter().chain(builtin).chain(generated).chain([to_order]))
        .with_note(format!("+ and - set the size of a generated puzzle.{limit}"))
}

/// A sudoku with a rule, a rating or a technique is always 9×9: smaller grids lack the room.
fn orders(kind: Kind, size: usize) -> Menu {
    let item = |title: String, order: Order| {
        let size = order.outline.size();
        let label = title[..1].to_uppercase() + &title[1..];
        MenuItem::new(label, format!("{size}×{size}"), Pick::Order(order.into(), title))
    };
    let grid = |size| Order::new(Outline::Sudoku(BoxShape::usual(size).expect("it is on offer")));
    let regions = |size| Order::new(Outline::Regions(size));
    let needing = |order: Order, technique: Technique| {
        item(format!("needs {technique}"), Order { technique: Some(technique), ..order })
    };
    let mut items = Vec::new();
    if kind == Kind::Queens {
        items.push(item("two stars".into(), Order { stars: 2, ..regions(size.max(10)) }));
        let taught = [Technique::Crowding, Technique::GroupConfinement];
        items.extend(taught.map(|technique| needing(regions(size), technique)));
    } else {
        let rules: [(_, &[_]); 3] =
            [("killer", &[RuleKind::Cage]), ("jigsaw", &[RuleKind::Region]), RULE_FLAGS[0]];
        items.extend(
            rules.map(|(name, rules)| item(name.into(), Order { rules: rules.into(), ..grid(9) })),
        );
        items.push(item("minimal".into(), Order { is_minimal: true, ..grid(size.min(12)) }));
        items.extend([Symmetry::Mirror, Symmetry::Diagonal].map(|symmetry| {
            let title = format!("{} symmetry", symmetry.name());
            item(title, Order { symmetry: Some(symmetry), ..grid(size.min(12)) })
        }));
        items.extend([(20, 30), (30, 45), (45, 60), (60, 75), (75, 90)].map(|(low, high)| {
            let [low, high] = [low, high].map(Rating::tenths);
            item(format!("rated {low} to {high}"), Order { rating: Some(low..=high), ..grid(9) })
        }));
        items.extend(TAUGHT.map(|technique| needing(grid(9), technique)));
    }
    Menu::new("A puzzle to order", items).with_note("backtrail generate --help has every choice.")
}

fn ready(label: &str, picked: Picked) -> MenuItem {
    let detail = format!("{0}×{0}", picked.shelved.board.puzzle.size());
    MenuItem::new(label, detail, Pick::Puzzle(picked.into()))
}

/// The ways to read some text that has several. `why` is the reader's refusal.
pub fn readings(source: &str, why: &str, readings: Vec<(String, Entry)>) -> Dialog {
    let item = |(label, read): (String, _)| ready(&label, Picked::of_entry(source, None, read));
    // The reason ends by naming a command-line flag, which the menu replaces.
    let why = why.rsplit_once([';', ':']).filter(|it| it.1.contains("--")).map_or(why, |it| it.0);
    let menu = Menu::new(format!("How should {source} be read?"), readings.into_iter().map(item));
    Dialog::Menu(menu.with_note(format!("{} Esc leaves the board as it is.", words::sentence(why))))
}
