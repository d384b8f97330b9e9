//! What the menus offer.

use super::{Dialog, Item, Menu, Pick, Picked};
use crate::advice::generate::{self, Board, Order};
use crate::advice::logic::{Rating, Technique};
use crate::format::{Entry, RULE_FLAGS};
use crate::puzzle::{BoxShape, Kind, Puzzle, RuleKind, Symmetry};
use crate::search::{Search, Settings, Strategy, Values};
use crate::tui::builtin;

use crate::tui::keymap::{Command, ScreenId, Way};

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

/// `search` is the one on show.
pub fn strategies(search: &Search, has_log: bool) -> Dialog {
    let (kind, settings) = (search.puzzle().kind(), search.settings());
    let item = |label: &str, detail: &str, command| Item {
        label: label.into(),
        detail: detail.into(),
        pick: Pick::Command(command),
        about: None,
    };
    let strategies = Strategy::of(search.puzzle());
    let of_strategy = |&strategy: &Strategy| Item {
        about: Some(strategy.definition().summary[kind as usize].into()),
        ..item(strategy.name(), strategy.definition().textbook, Command::UseStrategy(strategy))
    };
    let (values, order) = match settings.values {
        Values::Ascending => {
            (Values::LeastConstraining, "ascending; Enter for least constraining first")
        }
        Values::LeastConstraining => {
            (Values::Ascending, "least constraining first; Enter for ascending")
        }
    };
    let others = [
        (
            "The order in which fewest, forward and arc try their options.",
            item("values", order, Command::Tune(Settings { values, ..settings })),
        ),
        (
            "Several side by side, to see what each saves.",
            item("race", "on this board", Command::Go(ScreenId::Race)),
        ),
        (
            "What each costs, on a log scale.",
            item("compare", "as the board grows", Command::Go(ScreenId::Compare)),
        ),
    ];
    let log =
        has_log.then(|| item("your log", "the steps that your program printed", Command::UseLog));
    let others = others.map(|(about, item)| Item { about: Some(about.into()), ..item });
    let items = strategies.iter().map(of_strategy).chain(log).chain(others).collect();
    let at =
        strategies.iter().position(|&it| Some(it) == search.strategy()).unwrap_or(strategies.len());
    Dialog::Menu(Menu { title: "Strategy".into(), items, at, note: None })
}

/// With generated ones of the size nearest to that of `current`.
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
    let generated = difficulties.into_iter().map(|difficulty| Item {
        label: format!("Generate: {difficulty}{regions}"),
        detail: format!("{size}×{size}"),
        pick: Pick::Generate(size, difficulty),
        about: None,
    });
    let detail =
        if kind == Kind::Sudoku { "killer, jigsaw, X-wing…" } else { "two stars, crowding…" };
    let to_order = Item {
        label: "To order".into(),
        detail: detail.into(),
        pick: Pick::Menu(orders(kind, size)),
        about: None,
    };
    Menu {
        title: "New puzzle".into(),
        items: [empty].into_iter().chain(builtin).chain(generated).chain([to_order]).collect(),
        at: 0,
        note: Some(format!("+ and - set the size of a generated puzzle.{limit}")),
    }
}

/// Rules and techniques need room, so those are of the usual size.
fn orders(kind: Kind, size: usize) -> Menu {
    let item = |title: String, order: Order| {
        let size = match order.board {
            Board::Sudoku(shape) => shape.size(),
            Board::Regions(size) => size,
        };
        let label = title[..1].to_uppercase() + &title[1..];
        Item {
            label,
            detail: format!("{size}×{size}"),
            pick: Pick::Order(order.into(), title),
            about: None,
        }
    };
    let grid = |size| Board::Sudoku(BoxShape::usual(size).expect("it is a size on offer"));
    let plain = |board| Order::new(board, Vec::new(), 1);
    let needing = |board, technique: Technique| {
        item(format!("needs {technique}"), Order { technique: Some(technique), ..plain(board) })
    };
    let mut items = Vec::new();
    if kind == Kind::Queens {
        items.push(item(
            "two stars".into(),
            Order::new(Board::Regions(size.max(10)), Vec::new(), 2),
        ));
        items.extend(
            [Technique::Crowding, Technique::GroupConfinement]
                .map(|it| needing(Board::Regions(size), it)),
        );
    } else {
        let rules: [(_, &[_]); 3] =
            [("killer", &[RuleKind::Cage]), ("jigsaw", &[RuleKind::Region]), RULE_FLAGS[0]];
        items.extend(
            rules.map(|(name, rules)| item(name.into(), Order::new(grid(9), rules.into(), 1))),
        );
        items.push(item(
            "minimal".into(),
            Order { is_minimal: true, symmetry: Symmetry::None, ..plain(grid(size.min(12))) },
        ));
        items.extend([Symmetry::Mirror, Symmetry::Diagonal].map(|symmetry| {
            item(
                format!("{} symmetry", symmetry.name()),
                Order { symmetry, ..plain(grid(size.min(12))) },
            )
        }));
        items.extend([(20, 30), (30, 45), (45, 60), (60, 75), (75, 90)].map(|(low, high)| {
            let [low, high] = [low, high].map(Rating::tenths);
            item(
                format!("rated {low} to {high}"),
                Order { rating: Some(low..=high), ..plain(grid(9)) },
            )
        }));
        items.extend(TAUGHT.map(|technique| needing(grid(9), technique)));
    }
    let note = Some("backtrail generate --help has every choice.".into());
    Menu { title: "A puzzle to order".into(), items, at: 0, note }
}

fn ready(label: &str, picked: Picked) -> Item {
    let detail = format!("{0}×{0}", picked.shelved.board.puzzle.size());
    Item { label: label.into(), detail, pick: Pick::Puzzle(picked.into()), about: None }
}

/// The ways to read some text that has several. `why` is the reader's refusal.
pub fn readings(source: &str, why: &str, readings: Vec<(String, Entry)>) -> Dialog {
    let item = |(label, read): (String, _)| ready(&label, Picked::of_entry(source, None, read));
    // Its last clause names a flag, and the menu takes the place of that.
    let why = why.rsplit_once([';', ':']).filter(|it| it.1.contains("--")).map_or(why, |it| it.0);
    let note =
        Some(format!("{} Esc leaves the board as it is.", crate::puzzle::words::sentence(why)));
    let items = readings.into_iter().map(item).collect();
    Dialog::Menu(Menu { title: format!("How should {source} be read?"), items, at: 0, note })
}
