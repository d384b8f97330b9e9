//! The Play screen.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::state::{Advice, PlayScreen, Stage};
use crate::advice::coach::{Guidance, Mistakes};
use crate::advice::doctor::solutions_in_words;
use crate::engine::Count;
use crate::puzzle::{Kind, Puzzle, ValueSet};
use crate::tui::document::Document;

use crate::tui::theme::{self, Tone};
use crate::tui::widgets::board::{self, Role, Scene, Sign};
use crate::tui::widgets::figures::{Bar, columns, meter};
use crate::tui::widgets::{Areas, Canvas, TextBlock, chrome, row, rule_list, skip_rows, verdict};

/// A bold line, the text under it, and what to press next.
struct Message {
    title: (String, Style),
    text: String,
    next: &'static str,
}

impl Message {
    fn new(
        title: impl Into<String>,
        tone: Style,
        text: impl Into<String>,
        next: &'static str,
    ) -> Self {
        Self { title: (title.into(), theme::bold(tone)), text: text.into(), next }
    }
}

pub fn draw(canvas: &mut Canvas, screen: &PlayScreen, document: &Document, areas: &Areas) {
    let (puzzle, is_solved) = (document.puzzle(), document.position().as_solution().is_some());
    let scene = scene(screen, document, is_solved);
    board::draw(canvas, &scene, areas.cell_size, areas.board);

    let to_fill = puzzle.full_count().saturating_sub(puzzle.givens().count());
    let mode = if screen.is_pencil { " · pencil mode" } else { "" };
    let progress = format!("{} of {to_fill} placed{mode}", document.board.progress.entries.len());
    let message = message(screen, document, is_solved);
    let mut block = TextBlock::new(areas.side);
    if areas.is_narrow {
        let (title, style) =
            message.as_ref().map_or((progress, theme::MUTED), |said| said.title.clone());
        block.text(&title, style);
        message
            .iter()
            .for_each(|said| chrome::caption(canvas, areas.caption, &said.text, theme::PLAIN));
        return block.draw(canvas, areas.side, 0);
    }

    verdict::introduce(&mut block, document);
    let difficulty =
        document.verdict.difficulty.map_or(String::new(), |rating| format!(" · {rating}"));
    block.gap();
    block.text(
        &format!("{progress}{difficulty}"),
        if screen.is_pencil { theme::ACCENT } else { theme::PLAIN },
    );
    let track = row(areas.side, block.height());
    let share = document.board.progress.entries.len() as f64 / to_fill.max(1) as f64;
    meter(canvas, track, share, if is_solved { Tone::Solved } else { Tone::Placed });
    block.line("");
    block.line("");
    match &message {
        Some(Message { title, text, .. }) => {
            block.text(&title.0, title.1);
            block.text_naming_cells(text, theme::PLAIN, |cell| scene.ink_of(cell));
        }
        None => block.text(&verdict::rules(puzzle), theme::MUTED),
    }
    let below = skip_rows(areas.side, block.height() + 1);
    block.draw(canvas, areas.side, 0);
    if screen.shows_marks(document) && !areas.cell_size.holds_marks(puzzle) && !is_solved {
        board::draw_close_up(canvas, &scene, below);
    } else if !is_solved {
        still_to_place(canvas, &document.position(), below);
    }
    let how = match (puzzle.kind(), screen.is_pencil) {
        (Kind::Sudoku, false) => "Type a value to enter it. m is for pencil marks.",
        (Kind::Sudoku, true) => "Pencil: a value sets or clears its mark. m goes back to the pen.",
        (Kind::Queens, _) => "Space puts a queen, and x crosses a square out.",
    };
    match message.map(|said| said.next).filter(|next| !next.is_empty()) {
        Some(next) => chrome::caption(canvas, areas.caption, next, theme::PLAIN),
        None => {
            let rules = scene
                .cursor
                .and_then(|cell| rule_list::sentences(puzzle, rule_list::at(puzzle, cell)));
            chrome::caption(canvas, areas.caption, rules.as_deref().unwrap_or(how), theme::MUTED)
        }
    }
}

fn still_to_place(canvas: &mut Canvas, position: &Puzzle, area: Rect) {
    let (size, colour) = (position.size(), Tone::Past.colour());
    if position.kind() == Kind::Sudoku {
        let left =
            |value| size.saturating_sub(position.givens().filter(|it| it.value == value).count());
        let bar =
            |value| Bar { label: position.symbol(value).into(), value: left(value) as u64, colour };
        let bars: Vec<_> = (1..=position.max_value()).map(bar).collect();
        return columns(canvas, area, ["Still to place", "by value"], &bars, size as u64);
    }
    let free = position.candidates();
    let bar = |(row, number): (&[ValueSet], usize)| {
        let value = row.iter().filter(|it| !it.is_empty()).count() as u64;
        Bar { label: number.to_string(), value, colour }
    };
    let bars: Vec<_> = free.chunks(size).zip(1..).map(bar).collect();
    columns(canvas, area, ["Free squares", "by row"], &bars, size as u64);
}

