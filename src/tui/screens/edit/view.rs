//! The board being typed, and beside it what it is and whether it is sound.

use super::doubts;
use super::setting::{Analysis, SetterAids};
use crate::engine::Count;
use crate::puzzle::words::counted;
use crate::puzzle::{Cell, Kind, Puzzle, Symmetry, ValueSet, words};
use crate::tui::builtin;
use crate::tui::screens::prelude::*;

const WELCOME: [&str; 2] = [
    "Type a puzzle, step through its search, and flip between its solutions. ? then t is a tour.",
    "It also finds the typo in a puzzle that won't come out, and gives hints while you play.",
];

pub fn draw(
    canvas: &mut Canvas,
    document: &Document,
    areas: &Areas,
    setting: &SetterAids,
    is_painting: bool,
) {
    let (puzzle, cursor) = (document.puzzle(), document.caret.cell);
    let mut scene = Scene::new(puzzle).with_cursor(cursor);
    scene.letters_everywhere = true;
    scene.mark_attacks(puzzle);
    scene.mark_clashes(puzzle);
    mark_aids(&mut scene, setting, cursor);
    scene.point_out(document.doubts().keys().copied(), Tone::TriedWash, '?');
    board::draw(canvas, &scene, areas.cell_size, areas.board);

    let unpainted = unpainted(document);
    let (headline, style) = match unpainted {
        0 => verdict::headline(document.verdict, canvas.theme.is_ascii),
        left => (format!("{} left to paint", counted(left, "square")), theme::STRONG),
    };
    let rules_here = rule_list::sentences(puzzle, rule_list::at(puzzle, cursor));
    if areas.is_narrow {
        canvas.text(areas.side, 0, &headline, style);
        let doubt =
            about_doubts(document).map(|about| format!("{} {about}", at_cursor(document, None)));
        let text = doubt.or(rules_here).unwrap_or_else(|| comment(document));
        return Sentences::new(text).draw(canvas, areas.caption);
    }
    let remark = about_doubts(document).or_else(|| about_analysis(puzzle, setting)).or(rules_here);
    Sentences::new(at_cursor(document, setting.analysis.as_ref()))
        .then(remark.unwrap_or_else(|| typing(puzzle, is_painting)))
        .draw_about(canvas, areas.caption, &scene);

    let mut block = TextBlock::new(areas.side);
    if let Some(photo) = document.photo().filter(|_| canvas.theme.pixels.is_some()) {
        block.text(&headline, style);
        let rest = block.draw(canvas);
        let rest = canvas.section(rest, "The picture", "");
        let rows = rest.height.saturating_sub(4).min(areas.board.height);
        let rows = canvas.photo(Rect { height: rows, ..rest }, photo.clone()).unwrap_or(0);
        let mut below = TextBlock::new(skip_rows(rest, rows.into()));
        below.text(&comment(document), theme::PLAIN);
        below.draw(canvas);
        return;
    } else if let Some(crop) = document.doubts().get(&cursor) {
        block.text(&headline, style);
        block.draw(canvas);
        return doubts::draw(canvas, cursor, crop, skip_rows(areas.side, 2));
    }
    verdict::introduce(&mut block, document);
    block.heading("Rules");
    block.text(&puzzle.basic_rules(), theme::MUTED);
    let most = usize::from(areas.side.height / 2).max(6).max(block.height());
    rule_list::quote_prose(&mut block, document);
    block.cut_short(most);
    block.heading("Verdict");
    block.text(&headline, style);
    block.text(&comment(document), theme::PLAIN);
    let below = skip_rows(block.draw(canvas), 1);
    if *puzzle == builtin::opening(puzzle.kind()) {
        welcome(canvas, below);
    } else if !puzzle.constraints().is_empty() {
        rule_list::draw(canvas, puzzle, rule_list::at(puzzle, cursor).next(), below);
    }
}

/// What the app does, in as many of its paragraphs as fit whole.
fn welcome(canvas: &mut Canvas, area: Rect) {
    let mut block = TextBlock::new(area);
    block.heading("What backtrail does");
    for (index, paragraph) in WELCOME.into_iter().enumerate() {
        let kept = if index == 0 { 0 } else { block.height() };
        if index > 0 {
            block.gap();
        }
        block.text(paragraph, theme::MUTED);
        if index == 0 {
            block.aim_from(1, Command::Tour);
        }
        if block.height() > area.height.into() {
            block.truncate(kept);
            break;
        }
    }
    block.draw(canvas);
}

fn mark_aids(scene: &mut Scene, setting: &SetterAids, cursor: Cell) {
    let puzzle = scene.puzzle;
    if let Some(Analysis { possible, spare }) = &setting.analysis {
        scene.marks_matter = true;
        for (cell, &values) in puzzle.cells().zip(possible).filter(|it| puzzle.is_open(it.0)) {
            match puzzle.kind() {
                Kind::Sudoku => scene.at(cell).marks = values,
                Kind::Queens => {
                    scene.at(cell).sign =
                        Some(if values.is_empty() { Sign::Attacked } else { Sign::LedToSolution })
                }
            }
        }
        scene.recast(spare.iter().flatten().copied(), Role::Varies);
    }
    if setting.symmetry != Symmetry::None {
        if puzzle.kind() == Kind::Sudoku {
            scene.point_out(setting.symmetry.gaps(puzzle), Tone::TriedWash, '?');
        }
        scene.at(setting.symmetry.opposite(cursor, puzzle.size())).is_selected = true;
    }
}

