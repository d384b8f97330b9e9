//! From a file's bytes to upright pixels, and to fewer of them.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Rgb, RgbImage, RgbaImage};

use super::colour::brightness;
use crate::vision::{MOST_BYTES, MOST_PIXELS, Picture, PictureError, sort_of};

pub fn decode(picture: Picture) -> Result<RgbImage, PictureError> {
    let within_limit = |(width, height): (u32, u32)| {
        if u64::from(width) * u64::from(height) <= MOST_PIXELS {
            Ok(())
        } else {
            Err(PictureError::TooLarge)
        }
    };
    let image = match picture {
        Picture::File(bytes) if bytes.len() as u64 > MOST_BYTES => {
            return Err(PictureError::TooLarge);
        }
        Picture::File(bytes) => {
            sort_of(bytes).transpose()?;
            let mut decoder = ImageReader::new(Cursor::new(bytes))
                .with_guessed_format()
                .map_err(ImageError::from)?
                .into_decoder()?;
            within_limit(decoder.dimensions())?;
            let (orientation, mut image) =
                (decoder.orientation()?, DynamicImage::from_decoder(decoder)?);
            image.apply_orientation(orientation);
            image
        }
        Picture::Rgba(bytes, width, height) => {
            within_limit((width, height))?;
            RgbaImage::from_raw(width, height, bytes.into()).ok_or(PictureError::NoGrid)?.into()
        }
    };
    if !image.color().has_alpha() {
        return Ok(image.into_rgb8());
    }
    let clear = image.into_rgba8();
    let paper = u16::from(paper_for(&clear));
    let over_paper = |colour: u8, alpha: u8| {
        ((u16::from(colour) * u16::from(alpha) + paper * u16::from(255 - alpha)) / 255) as u8
    };
    let mut opaque = RgbImage::new(clear.width(), clear.height());
    opaque
        .pixels_mut()
        .zip(clear.pixels())
        .for_each(|(to, from)| *to = Rgb([0, 1, 2].map(|at| over_paper(from[at], from[3]))));
    Ok(opaque)
}

/// The grey to put behind what is transparent: the one against which most of the ink beside it shows.
fn paper_for(image: &RgbaImage) -> u8 {
    /// More contrast than this makes ink no easier to read.
    const ENOUGH: u8 = 64;
    let mut scores = [(0, 128), (0, 0), (0, 255)];
    for pair in image.as_chunks::<4>().0.windows(2).filter(|pair| pair[0][3] != pair[1][3]) {
        let [red, green, blue, _] = pair[usize::from(pair[1][3] > pair[0][3])];
        let ink = brightness([red, green, blue].map(f32::from)) as u8;
        for (score, paper) in &mut scores {
            let contrast = ink.abs_diff(*paper).min(ENOUGH);
            *score += u64::from(contrast) * u64::from(pair[0][3].abs_diff(pair[1][3]));
        }
    }
    // Of equals, the last is taken.
    scores.into_iter().max_by_key(|it| it.0).map_or(255, |it| it.1)
}

/// Each pixel is the mean of a square of `factor` each way. It is five times as quick as `thumbnail`.
pub fn shrunk(image: &RgbImage, factor: usize) -> RgbImage {
    let row_length = 3 * image.width() as usize;
    let mut small = RgbImage::new(image.width() / factor as u32, image.height() / factor as u32);
    let (small_length, share) = (3 * small.width() as usize, 1.0 / factor.pow(2) as f32);
    for (row, rows) in
        small.chunks_exact_mut(small_length).zip(image.chunks_exact(factor * row_length))
    {
        let mut sums = vec![0u16; row_length];
        rows.chunks_exact(row_length)
            .for_each(|row| sums.iter_mut().zip(row).for_each(|(sum, &it)| *sum += u16::from(it)));
        for (pixel, sums) in
            row.as_chunks_mut::<3>().0.iter_mut().zip(sums.as_chunks::<3>().0.chunks_exact(factor))
        {
            (0..3).for_each(|at| {
                pixel[at] = (sums.iter().map(|it| u32::from(it[at])).sum::<u32>() as f32 * share
                    + 0.5) as u8
            });
        }
    }
    small
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::TooLarge,
            _ => Self::Damaged(error.to_string().trim().into()),
        }
    }
}
