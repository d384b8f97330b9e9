//! Findings in plain words, for the text report and the app alike.

use std::fmt::Display;

use super::{
    Cause, Choice, Comparison, Conflict, Coverage, Diagnosis, Fault, Finding, Fix, Found,
    Judgement, Part, Several, Standing, Suggestion, Unique, Unsolvable,
};
use crate::engine::Count;
use crate::puzzle::words::{all_of, counted, grouped, sentence};
use crate::puzzle::{Clash, Kind, Puzzle, Rule};

/// A sentence names at most this many cells, and gives the number of the rest.
const NAMED: usize = 20;
/// At most this many clashes get a sentence each.
const CLASHES: usize = 6;
/// With several solutions, this many repairs are listed first, as the likeliest slips.
const LIKELIEST: usize = 5;
const PLAIN_BOARD: &str =
    "That is as it should be: a plain board is no puzzle with one answer, and needs no mending.";

/// Suggestions of one kind, under a heading.
#[derive(Clone, Debug)]
pub struct Section<'a> {
    pub title: &'static str,
    /// At least one, the most useful first.
    pub suggestions: Vec<&'a Suggestion>,
}

/// `no solution`, `one solution`, `3 solutions`, `at least 100,000 solutions`.
pub fn solutions_in_words(count: Count) -> String {
    match count {
        Count { found: 0, exact: true } => "no solution".into(),
        Count { found: 0, .. } => "no solution found yet".into(),
        Count { found, exact: true } => amount(found as usize, "solution"),
        Count { found, .. } => format!("at least {}", amount(found as usize, "solution")),
    }
}

impl Diagnosis {
    /// The verdict in a sentence.
    pub fn headline(&self) -> String {
        match self.finding {
            Finding::Unknown { solvable: true } => {
                "This puzzle has a solution, but there was no time to rule out a second.".into()
            }
            Finding::Unknown { solvable: false } => {
                "No solution was found in the time, but there may be one.".into()
            }
            Finding::Unique(Unique { difficulty: Some(difficulty), .. }) => {
                format!("This puzzle has one solution. Its difficulty is {difficulty}.")
            }
            Finding::Several(_) if self.puzzle.is_plain_queens() => {
                format!("There are {}.", solutions_in_words(self.count()))
            }
            _ => format!("This puzzle has {}.", solutions_in_words(self.count())),
        }
    }

    /// What lies behind the verdict, in a few sentences. They are about [`Self::cells`].
    pub fn explanation(&self) -> Vec<String> {
        match &self.finding {
            Finding::Unknown { .. } => Vec::new(),
            Finding::Unsolvable(case) => why_none(&self.puzzle, case),
            Finding::Unique(case) => {
                redundancy(&self.puzzle, &case.redundant).into_iter().collect()
            }
            Finding::Several(_) if self.puzzle.is_plain_queens() => vec![PLAIN_BOARD.into()],
            Finding::Several(case) => why_several(&self.puzzle, case),
        }
    }

    /// The changes that would mend or trim the puzzle, the most useful first.
    pub fn suggestions(&self) -> impl Iterator<Item = &Suggestion> {
        self.sections().into_iter().flat_map(|section| section.suggestions)
    }