fn about_doubts(document: &Document) -> Option<String> {
    let cells = counted(document.doubts().len(), "doubtful cell");
    (!document.doubts().is_empty())
        .then(|| format!("? {cells}: ] goes to the next, and typing in one settles it."))
}

fn about_analysis(puzzle: &Puzzle, setting: &SetterAids) -> Option<String> {
    let shown = if puzzle.kind() == Kind::Sudoku {
        "Each cell shows what some solution has."
    } else {
        "◆ Some solution has a queen here."
    };
    setting.shows_analysis.then(|| match &setting.analysis {
        None => "Looking at the solutions…".into(),
        Some(Analysis { possible, .. }) if possible.iter().all(|it| it.is_empty()) => {
            "No solution, so nothing fits.".into()
        }
        Some(Analysis { spare: Some(spare), .. }) if !spare.is_empty() => {
            format!("{shown} ~ {} not needed.", counted(spare.len(), "clue"))
        }
        Some(_) => format!("{shown} g finishes the puzzle."),
    })
}

/// What the cursor's cell holds, or could hold.
fn at_cursor(document: &Document, analysis: Option<&Analysis>) -> String {
    let (puzzle, cell) = (document.puzzle(), document.caret.cell);
    let fitting = puzzle.candidates()[cell.index(puzzle.size())];
    let possible = analysis.map_or(ValueSet::EMPTY, |it| it.possible[cell.index(puzzle.size())]);
    let state = match (puzzle.given(cell), puzzle.kind()) {
        (Some(value), _) => format!("holds {}", puzzle.noun(value)),
        _ if puzzle.is_blocked(cell) => "is blocked".into(),
        (None, Kind::Queens) => if fitting.is_empty() { "is attacked" } else { "is free" }.into(),
        (None, _) if !possible.is_empty() => {
            format!("is {} in the solutions", one_of(puzzle, possible))
        }
        (None, _) if fitting.is_empty() => "is empty, and every value clashes there".into(),
        (None, _) if fitting.len() == puzzle.size() => "is empty".into(),
        (None, _) => format!("is empty: {} would fit", one_of(puzzle, fitting)),
    };
    format!("{cell} {state}.")
}

fn one_of(puzzle: &Puzzle, values: ValueSet) -> String {
    words::one_of(values.iter().map(|value| puzzle.symbol(value)))
}

/// The squares still without a region, on a board that is being painted and lacks a region or a solution.
fn unpainted(document: &Document) -> usize {
    let puzzle @ Puzzle::Queens(queens) = document.puzzle() else { return 0 };
    let is_unfinished = document.verdict.count.found == 0 || queens.regions().len() < puzzle.size();
    if !puzzle.has_regions() || !is_unfinished || puzzle.first_clash().is_some() {
        return 0;
    }
    puzzle.cells().filter(|&cell| puzzle.region(cell).is_none()).count()
}

fn typing(puzzle: &Puzzle, is_painting: bool) -> String {
    match puzzle.kind() {
        Kind::Sudoku => {
            let (first, last) = (puzzle.symbol(1), puzzle.symbol(puzzle.max_value()));
            format!("Type {first} to {last} or Space. Or paste a puzzle, or open one with o.")
        }
        Kind::Queens if is_painting => {
            "Type each square's letter, or drag a region out with the mouse.".into()
        }
        Kind::Queens => "Space puts a queen, x a block. r paints regions. + - resize.".into(),
    }
}

/// What the verdict means, and what to do about it.
fn comment(document: &Document) -> String {
    let puzzle = document.puzzle();
    let is_classic = puzzle.kind() == Kind::Queens && !puzzle.has_regions();
    let fitting = match puzzle {
        Puzzle::Sudoku(grid)
            if document.verdict.is_unsolvable()
                && !puzzle.is_variant()
                && puzzle.first_clash().is_some() =>
        {
            grid.reshapings().find(|other| Puzzle::from(other.clone()).first_clash().is_none())
        }
        _ => None,
    };
    if let Some(shape) = fitting.map(|grid| grid.shape()) {
        return format!(
            "The clues clash in these boxes, but not in boxes of {shape}. Press b to change them."
        );
    }
    let has_prose = document.board.words.caption.prose.is_some();
    match document.verdict.count {
        Count { found: 0, exact: true } | Count { found: 2.., .. } if has_prose => "Its text may have rules that were not read. Press r to add them.".into(),
        _ if unpainted(document) > 0 => format!("This board needs {}, one for each row.", counted(puzzle.size(), "region")),
        Count { found: 0, exact: true } => match verdict::plain_cause(puzzle) {
            Some(cause) if puzzle.is_plain_queens() => format!("{cause}. Press + for a larger one."),
            Some(cause) => format!("{} Press d for what would mend it.", words::sentence(&cause)),
            None => "Nothing clashes, but every way leads to a dead end. Press d to look for the typo.".into(),
        },
        Count { found: 0 | 1, exact: false } if document.verdict.is_final => "The quick look gave up. Press v to look for longer.".into(),
        Count { found: 0 | 1, exact: false } => "Counting…".into(),
        Count { found: 1, .. } => "A proper puzzle. Press p to play it, e to see it solved by logic, or Enter to watch the search.".into(),
        _ if is_classic => "Press Enter to watch the search find them, or v to flip through them.".into(),
        _ if puzzle.kind() == Kind::Sudoku && *puzzle == puzzle.emptied() => {
            "An empty grid has more than anyone could count. Type the clues row by row.".into()
        }
        _ => "A proper puzzle has just one. Press v to see them, or d for the clue that may be missing.".into(),
    }
}
