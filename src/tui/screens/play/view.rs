//! The Play screen.

use super::message::{Message, message};
use super::state::{Advice, PlayScreen, Stage};
use crate::advice::coach::Guidance;
use crate::advice::logic::Deduction;
use crate::puzzle::words::counted;
use crate::puzzle::{Kind, Puzzle, Region, words};
use crate::tui::screens::prelude::*;
use crate::tui::widgets::figures::{clock, meter};

pub fn draw(canvas: &mut Canvas, screen: &PlayScreen, document: &Document, areas: &Areas) {
    let (puzzle, is_solved) = (document.puzzle(), document.position().as_solution().is_some());
    let scene = scene(screen, document, is_solved);
    board::draw(canvas, &scene, areas.cell_size, areas.board);

    let to_fill = puzzle.missing_count();
    let mode = if screen.is_pencil { " · pencil mode" } else { "" };
    let work = &document.board.work;
    let paused = if screen.timer.is_running() || is_solved { "" } else { " paused" };
    let time =
        if work.is_timed { format!(" · {}{paused}", clock(work.seconds)) } else { String::new() };
    let progress = format!("{} of {to_fill} placed{time}{mode}", work.progress.entries.len());
    let message = message(screen, document, is_solved);
    let hides_marks =
        screen.shows_marks(document) && areas.cell_size.is_some_and(|it| !it.holds_marks(puzzle));
    let marks = scene
        .cursor
        .map(|cell| (cell, scene.view(cell).marks))
        .filter(|it| hides_marks && !it.1.is_empty());
    let marks = marks.map_or(String::new(), |(cell, marks)| {
        format!("{cell} is marked {}. ", words::one_of(marks.iter().map(|it| puzzle.symbol(it))))
    });
    let mut block = TextBlock::new(areas.side);
    if areas.is_narrow {
        let (title, style) =
            message.as_ref().map_or((progress, theme::MUTED), |said| said.title.clone());
        block.text(&title, style);
        let notes = [about_doubts(document), rule_list::names(puzzle)].into_iter().flatten();
        let notes = marks + &notes.collect::<Vec<_>>().join(" ");
        let text = message.map_or(notes, |said| said.text);
        block.draw(canvas);
        return Sentences::new(text).draw(canvas, areas.caption);
    }

    verdict::introduce(&mut block, document);
    block.gap();
    let progress = format!("{progress}{}", verdict::hardness(document.verdict));
    block.text(&progress, if screen.is_pencil { theme::ACCENT } else { theme::PLAIN });
    let share = document.progress().entries.len() as f64 / to_fill.max(1) as f64;
    let below = block.draw(canvas);
    meter(canvas, row(below, 0), share, if is_solved { Tone::Solved } else { Tone::Placed });
    let mut rest = skip_rows(below, 2);
    let has_hint = screen.step().is_some() || !screen.offers.is_empty();
    if is_solved && rest.height >= 22 {
        let trophy = Rect { width: 14, height: 7, ..rest };
        sprite::draw(canvas, trophy, sprite::CROWN, theme::GOOD);
        rest = skip_rows(rest, 8);
    } else if !is_solved
        && puzzle.kind() == Kind::Sudoku
        && !document.verdict.is_unsolvable()
        && (!has_hint || rest.height > 20)
    {
        rest = values_left(canvas, &document.position(), screen.lit, rest);
    }
    let mut block = TextBlock::new(rest);
    match &message {
        Some(Message { title, text, .. }) => {
            block.text(&title.0, title.1);
            block.text_naming_cells(text, theme::PLAIN, |cell| scene.ink_of(cell));
            if document.verdict.is_unsolvable() {
                rule_list::names(puzzle).iter().for_each(|names| block.text(names, theme::MUTED));
                rule_list::quote_prose(&mut block, document);
            }
        }
        None if hides_marks => {
            rule_list::names(puzzle).iter().for_each(|names| block.text(names, theme::PLAIN))
        }
        None => rule_list::state(&mut block, document, rest.height.into()),
    }
    if is_solved {
        score(&mut block, document);
    }
    let gap = block.height().min(1);
    let below = skip_rows(block.draw(canvas), gap);
    match screen.step().filter(|step| !step.links.is_empty() && below.height >= 8) {
        Some(step) => reasoning::list(canvas, step, screen.link, below),
        None if !screen.offers.is_empty() => offers(canvas, screen, puzzle, below),
        None if hides_marks => board::draw_close_up(canvas, &scene, below),
        None => {}
    }
    let how = match (puzzle.kind(), screen.is_pencil) {
        _ if screen.selected.len() > 1 => {
            "Keys act on all the chosen cells. b colours them, and Esc lets them go."
        }
        (Kind::Sudoku, false) => "Type a value to enter it. m is for pencil marks.",
        (Kind::Sudoku, true) => "Pencil: a value sets or clears its mark. m goes back to the pen.",
        (Kind::Queens, _) => "Space puts a queen, and x or a drag crosses squares out.",
    };
    let sentences = match message.map(|said| said.next).filter(|next| !next.is_empty()) {
        Some(next) => Sentences::new(next),
        None => {
            let here = scene.cursor.into_iter().flat_map(|cell| rule_list::at(puzzle, cell));
            let rules = about_doubts(document).or(rule_list::sentences(puzzle, here));
            Sentences::new(marks + rules.as_deref().unwrap_or(how)).styled(theme::MUTED)
        }
    };
    sentences.draw(canvas, areas.caption);
}

