//! The code map's layers, and the absence of import cycles, checked against the source.

mod evasions;
mod parse;
mod resolve;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::Path;

use self::parse::Crate;

type Layers<'a> = &'a [&'a [&'a str]];

/// From the top. A module may use only those in later rows.
const LAYERS: Layers = &[
    &["internal"],
    &["cli"],
    &["tui"],
    &["render"],
    &["draw"],
    &["store"],
    &["advice"],
    &["search"],
    &["engine"],
    &["format", "tracer", "vision"],
    &["model"],
    &["puzzle"],
    &["budget", "file", "random"],
];

#[test]
fn a_module_uses_only_those_below_it_and_no_siblings_form_a_cycle() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let source = Crate::parse(&|file| std::fs::read_to_string(src.join(file)).ok());
    let faults = faults(&source, LAYERS);
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

/// By a module and a sibling that it uses, one place where it does.
type Uses = BTreeMap<String, BTreeMap<String, String>>;

fn faults(source: &Crate, layers: Layers) -> Vec<String> {
    let mut faults = source.faults.clone();
    let row = |module: &str| layers.iter().position(|row| row.contains(&module));
    for module in source.modules.keys().filter(|it| it.len() == 1 && row(&it[0]).is_none()) {
        faults.push(format!("{} is in no layer", module[0]));
    }
    for name in layers.concat() {
        if !source.modules.contains_key(&[name.to_owned()][..]) {
            faults.push(format!("{name} is in a layer, but is no module"));
        }
    }

    let mut uses = Uses::new();
    for (user, module) in source.modules.iter().filter(|it| !it.0.is_empty()) {
        for mention in &module.mentions {
            let place = || format!("{} names {}", user.join("::"), mention.path.join("::"));
            let resolved = source.resolve(user, mention);
            if resolved.homes.contains(&Vec::new()) {
                faults.push(format!("{}, which lib.rs defines", place()));
            }
            for used in resolved.through.union(&resolved.homes) {
                // Where their paths part, they are in two siblings.
                if let Some(last) = user.iter().zip(used).position(|(a, b)| a != b) {
                    let [from, to] = [user, used].map(|it| it[..=last].join("::"));
                    uses.entry(from).or_default().entry(to).or_insert_with(place);
                }
            }
        }
        // Such methods could be called from below without naming their module.
        for extended in &module.extended {
            if source.resolve(user, extended).homes.iter().any(|it| it.first() != user.first()) {
                let (user, name) = (user.join("::"), extended.path.join("::"));
                faults.push(format!("{user} adds methods to {name}, a type of another layer"));
            }
        }
    }

    for (from, used) in &uses {
        for (to, place) in used {
            if row(from).zip(row(to)).is_some_and(|(from, to)| from >= to) {
                faults.push(format!("{from} uses {to}: {place}"));
            }
        }
    }
    // The layers already rule out a cycle at the top.
    let nested = uses.keys().filter(|module| module.contains("::"));
    let cycles: BTreeSet<_> = nested.filter_map(|module| shortest_cycle(&uses, module)).collect();
    for cycle in cycles {
        let steps = cycle.iter().zip(cycle.iter().cycle().skip(1));
        let places: Vec<_> = steps.map(|(from, to)| uses[*from][*to].as_str()).collect();
        faults.push(format!("a cycle of {}: {}", cycle.join(", "), places.join("; ")));
    }
    faults
}

/// The modules of a cycle through `start`, from the one whose name sorts first.
fn shortest_cycle<'a>(uses: &'a Uses, start: &'a str) -> Option<Vec<&'a str>> {
    let (mut routes, mut seen) = (VecDeque::from([vec![start]]), BTreeSet::new());
    while let Some(mut route) = routes.pop_front() {
        for next in uses.get(*route.last()?).into_iter().flat_map(BTreeMap::keys) {
            if next == start {
                let first = (0..route.len()).min_by_key(|&at| route[at])?;
                route.rotate_left(first);
                return Some(route);
            } else if seen.insert(next) {
                routes.push_back([&route[..], &[next]].concat());
            }
        }
    }
    None
}
