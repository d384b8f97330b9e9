//! The saved boards: versioned and written atomically.
