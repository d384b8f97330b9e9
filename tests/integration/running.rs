//! `--run`: programs that are traced and judged. Those that need an interpreter are ignored.

use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{command, run, run_with, shared};

fn saved(name: &str, source: &str) -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name).display().to_string();
    std::fs::write(&path, source).unwrap();
    (folder, path)
}

/// What differs from the `verdict`, which is as `learners.txt` has it.
fn misjudged(path: &str, arguments: &str, verdict: &str, words: &str) -> Option<String> {
    let time = if verdict.starts_with("endless") && words.is_empty() { "1" } else { "10" };
    let rest = ["--run", path, "--format", "json", "--time", time];
    let judged =
        run(&["judge"].into_iter().chain(arguments.split(' ')).chain(rest).collect::<Vec<_>>());
    let report: Value = serde_json::from_str(&judged.stdout).unwrap_or_default();
    let (first, names_line) = (&report["faults"][0], verdict.ends_with(char::is_numeric));
    let found = match (judged.status, first["kind"].as_str()) {
        (0, None) => "right".into(),
        (1, Some(kind)) if names_line => format!("{kind} {}", first["source_line"]),
        (1, Some(kind)) => kind.into(),
        (2, None) => "refused".into(),
        (status, _) => format!("status {status}"),
    };
    let checked =
        if report["checked"] == serde_json::json!(["search"]) { "Only the search" } else { "" };
    let said = format!("{} {} {checked} {}", first["why"], report["likely"], judged.stderr);
    (found != verdict || !said.contains(words))
        .then(|| format!("expected {verdict} {words}\n  found {found}: {said}"))
}

#[test]
#[ignore = "needs python3 and node"]
fn programs_in_many_styles_get_their_verdicts() {
    let (mut faults, mut styles) = (Vec::new(), 0);
    for section in include_str!("learners.txt").split("\n=== ").skip(1) {
        let (heading, rest) = section.split_once('\n').unwrap();
        let mut parts = rest.trim_end().split("\n--- ");
        let (heading, source) = (Vec::from_iter(heading.split(" | ")), parts.next().unwrap());
        let mut check = |source: &str, edit: &str, verdict: &[&str]| {
            let (_folder, path) = saved(heading[0], source);
            let fault = misjudged(&path, heading[1], verdict[0], verdict.get(1).unwrap_or(&""));
            faults.extend(fault.map(|fault| format!("{} {edit}\n  {fault}", heading[0])));
        };
        check(source, "", &heading[2..]);
        for line in parts {
            // An edit may have a bar or an arrow of its own.
            let is_verdict = |at: &usize| {
                let kinds =
                    "right refused clash skipped not false crash endless missing invalid empty";
                kinds.split(' ').any(|kind| line[at + 3..].starts_with(kind))
            };
            let (edit, verdict) = line.split_at(
                line.match_indices(" | ").map(|it| it.0).filter(is_verdict).last().unwrap(),
            );
            let splits = edit.match_indices(" => ").map(|(at, _)| (&edit[..at], &edit[at + 4..]));
            let (old, new) = splits.filter(|it| source.contains(it.0)).last().expect(edit);
            check(
                &source.replacen(old, new, 1),
                edit,
                &Vec::from_iter(verdict.split(" | ").skip(1)),
            );
        }
        styles += 1;
    }
    assert!(faults.is_empty() && styles > 12, "\n{}", faults.join("\n"));
}

