//! The solver thread behind the Search screen.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::budget::Budget;
use crate::search::{
    Action, Arrival, Goal, Inquiry, Measure, Moment, Motion, Search, Step, Stretch, Tally,
    Timeline, Tree, Why,
};
use crate::tui::job::{FRAME, Worker};
use crate::tui::pace::{Pace, Playback, Ticker};

/// How long the worker runs ahead of the view, to learn the end and fill the timeline.
const LOOK_AHEAD: Duration = Duration::from_millis(1500);
/// A seek this short is finished before the next order is read, so quick keys all count.
const SHORT_SEEK: Duration = Duration::from_millis(120);
/// More than the tallest log panel shows.
const LOG_LENGTH: u64 = 200;
const TIMELINE_PARTS: usize = 1024;

/// How long the animation at a solution lasts.
const CELEBRATION: Duration = Duration::from_millis(900);

pub enum SearchOrder {
    Do(Playback),
    SetPace(Pace),
    Go(Motion),
    /// What counts as one step while it runs, and is listed in the log.
    StepBy(Measure),
    /// How far down the path the tree's root is.
    RootAt(usize),
    /// What to give the causes of, from now on.
    Inquire(Option<Inquiry>),
}

/// A state of the search with the latest steps: all that the screen draws.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub moment: Moment,
    pub log: Vec<Step>,
    pub stretches: Vec<Stretch>,
    /// The counters at the furthest step reached.
    pub frontier: Tally,
    pub end: Option<u64>,
    pub tree: Arc<Tree>,
    pub why: Option<Why>,
    /// How far through the celebration of a solution it is, from 0 to 1.
    pub celebration: Option<f32>,
    pub playback: Playback,
    pub pace: Pace,
    /// Where a long seek is going.
    pub goal: Option<Goal>,
    /// Why a move did not get where it was asked to go.
    pub remark: Option<String>,
}

impl Snapshot {
    pub fn search(&self) -> &Search {
        &self.moment.search
    }

    /// Whether the last step is taken, and was not itself a solution.
    pub fn is_over(&self) -> bool {
        self.end == Some(self.search().steps()) && !self.search().is_at_solution()
    }

    pub fn hide_future(&mut self) {
        let (search, now) = (&self.moment.search, self.search().steps());
        Arc::make_mut(&mut self.tree).hide_future(search);
        (self.frontier, self.end) = (search.tally(), self.end.filter(|&end| end == now));
        self.stretches.retain(|stretch| stretch.end <= now);
        self.moment.next = None;
    }

    /// A snapshot of `moment` alone, for use until the worker reports.
    pub fn bare(moment: Moment) -> Self {
        Self {
            moment,
            log: Vec::new(),
            stretches: Vec::new(),
            frontier: Tally::default(),
            end: None,
            tree: Arc::default(),
            why: None,
            celebration: None,
            playback: Playback::Paused,
            pace: Pace::OPENING,
            goal: None,
            remark: None,
        }
    }

    /// A backtrack has undone its own causes, so it is asked about as it was a step before.
    pub fn inquire(&mut self, inquiry: Inquiry, timeline: &mut Timeline) {
        let is_undone = matches!(self.moment.action(), Some(Action::Backtrack(_)))
            && self.moment.is_dead_end()
            && inquiry.cell.is_none();
        let step = Goal::step(self.search().steps() - u64::from(is_undone));
        self.why = timeline.seek(&step, &Budget::unlimited()).1.why(inquiry);
    }

    /// `search`, paused, with what `timeline` knows around it.
    pub fn of(search: &Search, timeline: &mut Timeline, unit: Measure, budget: &Budget) -> Self {
        Self {
            log: timeline.log(search, unit, LOG_LENGTH, budget),
            stretches: timeline.stretches(TIMELINE_PARTS),
            frontier: timeline.frontier().tally(),
            end: timeline.end(),
            ..Self::bare(timeline.moment(search))
        }
    }
}

struct Player {
    timeline: Timeline,
    here: Search,
    tree: Arc<Tree>,
    tree_depth: usize,
    inquiry: Option<Inquiry>,
    /// The step of the next solution, and how many solutions come before it.
    next_solution: Option<(u64, u64)>,
    /// The step of the solution on show, and when it was reached.
    solved: Option<(u64, Instant)>,
    unit: Measure,
    ticker: Ticker,
    /// Paused, running or reversing. With a `goal`, it is seeking.
    playback: Playback,
    goal: Option<Goal>,
    remark: Option<String>,
    look_ahead: Duration,
    budget: Budget,
}

