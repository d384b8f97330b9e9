//! Games in progress, and the links, saves and workbooks that people have.

use std::io::{Cursor, Write};

use serde_json::{Value, json};

use crate::support::{run, run_with, shared};

const CLUES: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// The 4 at r1c3 is right, and the 2 at r1c4 wrong.
fn entries() -> String {
    format!("{:.<81}", "..42")
}

fn json_of(verb: &str, input: impl AsRef<[u8]>) -> Value {
    let done = run_with(&[verb, "sudoku", "--format", "json"], input);
    serde_json::from_str(&done.stdout).unwrap_or_else(|_| panic!("{done:?}"))
}

fn coach_code(document: &[u8]) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(document, 6);
    let bits: Vec<_> =
        packed.iter().flat_map(|byte| (0..8).rev().map(move |at| byte >> at & 1)).collect();
    let digit =
        |bits: &[u8]| (0..5).fold(0, |sum, at| 2 * sum + u32::from(*bits.get(at).unwrap_or(&0)));
    bits.chunks(5).fold("SCv7_32_".into(), |code: String, it| {
        format!("{code}{}", char::from_digit(digit(it), 32).unwrap())
    })
}

fn maker_link(constraints: Value) -> String {
    let cell =
        |clue: char| clue.to_digit(10).map_or(json!({}), |it| json!({"given": true, "value": it}));
    let cells: Vec<_> = CLUES.chars().map(cell).collect();
    let document =
        json!({"formatVersion": "1.5.0", "puzzle": {"cells": cells, "constraints": constraints}});
    format!(
        "https://sudokumaker.app/?puzzle={}",
        lz_str::compress_to_encoded_uri_component(&document.to_string())
    )
}

fn plain_rules() -> Vec<Value> {
    let regions: Vec<_> = (0..81).map(|at| at / 27 * 3 + at % 9 / 3).collect();
    vec![json!({"type": 0}), json!({"type": 1, "regions": regions})]
}

fn games() -> Vec<String> {
    let (clues, entries) = (CLUES.replace('.', "0"), entries().replace('.', "0"));
    let both = format!("5342{}", &clues[4..]);
    let cell = |(at, digit): (usize, char)| json!({"position": [at / 9, at % 9], "value": digit.to_digit(10), "fixed": ![2, 3].contains(&at)});
    let cells: Vec<_> = both.char_indices().filter(|it| it.1 != '0').map(cell).collect();
    vec![
        format!("53+4+2{}", &CLUES[4..]),
        json!({"puzzle": CLUES, "entries": self::entries()}).to_string(),
        json!({"difficulty_category": "Easy", "time_elapsed": 1.5, "cells": cells}).to_string(),
        json!({"backupSchemeVersion": 1, "boards": [{"uid": 1, "initialBoard": clues, "type": "Default9x9"}], "savedGames": [{"uid": 1, "currentBoard": both}]}).to_string(),
        coach_code(json!({"gridSize": 9, "givenDigits": clues, "userDigits": entries}).to_string().as_bytes()),
    ]
}

#[test]
fn entries_are_no_clues_and_the_wrong_one_is_named() {
    for game in games() {
        let read = json_of("convert", &game);
        assert_eq!(
            (&read["puzzle"], &read["entries"]),
            (&json!(CLUES), &json!(entries())),
            "{game}"
        );
        assert_eq!(json_of("check", &game)["wrong_entries"], json!(["r1c4"]));
        assert_eq!(run_with(&["count", "sudoku"], &game).lines(), ["1"]);
    }
}

#[test]
fn a_hint_starts_from_the_entries() {
    let solution = run(&["solve", "sudoku", CLUES]).success();
    let all_but_one = format!("{}.{}", &solution[..2], &solution[3..81]);
    let hint = json_of("hint", json!({"puzzle": CLUES, "entries": all_but_one}).to_string());
    assert_eq!((&hint["steps"][0]["place"], &hint["solved"]), (&json!(["r1c3=4"]), &json!(true)));
}

