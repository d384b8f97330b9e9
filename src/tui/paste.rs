//! What pasted text, the clipboard or a file turns out to be. It may be long, so this runs as a job.

use std::path::Path;

use super::dialog::Done;
use super::files;
use super::lesson::Lesson;
use crate::budget::Budget;
use crate::format::{self, ReadOptions};
use crate::puzzle::{Kind, Puzzle};

/// A longer paste cannot be the path of a file.
const LONGEST_PATH: usize = 4096;
const CLIPBOARD: &str = "the clipboard";

/// What a screen takes pasted text for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expect {
    Puzzle,
    /// An answer if it solves the puzzle, and otherwise another puzzle.
    Either,
    Answer,
}

pub fn read(text: &str, puzzle: &Puzzle, expect: Expect, budget: &Budget) -> Done {
    // A file that is dragged onto the window arrives as its path.
    let path = (text.len() <= LONGEST_PATH).then(|| files::path_typed(text));
    if let Some(path) = path.filter(|path| path.is_absolute() && path.is_file()) {
        return open_file(&path, puzzle.kind(), ReadOptions::default(), budget);
    }
    // Terminals paste a line break as a carriage return.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let solves = |answer: &Puzzle| answer.as_solution().is_some_and(|it| puzzle.is_solved_by(&it));
    match (expect != Expect::Puzzle).then(|| answers(&text, puzzle)) {
        Some(answers)
            if expect == Expect::Answer
                || answers.as_ref().is_ok_and(|all| all.iter().all(solves)) =>
        {
            let refusal =
                |why| Done::Failed(format!("That is not an answer to this puzzle: {why}"));
            answers.map_or_else(refusal, Done::Answers)
        }
        _ => Done::Opened(files::gather("the pasted text", format::read_any(&text, puzzle.kind()))),
    }
}

/// Opens a lesson, by its ending, or else puzzles.
pub fn open_file(path: &Path, kind: Kind, options: ReadOptions, budget: &Budget) -> Done {
    if !Lesson::is_named(path) {
        return Done::Opened(files::open(path, kind, options, budget));
    }
    let refusal = |why| Done::Failed(format!("Can't read {}: {why}", path.display()));
    Lesson::open(path, budget).map_or_else(refusal, Done::Lesson)
}

/// One answer, or two.
fn answers(text: &str, puzzle: &Puzzle) -> Result<Vec<Puzzle>, String> {
    let read = |text: &str| format::read_answer(text.as_bytes(), puzzle);
    let pair = |separator: &str| {
        let parts: Vec<_> =
            text.split(separator).filter(|part| !part.trim().is_empty()).take(3).collect();
        let [first, second] = parts[..] else { return None };
        Some(vec![read(first).ok()?, read(second).ok()?])
    };
    let alone = || read(text).map(|answer| vec![answer]).map_err(|error| error.to_string());
    pair("\n\n").or_else(|| pair("\n")).map_or_else(alone, Ok)
}

/// A terminal pastes only text, so a picture has to be fetched.
#[cfg(feature = "pictures")]
pub fn read_clipboard(puzzle: &Puzzle, expect: Expect, budget: &Budget) -> Done {
    let Ok(mut clipboard) = arboard::Clipboard::new() else {
        return refusal("this system offers none. Save the picture, and open it with o");
    };
    match (clipboard.get_image(), clipboard.get_text()) {
        (Ok(image), _) => {
            let picture =
                crate::vision::Picture::Rgba(&image.bytes, image.width as u32, image.height as u32);
            let options = ReadOptions::default();
            Done::Opened(files::open_picture(CLIPBOARD, picture, puzzle.kind(), options, budget))
        }
        (_, Ok(text)) => read(&text, puzzle, expect, budget),
        _ => refusal("it holds no picture and no text"),
    }
}

#[cfg(not(feature = "pictures"))]
pub fn read_clipboard(_: &Puzzle, _: Expect, _: &Budget) -> Done {
    refusal(&crate::vision::PictureError::NotBuilt.to_string())
}

fn refusal(why: &str) -> Done {
    Done::Opened(files::refused(CLIPBOARD, why))
}
