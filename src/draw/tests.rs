use std::collections::BTreeSet;

use super::board::{self, Place};
use super::page::Shape;
use super::swatches::{DARK, LIGHT, contrast};
use super::*;
use crate::puzzle::testing::*;
use crate::puzzle::{Cell, Figure, Puzzle, RuleKind};
use crate::search::{Moment, Search, Strategy};

const REGIONS: &str = "AAABBBB/CAADEEE/CAADDEE/CAFFFEG/CCFFFGG/CCCFFGG/CCCFFFF";

fn page(scene: &Scene, palette: &Palette) -> Page {
    let mut page = Page::new((600.0, 600.0), palette);
    board::draw(&mut page.pen(), scene, Place { origin: (50.0, 50.0), pitch: 50.0, label: 0.0 });
    page
}

fn svg(page: Page) -> String {
    String::from_utf8(Medium::Svg.write(&[page], None)).unwrap()
}

fn with_one(kind: RuleKind) -> Puzzle {
    let steps = [0, 1, 0, 1, 0, 1, 0, 1, 0, 1];
    let rule = (1..99).find_map(|number| rule_from(kind, 9, [10, 2, number], &steps));
    sudoku(&".".repeat(81)).with_constraints(vec![rule.unwrap()])
}

#[test]
fn what_each_kind_of_rule_adds_to_the_drawing() {
    let palette = Palette::new(LIGHT, true, &[]);
    let plain = svg(page(&Scene::new(&sudoku(&".".repeat(81))), &palette));
    let mut all = String::new();
    for &kind in RuleKind::ALL {
        let drawn = svg(page(&Scene::new(&with_one(kind)), &palette));
        let added: Vec<_> = drawn.lines().filter(|line| !plain.contains(line)).collect();
        let is_drawn = kind.definition().marks.figure != Figure::None || kind == RuleKind::NoBoxes;
        assert_eq!(!added.is_empty(), is_drawn, "{kind:?}");
        all += &format!("{}\n{}\n", kind.name(), added[..added.len().min(8)].join("\n"));
    }
    insta::assert_snapshot!(all);
}

#[test]
fn a_dead_end_has_a_line_to_each_cause() {
    let mut moment = Moment::start(Search::new(&queens(REGIONS), Strategy::Sets).unwrap());
    while !moment.is_dead_end() {
        moment = Moment::after(moment.search);
    }
    let scene = figure::scene(&moment);
    assert_eq!(scene.causes.iter().map(|it| it.0).collect::<BTreeSet<_>>().len(), 7);
    for &(cell, cause) in &scene.causes {
        assert!(scene.puzzle.rules().are_peers(cell, cause) && scene.view(cause).piece.is_some());
    }
    insta::assert_snapshot!(svg(page(&scene, &Palette::PRINT)));
}

#[test]
fn every_figure_can_be_read_on_what_lies_under_it() {
    let boards =
        RuleKind::ALL.iter().copied().map(with_one).chain([queens(REGIONS), plain_queens(6)]);
    for puzzle in boards {
        let mut moment = Moment::start(Search::new(&puzzle, Strategy::Engine).unwrap());
        (0..30).for_each(|_| moment = Moment::after(moment.search.clone()));
        for paper in [DARK, LIGHT] {
            let page = page(&figure::scene(&moment), &Palette::new(paper, true, &[]));
            let (texts, shapes) =
                page.shapes.iter().cloned().partition(|it| matches!(it, Shape::Text(_)));
            let under = Rasteriser::default().draw(&Page { shapes, ..page }, 1.0);
            let texts: Vec<_> = texts;
            for text in
                texts.iter().filter_map(|it| if let Shape::Text(it) = it { Some(it) } else { None })
            {
                // A thin line may pass under a figure, so its ground is the commonest colour there.
                let (x, y) = (text.left() as usize, text.at.1 as usize);
                let side = (0.6 * text.size) as usize;
                let ground = Indexed::of(&under.part([x, y - side, x + side, y]), 256).colours[0];
                let ratio = contrast(text.colour, ground);
                assert!(ratio >= 3.0, "{ratio} for {text:?} in {}", crate::format::line(&puzzle));
            }
        }
    }
}

#[test]
fn without_colours_a_wall_runs_between_any_two_regions() {
    let puzzle = queens(REGIONS);
    for palette in [Palette::PRINT, Palette::new(DARK, false, &[])] {
        let raster = Rasteriser::default().draw(&page(&Scene::new(&puzzle), &palette), 1.0);
        assert!(raster.pixels().iter().all(|[r, g, b, _]| r == g && g == b));
        for cell in puzzle.cells().filter(|cell| cell.col() > 0) {
            let at = (75 + 50 * cell.row()) * raster.width + 50 + 50 * cell.col();
            let [[line @ .., _], [ground @ .., _]] =
                [at - 1, at + 25].map(|at| raster.pixels()[at]);
            let is_border =
                puzzle.region(cell) != puzzle.region(Cell::new(cell.row(), cell.col() - 1));
            assert_eq!(contrast(line, ground) >= 2.5, is_border, "{cell}");
        }
    }
}

#[test]
fn a_blamed_clue_and_a_blamed_guess_stay_apart() {
    let puzzle = sudoku(THREE_ANSWERS);
    let (clue, mut scene) = (puzzle.givens().next().unwrap(), Scene::new(&puzzle));
    let guess = crate::puzzle::Placement { cell: Cell::new(0, 0), value: 1 };
    scene.show(guess, Role::Placed);
    for blame in [Role::Wrong, Role::Suspect] {
        assert_eq!(scene.piece_ink(clue, blame), scene.piece_ink(clue, Role::Given));
        assert_eq!(scene.piece_ink(guess, blame), scene.piece_ink(guess, Role::Placed));
    }
}

#[test]
fn a_users_text_stays_text() {
    let (words, mut page) = ("</text><script>&\"\u{1b}", Page::new((300.0, 40.0), &Palette::PRINT));
    page.pen().text(words, (0.0, 20.0), Align::Left, 12.0, BLACK);
    let written = String::from_utf8(Medium::Svg.write(&[page], Some(words))).unwrap();
    let document = roxmltree::Document::parse(&written).unwrap();
    let names: BTreeSet<_> = document.descendants().map(|it| it.tag_name().name()).collect();
    assert_eq!(Vec::from_iter(names), ["", "g", "rect", "svg", "text", "title"]);
}

#[test]
fn few_colours_keep_the_grounds_exact_and_the_rest_near() {
    let raster =
        Rasteriser::default().draw(&page(&Scene::new(&queens(REGIONS)), &Palette::default()), 1.0);
    let indexed = Indexed::of(&raster, 24);
    assert!(indexed.colours.len() <= 24);
    let shown = |at: usize| indexed.colours[usize::from(indexed.pixels[at])];
    for cell in Cell::all(7) {
        let at = (80 + 50 * cell.row()) * raster.width + 80 + 50 * cell.col();
        assert_eq!(shown(at), raster.pixels()[at][..3]);
    }
    let error = |(at, [r, g, b, _]): (usize, &[u8; 4])| contrast(shown(at), [*r, *g, *b]);
    assert!(raster.pixels().iter().enumerate().map(error).all(|ratio| ratio < 1.8));
}
