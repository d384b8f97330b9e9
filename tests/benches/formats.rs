//! How long it takes to read and to write one puzzle, and whether that holds as a file grows.

use std::hint::black_box;
use std::time::Instant;

use backtrail::{Format, Kind, ReadOptions};

const PUZZLE: &str =
    ".7...6.48..8..75.....5....689....3..7...2.9.4..3....152....3.....62..4..93.4...8.";

fn nanoseconds_each(count: usize, work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1e9 / count as f64
}

fn reading(text: &str, copies: usize) -> f64 {
    let file = text.repeat(copies);
    nanoseconds_each(copies, || {
        let read = backtrail::read(file.as_bytes(), Kind::Sudoku, ReadOptions::default());
        assert_eq!(read.flatten().map(black_box).count(), copies);
    })
}

/// Milliseconds for a megabyte of `unit`, read as each kind.
fn megabyte_of(unit: &str) -> [f64; 2] {
    let text = unit.repeat(1_000_000 / unit.len());
    [Kind::Sudoku, Kind::Queens].map(|kind| {
        let read = backtrail::read(text.as_bytes(), kind, ReadOptions::default());
        nanoseconds_each(1_000_000, || read.for_each(|item| drop(black_box(item))))
    })
}

fn main() {
    let entry = backtrail::read(PUZZLE.as_bytes(), Kind::Sudoku, ReadOptions::default()).next();
    let puzzle = entry.unwrap().unwrap().puzzle;
    println!(
        "{:<8} {:>10} {:>10} {:>22}",
        "format", "write, ns", "read, ns", "in a 10× longer file"
    );
    for format in [
        Format::Line,
        Format::Grid,
        Format::Numbers,
        Format::Json,
        Format::Csv,
        Format::Sdk,
        Format::Ss,
    ] {
        let copies = if format == Format::Line { 100_000 } else { 500 };
        let write = || backtrail::write_puzzle(black_box(&puzzle), format).unwrap();
        let writing =
            nanoseconds_each(copies, || (0..copies).for_each(|_| drop(black_box(write()))));
        let (short, long) = (reading(&write(), copies), reading(&write(), 10 * copies));
        println!(
            "{:<8} {writing:>10.0} {short:>10.0} {:>21.2}×",
            format!("{format:?}"),
            long / short
        );
    }
    println!("\n{:<24} {:>12} {:>12}", "a megabyte of", "sudoku, ms", "queens, ms");
    let units = [
        "Some words of prose.\n",
        "# a comment\n",
        "1 2 3 x\n",
        "{}\n",
        "[1],",
        "[",
        "1,",
        ".",
        "\n",
        "AABB\nABBB\nCCDB\nCDDD\n\n",
        "1\n",
        ".Q../...Q/Q.../..Q.\n",
        "2 4 1 3\n",
    ];
    for unit in units {
        let [sudoku, queens] = megabyte_of(unit);
        println!(
            "{:<24} {sudoku:>12.0} {queens:>12.0}",
            format!("{unit:?}").chars().take(24).collect::<String>()
        );
    }
}
