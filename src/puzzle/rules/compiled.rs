//! What is worked out from a puzzle's rules, once, and then shared by its clones.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::{Arc, OnceLock};

use super::Rules;

/// A cache of a puzzle's indexed rules and model. All caches compare equal. Clones of a puzzle
/// share one, but cloning the cache itself gives an empty one.
#[derive(Default)]
pub struct Compiled {
    pub(in crate::puzzle) rules: OnceLock<Arc<Rules>>,
    /// The model, whose type belongs to a layer above this one.
    model: OnceLock<Arc<dyn Any + Send + Sync>>,
}

impl Compiled {
    pub const fn new() -> Self {
        Self { rules: OnceLock::new(), model: OnceLock::new() }
    }

    pub fn model<M: Any + Send + Sync>(&self, compile: impl FnOnce() -> M) -> Arc<M> {
        let model = self.model.get_or_init(|| Arc::new(compile()));
        Arc::clone(model).downcast().expect("there is one type of model")
    }
}

// A panic while compiling leaves that part unset, and a part never changes once it is set.
impl UnwindSafe for Compiled {}
impl RefUnwindSafe for Compiled {}

impl Clone for Compiled {
    fn clone(&self) -> Self {
        Self::new()
    }
}

impl PartialEq for Compiled {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Compiled {}

impl Hash for Compiled {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl fmt::Debug for Compiled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
