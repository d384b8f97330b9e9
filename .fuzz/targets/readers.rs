//! Any bytes: no panic, no message that could steer a terminal, and whatever is read is written
//! and read back the same.

#![no_main]

use std::time::Duration;

use backtrail::internal::read_answer;
use backtrail::{Budget, Format, Kind, Puzzle, ReadOptions, read, write_puzzle};

const FORMATS: [Format; 10] = [
    Format::Line,
    Format::Grid,
    Format::Numbers,
    Format::Json,
    Format::Csv,
    Format::Sdk,
    Format::Ss,
    Format::Iss,
    Format::Fpuzzles,
    Format::Url,
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The first byte chooses one job, which keeps the runs quick.
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let (kind, job) = ([Kind::Sudoku, Kind::Queens][usize::from(choice & 1)], usize::from(choice >> 1));
    let options = ReadOptions::default();
    let packed = pack(job, bytes);
    let items: Vec<_> = read(packed.as_deref().unwrap_or(bytes), kind, options).take(4).collect();
    assert!(!items.is_empty());
    for item in &items {
        let said = match item {
            Ok(entry) => entry.title.iter().chain(&entry.note).cloned().collect(),
            Err(error) => error.to_string(),
        };
        assert!(!said.contains(char::is_control), "{said:?}");
    }
    // Two digits make a queens board of thousands of squares, which would take most of the time.
    let is_small = |puzzle: &&Puzzle| puzzle.size().pow(2) <= 16 + 2 * bytes.len();
    match (items.iter().flatten().map(|entry| &entry.puzzle).find(is_small), FORMATS.get(job)) {
        (Some(puzzle), Some(&format)) => reads_back(puzzle, format),
        (Some(puzzle), None) if job == FORMATS.len() => _ = read_answer(bytes, puzzle),
        (Some(puzzle), None) if puzzle.is_variant() => _ = backtrail::count(puzzle, Some(1), &Budget::unlimited().within(Duration::from_millis(2))),
        _ => {}
    }
});

/// No mutation of a packed link or workbook would unpack, so some jobs pack the bytes.
fn pack(job: usize, bytes: &[u8]) -> Option<Vec<u8>> {
    let text = &*String::from_utf8_lossy(bytes);
    Some(match job {
        100..108 => format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(text)).into(),
        108..116 => format!("https://sudokumaker.app/?puzzle={}", lz_str::compress_to_encoded_uri_component(text)).into(),
        116..122 => format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(text)).into(),
        122..125 => {
            let zlib = miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1);
            format!("SCv7_32_{}", data_encoding::BASE32HEX_NOPAD.encode(&zlib).to_lowercase()).into()
        }
        125.. => {
            let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
            // A part's name is its first line.
            for (name, part) in text.split('\0').filter_map(|it| it.split_once('\n')) {
                archive.start_file(name, zip::write::SimpleFileOptions::default()).ok()?;
                std::io::Write::write_all(&mut archive, part.as_bytes()).ok()?;
            }
            archive.finish().ok()?.into_inner()
        }
        _ => return None,
    })
}

fn reads_back(puzzle: &Puzzle, format: Format) {
    let Ok(text) = write_puzzle(puzzle, format) else { return };
    // These formats have no room for the box shape and the alphabet.
    let mut options = ReadOptions::default();
    if let (Puzzle::Sudoku(grid), Format::Line | Format::Numbers | Format::Csv) = (puzzle, format) {
        (options.shape, options.alphabet) = (Some(grid.shape()), Some(grid.alphabet()));
    }
    let read = read(text.as_bytes(), puzzle.kind(), options);
    let read: Vec<_> = read.map(|item| item.map(|entry| entry.puzzle)).collect();
    // A notation may spell the same rules in another way.
    let is_respelt = puzzle.is_variant() || matches!(format, Format::Iss | Format::Fpuzzles | Format::Url);
    assert!(read == [Ok(puzzle.clone())] || is_respelt && matches!(read[..], [Ok(_)]), "{text}");
}
