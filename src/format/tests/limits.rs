//! Input that is too large, too deep, endless or not text.

use std::io::{self, Read};

use super::*;

fn messages(source: impl Read) -> Vec<String> {
    let items = read(source, Kind::Sudoku, ReadOptions::default());
    items.map(|item| item.map_or_else(|error| error.to_string(), |_| "read".into())).collect()
}

#[test]
fn an_overlong_line_is_refused_and_the_rest_is_read() {
    let text = format!("{P}\n{}\n{P}\n", "1".repeat(3 << 20));
    let refusal = "line 2: this line is longer than the limit of 1 MiB";
    assert_eq!(messages(text.as_bytes()), ["read", refusal, "read"]);
}

#[test]
fn endless_input_ends_at_a_limit() {
    assert!(messages(io::repeat(b'1'))[0].contains("1 MiB"));
    assert!(messages(io::repeat(0))[0].contains("binary"));
    assert!(messages(b"[".chain(io::repeat(b' ')))[0].contains("16 MiB"));
}

#[test]
fn documents_may_be_32_levels_deep() {
    for (open, close) in [("[", "]"), ("<a>", "</a>")] {
        let nested = |depth| format!("{}\"{P}\"{}", open.repeat(depth), close.repeat(depth));
        assert_eq!(messages(nested(32).as_bytes()), ["read"]);
        for depth in [33, 100_000] {
            assert!(messages(nested(depth).as_bytes())[0].contains("32 levels"));
        }
    }
}

#[test]
fn a_document_may_be_one_line_of_over_a_mebibyte() {
    let text = format!("[{}\"{P}\"]", format!("\"{P}\",").repeat(14_000));
    check(Kind::Sudoku, [(text, vec![P; 14_001])]);
}

#[test]
fn reading_stops_when_nothing_comes_of_it() {
    let prose = |lines| "Nothing to see here.\n".repeat(lines) + P;
    check(Kind::Sudoku, [(prose(3000), [P]), (prose(5000), ["!line 4001: stopped reading"])]);
}

#[test]
fn input_that_trickles_in_reads_the_same() {
    struct Trickle<'a>(&'a [u8]);
    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }
    let text = format!("\u{feff}{P}\r\n1{P}\r\n");
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(messages(Trickle(bytes)), ["read", "line 2: expected 81 cells, found 82"]);
    }
}

#[test]
fn a_quote_that_opens_no_field_of_its_record_is_an_error() {
    for kind in [Kind::Sudoku, Kind::Queens] {
        check(kind, [("a;b;c,\"1234\n5678\"\n", ["!"])]);
    }
}
