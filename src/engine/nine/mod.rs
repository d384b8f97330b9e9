//! The tuned 9×9 solver.