#[test]
fn a_link_is_read_on_any_host_and_its_code_is_refused() {
    let link = maker_link(plain_rules().into());
    for link in [&link, &link.replace("sudokumaker.app", "example.org/maker")] {
        assert_eq!(json_of("convert", link)["puzzle"], CLUES);
    }
    let code = json!({"type": 1000, "definition": {"name": "Ghost lines", "backend": {"code": "throw 1"}}});
    let refusal =
        run_with(&["solve", "sudoku"], maker_link([plain_rules(), vec![code]].concat().into()))
            .refusal();
    assert!(refusal.contains("Ghost lines"), "{refusal}");
}

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><office:body><office:spreadsheet><table:table table:name="a">{rows}</table:table></office:spreadsheet></office:body></office:document-content>"#
    );
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ])
}

/// After an empty row.
fn ods_of(clues: &str) -> Vec<u8> {
    let cell = |&it: &u8| match it {
        b'.' => "<table:table-cell/>".into(),
        _ => {
            format!(r#"<table:table-cell office:value-type="float" office:value="{}"/>"#, it - b'0')
        }
    };
    let row = |row: &[u8]| {
        format!("<table:table-row>{}</table:table-row>", String::from_iter(row.iter().map(cell)))
    };
    ods(&String::from_iter([&b"."[..]].into_iter().chain(clues.as_bytes().chunks(9)).map(row)))
}

#[test]
fn a_workbooks_grid_is_found_though_its_last_row_is_empty() {
    for clues in [CLUES, &format!("{:.<81}", &CLUES[..72])] {
        assert_eq!(json_of("convert", ods_of(clues))["puzzle"], clues);
    }
}

#[test]
fn what_is_cut_short_or_unpacks_too_far_is_refused() {
    let half = |bytes: &[u8]| bytes[..bytes.len() / 2].to_vec();
    let endless = r#"<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="16000" office:value-type="float" office:value="1"/></table:table-row>"#;
    let cases = [
        (half(&ods_of(CLUES)), "cut short"),
        (half(maker_link(plain_rules().into()).as_bytes()), "cut short"),
        (half(games()[4].as_bytes()), "cut short"),
        (ods(endless), "limit"),
        (ods(&endless.replace("cell t", "cell\nt")), "limit"),
        (
            ods(&format!(
                r#"<table:table-row><table:table-cell office:value-type="float" office:value="{}"/></table:table-row>"#,
                CLUES.replace('.', "0")
            )),
            "as text",
        ),
        (ods(&" ".repeat(17 << 20)), "limit"),
        (coach_code(&vec![b' '; 17 << 20]).into(), "unpacks"),
        (archive(&[("notes.txt", CLUES)]), "unpack it first"),
        (b"https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRNb5tAEL3zK6o9".to_vec(), "Penpa"),
        (b"PAR1\x15\x04\x15\0\0\0PAR1".to_vec(), "Parquet"),
        (b"https://tinyurl.com/2p8u9abc".to_vec(), "short link"),
    ];
    for (input, cause) in cases {
        let refusal = run_with(&["solve", "sudoku"], input).refusal();
        assert!(refusal.contains(cause), "{cause}: {refusal}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn sudokumaker_links_solve_to_their_grids_or_say_why_not() {
    let table = std::fs::read_to_string(shared("variants/sudokumaker.tsv")).unwrap();
    let rows = table.lines().skip(1).map(|row| Vec::from_iter(row.split('\t')));
    let is_solved = |row: &Vec<&str>| {
        let done = run_with(&["solve", "sudoku"], row[0]);
        assert!(done.stdout.trim() == row[1] || !done.stderr.is_empty(), "{done:?}");
        done.stdout.trim() == row[1]
    };
    assert!(rows.filter(|row| !row[1].is_empty()).filter(is_solved).count() >= 30);
}
