//! What a program printed beside its boards.

use super::lines::{Fragment, Quote};

/// How many lines of a kind are kept.
const KEPT: usize = 5;

/// Pairs of advice on what to print and the placeholders that call for it, such as `[Array]`, which
/// a language prints in place of a list's contents.
const STAND_INS: [(&str, &[&str]); 4] = [
    (
        "JSON.stringify(solutions)",
        &["[Array]", "[Object]", "[object ", " more item", " more character", " empty item"],
    ),
    ("Arrays.deepToString(board)", &["[I@", "[C@", "[Z@", "[Ljava."]),
    ("list(solutions)", &["<generator object"]),
    ("what each object holds", &[" object at 0x"]),
];

/// What shells, compilers and runtimes say of a program that has failed.
const FAILURES: [&str; 17] = [
    "Exception in thread",
    "Unhandled exception",
    "terminate called",
    "egmentation fault",
    "core dumped",
    "Bus error",
    "Floating point exception",
    "stack smashing",
    "Sanitizer:",
    "Assertion `",
    "Assertion failed",
    "double free",
    "(): invalid ",
    "panicked at",
    "FATAL ERROR",
    "Fatal Python error",
    "fatal error: ",
];

#[derive(Default)]
pub struct Remarks {
    /// How many boards were read.
    pub boards: usize,
    /// The first lines that may hold a board and were not read.
    pub unread: Vec<Quote>,
    /// A first board with nothing placed, which is printed as the solutions are.
    pub blank: Option<Quote>,
    /// What to print instead, if the output has something in place of its boards.
    pub cure: Option<&'static str>,
    /// The first lines with any text.
    pub opening: Vec<Quote>,
    /// The first lines and the last that may say how many solutions there are.
    pub totals: Vec<Quote>,
    pub crash: Crash,
    /// Whether a log has boards between its steps, which need not be solutions.
    pub shows_progress: bool,
    /// Whether text follows a log's last step, though none stands between its steps.
    pub has_closing_words: bool,
}

impl Remarks {
    pub(super) fn take(&mut self, fragment: Fragment, quote: &Quote) {
        let text = fragment.text.trim();
        if self.opening.len() < KEPT && text.contains(|c| !" -=*+~_#|".contains(c)) {
            self.opening.push(quote.clone());
        }
        let has_words = text.bytes().any(|byte| byte.is_ascii_lowercase() || b"@R".contains(&byte));
        let names_total =
            || ["olutions", "otal", "ount", "ways"].iter().any(|it| text.contains(it));
        if fragment.text.trim_end().parse::<u64>().is_ok() || has_words && names_total() {
            self.totals.truncate(KEPT);
            self.totals.push(quote.clone());
        }
        if has_words {
            self.crash.watch(fragment);
            let is_shown = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
            if let Some((cure, _)) = STAND_INS.iter().find(|it| is_shown(it.1)) {
                self.cure = Some(cure);
                self.doubt(quote);
            }
        }
    }

    pub(super) fn doubt(&mut self, quote: &Quote) {
        if self.unread.len() < KEPT && self.unread.iter().all(|it| it.line != quote.line) {
            self.unread.push(quote.clone());
            self.unread.sort_by_key(|it| it.line);
        }
    }

    /// Whether the output is a few lines, so that no board in an unknown notation hides in it.
    pub fn is_brief(&self) -> bool {
        let is_short = |quote: &Quote| {
            let words = quote.text.split(|c: char| !c.is_ascii_digit() && c != '.');
            quote.text.len() <= 100 && words.filter(|it| it.parse::<f64>().is_ok()).count() < 4
        };
        self.opening.len() < KEPT && self.opening.iter().all(is_short)
    }

    /// Whether the output is only headings, or says in a few lines that there is no solution.
    pub fn says_none(&self) -> bool {
        let is_heading = |quote: &Quote| quote.text.ends_with(':');
        // A word by itself, or after `Solution`, may be a board in an unknown notation.
        let is_sentence = |text: &str| text.contains(' ') && !text.starts_with("solution ");
        let is_harmless =
            |it: &Quote| denies(it) || is_heading(it) || is_sentence(&it.text.to_lowercase());
        let lines = || self.opening.iter();
        self.is_brief()
            && (lines().any(denies) && lines().all(is_harmless) || lines().all(is_heading))
    }

