//! The watchable search: steps, strategies and the timeline.
