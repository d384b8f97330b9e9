//! A search as an animated GIF.

use crate::budget::Budget;
use crate::draw::{Indexed, Raster};
use crate::search::{Goal, Measure, Search, Timeline};

/// One frame to be drawn.
pub struct Shot<'a> {
    pub search: Search,
    pub timeline: &'a mut Timeline,
    /// Whether it stays up longer, as a solution and the last frame do.
    pub is_held: bool,
    /// How many steps of the search one second of film covers.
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
    /// The search is followed at least to the `horizon`, for its timeline and its tree. `progress` hears
    /// the share of the way there.
    pub fn plan(
        start: Search,
        first: u64,
        last: u64,
        horizon: u64,
        frames: usize,
        progress: impl Fn(f64),
    ) -> Self {
        let (mut timeline, horizon) = (Timeline::new(start), horizon.max(last));
        while timeline.end().is_none() && timeline.frontier().steps() <= horizon {
            let further = timeline.frontier().steps() + (1 << 16);
            timeline.seek(&Goal::step(further), &Budget::unlimited());
            progress(further as f64 / horizon as f64);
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

    /// The first step on show.
    pub fn still<T>(mut self, draw: impl FnOnce(Shot) -> T) -> T {
        let search = self.state_at(&Goal::step(self.steps[0]));
        draw(Shot { search, timeline: &mut self.timeline, is_held: true, rate: 4 })
    }

    /// The GIF, at `fps` frames a second.
    pub fn shoot(
        mut self,
        fps: u16,
        mut draw: impl FnMut(Shot) -> Raster,
        progress: impl Fn(f64),
    ) -> Result<Vec<u8>, gif::EncodingError> {
        let steps = std::mem::take(&mut self.steps);
        let stride = (steps[steps.len() - 1] - steps[0]) / (steps.len() as u64 - 1).max(1);
        let rate = stride.saturating_mul(fps.into());
        let (mut shown, mut encoder) = (None, None);
        for (index, &step) in steps.iter().enumerate() {
            let search = self.state_at(&Goal::step(step));
            let is_held = search.is_at_solution() || index + 1 == steps.len();
            let picture = draw(Shot { search, timeline: &mut self.timeline, is_held, rate });
            if encoder.is_none() {
                let (width, height) = (picture.width as u16, picture.height as u16);
                let started = gif::Encoder::new(Vec::new(), width, height, &[])?;
                encoder.insert(started).set_repeat(gif::Repeat::Infinite)?;
            }
            // A delay is in whole hundredths of a second, so they vary to keep the rate.
            let start = |frame: usize| frame * 100 / usize::from(fps);
            let delay = (start(index + 1) - start(index)) as u16;
            let delay = if is_held { HOLD.max(delay) } else { delay };
            let frame = gif::Frame { delay, ..changes(&picture, shown.as_ref()) };
            encoder.iter_mut().try_for_each(|encoder| encoder.write_frame(&frame))?;
            shown = Some(picture);
            progress((index + 1) as f64 / steps.len() as f64);
        }
        encoder.map_or(Ok(Vec::new()), gif::Encoder::into_inner)
    }
}

/// The rows of `picture` from the first that differs from the one `before` to the last.
fn changes(picture: &Raster, before: Option<&Raster>) -> gif::Frame<'static> {
    let (width, new) = (picture.width, picture.pixels());
    let is_new = |at: &usize| before.is_none_or(|old| old.pixels()[*at] != new[*at]);
    let row_of = |at: Option<usize>| at.unwrap_or(0) / width;
    let (top, bottom) =
        (row_of((0..new.len()).find(is_new)), row_of((0..new.len()).rfind(is_new)) + 1);
    let Indexed { colours, mut pixels, .. } =
        Indexed::of(&picture.part([0, top, width, bottom]), 255);
    let unchanged = colours.len() as u8;
    for (_, pixel) in (top * width..).zip(&mut pixels).filter(|it| !is_new(&it.0)) {
        *pixel = unchanged;
    }
    gif::Frame {
        top: top as u16,
        width: width as u16,
        height: (bottom - top) as u16,
        transparent: Some(unchanged),
        palette: Some([colours.concat(), vec![0; 3]].concat()),
        buffer: pixels.into(),
        ..gif::Frame::default()
    }
}
