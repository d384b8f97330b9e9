//! Runs someone's own program under a tracer, and keeps all that it did. It knows nothing of boards.
//!
//! | word | meaning |
//! |---|---|
//! | tick | one running of one line. Ticks are the clock |
//! | scope | one call of a function, with its variables. The first is the top level of the file |
//! | object | a list, set, map or record, which keeps its number as it changes |
//! | version | what an object holds from some tick on |

mod process;
mod records;
mod show;
mod trace;

pub use process::{Invocation, USUAL_TIME};
pub use trace::{Assignment, Container, Instant, Outcome, Scope, ScopeId, Tick, Trace, Value};