/// `here` is a state of the search that `start` begins.
pub fn run(start: Search, here: Search, worker: &mut Worker<Snapshot, SearchOrder>) {
    let mut player = Player {
        timeline: Timeline::new(start),
        tree: Arc::default(),
        tree_depth: 0,
        inquiry: None,
        next_solution: None,
        solved: None,
        here,
        unit: Measure::Steps,
        ticker: Ticker::new(Pace::OPENING),
        playback: Playback::Paused,
        goal: None,
        remark: None,
        look_ahead: LOOK_AHEAD,
        budget: worker.budget.clone(),
    };
    player.timeline.seek(&Goal::step(player.here.steps()), &player.budget);
    while worker.is_live() {
        match worker.order(player.patience()) {
            Some(order) => player.handle(order),
            None => player.work(),
        }
        worker.report(player.snapshot());
    }
}

impl Player {
    fn is_running(&self) -> bool {
        self.playback != Playback::Paused
    }

    fn wants_to_look_ahead(&self) -> bool {
        self.timeline.end().is_none() && !self.look_ahead.is_zero()
    }

    /// How long it can wait for an order.
    fn patience(&self) -> Duration {
        if self.goal.is_some() || self.wants_to_look_ahead() || !self.tree.is_refined() {
            Duration::ZERO
        } else if self.is_running() {
            self.ticker.wait()
        } else if self.solved.is_some_and(|(_, when)| when.elapsed() < CELEBRATION + 2 * FRAME) {
            FRAME
        } else {
            Duration::MAX
        }
    }

    fn handle(&mut self, order: SearchOrder) {
        match order {
            SearchOrder::Do(Playback::Paused) => self.pause(),
            SearchOrder::Do(playback) => {
                (self.playback, self.goal) = (playback, None);
                self.ticker.start();
            }
            SearchOrder::SetPace(pace) => self.ticker.pace = pace,
            SearchOrder::StepBy(unit) => self.unit = unit,
            SearchOrder::RootAt(depth) => self.tree_depth = depth,
            SearchOrder::Inquire(inquiry) => self.inquiry = inquiry,
            SearchOrder::Go(motion) => {
                // A held key must not queue up one wait after another behind a far goal.
                let patience = if self.goal.is_some() { Duration::ZERO } else { SHORT_SEEK };
                self.pause();
                self.goal = self.goal_of(&motion);
                match (&self.goal, motion) {
                    (None, Motion::Previous(measure)) => {
                        self.remark = there_is_no("earlier", measure)
                    }
                    (_, Motion::Next(measure)) if self.is_past_the_last(measure) => {
                        (self.goal, self.remark) = (None, there_is_no("later", measure));
                    }
                    _ => {}
                }
                self.seek(patience);
            }
        }
    }

    /// Whether it is known that a seek for the next of these would only run to the end.
    fn is_past_the_last(&self, measure: Measure) -> bool {
        self.timeline.end().is_some()
            && measure.of(self.timeline.frontier()) == measure.of(&self.here)
    }

    fn pause(&mut self) {
        (self.playback, self.goal) = (Playback::Paused, None);
        self.ticker.pace = self.ticker.pace.after_pause();
    }

    fn work(&mut self) {
        if self.goal.is_some() {
            self.seek(FRAME);
        } else if self.is_running() && self.ticker.wait().is_zero() {
            if self.playback == Playback::Reversing { self.run_back() } else { self.run_on() }
        } else if self.wants_to_look_ahead() {
            let began = Instant::now();
            let slice = if self.is_running() { self.ticker.wait().min(FRAME) } else { FRAME };
            self.timeline.explore(&self.budget.within(slice));
            self.look_ahead = self.look_ahead.saturating_sub(began.elapsed());
        }
    }

    fn seek(&mut self, slice: Duration) {
        let Some(goal) = self.goal.take() else { return };
        let arrival;
        (arrival, self.here) = self.timeline.seek(&goal, &self.budget.within(slice));
        match (arrival, goal) {
            (Arrival::Stopped, goal) => self.goal = Some(goal),
            (Arrival::Ended, Goal::Count(measure, _)) => {
                self.remark = there_is_no("later", measure)
            }
            _ => {}
        }
    }

