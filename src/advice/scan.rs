//! A puzzle from a picture. Where that is not clear, the rules choose among its readings.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::without;
use crate::budget::Budget;
use crate::engine::{self, Count, is_unique};
use crate::format::{self, Entry, ReadOptions};
use crate::puzzle::{Cell, Kind, Placement, Puzzle, RuleKind, words};
use crate::vision::{self, Drawing, Picture, PictureError, Reading, Rgb, Sight, Split};

/// The time limit for testing a grid's readings. A large board read with too few stars can take
/// very long to refute.
const PATIENCE: Duration = Duration::from_secs(10);

/// How many readings are tried with each way to part clues from entries.
const MOST_PLAYED: usize = 8;

const UNSURE_SPLIT: &str = "some digits look like a player's entries, but it is not clear which, \
                            so all were taken for clues";

/// The cells that may have been misread, each with its part of the picture.
pub type Doubts = BTreeMap<Cell, Arc<[Rgb]>>;

#[derive(Clone, Debug)]
pub struct Scan {
    pub entry: Entry,
    pub doubts: Doubts,
    /// The grid as the picture has it.
    pub photo: Vec<Rgb>,
    /// By region, if the picture has them.
    pub colours: Vec<Rgb>,
    /// Whether some of its clues may be a player's entries, and to blame for what is wrong with it.
    pub is_split_unsure: bool,
    /// Why any answer for it would be wrong. The app opens it all the same, as rules can be added there.
    pub refusal: Option<PictureError>,
}

/// Reads each of its grids as one of `kinds`, with the rules or stars of `options`. There is at
/// least one item.
pub fn scan(
    picture: Picture,
    kinds: &[Kind],
    options: ReadOptions,
    budget: &Budget,
) -> Vec<Result<Scan, PictureError>> {
    vision::look(picture, kinds).into_iter().map(|sight| settle(sight?, options, budget)).collect()
}

/// `digits` without the player's entries that `split` finds, if that leaves one solution. An unsure
/// digit stays a clue wherever it can.
fn clues(digits: &Puzzle, split: &Split, budget: &Budget) -> Option<Puzzle> {
    let unique_without = |more: &[Cell]| {
        let clues = without(digits, &[&split.entries[..], more].concat());
        (clues != *digits && is_unique(&clues, budget) == Ok(true)).then_some(clues)
    };
    let by_the_sure_ones = || {
        let solution = engine::solve(&unique_without(&split.unsure)?, budget).ok()??;
        let is_wrong = |&cell: &Cell| {
            digits.given(cell).is_some_and(|it| !solution.contains(Placement::new(cell, it)))
        };
        unique_without(&Vec::from_iter(split.unsure.iter().copied().filter(is_wrong)))
    };
    // If no digit is surely an entry and the puzzle is solvable, all its digits are clues.
    let is_sound = split.entries.is_empty() && engine::is_solvable(digits, budget) != Ok(false);
    let by_one = || {
        let mut ways = split.unsure.chunks(1).filter_map(unique_without);
        ways.next().filter(|_| ways.next().is_none())
    };
    if is_sound { None } else { unique_without(&[]).or_else(by_the_sure_ones).or_else(by_one) }
}

