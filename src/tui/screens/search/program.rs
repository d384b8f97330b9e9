//! The user's own program, when it was traced: going through it by lines, and running it again.

use std::time::Duration;

use super::SearchScreen;
use super::state::Rerun;
use crate::advice::judge::{JudgedLog, Request, Run, step_at};
use crate::format::printable;
use crate::puzzle::words::grouped;
use crate::puzzle::{Log, words};
use crate::search::Goal;
use crate::tracer::Tick;
use crate::tui::screens::prelude::*;

/// How often the file is read. A change must last that long, as an editor may save in two writes.
const POLL: Duration = Duration::from_millis(150);

impl SearchScreen {
    /// The traced program that is on show, its log, and the tick that it stands at.
    pub fn traced(&self) -> Option<(&Run, &Log, Tick)> {
        let (own, step) = (self.own_on_show()?, self.search()?.steps() as usize);
        let taken_at = own.log.steps()[..step].last().map_or(0, |it| it.line);
        let tick = self.tick.or(self.fault().and_then(|fault| fault.tick)).unwrap_or(taken_at);
        Some((own.run.as_ref()?, &own.log, tick))
    }

    /// Whether it shows a line that takes no step.
    pub fn is_between_steps(&self) -> bool {
        self.traced().is_some_and(|(_, log, tick)| {
            let step = step_at(log, tick) as usize;
            self.tick.is_some() && log.steps()[..step].last().is_none_or(|it| it.line != tick)
        })
    }

    pub(super) fn go_by_lines(&mut self, command: Command) -> Result<(), String> {
        let Some((Run { trace, .. }, log, now)) = self.traced() else { return Ok(()) };
        let (mut earlier, mut later) = ((0..now).rev(), now + 1..=trace.last_tick());
        let calls: Vec<_> = trace.stack(now).map(|it| it.scope).collect();
        let is_outer = |tick: &Tick| calls.contains(&trace.at(*tick).scope);
        let (at_start, at_end) = ("This is where the program starts.", "No later line was traced.");
        let tick = match command {
            Command::Line(Way::Back) => earlier.next().ok_or(at_start),
            Command::LineOver(Way::Back) => earlier.find(is_outer).ok_or(at_start),
            Command::LineOver(_) => later.find(is_outer).ok_or(at_end),
            Command::RunToLine(line) => {
                let found = later.chain(0..=now).find(|&it| trace.at(it).line == line);
                found.ok_or("That line was never seen to run.")
            }
            _ => later.next().ok_or(at_end),
        }?;
        self.go_to_step(step_at(log, tick));
        self.tick = Some(tick);
        Ok(())
    }

    /// Starts to watch the file of the program that was run, if one was.
    pub(super) fn watch_file(&mut self, document: &Document) {
        let Some(run) = self.own.as_ref().and_then(|it| it.run.as_ref()) else { return };
        let (request, bytes) = (run.request.clone(), run.bytes.clone());
        self.watcher = document.workers.start(move |worker| watch(&request, bytes, worker));
    }

    pub(super) fn receive_rerun(&mut self, shared: &mut Shared) {
        for (rerun, _) in self.watcher.reports() {
            let Some(run) = self.own.as_ref().and_then(|it| it.run.as_ref()) else { return };
            let name = file_name(run);
            match rerun {
                Rerun::Begun => shared.say(format!("{name} has changed, and is running…")),
                Rerun::Ended(result) => match *result {
                    Ok(judged) => self.take_rerun(shared, judged, &name),
                    Err(why) => {
                        let why = printable(&words::sentence(&format!(
                            "the saved {name} gets no verdict: {}",
                            why.replace('\n', ". ")
                        )));
                        self.failure = Some(format!("{why} This is the run before."));
                        shared.complain(why);
                    }
                },
            }
        }
    }

    fn take_rerun(&mut self, shared: &mut Shared, judged: JudgedLog, name: &str) {
        let first = judged.verdict.faults.first().map(|it| it.step);
        let last = judged.log.steps().len() as u64;
        (self.own, self.failure) = (Some(judged.into()), None);
        if self.shows_own {
            let step = self.search().map_or(0, |it| it.steps());
            self.show_own(&shared.document);
            self.travel(Goal::step(step.min(last)));
        }
        match first {
            None => shared.say(format!("{name} ran again, and is right.")),
            Some(step) => shared.complain(format!(
                "{name} ran again. Its first fault is at step {}.",
                grouped(step)
            )),
        }
    }
}

pub fn file_name(run: &Run) -> String {
    printable(&run.request.invocation.path.file_name().unwrap_or_default().to_string_lossy())
}

fn watch(request: &Request, mut known: Vec<u8>, worker: &mut Worker<Rerun>) {
    let (read, mut seen) = (|| request.invocation.bytes().ok(), None);
    while worker.order(POLL).is_none() && worker.is_live() {
        let before = std::mem::replace(&mut seen, read());
        let Some(bytes) = before.filter(|it| Some(it) == seen.as_ref() && *it != known) else {
            continue;
        };
        worker.report(Rerun::Begun);
        let is_stale = || !worker.is_live() || read().is_some_and(|it| it != bytes);
        let result = request.judge(&is_stale);
        known = if is_stale() { Vec::new() } else { bytes.clone() };
        if known == bytes {
            worker.report(Rerun::Ended(result.into()));
        }
    }
}