    fn run_on(&mut self) {
        let distance = self.distance();
        let further = |measure: Measure, by| Goal::Count(measure, measure.of(&self.here) + by);
        let next_solution = further(Measure::Solutions, 1);
        let (goal, stop) = match self.ticker.beat(distance) {
            Some(0) => return,
            Some(due) => {
                let goal = Goal::Either(Box::new([further(self.unit, due), next_solution.clone()]));
                (goal, next_solution)
            }
            None => (Goal::End, Goal::End),
        };
        self.here = self.timeline.seek(&goal, &self.budget.within(FRAME)).1;
        if stop.is_reached(&self.here) || self.timeline.end() == Some(self.here.steps()) {
            self.pause();
        }
    }

    /// Each replay is finished whatever it takes: one cut short would stop too far back.
    fn run_back(&mut self) {
        let due = self.ticker.beat(self.here.steps());
        if due == Some(0) {
            return;
        }
        let solution =
            self.goal_of(&Motion::Previous(Measure::Solutions)).filter(|_| due.is_some());
        let count = self.unit.of(&self.here).saturating_sub(due.unwrap_or(u64::MAX));
        let earlier = self.timeline.seek(&Goal::Count(self.unit, count), &self.budget).1;
        let solution = solution.map(|goal| self.timeline.seek(&goal, &self.budget).1);
        let met = solution.filter(|solution| solution.steps() >= earlier.steps());
        if met.is_some() || earlier.steps() == 0 {
            self.pause();
        }
        self.here = met.unwrap_or(earlier);
    }

    fn goal_of(&mut self, motion: &Motion) -> Option<Goal> {
        let log = self.timeline.log(&self.here, Measure::Steps, 1, &self.budget);
        motion.goal(&self.here, log.last())
    }

    /// The steps to the next solution or the end, as far as they are known.
    fn distance(&mut self) -> u64 {
        let found = self.here.tally().solutions;
        self.next_solution.take_if(|next| next.1 != found);
        if self.next_solution.is_none() && self.timeline.frontier().tally().solutions > found {
            let goal = Goal::Count(Measure::Solutions, found + 1);
            self.next_solution = Some((self.timeline.seek(&goal, &self.budget).1.steps(), found));
        }
        self.next_solution.map(|next| next.0).or(self.timeline.end()).unwrap_or(u64::MAX)
            - self.here.steps()
    }

    fn update_tree(&mut self) {
        // The backtrack that leaves the root still belongs to its subtree.
        let is_leaving = self.here.depth() + 1 == self.tree_depth
            && self.tree.root.len() == self.tree_depth
            && self.tree.steps.1 == self.here.steps();
        let depth = self.tree_depth.min(self.here.depth());
        if !is_leaving && !self.tree.is_current(&self.timeline, &self.here, depth) {
            self.tree = Tree::under(&mut self.timeline, &self.here, depth, &self.budget).into();
        }
        if !self.tree.is_refined() {
            Arc::make_mut(&mut self.tree)
                .refine(&mut self.timeline, &self.budget.within(FRAME / 2));
        }
    }

    fn snapshot(&mut self) -> Snapshot {
        self.update_tree();
        let step = Some(self.here.steps()).filter(|_| self.here.is_at_solution());
        self.solved = step
            .map(|step| self.solved.filter(|it| it.0 == step).unwrap_or((step, Instant::now())));
        let celebration = self
            .solved
            .map(|it| it.1.elapsed().div_duration_f32(CELEBRATION))
            .filter(|&share| share < 1.0);
        let mut snapshot = Snapshot {
            tree: Arc::clone(&self.tree),
            celebration,
            playback: if self.goal.is_some() { Playback::Seeking } else { self.playback },
            pace: self.ticker.pace,
            goal: self.goal.clone(),
            remark: self.remark.take(),
            ..Snapshot::of(&self.here, &mut self.timeline, self.unit, &self.budget)
        };
        if let Some(inquiry) = self.inquiry {
            snapshot.inquire(inquiry, &mut self.timeline);
        }
        snapshot
    }
}

fn there_is_no(when: &str, measure: Measure) -> Option<String> {
    let thing = match measure {
        Measure::Solutions => "solution".into(),
        Measure::Guesses => "guess".into(),
        Measure::Backtracks => "backtrack".into(),
        Measure::Changes(cell) => format!("change in {cell}"),
        _ => return None,
    };
    Some(format!("There is no {when} {thing}."))
}
