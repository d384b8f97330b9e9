//! Real files, read as `expected.tsv` says.

use crate::support::{run, run_with, shared};

struct Sample {
    path: String,
    kind: String,
    puzzles: usize,
    solutions: String,
    first: String,
}

fn samples() -> Vec<Sample> {
    let table = std::fs::read_to_string(shared("samples/expected.tsv")).unwrap();
    let sample = |row: &str| {
        let fields: Vec<_> = row.split('\t').collect();
        Sample {
            path: shared("samples").join(fields[0]).to_str().unwrap().to_owned(),
            kind: fields[1].to_owned(),
            puzzles: fields[2].parse().unwrap(),
            solutions: fields[3].to_owned(),
            first: fields[4].to_owned(),
        }
    };
    let samples: Vec<_> = table.lines().skip(1).map(sample).collect();
    assert!(samples.len() > 50);
    samples
}

impl Sample {
    /// The format of the expected puzzle.
    fn format(&self) -> &str {
        if self.kind == "sudoku" { "numbers" } else { "line" }
    }
}

#[test]
#[ignore = "reads ../shared"]
fn every_sample_reads_as_expected() {
    let misread = |sample: &Sample| {
        let read = run(&["convert", &sample.kind, &sample.path, "--format", sample.format()]);
        let found = (read.status, read.lines().len(), read.lines().first().copied());
        let is_right = found == (0, sample.puzzles, Some(&sample.first));
        (!is_right).then(|| format!("{}: {read:?}", sample.path))
    };
    let wrong: Vec<_> = samples().iter().filter_map(misread).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[ignore = "reads ../shared"]
fn every_sample_survives_every_format() {
    for sample in samples() {
        let convert = |format| ["convert", &sample.kind, "-", "--format", format];
        let file = std::fs::read(&sample.path).unwrap();
        let lines = run_with(&convert("line"), &file).success();
        let only_sudoku = if sample.kind == "sudoku" { &["sdk", "ss"][..] } else { &[] };
        for format in ["line", "grid", "json", "csv"].iter().chain(only_sudoku) {
            let written = run_with(&convert(format), &file).success();
            assert_eq!(
                run_with(&convert("line"), written).success(),
                lines,
                "{} as {format}",
                sample.path
            );
        }
    }
}

#[test]
#[ignore = "reads ../shared"]
fn first_puzzles_have_the_expected_number_of_solutions() {
    let is_quick =
        |sample: &Sample| !sample.path.contains("25x25") && !sample.path.contains("-28-");
    for sample in samples().into_iter().filter(is_quick) {
        let least = sample.solutions.strip_suffix('+');
        let counted =
            run(&["count", &sample.kind, &sample.first, "--limit", least.unwrap_or("1000")]);
        assert_eq!(counted.lines(), [least.unwrap_or(&sample.solutions)], "{}", sample.path);
    }
}

#[test]
#[ignore = "reads ../shared"]
fn clues_that_fit_other_boxes_bring_a_suggestion() {
    let path = shared("samples/12x12-numbers.txt");
    let path = path.to_str().unwrap();
    let usual = run(&["solve", "sudoku", path]);
    assert_eq!((usual.status, usual.stderr.contains("--box 2x6")), (1, true), "{usual:?}");
    assert_eq!(run(&["solve", "sudoku", path, "--box", "2x6"]).status, 0);
}

#[test]
#[ignore = "reads ../shared"]
fn what_the_first_release_misread_is_read_or_refused() {
    let table = std::fs::read_to_string(shared("faults/expected.tsv")).unwrap();
    let misread = |row: &str| {
        let [file, kind, outcome, reading, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let path = shared("faults").join(file);
        let read = run(&["convert", kind, path.to_str().unwrap(), "--format", "line"]);
        let is_read = read.status == 0 && read.lines().join(" ") == reading;
        let is_right = match outcome {
            "read" => is_read,
            "read with a note" => is_read && !read.stderr.is_empty(),
            "read or refuse" => is_read || read.status == 2 && read.stdout.is_empty(),
            _ => read.status == 2,
        };
        (!is_right).then(|| format!("{file}: {read:?}"))
    };
    let wrong: Vec<_> = table.lines().skip(1).filter_map(misread).collect();
    assert!(wrong.is_empty() && table.lines().count() > 40, "{}", wrong.join("\n"));
}

#[test]
#[ignore = "reads ../shared"]
fn every_line_of_hodokus_library_is_read() {
    let path = shared("hints/reglib-1.3.txt");
    assert_eq!(run(&["convert", "sudoku", path.to_str().unwrap()]).success().lines().count(), 1112);
}

#[test]
#[ignore = "reads ../shared"]
fn every_fault_has_its_verdict() {
    let table = std::fs::read_to_string(shared("faults/verdicts.tsv")).unwrap();
    let misjudged = |row: &str| {
        let [file, arguments, outcome, result, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let path = shared("faults").join(file);
        let named = |word| if word == "FILE" { path.to_str().unwrap() } else { word };
        let done = run(&arguments.split(' ').map(named).collect::<Vec<_>>());
        let (gives, is_quiet) = (done.lines().join(" ") == result, done.stderr.is_empty());
        let is_right = match outcome {
            "gives" => gives,
            "gives quietly" => gives && is_quiet,
            "gives with a note" => gives && !is_quiet,
            "gives or refuses" => gives || done.status == 2,
            "refuses" => done.status == 2,
            "refuses or notes" => !is_quiet,
            "right" => done.status == 0,
            "wrong" => done.status == 1,
            "right or refuses" => done.status != 1,
            _ => panic!("{row}"),
        };
        (!is_right).then(|| format!("{file}: {done:?}"))
    };
    let wrong: Vec<_> = table.lines().skip(1).filter_map(misjudged).collect();
    assert!(wrong.is_empty() && table.lines().count() > 30, "{}", wrong.join("\n"));
}
