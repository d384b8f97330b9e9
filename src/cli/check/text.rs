//! The report for people: paragraphs, a board where it helps, and only the start of a long list.

use super::{Answer, Report, picture};
use crate::advice::doctor::{Diagnosis, Finding, Section, Several};
use crate::format::grouped;
use crate::puzzle::{Cell, Puzzle};

const WIDTH: usize = 80;
/// A list longer than this is cut to half of it.
const LONGEST_LIST: usize = 16;

pub fn report(report: &Report) -> String {
    let puzzle = &report.diagnosis.puzzle;
    let subjects: &[_] = match report.answers.len() {
        1 => &["Your answer"],
        _ => &["The first answer", "The second answer"],
    };
    let mut paragraphs = Vec::new();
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
        let (label, outcome) = (&fix.suggestion.label, fix.suggestion.remark.unwrap_or_default());
        opening += &format!(" To make it the only solution, {label} ({outcome}).");
    }
    let faults = judgement.faults.iter().map(|fault| fault.describe(puzzle)).collect();
    [list(&opening, faults)].into_iter().chain(board(&judgement.board, &judgement.wrong)).collect()
}

fn diagnosis(diagnosis: &Diagnosis) -> Vec<String> {
    let opening = [vec![diagnosis.headline()], diagnosis.explanation()].concat();
    let mut paragraphs = vec![wrap(&opening.join(" "))];
    // A proper puzzle needs no more than its opening.
    if !matches!(diagnosis.finding, Finding::Unique(_)) {
        paragraphs.extend(board(&diagnosis.puzzle, &diagnosis.cells()));
        if let Finding::Several(several) = &diagnosis.finding {
            paragraphs.push(values(&diagnosis.puzzle, several));
        }
        paragraphs.extend(diagnosis.sections().iter().map(section));
    }
    let exactness: Vec<_> = diagnosis.exactness().iter().map(|sentence| wrap(sentence)).collect();
    paragraphs.push(exactness.join("\n"));
    paragraphs
}

/// The board, if its brackets would single anything out.
fn board(board: &Puzzle, marked: &[Cell]) -> Option<String> {
    (!marked.is_empty() && marked.len() * 4 <= board.size().pow(2) * 3).then(|| {
        let key = picture::key(board).map(|key| format!("\n     {key}"));
        picture::draw(board, marked) + &key.unwrap_or_default()
    })
}

fn values(puzzle: &Puzzle, several: &Several) -> String {
    let rows = several.by_cell().map(|(cell, choices)| {
        let choices: Vec<_> = choices.iter().map(|choice| choice.describe(puzzle)).collect();
        format!("{cell}: {}", choices.join(" or "))
    });
    list("What those cells can hold:", rows.collect())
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

fn wrap(text: &str) -> String {
    wrap_with(text, "", "")
}

fn wrap_with(text: &str, first_indent: &str, indent: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => line.extend([" ", word]),
            Some(_) => lines.push(format!("{indent}{word}")),
            None => lines.push(format!("{first_indent}{word}")),
        }
    }
    lines.join("\n")
}
