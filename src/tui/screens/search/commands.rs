//! What the keys and clicks of Search do.

use super::SearchScreen;
use super::view::panels;
use super::worker::{SearchOrder, Snapshot};
use crate::puzzle::words;
use crate::search::{Goal, Inquiry, Language, Measure, Motion, Program, Standing, Strategy};
use crate::tui::dialog::{Ask, Dialog};
use crate::tui::keymap::Panel;
use crate::tui::lesson::Bookmark;
use crate::tui::pace::{Pace, Playback};
use crate::tui::screens::prelude::*;

impl SearchScreen {
    pub(super) fn obey(&mut self, shared: &mut Shared, command: Command) {
        if let Command::Tune(settings) = command {
            return self.tune(shared, settings);
        } else if let Command::Prefer(strategy, panel) = command {
            return (self.preferred, self.chosen_panel) = (strategy, self.chosen_panel.or(panel));
        }
        if self.obey_in_mode(shared, command) {
            return;
        }
        let Some(snapshot) = &self.snapshot else { return };
        let (document, search) = (&mut shared.document, snapshot.search());
        let along = |way, measure| {
            if way == Way::Forward { Motion::Next(measure) } else { Motion::Previous(measure) }
        };
        match command {
            // The caret belongs to the user's board, and the tour shows another.
            Command::Cell(_) | Command::RightClick(_) | Command::Watch if self.tour.is_some() => {}
            Command::Cell(cell) | Command::RightClick(cell) => {
                document.caret = cell.into();
                self.watch_caret(shared);
            }
            Command::Seek(step) => self.go_to_step(step),
            Command::SeekOption(depth, index) => {
                let option =
                    snapshot.moment.calls.get(depth).and_then(|call| call.options.get(index));
                let above = search.placements().into_iter().take(depth);
                let goal = match option {
                    Some(&(option, _)) if search.properties().keeps_calls => {
                        Goal::Node(above.chain([option]).collect())
                    }
                    Some((_, Standing::Waiting { .. })) => {
                        return shared.say("This search chooses afresh, so it may never try that.");
                    }
                    Some(_) => Goal::Count(Measure::Opened(depth), search.profile()[depth]),
                    None => return,
                };
                self.go(Motion::To(goal));
            }
            Command::ShowLink(at) => {
                let link = snapshot.why.as_ref().and_then(|why| why.links.get(at));
                if let Some(link) = link {
                    self.go_to_step(link.step);
                }
            }
            Command::ShowPanel(panel) if panels::offered(&snapshot.moment).contains(&panel) => {
                self.show_panel(panel)
            }
            Command::ShowPanel(panel) => {
                shared.say(format!("{} has nothing to show in {panel:?}.", search.name()))
            }
            Command::Accept if self.is_picking => self.watch_caret(shared),
            Command::Clear => (self.watched, self.is_picking) = (None, false),
            _ if self.is_picking => document.caret.steer(command, document.puzzle().size()),
            Command::RunOrPause if snapshot.playback == Playback::Paused => {
                self.set(Playback::Running)
            }
            Command::RunOrPause => self.pause(),
            Command::RunBackwards => self.set(Playback::Reversing),
            Command::Step(way) | Command::Wheel(way) => self.go(along(way, self.step_unit())),
            Command::Solution(way) => self.go(along(way, Measure::Solutions)),
            Command::Guess(way) => self.go(along(way, Measure::Guesses)),
            Command::Backtrack(way) => self.go(along(way, Measure::Backtracks)),
            Command::Subtree(way) => {
                self.go(if way == Way::Forward { Motion::Over } else { Motion::Back })
            }
            Command::Change(way) => match self.watched {
                Some(cell) => self.go(along(way, Measure::Changes(cell))),
                None => shared.say("No cell is watched. Pick one with *, or click it."),
            },
            Command::Extreme(Way::Back) => self.go_to_step(0),
            Command::Extreme(Way::Forward) => self.travel(Goal::End),
            Command::Speed(way) => {
                self.pace = Some(snapshot.pace.changed(way));
                self.send_pace();
            }
            Command::GoTo => shared.dialog = Some(Dialog::prompt(Ask::Step, "")),
            Command::Number(step) => self.travel(Goal::step(step)),
            Command::Rejections => {
                self.skips_rejections ^= true;
                self.job.order(SearchOrder::StepBy(self.step_unit()));
                let fate = if self.skips_rejections { "skipped" } else { "shown" };
                shared.say(format!("Rejections are {fate}."));
            }
            Command::Strategy => shared.dialog = Some(self.menu(search)),
            Command::Stronger => match search.stronger() {
                Some(stronger) => self.obey(shared, Command::UseStrategy(stronger)),
                None => shared.say("None is stronger. v skips to the solutions."),
            },
            Command::UseStrategy(strategy) => match strategy.check(search.puzzle()) {
                Ok(()) => self.switch(document, |screen| {
                    (screen.strategy, screen.shows_own) = (Some(strategy), false)
                }),
                Err(error) => shared.complain(format!("Still {}, as {error}.", search.name())),
            },
            Command::Afresh => {
                let puzzle = search.puzzle().clone();
                if !search.choices().is_empty() {
                    self.put_aside();
                    self.start(document, &puzzle);
                }
            }
            Command::UseLog => self.show_own(document),
            Command::TakeOver => self.change_mode(shared, false),
            Command::Quiz => self.change_mode(shared, true),
            Command::Scene(way) => {
                match self.tour.as_ref().map(|it| (it.scene, it.lesson.scenes().len())) {
                    Some((at, count)) if way == Way::Forward && at + 1 == count => {
                        self.end_tour().into_iter().for_each(|from| shared.go(from))
                    }
                    Some((at, count)) => self.show_scene(document, way.clamp(at, count)),
                    None => {}
                }
            }
            Command::Panel => {
                let offered = panels::offered(&snapshot.moment);
                let next = offered.iter().find(|&&it| it as usize > self.panel() as usize);
                self.show_panel(*next.unwrap_or(&offered[0]));
            }
            Command::Why if self.panel() == Panel::Why => {
                (self.turn, self.chosen) = (self.turn + 1, None)
            }
            Command::Why if snapshot.moment.workings.options.is_none() => shared.say(format!(
                "{} strikes nothing out. Press s, and choose an inference.",
                search.name()
            )),
            Command::Why => self.show_panel(Panel::Why),
            Command::Line(_) | Command::LineOver(_) | Command::RunToLine(_) => {
                self.go_by_lines(command).unwrap_or_else(|why| shared.say(why))
            }
            Command::Row(way) => self.choose(way),
            Command::Zoom => self.is_zoomed ^= true,
            Command::Language if self.shows_own => {}
            Command::Language => {
                (self.language, self.chosen_panel) =
                    (Language::ALL[1 - self.language as usize], Some(Panel::Code));
                let has_program =
                    |&it: &Strategy| Program::of(search.puzzle(), it, self.language).is_some();
                let written: Vec<_> = Strategy::ALL.into_iter().filter(has_program).collect();
                if !panels::offered(&snapshot.moment).contains(&Panel::Code) {
                    shared.say(format!("There is no program for {} on this board.", search.name()));
                } else if !search.strategy().is_some_and(|it| has_program(&it)) {
                    shared.say(format!("That language is there for {}.", words::all_of(written)));
                }
            }
            Command::Descend(way) => self.descend(way).unwrap_or_else(|why| shared.say(why)),
            Command::Page(way) => {
                let (now, page) = (search.steps(), (snapshot.frontier.steps / 20).max(10));
                let to = if way == Way::Forward { now + page } else { now.saturating_sub(page) };
                self.travel(Goal::step(to));
            }
            Command::Bookmark
                if self.bookmarks.get(&search.steps()).is_some_and(|it| !it.note.is_empty()) =>
            {
                let question = "This bookmark has a note. Clear both?".into();
                shared.dialog = Some(Dialog::Question(question, Command::Discard));
                self.go_to_step(search.steps());
            }
            Command::Note => {
                let of_tour = self.tour.as_ref().and_then(|tour| tour.bookmark_at(search.steps()));
                let note =
                    of_tour.or(self.bookmarks.get(&search.steps())).map_or("", |it| &it.note);
                shared.dialog = Some(Dialog::editing(Ask::Note(search.steps()), note));
                self.go_to_step(search.steps());
            }
            Command::Bookmark | Command::Discard
                if self.bookmarks.remove(&search.steps()).is_some() =>
            {
                shared.say("Bookmark cleared.")
            }
            Command::Bookmark => {
                self.bookmarks.insert(
                    search.steps(),
                    Bookmark { panel: self.chosen_panel, ..Bookmark::default() },
                );
                shared.say("Bookmark set. M adds a note, ' goes to the next one, and \" to the one before.");
            }
            Command::ToBookmark(way) => {
                let earlier = self.bookmarks.range(..search.steps());
                let later = self.bookmarks.range(search.steps() + 1..);
                // Past the last, it goes round to the first.
                let mut round = later.chain(earlier);
                match if way == Way::Forward { round.next() } else { round.next_back() } {
                    Some((&step, _)) => self.travel(Goal::step(step)),
                    None => shared.say("There is no other bookmark. m sets one."),
                }
            }
            Command::Accept => match self.chosen {
                Some(choice) => self.obey(shared, choice),
                None => shared.say(
                    "Choose in the calls, the log, the tree or Why with ↑ ↓, and Enter goes there.",
                ),
            },
            Command::Watch => {
                self.pause();
                self.is_zoomed = false;
                document.caret = self.watched.map_or(document.caret, Into::into);
                self.is_picking = true;
            }
            _ => {}
        }
    }

