//! A search as an animated GIF.

use std::io::{self, Write};

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::raster::{self, Picture};
use crate::budget::Budget;
use crate::search::{Goal, Measure, Search, Timeline};

/// One frame to be drawn.
pub struct Shot<'a> {
    pub search: Search,
    pub timeline: &'a mut Timeline,
    /// Whether the film rests on it.
    pub is_held: bool,
    /// The steps that the film goes through in a second.
    pub rate: u64,
}

/// Hundredths of a second that a solution, and the last frame, stay up.
const HOLD: u16 = 120;

/// Some steps of one search, chosen to be shown.
pub struct Film {
    timeline: Timeline,
    steps: Vec<u64>,
}

impl Film {
    /// At most `frames` of the steps from `first` to `last`, or to the end if that comes sooner.
    /// `progress` hears the share of the way there.
    pub fn plan(
        start: Search,
        first: u64,
        last: u64,
        frames: usize,
        progress: impl Fn(f64),
    ) -> Self {
        let mut timeline = Timeline::new(start);
        while timeline.end().is_none() && timeline.frontier().steps() <= last {
            let further = timeline.frontier().steps() + (1 << 16);
            timeline.seek(&Goal::step(further), &Budget::unlimited());
            progress(further as f64 / last as f64);
        }
        let last = last.min(timeline.frontier().steps());
        let first = first.min(last);
        let gaps = u128::from((last - first).min(frames as u64 - 1));
        let evenly = |index| first + (index * u128::from(last - first) / gaps.max(1)) as u64;
        let mut film = Self { timeline, steps: (0..=gaps).map(evenly).collect() };
        film.catch_solutions();
        film
    }

    /// The steps on show, ascending.
    pub fn steps(&self) -> &[u64] {
        &self.steps
    }

    /// The number of the search's last step, if the film gets that far.
    pub fn end(&self) -> Option<u64> {
        self.timeline.end().filter(|end| Some(end) == self.steps.last())
    }

    /// Moves frames onto the solutions that sampling would miss, if there are few enough.
    fn catch_solutions(&mut self) {
        let (first, last) = (self.steps[0], self.steps[self.steps.len() - 1]);
        let [before, after] =
            [first, last].map(|step| self.state_at(&Goal::step(step)).tally().solutions);
        if after - before > self.steps.len() as u64 / 8 {
            return;
        }
        for number in before + 1..=after {
            let step = self.state_at(&Goal::Count(Measure::Solutions, number)).steps();
            // Never the last frame, which stays where it was asked to be.
            if let Some(frame) =
                self.steps.binary_search(&step).err().filter(|&at| at + 1 < self.steps.len())
            {
                self.steps[frame] = step;
            }
        }
    }

    fn state_at(&mut self, goal: &Goal) -> Search {
        self.timeline.seek(goal, &Budget::unlimited()).1
    }

    /// Writes the GIF, with `delay` hundredths of a second between frames.
    pub fn shoot(
        mut self,
        window: Size,
        delay: u16,
        mut draw: impl FnMut(Shot) -> Buffer,
        out: impl Write,
        progress: impl Fn(f64),
    ) -> io::Result<()> {
        let steps = std::mem::take(&mut self.steps);
        let stride = (steps[steps.len() - 1] - steps[0]) / (steps.len() as u64 - 1).max(1);
        let rate = stride.saturating_mul(100) / u64::from(delay);
        let mut shown = Picture::blank(window);
        let mut encoder = gif::Encoder::new(out, shown.width, shown.height, &raster::palette())
            .map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        for (index, &step) in steps.iter().enumerate() {
            let search = self.state_at(&Goal::step(step));
            let is_held = search.is_at_solution() || index + 1 == steps.len();
            let picture =
                Picture::of(&draw(Shot { search, timeline: &mut self.timeline, is_held, rate }));
            let delay = if is_held { HOLD.max(delay) } else { delay };
            let frame = gif::Frame { delay, ..picture.over(&shown) };
            encoder.write_frame(&frame).map_err(io::Error::other)?;
            shown = picture;
            progress((index + 1) as f64 / steps.len() as f64);
        }
        encoder.into_inner().map_err(io::Error::other)?.flush()
    }
}