#[test]
#[ignore = "reads ../shared"]
fn the_samples_of_learners_get_their_verdicts() {
    let table = std::fs::read_to_string(shared("learners/expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let [file, arguments, kind, line, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let verdict = if kind.is_empty() { "right".into() } else { format!("{kind} {line}") };
        let path = shared("learners").join(file).display().to_string();
        assert_eq!(misjudged(&path, arguments, verdict.trim(), ""), None, "{file}");
    }
}

#[test]
#[ignore = "needs python3 and node"]
fn programs_that_are_traced_take_the_steps_of_scan() {
    for (board, puzzle) in [("queens", "6"), ("sudoku", ".4.1...4........")] {
        for (language, name) in [("python", "scan.py"), ("javascript", "scan.js")] {
            let (_folder, path) =
                saved(name, &run(&["code", board, "--language", language]).success());
            let steps = |text: String| {
                let step = |line| serde_json::from_str::<Value>(line).unwrap();
                text.lines().map(step).collect::<Vec<_>>()
            };
            let gist = |step: &Value| ["kind", "row", "col", "value"].map(|it| step[it].clone());
            let theirs =
                steps(run(&["trace", board, puzzle, "--run", &path, "--", puzzle]).success());
            let ours = steps(run(&["trace", board, puzzle]).success());
            assert!(theirs.iter().map(gist).eq(ours.iter().map(gist)), "{board} {language}");
            assert!(theirs.iter().all(|step| step["source_line"].is_u64()));
        }
    }
}

#[test]
#[ignore = "needs java and c++"]
fn programs_to_start_from_write_a_right_log_with_its_lines() {
    let line = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
    for (board, puzzle) in [("queens", "6"), ("sudoku", line)] {
        for (language, name) in [("java", "Main.java"), ("cpp", "main.cpp")] {
            let source = run(&["code", board, "--language", language]).success();
            let (folder, path) = saved(name, &source);
            let mut program = Command::new("java");
            program.arg(&path);
            if language == "cpp" {
                let built = folder.path().join("main");
                let flags = ["-Wall", "-Wextra", "-Werror", &path, "-o"];
                assert!(Command::new("c++").args(flags).arg(&built).status().unwrap().success());
                program = Command::new(built);
            }
            let log = String::from_utf8(program.arg(puzzle).output().unwrap().stdout).unwrap();
            for step in log.lines() {
                let line: usize = step.rsplit_once('@').unwrap().1.parse().unwrap();
                assert!(source.lines().nth(line - 1).unwrap().contains(&step[..5]), "{step}");
            }
            assert!(
                run_with(&["judge", board, puzzle, "--log", "-"], log)
                    .success()
                    .starts_with("Right")
            );
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs python3"]
fn programs_and_their_children_do_not_outlive_a_judge_that_is_killed() {
    let source = "import os, subprocess, sys\nchild = subprocess.Popen(['sleep', '100'])\nopen(sys.argv[1] + '.new', 'w').write(f'{os.getpid()} {child.pid}')\nos.rename(sys.argv[1] + '.new', sys.argv[1])\nchild.wait()";
    let (folder, path) = saved("parent.py", source);
    let note = folder.path().join("pids").display().to_string();
    let mut judge =
        command(&["judge", "queens", "4", "--run", &path, "--time", "100", "--", &note])
            .spawn()
            .unwrap();
    let comes_true = |test: &dyn Fn() -> bool| {
        (0..3000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            test()
        })
    };
    assert!(comes_true(&|| std::path::Path::new(&note).exists()));
    let is_alive = |pid: &str| {
        std::fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|it| !it.contains(") Z "))
    };
    let pids = std::fs::read_to_string(&note).unwrap();
    assert!(pids.split(' ').all(is_alive));
    judge.kill().unwrap();
    judge.wait().unwrap();
    assert!(comes_true(&|| !pids.split(' ').any(is_alive)));
}

#[test]
#[ignore = "needs python3"]
fn programs_say_which_variable_was_taken_and_watch_overrides_it() {
    let source =
        include_str!("learners.txt").split("leetcode-sets.py | queens 6 | right\n").nth(1).unwrap();
    let (folder, path) = saved("mine.py", source.split("\n---").next().unwrap());
    std::fs::write(folder.path().join("json.py"), "raise SystemExit('it ran')").unwrap();
    let judge = |more: &[&str]| {
        let output = command(&[&["judge", "queens", "6", "--run", &path], more].concat())
            .current_dir(&folder)
            .output()
            .unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap().replace('\n', " ")
    };
    assert!(
        judge(&[]).contains("taken to be `board`, from line 5. `cols` would fit too"),
        "{}",
        judge(&[])
    );
    assert!(judge(&["--watch", "cols", "--format", "json"]).contains(r#""board":"cols""#));
    assert!(judge(&["--watch", "bord"]).contains("no variable bord"));
}

#[test]
fn what_cannot_be_run_is_refused_with_the_cause() {
    let (_folder, path) = saved("mine.py", "");
    let output =
        command(&["judge", "queens", "4", "--run", &path]).env("PATH", "").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("is not installed"));
    assert!(
        run(&["judge", "queens", "4", "--run", "absent.js"]).refusal().contains("cannot read it")
    );
    assert!(run(&["trace", "queens", "4", "--run", "Main.java"]).refusal().contains("--log"));
    assert!(
        run(&["judge", "queens", "4", "--log", "-", "--watch", "board"])
            .refusal()
            .contains("--watch")
    );
}

#[test]
fn a_log_may_have_rejections_and_lines_of_source() {
    let log =
        "reject the idea\nplace 0 0 @7\nreject 1 0 @9\nreject 1 9\nremove 0 0 @8\nreject 0 1 @9\n";
    let judged = run_with(&["judge", "queens", "4", "--log", "-", "--format", "json"], log);
    let first = &serde_json::from_str::<Value>(&judged.stdout).unwrap()["faults"][0];
    assert_eq!(
        (&first["kind"], &first["line"], &first["source_line"]),
        (&"skipped".into(), &6.into(), &9.into())
    );
}
