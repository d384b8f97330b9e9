//! A picture in few colours, as sixel, a GIF and a small PNG need it.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::raster::Raster;
use super::swatches::Rgb;

pub struct Indexed {
    pub width: usize,
    pub height: usize,
    /// The commonest first.
    pub colours: Vec<Rgb>,
    pub pixels: Vec<u8>,
}

impl Raster {
    pub fn png(&self) -> Vec<u8> {
        Indexed::of(self, 256).png(6)
    }
}

fn distance(a: Rgb, b: Rgb) -> u32 {
    (0..3).map(|channel| u32::from(a[channel].abs_diff(b[channel]))).sum()
}

impl Indexed {
    /// In at most `most` colours, of up to 256. Grounds keep their colours exactly, as they are the
    /// commonest; the shades at the edges of shapes give way.
    pub fn of(raster: &Raster, most: usize) -> Self {
        let (mut places, mut counts) = (FxHashMap::default(), Vec::<(Rgb, usize)>::new());
        let mut runs = Vec::new();
        for run in raster.pixels().chunk_by(|a, b| a == b) {
            let [colour @ .., _] = run[0];
            let place = *places.entry(u32::from_ne_bytes(run[0])).or_insert_with(|| {
                counts.push((colour, 0));
                counts.len() - 1
            });
            counts[place].1 += run.len();
            runs.push((place as u32, run.len() as u32));
        }
        let colours = choose(counts.clone(), most);
        let nearest = |&(colour, _): &(Rgb, usize)| {
            (0..colours.len()).min_by_key(|&at| distance(colours[at], colour)).unwrap_or(0) as u8
        };
        let indices: Vec<_> = counts.iter().map(nearest).collect();
        let mut pixels = Vec::with_capacity(raster.pixels().len());
        for (place, length) in runs {
            pixels.resize(pixels.len() + length as usize, indices[place as usize]);
        }
        Self { width: raster.width, height: raster.height, colours, pixels }
    }

    /// `effort` is the level of its compression, from 1 to 9.
    pub fn png(&self, effort: u8) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.colours.concat());
        encoder.set_filter(png::Filter::NoFilter);
        encoder.set_deflate_compression(png::DeflateCompression::Level(effort));
        let written = encoder.write_header().and_then(|mut it| it.write_image_data(&self.pixels));
        written.expect("a picture that is not empty can be written to memory");
        bytes
    }
}

/// The commonest colours that are far enough from each other for `most` to stand for all.
fn choose(mut counts: Vec<(Rgb, usize)>, most: usize) -> Vec<Rgb> {
    counts.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));
    // A colour that covers over 1/200 of the picture is a ground, and is kept even if another is close.
    let ground = counts.iter().map(|it| it.1).sum::<usize>() / 200;
    let mut apart = if counts.len() <= most { 0 } else { 8 };
    loop {
        let mut chosen = Vec::new();
        for &(colour, count) in &counts {
            let is_ground = count > ground && chosen.len() < most / 2;
            if is_ground || chosen.iter().all(|&it| distance(it, colour) > apart) {
                chosen.push(colour);
            }
            if chosen.len() > most {
                break;
            }
        }
        if chosen.len() <= most {
            return chosen;
        }
        apart += apart / 2;
    }
}