    /// Every suggestion, by kind, the most useful kind first.
    pub(crate) fn sections(&self) -> Vec<Section<'_>> {
        let sections = match &self.finding {
            Finding::Unknown { .. } => vec![],
            Finding::Unsolvable(case) => vec![
                ("Likely typos, the likeliest first", case.repairs.items.iter().collect()),
                ("A way to make it solvable", case.removal.iter().collect()),
            ],
            Finding::Unique(case) => vec![("Not needed", case.redundant.items.iter().collect())],
            Finding::Several(case) => {
                let (likeliest, others) =
                    case.repairs.items.split_at(case.repairs.items.len().min(LIKELIEST));
                let is_new =
                    |it: &&Suggestion| likeliest.iter().all(|other| other.puzzle != it.puzzle);
                let clues: Vec<_> = suggestions_of(&case.single_clues).filter(is_new).collect();
                let (others, rows) = others
                    .iter()
                    .filter(|it| clues.iter().all(|clue| clue.puzzle != it.puzzle))
                    .partition(|it| it.solutions == Count::ONE);
                let fixes = suggestions_of(&case.fixes).filter(|it| it.cells.len() > 1);
                vec![
                    ("The likeliest slips", likeliest.iter().collect()),
                    ("If a row was lost", rows),
                    ("Single clues that leave one solution", clues),
                    ("The fewest clues that single out a solution", fixes.collect()),
                    ("Other edits that leave one solution", others),
                ]
            }
        };
        let filled = sections.into_iter().filter(|(_, suggestions)| !suggestions.is_empty());
        filled.map(|(title, suggestions)| Section { title, suggestions }).collect()
    }

    /// What a suggestion leads to, with the number of the solution that it leaves if that is known.
    pub(crate) fn outcome_of(&self, suggestion: &Suggestion) -> String {
        let Finding::Several(case) = &self.finding else { return suggestion.outcome() };
        let mut fixes = case.single_clues.items.iter().chain(&case.fixes.items);
        let fix = fixes.find(|fix| fix.suggestion.puzzle == suggestion.puzzle);
        match fix.and_then(|fix| case.number_of(&fix.solution)) {
            Some(number) => suggestion.with_remark(format!("leaves solution {number}")),
            None => suggestion.outcome(),
        }
    }

    /// [`Self::exactness`], unless there is nothing to warn of.
    pub(crate) fn caveats(&self) -> Vec<String> {
        if self.is_exact() { Vec::new() } else { self.exactness() }
    }

    /// What is exact and what is not, in a few sentences.
    pub fn exactness(&self) -> Vec<String> {
        if self.is_exact() {
            return vec!["All of this is exact.".into()];
        }
        let parts = self.coverage();
        let unreached = if self.finished { "Not reached in the time" } else { "Still to come" };
        let headings = [
            (Coverage::Exact, "Exact"),
            (Coverage::Partial, "True as far as it goes, but incomplete"),
            (Coverage::NotReached, unreached),
        ];
        let sentence = |(wanted, heading)| {
            let named = parts.iter().filter(|&&(_, coverage)| coverage == wanted);
            let names: Vec<_> = named.map(|(part, _)| part.in_words()).collect();
            (!names.is_empty()).then(|| format!("{heading}: {}.", list(names)))
        };
        headings.into_iter().filter_map(sentence).collect()
    }
}

impl Part {
    fn in_words(self) -> &'static str {
        match self {
            Self::Solutions => "the number of solutions",
            Self::Values => "what each cell can hold",
            Self::SingleClues => "the single clues that leave one solution",
            Self::Fixes => "the fewest clues for each solution",
            Self::Conflict => "the narrowing down of the conflict",
            Self::Repairs => "the list of likely typos",
            Self::Redundant => "the list of clues not needed",
            Self::Difficulty => "the difficulty",
        }
    }
}

impl Suggestion {
    /// What it leads to: `3 solutions, closest to symmetry`.
    pub(crate) fn outcome(&self) -> String {
        self.with_remark(solutions_in_words(self.solutions))
    }

    fn with_remark(&self, outcome: String) -> String {
        self.remark.map_or_else(|| outcome.clone(), |remark| format!("{outcome}, {remark}"))
    }
}

impl Choice {
    /// The value, with the number of its solutions where that is known: `7 (in 2 solutions)`.
    pub fn describe(&self, puzzle: &Puzzle) -> String {
        let value = match puzzle.kind() {
            Kind::Sudoku => puzzle.symbol(self.placement.value).to_string(),
            Kind::Queens => puzzle.noun(self.placement.value),
        };
        if self.solutions.exact {
            format!("{value} (in {})", solutions_in_words(self.solutions))
        } else {
            value
        }
    }
}

fn suggestions_of(fixes: &Found<Fix>) -> impl Iterator<Item = &Suggestion> {
    fixes.items.iter().map(|fix| &fix.suggestion)
}

fn why_none(puzzle: &Puzzle, case: &Unsolvable) -> Vec<String> {
    let mut sentences: Vec<_> =
        case.clashes.iter().take(CLASHES).map(|clash| clash_sentence(puzzle, clash)).collect();
    if case.clashes.len() > CLASHES {
        sentences.push(format!("There are {} clashes in all.", grouped(case.clashes.len() as u64)));
    }
    sentences.extend(case.conflict.as_ref().and_then(|conflict| blame(puzzle, conflict)));
    let is_hopeless = case.conflict.as_ref().is_some_and(|conflict| conflict.cause == Cause::Size);
    if case.repairs.coverage == Coverage::Exact && case.repairs.items.is_empty() && !is_hopeless {
        sentences.push("No single edit makes it solvable, so it is more than one slip.".into());
    }
    sentences
}

