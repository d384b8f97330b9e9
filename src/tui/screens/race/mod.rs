//! The race between strategies.

mod view;
mod worker;

use ratatui::layout::Rect;

use self::worker::{Order, Standings};
use super::{Handover, Screen};
use crate::puzzle::{Kind, Puzzle};
use crate::search::{Race, Strategy};
use crate::tui::document::Document;
use crate::tui::job::Job;
use crate::tui::keymap::{Command, Context, Offer, ScreenId, Way};
use crate::tui::pace::{Activity, Pace};
use crate::tui::shared::Shared;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Areas, Canvas};

const FEWEST_RACERS: usize = 2;
const MOST_RACERS: usize = 4;

pub struct RaceScreen {
    /// Ascending.
    racers: Vec<Strategy>,
    standings: Option<Standings>,
    job: Job<Standings, Order>,
}

impl RaceScreen {
    pub fn new(kind: Kind) -> Self {
        let racers = Strategy::of(kind).into_iter().take(MOST_RACERS).collect();
        Self { racers, standings: None, job: Job::default() }
    }

    fn start(&mut self, shared: &Shared, puzzle: &Puzzle) {
        let race = Race::new(puzzle, &self.racers);
        self.job = shared.document.workers.start(race.clone(), worker::run);
        self.standings = Some(Standings { race, activity: Activity::Paused, pace: Pace::RACE });
        self.set(Activity::Running);
    }

    fn activity(&self) -> Activity {
        self.standings.as_ref().map_or(Activity::Paused, |standings| standings.activity)
    }

    fn set(&mut self, activity: Activity) {
        self.standings.iter_mut().for_each(|standings| standings.activity = activity);
        self.job.order(Order::Do(activity));
    }
}

impl Screen for RaceScreen {
    fn contexts(&self, _: Kind) -> Vec<Context> {
        vec![Context::Race]
    }

    fn handle(&mut self, shared: &mut Shared, command: Command) {
        let Some(standings) = &mut self.standings else { return };
        let puzzle = standings.race.puzzle().clone();
        match command {
            Command::RunOrPause if standings.race.is_over() => self.start(shared, &puzzle),
            Command::RunOrPause if standings.activity == Activity::Paused => {
                self.set(Activity::Running)
            }
            Command::RunOrPause => self.pause(),
            Command::Speed(way) => {
                standings.pace = standings.pace.changed(way);
                self.job.order(Order::SetPace(standings.pace));
            }
            Command::Extreme(Way::Back) => self.start(shared, &puzzle),
            Command::Extreme(Way::On) => self.set(Activity::Seeking),
            Command::Type(digit) => {
                let mut entrants = Strategy::of(puzzle.kind()).into_iter().zip('1'..);
                let Some((strategy, _)) = entrants.find(|entrant| entrant.1 == digit) else {
                    return;
                };
                match (self.racers.binary_search(&strategy), self.racers.len()) {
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

    fn areas(&self, window: Rect, _: &Document, _: &Theme) -> Areas {
        let mut areas = Areas::whole(window);
        // It has no timeline, so the sentence moves down.
        let spare = areas.timeline.bottom().saturating_sub(areas.caption.bottom() + 1);
        (areas.caption.y, areas.body.height) = (areas.caption.y + spare, areas.body.height + spare);
        areas
    }

    fn reset(&mut self) {
        (self.standings, self.job) = Default::default();
    }

    fn open(&mut self, shared: &mut Shared, handover: Handover) {
        self.start(shared, &handover.puzzle);
    }

    fn receive(&mut self, _: &mut Shared) {
        self.standings = self.job.latest().or(self.standings.take());
    }

    fn pause(&mut self) {
        self.set(Activity::Paused);
    }

    fn close(&mut self) {
        self.reset();
    }

    fn escape(&mut self) -> Option<ScreenId> {
        let was_paused = self.activity() == Activity::Paused;
        self.pause();
        was_paused.then_some(ScreenId::Search)
    }

    fn adjust_footer(&self, offers: &mut Vec<Offer>) {
        self.activity().adjust_footer(offers);
    }
}