fn offers(canvas: &mut Canvas, screen: &PlayScreen, puzzle: &Puzzle, area: Rect) {
    let (count, chosen) = (screen.offers.len(), screen.offer().unwrap_or(0));
    let area = canvas.section(area, "On offer", &format!("{} of {count}", chosen + 1));
    for (line, at) in visible(chosen, count, area.height.into()).enumerate() {
        let (step, style) =
            (&screen.offers[at], if at == chosen { theme::ACCENT } else { theme::MUTED });
        let pointer = if at == chosen { '▸' } else { ' ' };
        canvas.text(
            area,
            line,
            &format!("{pointer} {} {}", step.rating, step.heading(puzzle)),
            style,
        );
        canvas.on_click(row(area, line), Command::ShowHint(at));
    }
}

fn about_doubts(document: &Document) -> Option<String> {
    let cells = counted(document.doubts().len(), "doubtful cell");
    (!document.doubts().is_empty())
        .then(|| format!("? {cells}: Esc, then ], compares with the picture."))
}

/// Whether the reasoning of `step` can't be followed without candidates on the board.
pub fn needs_candidates(step: &Deduction) -> bool {
    !step.remove.is_empty() || !step.links.is_empty()
}

/// Draws each value, and under it how many are still to place. Returns the room below.
fn values_left(canvas: &mut Canvas, position: &Puzzle, lit: Option<u8>, mut area: Rect) -> Rect {
    const LABEL: usize = 5;
    let (values, room): (Vec<_>, _) =
        ((1..=position.max_value()).collect(), usize::from(area.width).saturating_sub(LABEL));
    let pitch = (room / values.len()).clamp(2 + usize::from(values.len() > 9), 4);
    for values in values.chunks((room / pitch).max(1)) {
        canvas.text(area, 1, "left", theme::FAINT);
        for (place, &value) in values.iter().enumerate() {
            let placed = position.givens().filter(|it| it.value == value).count();
            let rest = skip_columns(area, LABEL + place * pitch);
            let column = Rect { width: pitch as u16, height: 2, ..rest }.intersection(area);
            let (style, count) = match position.size().saturating_sub(placed) {
                0 => (theme::FAINT, "·".into()),
                left => (theme::STRONG, left.to_string()),
            };
            let style = if lit == Some(value) { theme::CHOSEN } else { style };
            let (symbol, width) = (position.symbol(value), pitch.min(3));
            canvas.text(column, 0, &format!("{symbol:^width$}"), style);
            canvas.text(column, 1, &format!("{count:^width$}"), theme::MUTED);
            canvas.on_click(column, Command::Item(value.into()));
        }
        area = skip_rows(area, 2);
    }
    skip_rows(area, 1)
}

