//! Words above the panels: the quiz, what a choice costs, a note, or the verdict on the user's own program.

use crate::puzzle::words::grouped;
use crate::search::Outlook;
use crate::tui::screens::prelude::*;
use crate::tui::screens::search::state::{Mode, Quiz, SearchScreen};

/// A title, and a remark beside it.
type Heading = (Span<'static>, String);

/// Returns the rows that it took.
pub fn draw(canvas: &mut Canvas, screen: &SearchScreen, area: Rect) -> usize {
    let mut block = TextBlock::new(area);
    let heading = screen.quiz().map(|it| quiz(&mut block, it));
    let heading =
        heading.or_else(|| costs(&mut block, screen)).or_else(|| note(&mut block, screen));
    let Some((title, remark)) = heading.or_else(|| verdict(&mut block, screen, area.height)) else {
        return 0;
    };
    let rows = 1 + block.height() + usize::from(area.height > 24);
    canvas.heading(area, title, Line::styled(remark, theme::FAINT));
    block.draw_in(canvas, skip_rows(area, 1), 0);
    rows
}

/// How the last answer went, or the note of this very step.
pub fn in_brief(screen: &SearchScreen) -> Option<String> {
    let step = screen.search()?.steps();
    if let Some(quiz) = screen.quiz() {
        let (is_right, why) = quiz.last.as_ref()?;
        let score = format!("{} of {}", quiz.right, quiz.asked);
        return Some(if *is_right {
            format!("Right: {score}.")
        } else {
            format!("Missed: {score}. {why}")
        });
    }
    let bookmark =
        screen.bookmarks.get(&step).or(screen.tour.as_ref().and_then(|it| it.bookmark_at(step)));
    Some(bookmark?.note.clone()).filter(|it| !it.is_empty())
}

fn quiz(block: &mut TextBlock, quiz: &Quiz) -> Heading {
    match &quiz.last {
        Some((true, _)) => block.text("Right.", theme::bold(theme::GOOD)),
        Some((false, why)) => block.led("Missed.", theme::bold(theme::BAD), why, theme::PLAIN),
        None => block.text("What is to come is hidden.", theme::MUTED),
    }
    (Span::styled("Quiz", theme::ACCENT), format!("{} of {} right", quiz.right, quiz.asked))
}

fn costs(block: &mut TextBlock, screen: &SearchScreen) -> Option<Heading> {
    let search = screen.search()?;
    let is_steering = matches!(screen.mode, Mode::Steering);
    let (choice, [yours, own]) =
        screen.costs.filter(|it| is_steering || it.0.step == search.steps())?;
    let steps = |count: Option<u64>, outlook: Outlook| match (count, outlook.end) {
        (Some(count), _) => grouped(count),
        (None, Some(_)) => "none".into(),
        (None, None) => format!(">{}", figures::fitted(outlook.seen, 5)),
    };
    let width = (block.width().saturating_sub(10) / 2).min(13);
    let row = |label: &str, [a, b]: [String; 2], style| {
        Line::styled(format!("{label:10}{a:>width$}{b:>width$}"), style)
    };
    block.line(row("steps to", ["yours".into(), "its own".into()], theme::FAINT));
    block.line(row("a solution", [yours, own].map(|it| steps(it.solution, it)), theme::PLAIN));
    block.line(row("the end", [yours, own].map(|it| steps(it.end, it)), theme::PLAIN));
    Some((
        Span::styled("Your choice", theme::bold(theme::TRIED)),
        search.puzzle().name(choice.option),
    ))
}

/// Adds the note of the bookmark at this step, or else of the tour's scene.
fn note(block: &mut TextBlock, screen: &SearchScreen) -> Option<Heading> {
    let own = screen.bookmarks.get(&screen.search()?.steps()).filter(|it| !it.note.is_empty());
    let scene = screen.tour.as_ref().map(|tour| {
        let mut scenes = tour.lesson.scenes();
        (format!("{} of {}", tour.scene + 1, scenes.len()), scenes.swap_remove(tour.scene).2)
    });
    let (place, bookmark) = own.map(|it| (String::new(), it.clone())).or(scene)?;
    block.text(&bookmark.note, theme::PLAIN);
    let title = if bookmark.title.is_empty() { "Note".into() } else { bookmark.title };
    Some((Span::styled(title, theme::ACCENT), place))
}

fn verdict(block: &mut TextBlock, screen: &SearchScreen, rows: u16) -> Option<Heading> {
    let own = screen.own_on_show()?;
    let verdict = &own.verdict;
    // Beside the user's own source, a short window has room for one thing.
    let is_brief = own.run.is_some() && rows <= 24;
    match &screen.failure {
        Some(failure) => block.text(failure, theme::BAD),
        None if is_brief && !screen.is_zoomed && screen.fault().is_some() => {
            verdict.likely.iter().for_each(|likely| block.text(likely, theme::PLAIN))
        }
        None if is_brief => {}
        None => {
            if verdict.likely.is_none() || rows > 24 {
                block.text(&verdict.headline(), theme::MUTED);
            }
            verdict.likely.iter().for_each(|likely| block.text(likely, theme::PLAIN));
            own.run.iter().flat_map(|it| &it.remarks).for_each(|it| block.text(it, theme::MUTED));
        }
    }
    let ink = if verdict.is_right() { theme::GOOD } else { theme::BAD };
    let title = if verdict.is_right() { "Yours is right" } else { "Yours has a fault" };
    let remark = match own.run.as_ref().and_then(|it| it.board.as_ref()) {
        Some(board) => format!("watching {board}"),
        None if verdict.faults.len() > 1 => "' next fault".into(),
        None => String::new(),
    };
    Some((Span::styled(title, theme::bold(ink)), remark))
}
