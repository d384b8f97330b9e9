//! The thread that runs a race.

use std::time::Duration;

use crate::search::Race;
use crate::tui::job::{FRAME, Worker};
use crate::tui::pace::{Activity, Pace, Ticker};

#[derive(Clone, Debug)]
pub struct Standings {
    pub race: Race,
    pub activity: Activity,
    pub pace: Pace,
}

pub enum Order {
    Do(Activity),
    SetPace(Pace),
}

pub fn run(mut race: Race, link: &mut Worker<Standings, Order>) {
    let mut ticker = Ticker::new(Pace::RACE);
    let mut activity = Activity::Paused;
    while link.is_live() {
        let patience = match activity {
            Activity::Paused | Activity::Reversing => Duration::MAX,
            Activity::Running => ticker.wait(),
            Activity::Seeking => Duration::ZERO,
        };
        match link.order(patience) {
            Some(Order::Do(wanted)) => {
                activity = wanted;
                ticker.start();
            }
            Some(Order::SetPace(pace)) => ticker.pace = pace,
            None => {
                let due = ticker.beat(u64::MAX).filter(|_| activity == Activity::Running);
                let clock = due.map_or(u64::MAX, |due| race.clock + due);
                race.run_to(clock, &link.budget.within(FRAME));
            }
        }
        if race.is_over() {
            activity = Activity::Paused;
        }
        link.report(Standings { race: race.clone(), activity, pace: ticker.pace });
    }
}
