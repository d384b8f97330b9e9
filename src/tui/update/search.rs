//! The Search screen.

use crate::puzzle::{Puzzle, Solution};
use crate::search::{Goal, Measure, Motion, Search, Strategy};
use crate::tui::keymap::{Command, Way};
use crate::tui::state::{Ask, Choice, Desk, Lane, Panel, Screen, Watching};
use crate::tui::workers::{Activity, Order, Pace, Remark, Snapshot, Task};

impl Desk {
    /// From Edit or Play, runs the search from its start. From elsewhere, returns to it as it was.
    pub(super) fn open_search(&mut self) {
        let is_fresh = matches!(self.screen, Screen::Edit | Screen::Play) || self.search.is_none();
        let puzzle =
            if self.screen == Screen::Play { self.position() } else { self.puzzle().clone() };
        self.go_to(Screen::Search);
        if is_fresh {
            self.search_on(&puzzle);
            self.set_pace(self.pace.unwrap_or(Pace::OPENING));
            self.set_search_running(true);
        }
    }

    pub(super) fn find_in_search(&mut self, solution: Solution) {
        self.go_to(Screen::Search);
        self.search_on(&self.puzzle().clone());
        self.travel(Goal::Solution(solution));
    }

    pub(super) fn set_strategy(&mut self, strategy: Strategy) {
        self.strategy = strategy;
        if let Some(Watching { snapshot, .. }) = &self.search {
            let (puzzle, activity) = (snapshot.search.puzzle().clone(), snapshot.activity);
            // These take the same steps, so staying in place shows just what the test costs.
            let same_step = (strategy.rejects() && snapshot.search.strategy().rejects())
                .then(|| snapshot.search.steps());
            self.search_on(&puzzle);
            self.set_pace(self.pace.unwrap_or(Pace::OPENING));
            if activity == Activity::Running {
                self.set_search_running(true);
            } else if let Some(step @ 1..) = same_step {
                self.travel(Goal::step(step));
            }
        }
    }

    /// Puts the search of `puzzle` at step 0, keeping the timeline if it is the one already open.
    fn search_on(&mut self, puzzle: &Puzzle) {
        let Ok(start) = Search::new(puzzle, self.strategy) else { return };
        let is_open = |open: &Search| open.puzzle() == puzzle && open.strategy() == self.strategy;
        if self.search.as_ref().is_some_and(|watching| is_open(&watching.snapshot.search)) {
            return self.go(Motion::To(Goal::step(0)));
        }
        self.search = Some(Watching { snapshot: Snapshot::at_start(start.clone()), chosen: None });
        self.jobs.start(Lane::Search, Task::Search(Box::new(start)));
        self.jobs.steer(Lane::Search, Order::StepBy(self.step_unit()));
    }

    pub(super) fn obey_in_search(&mut self, command: Command) {
        let Some(Watching { snapshot, chosen }) = &self.search else { return };
        let along = |way, measure| {
            if way == Way::On { Motion::Next(measure) } else { Motion::Previous(measure) }
        };
        match command {
            Command::RunOrPause => self.set_search_running(snapshot.activity == Activity::Paused),
            Command::RunBackwards => self.steer_search(Order::RunBackwards, Activity::Reversing),
            Command::Step(way) => self.go(along(way, self.step_unit())),
            Command::Solution(way) => self.go(along(way, Measure::Solutions)),
            Command::Backtrack(way) => self.go(along(way, Measure::Backtracks)),
            Command::Subtree(way) => {
                self.go(if way == Way::On { Motion::Over } else { Motion::Back })
            }
            Command::Change(way) => match self.watched {
                Some(cell) => self.go(along(way, Measure::Changes(cell))),
                None => self.say("No cell is watched. Pick one with *, or click it."),
            },
            Command::Extreme(Way::Back) => self.go(Motion::To(Goal::step(0))),
            Command::Extreme(Way::On) => self.travel(Goal::End),
            Command::Speed(way) => {
                let pace =
                    if way == Way::On { snapshot.pace.faster() } else { snapshot.pace.slower() };
                self.pace = Some(pace);
                self.set_pace(pace);
            }
            Command::GoTo => self.ask(Ask::Step),
            Command::Rejections => {
                self.skips_rejections ^= true;
                self.jobs.steer(Lane::Search, Order::StepBy(self.step_unit()));
                self.say(if self.skips_rejections {
                    "Rejections are skipped."
                } else {
                    "Rejections are shown."
                });
            }
            Command::Strategy => self.offer_strategies(),
            Command::Panel => {
                self.show_panel(Panel::ALL[Way::On.wrap(self.panel as usize, Panel::ALL.len())])
            }
            Command::Row(way) => self.choose(way),
            Command::Accept => match *chosen {
                Some(choice) => self.go_to_choice(choice),
                None => self.say("Choose in the log or the tree with ↑ ↓, and Enter goes there."),
            },
            Command::Watch => {
                self.set_search_running(false);
                self.caret = self.watched.map_or(self.caret, Into::into);
                self.is_picking = true;
            }
            Command::Race => self.open_race(),
            _ => {}
        }
    }