fn blame(puzzle: &Puzzle, conflict: &Conflict) -> Option<String> {
    let (size, cells) = (puzzle.size(), list(&conflict.cells));
    let queens = amount(puzzle.stars(), "queen");
    let tight = if conflict.narrowest { " Without any one of them, the rest can." } else { "" };
    Some(match &conflict.cause {
        Cause::Clash => return None,
        Cause::Clues if conflict.cells.len() == 1 => {
            format!(
                "No rule is broken yet, but the {} at {cells} leaves no solution.",
                clue(puzzle)
            )
        }
        Cause::Clues => {
            let clues = amount(conflict.cells.len(), clue(puzzle));
            format!("No rule is broken yet, but these {clues} cannot all hold: {cells}.{tight}")
        }
        Cause::Regions(regions) if regions.len() == 1 => {
            format!("Region {} cannot hold exactly {queens}.", regions[0])
        }
        Cause::Regions(regions) => {
            format!("Regions {} cannot all hold exactly {queens}.{tight}", list(regions))
        }
        Cause::RegionCount(regions) => format!(
            "It has {}, but needs one for each of its {size} {}.",
            amount(*regions, "region"),
            if puzzle.stars() == 1 { "queens" } else { "rows" }
        ),
        Cause::Broken(why) => sentence(why),
        Cause::Rules(places) if places.len() == 1 => sentence(&format!(
            "{} cannot hold, whatever the clues",
            puzzle.constraints()[places[0]]
        )),
        Cause::Rules(places) => format!(
            "These rules cannot all hold, whatever the clues: {}.{tight}",
            list(places.iter().map(|&at| &puzzle.constraints()[at]))
        ),
        Cause::Size => format!(
            "A board of this size is too small to keep {} queens apart.",
            puzzle.full_count()
        ),
    })
}

fn redundancy(puzzle: &Puzzle, redundant: &Found<Suggestion>) -> Option<String> {
    let (clue, cells) = (clue(puzzle), list(redundant.items.iter().map(|r| r.cells[0])));
    match (redundant.items.len(), redundant.coverage) {
        (0, Coverage::Exact) if super::edit::clue_cells(puzzle).is_empty() => None,
        (0, Coverage::Exact) => Some(format!("Every {clue} is needed.")),
        (0, _) => None,
        (1, _) => Some(format!("The {clue} at {cells} is redundant: the rest leave one solution.")),
        (count, _) => Some(format!(
            "{count} {clue}s are redundant: {cells}. Any one can go, though perhaps not two."
        )),
    }
}

fn why_several(puzzle: &Puzzle, case: &Several) -> Vec<String> {
    let cells: Vec<_> = case.by_cell().map(|(cell, _)| cell).collect();
    let at_least = |coverage| if coverage == Coverage::Exact { "" } else { "at least " };
    let which = if cells.len() > NAMED { String::new() } else { format!(": {}", list(&cells)) };
    let how_many = amount(cells.len(), "cell");
    let mut sentences =
        vec![format!("They differ in {}{how_many}{which}.", at_least(case.choices.coverage))];
    sentences.extend(super::slips::empty_edge_row(puzzle).map(|row| {
        format!(
            "Row {} has no clue, so a row may have been lost in copying, there or elsewhere.",
            row + 1
        )
    }));
    let added = if puzzle.kind() == Kind::Queens { "fixed queen" } else { "clue" };
    match (case.single_clues.items.len(), case.single_clues.coverage) {
        (0, Coverage::Exact) => {
            sentences.push(format!("One more {added} is not enough to leave only one."))
        }
        (0, _) => {}
        (count, coverage) => sentences.push(format!(
            "One more {added} can mend it in {}{}.",
            at_least(coverage),
            amount(count, "way")
        )),
    }
    sentences
}

