//! What comes out of `update`.

use super::workers::{JobId, Order, Task};
use crate::store::Saved;

/// Something that `update` wants done to the world.
#[derive(Clone, Debug)]
pub enum Effect {
    Start(JobId, Task),
    Steer(JobId, Order),
    Cancel(JobId),
    Save(Box<Saved>),
    Copy(String),
    /// Look up what a partly typed path may go on to.
    Complete(String),
    Suspend,
    Quit,
}
