//! Variant sudoku and Star Battle, each read, built and counted to 2. The tables are in `../shared`.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Instant;

use backtrail::{Budget, Kind, ReadOptions};

fn main() {
    let options = ReadOptions::default();
    println!("{:<20}{:>8}{:>10}{:>10}{:>10}", "in ms", "puzzles", "total", "median", "worst");
    // Which columns hold the set and the count.
    for (table, kind, set, count) in [("sudoku", Kind::Sudoku, 0, 3), ("stars", Kind::Queens, 2, 4)]
    {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../shared/variants/{table}.tsv"));
        let text = std::fs::read_to_string(path).expect("the table is there");
        let mut sets = BTreeMap::<_, Vec<f64>>::new();
        for row in text
            .lines()
            .skip(1)
            .map(|row| row.split('\t').collect::<Vec<_>>())
            .filter(|row| row[2] != "refuse")
        {
            let start = Instant::now();
            let puzzle =
                backtrail::read(row[1].as_bytes(), kind, options).next().unwrap().unwrap().puzzle;
            let found = backtrail::count(&puzzle, Some(2), &Budget::unlimited()).found;
            sets.entry(row[set]).or_default().push(start.elapsed().as_secs_f64() * 1e3);
            assert_eq!(found.to_string(), row[count], "{}", row[1]);
        }
        for (set, mut times) in sets {
            times.sort_by(f64::total_cmp);
            let (count, total) = (times.len(), times.iter().sum::<f64>());
            println!(
                "{:<20}{count:>8}{total:>10.1}{:>10.2}{:>10.1}",
                format!("{table} {set}").replace("sudoku ", ""),
                times[count / 2],
                times[count - 1]
            );
        }
    }
}
