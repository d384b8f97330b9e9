//! Runs a command on every puzzle of an input: in order, on all threads, in bounded memory.
//!
//! Each thread in turn reads a run of puzzles, works on them and hands the output to the sink, so
//! reading overlaps solving and no thread exists only to pass things on.

use std::io::Write;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use color_eyre::eyre::eyre;

use super::progress::lock;
use super::remarks::prose_warning;
use super::sink::{Printout, Sink};
use super::{Input, Source, Task, Threads, pool};
use crate::cli::outcome::{Failure, Outcome, Status};
use crate::engine::Count;
use crate::format::{self, Caption, Entry, Format, ReadError, Reader};
use crate::puzzle::Puzzle;

/// A run should take about this long: enough to hide the locks and the write, and little enough
/// that the threads end together.
const RUN_TIME: Duration = Duration::from_millis(1);
const LONGEST_RUN: usize = 1024;
/// The first puzzles go one by one, so that no result of a short file waits for a slow neighbour.
const SINGLY: u64 = 32;

/// What a command's results look like, which decides what stands for an unreadable puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Framing {
    /// Lines of text, or `unreadable`.
    Lines,
    /// Lines of JSON, or `{"error":…}`.
    Json,
    /// Paragraphs, with an empty line between two puzzles.
    Blocks,
}

impl From<Format> for Framing {
    fn from(format: Format) -> Self {
        match format {
            Format::Line | Format::Numbers | Format::Url | Format::Fpuzzles | Format::Iss => {
                Self::Lines
            }
            Format::Json => Self::Json,
            Format::Grid | Format::Csv | Format::Sdk | Format::Ss => Self::Blocks,
        }
    }
}

/// An open input, ready to be worked through.
pub struct Batch {
    name: String,
    threads: usize,
    framing: Framing,
    is_split_unsure: bool,
    feed: Mutex<Feed>,
}

impl Batch {
    pub fn open(source: &Source, threads: Threads, framing: Framing) -> Result<Self, Failure> {
        let input = source.open()?;
        let (name, length, is_split_unsure) =
            (input.name.clone(), input.length, input.is_split_unsure);
        let reader = format::read(input, source.kind, source.reading.options());
        let feed = Mutex::new(Feed { reader, length, tickets: 0, taken: 0 });
        Ok(Self { name, threads: threads.count(), framing, is_split_unsure, feed })
    }

    /// Calls `work` on each puzzle, which writes its result, newline included, to the [`Task`].
    /// A `Failure::Usage` from it refuses that puzzle alone, as if it were unreadable.
    pub fn run(self, work: impl Fn(&Puzzle, &mut Task) -> Outcome + Sync) -> Outcome {
        let sink = Sink::new();
        // While the puzzles come one at a time, each may have all the threads.
        while let Some(run) = self.take(1, &sink) {
            if run.more_ready {
                self.share_out(run, &sink, &work)?;
                break;
            }
            self.work_through(run, Some(self.threads), &sink, &work);
        }
        sink.outcome()
    }

