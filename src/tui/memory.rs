//! Keeping the app's memory level over a long sitting. Left to itself, glibc keeps the most that any
//! job has used, once for each thread's arena.
#![allow(unsafe_code)]

/// Call it before any thread starts.
pub fn use_one_arena() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` takes plain numbers, and the app has not yet started its threads.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10);
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

/// Gives back the free pages that lie below memory that is still in use, too.
pub fn return_freed() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `malloc_trim` takes a plain number, and locks the arena.
    unsafe {
        libc::malloc_trim(0);
    }
}
