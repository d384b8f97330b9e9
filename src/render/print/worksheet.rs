//! An exercise: a search at one step, and room to write the steps that follow.

use super::booklet::Paper;
use super::layout::{GREY, MARGIN, frame};
use crate::draw::board::{self, Place};
use crate::draw::{Align, BLACK, Ink, Page, Paint, figure, font};
use crate::puzzle::words::{counted, grouped};
use crate::search::Moment;

const SIZE: f32 = 10.5;
const LEADING: f32 = 14.0;
/// From one line to write on to the next.
const RULING: f32 = 30.0;
const BOARD: f32 = 270.0;

pub struct Worksheet<'a> {
    /// The position, and then each step that is asked for.
    pub moments: &'a [Moment],
    pub title: Option<&'a str>,
    pub paper: Paper,
}

impl Worksheet<'_> {
    /// The exercise; or its key, which is the same with the lines filled in.
    pub fn pages(&self, is_key: bool) -> Vec<Page> {
        let start = || {
            let mut page = self.paper.page();
            let top = frame(&mut page, Some(self.title.unwrap_or("Worksheet")), is_key, None);
            (page, top)
        };
        let (mut page, top) = start();
        let (mut pages, mut y) = (Vec::new(), self.position(&mut page, top));
        let digits = self.moments.last().map_or(0.0, |it| font::width(&grouped(it.search.steps())));
        let (left, right) = (MARGIN + (digits + 1.0) * SIZE, page.size.0 - MARGIN);
        for moment in &self.moments[1..] {
            let answer = if is_key { moment.explain()[0].clone() } else { String::new() };
            let lines = font::wrapped(&answer, SIZE, right - left);
            let height = RULING.max(LEADING * lines.len() as f32 + 2.0);
            if y + height > page.size.1 - MARGIN {
                let (fresh, top) = start();
                pages.push(std::mem::replace(&mut page, fresh));
                y = top;
            }
            y += height;
            let mut pen = page.pen();
            pen.text(
                grouped(moment.search.steps()),
                (left - SIZE, y - 8.0),
                Align::Right,
                SIZE,
                GREY,
            );
            pen.lines([[(left, y), (right, y)]], Ink::line(Paint::Grey(0.6), 0.5));
            for (above, line) in lines.into_iter().rev().enumerate() {
                pen.text(line, (left, y - 8.0 - LEADING * above as f32), Align::Left, SIZE, BLACK);
            }
        }
        pages.push(page);
        pages
    }

    /// The board, and beside it the task. Returns where they end.
    fn position(&self, page: &mut Page, top: f32) -> f32 {
        let (moment, width) = (&self.moments[0], page.size.0 - 2.0 * MARGIN - BOARD - 18.0);
        let (search, puzzle) = (&moment.search, moment.search.puzzle());
        let mut pen = page.pen();
        let place = Place::within(puzzle, (BOARD, BOARD), 8.0);
        board::draw(&mut pen.moved((MARGIN, top), 1.0), &figure::scene(moment), place);

        let how =
            search.strategy().map_or(String::new(), |it| it.summary(puzzle.kind()).to_string());
        let latest = match moment.step {
            Some(step) => format!("Step {}: {}", grouped(step.number), moment.explain()[0]),
            None => "The search has not begun.".into(),
        };
        let task = format!(
            "Write the next {}: for each, what the search does, in which cell, and why.",
            counted(self.moments.len() - 1, "step")
        );
        let paragraphs = [
            (task, BLACK),
            (format!("Strategy: {}. {how}", search.name()), GREY),
            (board::key(puzzle), GREY),
            (latest, BLACK),
        ];
        let mut y = top + LEADING;
        for (text, paint) in paragraphs.into_iter().filter(|it| !it.0.is_empty()) {
            for line in font::wrapped(&text, SIZE, width) {
                pen.text(line, (MARGIN + BOARD + 18.0, y), Align::Left, SIZE, paint);
                y += LEADING;
            }
            y += LEADING / 2.0;
        }
        y.max(top + BOARD) + 8.0
    }
}
