//! The judge of someone's own program, from what it printed. It never runs their code.

mod bug;
mod evidence;
mod list;
mod log;
mod model;
mod position;
mod steps;
mod verdict;

pub use list::judge_list;
pub use log::{JudgedLog, judge_log};
pub use steps::Numbering;
pub use verdict::{Checked, Fault, FaultKind, Ruling};