    /// Tells the worker what Why is about, if that is open.
    pub fn inquire(&mut self) {
        let inquiry = Inquiry { cell: self.watched, turn: self.turn };
        let wanted = (self.panel() == Panel::Why).then_some(inquiry);
        if std::mem::replace(&mut self.inquiry, wanted) != wanted {
            self.job.order(SearchOrder::Inquire(wanted));
        }
    }

    fn show_panel(&mut self, panel: Panel) {
        (self.chosen_panel, self.chosen) = (Some(panel), None);
    }

    fn watch_caret(&mut self, shared: &mut Shared) {
        let cell = shared.document.caret.cell;
        if !self.puzzle(&shared.document).is_open(cell) {
            return shared.complain(format!("{cell} is part of the puzzle, so it never changes."));
        }
        (self.watched, self.is_picking, self.turn) = (Some(cell), false, 0);
        if self.panel() == Panel::Why {
            return shared
                .say(format!("Why is now about {cell}. Delete asks about any cell again."));
        }
        shared.say(format!("Watching {cell}: c runs to its next change, and C back to its last."));
    }

    pub(super) fn playback(&self) -> Playback {
        self.snapshot.as_ref().map_or(Playback::Paused, |shown| shown.playback)
    }

    pub(super) fn set(&mut self, playback: Playback) {
        self.send(SearchOrder::Do(playback), playback);
    }

