//! The options of `backtrail generate` that make a puzzle to order.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::common::one_of;
use super::outcome::Failure;
use crate::advice::generate::{Order, Outline};
use crate::advice::logic::{Difficulty, Rating, Technique};
use crate::puzzle::{Kind, RuleKind, Symmetry};

type NamedRule = (&'static str, &'static [RuleKind]);

static RULES: LazyLock<Vec<NamedRule>> = LazyLock::new(|| {
    [
        &crate::format::RULE_FLAGS[..],
        &[("killer", &[RuleKind::Cage]), ("jigsaw", &[RuleKind::Region])],
    ]
    .concat()
});

#[derive(clap::Args)]
pub struct Wishes {
    /// The hardest technique needed, as `hint` names it; if a rating or difficulty is given, any that is needed
    #[arg(long, value_name = "NAME", value_parser = Technique::named)]
    technique: Option<Technique>,
    /// The rating, as `rate` gives it, such as 5..7
    #[arg(long, value_name = "LOW..HIGH", value_parser = ratings)]
    rating: Option<RangeInclusive<Rating>>,
    /// The pattern of the clues [default: rotate, or none for a killer or a minimal puzzle]
    #[arg(long, value_parser = one_of(&Symmetry::OFFERED, Symmetry::name), ignore_case = true)]
    symmetry: Option<Symmetry>,
    /// No clue can be left out
    #[arg(long)]
    minimal: bool,
    /// Add a rule to a sudoku; give it again for more
    #[arg(long, value_name = "NAME", value_parser = one_of(&RULES, |rule| rule.0), ignore_case = true)]
    rule: Vec<NamedRule>,
    /// The queens in each row, column and region
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=2))]
    pub stars: u8,
    /// Give up on an order after so many tries [default: never for a difficulty alone, with one star; else 10000 for a classic sudoku up to 9x9, and 100 for the rest]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    tries: Option<u32>,
}

/// `5..7`, `7.5..`, `..3` or `4.2`.
fn ratings(text: &str) -> Result<RangeInclusive<Rating>, &'static str> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let tenths = |text: &str, default| {
        let number =
            if text.is_empty() { default } else { text.trim_start_matches('=').parse().ok()? };
        (0.0..=25.0).contains(&number).then(|| Rating::tenths(f64::round(number * 10.0) as u8))
    };
    let range = tenths(low, 0.0).zip(tenths(high, 25.0)).map(|(low, high)| low..=high);
    range
        .filter(|it| !it.is_empty() && !text.is_empty())
        .ok_or("expected a rating such as 4.2, or a rising range such as 5..7")
}

impl Wishes {
    pub fn order(
        &self,
        outline: Outline,
        difficulty: Option<Difficulty>,
    ) -> Result<Order, Failure> {
        let Self { technique, symmetry, minimal, stars, tries, .. } = *self;
        let rules: Vec<_> = self.rule.iter().flat_map(|rule| rule.1).copied().collect();
        let has_clues = minimal || symmetry.is_some_and(|it| it != Symmetry::None);
        let refusal = match (outline.kind(), technique) {
            (Kind::Sudoku, _) if stars > 1 => "--stars is for queens",
            (Kind::Sudoku, _) if outline.size() > 9 && !rules.is_empty() => {
                "--rule goes up to a size of 9"
            }
            (Kind::Queens, _) if !rules.is_empty() || has_clues => {
                "--rule, --symmetry and --minimal are for sudoku"
            }
            (Kind::Queens, _) if outline.size() < 8 && stars > 1 => {
                "two stars need a size of at least 8"
            }
            (kind, Some(it)) if !it.is_for(kind) => &format!("{it} is no technique of {kind}"),
            _ => {
                let (rating, is_minimal) = (self.rating.clone(), minimal);
                return Ok(Order {
                    outline,
                    rules,
                    stars,
                    difficulty,
                    technique,
                    rating,
                    symmetry,
                    is_minimal,
                    tries,
                });
            }
        };
        Err(Failure::Usage(refusal.into()))
    }
}
