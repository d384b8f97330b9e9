//! The pages of the help.

use ratatui::text::Span;

use crate::tui::document::Document;
use crate::tui::keymap::{Command, Section};
use crate::tui::theme;
use crate::tui::widgets::board::{Role, Sign};
use crate::tui::widgets::{TextBlock, rule_list, verdict};

pub const PAGES: [&str; 4] = ["Keys", "Signs", "Backtracking", "Rules"];

/// Longer labels take a line of their own.
const LABEL_WIDTH: usize = 16;

fn list(block: &mut TextBlock, label: &str, help: &str, label_width: usize) {
    let is_long = label.chars().count() >= label_width;
    if is_long {
        block.text(label, theme::ACCENT);
    }
    let lead = format!("{:label_width$}", if is_long { "" } else { label });
    block.hanging(Span::styled(lead, theme::ACCENT), help, theme::PLAIN);
}

pub fn write(block: &mut TextBlock, page: usize, document: &Document, sections: &[Section]) {
    match page {
        0 => keys(block, sections),
        1 => signs(block),
        2 => primer(block),
        _ => {
            verdict::introduce(block, document);
            block.gap();
            rule_list::state(block, document, usize::MAX);
        }
    }
}

fn keys(block: &mut TextBlock, sections: &[Section]) {
    for (title, bindings) in sections {
        block.heading(title);
        for (label, binding) in bindings {
            list(block, label, binding.help, LABEL_WIDTH.min(block.width() / 3));
        }
    }
}

fn signs(block: &mut TextBlock) {
    let of_role = |role: Role, meaning| (role.look().2.unwrap_or('•'), role.look().0, meaning);
    let of_sign = |sign: Sign, meaning| (sign.look().0, sign.look().1, meaning);
    let in_search = [
        ('5', theme::STRONG, "a clue, or a fixed queen"),
        ('5', theme::PLACED, "placed by the search, or by you"),
        of_role(Role::Fresh, "placed by this step"),
        of_role(Role::Tried, "being tried"),
        of_role(Role::Wrong, "clashes, or is to blame"),
        of_sign(Sign::Refuted(None), "rejected; at a dead end, it points to its cause"),
        of_sign(Sign::LedNowhere, "placed and taken back: it led nowhere"),
        of_sign(Sign::LedToSolution, "led to a solution"),
        of_sign(Sign::Waiting, "still to be tried"),
        of_sign(Sign::Attacked, "attacked by a queen"),
        ('2', theme::FAINT, "in repair, how many queens attack the square"),
        ('{', theme::ACCENT, "the watched cell"),
        ('▼', theme::PLAIN, "a bookmark, on the timeline"),
    ];
    let elsewhere = [
        of_role(Role::Changed, "changed from the solution or answer before"),
        of_role(Role::Varies, "differs in another solution"),
        of_role(Role::Added, "what a suggestion adds"),
        of_role(Role::Removed, "what it removes"),
    ];
    for (title, signs) in [("In the search", &in_search[..]), ("Elsewhere", &elsewhere)] {
        block.heading(title);
        for &(sign, style, meaning) in signs {
            block.hanging(Span::styled(format!(" {sign}  "), style), meaning, theme::PLAIN);
        }
    }
}

fn primer(block: &mut TextBlock) {
    block.text("Press t for a guided tour: nine short scenes on real searches.", theme::ACCENT);
    block.aim_from(0, Command::Tour);
    let parts = [
        (
            "Backtracking",
            "Fill the board one choice at a time. Try the first option for the next cell or row. If it fits, place it and go on; if it clashes, try the next. The program does this by calling itself, once for each choice that is on the board.",
        ),
        (
            "A dead end",
            "When no option fits, an earlier choice was wrong. The call returns, and its caller takes its own choice back and tries its next option. That is a backtrack. The search also backtracks after a solution, to look for more.",
        ),
        (
            "A probe",
            "One look at a cell or at a set, to learn whether an option clashes. A strategy can save probes in two ways: by making each test cheaper, or by choosing so that there are fewer options to test. In Search, R races the strategies.",
        ),
    ];
    for (title, text) in parts {
        block.heading(title);
        block.text(text, theme::PLAIN);
    }
}
