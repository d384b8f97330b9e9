//! The race between strategies.

use crate::search::{Goal, Motion, Race, Strategy};
use crate::tui::keymap::{Command, Way};
use crate::tui::state::{Desk, Lane, Screen};
use crate::tui::workers::{Activity, Order, Pace, Standings, Task};

const FEWEST_RACERS: usize = 2;

impl Desk {
    pub(super) fn open_race(&mut self) {
        self.go_to(Screen::Race);
        let puzzle =
            self.search.as_ref().map_or(self.puzzle(), |open| open.snapshot.search.puzzle());
        let race = Race::new(puzzle, &self.racers);
        self.race =
            Some(Standings { race: race.clone(), activity: Activity::Paused, pace: Pace::RACE });
        self.jobs.start(Lane::Race, Task::Race(race));
        self.set_race_running(true);
    }

    pub(super) fn obey_in_race(&mut self, command: Command) {
        let Some(standings) = &mut self.race else { return };
        match command {
            Command::RunOrPause if standings.race.is_over() => self.open_race(),
            Command::RunOrPause => {
                let is_paused = standings.activity == Activity::Paused;
                self.set_race_running(is_paused);
            }
            Command::Speed(way) => {
                standings.pace =
                    if way == Way::On { standings.pace.faster() } else { standings.pace.slower() };
                self.jobs.steer(Lane::Race, Order::SetPace(standings.pace));
            }
            Command::Extreme(Way::Back) => self.open_race(),
            Command::Extreme(Way::On) => {
                standings.activity = Activity::Seeking;
                self.jobs.steer(Lane::Race, Order::Go(Motion::To(Goal::End)));
            }
            Command::Type(digit) => {
                let number = digit.to_digit(10).and_then(|number| number.checked_sub(1));
                let strategies = Strategy::of(self.puzzle().kind());
                if let Some(&strategy) = number.and_then(|index| strategies.get(index as usize)) {
                    self.toggle_racer(strategy);
                }
            }
            _ => {}
        }
    }

    pub(super) fn set_race_running(&mut self, is_running: bool) {
        if let Some(standings) = &mut self.race {
            standings.activity = if is_running { Activity::Running } else { Activity::Paused };
            self.jobs.steer(Lane::Race, if is_running { Order::Run } else { Order::Pause });
        }
    }

    fn toggle_racer(&mut self, strategy: Strategy) {
        match (self.racers.binary_search(&strategy), self.racers.len()) {
            (Ok(_), FEWEST_RACERS) => return self.complain("A race needs two runners."),
            (Err(_), Self::MOST_RACERS) => {
                return self.complain("Four run at most: take one out first.");
            }
            (Ok(index), _) => _ = self.racers.remove(index),
            (Err(index), _) => self.racers.insert(index, strategy),
        }
        self.open_race();
    }
}
