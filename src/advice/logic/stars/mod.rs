//! The techniques of a Star Battle. Each supposes a square settled one way, and finds a test that fails.

mod findings;
mod sky;
mod what_if;

use self::findings::{Finding, Prospect, tests};
use self::sky::{Chart, Sky};
use super::pencil_marks::PencilMarks;
use super::{Deduction, Focus, Rating, Technique};
use crate::puzzle::{Placement, Puzzle, words};

pub fn find(marks: &PencilMarks, technique: Technique) -> Option<Deduction> {
    let (chart, sky) = (&Chart::new(&marks.rules), &Sky::of(marks));
    if technique == Technique::WhatIf {
        return what_if::find(chart, sky);
    }
    let (mut tests, prospect) = (tests(chart, technique), Prospect::new(chart, sky));
    tests.sort_by_cached_key(|&test| (test.units().len(), chart.open_in(sky, test).len()));
    tests.into_iter().find_map(|test| {
        let mut found = prospect.findings(test);
        found.retain(|it| it.technique() == technique);
        let lack = |it: &Finding| chart.shortfall(&it.denied(chart, sky), test);
        let (first, focus) =
            (*found.first()?, Focus::on(&marks.rules, &Vec::from_iter(test.units())));
        let deduction = if first.has_star {
            let why = format!(
                "A star must go on {}: an empty square there would leave {}.",
                first.cell,
                lack(&first)
            );
            Deduction::placing(technique, Placement::queen(first.cell), focus, why)
        } else {
            // One idea is all the squares that fail in the same way.
            let cells: Vec<_> =
                found.iter().filter(|it| lack(it) == lack(&first)).map(|it| it.cell).collect();
            let why = format!("A star on {} would leave {}.", words::one_of(&cells), lack(&first));
            let others = chart.open_in(sky, test).into_iter().filter(|it| !cells.contains(it));
            let pattern = others.map(Placement::queen).collect();
            let remove = cells.into_iter().map(Placement::queen).collect();
            Deduction::removing(technique, remove, focus, pattern, why)
        };
        Some(Deduction { rating: first.rating(), ..deduction })
    })
}

/// How many squares are still open when no step up to `most` is left, short of a what-if.
pub fn squares_left(puzzle: &Puzzle, most: Rating) -> usize {
    let Some(marks) = PencilMarks::new(puzzle) else { return usize::MAX };
    let (chart, mut sky) = (&Chart::new(&marks.rules), Sky::of(&marks));
    let techniques =
        [Technique::LastSquare, Technique::Confinement, Technique::Blocks, Technique::Counting];
    let ladder: Vec<_> = techniques
        .into_iter()
        .filter(|it| it.rating() <= most)
        .map(|it| tests(chart, it))
        .collect();
    loop {
        let now = sky.clone();
        let prospect = Prospect::new(chart, &now);
        let found = |tests: &Vec<_>| {
            let all = tests.iter().flat_map(|&test| prospect.findings(test));
            Some(Vec::from_iter(all.filter(|it| it.rating() <= most))).filter(|it| !it.is_empty())
        };
        let Some(findings) = ladder.iter().find_map(found) else { return sky.open().len() };
        for Finding { cell, has_star, .. } in findings {
            if sky.is_open(cell) {
                chart.settle(&mut sky, cell, has_star);
            }
        }
    }
}
