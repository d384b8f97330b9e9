//! The sentence never claims what the board does not show.

use proptest::prelude::{any, proptest};

use super::tone::Tone;
use super::{Role, Scene, Sign, step};
use crate::puzzle::testing::*;
use crate::puzzle::{Cell, Puzzle};
use crate::search::mix_tests::some_mixes;
use crate::search::{Moment, Search, Step, Strategy};

fn check(moment: &Moment, scene: &Scene) {
    let (said, puzzle) = (moment.explain().join(" "), scene.puzzle);
    for cell in said.split(|it: char| !it.is_alphanumeric()).filter_map(Cell::named) {
        let view = scene.view(cell);
        let is_marked = view.piece.is_some_and(|piece| piece.1 != Role::Given)
            || view.sign.is_some_and(|sign| sign != Sign::Attacked)
            || view.pointer.is_some()
            || !view.struck.is_empty()
            || !view.lit.is_empty()
            || view.wash == Some(Tone::TriedWash.colour());
        assert!(is_marked, "{cell} is not marked by {}: {said}", moment.search.name());
    }
    for cell in puzzle.cells() {
        let Some(Sign::Refuted(Some(by))) = scene.view(cell).sign else { continue };
        let way = |of: fn(Cell) -> usize| of(by).cmp(&of(cell)) as isize;
        let next = |at: &Cell| at.offset(way(Cell::row), way(Cell::col), puzzle.size());
        let value = |at: Cell| scene.view(at).piece.filter(|it| !matches!(it.1, Role::Fading(1..)));
        let mut ray = std::iter::successors(next(&cell), next);
        let first = ray.find(|&at| value(at).map(|it| it.0) == value(by).map(|it| it.0));
        assert_eq!(first, Some(by), "the arrow at {cell} points elsewhere: {said}");
    }
    assert_eq!(said.to_lowercase().contains("dead end"), moment.is_dead_end(), "{said}");
    let Some(focus) = moment.dead_end() else { return };
    for option in focus.placements(puzzle).into_iter().filter(|it| puzzle.is_open(it.cell)) {
        let view = scene.view(option.cell);
        let is_taken = view.piece.is_some_and(|piece| piece.1 != Role::Tried);
        let is_struck = matches!(view.sign, Some(Sign::Refuted(_)));
        assert!(is_taken || is_struck, "{option:?} looks free: {said}");
        let shows_why = |by: Cell| {
            let is_pointed_at = matches!(view.sign, Some(Sign::Refuted(Some(to))) if to == by);
            let is_marked = |role| is_pointed_at || !matches!(role, Role::Given | Role::Placed);
            puzzle.rules().are_peers(option.cell, by)
                && scene
                    .view(by)
                    .piece
                    .is_some_and(|(value, role)| value == option.value && is_marked(role))
        };
        // What inference strikes out need have no one cause.
        let may_lack_partner = moment.workings.options.is_some()
            && (puzzle.is_variant() || moment.search.strategy() != Some(Strategy::Forward));
        let breaks_rule = puzzle.stars() > 1
            || !puzzle.constraints().is_empty() && view.wash == Some(Tone::ClashTrace.colour());
        assert!(
            is_taken || may_lack_partner || breaks_rule || puzzle.cells().any(shows_why),
            "no cause for {option:?}: {said}"
        );
    }
}

fn check_all(puzzle: &Puzzle, steps: usize, seed: usize) {
    for strategy in Strategy::of(puzzle).into_iter().chain(some_mixes(seed)) {
        let (mut moment, mut log) =
            (Moment::start(Search::new(puzzle, strategy).unwrap()), Vec::<Step>::new());
        while log.len() < steps && log.len() as u64 == moment.search.steps() {
            check(&moment, &step::of(&moment, &log, false));
            moment = Moment::after(moment.search);
            let Some(step) = moment.step else { break };
            log.push(step);
        }
    }
}

#[test]
fn on_the_opening_boards() {
    check_all(&sudoku(THREE_ANSWERS), 500, 0);
    check_all(&sudoku(HIDDEN_DEAD_END), 200, 1);
    check_all(&plain_queens(6), 1100, 2);
    check_all(&plain_queens(8), 2000, 3);
    check_all(&queens("AAABBBB/CAADEEE/CAADDEE/CAFFFEG/CCFFFGG/CCCFFGG/CCCFFFF"), 1100, 4);
}

#[test]
fn a_backtrack_fades_and_leaves_its_sign() {
    let start = Search::new(&plain_queens(4), Strategy::Scan).unwrap();
    let at = |step: usize| {
        let (log, mut before) = (start.clone().take(step).collect::<Vec<_>>(), start.clone());
        before.advance(step as u64 - 1);
        let view = step::of(&Moment::after(before), &log, false).view(Cell::new(1, 2));
        (view.piece.map(|piece| piece.1), view.sign)
    };
    let fading = [Some(Role::Fading(0)), Some(Role::Fading(1)), Some(Role::Fading(2)), None];
    assert_eq!([9, 10, 11, 12].map(at), fading.map(|role| (role, Some(Sign::LedNowhere))));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn named_cells_are_marked_and_a_dead_end_shows_its_causes(puzzle in any_small_puzzle(), seed in any::<usize>()) {
        check_all(&puzzle, 150, seed);
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn the_same_on_star_battle(puzzle in any_stars(), seed in any::<usize>()) {
        check_all(&puzzle, 400, seed);
    }
}
