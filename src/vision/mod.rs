//! Pictures in: find the grid, then read its digits or its regions.
//!
//! This says only what a picture looks like, with every likely reading. `advice::scan` then lets
//! the rules choose among them.

#![cfg_attr(not(feature = "pictures"), allow(dead_code))]

#[cfg(feature = "pictures")]
mod read;

use std::collections::BTreeMap;

#[cfg(feature = "pictures")]
pub use read::{look, network};

use crate::puzzle::{Cell, Puzzle, words};

pub type Rgb = [u8; 3];

pub const MOST_BYTES: u64 = 64 << 20;
const MOST_PIXELS: u64 = 64_000_000;
/// A cell's crop has so many pixels each way.
pub const CROP_SIDE: usize = 48;

#[derive(Clone, Copy)]
pub enum Picture<'a> {
    File(&'a [u8]),
    /// With the width and the height.
    Rgba(&'a [u8], u32, u32),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error(
        "HEIC and AVIF pictures are not read: convert it to JPEG first, with `heif-convert in.heic out.jpg` or on a Mac `sips -s format jpeg in.heic --out out.jpg`"
    )]
    Heif,
    #[error("a {0} file is not read: save it as a PNG, JPEG or WebP")]
    Format(&'static str),
    #[error("the picture is damaged: {0}")]
    Damaged(String),
    #[error("the picture is too large: the limits are {} million pixels and {} MiB", MOST_PIXELS / 1_000_000, MOST_BYTES >> 20)]
    TooLarge,
    #[error("no grid was found in the picture")]
    NoGrid,
    #[error("the picture's grid is {0}x{0}, and only a 9x9 sudoku can be read from one")]
    Size(usize),
    #[error("too few digits were found in the picture's grid to make a sudoku")]
    NoDigits,
    #[error("the picture seems to show a variant, with {}: only digits are read, and further rules need --rule, or r in the app", words::all_of(.0.iter().map(|it| it.name())))]
    Variant(Vec<Drawing>),
    #[error("the picture has more than one grid, and they could not be told apart: crop it to one")]
    Several,
    #[error("no regions could be told apart in the picture's grid")]
    NoRegions,
    #[error("the picture shows a sudoku, and not a queens board")]
    Sudoku,
    #[cfg(not(feature = "pictures"))]
    #[error("this backtrail was built without its feature \"pictures\"")]
    NotBuilt,
}

/// One way to read a picture.
#[derive(Clone, Debug)]
pub struct Reading {
    pub puzzle: Puzzle,
    /// The cells that may well be otherwise, in reading order.
    pub doubtful: Vec<Cell>,
    /// By region, if they were told apart by colour.
    pub colours: Vec<Rgb>,
}

/// Something on a sudoku's grid that stands for further rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawing {
    Cages,
    Regions,
    Tints,
    Lines,
    Diagonals,
}

impl Drawing {
    pub fn name(self) -> &'static str {
        match self {
            Self::Cages => "cages",
            Self::Regions => "irregular regions",
            Self::Tints => "tinted cages or regions",
            Self::Lines => "lines or dots between cells",
            Self::Diagonals => "a marked diagonal",
        }
    }
}

pub const PHOTO_SIDE: usize = 400;

/// One way to tell a player's digits from the clues. The rest of the digits are clues.
#[derive(Clone, Debug)]
pub struct Split {
    pub entries: Vec<Cell>,
    /// Those in a highlight or in a third style, which may be either.
    pub unsure: Vec<Cell>,
}

#[derive(Default)]
pub struct Sight {
    /// At least one, the likeliest first. They differ only where the picture is not clear.
    pub readings: Vec<Reading>,
    /// The cells to doubt as well, if no reading makes a proper puzzle.
    pub least_clear: Vec<Cell>,
    /// For each cell that is in any doubt, its part of the picture, upright and with a margin.
    pub crops: BTreeMap<Cell, Vec<Rgb>>,
    /// The whole grid, upright: a square of [`PHOTO_SIDE`], by rows.
    pub photo: Vec<Rgb>,
    /// What the readings leave out.
    pub drawings: Vec<Drawing>,
    /// The likeliest first.
    pub splits: Vec<Split>,
    /// What a player has put on a queens board.
    pub crowns: Vec<Cell>,
    pub crosses: Vec<Cell>,
}

/// For a file that starts like some picture, whether that sort can be read. `None` for text.
pub fn sort_of(start: &[u8]) -> Option<Result<(), PictureError>> {
    let has = |at: usize, magic: &[u8]| start.get(at..).is_some_and(|rest| rest.starts_with(magic));
    let is_read = has(0, b"\x89PNG")
        || has(0, b"\xff\xd8\xff")
        || has(0, b"RIFF") && has(8, b"WEBP")
        || has(0, b"BM") && has(6, &[0; 4]);
    let others: [(&[u8], _); 5] = [
        (b"GIF87a", "GIF"),
        (b"GIF89a", "GIF"),
        (b"II*\0", "TIFF"),
        (b"MM\0*", "TIFF"),
        (b"%PDF-", "PDF"),
    ];
    match others.into_iter().find(|it| has(0, it.0)) {
        Some((_, name)) => Some(Err(PictureError::Format(name))),
        None if has(0, &[0]) && has(4, b"ftyp") => Some(Err(PictureError::Heif)),
        None => is_read.then_some(Ok(())),
    }
}

#[cfg(not(feature = "pictures"))]
pub fn look(_: Picture, _: &[crate::puzzle::Kind]) -> Vec<Result<Sight, PictureError>> {
    vec![Err(PictureError::NotBuilt)]
}
