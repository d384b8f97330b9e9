//! A crate's modules without their tests: what each defines, imports and mentions.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::{Ident, ImplItem, Item, ItemUse, Type, UseTree};

/// The segments of a path. That of a module is from the crate's root, which is empty.
pub type Path = Vec<String>;
/// The text of a file, by its path within `src`.
type Files<'a> = &'a dyn Fn(&str) -> Option<String>;

#[derive(Default)]
pub struct Crate {
    pub modules: BTreeMap<Path, Module>,
    /// Uses of what would hide a dependency from this parser.
    pub faults: Vec<String>,
}

#[derive(Default)]
pub struct Module {
    /// The names of its items, but for its modules.
    pub items: BTreeSet<String>,
    /// What a name stands for, by a `use` at any depth or by a type alias.
    pub aliases: BTreeMap<String, Vec<Mention>>,
    pub globs: Vec<Mention>,
    /// Every path in it, within macros too.
    pub mentions: BTreeSet<Mention>,
    /// The types that it has inherent `impl` blocks for.
    pub extended: Vec<Mention>,
    obstacles: BTreeSet<&'static str>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mention {
    pub path: Path,
    /// Only the path of a `use` can end at a module.
    pub is_import: bool,
}

impl Crate {
    pub fn parse(files: Files) -> Self {
        let mut source = Self::default();
        source.add(Path::new(), items_in(files, &["lib.rs".into()]), files);
        source
    }

    fn add(&mut self, path: Path, items: Vec<Item>, files: Files) {
        // A module may be declared twice, for different targets.
        let mut module = self.modules.remove(&path).unwrap_or_default();
        for item in items.into_iter().filter(|item| !is_test_only(item)) {
            let Item::Mod(child) = item else {
                module.add(item);
                continue;
            };
            child.attrs.iter().for_each(|it| module.scan(it.to_token_stream()));
            let is_path = |word: &str| word.trim() == "path";
            let attributes = child.attrs.iter().filter(|it| !it.path().is_ident("doc"));
            let mut attributes = attributes.map(|it| it.meta.to_token_stream().to_string());
            if attributes.any(|it| it.split(['=', ',', '(']).any(is_path)) {
                module.obstacles.insert("#[path]");
                continue;
            }
            let path = [&path[..], &[name(&child.ident)]].concat();
            let places = [".rs", "/mod.rs"].map(|end| path.join("/") + end);
            self.add(
                path,
                child.content.map_or_else(|| items_in(files, &places), |it| it.1),
                files,
            );
        }
        let owner = if path.is_empty() { "lib.rs".into() } else { path.join("::") };
        let refusal = |obstacle| format!("{owner} has {obstacle}, which can hide what is used");
        self.faults.extend(module.obstacles.iter().map(refusal));
        self.modules.insert(path, module);
    }
}

fn items_in(files: Files, places: &[String]) -> Vec<Item> {
    let text = places.iter().find_map(|it| files(it)).unwrap_or_else(|| panic!("no {places:?}"));
    syn::parse_file(&text).unwrap_or_else(|error| panic!("{places:?}: {error}")).items
}

fn name(ident: &Ident) -> String {
    ident.unraw().to_string()
}

fn is_test_only(item: &Item) -> bool {
    let attributes = match item {
        Item::Const(it) => &it.attrs,
        Item::Enum(it) => &it.attrs,
        Item::Fn(it) => &it.attrs,
        Item::Impl(it) => &it.attrs,
        Item::Mod(it) => &it.attrs,
        Item::Struct(it) => &it.attrs,
        Item::Use(it) => &it.attrs,
        _ => return false,
    };
    attributes.iter().any(is_cfg_test)
}

fn is_cfg_test(attribute: &syn::Attribute) -> bool {
    attribute.path().is_ident("cfg") && attribute.parse_args().is_ok_and(|it: Ident| it == "test")
}

