//! Box-drawing characters by the weight of their four arms.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    None,
    Light,
    Heavy,
}

/// Up, right, down and left.
pub type Arms = [Weight; 4];

/// Indexed by the arms, read as a number in base 3.
#[rustfmt::skip]
const JUNCTIONS: [char; 81] = [
    ' ', '╴', '╸', '╷', '┐', '┑', '╻', '┒', '┓',
    '╶', '─', '╾', '┌', '┬', '┭', '┎', '┰', '┱',
    '╺', '╼', '━', '┍', '┮', '┯', '┏', '┲', '┳',
    '╵', '┘', '┙', '│', '┤', '┥', '╽', '┧', '┪',
    '└', '┴', '┵', '├', '┼', '┽', '┟', '╁', '╅',
    '┕', '┶', '┷', '┝', '┾', '┿', '┢', '╆', '╈',
    '╹', '┚', '┛', '╿', '┦', '┩', '┃', '┨', '┫',
    '┖', '┸', '┹', '┞', '╀', '╃', '┠', '╂', '╉',
    '┗', '┺', '┻', '┡', '╄', '╇', '┣', '╊', '╋',
];

pub fn symbol(arms: Arms) -> char {
    JUNCTIONS[arms.into_iter().fold(0, |index, arm| index * 3 + arm as usize)]
}

pub fn rounded(symbol: char) -> char {
    "┌┐└┘".chars().zip("╭╮╰╯".chars()).find(|pair| pair.0 == symbol).map_or(symbol, |pair| pair.1)
}

/// The arms of a box-drawing character. Rounded corners count as square ones.
pub fn arms(symbol: char) -> Option<Arms> {
    let squared = "╭╮╰╯".chars().zip("┌┐└┘".chars()).find(|pair| pair.0 == symbol);
    let symbol = squared.map_or(symbol, |pair| pair.1);
    let index = JUNCTIONS.iter().position(|&known| known == symbol).filter(|&index| index > 0)?;
    Some([27, 9, 3, 1].map(|place| [Weight::None, Weight::Light, Weight::Heavy][index / place % 3]))
}
