//! How often the doctor names the puzzle that was meant; and the setter's commands, as whole processes.

use std::process::Command;
use std::time::Instant;

use backtrail::internal::Random;
use backtrail::{Budget, Cell, Difficulty, Kind, Puzzle, Sudoku, diagnose, generate};

const PUZZLES: usize = 200;

/// Spoils a puzzle at a random place, or fails to.
type Slip = fn(&Puzzle, &mut Random) -> Option<Puzzle>;

fn main() {
    let slips: [(&str, Kind, Slip); 5] = [
        ("wrong digit", Kind::Sudoku, |meant, random| {
            retyped(meant, random, |values, at, random| {
                (values[at] != 0).then(|| values[at] = 1 + random.below(9) as u8)
            })
        }),
        ("moved clue", Kind::Sudoku, |meant, random| {
            retyped(meant, random, |values, at, random| {
                let to = at.checked_add_signed([-1, 1, -9, 9][random.below(4)])?;
                (values[at] != 0
                    && values.get(to) == Some(&0)
                    && (at / 9 == to / 9 || at % 9 == to % 9))
                    .then(|| values.swap(at, to))
            })
        }),
        ("dropped blank", Kind::Sudoku, |meant, random| {
            retyped(meant, random, |values, at, _| {
                (values[at] == 0).then(|| values[at..].rotate_left(1))
            })
        }),
        ("doubled blank", Kind::Sudoku, |meant, random| {
            retyped(meant, random, |values, at, _| {
                (values[at] == 0).then(|| values.copy_within(at..80, at + 1))
            })
        }),
        ("wrong region", Kind::Queens, |meant, random| {
            let Puzzle::Queens(mut board) = meant.clone() else { return None };
            let (line, at) = (random.below(9), random.below(8));
            let pair = [at, at + 1].map(|at| if line % 2 == 0 { (line, at) } else { (at, line) });
            let pair = random.shuffled(pair.map(|(row, col)| Cell::new(row, col)));
            board.set_region(pair[0], board.region(pair[1]));
            Some(board.into())
        }),
    ];
    println!(
        "{:16}{:>9}{:>14}{:>11}{:>10}",
        "slip", "first, %", "among 5, %", "median ms", "worst ms"
    );
    slips.into_iter().for_each(|(name, kind, slip)| diagnose_all(name, kind, slip));
    commands();
}

fn retyped(
    meant: &Puzzle,
    random: &mut Random,
    change: fn(&mut [u8], usize, &mut Random) -> Option<()>,
) -> Option<Puzzle> {
    let Puzzle::Sudoku(grid) = meant else { return None };
    let mut values = grid.values().to_vec();
    change(&mut values, random.below(81), random)?;
    Sudoku::from_values(grid.shape(), values).ok().map(Puzzle::from)
}

/// A slip that leaves one solution cannot be noticed, so another is made.
fn diagnose_all(name: &str, kind: Kind, slip: Slip) {
    let (budget, random, mut places, mut times) =
        (&Budget::unlimited(), &mut Random::new(1), Vec::new(), Vec::new());
    for seed in 0..PUZZLES {
        let difficulty = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard][seed % 3];
        let meant = generate(kind, 9, difficulty, seed as u64, budget).expect("on offer");
        let is_noticed = |typed: &Puzzle| backtrail::count(typed, Some(2), budget).found != 1;
        let typed = std::iter::repeat_with(|| slip(&meant, random))
            .flatten()
            .find(is_noticed)
            .expect("endless");
        let began = Instant::now();
        let diagnosis = diagnose(&typed, budget, |_| {});
        times.push(began.elapsed().as_millis());
        places.extend(diagnosis.suggestions().position(|it| it.puzzle == meant));
    }
    times.sort_unstable();
    let [first, five] =
        [1, 5].map(|most| 100 * places.iter().filter(|&&place| place < most).count() / PUZZLES);
    println!("{name:16}{first:9}{five:14}{:11}{:10}", times[PUZZLES / 2], times[PUZZLES - 1]);
}

fn commands() {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let run = |line: String| {
        let began = Instant::now();
        let mut command = Command::new(env!("CARGO_BIN_EXE_backtrail"));
        let output =
            command.args(line.split(' ')).current_dir(&folder).output().expect("it starts");
        assert!(output.status.success(), "{line}: {output:?}");
        (began.elapsed().as_millis(), output.stdout)
    };
    println!("\n{:44}{:>10}{:>10}", "generate", "median ms", "worst ms");
    for order in [
        "sudoku --technique x-wing",
        "sudoku --rating 5..7",
        "sudoku --rule killer",
        "sudoku --rule jigsaw",
        "sudoku --rule diagonal",
        "queens --stars 2",
    ] {
        let mut times: Vec<_> =
            (0..21).map(|seed| run(format!("generate {order} --seed {seed}")).0).collect();
        times.sort_unstable();
        println!("{order:44}{:10}{:10}", times[10], times[20]);
    }
    std::fs::write(
        folder.path().join("100.txt"),
        run("generate sudoku --count 100 --difficulty expert --seed 1".into()).1,
    )
    .expect("writable");
    let time = run("print sudoku 100.txt -o 100.pdf --solutions".into()).0;
    println!(
        "\n100 expert puzzles printed with solutions: {time} ms, {} kB",
        std::fs::read(folder.path().join("100.pdf")).expect("written").len() / 1000
    );
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/bench/17clue.txt");
    if std::fs::copy(sample, folder.path().join("17.txt")).is_ok() {
        println!(
            "17clue through --distinct: {} ms",
            run("convert sudoku 17.txt --distinct".into()).0
        );
    }
}
