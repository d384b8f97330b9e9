//! The race between strategies.

mod keys;
mod parting;
mod view;
mod worker;

use std::sync::Arc;

use self::parting::Duel;
use self::worker::{RaceOrder, Standings};
use crate::advice::judge::JudgedLog;
use crate::puzzle::Puzzle;
use crate::search::{Race, Search, Settings, Strategy};
use crate::tui::dialog::{Chooser, Dialog};
use crate::tui::pace::{Pace, Playback};
use crate::tui::screens::prelude::*;

const FEWEST_RACERS: usize = 2;
const MOST_RACERS: usize = 4;

#[derive(Default)]
pub struct RaceScreen {
    /// In the order of the menu.
    racers: Vec<Strategy>,
    settings: Settings,
    /// The user's own search, logged or steered, which always runs.
    own: Option<Search>,
    standings: Option<Standings>,
    /// The runners at step 0.
    starts: Vec<Search>,
    /// The two whose first difference is on show.
    duel: Option<Duel>,
    job: Job<Standings, RaceOrder>,
}

impl RaceScreen {
    /// A mix that was on show, or a strategy that was steered, joins as a `guest`.
    fn start(&mut self, shared: &Shared, puzzle: &Puzzle, guest: Option<Strategy>) {
        let room = MOST_RACERS - usize::from(self.own.is_some());
        self.racers.retain(|racer| racer.check(puzzle).is_ok());
        if self.racers.len() < FEWEST_RACERS - usize::from(self.own.is_some())
            || self.racers.len() > room
        {
            // One that only tests, one that orders, one that infers, and the strongest.
            let last = if puzzle.is_variant() { Strategy::Engine } else { Strategy::Sat };
            let ordering = if puzzle.stars() > 1 { Strategy::Norvig } else { Strategy::Fewest };
            self.racers = vec![Strategy::Scan, ordering, Strategy::Arc, last];
            self.racers.sort_unstable();
            self.racers.truncate(room);
        }
        let is_steered = self.own.as_ref().is_some_and(|own| own.strategy().is_some());
        if let Some(guest) = guest.filter(|it| {
            (is_steered || matches!(it, Strategy::Mix(_)))
                && !self.racers.contains(it)
                && it.check(puzzle).is_ok()
        }) {
            self.racers.truncate(room - 1);
            self.racers.push(guest);
            self.racers.sort_unstable();
        }
        let searches =
            self.racers.iter().filter_map(|&racer| Search::with(puzzle, racer, self.settings).ok());
        (self.starts, self.duel) = (self.own.clone().into_iter().chain(searches).collect(), None);
        let race = Race::new(self.starts.clone());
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
        let duel = self.duel.take_if(|_| {
            !matches!(command, Command::Strategy | Command::Focus(_) | Command::Wheel(_))
        });
        match command {
            Command::Part => {
                self.pause();
                let pair = duel.map_or(0, |it| it.pair + 1);
                self.duel = Some(Duel::new(&self.starts, pair, &shared.document));
            }
            Command::Strategy => {
                let title = "Put a runner in, or take one out";
                let chooser = Chooser::new(title, &puzzle, &self.racers, Vec::new());
                shared.dialog = Some(Dialog::Strategies(chooser));
            }
            Command::RunOrPause if standings.race.is_over() => self.start(shared, &puzzle, None),
            Command::RunOrPause if standings.playback == Playback::Paused => {
                self.set(Playback::Running)
            }
            Command::RunOrPause => self.pause(),
            Command::Speed(way) => {
                standings.pace = standings.pace.changed(way);
                self.job.order(RaceOrder::SetPace(standings.pace));
            }
            Command::Extreme(Way::Back) => self.start(shared, &puzzle, None),
            Command::Extreme(Way::Forward) => self.set(Playback::Seeking),
            Command::Type(digit) => {
                let mut entrants = Strategy::of(&puzzle).into_iter().zip('1'..);
                if let Some((strategy, _)) = entrants.find(|entrant| entrant.1 == digit) {
                    self.handle(shared, Command::UseStrategy(strategy));
                }
            }
            Command::UseStrategy(strategy) => {
                match (self.racers.binary_search(&strategy), standings.race.runners.len()) {
                    (Ok(_), FEWEST_RACERS) => return shared.complain("A race needs two runners."),
                    (Err(_), MOST_RACERS) => {
                        return shared.complain("Four run at most: take one out first.");
                    }
                    (Ok(index), _) => _ = self.racers.remove(index),
                    (Err(index), _) => self.racers.insert(index, strategy),
                }
                self.start(shared, &puzzle, None);
            }
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Document, areas: &Areas) {
        match (&self.duel, &self.standings) {
            (Some(duel), _) => duel.draw(canvas, areas),
            (None, Some(standings)) => view::draw(canvas, standings, areas),
            _ => {}
        }
    }

    fn layout(&self, _: &Document) -> Arrangement {
        Arrangement::Page
    }

    fn reset(&mut self) {
        (self.standings, self.job, self.own, self.starts, self.duel) = Default::default();
    }

    fn open(&mut self, shared: &mut Shared, handover: Handover) {
        self.settings = handover.settings;
        let log =
            handover.log.map(|own| own.log.clone()).filter(|log| *log.puzzle() == handover.puzzle);
        self.own = handover.steered.or(log.map(Search::replaying));
        self.start(shared, &handover.puzzle, handover.strategy);
    }

    fn receive(&mut self, _: &mut Shared) {
        self.standings = self.job.latest().or(self.standings.take());
        self.duel.iter_mut().for_each(Duel::receive);
    }

    fn pause(&mut self) {
        self.set(Playback::Paused);
    }

    fn close(&mut self) {
        self.reset();
    }

    fn escape(&mut self) -> Option<ScreenId> {
        let was_paused = self.duel.take().is_none() && self.playback() == Playback::Paused;
        self.pause();
        was_paused.then_some(ScreenId::Search)
    }

    fn searching(&self) -> (Settings, Option<Arc<JudgedLog>>) {
        (self.settings, None)
    }

    fn adjust_footer(&self, offers: &mut Vec<Offer>) {
        if self.duel.is_some() {
            *offers =
                vec![(&[Command::Part], "the next two"), (&[Command::Escape], "back to the race")];
        }
        self.playback().adjust_footer(offers);
    }
}