    /// A line that gives `count` as a total.
    pub fn claim_of(&self, count: u64) -> Option<&Quote> {
        self.totals.iter().find(|quote| {
            let text = quote.text.replace(',', "");
            text.split([' ', ':', '=', '(', ')'])
                .any(|word| word.trim_end_matches(['.', '!']).parse() == Ok(count))
        })
    }
}

/// Whether it says that there is no solution. The 0 of `Solution 0:` or `0 ms` does not.
fn denies(quote: &Quote) -> bool {
    let text = quote.text.to_lowercase();
    let words = text.split(|c: char| !c.is_alphanumeric() && !"-.".contains(c));
    let words: Vec<_> = words.map(|it| it.trim_matches('.')).filter(|it| !it.is_empty()).collect();
    let is_denial = |at: usize| match words[at..] {
        ["no", next, ..] => next.parse::<u32>().is_err(),
        ["0" | "-1", next, ..] => ["solution", "solutions", "ways", "found"].contains(&next),
        ["0" | "-1"] => !words[..at].ends_with(&["solution"]),
        ["no" | "not" | "none" | "false" | "null" | "undefined", ..] => true,
        _ => ["impossible", "unsolvable", "cannot"].contains(&words[at]),
    };
    ["[]", "{}", "()", "n't"].iter().any(|it| text.contains(it)) || (0..words.len()).any(is_denial)
}

#[derive(Default)]
pub struct Crash {
    /// The line that says what went wrong.
    pub error: Option<Quote>,
    /// Whether the lines so far are a Python traceback, whose error is the next without an indent.
    is_in_traceback: bool,
    previous: Quote,
}

impl Crash {
    pub(super) fn watch(&mut self, fragment: Fragment) {
        let (text, is_indented) = (fragment.text.trim(), fragment.text.starts_with([' ', '\t']));
        if self.is_in_traceback && !is_indented {
            (self.error, self.is_in_traceback) = (Some(fragment.quote()), false);
        } else if self.error.is_some() {
        } else if text.contains("Traceback (most recent call last)") {
            // Standard error is not buffered, so it may break into a line.
            (self.error, self.is_in_traceback) = (Some(fragment.quote()), true);
        } else if is_error(text) || text.starts_with("Node.js v") {
            self.error = Some(fragment.quote());
        } else if is_indented && is_stack_frame(text) && self.previous.line > 0 {
            self.error = Some(self.previous.clone());
        } else if text.contains("rror") {
            self.previous = fragment.quote();
        }
    }
}

/// A program may print `Error: no solution` by itself, so a bare `Error` needs a stack below it.
fn is_error(text: &str) -> bool {
    let (name, message) = text.split_once(':').unwrap_or((text, ""));
    let name = name.trim_start_matches("Uncaught ");
    let is_class = |ending| name.strip_suffix(ending).is_some_and(|stem| !stem.is_empty());
    let is_figure = || name.contains(' ') || message.trim().parse::<f64>().is_ok();
    // A shell gives the signal's name alone, or after a process's number and before its command.
    let is_signal = |signal: &str| match text.split_once(signal) {
        Some(("", "" | ": 9")) => true,
        Some((before, after)) => !before.is_empty() && after.starts_with("   "),
        None => false,
    };
    (is_class("Error") || is_class("Exception")) && !is_figure()
        || is_signal("Aborted")
        || is_signal("Killed")
        || name == "panic"
        || name.contains('.') && text.contains(": error: ")
        || FAILURES.iter().any(|failure| text.contains(failure))
}

/// `at solve (/home/ann/mine.js:12:5)`.
fn is_stack_frame(text: &str) -> bool {
    let number = text.trim_end_matches(')').rsplit_once(':');
    text.starts_with("at ") && number.is_some_and(|it| it.1.parse::<u32>().is_ok())
}
