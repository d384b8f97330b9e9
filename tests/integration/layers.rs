//! The code map's layers, checked against what each module names.

use std::fs;
use std::path::Path;

/// From the top. A module may use only those in later rows.
const LAYERS: &[&[&str]] = &[
    &["cli"],
    &["tui"],
    &["render"],
    &["store"],
    &["advice"],
    &["search", "engine", "format", "vision"],
    &["propagate"],
    &["puzzle"],
    &["budget", "file", "random"],
];

/// The product's code in a folder, or in the file so named, without its tests.
fn code(folder: &Path) -> String {
    let inside = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let paths = inside.chain(Some(folder.with_extension("rs")).filter(|file| file.is_file()));
    let product =
        paths.filter(|path| !path.file_name().unwrap().to_str().unwrap().contains("test"));
    let read = |path: std::path::PathBuf| match fs::read_to_string(&path) {
        Ok(text) => text.split("mod tests {").next().unwrap().to_owned(),
        Err(_) => code(&path),
    };
    product.map(read).collect()
}

#[test]
fn a_module_uses_only_those_below_it() {
    let mut checked = 0;
    for (row, layer) in LAYERS.iter().enumerate() {
        for module in *layer {
            let code = code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module));
            checked += code.matches("crate::").count();
            for other in LAYERS[..=row].concat().into_iter().filter(|other| other != module) {
                assert!(!code.contains(&format!("crate::{other}")), "{module} uses {other}");
            }
        }
    }
    assert!(checked > 100);
}