    pub(super) fn go(&mut self, motion: Motion) {
        self.send(SearchOrder::Go(motion), Playback::Paused);
    }

    pub(super) fn go_to_step(&mut self, step: u64) {
        self.go(Motion::To(Goal::step(step)));
    }

    /// [`Self::go`] for a goal that may be far. It counts as seeking at once, so `Esc` stops it.
    pub(super) fn travel(&mut self, goal: Goal) {
        self.bound_for =
            if let Goal::Count(Measure::Steps, step) = goal { Some(step) } else { None };
        self.send(SearchOrder::Go(Motion::To(goal)), Playback::Seeking);
    }

    /// Sends an order, and shows its effect at once rather than when the solver has heard it.
    fn send(&mut self, order: SearchOrder, playback: Playback) {
        self.snapshot.iter_mut().for_each(|shown| shown.playback = playback);
        (self.chosen, self.turn) = (None, 0);
        // Any order but a pause clears the selected line of a traced program.
        self.tick.take_if(|_| !matches!(order, SearchOrder::Do(Playback::Paused)));
        self.job.order(order);
    }

    pub(super) fn send_pace(&mut self) {
        let pace = self.pace.unwrap_or(Pace::OPENING);
        self.snapshot.iter_mut().for_each(|shown| shown.pace = pace);
        self.job.order(SearchOrder::SetPace(pace));
    }

    /// Moves the tree's root along the path, to the next node that has siblings.
    fn descend(&mut self, way: Way) -> Result<(), &'static str> {
        let Some(Snapshot { moment, .. }) = &self.snapshot else { return Ok(()) };
        let (now, deepest) = (self.tree_depth.min(moment.search.depth()), moment.search.depth());
        let branches =
            |depth: &usize| moment.calls.get(depth - 1).is_some_and(|call| call.branches() > 1);
        self.tree_depth = match way {
            Way::Forward => (now + 1..=deepest)
                .find(branches)
                .ok_or("The path branches no further. Step on, or click a node.")?,
            Way::Back if now == 0 => return Err("This is the whole tree."),
            Way::Back => (1..now).rfind(branches).unwrap_or(0),
        };
        self.show_panel(Panel::Tree);
        self.job.order(SearchOrder::RootAt(self.tree_depth));
        Ok(())
    }

    pub(super) fn step_unit(&self) -> Measure {
        if self.skips_rejections { Measure::Moves } else { Measure::Steps }
    }

    fn choose(&mut self, way: Way) {
        if self.playback() != Playback::Paused {
            self.pause();
        }
        let Some(snapshot) = &self.snapshot else { return };
        let choices = (panels::view_of(self.panel()).choices)(self, snapshot);
        let now = snapshot.search().steps();
        let latest = choices.iter().rposition(|it| {
            !matches!(it, Command::Seek(step) if *step > now)
                && !matches!(it, Command::ShowLink(1..))
        });
        let at = choices.iter().position(|&choice| Some(choice) == self.chosen).or(latest);
        self.chosen = choices.get(at.map_or(0, |at| way.clamp(at, choices.len()))).copied();
    }
}
