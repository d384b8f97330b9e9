//! Any bytes: no panic, no message that could steer a terminal, and whatever is read is written
//! and read back the same.

#![no_main]

use backtrail::internal::format::{self, Format, Options};
use backtrail::{Kind, Puzzle};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for kind in [Kind::Sudoku, Kind::Queens] {
        let items: Vec<_> = format::read(bytes, kind, Options::default()).collect();
        assert!(!items.is_empty());
        for item in &items {
            let said = match item {
                Ok(entry) => entry.title.iter().chain(&entry.note).cloned().collect(),
                Err(error) => error.to_string(),
            };
            assert!(!said.contains(char::is_control), "{said:?}");
        }
        if let Some(entry) = items.iter().flatten().next() {
            let _ = format::read_answer(bytes, &entry.puzzle);
            // One format a run keeps the runs quick.
            reads_back(&entry.puzzle, Format::ALL[bytes.len() % Format::ALL.len()]);
        }
    }
});

fn reads_back(puzzle: &Puzzle, format: Format) {
    let Ok(text) = format::write_puzzle(puzzle, format) else { return };
    // These formats have no room for the box shape and the alphabet.
    let options = match (puzzle, format) {
        (Puzzle::Sudoku(grid), Format::Line | Format::Numbers | Format::Csv) => {
            Options { shape: Some(grid.shape()), alphabet: Some(grid.alphabet()) }
        }
        _ => Options::default(),
    };
    let read = format::read(text.as_bytes(), puzzle.kind(), options);
    let read: Vec<_> = read.map(|item| item.map(|entry| entry.puzzle)).collect();
    assert!(read == [Ok(puzzle.clone())], "{text}");
}
