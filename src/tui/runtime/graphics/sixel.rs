//! Sixel: bands six pixels tall, each gone over once for each of its colours.

use std::io::Write;

use crate::draw::{Indexed, Raster};

/// Each colour is another pass over a band, so more would cost bytes and show little.
const MOST_COLOURS: u16 = 40;

/// Shows it at the cursor.
pub fn write(bytes: &mut Vec<u8>, raster: &Raster, colours: u16) {
    let Indexed { width, height, colours, pixels } =
        Indexed::of(raster, colours.clamp(2, MOST_COLOURS).into());
    // The 1 leaves alone what the last band has below the picture.
    _ = write!(bytes, "\x1bP0;1;0q\"1;1;{width};{height}");
    for (index, colour) in colours.iter().enumerate() {
        let [red, green, blue] = colour.map(|channel| (u32::from(channel) * 100 + 127) / 255);
        _ = write!(bytes, "#{index};2;{red};{green};{blue}");
    }
    // By colour, the runs of equal columns that have it: where each starts, its length, its bits.
    let mut passes = vec![Vec::<(usize, usize, u8)>::new(); colours.len()];
    let mut columns = vec![0_u64; width];
    for (index, band) in pixels.chunks(6 * width).enumerate() {
        bytes.extend((index > 0).then_some(b'-'));
        columns.fill(0);
        for (bit, row) in band.chunks(width).enumerate() {
            columns
                .iter_mut()
                .zip(row)
                .for_each(|(it, &colour)| *it |= u64::from(colour) << (8 * bit));
        }
        let (rows, mut x) = (band.len() / width, 0);
        for run in columns.chunk_by(|a, b| a == b) {
            for (bit, &colour) in run[0].to_le_bytes()[..rows].iter().enumerate() {
                match passes[usize::from(colour)].last_mut().filter(|it| it.0 == x) {
                    Some(last) => last.2 |= 1 << bit,
                    None => passes[usize::from(colour)].push((x, run.len(), 1 << bit)),
                }
            }
            x += run.len();
        }
        // The commonest colour is laid under the whole band, which is one run.
        passes[0] = vec![(0, width, (1 << rows) - 1)];
        for (colour, runs) in passes.iter_mut().enumerate().filter(|it| !it.1.is_empty()) {
            bytes.extend((colour > 0).then_some(b'$'));
            bytes.push(b'#');
            number(bytes, colour);
            let mut end = 0;
            for joined in runs.chunk_by(|a, b| a.0 + a.1 == b.0 && a.2 == b.2) {
                let (first, last) = (joined[0], joined[joined.len() - 1]);
                repeat(bytes, first.0 - end, 0);
                end = last.0 + last.1;
                repeat(bytes, end - first.0, first.2);
            }
            runs.clear();
        }
    }
    bytes.extend(b"\x1b\\");
}

fn repeat(bytes: &mut Vec<u8>, count: usize, bits: u8) {
    if count > 3 {
        bytes.push(b'!');
        number(bytes, count);
    }
    bytes.extend(std::iter::repeat_n(b'?' + bits, if count > 3 { 1 } else { count }));
}

/// Appends `value` in decimal. With `write!`, formatting would take most of the encoding time.
fn number(bytes: &mut Vec<u8>, value: usize) {
    if value >= 10 {
        number(bytes, value / 10);
    }
    bytes.push(b'0' + (value % 10) as u8);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    /// The colour of each pixel, in percent.
    fn decode(text: &str, width: usize, height: usize) -> Vec<Option<[usize; 3]>> {
        let mut rest = &text[text.find('#').unwrap()..text.len() - 2];
        let (mut pixels, mut colours) = (vec![None; width * height], [[0; 3]; 256]);
        let (mut x, mut y, mut colour, mut count) = (0, 0, 0, 1);
        while let Some(command) = rest.bytes().next() {
            let end = rest[1..]
                .find(|it: char| !it.is_ascii_digit() && it != ';')
                .map_or(rest.len(), |at| at + 1);
            let numbers: Vec<usize> =
                rest[1..end].split(';').filter_map(|it| it.parse().ok()).collect();
            match (command, &numbers[..]) {
                (b'#', &[index, 2, red, green, blue]) => colours[index] = [red, green, blue],
                (b'#', &[index]) => colour = index,
                (b'!', &[times]) => count = times,
                (b'$', []) => x = 0,
                (b'-', []) => (x, y) = (0, y + 6),
                (b'?'..=b'~', []) => {
                    for bit in (0..6).filter(|bit| (command - b'?') >> bit & 1 == 1) {
                        pixels[(y + bit) * width..][..width][x..x + count]
                            .fill(Some(colours[colour]));
                    }
                    (x, count) = (x + count, 1);
                }
                other => panic!("{other:?}"),
            }
            rest = &rest[end..];
        }
        pixels
    }

    #[test]
    fn every_pixel_is_sent_in_its_colour_and_none_beyond() {
        let mut random = Random::new(1);
        for (width, height) in [(1, 1), (30, 6), (41, 19), (7, 40)] {
            let mut raster = Raster::new(width, height, [0; 3]);
            for _ in 0..12 {
                let (x, y) = (random.below(width), random.below(height));
                let corners = [x, y, x + 1 + random.below(9), y + 1 + random.below(9)];
                raster.fill(corners, [(); 3].map(|()| 51 * random.below(6) as u8));
            }
            let mut bytes = Vec::new();
            write(&mut bytes, &raster, 256);
            let percent =
                |&[r, g, b, _]: &[u8; 4]| Some([r, g, b].map(|it| usize::from(it) / 51 * 20));
            let expected: Vec<_> = raster.pixels().iter().map(percent).collect();
            assert_eq!(decode(str::from_utf8(&bytes).unwrap(), width, height), expected);
        }
    }
}
