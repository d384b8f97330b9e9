//! The programs of the Code panel take the steps that we take.

use std::process::Command;

use crate::support::run;

const THREE_ANSWERS: &str =
    ".7...6.48..8..75.....5....689....3..7...2.9.4..3....152....3.....62..4..93.4...8.";
const REGIONS: &str = "AAABBBB/CAADEEE/CAADDEE/CAFFFEG/CCFFFGG/CCCFFGG/CCCFFFF";

/// A line of `trace` as lines of a program's log. Those do not log rejections.
fn logged(line: &str) -> Option<String> {
    let step: serde_json::Value = serde_json::from_str(line).unwrap();
    let cell =
        || ["row", "col"].map(|name| (step[name].as_u64().unwrap() - 1).to_string()).join(" ");
    match (step["kind"].as_str()?, step.get("value")) {
        ("place", Some(value)) => Some(format!("place {} {value}", cell())),
        ("place", None) => Some(format!("place {}", cell())),
        ("move", _) => {
            let [row, from] =
                [&step["row"], &step["from"]["col"]].map(|it| it.as_u64().unwrap() - 1);
            Some(format!("remove {row} {from}\nplace {}", cell()))
        }
        ("backtrack", _) => Some(format!("remove {}", cell())),
        ("solution", _) => Some("solution".into()),
        _ => None,
    }
}

#[test]
#[ignore = "needs python3 and node"]
fn programs_take_our_steps() {
    let folder = tempfile::tempdir().unwrap();
    let programs = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/programs");
    let boards = [
        ("queens", &["queens"][..], &["1", "3", "4", "8"][..]),
        ("regions", &["queens", "--regions"], &[REGIONS, "AABB/AABB/CCDD/CCDD"]),
        ("sudoku", &["sudoku"], &[THREE_ANSWERS, ".4.1...4........"]),
    ];
    let mut checked = 0;
    for (name, board, puzzles) in boards {
        for file in std::fs::read_dir(programs.join(name)).unwrap().map(|it| it.unwrap().path()) {
            let (strategy, ending) =
                file.file_name().unwrap().to_str().unwrap().split_once('.').unwrap();
            let (language, runner) =
                if ending == "py" { ("python", "python3") } else { ("javascript", "node") };
            let path = folder.path().join(format!("program.{ending}"));
            let code =
                run(&[&["code", "--strategy", strategy, "--language", language], board].concat());
            std::fs::write(&path, code.success()).unwrap();
            for puzzle in puzzles {
                let theirs = Command::new(runner).arg(&path).arg(puzzle).output().unwrap();
                let ours = run(&["trace", board[0], puzzle, "--strategy", strategy]).success();
                let ours: String =
                    ours.lines().filter_map(logged).map(|line| line + "\n").collect();
                let is_same = str::from_utf8(&theirs.stdout).unwrap().lines().eq(ours.lines());
                assert!(theirs.status.success() && is_same, "{} on {puzzle}", file.display());
                checked += 1;
            }
        }
    }
    assert!(checked >= 88);
}

#[test]
fn a_program_that_there_is_not_is_refused() {
    assert!(run(&["code", "queens"]).success().contains("def solve(row):"));
    let refusal =
        run(&["code", "queens", "--strategy", "cover", "--language", "javascript"]).refusal();
    assert!(refusal.contains("--language python"));
    assert!(
        run(&["code", "sudoku", "--strategy", "sweep"])
            .refusal()
            .contains("not for sudoku: use scan, sets, fewest, cover, forward, arc or jump")
    );
}
