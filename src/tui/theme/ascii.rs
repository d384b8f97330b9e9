//! What stands for each sign where there is only ASCII.

use crate::render::junction::{self, Weight};

#[rustfmt::skip]
const SIGNS: &[(&str, char)] = &[
    ("♛", 'Q'), ("♕", 'q'), ("×", 'x'), ("·…░", '.'), ("•◆", '*'), ("←↩", '<'), ("→▸▶", '>'),
    ("↑", '^'), ("↓▼", 'v'), ("–−", '-'), ("≠", '#'), ("≈", '~'), ("●", 'O'), ("○◇□", 'o'), ("╲↖↘", '\\'),
    ("╱↗↙", '/'), ("▏▎▍▌▐", '|'), ("■", 'X'), ("▒", ':'), ("▓", '%'), ("█▋▊▉▅▆▇", '#'), ("▁▂▃▄", '_'),
    ("“”▀", '"'), ("‘’", '\''),
];

pub fn ascii(symbol: char) -> char {
    let Some(arms @ [up, right, down, left]) = junction::arms(symbol) else {
        return SIGNS.iter().find(|(signs, _)| signs.contains(symbol)).map_or('?', |sign| sign.1);
    };
    let (upright, level) = ([up, down] != [Weight::None; 2], [left, right] != [Weight::None; 2]);
    match (upright, level, arms.contains(&Weight::Heavy)) {
        (true, true, _) => '+',
        (true, false, true) => '|',
        (true, false, false) => ':',
        (false, _, true) => '=',
        (false, _, false) => '-',
    }
}
