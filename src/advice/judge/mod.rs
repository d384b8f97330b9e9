//! The judge of someone's own program, from what it printed. It never runs their code.

mod bug;
mod list;
mod log;
mod position;
mod verdict;

pub use list::judge_list;
pub use log::{JudgedLog, judge_log};
pub use verdict::{Fault, FaultKind, Verdict};
