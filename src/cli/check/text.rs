//! The report for people: paragraphs, a board where it helps, and only the start of a long list.

use std::collections::BTreeMap;

use super::report::{Answer, Report};
use crate::advice::doctor::{Diagnosis, Finding, Fix, Section, Several};
use crate::cli::common::{diagram, wrap, wrap_with};
use crate::puzzle::words::grouped;
use crate::puzzle::{Cell, Puzzle};

/// A list longer than this is cut to half of it.
const LONGEST_LIST: usize = 16;

pub fn report(report: &Report) -> String {
    let puzzle = &report.diagnosis.puzzle;
    let subjects: &[_] = match report.answers.len() {
        1 => &["Your answer"],
        _ => &["The first answer", "The second answer"],
    };
    let mut paragraphs = Vec::new();
    if let Some((position, mistakes)) = &report.game {
        let is_right = mistakes.cells().is_empty();
        paragraphs.push(wrap(&if is_right {
            "Your entries are all right so far.".into()
        } else {
            mistakes.sentence(puzzle)
        }));
        paragraphs.extend(board(position, &mistakes.cells()));
    }
    if report.is_split_unsure && matches!(report.diagnosis.finding, Finding::Unsolvable(_)) {
        let why = "These digits have no solution together. Some may be a player's entries, and the picture does not show which, so none is blamed. In the app, ! turns a clue into an entry.";
        return wrap(why) + "\n";
    }
    for (given, subject) in report.answers.iter().zip(subjects) {
        paragraphs.extend(answer(puzzle, given, subject));
    }
    paragraphs.extend(report.comparison().map(|comparison| wrap(&comparison.describe())));
    paragraphs.extend(diagnosis(&report.diagnosis));
    paragraphs.join("\n\n") + "\n"
}

fn answer(puzzle: &Puzzle, Answer { judgement, fix }: &Answer, subject: &str) -> Vec<String> {
    let mut opening = judgement.headline(subject);
    if let Some(fix) = fix {
        opening += &format!(" To make it the only solution, add {}.", advice(puzzle, fix));
    }
    let faults = judgement.faults.iter().map(|fault| fault.describe(puzzle)).collect();
    [list(&opening, faults)].into_iter().chain(board(&judgement.board, &judgement.wrong)).collect()
}

fn diagnosis(diagnosis: &Diagnosis) -> Vec<String> {
    let opening = [vec![diagnosis.headline()], diagnosis.explanation()].concat();
    let mut paragraphs = vec![wrap(&opening.join(" "))];
    let (puzzle, marked_board) =
        (&diagnosis.puzzle, || board(&diagnosis.puzzle, &diagnosis.cells()));
    match &diagnosis.finding {
        Finding::Several(_) if puzzle.is_plain_queens() => return paragraphs,
        Finding::Unknown { .. } | Finding::Unique(_) => {}
        Finding::Unsolvable(_) => {
            paragraphs.extend(marked_board());
            paragraphs.extend(diagnosis.sections().iter().map(section));
        }
        Finding::Several(several) => {
            paragraphs.extend(marked_board());
            paragraphs.extend(
                diagnosis
                    .sections()
                    .first()
                    .filter(|_| !several.repairs.items.is_empty())
                    .map(section),
            );
            paragraphs.extend(values(puzzle, several));
            paragraphs.extend(single_clues(puzzle, several));
            paragraphs.extend(fixes(puzzle, several));
        }
    }
    let caveats: Vec<_> = diagnosis.caveats().iter().map(|sentence| wrap(sentence)).collect();
    paragraphs.extend((!caveats.is_empty()).then(|| caveats.join("\n")));
    paragraphs
}

/// The board, if its brackets would single anything out.
fn board(board: &Puzzle, marked: &[Cell]) -> Option<String> {
    (!marked.is_empty() && marked.len() * 4 <= board.size().pow(2) * 3).then(|| {
        let key = diagram::key(board).map(|key| format!("\n     {key}"));
        diagram::draw(board, marked, 1) + &key.unwrap_or_default()
    })
}

/// Lists what each differing cell can hold. `None` unless the count is exact and small.
fn values(puzzle: &Puzzle, several: &Several) -> Option<String> {
    let rows = several.by_cell().map(|(cell, choices)| {
        let choices: Vec<_> = choices.iter().map(|choice| choice.describe(puzzle)).collect();
        format!("{cell}: {}", choices.join(" or "))
    });
    (several.count.exact && several.count.found <= LONGEST_LIST as u64)
        .then(|| list("What those cells can hold:", rows.collect()))
}

/// A row for each solution that one clue can single out.
fn single_clues(puzzle: &Puzzle, several: &Several) -> Option<String> {
    let mut by_solution = BTreeMap::<_, Vec<_>>::new();
    for fix in &several.single_clues.items {
        by_solution.entry(&fix.solution).or_default().push(puzzle.name(fix.add[0]));
    }
    let row = |(solution, clues): (_, Vec<_>)| match several.number_of(solution) {
        Some(number) => format!("for solution {number}: {}", clues.join(" or ")),
        None => clues.join(" or "),
    };
    let rows: Vec<_> = by_solution.into_iter().map(row).collect();
    (!rows.is_empty()).then(|| list("Adding any one of these leaves one solution:", rows))
}

/// The solutions that take more than one clue.
fn fixes(puzzle: &Puzzle, several: &Several) -> Option<String> {
    let row = |fix: &Fix| {
        let which =
            several.number_of(&fix.solution).map(|number| format!("for solution {number}: "));
        which.unwrap_or_default() + &advice(puzzle, fix)
    };
    let rows: Vec<_> =
        several.fixes.items.iter().filter(|fix| fix.add.len() > 1).map(row).collect();
    (!rows.is_empty()).then(|| list("Adding these together leaves one solution:", rows))
}

/// Names all the clues of `fix`. The list is never cut, as a part of it would be useless.
fn advice(puzzle: &Puzzle, fix: &Fix) -> String {
    let clues: Vec<_> = fix.add.iter().map(|&clue| puzzle.name(clue)).collect();
    format!("{} ({})", clues.join(", "), fix.suggestion.remark.unwrap_or_default())
}

fn section(section: &Section) -> String {
    let rows = section.suggestions.iter().map(|it| format!("{}: {}", it.label, it.outcome()));
    list(&format!("{}:", section.title), rows.collect())
}

fn list(heading: &str, mut rows: Vec<String>) -> String {
    if rows.len() > LONGEST_LIST {
        let hidden = grouped(rows.drain(LONGEST_LIST / 2..).len() as u64);
        rows.push(format!("and {hidden} more, which --format json lists"));
    }
    let rows = rows.iter().map(|row| wrap_with(row, "  ", "      "));
    [wrap(heading)].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}
