//! Puzzles from pictures that are drawn and distorted here.

use std::io::Cursor;

use ab_glyph::{Font, FontRef};
use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage, imageops};

use crate::support::{Run, run, run_with, shared};

const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const REGIONS: &str = "AABBBCCC/ADBDBECC/ADBDBCCC/ADDDBFGC/ADDDBFGG/ADHDBFGG/HDHDBFFG/HHHHGGGG";
const WHITE: Rgb<u8> = Rgb([255; 3]);
const BLACK: Rgb<u8> = Rgb([20; 3]);
const PITCH: u32 = 50;
/// The grid's top left corner.
const CORNER: (u32, u32) = (90, 170);

fn fill(image: &mut RgbImage, (x, y): (u32, u32), (width, height): (u32, u32), colour: Rgb<u8>) {
    (y..y + height).for_each(|y| (x..x + width).for_each(|x| image[(x, y)] = colour));
}

fn mix(ink: Rgb<u8>, paper: Rgb<u8>, share: f32) -> Rgb<u8> {
    Rgb([0, 1, 2]
        .map(|at| (f32::from(ink[at]) * share + f32::from(paper[at]) * (1.0 - share)) as u8))
}

/// `at` is in cells, and so is `size`. The network was not trained on this font.
fn write(
    image: &mut RgbImage,
    symbol: char,
    at: (f32, f32),
    size: f32,
    ink: Rgb<u8>,
    opacity: f32,
) {
    let font = FontRef::try_from_slice(dejavu::sans_condensed::regular()).unwrap();
    let glyph = font.outline_glyph(font.glyph_id(symbol).with_scale(size * PITCH as f32)).unwrap();
    let left = CORNER.0 + (at.0 * PITCH as f32 - glyph.px_bounds().width() / 2.0) as u32;
    let top = CORNER.1 + (at.1 * PITCH as f32 - glyph.px_bounds().height() / 2.0) as u32;
    glyph.draw(|x, y, cover| {
        let pixel = &mut image[(left + x, top + y)];
        *pixel = mix(ink, *pixel, (cover * opacity).min(1.0));
    });
}

fn middle(at: usize, size: usize) -> (f32, f32) {
    ((at % size) as f32 + 0.5, (at / size) as f32 + 0.5)
}

/// With a wall wherever `area` changes.
fn grid(
    size: u32,
    area: impl Fn(usize) -> u8,
    ground: impl Fn(usize) -> Rgb<u8>,
    paper: Rgb<u8>,
    ink: Rgb<u8>,
) -> RgbImage {
    let mut image = RgbImage::from_pixel(size * PITCH + 190, size * PITCH + 330, paper);
    let corner = |at: u32| (CORNER.0 + at % size * PITCH, CORNER.1 + at / size * PITCH);
    (0..size * size)
        .for_each(|at| fill(&mut image, corner(at), (PITCH, PITCH), ground(at as usize)));
    for at in 0..size * size {
        let (x, y) = corner(at);
        let half = |is_inside: bool, before: u32| {
            2 * u32::from(!is_inside || area(before as usize) != area(at as usize))
        };
        let (left, top) =
            (half(at % size > 0, at.saturating_sub(1)), half(at >= size, at.saturating_sub(size)));
        fill(&mut image, (x - left, y), (1 + 2 * left, PITCH), ink);
        fill(&mut image, (x, y - top), (PITCH, 1 + 2 * top), ink);
    }
    fill(&mut image, (CORNER.0 + size * PITCH - 2, CORNER.1), (5, size * PITCH), ink);
    fill(&mut image, (CORNER.0, CORNER.1 + size * PITCH - 2), (size * PITCH, 5), ink);
    image
}

fn sudoku(line: &str, paper: Rgb<u8>, ink: Rgb<u8>) -> RgbImage {
    let mut image = grid(9, |at| (at / 27 * 3 + at % 9 / 3) as u8, |_| paper, paper, ink);
    write_digits(&mut image, line, ink);
    image
}

fn write_digits(image: &mut RgbImage, line: &str, ink: Rgb<u8>) {
    for (at, digit) in line.chars().enumerate().filter(|it| it.1 != '.') {
        write(image, digit, middle(at, 9), 0.85, ink, 1.0);
    }
}

