//! The thread that runs a race.

use std::time::Duration;

use crate::search::Race;
use crate::tui::job::{FRAME, Worker};
use crate::tui::pace::{Pace, Playback, Ticker};

#[derive(Clone, Debug)]
pub struct Standings {
    pub race: Race,
    pub playback: Playback,
    pub pace: Pace,
}

pub enum RaceOrder {
    Do(Playback),
    SetPace(Pace),
}

pub fn run(mut race: Race, worker: &mut Worker<Standings, RaceOrder>) {
    let mut ticker = Ticker::new(Pace::RACE);
    let mut playback = Playback::Paused;
    while worker.is_live() {
        let patience = match playback {
            Playback::Paused | Playback::Reversing => Duration::MAX,
            Playback::Running => ticker.wait(),
            Playback::Seeking => Duration::ZERO,
        };
        match worker.order(patience) {
            Some(RaceOrder::Do(wanted)) => {
                playback = wanted;
                ticker.start();
            }
            Some(RaceOrder::SetPace(pace)) => ticker.pace = pace,
            None => {
                let due = ticker.beat(u64::MAX).filter(|_| playback == Playback::Running);
                let clock = due.map_or(u64::MAX, |due| race.clock + due);
                race.run_to(clock, &worker.budget.within(FRAME));
            }
        }
        if race.is_over() {
            playback = Playback::Paused;
        }
        worker.report(Standings { race: race.clone(), playback, pace: ticker.pace });
    }
}
