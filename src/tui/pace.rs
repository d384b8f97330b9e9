//! How fast an animation runs.

use std::time::{Duration, Instant};

use super::job::FRAME;
use super::keymap::{Command, Offer, Way};

/// What a search or a race is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playback {
    Paused,
    Running,
    Reversing,
    /// On the way to somewhere far, at full speed.
    Seeking,
}

impl Playback {
    pub fn adjust_footer(self, offers: &mut [Offer]) {
        for (commands, word) in offers {
            match commands {
                [Command::RunOrPause] if self != Self::Paused => *word = "pause",
                [Command::Escape] if self == Self::Seeking => *word = "stop",
                [Command::Step(_), _] if self == Self::Seeking => {
                    (*commands, *word) = (&[Command::Escape], "stop")
                }
                [Command::Step(_), _] if self != Self::Paused => {
                    (*commands, *word) =
                        (&[Command::Speed(Way::Forward), Command::Speed(Way::Back)], "speed")
                }
                _ => {}
            }
        }
    }
}

/// Units a second. One level beyond the last is unthrottled.
const RATES: [u64; 20] = [
    1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1_000, 2_000, 5_000, 10_000, 20_000, 50_000, 100_000,
    300_000, 1_000_000, 10_000_000,
];

/// An automatic speed rises while the next stop is more than so many seconds away, and falls when it
/// is nearer than that, so that the last steps before a solution can be followed.
const FAR: f64 = 10.0;
const NEAR: f64 = 0.35;
const SLOWEST_APPROACH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    level: usize,
    /// While the speed is automatic: how long it stays at a level, and the highest that it goes to.
    ramp: Option<(Duration, usize)>,
}

impl Pace {
    /// From slow enough to follow, up to 2,000 a second: past 25,000 steps within half a minute.
    pub const OPENING: Self = Self { level: 2, ramp: Some((Duration::from_millis(1100), 11)) };
    /// The pace of a race. Its unit is the probe; a step takes several probes.
    pub const RACE: Self =
        Self { level: 7, ramp: Some((Duration::from_millis(600), RATES.len() - 1)) };

    /// The steady pace nearest to `rate`.
    pub fn nearest(rate: u64) -> Self {
        let level = (0..RATES.len()).min_by_key(|&level| RATES[level].abs_diff(rate));
        Self { level: level.unwrap_or(0), ramp: None }
    }

    /// `None` when unthrottled.
    pub fn rate(self) -> Option<u64> {
        RATES.get(self.level).copied()
    }

    /// The fastest that it gets by itself.
    pub fn top_rate(self) -> Option<u64> {
        self.ramp.map_or(self.rate(), |(_, top)| Some(RATES[top]))
    }

    pub fn changed(self, way: Way) -> Self {
        Self { level: way.clamp(self.level, RATES.len() + 1), ramp: None }
    }

    /// An automatic speed starts again from its slowest.
    pub fn after_pause(self) -> Self {
        if self.ramp.is_some() { Self::OPENING } else { self }
    }
}

/// Turns passing time into units of work that are due.
#[derive(Debug)]
pub struct Ticker {
    pub pace: Pace,
    last_beat: Instant,
    at_level: Duration,
    owed: f64,
}

impl Ticker {
    pub fn new(pace: Pace) -> Self {
        Self { pace, last_beat: Instant::now(), at_level: Duration::ZERO, owed: 0.0 }
    }

    /// Starts afresh, with one unit due at once.
    pub fn start(&mut self) {
        *self = Self { owed: 1.0, ..Self::new(self.pace) };
    }

    /// How long until there is something to show.
    pub fn wait(&self) -> Duration {
        let Some(rate) = self.pace.rate().filter(|_| self.owed < 1.0) else {
            return Duration::ZERO;
        };
        let next_unit = Duration::from_secs_f64((1.0 - self.owed) / rate as f64);
        next_unit.max(FRAME).saturating_sub(self.last_beat.elapsed())
    }

    /// The units due now, with the next stop `distance` away. `None` when unthrottled.
    pub fn beat(&mut self, distance: u64) -> Option<u64> {
        // A long gap, such as a suspension, must not cause a burst of steps.
        let passed = std::mem::replace(&mut self.last_beat, Instant::now()).elapsed();
        self.after(passed.min(Duration::from_secs(1)), distance)
    }

    fn after(&mut self, passed: Duration, distance: u64) -> Option<u64> {
        self.owed += passed.as_secs_f64() * self.pace.rate()? as f64;
        self.at_level += passed;
        if let Some((every, top)) = self.pace.ramp {
            let seconds_left = distance as f64 / RATES[self.pace.level] as f64;
            if self.at_level >= every && seconds_left > FAR && self.pace.level < top {
                (self.pace.level, self.at_level) = (self.pace.level + 1, Duration::ZERO);
            } else if seconds_left < NEAR && self.pace.level > SLOWEST_APPROACH {
                self.pace.level -= 1;
            }
        }
        let due = self.owed.floor();
        self.owed -= due;
        Some(due as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The speed in each frame of a run to a stop so many steps away.
    fn rates(pace: Pace, mut distance: u64) -> Vec<u64> {
        let (mut ticker, mut rates) = (Ticker::new(pace), Vec::new());
        while distance > 0 {
            distance = distance.saturating_sub(ticker.after(FRAME, distance).unwrap());
            rates.extend(ticker.pace.rate());
        }
        rates
    }

    #[test]
    fn the_opening_puzzle_is_solved_in_half_a_minute_between_two_slow_stretches() {
        let rates = rates(Pace::OPENING, 25_588);
        assert!(FRAME * (rates.len() as u32) < Duration::from_secs(27));
        assert_eq!((rates[0], rates[rates.len() - 1]), (4, 15));
    }

    #[test]
    fn the_automatic_speed_suits_the_distance_and_has_a_top() {
        let top = |distance| rates(Pace::OPENING, distance).into_iter().max();
        assert_eq!([31, 982, 1_000_000].map(top), [Some(4), Some(120), Some(2_000)]);
    }

    #[test]
    fn setting_a_speed_ends_the_ramp() {
        assert!(rates(Pace::OPENING.changed(Way::Forward), 1_000).iter().all(|&rate| rate == 8));
    }
}