    fn share_out(&self, first: Run, sink: &Sink, work: Work) -> Result<(), Failure> {
        let lead = || self.keep_working(Some(first), sink, work);
        if self.threads == 1 {
            lead();
            return Ok(());
        }
        pool(self.threads - 1)?.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, _| self.keep_working(None, sink, work));
            lead();
        });
        Ok(())
    }

    fn keep_working(&self, mut first: Option<Run>, sink: &Sink, work: Work) {
        let _guard = FailOnPanic(sink);
        let mut length = 1;
        while let Some(run) = first.take().or_else(|| self.take(length, sink)) {
            let (started, puzzles) = (Instant::now(), run.entries.len());
            self.work_through(run, None, sink, work);
            length = next_length(puzzles, started.elapsed());
        }
    }

    fn take(&self, length: usize, sink: &Sink) -> Option<Run> {
        let mut feed = lock(&self.feed);
        if sink.budget.is_cancelled() { None } else { feed.take(length) }
    }

    fn work_through(&self, run: Run, alone_with: Option<usize>, sink: &Sink, work: Work) {
        let puzzles = run.entries.len() as u64;
        let printout = Printout { puzzles, share: run.share, ..Printout::default() };
        let mut task = Task {
            sink,
            ticket: run.ticket,
            printout,
            place: None,
            alone_with,
            caption: Caption::default(),
            game: None,
            is_split_unsure: self.is_split_unsure,
            count: Count::at_least(0),
        };
        for (index, entry) in (run.first_index..).zip(run.entries) {
            if index > 0 && self.framing == Framing::Blocks {
                task.printout.text.push(b'\n');
            }
            match self.work_on(entry, index > 0 || run.more_ready, &mut task, work) {
                Ok(status) => task.printout.status = task.printout.status.max(status),
                Err(failure) => return sink.fail(failure),
            }
        }
        sink.finish(run.ticket, task.printout);
    }

    fn work_on<'a>(
        &'a self,
        entry: Result<Entry, ReadError>,
        in_batch: bool,
        task: &mut Task<'a>,
        work: Work,
    ) -> Outcome {
        let problem = match entry {
            Ok(entry) => {
                task.place = in_batch.then_some((&self.name, entry.line));
                entry.note.iter().for_each(|note| task.note(note));
                let Entry { title, author, prose, progress, .. } = entry;
                task.game = progress;
                (task.caption, task.count) = (Caption { title, author, prose }, Count::at_least(0));
                let outcome = work(&entry.puzzle, task);
                if task.caption.prose.is_some() && outcome.is_ok() {
                    let warning = prose_warning(&entry.puzzle, task.count, task.budget());
                    warning.into_iter().for_each(|warning| task.note(warning));
                }
                match outcome {
                    Err(Failure::Usage(why)) if in_batch => format!("line {}: {why}", entry.line),
                    Err(Failure::Usage(why)) => {
                        task.tell(why);
                        return Ok(Status::BadInput);
                    }
                    outcome => return outcome,
                }
            }
            Err(error) => error.to_string(),
        };
        match self.framing {
            _ if !in_batch => {}
            Framing::Json => writeln!(task, "{}", serde_json::json!({ "error": problem }))?,
            Framing::Lines | Framing::Blocks => writeln!(task, "unreadable")?,
        }
        task.tell(format_args!("{}: {problem}", self.name));
        Ok(Status::BadInput)
    }
}

/// The length of the next run, from the length and the time of the last.
fn next_length(puzzles: usize, took: Duration) -> usize {
    let fitting = RUN_TIME.div_duration_f64(took) * puzzles as f64;
    (fitting as usize).clamp(1, LONGEST_RUN.min(2 * puzzles))
}

/// A trait object, so that the code for threads is compiled once for all commands.
type Work<'a> = &'a (dyn Fn(&Puzzle, &mut Task) -> Outcome + Sync);

/// Aligned so that the thread which is reading shares no cache line with those that are solving.
#[repr(align(128))]
struct Feed {
    reader: Reader<Input>,
    length: Option<u64>,
    tickets: u64,
    taken: u64,
}

/// Consecutive puzzles for one thread.
struct Run {
    ticket: u64,
    first_index: u64,
    entries: Vec<Result<Entry, ReadError>>,
    more_ready: bool,
    share: Option<f64>,
}

impl Feed {
    /// Up to `length` puzzles. It waits only for the first, so a slow pipe gets prompt answers.
    fn take(&mut self, length: usize) -> Option<Run> {
        let length = if self.taken < SINGLY { 1 } else { length };
        let mut entries = Vec::with_capacity(length);
        entries.push(self.reader.next()?);
        while entries.len() < length && self.reader.is_ready() {
            entries.extend(self.reader.next());
        }
        // Whether a first error gets a row depends on its being one of several.
        let may_wait = self.length.is_some() || self.taken == 0 && entries[0].is_err();
        let more_ready = if may_wait { self.reader.has_more() } else { self.reader.is_ready() };
        let share = self.reader.share_done(self.length);
        let run = Run { ticket: self.tickets, first_index: self.taken, entries, more_ready, share };
        self.tickets += 1;
        self.taken += run.entries.len() as u64;
        Some(run)
    }
}

/// Keeps the other threads from waiting for ever for the turn of one that panicked.
struct FailOnPanic<'a>(&'a Sink);

impl Drop for FailOnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.fail(Failure::Fault(eyre!("a worker thread panicked")));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_grows_by_doubling_until_it_fills_its_time() {
        assert_eq!(next_length(1, RUN_TIME / 30), 2);
        assert_eq!(next_length(24, RUN_TIME * 3 / 4), 32);
        assert_eq!(next_length(24, RUN_TIME * 100), 1);
        assert_eq!(next_length(LONGEST_RUN, Duration::ZERO), LONGEST_RUN);
    }
}