/// Chooses among the readings of one grid.
fn settle(sight: Sight, options: ReadOptions, budget: &Budget) -> Result<Scan, PictureError> {
    let Sight { readings, least_clear, mut crops, photo, mut drawings, splits, crowns, crosses } =
        sight;
    let (kind, size, budget) =
        (readings[0].puzzle.kind(), readings[0].puzzle.size(), &budget.within(PATIENCE));
    let guesses_stars = kind == Kind::Queens && options.stars.is_none();
    let stars: Vec<_> =
        if guesses_stars { (1..=size as u8 / 4).map(Some).collect() } else { vec![options.stars] };
    let entry = |reading: &Reading, stars| {
        let options = ReadOptions { stars, rules: options.rules, ..ReadOptions::default() };
        format::read(format::line(&reading.puzzle).as_bytes(), kind, options).next()?.ok()
    };
    let mut all = readings.iter().flat_map(|reading| {
        stars.iter().filter_map(move |&stars| Some((reading, entry(reading, stars)?)))
    });
    let first = all.clone().next().ok_or(PictureError::NoGrid)?;
    let likeliest: Vec<_> =
        all.clone().take(if splits.is_empty() { 0 } else { MOST_PLAYED }).collect();
    let mut unsure = Vec::new();
    let played = splits.iter().find_map(|split| {
        let parted =
            likeliest.iter().filter_map(|it| Some((it, clues(&it.1.puzzle, split, budget)?)));
        // A doubtful entry is taken to be right, if it can be.
        let is_wrong =
            |it: &(&(_, Entry), _)| engine::is_solvable(&it.0.1.puzzle, budget) != Ok(true);
        let ((reading, whole), clues) = parted.min_by_key(is_wrong)?;
        // Dropping a misread digit also mends a puzzle, so an unsolvable one needs a clear entry.
        let mut left_out = whole.puzzle.givens().filter(|it| clues.given(it.cell).is_none());
        left_out.find(|it| {
            !reading.doubtful.contains(&it.cell) && !least_clear.contains(&it.cell)
                || engine::is_solvable(&whole.puzzle, budget) == Ok(true)
        })?;
        let mut entry = whole.clone();
        entry.puzzle = clues;
        unsure = split.unsure.clone();
        Some((*reading, entry.played(whole.puzzle.givens(), [])))
    });
    // A single wrong entry is more likely a misread clue, if another reading has one solution.
    let is_likely = |it: &(_, Entry)| {
        it.1.progress.as_ref().is_some_and(|it| it.entries.len() > 1)
            || engine::is_solvable(&it.1.position(), budget) == Ok(true)
            || !likeliest.iter().any(|it| is_unique(&it.1.puzzle, budget) == Ok(true))
    };
    let played = played.filter(is_likely);
    let proper = played.or_else(|| all.find(|it| is_unique(&it.1.puzzle, budget) == Ok(true)));
    let is_proper = proper.is_some();
    let (reading, mut entry) = proper.unwrap_or(first);
    crops.retain(|cell, _| {
        reading.doubtful.contains(cell) || !is_proper && least_clear.contains(cell)
    });
    if guesses_stars {
        let stars = words::counted(entry.puzzle.stars(), "star");
        entry.note = Some(match is_proper {
            true => format!("read with {stars} in each row, which gives one solution"),
            false if budget.is_spent() => {
                format!("read with {stars} in each row: there was no time to try more")
            }
            false => {
                format!("read with {stars} in each row: no number of stars gives one solution")
            }
        });
    }
    // A rule that was given by name accounts for its drawing.
    drawings.retain(|drawing| {
        !entry.puzzle.constraints().iter().any(|rule| match rule.kind {
            RuleKind::RisingDiagonal => matches!(drawing, Drawing::Diagonals | Drawing::Tints),
            RuleKind::Windoku | RuleKind::Disjoint => *drawing == Drawing::Tints,
            _ => false,
        })
    });
    let variant = (!drawings.is_empty()).then_some(PictureError::Variant(drawings));
    if kind == Kind::Sudoku {
        entry.note = match &variant {
            Some(variant) => Some(variant.to_string()),
            None if is_proper => None,
            None => count_note(&entry.puzzle, budget),
        };
    }
    if kind == Kind::Queens {
        entry = entry.played(crowns.into_iter().map(Placement::queen), crosses);
    }
    let is_split_unsure =
        !is_proper && splits.iter().any(|it| !it.entries.is_empty() || it.unsure.len() > 1);
    let about_player = match &entry.progress {
        Some(it) if kind == Kind::Queens => {
            let crowns = words::counted(it.entries.len(), "crown");
            let crosses = if it.marks.len() == 1 { "cross" } else { "crosses" };
            Some(format!("took {crowns} and {} {crosses} for a player's", it.marks.len()))
        }
        Some(it) => {
            unsure.retain(|&cell| it.entry(cell).is_none());
            Some(entries_note(it.entries.len(), &unsure))
        }
        None => is_split_unsure.then(|| UNSURE_SPLIT.into()),
    };
    entry.note = entry.note.take().into_iter().chain(about_player).reduce(|a, b| a + "; " + &b);
    let refusal = variant.filter(|_| !is_proper);
    let doubts = crops.into_iter().map(|(cell, crop)| (cell, crop.into())).collect();
    Ok(Scan { entry, doubts, photo, colours: reading.colours.clone(), is_split_unsure, refusal })
}

/// Says how many digits were taken for a player's, and which `unsure` ones for clues.
fn entries_note(entries: usize, unsure: &[Cell]) -> String {
    let (digits, cells) = (words::counted(entries, "digit"), words::all_of(unsure));
    let doubt = match unsure.len() {
        0 => String::new(),
        1 => format!(", and {cells} for a clue, though a highlight hides that"),
        _ => format!(", and {cells} for clues, though a highlight hides that"),
    };
    format!("going by colour, weight and ground, took {digits} for a player's{doubt}")
}

/// A note for a sudoku with no solution or several. It may have further rules: some, such as
/// anti-knight, are not drawn at all, and some drawings go unnoticed.
fn count_note(puzzle: &Puzzle, budget: &Budget) -> Option<String> {
    let outcome = match engine::count(puzzle, Some(2), budget) {
        Count { found: 0, exact: true } => {
            "no solution: one is misread or a player's mistake, or the boxes are irregular"
        }
        Count { found: 2.., .. } => "several solutions: the puzzle may have further rules",
        _ => return None,
    };
    Some(format!("only the digits were read, and they have {outcome}"))
}

impl Scan {
    /// A line that names the doubtful cells, if there are any.
    pub fn warning(&self) -> Option<String> {
        (!self.doubts.is_empty()).then(|| {
            format!("doubtful, so compare with the picture: {}", words::all_of(self.doubts.keys()))
        })
    }
}
