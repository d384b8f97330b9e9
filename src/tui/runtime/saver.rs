//! Saving the boards off the UI thread.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{io, iter};

use super::sources::Wake;
use crate::store::{Saved, Store, Warning};
use crate::tui::app::Event;

/// Changes this close together are written once.
const GATHER: Duration = Duration::from_millis(150);
/// How soon a save that failed is tried again.
const RETRY: Duration = Duration::from_secs(1);

/// Dropping it waits for the last changes to be written.
pub struct Saver {
    running: Option<(Sender<Saved>, JoinHandle<Option<String>>)>,
}

impl Saver {
    pub fn start(store: Option<Store>, ui: SyncSender<Wake>) -> io::Result<Self> {
        let Some(store) = store else { return Ok(Self { running: None }) };
        let (sender, changes) = mpsc::channel();
        let work = move || keep_saving(store, &changes, &ui);
        let thread = thread::Builder::new().name("saver".into()).spawn(work)?;
        Ok(Self { running: Some((sender, thread)) })
    }

    pub fn save(&self, changes: Saved) {
        if let Some((sender, _)) = &self.running {
            sender.send(changes).ok();
        }
    }

    /// Waits for the last changes to be written, and says why if they were not.
    pub fn finish(&mut self) -> Option<String> {
        let (sender, thread) = self.running.take()?;
        drop(sender);
        thread.join().ok()?
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.finish();
    }
}

fn keep_saving(store: Store, changes: &Receiver<Saved>, ui: &SyncSender<Wake>) -> Option<String> {
    let text = |warning: &Option<Warning>| warning.as_ref().map(Warning::to_string);
    // The changes of a save that failed, and the outcome that the UI has last heard of.
    let (mut unsaved, mut told) = (None::<Saved>, None);
    let mut patience = Duration::MAX;
    loop {
        let first = match changes.recv_timeout(patience) {
            Ok(first) => first,
            Err(RecvTimeoutError::Timeout) => Saved::default(),
            Err(RecvTimeoutError::Disconnected) => return text(&store.save(unsaved?)),
        };
        let until = Instant::now() + GATHER;
        let more = || changes.recv_timeout(until.checked_duration_since(Instant::now())?).ok();
        let gathered = iter::once(first).chain(iter::from_fn(more));
        let all = gathered.fold(unsaved.unwrap_or_default(), |older, newer| newer.over(older));
        let warning = store.save(all.clone());
        unsaved = matches!(warning, Some(Warning::Unusable { .. })).then_some(all);
        let outcome = Some(text(&warning));
        // Never waiting on the UI, which may be waiting on this thread to end.
        if told != outcome && ui.try_send(Wake::App(Event::Saved(warning))).is_ok() {
            told.clone_from(&outcome);
        }
        patience = if unsaved.is_some() || told != outcome { RETRY } else { Duration::MAX };
    }
}
