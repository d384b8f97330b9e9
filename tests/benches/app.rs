//! The time to draw a frame of 160×50 and find what changed, beside ratatui's time for the latter;
//! what pixels add to it; and what a large shelf costs.

use std::hint::black_box;
use std::time::{Duration, Instant};

use backtrail::internal::{Graphics, Headless, Saved, Store};
use backtrail::{Budget, Difficulty, Kind, generate};
use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;

const ROUNDS: usize = 200;

fn median_micros(mut work: impl FnMut()) -> f64 {
    let time = |_| {
        let began = Instant::now();
        work();
        began.elapsed()
    };
    let mut times: Vec<_> = (0..ROUNDS).map(time).collect();
    times.sort();
    times[ROUNDS / 2].as_secs_f64() * 1e6
}

fn main() {
    let screens = [
        ("9x9 edit", "", "", "3 solutions"),
        ("9x9 search, tree shown", "", "\ng20012\n", "the whole search"),
        ("9x9 diagnosis", "", "d", "Preview"),
        ("9x9 play, all marks", "", "pf", "placed"),
        ("9x9 race", "", "\nR ", "Race"),
        ("25x25 search", "", "+++\ng100000\n", "Step 100,000"),
        ("8 queens search", "8", "\ng5000\n", "the whole search"),
        ("64 queens search", "64", "\ng1000000\n", "Step 1,000,000"),
    ];
    println!("{:26}{:>10}{:>22}", "screen", "frame µs", "times the diff alone");
    for (name, queens, keys, ready) in screens {
        let mut app = Headless::new(Saved::default(), 160, 50, Duration::from_millis(100));
        if !queens.is_empty() {
            app.press(KeyCode::Tab).paste(queens);
        }
        let frame = app
            .wait_for_verdict()
            .type_keys(keys)
            .wait_for(ready)
            .wait_for_verdict()
            .draw()
            .clone();
        let blank = Buffer::empty(frame.area);
        let diff = median_micros(|| _ = black_box(blank.diff(&frame)));
        let whole = median_micros(|| _ = black_box(blank.diff(app.draw())));
        println!("{name:26}{whole:10.0}{:22.1}", whole / diff);
    }
    pixels();
    println!(
        "\n{:26}{:>10}{:>14}{:>14}",
        "puzzles on the shelf", "start µs", "a clue µs", "list, ms"
    );
    [1, 10_000].into_iter().for_each(with_shelf);
}

/// A whole frame at 160×50 from a blank screen, and the most that one step sends at 80×24.
fn pixels() {
    let cage = |at: usize| {
        format!(
            ".Cage~15~R{0}C{1}~R{0}C{2}~R{0}C{3}",
            at / 3 + 1,
            at % 3 * 3 + 1,
            at % 3 * 3 + 2,
            at % 3 * 3 + 3
        )
    };
    let killer: String = (0..27).map(cage).collect();
    let regions =
        "AAAAAAABB/ACCCCCCBB/ACDDDDCBB/ACDFFDCCB/EFFFIDBCB/EHHFIDBCB/EHHFIDBCB/EHHGIDBCB/EEEEEDBBB";
    println!(
        "\n{:26}{:>10}{:>22}{:>14}",
        "in pixels", "frame µs", "times characters", "a step, kB"
    );
    for (name, puzzle) in
        [("9x9", ""), ("killer", &*killer), ("8 queens", "8"), ("regions", regions)]
    {
        for graphics in [Graphics::Kitty, Graphics::Sixel] {
            let mut app = Headless::new(Saved::default(), 160, 50, Duration::from_millis(100));
            if puzzle == "8" || puzzle == regions {
                app.press(KeyCode::Tab);
            }
            if !puzzle.is_empty() {
                app.paste(puzzle);
            }
            app.wait_for_verdict().type_keys("\ng40\n").wait_for("Step 40 ").wait_for("paused");
            let characters = median_micros(|| _ = app.draw());
            let frame = median_micros(|| _ = black_box(app.use_pixels(graphics).encode()));
            app.resize(80, 24).encode();
            let step =
                |step| app.press(KeyCode::Right).wait_for(&format!("Step {step} ")).encode().len();
            let most = (41..400).map(step).max().unwrap_or(0) as f64 / 1000.0;
            println!(
                "{:26}{frame:10.0}{:22.1}{most:14.1}",
                format!("{name}, {graphics:?}"),
                frame / characters
            );
        }
    }
}

/// A clue is the dearest keystroke, since each new puzzle is looked for on the shelf.
fn with_shelf(count: u64) {
    let home = tempfile::tempdir().expect("a scratch folder");
    let store = Store::at(home.path().to_owned());
    for seed in 0..count {
        let puzzle = generate(Kind::Sudoku, 9, Difficulty::Easy, seed, &Budget::unlimited());
        store.shelf.put(puzzle.expect("on offer").into());
    }
    store.save(Saved::default());
    let open = || Headless::with_shelf(store.load().0, &store.shelf, 160, 50, Duration::ZERO);
    let start = median_micros(|| _ = open().wait_while_busy().draw());
    let mut app = open();
    let clue = median_micros(|| _ = app.type_keys("5").wait_while_busy().draw());
    let began = Instant::now();
    app.type_keys("/").wait_for("Sudoku, ");
    println!("{count:<26}{start:10.0}{clue:14.0}{:14}", began.elapsed().as_millis());
}
