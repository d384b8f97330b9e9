//! Star Battle on one line.

use super::draft::{between_walls, groups};
use crate::format::read::cells::{is_number, queens};
use crate::format::read::entry::{Entry, Parsed, Stated, Wanted};
use crate::puzzle::{Queens, Region};

/// The stars that puzzle-star-battle.com has at each size.
const USUAL: [(usize, u8); 5] = [(10, 2), (14, 3), (17, 4), (21, 5), (25, 6)];

pub fn read(line: &str, wanted: Wanted) -> Option<Parsed> {
    let line = line.trim();
    lettered(line).or_else(|| task(line, wanted)).or_else(|| sbn(line))
}

fn board<T: PartialEq>(labels: &[T], stars: u8) -> Parsed {
    let size = labels.len().isqrt();
    let mut board = Queens::empty(size).map_err(|error| error.to_string())?;
    for (index, cells) in groups(labels, size).into_iter().enumerate() {
        let region = Region::nth(index).ok_or("a board has at most 62 regions")?;
        cells.into_iter().for_each(|cell| board.set_region(cell, Some(region)));
    }
    Ok(with_stars(Entry::new(board), stars))
}

fn with_stars(entry: Entry, stars: u8) -> Entry {
    entry.stating(Stated { stars: Some(stars), ..Stated::default() })
}

/// `10x2.AAB…`: the size, the stars, and a letter for each square; and then any marks.
fn lettered(line: &str) -> Option<Parsed> {
    let (size, rest) = line.split_once('x')?;
    let (stars, rest) = rest.split_once('.').filter(|it| it.1.len() > 15)?;
    let (size, stars): (usize, u8) =
        (size.parse().ok().filter(|&size| size < 100)?, stars.parse().ok()?);
    let squares: Vec<_> =
        rest.split_inclusive(|_| true).filter(|it| !["/", " "].contains(it)).collect();
    let (regions, marks) = squares.split_at(squares.len().min(size * size));
    if regions.len() < size * size || !marks.is_empty() && marks.len() != size * size {
        return Some(Err(format!("expected {} squares, found {}", size * size, squares.len())));
    }
    let why = |(_, why): (usize, String)| why;
    Some(queens::regions(regions).map_err(why).and_then(|mut entry| {
        if !marks.is_empty() {
            let marks = queens::read(marks, queens::Star::Unused).map_err(why)?;
            entry.puzzle = queens::overlay(&entry.puzzle, &marks.puzzle)
                .ok_or("expected marks (. Q x) after the regions")?;
        }
        Ok(with_stars(entry, stars))
    }))
}

/// Each square's region as a number, with commas between. The size implies the stars, unless a
/// region is too small to hold them.
fn task(line: &str, wanted: Wanted) -> Option<Parsed> {
    let value =
        Some(line).filter(|it| it.len() > 198)?.split('#').next()?.rsplit(['=', ':']).next()?;
    let value = value.trim_matches(|c: char| c.is_whitespace() || "\"',;".contains(c));
    let labels: Vec<_> = value.splitn(627, ',').map(str::trim).collect();
    let &(size, stars) = USUAL
        .iter()
        .find(|it| it.0 * it.0 == labels.len() && labels.iter().all(|it| is_number(it)))?;
    let has_room =
        groups(&labels, size).iter().all(|cells| cells.len() >= 2 * usize::from(stars) - 1);
    let note = format!(
        "read as {stars} stars, which is usual for this size; --stars gives another number"
    );
    (has_room && wanted.options.stars.is_none())
        .then(|| Ok(board(&labels, stars)?.noting(Some(note))))
}

/// The size twice, the stars, a flag, and then the walls in base 64.
fn sbn(line: &str) -> Option<Parsed> {
    const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
    let digit = |byte: &u8| DIGITS.iter().position(|it| it == byte);
    let [size, again, stars @ b'1'..=b'9', flag @ (b'W' | b'e'), rest @ ..] = line.as_bytes()
    else {
        return None;
    };
    let size = digit(size).filter(|side| size == again && (5..=25).contains(side))?;
    let (count, length) = (size * (size - 1), (2 * size * (size - 1)).div_ceil(6));
    let digits: Vec<_> = rest
        .get(..length)
        .filter(|_| *flag == b'e' || rest.len() == length)?
        .iter()
        .map(digit)
        .collect::<Option<_>>()?;
    let walls = bits(&digits, 6);
    let (right, below) = walls[walls.len() - 2 * count..].split_at(count);
    Some(board(&between_walls(size, right, below, true), stars - b'0'))
}

fn bits(digits: &[usize], width: usize) -> Vec<bool> {
    digits.iter().flat_map(|digit| (0..width).rev().map(move |bit| digit >> bit & 1 == 1)).collect()
}

/// The end of a puzz.link address: the width, the height, the stars, and the walls in base 32.
pub fn puzzlink([width, height, stars, data]: [&str; 4]) -> Parsed {
    let size: usize = width
        .parse()
        .ok()
        .filter(|size| (1..=Queens::MAX_SIZE).contains(size) && width == height)
        .ok_or("expected a square board up to 64x64 in this puzz.link address")?;
    let length = (size * (size - 1)).div_ceil(5);
    let digits: Option<Vec<_>> =
        data.chars().map(|c| c.to_digit(32).map(|it| it as usize)).collect();
    let digits = digits.filter(|all| all.len() == 2 * length).ok_or(super::lz::DAMAGED)?;
    let stars =
        stars.parse().map_err(|_| "expected the number of stars in this puzz.link address")?;
    board(
        &between_walls(size, &bits(&digits[..length], 5), &bits(&digits[length..], 5), false),
        stars,
    )
}
