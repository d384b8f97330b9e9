//! Which background jobs a board is waiting on.

use std::collections::HashMap;

use crate::puzzle::Kind;
use crate::tui::effect::Effect;
use crate::tui::workers::{JobId, Message, Order, Task};

/// A purpose. Each has at most one job, so a new one cancels the old.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    Verdict,
    Search,
    Race,
    Solutions,
    Possibilities,
    Diagnosis,
    Judgement,
    Counsel,
    /// Whatever a dialog is waiting for.
    Dialog,
}

#[derive(Debug)]
pub struct Jobs {
    kind: Kind,
    started: u64,
    /// Each with the number of orders sent to it.
    running: HashMap<Lane, (JobId, u64)>,
    /// What is to be done to the world, in order.
    pub effects: Vec<Effect>,
}

impl Jobs {
    pub fn new(kind: Kind) -> Self {
        Self { kind, started: 0, running: HashMap::new(), effects: Vec::new() }
    }

    pub fn start(&mut self, lane: Lane, task: Task) {
        self.cancel(lane);
        self.started += 1;
        let job = JobId { board: self.kind, number: self.started };
        self.running.insert(lane, (job, 0));
        self.effects.push(Effect::Start(job, task));
    }

    pub fn steer(&mut self, lane: Lane, order: Order) {
        if let Some((job, orders_sent)) = self.running.get_mut(&lane) {
            *orders_sent += 1;
            self.effects.push(Effect::Steer(*job, order));
        }
    }

    pub fn cancel(&mut self, lane: Lane) {
        if let Some((job, _)) = self.running.remove(&lane) {
            self.effects.push(Effect::Cancel(job));
        }
    }

    /// `None` for a message from a job that was cancelled. Otherwise, whether the job had heard
    /// every order when it sent it.
    pub fn is_up_to_date(&self, message: &Message) -> Option<bool> {
        let (_, orders_sent) = self.running.values().find(|(job, _)| *job == message.job)?;
        Some(message.orders_taken == *orders_sent)
    }
}
