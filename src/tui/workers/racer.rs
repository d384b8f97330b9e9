//! The thread that runs a race.

use std::time::Duration;

use super::pace::Metronome;
use super::{Activity, FRAME, Link, Order, Pace, Report};
use crate::search::Race;

#[derive(Clone, Debug)]
pub struct Standings {
    pub race: Race,
    pub activity: Activity,
    pub pace: Pace,
}

pub fn run(mut race: Race, link: &mut Link) {
    let mut metronome = Metronome::new(Pace::RACE);
    let mut activity = Activity::Paused;
    while link.is_live() {
        let patience = match activity {
            Activity::Paused | Activity::Reversing => Duration::MAX,
            Activity::Running => metronome.wait(),
            Activity::Seeking => Duration::ZERO,
        };
        match link.order(patience) {
            Some(Order::Run) => {
                activity = Activity::Running;
                metronome.start();
            }
            Some(Order::Pause) => activity = Activity::Paused,
            Some(Order::SetPace(pace)) => metronome.pace = pace,
            Some(Order::Go(_)) => activity = Activity::Seeking,
            Some(Order::RunBackwards | Order::StepBy(_) | Order::Show(..)) => {}
            None => {
                let due = metronome.beat().filter(|_| activity == Activity::Running);
                race.run_to(
                    due.map_or(u64::MAX, |due| race.clock + due),
                    &link.budget.within(FRAME),
                );
            }
        }
        if race.is_over() {
            activity = Activity::Paused;
        }
        link.report(Report::Race(Standings { race: race.clone(), activity, pace: metronome.pace }));
    }
}
