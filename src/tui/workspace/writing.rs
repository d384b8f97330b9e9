//! Writing the puzzle, a solution, a lesson or a figure to a file or the clipboard.

use std::io::ErrorKind;
use std::path::PathBuf;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Workspace;
use crate::draw::{Medium, Palette};
use crate::file::{plainly, write_whole};
use crate::format::{self, Format};
use crate::puzzle::Solution;
use crate::render::print::{self, Booklet};
use crate::store::Board;
use crate::tui::dialog::{Ask, Dialog, Done, OutputFile};
use crate::tui::lesson::{Lesson, Part};
use crate::tui::registry::ScreenId;
use crate::tui::shared::Effect;
use crate::tui::theme::Theme;
use crate::tui::widgets::Canvas;

impl Workspace {
    /// Asks where to write the open panel, or else the board. That is found by drawing the screen.
    pub fn write_figure(&mut self, palette: &Palette) {
        let board = || {
            let (mut buffer, theme) = (Buffer::empty(Rect::new(0, 0, 160, 50)), Theme::default());
            let mut canvas = Canvas::new(&mut buffer, &theme, &[]);
            (canvas.hits.palette, canvas.figure) = (palette.clone(), Some(None));
            self.draw(&mut canvas, None);
            Some(("board", canvas.figure??))
        };
        match self.screen().figure(palette).or_else(board) {
            Some((name, page)) => {
                let default = format!("{name}.svg");
                self.shared.dialog = Some(Dialog::prompt(Ask::FigureFile(name, page), &default))
            }
            None => self.shared.say("There is no board, tree or chart here to write."),
        }
    }

    /// The ending of `path` sets the format.
    pub(super) fn write_puzzle(
        &mut self,
        path: PathBuf,
        solution: Option<&Solution>,
    ) -> Result<(), String> {
        if let Some(medium) = Medium::of(&path).filter(|it| it.has_pages()) {
            self.print(path, medium, solution.cloned());
        } else {
            let text = match Lesson::is_named(&path) {
                true => self.lesson().text(),
                false => self.text_of(solution, Format::for_path(&path)?)?,
            };
            self.write_new(path, || text.into());
        }
        Ok(())
    }

    /// If the file exists, the user is asked first.
    pub(super) fn write_new(
        &mut self,
        path: PathBuf,
        bytes: impl FnOnce() -> Vec<u8> + Send + 'static,
    ) {
        self.start("Writing…", |_| {
            write(OutputFile { path, bytes: bytes(), warning: None }, false)
        });
    }

    pub(super) fn overwrite(&mut self, output: OutputFile) {
        self.start("Writing…", |_| write(output, true));
    }

    /// Outside Search, only the searches of the puzzle on the board.
    fn lesson(&self) -> Lesson {
        let (puzzle, mut parts) =
            (self.shared.document.puzzle(), self.screens[ScreenId::Search as usize].lesson());
        parts.retain(|it| self.open == ScreenId::Search || it.puzzle == *puzzle);
        parts.extend(parts.is_empty().then(|| Part::new(puzzle.clone())));
        Lesson { parts }
    }

    /// Writes the puzzle as a booklet. A `solution` gets a page of its own.
    fn print(&mut self, path: PathBuf, medium: Medium, solution: Option<Solution>) {
        let Board { puzzle, words, .. } = self.shared.document.board.clone();
        self.start("Writing…", move |budget| {
            let (has_solutions, paper) = (solution.is_some(), Default::default());
            let item = print::Item { solution, ..print::Item::new(puzzle, words.caption, budget) };
            let booklet =
                Booklet { title: None, items: vec![item], per_page: 1, has_solutions, paper };
            // The user has cancelled, so no file may appear, and nobody reads this report.
            if budget.is_spent() {
                return Done::Failed(String::new());
            }
            let (bytes, warning) = (booklet.write(medium), booklet.warning(medium));
            write(OutputFile { path, bytes, warning }, false)
        });
    }

    pub(super) fn copy(&mut self) -> Result<(), String> {
        let solution = self.screen().solution(&self.shared.document);
        let text = match &solution {
            Some(_) => self.text_of(solution.as_ref(), Format::Line)?,
            None => format::line(self.shared.document.puzzle()),
        };
        self.shared.effects.push(Effect::Copy(text.trim_end().into()));
        let what = if solution.is_some() { "solution" } else { "puzzle" };
        let proviso = "if this terminal lets programs use the clipboard";
        self.shared.say(format!("Copied the {what}, {proviso}."));
        Ok(())
    }

    fn text_of(&self, solution: Option<&Solution>, format: Format) -> Result<String, String> {
        let puzzle = self.shared.document.puzzle();
        let text = match solution {
            Some(solution) => format::write_solution(puzzle, solution, format),
            // A text file can hold any rules, though not as a grid.
            None if format == Format::Grid && !puzzle.constraints().is_empty() => {
                format::write_puzzle(puzzle, Format::Iss).or_else(|_| Ok(format::line(puzzle)))
            }
            None => {
                format::write_captioned(puzzle, &self.shared.document.board.words.caption, format)
            }
        };
        Ok(format!("{}\n", text.map_err(|error| error.to_string())?.trim_end_matches('\n')))
    }
}

fn write(output: OutputFile, may_overwrite: bool) -> Done {
    let path = &output.path;
    match write_whole(path, &output.bytes, may_overwrite) {
        Ok(()) => Done::Written(output),
        Err(_) if path.is_dir() => Done::Failed(format!("{} is a folder.", path.display())),
        Err(error) if error.kind() == ErrorKind::AlreadyExists && path.is_file() => {
            Done::Exists(output)
        }
        Err(error) => Done::Failed(format!("Can't write {}: {}.", path.display(), plainly(&error))),
    }
}
