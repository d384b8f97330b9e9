//! The colour of each tone, on dark paper and on light.

use ratatui::style::Color::{self, *};

use super::tone::{HEATS, TINTS, Tone};

pub type Rgb = [u8; 3];

pub const DARK: Rgb = [24, 24, 24];
pub const LIGHT: Rgb = [255, 255, 255];

/// Each pair is for dark paper, and then for light.
struct Swatch {
    rgb: [u32; 2],
    /// How many percent of it are mixed into the paper.
    strength: [u8; 2],
    /// For terminals with 256 colours. It is listed because the nearest to a soft tint would be a grey.
    indexed: [u8; 2],
    named: [Color; 2],
}

const fn row(rgb: [u32; 2], strength: [u8; 2], indexed: [u8; 2], named: [Color; 2]) -> Swatch {
    Swatch { rgb, strength, indexed, named }
}

const SLATE: [u32; 2] = [0x9db4d6, 0x44586f];
const VIOLET: [u32; 2] = [0xc8a5ff, 0x7c45dc];
const BLUE: [u32; 2] = [0x6cb6ff, 0x0964d2];
const AMBER: [u32; 2] = [0xffd166, 0xa86200];
const RED: [u32; 2] = [0xff7b72, 0xcf222e];
const GREEN: [u32; 2] = [0x56d364, 0x1a7f37];
const PINK: [u32; 2] = [0xff94e0, 0xb4259a];
const FULL: [u8; 2] = [100, 100];
const NONE: [Color; 2] = [Reset, Reset];

/// In the order of [`Tone`].
#[rustfmt::skip]
const SWATCHES: [Swatch; Tone::Heat as usize] = [
    row([0xeceae6, 0x1f2328], FULL, [255, 234], NONE),
    row([0xa6adb7, 0x545d68], FULL, [249, 240], [Gray, Reset]),
    row([0x7d848e, 0x6f7883], FULL, [245, 243], [DarkGray, DarkGray]),
    row(VIOLET, FULL, [183, 92], [LightMagenta, Magenta]),
    row(BLUE, FULL, [75, 26], [LightBlue, Blue]),
    row(AMBER, FULL, [221, 130], [LightYellow, Yellow]),
    row(RED, FULL, [210, 160], [LightRed, Red]),
    row(GREEN, FULL, [77, 28], [LightGreen, Green]),
    row(PINK, FULL, [212, 162], [LightCyan, Cyan]),
    row(SLATE, [70, 85], [246, 242], [Gray, Reset]),
    row(SLATE, [22, 22], [238, 252], [DarkGray, DarkGray]),
    row(SLATE, [0, 0], [234, 231], [Black, White]),
    row(SLATE, [19, 5], [237, 255], NONE),
    row(SLATE, [11, 14], [235, 253], NONE),
    row([0xe6dcae, 0xb08a2a], [20, 15], [239, 230], NONE),
    row(VIOLET, [36, 26], [60, 183], NONE),
    row(BLUE, [26, 17], [24, 153], NONE),
    row(AMBER, [27, 22], [58, 223], NONE),
    row(RED, [31, 20], [88, 217], NONE),
    row(RED, [19, 9], [52, 224], NONE),
    row(GREEN, [24, 18], [22, 194], NONE),
    row(PINK, [25, 15], [53, 225], NONE),
    row(BLUE, [64, 62], [67, 111], [LightBlue, Blue]),
    row(SLATE, [66, 74], [245, 243], [Gray, DarkGray]),
    row(SLATE, [56, 64], [243, 245], [Gray, DarkGray]),
    row(SLATE, [36, 38], [240, 249], [DarkGray, Gray]),
    row(SLATE, [29, 30], [239, 250], [DarkGray, Gray]),
    row(GREEN, [55, 58], [28, 114], [Green, Green]),
];

