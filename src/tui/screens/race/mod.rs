//! The race between strategies.

mod keys;
mod view;
mod worker;

use std::sync::Arc;

use self::worker::{RaceOrder, Standings};
use crate::advice::judge::JudgedLog;
use crate::puzzle::{Log, Puzzle};
use crate::search::{Race, Search, Settings, Strategy};
use crate::tui::pace::{Pace, Playback};
use crate::tui::screens::prelude::*;

const FEWEST_RACERS: usize = 2;
const MOST_RACERS: usize = 4;

#[derive(Default)]
pub struct RaceScreen {
    /// In the order of the menu.
    racers: Vec<Strategy>,
    settings: Settings,
    /// The user's own search, which always runs.
    log: Option<Arc<Log>>,
    standings: Option<Standings>,
    job: Job<Standings, RaceOrder>,
}

impl RaceScreen {
    fn start(&mut self, shared: &Shared, puzzle: &Puzzle) {
        let room = MOST_RACERS - usize::from(self.log.is_some());
        self.racers.retain(|racer| racer.check(puzzle).is_ok());
        if self.racers.len() < FEWEST_RACERS - usize::from(self.log.is_some())
            || self.racers.len() > room
        {
            // By placements, the strategies that take the same steps would all tie.
            let against_log = [Strategy::Scan, Strategy::Fewest, Strategy::Forward];
            self.racers =
                if self.log.is_some() { against_log.into() } else { Strategy::of(puzzle) };
            self.racers.retain(|racer| racer.check(puzzle).is_ok());
            self.racers.truncate(room);
        }
        let searches =
            self.racers.iter().filter_map(|&racer| Search::with(puzzle, racer, self.settings).ok());
        let own = self.log.clone().map(Search::replaying);
        let race = Race::new(own.into_iter().chain(searches).collect());
        self.standings =
            Some(Standings { race: race.clone(), playback: Playback::Paused, pace: Pace::RACE });
        self.job = shared.document.workers.start(|worker| worker::run(race, worker));
        self.set(Playback::Running);
    }

    fn playback(&self) -> Playback {
        self.standings.as_ref().map_or(Playback::Paused, |standings| standings.playback)
    }

    fn set(&mut self, playback: Playback) {
        self.standings.iter_mut().for_each(|standings| standings.playback = playback);
        self.job.order(RaceOrder::Do(playback));
    }
}

impl Screen for RaceScreen {
    fn keys(&self) -> Vec<&'static Context> {
        vec![&keys::RACE]
    }

    fn handle(&mut self, shared: &mut Shared, command: Command) {
        let Some(standings) = &mut self.standings else { return };
        let puzzle = standings.race.puzzle().clone();
        match command {
            Command::RunOrPause if standings.race.is_over() => self.start(shared, &puzzle),
            Command::RunOrPause if standings.playback == Playback::Paused => {
                self.set(Playback::Running)
            }
            Command::RunOrPause => self.pause(),
            Command::Speed(way) => {
                standings.pace = standings.pace.changed(way);
                self.job.order(RaceOrder::SetPace(standings.pace));
            }
            Command::Extreme(Way::Back) => self.start(shared, &puzzle),
            Command::Extreme(Way::Forward) => self.set(Playback::Seeking),
            Command::Type(digit) => {
                let mut entrants = Strategy::of(&puzzle).into_iter().zip('1'..);
                let Some((strategy, _)) = entrants.find(|entrant| entrant.1 == digit) else {
                    return;
                };
                match (self.racers.binary_search(&strategy), standings.race.runners.len()) {
                    (Ok(_), FEWEST_RACERS) => return shared.complain("A race needs two runners."),
                    (Err(_), MOST_RACERS) => {
                        return shared.complain("Four run at most: take one out first.");
                    }
                    (Ok(index), _) => _ = self.racers.remove(index),
                    (Err(index), _) => self.racers.insert(index, strategy),
                }
                self.start(shared, &puzzle);
            }
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Document, areas: &Areas) {
        self.standings.iter().for_each(|standings| view::draw(canvas, standings, areas));
    }

    fn layout(&self, _: &Document) -> Arrangement {
        Arrangement::Page
    }

    fn reset(&mut self) {
        (self.standings, self.job, self.log) = Default::default();
    }

    fn open(&mut self, shared: &mut Shared, handover: Handover) {
        self.settings = handover.settings;
        self.log =
            handover.log.map(|own| own.log.clone()).filter(|log| *log.puzzle() == handover.puzzle);
        self.start(shared, &handover.puzzle);
    }

    fn receive(&mut self, _: &mut Shared) {
        self.standings = self.job.latest().or(self.standings.take());
    }

    fn pause(&mut self) {
        self.set(Playback::Paused);
    }

    fn close(&mut self) {
        self.reset();
    }

    fn escape(&mut self) -> Option<ScreenId> {
        let was_paused = self.playback() == Playback::Paused;
        self.pause();
        was_paused.then_some(ScreenId::Search)
    }

    fn searching(&self) -> (Settings, Option<Arc<JudgedLog>>) {
        (self.settings, None)
    }

    fn adjust_footer(&self, offers: &mut Vec<Offer>) {
        self.playback().adjust_footer(offers);
    }
}
