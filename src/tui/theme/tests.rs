use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::*;
use crate::draw::indexed_rgb;
use crate::draw::swatches::{TONES, contrast};

fn shown(theme: &Theme, ink: usize, ground: usize) -> f32 {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 1, 1));
    buffer[(0, 0)].set_fg(Color::Indexed(ink as u8)).set_bg(Color::Indexed(ground as u8));
    theme.apply(&mut buffer, &[]);
    let rgb = |colour| match colour {
        Color::Rgb(r, g, b) => [r, g, b],
        Color::Indexed(index) => indexed_rgb(index),
        other => panic!("{other} is not painted"),
    };
    contrast(rgb(buffer[(0, 0)].fg), rgb(buffer[(0, 0)].bg))
}

#[test]
fn the_measure_agrees_with_the_guidelines_examples() {
    assert!((contrast([0; 3], [255; 3]) - 21.0).abs() < 0.01);
    assert!((contrast([0x76; 3], [255; 3]) - 4.54).abs() < 0.01);
}

/// Signs and pieces are drawn in the inks of text, so they get its 4.5 where they need only 3.
#[test]
fn every_ink_can_be_read_on_every_ground_in_both_palettes() {
    let solarized = [[0, 43, 54], [253, 246, 227]];
    for paper in [DARK, LIGHT, [0; 3]].into_iter().chain(solarized) {
        for theme in
            [Depth::True, Depth::Indexed].map(|depth| Theme::new(paper, true, depth, false))
        {
            let grounds =
                (Tone::Paper as usize..Tone::WidePath as usize).chain(Tone::Heat as usize..TONES);
            for ink in 0..Tone::Wall as usize {
                for ground in grounds.clone() {
                    assert!(shown(&theme, ink, ground) >= 4.5, "{ink} on {ground}, {paper:?}");
                }
                assert!(shown(&theme, Tone::Paper as usize, ink) >= 4.5, "chip {ink}, {paper:?}");
            }
        }
    }
}

#[test]
fn walls_stand_out_in_both_palettes() {
    for paper in [DARK, LIGHT] {
        let theme = Theme::new(paper, true, Depth::True, false);
        for ground in [Tone::Paper as usize].into_iter().chain(TONES - usize::from(TINTS)..TONES) {
            assert!(shown(&theme, Tone::Wall as usize, ground) >= 3.0, "{ground}, {paper:?}");
        }
    }
}

#[test]
fn the_bars_of_the_icicle_stand_out_from_the_paper() {
    for paper in [DARK, LIGHT] {
        let theme = Theme::new(paper, true, Depth::True, false);
        for (tone, least) in [(Tone::OtherPast, 3.0), (Tone::Past, 3.0), (Tone::OtherFuture, 1.5)] {
            assert!(shown(&theme, tone as usize, Tone::Paper as usize) >= least, "{tone:?}");
        }
    }
}

#[test]
fn a_black_dot_is_the_darker_one_on_either_background() {
    let dots = |paper| [true, false].map(|it| Theme::new(paper, true, Depth::True, false).dot(it));
    assert_eq!((dots([255; 3]), dots([0; 3])), (['●', '○'], ['○', '●']));
}
