//! Star Battle on one line.

use super::builder::between_walls;
use super::lz::DAMAGED;
use super::packed::base_62;
use crate::format::read::cells::{groups, queens};
use crate::format::read::entry::{Entry, Parsed, Stated, Wanted};
use crate::format::text::{characters, is_number};
use crate::puzzle::{Queens, Region};

/// The stars that puzzle-star-battle.com has at each size.
const USUAL: [(usize, u8); 5] = [(10, 2), (14, 3), (17, 4), (21, 5), (25, 6)];

pub fn read(line: &str, wanted: Wanted) -> Option<Parsed> {
    lettered(line).or_else(|| task(line, wanted)).or_else(|| sbn(line))
}

fn board<T: PartialEq>(labels: &[T], stars: u8) -> Parsed {
    let mut board = queens::empty(labels.len().isqrt())?;
    for (index, cells) in groups(labels).into_iter().enumerate() {
        let region = Region::nth(index).ok_or(queens::TOO_MANY_REGIONS)?;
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
    let (count, stars) =
        (size.parse::<usize>().ok().filter(|&it| it < 100)?.pow(2), stars.parse().ok()?);
    let squares: Vec<_> = characters(rest).filter(|it| !["/", " "].contains(it)).collect();
    if ![count, 2 * count].contains(&squares.len()) {
        return Some(Err(format!("expected {count} squares, found {}", squares.len())));
    }
    let (regions, marks) = squares.split_at(count);
    Some(queens::layered(regions, marks).map(|entry| with_stars(entry, stars)))
}

/// Each square's region as a number, with commas between. The size implies the stars, unless a
/// region is too small to hold them.
fn task(line: &str, wanted: Wanted) -> Option<Parsed> {
    let value =
        Some(line).filter(|it| it.len() > 198)?.split('#').next()?.rsplit(['=', ':']).next()?;
    let value = value.trim_matches(|c: char| c.is_whitespace() || "\"',;".contains(c));
    let labels: Vec<_> = value.splitn(627, ',').map(str::trim).collect();
    let &(_, stars) = USUAL.iter().find(|it| it.0 * it.0 == labels.len())?;
    let has_room = || groups(&labels).iter().all(|cells| cells.len() >= 2 * usize::from(stars) - 1);
    let note = format!(
        "read as {stars} stars, which is usual for this size; --stars gives another number"
    );
    (labels.iter().all(|it| is_number(it)) && has_room() && wanted.options.stars.is_none())
        .then(|| Ok(board(&labels, stars)?.noting(Some(note))))
}

/// The size twice, the stars, a flag, and then the walls in base 64.
fn sbn(line: &str) -> Option<Parsed> {
    let digit =
        |&byte: &u8| base_62(byte).or(b"-_".iter().position(|&it| it == byte).map(|it| it + 62));
    let [size, again, stars @ b'1'..=b'9', flag @ (b'W' | b'e'), rest @ ..] = line.as_bytes()
    else {
        return None;
    };
    let size = digit(size).filter(|side| size == again && (5..=25).contains(side))?;
    let (count, length) = (size * (size - 1), (2 * size * (size - 1)).div_ceil(6));
    let digits = rest.get(..length).filter(|_| *flag == b'e' || rest.len() == length)?;
    let walls = bits(&digits.iter().map(digit).collect::<Option<Vec<_>>>()?, 6);
    let (right, below) = walls[walls.len() - 2 * count..].split_at(count);
    Some(board(&between_walls(size, right, below, true), stars - b'0'))
}

fn bits(digits: &[usize], width: usize) -> Vec<bool> {
    digits.iter().flat_map(|digit| (0..width).rev().map(move |bit| digit >> bit & 1 == 1)).collect()
}

/// The end of a puzz.link address: the width, the height, the stars, and the walls in base 32.
pub fn puzzlink([width, height, stars, data]: [&str; 4]) -> Parsed {
    let Some(size @ 1..=Queens::MAX_SIZE) = width.parse().ok().filter(|_| width == height) else {
        return Err("expected a square board up to 64x64 in this puzz.link address".into());
    };
    let length = (size * (size - 1)).div_ceil(5);
    let digits: Option<Vec<_>> = data.chars().map(|c| Some(c.to_digit(32)? as usize)).collect();
    let walls = bits(&digits.filter(|all| all.len() == 2 * length).ok_or(DAMAGED)?, 5);
    let stars =
        stars.parse().map_err(|_| "expected the number of stars in this puzz.link address")?;
    board(&between_walls(size, &walls, &walls[5 * length..], false), stars)
}