impl Module {
    fn add(&mut self, mut item: Item) {
        match &mut item {
            Item::Const(syn::ItemConst { ident, .. })
            | Item::Enum(syn::ItemEnum { ident, .. })
            | Item::Fn(syn::ItemFn { sig: syn::Signature { ident, .. }, .. })
            | Item::Macro(syn::ItemMacro { ident: Some(ident), .. })
            | Item::Static(syn::ItemStatic { ident, .. })
            | Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Trait(syn::ItemTrait { ident, .. })
            | Item::Union(syn::ItemUnion { ident, .. }) => _ = self.items.insert(name(ident)),
            Item::Type(alias) => {
                let mut meaning = Self::default();
                meaning.scan(alias.ty.to_token_stream());
                self.items.insert(name(&alias.ident));
                self.aliases.entry(name(&alias.ident)).or_default().extend(meaning.mentions);
            }
            Item::Impl(block) => {
                block.items.retain(
                    |it| !matches!(it, ImplItem::Fn(it) if it.attrs.iter().any(is_cfg_test)),
                );
                if let (None, Type::Path(owner)) = (&block.trait_, &*block.self_ty) {
                    let path = owner.path.segments.iter().map(|it| name(&it.ident)).collect();
                    self.extended.push(Mention { path, is_import: false });
                }
            }
            Item::ExternCrate(_) => _ = self.obstacles.insert("`extern crate`"),
            _ => {}
        }
        self.scan(item.into_token_stream());
    }

    /// Paths are found among tokens, since a syntax tree leaves the inside of a macro unparsed.
    fn scan(&mut self, tokens: TokenStream) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        let is = |at: usize, symbol: char| matches!(tokens.get(at), Some(TokenTree::Punct(it)) if it.as_char() == symbol);
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            let start = at;
            at += 1;
            let first = match token {
                TokenTree::Group(group) => {
                    self.scan(group.stream());
                    continue;
                }
                TokenTree::Ident(first) => name(first),
                _ => continue,
            };
            if first == "use"
                && let Some(end) = (at..tokens.len()).find(|&end| is(end, ';'))
                && let Ok(import) =
                    syn::parse2::<ItemUse>(tokens[start..=end].iter().cloned().collect())
            {
                self.import(&[], &import.tree);
                at = end;
                continue;
            }
            self.obstacles.extend(match first.as_str() {
                "mod" => Some("a module within an item or a macro"),
                "include" if is(at, '!') => Some("include!"),
                "macro_use" | "macro_export" => Some("a macro that needs no import"),
                _ => None,
            });
            let mut path = vec![first];
            while is(at, ':')
                && is(at + 1, ':')
                && let Some(TokenTree::Ident(next)) = tokens.get(at + 2)
            {
                path.push(name(next));
                at += 3;
            }
            let is_member = path.len() == 1 && start > 0 && is(start - 1, '.');
            if !is_member {
                self.mentions.insert(Mention { path, is_import: false });
            }
        }
    }

    fn import(&mut self, prefix: &[String], tree: &UseTree) {
        let joined = |last: &Ident| [prefix, &[name(last)]].concat();
        let (last, alias) = match tree {
            UseTree::Path(it) => return self.import(&joined(&it.ident), &it.tree),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.import(prefix, tree));
            }
            UseTree::Glob(_) => {
                let glob = Mention { path: prefix.to_vec(), is_import: true };
                self.mentions.insert(glob.clone());
                return self.globs.push(glob);
            }
            UseTree::Name(it) => (&it.ident, None),
            UseTree::Rename(it) => (&it.ident, Some(name(&it.rename))),
        };
        let path =
            if last == "self" && !prefix.is_empty() { prefix.to_vec() } else { joined(last) };
        let alias = alias.unwrap_or_else(|| path[path.len() - 1].clone());
        let import = Mention { path, is_import: true };
        self.mentions.insert(import.clone());
        self.aliases.entry(alias).or_default().push(import);
    }
}
