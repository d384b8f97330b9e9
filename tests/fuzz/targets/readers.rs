//! Any bytes: no panic, no message that could steer a terminal, and whatever is read is written
//! and read back the same.

#![no_main]

use backtrail::internal::read_answer;
use backtrail::{Format, Kind, Puzzle, ReadOptions, read, write_puzzle};

const FORMATS: [Format; 7] = [
    Format::Line,
    Format::Grid,
    Format::Numbers,
    Format::Json,
    Format::Csv,
    Format::Sdk,
    Format::Ss,
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for kind in [Kind::Sudoku, Kind::Queens] {
        let items: Vec<_> = read(bytes, kind, ReadOptions::default()).collect();
        assert!(!items.is_empty());
        for item in &items {
            let said = match item {
                Ok(entry) => entry.title.iter().chain(&entry.note).cloned().collect(),
                Err(error) => error.to_string(),
            };
            assert!(!said.contains(char::is_control), "{said:?}");
        }
        if let Some(entry) = items.iter().flatten().next() {
            let _ = read_answer(bytes, &entry.puzzle);
            // One format a run keeps the runs quick.
            reads_back(&entry.puzzle, FORMATS[bytes.len() % FORMATS.len()]);
        }
    }
});

fn reads_back(puzzle: &Puzzle, format: Format) {
    let Ok(text) = write_puzzle(puzzle, format) else { return };
    // These formats have no room for the box shape and the alphabet.
    let mut options = ReadOptions::default();
    if let (Puzzle::Sudoku(grid), Format::Line | Format::Numbers | Format::Csv) = (puzzle, format) {
        (options.shape, options.alphabet) = (Some(grid.shape()), Some(grid.alphabet()));
    }
    let read = read(text.as_bytes(), puzzle.kind(), options);
    let read: Vec<_> = read.map(|item| item.map(|entry| entry.puzzle)).collect();
    assert!(read == [Ok(puzzle.clone())], "{text}");
}