    pub(super) fn obey_in_picking(&mut self, command: Command) {
        match command {
            Command::Accept => self.watch_caret(),
            Command::Clear => (self.watched, self.is_picking) = (None, false),
            _ => self.caret.steer(command, self.puzzle().size()),
        }
    }

    pub(super) fn watch_caret(&mut self) {
        let Some(watching) = &self.search else { return };
        let (cell, puzzle) = (self.caret.cell, watching.snapshot.search.puzzle());
        if puzzle.given(cell).is_some() || puzzle.is_blocked(cell) {
            return self.complain(format!("{cell} is part of the puzzle, so it never changes."));
        }
        (self.watched, self.is_picking) = (Some(cell), false);
        self.say(format!("Watching {cell}: c runs to its next change, and C back to its last."));
    }

    pub(super) fn show_panel(&mut self, panel: Panel) {
        self.panel = panel;
        self.search.iter_mut().for_each(|watching| watching.chosen = None);
    }

    pub(super) fn set_search_running(&mut self, is_running: bool) {
        self.steer_search(
            if is_running { Order::Run } else { Order::Pause },
            if is_running { Activity::Running } else { Activity::Paused },
        );
    }

    pub(super) fn go(&mut self, motion: Motion) {
        self.steer_search(Order::Go(motion), Activity::Paused);
    }

    /// [`Self::go`] to somewhere that may be far, so that `Esc` stops it from the first moment.
    pub(super) fn travel(&mut self, goal: Goal) {
        self.steer_search(Order::Go(Motion::To(goal)), Activity::Seeking);
    }

    pub(super) fn go_to_choice(&mut self, choice: Choice) {
        if let Some(goal) = self.search.as_ref().and_then(|watching| watching.goal_of(choice)) {
            self.go(Motion::To(goal));
        }
    }

    /// Sends an order, and shows its effect at once rather than when the solver has heard it.
    fn steer_search(&mut self, order: Order, activity: Activity) {
        if let Some(watching) = &mut self.search {
            (watching.snapshot.activity, watching.chosen) = (activity, None);
            self.jobs.steer(Lane::Search, order);
        }
    }

    fn set_pace(&mut self, pace: Pace) {
        self.search.iter_mut().for_each(|watching| watching.snapshot.pace = pace);
        self.jobs.steer(Lane::Search, Order::SetPace(pace));
    }

    fn step_unit(&self) -> Measure {
        if self.skips_rejections { Measure::Moves } else { Measure::Steps }
    }

    fn choose(&mut self, way: Way) {
        if self
            .search
            .as_ref()
            .is_some_and(|watching| watching.snapshot.activity != Activity::Paused)
        {
            self.set_search_running(false);
        }
        let Some(watching) = &mut self.search else { return };
        let choices = watching.choices(self.panel, self.skips_rejections);
        let now = watching.snapshot.search.steps();
        let is_past = |choice: &Choice| !matches!(choice, Choice::Step(step) if *step > now);
        let latest = choices.iter().rposition(is_past);
        let at = choices.iter().position(|&choice| Some(choice) == watching.chosen).or(latest);
        watching.chosen = choices.get(at.map_or(0, |at| way.clamp(at, choices.len()))).copied();
    }

    pub(super) fn hear_search(&mut self, mut snapshot: Snapshot, is_up_to_date: bool) {
        let Some(watching) = &mut self.search else { return };
        if !is_up_to_date {
            (snapshot.activity, snapshot.pace) =
                (watching.snapshot.activity, watching.snapshot.pace);
        }
        if snapshot.search.steps() != watching.snapshot.search.steps() {
            watching.chosen = None;
        }
        let remark = snapshot.remark.filter(|_| is_up_to_date).and_then(remark_in_words);
        let has_solutions = snapshot.frontier.solutions > 0 || snapshot.end.is_none();
        watching.snapshot = snapshot;
        if let Some(text) = remark.filter(|_| has_solutions && self.screen == Screen::Search) {
            self.say(text);
        }
    }
}

fn remark_in_words(remark: Remark) -> Option<String> {
    let (measure, when) = match remark {
        Remark::NoneEarlier(measure) => (measure, "earlier"),
        Remark::NoneLater(measure) => (measure, "later"),
    };
    let thing = match measure {
        Measure::Solutions => "solution".into(),
        Measure::Backtracks => "backtrack".into(),
        Measure::Changes(cell) => format!("change in {cell}"),
        _ => return None,
    };
    Some(format!("There is no {when} {thing}."))
}
