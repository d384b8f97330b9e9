//! Following a path through imports, globs and aliases to the module that defines its item.

use std::collections::BTreeSet;

use super::parse::{Crate, Mention, Path};

/// A name may mean several things at once, such as a module and a function. All are followed.
#[derive(Default)]
pub struct Resolved {
    /// The modules that are named on the way, by the path or by a re-export that it passes.
    pub through: BTreeSet<Path>,
    /// The modules that define the item. None does, if it is local or of another crate.
    pub homes: BTreeSet<Path>,
}

impl Crate {
    pub fn resolve(&self, scope: &Path, mention: &Mention) -> Resolved {
        let meanings = Resolver { source: self, open: Vec::new() }.follow(scope, mention);
        let mut resolved = Resolved::default();
        for Meaning { module, is_module, through } in meanings {
            resolved.through.extend(through);
            if is_module { &mut resolved.through } else { &mut resolved.homes }.insert(module);
        }
        resolved
    }
}

/// A module, or an item that it defines.
struct Meaning {
    module: Path,
    is_module: bool,
    through: Vec<Path>,
}

impl Meaning {
    fn module(module: &[String]) -> Self {
        Self { module: module.to_vec(), is_module: true, through: Vec::new() }
    }

    fn reached_by(mut self, earlier: &Self) -> Self {
        self.through.extend(earlier.through.iter().chain([&earlier.module]).cloned());
        self
    }
}

struct Resolver<'a> {
    source: &'a Crate,
    /// The names that are being looked up, by module, since imports may lead in a circle.
    open: Vec<(Path, String)>,
}

impl Resolver<'_> {
    fn follow(&mut self, scope: &Path, mention: &Mention) -> Vec<Meaning> {
        let mut meanings = vec![Meaning::module(scope)];
        for segment in &mention.path {
            // What follows an item is its variant or its method, unless a module has the same name.
            if meanings.iter().any(|it| it.is_module) {
                let modules = meanings.iter().filter(|it| it.is_module);
                let inside = |outer: &Meaning| {
                    let found = self.look_up(&outer.module, segment);
                    found.into_iter().map(|it| it.reached_by(outer)).collect::<Vec<_>>()
                };
                meanings = modules.flat_map(inside).collect();
            }
        }
        meanings.retain(|it| mention.is_import || !it.is_module);
        meanings
    }

    fn look_up(&mut self, scope: &Path, name: &str) -> Vec<Meaning> {
        match name {
            "crate" => return vec![Meaning::module(&[])],
            "self" => return vec![Meaning::module(scope)],
            "super" => return vec![Meaning::module(&scope[..scope.len().saturating_sub(1)])],
            _ => {}
        }
        let (module, mut found) = (&self.source.modules[scope], Vec::new());
        let child = [&scope[..], &[name.to_owned()]].concat();
        if self.source.modules.contains_key(&child) {
            found.push(Meaning::module(&child));
        }
        if module.items.contains(name) {
            found.push(Meaning { is_module: false, ..Meaning::module(scope) });
        }
        if self.open.iter().any(|it| it.0 == *scope && it.1 == name) {
            return found;
        }
        self.open.push((scope.clone(), name.into()));
        for alias in module.aliases.get(name).into_iter().flatten() {
            found.extend(self.follow(scope, alias));
        }
        // A glob gives only the names that nothing else does. A module's name is free for a function.
        if !module.aliases.contains_key(name) && !module.items.contains(name) {
            for glob in module.globs.iter().filter(|it| it.path[0] != name) {
                let path = [&glob.path[..], &[name.to_owned()]].concat();
                if self.follow(scope, glob).iter().any(|it| it.is_module) {
                    found.extend(self.follow(scope, &Mention { path, is_import: true }));
                }
            }
        }
        self.open.pop();
        found
    }
}