fn regions(line: &str, is_coloured: bool) -> RgbImage {
    let letters = line.replace('/', "").into_bytes();
    let colour =
        |at: usize| Rgb([1, 3, 9].map(|step| 140 + 55 * ((letters[at] - b'A') * 2 / step % 3)));
    grid(
        letters.len().isqrt() as u32,
        |at| if is_coloured { 0 } else { letters[at] },
        |at| if is_coloured { colour(at) } else { WHITE },
        WHITE,
        BLACK,
    )
}

fn bytes(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn read(kind: &str, image: &RgbImage) -> Run {
    run_with(&["convert", kind], bytes(image, ImageFormat::Jpeg))
}

#[test]
fn a_screenshot_is_read_in_each_format_light_or_dark_without_its_pencil_marks() {
    for (format, paper, ink) in [
        (ImageFormat::Png, WHITE, BLACK),
        (ImageFormat::Jpeg, BLACK, WHITE),
        (ImageFormat::WebP, WHITE, BLACK),
    ] {
        let mut image = sudoku(CLASSIC, paper, ink);
        for (at, _) in CLASSIC.match_indices('.') {
            for mark in (0..9).filter(|mark| (at + mark) % 4 == 0) {
                let ((x, y), (right, down)) = (middle(at, 9), middle(mark, 3));
                write(
                    &mut image,
                    char::from(b'1' + mark as u8),
                    (x + 0.28 * (right - 1.5), y + 0.28 * (down - 1.5)),
                    0.3,
                    ink,
                    0.7,
                );
            }
        }
        let read = run_with(&["convert", "sudoku"], bytes(&image, format));
        assert_eq!((read.lines(), read.stderr.as_str()), (vec![CLASSIC], ""));
    }
}

#[test]
fn a_photo_is_read_through_perspective_and_shadow_whichever_way_up() {
    let flat = sudoku(CLASSIC, Rgb([225, 220, 200]), Rgb([60; 3]));
    // The grid's corners go to (150, 160), (520, 215), (545, 640) and (50, 590).
    let slant = [[1.213, 0.3604, -141.2], [-0.2615, 1.623, -34.5], [-0.0002394, 0.0008137, 1.0]];
    let mut photo = RgbImage::from_fn(flat.width(), flat.height(), |x, y| {
        let [x, y, depth] = slant.map(|row| row[0] * x as f32 + row[1] * y as f32 + row[2]);
        imageops::interpolate_bilinear(&flat, x / depth, y / depth).unwrap_or(Rgb([90, 70, 50]))
    });
    photo = imageops::blur(&photo, 1.0);
    for (x, y, pixel) in photo.enumerate_pixels_mut() {
        pixel.0 = pixel
            .0
            .map(|it| (f32::from(it) * ((x + y) as f32 / 300.0 - 1.5).clamp(0.45, 1.0)) as u8);
    }
    for _ in 0..4 {
        assert_eq!(read("sudoku", &photo).lines(), [CLASSIC]);
        photo = imageops::rotate90(&photo);
    }
}

#[test]
fn a_clear_misprint_reaches_the_doctor_as_printed() {
    let misprinted = CLASSIC.replacen('6', "5", 1);
    assert_eq!(read("sudoku", &sudoku(&misprinted, WHITE, BLACK)).lines(), [misprinted]);
}

#[test]
fn the_rules_settle_a_smudged_cell_and_it_is_named() {
    let settled = (10..19).map(|twentieths| twentieths as f32 / 20.0).filter(|&share| {
        // A 3 at r1c2, with more and more of an 8 over it.
        let mut image = sudoku(CLASSIC, WHITE, BLACK);
        write(&mut image, '8', middle(1, 9), 0.85, BLACK, share - 0.25);
        let read = read("sudoku", &image);
        read.stderr.contains("doubtful")
            && read.stderr.contains("r1c2")
            && read.lines() == [CLASSIC]
    });
    assert!(settled.count() > 0);
}

#[test]
fn regions_are_read_by_colour_through_crowns_crosses_and_a_highlight() {
    let mut image = regions(REGIONS, true);
    fill(
        &mut image,
        (CORNER.0 + 1, CORNER.1 + 3 * PITCH + 1),
        (PITCH - 1, PITCH - 1),
        Rgb([90, 100, 100]),
    );
    (0..64).for_each(|at| {
        write(&mut image, if at % 11 == 0 { '♛' } else { '×' }, middle(at, 8), 0.7, BLACK, 1.0)
    });
    assert_eq!(read("queens", &image).lines(), [REGIONS]);
}

#[test]
fn regions_are_read_by_walls_and_the_stars_are_worked_out() {
    let made = run(&["generate", "queens", "--stars", "2", "--seed", "1"]).success();
    let letters = made.trim().rsplit('.').next().unwrap();
    let read = read("queens", &regions(letters, false));
    assert!(read.stdout == made && read.stderr.contains("2 stars"), "{read:?}");
}

#[test]
fn the_stars_that_are_asked_for_are_the_ones_read() {
    let made = run(&["generate", "queens", "--stars", "2", "--seed", "1"]).success();
    let png = bytes(&regions(made.trim().rsplit('.').next().unwrap(), false), ImageFormat::Png);
    let count =
        |stars| run_with(&["count", "queens", "--limit", "2", "--stars", stars], &png).stdout;
    assert_eq!(count("2"), "1\n");
    assert!(count("1").contains('2'));
}

#[test]
fn ink_of_any_shade_is_read_on_a_transparent_ground() {
    let mask = sudoku(CLASSIC, Rgb([0; 3]), WHITE);
    let lines = sudoku(&".".repeat(81), Rgb([0; 3]), WHITE);
    for (digit, line) in [(255, 255), (0, 0), (255, 40), (200, 128)] {
        let clear = RgbaImage::from_fn(mask.width(), mask.height(), |x, y| {
            let ink = if lines[(x, y)][0] > 0 { line } else { digit };
            Rgba([ink, ink, ink, mask[(x, y)][0]])
        });
        let mut png = Cursor::new(Vec::new());
        clear.write_to(&mut png, ImageFormat::Png).unwrap();
        assert_eq!(run_with(&["convert", "sudoku"], png.into_inner()).lines(), [CLASSIC]);
    }
}

#[test]
fn a_page_of_several_grids_gives_each() {
    for (kind, one, line) in [
        ("sudoku", sudoku(CLASSIC, WHITE, BLACK), CLASSIC),
        ("queens", regions(REGIONS, true), REGIONS),
    ] {
        // The second grid's lines fall between the first's, or all but on them.
        for (x, y) in [(0, 625), (0, 608), (555, 0)] {
            let mut page = RgbImage::from_pixel(one.width() + x, one.height() + y, WHITE);
            let bare = imageops::crop_imm(&one, 80, 160, 470, 470).to_image();
            imageops::replace(&mut page, &one, 0, 0);
            imageops::replace(&mut page, &bare, (80 + x).into(), (160 + y).into());
            let read = read(kind, &page);
            assert_eq!(read.lines(), [line; 2], "{x} {y}: {read:?}");
        }
    }
}

fn game(kind: &str, image: &RgbImage) -> [String; 2] {
    let json = run_with(&["convert", kind, "--format", "json"], bytes(image, ImageFormat::Jpeg));
    let json: serde_json::Value = serde_json::from_str(&json.stdout).unwrap();
    ["puzzle", "entries"].map(|key| json[key].as_str().unwrap_or_default().into())
}

#[test]
fn entries_are_told_from_clues_by_colour_or_ground_and_a_wrong_one_is_named() {
    // The 2 at r1c3 is wrong, though it clashes with nothing.
    let entries = format!("{:.<81}", "..2..8.12.7....3.8...3......5");
    let boxes = |at: usize| (at / 27 * 3 + at % 9 / 3) as u8;
    let styles = [
        (WHITE, WHITE, BLACK, Rgb([30, 80, 200])),
        (BLACK, BLACK, WHITE, Rgb([240, 170, 60])),
        (WHITE, WHITE, BLACK, Rgb([130; 3])),
        (WHITE, Rgb([222; 3]), BLACK, BLACK),
    ];
    for (paper, of_clues, ink, pen) in styles {
        let ground = |at: usize| if CLASSIC.as_bytes()[at] == b'.' { paper } else { of_clues };
        let mut image = grid(9, boxes, ground, paper, ink);
        write_digits(&mut image, CLASSIC, ink);
        assert_eq!(game("sudoku", &image), [CLASSIC, ""]);
        write_digits(&mut image, &entries, pen);
        assert_eq!(game("sudoku", &image), [CLASSIC, &entries]);
        let check =
            run_with(&["check", "sudoku", "--format", "json"], bytes(&image, ImageFormat::Png));
        assert!(
            check.status == 1 && check.stdout.contains(r#""wrong_entries":["r1c3"]"#),
            "{check:?}"
        );
    }
}

#[test]
fn crowns_and_crosses_are_a_players() {
    let mut image = regions(REGIONS, true);
    for (at, symbol) in [(0, '♛'), (1, '×'), (9, '×')] {
        write(&mut image, symbol, middle(at, 8), 0.7, BLACK, 1.0)
    }
    assert_eq!(game("queens", &image)[1], format!("Qx....../.x......{}", "/........".repeat(6)));
}

/// A grid with what a variant draws, and the words that should name that.
fn variants(line: &str, paper: Rgb<u8>, ink: Rgb<u8>) -> Vec<(RgbImage, &'static str)> {
    let grey = mix(ink, paper, 0.3);
    let boxes = |at: usize| (at / 27 * 3 + at % 9 / 3) as u8;
    let plain = grid(9, boxes, |_| paper, paper, ink);
    let at = |col: u32, row: u32| (CORNER.0 + col * PITCH, CORNER.1 + row * PITCH);
    let [mut cages, mut thermometer, mut arrow, mut dots, mut diagonal] =
        [(); 5].map(|()| plain.clone());
    for (x, y) in (0..9).flat_map(|row| (0..4).map(move |pair| at(2 * pair + row % 2, row))) {
        for dash in (5..2 * PITCH - 8).step_by(7) {
            [5, PITCH - 5]
                .into_iter()
                .for_each(|down| fill(&mut cages, (x + dash, y + down), (4, 1), ink));
        }
        for dash in (5..PITCH - 8).step_by(7) {
            [5, 2 * PITCH - 5]
                .into_iter()
                .for_each(|right| fill(&mut cages, (x + right, y + dash), (1, 4), ink));
        }
    }
    fill(&mut thermometer, (at(1, 3).0 + 20, at(1, 3).1 + 18), (3 * PITCH, 14), grey);
    (0..3 * PITCH).for_each(|far| {
        fill(&mut arrow, (at(3, 0).0 + 24 + far, CORNER.1 + 24 + far), (2, 2), grey)
    });
    for (x, y) in [at(1, 2), at(4, 6), at(7, 0)] {
        for row in 0..=12 {
            let half = (40 - u32::abs_diff(row, 6).pow(2)).isqrt();
            fill(&mut dots, (x - half, y + PITCH / 2 - 6 + row), (2 * half + 1, 1), ink);
        }
    }
    (0..9 * PITCH)
        .for_each(|far| fill(&mut diagonal, (CORNER.0 + far, CORNER.1 + far), (2, 1), grey));
    let slanted = |at: usize| (at / 27 * 3 + (at + at / 9) % 9 / 3) as u8;
    let tint = |at: usize| if (at / 9 + at % 9 / 2).is_multiple_of(2) { paper } else { grey };
    let mut all = vec![
        (cages, "with cages"),
        (thermometer, "lines or dots"),
        (arrow, "lines or dots"),
        (dots, "lines or dots"),
        (diagonal, "diagonal"),
        (grid(9, slanted, |_| paper, paper, ink), "irregular regions"),
        (grid(9, boxes, tint, paper, ink), "tinted"),
    ];
    all.iter_mut().for_each(|(image, _)| write_digits(image, line, ink));
    all
}

#[test]
fn a_variant_is_refused_or_where_its_digits_have_one_solution_pointed_out() {
    let sparse = format!("{}{}", &CLASSIC[..54], ".".repeat(27));
    for (paper, ink) in [(WHITE, BLACK), (BLACK, WHITE)] {
        for (image, words) in variants(CLASSIC, paper, ink) {
            let read = read("sudoku", &image);
            assert!(read.status == 0 && read.stderr.contains(words), "{words}: {read:?}");
        }
        for (image, words) in variants(&sparse, paper, ink) {
            assert!(read("sudoku", &image).refusal().contains(words), "{words}");
        }
    }
    let undrawn = read("sudoku", &sudoku(&sparse, WHITE, BLACK));
    assert!(undrawn.status == 0 && undrawn.stderr.contains("may have further rules"));
}

#[test]
fn a_drawn_rule_that_is_given_by_name_is_not_refused() {
    let made = run(&["generate", "sudoku", "--rule", "diagonal", "--seed", "1"]).success();
    let mut line = vec!['.'; 81];
    for clue in made.trim().split('~').map(str::as_bytes).filter(|it| it.starts_with(b"R")) {
        line[usize::from(clue[1] - b'1') * 9 + usize::from(clue[3] - b'1')] = clue[5].into();
    }
    let (image, _) = variants(&String::from_iter(line), WHITE, BLACK).remove(4);
    let count =
        run_with(&["count", "sudoku", "--rule", "diagonal"], bytes(&image, ImageFormat::Png));
    assert_eq!((count.stdout.as_str(), count.stderr.as_str()), ("1\n", ""));
}

#[test]
fn highlights_are_not_taken_for_a_variant() {
    let boxes = |at: usize| (at / 27 * 3 + at % 9 / 3) as u8;
    let ground = |at: usize| match CLASSIC.as_bytes()[at] {
        b'6' => Rgb([150, 190, 250]),
        _ if at / 9 == 4 || at % 9 == 1 || boxes(at) == 3 => Rgb([215, 230, 250]),
        b'.' => WHITE,
        _ => Rgb([225; 3]),
    };
    let mut image = grid(9, boxes, ground, WHITE, BLACK);
    write_digits(&mut image, CLASSIC, BLACK);
    let read = read("sudoku", &image);
    assert_eq!((read.lines(), read.stderr.as_str()), (vec![CLASSIC], ""));
}

#[test]
fn what_cannot_be_read_is_refused_with_the_cause() {
    let png = bytes(&sudoku(CLASSIC, WHITE, BLACK), ImageFormat::Png);
    let mut huge = bytes(&RgbImage::new(8, 8), ImageFormat::Bmp);
    huge[18..26].copy_from_slice(&[0, 0x30, 0, 0, 0, 0x30, 0, 0]);
    let plain =
        |width, height| bytes(&RgbImage::from_pixel(width, height, WHITE), ImageFormat::Png);
    let cases = [
        ("sudoku", plain(300, 200), "no grid"),
        ("sudoku", plain(1, 1), "no grid"),
        ("queens", plain(5000, 40), "no grid"),
        ("sudoku", png[..png.len() / 2].to_vec(), "damaged"),
        ("sudoku", b"\0\0\0\x18ftypheic\0\0\0\0".to_vec(), "heif-convert"),
        ("sudoku", huge, "too large"),
        ("sudoku", bytes(&grid(16, |_| 0, |_| WHITE, WHITE, BLACK), ImageFormat::Png), "16x16"),
        ("queens", png, "shows a sudoku"),
    ];
    for (kind, input, cause) in cases {
        let refusal = run_with(&["solve", kind], input).refusal();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn real_pictures_are_read_and_hardly_any_wrongly_without_a_doubt() {
    let table = std::fs::read_to_string(shared("pictures/expected.tsv")).unwrap();
    let mut unwarned = 0;
    for (folder, percent) in [("regions/", 100), ("screens/", 91), ("photos/", 98)] {
        let rows: Vec<Vec<_>> = table
            .lines()
            .filter(|row| row.starts_with(folder))
            .map(|row| row.split('\t').collect())
            .collect();
        let is_right = |row: &&Vec<&str>| {
            let read = run(&[
                "convert",
                row[1],
                shared("pictures").join(row[0]).to_str().unwrap(),
                "--format",
                "json",
            ]);
            // The labels have a player's entries too.
            let json: serde_json::Value = serde_json::from_str(&read.stdout).unwrap_or_default();
            let [clues, entries] =
                ["puzzle", "entries"].map(|key| json[key].as_str().unwrap_or_default());
            assert!(folder != "photos/" || entries.is_empty(), "{read:?}");
            let entered = |(at, clue)| {
                if clue == '.' && row[1] == "sudoku" {
                    entries.chars().nth(at).unwrap_or(clue)
                } else {
                    clue
                }
            };
            let all = String::from_iter(clues.char_indices().map(entered));
            let is_right = all.replace('/', "").ends_with(&row[3].replace('/', ""));
            assert!(
                !read.stderr.contains("variant") && !read.stderr.contains("than one"),
                "{read:?}"
            );
            unwarned +=
                usize::from(!is_right && read.status == 0 && !read.stderr.contains("doubtful"));
            is_right
        };
        let right = rows.iter().filter(is_right).count();
        assert!(
            !rows.is_empty() && right * 100 >= percent * rows.len(),
            "{folder}: {right} of {}",
            rows.len()
        );
    }
    assert!(unwarned <= 1);
}