fn scene<'a>(screen: &PlayScreen, document: &'a Document, is_solved: bool) -> Scene<'a> {
    let (puzzle, progress, position) =
        (document.puzzle(), &document.board.progress, document.position());
    let mut scene = Scene::new(puzzle);
    scene
        .add(progress.entries.iter().copied(), if is_solved { Role::Solved } else { Role::Placed });
    if is_solved {
        return scene;
    }
    scene = scene.with_cursor(document.caret.cell);
    scene.marks_matter = true;
    for &cell in progress.marks.keys() {
        match puzzle.kind() {
            Kind::Sudoku => scene.at(cell).marks = progress.marks_shown(puzzle, cell),
            Kind::Queens => scene.at(cell).sign = Some(Sign::Cross),
        }
    }
    scene.mark_attacks(&position);
    scene.mark_clashes(&position);
    match &screen.advice {
        Advice::Given(Guidance::Step(deduction), stage) => {
            scene.focus = deduction.area.first().copied().unwrap_or(scene.focus);
            scene.wash(deduction.area.iter().copied(), Tone::Asked);
            if *stage == Stage::Shown {
                deduction.pattern.iter().for_each(|at| scene.at(at.cell).lit.insert(at.value));
                deduction.remove.iter().for_each(|at| scene.at(at.cell).struck.insert(at.value));
                scene.focus = deduction.pattern.first().map_or(scene.focus, |at| at.cell);
            }
        }
        Advice::Given(Guidance::Mistakes(mistakes), Stage::Shown) => {
            scene.recast(mistakes.entries.iter().map(|entry| entry.cell), Role::Wrong);
            scene.wash(mistakes.crosses.iter().copied(), Tone::ClashWash);
            mistakes
                .crosses
                .iter()
                .for_each(|&cell| scene.at(cell).sign = Some(Sign::Refuted(None)));
        }
        _ => {
            let value =
                position.given(document.caret.cell).filter(|_| puzzle.kind() == Kind::Sudoku);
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

fn message(screen: &PlayScreen, document: &Document, is_solved: bool) -> Option<Message> {
    let puzzle = document.puzzle();
    if is_solved {
        let others = match document.verdict.count {
            Count { found: 1, exact: true } => "It is the only solution.".into(),
            Count { found: 0 | 1, .. } => String::new(),
            _ => {
                let total = solutions_in_words(document.verdict.count);
                format!("This puzzle has others too: {total} in all. Yours is as right as any.")
            }
        };
        return Some(Message::new("Solved!", theme::GOOD, others, "n starts another puzzle."));
    }
    let hopeless = || {
        Message::new(
            verdict::no_solution(puzzle),
            theme::BAD,
            "The puzzle is at fault, not you.",
            if !puzzle.is_plain_queens() { "Esc, then d, looks for the typo." } else { "" },
        )
    };
    Some(match &screen.advice {
        Advice::None if document.verdict.is_unsolvable() => hopeless(),
        Advice::None => return None,
        Advice::Awaited(_) => Message::new("Thinking…", theme::MUTED, "", "Esc stops."),
        Advice::Given(Guidance::Hopeless, _) => hopeless(),
        Advice::Given(Guidance::AllRight, _) => {
            Message::new("Checked: all right so far.", theme::GOOD, "", "")
        }
        Advice::Given(Guidance::Mistakes(mistakes), stage) => {
            about_mistakes(puzzle, mistakes, *stage)
        }
        Advice::Given(Guidance::Step(deduction), Stage::Clue) => {
            Message::new("Hint", theme::TRIED, &deduction.look, "i again shows the reasoning.")
        }
        Advice::Given(Guidance::Step(deduction), Stage::Shown) => Message::new(
            format!("Hint: {}", deduction.technique),
            theme::TRIED,
            &deduction.why,
            "i again makes the move.",
        ),
        Advice::Given(Guidance::Choice(_), _) => Message::new(
            "Nothing is forced",
            theme::TRIED,
            "Several solutions remain, so this is a free choice and not a matter of logic.",
            "i again chooses for you.",
        ),
    })
}

fn about_mistakes(puzzle: &Puzzle, mistakes: &Mistakes, stage: Stage) -> Message {
    let title = match (mistakes.entries.len(), mistakes.crosses.len()) {
        (0, 1) => "1 cross is a mistake: a queen needs that square.".into(),
        (0, crosses) => format!("{crosses} crosses are mistakes: queens need those squares."),
        (entries, _) if mistakes.only_together => {
            format!("A mistake: {entries} entries cannot all be part of one solution.")
        }
        (1, _) => "A mistake: 1 entry cannot be part of any solution.".into(),
        (entries, _) => format!("Mistakes: {entries} entries cannot be part of any solution."),
    };
    let has_both = !mistakes.entries.is_empty() && !mistakes.crosses.is_empty();
    let title = if has_both {
        format!("{title} Wrong crosses: {}.", mistakes.crosses.len())
    } else {
        title
    };
    if stage == Stage::Clue {
        return Message::new(title, theme::BAD, "", "c again shows where.");
    }
    let entries = mistakes.entries.iter().map(|&entry| puzzle.name(entry));
    let names: Vec<_> =
        entries.chain(mistakes.crosses.iter().map(|cell| format!("the cross on {cell}"))).collect();
    Message::new(
        title,
        theme::BAD,
        names.join(", "),
        "r rewinds to the last position that could be solved; i just rubs these out.",
    )
}
