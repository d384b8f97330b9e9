//! How fast an animation runs.

use std::time::{Duration, Instant};

use super::job::FRAME;
use super::keymap::{Command, Offer, Way};

/// What a search or a race is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Paused,
    Running,
    Reversing,
    /// On the way to somewhere far, at full speed.
    Seeking,
}

impl Activity {
    pub fn adjust_footer(self, offers: &mut [Offer]) {
        for (commands, word) in offers {
            match commands {
                [Command::RunOrPause] if self != Self::Paused => *word = "pause",
                [Command::Escape] if self == Self::Seeking => *word = "stop",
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    level: usize,
    /// How long it stays at a level, while it is gathering speed.
    gathers_every: Option<Duration>,
}

impl Pace {
    /// Slow enough to follow, and past 25,000 steps within twenty seconds.
    pub const OPENING: Self = Self { level: 2, gathers_every: Some(Duration::from_millis(1500)) };
    /// In probes, of which a step takes several.
    pub const RACE: Self = Self { level: 7, gathers_every: Some(Duration::from_millis(600)) };

    /// The steady pace nearest to `rate`.
    pub fn nearest(rate: u64) -> Self {
        let level = (0..RATES.len()).min_by_key(|&level| RATES[level].abs_diff(rate));
        Self { level: level.unwrap_or(0), gathers_every: None }
    }

    /// `None` when unthrottled.
    pub fn rate(self) -> Option<u64> {
        RATES.get(self.level).copied()
    }

    pub fn changed(self, way: Way) -> Self {
        Self { level: way.clamp(self.level, RATES.len() + 1), gathers_every: None }
    }

    /// The same speed, no longer gathering.
    pub fn steady(self) -> Self {
        Self { gathers_every: None, ..self }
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
        *self = Self { owed: 1.0, last_beat: Instant::now(), ..Self::new(self.pace) };
    }

    /// How long until there is something to show.
    pub fn wait(&self) -> Duration {
        let Some(rate) = self.pace.rate().filter(|_| self.owed < 1.0) else {
            return Duration::ZERO;
        };
        let next_unit = Duration::from_secs_f64((1.0 - self.owed) / rate as f64);
        next_unit.max(FRAME).saturating_sub(self.last_beat.elapsed())
    }

    /// The units due now. `None` when unthrottled.
    pub fn beat(&mut self) -> Option<u64> {
        // A long silence, such as a suspension, earns no burst.
        let passed = std::mem::replace(&mut self.last_beat, Instant::now()).elapsed();
        self.after(passed.min(Duration::from_secs(1)))
    }

    fn after(&mut self, passed: Duration) -> Option<u64> {
        self.owed += passed.as_secs_f64() * self.pace.rate()? as f64;
        self.at_level += passed;
        if self.pace.gathers_every.is_some_and(|every| self.at_level >= every) {
            // Never up to unthrottled, which would run past the solutions.
            self.pace.level = (self.pace.level + 1).min(RATES.len() - 1);
            self.at_level = Duration::ZERO;
        }
        let due = self.owed.floor();
        self.owed -= due;
        Some(due as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn due_within(pace: Pace, seconds: u32) -> u64 {
        let mut ticker = Ticker::new(pace);
        (0..seconds * 8).filter_map(|_| ticker.after(Duration::from_millis(125))).sum()
    }

    #[test]
    fn the_opening_pace_starts_slowly_and_solves_the_opening_puzzle_in_half_a_minute() {
        assert_eq!(due_within(Pace::OPENING, 1), 4);
        assert!(due_within(Pace::OPENING, 20) > 25_588);
    }

    #[test]
    fn setting_a_speed_ends_the_gathering() {
        assert_eq!(due_within(Pace::OPENING.changed(Way::On), 10), 80);
        assert_eq!(
            due_within([Way::Back; 3].into_iter().fold(Pace::OPENING, Pace::changed), 10),
            10
        );
    }
}
