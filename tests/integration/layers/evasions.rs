//! The check itself, on small crates that try to get past it.

use super::parse::Crate;

const LIB: &str = "mod high; mod low; mod peer;";

/// The faults of a crate with `high` above `low` and `peer`. `files` replace its own, or add to them.
fn faults(files: &[(&str, &str)]) -> Vec<String> {
    let high = "pub struct High; pub fn work() {} pub use crate::peer::Peer;";
    let own =
        [("lib.rs", LIB), ("high.rs", high), ("low/mod.rs", ""), ("peer.rs", "pub struct Peer;")];
    let text = |file: &str| files.iter().chain(&own).find(|it| it.0 == file).map(|it| it.1.into());
    super::faults(&Crate::parse(&text), &[&["high"], &["low", "peer"]])
}

#[track_caller]
fn assert_fault(files: &[(&str, &str)], words: &str) {
    let faults = faults(files);
    assert!(faults.iter().any(|it| it.contains(words)), "{files:?} gave {faults:?}");
}

#[test]
fn a_use_of_a_higher_layer_is_found_however_it_is_spelt() {
    for low in [
        "use crate::high::High;",
        "use crate::{low, high::{self as other}};",
        "use {crate :: r#high :: *};",
        "use super::high;",
        "mod inner { fn f() { super::super::high::work() } }",
        "use crate as root; fn f() { root::high::work() }",
        "use crate::*; fn f() { high::work() }",
        "fn f() { use crate::{high}; }",
        "fn f() { for _ in 0..crate::high::work() {} }",
        "fn f() -> impl Sized + use<> { crate::high::High }",
        "fn f() { println!(\"{:?}\", vec![crate::high::High]) }",
        "macro_rules! m { () => { $crate::high::work() } }",
        "#[cfg(test)] mod tests { } use crate::high::High;",
        "mod tests { use crate::high::High; }",
        "#[cfg(not(test))] use crate::high::High;",
        "#[cfg(any(test, unix))] use crate::high::High;",
        "use crate::high::Peer;",
    ] {
        assert_fault(&[("low/mod.rs", low)], "low uses high");
    }
    assert_fault(&[("low/mod.rs", "use crate::peer::Peer;")], "low uses peer");
    let named_like_a_test = [("low/mod.rs", "mod latest;"), ("low/latest.rs", "use crate::high;")];
    assert_fault(&named_like_a_test, "low uses high");
}

#[test]
fn lib_rs_is_no_way_round() {
    for (export, fault) in [
        ("pub use high::High as Thing;", "low uses high"),
        ("pub use high::{High as Other}; use Other as Thing;", "low uses high"),
        ("pub use self::all::*; mod all { pub use crate::high::High as Thing; }", "low uses high"),
        ("type Thing = Vec<high::High>;", "low uses high"),
        ("struct Thing(high::High);", "which lib.rs defines"),
    ] {
        let lib = format!("{LIB} {export}");
        assert_fault(&[("lib.rs", &lib), ("low/mod.rs", "fn f(_: crate::Thing) {}")], fault);
    }
}

#[test]
fn what_could_hide_a_use_is_refused() {
    for (low, fault) in [
        ("#[path = \"../high.rs\"] mod copy;", "#[path]"),
        ("#[cfg_attr(unix, path = \"../high.rs\")] mod copy;", "#[path]"),
        ("include!(\"../high.rs\");", "include!"),
        ("extern crate self as me;", "extern crate"),
        ("fn f() { mod inner {} }", "a module within"),
        ("#[macro_use] mod macros {}", "needs no import"),
        ("#[macro_export] macro_rules! m { () => {} }", "needs no import"),
    ] {
        assert_fault(&[("low/mod.rs", low)], fault);
    }
    let methods = [("high.rs", "use crate::peer::Peer; impl Peer { pub fn work() {} }")];
    assert_fault(&methods, "high adds methods to Peer");
}

#[test]
fn the_layers_list_the_modules_that_there_are() {
    assert_fault(&[("lib.rs", "mod high; mod low; mod peer; mod new {}")], "new is in no layer");
    assert_fault(&[("lib.rs", "mod high; mod peer;")], "low is in a layer, but is no module");
}

#[test]
fn a_cycle_among_siblings_is_found_through_their_parent_and_their_children() {
    for (parent, b) in [
        ("", "use super::a::A;"),
        ("", "mod deep { fn f(_: crate::low::a::A) {} }"),
        ("pub use a::A;", "use super::A;"),
        ("pub use a::*;", "use crate::low::A;"),
        ("use a::A;", "use super::*; fn f(_: A) {}"),
        ("type Alias = Option<a::A>;", "use super::Alias;"),
        ("pub use a::a;", "fn f() { super::a() }"),
    ] {
        let a = "pub struct A(super::b::B); pub fn a() {}";
        let low = format!("{parent} mod a {{ {a} }} mod b {{ pub struct B; {b} }}");
        assert_fault(&[("low/mod.rs", &low)], "a cycle of low::a, low::b:");
    }
    let three = "mod a { use super::b; } mod b { use super::c; } mod c { use super::a; }";
    assert_eq!(
        faults(&[("low/mod.rs", three)]),
        [
            "a cycle of low::a, low::b, low::c: low::a names super::b; low::b names super::c; low::c names super::a"
        ]
    );
}

#[test]
fn what_is_allowed_is_no_fault() {
    for low in [
        "#[cfg(test)] mod tests { use crate::high::High; }",
        "struct Low; impl Low { #[cfg(test)] fn f(_: crate::high::High) {} }",
        "/// See [`crate::high`].\nconst TEXT: &str = \"crate::high::High\"; // crate::high",
        "use crate::*; fn f(high: u8) -> u8 { high }",
        "mod high { pub struct High; } use high::High;",
        "pub struct Low(a::A); mod a { pub struct A(Box<super::Low>, super::b::B); } mod b { pub struct B; }",
        "pub use a::*; mod a { pub use super::*; fn f(_: Missing) {} }",
    ] {
        assert_eq!(faults(&[("low/mod.rs", low)]), [""; 0], "{low}");
    }
}