impl Judgement {
    /// The verdict in a sentence that begins with `subject`, such as `Your answer`.
    pub(crate) fn headline(&self, subject: &str) -> String {
        let missing = self.missing;
        let left = match self.board.kind() {
            Kind::Sudoku => format!("{} still to fill", amount(missing, "cell")),
            Kind::Queens => format!("{} still to place", amount(missing, "queen")),
        };
        let is_of_a_clue = |fault: &Fault| matches!(fault, Fault::ChangedClue { .. });
        match self.standing {
            Standing::Solved(_) => format!("{subject} is right: it keeps every clue and rule."),
            Standing::Completable if self.is_empty => format!("{subject} is empty, with {left}."),
            Standing::Completable => format!("{subject} is right so far, with {left}."),
            Standing::Wrong if missing == 0 && self.faults.iter().all(is_of_a_clue) => {
                format!("{subject} is wrong for these clues, though it keeps every rule.")
            }
            Standing::Wrong if missing == 0 => format!("{subject} is wrong."),
            Standing::Wrong => format!("{subject} is wrong: it cannot be completed."),
            Standing::Unknown => {
                format!("{subject} breaks no rule, but there was no time to try completing it.")
            }
        }
    }
}

impl Fault {
    /// The fault in a sentence.
    pub fn describe(&self, puzzle: &Puzzle) -> String {
        match self {
            Self::ChangedClue { clue, found } => format!(
                "It changes a clue: {} is {} in the puzzle, not {}.",
                clue.cell,
                puzzle.noun(clue.value),
                puzzle.noun(*found)
            ),
            Self::Blocked(cell) => format!("It has a queen on {cell}, which is blocked."),
            Self::Clash(clash) => clash_sentence(puzzle, clash),
            Self::Broken(violation) => sentence(&violation.why),
            Self::DeadEnd(entry) => {
                format!("No solution has {} at {}.", puzzle.noun(entry.value), entry.cell)
            }
            Self::Incompatible(entries) => format!(
                "No solution has all of these together: {}.",
                list(entries.iter().map(|&entry| puzzle.name(entry)))
            ),
            Self::Unsolvable => "The puzzle itself has no solution.".into(),
            Self::OtherBoard => "It is an answer for a board of another kind or size.".into(),
        }
    }
}

impl Comparison {
    /// Where the answers differ and who is at fault, in a sentence or two.
    pub fn describe(&self) -> String {
        if self.differ.is_empty() {
            return "The two answers agree wherever both are filled in.".into();
        }
        let moral = match self.valid {
            [Some(true), Some(true)] => {
                " Both are valid, so the puzzle is at fault, not the solver: it has more than one \
                 solution."
            }
            [Some(true), Some(false)] => " Only the first is valid.",
            [Some(false), Some(true)] => " Only the second is valid.",
            [Some(false), Some(false)] => " Neither is valid.",
            _ => "",
        };
        let cells = amount(self.differ.len(), "cell");
        format!("The two answers differ in {cells}: {}.{moral}", list(&self.differ))
    }
}

fn clash_sentence(puzzle: &Puzzle, clash: &Clash) -> String {
    let clause = puzzle.describe(clash);
    match clash.rule {
        Rule::Unit(_) => sentence(&format!("{clause}, at {}", list(clash.cells))),
        _ => sentence(&clause),
    }
}

/// What the clues of this puzzle are called.
fn clue(puzzle: &Puzzle) -> &'static str {
    let has_blocks = puzzle.cells().any(|cell| puzzle.is_blocked(cell));
    match (puzzle.kind(), has_blocks, puzzle.givens().next()) {
        (Kind::Sudoku, ..) => "clue",
        (Kind::Queens, false, _) => "fixed queen",
        (Kind::Queens, true, None) => "block",
        (Kind::Queens, true, Some(_)) => "mark",
    }
}

pub(super) fn fewest_remark(proven: bool) -> &'static str {
    if proven { "proven fewest" } else { "fewest found" }
}

/// `add r1c1=2 and r3c4=5`.
pub(super) fn label(verb: &str, objects: impl Iterator<Item = impl Display>) -> String {
    let objects = list(objects);
    format!("{verb} {}", if objects.is_empty() { "nothing" } else { &objects })
}

/// [`counted`], with 1 spelt out: `one cell`, `1,200 cells`.
fn amount(number: usize, noun: &str) -> String {
    if number == 1 { format!("one {noun}") } else { counted(number, noun) }
}

/// `a, b and c`, or for a long list `a, b and 30 more`.
fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut names: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    if names.len() > NAMED {
        let unnamed = names.drain(NAMED / 2..).len();
        names.push(format!("{} more", grouped(unnamed as u64)));
    }
    all_of(names)
}
