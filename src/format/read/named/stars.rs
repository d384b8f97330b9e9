//! Star Battle on one line.

use super::draft::{between_walls, groups};
use crate::format::read::cells::{is_number, queens};
use crate::format::read::entry::{Entry, Parsed, Wanted};
use crate::puzzle::{Puzzle, Queens, Region};

/// The stars that puzzle-star-battle.com has at each size.
const USUAL: [(usize, u8); 5] = [(10, 2), (14, 3), (17, 4), (21, 5), (25, 6)];

pub fn read(line: &str, wanted: Wanted) -> Option<Parsed> {
    let line = line.trim();
    line.starts_with(|c: char| c.is_ascii_alphanumeric())
        .then(|| lettered(line).or_else(|| task(line, wanted)).or_else(|| sbn(line)))?
}

fn board<T: PartialEq>(labels: &[T], stars: u8) -> Parsed {
    let size = labels.len().isqrt();
    let mut board = Queens::empty(size).map_err(|error| error.to_string())?;
    for (index, cells) in groups(labels, size).into_iter().enumerate() {
        let region = Region::nth(index).ok_or("a board has at most 62 regions")?;
        cells.into_iter().for_each(|cell| board.set_region(cell, Some(region)));
    }
    with_stars(Entry::new(board), stars.into())
}

pub fn with_stars(mut entry: Entry, stars: usize) -> Parsed {
    match &mut entry.puzzle {
        _ if !(1..=Queens::MOST_STARS.into()).contains(&stars) => {
            return Err(format!("expected 1 to 16 stars, found {stars}"));
        }
        Puzzle::Queens(board) if board.has_regions() => board.set_stars(stars as u8),
        _ if stars > 1 => return Err("several stars need a board with regions".into()),
        _ => {}
    }
    Ok(entry)
}

/// `10x2.AAB…`: the size, the stars, and a letter for each square; and then any marks.
fn lettered(line: &str) -> Option<Parsed> {
    let (size, rest) = line.split_once('x')?;
    let (stars, rest) = rest.split_once('.').filter(|it| it.1.len() > 15)?;
    let (size, stars): (usize, usize) =
        (size.parse().ok().filter(|&size| size < 100)?, stars.parse().ok()?);
    let layer = |text: &str, read: fn(&[&str]) -> _| {
        let squares: Vec<_> = text.split_inclusive(|_| true).filter(|&it| it != "/").collect();
        match squares.len() == size * size {
            true => Result::map_err(read(&squares), |(_, why): (usize, String)| why),
            false => Err(format!("expected {} squares, found {}", size * size, squares.len())),
        }
    };
    let (regions, marks) =
        rest.split_once(' ').map_or((rest, None), |(regions, marks)| (regions, Some(marks)));
    Some(layer(regions, queens::regions).and_then(|mut entry| {
        if let Some(marks) = marks {
            let marks = layer(marks, |squares| queens::read(squares, queens::Star::Unused))?;
            entry.puzzle = queens::overlay(&entry.puzzle, &marks.puzzle)
                .ok_or("expected marks (. Q x) after the regions")?;
        }
        with_stars(entry, stars)
    }))
}

/// Each square's region as a number, with commas between. The size implies the stars, unless a
/// region is too small to hold them.
fn task(line: &str, wanted: Wanted) -> Option<Parsed> {
    let labels: Vec<_> = line.splitn(627, ',').collect();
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
