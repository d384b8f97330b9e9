//! The judge of someone's own program: from what it printed, or in `run` from a trace of it.

mod backtracker;
mod bug;
mod evidence;
mod list;
mod log;
mod position;
mod run;
mod steps;
mod verdict;

use std::sync::Arc;

pub use list::judge_list;
pub use log::judge_log;
pub use run::{Request, Run, step_at};
pub use steps::Numbering;
pub use verdict::{Checked, Fault, FaultKind, Ruling};

use crate::puzzle::Log;

/// The steps of someone's own search, and what the judge makes of them.
pub struct JudgedLog {
    pub log: Arc<Log>,
    pub verdict: Ruling,
    /// Where they come from, if the program was traced.
    pub run: Option<Run>,
}

impl Request {
    /// Runs the program and judges it, giving up once `is_unwanted` returns true. The error says
    /// why there is no verdict.
    pub fn judge(&self, is_unwanted: &dyn Fn() -> bool) -> Result<JudgedLog, String> {
        let (log, verdict, run) = run::judge(self, is_unwanted)?;
        Ok(JudgedLog { log: log.into(), verdict, run: Some(run) })
    }
}
