//! Saving the boards off the UI thread.

use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{io, iter};

use super::sources::Wake;
use crate::store::{Saved, Store};
use crate::tui::app::Event;

/// Changes this close together are written once.
const GATHER: Duration = Duration::from_millis(150);

/// Dropping it waits for the last changes to be written.
pub struct Saver {
    running: Option<(Sender<Saved>, JoinHandle<Option<String>>)>,
}

impl Saver {
    pub fn start(store: Option<Store>, ui: SyncSender<Wake>) -> io::Result<Self> {
        let Some(store) = store else { return Ok(Self { running: None }) };
        let (sender, changes) = mpsc::channel();
        let thread = thread::Builder::new()
            .name("saver".into())
            .spawn(move || keep_saving(store, &changes, &ui))?;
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
    let save = |changes: &Saved| store.save(changes.clone()).map(|warning| warning.to_string());
    // After a failure the changes are kept for the next try, and the user is told once.
    let (mut unsaved, mut told) = (Saved::default(), None);
    let mut has_failed = false;
    while let Ok(first) = changes.recv() {
        let until = Instant::now() + GATHER;
        let more = || changes.recv_timeout(until.checked_duration_since(Instant::now())?).ok();
        let gathered = iter::once(first).chain(iter::from_fn(more));
        unsaved = gathered.fold(unsaved, |older, newer| newer.over(older));
        let failure = save(&unsaved);
        has_failed = failure.is_some();
        match failure {
            None => (unsaved, told) = (Saved::default(), None),
            // Never waiting on the UI, which may be waiting on this thread to end.
            Some(text) if told.as_ref() != Some(&text) => {
                told = ui.try_send(Wake::App(Event::Warning(text.clone()))).ok().map(|()| text);
            }
            Some(_) => {}
        }
    }
    has_failed.then(|| save(&unsaved))?
}
