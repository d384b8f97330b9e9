//! The report as one JSON object.

use std::collections::BTreeMap;

use serde::Serialize;

use super::report::Report;
use crate::advice::doctor::{
    Cause, Choice, Coverage, Fault, Finding, Fix, Judgement, Part, Several, Suggestion, Unsolvable,
};
use crate::format;
use crate::puzzle::{Cell, Puzzle};

#[derive(Serialize)]
struct Object {
    verdict: &'static str,
    solutions: u64,
    exact: bool,
    #[serde(flatten)]
    finding: FindingFields,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<AnswerObject>,
    #[serde(skip_serializing_if = "Option::is_none")]
    other_answer: Option<AnswerObject>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answers_differ: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrong_entries: Option<Vec<String>>,
    coverage: BTreeMap<&'static str, &'static str>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum FindingFields {
    Unknown {},
    Unsolvable {
        conflict: Vec<String>,
        repairs: Vec<RepairObject>,
        cause: Option<&'static str>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        regions: Vec<char>,
        clashes: Vec<FaultObject>,
        #[serde(skip_serializing_if = "Option::is_none")]
        removal: Option<RepairObject>,
    },
    Unique {
        difficulty: Option<String>,
        redundant: Vec<String>,
    },
    Several {
        differ: Vec<String>,
        fixes: Vec<FixObject>,
        single_clues: Vec<String>,
        values: Vec<ValueObject>,
        repairs: Vec<RepairObject>,
    },
}

#[derive(Serialize)]
struct RepairObject {
    edit: String,
    puzzle: String,
    solutions: u64,
    exact: bool,
    cells: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remark: Option<&'static str>,
}

#[derive(Serialize)]
struct FixObject {
    solution: String,
    add: Vec<String>,
    proven: bool,
    puzzle: String,
}

#[derive(Serialize)]
struct ValueObject {
    cell: String,
    value: char,
    solutions: u64,
    exact: bool,
}

#[derive(Serialize)]
struct AnswerObject {
    valid: Option<bool>,
    wrong: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missing: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    faults: Vec<FaultObject>,
}

#[derive(Serialize)]
struct FaultObject {
    cells: Vec<String>,
    why: String,
}

pub fn report(report: &Report) -> serde_json::Result<String> {
    let (diagnosis, puzzle) = (&report.diagnosis, &report.diagnosis.puzzle);
    let (verdict, finding) = match &diagnosis.finding {
        Finding::Unknown { .. } => ("unknown", FindingFields::Unknown {}),
        Finding::Unsolvable(case) => ("none", unsolvable(puzzle, case)),
        Finding::Unique(case) => {
            let difficulty = case.difficulty.map(|difficulty| difficulty.to_string());
            ("unique", FindingFields::Unique { difficulty, redundant: names(&diagnosis.cells()) })
        }
        Finding::Several(case) => ("multiple", several(report, case)),
    };
    let mut answers = report.answers.iter().map(|given| answer(puzzle, &given.judgement));
    serde_json::to_string(&Object {
        verdict,
        solutions: diagnosis.count().found,
        exact: diagnosis.count().exact,
        finding,
        answer: answers.next(),
        other_answer: answers.next(),
        answers_differ: report.comparison().map(|comparison| names(&comparison.differ)),
        wrong_entries: report.game.as_ref().map(|it| names(&it.1.cells())),
        coverage: diagnosis.coverage().into_iter().map(coverage).collect(),
    })
}

fn unsolvable(puzzle: &Puzzle, case: &Unsolvable) -> FindingFields {
    let cause = case.conflict.as_ref().map(|conflict| &conflict.cause);
    FindingFields::Unsolvable {
        conflict: case.conflict.iter().flat_map(|conflict| names(&conflict.cells)).collect(),
        repairs: case.repairs.items.iter().map(repair).collect(),
        cause: cause.map(|cause| match cause {
            Cause::Clash => "clash",
            Cause::Clues => "clues",
            Cause::Regions(_) => "regions",
            Cause::RegionCount(_) => "region count",
            Cause::Size => "size",
            Cause::Broken(_) | Cause::Rules(_) => "rules",
        }),
        regions: match cause {
            Some(Cause::Regions(regions)) => regions.iter().map(|region| region.label()).collect(),
            _ => Vec::new(),
        },
        clashes: case.clashes.iter().map(|&clash| fault(puzzle, &Fault::Clash(clash))).collect(),
        removal: case.removal.as_ref().map(repair),
    }
}

fn repair(repair: &Suggestion) -> RepairObject {
    RepairObject {
        edit: repair.label.clone(),
        puzzle: format::line(&repair.puzzle),
        solutions: repair.solutions.found,
        exact: repair.solutions.exact,
        cells: names(&repair.cells),
        remark: repair.remark,
    }
}

fn several(report: &Report, case: &Several) -> FindingFields {
    let puzzle = &report.diagnosis.puzzle;
    let clues = |fix: &Fix| fix.add.iter().map(|&clue| puzzle.name(clue)).collect::<Vec<_>>();
    let fix = |fix: &Fix| FixObject {
        solution: format::solution_line(puzzle, &fix.solution),
        add: clues(fix),
        proven: fix.proven,
        puzzle: format::line(&fix.suggestion.puzzle),
    };
    let value = |choice: &Choice| ValueObject {
        cell: choice.placement.cell.to_string(),
        value: puzzle.symbol(choice.placement.value),
        solutions: choice.solutions.found,
        exact: choice.solutions.exact,
    };
    let of_answers = report.answers.iter().filter_map(|answer| answer.fix.as_ref());
    let mut fixes: Vec<_> = case.fixes.items.iter().chain(of_answers).collect();
    fixes.sort_by_key(|fix| (&fix.solution, fix.add.len()));
    fixes.dedup_by_key(|fix| &fix.solution);
    FindingFields::Several {
        differ: names(&report.diagnosis.cells()),
        fixes: fixes.into_iter().map(fix).collect(),
        single_clues: case.single_clues.items.iter().flat_map(clues).collect(),
        values: case.choices.items.iter().map(value).collect(),
        repairs: case.repairs.items.iter().map(repair).collect(),
    }
}

fn answer(puzzle: &Puzzle, judgement: &Judgement) -> AnswerObject {
    AnswerObject {
        valid: judgement.valid(),
        wrong: names(&judgement.wrong),
        missing: Some(judgement.missing).filter(|&missing| missing > 0),
        faults: judgement.faults.iter().map(|each| fault(puzzle, each)).collect(),
    }
}

fn fault(puzzle: &Puzzle, fault: &Fault) -> FaultObject {
    FaultObject { cells: names(&fault.cells()), why: fault.describe(puzzle) }
}

fn coverage((part, coverage): (Part, Coverage)) -> (&'static str, &'static str) {
    let field = match part {
        Part::Solutions => "solutions",
        Part::Values => "values",
        Part::SingleClues => "single_clues",
        Part::Fixes => "fixes",
        Part::Conflict => "conflict",
        Part::Repairs => "repairs",
        Part::Redundant => "redundant",
        Part::Difficulty => "difficulty",
    };
    let reach = match coverage {
        Coverage::NotReached => "not reached",
        Coverage::Partial => "partial",
        Coverage::Exact => "exact",
    };
    (field, reach)
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(Cell::to_string).collect()
}
