//! A puzzle from a picture. Where that is not clear, the rules choose among its readings.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use crate::budget::Budget;
use crate::engine::{self, Count, is_unique};
use crate::format::{self, Entry, ReadOptions};
use crate::puzzle::{Cell, Kind, Puzzle, RuleKind, words};
use crate::vision::{self, Drawing, Picture, PictureError, Reading, Rgb, Sight};

/// A large board with too few stars may have no end of dead ends.
const PATIENCE: Duration = Duration::from_secs(10);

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
    /// Why any answer for it would be wrong. The app opens it all the same, as rules can be added there.
    pub refusal: Option<PictureError>,
}

/// Reads it as one of `kinds`, with the rules or stars of `options`.
pub fn scan(
    picture: Picture,
    kinds: &[Kind],
    options: ReadOptions,
    budget: &Budget,
) -> Result<Scan, PictureError> {
    let Sight { readings, least_clear, mut crops, photo, mut drawings } =
        vision::look(picture, kinds)?;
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
    let proper = all.find(|it| is_unique(&it.1.puzzle, budget) == Ok(true));
    let is_proper = proper.is_some();
    let (reading, mut entry) = proper.unwrap_or(first);
    crops.retain(|cell, _| {
        reading.doubtful.contains(cell) || !is_proper && least_clear.contains(cell)
    });
    if guesses_stars {
        let stars = format::counted(entry.puzzle.stars(), "star");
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
            None => improper(&entry.puzzle, budget),
        };
    }
    let refusal = variant.filter(|_| !is_proper);
    let doubts = crops.into_iter().map(|(cell, crop)| (cell, crop.into())).collect();
    Ok(Scan { entry, doubts, photo, colours: reading.colours.clone(), refusal })
}

/// Some rules, such as anti-knight, are not drawn at all, and some drawings go unnoticed.
fn improper(puzzle: &Puzzle, budget: &Budget) -> Option<String> {
    let outcome = match engine::count(puzzle, Some(2), budget) {
        Count { found: 0, exact: true } => "no solution: one is wrong, or the boxes are irregular",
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