/// What the solve took.
fn score(block: &mut TextBlock, document: &Document) {
    let work = &document.board.work;
    let help =
        if work.hints == 0 { "no hints".into() } else { counted(work.hints as usize, "hint") };
    let facts = [
        ("Time", (work.seconds > 0).then(|| clock(work.seconds))),
        ("Moves", Some(work.moves.made.len().to_string())),
        ("Help", Some(help)),
        ("Needed", document.verdict.rating.map(|(_, hardest)| hardest.to_string())),
    ];
    block.gap();
    for (name, fact) in facts.into_iter().filter_map(|(name, fact)| Some((name, fact?))) {
        block.hanging(Span::styled(format!("{name:8}"), theme::MUTED), &fact, theme::STRONG);
    }
}

fn scene<'a>(screen: &PlayScreen, document: &'a Document, is_solved: bool) -> Scene<'a> {
    let (puzzle, progress, position) =
        (document.puzzle(), &document.board.work.progress, document.position());
    let mut scene = Scene::new(puzzle);
    scene
        .add(progress.entries.iter().copied(), if is_solved { Role::Solved } else { Role::Placed });
    if is_solved {
        return scene;
    }
    scene = scene.with_cursor(document.caret.cell);
    scene.marks_matter = true;
    for (&cell, &colour) in &progress.colours {
        scene.at(cell).colour = Region::nth(usize::from(colour) - 1);
    }
    screen.selected.iter().for_each(|&cell| scene.at(cell).is_selected = true);
    for &cell in progress.marks.keys() {
        match puzzle.kind() {
            Kind::Sudoku => scene.at(cell).marks = progress.marks_shown(puzzle, cell),
            Kind::Queens => scene.at(cell).sign = Some(Sign::Cross),
        }
    }
    scene.point_out(document.doubts().keys().copied(), Tone::TriedWash, '?');
    scene.mark_attacks(&position);
    scene.mark_clashes(&position);
    match &screen.advice {
        Advice::Given(Guidance::Step(step), Stage::Shown) => {
            if puzzle.kind() == Kind::Sudoku && needs_candidates(step) {
                // A cell without marks shows its candidates while the hint lasts.
                // Among cages and lines that would be clutter, except where the step looks.
                let shows_all = puzzle.rules().relations().is_empty() || !step.links.is_empty();
                let is_in_step = |cell| {
                    step.area.contains(&cell)
                        || step.remove.iter().chain(&step.pattern).any(|it| it.cell == cell)
                };
                for (cell, candidates) in puzzle.cells().zip(progress.candidates(&position)) {
                    if !progress.marks.contains_key(&cell) && (shows_all || is_in_step(cell)) {
                        scene.at(cell).marks = candidates;
                    }
                }
            }
            reasoning::show(&mut scene, step, screen.link);
        }
        Advice::Given(Guidance::Step(deduction), Stage::Clue) => {
            scene.focus = deduction.area.first().copied().unwrap_or(scene.focus);
            scene.wash(deduction.area.iter().copied(), Tone::Asked);
        }
        Advice::Given(Guidance::Mistakes(mistakes), Stage::Shown) => {
            scene.recast(mistakes.entries.iter().map(|entry| entry.cell), Role::Wrong);
            scene.point_out(mistakes.rejected.iter().map(|at| at.cell), Tone::ClashWash, '!');
        }
        _ => {
            let value = screen.lit.filter(|_| puzzle.kind() == Kind::Sudoku);
            for cell in puzzle.cells() {
                let view = scene.at(cell);
                view.echoes = value.filter(|&value| {
                    position.given(cell) == Some(value) || view.marks.contains(value)
                });
            }
        }
    }
    scene
}
