//! The programs of the Code panel take the steps that we take.

use std::process::Command;

use crate::support::{THREE_ANSWERS, run};

const REGIONS: &str = "AAABBBB/CAADEEE/CAADDEE/CAFFFEG/CCFFFGG/CCCFFGG/CCCFFFF";

/// A line of `trace` as lines of a program's log. Those do not log rejections.
fn logged(line: &str) -> Option<String> {
    let step: serde_json::Value = serde_json::from_str(line).unwrap();
    let cell =
        || ["row", "col"].map(|name| (step[name].as_u64().unwrap() - 1).to_string()).join(" ");
    match (step["kind"].as_str()?, step.get("value")) {
        ("place", Some(value)) => Some(format!("place {} {value}", cell())),
        ("place", None) => Some(format!("place {}", cell())),
        ("move", Some(value)) => {
            let from = &step["from"];
            let other =
                ["row", "col"].map(|name| (from[name].as_u64().unwrap() - 1).to_string()).join(" ");
            Some(format!(
                "remove {other}\nremove {0}\nplace {0} {value}\nplace {other} {1}",
                cell(),
                from["value"]
            ))
        }
        ("move", None) => {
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
#[ignore = "needs python3, pyflakes3 and node"]
fn programs_take_our_steps() {
    let folder = tempfile::tempdir().unwrap();
    let boards = [
        (&["queens"][..], &["1", "3", "4", "8"][..]),
        (&["queens", "--regions"], &[REGIONS, "AABB/AABB/CCDD/CCDD"]),
        (&["sudoku"], &[THREE_ANSWERS, ".4.1...4........"]),
    ];
    let names = "scan sweep sets bits jump fewest cover repair climb anneal genetic".split(' ');
    let mixes = ["reading", "fewest", "degree", "cover"]
        .map(|order| ["forward", "arc", "singles"].map(|it| format!("scan+{order}+{it}")));
    let strategies: Vec<_> = names.chain(mixes.as_flattened().iter().map(String::as_str)).collect();
    let mut programs = 0;
    for (board, puzzles) in boards {
        for (language, ending, runner) in
            [("python", "py", "python3"), ("javascript", "js", "node")]
        {
            for strategy in &strategies {
                let code =
                    run(&[&["code", "--strategy", strategy, "--language", language], board]
                        .concat());
                if code.status != 0 {
                    continue;
                }
                let path = folder.path().join(format!("program{programs}.{ending}"));
                std::fs::write(&path, code.success()).unwrap();
                programs += 1;
                for puzzle in puzzles {
                    let theirs = Command::new(runner).arg(&path).arg(puzzle).output().unwrap();
                    let ours = run(&["trace", board[0], puzzle, "--strategy", strategy]).stdout;
                    let ours: String =
                        ours.lines().filter_map(logged).map(|line| line + "\n").collect();
                    let is_same = str::from_utf8(&theirs.stdout).unwrap().lines().eq(ours.lines());
                    assert!(
                        theirs.status.success() && is_same,
                        "{strategy} in {language} on {puzzle}"
                    );
                }
            }
        }
    }
    assert_eq!(programs, 67);
    // With a name left over or missing, the parts do not fit together.
    let linted = Command::new("pyflakes3").arg(folder.path()).output().unwrap();
    assert!(linted.status.success(), "{}", String::from_utf8_lossy(&linted.stdout));
}

#[test]
fn a_program_that_there_is_not_is_refused() {
    assert!(run(&["code", "queens"]).success().contains("def solve(row):"));
    let refusal =
        run(&["code", "queens", "--strategy", "cover", "--language", "javascript"]).refusal();
    assert!(refusal.contains("--language python"));
    assert!(run(&["code", "sudoku", "--strategy", "sweep"]).refusal().contains(
        "not for sudoku: use scan, sets, fewest, cover, forward, arc, jump, norvig, sat"
    ));
}
