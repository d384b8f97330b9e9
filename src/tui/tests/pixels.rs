//! The app where the terminal has pixels.

use ratatui::layout::{Rect, Size};

use super::*;
use crate::tui::Graphics;
use crate::tui::widgets::board;

fn with_pixels(graphics: Graphics) -> Headless {
    let mut app = start();
    app.use_pixels(graphics).wait_for_verdict();
    app
}

fn count(bytes: &[u8], text: &str) -> usize {
    String::from_utf8_lossy(bytes).matches(text).count()
}

#[test]
fn a_click_in_the_middle_of_any_cell_picks_it() {
    for (queens, width, height) in
        [(5, 80, 24), (8, 80, 24), (13, 80, 24), (18, 80, 24), (11, 160, 50)]
    {
        let mut app = with_pixels(Graphics::Kitty);
        app.resize(width, height).keys("<Tab>").paste(&queens.to_string()).draw();
        let (area, puzzle) = (app.hits.pictures[0].area, app.puzzle());
        let place = board::place(&puzzle, area.as_size(), Size::new(10, 20));
        for cell in puzzle.cells() {
            let (x, y) = cell.centre();
            let (x, y) = (place.origin.0 + x * place.pitch, place.origin.1 + y * place.pitch);
            app.click((area.x + x as u16 / 10, area.y + y as u16 / 20));
            assert_eq!(app.app.document().caret.cell, cell, "{queens} queens");
        }
    }
}

#[test]
fn only_what_changes_is_sent() {
    for (graphics, tile) in [(Graphics::Kitty, "a=T"), (Graphics::Sixel, "\x1bP")] {
        let mut app = with_pixels(graphics);
        let whole = count(&app.keys("jjj").encode(), tile);
        assert_eq!(app.encode(), b"");
        let part = count(&app.keys("l").encode(), tile);
        assert!(0 < part && part < whole, "{part} of {whole}");
    }
}

#[test]
fn no_picture_lies_over_a_dialog_or_outlives_its_screen() {
    let mut app = with_pixels(Graphics::Kitty);
    let mut bytes = app.encode();
    let (x, y) = app.keys("o").find("Tab completes");
    bytes.extend(app.encode());
    let visible = &app.hits.pictures[0].visible;
    assert!(app.hits.pictures[0].area.contains((x, y).into()) && !visible.is_empty());
    assert!(visible.iter().all(|part| !part.intersects(Rect::new(x, y, 20, 1))));
    bytes.extend(app.keys("<Esc>").resize(30, 10).encode());
    assert_eq!(count(&bytes, "a=T"), count(&bytes, "a=d"));
}

#[test]
fn a_board_too_large_for_the_mouse_is_in_pixels_only_to_be_watched() {
    let mut app = with_pixels(Graphics::Sixel);
    app.keys("<Tab>").paste("40").shows("of 40");
    assert!(app.hits.pictures.is_empty());
    app.keys("\n").wait_for("Step");
    assert!(!app.hits.pictures.is_empty());
}

#[test]
fn a_picture_that_was_opened_stands_beside_its_reading() {
    let mut app = with_pixels(Graphics::Kitty);
    app.open_photo().shows("The picture");
    let photo = app.hits.pictures[1].raster(&mut Default::default());
    assert_eq!(photo.pixels()[0], [0, 0, 0, 255]);
    app.paste(TYPO).keys("n\n").lacks("The picture");
}

#[test]
fn capital_w_writes_the_open_panel_or_else_the_board() {
    let (folder, _) = scratch_file("other", "");
    let mut app = start();
    let written = |app: &mut Headless, prompt: &str| {
        let path = folder.path().join(format!("{prompt}.svg"));
        app.keys("W").shows(&format!("Write the {prompt} to"));
        app.keys(&format!("{}\n", path.display())).wait_while_busy();
        std::fs::read_to_string(path).unwrap()
    };
    assert_eq!(written(&mut app, "board").matches("font-weight").count(), 28);
    app.keys("<Tab>----\n").go_to_step(31).keys("tttt");
    assert!(written(&mut app, "strip").contains(">Step 34<"));
    app.keys("t").wait_for_tree();
    assert!(written(&mut app, "tree").matches("<circle").count() > 16);
    app.keys("Wa.txt\n").shows("End the name in .svg, .png or .pdf.");
}