/// Ordered so that neighbours in the list differ most.
#[rustfmt::skip]
const REGIONS: [(u32, [u8; 2]); TINTS as usize] = [
    (0xa078ff, [54, 183]), (0xff9a3c, [94, 223]), (0x3c9bff, [24, 153]), (0x50d264, [22, 157]),
    (0xff5a6e, [52, 217]), (0xebe13c, [58, 229]), (0xaab4be, [239, 252]), (0x28d7cd, [23, 159]),
    (0xff6ed2, [53, 225]), (0x96643c, [95, 180]), (0x4650ff, [17, 147]), (0xaae63c, [64, 193]),
    (0xc83c28, [88, 216]), (0x82dcff, [60, 195]), (0x1e8c5a, [29, 151]), (0xc83cff, [90, 219]),
    (0xffd2a0, [101, 187]), (0x5a6e8c, [236, 146]),
];

pub const TONES: usize = Tone::Heat as usize + (HEATS + TINTS) as usize;

fn row_of(tone: usize) -> Swatch {
    match tone.checked_sub(SWATCHES.len()) {
        None => Swatch { ..SWATCHES[tone] },
        Some(grade) if grade < HEATS.into() => {
            let indexed = [[236, 255], [17, 189], [54, 183], [55, 177], [92, 141]][grade];
            row(VIOLET, [16 + 9 * grade as u8; 2], indexed, [Magenta; 2])
        }
        Some(beyond) => {
            let (rgb, indexed) = REGIONS[beyond - usize::from(HEATS)];
            row([rgb; 2], [25, 27], indexed, NONE)
        }
    }
}

pub fn is_light(paper: Rgb) -> bool {
    contrast(paper, [0; 3]) > contrast(paper, [255; 3])
}

/// A tone in true colour, among 256 colours, and among 16.
pub fn colours(tone: usize, paper: Rgb, regions: &[Rgb]) -> (Rgb, u8, Color) {
    let (row, side) = (row_of(tone), usize::from(is_light(paper)));
    let [_, rgb @ ..] = row.rgb[side].to_be_bytes();
    let own = tone.checked_sub(TONES - usize::from(TINTS)).and_then(|region| regions.get(region));
    let rgb = match own {
        Some(&own) if is_light(paper) => mix(paper, own, 80),
        Some(&own) => mix(paper, saturated(own), 42),
        None => mix(paper, rgb, row.strength[side]),
    };
    (rgb, row.indexed[side], row.named[side])
}

/// Pastels would all turn grey when they are darkened.
fn saturated(colour: Rgb) -> Rgb {
    let most = colour.into_iter().fold(0, u8::max);
    colour.map(|channel| channel.saturating_sub((most - channel) / 2))
}

pub fn mix(from: Rgb, to: Rgb, percent: u8) -> Rgb {
    let part = |channel: u8, percent: u8| u16::from(channel) * u16::from(percent);
    [0, 1, 2].map(|at| ((part(from[at], 100 - percent) + part(to[at], percent)) / 100) as u8)
}

/// The contrast ratio of the Web Content Accessibility Guidelines, from 1 to 21.
pub fn contrast(a: Rgb, b: Rgb) -> f32 {
    let linear = |channel: u8| match f32::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        bright => ((bright + 0.055) / 1.055).powf(2.4),
    };
    let [a, b] =
        [a, b].map(|[r, g, b]| 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05);
    a.max(b) / a.min(b)
}

/// `ink`, and then ever nearer to black or white, whichever stands out on `ground`.
pub fn bolder(ink: Rgb, ground: Rgb) -> impl Iterator<Item = Rgb> {
    let extreme = if is_light(ground) { [0; 3] } else { [255; 3] };
    (0..=100).step_by(5).map(move |percent| mix(ink, extreme, percent))
}

/// One of the 240 colours of a terminal that follow the first sixteen.
pub fn indexed_rgb(index: u8) -> Rgb {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match index {
        ..232 => [36, 6, 1].map(|place| level(index.saturating_sub(16) / place % 6)),
        232.. => [8 + 10 * (index - 232); 3],
    }
}

/// Leaves out the first sixteen, which differ between terminals.
pub fn nearest_indexed(wanted: Rgb) -> u8 {
    let distance = |&index: &u8| -> u32 {
        indexed_rgb(index)
            .into_iter()
            .zip(wanted)
            .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
            .sum()
    };
    (16..=u8::MAX).min_by_key(distance).unwrap_or(16)
}
