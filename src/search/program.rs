//! A strategy as a whole program, put together from the parts in `assets/programs/`.
//!
//! A comment that starts with a colon begins a part, and lists the features that it is for: all of
//! those between spaces, any of those between bars, and none that has `!` before it. A comment of one
//! word at the end of a line is its *tag*, which says what the line does.

use super::{Inference, Manner, Mix, Order, Retreat, Strategy, Switch};
use crate::puzzle::{Kind, Puzzle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    Python,
    JavaScript,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Python, Self::JavaScript];

    pub fn name(self) -> &'static str {
        ["python", "javascript"][self as usize]
    }
}

macro_rules! parts {
    ($file:literal) => {
        include_str!(concat!("../../assets/programs/", $file))
    };
}

#[derive(Clone)]
pub struct Program {
    pub language: Language,
    kind: Kind,
    strategy: Strategy,
    features: Vec<String>,
    parts: &'static str,
}

/// What the parts of its program are marked with, if it has one.
fn features(strategy: Strategy) -> Option<Vec<String>> {
    let named =
        |more: &[&str]| more.iter().map(|&it| it.into()).chain([strategy.to_string()]).collect();
    let by = |order: Order| format!("by-{}", order.name());
    Some(match (strategy.manner(), strategy.mix()) {
        (Manner::InOrder, _) => named(&["tests"]),
        (Manner::Jumping | Manner::Masking | Manner::Moving, _) => named(&[]),
        (Manner::Choosing, mix) => vec!["chooses".into(), by(mix?.order)],
        (_, Some(Mix { order, inference, retreat: Retreat::Back }))
            if order != Order::Weighted && inference != Inference::Rules =>
        {
            let done =
                [Inference::Arc, Inference::Singles].into_iter().filter(|&it| it <= inference);
            done.map(|it| it.name().into()).chain(["infers".into(), by(order)]).collect()
        }
        _ => return None,
    })
}

impl Program {
    /// The one for the rules of `puzzle`, if there is one in that language.
    pub fn of(puzzle: &Puzzle, strategy: Strategy, language: Language) -> Option<Self> {
        let (kind, mut features) =
            (puzzle.kind(), features(strategy).filter(|_| !puzzle.is_variant())?);
        features.extend((kind == Kind::Queens && puzzle.has_regions()).then(|| "regions".into()));
        let parts = match (language, kind, strategy.manner()) {
            (Language::Python, Kind::Sudoku, _) => parts!("sudoku.py"),
            (Language::Python, Kind::Queens, Manner::Moving) => parts!("local.py"),
            (Language::Python, Kind::Queens, _) => parts!("queens.py"),
            (Language::JavaScript, Kind::Sudoku, Manner::InOrder) => parts!("sudoku.js"),
            (Language::JavaScript, Kind::Queens, Manner::InOrder) => parts!("queens.js"),
            _ => return None,
        };
        strategy.check(puzzle).is_ok().then_some(Self { language, kind, strategy, features, parts })
    }

    pub fn has(&self, feature: &str) -> bool {
        self.features.iter().any(|it| it == feature)
    }

    fn lines(&self) -> impl Iterator<Item = &'static str> {
        let is_met = |wanted: &str| match wanted.strip_prefix('!') {
            Some(feature) => !self.has(feature),
            None => wanted.split('|').any(|feature| self.has(feature)),
        };
        let (marker, mut is_kept) = (["#:", "//:"][self.language as usize], true);
        self.parts.lines().filter(move |line| {
            let conditions = line.strip_prefix(marker);
            is_kept = conditions.map_or(is_kept, |it| it.split_whitespace().all(is_met));
            is_kept && conditions.is_none()
        })
    }

    pub fn text(&self) -> String {
        let (title, example) = match self.kind {
            Kind::Sudoku => ("Sudoku", ".4.1...44...2.4."),
            Kind::Queens if self.has("regions") => ("Queens with regions", "AABB/AABB/CCDD/CCDD"),
            Kind::Queens => ("N queens", "8"),
        };
        let (name, summary) = (self.strategy, self.strategy.summary(self.kind));
        let log = "It prints a log of its search, with rows and columns counted from 0.";
        let heading = match self.language {
            Language::Python => format!(
                "\"\"\"{title}, by {name}.\n\n{summary}\nRun it as `python3 {name}.py {example}`.\n{log}\n\"\"\"\n"
            ),
            Language::JavaScript => format!(
                "// {title}, by {name}.\n//\n// {summary}\n// Run it as `node {name}.js {example}`.\n// {log}\n\n"
            ),
        };
        self.lines()
            .fold(heading, |text, line| text + line + "\n")
            .replace("{random}", parts!("random.py"))
    }

    /// The lines of its functions, without those that print the log, each with its tag or `""`.
    pub fn listing(&self) -> Vec<(&'static str, &'static str)> {
        let (opening, comment) = [("def ", "  # "), ("function ", " // ")][self.language as usize];
        let is_code = |line: &&str| !line.contains("print(") && !line.contains("console.log(");
        let lines = self.lines().skip_while(|line| !line.starts_with(opening));
        let lines =
            lines.take_while(|line| !line.starts_with("if ") && !line.starts_with("solve("));
        let mut listing: Vec<_> = lines
            .filter(is_code)
            .map(|line| line.split_once(comment).unwrap_or((line, "")))
            .collect();
        listing.dedup_by(|a, b| a.0.is_empty() && b.0.is_empty());
        listing.pop_if(|last| last.0.is_empty());
        listing
    }
}
